//! Which of a layer's cells a tile grid holds, and what its palette stands for.

use hydrant::{BodyId, Cell, Rect, TileGrid, Vector};

use crate::model::{Affine, Sheet, Slot, Stamp};
use crate::rules::Role;

/// A rectangle of a sheet's slots.
#[derive(Debug, Clone, Copy)]
pub(super) struct Window {
    pub column: i64,
    pub row: i64,
    pub columns: u32,
    pub rows: u32,
    /// With y up, a grid's row 0 is its bottom one.
    pub is_bottom_up: bool,
}

impl Window {
    /// The grid's own cell for a slot that is in the window.
    #[inline]
    pub fn cell_unchecked(&self, slot: Slot) -> Cell {
        Cell::new((slot.column - self.column) as u32, self.turned((slot.row - self.row) as u32))
    }

    pub fn cell(&self, slot: Slot) -> Option<Cell> {
        let has = |at: i64, first: i64, count: u32| (0..count.into()).contains(&(at - first));
        (has(slot.column, self.column, self.columns) && has(slot.row, self.row, self.rows))
            .then(|| self.cell_unchecked(slot))
    }

    /// The column and row of the slot that is this cell of the grid.
    pub fn slot(&self, cell: Cell) -> Option<(i64, i64)> {
        (cell.column < self.columns && cell.row < self.rows)
            .then(|| (self.column + i64::from(cell.column), self.row + i64::from(self.turned(cell.row))))
    }

    #[inline]
    fn turned(&self, row: u32) -> u32 {
        if self.is_bottom_up { self.rows - 1 - row } else { row }
    }

    /// A grid over it. `transform` leads from the level to the world.
    pub fn grid(&self, sheet: &Sheet, transform: Affine, cells: Vec<u16>) -> TileGrid {
        let pitch = sheet.layout.pitch;
        let first_row = self.row + if self.is_bottom_up { self.rows.into() } else { 0 };
        let corner = sheet.origin + Vector::new(self.column as f64 * pitch.x, first_row as f64 * pitch.y);
        let size = transform.direction(pitch);
        TileGrid::from_cells(self.columns, [size.x, size.y.abs()], cells).at(transform.point(corner))
    }
}

/// A tile grid that holds cells of a layer.
#[derive(Debug, Clone)]
pub(super) struct LayerGrid {
    pub body: BodyId,
    pub role: Role,
    pub window: Window,
    /// What each value from 1 up stands for.
    pub palette: Vec<Filling>,
}

/// All that decides what a cell blocks with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Filling {
    /// The editor's.
    pub id: u32,
    pub transform: Affine,
    pub cut: Option<Rect>,
    pub is_shifted: bool,
}

impl Filling {
    pub fn of(stamp: &Stamp, is_shifted: bool) -> Self {
        Self { id: stamp.id, transform: stamp.transform, cut: stamp.cut.as_deref().copied(), is_shifted }
    }
}
