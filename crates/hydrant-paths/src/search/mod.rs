//! Searches of the graph, and what is made of their results.

mod field;
mod flows;
mod route;
mod spread;
mod waypoints;

pub use flows::Flows;
pub use route::{Query, Router};
