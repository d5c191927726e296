//! What a pathfinder asks: an actor's shape, what stands round it, and whether it can go from one place to another.

use super::World;
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{self, Point, named, units};
use crate::query::{Filter, casts};
use crate::store::Kind;
use crate::vector::{IntoVector, Vector};
use alloc::vec::Vec;

impl World {
    /// Whether an actor with its origin at `from` would be inside nothing, and would get to `to` in a straight line with
    /// nothing blocking it. Where the actor is now does not matter. It is the sweep that a move makes, and costs what it passes.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// world.insert(Body::solid(Rect::new(50.0, 16.0, 16.0, 16.0)))?;
    /// let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 16.0, 16.0)))?;
    /// assert!(world.is_way_clear(dog, [0.0, 0.0], [100.0, 0.0], Filter::new())?); // brushing past
    /// assert!(!world.is_way_clear(dog, [0.0, 1.0], [100.0, 0.0], Filter::new())?);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn is_way_clear<M, N>(
        &self,
        actor: BodyId,
        from: impl IntoVector<M>,
        to: impl IntoVector<N>,
        filter: Filter,
    ) -> Result<bool> {
        self.sweep_between(actor, from.into_vector(), to.into_vector(), filter)
    }

    fn sweep_between(&self, actor: BodyId, from: Vector, to: Vector, filter: Filter) -> Result<bool> {
        let slot = self.store.slot_of_kind(actor, "actor", Kind::Actor)?;
        let (from, to) = (lattice::position(from, named!("from"))?, lattice::position(to, named!("to"))?);
        let record = self.store.record(slot);
        let shape = self.store.convex(slot).shifted(from - record.position());
        Ok(casts::is_clear(&self.store, slot, shape, to - from, &filter.or_mask(record.mask)))
    }

    /// An actor's shape as it blocks, measured from its origin. It empties `points`, fills them as those of an
    /// [`Outline`](crate::Outline), and gives the radius.
    pub fn actor_outline(&self, actor: BodyId, points: &mut Vec<Vector>) -> Result<f64> {
        let slot = self.store.slot_of_kind(actor, "actor", Kind::Actor)?;
        let (shape, origin) = (self.store.convex(slot), self.store.record(slot).origin);
        points.clear();
        shape.with_core(|core| points.extend(core.iter().map(|&point: &Point| (point - origin).to_units())));
        Ok(units(shape.radius))
    }
}
