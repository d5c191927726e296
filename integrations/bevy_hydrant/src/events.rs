//! Sensor and crush events, and the two ways that they reach a game.

use crate::world::CollisionWorld;
use bevy_ecs::entity::MapEntities;
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use hydrant::EventKind;
use std::collections::{HashMap, VecDeque};

/// A body entered or left a sensor. It is written as a message, and triggered for observers of the sensor.
///
/// Every enter is followed by one exit, even if either entity is despawned.
#[derive(Message, EntityEvent, MapEntities, Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct SensorEvent {
    /// Which of the two it was.
    pub kind: EventKind,
    /// The sensor, or the grid that holds the sensor tiles.
    #[event_target]
    #[entities]
    pub sensor: Entity,
    /// The body that it saw.
    #[entities]
    pub body: Entity,
    /// The tiles' tag, or 0.
    pub tag: u32,
}

/// An actor could not get out of a moving solid's way. It is written as a message, and triggered for observers of the
/// actor, on each move that presses it.
#[derive(Message, EntityEvent, MapEntities, Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct CrushEvent {
    /// The actor.
    #[event_target]
    #[entities]
    pub actor: Entity,
    /// The solid that moved.
    #[entities]
    pub by: Entity,
    /// What stopped the actor.
    #[entities]
    pub against: Entity,
    /// The part of the push that did not fit.
    pub excess: Vec2,
}

/// What [`CollisionWorld::next_event`] gives.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum BodyEvent {
    /// An enter or an exit.
    Sensor(SensorEvent),
    /// A crush.
    Crush(CrushEvent),
}

/// What brought an event about.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cause {
    /// A move, or another call of the game's.
    Call,
    /// Following the entities. That goes a body at a time, through states that the game never made: a room's dog is
    /// out of its pond until the pond has been teleported too. So only the net change counts.
    Sync,
}

/// Polling and publishing each get every event, so that neither takes any from the other.
#[derive(Debug, Clone, Default)]
pub struct Queues {
    fresh: Vec<(BodyEvent, Cause)>,
    unpublished: Vec<BodyEvent>,
    unpolled: VecDeque<BodyEvent>,
    /// How many of the unpolled were there at the last expiry.
    old: usize,
}

impl Queues {
    pub fn push(&mut self, event: BodyEvent, cause: Cause) {
        self.fresh.push((event, cause));
    }

    pub fn poll(&mut self) -> Option<BodyEvent> {
        self.release();
        self.old = self.old.saturating_sub(1);
        self.unpolled.pop_front()
    }

    /// A pair's events alternate, so any two in a row undo each other.
    fn release(&mut self) {
        let (mut kept, mut undoable) = (Vec::new(), HashMap::new());
        for (event, cause) in self.fresh.drain(..) {
            if let BodyEvent::Sensor(SensorEvent { sensor, body, tag, .. }) = event {
                match (undoable.remove(&(sensor, body, tag)), cause) {
                    (Some(earlier), Cause::Sync) => {
                        kept[earlier] = None;
                        continue;
                    }
                    (None, Cause::Sync) => _ = undoable.insert((sensor, body, tag), kept.len()),
                    (_, Cause::Call) => {}
                }
            }
            kept.push(Some(event));
        }
        self.unpublished.extend(kept.iter().flatten());
        self.unpolled.extend(kept.iter().flatten());
    }
}

impl MapEntities for Queues {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        let fresh = self.fresh.iter_mut().map(|(event, _)| event);
        for event in fresh.chain(&mut self.unpublished).chain(&mut self.unpolled) {
            match event {
                BodyEvent::Sensor(event) => event.map_entities(mapper),
                BodyEvent::Crush(event) => event.map_entities(mapper),
            }
        }
    }
}

/// Keeps the queue of a game that never polls from growing.
pub fn expire(mut world: ResMut<CollisionWorld>) {
    let queues = &mut world.events;
    queues.release();
    queues.unpolled.drain(..queues.old);
    queues.old = queues.unpolled.len();
}

pub fn publish(
    mut world: ResMut<CollisionWorld>,
    mut sensor_events: MessageWriter<SensorEvent>,
    mut crush_events: MessageWriter<CrushEvent>,
    mut commands: Commands,
) {
    world.events.release();
    for event in world.events.unpublished.drain(..) {
        match event {
            BodyEvent::Sensor(event) => {
                sensor_events.write(event);
                commands.trigger(event);
            }
            BodyEvent::Crush(event) => {
                crush_events.write(event);
                commands.trigger(event);
            }
        }
    }
}
