//! Slanted solids and sensors that lie where the bounds of many others do, as long diagonals side by side do. Grids cannot
//! tell those apart, so they are kept in trees of strips instead, until they move.

use crate::geometry::{BoundsTree, Convex, Region};
use crate::index::Slots;
use crate::lattice::Point;
use alloc::{sync::Arc, vec::Vec};

#[derive(Debug, Clone)]
struct Entry {
    slot: u32,
    /// It counts only while this is its slot's ticket.
    ticket: u64,
    corners: Vec<Point>,
}

#[derive(Debug)]
struct Run {
    entries: Vec<Entry>,
    tree: BoundsTree,
}

#[derive(Debug, Clone, Default)]
pub struct Diagonals {
    /// Each is several times as long as the next, so that an entry is built into only a few trees in its life.
    runs: Vec<Arc<Run>>,
    /// By slot; 0 for a body that is not here.
    tickets: Vec<u64>,
    last_ticket: u64,
    len: usize,
}

impl Diagonals {
    /// A body comes here if the bounds of this many in the broad phase cover its centre.
    pub const CROWD: usize = 16;

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn add(&mut self, slot: u32, Convex { bounds, radius, points }: Convex) {
        let offsets = [[0, 0], [-1, -1], [1, -1], [1, 1], [-1, 1]].map(|[x, y]| bounds.min + Point::new(x, y) * radius);
        let mut corners = Vec::new();
        for &offset in if radius == 0 { &offsets[..1] } else { &offsets[1..] } {
            points.iter().for_each(|&point| corners.push(point + offset));
        }
        (self.last_ticket, self.len) = (self.last_ticket + 1, self.len + 1);
        self.tickets.resize(self.tickets.len().max(slot as usize + 1), 0);
        self.tickets[slot as usize] = self.last_ticket;
        self.build(alloc::vec![Entry { slot, ticket: self.last_ticket, corners }], false);
    }

    /// Tells whether it was here.
    pub fn remove(&mut self, slot: u32) -> bool {
        if self.tickets.get_mut(slot as usize).map_or(0, core::mem::take) == 0 {
            return false;
        }
        self.len -= 1;
        if self.runs.iter().map(|run| run.entries.len()).sum::<usize>() > 2 * self.len {
            self.build(Vec::new(), true);
        }
        true
    }

    /// Makes one run of these entries and of the shorter runs, or of all.
    fn build(&mut self, mut entries: Vec<Entry>, takes_all: bool) {
        while let Some(run) = self.runs.pop_if(|run| takes_all || run.entries.len() <= 2 * entries.len()) {
            run.entries.iter().filter(|entry| self.counts(entry)).for_each(|entry| entries.push(entry.clone()));
        }
        if !entries.is_empty() {
            let tree = BoundsTree::new(&entries.iter().map(|entry| &entry.corners[..]).collect::<Vec<_>>());
            self.runs.push(Arc::new(Run { entries, tree }));
        }
    }

    fn counts(&self, entry: &Entry) -> bool {
        self.tickets[entry.slot as usize] == entry.ticket
    }

    /// Adds at least those that meet `region`.
    #[inline(never)]
    pub fn find(&self, region: Region, found: &mut Slots) {
        for Run { entries, tree } in self.runs.iter().map(|run| &**run) {
            let note = |index: usize| {
                let Entry { slot, corners, .. } = &entries[index];
                if self.counts(&entries[index]) && region.may_meet_hull(corners) {
                    found.push(*slot);
                }
                false
            };
            tree.any(|envelope| envelope.meets(&region), note);
        }
    }
}
