//! Random sequences of every call that changes the world, with each query compared against brute force.

use crate::figures::{Dice, Figure, Piece, for_seeds, steps, units};
use crate::oracle::{Hull, Pt, add, sub};
use crate::scene::{PEN, Scene, Spec};
use hydrant::*;
use std::collections::BTreeSet;

type Parts = BTreeSet<(BodyId, Option<Cell>)>;
/// Gives the parts whose hulls pass a test.
type Brute<'a> = dyn Fn(&dyn Fn(&Hull) -> bool) -> Parts + 'a;
/// Sensor, body and tag.
type Sightings = BTreeSet<(BodyId, BodyId, u32)>;

fn any_kinds(dice: &mut Dice) -> Kinds {
    dice.pick(&[Kinds::ACTORS, Kinds::ALL, Kinds::ALL, Kinds::SOLIDS | Kinds::SENSORS])
}

fn any_figure(dice: &mut Dice, kind: Kind) -> Figure {
    match kind {
        Kind::Actor => dice.convex(12),
        _ if dice.chance(0.2) => dice.tiles(&[0, 0, 1, 2, 5, 5, 6]),
        // The oracle cuts a polygon along spokes, and would miss a segment that lay exactly on one.
        _ => match dice.any(40) {
            Figure::Line(points) => Figure::Line((0..).zip(points).map(|(i, point)| add(point, [i, 3 * i])).collect()),
            figure => figure,
        },
    }
}

fn change(dice: &mut Dice, scene: &mut Scene) {
    if scene.bodies.len() < 4 || dice.chance(0.15) {
        let kind = dice.pick(&[Kind::Solid, Kind::Actor, Kind::Sensor]);
        let hosts = [scene.of_kind(Kind::Actor), scene.of_kind(Kind::Solid)].concat();
        let host = (kind == Kind::Sensor && !hosts.is_empty() && dice.chance(0.3)).then(|| dice.pick(&hosts));
        let platformer = (kind == Kind::Actor && dice.rng.bool()).then(Platformer::new);
        let spec = Spec::new(kind, any_figure(dice, kind), dice.point(PEN / 2));
        scene.add(Spec { host, platformer, pushable: kind == Kind::Actor, detects: any_kinds(dice), ..spec });
        return;
    }
    let (id, mut spec) = scene.bodies[dice.rng.usize(..scene.bodies.len())].clone();
    match dice.rng.u8(..16) {
        0 => {
            scene.world.remove(id).unwrap();
            return scene.bodies.retain(|(other, spec)| *other != id && spec.host != Some(id));
        }
        1 => {
            let to = dice.point(PEN / 2);
            scene.world.teleport(id, units(to)).unwrap();
            return scene.shift(id, sub(to, spec.at));
        }
        2 => {
            spec.enabled = dice.chance(0.7);
            scene.world.set_enabled(id, spec.enabled).unwrap();
        }
        3 => {
            (spec.layer, spec.mask) = (dice.rng.u32(..4), dice.rng.u32(..4));
            scene.world.set_layer(id, spec.layer).and(scene.world.set_mask(id, spec.mask)).unwrap();
        }
        4 => {
            spec.figure = any_figure(dice, spec.kind);
            scene.world.force_shape(id, spec.figure.shape(dice.point(PEN))).unwrap();
        }
        5 => {
            spec.detects = any_kinds(dice);
            scene.world.set_detects(id, spec.detects).unwrap();
        }
        6 if spec.kind == Kind::Sensor => {
            spec.host = scene.of_kind(Kind::Actor).first().copied().filter(|_| dice.rng.bool());
            scene.world.set_attached_to(id, spec.host).unwrap();
        }
        7 if spec.kind == Kind::Actor => {
            let moved = scene.world.separate(id).unwrap();
            return scene.shift(id, steps(moved.delta));
        }
        8..12 if let Figure::Tiles { columns, cells, .. } = &mut spec.figure => {
            let (index, value) = (dice.rng.usize(..cells.len()), dice.rng.u16(..7));
            cells[index] = value;
            scene.world.set_tile(id, [index % *columns, index / *columns].map(|n| n as u32), value).unwrap();
        }
        _ => {
            scene.go(id, sub(dice.point(PEN / 2), spec.at).map(|v| v / dice.pick(&[1, 4])), MoveOptions::new());
            return;
        }
    }
    *scene.spec_mut(id) = spec;
}

