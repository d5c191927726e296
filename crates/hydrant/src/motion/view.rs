//! The store as it will be once a plan, or the part of it made so far, is committed.

use super::slot_map::SlotMap;
use crate::geometry::Region;
use crate::index::Slots;
use crate::lattice::{Bounds, Point};
use crate::store::{Memory, Store};
use smallvec::SmallVec;

/// A point on one body's path, measured from where that body is stored.
#[derive(Debug, Clone, Copy)]
pub struct Waypoint {
    pub slot: u32,
    pub shift: Point,
    pub memory: Memory,
    previous: Option<u32>,
    is_latest: bool,
}

impl Waypoint {
    /// Its body, if it is that body's last waypoint.
    pub fn as_latest(&self) -> Option<u32> {
        self.is_latest.then_some(self.slot)
    }
}

/// The shifts that a plan has made, as a log, so that an attempt can be undone.
#[derive(Debug, Default)]
pub struct Pending {
    log: SmallVec<[Waypoint; 32]>,
    latest: SlotMap<Option<u32>>,
    /// A moving solid. It is kept out of `spread`, since it may go much further than what it pushes.
    lead: Option<u32>,
    /// Encloses every other shift, so that the broad phase can still find those bodies.
    spread: Bounds,
}

impl Pending {
    #[inline]
    fn latest(&self, slot: u32) -> Option<&Waypoint> {
        self.latest.get(slot).flatten().map(|index| &self.log[index as usize])
    }

    #[inline]
    pub fn shift_of(&self, slot: u32) -> Point {
        self.latest(slot).map_or(Point::ZERO, |waypoint| waypoint.shift)
    }

    pub fn has(&self, slot: u32) -> bool {
        self.latest(slot).is_some()
    }

    pub fn shift(&mut self, slot: u32, by: Point, memory: Memory) {
        let (shift, previous) = (self.shift_of(slot) + by, self.latest.get(slot).flatten());
        self.latest.set(slot, Some(self.log.len() as u32));
        previous.into_iter().for_each(|index| self.log[index as usize].is_latest = false);
        self.log.push(Waypoint { slot, shift, memory, previous, is_latest: true });
        if self.lead != Some(slot) {
            self.spread = self.spread.union(Bounds::point(shift));
        }
    }

    pub(super) fn lead(&mut self, slot: u32, by: Point) {
        self.lead = Some(slot);
        self.shift(slot, by, Memory::default());
    }

    pub fn log(&self) -> &[Waypoint] {
        &self.log
    }

    pub(super) fn undo_to(&mut self, length: usize) {
        while self.log.len() > length
            && let Some(waypoint) = self.log.pop()
        {
            self.latest.set(waypoint.slot, waypoint.previous);
            waypoint.previous.into_iter().for_each(|index| self.log[index as usize].is_latest = true);
        }
    }

    /// The last waypoint of each body.
    #[inline]
    pub fn bodies(&self) -> impl Iterator<Item = &Waypoint> {
        self.log.iter().filter(|waypoint| waypoint.is_latest)
    }

    /// From zero to the body's whole shift.
    pub fn path(&self, slot: u32) -> SmallVec<[Point; 16]> {
        let earlier = |waypoint: &&Waypoint| waypoint.previous.map(|index| &self.log[index as usize]);
        let backward = core::iter::successors(self.latest(slot), earlier).map(|waypoint| waypoint.shift);
        let mut path: SmallVec<_> = backward.chain([Point::ZERO]).collect();
        path.reverse();
        path.dedup();
        path
    }
}

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub store: &'a Store,
    pending: Option<&'a Pending>,
    only: Option<u32>,
}

impl<'a> From<&'a Store> for View<'a> {
    fn from(store: &'a Store) -> Self {
        Self { store, pending: None, only: None }
    }
}

impl<'a> View<'a> {
    pub fn new(store: &'a Store, pending: &'a Pending) -> Self {
        Self { store, pending: Some(pending).filter(|pending| !pending.log.is_empty()), only: None }
    }

    /// One body alone, where it is stored.
    pub(super) fn only(store: &'a Store, slot: u32) -> Self {
        Self { store, pending: None, only: Some(slot) }
    }

    #[inline]
    pub fn shift_of(&self, slot: u32) -> Point {
        self.pending.map_or(Point::ZERO, |pending| pending.shift_of(slot))
    }

    pub(super) fn memory(&self, slot: u32) -> Memory {
        self.pending
            .and_then(|pending| pending.latest(slot))
            .map_or_else(|| self.store.memory(slot), |latest| latest.memory)
    }

    /// Fills an empty list with at least the bodies of these classes that meet `region` at some point of their paths, by slot.
    #[inline]
    pub fn find_near(&self, region: &Region, classes: u64, slots: &mut Slots) {
        if let Some(slot) = self.only {
            return slots.push(slot);
        }
        self.store.find_near(&self.pending.map_or(*region, |pending| region.before(pending.spread)), classes, slots);
        if let Some(lead) = self.pending.and_then(|pending| pending.lead)
            && let Err(place) = slots.binary_search(&lead)
        {
            slots.insert(place, lead);
        }
    }
}
