//! The stored format. Each type is read and written side by side, so that the two stay in step.
//!
//! Files must open for ever: add keys, but never change what one means.

mod action;
mod body;
mod check;
mod crowd;
mod document;
mod fact;
mod shape;
mod table;
mod value;

pub use check::subject;
pub use document::{body, read, step, ticks_line, write};
pub use fact::write as fact;
