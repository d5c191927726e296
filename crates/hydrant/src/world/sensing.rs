//! Which sensors see which bodies, now or along a plan.
//!
//! Events come from comparing exact overlaps before, along and after a change, so no table of pairs is kept.

use crate::geometry::{Region, each_seam, with_obstacle};
use crate::handle::BodyId;
use crate::index::{Classes, Slots};
use crate::lattice::{Bounds, Point};
use crate::motion::{Plan, View};
use crate::order::{sort, sort_by};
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

/// Whether a piece on the far side of a seam, of this sensor or of the body that it sees, makes the same sighting.
pub fn is_alike(store: &Store, sensor: &Piece, fellow: &Piece) -> bool {
    fellow.source.slot == sensor.source.slot || sees(store, sensor, fellow)
}

/// What may see this body or be seen by it.
pub fn counterparts(store: &Store, slot: u32) -> Classes {
    let record = store.record(slot);
    class::sensing(store.layers(slot)) | if record.senses() { class::on(record.mask) } else { 0 }
}

/// How one piece passes through another along a leg.
struct Passing {
    /// Whether it is inside at the start and at the end.
    is_inside: [bool; 2],
    /// When it enters and leaves, as shares of the leg.
    times: (f64, f64),
}

/// Passes on each sensor piece and piece that it sees, of these two bodies, as `body` goes along a leg.
fn each_pair(
    store: &Store,
    body: u32,
    other: u32,
    leg @ [from, to]: [Point; 2],
    visit: &mut dyn FnMut(&Piece, &Piece, Passing),
) {
    let (own, theirs) = (store.record(body), store.record(other));
    if body == other || !(own.senses() || theirs.senses()) || !own.is_enabled() {
        return;
    }
    store.pieces(other, &Region::swept(own.bounds.shifted(from), to - from), |theirs| {
        store.pieces(body, &Region::swept(theirs.convex.bounds.shifted(-from), from - to), |own| {
            for (sensor, seen) in [(own, theirs), (theirs, own)].into_iter().filter(|(a, b)| sees(store, a, b)) {
                let mut note = |contains: &dyn Fn(Point) -> bool, time_inside: &dyn Fn() -> Option<(f64, f64)>| {
                    let times = if from == to { contains(from).then_some((0.0, 1.0)) } else { time_inside() };
                    if let Some(times) = times {
                        visit(sensor, seen, Passing { is_inside: leg.map(contains), times });
                    }
                };
                with_obstacle(&own.convex, &theirs.convex, Bounds::between(from, to), |obstacle| {
                    note(&|at| obstacle.contains(at), &|| obstacle.time_inside(from, to - from));
                });
                let fellows = [own, theirs].map(|piece| store.fellows(piece, |fellow| is_alike(store, sensor, fellow)));
                each_seam((&own.convex, &fellows[0]), (&theirs.convex, &fellows[1]), leg, &mut |seam| {
                    note(&|at| seam.contains(at), &|| seam.time_inside(from, to - from));
                });
            }
        });
    });
}

/// Passes on each piece of a sensor that sees this body, some perhaps twice.
pub fn each_sensor_of(store: &Store, slot: u32, visit: &mut dyn FnMut(&Piece)) {
    for other in store.near(&store.record(slot).bounds.into(), class::sensing(store.layers(slot))) {
        each_pair(store, slot, other, [Point::ZERO; 2], &mut |sensor, _, _| {
            if sensor.source.slot == other {
                visit(sensor);
            }
        });
    }
}

/// All sightings between these bodies and any others, or only those others that meet `within`. In order.
pub fn sightings(store: &Store, slots: &[u32], within: Option<Bounds>) -> Sightings {
    let mut found = Sightings::new();
    for &slot in slots.iter().filter(|_| store.has_sensors()) {
        for other in store.near(&within.unwrap_or(store.record(slot).bounds).into(), counterparts(store, slot)) {
            each_pair(store, slot, other, [Point::ZERO; 2], &mut |sensor, seen, _| {
                let sighting = Sighting::of(store, sensor, seen);
                if found.last() != Some(&sighting) {
                    found.push(sighting);
                }
            });
        }
    }
    sort(&mut found);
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
    sort_by(&mut spans, |a, b| a.sighting.cmp(&b.sighting).then(a.from.total_cmp(&b.from)));
    spans.dedup_by(|next, span| span.absorb(next));
    spans
}

fn add_spans(store: &Store, body: u32, other: u32, path: &[Point], spans: &mut Spans) {
    let length = |leg: &[Point]| (leg[1] - leg[0]).real().length();
    let (total, mut done) = (path.windows(2).map(length).sum::<f64>(), 0.0);
    for (index, leg) in path.windows(2).enumerate().filter(|(_, leg)| leg[0] != leg[1]) {
        let time = |share: f64| (done + share * length(leg)) / total;
        each_pair(store, body, other, [leg[0], leg[1]], &mut |sensor, seen, passing| {
            let Passing { is_inside: [starts_inside, ends_inside], times: (enter, leave) } = passing;
            let from = if index == 0 && starts_inside { f64::NEG_INFINITY } else { time(enter) };
            let to = if index + 2 == path.len() && ends_inside { f64::INFINITY } else { time(leave.max(enter)) };
            let span = Span { sighting: Sighting::of(store, sensor, seen), from, to };
            if !spans.last_mut().is_some_and(|last| last.absorb(&span)) {
                spans.push(span);
            }
        });
        done += length(leg);
    }
}
