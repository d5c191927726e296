//! The store as it will be once a plan, or the part of it made so far, is committed.

use super::plan::Plan;
use crate::geometry::{Convex, Region};
use crate::index::{Classes, Slots};
use crate::lattice::{Angle, Bounds, Direction, Point};
use crate::store::{Memory, OneWayPolygons, Piece, Stance, Store};
use crate::vector::Side;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub store: &'a Store,
    plan: Option<&'a Plan>,
    shows: Option<&'a dyn Fn(u32) -> bool>,
}

impl<'a> From<&'a Store> for View<'a> {
    #[inline]
    fn from(store: &'a Store) -> Self {
        Self { store, plan: None, shows: None }
    }
}

impl<'a> View<'a> {
    pub fn new(store: &'a Store, plan: &'a Plan) -> Self {
        Self { store, plan: Some(plan).filter(|plan| !plan.log().is_empty()), shows: None }
    }

    /// With only these bodies to be found.
    pub(super) fn showing(self, shows: &'a dyn Fn(u32) -> bool) -> Self {
        Self { shows: Some(shows), ..self }
    }

    #[inline]
    pub fn shift_of(&self, slot: u32) -> Point {
        self.plan.map_or(Point::ZERO, |plan| plan.shift_of(slot))
    }

    /// If the plan has turned it.
    #[inline(always)]
    fn stance(&self, slot: u32) -> Option<&'a Stance> {
        self.plan?.turned.as_ref().filter(|turned| turned.slot == slot)?.stance.as_ref()
    }

    pub(super) fn position(&self, slot: u32) -> Point {
        self.store.record(slot).position() + self.shift_of(slot)
    }

    pub(super) fn angle(&self, slot: u32) -> Angle {
        self.stance(slot).map_or(self.store.angle(slot), |stance| stance.angle)
    }

    pub(super) fn bounds(&self, slot: u32) -> Bounds {
        self.stance(slot)
            .map_or(self.store.record(slot).bounds, |stance| stance.placed.bounds)
            .shifted(self.shift_of(slot))
    }

    /// See `Store::convex`.
    #[inline(always)]
    pub(super) fn convex(&self, slot: u32) -> Convex<'a> {
        let shape = self.stance(slot).map_or_else(|| self.store.convex(slot), |stance| stance.placed.convex());
        shape.shifted(self.shift_of(slot))
    }

    #[inline(never)]
    pub(super) fn open_side(&self, slot: u32, side: Side) -> Direction {
        Direction::toward(side, self.store.y_up).turned(self.angle(slot))
    }

    #[inline(always)]
    pub(super) fn memory(&self, slot: u32) -> Memory {
        self.plan.and_then(|plan| plan.latest(slot)).map_or_else(|| self.store.memory(slot), |latest| latest.memory)
    }

    /// See `Store::runs`.
    #[inline(always)]
    pub(super) fn runs(
        &self,
        slot: u32,
        region: &Region,
        polygons: OneWayPolygons,
        visit: &mut impl FnMut(&Piece<'a>),
    ) {
        match self.stance(slot) {
            Some(stance) => self.store.runs_of(slot, (stance, self.shift_of(slot)), region, polygons, visit),
            None => self.store.runs(slot, self.shift_of(slot), region, polygons, visit),
        }
    }

    /// Fills an empty list, by slot, with at least the bodies of these classes that meet `region` at some point of their
    /// paths, other than `except`.
    #[inline]
    pub fn find_near(&self, region: &Region, classes: Classes, except: Option<u32>, slots: &mut Slots) {
        let mut region = *region;
        if let Some(plan) = self.plan {
            region = region.before(plan.spread);
            slots.extend_from_slice(&plan.leads);
        }
        self.store.add_near(&region, classes, except, slots);
        if let Some(shows) = self.shows {
            slots.retain(|&mut slot| shows(slot));
        }
    }
}
