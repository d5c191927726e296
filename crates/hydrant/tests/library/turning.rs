//! Turns, judged by the oracle at far finer angles than the library stops at.

use crate::figures::{Dice, Figure, STEPS, for_seeds, steps, units};
use crate::oracle::{Hull, Pt, add, cross, dot, sub, turned};
use crate::scene::{Scene, Spec};
use hydrant::*;

/// Where a body's pieces are at every twentieth of a degree of a straight move that turns.
fn poses(spec: &Spec, delta: Pt, degrees: f64) -> impl Iterator<Item = Hull> {
    let (count, rest) = ((degrees.abs() * 20.0) as i64 + 200, spec.figure.pieces([0, 0]));
    let (at, angle) = (spec.at, spec.degrees);
    (0..=count).flat_map(move |done| {
        let (at, angle) = (add(at, delta.map(|v| v * done / count)), angle + degrees * done as f64 / count as f64);
        rest.iter().map(|piece| piece.hull.turned(angle).shifted(at)).collect::<Vec<_>>()
    })
}

fn turnable(dice: &mut Dice, reach: i64) -> Figure {
    std::iter::repeat_with(|| dice.any(reach)).find(Figure::turns_exactly).unwrap()
}

/// A body at zero, with a few actors round it.
fn among_actors(dice: &mut Dice, spec: Spec) -> (Scene, BodyId) {
    let mut scene = Scene::empty(false);
    let body = scene.add(spec);
    for _ in 0..4 {
        let spec = Spec::new(Kind::Actor, dice.convex(8), dice.point(50));
        if !scene.blockers(None, !0).any(|(_, other)| other.overlaps(&spec.hull())) {
            scene.add(spec);
        }
    }
    (scene, body)
}

#[test]
fn a_turning_solid_passes_through_nobody_and_moves_nobody_that_it_does_not_meet() {
    for_seeds(150, |dice| {
        let spec = Spec::new(Kind::Solid, turnable(dice, 40), [0, 0]);
        let (mut scene, solid) = among_actors(dice, spec.clone());
        let (before, degrees, reach) = (scene.clone(), dice.turn(), dice.pick(&[0, 0, 40]));
        let delta = dice.point(reach);
        let moved = scene.go(solid, delta, MoveOptions::new().turn(degrees));
        assert_eq!(moved.turned, degrees);
        let (way, mut is_anybody_met) = (poses(&spec, delta, degrees).collect::<Vec<_>>(), false);
        for actor in scene.of_kind(Kind::Actor) {
            let (start, end) = (before.spec(actor).hull(), scene.spec(actor).hull());
            let graze = start.thickness() / 16;
            let is_hit = way.iter().any(|pose| pose.overlaps(&start) && pose.overlaps_deeply(&start, graze));
            assert!(
                !is_hit || start.points != end.points || !moved.crushes().is_empty(),
                "by {degrees}{}",
                before.around(actor)
            );
            let is_crushed = moved.crushes().iter().any(|crush| crush.actor == actor);
            assert!(is_crushed || scene.is_clear(actor, &end), "by {degrees}{}", scene.around(actor));
            is_anybody_met |= way.iter().any(|pose| pose.overlaps(&start.grown(graze)));
        }
        assert!(
            is_anybody_met || moved.displaced().is_empty(),
            "by {delta:?} and {degrees}: {moved:?} {:?}",
            before.bodies
        );
    });
}

#[test]
fn a_door_of_no_thickness_keeps_an_actor_in_front_of_it_at_any_speed() {
    for_seeds(300, |dice| {
        let mut scene = Scene::empty(false);
        let (length, way) = (20_000 * dice.pixel / 32, dice.pick(&[1, -1]));
        let door = scene.add(Spec::new(Kind::Solid, Figure::Line(vec![[0, 0], [length, 0]]), [0, 0]));
        let dog = scene.add(Spec::new(Kind::Actor, dice.convex(10), [dice.length(40, 100), way * 40 * dice.pixel]));
        let degrees = way as f64 * f64::from(dice.rng.i32(90..720));
        assert_eq!(scene.go(door, [0, 0], MoveOptions::new().turn(degrees)).crushes(), []);
        let (tip, hull) = (turned([length, 0], degrees), scene.spec(dog).hull());
        let is_in_front =
            hull.points.iter().all(|&point| cross(tip, point) * i128::from(way) >= 0 && dot(tip, point) > 0);
        assert!(is_in_front && !scene.is_clear(dog, &hull.grown(4)), "by {degrees}{}", scene.around(dog));
    });
}

