//! Bad input is named, and changes nothing.

use hydrant::*;
use hydrant_paths::{PathOptions, Pathfinder};

fn scene() -> (World, [BodyId; 4]) {
    let mut world = World::new();
    let kinds = [Kind::Actor, Kind::Actor, Kind::Solid, Kind::Actor];
    let bodies =
        kinds.map(|kind| world.insert(Body::new(kind, Circle::new(world.len() as f64 * 50.0, 0.0, 8.0))).unwrap());
    world.remove(bodies[3]).unwrap();
    (world, bodies)
}

#[track_caller]
fn assert_says<T: std::fmt::Debug>(result: Result<T>, start: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn a_search_names_what_is_wrong() {
    let ((world, [dog, _, wall, gone]), mut paths) = (scene(), Pathfinder::new());
    assert_says(paths.find(&world, wall, [0.0, 0.0]), "actor is a solid, but must be an actor");
    assert_says(paths.toward(&world, gone, [0.0, 0.0]), "actor is BodyId(3v1), which was removed");
    assert_says(paths.find(&world, dog, [f64::NAN, 0.0]), "goal.x is NaN");
    assert_says(paths.toward(&world, dog, [0.0, 1e11]), "goal.y is 100000000000, but must be from");
    for (length, message) in [(-1.0, "max_length is -1"), (f64::NAN, "max_length is NaN")] {
        assert_says(paths.find_with(&world, dog, [9.0, 9.0], PathOptions::new().max_length(length)), message);
    }
    assert_says(world.nearest([0.0, 0.0], -1.0, Filter::new()), "radius is -1");
    assert_says(world.nearest([0.0, 0.0], f64::NAN, Filter::new()), "radius is NaN");
}

#[test]
fn a_crowd_with_one_bad_member_does_not_move() {
    let (mut world, [dog, cat, wall, gone]) = scene();
    let (before, step) = (world.checksum(), [1.0, 0.0]);
    assert_says(world.move_crowd(&[dog, wall], &[step, step]), "a member of actors is a solid");
    assert_says(world.move_crowd(&[dog, gone], &[step, step]), "a member of actors is BodyId(3v1), which was removed");
    assert_says(world.move_crowd(&[dog, cat, dog], &[step; 3]), "actors names BodyId(0v1) more than once");
    assert_says(world.move_crowd(&[dog, cat], &[step]), "deltas is shorter than actors");
    assert_says(world.move_crowd(&[dog, cat], &[step, [0.0, f64::INFINITY]]), "a member's delta.y is inf");
    assert_says(world.move_crowd(&[dog, cat], &[step, [0.0, 2e10]]), "the furthest point that the crowd might reach");
    assert_eq!(world.checksum(), before);
}
