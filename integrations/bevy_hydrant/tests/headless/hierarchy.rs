//! Bodies with parents.

use crate::support::*;
use EventKind::{Enter, Exit};
use std::f32::consts::FRAC_PI_2;

#[test]
fn a_translation_is_measured_in_its_parents_frame() {
    let mut app = app();
    let room = app.spawn(at(100.0, 0.0).with_rotation(Quat::from_rotation_z(FRAC_PI_2)));
    let corner = app.spawn((ChildOf(room), at(10.0, 0.0).with_scale(Vec3::splat(2.0))));
    let dog = app.spawn((ChildOf(corner), walker(), at(5.0, 0.0)));
    assert!(app.position(dog).abs_diff_eq(vec2(100.0, 20.0), 1e-4));
    let moved = app.shift(dog, 8.0, 0.0);
    app.update();
    assert!(app.translation(dog).abs_diff_eq(vec2(5.0, -4.0), 1e-4));
    assert!(app.edit::<GlobalTransform>(dog).translation().truncate().abs_diff_eq(moved.position, 1e-4));
    (0..3).for_each(|_| app.update());
    assert_eq!(app.position(dog), moved.position);
}

#[test]
fn moving_a_plain_parent_takes_its_bodies_along() {
    let mut app = app();
    let room = app.spawn(at(100.0, 0.0));
    let dog = app.spawn((ChildOf(room), walker(), at(5.0, 0.0)));
    app.update();
    app.shift(dog, 1.0, 0.0);
    app.edit::<Transform>(room).translation.y = 50.0;
    app.update();
    assert_eq!((app.position(dog), app.translation(dog)), (vec2(106.0, 50.0), vec2(6.0, 0.0)));
}

#[test]
fn a_child_sensor_is_swept_with_its_parent_and_does_not_see_it() {
    let mut app = app();
    let dog = app.spawn((walker().mask(0), at(0.1, 0.0)));
    let nose = app.spawn((ChildOf(dog), Body::sensor(square(4.0)), at(6.0, 0.0)));
    let cat = app.spawn((walker(), at(50.0, 0.0)));
    app.shift(dog, 100.3, 0.0);
    assert!(app.position(nose).abs_diff_eq(vec2(106.4, 0.0), 1e-4));
    app.update();
    assert_eq!(app.sensed(), [(Enter, nose, cat), (Exit, nose, cat)]);
    assert_eq!(app.translation(nose), vec2(6.0, 0.0));
}

#[test]
fn a_child_sensor_changes_sides_in_the_tick_that_its_parent_moves() {
    let flips: [fn(&mut App, Entity, Entity); 2] = [
        |app, dog, _| app.edit::<Transform>(dog).scale.x = -1.0,
        |app, _, nose| app.edit::<Transform>(nose).translation.x = -6.0,
    ];
    for flip in flips {
        let mut app = app();
        let dog = app.spawn(walker());
        let nose = app.spawn((ChildOf(dog), Body::sensor(square(4.0)), at(6.0, 0.0)));
        app.update();
        app.shift(dog, -20.0, 0.0);
        flip(&mut app, dog, nose);
        app.update();
        assert_eq!(app.position(nose), vec2(-26.0, 0.0));
        assert_eq!(app.edit::<GlobalTransform>(nose).translation().x, -26.0);
    }
}

#[test]
fn the_parts_of_a_lift_carry_their_riders_unless_it_is_teleported() {
    let mut app = app();
    let lift = app.spawn(Body::solid(square(10.0)));
    let deck = app.spawn((ChildOf(lift), Body::solid(square(10.0)), at(30.0, 0.0)));
    let lamp = app.spawn((ChildOf(deck), Body::sensor(square(1.0)), at(0.0, -20.0)));
    let rider = app.spawn((walker(), at(30.0, 10.0)));
    app.shift(lift, 4.0, 6.0);
    app.update();
    assert_eq!([deck, lamp, rider].map(|e| app.position(e)), [vec2(34.0, 6.0), vec2(34.0, -14.0), vec2(34.0, 16.0)]);
    assert_eq!([deck, rider].map(|e| app.translation(e)), [vec2(30.0, 0.0), vec2(34.0, 16.0)]);
    app.edit::<Transform>(lift).translation.x = 104.0;
    app.update();
    assert_eq!([deck, lamp, rider].map(|e| app.position(e)), [vec2(134.0, 6.0), vec2(134.0, -14.0), vec2(34.0, 16.0)]);
}

#[test]
fn a_rider_that_is_also_a_child_moves_once() {
    let mut app = app();
    let lift = app.spawn(Body::solid(square(10.0)));
    let rider = app.spawn((ChildOf(lift), walker(), at(0.0, 10.0)));
    let hat = app.spawn((ChildOf(rider), walker(), at(0.0, 10.0)));
    let balloon = app.spawn((ChildOf(lift), walker(), at(0.0, 60.0)));
    app.shift(lift, 7.0, 3.0);
    app.update();
    assert_eq!([rider, hat, balloon].map(|e| app.position(e)), [vec2(7.0, 13.0), vec2(7.0, 23.0), vec2(7.0, 63.0)]);
}

#[test]
fn a_teleported_child_stays_put_whatever_its_parent_did_before() {
    let mut app = app();
    let lift = app.spawn(Body::solid(square(10.0)));
    let balloon = app.spawn((ChildOf(lift), walker(), at(0.0, 60.0)));
    app.shift(lift, 7.0, 0.0);
    app.bodies(|bodies| bodies.teleport(balloon, vec2(50.0, 50.0))).unwrap();
    app.update();
    assert_eq!((app.position(balloon), app.translation(balloon)), (vec2(50.0, 50.0), vec2(43.0, 50.0)));
}

#[test]
fn reparenting_keeps_the_translation_as_bevy_does() {
    let mut app = app();
    let [first, second] = [100.0, 200.0].map(|x| app.spawn((walker(), at(x, 0.0))));
    let aura = app.spawn((ChildOf(first), Body::sensor(square(4.0)), at(1.0, 0.0)));
    app.update();
    app.world_mut().entity_mut(aura).insert(ChildOf(second));
    app.update();
    assert_eq!((app.position(aura), app.sensed()), (vec2(201.0, 0.0), vec![]));
    app.shift(second, 5.0, 0.0);
    assert_eq!(app.position(aura), vec2(206.0, 0.0));
    app.world_mut().entity_mut(aura).remove::<ChildOf>();
    app.update();
    app.shift(second, 5.0, 0.0);
    assert_eq!((app.position(aura), app.sensed()), (vec2(1.0, 0.0), vec![]));
}

#[test]
fn a_child_sensor_outlives_its_parents_body_but_not_its_parent() {
    let mut app = app();
    let dog = app.spawn((walker(), at(100.0, 0.0)));
    let aura = app.spawn((ChildOf(dog), Body::sensor(square(40.0))));
    let cat = app.spawn((walker(), at(115.0, 0.0)));
    app.update();
    assert_eq!(app.sensed(), [(Enter, aura, cat)]);
    *app.edit(dog) = Body::solid(Circle::new(2.0));
    app.update();
    app.shift(dog, 1.0, 0.0);
    assert_eq!(app.position(aura), vec2(101.0, 0.0));
    app.update();
    app.world_mut().entity_mut(dog).remove::<Body>();
    app.update();
    assert_eq!((app.position(aura), app.sensed()), (vec2(101.0, 0.0), vec![]));
    app.world_mut().despawn(dog);
    app.update();
    assert_eq!((app.sensed(), app.bodies(|bodies| bodies.raw().len())), (vec![(Exit, aura, cat)], 1));
}
