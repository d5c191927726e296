//! A file of version 2 must load for ever. Never write `version-2.hydrant` again: change the library until it loads.

use hydrant::*;

const FILE: &[u8] = include_bytes!("version-2.hydrant");

#[test]
fn a_saved_shot_still_meets_the_enemy_that_walked_into_it() {
    let mut world = World::new();
    let enemy = world.insert(Body::actor(Rect::new(10.0, 0.0, 16.0, 16.0)).mask(1)).unwrap();
    let shot = world.insert(Body::actor(Circle::new(0.0, 8.0, 1.0)).layer(2)).unwrap();
    world.move_by(enemy, [-24.0, 0.0]).unwrap();
    let mut loaded = World::from_bytes(FILE).unwrap();
    assert_eq!(loaded.checksum(), world.checksum());
    let moved = loaded.move_with(shot, [20.0, 0.0], MoveOptions::new().response(Response::Stop)).unwrap();
    assert_eq!((moved.contacts()[0].body, moved.delta.x), (enemy, 0.0));
}
