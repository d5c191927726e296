//! Finds what is near: bodies through the broad phase, and cells within a tile grid.
//!
//! It only culls. Its order never decides a result or reaches a callback.

mod broad_phase;
mod grid;
mod level;
mod stripes;
mod table;

pub use broad_phase::{BroadPhase, Listed, Slots};
pub use grid::{Arrival, Grid, TileKind};
