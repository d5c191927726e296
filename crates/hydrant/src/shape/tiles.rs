//! Tile grids and their palettes, as a game describes them.

use super::Shape;
use crate::error::{Error, Result};
use crate::lattice::{self, MAX_GRID_CELLS, MAX_GRID_SIDE, MAX_PALETTE, Point, SIZES};
use crate::part_info::PartInfo;
use crate::vector::{IntoVector, Side, Vector};
use alloc::{vec, vec::Vec};

/// A place in a grid. Cell (0, 0) is at the grid's minimum corner, so with y up, row 0 is the bottom one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Counted along x.
    pub column: u32,
    /// Counted along y.
    pub row: u32,
}

impl Cell {
    /// A cell from its column and row.
    pub const fn new(column: u32, row: u32) -> Self {
        Self { column, row }
    }
}

impl From<[u32; 2]> for Cell {
    fn from([column, row]: [u32; 2]) -> Self {
        Self { column, row }
    }
}

/// One kind of tile in a grid's palette.
///
/// ```
/// # use hydrant::*;
/// const WATER: u32 = 1;
/// let slope = Tile::shapes([Shape::polygon([[0.0, 16.0], [16.0, 16.0], [16.0, 0.0]])]);
/// let palette = [Tile::empty(), Tile::full(), slope, Tile::full().sensor().tag(WATER)];
/// let grid = TileGrid::from_cells(4, [16.0, 16.0], [0, 2, 1, 3]).palette(palette);
/// # World::new().insert(Body::solid(grid))?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct Tile {
    pub(crate) filling: Filling<Vec<Shape>>,
    pub(crate) sensor: bool,
    pub(crate) info: PartInfo,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Filling<Shapes> {
    Empty,
    Full,
    Shapes(Shapes),
}

impl Tile {
    fn new(filling: Filling<Vec<Shape>>) -> Self {
        Self { filling, sensor: false, info: PartInfo::default() }
    }

    /// Nothing.
    pub fn empty() -> Self {
        Self::new(Filling::Empty)
    }

    /// The whole cell.
    pub fn full() -> Self {
        Self::new(Filling::Full)
    }

    /// Any shapes but grids, measured from the cell's minimum corner. They may stick out of the cell.
    pub fn shapes(shapes: impl IntoIterator<Item = impl Into<Shape>>) -> Self {
        let shapes: Vec<Shape> = shapes.into_iter().map(Into::into).collect();
        Self::new(if shapes.is_empty() { Filling::Empty } else { Filling::Shapes(shapes) })
    }

    /// Blocks only what comes from the `open` side: `Side::Top` for a platform to jump up through.
    pub fn one_way(self, open: Side) -> Self {
        Self { info: PartInfo { one_way: Some(open), ..self.info }, ..self }
    }

    /// Blocks nothing, and reports what enters and leaves it.
    pub fn sensor(self) -> Self {
        Self { sensor: true, ..self }
    }

    /// Layer bits to use in place of the body's.
    pub fn layer(self, layer: u32) -> Self {
        Self { info: PartInfo { layer: Some(layer), ..self.info }, ..self }
    }

    /// A number of the game's choosing, given back in contacts, query results and events. It is 0 by default.
    pub fn tag(self, tag: u32) -> Self {
        Self { info: PartInfo { tag, ..self.info }, ..self }
    }

    /// Its tag, layers and open side.
    pub fn info(&self) -> PartInfo {
        self.info
    }

    /// Whether it reports instead of blocking.
    pub fn is_sensor(&self) -> bool {
        self.sensor
    }

    /// The shapes that it holds, which are none for an empty tile. `None` if it fills its cell.
    pub fn parts(&self) -> Option<&[Shape]> {
        match &self.filling {
            Filling::Empty => Some(&[]),
            Filling::Full => None,
            Filling::Shapes(shapes) => Some(shapes),
        }
    }
}

