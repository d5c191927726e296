//! Directions, by which the rules of motion speak of "up" and "across" whatever the gravity.

use super::{Axis, Point};
use crate::vector::Side;
use core::ops::{Mul, Neg};

/// A vector of length 1 along an axis.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Direction(Point);

impl Direction {
    /// Toward the positive end of an axis.
    #[inline]
    pub const fn along(axis: Axis) -> Self {
        Self(Point::along(axis, 1))
    }

    /// Toward a side of the screen.
    #[inline]
    pub fn toward(side: Side, y_up: bool) -> Self {
        let up = if y_up { 1 } else { -1 };
        Self(match side {
            Side::Top => Point::new(0, up),
            Side::Bottom => Point::new(0, -up),
            Side::Left => Point::new(-1, 0),
            Side::Right => Point::new(1, 0),
        })
    }

    #[inline]
    pub fn vector(self) -> Point {
        self.0
    }

    #[inline]
    pub fn axis(self) -> Axis {
        if self.0.x != 0 { Axis::X } else { Axis::Y }
    }

    /// How far `vector` goes this way.
    #[inline]
    pub fn of(self, vector: Point) -> i64 {
        self.0.x * vector.x + self.0.y * vector.y
    }

    /// How far `vector` leans to either side of this direction, as x, and how far it goes along it, as y.
    #[inline]
    pub fn tilt_of(self, vector: Point) -> Point {
        Point::new(self.right().of(vector).abs(), self.of(vector))
    }

    /// A quarter turn clockwise.
    #[inline]
    pub fn right(self) -> Self {
        Self(self.0.right())
    }

    /// This or its opposite, whichever `vector` goes along. `None` if it goes along neither.
    #[inline]
    pub fn turned_toward(self, vector: Point) -> Option<Self> {
        let sign = self.of(vector).signum();
        (sign != 0).then_some(Self(self.0 * sign))
    }
}

impl Mul<i64> for Direction {
    type Output = Point;

    #[inline]
    fn mul(self, length: i64) -> Point {
        self.0 * length
    }
}

impl Neg for Direction {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}
