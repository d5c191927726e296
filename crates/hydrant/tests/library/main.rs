//! The library's tests, through its public API.

mod allocation;
mod api;
mod bad_input;
mod boxes;
mod fast_paths;
mod figures;
mod ground;
mod limits;
mod mixed;
mod model;
mod oracle;
mod overlap;
mod pairwise;
mod saving;
mod scene;
mod symmetry;
mod trial;
