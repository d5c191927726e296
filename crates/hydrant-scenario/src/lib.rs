//! Reads, runs and records Hydrant's scenario files: some bodies, a script, and what must be true.
//!
//! ```
//! use hydrant_scenario::{Runner, Scenario};
//!
//! let text = r#"
//!     body = [{ rect = [100, 100, 32, 48] }, { name = "dog", kind = "actor", rect = [0, 108, 48, 32] }]
//!
//!     [[step]]
//!     do = [{ move = "dog", by = [500, 0] }]
//!     expect = [{ body = "dog", position = [52, 108] }]
//! "#;
//! let failures = Runner::new(Scenario::parse(text, "walk.toml")?)?.finish()?;
//! assert!(failures.is_empty());
//! # Ok::<(), hydrant_scenario::Error>(())
//! ```
//!
//! `docs/scenarios.md` describes the format, which is stable. This crate is a part of the `hydrant` program: it is not
//! published, and its API may change in any version.

mod action;
mod body;
mod check;
mod crowd;
mod error;
mod fact;
mod format;
mod level;
mod limits;
mod names;
mod observe;
mod recorder;
mod runner;
mod scenario;
mod search;
mod shape;
mod stage;
mod validate;
mod variation;

pub use action::{Action, Change, Exception, Motion, Outcome};
pub use body::{BodySpec, Copies, Setting};
pub use check::Check;
pub use crowd::{Crowd, Wishes};
pub use error::{Error, Failure};
pub use level::{LayerCell, LevelSpec, TileEdit};
pub use recorder::Recorder;
pub use runner::{Runner, Tick, Waypoint};
pub use scenario::{Scenario, Step};
pub use search::find_scenarios;
pub use shape::{Form, PartSpec, ShapeSpec, TileSpec, TilesSpec};
pub use stage::Stage;
pub use variation::Variation;
