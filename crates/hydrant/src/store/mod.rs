//! The bodies, their handles, and the broad phase that is kept in step with them.

mod body;
mod details;
mod diagonals;
mod followers;
mod gait;
mod listing;
mod nearby;
mod pieces;
mod placed;
mod record;
mod seldom_changed;

pub use body::{Body, BodyInfo, Kind, Kinds, Origin};
pub use details::{Anchor, Details, Footing, Memory, Settings};
pub use gait::{Gait, Platformer};
pub use nearby::Nearby;
pub use pieces::{Part, Piece, Source};
pub use placed::{Geometry, Placed};
pub use record::{Form, Record, class};

use crate::error::{Error, Result};
use crate::growth::reserve_one;
use crate::handle::BodyId;
use crate::index::BroadPhase;
use crate::lattice::Point;
use alloc::vec::Vec;
use core::num::NonZeroU32;
use details::RecentSettings;
use diagonals::Diagonals;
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
    pub recent_settings: RecentSettings,
    /// How many enabled bodies are sensors or have sensor tiles.
    sensing: usize,
    index: BroadPhase,
    diagonals: Diagonals,
}

impl Clone for Store {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    /// Written out because the derived one would allocate afresh.
    fn clone_from(&mut self, source: &Self) {
        let Self {
            y_up,
            records,
            details,
            geometry,
            vacant,
            len,
            births,
            recent_settings: _,
            sensing,
            index,
            diagonals,
        } = source;
        (self.y_up, self.len, self.births, self.sensing) = (*y_up, *len, *births, *sensing);
        self.records.clone_from(records);
        self.details.clone_from(details);
        self.geometry.clone_from(geometry);
        self.vacant.clone_from(vacant);
        self.index.clone_from(index);
        self.diagonals.clone_from(diagonals);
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
    pub fn settings(&self, slot: u32) -> &Settings {
        &self.details(slot).settings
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

    pub fn add(&mut self, mut record: Record, settings: Settings, geometry: Geometry, user_data: u64) -> u32 {
        let details = Details::new(user_data, self.births, self.recent_settings.share(settings));
        (self.births, self.len) = (self.births + 1, self.len + 1);
        let slot = self.vacant.pop().unwrap_or(self.records.len() as u32);
        if let Some(last) = self.records.get(slot as usize) {
            record.generation = last.generation.saturating_add(1);
            let at = slot as usize;
            (self.records[at], self.details[at], self.geometry[at]) = (record, details, geometry);
        } else {
            reserve_one(&mut self.records);
            reserve_one(&mut self.details);
            reserve_one(&mut self.geometry);
            self.records.push(record);
            self.details.push(details);
            self.geometry.push(geometry);
        }
        self.list(slot);
        slot
    }

    pub fn remove(&mut self, slot: u32) {
        self.dismiss_followers(slot);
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
    pub fn change(&mut self, slot: u32, change: impl FnOnce(&mut Record, &mut Settings, &mut Geometry)) {
        self.unlist(slot);
        let at = slot as usize;
        let mut settings = *self.settings(slot);
        change(&mut self.records[at], &mut settings, &mut self.geometry[at]);
        self.records[at].summarize(&settings, &self.geometry[at]);
        self.details[at].settings = self.recent_settings.share(settings);
        self.list(slot);
    }

    pub fn shift(&mut self, slot: u32, by: Point) {
        let record = &mut self.records[slot as usize];
        let from = record.bounds.min;
        record.bounds = record.bounds.shifted(by);
        if self.diagonals.remove(slot) {
            self.add_to_index(slot);
        } else if record.is_enabled() {
            self.index.shift_body(slot, from, record);
        }
    }

    /// Commits an actor's own move that ended free.
    #[inline(always)]
    pub fn finish_move(&mut self, slot: u32, by: Point, footing: Footing, is_on_floor: bool) {
        if self.record(slot).is_carried_or_crushed() {
            self.remember(slot, self.memory(slot).after_free_move(footing, is_on_floor));
        }
        let record = &mut self.records[slot as usize];
        let from = record.bounds.min;
        record.set_footing(footing);
        record.bounds = record.bounds.shifted(by);
        self.index.shift_body(slot, from, record);
    }

    pub fn memory(&self, slot: u32) -> Memory {
        let record = self.record(slot);
        let details = record.is_carried_or_crushed().then(|| self.details(slot));
        Memory {
            footing: record.footing(),
            carrier: details.and_then(|details| details.carrier),
            crusher: details.and_then(|details| details.crusher),
        }
    }

    pub fn remember(&mut self, slot: u32, memory: Memory) {
        // Writing only a change spares the next rollback from copying the details.
        if (Memory { footing: memory.footing, ..self.memory(slot) }) != memory {
            let details = &mut self.details[slot as usize];
            (details.carrier, details.crusher) = (memory.carrier, memory.crusher);
        }

        self.records[slot as usize].set_memory(&memory);
    }
}
