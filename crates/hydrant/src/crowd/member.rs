//! An actor as its neighbours in a crowd see it: a box with rounded corners, and a wish.

use crate::geometry::Convex;
use crate::lattice::{Point, Real};

/// Lengths are in steps.
#[derive(Debug, Clone, Copy)]
pub struct Member {
    /// From a point that the whole crowd shares.
    pub center: Real,
    /// Half the size of its bounds.
    pub half: Real,
    radius: f64,
    pub wish: Real,
    /// The length of its wish.
    pub speed: f64,
    /// Its wish as a unit vector, or zero.
    pub heading: Real,
    layer: u32,
    mask: u32,
    pub has_gone: bool,
    /// It wished to move, and has gone nowhere.
    pub is_held_up: bool,
}

impl Member {
    pub fn new(shape: &Convex, from: Point, wish: Point, [layer, mask]: [u32; 2]) -> Self {
        let (half, wish) = (shape.bounds.size().real() * 0.5, wish.real());
        let speed = wish.length();
        let heading = if speed > 0.0 { wish * (1.0 / speed) } else { wish };
        let center = (shape.bounds.min - from).real() + half;
        Self {
            center,
            half,
            radius: shape.radius as f64,
            wish,
            speed,
            heading,
            layer,
            mask,
            has_gone: false,
            is_held_up: false,
        }
    }

    pub fn shorten_wish(&mut self, length: f64) {
        (self.wish, self.speed) = (self.heading * length, length);
        if length == 0.0 {
            self.heading = self.wish;
        }
    }

    #[inline]
    pub fn go(&mut self, by: Real) {
        (self.center, self.has_gone) = (self.center + by, true);
        self.is_held_up = !self.is_still() && by.x == 0.0 && by.y == 0.0;
    }

    /// Whether it wishes to stay, or all but.
    #[inline]
    pub fn is_still(&self) -> bool {
        self.speed < self.width() / 1024.0
    }

    /// The smaller side of its bounds.
    #[inline]
    pub fn width(&self) -> f64 {
        2.0 * if self.half.x < self.half.y { self.half.x } else { self.half.y }
    }

    /// Half the larger side.
    #[inline]
    pub fn reach(&self) -> f64 {
        if self.half.x > self.half.y { self.half.x } else { self.half.y }
    }

    /// Whether either would stop the other.
    #[inline]
    pub fn blocks(&self, other: &Self) -> bool {
        self.mask & other.layer != 0 || other.mask & self.layer != 0
    }

    /// Of two that make for one place, the one that is further from it is behind.
    #[inline]
    pub fn is_behind(&self, other: &Self) -> bool {
        (other.center - self.center).dot(self.heading + other.heading) > 0.0
    }

    /// The gap between the two, which is negative if they overlap, and the unit vector toward the other unless their centers
    /// are one. That is the normal of an ellipse, so that boxes slip past each other as circles do.
    #[inline]
    pub fn gap_to(&self, other: &Self) -> (f64, Option<Real>) {
        let (apart, half, radius) = (other.center - self.center, self.half + other.half, self.radius + other.radius);
        let normal =
            if half.x == half.y { apart } else { Real::new(apart.x * half.y / half.x, apart.y * half.x / half.y) };
        let length = normal.length();
        let direction = (length > 0.0).then(|| normal * (1.0 / length));
        if half.x == radius && half.y == radius {
            return (length - radius, direction);
        }
        let outside = apart.abs() - half + Real::new(radius, radius);
        let core_gap = if outside.x > 0.0 && outside.y > 0.0 { outside.length() } else { outside.x.max(outside.y) };
        (core_gap - radius, direction)
    }
}
