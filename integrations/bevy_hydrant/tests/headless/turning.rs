//! Angles and rotations, and up.

use crate::support::*;
use bevy_time::TimeUpdateStrategy;

fn bar() -> Rectangle {
    Rectangle::new(40.0, 4.0)
}

fn rotation(degrees: f32) -> Quat {
    Quat::from_rotation_z(degrees.to_radians())
}

fn turn(app: &mut App, entity: Entity, degrees: f32) -> Moved {
    app.bodies(|bodies| bodies.turn_by(entity, degrees)).unwrap()
}

fn angle(app: &mut App, entity: Entity) -> f32 {
    app.bodies(|bodies| bodies.angle(entity)).unwrap()
}

#[track_caller]
fn assert_drawn_at(app: &mut App, entity: Entity, place: Vec2, degrees: f32) {
    let drawn = *app.edit::<GlobalTransform>(entity);
    let (at, up) = (drawn.translation().truncate(), drawn.up().truncate());
    assert!(at.abs_diff_eq(place, 2e-3), "drawn at {at}");
    assert!(up.abs_diff_eq(Vec2::from_angle(degrees.to_radians()).perp(), 1e-4), "drawn with up at {up}");
}

#[track_caller]
fn assert_pose(app: &mut App, entity: Entity, place: Vec2, degrees: f32) {
    assert!(app.position(entity).abs_diff_eq(place, 2e-3), "at {}", app.position(entity));
    assert!((angle(app, entity) - degrees).abs() < 2e-3, "at {} degrees", angle(app, entity));
    assert_drawn_at(app, entity, place, degrees);
}

#[test]
fn only_a_body_that_turns_takes_its_angle_from_its_transform() {
    let mut app = app();
    let [beam, coin] = [true, false]
        .map(|turns| app.spawn((Body::solid(bar()).turns(turns), Transform::from_rotation(rotation(90.0)))));
    assert_eq!(app.bodies(|bodies| bodies.bounds(beam)), Some(Rect::new(-2.0, -20.0, 2.0, 20.0)));
    [beam, coin].into_iter().for_each(|entity| app.edit::<Transform>(entity).rotation = rotation(-30.0));
    app.update();
    assert_eq!([beam, coin].map(|e| angle(&mut app, e)), [-30.0, 0.0]);
    assert_eq!(app.edit::<Transform>(coin).rotation, rotation(-30.0));

    turn(&mut app, coin, 10.0);
    app.update();
    assert_drawn_at(&mut app, coin, Vec2::ZERO, -20.0);
    app.edit::<Body>(coin).turns = true;
    app.update();
    assert_pose(&mut app, coin, Vec2::ZERO, -20.0);
}

#[test]
fn a_turn_is_swept_and_a_written_rotation_is_not() {
    let mut app = app();
    let door = app.spawn(Body::solid(bar()).turns(true));
    let dog = app.spawn((Body::actor(Circle::new(2.0)), at(10.0, 10.0)));
    app.edit::<Transform>(door).rotation = rotation(90.0);
    app.update();
    assert_eq!(app.position(dog), vec2(10.0, 10.0));
    let swung = turn(&mut app, door, -90.0);
    assert_eq!((swung.turned, swung.displaced()[0].entity), (-90.0, dog));
    app.update();
    assert_pose(&mut app, door, Vec2::ZERO, 0.0);
    assert!(app.translation(dog).y < 0.0);
}

#[test]
fn an_actor_shows_as_much_of_a_turn_as_had_room() {
    let mut app = app();
    [-10.0, 10.0].into_iter().for_each(|y| _ = app.spawn((Body::solid(Rectangle::new(400.0, 4.0)), at(0.0, y))));
    let car = app.spawn(Body::actor(bar()).turns(true));
    let moved = turn(&mut app, car, 90.0);
    assert!((15.0..20.0).contains(&moved.turned), "{}", moved.turned);
    app.update();
    assert_pose(&mut app, car, moved.position, moved.turned);
}

#[test]
fn children_go_round_with_their_parent_and_never_drift() {
    let mut app = app();
    let hub = app.spawn((Body::solid(square(2.0)), at(100.0, 0.0)));
    let arm = app.spawn((ChildOf(hub), Body::solid(square(2.0)).turns(true), at(30.0, 0.0)));
    let lamp = app.spawn((ChildOf(arm), Body::sensor(square(2.0)), at(0.0, 10.0)));
    for _ in 0..1500 {
        turn(&mut app, hub, 0.75);
        app.update();
    }
    turn(&mut app, hub, 45.0);
    let late = app.spawn((ChildOf(hub), Body::sensor(bar()).turns(true), at(-8.0, 0.0)));
    assert!(app.position(late).abs_diff_eq(vec2(100.0, -8.0), 1e-3));
    app.update();
    for (entity, x, y) in [(hub, 100.0, 0.0), (arm, 100.0, 30.0), (lamp, 90.0, 30.0), (late, 100.0, -8.0)] {
        assert_pose(&mut app, entity, vec2(x, y), 90.0);
    }
    assert_eq!(*app.edit::<Transform>(arm), at(30.0, 0.0));

    app.edit::<Body>(hub).turns = true;
    app.edit::<Transform>(hub).rotation = rotation(-90.0);
    app.update();
    for (entity, x, y) in [(hub, 100.0, 0.0), (arm, 100.0, -30.0), (lamp, 110.0, -30.0), (late, 100.0, 8.0)] {
        assert_pose(&mut app, entity, vec2(x, y), -90.0);
    }
}

