//! Giving a body a new shape.

use super::World;
use crate::error::Result;
use crate::geometry::{Convex, overlap};
use crate::handle::BodyId;
use crate::lattice::{self, Point, SETTING_DISTANCES, named};
use crate::motion;
use crate::shape::Shape;
use crate::store::{Kind, OneWayPolygons, Piece, Placed, Stance, class};

/// The answer to [`World::set_shape`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[must_use]
pub enum Reshape {
    /// The body has the new shape.
    Done,
    /// The new shape would overlap, so the body keeps the old one.
    Blocked,
}

impl World {
    /// Gives a body a new shape, unless an actor would then overlap something that blocks it.
    ///
    /// The body's [`Origin`](crate::Origin) stays still, and the new shape's own position is ignored. The body keeps its
    /// [`angle`](Self::angle), by which the shape is turned.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// world.insert(Body::solid(Rect::new(-50.0, -30.0, 100.0, 10.0)))?; // a low roof
    /// let dog = world.insert(Body::actor(Rect::new(0.0, -16.0, 16.0, 16.0)).origin(Origin::Feet))?;
    /// assert_eq!(world.set_shape(dog, Rect::new(0.0, 0.0, 16.0, 32.0))?, Reshape::Blocked);
    /// assert_eq!(world.set_shape(dog, Rect::new(0.0, 0.0, 16.0, 20.0))?, Reshape::Done);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_shape(&mut self, body: BodyId, shape: impl Into<Shape>) -> Result<Reshape> {
        let slot = self.store.slot(body, "body")?;
        let stance = self.place(slot, shape.into())?;
        Ok(self.reshape_if_free(slot, stance))
    }

    /// As [`set_shape`](Self::set_shape), but an actor is shifted by up to `distance` to where the shape fits. It is
    /// shifted as little as it can be, and never through a wall.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// world.insert(Body::solid(Rect::new(6.0, -100.0, 20.0, 100.0)))?; // a wall
    /// let dog = world.insert(Body::actor(Rect::new(-6.0, -24.0, 12.0, 24.0)).origin(Origin::Feet))?;
    /// assert_eq!(world.set_shape_nudged(dog, Rect::new(0.0, 0.0, 24.0, 10.0), 8.0)?, Reshape::Done);
    /// assert_eq!(world.position(dog), Some(Vector::new(-6.0, 0.0)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_shape_nudged(&mut self, body: BodyId, shape: impl Into<Shape>, distance: f64) -> Result<Reshape> {
        self.nudge_into(body, shape.into(), distance)
    }

    fn nudge_into(&mut self, body: BodyId, shape: Shape, distance: f64) -> Result<Reshape> {
        let slot = self.store.slot(body, "body")?;
        let (stance, limit) = (self.place(slot, shape)?, lattice::steps(distance, "nudge", SETTING_DISTANCES)?);
        let record = self.store.record(slot);
        let may_shift = record.kind == Kind::Actor && record.is_enabled() && limit > 0;
        let Some(shift) = may_shift.then(|| motion::nudge(&self.store, slot, stance.placed.convex(), limit)).flatten()
        else {
            return Ok(self.reshape_if_free(slot, stance));
        };
        let slots = self.with_attached(slot);
        slots.iter().try_for_each(|&slot| self.check_shift(slot, shift))?;
        lattice::check_in_range(stance.placed.bounds.shifted(shift), named!("the shape's furthest point"))?;
        self.watching(&slots, None, |store| {
            store.reshape(slot, stance);
            slots.iter().for_each(|&slot| store.shift(slot, shift));
        });
        Ok(Reshape::Done)
    }

    /// As [`set_shape`](Self::set_shape), whatever it then overlaps.
    pub fn force_shape(&mut self, body: BodyId, shape: impl Into<Shape>) -> Result<()> {
        let slot = self.store.slot(body, "body")?;
        self.place(slot, shape.into()).map(|stance| self.reshape(slot, stance))
    }

    /// The shape, with its origin where this body's is, and at its angle.
    pub(super) fn place(&self, slot: u32, shape: Shape) -> Result<Stance> {
        let (record, settings) = (self.store.record(slot), self.store.settings(slot));
        let placed = Placed::for_body(&shape.at([0.0, 0.0]), record.kind)?;
        let origin = settings.anchor.locate(placed.bounds, placed.position, settings.head(self.store.y_up));
        let stance = Stance::new(placed.shifted(-origin), record.position(), self.store.angle(slot))?;
        lattice::check_in_range(stance.placed.bounds, named!("the shape's furthest point")).map(|()| stance)
    }

    fn reshape_if_free(&mut self, slot: u32, stance: Stance) -> Reshape {
        if self.store.record(slot).is_enabled() && self.would_trap_an_actor(slot, &stance) {
            return Reshape::Blocked;
        }
        self.reshape(slot, stance);
        Reshape::Done
    }

    fn would_trap_an_actor(&self, slot: u32, stance: &Stance) -> bool {
        let (store, mut overlaps) = (&self.store, false);
        let traps = |piece: &Piece, actor: u32, shape: &Convex, now: &Convex| {
            piece.one_way.is_none() && motion::blocks(store, piece, actor, now) && overlap(shape, &piece.convex)
        };
        let region = stance.placed.bounds.into();
        match store.record(slot).kind {
            Kind::Actor => store.near(&region, class::on(store.record(slot).mask)).into_iter().for_each(|other| {
                store.pieces(other, &region, |piece| {
                    overlaps |= traps(piece, slot, &stance.placed.convex(), &store.convex(slot))
                });
            }),
            Kind::Solid => store.near(&region, class::ACTOR).into_iter().for_each(|actor| {
                let shape = store.convex(actor);
                store.runs_of(slot, (stance, Point::ZERO), &shape.bounds.into(), OneWayPolygons::Areas, &mut |piece| {
                    overlaps |= traps(piece, actor, &shape, &shape)
                });
            }),
            Kind::Sensor => {}
        }
        overlaps
    }

    fn reshape(&mut self, slot: u32, stance: Stance) {
        self.watching(&[slot], None, |store| store.reshape(slot, stance));
    }
}
