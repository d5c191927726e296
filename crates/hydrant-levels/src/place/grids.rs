//! Covers a sheet's chosen cells with as few dense grids as memory allows.

use crate::error::Result;
use crate::limits::{Budget, CELLS, GRID_SIDE};
use crate::model::{Chunk, Sheet};

/// Empty cells that a sheet's grids may have, beyond three for each cell of their chunks.
const SLACK: u64 = 1 << 16;

/// The cells of one tile grid.
pub(super) struct Block {
    pub column: i64,
    pub row: i64,
    pub columns: u32,
    pub rows: u32,
    pub cells: Vec<u16>,
    /// The sheet's number for each of the grid's.
    pub palette: Vec<u32>,
}

/// `weights` has an entry for each of the sheet's numbers: `None` unless chosen, else the bytes that its shapes take.
pub(super) fn cover(
    sheet: &Sheet,
    weights: &[Option<usize>],
    bottom_up: bool,
    budget: &mut Budget,
) -> Result<Vec<Block>> {
    let has_chosen = |chunk: &Chunk| sheet.cells[chunk.range()].iter().any(|&cell| weights[cell as usize].is_some());
    let slots = weights.iter().map(|weight| if weight.is_some() { UNASSIGNED } else { 0 }).collect();
    let mut painter = Painter { sheet, weights, bottom_up, budget, slots };
    let mut blocks = Vec::new();
    let mut work: Vec<(Vec<Chunk>, u64)> = vec![(sheet.chunks.iter().copied().filter(has_chosen).collect(), SLACK)];
    while let Some((mut chunks, slack)) = work.pop() {
        let Some([column, row, right, bottom]) = extent(&chunks) else { continue };
        let (columns, rows) = (right.abs_diff(column), bottom.abs_diff(row));
        let filled: u64 = chunks.iter().map(|chunk| chunk.len() as u64).sum();
        let is_dense = columns.max(rows) <= GRID_SIDE.into() && columns * rows <= CELLS.min(4 * filled + slack);
        if is_dense || chunks.len() == 1 {
            let (columns, rows) = (columns as u32, rows as u32);
            let mut block = Block { column, row, columns, rows, cells: Vec::new(), palette: vec![0] };
            work.push((painter.paint(&chunks, &mut block)?, slack / 2));
            blocks.push(block);
        } else {
            let far = split(&mut chunks, columns >= rows);
            work.extend([(far, slack / 2), (chunks, slack / 2)]);
        }
    }
    Ok(blocks)
}

/// Left, top, right and bottom.
fn extent(chunks: &[Chunk]) -> Option<[i64; 4]> {
    let edges = |it: &Chunk| [it.column, it.row, it.column + i64::from(it.columns), it.row + i64::from(it.rows)];
    chunks.iter().map(edges).reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

/// Takes off the chunks beyond the middle of an axis. Halving space, not the count, keeps neighbours together.
fn split(chunks: &mut Vec<Chunk>, by_column: bool) -> Vec<Chunk> {
    let place = |chunk: &Chunk| if by_column { chunk.column } else { chunk.row };
    let (min, max) = chunks.iter().map(place).fold((i64::MAX, i64::MIN), |(min, max), at| (min.min(at), max.max(at)));
    if min == max {
        return chunks.split_off(chunks.len() / 2);
    }
    chunks.extract_if(.., |chunk| place(chunk) > min + (max - min) / 2).collect()
}

const UNASSIGNED: u16 = u16::MAX;

struct Painter<'a> {
    sheet: &'a Sheet,
    weights: &'a [Option<usize>],
    bottom_up: bool,
    budget: &'a mut Budget,
    /// From the sheet's numbers to those of the grid being painted.
    slots: Vec<u16>,
}

impl Painter<'_> {
    /// Returns the cells that need a further grid: those on top of another tile, or past a full palette.
    fn paint(&mut self, chunks: &[Chunk], block: &mut Block) -> Result<Vec<Chunk>> {
        let (columns, rows) = (block.columns as usize, block.rows as usize);
        // A world keeps cells in squares of 32, so a long thin grid costs more than its cells.
        self.budget.spend(columns.next_multiple_of(32) * rows.next_multiple_of(32) * size_of::<u16>())?;
        block.cells = vec![0; columns * rows];
        let mut left_over = Vec::new();
        for chunk in chunks {
            for (index, (row, numbers)) in self.sheet.rows(chunk).enumerate() {
                let from_top = (row - block.row) as usize;
                let start = if self.bottom_up { rows - 1 - from_top } else { from_top } * columns;
                let cells = &mut block.cells[start + (chunk.column - block.column) as usize..];
                for (column, (cell, &number)) in cells.iter_mut().zip(numbers).enumerate() {
                    let mut slot = self.slots[number as usize];
                    if slot == 0 {
                        continue;
                    }
                    if slot == UNASSIGNED && *cell == 0 && block.palette.len() < UNASSIGNED.into() {
                        self.budget.spend(self.weights[number as usize].unwrap_or(0))?;
                        slot = block.palette.len() as u16;
                        self.slots[number as usize] = slot;
                        block.palette.push(number);
                    }
                    if *cell == 0 && slot != UNASSIGNED {
                        *cell = slot;
                    } else if slot != *cell {
                        self.budget.spend(size_of::<Chunk>())?;
                        let first = chunk.first + index * numbers.len() + column;
                        left_over.push(Chunk::single(chunk.column + column as i64, row, first));
                    }
                }
            }
        }
        block.palette[1..].iter().for_each(|&number| self.slots[number as usize] = UNASSIGNED);
        Ok(left_over)
    }
}
