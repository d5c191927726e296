//! Actors that start inside something.

use crate::figures::{Figure, for_seeds, steps};
use crate::oracle::{Pt, dot};
use crate::scene::{Scene, Spec};
use hydrant::*;

#[test]
fn separating_ends_free_with_no_nearer_free_place_in_reach() {
    for_seeds(600, |dice| {
        let mut scene = Scene::empty(dice.rng.bool());
        for _ in 0..dice.rng.u8(1..6) {
            let figure = if dice.rng.bool() { dice.star(30) } else { dice.convex(30) };
            scene.add(Spec::new(Kind::Solid, figure, dice.point(1).map(|v| -v.abs())));
        }
        let dog = scene.add(Spec::new(Kind::Actor, dice.convex(8), dice.point(20)));
        let start = scene.spec(dog).hull();
        let moved = scene.world.separate(dog).unwrap();
        let way = steps(moved.delta);
        assert!(!moved.overlapping && scene.is_clear(dog, &start.shifted(way)), "{moved:?}{}", scene.around(dog));
        let distance = (dot(way, way) as f64).sqrt() - 4.0;
        let is_in_reach = |place: Pt| {
            let burying: Vec<_> = scene.blockers(Some(dog), !0).filter(|(_, hull)| hull.overlaps(&start)).collect();
            let met = scene.blockers(Some(dog), !0).filter(|(_, hull)| hull.overlaps(&start.swept(place).grown(2)));
            met.into_iter().all(|(body, _)| burying.iter().any(|(other, _)| *other == body))
        };
        for turn in (0..360).filter(|_| distance > 0.0) {
            let (sin, cos) = f64::from(turn).to_radians().sin_cos();
            let nearer: Pt = [cos, sin].map(|v| (v * distance) as i64);
            assert!(
                !scene.is_clear(dog, &start.shifted(nearer).grown(2)) || !is_in_reach(nearer),
                "{nearer:?} is nearer than {way:?}{}",
                scene.around(dog)
            );
        }
    });
}

#[test]
fn actors_put_on_one_spot_are_freed_within_their_room() {
    for_seeds(40, |dice| {
        let (mut scene, pixel) = (Scene::empty(dice.rng.bool()), dice.pixel);
        let [width, height, thickness] = [dice.length(160, 200), dice.length(160, 200), dice.length(1, 8)];
        if dice.rng.bool() {
            let fence = vec![[0, 0], [width, 0], [width, height], [0, height], [0, 0]];
            scene.add(Spec::new(Kind::Solid, Figure::Line(fence), [0, 0]));
        } else {
            for (x, y) in [(-thickness, -thickness), (width, height)] {
                scene.add(Spec::new(Kind::Solid, Figure::Rect([thickness, height]), [x, 0]));
                scene.add(Spec::new(Kind::Solid, Figure::Rect([width + 2 * thickness, thickness]), [-thickness, y]));
            }
        }
        let spot = [9 * pixel + dice.length(0, 8), 9 * pixel + dice.length(0, 40)];
        let is_crowd_first = dice.rng.bool();
        let mut waiting = Vec::new();
        for count in 1..=30 {
            waiting.push(scene.add(Spec::new(Kind::Actor, dice.convex(8), spot)));
            while let Some(dog) = waiting.pop_if(|_| count == 30 || !is_crowd_first) {
                let moved = scene.world.separate(dog).unwrap();
                scene.follow(dog, &moved);
                let hull = scene.spec(dog).hull();
                let ((left, right), (low, high)) = (hull.extent(0), hull.extent(1));
                let is_in_room = left >= 0 && right <= width && low >= 0 && high <= height;
                assert!(is_in_room && scene.is_clear(dog, &hull), "{moved:?}{}", scene.around(dog));
            }
        }
    });
}

fn buried_in_a_floor() -> (World, BodyId) {
    let mut world = World::new();
    world.insert(Body::solid(TileGrid::from_cells(20, [16.0, 16.0], [1; 20 * 8]))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(150.0, 10.0, 16.0, 16.0))).unwrap();
    (world, dog)
}

#[test]
fn a_buried_actor_moves_sideways_and_out_but_never_deeper() {
    for (delta, went, overlapping) in [
        ([40.0, 0.0], [40.0, 0.0], true),
        ([5.0, 9.0], [5.0, 0.0], true),
        ([0.0, -5.0], [0.0, -5.0], true),
        ([3.0, -40.0], [3.0, -40.0], false),
    ] {
        let (mut world, dog) = buried_in_a_floor();
        let moved = world.move_by(dog, delta).unwrap();
        assert_eq!((moved.delta, moved.overlapping), (went.into(), overlapping), "by {delta:?}");
    }
}

#[test]
fn a_buried_actor_does_not_pass_under_a_wall() {
    let (mut world, dog) = buried_in_a_floor();
    world.insert(Body::solid(Rect::new(200.0, -100.0, 1.0, 100.0))).unwrap();
    assert_eq!(world.move_by(dog, [100.0, 0.0]).unwrap().position.x, 184.0);
}

