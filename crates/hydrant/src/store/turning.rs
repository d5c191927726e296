//! Bodies that are turned, and those that go round with them.
//!
//! A turned shape is always rounded from the shape at rest, and a rider's place from where it first sat. So nothing drifts.

use super::{Geometry, Placed, Store};
use crate::error::{Error, Result};
use crate::handle::BodyId;
use crate::lattice::{self, Angle, Bounds, Direction, Point, named};
use crate::vector::Side;

/// A body's shape at an angle.
#[derive(Debug, Clone)]
pub struct Stance {
    /// At an angle of zero, and measured from the origin.
    pub rest: Placed,
    pub position: Point,
    pub angle: Angle,
    /// In the world.
    pub placed: Placed,
}

impl Stance {
    pub fn new(rest: Placed, position: Point, angle: Angle) -> Result<Self> {
        if angle != Angle::ZERO {
            check_may_turn(&rest, 0, position, "a body that turns")?;
        }
        Ok(Self::unchecked(rest, position, angle))
    }

    pub fn shifted(self, by: Point) -> Self {
        Self { position: self.position + by, placed: self.placed.shifted(by), ..self }
    }

    fn unchecked(rest: Placed, position: Point, angle: Angle) -> Self {
        Self { placed: rest.turned(angle).shifted(position), rest, position, angle: angle.wrapped() }
    }
}

/// Refuses a grid, and a shape that would be out of range at some angle. Its origin is `orbit` from the `pivot`.
pub fn check_may_turn(rest: &Placed, orbit: i64, pivot: Point, argument: &'static str) -> Result<()> {
    if matches!(rest.geometry, Geometry::Grid(_)) {
        return Err(Error::Unsuitable { argument, found: "a tile grid", needed: "of another shape" });
    }
    lattice::check_in_range(
        Bounds::point(pivot).grown(orbit + rest.reach()),
        named!("the turning body's furthest point"),
    )
}

/// A place on a body that turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seat {
    /// It may have been removed.
    pub on: BodyId,
    /// Where the place lay from that body's origin, when that was at this angle.
    pub offset: Point,
    pub angle: Angle,
}

impl Seat {
    pub fn offset_at(&self, angle: Angle) -> Point {
        (angle - self.angle).rotation().of(self.offset)
    }
}

/// The store has these only up to the last slot that has needed one.
#[derive(Debug, Clone, Default)]
pub struct Turning {
    angle: Angle,
    /// `None` at an angle of zero.
    rest: Option<Placed>,
    seat: Option<Seat>,
}

impl Store {
    #[inline]
    pub fn angle(&self, slot: u32) -> Angle {
        self.turning.get(slot as usize).map_or(Angle::ZERO, |turning| turning.angle)
    }

    /// The way that a one-way side of this body faces.
    #[inline]
    pub fn open_side(&self, slot: u32, side: Side) -> Direction {
        Direction::toward(side, self.y_up).turned(self.angle(slot))
    }

    /// See `Stance::rest`.
    pub fn rest_shape(&self, slot: u32) -> Placed {
        self.turning.get(slot as usize).and_then(|turning| turning.rest.clone()).unwrap_or_else(|| {
            let record = self.record(slot);
            let (bounds, geometry) = (record.bounds.shifted(-record.position()), self.geometry_of(slot).clone());
            Placed { bounds, position: Point::ZERO, form: record.form, geometry }
        })
    }

    /// How a body that may turn would stand after a shift and a turn.
    pub fn stance_after(&self, slot: u32, shift: Point, turn: Angle) -> Stance {
        Stance::unchecked(self.rest_shape(slot), self.record(slot).position() + shift, self.angle(slot) + turn)
    }

    #[inline]
    pub fn seat(&self, slot: u32) -> Option<Seat> {
        self.turning.get(slot as usize)?.seat
    }

    pub fn set_seat(&mut self, slot: u32, seat: Option<Seat>) {
        if self.seat(slot) != seat {
            self.turning_mut(slot).seat = seat;
        }
    }

    /// Where an attached sensor's origin is on its host. It sits down afresh if it has been moved.
    pub fn seat_on_host(&self, sensor: u32, host: u32) -> Seat {
        let offset = self.record(sensor).position() - self.record(host).position();
        let (on, angle) = (self.id(host), self.angle(host));
        let kept = self.seat(sensor).filter(|seat| seat.on == on && seat.offset_at(angle) == offset);
        kept.unwrap_or(Seat { on, offset, angle })
    }

    /// How an attached sensor would stand after its host's shift and turn.
    pub fn stance_on_host(&self, sensor: u32, host: u32, shift: Point, turn: Angle) -> Stance {
        let offset = self.seat_on_host(sensor, host).offset_at(self.angle(host) + turn);
        Stance::unchecked(
            self.rest_shape(sensor),
            self.record(host).position() + shift + offset,
            self.angle(sensor) + turn,
        )
    }

    pub(super) fn set_angle(&mut self, slot: u32, angle: Angle, rest: Placed) {
        if angle != Angle::ZERO || self.angle(slot) != Angle::ZERO {
            let turning = self.turning_mut(slot);
            (turning.angle, turning.rest) = (angle, (angle != Angle::ZERO).then_some(rest));
        }
    }

    pub(super) fn forget_turning(&mut self, slot: u32) {
        if self.angle(slot) != Angle::ZERO || self.seat(slot).is_some() {
            *self.turning_mut(slot) = Turning::default();
        }
    }

    fn turning_mut(&mut self, slot: u32) -> &mut Turning {
        let length = self.turning.len().max(slot as usize + 1);
        self.turning.resize_with(length, Turning::default);
        &mut self.turning[slot as usize]
    }
}
