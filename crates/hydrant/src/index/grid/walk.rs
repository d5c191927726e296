//! Follows a ray from cell to cell, in exact integers. This is quicker than the search by rows for the usual ray, which
//! soon hits something, and passes through no corner.

use super::Grid;
use crate::geometry::Ray;
use crate::lattice::{Axis, Bounds, Point};
use crate::shape::Cell;
use core::hint::select_unpredictable as select;

/// Keeps a distance times a length within 64 bits.
const LONGEST: i64 = 1 << 30;
/// Past this, reading whole rows at once is quicker.
const MOST_CELLS: u32 = 64;

/// Where a ray comes into a cell through one of its sides.
pub struct Arrival {
    pub cell: Cell,
    pub axis: Axis,
    /// From the ray's start, along `axis`.
    pub distance: i64,
}

impl Grid {
    /// The first cell on a ray that is not empty, if there is one. The outer `None` means that the ray is not a usual one.
    #[inline(always)]
    pub fn first_on_ray(&self, Ray { from, delta }: Ray) -> Option<Option<Arrival>> {
        let start = self.cells_under(Bounds::point(from))?.min;
        let size = self.cell_size;
        let within = from - Point::new(start.x * size.x, start.y * size.y);
        let length = Point::new(delta.x.abs(), delta.y.abs());
        let mut bit = self.occupied.place(start);
        if within.x == 0
            || within.y == 0
            || length.x | length.y | size.x | size.y >= LONGEST
            || self.occupied.is_set(bit)
        {
            return None;
        }
        // A time is a distance on one axis times the ray's length on the other, which needs no division.
        let (back_x, back_y, end) = (delta.x < 0, delta.y < 0, self.length());
        let (rate_x, rate_y) = (length.y.max(1), length.x.max(1));
        let timed = |distance: i64, length: i64, rate: i64| if length == 0 { i64::MAX } else { distance * rate };
        let mut next_x = timed(select(back_x, within.x, size.x - within.x), length.x, rate_x);
        let mut next_y = timed(select(back_y, within.y, size.y - within.y), length.y, rate_y);
        let last_x = timed(length.x.min(select(back_x, from.x, end.x - from.x) - 1), length.x, rate_x);
        let last_y = timed(length.y.min(select(back_y, from.y, end.y - from.y) - 1), length.y, rate_y);
        let (last, gap_x, gap_y) = (last_x.min(last_y), size.x * rate_x, size.y * rate_y);
        let (step_x, step_y) = (select(back_x, -1, 1), select(back_y, -1, 1) * self.occupied.place(Point::new(0, 1)));
        for _ in 0..MOST_CELLS {
            let (time, is_x) = (next_x.min(next_y), next_x < next_y);
            if next_x == next_y {
                return None;
            } else if time > last {
                return Some(None);
            }
            bit += select(is_x, step_x, step_y);
            if self.occupied.is_set(bit) {
                let cell = self.occupied.cell(bit);
                let across = (i64::from(cell.column) + i64::from(back_x)) * size.x - from.x;
                let down = (i64::from(cell.row) + i64::from(back_y)) * size.y - from.y;
                return Some(Some(Arrival {
                    cell,
                    axis: select(is_x, Axis::X, Axis::Y),
                    distance: select(is_x, across, down),
                }));
            }
            (next_x, next_y) =
                (select(is_x, next_x.wrapping_add(gap_x), next_x), select(is_x, next_y, next_y.wrapping_add(gap_y)));
        }
        None
    }
}
