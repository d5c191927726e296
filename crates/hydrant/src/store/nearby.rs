//! The few bodies round a short move, in a list that costs next to nothing to fill.

use super::Store;
use crate::lattice::Bounds;

const MOST: usize = 32;

#[derive(Default)]
pub struct Nearby([u32; MOST]);

impl Store {
    /// The bodies other than `own` whose bounds meet `region`: at least those of these classes, some perhaps twice, in
    /// no fixed order. `None` if there are many.
    #[inline(always)]
    pub fn nearby<'n>(
        &self,
        own: u32,
        region: Bounds,
        classes: u64,
        Nearby(slots): &'n mut Nearby,
    ) -> Option<&'n [u32]> {
        let mut count = 0;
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
        (count < MOST).then(|| &slots[..count])
    }
}
