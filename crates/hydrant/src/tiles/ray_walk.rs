//! Finds the cells of a grid that a ray meets, near to far, reading a stretch of a row at once.

use super::cells::CHUNK;
use super::grid::Grid;
use crate::geometry::Ray;
use crate::lattice::{Axis, ordered};
use crate::shape::Cell;
use core::ops::Range;

/// Passes on at least the cells that are not empty and whose contents the ray meets by the time `until`. `visit` answers
/// with the time of the first hit so far, and cells that the ray reaches later than that may be left out.
#[inline]
pub fn each_cell_on_ray(grid: &Grid, ray: Ray, until: f64, mut visit: impl FnMut(Cell) -> f64) {
    let (from, delta) = (ray.from.real(), ray.delta.real());
    let passed_by = |axis: Axis, time: f64| {
        let (low, high) = ordered(from[axis], from[axis] + delta[axis] * time);
        grid.cells_between(axis, low, high)
    };
    let (mut rows, mut within) = (passed_by(Axis::Y, until), passed_by(Axis::X, until));
    let x_per_y = delta.x / delta.y;
    while let Some(row) = if delta.y < 0.0 { rows.next_back() } else { rows.next() } {
        let mut columns = within.clone();
        if delta.y != 0.0 {
            let [a, b] = grid.extent_of_row(row).map(|y| from.x + (y - from.y) * x_per_y);
            let (left, right) = ordered(a, b);
            columns = shared(columns, grid.cells_between(Axis::X, left, right));
        }
        while let Some(column) = take_filled(grid, row, &mut columns, delta.x < 0.0) {
            let time = visit(Cell::new(column as u32, row as u32));
            within = passed_by(Axis::X, time);
            columns = shared(columns, within.clone());
            rows = shared(rows, passed_by(Axis::Y, time));
        }
    }
}

#[inline]
fn shared(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    a.start.max(b.start)..a.end.min(b.end)
}

/// Takes columns off one end of the range, up to and including the next that is not empty.
#[inline]
fn take_filled(grid: &Grid, row: usize, columns: &mut Range<usize>, from_end: bool) -> Option<usize> {
    while columns.start < columns.end {
        let count = columns.len().min(CHUNK);
        let first = if from_end { columns.end - count } else { columns.start };
        let filled = grid.cells.read(first, count, row).filled;
        match (filled, from_end) {
            (0, true) => columns.end -= count,
            (0, false) => columns.start += count,
            (_, true) => {
                columns.end = first + filled.ilog2() as usize;
                return Some(columns.end);
            }
            (_, false) => {
                columns.start = first + filled.trailing_zeros() as usize + 1;
                return Some(columns.start - 1);
            }
        }
    }
    None
}