#[test]
fn a_turning_actor_passes_through_nothing_and_stops_only_at_something() {
    for_seeds(150, |dice| {
        let mut scene = Scene::pen(dice, false);
        let Some(car) = scene.spawn_any(dice) else { return };
        for _ in 0..6 {
            scene.go(car, dice.delta(), MoveOptions::new());
            let (start, degrees) = (scene.spec(car).clone(), dice.turn());
            let moved = scene.go(car, [0, 0], MoveOptions::new().turn(degrees));
            let (end, graze) = (scene.spec(car).hull(), start.hull().thickness() / 16);
            let case = || format!("by {degrees}: {moved:?}{}", scene.around(car));
            assert!(scene.is_clear(car, &end) && (0.0..=1.0).contains(&(moved.turned / degrees)), "{}", case());
            assert!(moved.turned == degrees || !scene.is_clear(car, &end.grown(graze / 16)), "{}", case());
            if moved.delta == Vector::ZERO && moved.contacts().is_empty() {
                let reach = end.grown(60 * dice.pixel);
                let near: Vec<_> = scene.blockers(Some(car), !0).filter(|(_, other)| other.overlaps(&reach)).collect();
                let is_deep = |pose: Hull| near.iter().any(|(_, other)| pose.overlaps_deeply(other, graze));
                assert!(!poses(&start, [0, 0], moved.turned).any(is_deep), "{}", case());
            }
        }
    });
}

#[test]
fn a_turning_sensor_sees_all_that_it_passes_and_nothing_else() {
    for_seeds(200, |dice| {
        let spec = Spec::new(Kind::Sensor, turnable(dice, 40), [0, 0]);
        let (mut scene, sword) = among_actors(dice, spec.clone());
        let mut seen: Vec<_> = std::iter::from_fn(|| scene.world.next_event()).map(|event| event.body).collect();
        let (degrees, reach) = (dice.turn(), dice.pick(&[0, 0, 40]));
        let delta = dice.point(reach);
        // Half of the time it is swung by a hand at its own origin.
        let hand = scene.world.insert(Body::solid(Circle::new(0.0, 0.0, 1.0)).layer(0)).unwrap();
        let mover = dice.pick(&[sword, hand]);
        scene.world.set_attached_to(sword, Some(hand)).unwrap();
        scene.world.move_with(mover, units(delta), MoveOptions::new().turn(degrees)).unwrap();
        seen.extend(std::iter::from_fn(|| scene.world.next_event()).map(|event| event.body));
        let way: Vec<_> = poses(&spec, delta, degrees).collect();
        for actor in scene.of_kind(Kind::Actor) {
            let hull = scene.spec(actor).hull();
            let (graze, near) = (hull.thickness() / 8, hull.grown(dice.pixel / 4));
            let is_right = match seen.contains(&actor) {
                true => way.iter().any(|pose| pose.overlaps(&near)),
                false => !way.iter().any(|pose| pose.overlaps(&hull) && pose.overlaps_deeply(&hull, graze)),
            };
            assert!(is_right, "{spec:?} by {delta:?} and {degrees}: {:?}", scene.spec(actor));
        }
    });
}

