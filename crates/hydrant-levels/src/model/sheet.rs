use std::collections::hash_map::{Entry, HashMap};
use std::ops::Range;

use hydrant::{Rect, Vector};

use super::{Affine, union};
use crate::error::Result;
use crate::limits::{self, Budget, GRID_SIDE};

/// The cells of one layer. Only its chunks take memory, however far apart they are, and they may overlap.
#[derive(Debug, Clone)]
pub(crate) struct Sheet {
    /// The top-left corner of cell (0, 0).
    pub origin: Vector,
    pub cell_size: Vector,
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
    pub tile: usize,
    /// From the tile's own pixels to pixels from the cell's top-left corner.
    pub transform: Affine,
    pub opacity: f64,
    /// How many cells hold it.
    pub count: usize,
}

impl Stamp {
    pub fn new(tile: usize, transform: Affine) -> Self {
        Self { tile, transform, opacity: 1.0, count: 0 }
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

    pub fn range(&self) -> Range<usize> {
        self.first..self.first + self.len()
    }
}

impl Sheet {
    pub fn new(origin: Vector, cell_size: Vector) -> Self {
        Self { origin, cell_size, chunks: Vec::new(), cells: Vec::new(), stamps: Vec::new(), is_decoration: false }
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
        self.origin + Vector::new(column as f64 * self.cell_size.x, row as f64 * self.cell_size.y)
    }

    /// Each row of a chunk, with its number.
    pub fn rows(&self, chunk: &Chunk) -> impl Iterator<Item = (i64, &[u32])> {
        (chunk.row..).zip(self.cells[chunk.range()].chunks(chunk.columns as usize))
    }

    /// The box round the cells that are not empty.
    pub fn bounds(&self) -> Option<Rect> {
        union(self.chunks.iter().flat_map(|chunk| {
            self.rows(chunk).filter_map(|(row, cells)| {
                let first = cells.iter().position(|&cell| cell != 0)?;
                let last = cells.iter().rposition(|&cell| cell != 0)?;
                let corner = self.corner(chunk.column + first as i64, row);
                Some(Rect::new(corner.x, corner.y, (last - first + 1) as f64 * self.cell_size.x, self.cell_size.y))
            })
        }))
    }
}
