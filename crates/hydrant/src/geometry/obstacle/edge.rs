//! One edge of an obstacle's core.

use crate::geometry::exact::{compare_distance, estimate};
use crate::geometry::face::Face;
use crate::lattice::Point;
use core::cmp::Ordering;

/// The core lies on its left.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub from: Point,
    pub to: Point,
    /// An estimate.
    pub length: f64,
}

impl Edge {
    pub fn new(from: Point, to: Point) -> Self {
        Self { from, to, length: (to - from).real().length() }
    }

    #[inline(always)]
    pub fn face(&self, radius: i64) -> Face {
        Face::flat(self.from, self.to, radius)
    }

    /// Which of two edges that share a corner counts as entered there: the more level one, as for a box.
    pub fn precedes(&self, other: &Self) -> bool {
        let [own, theirs] =
            [self, other].map(|edge| edge.to - edge.from).map(|way| Point::new(way.x.abs(), way.y.abs()));
        own.cross(theirs).cmp(&0).then((self.to == other.from).cmp(&false)).is_gt()
    }

    /// How far outside its line `point` is, times its length.
    #[inline(always)]
    pub fn height_of(&self, point: Point) -> i128 {
        (point - self.from).cross(self.to - self.from)
    }

    /// Compares a `height_of` some point with a distance, exactly.
    #[inline(always)]
    pub fn compare(&self, height: i128, distance: i64) -> Ordering {
        let (own, other) = (estimate(height), distance as f64 * self.length);
        // Each is off by a few roundings at most, so only a near tie needs the integers.
        if (own - other).abs() > other * 1e-14 {
            return if own < other { Ordering::Less } else { Ordering::Greater };
        }
        self.compare_exactly(height, distance)
    }

    #[inline(never)]
    fn compare_exactly(&self, height: i128, distance: i64) -> Ordering {
        compare_distance(height, (self.to - self.from).length_squared(), distance)
    }

    /// The end that `point` lies beyond, if it is not beside the edge.
    #[inline(always)]
    pub fn end_passed_by(&self, point: Point) -> Option<Point> {
        let along = self.to - self.from;
        if (point - self.from).dot(along) < 0 {
            Some(self.from)
        } else {
            ((point - self.to).dot(along) > 0).then_some(self.to)
        }
    }
}