#[test]
fn separating_crosses_nothing_that_the_actor_is_not_in() {
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(-100.0, -40.0, 103.0, 100.0))).unwrap();
    world.insert(Body::solid(Shape::segment([17.0, -100.0], [17.0, 100.0]))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 16.0, 16.0))).unwrap();
    assert_eq!(world.separate(dog).unwrap().position, Vector::new(0.0, -56.0));
}

#[test]
fn an_actor_is_not_displaced_by_one_that_ignores_it() {
    let mut world = World::new();
    let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 16.0, 16.0))).unwrap();
    let ghost = world.insert(Body::actor(Rect::new(30.0, 0.0, 16.0, 16.0)).layer(2).mask(0)).unwrap();
    world.move_by(ghost, [-16.0, 0.0]).unwrap();
    let moved = world.move_by(dog, [5.0, 0.0]).unwrap();
    assert_eq!((moved.position.x, moved.overlapping), (5.0, false));
    world.move_by(dog, [-20.0, 0.0]).unwrap();
    assert_eq!(world.move_by(dog, [20.0, 0.0]).unwrap().position.x, -2.0);
}

#[test]
fn a_crushed_actor_never_falls_through_a_thin_floor() {
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(-500.0, 0.0, 1000.0, 1.0))).unwrap();
    let ram = world.insert(Body::solid(Rect::new(-200.0, -320.0, 400.0, 300.0))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(0.0, -16.0, 16.0, 16.0)).platformer(Platformer::new())).unwrap();
    for tick in 0..5 {
        assert_eq!(world.move_by(ram, [0.0, 4.0]).unwrap().crushes().len(), usize::from(tick > 0));
        assert_eq!(world.move_by(dog, [0.0, 30.0]).unwrap().position.y, -16.0);
    }
    assert_eq!(world.separate(dog).unwrap().position, Vector::new(200.0, -16.0));
}

#[test]
fn an_actor_that_leaves_a_burial_in_a_long_move_lands_outside_what_it_meets() {
    for_seeds(300, |dice| {
        let (mut scene, pixel) = (Scene::empty(false), dice.pixel);
        scene.add(Spec::new(Kind::Solid, Figure::Rect([200 * pixel, 40 * pixel]), [-100 * pixel, -30 * pixel]));
        let log = Spec::new(Kind::Actor, Figure::Round([12 * pixel, 8 * pixel]), [dice.length(-8, 8), 300 * pixel]);
        let log = scene.add(Spec { degrees: dice.turn(), ..log });
        let dog = scene.add(Spec::new(Kind::Actor, Figure::Round([5 * pixel; 2]), [0, 0]));
        scene.go(dog, [0, 1000 * pixel], MoveOptions::new().response(Response::Stop));
        assert!(scene.spec(dog).at[1] > 200 * pixel && !scene.spec(dog).hull().overlaps(&scene.spec(log).hull()));
    });
}

#[test]
fn an_actor_that_is_buried_in_another_does_not_enter_the_wall_beside_that() {
    let mut world = World::new();
    world.insert(Body::actor(Rect::new(0.0, 0.0, 100.0, 100.0))).unwrap();
    world.insert(Body::solid(Rect::new(-50.0, 20.0, 50.0, 60.0))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(40.0, 15.0, 10.0, 10.0))).unwrap();
    assert_eq!(world.move_by(dog, [-60.0, 0.0]).unwrap().position, Vector::new(0.0, 15.0));
}

#[test]
fn a_move_frees_an_actor_that_is_in_by_half_its_smaller_side_and_no_more() {
    for (depth, is_freed) in [(5.0, true), (5.001, false)] {
        let mut world = World::new();
        world.insert(Body::solid(Rect::new(-100.0, 0.0, 200.0, 100.0))).unwrap();
        let dog = world.insert(Body::actor(Rect::new(0.0, depth - 30.0, 10.0, 30.0))).unwrap();
        let moved = world.move_by(dog, [1.0, 0.0]).unwrap();
        assert_eq!((moved.delta.y, moved.overlapping), if is_freed { (-depth, false) } else { (0.0, true) });
    }
}

#[test]
fn of_two_ways_out_that_are_as_near_a_buried_actor_takes_the_one_it_asks_for() {
    for way in [[3.0, 0.0], [-3.0, 0.0], [0.0, 3.0], [0.0, -3.0]] {
        let mut world = World::new();
        world.insert(Body::solid(Rect::new(-50.0, -50.0, 100.0, 100.0))).unwrap();
        let dog = world.insert(Body::actor(Circle::new(0.0, 0.0, 5.0))).unwrap();
        assert_eq!(world.dry_run(dog, way).unwrap().delta, way.into());
        assert_eq!(world.separate(dog).unwrap().delta, Vector::new(0.0, -55.0));
    }
}
