//! Covers a sheet's chosen cells with as few dense grids as memory allows.

use super::window::Window;
use crate::error::Result;
use crate::limits::{Budget, CELLS, GRID_SIDE};
use crate::model::{Chunk, Layout, Sheet};

/// Empty cells that a sheet's grids may have, beyond three for each cell of their chunks.
const SLACK: u64 = 1 << 16;
/// The cells in each piece of a chunk that has to be cut up.
const STRIP: u32 = 32;

/// The cells of one tile grid.
pub(super) struct Block {
    pub window: Window,
    pub cells: Vec<u16>,
    /// For each of the grid's values from 1 up, the sheet's number, and whether its slot is a shifted one.
    pub palette: Vec<(u32, bool)>,
}

/// `weights` has an entry for each of the sheet's numbers: `None` unless chosen, else the bytes that its shapes take.
pub(super) fn cover(
    sheet: &Sheet,
    weights: &[Option<usize>],
    is_bottom_up: bool,
    budget: &mut Budget,
) -> Result<Vec<Block>> {
    let has_chosen = |chunk: &Chunk| sheet.cells[chunk.range()].iter().any(|&cell| weights[cell as usize].is_some());
    let values = weights.iter().map(|weight| [if weight.is_some() { UNASSIGNED } else { 0 }; 2]).collect();
    let mut painter = Painter { sheet, weights, budget, values };
    let mut blocks = Vec::new();
    let mut work: Vec<(Vec<Chunk>, u64)> = vec![(sheet.chunks.iter().copied().filter(has_chosen).collect(), SLACK)];
    while let Some((mut chunks, slack)) = work.pop() {
        let Some([column, row, right, bottom]) = extent(&sheet.layout, &chunks) else { continue };
        let (columns, rows) = (right.abs_diff(column), bottom.abs_diff(row));
        let filled: u64 = chunks.iter().map(|chunk| chunk.len() as u64).sum();
        let is_dense = columns.max(rows) <= GRID_SIDE.into() && columns * rows <= CELLS.min(4 * filled + slack);
        if is_dense || (chunks.len() == 1 && filled <= STRIP.into()) {
            let window = Window { column, row, columns: columns as u32, rows: rows as u32, is_bottom_up };
            let mut block = Block { window, cells: Vec::new(), palette: Vec::new() };
            work.push((painter.paint(&chunks, &mut block)?, slack / 2));
            blocks.push(block);
        } else if let [chunk] = chunks[..] {
            // A long isometric chunk lies aslant, and fills little of the box round it.
            painter.budget.spend(chunk.rows as usize * chunk.columns.div_ceil(STRIP) as usize * size_of::<Chunk>())?;
            work.push((strips(chunk).filter(has_chosen).collect(), slack));
        } else {
            let far = split(&sheet.layout, &mut chunks, columns >= rows);
            work.extend([(far, slack / 2), (chunks, slack / 2)]);
        }
    }
    Ok(blocks)
}

/// The left, top, right and bottom of their slots.
fn extent(layout: &Layout, chunks: &[Chunk]) -> Option<[i64; 4]> {
    let each = chunks.iter().map(|chunk| layout.slots_of(chunk.edges()));
    each.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}

fn strips(chunk: Chunk) -> impl Iterator<Item = Chunk> {
    let strip = move |row: u32, column: u32| Chunk {
        column: chunk.column + i64::from(column),
        row: chunk.row + i64::from(row),
        columns: STRIP.min(chunk.columns - column),
        rows: 1,
        first: chunk.first + row as usize * chunk.columns as usize + column as usize,
    };
    (0..chunk.rows)
        .flat_map(move |row| (0..chunk.columns).step_by(STRIP as usize).map(move |column| strip(row, column)))
}

/// Takes off the chunks beyond the middle of an axis. Halving space, not the count, keeps neighbours together.
fn split(layout: &Layout, chunks: &mut Vec<Chunk>, by_column: bool) -> Vec<Chunk> {
    let place = |chunk: &Chunk| layout.slots_of(chunk.edges())[if by_column { 0 } else { 1 }];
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
    budget: &'a mut Budget,
    /// From the sheet's numbers to the values of the grid being painted: in a plain slot, and in a shifted one.
    values: Vec<[u16; 2]>,
}

impl Painter<'_> {
    /// Returns the cells that need a further grid: those on top of another tile, or past a full palette.
    fn paint(&mut self, chunks: &[Chunk], block: &mut Block) -> Result<Vec<Chunk>> {
        let (window, layout) = (block.window, self.sheet.layout);
        let (columns, rows) = (window.columns as usize, window.rows as usize);
        // A world keeps cells in squares of 32, so a long thin grid costs more than its cells.
        self.budget.spend(columns.next_multiple_of(32) * rows.next_multiple_of(32) * size_of::<u16>())?;
        block.cells = vec![0; columns * rows];
        let mut left_over = Vec::new();
        for chunk in chunks {
            for (row, numbers) in self.sheet.rows(chunk) {
                for (column, &number) in (chunk.column..).zip(numbers) {
                    let slot = layout.slot(column, row);
                    let at = window.cell_unchecked(slot);
                    let cell = &mut block.cells[at.row as usize * columns + at.column as usize];
                    let value = &mut self.values[number as usize][usize::from(slot.is_shifted)];
                    if *cell == 0 && *value == UNASSIGNED && block.palette.len() + 1 < UNASSIGNED.into() {
                        self.budget.spend(self.weights[number as usize].unwrap_or(0))?;
                        block.palette.push((number, slot.is_shifted));
                        *value = block.palette.len() as u16;
                    }
                    if *cell == 0 && *value != UNASSIGNED {
                        *cell = *value;
                    } else if *value != 0 && *value != *cell {
                        self.budget.spend(size_of::<Chunk>())?;
                        left_over.push(Chunk::single(column, row, chunk.index(column, row)));
                    }
                }
            }
        }
        block.palette.iter().for_each(|&(number, _)| self.values[number as usize] = [UNASSIGNED; 2]);
        Ok(left_over)
    }
}
