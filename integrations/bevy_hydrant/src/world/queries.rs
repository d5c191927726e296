//! Asking by entity. Points are in the world's coordinates, whatever an entity's parents are.

use super::{CollisionWorld, Contact, Part};
use crate::error::Result;
use crate::shape::BodyShape;
use bevy_ecs::entity::Entity;
use bevy_math::{Rect, Vec2};
use hydrant::{Cell, Filter, IntoVector, Kinds, OneWays, Side, Touching, Vector};

/// Narrows a query. By default it sees the solids and actors on every layer, and no sensors.
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct BodyFilter<'a> {
    raw: Filter<'a>,
    excluded: &'a [Entity],
    keep: Option<&'a dyn Fn(&Part) -> bool>,
}

impl<'a> BodyFilter<'a> {
    /// The default.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only what is on one of these layers. Without this, a query about a body uses that body's own mask.
    pub fn mask(self, mask: u32) -> Self {
        Self { raw: self.raw.mask(mask), ..self }
    }

    /// Only these kinds.
    pub fn kinds(self, kinds: Kinds) -> Self {
        Self { raw: self.raw.kinds(kinds), ..self }
    }

    /// How to treat one-way surfaces.
    pub fn one_ways(self, one_ways: OneWays) -> Self {
        Self { raw: self.raw.one_ways(one_ways), ..self }
    }

    /// Not these entities.
    pub fn exclude(self, entities: &'a [Entity]) -> Self {
        Self { excluded: entities, ..self }
    }

    /// Only what `keep` says yes to. It may be asked more than once, and about what is near but never reached.
    pub fn matching(self, keep: &'a dyn Fn(&Part) -> bool) -> Self {
        Self { keep: Some(keep), ..self }
    }
}

impl std::fmt::Debug for BodyFilter<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("BodyFilter").field("raw", &self.raw).field("excluded", &self.excluded).finish_non_exhaustive()
    }
}

/// [`hydrant::World`] has the full rules of each query, under the same name.
impl CollisionWorld {
    /// Where a body is now. Its `Transform` catches up at the end of the tick.
    pub fn position(&self, entity: Entity) -> Option<Vec2> {
        self.world.position(self.body_id(entity)?).map(Vector::to)
    }

    /// How far a body is turned now, anticlockwise: over -180 degrees, and up to 180.
    pub fn angle(&self, entity: Entity) -> Option<f32> {
        self.world.angle(self.body_id(entity)?).map(|degrees| degrees as f32)
    }

    /// The direction against an actor's gravity, with length 1.
    pub fn up(&self, actor: Entity) -> Option<Vec2> {
        self.world.up(self.body_id(actor)?).map(Vector::to)
    }

    /// The smallest rectangle round a body.
    pub fn bounds(&self, entity: Entity) -> Option<Rect> {
        self.world.bounds(self.body_id(entity)?).map(to_rect)
    }

    /// What an actor touches now.
    pub fn touching(&self, actor: Entity) -> Option<Touching> {
        self.world.touching(self.body_id(actor)?)
    }

    /// What a platformer actor stands on.
    pub fn floor(&self, actor: Entity) -> Option<Contact> {
        self.world.floor(self.body_id(actor)?).map(|floor| self.entities.contact(&floor))
    }

    /// A cell's index into its grid's palette.
    pub fn tile(&self, grid: Entity, cell: impl Into<Cell>) -> Option<u16> {
        self.world.tile(self.body_id(grid)?, cell)
    }

    /// The cell that a point lies in.
    pub fn cell_at(&self, grid: Entity, point: Vec2) -> Option<Cell> {
        self.world.cell_at(self.body_id(grid)?, point)
    }

    /// Where a cell is.
    pub fn cell_bounds(&self, grid: Entity, cell: impl Into<Cell>) -> Option<Rect> {
        self.world.cell_bounds(self.body_id(grid)?, cell).map(to_rect)
    }

    /// What touches a body of any kind on one side.
    pub fn touches(&self, entity: Entity, side: Side, filter: BodyFilter) -> Result<Vec<Contact>> {
        let id = self.id(entity)?;
        self.contacts(filter, |filter| self.world.touches(id, side, filter))
    }

