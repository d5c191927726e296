//! A piece of the world as an actor meets it: the places where its origin cannot be.

use super::bounds::Bounds;
use super::plane::{DIAGONALS, SLACK, cross, left, unit};
use super::polygon;
use alloc::vec::Vec;
use hydrant::Vector;

/// A screen is made for an actor of this much of the true size, so that it hides no gap that is an exact fit.
const SCREEN_SCALE: f64 = 15.0 / 16.0;

/// An actor's shape, measured from its origin and turned half round: what each piece is grown by.
#[derive(Debug, Clone)]
pub struct Footprint {
    core: Vec<Vector>,
    radius: f64,
    pub bounds: Bounds,
}

impl Footprint {
    pub fn new(mut core: Vec<Vector>, radius: f64) -> Self {
        core.iter_mut().for_each(|corner| *corner = -*corner);
        Self { bounds: Bounds::around(&core).grown(radius), core, radius }
    }

    pub fn size(&self) -> f64 {
        self.bounds.larger_side()
    }

    /// A polygon well inside the obstacle of a piece, cut to `bounds`. Whatever is behind it is surely hidden.
    pub fn screen(&self, piece: &[Vector], piece_radius: f64, bounds: &Bounds) -> Vec<Vector> {
        let middle = self.core.iter().fold(Vector::ZERO, |sum, &corner| sum + corner) / self.core.len() as f64;
        let shrunk: Vec<Vector> = self.core.iter().map(|&corner| middle + (corner - middle) * SCREEN_SCALE).collect();
        let (mut screen, radius) = (polygon::sum(piece, &shrunk), piece_radius + self.radius * SCREEN_SCALE);
        let axes = [Vector::new(1.0, 0.0), Vector::new(0.0, 1.0), Vector::new(-1.0, 0.0), Vector::new(0.0, -1.0)];
        if radius > 0.0 {
            let octagon: [Vector; 8] = core::array::from_fn(|index| [axes, DIAGONALS][index % 2][index / 2] * radius);
            screen = polygon::sum(&screen, &octagon);
        }
        axes.into_iter().fold(screen, |screen, axis| polygon::clip(screen, axis, bounds.corner(axis)))
    }
}

/// A straight stretch. Its ends need not be whole steps, so they are measured from a point that is.
#[derive(Debug, Clone, Copy)]
pub struct Leg {
    pub base: Vector,
    pub from: Vector,
    /// A unit vector.
    pub direction: Vector,
    pub length: f64,
}

impl Leg {
    pub fn between(from: Vector, to: Vector) -> Self {
        let length = (to - from).length();
        let direction = if length > 0.0 { (to - from) / length } else { DIAGONALS[0] };
        Self { base: from, from: Vector::ZERO, direction, length }
    }

    #[inline]
    pub fn to(&self) -> Vector {
        self.from + self.direction * self.length
    }
}

/// All that lies less than `radius` from a convex core, or inside it.
#[derive(Debug, Clone)]
pub struct Obstacle {
    pub bounds: Bounds,
    pub core: Vec<Vector>,
    /// Outward, for the edge that starts at each corner of the core. A point has none.
    pub normals: Vec<Vector>,
    pub radius: f64,
    /// The open side of a one-way piece.
    pub open: Option<Vector>,
    /// The cosine between that side and the piece's own face that is nearest to it, or zero if it has none there.
    pub most_level: f64,
}

fn normals(corners: &[Vector]) -> Vec<Vector> {
    let normal = |index: usize| left(unit(corners[index] - corners[(index + 1) % corners.len()]));
    (0..if corners.len() > 1 { corners.len() } else { 0 }).map(normal).collect()
}

impl Obstacle {
    pub fn new(piece: &[Vector], radius: f64, open: Option<Vector>, footprint: &Footprint) -> Self {
        let (core, radius) = (polygon::sum(piece, &footprint.core), radius + footprint.radius);
        let most_level = open.map_or(0.0, |open| normals(piece).iter().fold(0.0, |most, it| it.dot(open).max(most)));
        Self { bounds: Bounds::around(&core).grown(radius), normals: normals(&core), core, radius, open, most_level }
    }

    /// How far `base + offset` is outside the core. It is negative inside.
    pub fn distance_from_core(&self, base: Vector, offset: Vector) -> f64 {
        let (mut highest, mut nearest_squared) = (f64::MIN, f64::MAX);
        for (index, &corner) in self.core.iter().enumerate() {
            let point = base - corner + offset;
            nearest_squared = nearest_squared.min(point.dot(point));
            let Some(&normal) = self.normals.get(index) else { continue };
            let (height, edge) = (point.dot(normal), self.core[(index + 1) % self.core.len()] - corner);
            if height >= 0.0 && (0.0..=edge.dot(edge)).contains(&point.dot(edge)) {
                return height;
            }
            highest = highest.max(height);
        }
        if self.core.len() > 2 && highest < 0.0 { highest } else { libm::sqrt(nearest_squared) }
    }

    /// Whether `base + offset` is inside, and does not just touch.
    #[inline]
    pub fn contains(&self, base: Vector, offset: Vector) -> bool {
        self.bounds.holds(base + offset) && self.distance_from_core(base, offset) < self.radius - SLACK
    }

    /// Whether a leg comes within `margin` steps. A negative margin asks whether it goes that far in. Unless the core is
    /// met, the leg's ends must be further off.
    #[inline]
    pub fn is_met_by(&self, leg: &Leg, margin: f64) -> bool {
        let (reach, mut leftmost, mut rightmost) = (self.radius + margin, f64::MIN, f64::MAX);
        for &corner in &self.core {
            let corner = corner - leg.base - leg.from;
            let aside = cross(leg.direction, corner);
            if aside.abs() < reach && (0.0..=leg.length).contains(&corner.dot(leg.direction)) {
                return true;
            }
            leftmost = if aside > leftmost { aside } else { leftmost };
            rightmost = if aside < rightmost { aside } else { rightmost };
        }
        let core_margin = if self.radius > 0.0 { margin.max(0.0) } else { margin };
        let keeps_out = |(&corner, &normal): (&Vector, &Vector)| {
            let start = leg.base - corner;
            (start + leg.from).dot(normal) >= core_margin && (start + leg.to()).dot(normal) >= core_margin
        };
        leftmost > -core_margin
            && rightmost < core_margin
            && !self.normals.is_empty()
            && !self.core.iter().zip(&self.normals).any(keeps_out)
    }

    /// For obstacles with no radius: whether they do more than touch.
    pub fn overlaps(&self, other: &Self) -> bool {
        let keeps_out = |one: &Self, other: &Self| {
            let mut edges = one.core.iter().zip(&one.normals);
            edges.any(|(&start, &normal)| other.core.iter().all(|&corner| (corner - start).dot(normal) > -SLACK))
        };
        !keeps_out(self, other) && !keeps_out(other, self)
    }
}
