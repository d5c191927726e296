//! The public `World`: it commits plans, answers queries and queues events.

mod casts;
mod changes;
mod crowds;
mod events;
mod moves;
mod nearest;
mod outline;
mod queries;
mod rays;
mod reads;
mod reshaping;
mod sensing;
mod turn_sensing;
mod turns;
mod watcher;
mod ways;

pub use events::{Event, EventKind};
pub use nearest::Nearest;
pub use outline::Outline;
pub use reshaping::Reshape;
pub use watcher::{Change, Watcher};
pub use ways::Barrier;

use crate::error::{Error, Result};
use crate::handle::BodyId;
use crate::index::Slots;
use crate::lattice::{self, MAX_BODIES};
use crate::store::{Body, Kind, Store};
use alloc::collections::VecDeque;

/// Holds bodies, moves them and answers questions about them.
///
/// There is no step call and nothing to tune. Every call sees every earlier change.
///
/// ```
/// # use hydrant::*;
/// let mut world = World::new();
/// world.insert(Body::solid(Rect::new(100.0, 100.0, 32.0, 48.0)))?;
/// let dog = world.insert(Body::actor(Rect::new(0.0, 108.0, 48.0, 32.0)))?;
/// let moved = world.move_by(dog, [500.0, 0.0])?;
/// assert_eq!(moved.position.x, 52.0); // flush against the hydrant
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Default)]
pub struct World {
    pub(crate) store: Store,
    pub(crate) events: VecDeque<Event>,
}

impl Clone for World {
    fn clone(&self) -> Self {
        Self { store: self.store.clone(), events: self.events.clone() }
    }

    /// Reuses this world's memory, which makes it the quick way to save and restore for rollback.
    fn clone_from(&mut self, source: &Self) {
        self.store.clone_from(&source.store);
        self.events.clone_from(&source.events);
    }
}

impl World {
    /// An empty world in which y points down, as on a canvas.
    pub fn new() -> Self {
        Self::default()
    }

    /// An empty world in which y points up.
    pub fn y_up() -> Self {
        Self { store: Store::new(true), events: VecDeque::new() }
    }

    /// Whether y points up.
    pub fn is_y_up(&self) -> bool {
        self.store.y_up
    }

    /// Adds a body. It may overlap others: an actor is put outside by its first move, or by
    /// [`separate`](Self::separate).
    pub fn insert(&mut self, body: Body) -> Result<BodyId> {
        lattice::check_count(self.store.len + 1, "the number of bodies", 0..=MAX_BODIES)?;
        let (settings, stance) = body.build(self.store.y_up)?;
        let host = body.info.attached_to.map(|host| self.host_slot(host)).transpose()?;
        let slot = self.store.add(settings, stance, body.info.user_data);
        self.store.set_leader(slot, host);
        self.queue_changes(Default::default(), &[slot], None);
        Ok(self.store.id(slot))
    }

    /// Removes a body, and the sensors that are attached to it.
    pub fn remove(&mut self, body: BodyId) -> Result<()> {
        let slots = self.with_attached(self.store.slot(body, "body")?);
        let before = self.overlaps(&slots, None);
        slots.iter().for_each(|&slot| self.store.remove(slot));
        self.queue_changes(before, &[], None);
        Ok(())
    }

    pub(crate) fn host_slot(&self, host: BodyId) -> Result<u32> {
        let slot = self.store.slot(host, "attached_to")?;
        let sensor = Error::Unsuitable { argument: "attached_to", found: "a sensor", needed: "a solid or an actor" };
        if self.store.record(slot).kind == Kind::Sensor { Err(sensor) } else { Ok(slot) }
    }

    fn with_attached(&self, slot: u32) -> Slots {
        let mut slots = self.store.followers(slot, Kind::Sensor);
        slots.insert(0, slot);
        slots
    }
}
