//! The bodies, their handles, and the broad phase that is kept in step with them.

mod body;
mod details;
mod followers;
mod gait;
mod intrusions;
mod journal;
mod listing;
mod pieces;
mod placed;
mod record;
mod seldom_changed;
mod settings;
mod turning;

pub use body::{Body, BodyInfo, Kind, Kinds, Origin};
pub use details::{Anchor, Details, Footing, Memory};
pub use gait::{Gait, Platformer};
pub use journal::Bookmark;
pub use listing::class;
pub use pieces::{OneWayPolygons, Part, Piece, Source};
pub use placed::{Geometry, Placed};
pub use record::{Form, Record};
pub use settings::Settings;
pub use turning::{Seat, Stance, check_may_turn};

use crate::error::{Error, Result};
use crate::growth::reserve_one;
use crate::handle::BodyId;
use crate::index::Index;
use crate::lattice::{Angle, Point};
use crate::vector::Vector;
use alloc::{sync::Arc, vec::Vec};
use core::num::NonZeroU32;
use intrusions::Intrusions;
use journal::Journal;
use seldom_changed::SeldomChanged;
use settings::RecentSettings;
use turning::Turning;

/// The lists are indexed by slot. What every move reads is kept apart from the rest, in `records`.
#[derive(Debug, Default)]
pub struct Store {
    pub y_up: bool,
    pub records: Vec<Record>,
    pub details: SeldomChanged<Details>,
    pub geometry: SeldomChanged<Geometry>,
    turning: SeldomChanged<Turning>,
    /// Slots to use again, the next one last.
    pub vacant: Vec<u32>,
    pub len: usize,
    /// How many bodies were ever inserted.
    pub births: u64,
    pub recent_settings: RecentSettings,
    /// How many enabled bodies are sensors or have sensor tiles.
    sensing: usize,
    index: Index,
    pub intrusions: Intrusions,
    pub journal: Journal,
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
            turning,
            vacant,
            len,
            births,
            recent_settings: _,
            sensing,
            index,
            intrusions,
            journal: _,
        } = source;
        (self.y_up, self.len, self.births, self.sensing) = (*y_up, *len, *births, *sensing);
        self.records.clone_from(records);
        self.details.clone_from(details);
        self.geometry.clone_from(geometry);
        self.turning.clone_from(turning);
        self.vacant.clone_from(vacant);
        self.index.clone_from(index);
        self.intrusions.clone_from(intrusions);
        self.journal.forget();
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
    pub fn has_sensors(&self) -> bool {
        self.sensing > 0
    }

    pub fn add(&mut self, settings: Settings, stance: Stance, user_data: u64) -> u32 {
        let details = Details::new(user_data, self.births, self.recent_settings.share(settings));
        self.births += 1;
        let slot = self.vacant.pop().unwrap_or(self.records.len() as u32);
        match self.records.get_mut(slot as usize) {
            Some(last) => last.generation = last.generation.saturating_add(1),
            None => self.add_slot(NonZeroU32::MIN, details.clone()),
        }
        self.fill(slot, details, stance);
        slot
    }

    /// Adds a vacant slot, whose details mean nothing.
    pub fn add_slot(&mut self, generation: NonZeroU32, details: Details) {
        reserve_one(&mut self.records);
        reserve_one(&mut self.details);
        reserve_one(&mut self.geometry);
        self.records.push(Record::vacant(generation));
        self.details.push(details);
        self.geometry.push(Geometry::Plain);
    }

    /// Puts a body in a vacant slot.
    pub fn fill(&mut self, slot: u32, details: Details, stance: Stance) {
        let at = slot as usize;
        self.len += 1;
        self.records[at] = Record::vacant(self.records[at].generation);
        self.details[at] = details;
        self.place(slot, stance);
        self.list(slot);
    }

    fn place(&mut self, slot: u32, Stance { mut rest, position, angle, mut placed }: Stance) {
        let settings = &self.details[slot as usize].settings;
        if settings.one_way.is_some() && placed.geometry.lacks_edges() {
            rest.geometry.add_edges();
            placed = rest.turned(angle).shifted(position);
        }
        let record = &mut self.records[slot as usize];
        (record.bounds, record.form, record.origin) = (placed.bounds, placed.form, position - placed.bounds.min);
        record.summarize(settings, &placed.geometry);
        self.geometry[slot as usize] = placed.geometry;
        self.set_angle(slot, angle, rest);
    }

    pub fn remove(&mut self, slot: u32) {
        self.dismiss_followers(slot);
        self.withdraw_from_intrusions(slot);
        self.set_leader(slot, None);
        self.unlist(slot);
        self.forget_turning(slot);
        self.geometry[slot as usize] = Geometry::Plain;
        let record = &mut self.records[slot as usize];
        (record.form, self.len) = (Form::Vacant, self.len - 1);
        // A slot whose generations have run out is retired, so that no handle is ever given twice.
        if record.generation != NonZeroU32::MAX {
            self.vacant.push(slot);
        }
    }

    pub fn reshape(&mut self, slot: u32, stance: Stance) {
        self.unlist(slot);
        self.place(slot, stance);
        self.list(slot);
    }

    /// The shape stays where it is. So when up changes, an origin at the feet goes to the new feet, unless the body is
    /// turned about it.
    pub fn configure(&mut self, slot: u32, settings: Settings) {
        let up_of = |settings: &Settings| settings.gait.map(|gait| gait.up_side);
        let has_flipped = up_of(&settings) != up_of(self.settings(slot));
        if has_flipped {
            self.remember(slot, &Memory { crusher: self.memory(slot).crusher, ..Memory::default() });
        }
        self.unlist(slot);
        let moves_origin = has_flipped && settings.anchor == Anchor::Feet && self.angle(slot) == Angle::ZERO;
        let record = &mut self.records[slot as usize];
        record.summarize(&settings, &self.geometry[slot as usize]);
        if moves_origin {
            record.origin =
                Anchor::Feet.locate(record.bounds, Point::ZERO, settings.head(self.y_up)) - record.bounds.min;
        }
        self.details[slot as usize].settings = self.recent_settings.share(settings);
        if settings.one_way.is_some() && self.geometry[slot as usize].lacks_edges() {
            self.place(slot, self.stance_after(slot, Point::ZERO, Angle::ZERO));
        }
        self.list(slot);
    }

    /// `up` has length 1. It may change every tick, so this does no more than it must.
    pub fn set_up(&mut self, slot: u32, up: Vector) {
        if self.settings(slot).up != Some(up) {
            Arc::make_mut(&mut self.details[slot as usize].settings).set_up(up);
        }
    }

    #[inline(always)]
    pub fn memory(&self, slot: u32) -> Memory {
        let record = self.record(slot);
        let mut memory = Memory { footing: record.footing(), ..Memory::default() };
        if record.is_carried_or_crushed() {
            (memory.carrier, memory.crusher) = (self.details(slot).carrier, self.details(slot).crusher);
        }
        memory
    }

    #[inline(always)]
    pub fn remember(&mut self, slot: u32, memory: &Memory) {
        if self.record(slot).is_carried_or_crushed() || memory.carrier.is_some() || memory.crusher.is_some() {
            self.remember_others(slot, memory);
        }
        self.records[slot as usize].set_memory(memory);
    }

    /// Writing only a change spares the next rollback from copying the details.
    #[inline(never)]
    fn remember_others(&mut self, slot: u32, memory: &Memory) {
        let former = self.details(slot);
        if (former.carrier, former.crusher) != (memory.carrier, memory.crusher) {
            let details = &mut self.details[slot as usize];
            (details.carrier, details.crusher) = (memory.carrier, memory.crusher);
        }
    }
}
