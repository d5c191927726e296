//! A `BTreeMap` that keeps its first few entries inline, so that an ordinary move allocates nothing.

use alloc::collections::BTreeMap;
use smallvec::SmallVec;

const INLINE: usize = 8;

#[derive(Debug)]
pub struct SmallMap<K, V> {
    first: SmallVec<[(K, V); INLINE]>,
    rest: BTreeMap<K, V>,
}

impl<K, V> Default for SmallMap<K, V> {
    #[inline]
    fn default() -> Self {
        Self { first: SmallVec::new(), rest: BTreeMap::new() }
    }
}

impl<K: Ord, V: Copy> SmallMap<K, V> {
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        self.first.iter().find(|entry| entry.0 == key).map(|entry| entry.1).or_else(|| self.rest.get(&key).copied())
    }

    pub fn set(&mut self, key: K, value: V) {
        if let Some(entry) = self.first.iter_mut().find(|entry| entry.0 == key) {
            entry.1 = value;
        } else if self.first.len() < INLINE {
            self.first.push((key, value));
        } else {
            self.rest.insert(key, value);
        }
    }
}