fn all_pieces(scene: &Scene) -> Vec<(BodyId, &Spec, Piece)> {
    scene.bodies.iter().flat_map(|(id, spec)| spec.pieces().into_iter().map(move |piece| (*id, spec, piece))).collect()
}

/// Each sensor piece that sees a body.
fn seen(scene: &Scene) -> Vec<(BodyId, BodyId, Piece)> {
    let pieces = all_pieces(scene);
    let pairs = pieces.iter().flat_map(|sensor| pieces.iter().map(move |other| (sensor, other)));
    pairs
        .filter(|((sensor, spec, piece), (body, other, theirs))| {
            spec.kind_of(piece) == Kind::Sensor
                && spec.host.unwrap_or(*sensor) != other.host.unwrap_or(*body)
                && spec.mask & other.layer != 0
                && spec.detects.contains(other.kind_of(theirs))
                && piece.hull.overlaps(&theirs.hull)
        })
        .map(|(sensor, other)| (sensor.0, other.0, sensor.2.clone()))
        .collect()
}

#[test]
fn enters_and_exits_pair_up_and_agree_with_what_overlaps() {
    for_seeds(150, |dice| {
        let (mut scene, mut inside) = (Scene::empty(dice.rng.bool()), Sightings::new());
        for _ in 0..120 {
            change(dice, &mut scene);
            while let Some(event) = scene.world.next_event() {
                let key = (event.sensor, event.body, event.tag);
                assert!(
                    if event.kind == EventKind::Enter { inside.insert(key) } else { inside.remove(&key) },
                    "unpaired: {event:?}"
                );
            }
            let seen = seen(&scene);
            let expected: Sightings = seen.iter().map(|(sensor, body, piece)| (*sensor, *body, piece.tag)).collect();
            let wrong = expected.symmetric_difference(&inside).next();
            assert!(
                wrong.is_none(),
                "{wrong:?}: {:?} {:?}",
                scene.spec(wrong.unwrap().0),
                scene.spec(wrong.unwrap().1)
            );
            let body = dice.pick(&scene.world.bodies().collect::<Vec<_>>());
            let expected: Parts = seen.iter().filter(|seen| seen.1 == body).map(|seen| (seen.0, seen.2.cell)).collect();
            assert_eq!(parts(scene.world.sensors_overlapping(body, Filter::new())), expected);
        }
    });
}

fn parts(found: Result<Vec<Part>>) -> Parts {
    let found: Vec<_> = found.unwrap().iter().map(|part| (part.body, part.cell)).collect();
    assert!(found.is_sorted_by(|a, b| a < b), "out of order or repeated: {found:?}");
    found.into_iter().collect()
}

fn hit_parts(hits: &[Contact]) -> Parts {
    assert!(hits.is_sorted_by_key(|hit| hit.fraction));
    hits.iter().map(|hit| (hit.body, hit.cell)).collect()
}

#[test]
fn queries_agree_with_brute_force() {
    for_seeds(150, |dice| {
        let mut scene = Scene::empty(dice.rng.bool());
        for _ in 0..120 {
            change(dice, &mut scene);
            let (world, all) = (&scene.world, scene.world.bodies().collect::<Vec<_>>());
            assert_eq!(all.iter().collect::<BTreeSet<_>>(), scene.bodies.iter().map(|body| &body.0).collect());
            let (mask, kinds, excluded) = (dice.pick(&[1, 2, 3, 3]), any_kinds(dice), [dice.pick(&all)]);
            let keep = |part: &Part| part.tag != 2;
            let filter =
                Filter::new().mask(mask).kinds(kinds).exclude(&excluded).matching(&keep).one_ways(OneWays::Solid);
            let mut pieces = all_pieces(&scene);
            pieces.retain(|(id, spec, piece)| {
                spec.layer & mask != 0 && kinds.contains(spec.kind_of(piece)) && *id != excluded[0] && piece.tag != 2
            });
            let brute = |test: &dyn Fn(&Hull) -> bool| -> Parts {
                pieces.iter().filter(|piece| test(&piece.2.hull)).map(|(id, _, piece)| (*id, piece.cell)).collect()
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
                assert!(
                    first.fraction == hits[0].fraction && brute(&|other| before.overlaps_deeply(other, 2)).is_empty()
                );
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
                assert_eq!(fits, others(figure.hull(add(spec.at, delta))).is_empty());
            }
        }
    });
}

