//! What a pathfinder asks: an actor's shape, what stands round it, and whether it can go from one place to another.

use super::World;
use super::outline::clip;
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{self, Bounds, Point, named, units};
use crate::motion::OneWays;
use crate::query::{Filter, casts};
use crate::shape::Rect;
use crate::store::{Kind, Piece};
use crate::vector::{IntoVector, Vector};
use alloc::vec::Vec;

/// A grid is read in strips, so that a search can give up after any of them.
const ROWS_IN_A_STRIP: i64 = 32;

/// A convex piece of what blocks an actor: all that lies within `radius` of `points`.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Barrier {
    /// One point, two, or the corners of a convex polygon in the order that turns from +x toward +y.
    pub points: Vec<Vector>,
    /// Zero but for circles and capsules.
    pub radius: f64,
    /// If it is one-way, the unit vector toward its open side.
    pub open: Option<Vector>,
}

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

    /// All that would block an actor in `region`, and perhaps some that is near it. Full tiles side by side may come as one
    /// box, and a piece may come twice. If there are more than `most` it soon gives up, with `None`.
    pub fn barriers(&self, actor: BodyId, region: Rect, filter: Filter, most: usize) -> Result<Option<Vec<Barrier>>> {
        let own = self.store.slot_of_kind(actor, "actor", Kind::Actor)?;
        let (bounds, filter) = (clip(region)?, filter.or_mask(self.store.record(own).mask));
        let mut barriers = Vec::new();
        for slot in self.store.near(&bounds.into(), filter.classes()).into_iter().filter(|&slot| slot != own) {
            let mut rest = bounds.intersection(self.store.record(slot).bounds);
            let height = self.store.grid(slot).map_or(rest.size().y, |grid| grid.cell_size.y * ROWS_IN_A_STRIP);
            while rest.min.y <= rest.max.y {
                let strip = Bounds { max: Point::new(rest.max.x, rest.max.y.min(rest.min.y + height)), ..rest };
                self.store.runs(slot, Point::ZERO, &strip.into(), filter.one_ways.polygons(), &mut |run: &Piece| {
                    if barriers.len() > most {
                        return;
                    }
                    let mut add = |piece: &Piece| barriers.extend(self.barrier(piece, &filter));
                    if run.one_way.is_some() || filter.has_callback() { run.each_cell(add) } else { add(run) }
                });
                if barriers.len() > most {
                    return Ok(None);
                }
                rest.min.y += height + 1;
            }
        }
        Ok(Some(barriers))
    }

    #[inline(never)]
    fn barrier(&self, piece: &Piece, filter: &Filter) -> Option<Barrier> {
        let shape = &piece.convex;
        let place = |&point: &Point| (point + shape.bounds.min).to_units();
        let open = piece.one_way.filter(|_| filter.one_ways == OneWays::FromOpenSide);
        filter.admits(&self.store, piece).then(|| Barrier {
            points: shape.with_core(|core| core.iter().map(place).collect()),
            radius: units(shape.radius),
            open: open.map(|side| self.store.open_side(piece.source.slot, side).vector().to_direction()),
        })
    }

    /// An actor's shape as it blocks, measured from its origin. It empties `points`, fills them as those of a
    /// [`Barrier`], and gives the radius.
    pub fn actor_outline(&self, actor: BodyId, points: &mut Vec<Vector>) -> Result<f64> {
        let slot = self.store.slot_of_kind(actor, "actor", Kind::Actor)?;
        let (shape, origin) = (self.store.convex(slot), self.store.record(slot).origin);
        points.clear();
        shape.with_core(|core| points.extend(core.iter().map(|&point: &Point| (point - origin).to_units())));
        Ok(units(shape.radius))
    }
}
