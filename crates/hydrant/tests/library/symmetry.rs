//! The same anywhere: shifted, mirrored, or in a copy of the world.

use crate::figures::{Figure, for_seeds, steps, units};
use crate::oracle::{Pt, add, dot, sub};
use crate::scene::{Scene, Spec};
use crate::trial::moves::{any_move, any_response};
use hydrant::*;

#[test]
fn a_shifted_scene_gives_exactly_shifted_results() {
    for_seeds(150, |dice| {
        let mut near = Scene::crowded(dice);
        let mut far = Scene::empty(near.world.is_y_up());
        let offset: Pt = [0, 1].map(|_| dice.rng.i64(-(1 << 49)..1 << 49));
        for (_, spec) in &near.bodies {
            let id = far.add(spec.clone());
            far.world.teleport(id, units(add(spec.at, offset))).unwrap();
            far.shift(id, offset);
        }
        for _ in 0..200 {
            let (id, delta, options) = any_move(dice, &near);
            let options = options.response(any_response(dice));
            let [a, b] = [&mut near, &mut far].map(|scene| scene.go(id, delta, options));
            let summary = |moved: &Moved| {
                let contacts: Vec<_> =
                    moved.contacts().iter().map(|c| (c.body, c.cell, c.normal, c.fraction)).collect();
                (moved.delta, moved.touching, contacts, moved.displaced().to_vec(), moved.crushes().to_vec())
            };
            assert_eq!(summary(&a), summary(&b), "{id:?} by {delta:?}");
        }
    });
}

fn mirrored(spec: &Spec) -> Spec {
    let flip = |points: &[Pt]| points.iter().map(|&[x, y]| [-x, y]).collect();
    let (figure, width) = match &spec.figure {
        Figure::Rect(size) | Figure::Frame(size, _) => (spec.figure.clone(), size[0]),
        Figure::Round(_) => (spec.figure.clone(), 0),
        Figure::Convex(points) => (Figure::Convex(flip(points)), 0),
        Figure::Star(points) => (Figure::Star(flip(points)), 0),
        Figure::Line(points) => (Figure::Line(flip(points)), 0),
        Figure::Parts(parts) => {
            let parts =
                parts.iter().map(|(figure, at, tag)| (mirrored(&Spec::new(spec.kind, figure.clone(), *at)), *tag));
            (Figure::Parts(parts.map(|(part, tag)| (part.figure, part.at, tag)).collect()), 0)
        }
        &Figure::Tiles { size, columns, ref cells } => {
            let cells = cells
                .chunks(columns)
                .flat_map(|row| row.iter().rev())
                .map(|&value| [0, 1, 3, 2, 4, 5, 6, 7][usize::from(value)]);
            (Figure::Tiles { size, columns, cells: cells.collect() }, size[0] * columns as i64)
        }
    };
    let turn = |side| if side == Side::Left { Side::Right } else { side };
    let platformer = spec.platformer.map(|settings| settings.up(turn(settings.up)));
    Spec { figure, at: [-spec.at[0] - width, spec.at[1]], one_way: spec.one_way.map(turn), platformer, ..spec.clone() }
}

#[test]
fn a_mirrored_scene_gives_mirrored_results() {
    for_seeds(150, |dice| {
        // Round numbers make exact ties, which have to break one way.
        dice.grain = 1;
        let mut scene = Scene::crowded(dice);
        for dog in scene.of_kind(Kind::Actor) {
            let mut mirror = Scene::empty(scene.world.is_y_up());
            scene.bodies.iter().for_each(|(_, spec)| _ = mirror.add(mirrored(spec)));
            for _ in 0..20 {
                let (delta, before) = (dice.point(30), scene.around(dog));
                let [x, y] = steps(mirror.go(dog, [-delta[0], delta[1]], MoveOptions::new()).delta);
                let error = sub(steps(scene.go(dog, delta, MoveOptions::new()).delta), [-x, y]);
                assert!(dot(error, error) <= 16, "by {delta:?}, off by {error:?}{before}");
                if error != [0, 0] {
                    break;
                }
            }
        }
    });
}

#[test]
fn a_copy_goes_on_as_the_original_does() {
    for_seeds(30, |dice| {
        let (mut scene, mut copy) = (Scene::crowded(dice), Scene::crowded(dice).world);
        for _ in 0..10 {
            copy.clone_from(&scene.world);
            for _ in 0..20 {
                let (id, delta, options) = any_move(dice, &scene);
                let options = options.response(any_response(dice));
                assert_eq!(copy.move_with(id, units(delta), options).unwrap(), scene.go(id, delta, options));
            }
        }
    });
}
