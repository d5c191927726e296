//! The store as it will be once a plan, or the part of it made so far, is committed.

use super::plan::Plan;
use crate::geometry::Region;
use crate::index::{Classes, Slots};
use crate::lattice::Point;
use crate::store::{Memory, Store};

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub store: &'a Store,
    plan: Option<&'a Plan>,
    only: Option<u32>,
}

impl<'a> From<&'a Store> for View<'a> {
    #[inline]
    fn from(store: &'a Store) -> Self {
        Self { store, plan: None, only: None }
    }
}

impl<'a> View<'a> {
    pub fn new(store: &'a Store, plan: &'a Plan) -> Self {
        Self { store, plan: Some(plan).filter(|plan| !plan.log().is_empty()), only: None }
    }

    /// One body alone, where it is stored.
    pub(super) fn only(store: &'a Store, slot: u32) -> Self {
        Self { store, plan: None, only: Some(slot) }
    }

    #[inline]
    pub fn shift_of(&self, slot: u32) -> Point {
        self.plan.map_or(Point::ZERO, |plan| plan.shift_of(slot))
    }

    #[inline(always)]
    pub(super) fn memory(&self, slot: u32) -> Memory {
        self.plan.and_then(|plan| plan.latest(slot)).map_or_else(|| self.store.memory(slot), |latest| latest.memory)
    }

    /// Fills an empty list, by slot, with at least the bodies of these classes that meet `region` at some point of their
    /// paths, other than `except`.
    #[inline]
    pub fn find_near(&self, region: &Region, classes: Classes, except: Option<u32>, slots: &mut Slots) {
        if let Some(slot) = self.only {
            return slots.push(slot);
        }
        let mut region = *region;
        if let Some(plan) = self.plan {
            region = region.before(plan.spread);
            slots.extend(plan.lead);
        }
        self.store.add_near(&region, classes, except, slots);
    }
}
