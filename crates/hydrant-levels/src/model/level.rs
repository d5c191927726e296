use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

use hydrant::{Rect, Vector};

use super::{Affine, Figure, Form, Images, Properties, Sheet, Sprite, union};
use crate::error::{Error, Warning, Warnings};
use crate::limits::Weight;

/// A Tiled map, or one or more levels of an LDtk project. Everything in it is in the editor's pixels, with y down.
#[derive(Debug, Clone)]
pub struct Level {
    pub(crate) format: Format,
    pub(crate) bounds: Rect,
    pub(crate) tile_size: Vector,
    pub(crate) background: Option<[u8; 3]>,
    pub(crate) properties: Properties,
    pub(crate) layers: Vec<Layer>,
    pub(crate) objects: Vec<Object>,
    pub(crate) tiles: Vec<TileType>,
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
            tile_size,
            bounds: Rect::default(),
            background: None,
            properties: Properties::new(),
            layers: Vec::new(),
            objects: Vec::new(),
            tiles: Vec::new(),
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

    /// The map's own rectangle, or the box round all LDtk levels, or round everything in an infinite map.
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

    /// A Tiled map's properties. Those of LDtk levels are in [`rooms`](Self::rooms).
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

    /// The LDtk levels that were loaded. A Tiled map has none.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The name of every level in the LDtk project, loaded or not, as [`Loader::level`](crate::Loader::level) takes it.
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

/// One level of an LDtk project.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Room {
    /// Its identifier.
    pub name: String,
    /// Where it lies.
    pub bounds: Rect,
    /// Its fields.
    pub properties: Properties,
}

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
    /// Its part of [`Level::objects`].
    pub objects: Range<usize>,
    /// For LDtk, an index into [`Level::rooms`].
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
        self.own_sheets().flat_map(|sheet| &sheet.stamps).map(|stamp| stamp.count).sum()
    }

    pub(crate) fn own_sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.sheets.iter().filter(|sheet| !sheet.is_decoration)
    }
}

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
    /// An index into [`Level::layers`].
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
#[allow(missing_docs)]
pub enum ObjectKind {
    Rectangle,
    Ellipse,
    Capsule,
    Polygon,
    Polyline,
    Tile,
    Point,
    Text,
}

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
    pub(crate) size: Vector,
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

impl fmt::Display for TileType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", if self.tileset.is_some() { "tile" } else { "value" }, self.id)?;
        if !self.class.is_empty() {
            write!(f, " {:?}", self.class)?;
        }
        self.tileset.iter().try_for_each(|tileset| write!(f, " of tileset {tileset:?}"))
    }
}

impl Weight for Layer {
    fn weight(&self) -> usize {
        let names = self.name.len() + self.path.len() + self.class.len();
        size_of::<Self>() + names + self.groups.weight() + self.group_classes.weight() + self.properties.weight()
    }
}

impl Weight for Object {
    fn weight(&self) -> usize {
        let names = self.id.len() + self.name.len() + self.class.len() + self.tags.weight();
        size_of::<Self>() + names + self.properties.weight() + self.figure.as_slice().weight()
    }
}

impl Weight for TileType {
    fn weight(&self) -> usize {
        let names = self.tileset.as_slice().weight() + self.class.len() + self.tags.weight();
        size_of::<Self>() + names + self.properties.weight() + self.shapes.weight()
    }
}

impl Weight for TileShape {
    fn weight(&self) -> usize {
        self.class.weight() + self.properties.weight() + self.figure.weight()
    }
}
