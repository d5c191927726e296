//! Saying what blocks, and finding it in a level.

mod census;
mod conventions;
mod hints;
mod item;
mod left_out;
mod matcher;
mod rule;
mod words;

pub use census::Census;
pub use hints::View;
pub(crate) use item::Item;
pub use left_out::LeftOut;
pub(crate) use matcher::Matcher;
pub use rule::{Role, Rule, Rules};