fn check_ray(world: &World, at: Pt, delta: Pt, filter: Filter, brute: &Brute) {
    let (ray, case) = (Hull::new([at, add(at, delta)], 0), format!("ray from {at:?} by {delta:?}"));
    let hits = world.cast_ray_all(units(at), units(delta), filter).unwrap();
    assert_eq!(hit_parts(&hits), brute(&|other| other.touches_or_overlaps(&ray)), "{case}");
    let first = world.cast_ray(units(at), units(delta), filter).unwrap();
    assert_eq!(first.map(|hit| hit.fraction), hits.first().map(|hit| hit.fraction), "{case}");
    if let Some(first) = first {
        let point = Hull::new([steps(first.point)], 0);
        assert!(brute(&|other| other.overlaps(&point)).is_empty(), "the hit is inside: {case}");
        assert!(
            brute(&|other| other.overlaps(&point.grown(4))).contains(&(first.body, first.cell)),
            "the hit is not on it: {case}"
        );
        assert!(first.normal.dot(units(delta).into()) <= 1e-3 && (first.normal.length() - 1.0).abs() < 1e-12, "{case}");
    }
}

#[test]
fn rays_through_tiles_agree_with_brute_force() {
    for_seeds(300, |dice| {
        let (columns, size) = (dice.pick(&[8, 130]), [dice.length(4, 16), dice.length(4, 16)]);
        let density = dice.pick(&[0.01, 0.2]);
        let cells = (0..columns * 8).map(|_| u16::from(dice.chance(density))).collect::<Vec<_>>();
        let mut world = World::new();
        let grid = world.insert(Body::solid(TileGrid::from_cells(columns as u32, units(size), cells.clone()))).unwrap();
        let pieces = Figure::Tiles { size, columns, cells }.pieces([0, 0]);
        let brute = |test: &dyn Fn(&Hull) -> bool| {
            pieces.iter().filter(|piece| test(&piece.hull)).map(|piece| (grid, piece.cell)).collect::<Parts>()
        };
        for _ in 0..50 {
            let [at, to] = [0, 1].map(|_| [dice.length(-20, 16 * columns as i64), dice.length(-20, 100)]);
            if brute(&|other| other.touches_or_overlaps(&Hull::new([at], 0))).is_empty() {
                check_ray(&world, at, sub(to, at), Filter::new(), &brute);
            }
        }
    });
}

#[test]
fn a_sensor_sees_exactly_the_straight_moves_that_overlap_it() {
    for_seeds(3000, |dice| {
        let mut scene = Scene::empty(false);
        let sensor = scene.add(Spec::new(Kind::Sensor, dice.any(30), [0, 0]));
        let dog = scene.add(Spec::new(Kind::Actor, dice.convex(8), dice.point(PEN)));
        let (start, delta) = (scene.spec(dog).hull(), dice.point(2 * PEN));
        scene.go(dog, delta, MoveOptions::new());
        let entered: BTreeSet<u32> = std::iter::from_fn(|| scene.world.next_event()).map(|event| event.tag).collect();
        let pieces = scene.spec(sensor).pieces().into_iter();
        assert_eq!(
            entered,
            pieces.filter(|piece| piece.hull.overlaps(&start.swept(delta))).map(|piece| piece.tag).collect()
        );
    });
}

#[test]
fn the_broad_phase_finds_bodies_of_every_size_as_they_come_move_and_go() {
    for_seeds(6, |dice| {
        let mut scene = Scene::empty(false);
        for _ in 0..1500 {
            let (kind, most) =
                (dice.pick(&[Kind::Actor, Kind::Actor, Kind::Solid]), dice.pick(&[8, 8, 8, 30, 200, 2000]));
            let id =
                scene.add(Spec { mask: dice.pick(&[0, !0]), ..Spec::new(kind, dice.rect(1, most), dice.point(400)) });
            let (other, at) = (scene.bodies[dice.rng.usize(..scene.bodies.len())].clone(), dice.delta());
            if dice.chance(0.3) && other.0 != id {
                scene.world.remove(other.0).unwrap();
                scene.bodies.retain(|body| body.0 != other.0);
            } else {
                scene.world.teleport(other.0, units(add(other.1.at, at))).unwrap();
                scene.shift(other.0, at);
            }
            let (figure, at, delta) = (dice.rect(1, most), dice.point(400), dice.delta());
            let swept = figure.hull(at).swept(delta);
            let expected: Parts =
                scene.bodies.iter().filter(|body| body.1.hull().overlaps(&swept)).map(|body| (body.0, None)).collect();
            assert_eq!(
                hit_parts(&scene.world.cast_shape_all(figure.shape(at), units(delta), Filter::new()).unwrap()),
                expected
            );
        }
    });
}
