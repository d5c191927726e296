//! From a level and its rules to bodies in a world.

mod builder;
mod edit;
mod grids;
mod maker;
mod shapes;
mod window;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use hydrant::{BodyId, IntoVector, Rect, Vector, World};

use crate::error::{Error, ErrorKind, Result, Warning, Warnings};
use crate::model::{Affine, Layer, Level, Object, Room, TileType, bounds_of};
use crate::rules::{Role, Rules};
pub use edit::Grids;
use window::LayerGrid;

/// Where a level goes in a world. By default a pixel is a unit, and the level's (0, 0) is the world's.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Placement {
    position: Vector,
    scale: f64,
}

impl Default for Placement {
    fn default() -> Self {
        Self { position: Vector::ZERO, scale: 1.0 }
    }
}

impl Placement {
    /// The default placement.
    pub fn new() -> Self {
        Self::default()
    }

    /// Puts the level's (0, 0), usually its top-left corner, at this point of the world.
    #[must_use]
    pub fn at<M>(self, position: impl IntoVector<M>) -> Self {
        Self { position: position.into_vector(), ..self }
    }

    /// Makes one pixel of the level this many units of the world.
    #[must_use]
    pub fn scale(self, scale: f64) -> Self {
        Self { scale, ..self }
    }

    fn transform(self, is_y_up: bool) -> Result<Affine> {
        let Self { position: Vector { x, y }, scale } = self;
        if !(scale > 0.0 && scale.is_finite() && x.is_finite() && y.is_finite()) {
            let cause = format_args!("a level cannot be placed at ({x}, {y}) with a scale of {scale}");
            return Err(Error::new(ErrorKind::Argument, cause));
        }
        Ok(Affine::scale(scale, if is_y_up { -scale } else { scale }).shifted(self.position))
    }
}

impl Level {
    /// Inserts what the rules choose. In a y-up world y is negated, so that the level is still the right way up.
    ///
    /// # Errors
    /// If a rule matches nothing, or the level is past a limit. The world is then as it was.
    pub fn insert_into(&self, world: &mut World, rules: &Rules) -> Result<Placed> {
        self.insert_with(world, rules, Placement::new())
    }

    /// Like [`insert_into`](Self::insert_into), at another place or scale.
    pub fn insert_with(&self, world: &mut World, rules: &Rules, placement: Placement) -> Result<Placed> {
        self.insert_layers(world, 0..self.layers.len(), rules, placement)
    }

    /// Inserts one of [`rooms`](Self::rooms) alone, where it lies among the others. A rule need not match in this room,
    /// so long as it does in one that was loaded.
    pub fn insert_room(&self, world: &mut World, room: &Room, rules: &Rules, placement: Placement) -> Result<Placed> {
        if !self.rooms.iter().any(|own| own.layers == room.layers && own.name == room.name) {
            let cause = format_args!("the room {:?} is not one of this level's", room.name);
            return Err(self.blame(Error::new(ErrorKind::Argument, cause)));
        }
        self.insert_layers(world, room.layers.clone(), rules, placement)
    }

    fn insert_layers(
        &self,
        world: &mut World,
        layers: Range<usize>,
        rules: &Rules,
        placement: Placement,
    ) -> Result<Placed> {
        let transform = placement.transform(world.is_y_up())?;
        // Taking bodies out again would not undo their handles or their sensor events, so a copy is filled instead.
        let mut filled = world.clone();
        let placed = builder::build(self, layers, rules, transform, &mut filled).map_err(|error| self.blame(error))?;
        *world = filled;
        Ok(placed)
    }
}

