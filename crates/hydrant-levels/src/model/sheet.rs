use std::collections::hash_map::{Entry, HashMap};
use std::ops::Range;
use std::sync::Arc;

use hydrant::{Rect, Vector};

use super::{Affine, Layout, Numbered, TileType, Tileset, bounds_of, intersection, union};
use crate::error::Result;
use crate::limits::{self, Budget, GRID_SIDE};

/// The cells of one layer. Only its chunks take memory, however far apart they are, and they may overlap.
#[derive(Debug, Clone)]
pub(crate) struct Sheet {
    /// The top-left corner of the layout's slot (0, 0).
    pub origin: Vector,
    pub layout: Layout,
    /// Its columns and rows, unless it is infinite.
    pub size: Option<[u32; 2]>,
    /// The point of a cell and of a tile that coincide, as fractions of their sizes from the top-left.
    pub pivot: Vector,
    /// The bounds of its LDtk level, where cells are cut off.
    pub edge: Option<Rect>,
    /// In the order of their numbers.
    pub tilesets: Arc<[Arc<Numbered>]>,
    pub chunks: Vec<Chunk>,
    /// 0 is empty, and n is `stamps[n - 1]`. Until `identify` has run they are the file's own numbers.
    pub cells: Vec<u32>,
    pub stamps: Vec<Stamp>,
    /// LDtk's auto-tiles on an IntGrid layer, which need not lie where its values do.
    pub is_decoration: bool,
}

/// A rectangle of cells, stored row after row from `first`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Chunk {
    pub column: i64,
    pub row: i64,
    pub columns: u32,
    pub rows: u32,
    pub first: usize,
}

/// One way in which a tile is put in a cell.
#[derive(Debug, Clone)]
pub(crate) struct Stamp {
    /// The editor's id for it, with Tiled's flips.
    pub id: u32,
    /// From the tile's own pixels to pixels from the cell's top-left corner.
    pub transform: Affine,
    pub opacity: f64,
    /// What is left of it, from the cell's corner, if it crosses the sheet's edge.
    pub cut: Option<Box<Rect>>,
    /// An index into the level's tiles.
    pub tile: usize,
    /// How many cells hold it.
    pub count: u32,
}

impl Stamp {
    pub fn new(id: u32, tile: usize, transform: Affine) -> Self {
        Self { id, transform, opacity: 1.0, cut: None, tile, count: 0 }
    }
}

impl Chunk {
    /// Charges its cells before any is decoded, so that an oversized level is refused at once.
    pub fn declare([column, row]: [i32; 2], [columns, rows]: [u32; 2], cells: &mut Budget) -> Result<Self> {
        cells.spend(u64::from(columns) * u64::from(rows))?;
        if columns.max(rows) > GRID_SIDE {
            return Err(limits::exceeded(format_args!("{GRID_SIDE} cells along a layer's side")));
        }
        Ok(Self { column: column.into(), row: row.into(), columns, rows, first: 0 })
    }

    pub fn single(column: i64, row: i64, first: usize) -> Self {
        Self { column, row, columns: 1, rows: 1, first }
    }

    pub fn len(&self) -> usize {
        self.columns as usize * self.rows as usize
    }

    /// Left, top, right and bottom.
    pub fn edges(&self) -> [i64; 4] {
        [self.column, self.row, self.column + i64::from(self.columns), self.row + i64::from(self.rows)]
    }

    /// Where one of its cells is stored.
    pub fn index(&self, column: i64, row: i64) -> usize {
        self.first + (row - self.row) as usize * self.columns as usize + (column - self.column) as usize
    }

    pub fn range(&self) -> Range<usize> {
        self.first..self.first + self.len()
    }
}

impl Sheet {
    pub fn new(origin: Vector, layout: Layout, pivot: Vector, tilesets: Arc<[Arc<Numbered>]>) -> Self {
        let (chunks, cells, stamps) = (Vec::new(), Vec::new(), Vec::new());
        Self { origin, layout, size: None, pivot, edge: None, tilesets, chunks, cells, stamps, is_decoration: false }
    }

    /// The tile with this number, whether a cell holds it or not.
    pub fn find_tile(&self, number: u32) -> Option<(&Tileset, &TileType)> {
        let numbered = Numbered::holding(&self.tilesets, number)?;
        Some((&numbered.tileset, numbered.find(number)?))
    }

    /// What is left of a tile in this cell, if it crosses the edge.
    pub fn cut(&self, tile: &TileType, transform: Affine, column: i64, row: i64) -> Option<Rect> {
        let (edge, corner) = (self.edge?, self.corner(column, row));
        let whole = bounds_of(transform.corners(tile.size))?;
        let left = intersection(whole, Rect::new(edge.x - corner.x, edge.y - corner.y, edge.width, edge.height));
        (left != whole).then_some(left)
    }

