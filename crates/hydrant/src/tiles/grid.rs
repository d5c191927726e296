//! A tile grid on the lattice. All positions here are measured from the minimum corner of its bounds.

use super::cells::{Cells, Content};
use super::ruler::{FLOAT_SLACK, Ruler};
use crate::digest::Digest;
use crate::error::Result;
use crate::geometry::{Compound, Region};
use crate::lattice::{Axis, Bounds, Point};
use crate::part_info::PartInfo;
use crate::shape::{Cell, Filling, Shape, Tile, TileGrid};
use alloc::{sync::Arc, vec::Vec};
use core::ops::Range;

#[derive(Debug, Clone)]
pub struct TileKind {
    pub filling: Filling<Arc<Compound>>,
    pub sensor: bool,
    pub info: PartInfo,
}

impl TileKind {
    fn content(&self) -> Content {
        match self.filling {
            Filling::Empty => Content::Empty,
            Filling::Full => Content::Full,
            Filling::Shapes(_) => Content::Shapes,
        }
    }

    fn own_layers(&self) -> u32 {
        self.info.layer.unwrap_or(0) | if let Filling::Shapes(shapes) = &self.filling { shapes.own_layers } else { 0 }
    }

    fn digest(&self) -> u64 {
        let Self { filling, sensor, info: PartInfo { one_way, layer, tag } } = self;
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
    /// The bounds of all that a tile can hold, from its cell's corner. Shapes may stick out of a cell.
    reach: Bounds,
    rulers: [Ruler; 2],
    pub(super) cells: Cells,
}

impl Grid {
    pub fn build(grid: &TileGrid) -> Result<Self> {
        let cell_size = grid.check()?;
        let kinds = grid
            .palette
            .iter()
            .map(|tile| Ok(TileKind { filling: tile.rounded()?, sensor: tile.sensor, info: tile.info }));
        let count = Point::new(grid.columns.into(), grid.rows as i64);
        Ok(Self::new(count, cell_size, kinds.collect::<Result<_>>()?, grid.cells()))
    }

    /// `cells` is empty for all zero.
    pub fn new(count: Point, cell_size: Point, palette: Arc<[TileKind]>, cells: &[u16]) -> Self {
        let reach =
            palette.iter().fold(Bounds { min: Point::ZERO, max: cell_size }, |reach, kind| match &kind.filling {
                Filling::Shapes(shapes) => reach.union(shapes.bounds),
                _ => reach,
            });
        let contents: Vec<Content> = palette.iter().map(TileKind::content).collect();
        let stored = Cells::new(count.x as usize, count.y as usize, cells, |value| contents[usize::from(value)]);
        let own_layers = palette.iter().fold(0, |all, kind| all | kind.own_layers());
        let has_sensors = palette.iter().any(|kind| kind.sensor);
        let layout = [count.x, count.y, cell_size.x, cell_size.y].map(i64::cast_unsigned);
        let shares = cells.iter().enumerate().filter(|cell| *cell.1 != 0).map(|(place, &value)| share(place, value));
        let blank = Digest::of(layout.into_iter().chain(palette.iter().map(TileKind::digest)));
        let digest = shares.fold(blank, u64::wrapping_add);
        let rulers = Axis::BOTH.map(|axis| Ruler::new(cell_size[axis], count[axis], reach.size()[axis]));
        Self { count, cell_size, palette, own_layers, has_sensors, digest, reach, rulers, cells: stored }
    }

    /// As a game would describe it, with its corner at zero.
    pub fn described(&self) -> TileGrid {
        let tile = |kind: &TileKind| {
            let filling = match &kind.filling {
                Filling::Empty => Filling::Empty,
                Filling::Full => Filling::Full,
                Filling::Shapes(shapes) => Filling::Shapes(shapes.members.iter().map(Shape::of_member).collect()),
            };
            Tile { filling, sensor: kind.sensor, info: kind.info }
        };
        let (columns, rows) = (self.count.x as u32, self.count.y as u32);
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| self.value(Cell::new(column, row))));
        TileGrid::from_cells(columns, self.cell_size.to_units(), cells.collect::<Vec<_>>())
            .palette(self.palette.iter().map(tile))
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
    pub fn value(&self, cell: Cell) -> u16 {
        self.cells.value(cell)
    }

    #[inline]
    pub fn kind(&self, cell: Cell) -> &TileKind {
        &self.palette[usize::from(self.value(cell))]
    }

    pub fn set(&mut self, cell: Cell, value: u16) {
        let place = cell.row as usize * self.count.x as usize + cell.column as usize;
        self.digest = self.digest.wrapping_sub(share(place, self.value(cell))).wrapping_add(share(place, value));
        self.cells.set(cell, value, |value| self.palette[usize::from(value)].content());
    }

    /// Passes on the cells that differ from those of `other`, a copy that has been edited apart from this one.
    pub fn each_difference(&self, other: &Self, visit: &mut dyn FnMut(Cell)) {
        self.cells.each_difference(&other.cells, visit);
    }

    /// At least the columns or rows whose contents may lie from `low` to `high`.
    #[inline]
    pub(super) fn cells_between(&self, axis: Axis, low: f64, high: f64) -> Range<usize> {
        self.rulers[axis as usize].cells_between(low, high)
    }

    /// At least from the least to the greatest y that the contents of a row may have.
    #[inline]
    pub(super) fn extent_of_row(&self, row: usize) -> [f64; 2] {
        let low = row as i64 * self.cell_size.y;
        [low as f64 - FLOAT_SLACK, (low + self.reach.size().y) as f64 + FLOAT_SLACK]
    }

    /// Passes on, in order, at least the cells that are not empty and whose contents meet `region`, if the grid's bounds
    /// start at `corner`. Full cells of one kind side by side come as one run: its first cell, and how many there are.
    #[inline(always)]
    pub fn each_run(&self, region: &Region, corner: Point, visit: &mut dyn FnMut(Cell, u32)) {
        let (min, max) = ((region.bounds.min - corner).real(), (region.bounds.max - corner).real());
        let columns = self.cells_between(Axis::X, min.x, max.x);
        let rows = self.cells_between(Axis::Y, min.y, max.y);
        if !region.is_band() {
            return self.cells.each_run(columns, rows, visit);
        }
        self.each_run_in_band(&region.shifted(-corner), rows, visit);
    }

    #[inline(never)]
    fn each_run_in_band(&self, band: &Region, rows: Range<usize>, visit: &mut dyn FnMut(Cell, u32)) {
        for row in rows {
            let low = row as i64 * self.cell_size.y;
            let (left, right) = band.span(low, low + self.reach.size().y);
            self.cells.each_run(self.cells_between(Axis::X, left as f64, right as f64), row..row + 1, visit);
        }
    }
}
