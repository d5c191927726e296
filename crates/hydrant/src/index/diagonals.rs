//! Long thin solids and sensors that lie close together, as diagonals side by side do. A grid cannot tell those apart, so
//! they are kept in trees of strips instead.

use super::level::Classes;
use crate::geometry::{BoundsTree, Envelope, Region};
use crate::lattice::Point;
use alloc::{sync::Arc, vec, vec::Vec};

#[derive(Debug, Clone)]
struct Entry {
    slot: u32,
    /// It counts only while this is its slot's ticket, so that a body can be removed without rebuilding a tree.
    ticket: u64,
    outline: Vec<Point>,
    envelope: Envelope,
}

#[derive(Debug)]
struct Batch {
    entries: Vec<Entry>,
    tree: BoundsTree,
}

#[derive(Debug, Clone, Default)]
pub struct Diagonals {
    /// Every class that a member has had since there were last none.
    pub classes: Classes,
    /// Each is several times as long as the next, so that an entry is built into only a few trees in its life.
    batches: Vec<Arc<Batch>>,
    /// By slot; 0 for a body that is not here.
    tickets: Vec<u64>,
    last_ticket: u64,
    len: usize,
}

impl Diagonals {
    pub fn add(&mut self, slot: u32, outline: Vec<Point>, classes: Classes) {
        self.classes |= classes;
        self.len += 1;
        self.last_ticket += 1;
        self.tickets.resize(self.tickets.len().max(slot as usize + 1), 0);
        self.tickets[slot as usize] = self.last_ticket;
        let entry = Entry { slot, ticket: self.last_ticket, envelope: Envelope::of_corners(&outline), outline };
        self.build(vec![entry], false);
    }

    pub fn remove(&mut self, slot: u32) {
        self.tickets[slot as usize] = 0;
        self.len -= 1;
        if self.len == 0 {
            *self = Self::default();
        } else if self.batches.iter().map(|batch| batch.entries.len()).sum::<usize>() > 2 * self.len {
            self.build(Vec::new(), true);
        }
    }

    /// Makes one batch of these entries and of the shorter batches, or of all.
    fn build(&mut self, mut entries: Vec<Entry>, takes_all: bool) {
        while let Some(batch) = self.batches.pop_if(|batch| takes_all || batch.entries.len() <= 2 * entries.len()) {
            match Arc::try_unwrap(batch) {
                Ok(own) => entries.extend(own.entries.into_iter().filter(|entry| self.counts(entry))),
                Err(shared) => entries.extend(shared.entries.iter().filter(|entry| self.counts(entry)).cloned()),
            }
        }
        let tree = BoundsTree::new(&entries.iter().map(|entry| &entry.outline[..]).collect::<Vec<_>>());
        self.batches.push(Arc::new(Batch { entries, tree }));
    }

    fn counts(&self, entry: &Entry) -> bool {
        self.tickets[entry.slot as usize] == entry.ticket
    }

    /// Passes on at least those that meet `region`.
    #[inline(never)]
    pub fn find(&self, region: Region, visit: &mut dyn FnMut(u32)) {
        for Batch { entries, tree } in self.batches.iter().map(|batch| &**batch) {
            let note = |index: usize| {
                let entry = &entries[index];
                if self.counts(entry) && entry.envelope.meets(&region) {
                    visit(entry.slot);
                }
                false
            };
            tree.any(|envelope| envelope.meets(&region), note);
        }
    }
}
