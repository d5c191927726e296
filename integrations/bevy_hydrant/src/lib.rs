//! [Hydrant](hydrant) for Bevy: makes solid things block movement in 2D games.
//!
//! Add the [`HydrantPlugin`], spawn entities with a [`Body`], and move them through [`Bodies`].
//!
//! The feature `gizmos` draws outlines, `levels` inserts Tiled and LDtk levels, and `level-assets` loads them as assets.
#![doc = include_str!("../../../docs/bevy.md")]

mod angle;
mod bodies;
mod body;
mod error;
mod events;
mod frame;
#[cfg(feature = "gizmos")]
mod gizmos;
mod interpolation;
#[cfg(feature = "level-assets")]
mod level_assets;
#[cfg(feature = "levels")]
mod levels;
mod plugin;
mod shape;
mod sync;
mod world;

pub use hydrant;
pub use hydrant_controller;
#[cfg(feature = "levels")]
pub use hydrant_levels;
pub use prelude::*;

/// All that a game needs. No name here is also in Bevy's prelude.
pub mod prelude {
    pub use crate::bodies::Bodies;
    pub use crate::body::Body;
    pub use crate::error::BodyError;
    pub use crate::events::{BodyEvent, CrushEvent, SensorEvent};
    #[cfg(feature = "gizmos")]
    pub use crate::gizmos::{HydrantGizmos, HydrantGizmosPlugin};
    pub use crate::interpolation::Interpolated;
    #[cfg(feature = "level-assets")]
    pub use crate::level_assets::{HydrantLevelsPlugin, LevelAsset, LevelRoot, LevelSettings};
    #[cfg(feature = "levels")]
    pub use crate::levels::{LevelPart, PlacedLevel, insert_level};
    pub use crate::plugin::{HydrantPlugin, HydrantSystems};
    pub use crate::shape::BodyShape;
    pub use crate::world::{BodyFilter, CollisionWorld, Contact, Displaced, Moved, Part};
    pub use hydrant::{
        Cell, EventKind, Kind, Kinds, MoveOptions, OneWays, Origin, Platformer, Response, Side, Tile, TileGrid,
        Touching,
    };
}
