//! Judges queries against brute force.

use super::changes::any_kinds;
use crate::figures::{Dice, steps, units};
use crate::oracle::{Hull, Pt, add};
use crate::scene::{PEN, Scene};
use hydrant::*;
use std::collections::BTreeSet;

pub type Parts = BTreeSet<(BodyId, Option<Cell>, u32)>;
/// Gives the parts whose hulls pass a test.
type Brute<'a> = dyn Fn(&dyn Fn(&Hull) -> bool) -> Parts + 'a;

pub fn parts(found: Result<Vec<Part>>) -> Parts {
    let found: Vec<_> = found.unwrap().iter().map(|part| (part.body, part.cell, part.tag)).collect();
    assert!(found.is_sorted_by(|a, b| a < b), "out of order or repeated: {found:?}");
    found.into_iter().collect()
}

pub fn hit_parts(hits: &[Contact]) -> Parts {
    assert!(hits.is_sorted_by_key(|hit| hit.fraction));
    hits.iter().map(|hit| (hit.body, hit.cell, hit.tag)).collect()
}

pub fn judge(dice: &mut Dice, scene: &Scene) {
    let (world, all) = (&scene.world, scene.world.bodies().collect::<Vec<_>>());
    assert_eq!(all.iter().collect::<BTreeSet<_>>(), scene.bodies.iter().map(|body| &body.0).collect());
    let (mask, kinds, excluded) = (dice.pick(&[1, 2, 3, 3]), any_kinds(dice), [dice.pick(&all)]);
    let keep = |part: &Part| part.tag != 2;
    let filter = Filter::new().mask(mask).kinds(kinds).exclude(&excluded).matching(&keep).one_ways(OneWays::Solid);
    let mut pieces = scene.all_pieces();
    pieces.retain(|(id, spec, piece)| {
        spec.layer & mask != 0 && kinds.contains(spec.kind_of(piece)) && *id != excluded[0] && piece.tag != 2
    });
    let brute = |test: &dyn Fn(&Hull) -> bool| -> Parts {
        pieces.iter().filter(|piece| test(&piece.2.hull)).map(|(id, _, piece)| (*id, piece.cell, piece.tag)).collect()
    };

    let (at, delta, figure) = (dice.point(PEN / 2), dice.delta(), dice.convex(12));
    let (hull, dot) = (figure.hull(at), Hull::new([at], 0));
    assert_eq!(parts(world.in_shape(figure.shape(at), filter)), brute(&|other| other.overlaps(&hull)));
    let found = parts(world.at_point(units(at), filter));
    assert!(
        found.is_superset(&brute(&|other| other.overlaps(&dot)))
            && found.is_subset(&brute(&|other| other.touches_or_overlaps(&dot)))
    );

    let hits = world.cast_shape_all(figure.shape(at), units(delta), filter).unwrap();
    assert_eq!(hit_parts(&hits), brute(&|other| other.overlaps(&hull.swept(delta))));
    let first = world.cast_shape(figure.shape(at), units(delta), filter).unwrap();
    assert_eq!(first.is_some(), !hits.is_empty());
    if let Some(first) = first.filter(|first| first.fraction > 0.0) {
        let before = hull.shifted(delta.map(|v| (v as f64 * first.fraction) as i64));
        assert!(first.fraction == hits[0].fraction && brute(&|other| before.overlaps_deeply(other, 2)).is_empty());
        assert!(!brute(&|other| before.grown(3).overlaps(other)).is_empty());
    }
    if brute(&|other| other.touches_or_overlaps(&dot)).is_empty() {
        check_ray(world, at, delta, filter, &brute);
    }
    if let Some(&actor) = scene.of_kind(Kind::Actor).first() {
        let spec = scene.spec(actor);
        let others = |hull: Hull| {
            brute(&|other| other.overlaps(&hull)).into_iter().filter(|part| part.0 != actor).collect::<Parts>()
        };
        assert_eq!(parts(world.probe(actor, units(delta), filter)), others(spec.hull().shifted(delta)));
        let fits = world.fits(actor, units(delta), figure.shape(at), filter).unwrap();
        assert_eq!(fits, others(figure.hull([0, 0]).turned(spec.degrees).shifted(add(spec.at, delta))).is_empty());
    }
}

pub fn check_ray(world: &World, at: Pt, delta: Pt, filter: Filter, brute: &Brute) {
    let (ray, case) = (Hull::new([at, add(at, delta)], 0), format!("ray from {at:?} by {delta:?}"));
    let hits = world.cast_ray_all(units(at), units(delta), filter).unwrap();
    assert_eq!(hit_parts(&hits), brute(&|other| other.touches_or_overlaps(&ray)), "{case}");
    let first = world.cast_ray(units(at), units(delta), filter).unwrap();
    assert_eq!(first.map(|hit| hit.fraction), hits.first().map(|hit| hit.fraction), "{case}");
    if let Some(first) = first {
        let point = Hull::new([steps(first.point)], 0);
        assert!(brute(&|other| other.overlaps(&point)).is_empty(), "the hit is inside: {case}");
        assert!(
            brute(&|other| other.overlaps(&point.grown(4))).contains(&(first.body, first.cell, first.tag)),
            "the hit is not on it: {case}"
        );
        assert!(first.normal.dot(units(delta).into()) <= 1e-3 && (first.normal.length() - 1.0).abs() < 1e-12, "{case}");
    }
}
