//! Moving bodies by their entities.

use super::{CollisionWorld, Moved, Part};
use crate::error::Result;
use crate::events::{BodyEvent, Cause};
use bevy_ecs::entity::Entity;
use bevy_math::Vec2;
use hydrant::{BodyId, Cell, IntoVector, MoveOptions, Response, Vector};
use smallvec::SmallVec;

impl CollisionWorld {
    /// Moves a body by `delta`, however far that is, and tells at once what happened.
    ///
    /// An actor slides along what blocks it. A solid goes the whole way, carrying and pushing actors.
    pub fn move_by(&mut self, entity: Entity, delta: Vec2) -> Result<Moved> {
        self.move_with(entity, delta, MoveOptions::new())
    }

    /// As [`move_by`](Self::move_by), with options such as bouncing or dropping through a one-way platform.
    pub fn move_with(&mut self, entity: Entity, delta: Vec2, options: MoveOptions) -> Result<Moved> {
        let moved = self.world.move_with(self.id(entity)?, delta, options)?;
        Ok(self.record(&[entity], moved))
    }

    /// As [`move_with`](Self::move_with), with a response for each obstacle. `choose` may be asked more than once about
    /// the same one, and must give the same answer.
    pub fn move_responding(
        &mut self,
        entity: Entity,
        delta: Vec2,
        options: MoveOptions,
        choose: impl Fn(&Part) -> Response,
    ) -> Result<Moved> {
        let id = self.id(entity)?;
        let choose = |part: &hydrant::Part| choose(&self.entities.part(part));
        let moved = self.world.move_with(id, delta, options.respond(&choose))?;
        Ok(self.record(&[entity], moved))
    }

    /// Moves solids and sensors as if they were one body, so that a rider is carried once and is not crushed between
    /// them. The result's position is that of the first.
    pub fn move_together(&mut self, entities: &[Entity], delta: Vec2) -> Result<Moved> {
        let ids = entities.iter().map(|&entity| self.id(entity)).collect::<Result<Vec<_>>>()?;
        let moved = self.world.move_together(&ids, delta)?;
        Ok(self.record(entities, moved))
    }

    /// Turns a body anticlockwise about its entity, passing through nothing. Its `Transform` turns as far.
    ///
    /// An actor turns as far as there is room. A solid turns the whole way, carrying and pushing actors.
    pub fn turn_by(&mut self, entity: Entity, degrees: f32) -> Result<Moved> {
        self.move_with(entity, Vec2::ZERO, MoveOptions::new().turn(degrees.into()))
    }

    /// What [`move_by`](Self::move_by) would return, without moving anything or sending any event.
    pub fn dry_run(&self, entity: Entity, delta: Vec2) -> Result<Moved> {
        self.dry_run_with(entity, delta, MoveOptions::new())
    }

    /// What [`move_with`](Self::move_with) would return, without moving anything or sending any event.
    pub fn dry_run_with(&self, entity: Entity, delta: Vec2, options: MoveOptions) -> Result<Moved> {
        Ok(self.entities.moved(self.world.dry_run_with(self.id(entity)?, delta, options)?))
    }

    /// Puts an actor that overlaps something at the nearest free place.
    pub fn separate(&mut self, actor: Entity) -> Result<Moved> {
        let moved = self.world.separate(self.id(actor)?)?;
        Ok(self.record(&[actor], moved))
    }

    /// Puts a body at a point of the world at once, passing nothing on the way.
    pub fn teleport(&mut self, entity: Entity, position: Vec2) -> Result<()> {
        self.jump(entity, self.id(entity)?, position.into_vector())?;
        self.collect_events(Cause::Call);
        // What its parent did before now must not move it again.
        let parent = self.links.get(&entity).and_then(|link| self.as_parent(link.parent?.entity));
        if let Some((now, then)) = parent.zip(self.links.get_mut(&entity).and_then(|link| link.parent.as_mut())) {
            (then.position, then.jumps) = (now.position, now.jumps);
        }
        Ok(())
    }

    /// Makes a body carry this actor whether or not they touch: a moving wall being climbed, a horse, or a raft.
    pub fn set_carrier(&mut self, actor: Entity, carrier: Option<Entity>) -> Result<()> {
        let carrier = carrier.map(|carrier| self.id(carrier)).transpose()?;
        Ok(self.world.set_carrier(self.id(actor)?, carrier)?)
    }

    /// Changes the direction against a platformer actor's gravity at once, and until [`Body::up`](crate::Body::up) or
    /// the next call does. It is cheap enough for every tick.
    pub fn set_up(&mut self, actor: Entity, up: Vec2) -> Result<()> {
        Ok(self.world.set_up(self.id(actor)?, up)?)
    }

    /// Sets a cell of a grid to an index into its palette. The edit lasts until the entity is given another shape,
    /// kind or origin.
    pub fn set_tile(&mut self, grid: Entity, cell: impl Into<Cell>, value: u16) -> Result<()> {
        self.world.set_tile(self.id(grid)?, cell, value)?;
        self.collect_events(Cause::Call);
        Ok(())
    }

    pub(super) fn jump(&mut self, entity: Entity, id: BodyId, position: Vector) -> hydrant::Result<()> {
        self.world.teleport(id, position)?;
        self.links.entry(entity).and_modify(|link| link.teleports = link.teleports.wrapping_add(1));
        Ok(())
    }

    pub(super) fn record(&mut self, movers: &[Entity], raw: hydrant::Moved) -> Moved {
        self.collect_events(Cause::Call);
        // A child that was moved, carried or pushed along with its parent has that much less to follow.
        let displaced = raw.displaced().iter().map(|other| (self.entities.of(other.body), other.by));
        let mut shifts: SmallVec<[_; 4]> = movers.iter().map(|&mover| (mover, raw.delta)).chain(displaced).collect();
        shifts.sort_unstable_by_key(|&(entity, _)| entity);
        for (child, by) in &shifts {
            if let Some(parent) = self.links.get_mut(child).and_then(|link| link.parent.as_mut())
                && shifts.binary_search_by_key(&parent.entity, |&(entity, _)| entity).is_ok()
            {
                parent.position += *by;
            }
        }
        let moved = self.entities.moved(raw);
        moved.crushes().iter().for_each(|&crush| self.events.push(BodyEvent::Crush(crush), Cause::Call));
        moved
    }
}
