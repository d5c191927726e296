//! Reads and changes the cells of a placed layer by the editor's own columns, rows and ids.
//!
//! What blocks is read from the world's grids, so it is right after a rollback or a plain `set_tile` too.

use hydrant::{Body, BodyId, Cell, IntoVector, Tile, Vector, World};

use super::maker::{self, Maker};
use super::window::{Filling, LayerGrid, Window};
use super::{Origin, Placed, Record, SheetId};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::Budget;
use crate::model::{Format, Gid, Layer, LayerKind, Level, Sheet, Slot, TileType};
use crate::rules::{Item, Matcher, Role};

/// The side of a grid that is added for a tile which the layer's own grids cannot hold.
const PAGE: u32 = 32;

/// A world's tile grids. The JavaScript package keeps its world in another module, and reaches it through this.
#[doc(hidden)]
pub trait Grids {
    /// As [`World::tile`].
    fn tile(&self, grid: BodyId, cell: Cell) -> Option<u16>;
    /// As [`World::set_tile`].
    fn set_tile(&mut self, grid: BodyId, cell: Cell, value: u16) -> Result<(), String>;
    /// As [`World::insert`].
    fn insert(&mut self, grid: Body) -> Result<BodyId, String>;
}

impl Grids for World {
    fn tile(&self, grid: BodyId, cell: Cell) -> Option<u16> {
        World::tile(self, grid, cell)
    }

    fn set_tile(&mut self, grid: BodyId, cell: Cell, value: u16) -> Result<(), String> {
        World::set_tile(self, grid, cell, value).map_err(|error| error.to_string())
    }

    fn insert(&mut self, grid: Body) -> Result<BodyId, String> {
        World::insert(self, grid).map_err(|error| error.to_string())
    }
}

/// One cell of a layer.
struct Place<'a> {
    id: SheetId,
    layer: &'a Layer,
    sheet: &'a Sheet,
    column: i64,
    row: i64,
    slot: Slot,
}

