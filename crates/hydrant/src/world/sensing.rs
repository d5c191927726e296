//! Which sensors see which bodies, now or along a plan.
//!
//! Events come from comparing exact overlaps before, along and after a change, so no table of pairs is kept.

use crate::geometry::{Obstacle, Region, with_obstacle};
use crate::handle::BodyId;
use crate::index::{Classes, Slots};
use crate::lattice::{Bounds, Point};
use crate::motion::{Plan, View};
use crate::store::{Kind, Piece, Store, class};
use smallvec::SmallVec;

/// A body inside a sensor. A grid's sensor tiles are one sensor for each tag.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sighting {
    pub sensor: BodyId,
    pub body: BodyId,
    pub tag: u32,
}

impl Sighting {
    pub fn of(store: &Store, sensor: &Piece, seen: &Piece) -> Self {
        Self { sensor: store.id(sensor.source.slot), body: store.id(seen.source.slot), tag: sensor.tag }
    }
}

pub type Sightings = SmallVec<[Sighting; 8]>;

/// A stretch of a move, from 0 to 1, during which a sensor sees a body.
#[derive(Debug, Clone, Copy)]
pub struct Span {
    pub sighting: Sighting,
    /// Minus infinity if it began before the move.
    pub from: f64,
    /// Infinity if it lasts beyond the move.
    pub to: f64,
}

impl Span {
    /// Joins `other` to this span if they are of one sighting and meet.
    fn absorb(&mut self, other: &Self) -> bool {
        let meets = self.sighting == other.sighting && other.from <= self.to + 1e-9 && self.from <= other.to + 1e-9;
        if meets {
            (self.from, self.to) = (self.from.min(other.from), self.to.max(other.to));
        }
        meets
    }
}

pub type Spans = SmallVec<[Span; 8]>;

pub fn sees(store: &Store, sensor: &Piece, other: &Piece) -> bool {
    let (slot, other_slot) = (sensor.source.slot, other.source.slot);
    sensor.kind == Kind::Sensor
        && store.record(slot).mask & other.layer != 0
        && store.settings(slot).detects.contains(other.kind)
        && store.host_of(slot) != store.host_of(other_slot)
}

/// What may see this body or be seen by it.
pub fn counterparts(store: &Store, slot: u32) -> Classes {
    let record = store.record(slot);
    class::sensing(store.layers(slot)) | if record.senses() { class::on(record.mask) } else { 0 }
}

/// Passes on each pair of pieces of which one sees the other, and that may meet as `body` goes from `from` to `to`.
fn each_pair(store: &Store, body: u32, other: u32, [from, to]: [Point; 2], mut visit: impl FnMut(Sighting, Obstacle)) {
    let (own, theirs) = (store.record(body), store.record(other));
    if body == other || !(own.senses() || theirs.senses()) || !own.is_enabled() {
        return;
    }
    store.pieces(other, &Region::swept(own.bounds.shifted(from), to - from), |theirs| {
        store.pieces(body, &Region::swept(theirs.convex.bounds.shifted(-from), from - to), |own| {
            for (sensor, seen) in [(own, theirs), (theirs, own)].into_iter().filter(|(a, b)| sees(store, a, b)) {
                let sighting = Sighting::of(store, sensor, seen);
                with_obstacle(&own.convex, &theirs.convex, Bounds::between(from, to), |obstacle| {
                    visit(sighting, obstacle)
                });
            }
        });
    });
}

/// All sightings between these bodies and any others, or only those others that meet `within`. In order.
pub fn sightings(store: &Store, slots: &[u32], within: Option<Bounds>) -> Sightings {
    let mut found = Sightings::new();
    for &slot in slots.iter().filter(|_| store.has_sensors()) {
        for other in store.near(&within.unwrap_or(store.record(slot).bounds).into(), counterparts(store, slot)) {
            each_pair(store, slot, other, [Point::ZERO; 2], |sighting, obstacle| {
                if found.last() != Some(&sighting) && obstacle.contains(Point::ZERO) {
                    found.push(sighting);
                }
            });
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// Whether a plan turns this body.
pub fn is_turning(store: &Store, plan: &Plan, slot: u32) -> bool {
    plan.turned.as_ref().is_some_and(|turned| turned.slot == slot || turned.slot == store.host_of(slot))
}

/// Every span of a plan in which neither body turns, with those of one sighting joined where they meet.
pub fn spans(store: &Store, plan: &Plan) -> Spans {
    let (view, mut spans) = (View::new(store, plan), Spans::new());
    for body in plan.bodies().filter(|body| store.record(body.slot).is_enabled() && !is_turning(store, plan, body.slot))
    {
        let (path, bounds) = (plan.path(body.slot), store.record(body.slot).bounds);
        let mut others = Slots::new();
        let legs = path.windows(2).map(|leg| [leg[0], leg[1]]).chain([[Point::ZERO, body.shift]]);
        for [from, to] in legs.take(if path.len() == 2 { 1 } else { usize::MAX }) {
            let mut near = Slots::new();
            view.find_near(
                &Region::swept(bounds.shifted(from), to - from),
                counterparts(store, body.slot),
                Some(body.slot),
                &mut near,
            );
            others.extend(near);
        }
        others.sort_unstable();
        others.dedup();
        for other in others.into_iter().filter(|&other| !is_turning(store, plan, other)) {
            if !plan.has(other) {
                add_spans(store, body.slot, other, &path, &mut spans);
            } else if store.record(body.slot).senses() && (!store.record(other).senses() || body.slot < other) {
                // Two bodies that both move are judged on their relative motion, so that a rider stays in a sensor
                // that rides along.
                add_spans(store, body.slot, other, &[Point::ZERO, body.shift - plan.shift_of(other)], &mut spans);
            }
        }
    }
    spans.sort_by(|a, b| a.sighting.cmp(&b.sighting).then(a.from.total_cmp(&b.from)));
    spans.dedup_by(|next, span| span.absorb(next));
    spans
}

fn add_spans(store: &Store, body: u32, other: u32, path: &[Point], spans: &mut Spans) {
    let length = |leg: &[Point]| (leg[1] - leg[0]).real().length();
    let (total, mut done) = (path.windows(2).map(length).sum::<f64>(), 0.0);
    for (index, leg) in path.windows(2).enumerate().filter(|(_, leg)| leg[0] != leg[1]) {
        let time = |share: f64| (done + share * length(leg)) / total;
        each_pair(store, body, other, [leg[0], leg[1]], |sighting, obstacle| {
            if let Some((enter, leave)) = obstacle.time_inside(leg[0], leg[1] - leg[0]) {
                let from = if index == 0 && obstacle.contains(leg[0]) { f64::NEG_INFINITY } else { time(enter) };
                let to = if index + 2 == path.len() && obstacle.contains(leg[1]) {
                    f64::INFINITY
                } else {
                    time(leave.max(enter))
                };
                let span = Span { sighting, from, to };
                if !spans.last_mut().is_some_and(|last| last.absorb(&span)) {
                    spans.push(span);
                }
            }
        });
        done += length(leg);
    }
}
