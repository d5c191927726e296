//! The queue of sensor events.

use super::World;
use super::sensing::{self, Sighting, Sightings};
use super::turn_sensing;
use crate::handle::BodyId;
use crate::lattice::Bounds;
use crate::motion::Plan;
use crate::order::sort_by;
use crate::store::Store;
use smallvec::SmallVec;

/// Whether a body came or went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum EventKind {
    /// It began to overlap the sensor.
    Enter,
    /// It stopped overlapping the sensor, for whatever reason.
    Exit,
}

/// A body entered or left a sensor. Every enter is followed by one exit before the same pair enters again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Event {
    /// Which of the two it was.
    pub kind: EventKind,
    /// The body that was seen. It may have been removed since.
    pub body: BodyId,
    /// The sensor, or the grid that holds the sensor tiles. It may have been removed since.
    pub sensor: BodyId,
    /// The tiles' or parts' tag, or 0. A grid or a compound counts as one sensor for each tag.
    pub tag: u32,
    /// The body's user data.
    pub body_data: u64,
    /// The sensor's user data.
    pub sensor_data: u64,
}

impl World {
    /// Takes the oldest sensor event. A game that has sensors must drain these, and may change the world as it does.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// let bone = world.insert(Body::sensor(Circle::new(50.0, 0.0, 4.0)))?;
    /// let dog = world.insert(Body::actor(Circle::new(0.0, 0.0, 8.0)))?;
    /// world.move_by(dog, [100.0, 0.0])?;
    /// while let Some(event) = world.next_event() {
    ///     if event.kind == EventKind::Enter && event.sensor == bone {
    ///         world.remove(bone)?;
    ///     }
    /// }
    /// assert!(!world.contains(bone));
    /// # Ok::<(), Error>(())
    /// ```
    pub fn next_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// How many events are waiting for [`next_event`](Self::next_event).
    pub fn event_count(&self) -> usize {
        self.events.len()
    }

    /// A removed body's details stay in its slot until that is used again, so its exits still carry its data.
    fn queue(&mut self, kind: EventKind, Sighting { sensor, body, tag }: Sighting) {
        let [body_data, sensor_data] = [body, sensor].map(|id| self.store.details(id.slot).user_data);
        self.events.push_back(Event { kind, body, sensor, tag, body_data, sensor_data });
    }

    pub(super) fn overlaps(&self, slots: &[u32], within: Option<Bounds>) -> Sightings {
        sensing::sightings(&self.store, slots, within)
    }

    pub(super) fn queue_changes(&mut self, before: Sightings, slots: &[u32], within: Option<Bounds>) {
        let after = self.overlaps(slots, within);
        for (kind, these, others) in [(EventKind::Exit, &before, &after), (EventKind::Enter, &after, &before)] {
            these
                .iter()
                .filter(|sighting| others.binary_search(sighting).is_err())
                .for_each(|&sighting| self.queue(kind, sighting));
        }
    }

    /// Makes an instant change to these bodies, and queues the events that it causes.
    pub(super) fn watching(&mut self, slots: &[u32], within: Option<Bounds>, change: impl FnOnce(&mut Store)) {
        let before = self.overlaps(slots, within);
        change(&mut self.store);
        self.queue_changes(before, slots, within);
    }

    /// Queues the events along a plan that is about to be committed.
    #[inline]
    pub(super) fn queue_crossings(&mut self, plan: &Plan) {
        if !self.store.has_sensors() {
            return;
        }
        let mut spans = sensing::spans(&self.store, plan);
        if let Some(turned) = &plan.turned {
            turn_sensing::add_spans(&self.store, plan, turned, &mut spans);
        }
        let ends = spans
            .iter()
            .flat_map(|span| [(span.from, EventKind::Enter, span.sighting), (span.to, EventKind::Exit, span.sighting)]);
        let mut ends: SmallVec<[_; 8]> = ends.filter(|end| end.0.is_finite()).collect();
        sort_by(&mut ends, |a, b| a.0.total_cmp(&b.0));
        ends.into_iter().for_each(|(_, kind, sighting)| self.queue(kind, sighting));
    }
}
