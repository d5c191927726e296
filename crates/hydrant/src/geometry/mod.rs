//! Convex shapes on the lattice, and what can be asked of a pair of them. It knows no world.
//!
//! Every yes-or-no question is answered exactly, in integers. When and where something is hit is estimated in `f64`,
//! rounded, and checked exactly again.

mod bounds_tree;
mod compound;
mod convex;
mod decompose;
mod exact;
mod exits;
mod face;
mod figure;
mod landing;
mod obstacle;
mod polygon;
mod ray;
mod region;
mod sweep;

pub use bounds_tree::BoundsTree;
pub use compound::Compound;
pub use convex::{Convex, Corners, edges};
pub use exits::{exits, shared_exits};
pub use face::Face;
pub use figure::Figure;
pub use landing::{land, on_face};
pub use obstacle::{Obstacle, Pair};
pub use ray::{Ray, RayHit, RayOutcome};
pub use region::Region;
