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
mod hull;
mod landing;
mod obstacle;
mod pieces;
mod polygon;
mod ray;
mod region;
mod rings;
mod seam;
mod strips;
mod turning;

pub use bounds_tree::{BoundsTree, Envelope};
pub use compound::{Compound, Member};
pub use convex::Convex;
pub use exits::{exits, shared_exits};
pub use face::Face;
pub use figure::Figure;
pub use hull::edges;
pub use landing::land;
pub use obstacle::{Edge, Entry, Obstacle, Pair, add_edges, are_within, overlap, sole_face_under, with_obstacle};
pub use pieces::add_enclosing_points;
pub use ray::{Ray, RayHit, RayOutcome};
pub use region::Region;
pub use seam::{Fellows, each_seam, lies_on_seam};
