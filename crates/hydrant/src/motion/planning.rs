//! Works out the whole of any body's move.

use super::mount::Mount;
use super::options::MoveOptions;
use super::outcome::{Contact, Displaced, Moved, Touching};
use super::plan::Plan;
use super::push::{drive, push_on};
use super::riders::Riders;
use super::rules::easing::Easing;
use super::solid::Solids;
use super::steering::Steering;
use super::stroke::{Passage, Stroke};
use super::travel::{Drive, LoneMove, Mover, Order, Travel};
use super::view::View;
use crate::geometry::Convex;
use crate::index::Slots;
use crate::lattice::{Angle, Point};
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
        plan_together(store, &[slot], order.request, moved, plan.insert(Plan::default()));
        return None;
    } else if record.may_have_company() && plan_with_riders(store, slot, order, moved, plan) {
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
    if is_lone {
        travel.describe(store, slot, moved);
        return Some(LoneMove { by: travel.by, memory: travel.memory });
    }
    let plan = plan.insert(Plan::default());
    push_on(Mount { passage: Passage::plain(store), slot, riders: None }, plan, order, None, &mut travel);
    travel.describe(store, slot, moved);
    // One that ignores the actor may have been taken to where that started, and then its slide did not see it.
    if plan.bodies().any(|other| other.slot != slot && !store.record(other.slot).heeds(store.record(slot))) {
        moved.touching = touching(View::new(store, plan), slot, order.options);
    }
    describe_shifts(store, plan, slot, moved);
    None
}

/// Tells whether the actor has any, or may come under some.
#[inline(never)]
fn plan_with_riders(store: &Store, slot: u32, order: &Order, moved: &mut Moved, plan: &mut Option<Plan>) -> bool {
    let riders = Riders::of_mount(store.into(), slot, &|_| false);
    if riders.is_none() && !store.settings(slot).carries {
        return false;
    }
    let (plan, mut travel) = (plan.insert(Plan::default()), Travel::default());
    let mount = Mount { passage: Passage::plain(store), slot, riders };
    mount.travel(plan, order, &mut travel);
    push_on(mount, plan, order, None, &mut travel);
    travel.describe(store, slot, moved);
    moved.touching = touching(View::new(store, plan), slot, order.options);
    moved.overlapping |= is_mount_in_an_actor(View::new(store, plan), slot, order.options);
    describe_shifts(store, plan, slot, moved);
    true
}

/// For solids, sensors and disabled bodies, of which `moved` describes the first.
#[inline(never)]
pub fn plan_together(store: &Store, slots: &[u32], delta: Point, moved: &mut Moved, plan: &mut Plan) {
    let (mut enabled, disabled): (Slots, Slots) =
        slots.iter().copied().partition(|&slot| store.record(slot).is_enabled());
    enabled.sort_unstable();
    Solids::new(store, &enabled).travel(plan, delta, moved);
    disabled.into_iter().for_each(|slot| plan.shift(slot, delta, store.memory(slot)));
    describe_shifts(store, plan, slots[0], moved);
}

/// A move of any body that turns as well.
pub fn plan_turn(store: &Store, slot: u32, order: &Order, turn: Angle, moved: &mut Moved, plan: &mut Plan) {
    let record = store.record(slot);
    if !record.is_enabled() {
        Stroke::swing(store, plan, slot, order.request, turn, store.stance_after(slot, Point::ZERO, turn));
        plan.end_stroke();
    } else if record.kind == Kind::Actor {
        steer(store, slot, order, turn, moved, plan);
    } else {
        Solids::new(store, &[slot]).turn(plan, order.request, turn, moved);
    }
    moved.turned = plan.turned.as_ref().map_or(0.0, |turned| turned.by.degrees());
    describe_shifts(store, plan, slot, moved);
}

/// An actor turns, travels, and then makes what there was no room for of its turn.
fn steer(store: &Store, slot: u32, order: &Order, turn: Angle, moved: &mut Moved, plan: &mut Plan) {
    let (mut steering, mut travel) = (Steering::new(store, slot, order), Travel::default());
    steering.turn_to(plan, turn);
    let eased_off = steering.contacts.len();
    drive(Passage::plain(store), plan, slot, order, None, &mut travel);
    plan.end_stroke();
    travel.describe(store, slot, moved);
    let mark = plan.log().len();
    if travel.by != Point::ZERO {
        steering.turn_to(plan, turn);
    }
    moved.overlapping = moved.overlapping && plan.log().len() == mark
        || is_mount_in_an_actor(View::new(store, plan), slot, order.options);
    if plan.log().len() > mark || store.record(slot).may_have_company() {
        moved.touching = touching(View::new(store, plan), slot, order.options);
    }
    for (index, contact) in steering.contacts.iter().enumerate().rev() {
        if !moved.contacts.iter().any(|other| other.is_with_same_part(contact)) {
            let (place, fraction) = if index < eased_off { (0, 0.0) } else { (moved.contacts.len(), 1.0) };
            moved.contacts.insert(place, Contact { fraction, ..*contact });
        }
    }
    if !steering.crossed.is_empty() {
        moved.crossed.append(&mut steering.crossed);
        Contact::keep_first_of_each(&mut moved.crossed);
    }
}

/// What an actor touches. Its riders go along, so they block nothing.
pub fn touching(view: View, slot: u32, options: MoveOptions) -> Touching {
    match Riders::of_mount(view, slot, &|_| false) {
        Some(riders) => Mover::new(view.showing(&|other| !riders.has(other)), slot).touching(options),
        None => Mover::new(view, slot).touching(options),
    }
}

/// A mount's own slide cannot tell, since that passes through its riders, who may be riders no more.
fn is_mount_in_an_actor(view: View, slot: u32, options: MoveOptions) -> bool {
    let own = view.store.record(slot);
    let is_blocked_by_it = |other: u32| {
        let theirs = view.store.record(other);
        theirs.kind == Kind::Actor && theirs.heeds(own)
    };
    own.may_have_company() && Mover::new(view.showing(&is_blocked_by_it), slot).is_inside(options)
}

/// The least shift, up to `limit`, at which an actor's new shape fits on its own side of every wall.
pub fn nudge(store: &Store, slot: u32, shape: Convex, limit: i64) -> Option<Point> {
    let (mover, order) = (Mover::new(store.into(), slot), Order::new(Point::ZERO, Drive::Own));
    let easing = Easing { scope: mover.scope(&order), gait: mover.gait(), shape, limit };
    easing.shift(&mut |_, _, _| {}).filter(|&shift| shift == Point::ZERO || !easing.passes_a_wall(shift))
}

/// The mover's own is taken from the plan too, since one whom it displaces may carry it further.
fn describe_shifts(store: &Store, plan: &Plan, mover: u32, moved: &mut Moved) {
    moved.set_end(store.record(mover).position(), plan.shift_of(mover));
    let is_other_actor = |slot: u32| slot != mover && store.record(slot).kind == Kind::Actor;
    let others = plan.bodies().filter(|body| is_other_actor(body.slot) && body.shift != Point::ZERO);
    moved.displaced.extend(others.map(|body| Displaced { body: store.id(body.slot), by: body.shift.to_units() }));
}
