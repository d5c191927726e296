//! A level as both readers leave it: in the level's own pixels, y down, with nothing yet chosen to block.

mod affine;
mod art;
mod figure;
mod layer;
mod level;
mod object;
mod sheet;
mod tile;
mod value;

pub(crate) use affine::{Affine, bounds_of, overlaps, union};
pub(crate) use art::Images;
pub use art::{Image, Sprite};
pub(crate) use figure::{Figure, Form};
pub use layer::{Layer, LayerKind};
pub use level::{Format, Level, Room};
pub use object::{Object, ObjectKind};
pub(crate) use sheet::{Chunk, Sheet, Stamp};
pub(crate) use tile::TileShape;
pub use tile::TileType;
pub use value::{Properties, Value};
