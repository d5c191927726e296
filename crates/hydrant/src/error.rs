//! What bad input gets.

use crate::{handle::BodyId, vector::Vector};
use core::fmt;

/// The result of a call that checks its input.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// Bad input. The call that returned it changed nothing.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Error {
    /// The `value` of `argument` is NaN or infinite.
    NotFinite { argument: &'static str, value: f64 },
    /// The `value` of `argument`, a size, is zero or less.
    NotPositive { argument: &'static str, value: f64 },
    /// The `value` of `argument` is not from `min` to `max`.
    OutOfRange { argument: &'static str, value: f64, min: f64, max: f64 },
    /// The `body` given as `argument` was removed, or is of another world.
    StaleHandle { argument: &'static str, body: BodyId },
    /// Two `edges` of a polygon cross or touch. Each is given by its ends.
    SelfCrossing { edges: [[Vector; 2]; 2] },
    /// A grid was given a number of `cells` that does not fill whole rows of `columns`.
    PartialRow { cells: usize, columns: u32 },
    /// What was given as `argument` is `found`, where the call needs `needed`.
    Unsuitable { argument: &'static str, found: &'static str, needed: &'static str },
    /// The bytes do not start as a saved world does.
    NotASave,
    /// The saved world is in a `version` of the format that is later than the `newest` that this library reads.
    NewerSave { version: u32, newest: u32 },
    /// The saved world is cut short: its `length` in bytes is less than is `needed`.
    TruncatedSave { length: usize, needed: u64 },
    /// The saved world is not as it was written, for this `reason`.
    DamagedSave { reason: &'static str },
}

/// A part of a message that varies.
#[derive(Debug, Clone, Copy)]
pub enum Word {
    /// As it stands.
    Text(&'static str),
    /// In as few digits as read back the same.
    Number(f64),
    /// In all its digits.
    Count(u64),
    /// A handle.
    Body(BodyId),
}

impl Error {
    /// Lends the message: a text, and a word for each `{}` in it. A binding can then leave the writing of numbers to
    /// its own language, since Rust's code for that is large.
    pub(crate) fn with_message<T>(&self, with: impl FnOnce(&'static str, &[Word]) -> T) -> T {
        use Word::{Body, Count, Number, Text};
        let (text, words): (_, &[Word]) = match *self {
            Self::NotFinite { argument, value } => {
                ("{} is {}, but must be a finite number", &[Text(argument), Number(value)])
            }
            Self::NotPositive { argument, value } => {
                ("{} is {}, but must be greater than 0", &[Text(argument), Number(value)])
            }
            Self::OutOfRange { argument, value, min, max } => {
                ("{} is {}, but must be from {} to {}", &[Text(argument), Number(value), Number(min), Number(max)])
            }
            Self::StaleHandle { argument, body } => {
                ("{} is {}, which was removed or is not of this world", &[Text(argument), Body(body)])
            }
            Self::SelfCrossing { edges: [[a, b], [c, d]] } => (
                "polygon crosses itself: the edge from ({}, {}) to ({}, {}) meets the edge from ({}, {}) to ({}, {})",
                &[a.x, a.y, b.x, b.y, c.x, c.y, d.x, d.y].map(Number),
            ),
            Self::PartialRow { cells, columns } => {
                ("grid has {} cells, which do not fill whole rows of {}", &[Count(cells as u64), Count(columns.into())])
            }
            Self::Unsuitable { argument, found, needed } => {
                ("{} is {}, but must be {}", &[Text(argument), Text(found), Text(needed)])
            }
            Self::NotASave => ("the bytes are not a saved world: they do not start with HYDRANT", &[]),
            Self::NewerSave { version, newest } => (
                "the saved world is in format version {}, newer than {}: update Hydrant",
                &[Count(version.into()), Count(newest.into())],
            ),
            Self::TruncatedSave { length, needed } => {
                ("the saved world is truncated: it has {} bytes, but needs {}", &[Count(length as u64), Count(needed)])
            }
            Self::DamagedSave { reason } => ("the saved world is damaged: {}", &[Text(reason)]),
        };
        with(text, words)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.with_message(|text, words| {
            text.split("{}").enumerate().try_for_each(|(index, part)| match words.get(index) {
                Some(word) => write!(f, "{part}{word}"),
                None => f.write_str(part),
            })
        })
    }
}

impl core::error::Error for Error {}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Text(text) => f.write_str(text),
            Self::Number(number) if number == 0.0 || (1e-7..1e16).contains(&number.abs()) => write!(f, "{number}"),
            // Spares the reader the 300 digits of `1e300`.
            Self::Number(number) => write!(f, "{number:e}"),
            Self::Count(count) => write!(f, "{count}"),
            Self::Body(body) => write!(f, "{body:?}"),
        }
    }
}