/// The bodies that a level became, and the way back from each to the level.
#[derive(Debug, Clone)]
pub struct Placed {
    transform: Affine,
    /// The level's layers that were inserted.
    layers: Range<usize>,
    rules: Rules,
    bodies: BTreeMap<BodyId, Record>,
    grids: BTreeMap<SheetId, Vec<LayerGrid>>,
    /// From (layer, tag) to an index into the level's tiles, or `None` for one that an edit brought in from its tileset.
    /// An IntGrid's values and its art are numbered apart.
    tiles: BTreeMap<(SheetId, u32), Option<usize>>,
    /// By layer and cell, the last id to be set there that takes no role, and so leaves no trace in the world.
    open_cells: BTreeMap<(usize, [i32; 2]), Option<u32>>,
    tallies: Vec<Tally>,
    warnings: Warnings,
}

/// A layer, and one of its sheets.
type SheetId = (usize, usize);

#[derive(Debug, Clone, Copy)]
struct Record {
    role: Role,
    origin: Origin,
}

#[derive(Debug, Clone, Copy)]
enum Origin {
    Sheet(SheetId),
    Object(usize),
}

/// How much of one layer took one role.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// An index into [`Level::layers`].
    pub layer: usize,
    /// What they became.
    pub role: Role,
    /// How many tiles or IntGrid cells.
    pub cells: usize,
    /// How many objects.
    pub objects: usize,
}

/// The thing in a level that a body, or a cell of one, was made from.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Source<'a> {
    /// What the rules made of it.
    pub role: Role,
    /// The layer that it is on.
    pub layer: &'a Layer,
    /// The object, unless it is a cell.
    pub object: Option<&'a Object>,
    /// The tile or IntGrid value in the cell, or the tile of a tile object.
    pub tile: Option<&'a TileType>,
}

impl Placed {
    /// Every body that was inserted. Remove them all to unload the level.
    pub fn bodies(&self) -> impl Iterator<Item = BodyId> + '_ {
        self.bodies.keys().copied()
    }

    /// The bodies made from one of [`Level::objects`], by its index: none, one, or one for each shape of its tile.
    pub fn bodies_of(&self, object: usize) -> impl Iterator<Item = BodyId> + '_ {
        let is_it = move |record: &Record| matches!(record.origin, Origin::Object(index) if index == object);
        self.bodies.iter().filter(move |(_, record)| is_it(record)).map(|(&body, _)| body)
    }

    /// What the body and tag of a contact, a part or a sensor event stand for in the level that was inserted.
    /// It is `None` for a body that came from elsewhere.
    pub fn source<'a>(&self, level: &'a Level, body: BodyId, tag: u32) -> Option<Source<'a>> {
        let Record { role, origin } = *self.bodies.get(&body)?;
        let (layer, object, tile) = match origin {
            Origin::Sheet(id) => {
                let tile = self.tiles.get(&(id, tag)).and_then(|&index| match index {
                    Some(index) => level.tiles.get(index),
                    None => Some(level.layers.get(id.0)?.sheets.get(id.1)?.find_tile(tag)?.1),
                });
                (id.0, None, tile)
            }
            Origin::Object(index) => {
                let object = level.objects.get(index)?;
                (object.layer, Some(object), object.tile.and_then(|(tile, _)| level.tiles.get(tile)))
            }
        };
        Some(Source { role, layer: level.layers.get(layer)?, object, tile })
    }

    /// Where a point of the level is in the world.
    pub fn point<M>(&self, point: impl IntoVector<M>) -> Vector {
        self.transform.point(point.into_vector())
    }

    /// Where a rectangle of the level is in the world.
    pub fn rect(&self, rect: Rect) -> Rect {
        bounds_of([rect.min(), rect.max()].map(|corner| self.transform.point(corner))).unwrap_or(rect)
    }

    /// What the rules chose, layer by layer.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// The level's own warnings, and one for each chosen shape that could not be used as it was drawn.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings.0
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.object, self.tile) {
            (Some(object), _) => write!(f, "{object} on ")?,
            (None, Some(tile)) => write!(f, "{tile} on ")?,
            (None, None) => {}
        }
        write!(f, "layer {:?}", self.layer.path)
    }
}
