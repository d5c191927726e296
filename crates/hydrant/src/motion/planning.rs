//! Works out the whole of any body's move.

use super::outcome::{Displaced, Moved};
use super::plan::Plan;
use super::push::push_on;
use super::solid::move_solid;
use super::travel::{Drive, LoneMove, Mover, Order, Travel};
use crate::index::Slots;
use crate::lattice::Point;
use crate::store::{Kind, Store};

/// Describes a move in a new `moved`. If it is not a lone move, all that it displaces is put in a new `plan`.
#[inline(always)]
pub fn plan_move(
    store: &Store,
    slot: u32,
    order: &Order,
    moved: &mut Moved,
    plan: &mut Option<Plan>,
) -> Option<LoneMove> {
    let record = store.record(slot);
    if record.kind != Kind::Actor || !record.is_enabled() {
        plan_unblocked(store, slot, order.request, moved, plan.insert(Plan::default()));
        return None;
    }
    let (mover, mut bodies) = (Mover::new(store.into(), slot), Slots::new());
    if order.drive != Drive::Own || !mover.find_bodies_near(order, &mut bodies) {
        return plan_slide(store, slot, order, None, moved, plan);
    }
    let Some((lone, is_sensor_near)) = mover.take_shortcut(&bodies, order, moved) else {
        return plan_slide(store, slot, order, Some(&bodies), moved, plan);
    };
    moved.set_end(record.position(), lone.by);
    if is_sensor_near || record.leads() {
        plan.insert(Plan::default()).shift(slot, lone.by, lone.memory);
        return None;
    }
    Some(lone)
}

#[inline(never)]
fn plan_slide(
    store: &Store,
    slot: u32,
    order: &Order,
    bodies: Option<&[u32]>,
    moved: &mut Moved,
    plan: &mut Option<Plan>,
) -> Option<LoneMove> {
    let (mover, mut travel) = (Mover::new(store.into(), slot), Travel::default());
    match bodies {
        Some(bodies) => mover.travel_among(bodies, order, &mut travel),
        None => mover.travel(order, &mut travel),
    }
    // Freeing an actor takes it where it has gathered nothing, so it may meet any sensor.
    let may_meet_sensor = travel.is_sensor_near || travel.was_inside && store.has_sensors();
    let is_lone = !(may_meet_sensor || store.record(slot).leads() || travel.has_met_pushable(store));
    if !is_lone {
        let plan = plan.insert(Plan::default());
        push_on(store, plan, slot, order, None, &mut travel);
        travel.add_to(plan, slot);
        list_displaced(store, plan, slot, moved);
    }
    travel.describe(store, slot, moved);
    is_lone.then_some(LoneMove { by: travel.by, memory: travel.memory })
}

/// For a solid, a sensor or a disabled body.
#[inline(never)]
fn plan_unblocked(store: &Store, slot: u32, delta: Point, moved: &mut Moved, plan: &mut Plan) {
    if store.record(slot).is_enabled() {
        move_solid(store, plan, slot, delta, moved);
    } else {
        plan.shift(slot, delta, store.memory(slot));
    }
    moved.set_end(store.record(slot).position(), delta);
    list_displaced(store, plan, slot, moved);
}

fn list_displaced(store: &Store, plan: &Plan, mover: u32, moved: &mut Moved) {
    let others = plan.bodies().filter(|body| body.slot != mover && body.shift != Point::ZERO);
    moved.displaced.extend(others.map(|body| Displaced { body: store.id(body.slot), by: body.shift.to_units() }));
}
