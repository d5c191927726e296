//! A tile grid on the lattice. All positions here are measured from the minimum corner of its bounds.

mod bits;
mod search;
mod walk;

use crate::digest::Digest;
use crate::error::Result;
use crate::geometry::Compound;
use crate::lattice::{Axis, Bounds, Point};
use crate::shape::{Cell, Filling, TileGrid};
use crate::vector::Side;
use alloc::{sync::Arc, vec, vec::Vec};
use bits::Bits;
use search::Ruler;
pub use walk::Arrival;

/// Cells are held in square chunks, so that editing a copied world copies one chunk.
const CHUNK: usize = 32;

#[derive(Debug, Clone)]
pub struct TileKind {
    pub filling: Filling<Compound>,
    pub one_way: Option<Side>,
    pub sensor: bool,
    pub layer: Option<u32>,
    pub tag: u32,
}

impl TileKind {
    /// Whether it is empty, or a full cell that is as solid as its grid and on the same layers.
    fn is_plain(&self) -> bool {
        match self.filling {
            Filling::Empty => true,
            Filling::Full => !self.sensor && self.one_way.is_none() && self.layer.is_none(),
            Filling::Shapes(_) => false,
        }
    }

    fn digest(&self) -> u64 {
        let Self { filling, one_way, sensor, layer, tag } = self;
        let filling = match filling {
            Filling::Empty => 0,
            Filling::Full => 1,
            Filling::Shapes(shapes) => shapes.digest,
        };
        let (one_way, layer) = (one_way.map_or(u64::MAX, |side| side as u64), layer.map_or(u64::MAX, u64::from));
        Digest::of([filling, one_way, u64::from(*sensor), layer, u64::from(*tag)])
    }
}

/// What a cell adds to its grid's digest, by its place when counted row after row.
#[inline]
fn share(place: usize, value: u16) -> u64 {
    (Digest::of([place as u64]) | 1).wrapping_mul(value.into())
}

#[derive(Debug, Clone)]
pub struct Grid {
    /// Columns and rows.
    pub count: Point,
    pub cell_size: Point,
    pub palette: Arc<[TileKind]>,
    /// The layers that tiles have in place of the body's.
    pub own_layers: u32,
    pub has_sensors: bool,
    /// Of the whole grid. It is a sum with a share for each cell, so that an edit can update it.
    pub digest: u64,
    /// Every tile is empty, or a full solid one on the body's layers.
    pub is_all_boxes: bool,
    /// Every tile stays within its cell.
    pub is_tidy: bool,
    has_tags: bool,
    /// The bounds of all that a tile can hold, from its cell's corner. Shapes may stick out of a cell.
    reach: Bounds,
    rulers: [Ruler; 2],
    chunks: Vec<Arc<[u16; CHUNK * CHUNK]>>,
    /// The cells that are not empty.
    pub occupied: Bits,
}

impl Grid {
    pub fn build(grid: &TileGrid) -> Result<Self> {
        let cell_size = grid.check()?;
        let kinds = grid.palette.iter().map(|tile| {
            Ok(TileKind {
                filling: tile.rounded()?,
                one_way: tile.one_way,
                sensor: tile.sensor,
                layer: tile.layer,
                tag: tile.tag,
            })
        });
        let count = Point::new(grid.columns.into(), grid.rows as i64);
        Ok(Self::new(count, cell_size, kinds.collect::<Result<_>>()?, grid.cells.as_deref().unwrap_or_default()))
    }

