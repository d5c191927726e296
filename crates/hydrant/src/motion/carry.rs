//! Who rides a moving body, and their moves.

use super::plan::Plan;
use super::tolerances::TOUCH;
use super::travel::{Drive, Mover, Order, Travel};
use super::view::View;
use crate::index::Slots;
use crate::lattice::Point;
use crate::small_map::SmallMap;
use crate::store::{Kind, Memory, Store, class};
use core::cmp::Reverse;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rider {
    /// With the body that it rides on directly.
    Waiting(u32),
    Moving(u32),
    Moved,
}

/// Moves each rider of `carrier` by `delta`, as far as it can go.
pub fn carry(store: &Store, plan: &mut Plan, carrier: u32, layers: u32, delta: Point) {
    let mut states = SmallMap::default();
    let mut work = riders(store, plan, carrier, layers, &mut states);
    work.reverse();
    let mut travel = Travel::default();
    while let Some(&rider) = work.last() {
        let Some(Rider::Waiting(support) | Rider::Moving(support)) = states.get(rider) else {
            work.pop();
            continue;
        };
        states.set(rider, Rider::Moving(support));
        // On a crate that has been held up, it goes only as far as the crate did.
        let delta = if states.get(support) == Some(Rider::Moved) { plan.shift_of(support) } else { delta };
        let order = Order { ignored: Some(carrier), ..Order::new(delta, Drive::Carried) };
        Mover::new(View::new(store, plan), rider).travel(&order, &mut travel);
        // A rider that is in the way goes first.
        let mut met = travel.trail.impacts.iter().map(|impact| impact.contact.body.slot);
        if let Some(ahead) = met.find(|&other| matches!(states.get(other), Some(Rider::Waiting(_)))) {
            work.push(ahead);
            continue;
        }
        travel.memory.carrier = Some(store.id(support)).filter(|_| store.details(rider).leader.is_none());
        travel.add_to(plan, rider);
        states.set(rider, Rider::Moved);
    }
}

/// Those that name it as their carrier, those that it supports, and those that they support.
fn riders(store: &Store, plan: &mut Plan, carrier: u32, layers: u32, states: &mut SmallMap<u32, Rider>) -> Slots {
    let mut riders = store.followers(carrier, Kind::Actor);
    riders.retain(|&mut slot| store.record(slot).is_enabled());
    riders.iter().for_each(|&rider| states.set(rider, Rider::Waiting(carrier)));
    let (mut support, mut next) = (Some(carrier), 0);
    while let Some(below) = support {
        for actor in store.near(&store.record(below).bounds.grown(TOUCH).into(), class::ACTOR) {
            let record = store.record(actor);
            let may_ride = record.kind == Kind::Actor
                && store.settings(actor).gait.is_some()
                && record.mask & layers != 0
                && store.details(actor).leader.is_none();
            if !may_ride || states.get(actor).is_some() {
                continue;
            }
            match carrier_if_on(store, actor, below) {
                Some(chosen) if chosen == below => {
                    states.set(actor, Rider::Waiting(below));
                    riders.push(actor);
                }
                // This move changes the widths, so the choice is kept. Otherwise each of two rafts could leave it to the other.
                Some(other) => {
                    plan.shift(actor, Point::ZERO, Memory { carrier: Some(store.id(other)), ..store.memory(actor) })
                }
                None => {}
            }
        }
        (support, next) = (riders.get(next).copied(), next + 1);
    }
    riders
}

/// If the actor stands on `below`, its carrier: the last one, while that supports it, or else the support under most of
/// it, or the oldest.
fn carrier_if_on(store: &Store, actor: u32, below: u32) -> Option<u32> {
    let supports = Mover::new(store.into(), actor).supports();
    let last = store.memory(actor).carrier.and_then(|carrier| store.find(carrier));
    let width = |slot: u32| supports.iter().filter(|support| support.0 == slot).map(|support| support.1).sum::<i64>();
    let mut bodies = supports.iter().map(|support| support.0);
    let carrier =
        bodies.clone().max_by_key(|&slot| (last == Some(slot), width(slot), Reverse(store.details(slot).birth)));
    carrier.filter(|_| bodies.any(|slot| slot == below))
}
