//! The values of a grid's cells, in chunks that are copied on write, so that editing a copied world copies only a few.

use crate::shape::Cell;
use alloc::{sync::Arc, vec, vec::Vec};
use core::ops::Range;

/// The side of a chunk, and the most cells of a row that one read gives.
pub const CHUNK: usize = 32;
/// Chunks are shared in pages too, or the list of them would be long to copy.
const PAGE: usize = 256;

/// What is known of a stretch of a row: a bit for each cell, the first one lowest.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Row {
    /// It is not empty.
    pub filled: u64,
    /// It is full, and the same as the cell before it, so the two can be swept as one box.
    pub joined: u64,
}

#[derive(Debug, Clone)]
struct Chunk {
    /// Each goes on through the next chunk, so that a read never needs two.
    rows: [Row; CHUNK],
    values: [[u16; CHUNK]; CHUNK],
}

/// What a value means for the bits of a row.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Content {
    Empty,
    Full,
    Shapes,
}

#[derive(Debug, Clone)]
pub struct Cells {
    pages: Vec<Arc<[Arc<Chunk>; PAGE]>>,
    columns: usize,
    chunks_across: usize,
}

impl Row {
    /// The bits of `values`, which follow a cell that holds `before`.
    fn of(values: &[u16], mut before: Option<u16>, content: impl Fn(u16) -> Content) -> Self {
        let mut row = Self::default();
        for (bit, &value) in values.iter().enumerate() {
            row.filled |= u64::from(content(value) != Content::Empty) << bit;
            row.joined |= u64::from((content(value) == Content::Full) & (before == Some(value))) << bit;
            before = Some(value);
        }
        row
    }
}

impl Cells {
    /// `values` go row after row, and are empty for all zero.
    pub fn new(columns: usize, rows: usize, values: &[u16], content: impl Fn(u16) -> Content + Copy) -> Self {
        let zeros = Row::of(&[0; 2 * CHUNK], Some(0), content);
        let blank = Arc::new(Chunk { rows: [zeros; CHUNK], values: [[0; CHUNK]; CHUNK] });
        let chunks_across = columns.div_ceil(CHUNK);
        let page = Arc::new(core::array::from_fn(|_| blank.clone()));
        let pages = vec![page; (chunks_across * rows.div_ceil(CHUNK)).div_ceil(PAGE)];
        let mut cells = Self { pages, columns, chunks_across };
        for (row, values) in values.chunks(columns).enumerate() {
            cells.fill_row(row, values, zeros, content);
        }
        cells
    }

    fn fill_row(&mut self, row: usize, values: &[u16], zeros: Row, content: impl Fn(u16) -> Content + Copy) {
        let mut next = Row::default();
        let mut is_next_blank = true;
        for (index, stretch) in values.chunks(CHUNK).enumerate().rev() {
            let first = index * CHUNK;
            let own = Row::of(stretch, first.checked_sub(1).map(|before| values[before]), content);
            let bits = Row { filled: own.filled | next.filled << CHUNK, joined: own.joined | next.joined << CHUNK };
            let is_blank = stretch.iter().all(|&value| value == 0);
            if !(is_blank && is_next_blank && bits == zeros) {
                let chunk = self.chunk_mut(first, row);
                chunk.rows[row % CHUNK] = bits;
                chunk.values[row % CHUNK][..stretch.len()].copy_from_slice(stretch);
            }
            (next, is_next_blank) = (own, is_blank);
        }
    }

    #[inline(always)]
    fn chunk(&self, column: usize, row: usize) -> &Chunk {
        let index = row / CHUNK * self.chunks_across + column / CHUNK;
        &self.pages[index / PAGE][index % PAGE]
    }

    fn chunk_mut(&mut self, column: usize, row: usize) -> &mut Chunk {
        let index = row / CHUNK * self.chunks_across + column / CHUNK;
        Arc::make_mut(&mut Arc::make_mut(&mut self.pages[index / PAGE])[index % PAGE])
    }

    #[inline]
    pub fn value(&self, cell: Cell) -> u16 {
        let (column, row) = (cell.column as usize, cell.row as usize);
        self.chunk(column, row).values[row % CHUNK][column % CHUNK]
    }