#[test]
fn a_child_solid_carries_its_rider_round() {
    let mut app = app();
    let hub = app.spawn(Body::solid(square(2.0)));
    let seat = app.spawn((ChildOf(hub), Body::solid(bar()), at(100.0, 0.0)));
    let dog = app.spawn((walker(), at(100.0, 7.0)));
    for _ in 0..10 {
        turn(&mut app, hub, 1.0);
        app.update();
    }
    assert_eq!(app.bodies(|bodies| bodies.floor(dog)).map(|floor| floor.entity), Some(seat));
    assert!(app.translation(dog).y > 24.0);
}

#[test]
fn a_sword_swings_and_changes_sides_under_a_parent_that_flips_as_it_turns() {
    let mut app = app();
    let dog = app.spawn(walker().turns(true));
    let sword = app.spawn((ChildOf(dog), Body::sensor(bar()).turns(true), at(30.0, 0.0)));
    let cat = app.spawn((Body::actor(Circle::new(1.0)), at(40.0, 10.0)));
    turn(&mut app, sword, 80.0);
    app.update();
    assert_eq!(app.sensed(), [(EventKind::Enter, sword, cat), (EventKind::Exit, sword, cat)]);
    turn(&mut app, dog, 90.0);
    app.edit::<Transform>(dog).scale.x = -1.0;
    app.update();
    assert_pose(&mut app, sword, vec2(0.0, -30.0), 10.0);
    turn(&mut app, sword, 25.0);
    app.update();
    assert_pose(&mut app, sword, vec2(0.0, -30.0), 35.0);
}

#[test]
fn a_new_shape_or_kind_keeps_the_angle_and_a_grid_is_refused_one() {
    let mut app = app();
    let beam = app.spawn(Body::solid(square(4.0)));
    turn(&mut app, beam, 90.0);
    for body in [Body::solid(bar()), Body::sensor(bar())] {
        *app.edit(beam) = body;
        app.update();
        assert_eq!(app.bodies(|bodies| bodies.bounds(beam)), Some(Rect::new(-2.0, -20.0, 2.0, 20.0)));
    }
    let grid = app.spawn(Body::solid(TileGrid::from_cells(1, Vec2::ONE, vec![1])));
    assert!(app.bodies(|bodies| bodies.turn_by(grid, 1.0)).unwrap_err().to_string().contains("a tile grid"));
    assert!(app.bodies(|bodies| bodies.turn_by(beam, f32::NAN)).is_err());
}

#[test]
fn frames_show_even_steps_of_a_turn() {
    let mut app = app();
    let wheel = app.spawn((Body::solid(bar()).turns(true), Interpolated::default()));
    let nail = app.spawn((ChildOf(wheel), Body::sensor(square(1.0)), at(10.0, 0.0)));
    let quarter = app.world().resource::<Time<Fixed>>().timestep() / 4;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(quarter));
    app.add_systems(FixedUpdate, move |mut bodies: Bodies| _ = bodies.turn_by(wheel, 8.0).unwrap());
    (0..4).for_each(|_| app.update());
    for degrees in [2.0, 4.0, 6.0, 8.0, 10.0, 12.0] {
        app.update();
        assert_drawn_at(&mut app, wheel, Vec2::ZERO, degrees);
    }
    assert_eq!([wheel, nail].map(|e| angle(&mut app, e)), [16.0; 2]);
}

#[test]
fn a_restored_world_turns_the_same_again() {
    let mut app = app();
    let wheel = app.spawn(Body::solid(bar()).turns(true));
    app.spawn((ChildOf(wheel), Body::solid(square(3.0)), at(30.0, 0.0)));
    app.add_systems(FixedUpdate, move |mut bodies: Bodies| _ = bodies.turn_by(wheel, 7.3).unwrap());
    let play = |app: &mut App| {
        (0..9).for_each(|_| app.update());
        (app.bodies(|bodies| bodies.checksum()), *app.edit::<Transform>(wheel))
    };
    play(&mut app);
    let saved = app.world().resource::<CollisionWorld>().clone();
    let first_time = play(&mut app);
    app.insert_resource(saved);
    assert_eq!(play(&mut app), first_time);
}

#[test]
fn up_decides_the_floor_and_outlasts_other_changes() {
    let mut app = app();
    let [left, right] = [-10.0, 10.0].map(|x| app.spawn((Body::solid(square(10.0)), at(x, 0.0))));
    let dog = app.spawn(walker().up(vec2(5.0, 0.0)));
    let floor = |app: &mut App| app.bodies(|bodies| bodies.floor(dog)).map(|floor| floor.entity);
    assert_eq!(floor(&mut app), Some(left));
    app.bodies(|bodies| bodies.set_up(dog, vec2(-2.0, 0.0))).unwrap();
    assert!(app.bodies(|bodies| bodies.set_up(dog, Vec2::ZERO)).is_err());
    app.edit::<Body>(dog).layer = 2;
    app.update();
    assert_eq!((floor(&mut app), app.bodies(|bodies| bodies.up(dog))), (Some(right), Some(Vec2::NEG_X)));
    app.edit::<Body>(dog).up = None;
    app.update();
    assert_eq!(floor(&mut app), None);
}
