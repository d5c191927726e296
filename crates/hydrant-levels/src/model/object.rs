use std::fmt;

use hydrant::{Rect, Vector};

use super::{Affine, Figure, Properties};
use crate::limits::Weight;

/// A Tiled object, with its template applied, or an LDtk entity.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Object {
    /// Tiled's id or LDtk's iid. It is empty in old files.
    pub id: String,
    /// Its name, which may be empty. An entity has its identifier here and as its class.
    pub name: String,
    /// Its class, or else its template's or its tile's.
    pub class: String,
    /// An entity's tags.
    pub tags: Vec<String>,
    /// Its properties, over those of its template and its tile.
    pub properties: Properties,
    /// What it is drawn as.
    pub kind: ObjectKind,
    /// The point that the editor places it by, with its layer's offset: a corner for most shapes, an entity's pivot.
    pub position: Vector,
    /// In degrees, clockwise about `position`.
    pub rotation: f64,
    /// The box round it. A point's has no size.
    pub bounds: Rect,
    /// An index into [`Level::layers`](crate::Level::layers).
    pub layer: usize,
    /// Its outline, if it is something that can block.
    pub(crate) figure: Option<Figure>,
    /// For a tile object, the tile and the way from its pixels into the level.
    pub(crate) tile: Option<(usize, Affine)>,
}

impl Object {
    /// Its outline in the level, with curves flattened: a patrol's path, for one. Points and text have none.
    pub fn points(&self) -> Vec<Vector> {
        self.figure.as_ref().map(Figure::points).unwrap_or_default()
    }
}

/// What an [`Object`] is drawn as.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ObjectKind {
    /// A rectangle, or an LDtk entity's box.
    Rectangle,
    /// An ellipse or a circle.
    Ellipse,
    /// A rectangle with round ends.
    Capsule,
    /// A closed outline.
    Polygon,
    /// An open chain of segments.
    Polyline,
    /// A tile that is placed freely.
    Tile,
    /// A place with no size, which never blocks.
    Point,
    /// A label, which never blocks.
    Text,
}

impl fmt::Display for ObjectKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.id.parse::<u32>() {
            Ok(id) => write!(f, "object {id}")?,
            Err(_) => f.write_str("object")?,
        }
        if let Some(name) = [&self.name, &self.class].into_iter().find(|name| !name.is_empty()) {
            write!(f, " {name:?}")?;
        }
        write!(f, " at ({}, {})", self.position.x, self.position.y)
    }
}

impl Weight for Object {
    fn weight(&self) -> usize {
        let names = self.id.len() + self.name.len() + self.class.len() + self.tags.weight();
        size_of::<Self>() + names + self.properties.weight() + self.figure.as_slice().weight()
    }
}
