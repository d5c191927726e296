//! The library's tests, through its public API.

mod allocation;
mod api;
mod assist;
mod bad_input;
mod boxes;
mod casts;
mod figures;
mod ground;
mod holes;
mod limits;
mod liveness;
mod mixed;
mod model;
mod oracle;
mod overlap;
mod pairwise;
mod saving;
mod scene;
mod shapes;
mod shortcuts;
mod shots;
mod symmetry;
mod tiles;
mod trial;
mod watching;
