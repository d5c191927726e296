//! The tests of `hydrant-levels`, through its public API.

mod bad_input;
mod conventions;
mod editing;
mod encodings;
mod files;
mod grids;
mod layouts;
mod ldtk;
mod limits;
mod mutation;
mod objects;
mod placement;
mod projects;
mod rules;
mod support;
mod worlds;
