//! The part of a body that every move reads.

use super::{Footing, Geometry, Kind, Memory, Settings};
use crate::index::Listed;
use crate::lattice::{Bounds, Point};
use crate::vector::Side;
use core::num::NonZeroU32;

/// Bits by which a search of the broad phase says what it wants. The low 32 are the layers.
pub mod class {
    pub const SENSING: u64 = 1 << 32;
    pub const ACTOR: u64 = 1 << 33;
    /// Even a body on no layer has this one.
    pub const ANY: u64 = 1 << 34;
}

/// All that a usual move reads, in one cache line.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub struct Record {
    pub bounds: Bounds,
    /// From `bounds.min` to the position that the game sees.
    pub origin: Point,
    pub generation: NonZeroU32,
    pub layer: u32,
    pub mask: u32,
    pub kind: Kind,
    pub form: Form,
    /// A solid's open side, or a platformer actor's up.
    pub facing: Option<Side>,
    flags: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Vacant,
    Box,
    /// The circle or upright capsule that fills the bounds.
    Round,
    /// See the body's `Geometry`.
    Other,
}

const ENABLED: u8 = 1;
const PUSHABLE: u8 = 1 << 1;
const SENSES: u8 = 1 << 2;
const LEADS: u8 = 1 << 3;
const STEERS_ROUND_CORNERS: u8 = 1 << 4;
const RISING: u8 = Footing::Rising as u8;
const STRADDLING: u8 = Footing::Straddling as u8;
const CARRIED_OR_CRUSHED: u8 = 1 << 7;

impl Record {
    pub fn new(kind: Kind, layer: u32, mask: u32, facing: Option<Side>) -> Self {
        let (bounds, origin, generation) = (Bounds::default(), Point::ZERO, NonZeroU32::MIN);
        Self { bounds, origin, generation, layer, mask, kind, form: Form::Vacant, facing, flags: 0 }
    }

    #[inline]
    fn has(&self, flags: u8) -> bool {
        self.flags & flags != 0
    }

    #[inline]
    fn set(&mut self, flag: u8, on: bool) {
        self.flags = self.flags & !flag | if on { flag } else { 0 };
    }

    #[inline]
    pub fn position(&self) -> Point {
        self.bounds.min + self.origin
    }

    #[inline]
    pub fn up(&self) -> Option<Side> {
        self.facing.filter(|_| self.kind == Kind::Actor)
    }

    #[inline]
    pub fn one_way(&self) -> Option<Side> {
        self.facing.filter(|_| self.kind == Kind::Solid)
    }

    #[inline]
    pub fn is_enabled(&self) -> bool {
        self.has(ENABLED)
    }

    /// A box that blocks from every side.
    #[inline]
    pub fn is_plain_box(&self) -> bool {
        (self.form == Form::Box) & ((self.kind == Kind::Actor) | (self.kind == Kind::Solid) & self.facing.is_none())
    }

    /// Whether it is a solid that blocks an actor with this mask from every side.
    #[inline]
    pub fn blocks_all_round(&self, mask: u32) -> bool {
        (self.kind == Kind::Solid) & self.facing.is_none() & (self.layer & mask != 0)
    }

    /// An enabled actor that is not part of the way up a step.
    #[inline]
    pub fn is_ordinary_actor(&self) -> bool {
        (self.kind == Kind::Actor) & (self.flags & (ENABLED | STRADDLING) == ENABLED)
    }

    #[inline]
    pub fn is_pushable(&self) -> bool {
        self.has(PUSHABLE)
    }

    #[inline]
    pub fn senses(&self) -> bool {
        self.has(SENSES)
    }

    #[inline]
    pub fn leads(&self) -> bool {
        self.has(LEADS)
    }

    #[inline]
    pub fn steers_round_corners(&self) -> bool {
        self.has(STEERS_ROUND_CORNERS)
    }

    #[inline]
    pub fn is_carried_or_crushed(&self) -> bool {
        self.has(CARRIED_OR_CRUSHED)
    }

    #[inline]
    pub fn footing(&self) -> Footing {
        match self.flags & (RISING | STRADDLING) {
            0 => Footing::Plain,
            RISING => Footing::Rising,
            _ => Footing::Straddling,
        }
    }

    #[inline]
    pub fn set_footing(&mut self, footing: Footing) {
        self.flags = self.flags & !(RISING | STRADDLING) | footing as u8;
    }

    pub fn set_enabled(&mut self, enabled: bool) {
        self.set(ENABLED, enabled);
    }

    pub(super) fn set_leads(&mut self, leads: bool) {
        self.set(LEADS, leads);
    }

    pub(super) fn set_memory(&mut self, memory: &Memory) {
        self.set_footing(memory.footing);
        self.set(CARRIED_OR_CRUSHED, memory.carrier.is_some() || memory.crusher.is_some());
    }

    /// Notes in the flags when the rest of the body is worth reading.
    pub fn summarize(&mut self, settings: &Settings, geometry: &Geometry) {
        let corner_reach = if self.up().is_some() { settings.gait.corner_correction } else { settings.corner_assist };
        self.set(PUSHABLE, settings.pushable_by != 0);
        self.set(STEERS_ROUND_CORNERS, corner_reach > 0);
        self.set(SENSES, self.kind == Kind::Sensor || matches!(geometry, Geometry::Grid(grid) if grid.has_sensors));
    }

    #[inline]
    pub fn classes(&self, geometry: &Geometry) -> u64 {
        let tiles = match (self.form, geometry) {
            (Form::Other, Geometry::Grid(grid)) => grid.own_layers,
            _ => 0,
        };
        let sensing = if self.senses() { class::SENSING } else { 0 };
        let actor = if self.kind == Kind::Actor { class::ACTOR } else { 0 };
        u64::from(self.layer | tiles) | sensing | actor | class::ANY
    }
}

impl Listed for Record {
    #[inline]
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Actors that pass through their own kind, such as bullets, move far more often than they are looked for.
    #[inline]
    fn is_sought_often(&self) -> bool {
        self.kind != Kind::Actor || self.layer & self.mask != 0
    }

    fn sets_scale(&self) -> bool {
        self.kind == Kind::Actor
    }
}
