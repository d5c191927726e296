//! What a turning body and its attached sensors see, and are seen by. They are looked at in steps that are small enough
//! for the thinnest body near them.

use super::sensing::{Sighting, Sightings, Span, Spans, counterparts, is_alike, is_turning, sees};
use crate::geometry::{Convex, lies_on_seam, overlap};
use crate::index::Slots;
use crate::lattice::{Angle, Bounds, Point};
use crate::motion::{Plan, Turned, View};
use crate::order::{sort, sort_by_key};
use crate::small_map::SmallMap;
use crate::store::{Kind, OneWayPolygons, Piece, Stance, Store};
use alloc::vec::Vec;

/// Between two looks, no point goes further than this share of the thinner body.
const STEP: f64 = 1.0 / 4.0;
/// Where both are lines, they count as this share of the turning one's reach.
const THINNEST: f64 = 1.0 / 64.0;
/// Bounds the work of one turn.
const MOST_LOOKS: f64 = 65536.0;

/// Adds the spans in which either body turns.
pub fn add_spans(store: &Store, plan: &Plan, turned: &Turned, spans: &mut Spans) {
    let way = Bounds::around(&plan.path(turned.slot));
    let bodies = store.followers(turned.slot, Kind::Sensor).into_iter().chain([turned.slot]);
    for slot in bodies.filter(|&slot| store.record(slot).is_enabled()) {
        let (pivot, rest) = (store.record(turned.slot).position(), store.rest_shape(slot));
        let reach = (store.record(slot).position() - pivot).real().length() as i64 + rest.reach();
        let (around, mut others) = (Bounds::point(pivot).grown(reach).plus(way), Slots::new());
        View::new(store, plan).find_near(&around.into(), counterparts(store, slot), None, &mut others);
        others.retain(|&mut other| {
            !is_turning(store, plan, other) && (store.record(slot).senses() || store.record(other).senses())
        });
        let own = rest.geometry.thickness(rest.bounds);
        let thinner = |&other: &u32| {
            let both = [own, store.geometry_of(other).thickness(store.record(other).bounds)];
            both.into_iter()
                .filter(|&thickness| thickness > 0)
                .min()
                .map_or(THINNEST * reach as f64, |least| least as f64)
        };
        if let Some(thinnest) = others.iter().map(thinner).reduce(f64::min) {
            let (seen, open) = Default::default();
            let mut watch = Watch { store, host: turned.slot, slot, others, seen, open, spans };
            watch.follow(plan, turned, reach as f64, STEP * thinnest);
        }
    }
}

/// One turning body, through a plan.
struct Watch<'a> {
    store: &'a Store,
    /// The body that was told to turn.
    host: u32,
    slot: u32,
    others: Slots,
    seen: Sightings,
    /// The spans that have not yet ended.
    open: Vec<Span>,
    spans: &'a mut Spans,
}

impl Watch<'_> {
    fn follow(&mut self, plan: &Plan, turned: &Turned, reach: f64, step: f64) {
        let (store, count) = (self.store, turned.strokes.len() as f64);
        let (mut shifts, mut logged, mut turn) = (SmallMap::<u32, Point>::default(), 0, Angle::ZERO);
        // A sensor's waypoints come after all the strokes, so it goes by its host's.
        let shift_of = |shifts: &SmallMap<u32, Point>, slot: u32| shifts.get(store.host_of(slot)).unwrap_or_default();
        self.look(&self.stance(Point::ZERO, turn), &|_| Point::ZERO, f64::NEG_INFINITY);
        for (number, &(length, next_turn)) in turned.strokes.iter().enumerate() {
            let waypoints = &plan.log()[core::mem::replace(&mut logged, length)..length];
            let own = waypoints.iter().filter(|waypoint| waypoint.slot == self.host).map(|waypoint| waypoint.shift);
            let path: Vec<Point> = [shifts.get(self.host).unwrap_or_default()].into_iter().chain(own).collect();
            let starts: Vec<Point> = self.others.iter().map(|&other| shift_of(&shifts, other)).collect();
            waypoints.iter().for_each(|waypoint| shifts.set(waypoint.slot, waypoint.shift));
            let ends: Vec<Point> = self.others.iter().map(|&other| shift_of(&shifts, other)).collect();

            let (swing, legs) = (next_turn - turn, (path.len() - 1) as f64);
            for (index, leg) in path.windows(2).enumerate() {
                let distance = (leg[1] - leg[0]).real().length() + reach * swing.radians().abs();
                let looks = (distance / step).min(MOST_LOOKS / count) as u32 + 1;
                for share in (1..=looks).map(|look| f64::from(look) / f64::from(looks)) {
                    let done = (index as f64 + share) / legs;
                    let stance = self.stance(leg[0] + (leg[1] - leg[0]).scaled(share), turn + swing.scaled(done));
                    let place = |other: usize| starts[other] + (ends[other] - starts[other]).scaled(done);
                    self.look(&stance, &place, (number as f64 + done) / count);
                }
            }
            turn = next_turn;
        }
        self.spans.extend(self.open.drain(..));
    }

    fn stance(&self, shift: Point, turn: Angle) -> Stance {
        match self.slot == self.host {
            true => self.store.stance_after(self.slot, shift, turn),
            false => self.store.stance_on_host(self.slot, self.host, shift, turn),
        }
    }

    /// `place` gives the shift of each of the others, by its number.
    fn look(&mut self, stance: &Stance, place: &dyn Fn(usize) -> Point, time: f64) {
        let Self { store, seen, open, spans, .. } = self;
        seen.clear();
        for (number, &other) in self.others.iter().enumerate() {
            let shift = -place(number);
            let own_pieces = |bounds: Bounds, visit: &mut dyn FnMut(&Piece)| {
                store.runs_of(self.slot, (stance, shift), &bounds.into(), OneWayPolygons::Areas, visit);
            };
            let is_seen = |own: &Piece, theirs: &Piece, sensor: &Piece| {
                let is_alike = |fellow: &Piece| is_alike(store, sensor, fellow);
                let fellows = |bounds: Bounds, visit: &mut dyn FnMut(&Convex)| {
                    own_pieces(bounds, &mut |fellow| {
                        if own.joins(fellow) && is_alike(fellow) {
                            visit(&fellow.convex);
                        }
                    });
                };
                overlap(&own.convex, &theirs.convex)
                    || lies_on_seam((&own.convex, &fellows), (&theirs.convex, &store.fellows(theirs, is_alike)))
            };
            store.pieces(other, &stance.placed.bounds.shifted(shift).into(), |theirs| {
                own_pieces(theirs.convex.bounds, &mut |own| {
                    for (sensor, body) in [(own, theirs), (theirs, own)] {
                        if sees(store, sensor, body) && is_seen(own, theirs, sensor) {
                            seen.push(Sighting::of(store, sensor, body));
                        }
                    }
                });
            });
        }
        sort(seen);
        seen.dedup();
        let ended = open.extract_if(.., |span| seen.binary_search(&span.sighting).is_err());
        spans.extend(ended.map(|span| Span { to: time, ..span }));
        let lasting = open.len();
        for &sighting in seen.iter() {
            if open[..lasting].binary_search_by_key(&sighting, |span| span.sighting).is_err() {
                open.push(Span { sighting, from: time, to: f64::INFINITY });
            }
        }
        sort_by_key(open, |span| span.sighting);
    }
}
