//! A level as both readers leave it: in the level's own pixels, y down, with nothing yet chosen to block.

mod affine;
mod art;
mod figure;
mod level;
mod sheet;
mod value;

pub(crate) use affine::{Affine, bounds_of, overlaps, union};
pub(crate) use art::Images;
pub use art::{Image, Sprite};
pub(crate) use figure::{Figure, Form};
pub(crate) use level::TileShape;
pub use level::{Format, Layer, LayerKind, Level, Object, ObjectKind, Room, TileType};
pub(crate) use sheet::{Chunk, Sheet, Stamp};
pub use value::{Properties, Value};
