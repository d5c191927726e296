//! Saying what blocks, and finding it in a level.

mod census;
mod conventions;
mod item;
mod rule;

pub use census::Census;
pub use conventions::View;
pub(crate) use item::{Item, Matcher};
pub use rule::{Role, Rule, Rules};
