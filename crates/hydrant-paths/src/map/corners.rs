//! Numbers the corners, and keeps what can be seen from each.

use super::graph::View;
use crate::geometry::{Corner, DIAGONALS, Hand};
use alloc::vec::Vec;
use core::ops::Index;
use hashbrown::HashMap;
use hydrant::Vector;

/// One way round one corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn(u32);

impl Turn {
    #[inline]
    pub fn new(corner: u32, hand: Hand) -> Self {
        Self(corner * 2 + hand as u32)
    }

    #[inline]
    pub fn hand(self) -> Hand {
        Hand::BOTH[self.0 as usize % 2]
    }

    /// The other way round.
    #[inline]
    pub fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// For tables of turns.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Default)]
pub struct Corners {
    entries: Vec<Entry>,
    /// An arc may lie in several leaves, which must agree on its number. This is never iterated.
    numbers: HashMap<Key, u32>,
    vacant: Vec<u32>,
    /// By turn.
    pub views: Vec<Option<View>>,
}

#[derive(Debug)]
struct Entry {
    corner: Corner,
    is_by_one_way: bool,
    /// How many leaves list it.
    users: u32,
}

type Key = ([u64; 7], bool);

impl Entry {
    fn key(&self) -> Key {
        let Corner { center, radius, ends: [first, last], .. } = self.corner;
        // Adding zero takes the sign off a zero.
        let numbers = [center.x, center.y, radius, first.x, first.y, last.x, last.y];
        (numbers.map(|number| (number + 0.0).to_bits()), self.is_by_one_way)
    }
}

impl Corners {
    /// The corner's number, which is its own until `release` has been called as often as this.
    pub fn hold(&mut self, corner: Corner, is_by_one_way: bool) -> u32 {
        let entry = Entry { corner, is_by_one_way, users: 1 };
        let key = entry.key();
        if let Some(&number) = self.numbers.get(&key) {
            self.entries[number as usize].users += 1;
            return number;
        }
        let number = self.add(entry);
        self.numbers.insert(key, number);
        number
    }

    pub fn release(&mut self, number: u32) {
        let entry = &mut self.entries[number as usize];
        entry.users -= 1;
        if entry.users == 0 {
            self.numbers.remove(&entry.key());
            self.vacant.push(number);
        }
    }

    /// A turn that only keeps the view from a point.
    pub fn add_lookout(&mut self, point: Vector) -> Turn {
        let entry = Entry { corner: Corner::post(point, DIAGONALS[0]), is_by_one_way: false, users: 1 };
        Turn::new(self.add(entry), Hand::Left)
    }

    fn add(&mut self, entry: Entry) -> u32 {
        let Some(number) = self.vacant.pop() else {
            self.entries.push(entry);
            self.views.extend([None, None]);
            return self.entries.len() as u32 - 1;
        };
        self.entries[number as usize] = entry;
        Hand::BOTH.into_iter().for_each(|hand| self.views[Turn::new(number, hand).index()] = None);
        number
    }

    /// Whether a one-way surface is so near that only the world can say who gets round.
    #[inline]
    pub fn is_by_one_way(&self, turn: Turn) -> bool {
        self.entries[turn.index() / 2].is_by_one_way
    }
}

impl Index<Turn> for Corners {
    type Output = Corner;

    #[inline]
    fn index(&self, turn: Turn) -> &Corner {
        &self.entries[turn.index() / 2].corner
    }
}
