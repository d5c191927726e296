//! From records to a world. Nothing in them is trusted.

use super::envelope::require;
use super::restore_shape::{self, Compounds, coordinate, side};
use super::{v1, v2};
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{self, Angle, MAX_BODIES, Point, named, units};
use crate::order::sort;
use crate::store::{
    Anchor, BodyInfo, Details, Footing, Form, Kind, Kinds, Memory, Placed, Platformer, Seat, Settings, Stance, Store,
};
use crate::world::{Event, EventKind, World};
use alloc::{vec, vec::Vec};
use core::{iter::Peekable, num::NonZeroU32, slice};

/// The records of the sections that no body has taken yet.
struct Extras<'a> {
    compounds: Compounds<'a>,
    actors: Peekable<slice::Iter<'a, v2::Actor>>,
    angles: Peekable<slice::Iter<'a, v2::Turned>>,
    seats: Peekable<slice::Iter<'a, v2::Seat>>,
}

pub fn world(v2::World { base, sections }: v2::World) -> Result<World> {
    let (mut intrusions, mut compounds, mut actors, mut angles, mut seats) = (vec![], vec![], vec![], vec![], vec![]);
    for section in sections {
        match section {
            v2::Section::Intrusions { intrusions: more } => intrusions.extend(more),
            v2::Section::Compounds { compounds: more } => compounds.extend(more),
            v2::Section::Actors { actors: more } => actors.extend(more),
            v2::Section::Angles { bodies: more } => angles.extend(more),
            v2::Section::Seats { seats: more } => seats.extend(more),
        }
    }
    let mut extras = Extras {
        compounds: compounds.iter().peekable(),
        actors: actors.iter().peekable(),
        angles: angles.iter().peekable(),
        seats: seats.iter().peekable(),
    };
    let mut world = base_world(base, &mut extras)?;
    let left = extras.compounds.len() + extras.actors.len() + extras.angles.len() + extras.seats.len();
    require(left == 0, "a record of a section is out of order, or of no body or tile")?;
    add_intrusions(&mut world.store, &intrusions)?;
    Ok(world)
}

fn add_intrusions(store: &mut Store, intrusions: &[v2::Intrusion]) -> Result<()> {
    for v2::Intrusion { actor, walker, approach } in intrusions {
        let record = store.records.get(*actor as usize);
        require(
            record.is_some_and(|record| record.form != Form::Vacant && record.kind == Kind::Actor),
            "it names an actor that is not there",
        )?;
        store.intrusions.insert((*actor, issued(store, walker)?), coordinate(*approach)?);
    }
    Ok(())
}

fn base_world(saved: v1::World, extras: &mut Extras) -> Result<World> {
    check_slots(&saved)?;
    let v1::World { y_up, generations, vacant, bodies, events } = saved;
    let mut store = Store::new(y_up);
    store.births = generations.iter().map(|generation| u64::from(generation.get())).sum();
    check_births(&bodies, store.births)?;
    let unused = store.recent_settings.share(Settings::new(&BodyInfo::new(Kind::Solid), Anchor::Center, y_up)?);
    generations.into_iter().for_each(|generation| store.add_slot(generation, Details::new(0, 0, unused.clone())));
    store.vacant = vacant;
    bodies.iter().try_for_each(|body| add(&mut store, body, extras))?;
    let events = events.iter().map(|saved| event(&store, saved)).collect::<Result<_>>()?;

    let mut world = World { store, events };
    for body in &bodies {
        match &body.settings.role {
            v1::Role::Sensor { host: Some(host) } => {
                let host = world.host_slot(id(host))?;
                world.store.set_leader(body.slot, Some(host));
            }
            // A circle of carriers is let in, since an older version allowed one. It moves nothing twice.
            v1::Role::Actor { actor: v1::Actor { carrier: Some(carrier), .. } } => {
                let carrier = world.store.slot(id(carrier), "carrier")?;
                require(carrier != body.slot, "an actor is its own carrier")?;
                world.store.set_leader(body.slot, Some(carrier));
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
    sort(&mut births);
    require(births.last() == Some(&count) && births.is_sorted_by(|a, b| a < b), "its bodies have no order of age")
}

/// All of the body but its leader, which may not be there yet.
fn add(store: &mut Store, body: &v1::Body, extras: &mut Extras) -> Result<()> {
    let v1::Body { slot, settings, .. } = body;
    let anchor = match settings.origin {
        v1::Origin::Offset { offset } => Anchor::Offset(coordinate(offset)?),
        v1::Origin::Center => Anchor::Center,
        v1::Origin::Feet => Anchor::Feet,
    };
    let mut info = info(settings);
    if let Some(actor) = extras.actors.next_if(|actor| actor.slot == *slot) {
        require(info.platformer.is_some() || actor.ledge_assist == 0, "a body that is no platformer has ledge assist")?;
        (info.carries, info.up) = (actor.carries, actor.up.map(Into::into));
        info.platformer = info.platformer.map(|platformer| platformer.ledge_assist(units(actor.ledge_assist.into())));
    }
    let memory = if let v1::Role::Actor { actor } = &settings.role { memory(store, actor)? } else { Memory::default() };
    let shared = store.recent_settings.share(Settings::new(&info, anchor, store.y_up)?);
    let placed = restore_shape::placed(body, info.kind, &mut extras.compounds)?;
    let position = coordinate(settings.position)?;
    let stance = match extras.angles.next_if(|turned| turned.slot == *slot) {
        Some(turned) => turned_stance(placed, position, angle(turned.angle)?)?,
        None => Stance::new(placed.shifted(-position), position, Angle::ZERO)?,
    };
    store.fill(*slot, Details::new(settings.user_data, settings.birth, shared), stance);
    store.remember(*slot, &memory);
    if let Some(seat) = extras.seats.next_if(|seat| seat.slot == *slot) {
        let (on, offset) = (issued(store, &seat.on)?, restore_shape::offset(seat.offset)?);
        store.set_seat(*slot, Some(Seat { on, offset, angle: angle(seat.angle)? }));
    }
    Ok(())
}

fn angle(steps: i64) -> Result<Angle> {
    let is_wrapped = i32::try_from(steps).is_ok() && Angle(steps).wrapped() == Angle(steps);
    require(is_wrapped, "an angle is out of range").map(|()| Angle(steps))
}

/// Since it was turned, it may have gone to where it could not turn any more.
fn turned_stance(rest: Placed, position: Point, angle: Angle) -> Result<Stance> {
    require(angle != Angle::ZERO, "a turned body has no angle")?;
    let stance = Stance::new(rest, Point::ZERO, angle)?.shifted(position);
    lattice::check_in_range(stance.placed.bounds, named!("the shape's furthest point")).map(|()| stance)
}

fn info(&v1::Settings { layer, mask, enabled, ref detects, ref role, .. }: &v1::Settings) -> BodyInfo {
    let of_kind = |kind| BodyInfo { layer, mask, enabled, detects: kinds(detects), ..BodyInfo::new(kind) };
    match role {
        v1::Role::Solid { one_way } => BodyInfo { one_way: one_way.as_ref().map(side), ..of_kind(Kind::Solid) },
        v1::Role::Sensor { .. } => of_kind(Kind::Sensor),
        v1::Role::Actor { actor } => BodyInfo {
            platformer: actor.platformer.as_ref().map(platformer),
            corner_assist: units(actor.corner_assist.into()),
            pushable_by: actor.pushable_by,
            ..of_kind(Kind::Actor)
        },
    }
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
        ledge_assist: 0.0,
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
