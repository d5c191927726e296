//! Changing a body in place.

use super::World;
use crate::error::{Error, Result};
use crate::geometry::{Convex, overlap};
use crate::handle::BodyId;
use crate::lattice::{self, Bounds, named};
use crate::motion;
use crate::shape::{Cell, Shape};
use crate::store::{BodyInfo, Geometry, Kind, Kinds, Piece, Placed, Platformer, Settings, class};
use crate::vector::Side;
use alloc::sync::Arc;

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
    /// Changes any number of a body's settings at once, as read by [`info`](Self::info). Sensors see only the net
    /// change. The kind cannot change.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let dog = world.insert(Body::actor(Circle::new(0.0, 0.0, 8.0)))?;
    /// let mut info = world.info(dog).unwrap();
    /// (info.layer, info.mask) = (2, 1);
    /// world.set_info(dog, info)?;
    /// assert_eq!(world.info(dog).unwrap().layer, 2);
    /// # Ok::<(), Error>(())
    /// ```
    pub fn set_info(&mut self, body: BodyId, info: BodyInfo) -> Result<()> {
        let slot = self.store.slot_of_kind(body, "body", info.kind)?;
        let settings = Settings::new(&info, self.store.settings(slot).anchor, self.store.y_up)?;
        let host = info.attached_to.map(|host| self.host_slot(host)).transpose()?;
        let carrier = info.carrier.map(|carrier| self.carrier_slot(carrier)).transpose()?;
        self.watching(&[slot], None, |store| {
            store.set_leader(slot, host.or(carrier));
            store.details[slot as usize].user_data = info.user_data;
            store.configure(slot, settings);
        });
        Ok(())
    }

    fn edit(&mut self, body: BodyId, argument: &'static str, edit: impl FnOnce(&mut BodyInfo)) -> Result<()> {
        let mut info = self.info(body).ok_or(Error::StaleHandle { argument, body })?;
        edit(&mut info);
        self.set_info(body, info)
    }

    fn carrier_slot(&self, carrier: BodyId) -> Result<u32> {
        let slot = self.store.slot(carrier, "carrier")?;
        let actor = Error::Unsuitable { argument: "carrier", found: "an actor", needed: "a solid or a sensor" };
        if self.store.record(slot).kind == Kind::Actor { Err(actor) } else { Ok(slot) }
    }

    /// See [`Body::enabled`](crate::Body::enabled).
    pub fn set_enabled(&mut self, body: BodyId, enabled: bool) -> Result<()> {
        self.edit(body, "body", |info| info.enabled = enabled)
    }

    /// See [`Body::layer`](crate::Body::layer).
    pub fn set_layer(&mut self, body: BodyId, layer: u32) -> Result<()> {
        self.edit(body, "body", |info| info.layer = layer)
    }

    /// See [`Body::mask`](crate::Body::mask).
    pub fn set_mask(&mut self, body: BodyId, mask: u32) -> Result<()> {
        self.edit(body, "body", |info| info.mask = mask)
    }

    /// See [`Body::user_data`](crate::Body::user_data).
    pub fn set_user_data(&mut self, body: BodyId, user_data: u64) -> Result<()> {
        self.store.slot(body, "body").map(|slot| self.store.details[slot as usize].user_data = user_data)
    }

    /// See [`Body::detects`](crate::Body::detects).
    pub fn set_detects(&mut self, sensor: BodyId, kinds: Kinds) -> Result<()> {
        self.edit(sensor, "sensor", |info| info.detects = kinds)
    }

    /// See [`Body::one_way`](crate::Body::one_way). `None` makes the solid block from every side.
    pub fn set_one_way(&mut self, solid: BodyId, open: Option<Side>) -> Result<()> {
        self.edit(solid, "solid", |info| info.one_way = open)
    }

    /// See [`Body::pushable_by`](crate::Body::pushable_by). With 0, no actor can push it.
    pub fn set_pushable_by(&mut self, actor: BodyId, layers: u32) -> Result<()> {
        self.edit(actor, "actor", |info| info.pushable_by = layers)
    }

    /// See [`Body::corner_assist`](crate::Body::corner_assist).
    pub fn set_corner_assist(&mut self, actor: BodyId, distance: f64) -> Result<()> {
        self.edit(actor, "actor", |info| info.corner_assist = distance)
    }

    /// See [`Body::platformer`](crate::Body::platformer). `None` makes the actor top-down.
    ///
    /// The shape stays where it is. So when up changes, an origin at the feet goes to the new feet.
    pub fn set_platformer(&mut self, actor: BodyId, settings: Option<Platformer>) -> Result<()> {
        self.edit(actor, "actor", |info| info.platformer = settings)
    }

    /// Makes `carrier` the only body that carries this actor, until it is set to `None` or removed. This is for a moving
    /// wall that is being climbed, or a raft in a top-down game, which can be a sensor. They need not touch.
    pub fn set_carrier(&mut self, actor: BodyId, carrier: Option<BodyId>) -> Result<()> {
        self.edit(actor, "actor", |info| info.carrier = carrier)
    }

    /// See [`Body::attached_to`](crate::Body::attached_to). `None` leaves the sensor where it is.
    pub fn set_attached_to(&mut self, sensor: BodyId, host: Option<BodyId>) -> Result<()> {
        self.edit(sensor, "sensor", |info| info.attached_to = host)
    }

    /// Gives a body a new shape, unless an actor would then overlap something that blocks it.
    ///
    /// The body's [`Origin`](crate::Origin) stays still, and the new shape's own position is ignored.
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
        let placed = self.place(slot, shape.into())?;
        if self.store.record(slot).is_enabled() && self.would_trap_an_actor(slot, &placed) {
            return Ok(Reshape::Blocked);
        }
        self.reshape(slot, placed);
        Ok(Reshape::Done)
    }

    /// As [`set_shape`](Self::set_shape), whatever it then overlaps.
    pub fn force_shape(&mut self, body: BodyId, shape: impl Into<Shape>) -> Result<()> {
        let slot = self.store.slot(body, "body")?;
        self.place(slot, shape.into()).map(|placed| self.reshape(slot, placed))
    }

    /// The shape, with its origin where this body's is.
    pub(super) fn place(&self, slot: u32, shape: Shape) -> Result<Placed> {
        let record = self.store.record(slot);
        let mut placed = Placed::for_body(&shape.at([0.0, 0.0]), record.kind)?;
        let settings = self.store.settings(slot);
        let origin = settings.anchor.locate(placed.bounds, placed.position, settings.up(self.store.y_up));
        placed.bounds = placed.bounds.shifted(record.position() - origin);
        lattice::check_in_range(placed.bounds, named!("the shape's furthest point")).map(|()| placed)
    }

    fn would_trap_an_actor(&self, slot: u32, placed: &Placed) -> bool {
        let (store, mut overlaps) = (&self.store, false);
        let traps = |piece: &Piece, actor: u32, shape: &Convex, now: &Convex| {
            piece.one_way.is_none() && motion::blocks(store, piece, actor, now) && overlap(shape, &piece.convex)
        };
        let region = placed.bounds.into();
        match store.record(slot).kind {
            Kind::Actor => store.near(&region, class::on(store.record(slot).mask)).into_iter().for_each(|other| {
                store.pieces(other, &region, |piece| {
                    overlaps |= traps(piece, slot, &placed.convex(), &store.convex(slot))
                });
            }),
            Kind::Solid => store.near(&region, class::ACTOR).into_iter().for_each(|actor| {
                let shape = store.convex(actor);
                store.runs_of(slot, placed, &shape.bounds.into(), &mut |piece| {
                    overlaps |= traps(piece, actor, &shape, &shape)
                });
            }),
            Kind::Sensor => {}
        }
        overlaps
    }

    fn reshape(&mut self, slot: u32, placed: Placed) {
        self.watching(&[slot], None, |store| store.reshape(slot, placed));
    }

    /// Sets a cell of a grid to an index into its palette.
    pub fn set_tile(&mut self, grid: BodyId, cell: impl Into<Cell>, value: u16) -> Result<()> {
        let (slot, cell) = (self.store.slot(grid, "grid")?, cell.into());
        let not_a_grid =
            Error::Unsuitable { argument: "grid", found: "a body of another shape", needed: "a tile grid" };
        let tiles = self.store.grid(slot).ok_or(not_a_grid)?;
        lattice::check_count(cell.column as usize, "cell.column", 0..=tiles.count.x as usize - 1)?;
        lattice::check_count(cell.row as usize, "cell.row", 0..=tiles.count.y as usize - 1)?;
        lattice::check_count(value.into(), "the cell's new value", 0..=tiles.palette.len() - 1)?;
        let around: Bounds = tiles.reach_of(cell).shifted(self.store.record(slot).bounds.min);
        self.watching(&[slot], Some(around), |store| {
            if let Geometry::Grid(tiles) = &mut store.geometry[slot as usize] {
                Arc::make_mut(tiles).set(cell, value);
            }
            store.note_change(slot);
        });
        Ok(())
    }
}
