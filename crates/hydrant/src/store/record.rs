//! The part of a body that every search reads.

use super::{Footing, Geometry, Kind, Memory, Settings};
use crate::index::Listed;
use crate::lattice::{Bounds, Point};
use crate::vector::Side;
use core::num::NonZeroU32;

/// It fills one cache line.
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
    pub one_way: Option<Side>,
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
const CARRIES: u8 = 1 << 4;
const RISING: u8 = Footing::Rising as u8;
const STRADDLING: u8 = Footing::Straddling as u8;
const CARRIED_OR_CRUSHED: u8 = 1 << 7;

impl Record {
    pub fn vacant(generation: NonZeroU32) -> Self {
        let (bounds, origin) = (Bounds::default(), Point::ZERO);
        Self {
            bounds,
            origin,
            generation,
            layer: 0,
            mask: 0,
            kind: Kind::Solid,
            form: Form::Vacant,
            one_way: None,
            flags: 0,
        }
    }

    /// Copies what searches need of the rest of the body.
    pub(super) fn summarize(&mut self, settings: &Settings, geometry: &Geometry) {
        (self.kind, self.layer, self.mask, self.one_way) =
            (settings.kind, settings.layer, settings.mask, settings.one_way);
        self.set(ENABLED, settings.enabled);
        self.set(CARRIES, settings.carries);
        self.set(PUSHABLE, settings.pushable_by != 0);
        self.set(SENSES, self.kind == Kind::Sensor || matches!(geometry, Geometry::Grid(grid) if grid.has_sensors));
    }

    #[inline]
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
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
    pub fn is_enabled(&self) -> bool {
        self.has(ENABLED)
    }

    /// Whether its mask has a layer of the other's.
    #[inline]
    pub fn heeds(&self, other: &Self) -> bool {
        self.mask & other.layer != 0
    }

    #[inline]
    pub fn is_pushable(&self) -> bool {
        self.has(PUSHABLE)
    }

    /// It is a sensor, or has sensor tiles.
    #[inline]
    pub fn senses(&self) -> bool {
        self.has(SENSES)
    }

    /// It has attached sensors, or actors that name it as their carrier.
    #[inline]
    pub fn leads(&self) -> bool {
        self.has(LEADS)
    }

    /// Whether other bodies may go along with this actor.
    #[inline]
    pub fn may_have_company(&self) -> bool {
        self.has(LEADS | CARRIES)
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

    pub(super) fn set_leads(&mut self, leads: bool) {
        self.set(LEADS, leads);
    }

    #[inline]
    pub(super) fn set_memory(&mut self, memory: &Memory) {
        self.flags = self.flags & !(RISING | STRADDLING) | memory.footing as u8;
        self.set(CARRIED_OR_CRUSHED, memory.carrier.is_some() || memory.crusher.is_some());
    }
}

impl Listed for Record {
    #[inline]
    fn bounds(&self) -> Bounds {
        self.bounds
    }
}
