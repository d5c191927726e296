//! Every margin that motion uses, in steps, with the bound that it comes from.

use crate::lattice::{Bounds, Point};

/// A lattice point is seldom exactly on a slanted or round face, so one this near counts as touching it. A landing is
/// within 1.5 steps of the face, and each slide along it ends within 1 more.
pub const TOUCH: i64 = 3;

/// A shift that is sure to end a touch, or to get past a corner, since both may be off by `TOUCH`.
pub const PAST_TOUCH: i64 = 2 * TOUCH;

/// The shortest leg that a rule takes, so that it ends clear of a corner that it started `PAST_TOUCH` short of.
pub const SHORTEST_LEG: i64 = PAST_TOUCH + TOUCH;

/// A leg no longer than this may be rounding alone: into a touch and out of one, at each of two faces.
pub const STALL: i64 = 2 * PAST_TOUCH;

/// Heights are compared between two points of contact, each off by `TOUCH`, and then rounded.
pub const HEIGHT_SLACK: i64 = PAST_TOUCH + TOUCH;

/// The length of "a small move": 1/70 of a unit, which is too small to see and far more than any rounding.
pub const SMALL_MOVE: i64 = 1024;

/// Of two actors that touch side by side, even at a glancing angle, one that is this far ahead has a step to spare.
pub const HEAD_START: i64 = SMALL_MOVE / 8;

/// See `seam_depth`.
const MOST_SEAM_DEPTH: i64 = SMALL_MOVE / 4;

/// The sine of the greatest angle between two surfaces that count as one going on: about 5 degrees.
pub const NEARLY_PARALLEL: f64 = 1.0 / 12.0;

/// The highest lip that a mover of this size steps over. Rounding alone makes lips of two steps.
#[inline]
pub fn lip_height(mover: Bounds) -> i64 {
    ((mover.smaller_side() - 1) >> 10).max(2)
}

/// Further from the ends of a face than any small move or lip reaches.
#[inline]
pub fn far_from_ends(mover: Bounds) -> f64 {
    SMALL_MOVE.max(lip_height(mover) + 1) as f64
}

/// How far along a face to look, to see whether another piece covers it: well past rounding, and within the mover.
#[inline]
pub fn seam_depth(mover: Bounds) -> i64 {
    (mover.smaller_side() >> 1).min(MOST_SEAM_DEPTH)
}

/// How far round the mover any rule looks, to learn what is at one place.
#[inline]
pub fn look_around(mover: Bounds) -> i64 {
    lip_height(mover) + MOST_SEAM_DEPTH + SHORTEST_LEG
}

/// Whether two normals are of surfaces that count as one going on.
#[inline]
pub fn are_nearly_parallel(a: Point, b: Point) -> bool {
    let (a, b) = (a.real(), b.real());
    a.dot(b) > 0.0 && a.cross(b) * a.cross(b) <= NEARLY_PARALLEL * NEARLY_PARALLEL * a.dot(a) * b.dot(b)
}
