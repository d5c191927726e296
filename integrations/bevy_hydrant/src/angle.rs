//! Angles in degrees, anticlockwise. `libm` gives every peer the same bits.

use bevy_math::{DQuat, Quat};
use hydrant::Vector;

pub fn turned(Vector { x, y }: Vector, degrees: f64) -> Vector {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    Vector::new(x * cos - y * sin, x * sin + y * cos)
}

/// The shortest turn that comes to the same.
pub fn wrapped(degrees: f64) -> f64 {
    libm::remainder(degrees, 360.0)
}

/// Turned about z. It keeps its very bits if there is no turn.
pub fn spun(rotation: Quat, degrees: f64) -> Quat {
    if degrees == 0.0 {
        return rotation;
    }
    let (sin, cos) = libm::sincos(degrees.to_radians() / 2.0);
    // Unlike `Quat`, `DQuat` has no SIMD forms whose sums could differ between processors.
    (DQuat::from_xyzw(0.0, 0.0, sin, cos) * rotation.as_dquat()).normalize().as_quat()
}