    /// The bits of `count` cells from `column` on, which must be in the grid and at most `CHUNK`.
    #[inline]
    pub fn read(&self, column: usize, count: usize, row: usize) -> Row {
        let Row { filled, joined } = self.chunk(column, row).rows[row % CHUNK];
        let stretch = |bits: u64| bits >> (column % CHUNK) & ((1 << count) - 1);
        Row { filled: stretch(filled), joined: stretch(joined) }
    }

    /// Passes on the first cell and the length of each run of joined cells, or single one, among these.
    #[inline(always)]
    pub fn each_run(&self, columns: Range<usize>, rows: Range<usize>, visit: &mut dyn FnMut(Cell, u32)) {
        if columns.is_empty() || rows.is_empty() {
            return;
        } else if columns.len() > CHUNK || rows.start / CHUNK != (rows.end - 1) / CHUNK {
            return self.each_run_in_stretches(columns, rows, visit);
        }
        let (chunk, first) = (self.chunk(columns.start, rows.start), columns.start / CHUNK * CHUNK);
        let wanted = ((1 << columns.len()) - 1) << (columns.start % CHUNK);
        for row in rows {
            let bits = &chunk.rows[row % CHUNK];
            let mut filled = bits.filled & wanted;
            while filled != 0 {
                let start = filled.trailing_zeros();
                let count = 1 + ((bits.joined & wanted) >> start >> 1).trailing_ones();
                visit(Cell::new(first as u32 + start, row as u32), count);
                filled &= u64::MAX << (start + count);
            }
        }
    }

    #[inline(never)]
    fn each_run_in_stretches(&self, columns: Range<usize>, rows: Range<usize>, visit: &mut dyn FnMut(Cell, u32)) {
        for row in rows {
            for first in columns.clone().step_by(CHUNK) {
                self.each_run(first..columns.end.min(first + CHUNK), row..row + 1, visit);
            }
        }
    }

    /// Passes on the cells whose values differ from those in `other`, a copy that has been edited apart from this one.
    pub fn each_difference(&self, other: &Self, visit: &mut dyn FnMut(Cell)) {
        let pages = self.pages.iter().zip(&other.pages).enumerate();
        for (page, (own, theirs)) in pages.filter(|(_, (own, theirs))| !Arc::ptr_eq(own, theirs)) {
            for place in (0..PAGE).filter(|&place| !Arc::ptr_eq(&own[place], &theirs[place])) {
                let index = page * PAGE + place;
                let (left, top) = (index % self.chunks_across * CHUNK, index / self.chunks_across * CHUNK);
                let (own, theirs) = (&own[place].values, &theirs[place].values);
                for row in (0..CHUNK).filter(|&row| own[row] != theirs[row]) {
                    let columns = (0..CHUNK).filter(|&column| own[row][column] != theirs[row][column]);
                    columns.for_each(|column| visit(Cell::new((left + column) as u32, (top + row) as u32)));
                }
            }
        }
    }

    pub fn set(&mut self, cell: Cell, value: u16, content: impl Fn(u16) -> Content + Copy) {
        let (column, row) = (cell.column as usize, cell.row as usize);
        self.chunk_mut(column, row).values[row % CHUNK][column % CHUNK] = value;
        for column in column..self.columns.min(column + 2) {
            let value_at = |column: usize| self.value(Cell::new(column as u32, cell.row));
            let bits = Row::of(&[value_at(column)], column.checked_sub(1).map(value_at), content);
            self.set_bits(column, row, column % CHUNK, bits);
            if let Some(in_chunk_before) = column.checked_sub(CHUNK) {
                self.set_bits(in_chunk_before, row, CHUNK + column % CHUNK, bits);
            }
        }
    }

    fn set_bits(&mut self, column: usize, row: usize, bit: usize, bits: Row) {
        let Row { filled, joined } = &mut self.chunk_mut(column, row).rows[row % CHUNK];
        *filled = *filled & !(1 << bit) | bits.filled << bit;
        *joined = *joined & !(1 << bit) | bits.joined << bit;
    }
}
