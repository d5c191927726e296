//! The part of the plane that a query looks at: a box, or the band that a box sweeps.

use crate::lattice::{Bounds, Point};

/// Tests against it may err only toward "meets".
#[derive(Debug, Clone, Copy)]
pub struct Region {
    pub bounds: Bounds,
    /// For a long diagonal sweep, whose bounds are mostly not passed. Otherwise zero.
    slant: Point,
}

impl From<Bounds> for Region {
    #[inline]
    fn from(bounds: Bounds) -> Self {
        Self { bounds, slant: Point::ZERO }
    }
}

impl Region {
    #[inline]
    pub fn swept(start: Bounds, delta: Point) -> Self {
        let is_band = delta.x.abs() > start.size().x && delta.y.abs() > start.size().y;
        Self { bounds: start.swept(delta), slant: if is_band { delta } else { Point::ZERO } }
    }

    #[inline]
    pub fn is_band(&self) -> bool {
        self.slant != Point::ZERO
    }

    #[inline]
    pub fn shifted(self, by: Point) -> Self {
        Self { bounds: self.bounds.shifted(by), ..self }
    }

    /// Where a thing must be to meet this region after some shift of `shifts`.
    #[inline]
    pub fn before(self, shifts: Bounds) -> Self {
        Self { bounds: self.bounds.minus(shifts), ..self }
    }

    #[inline]
    pub fn meets(&self, other: Bounds) -> bool {
        self.bounds.meets(other) && (!self.is_band() || other.encloses(self.bounds) || self.band_meets(other))
    }

    fn start(&self) -> Bounds {
        self.bounds.plus(Bounds { min: -self.slant.min(Point::ZERO), max: -self.slant.max(Point::ZERO) })
    }

    #[inline(never)]
    fn band_meets(&self, other: Bounds) -> bool {
        let (shifts, aside) = (other.minus(self.start()), self.slant.right());
        shifts.corner(aside).dot(aside) >= 0 && shifts.corner(-aside).dot(aside) <= 0
    }

    /// The least and greatest product of its points with `direction`.
    pub fn shadow(&self, direction: Point) -> [i128; 2] {
        let (start, swept) = (self.start(), self.slant.dot(direction));
        [start.corner(-direction).dot(direction) + swept.min(0), start.corner(direction).dot(direction) + swept.max(0)]
    }

    /// The least and greatest x of the region between two values of y.
    #[inline]
    pub fn span(&self, low: i64, high: i64) -> (i64, i64) {
        if !self.is_band() {
            return (self.bounds.min.x, self.bounds.max.x);
        }
        let start = self.start();
        let shift = |y: i64| ((y as f64 / self.slant.y as f64).clamp(0.0, 1.0) * self.slant.x as f64) as i64;
        let (a, b) = (shift(low - start.max.y), shift(high - start.min.y));
        (start.min.x + a.min(b) - 4, start.max.x + a.max(b) + 4)
    }

    /// About how many cells of `1 << shift` steps a walk over the region visits.
    pub fn cell_count(&self, shift: u32) -> f64 {
        let cells = |length: i64| ((length >> shift) + 2) as f64;
        let (whole, start) = (self.bounds.size(), self.start().size());
        cells(whole.x) * cells(start.y) + cells(start.x) * ((whole.y - start.y) >> shift) as f64
    }
}
