//! Answers questions about the store, with the gathering and the sweeps that moves use.

pub mod casts;
mod filter;
pub mod nearest;
pub mod overlaps;
pub mod rays;

pub use filter::Filter;
