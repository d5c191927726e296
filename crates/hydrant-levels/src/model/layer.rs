use std::ops::Range;

use super::{Properties, Sheet, Sprite};
use crate::limits::Weight;

/// A layer of tiles, values or objects, with what it inherits from its groups.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Layer {
    /// Its own name, which need not be unique.
    pub name: String,
    /// The names of its groups and its own, joined by `/`.
    pub path: String,
    /// What it holds.
    pub kind: LayerKind,
    /// Its own class, which may be empty.
    pub class: String,
    /// Its properties, over those of its groups.
    pub properties: Properties,
    /// Whether the editor shows it. A hidden layer blocks like any other.
    pub visible: bool,
    /// Its part of [`Level::objects`](crate::Level::objects).
    pub objects: Range<usize>,
    /// For LDtk or a Tiled world, an index into [`Level::rooms`](crate::Level::rooms).
    pub room: Option<usize>,
    /// The name and path of each group that it is in.
    pub(crate) groups: Vec<String>,
    pub(crate) group_classes: Vec<String>,
    pub(crate) has_parallax: bool,
    pub(crate) opacity: f64,
    pub(crate) sheets: Vec<Sheet>,
    /// Art that is not in cells.
    pub(crate) sprites: Vec<Sprite>,
}

/// What a [`Layer`] holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayerKind {
    /// Tiles.
    Tiles,
    /// The values of an LDtk IntGrid.
    Values,
    /// Tiled objects or LDtk entities.
    Objects,
    /// One picture, which never blocks.
    Image,
}

impl Layer {
    pub(crate) fn new(name: String, kind: LayerKind) -> Self {
        Self {
            path: name.clone(),
            name,
            kind,
            class: String::new(),
            properties: Properties::new(),
            visible: true,
            objects: 0..0,
            room: None,
            groups: Vec::new(),
            group_classes: Vec::new(),
            has_parallax: false,
            opacity: 1.0,
            sheets: Vec::new(),
            sprites: Vec::new(),
        }
    }

    /// How many tiles or IntGrid values it holds.
    pub fn cell_count(&self) -> usize {
        self.own_sheets().flat_map(|sheet| &sheet.stamps).map(|stamp| stamp.count as usize).sum()
    }

    pub(crate) fn own_sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.sheets.iter().filter(|sheet| !sheet.is_decoration)
    }
}

impl Weight for Layer {
    fn weight(&self) -> usize {
        let names = self.name.len() + self.path.len() + self.class.len();
        size_of::<Self>() + names + self.groups.weight() + self.group_classes.weight() + self.properties.weight()
    }
}
