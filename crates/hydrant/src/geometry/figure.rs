//! A shape after rounding to the lattice, and before cutting into convex pieces.

use super::convex::with_corners_of;
use super::hull::edges;
use super::polygon;
use super::rings::{self, Flaw};
use crate::digest::Digest;
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Point, Rotation};
use alloc::vec::Vec;

#[derive(Debug, Clone, PartialEq)]
pub enum Figure {
    Box(Bounds),
    /// A circle or an upright capsule, whose smaller side is even.
    Round(Bounds),
    /// A capsule at a slant: the ends of its axis, and its radius.
    Capsule([Point; 2], i64),
    /// Simple and counter-clockwise, with no repeated or collinear points.
    Polygon(Vec<Point>),
    /// A polygon that has holes or touches itself: its outline, and then each hole clockwise.
    Rings(Vec<Vec<Point>>),
    /// With no point twice in a row.
    Polyline(Vec<Point>),
}

impl Figure {
    /// The rings are its outline and then its holes. `position` is where they are measured from, for errors.
    pub fn polygon(rings: &[Vec<Point>], position: Point) -> Result<Self> {
        let tidied = rings.iter().enumerate().map(|(number, ring)| polygon::tidy(ring, number > 0));
        let mut rings = tidied.collect::<Result<Vec<_>>>()?;
        let touches = rings::sweep(&rings, None).map_err(|flaw| match flaw {
            Flaw::Crossing(edges) => {
                Error::SelfCrossing { edges: edges.map(|edge| edge.map(|end| (end + position).to_units())) }
            }
            Flaw::Misplaced(ring) => Error::MisplacedHole { index: ring.saturating_sub(1) },
        })?;
        Ok(if touches || rings.len() > 1 {
            Self::Rings(rings)
        } else {
            Self::Polygon(polygon::smoothed(rings.remove(0)))
        })
    }

    pub fn polyline(mut points: Vec<Point>) -> Result<Self> {
        points.dedup();
        let point = Error::Unsuitable { argument: "polyline", found: "a single point", needed: "a line" };
        if points.len() < 2 { Err(point) } else { Ok(Self::Polyline(points)) }
    }

    pub fn capsule(ends: [Point; 2], radius: i64) -> Self {
        let upright = (ends[1] - ends[0]).is_axial();
        if upright { Self::Round(Bounds::around(&ends).grown(radius)) } else { Self::Capsule(ends, radius) }
    }

    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Box(bounds) | Self::Round(bounds) => *bounds,
            Self::Capsule(ends, radius) => Bounds::around(ends).grown(*radius),
            Self::Polygon(points) | Self::Polyline(points) => Bounds::around(points),
            Self::Rings(rings) => Bounds::around(&rings[0]),
        }
    }

    pub fn shifted(mut self, by: Point) -> Self {
        match &mut self {
            Self::Box(bounds) | Self::Round(bounds) => *bounds = bounds.shifted(by),
            Self::Capsule(ends, _) => *ends = ends.map(|end| end + by),
            Self::Polygon(points) | Self::Polyline(points) => points.iter_mut().for_each(|point| *point += by),
            Self::Rings(rings) => rings.iter_mut().flatten().for_each(|point| *point += by),
        }
        self
    }

    /// About zero.
    pub fn turned(&self, rotation: Rotation) -> Self {
        let all = |points: &[Point]| points.iter().map(|&point| rotation.of(point)).collect::<Vec<_>>();
        match self {
            Self::Box(bounds) if rotation.is_quarters() => Self::Box(Bounds::around(&all(&[bounds.min, bounds.max]))),
            Self::Box(bounds) => Self::Polygon(with_corners_of(*bounds, all)),
            Self::Round(bounds) => {
                let radius = bounds.smaller_side() / 2;
                let core = bounds.grown(-radius);
                Self::Capsule([core.min, core.max], radius).turned(rotation)
            }
            Self::Capsule(ends, radius) => Self::capsule(ends.map(|end| rotation.of(end)), *radius),
            Self::Polygon(points) => Self::Polygon(all(points)),
            Self::Rings(rings) => Self::Rings(rings.iter().map(|ring| all(ring)).collect()),
            Self::Polyline(points) => Self::Polyline(all(points)),
        }
    }

    pub fn digest(&self) -> u64 {
        let of = |variant: i64, radius: i64, points: &[Point]| {
            let coordinates = points.iter().flat_map(|point| [point.x, point.y]);
            Digest::of([variant, radius].into_iter().chain(coordinates).map(i64::cast_unsigned))
        };
        match self {
            Self::Box(bounds) => of(0, 0, &[bounds.min, bounds.max]),
            Self::Round(bounds) => of(1, 0, &[bounds.min, bounds.max]),
            Self::Capsule(ends, radius) => of(2, *radius, ends),
            Self::Polygon(points) => of(3, 0, points),
            Self::Polyline(points) => of(4, 0, points),
            Self::Rings(rings) => Digest::of(rings.iter().map(|ring| of(5, 0, ring))),
        }
    }

    /// Refuses what is not one convex area.
    pub fn check_convex(&self, argument: &'static str) -> Result<()> {
        let found = match self {
            Self::Polyline(_) => "a segment or polyline",
            Self::Polygon(points) if !polygon::is_convex(points) => "a concave polygon",
            Self::Rings(_) => "a polygon that has holes or touches itself",
            _ => return Ok(()),
        };
        Err(Error::Unsuitable { argument, found, needed: Self::CONVEX })
    }

    pub const CONVEX: &'static str = "a rectangle, a circle, a capsule or a convex polygon";

    /// The least width over all directions. For a concave figure it is only that of its bounds.
    pub fn thickness(&self) -> i64 {
        let points = match self {
            Self::Polygon(points) if polygon::is_convex(points) => points,
            Self::Capsule(_, radius) => return 2 * radius,
            Self::Polyline(_) => return 0,
            _ => return self.bounds().smaller_side(),
        };
        let (mut least, mut far) = (f64::INFINITY, 1);
        for (from, to) in edges(points) {
            let height = |i: usize| (to - from).cross(points[i % points.len()] - from);
            while height(far + 1) > height(far) {
                far += 1;
            }
            least = least.min(height(far) as f64 / (to - from).real().length());
        }
        least as i64
    }
}
