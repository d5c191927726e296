//! A map from slots that allocates nothing while it is small, and stays quick when it is not.

use alloc::collections::BTreeMap;
use smallvec::SmallVec;

const INLINE: usize = 8;

#[derive(Debug)]
pub struct SlotMap<V> {
    first: SmallVec<[(u32, V); INLINE]>,
    rest: BTreeMap<u32, V>,
}

impl<V> Default for SlotMap<V> {
    fn default() -> Self {
        Self { first: SmallVec::new(), rest: BTreeMap::new() }
    }
}

impl<V: Copy> SlotMap<V> {
    #[inline]
    pub fn get(&self, slot: u32) -> Option<V> {
        self.first.iter().find(|entry| entry.0 == slot).map(|entry| entry.1).or_else(|| self.rest.get(&slot).copied())
    }

    pub fn set(&mut self, slot: u32, value: V) {
        if let Some(entry) = self.first.iter_mut().find(|entry| entry.0 == slot) {
            entry.1 = value;
        } else if self.first.len() < INLINE {
            self.first.push((slot, value));
        } else {
            self.rest.insert(slot, value);
        }
    }
}
