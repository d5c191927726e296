//! Paths, crowds and `nearest`. `HYDRANT_SOAK=100` tries a hundred times as many random scenes.

mod bad_input;
mod crowds;
mod history;
mod large;
mod nearest;
mod oracle;
mod scene;
mod shortest;
mod tiles;
mod toward;
