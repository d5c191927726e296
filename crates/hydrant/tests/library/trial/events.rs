//! Judges sensor events against what overlaps.

use super::queries::{Parts, parts};
use crate::figures::{Dice, Figure, Piece};
use crate::oracle::{Hull, Pt, add, cross, sub};
use crate::scene::{Scene, Spec};
use hydrant::*;
use std::collections::BTreeSet;

/// The sensor, body and tag of each enter that has had no exit.
#[derive(Default)]
pub struct Sightings(BTreeSet<(BodyId, BodyId, u32)>);

impl Sightings {
    pub fn drain(&mut self, world: &mut World) {
        while let Some(event) = world.next_event() {
            let key = (event.sensor, event.body, event.tag);
            let is_paired = if event.kind == EventKind::Enter { self.0.insert(key) } else { self.0.remove(&key) };
            assert!(is_paired, "unpaired: {event:?}");
        }
    }

    pub fn judge(&self, dice: &mut Dice, scene: &Scene) {
        let [sure, possible] = [false, true].map(|counts_doubtful| {
            seen(scene, |(a, own), (b, theirs)| match may_lie_on_a_cut(a, theirs) || may_lie_on_a_cut(b, own) {
                true => counts_doubtful && own.touches_or_overlaps(theirs),
                false => own.overlaps(theirs),
            })
        });
        let [least, most] = [&sure, &possible]
            .map(|seen| seen.iter().map(|(sensor, body, piece)| (*sensor, *body, piece.tag)).collect::<BTreeSet<_>>());
        if let Some(wrong) = least.difference(&self.0).chain(self.0.difference(&most)).next() {
            panic!("{wrong:?}: {:?} {:?}", scene.spec(wrong.0), scene.spec(wrong.1));
        }
        let body = dice.pick(&scene.world.bodies().collect::<Vec<_>>());
        let [least, most]: [Parts; 2] = [sure, possible].map(|seen| {
            seen.iter().filter(|seen| seen.1 == body).map(|seen| (seen.0, seen.2.cell, seen.2.tag)).collect()
        });
        let found = parts(scene.world.sensors_overlapping(body, Filter::new()));
        assert!(least.is_subset(&found) && found.is_subset(&most), "{found:?} is not {least:?}");
    }
}

/// Each sensor piece that sees a body.
fn seen(scene: &Scene, meet: impl Fn((&Spec, &Hull), (&Spec, &Hull)) -> bool) -> Vec<(BodyId, BodyId, Piece)> {
    let pieces = scene.all_pieces();
    let sensors = pieces.iter().filter(|(_, spec, piece)| spec.kind_of(piece) == Kind::Sensor);
    sensors
        .flat_map(|sensor| pieces.iter().map(move |other| (sensor, other)))
        .filter(|((sensor, spec, piece), (body, other, theirs))| {
            spec.host.unwrap_or(*sensor) != other.host.unwrap_or(*body)
                && spec.mask & other.layer != 0
                && spec.detects.contains(other.kind_of(theirs))
                && meet((spec, &piece.hull), (other, &theirs.hull))
        })
        .map(|(sensor, other)| (sensor.0, other.0, sensor.2.clone()))
        .collect()
}

/// A segment that lies exactly between two pieces overlaps neither, and the oracle cuts a polygon in its own way.
fn may_lie_on_a_cut(polygon: &Spec, segment: &Hull) -> bool {
    let (Figure::Star(points), &[from, to], 0) = (&polygon.figure, &segment.points[..], segment.radius) else {
        return false;
    };
    let is_in_line = |point: &&Pt| cross(sub(to, from), sub(add(polygon.at, **point), from)) == 0;
    points.iter().chain(&[[0, 0]]).filter(is_in_line).count() >= 2
}
