//! Directions, by which the rules of motion speak of "up" and "across" whatever the gravity.

use super::{Angle, Axis, Point, Real};
use crate::vector::Side;
use core::ops::{Mul, Neg};

/// A slanted direction is 2 to this power long.
const PRECISION: u32 = 24;
const SLANTED_LENGTH: f64 = (1 << PRECISION) as f64;
/// Rounding the ends of an edge one unit long tilts it by about this much.
const ROUNDING_TILT: f64 = 1.0 / 65536.0;

/// Along an axis it has length 1, and all that it tells is exact. A slanted one rounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Direction {
    x: i32,
    y: i32,
}

impl Direction {
    /// Toward the positive end of an axis.
    #[inline]
    pub const fn along(axis: Axis) -> Self {
        Self::from_vector(Point::along(axis, 1))
    }

    /// The inverse of `vector`.
    #[inline]
    pub const fn from_vector(Point { x, y }: Point) -> Self {
        Self { x: x as i32, y: y as i32 }
    }

    /// From a vector of length 1.
    pub fn from_unit(unit: Real) -> Self {
        let vector = (unit * SLANTED_LENGTH).round();
        Self::from_vector(if vector.is_axial() { vector.signum() } else { vector })
    }

    /// Toward a side of the screen.
    #[inline]
    pub fn toward(side: Side, y_up: bool) -> Self {
        let up = if y_up { 1 } else { -1 };
        Self::from_vector(match side {
            Side::Top => Point::new(0, up),
            Side::Bottom => Point::new(0, -up),
            Side::Left => Point::new(-1, 0),
            Side::Right => Point::new(1, 0),
        })
    }

    #[inline]
    pub fn turned(self, angle: Angle) -> Self {
        if angle == Angle::ZERO { self } else { Self::from_unit(angle.rotation().of_real(self.unit())) }
    }

    #[inline(always)]
    pub fn is_slanted(self) -> bool {
        self.x != 0 && self.y != 0
    }

    /// How far to keep from a face that runs this way, so that rounding takes no leg into it.
    #[inline]
    pub fn slack(self) -> i64 {
        if self.is_slanted() { 3 } else { 0 }
    }

    /// Only its direction means anything.
    #[inline]
    pub fn vector(self) -> Point {
        Point::new(self.x.into(), self.y.into())
    }

    #[inline]
    pub fn unit(self) -> Real {
        self.vector().unit()
    }

    /// The axis that it is nearest to.
    #[inline]
    pub fn axis(self) -> Axis {
        self.vector().major_axis()
    }

    /// How far a displacement goes this way. Less than a step is rounding, and counts as nothing.
    #[inline(always)]
    pub fn of(self, displacement: Point) -> i64 {
        #[cold]
        #[inline(never)]
        fn slanted(direction: Direction, displacement: Point) -> i64 {
            let scaled = direction.vector().dot(displacement);
            let halves = (scaled.abs() >> (PRECISION - 1)) as i64;
            if halves < 2 { 0 } else { (halves + 1) / 2 * scaled.signum() as i64 }
        }
        if self.is_slanted() { slanted(self, displacement) } else { self.along_axis(displacement) }
    }

    /// How far a normal points this way. Only its sign means anything, and its ratio to others of the same normal.
    #[inline(always)]
    pub fn lean(self, normal: Point) -> i64 {
        #[cold]
        #[inline(never)]
        fn slanted(direction: Direction, normal: Point) -> i64 {
            let lean = direction.vector().real().dot(normal.unit());
            if lean.abs() < ROUNDING_TILT * SLANTED_LENGTH { 0 } else { lean as i64 }
        }
        if self.is_slanted() { slanted(self, normal) } else { self.along_axis(normal) }
    }

    #[inline(always)]
    fn along_axis(self, vector: Point) -> i64 {
        i64::from(self.x) * vector.x + i64::from(self.y) * vector.y
    }

    /// How far a normal leans to either side of this direction, as x, and along it, as y.
    #[inline]
    pub fn tilt_of(self, normal: Point) -> Point {
        Point::new(self.right().lean(normal).abs(), self.lean(normal))
    }

    /// How long a body of this size is, this way. A slanted direction takes it for an oval.
    #[inline]
    pub fn length_of(self, size: Point) -> i64 {
        if !self.is_slanted() {
            return self.along_axis(size).abs();
        }
        let unit = self.unit();
        Real::new(unit.x * size.x as f64, unit.y * size.y as f64).length() as i64
    }

    /// A quarter turn clockwise.
    #[inline]
    pub fn right(self) -> Self {
        Self { x: self.y, y: -self.x }
    }

    /// This or its opposite, whichever a displacement goes along. `None` if it goes along neither.
    #[inline]
    pub fn turned_toward(self, displacement: Point) -> Option<Self> {
        self.with_sign_of(self.of(displacement))
    }

    /// As `turned_toward`, for a normal.
    #[inline]
    pub fn facing_like(self, normal: Point) -> Option<Self> {
        self.with_sign_of(self.lean(normal))
    }

    #[inline]
    fn with_sign_of(self, number: i64) -> Option<Self> {
        (number != 0).then_some(if number > 0 { self } else { -self })
    }
}

impl Mul<i64> for Direction {
    type Output = Point;

    #[inline(always)]
    fn mul(self, length: i64) -> Point {
        #[cold]
        #[inline(never)]
        fn slanted(direction: Direction, length: i64) -> Point {
            direction.vector().scaled(length as f64 / SLANTED_LENGTH)
        }
        if self.is_slanted() { slanted(self, length) } else { self.vector() * length }
    }
}

impl Neg for Direction {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { x: -self.x, y: -self.y }
    }
}
