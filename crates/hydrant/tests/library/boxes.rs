//! Boxes: exactly flush, and the same by the fast path as by the general one.

use crate::figures::{Dice, Figure, for_seeds, steps, units};
use crate::oracle::{Hull, Pt};
use crate::scene::{PEN, Scene, Spec};
use crate::trial::moves::assert_alike;
use hydrant::*;

fn yard(dice: &mut Dice) -> Scene {
    let mut scene = Scene::empty(dice.rng.bool());
    let (pen, wall) = (PEN * dice.pixel, 16 * dice.pixel);
    for edge in [-pen - wall, pen] {
        scene.add(Spec::new(Kind::Solid, Figure::Rect([wall, 2 * pen]), [edge, -pen]));
        scene.add(Spec::new(Kind::Solid, Figure::Rect([2 * pen, wall]), [-pen, edge]));
    }
    for _ in 0..dice.rng.u8(5..30) {
        let figure = if dice.chance(0.2) { dice.tiles(&[0, 0, 0, 0, 1, 1, 4]) } else { dice.rect(1, 40) };
        let one_way = dice.chance(0.1).then(|| dice.pick(&[Side::Top, Side::Top, Side::Bottom, Side::Right]));
        scene.add(Spec { one_way, ..Spec::new(Kind::Solid, figure, dice.point(PEN)) });
    }
    for _ in 0..8 {
        let settings = Platformer::new()
            .step_height(units([dice.pick(&[0, 0, 4]) * dice.pixel, 0])[0])
            .up(dice.pick(&[Side::Top, Side::Bottom]));
        let spec = Spec {
            platformer: dice.rng.bool().then_some(settings),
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
fn the_fast_paths_agree_with_the_slide_loop() {
    // A callback always takes the slide loop.
    let slide = |_: &Part| Response::Slide;
    for_seeds(400, |dice| {
        let mut scene = if dice.rng.bool() { yard(dice) } else { Scene::crowded(dice) };
        for dog in scene.of_kind(Kind::Actor).repeat(4) {
            let delta = dice.point(4);
            for _ in 0..20 {
                let slow = scene.world.dry_run_with(dog, units(delta), MoveOptions::new().respond(&slide)).unwrap();
                assert_alike(&scene.world.dry_run(dog, units(delta)).unwrap(), &slow, || {
                    format!("by {delta:?}{}", scene.around(dog))
                });
                scene.go(dog, delta, MoveOptions::new());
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

#[test]
fn the_fast_paths_agree_with_the_slide_loop_on_hills_and_among_sensors() {
    let slide = |_: &Part| Response::Slide;
    for_seeds(150, |dice| {
        let (y_up, up) = (dice.rng.bool(), dice.pick(&[Side::Top, Side::Top, Side::Bottom, Side::Left]));
        // From along the ground and above it, to the world.
        let turned = |[along, above]: Pt| match up {
            Side::Left => [-above, along],
            _ => [along, if (up == Side::Top) == y_up { above } else { -above }],
        };
        let (mut scene, mut corner, pixel) = (Scene::empty(y_up), [-PEN * dice.pixel, 0], dice.pixel);
        while corner[0] < PEN * pixel {
            let run = dice.length(4, 20);
            let next = [corner[0] + run, corner[1] + dice.length(-16, 16) * run / (16 * pixel)];
            let bottom = corner[1].min(next[1]) - 8 * pixel;
            let hill = Hull::new([corner, next, [next[0], bottom], [corner[0], bottom]].map(turned), 0);
            let one_way = dice.chance(0.1).then_some(up);
            scene.add(Spec { one_way, ..Spec::new(Kind::Solid, Figure::Convex(hill.points), [0, 0]) });
            if dice.chance(0.2) {
                scene.add(Spec::new(Kind::Sensor, dice.convex(8), turned(corner)));
            }
            corner = next;
        }
        let at = turned([0, scene.bodies.len() as i64 * 3 * pixel]);
        let platformer = Some(Platformer::new().up(up).max_slope(dice.pick(&[45.0, 30.0])));
        let dog = scene.add(Spec { platformer, ..Spec::new(Kind::Actor, dice.convex(12), at) });
        if dice.chance(0.2) {
            scene.add(Spec { host: Some(dog), ..Spec::new(Kind::Sensor, dice.convex(8), at) });
        }
        let (mut twin, mut velocity) = (scene.world.clone(), [dice.length(-3, 3), 0]);
        for tick in 0..400 {
            let delta = turned(velocity);
            let case = format!("by {delta:?} from {:?}", scene.spec(dog));
            let slow = twin.move_with(dog, units(delta), MoveOptions::new().respond(&slide)).unwrap();
            let quick = scene.go(dog, delta, MoveOptions::new());
            assert_alike(&quick, &slow, || format!("{case}{}", scene.around(dog)));
            let [events, expected] =
                [&mut scene.world, &mut twin].map(|world| Vec::from_iter(std::iter::from_fn(|| world.next_event())));
            assert_eq!(events, expected, "{case}");
            velocity[0] *= if tick % 40 == 20 { -1 } else { 1 };
            velocity[1] = match quick.touching.floor {
                true => dice.pick(&[-1, -1, -1, -1, -1, -1, 0, 8]) * pixel / 2,
                false => (velocity[1] - pixel / 2).max(-6 * pixel),
            };
        }
        assert_eq!(scene.world.checksum(), twin.checksum());
    });
}
