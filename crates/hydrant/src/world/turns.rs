//! Turning bodies, with their attached sensors.

use super::World;
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{Angle, Point};
use crate::motion::{self, MoveOptions, Moved, Order, Plan, Turned};
use crate::store::{Kind, Memory, Stance, Store, check_may_turn};
use crate::vector::Vector;

impl World {
    /// Turns a body about its [`Origin`](crate::Origin), from +x toward +y, by up to 3,600 degrees either way. It is
    /// swept, so nothing is passed on the way.
    ///
    /// An actor turns as far as there is room, and is eased off what it presses on. A solid always turns the whole way,
    /// carrying and pushing actors. [`MoveOptions::turn`] turns a body as it travels, and in a dry run.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let door = world.insert(Body::solid(Rect::new(0.0, -2.0, 60.0, 4.0)).origin(Origin::Offset(Vector::new(0.0, 2.0))))?;
    /// let dog = world.insert(Body::actor(Circle::new(30.0, 30.0, 6.0)))?;
    /// let swung = world.turn_by(door, 90.0)?;
    /// assert_eq!((swung.turned, swung.displaced()[0].body), (90.0, dog));
    /// assert_eq!(world.bounds(door), Some(Rect::new(-2.0, 0.0, 4.0, 60.0)));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn turn_by(&mut self, body: BodyId, degrees: f64) -> Result<Moved> {
        self.move_with(body, Vector::ZERO, MoveOptions::new().turn(degrees))
    }

    /// How far a body is turned, in degrees: over -180, and up to 180.
    pub fn angle(&self, body: BodyId) -> Option<f64> {
        self.store.find(body).map(|slot| self.store.angle(slot).degrees())
    }

    /// Puts a body at an angle, with its attached sensors. Like a [`teleport`](Self::teleport), it passes nothing on the
    /// way, pushes nothing and leaves its riders behind.
    pub fn set_angle(&mut self, body: BodyId, degrees: f64) -> Result<()> {
        let slot = self.store.slot(body, "body")?;
        let by = Angle::of_heading(degrees)? - self.store.angle(slot);
        if by != Angle::ZERO {
            self.check_may_turn(slot, Point::ZERO)?;
            self.watching(&self.with_attached(slot), None, |store| {
                store.withdraw_from_intrusions(slot);
                turn(store, slot, store.stance_after(slot, Point::ZERO, by));
                store.remember(slot, &Memory::default());
            });
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn make_turn(&mut self, slot: u32, order: &Order, moved: &mut Moved) -> Result<()> {
        let mut plan = self.plan_turn(slot, order, moved)?;
        self.commit(slot, &mut plan)
    }

    #[inline(never)]
    pub(super) fn try_turn(&self, slot: u32, order: &Order, moved: &mut Moved) -> Result<()> {
        self.complete(&mut self.plan_turn(slot, order, moved)?)
    }

    fn plan_turn(&self, slot: u32, order: &Order, moved: &mut Moved) -> Result<Plan> {
        let (turn, mut plan) = (Angle::of_turn(order.options.turn)?, Plan::default());
        self.check_may_turn(slot, Point::ZERO)?;
        motion::plan_turn(&self.store, slot, order, turn, moved, &mut plan);
        Ok(plan)
    }

    /// For a body and its attached sensors, after a shift.
    pub(super) fn check_may_turn(&self, host: u32, shift: Point) -> Result<()> {
        let (store, pivot) = (&self.store, self.store.record(host).position());
        check_may_turn(&store.rest_shape(host), 0, pivot + shift, "a body that turns")?;
        store.followers(host, Kind::Sensor).into_iter().try_for_each(|sensor| {
            let orbit = (store.record(sensor).position() - pivot).real().length() as i64 + 2;
            check_may_turn(&store.rest_shape(sensor), orbit, pivot + shift, "a sensor on a body that turns")
        })
    }

    /// Once the bodies of its plan have been shifted.
    pub(super) fn commit_turn(&mut self, Turned { slot, stance, seats, .. }: Turned, shift: Point) {
        seats.into_iter().for_each(|(rider, seat)| self.store.set_seat(rider, Some(seat)));
        if let Some(stance) = stance {
            turn(&mut self.store, slot, stance.shifted(shift));
        }
    }
}

/// Gives a body a stance at another angle, and takes its attached sensors round with it.
fn turn(store: &mut Store, host: u32, stance: Stance) {
    let by = stance.angle - store.angle(host);
    for sensor in store.followers(host, Kind::Sensor) {
        let (seat, stance) = (store.seat_on_host(sensor, host), store.stance_on_host(sensor, host, Point::ZERO, by));
        store.set_seat(sensor, Some(seat));
        store.reshape(sensor, stance);
    }
    store.reshape(host, stance);
}
