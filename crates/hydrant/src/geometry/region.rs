//! The part of the plane that a query looks at: a box, or the band that a box sweeps.

use super::convex::Convex;
use super::hull::{FLOAT_SLACK, Hull};
use crate::lattice::{Bounds, Point, Real};

/// Tests against it may err only toward "meets".
#[derive(Debug, Clone, Copy)]
pub struct Region {
    pub bounds: Bounds,
    /// For a long diagonal sweep, whose bounds are mostly not passed. Otherwise zero.
    slant: Point,
    /// The box's corners are rounded off by this much.
    radius: i64,
    /// For a ray, whose exact test against a hull costs no more than a rough one.
    is_ray: bool,
}

impl From<Bounds> for Region {
    #[inline]
    fn from(bounds: Bounds) -> Self {
        Self { bounds, slant: Point::ZERO, radius: 0, is_ray: false }
    }
}

impl Region {
    #[inline]
    pub fn swept(start: Bounds, delta: Point) -> Self {
        let is_band = delta.x.abs() > start.size().x && delta.y.abs() > start.size().y;
        Self { bounds: start.swept(delta), slant: if is_band { delta } else { Point::ZERO }, radius: 0, is_ray: false }
    }

    /// As `swept`, round a stretch of a ray.
    #[inline]
    pub fn of_ray(start: Bounds, delta: Point) -> Self {
        Self { is_ray: true, ..Self::swept(start, delta) }
    }

    /// Leaves out the corners that `shape` does not fill, for a region that was made from its bounds.
    #[inline]
    pub fn rounded_like(self, shape: &Convex) -> Self {
        Self { radius: if shape.hull.is_none() { shape.radius } else { 0 }, ..self }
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

    #[inline(always)]
    pub fn meets(&self, other: Bounds) -> bool {
        self.bounds.meets(other) && (!self.is_band() || self.band_meets(other))
    }

    /// Looks, in floats, for a line between this region and a shape with this hull, whose bounds start at `corner`.
    #[inline(always)]
    pub fn may_meet_hull(&self, hull: &Hull, corner: Point, radius: i64) -> bool {
        if self.is_ray {
            return true;
        }
        let half_size = self.bounds.size().real() * 0.5;
        let center = (self.bounds.min - corner).real() + half_size;
        let half_core = half_size - Real::new(1.0, 1.0) * self.radius as f64;
        let room = (self.radius + radius) as f64 + FLOAT_SLACK;
        if self.is_band() {
            return band_may_meet_hull(hull, center, half_core, self.slant.real() * 0.5, room);
        }
        hull.sides.iter().all(|side| side.height_of(center, half_core * -1.0) <= room)
    }

    #[inline]
    fn start(&self) -> Bounds {
        self.bounds.plus(Bounds { min: -self.slant.min(Point::ZERO), max: -self.slant.max(Point::ZERO) })
    }

    #[inline(always)]
    fn band_meets(&self, other: Bounds) -> bool {
        let slant = self.slant.real();
        // Both are twice as long as they should be.
        let apart = (other.min + other.max - self.bounds.min - self.bounds.max).real();
        let reach = (other.size() + self.bounds.size()).real() - slant.abs() + Real::new(FLOAT_SLACK, FLOAT_SLACK);
        apart.cross(slant).abs() <= reach.dot(slant.right().abs())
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

    /// About how many cells of `1 << shift` steps the region meets in each row of them.
    #[inline]
    pub fn cells_in_a_row(&self, shift: u32) -> f64 {
        let cells = |length: i64| ((length >> shift) + 2) as f64;
        let (whole, start) = (self.bounds.size(), self.start().size());
        if self.is_band() { cells(start.x) + cells(whole.x) * cells(start.y) / cells(whole.y) } else { cells(whole.x) }
    }
}

/// For the band that a box sweeps, from `half_way` before `center` to as far after it. `half_bounds` is of all of that.
#[inline(never)]
fn band_may_meet_hull(hull: &Hull, center: Real, half_bounds: Real, half_way: Real, room: f64) -> bool {
    let (half_box, aside) = (half_bounds - half_way.abs(), half_way.right().unit());
    let reach_along = |unit: Real| half_box.dot(unit.abs()) + room;
    let (low, high) = hull.extent_along(aside);
    low - center.dot(aside) <= reach_along(aside)
        && center.dot(aside) - high <= reach_along(aside)
        && hull.sides.iter().all(|side| {
            center.dot(side.normal) - side.offset - half_way.dot(side.normal).abs() <= reach_along(side.normal)
        })
}