#[test]
fn nothing_creeps_in_100_000_turns() {
    let mut world = World::new();
    let plank = world.insert(Body::solid(Rect::new(-90.0, 0.0, 180.0, 8.0)).origin(Origin::Center)).unwrap();
    let shapes: [Shape; 3] = [
        Rect::new(-70.1, -16.0, 12.0, 16.0).into(),
        Capsule::new(11.3, -10.0, 9.0, 20.0).into(),
        Circle::new(60.7, -6.0, 6.0).into(),
    ];
    let riders = shapes.map(|shape| world.insert(Body::actor(shape).platformer(Platformer::new())).unwrap());
    let named = world.insert(Body::actor(Rect::new(33.3, 100.0, 7.0, 9.0))).unwrap();
    world.set_carrier(named, Some(plank)).unwrap();
    let lamp = world.insert(Body::sensor(Circle::new(-5.5, -170.0, 3.0)).attached_to(plank)).unwrap();
    let places = |world: &World| [riders[0], riders[1], riders[2], named, lamp].map(|body| world.position(body));
    let (start, mut rng) = (places(&world), fastrand::Rng::with_seed(1));
    for turns_left in (0..100_000).rev() {
        let angle = world.angle(plank).unwrap();
        let goal = if turns_left == 0 { 0.0 } else { (angle + rng.f64() * 3.0 - 1.5).clamp(-30.0, 30.0) };
        world.turn_by(plank, goal - angle).unwrap();
        assert!(riders.iter().all(|&rider| world.move_by(rider, [0.0, 0.4]).unwrap().touching.floor), "at {goal}");
    }
    assert_eq!(places(&world), start);
}

#[test]
fn a_turned_body_reads_back_and_is_saved_as_it_stands() {
    for_seeds(500, |dice| {
        let figure = std::iter::repeat_with(|| dice.any(40)).find(|it| !matches!(it, Figure::Tiles { .. })).unwrap();
        let (mut world, mut copy) = (World::new(), World::new());
        let body = world.insert(Body::solid(figure.shape(dice.point(100))).angle(dice.turn())).unwrap();
        world.turn_by(body, dice.turn()).unwrap();
        let twin = copy.insert(Body::solid(world.shape(body).unwrap())).unwrap();
        let [own, theirs] = [world.bounds(body), copy.bounds(twin)].map(Option::unwrap);
        assert!((own.min() - theirs.min()).length() + (own.max() - theirs.max()).length() < 8.0 / STEPS, "{figure:?}");
        let loaded = World::from_bytes(&world.to_bytes()).unwrap();
        let outlines = |world: &World| world.outlines(own, Filter::new()).unwrap();
        assert_eq!((outlines(&loaded), loaded.checksum()), (outlines(&world), world.checksum()));
    });
}

#[test]
fn a_nudged_shape_goes_no_further_than_it_must() {
    for_seeds(500, |dice| {
        let mut scene = Scene::pen(dice, false);
        let Some(dog) = scene.spawn_any(dice) else { return };
        scene.go(dog, dice.point(200), MoveOptions::new());
        let (figure, at, limit) = (dice.convex(14), scene.spec(dog).at, dice.length(0, 12));
        let answer = scene.world.set_shape_nudged(dog, figure.shape([0, 0]), limit as f64 / STEPS).unwrap();
        let shift = sub(steps(scene.world.position(dog).unwrap()), at);
        let distance = (dot(shift, shift) as f64).sqrt();
        if answer == Reshape::Blocked {
            return assert!(shift == [0, 0] && !scene.is_clear(dog, &figure.hull(at)));
        }
        assert!(distance <= limit as f64 && scene.is_clear(dog, &figure.hull(add(at, shift))), "{}", scene.around(dog));
        let nearer = (0..360).map(|degrees| turned([(0.99 * distance) as i64 - 4, 0], degrees.into()));
        let fits = |shift: &Pt| scene.is_clear(dog, &figure.hull(add(at, *shift)));
        assert_eq!(
            nearer.filter(|_| distance > 100.0).find(fits),
            None,
            "{figure:?} by {shift:?}{}",
            scene.around(dog)
        );
    });
}

