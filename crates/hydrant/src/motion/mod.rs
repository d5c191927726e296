//! Works out moves. It reads the store and makes a plan; it never changes anything.
//!
//! Each file uses only those before it here.
//!
//! | Files | Job |
//! |---|---|
//! | `options`, `outcome`, `tolerances` | what a game asks and is told, and every margin |
//! | `plan`, `view` | the shifts so far, and the store as they leave it |
//! | `scope`, `nearby` | which pieces matter to a mover, gathered once |
//! | `rules/one_way`, `rules/burial` | which faces of those block |
//! | `sweep`, `seams`, `touches` | a straight leg, and what is touched at one place |
//! | `deflect`, `trail`, `slide` | the one loop: sweep, land, deflect |
//! | the rest of `rules` | what an actor does besides sliding |
//! | `shortcuts`, `travel` | one actor's move, from start to end |
//! | `stroke`, `riders`, `seats`, `carry` | one step of a body that moves others, and who goes along with it |
//! | `shove`, `wave` | getting one actor out of its way, and a group that has room |
//! | `mount`, `push` | an actor's move with its riders, and with the crates that it pushes |
//! | `solid`, `steering` | a solid's move or turn, and who is crushed; an actor's turn |
//! | `planning` | the way in: any body's whole move |

mod carry;
mod deflect;
mod mount;
mod nearby;
mod options;
mod outcome;
mod plan;
mod planning;
mod push;
mod riders;
mod rules;
mod scope;
mod seams;
mod seats;
mod shortcuts;
mod shove;
mod slide;
mod solid;
mod steering;
mod stroke;
pub mod sweep;
mod tolerances;
mod touches;
mod trail;
mod travel;
mod view;
mod wave;

pub use nearby::Nearby;
pub use options::{MoveOptions, OneWays, Response};
#[cfg(feature = "_bindings")]
pub use outcome::Effect;
pub use outcome::{Contact, Crush, Displaced, Moved, Touching};
pub use plan::{Plan, Turned};
pub use planning::{nudge, plan_move, plan_together, plan_turn, touching};
pub use scope::{Scope, Seeker, blocks};
pub use touches::{Surfaces, Touches};
pub use travel::{Drive, LoneMove, Mover, Order};
pub use view::View;
