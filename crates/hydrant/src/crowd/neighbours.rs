//! Who is near whom.
//!
//! The world's broad phase will not do here. Its order is not fixed, and in a heap each member must look at only a few.

use super::member::Member;
use super::steering::ROOM;
use crate::lattice::Real;
use alloc::{vec, vec::Vec};

/// A member looks at no more than this many in one row of cells, so that a heap on one spot costs no more than a horde.
const MOST_IN_A_ROW: usize = 48;
/// The members of one grid differ in size by less than this factor.
const SIZE_RANGE: f64 = 4.0;

pub struct Neighbours {
    /// Where each member's stretch of `list` starts, and the last ends.
    starts: Vec<usize>,
    list: Vec<u32>,
}

impl Neighbours {
    /// `longest` is the longest wish.
    pub fn find(members: &[Member], longest: f64) -> Self {
        let mut grids = Vec::new();
        let mut rest: Vec<u32> = (0..members.len() as u32).collect();
        while let Some(smallest) = rest.iter().map(|&index| members[index as usize].reach()).reduce(f64::min) {
            let (alike, larger): (Vec<u32>, _) =
                rest.iter().partition(|&&index| members[index as usize].reach() < smallest * SIZE_RANGE);
            grids.push(Grid::new(members, &alike, longest));
            rest = larger;
        }
        let (mut starts, mut list) = (Vec::with_capacity(members.len() + 1), Vec::with_capacity(4 * members.len()));
        for (index, member) in (0..).zip(members) {
            starts.push(list.len());
            grids.iter().for_each(|grid| grid.add_near(index, member, longest, &mut list));
        }
        starts.push(list.len());
        Self { starts, list }
    }

    #[inline]
    pub fn of(&self, index: usize) -> &[u32] {
        &self.list[self.starts[index]..self.starts[index + 1]]
    }
}

/// The widest gap that matters to a member in one move. A wish that is far longer than the member is bent only at its start.
fn notice(width: f64, longest: f64) -> f64 {
    ROOM * width + (2.0 * longest).min(width)
}

/// Members of about one size, by the cell of their center. The cells wrap round, so it covers any spread.
struct Grid {
    /// Cells to a step.
    scale: f64,
    /// The greatest reach of a member.
    reach: f64,
    /// How many cells there are each way: a power of two.
    side: usize,
    /// Where each cell's stretch of `entries` starts, and the last ends.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    center: Real,
    half: Real,
    index: u32,
}

impl Grid {
    fn new(members: &[Member], indices: &[u32], longest: f64) -> Self {
        let reach = indices.iter().fold(0.0, |reach, &index| members[index as usize].reach().max(reach));
        let (scale, side) =
            (1.0 / (2.0 * reach + notice(2.0 * reach, longest)), indices.len().isqrt().next_power_of_two());
        let mut grid = Self { scale, reach, side, starts: vec![0; side * side + 1], entries: Vec::new() };
        let cell_of = |&index: &u32| {
            let center = members[index as usize].center;
            grid.wrap(grid.line(center.y)) * side + grid.wrap(grid.line(center.x))
        };
        let cells: Vec<usize> = indices.iter().map(cell_of).collect();
        cells.iter().for_each(|&cell| grid.starts[cell] += 1);
        (1..grid.starts.len()).for_each(|cell| grid.starts[cell] += grid.starts[cell - 1]);
        grid.entries = vec![Entry { center: Real::new(0.0, 0.0), half: Real::new(0.0, 0.0), index: 0 }; indices.len()];
        for (&index, &cell) in indices.iter().zip(&cells).rev() {
            let Member { center, half, .. } = members[index as usize];
            grid.starts[cell] -= 1;
            grid.entries[grid.starts[cell] as usize] = Entry { center, half, index };
        }
        grid
    }

    /// The column or row of a coordinate.
    #[inline]
    fn line(&self, coordinate: f64) -> i64 {
        // Rounding toward zero is rounding down once the number is positive, and no coordinate is as far out as this.
        (coordinate * self.scale + (1u64 << 48) as f64) as i64
    }

    #[inline]
    fn wrap(&self, line: i64) -> usize {
        line as usize & (self.side - 1)
    }

    #[inline]
    fn add_near(&self, own: u32, member: &Member, longest: f64, list: &mut Vec<u32>) {
        let notice = notice(member.width(), longest);
        let (range, side) = (member.half + Real::new(notice, notice), self.side);
        let span = |center: f64, range: f64| {
            let (first, last) = (self.line(center - range - self.reach), self.line(center + range + self.reach));
            (self.wrap(first), (last - first + 1).min(side as i64) as usize)
        };
        let ((left, columns), (top, rows)) = (span(member.center.x, range.x), span(member.center.y, range.y));
        for row in (top..top + rows).map(|row| (row & (side - 1)) * side) {
            let stretch = |from: usize, to: usize| self.starts[row + from] as usize..self.starts[row + to] as usize;
            for entries in [stretch(left, side.min(left + columns)), stretch(0, (left + columns).saturating_sub(side))]
            {
                let near = self.entries[entries].iter().filter(|entry| {
                    let gap = (entry.center - member.center).abs() - entry.half;
                    (gap.x < range.x) & (gap.y < range.y) & (entry.index != own)
                });
                list.extend(near.take(MOST_IN_A_ROW).map(|entry| entry.index));
            }
        }
    }
}
