//! One shape as another sees it: the set of the other's displacements at which the two overlap.

use super::convex::{Convex, Corners, edges};
use super::exact::{compare_distance, estimate, square};
use super::face::Face;
use crate::lattice::{Bounds, Point};
use core::cmp::Ordering;
use smallvec::SmallVec;

/// An open convex set: its border, where the shapes touch, is free.
#[derive(Debug, Clone, Copy)]
pub struct Obstacle<'a> {
    /// Counter-clockwise.
    pub corners: &'a [Point],
    pub radius: i64,
    pub bounds: Bounds,
}

/// Owns the obstacle that one shape is to another.
pub struct Pair {
    corners: SmallVec<[Point; 16]>,
    radius: i64,
    bounds: Bounds,
}

impl Pair {
    pub fn new(mover: &Convex, other: &Convex) -> Self {
        let (mut corners, mut reflected) = (SmallVec::new(), Corners::new());
        mover.reflect_into(&mut reflected);
        other.sum(&reflected, |corner| corners.push(corner));
        Self { corners, radius: mover.radius + other.radius, bounds: other.bounds.minus(mover.bounds) }
    }

    pub fn obstacle(&self) -> Obstacle<'_> {
        Obstacle { corners: &self.corners, radius: self.radius, bounds: self.bounds }
    }
}

impl Convex<'_> {
    pub fn overlaps(&self, other: &Convex) -> bool {
        self.bounds.overlaps(other.bounds)
            && (self.is_box() && other.is_box() || Pair::new(self, other).obstacle().contains(Point::ZERO))
    }

    /// Whether the shapes overlap, touch, or are at most `reach` apart.
    pub fn is_within(&self, reach: i64, other: &Convex) -> bool {
        self.bounds.grown(reach).meets(other.bounds) && Pair::new(self, other).obstacle().is_within(reach, Point::ZERO)
    }
}

impl Obstacle<'_> {
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.bounds.overlaps(Bounds::point(point)) && self.locate(point, self.radius).is_lt()
    }

    pub fn is_within(&self, reach: i64, point: Point) -> bool {
        self.bounds.meets(Bounds::point(point).grown(reach)) && self.locate(point, self.radius + reach).is_le()
    }

    /// Compares the signed distance from the core to `point` with `radius`.
    pub(super) fn locate(&self, point: Point, radius: i64) -> Ordering {
        let mut in_core = self.corners.len() > 2;
        for (from, to) in edges(self.corners) {
            let (edge, offset) = (to - from, point - from);
            let outside = offset.cross(edge);
            if outside >= 0 {
                in_core = false;
                if (0..=edge.dot(edge)).contains(&offset.dot(edge)) {
                    return compare_distance(outside, edge.dot(edge), radius);
                }
            }
        }
        let to_corners = self.corners.iter().map(|&corner| (point - corner).dot(point - corner));
        if in_core { Ordering::Less } else { to_corners.min().unwrap_or(0).cmp(&square(radius)) }
    }

    /// Passes on the faces that `point` is outside of and within `reach` of. At a sharp corner that can be two. Tells
    /// whether it is inside.
    #[inline]
    pub fn faces_near(&self, point: Point, reach: i64, mut visit: impl FnMut(Face)) -> bool {
        if !self.bounds.meets(Bounds::point(point).grown(reach)) {
            return false;
        }
        let within = square(self.radius + reach);
        let mut nearest =
            (self.corners.len() < 3).then(|| self.corners[0]).map(|only| ((point - only).dot(point - only), only));
        for (from, to) in edges(self.corners) {
            let (edge, offset) = (to - from, point - from);
            let outside = offset.cross(edge);
            if outside < 0 {
                continue;
            }
            let (along, length) = (offset.dot(edge), edge.dot(edge));
            let end = if along < 0 { from } else { to };
            let to_end = (point - end).dot(point - end);
            nearest = nearest.filter(|nearest| nearest.0 <= to_end).or(Some((to_end, end)));
            if !(0..=length).contains(&along) {
                if self.radius == 0 && to_end <= within {
                    visit(Face::flat(from, to, 0));
                }
            } else if compare_distance(outside, length, self.radius + reach).is_gt() {
                return false;
            } else if compare_distance(outside, length, self.radius).is_lt() {
                return true;
            } else {
                visit(Face::flat(from, to, self.radius));
                if self.radius > 0 {
                    return false;
                }
            }
        }
        let Some((distance, corner)) = nearest else { return true };
        if self.radius > 0 && (square(self.radius)..=within).contains(&distance) {
            visit(Face::round(corner, point, self.radius));
        }
        distance < square(self.radius)
    }

    pub(super) fn nearest_corner(&self, point: Point) -> Point {
        self.corners.iter().copied().min_by_key(|&corner| (point - corner).dot(point - corner)).unwrap_or(point)
    }

    /// The corner of the core that lies furthest toward `direction`.
    pub fn furthest_corner(&self, direction: Point) -> Point {
        self.corners.iter().copied().max_by_key(|corner| corner.dot(direction)).unwrap_or_default()
    }

    /// The face through which `point`, which is inside, has the shortest way out.
    pub fn shallowest_face(&self, point: Point) -> Face {
        let mut best = None::<(f64, Face)>;
        let mut beside_core = self.corners.len() < 3;
        for (from, to) in edges(self.corners) {
            let (edge, offset, face) = (to - from, point - from, Face::flat(from, to, self.radius));
            let outside = offset.cross(edge);
            if outside >= 0 && (0..=edge.dot(edge)).contains(&offset.dot(edge)) {
                return face;
            }
            beside_core |= outside > 0;
            let height = estimate(outside) / edge.real().length();
            best = best.filter(|best| best.0 >= height).or(Some((height, face)));
        }
        let round = || Face::round(self.nearest_corner(point), point, self.radius);
        best.filter(|_| !beside_core).map_or_else(round, |best| best.1)
    }
}
