//! Hydrant makes solid things block movement in 2D games.
//!
//! A game says "move this body by so much", and Hydrant says where it ends up and what it touched. It is exact, has
//! nothing to tune, and gives the same bits on every machine. It has no forces, masses or joints.
//!
//! ```
//! use hydrant::*;
//!
//! let mut world = World::new();
//! world.insert(Body::solid(Rect::new(100.0, 100.0, 32.0, 48.0)))?;
//! let dog = world.insert(Body::actor(Rect::new(0.0, 108.0, 48.0, 32.0)))?;
//! let moved = world.move_by(dog, [500.0, 0.0])?;
//! assert_eq!(moved.position.x, 52.0); // flush against the hydrant
//! # Ok::<(), Error>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Add and remove bodies | [`Body`], [`Shape`], [`TileGrid`], [`World::insert`], [`World::remove`] |
//! | Move them | [`World::move_by`] and its result [`Moved`]; [`World::move_with`] to stop or bounce |
//! | Turn them, or move several as one | [`World::turn_by`], [`World::move_together`] |
//! | Walk on floors and slopes | [`Platformer`], [`Touching`] |
//! | Read where they are | [`World::position`], [`World::bounds`]; [`World::outlines`] for debug drawing |
//! | Ask what is there | [`World::cast_ray`], [`World::in_shape`], [`World::probe`], [`Filter`] |
//! | Notice triggers and pickups | [`Body::sensor`], [`World::next_event`] |
//! | Undo, roll back and save | `clone_from`, [`World::to_bytes`], [`World::checksum`] |
//! | Block two shapes with no world | [`block_rectangle`], [`block_circle`], [`block_shape`] |
//!
//! The crate is `no_std`. Its one feature, `serde`, gives `Serialize` and `Deserialize` to [`World`] and the plain types.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

#[cfg(feature = "_bindings")]
#[doc(hidden)]
#[path = "bindings.rs"]
pub mod _bindings;
mod crowd;
mod digest;
mod error;
mod geometry;
mod growth;
mod handle;
mod index;
mod lattice;
mod motion;
mod order;
mod part_info;
mod query;
mod save;
mod shape;
mod small_map;
mod store;
mod tiles;
mod vector;
mod world;

pub use error::{Error, Result};
pub use handle::BodyId;
pub use motion::{Contact, Crush, Displaced, MoveOptions, Moved, OneWays, Response, Touching};
pub use part_info::PartInfo;
pub use query::Filter;
pub use shape::{
    Capsule, Cell, Circle, Rect, Shape, ShapeForm, Tile, TileGrid, block_circle, block_rectangle, block_shape,
};
pub use store::{Body, BodyInfo, Kind, Kinds, Origin, Part, Platformer};
pub use vector::{IntoVector, Side, Vector};
pub use world::{Barrier, Change, Event, EventKind, Nearest, Outline, Reshape, Watcher, World};

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/shapes.md")]
#[doc = include_str!("../../../docs/queries.md")]
#[doc = include_str!("../../../docs/sensors.md")]
#[doc = include_str!("../../../docs/together.md")]
#[doc = include_str!("../../../docs/turning.md")]
#[doc = include_str!("../../../docs/saving.md")]
struct Manual;
