//! The workloads in which bodies turn. Each engine is used as its manual advises for them.

mod box2d;
pub mod cars;
mod hydrant;
mod rapier;
pub mod see_saws;

pub use self::box2d::{Box2dCars, Box2dSeeSaws};
pub use self::hydrant::{HydrantCars, HydrantSeeSaws};
pub use self::rapier::{RapierCars, RapierSeeSaws};

/// The peers step their physics by this many seconds a tick.
const TICK: f32 = 1.0 / 60.0;
