//! A window in which to try Hydrant: built-in scenes, scenario files, and Tiled and LDtk levels.
//!
//! [`play`] opens it. Its dog is moved by [`hydrant_controller`].
//!
//! This crate is a part of the `hydrant` program: it is not published, and its API may change in any version.

mod art;
mod controller;
mod error;
mod game;
mod options;
mod window;

pub use controller::{Buttons, Controller, Material};
pub use error::Error;
pub use game::walk_round_the_hydrant;
pub use hydrant_controller::Stride;
pub use options::{Mode, Options, Scene, Start};
pub use window::play;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/blocking.md")]
struct BlockingPage;