/// A grid of tiles, which is one body however large it is.
///
/// Each cell holds an index into the palette. By default 0 is empty and 1 is full.
///
/// ```
/// # use hydrant::*;
/// let mut world = World::new();
/// let room = world.insert(Body::solid(TileGrid::from_cells(3, [16.0, 16.0], [
///     1, 0, 1,
///     1, 1, 1,
/// ])))?;
/// world.set_tile(room, [0, 0], 0)?;
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct TileGrid {
    pub(crate) columns: u32,
    pub(crate) rows: usize,
    pub(crate) cell_size: Vector,
    pub(crate) position: Vector,
    /// `None` for all zero.
    pub(crate) cells: Option<Vec<u16>>,
    pub(crate) palette: Vec<Tile>,
}

impl TileGrid {
    /// A grid whose cells are all 0.
    pub fn new<M>(columns: u32, rows: u32, cell_size: impl IntoVector<M>) -> Self {
        let (cell_size, palette) = (cell_size.into_vector(), vec![Tile::empty(), Tile::full()]);
        Self { columns, rows: rows as usize, cell_size, position: Vector::ZERO, cells: None, palette }
    }

    /// A grid from its cells, row after row from row 0.
    pub fn from_cells<M>(columns: u32, cell_size: impl IntoVector<M>, cells: impl Into<Vec<u16>>) -> Self {
        let cells = cells.into();
        let rows = cells.len().div_ceil(columns.max(1) as usize);
        Self { rows, cells: Some(cells), ..Self::new(columns, 0, cell_size) }
    }

    /// Puts the grid's minimum corner here.
    pub fn at<M>(self, min_corner: impl IntoVector<M>) -> Self {
        Self { position: min_corner.into_vector(), ..self }
    }

    /// Says what each cell value means, from 0 up.
    pub fn palette(self, tiles: impl IntoIterator<Item = Tile>) -> Self {
        Self { palette: tiles.into_iter().collect(), ..self }
    }

    /// The width and height of all its cells together.
    pub fn size(&self) -> Vector {
        Vector::new(f64::from(self.columns) * self.cell_size.x, self.rows as f64 * self.cell_size.y)
    }

    /// How many cells there are in a row.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// The size of one cell.
    pub fn cell_size(&self) -> Vector {
        self.cell_size
    }

    /// Each cell's index into the palette, row after row. A grid from [`new`](Self::new) gives none, since all are 0.
    pub fn cells(&self) -> &[u16] {
        self.cells.as_deref().unwrap_or_default()
    }

    /// Its [`palette`](Self::palette).
    pub fn tiles(&self) -> &[Tile] {
        &self.palette
    }

    /// Checks all but the palette's shapes, and gives the size of a cell.
    pub(crate) fn check(&self) -> Result<Point> {
        let columns = self.columns as usize;
        lattice::check_count(columns, "grid.columns", 1..=MAX_GRID_SIDE)?;
        lattice::check_count(self.rows, "grid.rows", 1..=MAX_GRID_SIDE)?;
        lattice::check_count(columns.saturating_mul(self.rows), "the number of cells", 1..=MAX_GRID_CELLS)?;
        lattice::check_count(self.palette.len(), "the number of tiles in the palette", 1..=MAX_PALETTE)?;
        if let Some(cells) = &self.cells {
            if cells.len() != columns * self.rows {
                return Err(Error::PartialRow { cells: cells.len(), columns: self.columns });
            }
            let greatest = cells.iter().copied().max().unwrap_or(0);
            lattice::check_count(greatest.into(), "a cell's index into the palette", 0..=self.palette.len() - 1)?;
        }
        let side = |size, count: usize, name| lattice::steps(size, name, 1..=SIZES.end() / count as i64);
        Ok(Point::new(
            side(self.cell_size.x, columns, "cell_size.x")?,
            side(self.cell_size.y, self.rows, "cell_size.y")?,
        ))
    }
}
