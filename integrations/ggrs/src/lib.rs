//! Two-player rollback netplay with Hydrant and ggrs.
//!
//! [`Game`] is the game, [`Rollback`] does what ggrs asks of it, and [`play_on_loopback`] joins two of those by UDP.

mod game;
mod loopback;
mod network;
mod rollback;

pub use game::{Game, Input, Tally};
pub use loopback::{INPUT_DELAY, Outcome, play_on_loopback};
pub use network::Conditions;
pub use rollback::{Netplay, Rollback};

/// Any error of Hydrant's, of ggrs's or of the network's.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
