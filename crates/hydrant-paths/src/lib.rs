//! Shortest paths that an actor of a [`World`](hydrant::World) can walk, for its own shape, with nothing to bake.
//!
//! ```
//! use hydrant::*;
//! use hydrant_paths::Pathfinder;
//!
//! let mut world = World::new();
//! world.insert(Body::solid(Rect::new(40.0, -30.0, 20.0, 100.0)))?;
//! let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 16.0, 16.0)))?;
//!
//! let path = Pathfinder::new().find(&world, dog, [100.0, 0.0])?;
//! for point in path.points {
//!     world.move_by(dog, point - world.position(dog).unwrap())?;
//! }
//! assert_eq!(world.position(dog), Some(Vector::new(100.0, 0.0)));
//! # Ok::<(), Error>(())
//! ```
//!
//! The crate is `no_std`, and uses only the public API of `hydrant`.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod geometry;
mod map;
mod path;
mod pathfinder;
mod search;

pub use path::{Path, PathOptions};
pub use pathfinder::Pathfinder;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/paths.md")]
struct PathsPage;
