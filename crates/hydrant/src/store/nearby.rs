//! The few bodies round a short move, in a list that costs next to nothing to fill.

use super::Store;
use crate::index::Slots;
use crate::lattice::Bounds;

const MOST: usize = 32;

pub struct Nearby([u32; MOST]);

impl Nearby {
    /// It starts full of `own`, since zeroing memory is a slow call in WebAssembly.
    #[inline(always)]
    pub fn of(own: u32) -> Self {
        Self([own; MOST])
    }
}

impl Store {
    /// The grid that is all that these classes may meet anywhere, as in the simplest tile games.
    #[inline(always)]
    pub fn sole_grid(&self, classes: u64) -> Option<&u32> {
        self.index.sole(classes).filter(|&&slot| self.diagonals.is_empty() && self.grid(slot).is_some())
    }

    /// The bodies other than the list's own whose bounds meet `region`: at least those of these classes, some perhaps twice, in
    /// no fixed order. `None` if there are many.
    #[inline(always)]
    pub fn nearby<'n>(&self, region: Bounds, classes: u64, Nearby(slots): &'n mut Nearby) -> Option<&'n [u32]> {
        let (own, mut count) = (slots[0], 0);
        self.index.find(
            &region.into(),
            classes,
            &self.records,
            #[inline(always)]
            |slot| {
                // Whether it is kept is too random to branch on.
                slots[count % MOST] = slot;
                count += usize::from((slot != own) & region.meets(self.record(slot).bounds));
            },
        );
        if !self.diagonals.is_empty() {
            count = self.add_diagonals(region, slots, count);
        }
        (count < MOST).then(|| &slots[..count])
    }

    #[cold]
    fn add_diagonals(&self, region: Bounds, slots: &mut [u32; MOST], count: usize) -> usize {
        let mut found = Slots::new();
        self.diagonals.find(region.into(), &mut found);
        slots.iter_mut().skip(count).zip(&found).for_each(|(place, &slot)| *place = slot);
        count + found.len()
    }
}
