//! Angles as whole numbers, so that turns add up exactly.

use super::{Point, Real, STEPS_PER_UNIT, check_number, round};
use crate::error::Result;
use core::ops::{Add, Neg, Sub};

/// The most that one move may turn, in degrees.
const MAX_TURN: f64 = 3600.0;
const QUARTER: i64 = 90 * STEPS_PER_UNIT as i64;
const FULL: i64 = 4 * QUARTER;

/// From +x toward +y, with as many steps in a degree as a unit has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Angle(pub i64);

impl Angle {
    pub const ZERO: Self = Self(0);

    pub fn of_turn(degrees: f64) -> Result<Self> {
        check_number(degrees, "turn", -MAX_TURN, MAX_TURN).map(|degrees| Self(round(degrees * STEPS_PER_UNIT)))
    }

    /// Any number of degrees, wrapped.
    pub fn of_heading(degrees: f64) -> Result<Self> {
        let degrees = check_number(degrees, "angle", f64::MIN, f64::MAX)?;
        Ok(Self(round(libm::fmod(degrees, 360.0) * STEPS_PER_UNIT)).wrapped())
    }

    /// Over -180 degrees and up to 180.
    pub fn wrapped(self) -> Self {
        Self(FULL / 2 - (FULL / 2 - self.0).rem_euclid(FULL))
    }

    pub fn degrees(self) -> f64 {
        self.0 as f64 / STEPS_PER_UNIT
    }

    pub fn radians(self) -> f64 {
        self.degrees().to_radians()
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self(round(self.0 as f64 * factor))
    }

    pub fn rotation(self) -> Rotation {
        let angle = self.wrapped().0;
        // Measuring from the nearest axis makes quarter turns exact, and a turn the mirror image of its opposite.
        let quarters = (angle + angle.signum() * QUARTER / 2) / QUARTER;
        let (sin, cos) = libm::sincos(Self(angle - quarters * QUARTER).radians());
        let x_axis = (0..(-quarters).rem_euclid(4)).fold(Real::new(cos, sin), |axis, _| axis.right());
        Rotation { x_axis }
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// An angle that is ready to turn points about zero.
#[derive(Debug, Clone, Copy)]
pub struct Rotation {
    /// Where +x goes.
    x_axis: Real,
}

impl Rotation {
    pub fn is_quarters(self) -> bool {
        self.x_axis.x == 0.0 || self.x_axis.y == 0.0
    }

    #[inline]
    pub fn of_real(self, point: Real) -> Real {
        self.x_axis * point.x - self.x_axis.right() * point.y
    }

    #[inline]
    pub fn of(self, point: Point) -> Point {
        self.of_real(point.real()).round()
    }
}