impl Placed {
    /// The first of the inserted layers that has this name or `group/layer` path.
    pub fn layer<'a>(&self, level: &'a Level, name: &str) -> Option<&'a Layer> {
        level.layers.get(self.layers.clone())?.iter().find(|layer| layer.name == name || layer.path == name)
    }

    /// The editor's column and row for a cell of one of these grids, as a contact or a query names it.
    pub fn cell_of(&self, level: &Level, grid: BodyId, cell: Cell) -> Option<[i32; 2]> {
        let Origin::Sheet(id) = self.bodies.get(&grid)?.origin else { return None };
        let (column, row) = self.grids.get(&id)?.iter().find(|it| it.body == grid)?.window.slot(cell)?;
        narrowed(level.layers.get(id.0)?.sheets.get(id.1)?.layout.cell_in(column, row))
    }

    /// The editor's column and row for the cell of a layer that a point of the world lies in.
    pub fn cell_at<M>(&self, layer: &Layer, point: impl IntoVector<M>) -> Option<[i32; 2]> {
        let (sheet, from_origin) = (layer.sheets.first()?, point.into_vector() - self.transform.origin);
        let in_level = Vector::new(from_origin.x / self.transform.x.x, from_origin.y / self.transform.y.y);
        let cell = sheet.layout.cell_at(in_level - sheet.origin);
        narrowed(cell).filter(|_| in_level.length().is_finite() && sheet.has(cell))
    }

    /// The editor's id for what a cell holds now: Tiled's global id with its flips, the IntGrid value, or LDtk's tile id.
    /// It is `None` for an empty cell, and where there is no such cell.
    pub fn tile_id(&self, world: &impl Grids, level: &Level, layer: &Layer, cell: [i32; 2]) -> Option<u32> {
        let place = self.place(level, layer, cell).ok()?;
        let held = self.grids_at(world, &place).filter_map(|(grid, _, value)| grid.palette.get(value.checked_sub(1)?));
        if let Some(filling) = held.last() {
            return Some(filling.id);
        }
        if let Some(&id) = self.open_cells.get(&(place.id.0, cell)) {
            return id;
        }
        // The world holds no tile that takes no role. If the file's tile takes one, it has been cleared since.
        let saved = Filling::of(place.sheet.stamp_at(place.column, place.row)?, place.slot.is_shifted);
        let grids = self.grids.get(&place.id).map_or(&[][..], Vec::as_slice);
        (!grids.iter().any(|grid| grid.palette.contains(&saved))).then_some(saved.id)
    }

    /// Puts the tile with the editor's id in a cell, or with `None` empties it. In Tiled and in an IntGrid, 0 empties it
    /// too. The tile takes the role and the shapes that the rules give it, as if the level had been saved that way.
    ///
    /// A tile that the layer did not have may need a further grid, which then is among [`bodies`](Self::bodies).
    ///
    /// # Errors
    /// If there is no such cell or tile.
    pub fn set_tile_id(
        &mut self,
        world: &mut impl Grids,
        level: &Level,
        layer: &Layer,
        cell: [i32; 2],
        id: Option<u32>,
    ) -> Result<()> {
        let place = self.place(level, layer, cell)?;
        let id = id.filter(|&id| id != 0 || (level.format == Format::Ldtk && layer.kind == LayerKind::Tiles));
        let wanted = match id {
            Some(id) => self.values_for(world, level, &place, id)?,
            None => Vec::new(),
        };
        let changes = self.grids_at(world, &place).filter_map(|(grid, cell, old)| {
            let new = wanted.iter().find(|(body, _)| *body == grid.body).map_or(0, |&(_, value)| value);
            (new != old).then_some((grid.body, cell, new as u16))
        });
        for (body, cell, value) in changes.collect::<Vec<_>>() {
            world.set_tile(body, cell, value).map_err(refusal)?;
        }
        if wanted.is_empty() {
            self.open_cells.insert((place.id.0, cell), id);
        }
        Ok(())
    }

    /// For each role that a tile takes, a grid and its value for it.
    fn values_for(
        &mut self,
        world: &mut impl Grids,
        level: &Level,
        place: &Place,
        id: u32,
    ) -> Result<Vec<(BodyId, usize)>> {
        let (tile, filling) = self.filling(level, place, id)?;
        let item = Item::of_cell(place.layer, place.sheet, tile, filling.transform, filling.cut);
        let mut values = Vec::new();
        for role in Role::ALL {
            let known = self
                .grids_at(world, place)
                .filter(|(grid, ..)| grid.role == role)
                .find_map(|(grid, ..)| Some((grid.body, 1 + grid.palette.iter().position(|known| *known == filling)?)));
            if let Some(known) = known {
                values.push(known);
                continue;
            }
            let (matcher, budget) = (Matcher::new(level), Budget::colliders());
            let mut maker =
                Maker { matcher, rules: &self.rules, transform: self.transform, budget, warnings: &mut self.warnings };
            if let Some((made, _)) = maker.tile(item, role, &place.sheet.layout, filling.is_shifted)? {
                values.push((self.add_page(world, place, role, made, filling)?, 1));
                self.tiles.entry((place.id, tile.number)).or_default();
            }
        }
        Ok(values)
    }

    fn filling<'a>(&self, level: &'a Level, place: &Place<'a>, id: u32) -> Result<(&'a TileType, Filling)> {
        let Place { sheet, column, row, slot, .. } = *place;
        // LDtk keeps flips apart from ids.
        let number = if level.format == Format::Tiled { Gid(id).number() } else { id };
        // A file can have tiles that its tilesets lack.
        let saved = || sheet.stamps.iter().find(|stamp| stamp.id == id).map(|it| (&level.tiles[it.tile], it.transform));
        let (tile, transform) = match sheet.find_tile(number) {
            Some((tileset, tile)) => (tile, tileset.in_cell(tile, Gid(id), &sheet.layout, sheet.pivot)),
            None => saved().ok_or_else(|| refusal(format!("layer {:?} has no tile {number}", place.layer.path)))?,
        };
        Ok((tile, Filling { id, transform, cut: sheet.cut(tile, transform, column, row), is_shifted: slot.is_shifted }))
    }

    /// Adds an empty grid round a cell, with one tile in its palette.
    fn add_page(
        &mut self,
        world: &mut impl Grids,
        place: &Place,
        role: Role,
        tile: Tile,
        filling: Filling,
    ) -> Result<BodyId> {
        let [column, row] = [place.slot.column, place.slot.row].map(|at| at - at.rem_euclid(PAGE.into()));
        let window = Window { column, row, columns: PAGE, rows: PAGE, is_bottom_up: self.transform.y.y < 0.0 };
        let grid = window.grid(place.sheet, self.transform, vec![0; (PAGE * PAGE) as usize]);
        let body = world.insert(maker::body(grid.palette([Tile::empty(), tile]), role)).map_err(refusal)?;
        // A world that was rolled back gives out the same handles again.
        if self.bodies.insert(body, Record { role, origin: Origin::Sheet(place.id) }).is_some() {
            self.grids.values_mut().for_each(|grids| grids.retain(|grid| grid.body != body));
        }
        self.grids.entry(place.id).or_default().push(LayerGrid { body, role, window, palette: vec![filling] });
        Ok(body)
    }

    fn place<'a>(&self, level: &'a Level, layer: &Layer, cell: [i32; 2]) -> Result<Place<'a>> {
        let index = level.layers.element_offset(layer).filter(|index| self.layers.contains(index));
        let index = index.ok_or_else(|| refusal(format!("layer {:?} is not one of those inserted", layer.path)))?;
        let layer = &level.layers[index];
        let sheet = layer.sheets.first().ok_or_else(|| refusal(format!("layer {:?} has no cells", layer.path)))?;
        let [column, row] = cell.map(i64::from);
        if let Some([columns, rows]) = sheet.size.filter(|_| !sheet.has([column, row])) {
            let path = &layer.path;
            return Err(refusal(format!("cell ({column}, {row}) is outside layer {path:?}, of {columns} by {rows}")));
        }
        Ok(Place { id: (index, 0), layer, sheet, column, row, slot: sheet.layout.slot(column, row) })
    }

    /// The grids that are in the world and hold a place, each with its own cell for it and the value there.
    fn grids_at(&self, world: &impl Grids, place: &Place) -> impl Iterator<Item = (&LayerGrid, Cell, usize)> {
        self.grids.get(&place.id).into_iter().flatten().filter_map(move |grid| {
            let cell = grid.window.cell(place.slot)?;
            Some((grid, cell, world.tile(grid.body, cell)?.into()))
        })
    }
}

fn narrowed([column, row]: [i64; 2]) -> Option<[i32; 2]> {
    Some([column.try_into().ok()?, row.try_into().ok()?])
}

fn refusal(cause: String) -> Error {
    Error::new(ErrorKind::Argument, cause)
}
