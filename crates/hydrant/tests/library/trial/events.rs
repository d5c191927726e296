//! Judges sensor events against what overlaps.

use super::queries::{Parts, parts};
use crate::figures::{Dice, Piece};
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
        let seen = seen(scene);
        let expected: BTreeSet<_> = seen.iter().map(|(sensor, body, piece)| (*sensor, *body, piece.tag)).collect();
        if let Some(wrong) = expected.symmetric_difference(&self.0).next() {
            panic!("{wrong:?}: {:?} {:?}", scene.spec(wrong.0), scene.spec(wrong.1));
        }
        let body = dice.pick(&scene.world.bodies().collect::<Vec<_>>());
        let expected: Parts =
            seen.iter().filter(|seen| seen.1 == body).map(|seen| (seen.0, seen.2.cell, seen.2.tag)).collect();
        assert_eq!(parts(scene.world.sensors_overlapping(body, Filter::new())), expected);
    }
}

type Placed<'a> = (BodyId, &'a Spec, Piece);

/// Each sensor piece that sees a body.
fn seen(scene: &Scene) -> Vec<(BodyId, BodyId, Piece)> {
    let pieces = scene.all_pieces();
    let kind = |(_, spec, piece): &Placed| spec.kind_of(piece);
    let is_on_seam = |segment: &Placed, area: &Placed| {
        let is_alike = |other: &&Placed| {
            other.0 == area.0 && kind(other) == kind(area) && (kind(area) != Kind::Sensor || other.2.tag == area.2.tag)
        };
        segment.2.hull.points.len() == 2
            && pieces.iter().filter(is_alike).any(|other| segment.2.hull.lies_between(&area.2.hull, &other.2.hull))
    };
    let sensors = pieces.iter().filter(|piece| kind(piece) == Kind::Sensor);
    sensors
        .flat_map(|sensor| pieces.iter().map(move |other| (sensor, other)))
        .filter(|&(own @ (sensor, spec, piece), seen @ (body, other, theirs))| {
            spec.host.unwrap_or(*sensor) != other.host.unwrap_or(*body)
                && spec.mask & other.layer != 0
                && spec.detects.contains(kind(seen))
                && (piece.hull.overlaps(&theirs.hull) || is_on_seam(own, seen) || is_on_seam(seen, own))
        })
        .map(|(sensor, other)| (sensor.0, other.0, sensor.2.clone()))
        .collect()
}