    /// What a point is inside.
    pub fn at_point(&self, point: Vec2, filter: BodyFilter) -> Result<Vec<Part>> {
        self.parts(filter, |filter| self.world.at_point(point, filter))
    }

    /// What overlaps a shape that is placed `at` a point.
    pub fn in_shape(&self, shape: impl Into<BodyShape>, at: Vec2, filter: BodyFilter) -> Result<Vec<Part>> {
        self.parts(filter, |filter| self.world.in_shape(shape.into().at(at.into_vector()), filter))
    }

    /// What a body would overlap if it were `offset` from where it is.
    pub fn probe(&self, entity: Entity, offset: Vec2, filter: BodyFilter) -> Result<Vec<Part>> {
        let id = self.id(entity)?;
        self.parts(filter, |filter| self.world.probe(id, offset, filter))
    }

    /// Whether a body would overlap nothing if it had this shape and were `offset` from where it is.
    pub fn fits(&self, entity: Entity, offset: Vec2, shape: impl Into<BodyShape>, filter: BodyFilter) -> Result<bool> {
        let id = self.id(entity)?;
        self.ask(filter, |filter| self.world.fits(id, offset, shape.into().at(Vector::ZERO), filter))
    }

    /// The sensors and sensor tiles that see a body now.
    pub fn sensors_overlapping(&self, entity: Entity, filter: BodyFilter) -> Result<Vec<Part>> {
        let id = self.id(entity)?;
        self.parts(filter, |filter| self.world.sensors_overlapping(id, filter))
    }

    /// The first thing on the segment from `origin` to `origin + delta`.
    pub fn cast_ray(&self, origin: Vec2, delta: Vec2, filter: BodyFilter) -> Result<Option<Contact>> {
        let hit = self.ask(filter, |filter| self.world.cast_ray(origin, delta, filter))?;
        Ok(hit.map(|hit| self.entities.contact(&hit)))
    }

    /// Every body or cell on that segment, nearest first.
    pub fn cast_ray_all(&self, origin: Vec2, delta: Vec2, filter: BodyFilter) -> Result<Vec<Contact>> {
        self.contacts(filter, |filter| self.world.cast_ray_all(origin, delta, filter))
    }

    /// The first thing that a shape would hit if it went `from` a point by `delta`.
    pub fn cast_shape(
        &self,
        shape: impl Into<BodyShape>,
        from: Vec2,
        delta: Vec2,
        filter: BodyFilter,
    ) -> Result<Option<Contact>> {
        let hit =
            self.ask(filter, |filter| self.world.cast_shape(shape.into().at(from.into_vector()), delta, filter))?;
        Ok(hit.map(|hit| self.entities.contact(&hit)))
    }

    /// Every body or cell on that way, nearest first.
    pub fn cast_shape_all(
        &self,
        shape: impl Into<BodyShape>,
        from: Vec2,
        delta: Vec2,
        filter: BodyFilter,
    ) -> Result<Vec<Contact>> {
        self.contacts(filter, |filter| self.world.cast_shape_all(shape.into().at(from.into_vector()), delta, filter))
    }

    fn ask<T>(&self, filter: BodyFilter, query: impl FnOnce(Filter) -> hydrant::Result<T>) -> Result<T> {
        let BodyFilter { raw, excluded, keep } = filter;
        let admits = |part: &hydrant::Part| {
            let part = self.entities.part(part);
            !excluded.contains(&part.entity) && keep.is_none_or(|keep| keep(&part))
        };
        Ok(query(if excluded.is_empty() && keep.is_none() { raw } else { raw.matching(&admits) })?)
    }

    fn parts(
        &self,
        filter: BodyFilter,
        query: impl FnOnce(Filter) -> hydrant::Result<Vec<hydrant::Part>>,
    ) -> Result<Vec<Part>> {
        Ok(self.ask(filter, query)?.iter().map(|part| self.entities.part(part)).collect())
    }

    fn contacts(
        &self,
        filter: BodyFilter,
        query: impl FnOnce(Filter) -> hydrant::Result<Vec<hydrant::Contact>>,
    ) -> Result<Vec<Contact>> {
        Ok(self.ask(filter, query)?.iter().map(|contact| self.entities.contact(contact)).collect())
    }
}

fn to_rect(rect: hydrant::Rect) -> Rect {
    Rect { min: rect.min().to(), max: rect.max().to() }
}
