//! Moving many actors at once.

use super::World;
use crate::crowd::{self, Member, Wall};
use crate::error::{Error, Result};
use crate::handle::BodyId;
use crate::lattice::{self, Point, Real, STEPS_PER_UNIT, named};
use crate::motion::{self, Drive, Moved, Order};
use crate::store::Kind;
use crate::vector::{IntoVector, Vector};
use alloc::{vec, vec::Vec};

/// A member still presses on a wall by so many steps, so that it slides into a door.
const PRESS: f64 = 64.0;

impl World {
    /// Makes a wished move for each actor, bent so that the crowd flows. The world blocks each as in
    /// [`move_by`](Self::move_by), and none goes more than twice as far as the longest wish.
    ///
    /// Members whose masks let them pass through each other are kept apart softly, as in a horde. Members that block each
    /// other give way, so that they freeze neither at a door nor head on. A crowd that has arrived comes to rest, and a
    /// member with nobody near goes just as it wished. If any member or wish is bad, nobody moves.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let cats = [world.insert(Body::actor(Circle::new(0.0, 0.0, 8.0)))?, world.insert(Body::actor(Circle::new(40.0, 0.0, 8.0)))?];
    /// for _ in 0..100 {
    ///     world.move_crowd(&cats, &[[1.0, 0.0], [-1.0, 0.0]])?;
    /// }
    /// assert!(world.position(cats[0]).unwrap().x > world.position(cats[1]).unwrap().x); // they have passed each other
    /// # Ok::<(), Error>(())
    /// ```
    pub fn move_crowd<M>(&mut self, actors: &[BodyId], deltas: &[impl IntoVector<M> + Copy]) -> Result<()> {
        if actors.len() != deltas.len() {
            let found = if deltas.len() < actors.len() { "shorter than actors" } else { "longer than actors" };
            return Err(Error::Unsuitable { argument: "deltas", found, needed: "one move for each actor" });
        }
        self.make_crowd_move(actors, &deltas.iter().map(|delta| delta.into_vector()).collect::<Vec<_>>())
    }

    fn make_crowd_move(&mut self, actors: &[BodyId], deltas: &[Vector]) -> Result<()> {
        let wishes = self.check_crowd(actors, deltas)?;
        let Some(from) = actors.first().map(|first| self.store.record(first.slot).bounds.min) else { return Ok(()) };
        let (mut present, mut members) = (Vec::with_capacity(actors.len()), Vec::with_capacity(actors.len()));
        for (&actor, wish) in actors.iter().zip(wishes) {
            let record = self.store.record(actor.slot);
            if record.is_enabled() {
                members.push(Member::new(&self.store.convex(actor.slot), from, wish, [record.layer, record.mask]));
                present.push(actor);
            } else {
                self.move_by(actor, wish.to_units())?;
            }
        }
        crowd::flow(&mut members, &mut |index, delta, walls| self.move_member(present[index].slot, delta, walls))
    }

    /// See `crowd::Go`.
    fn move_member(&mut self, slot: u32, delta: Point, walls: Option<&mut Vec<Wall>>) -> Result<Point> {
        let (mut moved, mut plan, before) = (Moved::default(), None, self.store.record(slot).bounds.min);
        let lone = motion::plan_move(&self.store, slot, &Order::new(delta, Drive::Own), &mut moved, &mut plan);
        if let Some(walls) = walls.filter(|_| !moved.contacts().is_empty() && moved.displaced().is_empty()) {
            walls.extend(moved.contacts().iter().map(|contact| {
                let inward = -contact.normal;
                Wall {
                    inward: Real::new(inward.x, inward.y),
                    room: (moved.delta.dot(inward) * STEPS_PER_UNIT).max(0.0) + PRESS,
                }
            }));
            return Ok(Point::ZERO);
        }
        self.commit_either(slot, lone, &mut plan)?;
        Ok(self.store.record(slot).bounds.min - before)
    }

    /// The wishes, once it is sure that no move can fail.
    fn check_crowd(&self, actors: &[BodyId], deltas: &[Vector]) -> Result<Vec<Point>> {
        let mut is_listed = vec![0u64; self.store.records.len().div_ceil(64)];
        let (mut wishes, mut longest) = (Vec::with_capacity(actors.len()), 0);
        for (&body, &delta) in actors.iter().zip(deltas) {
            let slot = self.store.slot_of_kind(body, "a member of actors", Kind::Actor)? as usize;
            let (word, bit) = (&mut is_listed[slot / 64], 1 << (slot % 64));
            if core::mem::replace(word, *word | bit) & bit != 0 {
                return Err(Error::Repeated { argument: "actors", body });
            }
            let wish = lattice::displacement(delta, named!("a member's delta"))?;
            longest = longest.max(wish.x.abs() + wish.y.abs());
            wishes.push(wish);
        }
        for actor in actors {
            // A move may first free an actor, by up to its own size.
            let bounds = self.store.record(actor.slot).bounds;
            let room = 2 * longest + bounds.larger_side();
            lattice::check_in_range(bounds.grown(room), named!("the furthest point that the crowd might reach"))?;
        }
        Ok(wishes)
    }
}
