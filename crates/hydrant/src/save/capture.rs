//! From a world to its records.

use super::capture_shape::{self, point, side};
use super::{v1, v2};
use crate::handle::BodyId;
use crate::lattice::Angle;
use crate::store::{Anchor, Details, Footing, Gait, Kind, Memory, Seat, Settings, Store};
use crate::world::{Event, EventKind, World};
use alloc::vec::Vec;

pub fn world(world: &World) -> v1::World {
    let store = &world.store;
    v1::World {
        y_up: store.y_up,
        generations: store.records.iter().map(|record| record.generation).collect(),
        vacant: store.vacant.clone(),
        bodies: world.bodies().map(|id| body(store, id.slot)).collect(),
        events: world.events.iter().map(event).collect(),
    }
}

pub fn sections(world: &World) -> Vec<v2::Section> {
    let (store, mut sections) = (&world.store, Vec::new());
    let intrusions: Vec<_> = intrusions(store).collect();
    sections.extend((!intrusions.is_empty()).then_some(v2::Section::Intrusions { intrusions }));
    let compounds: Vec<_> = world.bodies().flat_map(|id| capture_shape::compounds(store, id.slot)).collect();
    sections.extend((!compounds.is_empty()).then_some(v2::Section::Compounds { compounds }));
    let slots = || world.bodies().map(|id| id.slot);
    let actors: Vec<_> = slots().filter_map(|slot| actor(store, slot)).collect();
    sections.extend((!actors.is_empty()).then_some(v2::Section::Actors { actors }));
    let bodies: Vec<_> = slots().filter_map(|slot| turned(store, slot)).collect();
    sections.extend((!bodies.is_empty()).then_some(v2::Section::Angles { bodies }));
    let seats: Vec<_> = slots().filter_map(|slot| seat(store, slot)).collect();
    sections.extend((!seats.is_empty()).then_some(v2::Section::Seats { seats }));
    sections
}

#[inline]
pub fn actor(store: &Store, slot: u32) -> Option<v2::Actor> {
    let Settings { carries, up, ref gait, .. } = *store.settings(slot);
    let ledge_assist = gait.as_ref().map_or(0, |gait| gait.ledge_assist as u32);
    (carries || up.is_some() || ledge_assist > 0).then(|| v2::Actor {
        slot,
        carries,
        up: up.map(Into::into),
        ledge_assist,
    })
}

#[inline]
pub fn turned(store: &Store, slot: u32) -> Option<v2::Turned> {
    let Angle(angle) = store.angle(slot);
    (angle != 0).then_some(v2::Turned { slot, angle })
}

#[inline]
pub fn seat(store: &Store, slot: u32) -> Option<v2::Seat> {
    store.seat(slot).map(|Seat { on, offset, angle }| v2::Seat {
        slot,
        on: handle(on),
        offset: point(offset),
        angle: angle.0,
    })
}

pub fn intrusions(store: &Store) -> impl Iterator<Item = v2::Intrusion> {
    store.intrusions.iter().map(|(&(actor, walker), approach)| v2::Intrusion {
        actor,
        walker: handle(walker),
        approach: [approach.x, approach.y],
    })
}

fn body(store: &Store, slot: u32) -> v1::Body {
    let (corner, shape) = capture_shape::shape(store, slot);
    v1::Body { slot, settings: settings(store, slot), corner: point(corner), shape }
}

/// The patterns name every field, so that a new one cannot be left out of the format by mistake.
#[inline]
pub fn settings(store: &Store, slot: u32) -> v1::Settings {
    let record = store.record(slot);
    let Details { user_data, birth, leader, .. } = *store.details(slot);
    let Settings {
        kind,
        layer,
        mask,
        enabled,
        one_way,
        anchor,
        gait,
        corner_assist,
        pushable_by,
        detects,
        carries: _,
        up: _,
    } = store.settings(slot);
    let Memory { footing, carrier, crusher } = store.memory(slot);
    let role = match kind {
        Kind::Solid => v1::Role::Solid { one_way: one_way.map(side) },
        Kind::Sensor => v1::Role::Sensor { host: leader.map(handle) },
        Kind::Actor => v1::Role::Actor {
            actor: v1::Actor {
                platformer: gait.as_ref().map(platformer),
                corner_assist: *corner_assist as u32,
                pushable_by: *pushable_by,
                carrier: leader.map(handle),
                footing: match footing {
                    Footing::Plain => v1::Footing::Plain,
                    Footing::Rising => v1::Footing::Rising,
                    Footing::Straddling => v1::Footing::Straddling,
                },
                last_carrier: carrier.map(handle),
                crush: crusher.map(|(by, direction)| v1::Crush { by: handle(by), direction: direction.map(i64::from) }),
            },
        },
    };
    let [solids, actors, sensors] = [Kind::Solid, Kind::Actor, Kind::Sensor].map(|kind| detects.contains(kind));
    v1::Settings {
        birth,
        position: point(record.position()),
        origin: match *anchor {
            Anchor::Offset(offset) => v1::Origin::Offset { offset: point(offset) },
            Anchor::Center => v1::Origin::Center,
            Anchor::Feet => v1::Origin::Feet,
        },
        enabled: *enabled,
        layer: *layer,
        mask: *mask,
        user_data,
        detects: v1::Detects { solids, actors, sensors },
        role,
    }
}

#[inline]
fn platformer(gait: &Gait) -> v1::Platformer {
    v1::Platformer {
        up: side(gait.up_side),
        max_slope: gait.max_slope,
        snap: gait.snap.map(|snap| snap as u32),
        step_height: gait.step_height as u32,
        corner_correction: gait.corner_correction as u32,
    }
}

pub fn event(&Event { kind, body, sensor, tag, body_data, sensor_data }: &Event) -> v1::Event {
    let is_enter = kind == EventKind::Enter;
    v1::Event { is_enter, body: handle(body), sensor: handle(sensor), tag, body_data, sensor_data }
}

#[inline]
fn handle(BodyId { slot, generation }: BodyId) -> v1::Handle {
    v1::Handle { slot, generation }
}
