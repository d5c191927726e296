//! The two moves that a tile game makes most, settled from the grid's bits: free flight, and a walk on a flat floor.

use super::Actor;
use super::gather::Nature;
use crate::index::Grid;
use crate::lattice::{Axis, Bounds, Point};
use crate::motion::QuickMove;
use crate::motion::lips::lip_height;
use crate::motion::surface::REACH;
use crate::shape::Cell;
use crate::store::{Form, Record};

impl Actor<'_> {
    /// For a level in several layers.
    #[inline(never)]
    pub(super) fn on_all_open_tiles(self, grids: &[u32], delta: Point, quick: &mut QuickMove) -> Option<()> {
        grids.iter().try_for_each(|&slot| self.on_open_tiles(slot, delta, quick))
    }

    /// `None` unless the body in `slot` is a grid that the actor stays clear of, or only walks on.
    #[inline(always)]
    pub(super) fn on_open_tiles(&self, slot: u32, delta: Point, quick: &mut QuickMove) -> Option<()> {
        let body = self.store.record(slot);
        let grid = (body.form == Form::Other).then(|| self.store.grid(slot))??;
        let own = self.record.bounds.shifted(-body.bounds.min);
        let cells = grid.cells_under(own.swept(delta).grown(REACH))?;
        let columns = grid.occupied.columns(cells.min.x as usize, (cells.size().x + 1) as usize)?;
        let (floor, others) = match self.down > 0 {
            true => (cells.max.y, cells.min.y..cells.max.y),
            false => (cells.min.y, cells.min.y + 1..cells.max.y + 1),
        };
        if columns.is_any_set(others.start as usize..others.end as usize) {
            return None;
        } else if !columns.is_any_set_in(floor as usize) {
            return Some(());
        }

        let feet = own.corner(Point::new(0, self.down)).y;
        let is_on_line = (floor + i64::from(self.down < 0)) * grid.cell_size.y == feet;
        let may_walk = self.record.facing.is_some() & (delta.y * self.down >= 0) & is_on_line & !quick.touching.floor;
        let is_plain = grid.is_all_boxes & body.blocks_all_round(self.record.mask);
        let run = columns.sole_run(floor as usize).filter(|_| may_walk)?;
        let (narrow, size) = (lip_height(own) + REACH, grid.cell_size.x);
        let stays_on = (own.max.x + delta.x.min(0) - narrow > run.start * size)
            & (own.min.x + delta.x.max(0) + narrow < run.end * size);
        if !(stays_on && (is_plain || self.are_floors(grid, body, run.clone(), floor))) {
            return None;
        }
        if delta.y != 0 {
            let column = widest_column(grid, own).max(run.start).min(run.end - 1);
            let (start, cell) = (column * grid.cell_size.x, Cell::new(column as u32, floor as u32));
            let shared = Bounds {
                min: Point::new(start.max(own.min.x), feet),
                max: Point::new((start + grid.cell_size.x).min(own.max.x), feet),
            };
            let part = (slot, Some(cell), grid.tag(cell));
            quick.contacts.push(self.contact(part, shared.shifted(body.bounds.min), Point::new(0, -self.down), 0.0));
        }
        self.describe(self.floor_side(), true, &mut quick.touching);
        Some(())
    }

    /// Whether each of these cells, none of them empty, holds the actor up with a box that covers that side of the cell.
    #[inline(always)]
    fn are_floors(&self, grid: &Grid, body: &Record, columns: core::ops::Range<i64>, row: i64) -> bool {
        for column in columns {
            let (nature, Bounds { min, max }) =
                Nature::of_tile(grid, Cell::new(column as u32, row as u32), body, self.record.mask);
            let is_covered =
                max.x - min.x == grid.cell_size.x && if self.down > 0 { min.y == 0 } else { max.y == grid.cell_size.y };
            if !(is_covered && matches!(nature, Nature::Box { open } if open.is_none() || open == self.record.facing)) {
                return false;
            }
        }
        true
    }
}

/// The first of the columns that lie under most of `bounds`.
#[inline(always)]
fn widest_column(grid: &Grid, bounds: Bounds) -> i64 {
    let first = grid.index(Axis::X, bounds.min.x);
    let line = (first + 1) * grid.cell_size.x;
    first + i64::from((bounds.max.x - line).min(grid.cell_size.x) > line - bounds.min.x)
}
