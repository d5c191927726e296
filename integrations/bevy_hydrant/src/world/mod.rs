//! The resource that holds Hydrant's world, and which entity each of its bodies is.

mod control;
mod following;
mod membership;
mod moves;
mod queries;
mod results;
mod turning;

pub(crate) use membership::Arrival;
pub use queries::BodyFilter;
pub use results::{Contact, Displaced, Moved, Part};

use crate::body::Body;
use crate::error::{BodyError, Result};
use crate::events::{BodyEvent, Cause, Queues, SensorEvent};
use bevy_ecs::entity::{EntityHashMap, MapEntities};
use bevy_ecs::prelude::{Entity, EntityMapper, Resource};
use bevy_math::Vec2;
use hydrant::{BodyId, Vector};
use std::collections::BTreeMap;
use turning::Bearing;

/// Every body, by its entity. Systems usually reach it through [`Bodies`](crate::Bodies).
///
/// Systems that only ask can take `Res<CollisionWorld>` and run in parallel. For rollback, clone it.
#[derive(Resource, Debug, Clone)]
pub struct CollisionWorld {
    /// No entity is stored in here, since the ids of entities differ between peers and its checksum must not.
    pub(crate) world: hydrant::World,
    pub(crate) entities: Entities,
    pub(crate) links: EntityHashMap<Link>,
    pub(crate) events: Queues,
    refused: EntityHashMap<hydrant::Error>,
}

/// From bodies to entities, in an order that is the same on every peer.
#[derive(Debug, Clone, Default)]
pub(crate) struct Entities(pub BTreeMap<BodyId, Entity>);

impl Entities {
    pub fn of(&self, body: BodyId) -> Entity {
        self.0.get(&body).copied().unwrap_or(Entity::PLACEHOLDER)
    }
}

/// An entity's body, and how things stood when the two last agreed.
#[derive(Debug, Clone)]
pub(crate) struct Link {
    pub id: BodyId,
    /// `None` for a body that a level inserted.
    body: Option<Body>,
    pub translation: Vec2,
    /// The translation, taken through its [`Frame`](crate::frame::Frame).
    offset: Vec2,
    /// The body's position less its parent's. Unlike the offset, this comes from the world.
    relative: Vec2,
    pub bearing: Bearing,
    parent: Option<Parent>,
    pub teleports: u32,
    /// The entity has Bevy's `Disabled`, and this is whether its body was enabled before.
    asleep: Option<bool>,
}

/// The nearest ancestor with a body, as it was when its child last followed it.
#[derive(Debug, Clone, Copy)]
struct Parent {
    entity: Entity,
    position: Vector,
    angle: f64,
    /// How often it was put at a place, and at an angle.
    jumps: [u32; 2],
}

impl Default for CollisionWorld {
    fn default() -> Self {
        let (entities, links, events, refused) = Default::default();
        Self { world: hydrant::World::y_up(), entities, links, events, refused }
    }
}

impl CollisionWorld {
    /// Hydrant's own world, for what is not repeated here, such as outlines and positions in `f64`.
    pub fn raw(&self) -> &hydrant::World {
        &self.world
    }

    /// An entity's handle in the [`raw`](Self::raw) world.
    pub fn body_id(&self, entity: Entity) -> Option<BodyId> {
        self.links.get(&entity).map(|link| link.id)
    }

    /// The entity of a handle in the [`raw`](Self::raw) world.
    pub fn entity(&self, body: BodyId) -> Option<Entity> {
        self.entities.0.get(&body).copied()
    }

    /// Every entity that has a body, in an order that is the same on every peer. A query's order is not.
    pub fn entities(&self) -> impl Iterator<Item = Entity> + '_ {
        self.entities.0.values().copied()
    }

    /// A hash of every body, to compare between peers. The ids of entities do not enter into it.
    pub fn checksum(&self) -> u64 {
        self.world.checksum()
    }

    /// Takes the oldest sensor or crush event, which may be from the move just made. It is still sent as a message and
    /// to observers. One that is not taken by the end of the next tick is dropped.
    pub fn next_event(&mut self) -> Option<BodyEvent> {
        self.events.poll()
    }

    fn id(&self, entity: Entity) -> Result<BodyId> {
        self.body_id(entity).ok_or_else(|| match self.refused.get(&entity) {
            Some(error) => BodyError::Refused(entity, error.clone()),
            None => BodyError::Missing(entity),
        })
    }

    /// Call after every change, while the bodies that it names still have entities.
    pub(crate) fn collect_events(&mut self, cause: Cause) {
        while let Some(hydrant::Event { kind, sensor, body, tag, .. }) = self.world.next_event() {
            let [sensor, body] = [sensor, body].map(|id| self.entities.of(id));
            self.events.push(BodyEvent::Sensor(SensorEvent { kind, sensor, body, tag }), cause);
        }
    }
}

impl MapEntities for CollisionWorld {
    fn map_entities<M: EntityMapper>(&mut self, mapper: &mut M) {
        self.links = self.links.drain().map(|(entity, link)| (mapper.get_mapped(entity), link)).collect();
        self.refused = self.refused.drain().map(|(entity, error)| (mapper.get_mapped(entity), error)).collect();
        let parents = self.links.values_mut().filter_map(|link| Some(&mut link.parent.as_mut()?.entity));
        parents.chain(self.entities.0.values_mut()).for_each(|entity| entity.map_entities(mapper));
        self.events.map_entities(mapper);
    }
}
