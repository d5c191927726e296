//! Finds the cells of a grid that a region or a ray meets.

use super::Grid;
use crate::geometry::{Ray, Region};
use crate::lattice::{Axis, Bounds, Point, Real, round_small};
use crate::shape::Cell;
use core::hint::select_unpredictable as select;
use core::ops::Range;

impl Grid {
    /// The cell that starts at or before `distance` from the first, which must be from 0 to the grid's length.
    #[inline]
    pub fn index(&self, axis: Axis, distance: i64) -> i64 {
        self.rulers[axis as usize].index(distance)
    }

    /// Of all the cells together.
    #[inline]
    pub(super) fn length(&self) -> Point {
        Point::new(self.rulers[0].length, self.rulers[1].length)
    }

    /// The first and last cells that `bounds` touches. `None` if it leaves the grid, or if tiles stick out of their cells.
    #[inline(always)]
    pub fn cells_under(&self, Bounds { min, max }: Bounds) -> Option<Bounds> {
        let [across, down] = &self.rulers;
        if !(self.is_tidy && min.x | min.y >= 0 && max.x < across.length && max.y < down.length) {
            return None;
        }
        Some(Bounds {
            min: Point::new(across.index(min.x), down.index(min.y)),
            max: Point::new(across.index(max.x), down.index(max.y)),
        })
    }

    /// The cells whose contents may lie from `low` to `high`.
    #[inline]
    fn range(&self, axis: Axis, low: i64, high: i64) -> Range<usize> {
        let (size, length) = (self.cell_size[axis], self.rulers[axis as usize].length);
        let index = |distance: i64| self.index(axis, distance.clamp(0, length)) as usize;
        index(low - self.reach.size()[axis] + size - 1)..index(high + size)
    }

    /// Passes on, in order, at least the cells that are not empty and whose contents meet `region`.
    #[inline]
    pub fn each_meeting(&self, region: &Region, mut visit: impl FnMut(Cell)) {
        let mut columns = self.range(Axis::X, region.bounds.min.x, region.bounds.max.x);
        for row in self.range(Axis::Y, region.bounds.min.y, region.bounds.max.y) {
            if region.is_band() {
                let low = row as i64 * self.cell_size.y;
                let (left, right) = region.span(low, low + self.reach.size().y);
                columns = self.range(Axis::X, left, right);
            }
            self.occupied.each_set(row, columns.clone(), |column| visit(Cell::new(column as u32, row as u32)));
        }
    }

    /// As `each_meeting` for a ray up to the time `until`, in the ray's order. `visit` answers with the time of the
    /// first hit so far, and cells that the ray reaches later than that may be left out. `None` ends it.
    #[inline]
    pub fn each_on_ray(&self, Ray { from, delta }: Ray, until: f64, mut visit: impl FnMut(Cell) -> Option<f64>) {
        // Measured in cells. The margin covers all rounding.
        let per_step = Real::new(self.rulers[0].per_step, self.rulers[1].per_step);
        let in_cells = |point: Point| Real::new(point.x as f64 * per_step.x, point.y as f64 * per_step.y);
        let (start, step, margin) = (in_cells(from), in_cells(delta), in_cells(Point::new(4, 4)));
        let reach = in_cells(self.reach.size()) + margin;
        // The cells on one axis that the ray passes by `until`, as numbers that round to the first and the end.
        let passed = |axis: Axis, until: f64| {
            let (low, high) = ordered(start[axis], start[axis] + step[axis] * until);
            let within = |edge: f64| clamp(edge + 0.5, -0.25, self.count[axis] as f64 + 0.25);
            (within(low - reach[axis]), within(high + margin[axis]))
        };
        let cells = |(low, high): (f64, f64)| round_small(low)..round_small(high);
        let slope = if delta.y == 0 { 1e100 } else { step.x / step.y };
        let (top, bottom) = (-margin.y - start.y, reach.y - start.y);
        let (to_left, to_right) = (select(slope < 0.0, bottom, top), select(slope < 0.0, top, bottom));
        let (left, right) = (start.x - reach.x + 0.5, start.x + margin.x + 0.5);
        let (rows, mut extent) = (cells(passed(Axis::Y, until)), passed(Axis::X, until));
        let (mut row, step, mut end) =
            select(delta.y < 0, (rows.end - 1, -1, rows.start - 1), (rows.start, 1, rows.end));
        while (end - row) * step > 0 {
            let at = |x: f64, y: f64| clamp(x + (row as f64 + y) * slope, extent.0, extent.1);
            let mut columns = cells((at(left, to_left), at(right, to_right)));
            while let Some(column) = self.occupied.take_set(row as usize, &mut columns, delta.x < 0) {
                let Some(until) = visit(Cell::new(column as u32, row as u32)) else { return };
                extent = passed(Axis::X, until);
                let (within, rows) = (cells(extent), cells(passed(Axis::Y, until)));
                columns = columns.start.max(within.start)..columns.end.min(within.end);
                end = if delta.y < 0 { rows.start - 1 } else { rows.end };
            }
            row += step;
        }
    }
}

// These two compile to single instructions, which the standard ones, with their care for NaN, do not.
#[inline]
fn ordered(a: f64, b: f64) -> (f64, f64) {
    (if a < b { a } else { b }, if a > b { a } else { b })
}

#[inline]
fn clamp(value: f64, low: f64, high: f64) -> f64 {
    ordered(ordered(value, low).1, high).0
}

/// Divides by the size of a cell, by a wide multiplication where there is an instruction for one.
#[derive(Debug, Clone, Copy)]
pub struct Ruler {
    size: u64,
    length: i64,
    per_step: f64,
    /// Just over `2^(63 + shift) / size`. The excess, times any distance of under 2^62, is less than one step.
    factor: u64,
    shift: u32,
}

impl Ruler {
    pub fn new(size: i64, count: i64) -> Self {
        let shift = size.ilog2();
        let factor = ((1u128 << (63 + shift)) / size as u128 + 1) as u64;
        Self { size: size as u64, length: size * count, per_step: 1.0 / size as f64, factor, shift }
    }

    #[inline]
    fn index(&self, distance: i64) -> i64 {
        if cfg!(target_arch = "wasm32") {
            return (distance as u64 / self.size) as i64;
        }
        (((2 * distance) as u64).carrying_mul(self.factor, 0).1 >> self.shift) as i64
    }
}
