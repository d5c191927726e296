//! Moving bodies: plan, then commit.

use super::World;
use crate::error::{Error, Result};
use crate::handle::BodyId;
use crate::index::Slots;
use crate::lattice::{self, Bounds, Point, named};
use crate::motion::{self, Drive, LoneMove, MoveOptions, Moved, Order, Plan};
use crate::store::{Kind, Memory};
use crate::vector::{IntoVector, Vector};

impl World {
    /// Moves a body by `delta`, however far that is.
    ///
    /// An actor goes in a straight line until something blocks it, then slides along that with what is left. A solid
    /// always goes the whole way, carrying and pushing actors. A sensor just moves.
    #[inline]
    pub fn move_by<M>(&mut self, body: BodyId, delta: impl IntoVector<M>) -> Result<Moved> {
        self.move_with(body, delta, MoveOptions::new())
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
        let mut moved = Moved::default();
        self.make_move(body, delta.into_vector(), options, &mut moved)?;
        Ok(moved)
    }

    /// Moves solids and sensors as if they were one body, so that a rider is carried once and meets no wall at their
    /// joints. The result's position is that of the first.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let floor = world.insert(Body::solid(Rect::new(0.0, 16.0, 40.0, 4.0)))?;
    /// let roof = world.insert(Body::solid(Rect::new(0.0, -6.0, 40.0, 4.0)))?;
    /// let dog = world.insert(Body::actor(Rect::new(8.0, 0.0, 12.0, 16.0)).platformer(Platformer::new()))?;
    /// assert!(world.move_together(&[floor, roof], [0.0, -30.0])?.crushes().is_empty());
    /// assert_eq!(world.position(dog), Some(Vector::new(8.0, -30.0)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn move_together<M>(&mut self, bodies: &[BodyId], delta: impl IntoVector<M>) -> Result<Moved> {
        self.move_as_one(bodies, delta.into_vector())
    }

    fn move_as_one(&mut self, bodies: &[BodyId], delta: Vector) -> Result<Moved> {
        let (slots, delta) = (self.group_slots(bodies)?, lattice::displacement(delta, named!("delta"))?);
        let (mut moved, mut plan) = (Moved::default(), Plan::default());
        motion::plan_together(&self.store, &slots, delta, &mut moved, &mut plan);
        self.commit(slots[0], &mut plan).map(|()| moved)
    }

    fn group_slots(&self, bodies: &[BodyId]) -> Result<Slots> {
        let slots = bodies.iter().map(|&body| self.store.slot(body, "one of bodies")).collect::<Result<Slots>>()?;
        let mut sorted = slots.clone();
        sorted.sort_unstable();
        if slots.is_empty() {
            Err(Error::Unsuitable { argument: "bodies", found: "empty", needed: "one body or more" })
        } else if slots.iter().any(|&slot| self.store.record(slot).kind == Kind::Actor) {
            Err(Error::Unsuitable { argument: "one of bodies", found: "an actor", needed: "a solid or a sensor" })
        } else if let Some(twins) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            Err(Error::Repeated { argument: "bodies", body: self.store.id(twins[0]) })
        } else {
            Ok(slots)
        }
    }

    /// What [`move_by`](Self::move_by) would return, without moving anything or queuing any event.
    #[inline]
    pub fn dry_run<M>(&self, body: BodyId, delta: impl IntoVector<M>) -> Result<Moved> {
        self.dry_run_with(body, delta, MoveOptions::new())
    }

    /// What [`move_with`](Self::move_with) would return, without moving anything or queuing any event.
    #[inline]
    pub fn dry_run_with<M>(&self, body: BodyId, delta: impl IntoVector<M>, options: MoveOptions) -> Result<Moved> {
        let mut moved = Moved::default();
        self.try_move(body, delta.into_vector(), options, &mut moved)?;
        Ok(moved)
    }

    /// Puts an actor that overlaps something at the nearest free place, however far that is. It prefers a place
    /// that it can reach without entering another body, and then one that it can reach without entering another solid.
    /// A crushed actor takes no other, so it may stay inside. Ties go up, then toward negative x.
    pub fn separate(&mut self, actor: BodyId) -> Result<Moved> {
        let slot = self.store.slot_of_kind(actor, "actor", Kind::Actor)?;
        let mut moved = Moved::default();
        self.carry_out(slot, &Order::new(Point::ZERO, Drive::Separation), &mut moved).map(|()| moved)
    }

    /// Puts a body's origin at `position`, with its attached sensors. It passes nothing on the way, pushes nothing and
    /// leaves its riders behind.
    pub fn teleport<M>(&mut self, body: BodyId, position: impl IntoVector<M>) -> Result<()> {
        let slot = self.store.slot(body, "body")?;
        let by = lattice::position(position.into_vector(), named!("position"))? - self.store.record(slot).position();
        let slots = self.with_attached(slot);
        slots.iter().try_for_each(|&slot| self.check_shift(slot, by))?;
        self.watching(&slots, None, |store| {
            store.withdraw_from_intrusions(slot);
            slots.iter().for_each(|&slot| store.shift(slot, by));
            store.remember(slot, &Memory::default());
        });
        Ok(())
    }

    #[inline(always)]
    fn check_move<'a>(&self, body: BodyId, delta: Vector, options: MoveOptions<'a>) -> Result<(u32, Order<'a>)> {
        let slot = self.store.slot(body, "body")?;
        Ok((slot, Order { options, ..Order::new(lattice::displacement(delta, named!("delta"))?, Drive::Own) }))
    }

    #[inline(always)]
    pub(super) fn check_shift(&self, slot: u32, by: Point) -> Result<()> {
        let record = self.store.record(slot);
        if lattice::are_well_in_range([record.bounds.min, record.bounds.max, record.origin, by]) {
            return Ok(());
        }
        let names = named!("the body's new furthest point");
        lattice::check_in_range(record.bounds.shifted(by), names)?;
        lattice::check_in_range(Bounds::point(record.position() + by), names)
    }

    fn make_move(&mut self, body: BodyId, delta: Vector, options: MoveOptions, moved: &mut Moved) -> Result<()> {
        let (slot, order) = self.check_move(body, delta, options)?;
        if options.turn != 0.0 {
            return self.make_turn(slot, &order, moved);
        }
        self.carry_out(slot, &order, moved)
    }

    fn try_move(&self, body: BodyId, delta: Vector, options: MoveOptions, moved: &mut Moved) -> Result<()> {
        let (slot, order) = self.check_move(body, delta, options)?;
        if options.turn != 0.0 {
            return self.try_turn(slot, &order, moved);
        }
        let mut plan = None;
        if let Some(lone) = motion::plan_move(&self.store, slot, &order, moved, &mut plan) {
            self.check_shift(slot, lone.by)?;
        }
        plan.as_mut().map_or(Ok(()), |plan| self.complete(plan))
    }

    #[inline]
    fn carry_out(&mut self, slot: u32, order: &Order, moved: &mut Moved) -> Result<()> {
        let mut plan = None;
        let lone = motion::plan_move(&self.store, slot, order, moved, &mut plan);
        self.commit_either(slot, lone, &mut plan)
    }

    /// For what `plan_move` has worked out.
    #[inline(always)]
    pub(super) fn commit_either(&mut self, slot: u32, lone: Option<LoneMove>, plan: &mut Option<Plan>) -> Result<()> {
        if let Some(lone) = lone {
            self.check_shift(slot, lone.by)?;
            self.store.remember(slot, &lone.memory);
            self.store.shift(slot, lone.by);
            self.store.forget_intruders(slot);
            self.store.note_intrusions(slot, lone.by);
        }
        match plan {
            Some(plan) => self.commit(slot, plan),
            None => Ok(()),
        }
    }

    #[inline(never)]
    pub(super) fn commit(&mut self, mover: u32, plan: &mut Plan) -> Result<()> {
        self.complete(plan)?;
        self.queue_crossings(plan);
        for body in plan.bodies() {
            self.store.remember(body.slot, &body.memory);
            self.store.shift(body.slot, body.shift);
        }
        if let Some(turned) = plan.turned.take() {
            self.commit_turn(*turned, plan.shift_of(mover));
        }
        self.store.forget_intruders(mover);
        plan.bodies().for_each(|body| self.store.note_intrusions(body.slot, body.shift));
        Ok(())
    }

    /// Adds the attached sensors to a plan, and checks that all of it stays in range.
    pub(super) fn complete(&self, plan: &mut Plan) -> Result<()> {
        for index in 0..plan.log().len() {
            let Some(host) = plan.log()[index].as_latest().filter(|&slot| self.store.record(slot).leads()) else {
                continue;
            };
            for sensor in self.store.followers(host, Kind::Sensor) {
                // One that was moved together with its host has gone already.
                if !plan.has(sensor) {
                    plan.path(host).windows(2).for_each(|leg| plan.shift(sensor, leg[1] - leg[0], Memory::default()));
                }
            }
        }
        if let Some(turned) = &plan.turned {
            self.check_may_turn(turned.slot, plan.shift_of(turned.slot))?;
        }
        plan.bodies().try_for_each(|body| self.check_shift(body.slot, body.shift))
    }
}
