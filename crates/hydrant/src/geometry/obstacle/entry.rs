//! What a sweep is asked, and what it answers.

use crate::lattice::Axis;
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

/// Where a segment enters. It is small, so that only the first of many needs its face worked out.
#[derive(Debug, Clone, Copy)]
pub struct Entry {
    /// From 0 to 1.
    pub time: f64,
    pub(super) feature: Feature,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Feature {
    /// The side of a box that the segment comes at along this axis.
    Side(Axis),
    /// Exactly the sharp corner between two such sides.
    BothSides,
    /// The edge with this number.
    Edge(u32),
    /// Exactly the sharp corner between two edges.
    BothEdges([u32; 2]),
    /// The disc round a corner: the one of a box with this number, or the start or end of the edge with half of it.
    Disc(u32),
}
