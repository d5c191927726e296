//! From paths to trees of named values. Nothing here knows Tiled or LDtk.

mod cells;
mod exchange;
mod files;
mod folders;
mod json;
mod node;
mod survey;

pub(crate) use cells::{check_count, read_numbers, too_many};
pub(crate) use exchange::{Exchange, Post, Question};
pub(crate) use files::{File, Files};
pub(crate) use node::{Field, Node};

/// Reads `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
pub(crate) fn color(text: &str) -> Option<[u8; 3]> {
    let [_, red, green, blue] = u32::from_str_radix(text.trim_start_matches('#'), 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}
