//! The integer lattice behind the float API: the only place where a game's floats become integers, and all limits.
//!
//! Bit budget: a coordinate has 50 bits, so a difference, a move or a corner of a Minkowski sum has at most 54, and a
//! dot or cross product of two of those at most 109. Those are `i128`. Their squares are compared in 256 bits.

mod angle;
mod bounds;
mod direction;
mod point;

pub use angle::{Angle, Rotation};
pub use bounds::Bounds;
pub use direction::Direction;
pub use point::{Axis, Point, Real, clamp, ordered, round, round_small};

use crate::error::{Error, Result};
use crate::vector::Vector;
use core::ops::RangeInclusive;

/// 2^6 * 3^2 * 5^3, so that 1/64, 0.001, 1/3, 1/60 and 1/144 are all whole steps.
pub const STEPS_PER_UNIT: f64 = 72_000.0;
/// Positions survive a round trip through `f64` units up to twice this.
pub const MAX_COORDINATE: i64 = 1 << 50;
pub const COORDINATES: RangeInclusive<i64> = -MAX_COORDINATE..=MAX_COORDINATE;

pub const DISPLACEMENTS: RangeInclusive<i64> = -2 * MAX_COORDINATE..=2 * MAX_COORDINATE;
pub const SIZES: RangeInclusive<i64> = 1..=2 * MAX_COORDINATE;
/// Rounding shifts a path by about a step, which must be far less than an actor's thickness.
pub const ACTOR_SIZES: RangeInclusive<i64> = 16..=1 << 28;
/// Snap, step, corner correction and corner assist.
pub const SETTING_DISTANCES: RangeInclusive<i64> = 0..=1 << 30;
pub const MAX_SLOPE_DEGREES: f64 = 89.0;
pub const MAX_POINTS: usize = 1 << 17;
pub const MAX_PARTS: usize = 1 << 16;
pub const MAX_GRID_SIDE: usize = 1 << 20;
pub const MAX_GRID_CELLS: usize = 1 << 26;
pub const MAX_PALETTE: usize = 1 << 16;
pub const MAX_BODIES: usize = 1 << 28;

/// The names of a vector argument's components, for errors.
macro_rules! named {
    ($name:literal) => {
        &[concat!($name, ".x"), concat!($name, ".y")]
    };
}
pub(crate) use named;
pub type Names = &'static [&'static str; 2];

#[inline]
pub fn steps(value: f64, argument: &'static str, range: RangeInclusive<i64>) -> Result<i64> {
    let scaled = value * STEPS_PER_UNIT;
    // NaN fails both comparisons.
    if scaled > *range.start() as f64 - 0.5 && scaled < *range.end() as f64 + 0.5 {
        Ok(round(scaled))
    } else {
        Err(refusal(value, argument, units(*range.start()), units(*range.end())))
    }
}

#[inline]
pub fn position(vector: Vector, names: Names) -> Result<Point> {
    within(vector, names, MAX_COORDINATE)
}

#[inline]
pub fn displacement(vector: Vector, names: Names) -> Result<Point> {
    within(vector, names, 2 * MAX_COORDINATE)
}

/// A vector of any length but zero, with length 1. One that has that length already stays as it is.
pub fn direction(vector: Vector, names: Names, argument: &'static str) -> Result<Vector> {
    let x = check_number(vector.x, names[0], f64::MIN, f64::MAX)?;
    let y = check_number(vector.y, names[1], f64::MIN, f64::MAX)?;
    let longest = x.abs().max(y.abs());
    if longest == 0.0 {
        return Err(Error::Unsuitable { argument, found: "zero", needed: "a direction" });
    }
    let is_unit = (x * x + y * y - 1.0).abs() <= 4.0 * f64::EPSILON;
    let Real { x, y } = if is_unit { Real::new(x, y) } else { Real::new(x / longest, y / longest).unit() };
    // Not -0, which is equal to 0 but is saved differently.
    Ok(Vector::new(x + 0.0, y + 0.0))
}

#[inline(always)]
fn well_within(vector: Vector, limit: i64) -> Option<Point> {
    let scaled = Real::new(vector.x, vector.y) * STEPS_PER_UNIT;
    ((scaled.x.abs() < limit as f64) & (scaled.y.abs() < limit as f64))
        .then(|| Point::new(round_small(scaled.x), round_small(scaled.y)))
}

#[inline(always)]
fn within(vector: Vector, names: Names, limit: i64) -> Result<Point> {
    #[cold]
    fn at_the_limit(vector: Vector, names: Names, limit: i64) -> Result<Point> {
        Ok(Point::new(steps(vector.x, names[0], -limit..=limit)?, steps(vector.y, names[1], -limit..=limit)?))
    }
    well_within(vector, limit).map_or_else(|| at_the_limit(vector, names, limit), Ok)
}

/// For a result, not an argument: a body must lie in range as a whole.
#[inline(always)]
pub fn check_in_range(bounds: Bounds, names: Names) -> Result<()> {
    #[cold]
    fn name_the_corner(bounds: Bounds, names: Names) -> Result<()> {
        position(bounds.min.to_units(), names).and(position(bounds.max.to_units(), names)).map(drop)
    }
    if Bounds::WORLD.encloses(bounds) { Ok(()) } else { name_the_corner(bounds, names) }
}

/// A quick test that no sum of these can be out of range.
#[inline(always)]
pub fn are_well_in_range(points: [Point; 4]) -> bool {
    let limit = MAX_COORDINATE / 4;
    let bits = points.iter().fold(0, |bits, point| bits | (point.x + limit) | (point.y + limit));
    (0..2 * limit).contains(&bits)
}

pub fn check_count(count: usize, argument: &'static str, range: RangeInclusive<usize>) -> Result<()> {
    let (value, min, max) = (count as f64, *range.start() as f64, *range.end() as f64);
    if range.contains(&count) { Ok(()) } else { Err(Error::OutOfRange { argument, value, min, max }) }
}

pub fn check_number(value: f64, argument: &'static str, min: f64, max: f64) -> Result<f64> {
    if (min..=max).contains(&value) { Ok(value) } else { Err(refusal(value, argument, min, max)) }
}

#[cold]
fn refusal(value: f64, argument: &'static str, min: f64, max: f64) -> Error {
    if !value.is_finite() {
        Error::NotFinite { argument, value }
    } else if min > 0.0 && value <= 0.0 {
        Error::NotPositive { argument, value }
    } else {
        Error::OutOfRange { argument, value, min, max }
    }
}

/// A true division: multiplying by the reciprocal would not give back the literal that the game typed.
#[inline]
pub fn units(steps: i64) -> f64 {
    steps as f64 / STEPS_PER_UNIT
}