#[test]
fn a_nudge_never_takes_the_middle_of_an_actor_across_a_wall() {
    for_seeds(1000, |dice| {
        let (mut scene, degrees, pixel) = (Scene::empty(false), dice.turn(), dice.pixel);
        let wall = [-200, 200].map(|x| turned([x * pixel, 0], degrees));
        scene.add(Spec::new(Kind::Solid, Figure::Line(wall.to_vec()), [0, 0]));
        let at = turned([0, -dice.length(12, 16)], degrees);
        let dog = scene.add(Spec::new(Kind::Actor, Figure::Convex(Hull::rect([-pixel; 2], [2 * pixel; 2]).points), at));
        // The new shape lies across the wall, with its middle on either side.
        let (half, middle) = (dice.length(4, 8), dice.rng.i64(pixel / 2..3 * pixel) * dice.pick(&[-1, 1]));
        let place = sub(turned([dice.length(-20, 20), middle], degrees), at);
        let figure = Figure::Convex(Hull::rect([-half; 2], [2 * half; 2]).turned(degrees).shifted(place).points);
        let answer = scene.world.set_shape_nudged(dog, figure.shape([0, 0]), 100.0).unwrap();
        let shift = turned(sub(steps(scene.world.position(dog).unwrap()), at), -degrees);
        let expected = if middle < 0 { (Reshape::Done, -half - middle) } else { (Reshape::Blocked, 0) };
        assert!(answer == expected.0 && shift[0].abs() + (shift[1] - expected.1).abs() < 12, "{answer:?} by {shift:?}");
    });
}

#[test]
fn a_door_pushes_a_ball_square_to_its_face_all_the_way_round() {
    for_seeds(100, |dice| {
        let (mut world, radius, along) = (World::new(), 3.0 + 6.0 * dice.rng.f64(), 20.0 + 80.0 * dice.rng.f64());
        let door = world.insert(Body::solid(Shape::segment([0.0, 0.0], [200.0, 0.0]))).unwrap();
        let ball = world.insert(Body::actor(Circle::new(along, radius, radius))).unwrap();
        let degrees = 10.0 + 80.0 * dice.rng.f64();
        world.turn_by(door, degrees).unwrap();
        // The ball's centre never moves along the door, so its point of contact does, by a radius for each radian.
        let ((sin, cos), expected) = (degrees.to_radians().sin_cos(), along + radius * degrees.to_radians());
        let found = world.position(ball).unwrap().dot(Vector::new(cos, sin));
        // Each stroke, of up to 1/16 of a radian, pushes it straight and so cuts the corner.
        assert!((found - expected).abs() < expected * degrees.to_radians() / 32.0, "{found} is not {expected}");
    });
}

#[test]
fn a_car_in_a_lane_turns_until_it_touches_both_kerbs() {
    for_seeds(100, |dice| {
        let (mut world, room) = (World::new(), 17.0 + 12.0 * dice.rng.f64());
        for y in [-18.0, room - 8.0] {
            world.insert(Body::solid(Rect::new(-500.0, y, 1000.0, 10.0))).unwrap();
        }
        let car = world.insert(Body::actor(Rect::new(-16.0, -8.0, 32.0, 16.0)).origin(Origin::Center)).unwrap();
        let way = dice.pick(&[1.0, -1.0]);
        let moved = world.turn_by(car, 170.0 * way).unwrap();
        let most = (room / 32.0f64.hypot(16.0)).asin() - 0.5f64.atan();
        assert!((0.0..0.02).contains(&(most.to_degrees() + 1e-4 - moved.turned * way)), "{most} and {moved:?}");
        assert!(moved.delta.x == 0.0 && moved.contacts().len() == 2, "{moved:?}");
    });
}

#[test]
fn a_drum_crushes_a_box_that_it_jams_by_a_corner_and_tells_how_deep() {
    let mut world = World::new();
    let bars = [-18.0, 8.0].map(|y| Rect::new(-100.0, y, 200.0, 10.0));
    let drum = world.insert(Body::solid(Shape::compound(bars))).unwrap();
    world.insert(Body::actor(Rect::new(-8.0, -8.0, 16.0, 16.0))).unwrap();
    let excess = world.turn_by(drum, 1.0).unwrap().crushes()[0].excess;
    let (sin, cos) = 1.0f64.to_radians().sin_cos();
    assert!((excess.length() - 8.0 * (sin + cos - 1.0)).abs() < 0.001, "{excess:?}");
}