    /// Gives the cells that cross the edge stamps of their own.
    pub fn cut_at_edge(&mut self, tiles: &[TileType], contents: &mut Budget) -> Result<()> {
        let mut known = HashMap::new();
        for chunk in self.chunks.clone() {
            for (index, at) in chunk.range().enumerate() {
                let Some(whole) = (self.cells[at] as usize).checked_sub(1) else { continue };
                let (column, row) = (index % chunk.columns as usize, index / chunk.columns as usize);
                let stamp = &self.stamps[whole];
                let cut =
                    self.cut(&tiles[stamp.tile], stamp.transform, chunk.column + column as i64, chunk.row + row as i64);
                let Some(cut) = cut else { continue };
                let part = match known.entry((whole, [cut.x, cut.y, cut.width, cut.height].map(f64::to_bits))) {
                    Entry::Occupied(entry) => *entry.get(),
                    Entry::Vacant(entry) => {
                        contents.spend(2 * size_of::<Stamp>())?;
                        self.stamps.push(Stamp { cut: Some(Box::new(cut)), count: 0, ..stamp.clone() });
                        *entry.insert(self.stamps.len() - 1)
                    }
                };
                self.stamps[whole].count -= 1;
                self.stamps[part].count += 1;
                self.cells[at] = part as u32 + 1;
            }
        }
        Ok(())
    }

    /// Whether a cell is within its size.
    pub fn has(&self, [column, row]: [i64; 2]) -> bool {
        self.size.is_none_or(|[columns, rows]| (0..columns.into()).contains(&column) && (0..rows.into()).contains(&row))
    }

    /// What the file has in a cell; of several, the one in front.
    pub fn stamp_at(&self, column: i64, row: i64) -> Option<&Stamp> {
        self.chunks.iter().rev().find_map(|chunk| {
            let [left, top, right, bottom] = chunk.edges();
            let has_it = (left..right).contains(&column) && (top..bottom).contains(&row);
            let cell = has_it.then(|| self.cells[chunk.index(column, row)])?;
            self.stamps.get((cell as usize).checked_sub(1)?)
        })
    }

    /// Adds a chunk, whose cells `fill` must append.
    pub fn add_chunk(&mut self, chunk: Chunk, fill: impl FnOnce(&mut Vec<u32>) -> Result<()>) -> Result<()> {
        if chunk.len() > 0 {
            self.chunks.push(Chunk { first: self.cells.len(), ..chunk });
        }
        fill(&mut self.cells)
    }

    /// Turns the file's numbers into stamps, asking once for each number other than 0. `None` is an empty cell.
    pub fn identify(&mut self, mut stamp_for: impl FnMut(u32) -> Result<Option<Stamp>>) -> Result<()> {
        let (mut known, stamps) = (HashMap::new(), &mut self.stamps);
        let mut look_up = |number, stamps: &mut Vec<Stamp>| {
            Ok(match known.entry(number) {
                Entry::Occupied(entry) => *entry.get(),
                Entry::Vacant(entry) => *entry.insert(stamp_for(number)?.map_or(0, |stamp| {
                    stamps.push(stamp);
                    stamps.len() as u32
                })),
            })
        };
        // Hashing every cell would take longer than parsing it.
        let mut recent = vec![(0, 0); self.cells.len().next_power_of_two().min(4096)];
        let mask = recent.len() - 1;
        for cell in self.cells.iter_mut().filter(|cell| **cell != 0) {
            let slot = &mut recent[(*cell ^ (*cell >> 20)) as usize & mask];
            if slot.0 != *cell {
                *slot = (*cell, look_up(*cell, stamps)?);
            }
            *cell = slot.1;
            if let Some(stamp) = stamps.get_mut((*cell as usize).wrapping_sub(1)) {
                stamp.count += 1;
            }
        }
        Ok(())
    }

    pub fn corner(&self, column: i64, row: i64) -> Vector {
        self.origin + self.layout.corner(column, row)
    }

    /// Each row of a chunk, with its number.
    pub fn rows(&self, chunk: &Chunk) -> impl Iterator<Item = (i64, &[u32])> {
        (chunk.row..).zip(self.cells[chunk.range()].chunks(chunk.columns as usize))
    }

    /// The box round the cells that are not empty.
    pub fn bounds(&self) -> Option<Rect> {
        let rows = self.chunks.iter().flat_map(|chunk| self.rows(chunk).map(|(row, cells)| (chunk.column, row, cells)));
        let of_rows = rows.filter_map(|(first, row, cells)| {
            let mut filled = cells.iter().enumerate().filter(|cell| *cell.1 != 0).map(|(at, _)| first + at as i64);
            let ends = [filled.next(), filled.next_back()];
            // Only shifted columns can reach beyond the two at the ends.
            let between = filled.take(if self.layout.shift.y > 0.0 { cells.len() } else { 0 });
            bounds_of(ends.into_iter().flatten().chain(between).map(|column| self.corner(column, row)))
        });
        let (corners, cell) = (union(of_rows)?, self.layout.cell);
        let whole = Rect::new(corners.x, corners.y, corners.width + cell.x, corners.height + cell.y);
        Some(self.edge.map_or(whole, |edge| intersection(whole, edge)))
    }
}
