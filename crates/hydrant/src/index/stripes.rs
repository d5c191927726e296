//! The index of a level with few bodies: for each column and each row of cells, which of them are listed there.

use crate::lattice::{Axis, Bounds};

/// Columns or rows this far apart share a stripe.
const PERIOD: usize = 32;

/// A bit for each body, by its place in the level.
#[derive(Debug, Clone, Copy, Default)]
pub struct Stripes([[u32; PERIOD]; 2]);

impl Stripes {
    pub const MOST_BODIES: usize = u32::BITS as usize;

    /// Lists a body in these cells alone.
    pub fn set(&mut self, place: usize, cells: Bounds) {
        for (axis, stripes) in Axis::BOTH.into_iter().zip(&mut self.0) {
            stripes.iter_mut().for_each(|bodies| *bodies &= !(1 << place));
            (cells.min[axis]..cells.max[axis] + 1).for_each(|cell| stripes[cell as usize % PERIOD] |= 1 << place);
        }
    }

    /// At least the bodies in these cells, which are two by two at most.
    #[inline(always)]
    pub fn in_square(&self, Bounds { min, max }: Bounds) -> u32 {
        let [columns, rows] = &self.0;
        (columns[min.x as usize % PERIOD] | columns[max.x as usize % PERIOD])
            & (rows[min.y as usize % PERIOD] | rows[max.y as usize % PERIOD])
    }
}
