use std::collections::HashSet;
use std::path::PathBuf;

use hydrant::{Rect, Vector};

use super::{Enums, Images, Layer, Object, Orientation, Properties, Room, Sheet, TileType, union};
use crate::error::{Error, Warning, Warnings};

/// A Tiled map or world, or levels of an LDtk project. Everything in it is in pixels as the editor draws it, with y down.
#[derive(Debug, Clone)]
pub struct Level {
    pub(crate) format: Format,
    pub(crate) orientation: Orientation,
    pub(crate) bounds: Rect,
    pub(crate) tile_size: Vector,
    pub(crate) background: Option<[u8; 3]>,
    pub(crate) properties: Properties,
    pub(crate) layers: Vec<Layer>,
    /// The name and the path of every layer.
    pub(crate) layer_names: HashSet<String>,
    pub(crate) objects: Vec<Object>,
    pub(crate) tiles: Vec<TileType>,
    pub(crate) enums: Enums,
    pub(crate) rooms: Vec<Room>,
    pub(crate) level_names: Vec<String>,
    pub(crate) images: Images,
    pub(crate) files: Vec<PathBuf>,
    pub(crate) warnings: Warnings,
}

/// The editor that a level comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Tiled, as XML or JSON.
    Tiled,
    /// LDtk.
    Ldtk,
}

impl Level {
    pub(crate) fn new(format: Format, tile_size: Vector) -> Self {
        Self {
            format,
            orientation: Orientation::Orthogonal,
            tile_size,
            bounds: Rect::default(),
            background: None,
            properties: Properties::new(),
            layers: Vec::new(),
            layer_names: HashSet::new(),
            objects: Vec::new(),
            tiles: Vec::new(),
            enums: Enums::default(),
            rooms: Vec::new(),
            level_names: Vec::new(),
            images: Images::default(),
            files: Vec::new(),
            warnings: Warnings::default(),
        }
    }

    /// Names the level's file in an error that has none.
    pub(crate) fn blame(&self, error: Error) -> Error {
        self.files.iter().take(1).fold(error, |error, file| error.in_file(file))
    }

    /// The editor that it comes from.
    pub fn format(&self) -> Format {
        self.format
    }

    /// How its cells are arranged; for a Tiled world, those of the first map.
    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// The map's own rectangle, or the box round all rooms, or round everything in an infinite map.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The size of the map's grid; for LDtk, that of the first IntGrid layer, or else the project's default.
    pub fn tile_size(&self) -> Vector {
        self.tile_size
    }

    /// The colour behind the art, as red, green and blue.
    pub fn background(&self) -> Option<[u8; 3]> {
        self.background
    }

    /// A Tiled map's or world's properties. Those of a world's maps and of LDtk levels are in [`rooms`](Self::rooms).
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// Every layer other than groups, from back to front. An LDtk layer is here once for each room.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// Every Tiled object or LDtk entity, whether it blocks or not.
    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    /// The LDtk levels, or the maps of a Tiled world, that were loaded. A lone Tiled map has none.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The name of every level in the project or world, loaded or not, as [`Loader::level`](crate::Loader::level) takes it.
    pub fn level_names(&self) -> &[String] {
        &self.level_names
    }

    /// Every file that was read, the level's own first: the ones to watch for changes.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// What was odd in the files. [`Placed::warnings`](crate::Placed::warnings) adds what was odd in the shapes.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings.0
    }

    /// The box round a layer's filled cells and objects, or `None` if it has neither.
    pub fn layer_bounds(&self, layer: &Layer) -> Option<Rect> {
        let objects = self.objects.get(layer.objects.clone())?.iter().map(|object| object.bounds);
        union(layer.own_sheets().filter_map(Sheet::bounds).chain(objects))
    }
}
