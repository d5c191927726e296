//! Who rides a body that is about to move.

use super::plan::Plan;
use super::tolerances::TOUCH;
use super::travel::Mover;
use super::view::View;
use crate::geometry::Region;
use crate::index::Slots;
use crate::small_map::SmallMap;
use crate::store::{Kind, Memory, Store, class};
use core::cmp::Reverse;
use smallvec::SmallVec;

#[derive(Clone, Copy)]
pub struct Rider {
    pub slot: u32,
    /// The body that it rides on directly.
    pub support: u32,
}

/// Those that name a carrier, those that it supports, and in turn their riders.
#[derive(Default)]
pub struct Riders {
    /// Each comes after its support.
    pub list: SmallVec<[Rider; 8]>,
    numbers: SmallMap<u32, u32>,
    /// Actors near the way that ride on something else, or on nothing, and do not yet remember that.
    bystanders: SmallVec<[(u32, Option<u32>); 4]>,
}

/// The bodies that move as one.
pub struct Carriers<'a> {
    pub view: View<'a>,
    /// By slot.
    pub slots: &'a [u32],
    /// Actors that are moving by themselves, and so are nobody's riders.
    pub is_busy: &'a dyn Fn(u32) -> bool,
}

impl Riders {
    /// `way` gives at least the ground that a carrier is about to cover.
    pub fn of(carriers: &Carriers, way: &dyn Fn(u32) -> Region) -> Self {
        let (store, mut riders) = (carriers.view.store, Self::default());
        let layers = carriers.slots.iter().fold(0, |all, &slot| all | carried_layers(store, slot));
        for &carrier in carriers.slots {
            riders.add_those_of(carriers, carrier, carried_layers(store, carrier), &way(carrier));
        }
        let mut next = 0;
        while let Some(&Rider { slot, .. }) = riders.list.get(next) {
            let around = carriers.view.bounds(slot).grown(TOUCH).into();
            riders.add_those_of(carriers, slot, layers | carried_layers(store, slot), &around);
            next += 1;
        }
        riders
    }

    /// Of one actor.
    pub fn of_mount(view: View, slot: u32, is_busy: &dyn Fn(u32) -> bool) -> Option<Self> {
        let find = || Self::of(&Carriers { view, slots: &[slot], is_busy }, &|_| view.bounds(slot).grown(TOUCH).into());
        view.store.record(slot).may_have_company().then(find).filter(|riders| !riders.list.is_empty())
    }

    pub fn number_of(&self, slot: u32) -> Option<usize> {
        self.numbers.get(slot).map(|number| number as usize)
    }

    pub fn has(&self, slot: u32) -> bool {
        self.number_of(slot).is_some()
    }

    /// A stroke of these bodies may have brought them under a bystander, but must not change what carries it.
    pub fn leave_bystanders(&self, store: &Store, plan: &mut Plan, has_moved: &dyn Fn(u32) -> bool) {
        for &(actor, carrier) in self.bystanders.iter().filter(|(actor, _)| !self.has(*actor)) {
            let view = View::new(store, plan);
            if !Mover::new(view.showing(has_moved), actor).supports().is_empty() {
                let memory = Memory { carrier: carrier.map(|slot| store.id(slot)), ..view.memory(actor) };
                plan.shift(actor, Default::default(), memory);
            }
        }
    }

    fn is_open(&self, carriers: &Carriers, actor: u32) -> bool {
        !self.has(actor) && !carriers.has(actor) && !(carriers.is_busy)(actor)
    }

    fn add(&mut self, slot: u32, support: u32) {
        self.numbers.set(slot, self.list.len() as u32);
        self.list.push(Rider { slot, support });
    }

    /// Those that stand on `support` count if any of `layers` block them.
    fn add_those_of(&mut self, carriers: &Carriers, support: u32, layers: u32, region: &Region) {
        let (view, store) = (carriers.view, carriers.view.store);
        if store.record(support).leads() {
            let sensors = store.followers(support, Kind::Sensor);
            let leaders = sensors.into_iter().filter(|&sensor| store.record(sensor).is_enabled()).chain([support]);
            for actor in leaders.flat_map(|leader| store.followers(leader, Kind::Actor)) {
                if store.record(actor).is_enabled() && self.is_open(carriers, actor) {
                    self.add(actor, support);
                }
            }
        }
        let mut near = Slots::new();
        if layers != 0 {
            view.find_near(region, class::ACTOR, Some(support), &mut near);
        }
        for actor in near {
            let may_ride = store.settings(actor).gait.is_some()
                && store.record(actor).mask & layers != 0
                && store.details(actor).leader.is_none();
            if !may_ride || !self.is_open(carriers, actor) || !region.meets(view.bounds(actor)) {
                continue;
            }
            match carriers.choice_of(actor) {
                Some(chosen) if chosen == support || carriers.has(chosen) => self.add(actor, chosen),
                chosen if chosen.map(|slot| store.id(slot)) != view.memory(actor).carrier => {
                    self.bystanders.push((actor, chosen));
                }
                _ => {}
            }
        }
    }
}

/// A body carries those that stand on it if these layers block them.
fn carried_layers(store: &Store, slot: u32) -> u32 {
    if store.record(slot).kind == Kind::Solid || store.settings(slot).carries { store.layers(slot) } else { 0 }
}

impl Carriers<'_> {
    fn has(&self, slot: u32) -> bool {
        self.slots.binary_search(&slot).is_ok()
    }

    /// What carries an actor: what did last, while that supports it, or else the support under most of it, or the oldest.
    fn choice_of(&self, actor: u32) -> Option<u32> {
        let store = self.view.store;
        let supports = Mover::new(self.view, actor).supports();
        let last = self.view.memory(actor).carrier.and_then(|carrier| store.find(carrier));
        let are_one = |a: u32, b: u32| a == b || self.has(a) && self.has(b);
        let rank = |&slot: &u32| {
            let width: i64 = supports.iter().filter(|other| are_one(other.0, slot)).map(|other| other.1).sum();
            (last.is_some_and(|last| are_one(last, slot)), width, Reverse(store.details(slot).birth))
        };
        supports.iter().map(|support| support.0).max_by_key(rank)
    }
}
