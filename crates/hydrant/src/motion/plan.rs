//! The shifts that a move would make, before any of them is committed.

use crate::lattice::{Angle, Bounds, Point};
use crate::small_map::SmallMap;
use crate::store::{Memory, Seat, Stance};
use alloc::{boxed::Box, collections::BTreeMap, vec::Vec};
use smallvec::SmallVec;

/// More leads than this are found as other bodies are.
const MOST_LEADS: usize = 8;

/// A point on one body's path, measured from where that body is stored.
#[derive(Debug, Clone, Copy)]
pub struct Waypoint {
    pub slot: u32,
    pub shift: Point,
    pub memory: Memory,
    previous: Option<u32>,
    is_latest: bool,
}

impl Waypoint {
    /// Its body, if it is that body's last waypoint.
    pub fn as_latest(&self) -> Option<u32> {
        self.is_latest.then_some(self.slot)
    }
}

/// The turn of the one body that a plan turns.
#[derive(Debug, Default)]
pub struct Turned {
    pub slot: u32,
    pub by: Angle,
    /// Before the body's shift. `None` until it has turned.
    pub stance: Option<Stance>,
    /// The length of the log after each stroke, and the turn by then.
    pub strokes: Vec<(usize, Angle)>,
    /// Of the riders that have sat down afresh.
    pub seats: BTreeMap<u32, Seat>,
}

/// The shifts that a plan has made, as a log, so that an attempt can be undone.
#[derive(Debug, Default)]
pub struct Plan {
    log: SmallVec<[Waypoint; 32]>,
    latest: SmallMap<u32, Option<u32>>,
    /// The bodies that were told to move. They are kept out of `spread`, since they may go much further than what they push.
    pub(super) leads: SmallVec<[u32; MOST_LEADS]>,
    /// Encloses every other shift, so that the broad phase can still find those bodies.
    pub(super) spread: Bounds,
    pub turned: Option<Box<Turned>>,
}

impl Plan {
    #[inline]
    pub(super) fn latest(&self, slot: u32) -> Option<&Waypoint> {
        self.latest.get(slot).flatten().map(|index| &self.log[index as usize])
    }

    #[inline]
    pub fn shift_of(&self, slot: u32) -> Point {
        self.latest(slot).map_or(Point::ZERO, |waypoint| waypoint.shift)
    }

    pub fn has(&self, slot: u32) -> bool {
        self.latest(slot).is_some()
    }

    pub fn shift(&mut self, slot: u32, by: Point, memory: Memory) {
        let (shift, previous) = (self.shift_of(slot) + by, self.latest.get(slot).flatten());
        self.latest.set(slot, Some(self.log.len() as u32));
        previous.into_iter().for_each(|index| self.log[index as usize].is_latest = false);
        self.log.push(Waypoint { slot, shift, memory, previous, is_latest: true });
        if !self.leads.contains(&slot) {
            self.spread = self.spread.union(Bounds::point(shift));
        }
    }

    pub(super) fn lead(&mut self, slot: u32, by: Point, memory: Memory) {
        if self.leads.len() < MOST_LEADS && !self.leads.contains(&slot) {
            self.leads.push(slot);
        }
        self.shift(slot, by, memory);
    }

    /// How far a body has gone since the log was `mark` long.
    pub(super) fn since(&self, mark: usize, slot: u32) -> Point {
        let mut numbers = core::iter::successors(self.latest.get(slot).flatten(), |&at| self.log[at as usize].previous);
        let then = numbers.find(|&at| (at as usize) < mark).map_or(Point::ZERO, |at| self.log[at as usize].shift);
        self.shift_of(slot) - then
    }

    /// For a plan that turns a body.
    pub(super) fn end_stroke(&mut self) {
        if let Some(turned) = &mut self.turned {
            turned.strokes.push((self.log.len(), turned.by));
        }
    }

    pub fn log(&self) -> &[Waypoint] {
        &self.log
    }

    pub(super) fn undo_to(&mut self, length: usize) {
        while self.log.len() > length
            && let Some(waypoint) = self.log.pop()
        {
            self.latest.set(waypoint.slot, waypoint.previous);
            waypoint.previous.into_iter().for_each(|index| self.log[index as usize].is_latest = true);
        }
    }

    /// The last waypoint of each body.
    #[inline]
    pub fn bodies(&self) -> impl Iterator<Item = &Waypoint> {
        self.log.iter().filter(|waypoint| waypoint.is_latest)
    }

    /// From zero to the body's whole shift.
    pub fn path(&self, slot: u32) -> SmallVec<[Point; 16]> {
        let earlier = |waypoint: &&Waypoint| waypoint.previous.map(|index| &self.log[index as usize]);
        let backward = core::iter::successors(self.latest(slot), earlier).map(|waypoint| waypoint.shift);
        let mut path: SmallVec<_> = backward.chain([Point::ZERO]).collect();
        path.reverse();
        path.dedup();
        path
    }
}
