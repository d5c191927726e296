//! Obstacles, their corners, and the lines between corners. It knows no world.
//!
//! Lengths are steps of the world's lattice, held in floats. Whole steps subtract exactly, so all is worked out from
//! differences and a shifted scene gives shifted results. "Left" is a quarter turn from +x toward +y.

mod border;
mod bounds;
mod corner;
mod exposure;
mod obstacle;
mod plane;
mod polygon;

pub use border::Border;
pub use bounds::Bounds;
pub use corner::{Corner, Hand, Tangent};
pub use exposure::{exposed_parts, possible_corners};
pub use obstacle::{Footprint, Leg, Obstacle};
pub use plane::{
    DIAGONALS, FURTHEST, PUSH, SLACK, STEPS_PER_UNIT, TURN_SLACK, cross, is_axial, left, rounded, to_steps, to_units,
    unit,
};
