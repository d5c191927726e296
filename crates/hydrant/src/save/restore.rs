//! From records to a world. Nothing in them is trusted.

use super::envelope::require;
use super::restore_shape::{self, coordinate, side};
use super::v1;
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{self, MAX_BODIES, units};
use crate::sort::Arrange;
use crate::store::{
    Anchor, Details, Footing, Gait, Geometry, Kind, Kinds, Memory, Platformer, Record, Settings, Store,
};
use crate::world::{Event, EventKind, World};
use alloc::{vec, vec::Vec};
use core::num::NonZeroU32;

pub fn world(saved: v1::World) -> Result<World> {
    check_slots(&saved)?;
    let v1::World { y_up, generations, vacant, bodies, events } = saved;
    let mut store = Store::new(y_up);
    store.births = generations.iter().map(|generation| u64::from(generation.get())).sum();
    check_births(&bodies, store.births)?;
    store.records = vec![Record::new(Kind::Solid, 0, 0, None); generations.len()];
    store.records.iter_mut().zip(generations).for_each(|(record, generation)| record.generation = generation);
    let vacant_details = Details::new(0, 0, store.recent_settings.share(Settings::new(Anchor::Center)));
    store.details.resize(store.records.len(), vacant_details);
    store.geometry.resize(store.records.len(), Geometry::Plain);
    (store.vacant, store.len) = (vacant, bodies.len());
    bodies.iter().try_for_each(|body| add(&mut store, body))?;
    let events = events.iter().map(|saved| event(&store, saved)).collect::<Result<_>>()?;

    let mut world = World { store, events };
    for body in &bodies {
        match &body.settings.role {
            v1::Role::Sensor { host: Some(host) } => {
                let host = world.host_slot(id(host))?;
                world.store.set_leader(body.slot, Some(host));
            }
            v1::Role::Actor { actor } => {
                world.set_carrier(world.store.id(body.slot), actor.carrier.as_ref().map(id))?
            }
            _ => {}
        }
    }
    Ok(world)
}

/// Each slot holds a body, or waits for one, or is retired.
fn check_slots(saved: &v1::World) -> Result<()> {
    lattice::check_count(saved.bodies.len(), "the number of bodies", 0..=MAX_BODIES)?;
    lattice::check_count(saved.generations.len(), "the number of slots", 0..=2 * MAX_BODIES)?;
    let mut is_listed = vec![false; saved.generations.len()];
    for slot in saved.bodies.iter().map(|body| body.slot).chain(saved.vacant.iter().copied()) {
        require(is_listed.get(slot as usize) == Some(&false), "a slot is listed twice, or does not exist")?;
        is_listed[slot as usize] = true;
    }
    let has_run_out = |slot: usize| saved.generations[slot] == NonZeroU32::MAX;
    require((0..is_listed.len()).all(|slot| is_listed[slot] || has_run_out(slot)), "a slot is not listed")?;
    require(!saved.vacant.iter().any(|&slot| has_run_out(slot as usize)), "a retired slot is listed as vacant")
}

fn check_births(bodies: &[v1::Body], count: u64) -> Result<()> {
    let mut births: Vec<u64> = bodies.iter().map(|body| body.settings.birth).chain([count]).collect();
    births.arrange();
    require(births.last() == Some(&count) && births.is_sorted_by(|a, b| a < b), "its bodies have no order of age")
}

/// All of the body but its leader, which may not be there yet.
fn add(store: &mut Store, v1::Body { slot, settings, corner, shape }: &v1::Body) -> Result<()> {
    let mut shared = Settings::new(match settings.origin {
        v1::Origin::Offset { offset } => Anchor::Offset(coordinate(offset)?),
        v1::Origin::Center => Anchor::Center,
        v1::Origin::Feet => Anchor::Feet,
    });
    shared.detects = kinds(&settings.detects);
    let (kind, facing, memory) = match &settings.role {
        v1::Role::Solid { one_way } => (Kind::Solid, one_way.as_ref().map(side), Memory::default()),
        v1::Role::Sensor { .. } => (Kind::Sensor, None, Memory::default()),
        v1::Role::Actor { actor } => {
            let settings = actor.platformer.as_ref().map(platformer);
            shared.gait = settings.as_ref().map(Gait::new).transpose()?.unwrap_or_default();
            shared.corner_assist = Gait::distance(units(actor.corner_assist.into()), "corner_assist")?;
            shared.pushable_by = actor.pushable_by;
            (Kind::Actor, settings.map(|settings| settings.up), memory(store, actor)?)
        }
    };
    let placed = restore_shape::placed(shape, coordinate(*corner)?, kind)?;
    let mut record = Record::new(kind, settings.layer, settings.mask, facing);
    (record.bounds, record.form, record.generation) = (placed.bounds, placed.form, store.record(*slot).generation);
    record.origin = coordinate(settings.position)? - placed.bounds.min;
    record.set_enabled(settings.enabled);
    record.summarize(&shared, &placed.geometry);
    let details = Details::new(settings.user_data, settings.birth, store.recent_settings.share(shared));
    let at = *slot as usize;
    (store.records[at], store.details[at], store.geometry[at]) = (record, details, placed.geometry);
    store.remember(*slot, memory);
    store.list(*slot);
    Ok(())
}

fn kinds(&v1::Detects { solids, actors, sensors }: &v1::Detects) -> Kinds {
    let only_if = |wanted, kinds| if wanted { kinds } else { Kinds::NONE };
    only_if(solids, Kinds::SOLIDS) | only_if(actors, Kinds::ACTORS) | only_if(sensors, Kinds::SENSORS)
}

fn platformer(saved: &v1::Platformer) -> Platformer {
    let distance = |steps: u32| units(steps.into());
    Platformer {
        max_slope: saved.max_slope,
        snap: saved.snap.map(distance),
        step_height: distance(saved.step_height),
        corner_correction: distance(saved.corner_correction),
        up: side(&saved.up),
    }
}

fn memory(store: &Store, actor: &v1::Actor) -> Result<Memory> {
    let crusher = |v1::Crush { by, direction }: &v1::Crush| {
        let longest = direction[0].unsigned_abs().max(direction[1].unsigned_abs());
        require((1 << 29..=1 << 30).contains(&longest), "a crush has no direction")?;
        Ok((issued(store, by)?, direction.map(|part| part as i32)))
    };
    Ok(Memory {
        footing: match actor.footing {
            v1::Footing::Plain => Footing::Plain,
            v1::Footing::Rising => Footing::Rising,
            v1::Footing::Straddling => Footing::Straddling,
        },
        carrier: actor.last_carrier.as_ref().map(|carrier| issued(store, carrier)).transpose()?,
        crusher: actor.crush.as_ref().map(crusher).transpose()?,
    })
}

fn event(store: &Store, saved: &v1::Event) -> Result<Event> {
    Ok(Event {
        kind: if saved.is_enter { EventKind::Enter } else { EventKind::Exit },
        body: issued(store, &saved.body)?,
        sensor: issued(store, &saved.sensor)?,
        tag: saved.tag,
        body_data: saved.body_data,
        sensor_data: saved.sensor_data,
    })
}

fn id(&v1::Handle { slot, generation }: &v1::Handle) -> BodyId {
    BodyId { slot, generation }
}

/// A handle that the world has given out, though its body may be gone.
fn issued(store: &Store, handle: &v1::Handle) -> Result<BodyId> {
    let slot = store.records.get(handle.slot as usize);
    require(slot.is_some_and(|slot| handle.generation <= slot.generation), "it names a body that never was")?;
    Ok(id(handle))
}
