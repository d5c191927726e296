use std::fmt;

use hydrant::{Rect, Vector};

use super::{Affine, Figure, Form, Properties};
use crate::limits::Weight;

/// A tile of a tileset, or a value of an IntGrid.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct TileType {
    /// The tag that contacts with it carry: Tiled's global id without flips, LDtk's tile id, or the IntGrid value.
    pub number: u32,
    /// Its id within its tileset, or the IntGrid value.
    pub id: u32,
    /// The name of its tileset. An IntGrid value has none.
    pub tileset: Option<String>,
    /// Its class, or the IntGrid value's name. It may be empty.
    pub class: String,
    /// LDtk's enum tags on it, or the name of the IntGrid value's group.
    pub tags: Vec<String>,
    /// Its properties. LDtk's custom data is here as `data`.
    pub properties: Properties,
    /// The names of the properties that it has only as defaults of its class.
    pub(crate) defaulted: Vec<String>,
    pub(crate) size: Vector,
    /// Whether the file does not give its size, which is then that of its tileset's largest tile.
    pub(crate) is_size_guessed: bool,
    pub(crate) shapes: Vec<TileShape>,
    pub(crate) art: Option<(usize, Rect)>,
}

impl TileType {
    /// How many shapes it was given in Tiled's collision editor.
    pub fn shape_count(&self) -> usize {
        self.shapes.len()
    }

    pub(crate) fn whole(&self) -> Figure {
        Figure { form: Form::Rectangle(self.size), transform: Affine::IDENTITY }
    }
}

/// A shape from Tiled's collision editor, in the tile's pixels.
#[derive(Debug, Clone)]
pub(crate) struct TileShape {
    pub class: String,
    pub properties: Properties,
    pub figure: Figure,
}

impl fmt::Display for TileType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", if self.tileset.is_some() { "tile" } else { "value" }, self.id)?;
        if !self.class.is_empty() {
            write!(f, " {:?}", self.class)?;
        }
        self.tileset.iter().try_for_each(|tileset| write!(f, " of tileset {tileset:?}"))
    }
}

impl Weight for TileType {
    fn weight(&self) -> usize {
        let names = self.tileset.as_slice().weight() + self.class.len() + self.tags.weight() + self.defaulted.weight();
        size_of::<Self>() + names + self.properties.weight() + self.shapes.weight()
    }
}

impl Weight for TileShape {
    fn weight(&self) -> usize {
        self.class.weight() + self.properties.weight() + self.figure.weight()
    }
}
