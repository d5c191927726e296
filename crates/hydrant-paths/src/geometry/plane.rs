//! Vectors in steps, and the margins that floats need.

use core::f64::consts::FRAC_1_SQRT_2;
use hydrant::Vector;

/// The world's lattice.
pub const STEPS_PER_UNIT: f64 = 72_000.0;
/// The world's range.
pub const FURTHEST: f64 = (1u64 << 50) as f64;

/// An overlap of up to this many steps is rounding, and counts as a touch. The world judges each finished path exactly.
pub const SLACK: f64 = 1.0 / 64.0;
/// Directions that differ by no more radians than this are the same.
pub const TURN_SLACK: f64 = 1e-9;
/// A point on a round or slanted border is moved out by this many steps. Once it is rounded it is still more than the three
/// steps off at which a move counts as touching the border, and would slide along it.
pub const PUSH: f64 = 5.0;

/// The middle of each quadrant.
pub const DIAGONALS: [Vector; 4] = [
    Vector::new(FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    Vector::new(-FRAC_1_SQRT_2, FRAC_1_SQRT_2),
    Vector::new(-FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
    Vector::new(FRAC_1_SQRT_2, -FRAC_1_SQRT_2),
];

/// To whole numbers. Adding the constant leaves no bits for a fraction.
pub fn rounded(Vector { x, y }: Vector) -> Vector {
    const SHIFTER: f64 = (3u64 << 51) as f64;
    Vector::new(x + SHIFTER - SHIFTER, y + SHIFTER - SHIFTER)
}

pub fn to_steps(units: Vector) -> Vector {
    rounded(units * STEPS_PER_UNIT)
}

pub fn to_units(steps: Vector) -> Vector {
    steps / STEPS_PER_UNIT
}

#[inline]
pub fn left(vector: Vector) -> Vector {
    Vector::new(-vector.y, vector.x)
}

/// Positive if `b` points to the left of `a`.
#[inline]
pub fn cross(a: Vector, b: Vector) -> f64 {
    a.x * b.y - a.y * b.x
}

/// The vector must not be zero.
#[inline]
pub fn unit(vector: Vector) -> Vector {
    vector / vector.length()
}

/// For a unit vector.
pub fn is_axial(direction: Vector) -> bool {
    (direction.x * direction.y).abs() < 1e-12
}
