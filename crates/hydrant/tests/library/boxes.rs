//! Boxes: exactly flush, and the same as polygons.

use crate::figures::{Dice, Figure, for_seeds, steps, units};
use crate::oracle::{Hull, Pt};
use crate::scene::{PEN, Scene, Spec};
use crate::trial::moves::assert_alike;
use hydrant::*;

pub fn yard(dice: &mut Dice) -> Scene {
    let mut scene = Scene::empty(dice.rng.bool());
    let (pen, wall) = (PEN * dice.pixel, 16 * dice.pixel);
    for edge in [-pen - wall, pen] {
        scene.add(Spec::new(Kind::Solid, Figure::Rect([wall, 2 * pen]), [edge, -pen]));
        scene.add(Spec::new(Kind::Solid, Figure::Rect([2 * pen, wall]), [-pen, edge]));
    }
    for _ in 0..dice.rng.u8(5..30) {
        let palette = dice.pick(&[&[0, 0, 0, 0, 1, 1, 4][..], &[0, 0, 1], &[0, 0, 0, 0, 0, 0, 1, 2, 3, 5, 7, 8]]);
        let figure = if dice.chance(0.2) { dice.tiles(palette) } else { dice.rect(1, 40) };
        let one_way = dice.chance(0.1).then(|| dice.pick(&[Side::Top, Side::Top, Side::Bottom, Side::Right]));
        scene.add(Spec { one_way, layer: dice.pick(&[1, 1, 2]), ..Spec::new(Kind::Solid, figure, dice.point(PEN)) });
    }
    for _ in 0..8 {
        let settings = Platformer::new()
            .step_height(units([dice.pick(&[0, 0, 4]) * dice.pixel, 0])[0])
            .up(dice.pick(&[Side::Top, Side::Bottom]));
        let spec = Spec {
            platformer: dice.rng.bool().then_some(settings),
            mask: dice.pick(&[1, !0, !0]),
            ..Spec::new(Kind::Actor, dice.rect(8, 24), [0, 0])
        };
        scene.spawn(dice, spec);
    }
    scene
}

#[test]
fn boxes_move_as_the_same_boxes_given_as_polygons_do() {
    for_seeds(300, |dice| {
        let (mut boxes, mut polygons) = (yard(dice), Scene::empty(false));
        polygons.world = Scene::empty(boxes.world.is_y_up()).world;
        for (_, spec) in &boxes.bodies {
            let figure = if let Figure::Rect(size) = spec.figure {
                Figure::Convex(Hull::rect([0, 0], size).points)
            } else {
                spec.figure.clone()
            };
            polygons.add(Spec { figure, ..spec.clone() });
        }
        for dog in boxes.of_kind(Kind::Actor).repeat(8) {
            let delta = dice.delta();
            for _ in 0..8 {
                let [a, b] = [&boxes, &polygons].map(|scene| scene.world.dry_run(dog, units(delta)).unwrap());
                assert_alike(&a, &b, || format!("by {delta:?}{}", boxes.around(dog)));
                boxes.go(dog, delta, MoveOptions::new());
                polygons.go(dog, delta, MoveOptions::new());
            }
        }
    });
}

#[test]
fn any_shape_rests_exactly_on_an_axial_face() {
    for_seeds(2000, |dice| {
        let (mut scene, axis, sign) = (Scene::empty(dice.rng.bool()), dice.rng.usize(..2), dice.pick(&[-1, 1]));
        let turned = |[a, b]: Pt| if axis == 0 { [a, b] } else { [b, a] };
        let (face, piece) = (dice.length(40, 60) * sign, dice.length(4, 30));
        let thickness = dice.length(1, 10);
        for index in -150 * dice.pixel / piece..=150 * dice.pixel / piece {
            let at = [if sign > 0 { face } else { face - thickness }, index * piece];
            scene.add(Spec::new(Kind::Solid, Figure::Rect(turned([thickness, piece])), turned(at)));
        }
        let platformer = dice.rng.bool().then(Platformer::new);
        let dog = scene.add(Spec { platformer, ..Spec::new(Kind::Actor, dice.convex(12), dice.point(8)) });
        let delta = turned([dice.length(4, 40) * sign, dice.length(-4, 4)]);
        for _ in 0..20 {
            let moved = scene.go(dog, delta, MoveOptions::new());
            assert_eq!(
                steps(moved.delta)[1 - axis],
                delta[1 - axis],
                "a seam cost speed: {delta:?} {moved:#?}{}",
                scene.around(dog)
            );
        }
        let (low, high) = scene.spec(dog).hull().extent(axis);
        assert_eq!(if sign > 0 { high } else { low }, face, "{}", scene.around(dog));
    });
}

#[test]
fn a_box_fits_a_gap_of_its_own_width_and_no_narrower() {
    for_seeds(500, |dice| {
        let (left, width) = (dice.rng.i32(-100_000..100_000), dice.rng.i32(10..3000));
        let [left, right, width] = [left, left + width, width].map(|hundredths| f64::from(hundredths) / 100.0);
        for (narrowing, depth) in [(0.0, 50.0), (1.0 / 72_000.0, -1.0)] {
            let mut world = World::new();
            world.insert(Body::solid(Rect::new(left - 64.0, 0.0, 64.0, 100.0))).unwrap();
            world.insert(Body::solid(Rect::new(right - narrowing, 0.0, 64.0, 100.0))).unwrap();
            let dog = world.insert(Body::actor(Rect::new(left, -10.0, width, 1.0))).unwrap();
            assert_eq!(world.move_by(dog, [0.0, 60.0]).unwrap().position, Vector::new(left, depth));
        }
    });
}
