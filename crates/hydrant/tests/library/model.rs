//! Random sequences of every call that changes the world, with each answer compared against brute force.

use crate::figures::{Dice, Figure, for_seeds, units};
use crate::oracle::{Hull, add, sub};
use crate::scene::{PEN, Scene, Spec};
use crate::trial::queries::{self, Parts, check_ray, hit_parts};
use crate::trial::{changes::change, events::Sightings};
use hydrant::*;
use std::collections::BTreeSet;

#[test]
fn enters_and_exits_pair_up_and_agree_with_what_overlaps() {
    for_seeds(150, |dice| {
        let (mut scene, mut sightings) = (Scene::empty(dice.rng.bool()), Sightings::default());
        for _ in 0..120 {
            change(dice, &mut scene, 0);
            sightings.drain(&mut scene.world);
            sightings.judge(dice, &scene);
        }
    });
}

#[test]
fn queries_agree_with_brute_force() {
    for_seeds(150, |dice| {
        let mut scene = Scene::empty(dice.rng.bool());
        for _ in 0..120 {
            change(dice, &mut scene, 0);
            queries::judge(dice, &scene);
        }
    });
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
            pieces.iter().filter(|piece| test(&piece.hull)).map(|piece| (grid, piece.cell, 0)).collect::<Parts>()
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
    for_seeds(18, |dice| {
        let mut scene = Scene::empty(false);
        // The broad phase keeps a few bodies in another way than many.
        for _ in 0..dice.pick(&[60, 60, 1500]) {
            let (kind, most) =
                (dice.pick(&[Kind::Actor, Kind::Actor, Kind::Solid]), dice.pick(&[8, 8, 8, 30, 200, 2000]));
            let figure = match kind {
                Kind::Solid if dice.rng.bool() => {
                    Figure::Line(vec![[0, 0], [dice.length(1, most), dice.length(-most, most)]])
                }
                _ => dice.rect(1, most),
            };
            let id = scene.add(Spec { mask: dice.pick(&[0, !0]), ..Spec::new(kind, figure, dice.point(400)) });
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
            let expected: Parts = scene
                .bodies
                .iter()
                .filter(|body| body.1.hull().overlaps(&swept))
                .map(|body| (body.0, None, 0))
                .collect();
            assert_eq!(
                hit_parts(&scene.world.cast_shape_all(figure.shape(at), units(delta), Filter::new()).unwrap()),
                expected
            );
        }
    });
}

#[test]
fn long_diagonals_side_by_side_block_as_they_come_move_and_go() {
    for_seeds(12, |dice| {
        let (mut scene, pixel) = (Scene::empty(false), dice.pixel);
        let rail = |dice: &mut Dice| {
            let [x, y] = [dice.length(1500, 1600), dice.length(1500, 1600)];
            let figure = if dice.rng.bool() {
                Figure::Line(vec![[0, 0], [x, y]])
            } else {
                Figure::Convex(vec![[0, 0], [x, y], [0, pixel]])
            };
            Spec::new(Kind::Solid, figure, [dice.length(-1500, 0), -800 * pixel])
        };
        for _ in 0..300 {
            scene.add(rail(dice));
            let (other, by) = (dice.pick(&scene.of_kind(Kind::Solid)), dice.point(8));
            if dice.chance(0.5) && scene.bodies.len() > 60 {
                scene.world.remove(other).unwrap();
                scene.bodies.retain(|body| body.0 != other);
            } else if dice.chance(0.1) {
                scene.go(other, by, MoveOptions::new());
            }
            let spec = Spec::new(Kind::Actor, dice.rect(4, 8), [0, 0]);
            let Some(dog) = scene.spawn(dice, spec) else { continue };
            let is_clear = scene.is_clear(dog, &scene.spec(dog).hull().swept(by));
            assert_eq!(scene.go(dog, by, MoveOptions::new()).contacts().is_empty(), is_clear, "by {by:?}");
            scene.world.remove(dog).unwrap();
            scene.bodies.pop();
        }
    });
}
