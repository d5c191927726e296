//! Bodies that come, change and go with their components.

use super::{Bearing, CollisionWorld, Link};
use crate::body::Body;
use crate::error::BodyError;
use crate::events::Cause;
use crate::frame::Frame;
use bevy_ecs::entity::Entity;
use bevy_transform::components::Transform;
use hydrant::{BodyId, IntoVector, Kind, Vector};

/// An entity whose body is not in the world yet.
#[derive(Debug)]
pub struct Arrival {
    pub entity: Entity,
    pub body: Body,
    pub frame: Frame,
    pub transform: Transform,
    pub spawn_number: u64,
}

impl CollisionWorld {
    /// The order decides handles, and so ties. It goes by what peers agree on: not by queries or the ids of entities.
    pub(crate) fn admit(&mut self, mut arrivals: Vec<Arrival>) {
        arrivals.sort_by_key(|arrival| arrival.frame.depth);
        for generation in arrivals.chunk_by_mut(|a, b| a.frame.depth == b.frame.depth) {
            generation.sort_by_cached_key(|Arrival { frame, body, transform, spawn_number, .. }| {
                let place = frame.offset(transform.translation.truncate()).to_array().map(f32::to_bits);
                (frame.parent.map(|parent| self.body_id(parent)), place, body.user_data, *spawn_number)
            });
            for arrival in generation {
                // The child of a refused body waits until its frame is worked out without that body.
                if arrival.frame.parent.is_none_or(|parent| self.links.contains_key(&parent)) {
                    let outcome = self.insert(arrival);
                    self.report(arrival.entity, outcome);
                }
            }
        }
    }

    fn insert(&mut self, Arrival { entity, body, frame, transform, .. }: &Arrival) -> hydrant::Result<()> {
        let frame = frame.parent.and_then(|it| self.unshown_turn(it)).map_or(*frame, |turn| frame.after_turn(turn));
        let position = self.position_of_parent(&frame) + frame.offset(transform.translation.truncate()).into_vector();
        let angle = if body.turns { frame.heading(transform.rotation) } else { 0.0 };
        let id = self.insert_body(body, position, angle, frame.parent)?;
        self.link(*entity, id, Some(body.clone()), &frame, transform);
        Ok(())
    }

    fn insert_body(&mut self, body: &Body, at: Vector, angle: f64, parent: Option<Entity>) -> hydrant::Result<BodyId> {
        let host = self.host(body.kind, parent);
        self.world.insert(host.into_iter().fold(body.described_at(at, angle), hydrant::Body::attached_to))
    }

    fn pose(&self, id: BodyId) -> (Vector, f64) {
        self.world.position(id).zip(self.world.angle(id)).unwrap_or_default()
    }

    pub(crate) fn link(&mut self, entity: Entity, id: BodyId, body: Option<Body>, frame: &Frame, place: &Transform) {
        let (translation, turns) = (place.translation.truncate(), body.as_ref().is_some_and(|body| body.turns));
        let (offset, relative) = (frame.offset(translation), self.relative(id, frame));
        let bearing = Bearing::new(frame, place.rotation, self.pose(id).1, turns);
        let parent = frame.parent.and_then(|parent| self.as_parent(parent));
        let link = Link { id, body, translation, offset, relative, bearing, parent, teleports: 0, asleep: None };
        self.links.insert(entity, link);
        self.entities.0.insert(id, entity);
    }

    /// What a body of this kind is attached to under this parent.
    pub(super) fn host(&self, kind: Kind, parent: Option<Entity>) -> Option<BodyId> {
        let parent = self.body_id(parent.filter(|_| kind == Kind::Sensor)?)?;
        (self.world.info(parent)?.kind != Kind::Sensor).then_some(parent)
    }

    /// Goes by the order of handles, which decides the order in which they are used again.
    pub(crate) fn dismiss(&mut self, gone: impl IntoIterator<Item = Entity>) {
        let mut gone: Vec<_> = gone.into_iter().filter_map(|entity| Some((self.body_id(entity)?, entity))).collect();
        if gone.is_empty() {
            return;
        }
        gone.sort_unstable();
        self.move_sensors(|host| gone.binary_search_by_key(&host, |&(id, _)| id).is_ok(), None);
        for (id, entity) in gone {
            self.remove_body(id);
            self.links.remove(&entity);
        }
    }

