//! The library's tests, through its public API.

mod boxes;
mod figures;
mod ground;
mod mixed;
mod oracle;
mod saving;
mod scene;
mod symmetry;
