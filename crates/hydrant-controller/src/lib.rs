//! A platformer controller for [Hydrant](hydrant). Hydrant decides where a move ends. The controller decides which move
//! to ask for, which is how the game feels.
//!
//! ```
//! use hydrant::*;
//! use hydrant_controller::{Buttons, Controller, Settings};
//!
//! let mut world = World::new();
//! world.insert(Body::solid(Rect::new(0.0, 16.0, 500.0, 16.0)))?;
//! let hero = world.insert(Body::actor(Rect::new(0.0, 0.0, 16.0, 16.0)).platformer(Platformer::new()))?;
//!
//! // A jump is 48 high and takes half a second to the top. A run is 120 a second.
//! let mut controller = Controller::new(Settings::new(48.0, 0.5, 120.0));
//! for _tick in 0..30 {
//!     controller.update(&mut world, hero, Buttons { x: 1.0, jump: true, ..Buttons::NONE })?;
//! }
//! assert_eq!(world.position(hero).unwrap().y.round(), -48.0);
//! # Ok::<(), Error>(())
//! ```
//!
//! Like Hydrant, it is `no_std` and gives the same bits on every machine.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod controller;
mod frame;
mod input;
mod lift;
mod memory;
mod settings;
mod tick;

pub use controller::{Controller, Stride};
pub use input::{Buttons, Material, parts_in_reach};
pub use memory::Jump;
pub use settings::Settings;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/platformers.md")]
struct PlatformersPage;
