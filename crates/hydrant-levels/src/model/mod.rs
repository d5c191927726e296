//! A level as both readers leave it: in the level's own pixels, y down, with nothing yet chosen to block.

mod affine;
mod art;
mod enums;
mod figure;
mod layer;
mod layout;
mod level;
mod object;
mod room;
mod sheet;
mod tile;
mod tileset;
mod value;

pub(crate) use affine::{Affine, bounds_of, intersection, overlaps, union};
pub(crate) use art::Images;
pub use art::{Image, Sprite};
pub(crate) use enums::{Enumeration, Enums};
pub(crate) use figure::{Figure, Form};
pub use layer::{Layer, LayerKind};
pub use layout::Orientation;
pub(crate) use layout::{Layout, Slot, Stagger};
pub use level::{Format, Level};
pub use object::{Object, ObjectKind};
pub use room::Room;
pub(crate) use room::{a_single_level, no_such_level, several_levels};
pub(crate) use sheet::{Chunk, Sheet, Stamp};
pub(crate) use tile::TileShape;
pub use tile::TileType;
pub(crate) use tileset::{Atlas, Gid, Numbered, Tileset};
pub use value::{Properties, Value};
pub(crate) use value::{find_property, with_members};
