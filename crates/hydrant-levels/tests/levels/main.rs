//! The tests of `hydrant-levels`, through its public API.

mod bad_input;
mod conventions;
mod encodings;
mod grids;
mod ldtk;
mod limits;
mod mutation;
mod objects;
mod placement;
mod rules;
mod support;
