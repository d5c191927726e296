//! Changing a body's settings and tiles.

use super::World;
use crate::error::{Error, Result};
use crate::handle::BodyId;
use crate::lattice::{self, Bounds, named};
use crate::shape::Cell;
use crate::store::{BodyInfo, Geometry, Kind, Kinds, Platformer, Settings};
use crate::vector::{IntoVector, Side};
use alloc::sync::Arc;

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
        let former = self.store.settings(slot);
        // Naming another side as up takes the place of a direction that was given before.
        let sides = former.gait.zip(info.platformer).map(|(before, now)| [before.up_side, now.up]);
        let up = info.up.filter(|_| info.up != former.up || sides.is_none_or(|[before, now]| before == now));
        let settings = Settings::new(&BodyInfo { up, ..info }, former.anchor, self.store.y_up)?;
        let host = info.attached_to.map(|host| self.host_slot(host)).transpose()?;
        let carrier = info.carrier.map(|carrier| self.store.slot(carrier, "carrier")).transpose()?;
        host.into_iter().try_for_each(|host| self.check_no_circle(slot, host, "attached_to"))?;
        carrier.into_iter().try_for_each(|carrier| self.check_no_circle(slot, carrier, "carrier"))?;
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

    fn check_no_circle(&self, slot: u32, leader: u32, argument: &'static str) -> Result<()> {
        let is_new = self.store.details(slot).leader != Some(self.store.id(leader));
        if is_new && self.store.follows(leader, slot) {
            let found = "the body itself or one that goes with it";
            return Err(Error::Unsuitable { argument, found, needed: "one that closes no circle of carriers" });
        }
        Ok(())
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

    /// See [`Body::up`](crate::Body::up). It is cheap enough to call every tick, with the normal of the
    /// [`floor`](Self::floor) for a loop, or the way from the middle of a planet.
    pub fn set_up<M>(&mut self, actor: BodyId, up: impl IntoVector<M>) -> Result<()> {
        let slot = self.store.slot_of_kind(actor, "actor", Kind::Actor)?;
        lattice::direction(up.into_vector(), named!("up"), "up").map(|up| self.store.set_up(slot, up))
    }

    /// See [`Body::carries`](crate::Body::carries).
    pub fn set_carries(&mut self, actor: BodyId, carries: bool) -> Result<()> {
        self.edit(actor, "actor", |info| info.carries = carries)
    }

    /// Makes `carrier` the only body that carries this actor, until it is set to `None` or removed. This is for a moving
    /// wall that is being climbed, a horse, or a raft in a top-down game, which can be a sensor. They need not touch.
    /// A circle of carriers is an error.
    pub fn set_carrier(&mut self, actor: BodyId, carrier: Option<BodyId>) -> Result<()> {
        self.edit(actor, "actor", |info| info.carrier = carrier)
    }

    /// See [`Body::attached_to`](crate::Body::attached_to). `None` leaves the sensor where it is.
    pub fn set_attached_to(&mut self, sensor: BodyId, host: Option<BodyId>) -> Result<()> {
        self.edit(sensor, "sensor", |info| info.attached_to = host)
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