    /// `cells` is empty for all zero.
    pub fn new(count: Point, cell_size: Point, palette: Arc<[TileKind]>, cells: &[u16]) -> Self {
        let (columns, rows) = (count.x as usize, count.y as usize);
        let reach =
            palette.iter().fold(Bounds { min: Point::ZERO, max: cell_size }, |reach, kind| match &kind.filling {
                Filling::Shapes(shapes) => reach.union(shapes.bounds),
                _ => reach,
            });
        let is_filled: Vec<bool> = palette.iter().map(|kind| !matches!(kind.filling, Filling::Empty)).collect();
        let mut occupied = Bits::new(columns, rows, is_filled[0]);
        let zeros = Arc::new([0; CHUNK * CHUNK]);
        let mut chunks = vec![zeros; columns.div_ceil(CHUNK) * rows.div_ceil(CHUNK)];
        for (row, cells) in cells.chunks(columns).enumerate() {
            occupied.set_row(row, cells, |&value| is_filled[usize::from(value)]);
            for (chunk, cells) in chunks[row / CHUNK * columns.div_ceil(CHUNK)..].iter_mut().zip(cells.chunks(CHUNK)) {
                if cells.iter().any(|&value| value != 0) {
                    Arc::make_mut(chunk)[row % CHUNK * CHUNK..][..cells.len()].copy_from_slice(cells);
                }
            }
        }
        let own_layers = palette.iter().filter_map(|kind| kind.layer).fold(0, |all, layer| all | layer);
        let is_all_boxes = palette.iter().all(TileKind::is_plain);
        let has_tags = palette.iter().any(|kind| kind.tag != 0);
        let has_sensors = palette.iter().any(|kind| kind.sensor);
        let layout = [count.x, count.y, cell_size.x, cell_size.y].map(i64::cast_unsigned);
        let shares = cells.iter().enumerate().filter(|cell| *cell.1 != 0).map(|(place, &value)| share(place, value));
        let blank = Digest::of(layout.into_iter().chain(palette.iter().map(TileKind::digest)));
        let digest = shares.fold(blank, u64::wrapping_add);
        let rulers = Axis::BOTH.map(|axis| Ruler::new(cell_size[axis], count[axis]));
        Self {
            count,
            cell_size,
            palette,
            own_layers,
            has_sensors,
            digest,
            is_all_boxes,
            is_tidy: reach.size() == cell_size,
            has_tags,
            reach,
            rulers,
            chunks,
            occupied,
        }
    }

    /// The corner of cell (0, 0).
    #[inline]
    pub fn corner(&self) -> Point {
        -self.reach.min
    }

    pub fn size(&self) -> Point {
        self.reach_of(Cell::new(self.count.x as u32 - 1, self.count.y as u32 - 1)).max
    }

    #[inline]
    pub fn cell_bounds(&self, cell: Cell) -> Bounds {
        let min = self.corner()
            + Point::new(i64::from(cell.column) * self.cell_size.x, i64::from(cell.row) * self.cell_size.y);
        Bounds { min, max: min + self.cell_size }
    }

    /// The bounds of whatever the cell may hold.
    pub fn reach_of(&self, cell: Cell) -> Bounds {
        self.reach.shifted(self.cell_bounds(cell).min)
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let index = |axis| u32::try_from((point - self.corner())[axis].div_euclid(self.cell_size[axis])).ok();
        Some(Cell::new(index(Axis::X)?, index(Axis::Y)?)).filter(|&cell| self.has(cell))
    }

    pub fn has(&self, cell: Cell) -> bool {
        i64::from(cell.column) < self.count.x && i64::from(cell.row) < self.count.y
    }

    #[inline]
    fn address(&self, cell: Cell) -> (usize, usize) {
        let (column, row) = (cell.column as usize, cell.row as usize);
        (row / CHUNK * (self.count.x as usize).div_ceil(CHUNK) + column / CHUNK, row % CHUNK * CHUNK + column % CHUNK)
    }

    #[inline(always)]
    pub fn value(&self, cell: Cell) -> u16 {
        let (chunk, within) = self.address(cell);
        self.chunks[chunk][within]
    }

    #[inline(always)]
    pub fn kind(&self, cell: Cell) -> &TileKind {
        &self.palette[usize::from(self.value(cell))]
    }

    #[inline(always)]
    pub fn tag(&self, cell: Cell) -> u32 {
        if self.has_tags { self.kind(cell).tag } else { 0 }
    }

    pub fn set(&mut self, cell: Cell, value: u16) {
        let (chunk, within) = self.address(cell);
        let former = core::mem::replace(&mut Arc::make_mut(&mut self.chunks[chunk])[within], value);
        let place = cell.row as usize * self.count.x as usize + cell.column as usize;
        self.digest = self.digest.wrapping_sub(share(place, former)).wrapping_add(share(place, value));
        let is_filled = !matches!(self.kind(cell).filling, Filling::Empty);
        self.occupied.set(cell, is_filled);
    }
}
