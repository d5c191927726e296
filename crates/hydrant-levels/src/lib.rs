//! Turns [Tiled](https://www.mapeditor.org) and [LDtk](https://ldtk.io) levels into Hydrant colliders.
//!
//! Load a [`Level`], say with [`Rules`] what blocks, and insert it into a world. Tile layers become tile grids.
//!
//! ```
//! use hydrant::{Body, Rect, World};
//! use hydrant_levels::{Level, Rules};
//!
//! let level = Level::open("tests/fixtures/yard.tmx")?;
//! let mut world = World::new();
//! let placed = level.insert_into(&mut world, &Rules::new().solid("layer=Ground")?)?;
//!
//! let dog = world.insert(Body::actor(Rect::new(20.0, 20.0, 12.0, 12.0)))?;
//! let moved = world.move_by(dog, [0.0, 500.0])?;
//! let floor = moved.contacts()[0];
//! assert_eq!(placed.source(&level, floor.body, floor.tag).unwrap().layer.name, "Ground");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The features `tiled`, `zstd` (for Tiled layers compressed that way) and `ldtk` are all on by default.

// The two readers share their tools, and neither uses every one.
#![cfg_attr(not(all(feature = "tiled", feature = "ldtk")), allow(unused))]

mod error;
#[cfg(feature = "ldtk")]
mod ldtk;
mod limits;
mod loader;
mod loading;
mod model;
mod place;
mod read;
mod rules;
#[cfg(feature = "tiled")]
mod tiled;

pub use error::{Error, ErrorKind, Warning};
pub use loader::Loader;
pub use loading::{Request, Step};
pub use model::{
    Format, Image, Layer, LayerKind, Level, Object, ObjectKind, Orientation, Properties, Room, Sprite, TileType, Value,
};
#[doc(hidden)]
pub use place::Grids;
pub use place::{Placed, Placement, Source, Tally};
pub use rules::{Census, LeftOut, Role, Rule, Rules, View};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/levels.md")]
struct Guide;
