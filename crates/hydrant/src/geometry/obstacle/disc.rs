//! A segment against the disc round one corner of a core.

use super::entry::Border;
use crate::geometry::exact::{compare_distance, estimate, square};
use crate::lattice::{Point, clamp};

#[derive(Clone, Copy)]
pub struct Disc {
    pub center: Point,
    pub radius: i64,
}

impl Disc {
    /// Exact, for a segment that starts outside.
    #[inline(always)]
    pub fn is_met(self, from: Point, delta: Point, border: Border) -> bool {
        let offset = self.center - from;
        let ahead = offset.dot(delta);
        if ahead <= 0 {
            return false;
        }
        let length = delta.length_squared();
        if ahead >= length {
            border.is_met((offset - delta).length_squared().cmp(&square(self.radius)))
        } else {
            border.is_met(compare_distance(delta.cross(offset).abs(), length, self.radius))
        }
    }

    /// An estimate of when a segment that is known to meet it does so.
    #[inline(always)]
    pub fn time(self, from: Point, delta: Point) -> f64 {
        let (offset, radius) = (self.center - from, self.radius as f64);
        let (ahead, aside) = (estimate(offset.dot(delta)), estimate(delta.cross(offset)));
        let half_chord_squared = radius * radius * delta.real().dot(delta.real()) - aside * aside;
        let half_chord = libm::sqrt(clamp(half_chord_squared, 0.0, f64::MAX));
        // The form of the smaller root that loses no digits when the start is close to the disc.
        clamp(estimate(offset.length_squared() - square(self.radius)) / (ahead + half_chord), 0.0, 1.0)
    }
}
