//! The corners of a convex polygon or a segment, with what is worked out from them once.

use crate::lattice::{Point, Real, ordered};
use smallvec::SmallVec;

/// Covers the error of the tests in floats. They add a dozen terms of under 2^53 steps, each off by 4 steps at most.
pub const FLOAT_SLACK: f64 = 64.0;
pub const AXES: [Point; 4] = [Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];

#[derive(Debug, Clone)]
pub struct Hull {
    /// Counter-clockwise, from the least y.
    pub points: SmallVec<[Point; 4]>,
    /// One for each edge.
    pub sides: SmallVec<[Line; 4]>,
    /// For each of `AXES`, the numbers of the first and last corner that lie furthest that way.
    extremes: [[u32; 2]; 4],
}

/// An estimate of the points whose product with `normal` is `offset`.
#[derive(Debug, Clone, Copy)]
pub struct Line {
    /// Outward, and of length 1.
    pub normal: Real,
    pub offset: f64,
    /// Of the edge.
    pub length: f64,
}

impl Line {
    /// How far outside it the furthest point of a box is or, given the negative of its half size, the nearest.
    #[inline(always)]
    pub fn height_of(&self, center: Real, half_size: Real) -> f64 {
        center.dot(self.normal) + half_size.dot(self.normal.abs()) - self.offset
    }
}

/// Each corner with the next. A segment has two opposite edges, and a point has none.
#[inline]
pub fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> + '_ {
    let first = corners.first().copied().unwrap_or_default();
    let starts = if corners.len() > 1 { corners } else { &[] };
    starts.iter().enumerate().map(move |(index, &from)| (from, *starts.get(index + 1).unwrap_or(&first)))
}

impl Hull {
    /// `corners` are counter-clockwise, and will be measured from `origin`.
    pub fn new(corners: &[Point], origin: Point) -> Self {
        let lowest = (0..corners.len()).min_by_key(|&i| (corners[i].y, corners[i].x)).unwrap_or(0);
        let in_order = corners[lowest..].iter().chain(&corners[..lowest]);
        let points: SmallVec<[Point; 4]> = in_order.map(|&point| point - origin).collect();
        let line = |(from, to): (Point, Point)| {
            let normal = (to - from).right().unit();
            Line { normal, offset: normal.dot(from.real()), length: (to - from).real().length() }
        };
        let furthest = |toward: Point, then: Point| {
            (0..points.len()).max_by_key(|&number| (points[number].dot(toward), points[number].dot(then))).unwrap_or(0)
                as u32
        };
        let extremes = AXES.map(|axis| [furthest(axis, axis.right()), furthest(axis, -axis.right())]);
        Self { sides: edges(&points).map(line).collect(), extremes, points }
    }

    /// As `extreme`, toward one of `AXES`, and counter-clockwise.
    #[inline]
    pub fn ends_toward_axis(&self, index: usize) -> [Point; 2] {
        self.extremes[index].map(|number| self.points[number as usize])
    }

    /// The ends of the edge that lies furthest toward `direction`, or the corner there twice.
    pub fn extreme(&self, direction: Point) -> [Point; 2] {
        let (mut ends, mut furthest) = ([self.points[0]; 2], self.points[0].dot(direction));
        for &corner in &self.points[1..] {
            let distance = corner.dot(direction);
            if distance > furthest {
                (ends, furthest) = ([corner; 2], distance);
            } else if distance == furthest {
                ends[1] = corner;
            }
        }
        ends
    }

    /// An estimate of the least and greatest product of its points with `direction`.
    #[inline]
    pub fn extent_along(&self, direction: Real) -> (f64, f64) {
        self.points.iter().fold((f64::MAX, f64::MIN), |(low, high), point| {
            let distance = point.real().dot(direction);
            (ordered(low, distance).0, ordered(high, distance).1)
        })
    }
}
