//! Vectors measured in steps: exact ones, and estimates.

use super::{STEPS_PER_UNIT, units};
use crate::vector::Vector;
use core::ops::{Add, AddAssign, Index, IndexMut, Mul, Neg, Sub};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::X, Self::Y];

    #[inline]
    pub fn other(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }
}

/// A lattice point, or a whole number of steps in each direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

/// An estimate in steps. It only ever proposes a point, which is rounded and then checked exactly.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Real {
    pub x: f64,
    pub y: f64,
}

/// To the nearest, halves to even, so that it is symmetric about zero.
#[inline]
pub fn round(value: f64) -> i64 {
    if value.abs() < (1u64 << 51) as f64 { round_small(value) } else { value as i64 }
}

/// As `round`, for less than 2^51.
#[inline]
pub fn round_small(value: f64) -> i64 {
    // Adding this leaves no bits for a fraction. Unlike `f64::round` it is one instruction on every target.
    const SHIFTER: f64 = (3u64 << 51) as f64;
    (value + SHIFTER).to_bits() as i64 - SHIFTER.to_bits() as i64
}

/// The lesser and the greater. This and `clamp` compile to single instructions, which the standard ones, with their care
/// for NaN, do not.
#[inline]
pub fn ordered(a: f64, b: f64) -> (f64, f64) {
    (if a < b { a } else { b }, if a > b { a } else { b })
}

#[inline]
pub fn clamp(value: f64, low: f64, high: f64) -> f64 {
    ordered(ordered(value, low).1, high).0
}

impl Point {
    pub const ZERO: Self = Self::new(0, 0);

    #[inline]
    pub const fn along(axis: Axis, length: i64) -> Self {
        if matches!(axis, Axis::X) { Self::new(length, 0) } else { Self::new(0, length) }
    }

    #[inline]
    pub fn dot(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.x) + i128::from(self.y) * i128::from(other.y)
    }

    #[inline]
    pub fn length_squared(self) -> i128 {
        self.dot(self)
    }

    /// Positive when `other` lies a turn from +x toward +y away. "Left" and "counter-clockwise" mean that turn.
    #[inline]
    pub fn cross(self, other: Self) -> i128 {
        i128::from(self.x) * i128::from(other.y) - i128::from(self.y) * i128::from(other.x)
    }

    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }

    #[inline]
    pub fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// The larger of the components' sizes.
    #[inline]
    pub fn longest(self) -> i64 {
        self.x.abs().max(self.y.abs())
    }

    #[inline]
    pub fn major_axis(self) -> Axis {
        if self.x.abs() > self.y.abs() { Axis::X } else { Axis::Y }
    }

    #[inline]
    pub fn is_axial(self) -> bool {
        self.x == 0 || self.y == 0
    }

    #[inline]
    pub fn same_direction(self, other: Self) -> bool {
        self.cross(other) == 0 && self.dot(other) > 0
    }

    #[inline]
    pub fn real(self) -> Real {
        Real::new(self.x as f64, self.y as f64)
    }

    #[inline]
    pub fn scaled(self, factor: f64) -> Self {
        (self.real() * factor).round()
    }

    #[inline]
    pub fn to_units(self) -> Vector {
        Vector::new(units(self.x), units(self.y))
    }

    /// The same direction with length 1.
    #[inline(always)]
    pub fn unit(self) -> Real {
        if self.is_axial() { self.signum().real() } else { self.real().unit() }
    }

    #[inline]
    pub fn to_direction(self) -> Vector {
        let Real { x, y } = self.unit();
        Vector::new(x, y)
    }
}

impl Real {
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn abs(self) -> Self {
        Self::new(self.x.abs(), self.y.abs())
    }

    #[inline]
    pub fn length(self) -> f64 {
        libm::sqrt(self.dot(self))
    }

    /// Zero stays zero.
    #[inline]
    pub fn unit(self) -> Self {
        let length = self.length();
        if length == 0.0 { self } else { Self::new(self.x / length, self.y / length) }
    }

    #[inline]
    pub fn round(self) -> Point {
        Point::new(round(self.x), round(self.y))
    }

    #[inline]
    pub fn to_units(self) -> Vector {
        Vector::new(self.x / STEPS_PER_UNIT, self.y / STEPS_PER_UNIT)
    }
}

macro_rules! vector_operations {
    ($vector:ident, $scalar:ty) => {
        impl $vector {
            #[inline]
            pub const fn new(x: $scalar, y: $scalar) -> Self {
                Self { x, y }
            }

            /// A quarter turn clockwise: the outward normal of a counter-clockwise edge.
            #[inline]
            pub fn right(self) -> Self {
                Self::new(self.y, -self.x)
            }
        }

        impl Add for $vector {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self::new(self.x + other.x, self.y + other.y)
            }
        }

        impl AddAssign for $vector {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $vector {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self::new(self.x - other.x, self.y - other.y)
            }
        }

        impl Neg for $vector {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self::new(-self.x, -self.y)
            }
        }

        impl Mul<$scalar> for $vector {
            type Output = Self;
            #[inline]
            fn mul(self, factor: $scalar) -> Self {
                Self::new(self.x * factor, self.y * factor)
            }
        }

        impl Index<Axis> for $vector {
            type Output = $scalar;
            #[inline]
            fn index(&self, axis: Axis) -> &$scalar {
                if axis == Axis::X { &self.x } else { &self.y }
            }
        }

        impl IndexMut<Axis> for $vector {
            #[inline]
            fn index_mut(&mut self, axis: Axis) -> &mut $scalar {
                if axis == Axis::X { &mut self.x } else { &mut self.y }
            }
        }
    };
}
vector_operations!(Point, i64);
vector_operations!(Real, f64);
