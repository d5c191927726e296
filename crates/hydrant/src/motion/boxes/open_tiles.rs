//! The two moves that a tile game makes most, settled from the grid's bits: free flight, and a walk on a flat floor.

use super::Actor;
use crate::index::Grid;
use crate::lattice::{Axis, Bounds, Point};
use crate::motion::outcome::Moved;
use crate::shape::Cell;
use crate::store::Kind;

impl Actor<'_> {
    /// `region` holds all that the move can touch.
    #[inline(always)]
    pub(super) fn on_open_tiles(&self, near: &[u32], region: Bounds, delta: Point, moved: &mut Moved) -> Option<Point> {
        let slot = match *near {
            [grid] => grid,
            [own, grid] if own == self.slot => grid,
            _ => return None,
        };
        let (grid, body) = (self.store.grid(slot)?, self.store.record(slot));
        let corner = body.bounds.min;
        let (left, right) = (region.min.x - corner.x, region.max.x - corner.x);
        let (mut low, mut high) = (region.min.y - corner.y, region.max.y - corner.y);
        if left | low | (body.bounds.max.x - region.max.x - 1) | (body.bounds.max.y - region.max.y - 1) < 0
            || !grid.is_tidy
        {
            return None;
        }
        let first = grid.index(Axis::X, left);
        let count = grid.index(Axis::X, right) + 1 - first;
        let columns = grid.occupied.columns(first as usize, count as usize)?;

        let (own, goes_down) = (self.record.bounds.shifted(-corner), self.down > 0);
        let feet = if goes_down { own.max.y } else { own.min.y };
        let line = grid.index(Axis::Y, feet);
        let floor = line - i64::from(!goes_down);
        let may_walk = self.record.facing.is_some() & (delta.y * self.down >= 0) & (line * grid.cell_size.y == feet);
        let is_walking = may_walk && columns.are_all_set(floor as usize);
        if is_walking {
            (low, high) = if goes_down { (own.min.y - 1, feet - 1) } else { (feet, own.max.y) };
        }
        if columns.is_any_set(grid.index(Axis::Y, low) as usize, grid.index(Axis::Y, high) as usize) {
            return None;
        } else if !is_walking {
            return Some(delta);
        }

        let cell = |column: i64| Cell::new(column as u32, floor as u32);
        let is_box = |column| grid.kind(cell(column)).is_box_for(body.layer, self.record.mask);
        let blocks = body.kind == Kind::Solid && body.facing.is_none() && body.layer & self.record.mask != 0;
        if !(blocks && (grid.is_all_boxes || (first..first + count).all(is_box))) {
            return None;
        }
        if delta.y != 0 {
            let column = widest_column(grid, own);
            let start = (column * grid.cell_size.x).max(own.min.x);
            let end = ((column + 1) * grid.cell_size.x).min(own.max.x);
            let twice = Point::new(start + end, 2 * feet) + corner * 2;
            let part = (slot, Some(cell(column)), grid.tag(cell(column)));
            moved.add_contact(self.contact(part, twice, Point::new(0, -self.down), 0.0));
        }
        moved.touching = self.touching(self.floor_bit(), true);
        Some(Point::new(delta.x, 0))
    }
}

/// The first of the columns that lie under most of `bounds`.
#[inline]
fn widest_column(grid: &Grid, bounds: Bounds) -> i64 {
    let first = grid.index(Axis::X, bounds.min.x);
    let line = (first + 1) * grid.cell_size.x;
    first + i64::from((bounds.max.x - line).min(grid.cell_size.x) > line - bounds.min.x)
}
