//! A tile grid on the lattice. All positions here are measured from the minimum corner of its bounds.

use crate::digest::Digest;
use crate::error::Result;
use crate::geometry::{Compound, Ray, Region};
use crate::lattice::{Axis, Bounds, Point};
use crate::shape::{Cell, Filling, TileGrid};
use crate::vector::Side;
use alloc::{sync::Arc, vec, vec::Vec};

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
    /// The bounds of all that a tile can hold, from its cell's corner. Shapes may stick out of a cell.
    reach: Bounds,
    /// 2^64 over the cell size, rounded down, to divide by.
    reciprocal: [u64; 2],
    chunks: Vec<Arc<[u16; CHUNK * CHUNK]>>,
    /// A bit for each cell that is not empty, row after row, each row starting a new word.
    occupied: Vec<u64>,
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
        let mut occupied = vec![if is_filled[0] { u64::MAX } else { 0 }; columns.div_ceil(64) * rows];
        let zeros = Arc::new([0; CHUNK * CHUNK]);
        let mut chunks = vec![zeros; columns.div_ceil(CHUNK) * rows.div_ceil(CHUNK)];
        for (row, cells) in cells.chunks(columns).enumerate() {
            for (word, cells) in occupied[row * columns.div_ceil(64)..].iter_mut().zip(cells.chunks(64)) {
                *word = cells.iter().rfold(0, |word, &value| word << 1 | u64::from(is_filled[usize::from(value)]));
            }
            for (chunk, cells) in chunks[row / CHUNK * columns.div_ceil(CHUNK)..].iter_mut().zip(cells.chunks(CHUNK)) {
                if cells.iter().any(|&value| value != 0) {
                    Arc::make_mut(chunk)[row % CHUNK * CHUNK..][..cells.len()].copy_from_slice(cells);
                }
            }
        }
        let own_layers = palette.iter().filter_map(|kind| kind.layer).fold(0, |all, layer| all | layer);
        let has_sensors = palette.iter().any(|kind| kind.sensor);
        let reciprocal = [cell_size.x, cell_size.y].map(|size| u64::MAX / size as u64);
        let layout = [count.x, count.y, cell_size.x, cell_size.y].map(i64::cast_unsigned);
        let shares = cells.iter().enumerate().map(|(place, &value)| share(place, value));
        let blank = Digest::of(layout.into_iter().chain(palette.iter().map(TileKind::digest)));
        let digest = shares.fold(blank, u64::wrapping_add);
        Self { count, cell_size, palette, own_layers, has_sensors, digest, reach, reciprocal, chunks, occupied }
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

    #[inline]
    fn words_per_row(&self) -> usize {
        (self.count.x as usize).div_ceil(64)
    }

    #[inline]
    pub fn value(&self, cell: Cell) -> u16 {
        let (chunk, within) = self.address(cell);
        self.chunks[chunk][within]
    }

    #[inline]
    pub fn kind(&self, cell: Cell) -> &TileKind {
        &self.palette[usize::from(self.value(cell))]
    }

    pub fn set(&mut self, cell: Cell, value: u16) {
        let (chunk, within) = self.address(cell);
        let former = core::mem::replace(&mut Arc::make_mut(&mut self.chunks[chunk])[within], value);
        let place = cell.row as usize * self.count.x as usize + cell.column as usize;
        self.digest = self.digest.wrapping_sub(share(place, former)).wrapping_add(share(place, value));
        let is_filled = !matches!(self.kind(cell).filling, Filling::Empty);
        let word = cell.row as usize * self.words_per_row() + cell.column as usize / 64;
        self.occupied[word] =
            self.occupied[word] & !(1 << (cell.column % 64)) | u64::from(is_filled) << (cell.column % 64);
    }

    /// The first cell, and the one after the last, whose contents may lie from `low` to `high`. It can be one too wide.
    #[inline]
    fn range(&self, axis: Axis, low: i64, high: i64) -> (usize, usize) {
        let reciprocal = u128::from(self.reciprocal[axis as usize]);
        let before = (low - self.reach.size()[axis] + self.cell_size[axis] - 1).max(0);
        let first = (before as u128 * reciprocal) >> 64;
        let end = ((high + self.cell_size[axis]).max(0) as u128 * (reciprocal + 1)) >> 64;
        (first as usize, (end as i64).min(self.count[axis]) as usize)
    }

    /// Passes on the cells of a row that are not empty, from `first` to before `end`.
    #[inline]
    fn each_in_row(&self, row: usize, (mut first, end): (usize, usize), mut visit: impl FnMut(Cell)) {
        while first < end {
            let count = (end - first).min(64 - first % 64);
            let mut bits =
                self.occupied[row * self.words_per_row() + first / 64] >> (first % 64) & u64::MAX >> (64 - count);
            while bits != 0 {
                visit(Cell::new(first as u32 + bits.trailing_zeros(), row as u32));
                bits &= bits - 1;
            }
            first += count;
        }
    }

    #[inline]
    fn row_extent(&self, row: usize) -> (i64, i64) {
        let low = row as i64 * self.cell_size.y;
        (low, low + self.reach.size().y)
    }

    /// Passes on, in order, at least the cells that are not empty and whose contents meet `region`.
    #[inline]
    pub fn each_meeting(&self, region: &Region, mut visit: impl FnMut(Cell)) {
        let (first, end) = self.range(Axis::Y, region.bounds.min.y, region.bounds.max.y);
        for row in first..end {
            let (low, high) = self.row_extent(row);
            let (left, right) = region.span(low, high);
            self.each_in_row(row, self.range(Axis::X, left, right), &mut visit);
        }
    }

    /// As `each_meeting` for a ray, row by row from its start. `visit` answers with the time of the first hit so far,
    /// and cells that the ray reaches later than that may be left out.
    #[inline]
    pub fn each_on_ray(&self, Ray { from, delta }: Ray, mut until: f64, mut visit: impl FnMut(Cell) -> f64) {
        let passed = Bounds::between(from, from + delta);
        let (first, end) = self.range(Axis::Y, passed.min.y, passed.max.y);
        let time_per_step = 1.0 / delta.y as f64;
        for count in 0..end.saturating_sub(first) {
            let row = if delta.y < 0 { end - 1 - count } else { first + count };
            let (low, high) = self.row_extent(row);
            // The margins cover rounding, and keep a level ray from multiplying zero by infinity.
            let [a, b] = [low - 1, high + 1].map(|y| ((y - from.y) as f64 + 0.25) * time_per_step);
            let (enter, leave) = if a < b { (a, b) } else { (b, a) };
            if enter > until {
                return;
            }
            let [a, b] = [enter, leave].map(|time| from.x + (time.clamp(0.0, until) * delta.x as f64) as i64);
            self.each_in_row(row, self.range(Axis::X, a.min(b) - 4, a.max(b) + 4), |cell| until = visit(cell));
        }
    }
}
