//! What one shape of actor knows of a world: its obstacles, their corners, and which corners see each other.
//!
//! All of it is worked out when it is first needed, and forgotten where the world changes. No answer depends on what has
//! been worked out so far, on how the tree is cut, or on the numbers that corners are given.

mod corners;
mod graph;
mod places;
mod scene;
mod sight;
mod tree;

pub use corners::Turn;
pub use graph::{Graph, Link};
pub use places::Places;
pub use scene::Scene;
pub use tree::Passage;
