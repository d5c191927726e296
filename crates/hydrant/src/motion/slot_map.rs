//! A map that allocates nothing while it is small, and stays quick when it is not.

use crate::store::Source;
use alloc::{vec, vec::Vec};
use smallvec::SmallVec;

const INLINE: usize = 8;

pub trait Key: Copy + Eq {
    fn hash(self) -> u32;
}

impl Key for u32 {
    /// Slots often come in even steps, so every bit must reach the low ones.
    fn hash(self) -> u32 {
        let spread = (self ^ self >> 16).wrapping_mul(0x9e37_79b9);
        spread ^ spread >> 15
    }
}

impl Key for Source {
    fn hash(self) -> u32 {
        let cell = self.cell.map_or(0, |cell| cell.column.hash() ^ cell.row);
        ((cell.hash() ^ self.slot).hash() ^ self.index).hash()
    }
}

#[derive(Debug)]
pub struct SlotMap<V, K = u32> {
    entries: SmallVec<[(K, V); INLINE]>,
    /// An open hash table, at most half full, of positions in `entries` counted from 1. Empty while they are few.
    table: Vec<u32>,
}

impl<V, K> Default for SlotMap<V, K> {
    fn default() -> Self {
        Self { entries: SmallVec::new(), table: Vec::new() }
    }
}

impl<V: Copy, K: Key> SlotMap<V, K> {
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        self.position(key).map(|at| self.entries[at].1)
    }

    pub fn set(&mut self, key: K, value: V) {
        if let Some(at) = self.position(key) {
            return self.entries[at].1 = value;
        }
        self.entries.push((key, value));
        let len = self.entries.len();
        if len > INLINE {
            let mut first_unlisted = len - 1;
            if 2 * len > self.table.len() {
                (self.table, first_unlisted) = (vec![0; (3 * len).next_power_of_two()], 0);
            }
            for at in first_unlisted..len {
                let bucket = self.bucket(self.entries[at].0);
                self.table[bucket] = at as u32 + 1;
            }
        }
    }

    #[inline]
    fn position(&self, key: K) -> Option<usize> {
        if self.table.is_empty() {
            self.entries.iter().position(|entry| entry.0 == key)
        } else {
            (self.table[self.bucket(key)] as usize).checked_sub(1)
        }
    }

    /// Where the key is listed, or would be.
    fn bucket(&self, key: K) -> usize {
        let mask = self.table.len() - 1;
        let mut bucket = key.hash() as usize & mask;
        while self.table[bucket] != 0 && self.entries[self.table[bucket] as usize - 1].0 != key {
            bucket = (bucket + 1) & mask;
        }
        bucket
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_an_array() {
        let mut rng = fastrand::Rng::with_seed(1);
        for step in [1, 1024] {
            let (mut map, mut array) = (SlotMap::default(), [None; 300]);
            for value in 0..1000 {
                let index = rng.u32(..300);
                map.set(index * step, value);
                array[index as usize] = Some(value);
                assert!((0..300).all(|index| map.get(index * step) == array[index as usize]));
            }
        }
    }
}