    fn remove_body(&mut self, id: BodyId) {
        _ = self.world.remove(id);
        self.collect_events(Cause::Sync);
        self.entities.0.remove(&id);
    }

    /// Removing a host removes its sensors, but a sensor lives as long as its own entity.
    fn move_sensors(&mut self, from: impl Fn(BodyId) -> bool, to: Option<BodyId>) {
        for &id in self.entities.0.keys() {
            if self.world.info(id).and_then(|info| info.attached_to).is_some_and(&from) {
                _ = self.world.set_attached_to(id, to);
            }
        }
    }

    /// Compares values, since Bevy's change detection knows nothing of a restored world.
    pub(crate) fn apply(&mut self, entity: Entity, body: &Body) -> hydrant::Result<()> {
        let Some(link) = self.links.get(&entity).filter(|link| link.body.as_ref() != Some(body)) else { return Ok(()) };
        let (id, parent) = (link.id, link.parent.map(|parent| parent.entity));
        let alike = |old: &&Body| (old.kind, old.effective_origin()) == (body.kind, body.effective_origin());
        let id = match link.body.as_ref().filter(alike).cloned() {
            Some(old) => self.alter(id, &old, body).map(|()| id)?,
            None => self.replace(entity, id, body, parent)?,
        };
        self.links.entry(entity).and_modify(|link| (link.id, link.body) = (id, Some(body.clone())));
        Ok(())
    }

    /// The shape is left alone unless it is new, which keeps a grid's edited tiles.
    fn alter(&mut self, id: BodyId, old: &Body, body: &Body) -> hydrant::Result<()> {
        let Some(info) = self.world.info(id) else { return Ok(()) };
        let shape = (old.shape != body.shape).then(|| body.shape.at(Vector::ZERO));
        if shape.is_some() {
            // The shape and the settings are two calls, so both are checked before either is made.
            let (position, angle) = self.pose(id);
            hydrant::World::y_up().insert(body.described_at(position, angle))?;
        }
        self.world.set_info(id, body.settings(old, info))?;
        shape.map_or(Ok(()), |shape| self.world.force_shape(id, shape))
    }

    /// A body's kind and origin are for life, so another takes its place.
    fn replace(&mut self, entity: Entity, old: BodyId, body: &Body, parent: Option<Entity>) -> hydrant::Result<BodyId> {
        let (position, angle) = self.pose(old);
        // Disabled until the old one has gone, so that its entity is never in a sensor twice.
        let new = self.insert_body(&body.clone().enabled(false), position, angle, parent)?;
        self.entities.0.insert(new, entity);
        self.move_sensors(|host| host == old, (body.kind != Kind::Sensor).then_some(new));
        self.remove_body(old);
        self.world.set_enabled(new, body.enabled).map(|()| new)
    }

    /// Follows Bevy's `Disabled`.
    pub(crate) fn set_asleep(&mut self, entity: Entity, asleep: bool) {
        let Some(link) = self.links.get_mut(&entity).filter(|link| link.asleep.is_some() != asleep) else { return };
        let enabled = link.asleep == Some(true);
        link.asleep = self.world.info(link.id).filter(|_| asleep).map(|info| info.enabled);
        _ = self.world.set_enabled(link.id, enabled);
    }

    /// A bad component is tried again every tick, and logged only the first time.
    pub(crate) fn report(&mut self, entity: Entity, outcome: hydrant::Result<()>) {
        self.collect_events(Cause::Sync);
        match outcome {
            Ok(()) => drop(self.refused.remove(&entity)),
            Err(error) if self.refused.insert(entity, error.clone()).is_none() => {
                log::error!("{}", BodyError::Refused(entity, error));
            }
            Err(_) => {}
        }
    }

    pub(crate) fn forget_refusals(&mut self, is_gone: impl Fn(Entity) -> bool) {
        self.refused.retain(|&entity, _| !is_gone(entity));
    }
}
