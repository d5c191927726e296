//! A window in which to try Hydrant: built-in scenes, scenario files, and Tiled and LDtk levels.
//!
//! [`play`] opens it. [`Controller`] is the platformer controller that its dog uses, and a file to copy.
//!
//! This crate is a part of the `hydrant` program: it is not published, and its API may change in any version.

mod art;
mod controller;
mod error;
mod game;
mod options;
mod window;

pub use controller::{Buttons, Controller, Material, Stride};
pub use error::Error;
pub use game::walk_round_the_hydrant;
pub use options::{Mode, Options, Scene, Start};
pub use window::play;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/blocking.md")]
struct BlockingPage;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/platformers.md")]
struct PlatformersPage;
