//! What a sweep is asked, and what it answers.

use crate::geometry::face::Face;
use core::cmp::Ordering;

/// Whether a segment that only reaches an obstacle's border has met it. For a body it has not, and for a ray it has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Border {
    Free,
    Counts,
}

impl Border {
    /// Whether a point has met the obstacle, given how its distance from the core compares with the border's.
    #[inline]
    pub fn is_met(self, distance: Ordering) -> bool {
        distance.is_lt() || distance.is_eq() && self == Self::Counts
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Entry {
    /// From 0 to 1.
    pub time: f64,
    pub face: Face,
    /// The second face, where the segment enters exactly through a sharp corner.
    pub twin: Option<Face>,
}
