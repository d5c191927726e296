//! Moving bodies: plan, then commit.

use super::World;
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{self, Bounds, Point, named};
use crate::motion::{self, MoveOptions, Moved, Pending, QuickMove};
use crate::store::{Kind, Memory};
use crate::vector::{IntoVector, Vector};

impl World {
    /// Moves a body by `delta`, however far that is.
    ///
    /// An actor goes in a straight line until something blocks it, then slides along that with what is left. A solid
    /// always goes the whole way, carrying and pushing actors. A sensor just moves.
    #[inline(always)]
    pub fn move_by<M>(&mut self, body: BodyId, delta: impl IntoVector<M>) -> Result<Moved> {
        let delta = delta.into_vector();
        let mut quick = QuickMove::default();
        match self.make_quick_move(body, delta, &mut quick) {
            Some(()) => Ok(Moved::from_quick(&quick)),
            None => self.make_any_move(body, delta, &MoveOptions::new()),
        }
    }

    /// As [`move_by`](Self::move_by), with options.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// # world.insert(Body::solid(Rect::new(20.0, -50.0, 10.0, 100.0)))?;
    /// let ball = world.insert(Body::actor(Circle::new(0.0, 0.0, 5.0)))?;
    /// let moved = world.move_with(ball, [25.0, 0.0], MoveOptions::new().response(Response::Bounce))?;
    /// assert_eq!(moved.position.x, 5.0);
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn move_with<M>(&mut self, body: BodyId, delta: impl IntoVector<M>, options: MoveOptions) -> Result<Moved> {
        if options.are_default() {
            self.move_by(body, delta)
        } else {
            self.make_any_move(body, delta.into_vector(), &options)
        }
    }

    /// What [`move_by`](Self::move_by) would return, without moving anything or queuing any event.
    #[inline]
    pub fn dry_run<M>(&self, body: BodyId, delta: impl IntoVector<M>) -> Result<Moved> {
        let (delta, mut quick) = (delta.into_vector(), QuickMove::default());
        match self.try_quick_move(body, delta, &mut quick) {
            // An attached sensor could leave the range, which only the full plan finds.
            Some(slot) if !self.store.record(slot).leads() => Ok(Moved::from_quick(&quick)),
            _ => self.try_any_move(body, delta, &MoveOptions::new()),
        }
    }

    /// What [`move_with`](Self::move_with) would return, without moving anything or queuing any event.
    #[inline]
    pub fn dry_run_with<M>(&self, body: BodyId, delta: impl IntoVector<M>, options: MoveOptions) -> Result<Moved> {
        if options.are_default() {
            self.dry_run(body, delta)
        } else {
            self.try_any_move(body, delta.into_vector(), &options)
        }
    }

    /// Puts an actor that overlaps something at the nearest free place, however far that is. It leaves through what it
    /// is in, and what is flush with that, but crosses nothing else. Ties go up, then toward negative x.
    pub fn separate(&mut self, actor: BodyId) -> Result<Moved> {
        let slot = self.store.slot_of_kind(actor, "actor", Kind::Actor)?;
        let mut pending = Pending::default();
        let moved = motion::plan_separation(&self.store, &mut pending, slot);
        self.commit(&mut pending).map(|()| moved)
    }

    /// Puts a body's origin at `position`, with its attached sensors. It passes nothing on the way, pushes nothing and
    /// leaves its riders behind.
    pub fn teleport<M>(&mut self, body: BodyId, position: impl IntoVector<M>) -> Result<()> {
        let slot = self.store.slot(body, "body")?;
        let by = lattice::position(position.into_vector(), named!("position"))? - self.store.record(slot).position();
        let slots = self.with_attached(slot);
        slots.iter().try_for_each(|&slot| self.check_shift(slot, by))?;
        self.watching(&slots, None, |store| {
            slots.iter().for_each(|&slot| store.shift(slot, by));
            store.remember(slot, Memory::default());
        });
        Ok(())
    }

    #[inline]
    fn check_move(&self, body: BodyId, delta: Vector) -> Result<(u32, Point)> {
        Ok((self.store.slot(body, "body")?, lattice::displacement(delta, named!("delta"))?))
    }

    fn check_shift(&self, slot: u32, by: Point) -> Result<()> {
        let record = self.store.record(slot);
        let all = record.bounds.union(Bounds::point(record.position()));
        lattice::check_in_range(all.shifted(by), named!("the body's new furthest point"))
    }

    /// Gives the body's slot.
    #[inline(always)]
    fn try_quick_move(&self, body: BodyId, delta: Vector, quick: &mut QuickMove) -> Option<u32> {
        let slot = self.store.find(body)?;
        motion::quick_move(&self.store, slot, lattice::short_displacement(delta)?, quick).map(|()| slot)
    }

    /// `None`, with nothing changed, for bad input too.
    #[cfg_attr(target_arch = "wasm32", inline)]
    fn make_quick_move(&mut self, body: BodyId, delta: Vector, quick: &mut QuickMove) -> Option<()> {
        let slot = self.try_quick_move(body, delta, quick)?;
        if quick.is_watched {
            return self.finish_watched_move(slot, quick).ok();
        }
        self.store.finish_move(slot, quick.by, quick.footing, quick.touching.floor);
        Some(())
    }

    #[inline(never)]
    fn finish_watched_move(&mut self, slot: u32, quick: &QuickMove) -> Result<()> {
        let mut pending = Pending::default();
        pending.shift(slot, quick.by, self.store.memory(slot).after_free_move(quick.footing, quick.touching.floor));
        self.commit(&mut pending)
    }

    #[inline(never)]
    pub(crate) fn try_any_move(&self, body: BodyId, delta: Vector, options: &MoveOptions) -> Result<Moved> {
        let (slot, delta) = self.check_move(body, delta)?;
        let (mut pending, mut moved) = (Pending::default(), Moved::default());
        motion::plan_move(&self.store, &mut pending, slot, delta, options, &mut moved);
        self.complete(&mut pending).map(|()| moved)
    }

    #[inline(never)]
    pub(crate) fn make_any_move(&mut self, body: BodyId, delta: Vector, options: &MoveOptions) -> Result<Moved> {
        let (slot, delta) = self.check_move(body, delta)?;
        let (mut pending, mut moved) = (Pending::default(), Moved::default());
        motion::plan_move(&self.store, &mut pending, slot, delta, options, &mut moved);
        self.commit(&mut pending).map(|()| moved)
    }

    /// Adds the attached sensors to a plan, and checks that all of it stays in range.
    fn complete(&self, pending: &mut Pending) -> Result<()> {
        for index in 0..pending.log().len() {
            let Some(host) = pending.log()[index].as_latest().filter(|&slot| self.store.record(slot).leads()) else {
                continue;
            };
            for sensor in self.store.followers(host, Kind::Sensor) {
                pending.path(host).windows(2).for_each(|leg| pending.shift(sensor, leg[1] - leg[0], Memory::default()));
            }
        }
        pending.bodies().try_for_each(|body| self.check_shift(body.slot, body.shift))
    }

    fn commit(&mut self, pending: &mut Pending) -> Result<()> {
        self.complete(pending)?;
        self.queue_crossings(pending);
        for body in pending.bodies() {
            self.store.shift(body.slot, body.shift);
            self.store.remember(body.slot, body.memory);
        }
        Ok(())
    }
}
