//! Tile grids on the lattice: what their cells hold, and which of them a region or a ray meets.

mod cells;
mod grid;
mod ray_walk;
mod ruler;

pub use grid::{Grid, TileKind};
pub use ray_walk::each_cell_on_ray;
