//! The bodies, their handles, and the broad phase that is kept in step with them.

mod body;
mod gait;
mod pieces;
mod record;
mod seldom_changed;

pub use body::{Body, BodyInfo, Kind, Kinds, Origin};
pub use gait::{Gait, Platformer};
pub use pieces::{Part, Piece, Source};
pub use record::{Anchor, Details, Footing, Form, Geometry, Memory, Placed, Record, class};

use crate::error::{Error, Result};
use crate::geometry::Region;
use crate::handle::BodyId;
use crate::index::{BroadPhase, Slots};
use crate::lattice::Point;
use crate::sort::Arrange;
use alloc::{collections::BTreeSet, vec::Vec};
use core::num::NonZeroU32;
use seldom_changed::SeldomChanged;

/// The three vectors are indexed by slot. What every move reads is kept apart from the rest, in `records`.
#[derive(Debug, Default)]
pub struct Store {
    pub y_up: bool,
    pub records: Vec<Record>,
    pub details: SeldomChanged<Details>,
    pub geometry: SeldomChanged<Geometry>,
    /// Slots to use again, the next one last.
    pub vacant: Vec<u32>,
    pub len: usize,
    /// How many bodies were ever inserted.
    pub births: u64,
    /// Each leader's slot with each follower's: hosts with their sensors, and carriers with the riders that name them.
    links: BTreeSet<(u32, u32)>,
    /// How many enabled bodies are sensors or have sensor tiles.
    sensing: usize,
    index: BroadPhase,
}

impl Clone for Store {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    /// Written out because the derived one would allocate afresh.
    fn clone_from(&mut self, source: &Self) {
        let Self { y_up, records, details, geometry, vacant, len, births, links, sensing, index } = source;
        (self.y_up, self.len, self.births, self.sensing) = (*y_up, *len, *births, *sensing);
        self.records.clone_from(records);
        self.details.clone_from(details);
        self.geometry.clone_from(geometry);
        self.vacant.clone_from(vacant);
        self.index.clone_from(index);
        if self.links != *links {
            self.links.clone_from(links);
        }
    }
}

impl Store {
    pub fn new(y_up: bool) -> Self {
        Self { y_up, ..Self::default() }
    }

    #[inline]
    pub fn find(&self, body: BodyId) -> Option<u32> {
        let record = self.records.get(body.slot as usize)?;
        (record.generation == body.generation && record.form != Form::Vacant).then_some(body.slot)
    }

    #[inline]
    pub fn slot(&self, body: BodyId, argument: &'static str) -> Result<u32> {
        self.find(body).ok_or(Error::StaleHandle { argument, body })
    }

    pub fn slot_of_kind(&self, body: BodyId, argument: &'static str, kind: Kind) -> Result<u32> {
        let slot = self.slot(body, argument)?;
        self.record(slot).kind.expect(kind, argument).map(|()| slot)
    }

    #[inline]
    pub fn id(&self, slot: u32) -> BodyId {
        BodyId { slot, generation: self.record(slot).generation }
    }

    #[inline]
    pub fn record(&self, slot: u32) -> &Record {
        &self.records[slot as usize]
    }

    #[inline]
    pub fn details(&self, slot: u32) -> &Details {
        &self.details[slot as usize]
    }

    #[inline]
    pub fn classes(&self, slot: u32) -> u64 {
        self.record(slot).classes(&self.geometry[slot as usize])
    }

    #[inline]
    pub fn has_sensors(&self) -> bool {
        self.sensing > 0
    }

    /// The direction against gravity for this body.
    #[inline]
    pub fn up(&self, slot: u32) -> Point {
        Point::toward(self.record(slot).up().unwrap_or(crate::vector::Side::Top), self.y_up)
    }

    pub fn add(&mut self, mut record: Record, details: Details, geometry: Geometry) -> u32 {
        let details = Details { birth: self.births, ..details };
        (self.births, self.len) = (self.births + 1, self.len + 1);
        let slot = self.vacant.pop().unwrap_or(self.records.len() as u32);
        if let Some(last) = self.records.get(slot as usize) {
            record.generation = last.generation.saturating_add(1);
            let at = slot as usize;
            (self.records[at], self.details[at], self.geometry[at]) = (record, details, geometry);
        } else {
            self.records.push(record);
            self.details.push(details);
            self.geometry.push(geometry);
        }
        self.list(slot);
        slot
    }

    pub fn remove(&mut self, slot: u32) {
        for follower in self.followers(slot).collect::<Slots>() {
            self.set_leader(follower, None);
        }
        self.set_leader(slot, None);
        self.unlist(slot);
        self.geometry[slot as usize] = Geometry::Plain;
        let record = &mut self.records[slot as usize];
        (record.form, self.len) = (Form::Vacant, self.len - 1);
        // A slot whose generations have run out is retired, so that no handle is ever given twice.
        if record.generation != NonZeroU32::MAX {
            self.vacant.push(slot);
        }
    }

