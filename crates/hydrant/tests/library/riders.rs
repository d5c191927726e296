//! Which body an actor stands on and rides, and what a mount does when its rider is held up.

use crate::figures::for_seeds;
use hydrant::*;

fn walker(shape: impl Into<Shape>) -> Body {
    Body::actor(shape).platformer(Platformer::new())
}

#[test]
fn of_flush_floors_an_actor_names_and_rides_the_one_under_most_of_it_or_else_the_oldest() {
    for_seeds(200, |dice| {
        let (mut world, joint) = (World::new(), f64::from(dice.rng.i32(-7..=7)));
        let mut rafts = [(joint - 50.0, 8.0 + joint), (joint, 8.0 - joint)];
        dice.rng.shuffle(&mut rafts);
        let [older, newer] = rafts.map(|(x, _)| world.insert(Body::solid(Rect::new(x, 0.0, 50.0, 8.0))).unwrap());
        let (under, beside) = if rafts[0].1 >= rafts[1].1 { (older, newer) } else { (newer, older) };
        let dog = world.insert(walker(Rect::new(-8.0, -20.0, 16.0, 16.0))).unwrap();
        assert_eq!(world.move_by(dog, [0.0, 9.0]).unwrap().contacts()[0].body, under);
        assert_eq!(world.floor(dog).unwrap().body, under);
        let carries = |raft| world.dry_run(raft, [3.0, 0.0]).unwrap().displaced().len() == 1;
        assert!(carries(under) && !carries(beside));
    });
}

#[test]
fn a_mount_that_rises_under_a_slanted_roof_shoves_its_rider_aside() {
    // The rider blocks the mount or does not, on layers that are the same or not.
    for (mount_layer, rider_layer, mount_mask) in [(1, 1, !0), (2, 4, !0), (2, 4, 5), (2, 4, 1)] {
        let mut world = World::new();
        world.insert(Body::solid(Shape::segment([-50.0, 30.0], [50.0, -70.0])).layer(8)).unwrap();
        let mount = walker(Rect::new(-40.0, 0.0, 120.0, 10.0)).layer(mount_layer).mask(mount_mask & !8);
        let mount = world.insert(mount.carries(true)).unwrap();
        let dog = world.insert(walker(Rect::new(0.0, -10.0, 10.0, 10.0)).layer(rider_layer)).unwrap();
        assert_eq!(world.move_by(mount, [0.0, -30.0]).unwrap().delta.y, -30.0);
        let error = world.position(dog).unwrap() - Vector::new(20.0, -40.0);
        assert!(error.length() < 0.001, "{error:?} on layers {mount_layer} and {rider_layer}");
    }
}

#[test]
fn a_rider_keeps_its_place_on_a_plank_that_turns_and_travels() {
    for_seeds(300, |dice| {
        let mut world = World::new();
        let plank = world.insert(Body::solid(Rect::new(-100.0, -4.0, 200.0, 8.0)).origin(Origin::Center)).unwrap();
        let (x, half) = (140.0 * dice.rng.f64() - 70.0, f64::from(dice.rng.i32(3..9)));
        let dog = world.insert(walker(Rect::new(x - half, -14.0, 2.0 * half, 10.0)).origin(Origin::Feet)).unwrap();
        let hat = walker(Rect::new(x - 1.0, -16.0, 2.0, 2.0)).origin(Origin::Feet);
        let hat = world.insert(hat).unwrap();
        let (degrees, delta) = (60.0 * dice.rng.f64() - 30.0, Vector::new(dice.rng.f64(), dice.rng.f64()) * 20.0);
        world.move_with(plank, delta, MoveOptions::new().turn(degrees)).unwrap();

        // The middle of its foot stays over the same spot, lifted by the corner that it stands on.
        let (sin, cos) = degrees.to_radians().sin_cos();
        let spot = delta + Vector::new(x * cos + 4.0 * sin, x * sin - 4.0 * cos);
        for (actor, above) in [(dog, 0.0), (hat, 10.0)] {
            let error = world.position(actor).unwrap() - spot + Vector::new(0.0, half * sin.abs() / cos + above);
            assert!(error.length() < 0.01, "off by {error:?} at {x}, turned by {degrees}");
        }
    });
}
