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
    /// Two `edges` of a polygon cross, or run along each other. Each is given by its ends.
    SelfCrossing { edges: [[Vector; 2]; 2] },
    /// The hole with this `index` lies outside its polygon, or inside another hole.
    MisplacedHole { index: usize },
    /// The `body` is in the list `argument` more than once.
    Repeated { argument: &'static str, body: BodyId },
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

// `js/src/library-error.ts` has the same messages, with JavaScript's names and numbers.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::NotFinite { argument, value } => write!(f, "{argument} is {value}, but must be a finite number"),
            Self::NotPositive { argument, value } => {
                write!(f, "{argument} is {}, but must be greater than 0", Brief(value))
            }
            Self::OutOfRange { argument, value, min, max } => {
                write!(f, "{argument} is {}, but must be from {} to {}", Brief(value), Brief(min), Brief(max))
            }
            Self::StaleHandle { argument, body } => {
                write!(f, "{argument} is {body:?}, which was removed or is not of this world")
            }
            Self::SelfCrossing { edges } => {
                let [first, second] = edges.map(Edge);
                write!(f, "polygon crosses itself: the edge {first} meets the edge {second}")
            }
            Self::MisplacedHole { index } => write!(f, "hole {index} is outside its polygon, or inside another hole"),
            Self::Repeated { argument, body } => write!(f, "{argument} names {body:?} more than once"),
            Self::PartialRow { cells, columns } => {
                write!(f, "grid has {cells} cells, which do not fill whole rows of {columns}")
            }
            Self::Unsuitable { argument, found, needed } => write!(f, "{argument} is {found}, but must be {needed}"),
            Self::NotASave => f.write_str("the bytes are not a saved world: they do not start with HYDRANT"),
            Self::NewerSave { version, newest } => {
                write!(f, "the saved world is in format version {version}, newer than {newest}: update Hydrant")
            }
            Self::TruncatedSave { length, needed } => {
                write!(f, "the saved world is truncated: it has {length} bytes, but needs {needed}")
            }
            Self::DamagedSave { reason } => write!(f, "the saved world is damaged: {reason}"),
        }
    }
}

impl core::error::Error for Error {}

/// A number in a message. It spares the reader the 300 digits of `1e300`.
struct Brief(f64);

impl fmt::Display for Brief {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(number) = *self;
        let is_short = number == 0.0 || (1e-7..1e16).contains(&number.abs());
        if is_short { write!(f, "{number}") } else { write!(f, "{number:e}") }
    }
}

/// The ends of an edge in a message.
struct Edge([Vector; 2]);

impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self([from, to]) = self;
        write!(f, "from ({}, {}) to ({}, {})", Brief(from.x), Brief(from.y), Brief(to.x), Brief(to.y))
    }
}