    /// For any change that the broad phase must hear of.
    pub fn change(&mut self, slot: u32, change: impl FnOnce(&mut Record, &mut Details, &mut Geometry)) {
        self.unlist(slot);
        let at = slot as usize;
        change(&mut self.records[at], &mut self.details[at], &mut self.geometry[at]);
        self.records[at].summarize(&self.details[at], &self.geometry[at]);
        self.list(slot);
    }

    #[inline(always)]
    pub fn shift(&mut self, slot: u32, by: Point) {
        let record = &mut self.records[slot as usize];
        let from = record.bounds.min;
        record.bounds = record.bounds.shifted(by);
        if record.is_enabled() {
            self.index.shift_body(slot, from, record);
        }
    }

    /// Commits an actor's own move that ended free.
    #[inline(always)]
    pub fn finish_move(&mut self, slot: u32, by: Point, footing: Footing, is_on_floor: bool) {
        if self.record(slot).is_carried_or_crushed() {
            let carrier = self.memory(slot).carrier.filter(|_| is_on_floor);
            self.remember(slot, Memory { carrier, ..Memory::default() });
        }
        self.records[slot as usize].set_footing(footing);
        self.shift(slot, by);
    }

    pub fn list(&mut self, slot: u32) {
        let Self { records, geometry, index, .. } = self;
        if records[slot as usize].is_enabled() {
            index.add(slot, records, |slot| records[slot as usize].classes(&geometry[slot as usize]));
            self.sensing += usize::from(self.record(slot).senses());
        }
    }

    fn unlist(&mut self, slot: u32) {
        if self.record(slot).is_enabled() {
            self.index.remove(slot, &self.records[slot as usize]);
            self.sensing -= usize::from(self.record(slot).senses());
        }
    }

    pub fn set_leader(&mut self, slot: u32, leader: Option<u32>) {
        let id = leader.map(|leader| self.id(leader));
        if let Some(former) = core::mem::replace(&mut self.details[slot as usize].leader, id) {
            self.links.remove(&(former.slot, slot));
            let still_leads = self.followers(former.slot).next().is_some();
            self.records[former.slot as usize].set_leads(still_leads);
        }
        if let Some(leader) = leader {
            self.links.insert((leader, slot));
            self.records[leader as usize].set_leads(true);
        }
    }

    pub fn followers(&self, leader: u32) -> impl Iterator<Item = u32> + '_ {
        self.links.range((leader, 0)..=(leader, u32::MAX)).map(|&(_, follower)| follower)
    }

    pub fn attached_sensors(&self, host: u32) -> impl Iterator<Item = u32> + '_ {
        self.followers(host).filter(|&follower| self.record(follower).kind == Kind::Sensor)
    }

    pub fn memory(&self, slot: u32) -> Memory {
        Memory { footing: self.record(slot).footing(), ..self.details(slot).memory }
    }

    pub fn remember(&mut self, slot: u32, memory: Memory) {
        // Writing only a change spares the next rollback from copying the details.
        let rest = Memory { footing: Footing::Plain, ..memory };
        if self.details(slot).memory != rest {
            self.details[slot as usize].memory = rest;
        }
        self.records[slot as usize].set_memory(&memory);
    }

    /// Adds, in no fixed order, at least the bodies of these classes whose bounds meet `region`, some perhaps twice.
    #[inline(always)]
    pub fn find_candidates(&self, region: &Region, classes: u64, found: &mut Slots) {
        self.index.find(region, classes, &self.records, found);
    }

    /// The bodies of these classes whose bounds meet `region`, by slot.
    #[inline]
    pub fn near(&self, region: &Region, classes: u64) -> Slots {
        let mut slots = Slots::new();
        self.find_near(region, classes, &mut slots);
        slots
    }

    /// As `near`, into an empty list.
    pub fn find_near(&self, region: &Region, classes: u64, slots: &mut Slots) {
        self.find_candidates(region, classes, slots);
        self.sift(region, classes, slots);
    }

    /// Turns candidates into what `near` gives.
    pub fn sift(&self, region: &Region, classes: u64, slots: &mut Slots) {
        let (all, mut count) = (&mut slots[..], 0);
        if all.len() > 1 {
            all.arrange_quickly();
        }
        for index in 0..all.len() {
            let slot = all[index];
            let is_new = count == 0 || all[count - 1] != slot;
            all[count] = slot;
            count += usize::from(is_new & region.meets(self.record(slot).bounds) & (self.classes(slot) & classes != 0));
        }
        slots.truncate(count);
    }
}
