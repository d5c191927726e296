//! Finds the columns or rows between two distances, with no division and no branch.

use crate::lattice::{clamp, round_small};
use core::ops::Range;

/// Covers the error of finding a cell in floats, in steps: a few roundings of lengths of under 2^53.
pub const FLOAT_SLACK: f64 = 8.0;

#[derive(Debug, Clone, Copy)]
pub struct Ruler {
    cells_per_step: f64,
    count: f64,
    /// In cells: what to add to the low and the high distance, so that rounding gives the start and the end of the range.
    offsets: [f64; 2],
}

impl Ruler {
    /// The contents of a cell lie up to `reach` from its start.
    pub fn new(cell_size: i64, count: i64, reach: i64) -> Self {
        let cells_per_step = 1.0 / cell_size as f64;
        let offsets = [-(reach as f64) - FLOAT_SLACK, FLOAT_SLACK].map(|steps| steps * cells_per_step + 0.5);
        Self { cells_per_step, count: count as f64, offsets }
    }

    /// At least the cells whose contents may lie from `low` to `high`.
    #[inline(always)]
    pub fn cells_between(&self, low: f64, high: f64) -> Range<usize> {
        let cell = |distance: f64, offset: f64| {
            round_small(clamp(distance * self.cells_per_step + offset, 0.0, self.count)) as usize
        };
        cell(low, self.offsets[0])..cell(high, self.offsets[1])
    }
}
