//! A fixed tree of bounds over a list whose neighbours lie near each other, such as the edges of an outline.

use super::region::Region;
use crate::lattice::Bounds;
use alloc::vec::Vec;

const FAN: usize = 8;

#[derive(Debug, Clone)]
pub struct BoundsTree {
    /// The items' bounds, then the bounds of each run of `FAN` of those, and so on.
    levels: Vec<Vec<Bounds>>,
}

impl BoundsTree {
    pub fn new(items: Vec<Bounds>) -> Self {
        let mut levels = alloc::vec![items];
        while let Some(last) = levels.last().filter(|last| last.len() > FAN) {
            levels.push(last.chunks(FAN).map(|run| run.iter().fold(Bounds::EMPTY, |a, &b| a.union(b))).collect());
        }
        Self { levels }
    }

    pub fn item(&self, index: usize) -> Bounds {
        self.levels[0][index]
    }

    /// Asks `test` of the items that meet `region`, in order, until it says yes.
    #[inline]
    pub fn any(&self, region: &Region, mut test: impl FnMut(usize) -> bool) -> bool {
        self.any_in_run(self.levels.len() - 1, 0, region, &mut test)
    }

    fn any_in_run(&self, level: usize, first: usize, region: &Region, test: &mut impl FnMut(usize) -> bool) -> bool {
        (first..).zip(&self.levels[level][first..]).take(FAN).any(|(index, &bounds)| {
            region.meets(bounds)
                && if level == 0 { test(index) } else { self.any_in_run(level - 1, index * FAN, region, test) }
        })
    }
}
