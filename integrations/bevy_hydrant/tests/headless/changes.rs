//! Despawning, changed components and bad values.

use crate::support::*;
use EventKind::{Enter, Exit};
use bevy_ecs::entity_disabling::Disabled;

/// A dog at the origin, and a wall that stops it at x = 10.
fn dog_and_wall() -> (App, Entity, Entity) {
    let mut app = app();
    let (dog, wall) = (app.spawn(walker()), app.spawn((Body::solid(square(10.0)), at(20.0, 0.0))));
    app.update();
    (app, dog, wall)
}

fn reach(app: &mut App, dog: Entity) -> f32 {
    app.bodies(|bodies| bodies.dry_run(dog, vec2(100.0, 0.0))).unwrap().position.x
}

#[test]
fn a_despawned_or_removed_body_is_gone_at_once() {
    let ways: [fn(EntityWorldMut); 2] = [|wall| wall.despawn(), |mut wall| _ = wall.remove::<Body>()];
    for (way, waits) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let (mut app, dog, wall) = dog_and_wall();
        way(app.world_mut().entity_mut(wall));
        if waits {
            app.update();
        }
        assert_eq!(reach(&mut app, dog), 100.0);
        assert_eq!(app.bodies(|bodies| bodies.move_by(wall, Vec2::X)), Err(BodyError::Missing(wall)));
        assert_eq!(app.bodies(|bodies| bodies.raw().len()), 1);
    }
}

#[test]
fn a_body_that_is_put_back_is_where_its_transform_is() {
    let (mut app, dog, wall) = dog_and_wall();
    let body = app.world_mut().entity_mut(wall).take::<Body>().unwrap();
    app.update();
    app.edit::<Transform>(wall).translation.x = 40.0;
    app.world_mut().entity_mut(wall).insert(body);
    assert_eq!(reach(&mut app, dog), 30.0);
    app.edit::<Transform>(wall).translation.x = 20.0;
    app.update();
    assert_eq!(reach(&mut app, dog), 10.0);
}

#[test]
fn a_body_can_be_sent_back_to_where_it_was_spawned() {
    let mut app = app();
    let dog = app.spawn(walker());
    app.edit::<Transform>(dog).translation.x = 40.0;
    app.world_mut().run_schedule(PostUpdate);
    app.edit::<Transform>(dog).translation.x = 0.0;
    app.update();
    assert_eq!(app.position(dog), Vec2::ZERO);
}

#[test]
fn every_change_to_a_body_takes_effect() {
    type Change = fn(&mut Body);
    let changes: [(Change, f32); 8] = [
        (|wall| wall.enabled = false, 100.0),
        (|wall| wall.layer = 0, 100.0),
        (|wall| wall.one_way = Some(Side::Right), 100.0),
        (|wall| wall.kind = Kind::Sensor, 100.0),
        (|wall| *wall = Body::actor(square(10.0)).pushable(), 100.0),
        (|wall| wall.shape = square(20.0).into(), 5.0),
        (|wall| wall.shape = Circle::new(2.0).into(), 13.0),
        (|wall| wall.origin = Some(Origin::Offset([0.0, 5.0].into())), 15.0),
    ];
    for (index, (change, expected)) in changes.into_iter().enumerate() {
        let (mut app, dog, wall) = dog_and_wall();
        change(&mut app.edit(wall));
        app.update();
        assert_eq!((reach(&mut app, dog), app.translation(wall)), (expected, vec2(20.0, 0.0)), "change {index}");
        app.world_mut().entity_mut(wall).insert(Body::solid(square(10.0)));
        app.update();
        assert_eq!(
            (reach(&mut app, dog), app.bodies(|bodies| bodies.raw().len())),
            (10.0, 2),
            "change {index}, undone"
        );
    }
}

#[test]
fn settings_reach_the_world_when_spawned_and_when_changed() {
    let settings = Platformer::new().step_height(2.0);
    let actor = Body::actor(square(10.0)).mask(6).user_data(7).platformer(settings).corner_assist(1.0).pushable_by(8);
    let mut app = app();
    let (spawned, changed) = (app.spawn(actor.clone()), app.spawn(Body::actor(square(10.0))));
    let sensor = app.spawn(Body::sensor(square(1.0)).detects(Kinds::SOLIDS).enabled(false));
    app.update();
    *app.edit(changed) = actor;
    app.update();
    let mut info = |entity| app.bodies(|bodies| bodies.raw().info(bodies.body_id(entity)?)).unwrap();
    for info in [spawned, changed].map(&mut info) {
        assert_eq!((info.mask, info.user_data, info.platformer), (6, 7, Some(settings)));
        assert_eq!((info.corner_assist, info.pushable_by), (1.0, 8));
    }
    assert_eq!((info(sensor).detects, info(sensor).enabled), (Kinds::SOLIDS, false));
}

#[test]
fn crouching_keeps_the_feet_down_and_the_move_just_made() {
    let mut app = app();
    let dog = app.spawn(walker().origin(Origin::Feet));
    app.spawn(Body::sensor(square(100.0)));
    app.update();
    app.sensed();
    app.shift(dog, 5.0, 0.0);
    app.edit::<Body>(dog).shape = Rectangle::new(10.0, 4.0).into();
    app.update();
    assert_eq!(app.bodies(|bodies| bodies.bounds(dog)), Some(Rect::new(0.0, 0.0, 10.0, 4.0)));
    assert_eq!(app.sensed(), []);
}

#[test]
fn a_disabled_entity_takes_no_part() {
    let (mut app, dog, wall) = dog_and_wall();
    let water = app.spawn((Body::sensor(square(4.0)), Disabled));
    app.world_mut().entity_mut(wall).insert(Disabled);
    app.update();
    assert_eq!((reach(&mut app, dog), app.sensed()), (100.0, vec![]));
    for entity in [wall, water] {
        app.world_mut().entity_mut(entity).remove::<Disabled>();
    }
    app.update();
    assert_eq!((reach(&mut app, dog), app.sensed()), (10.0, vec![(Enter, water, dog)]));
    app.world_mut().entity_mut(water).insert(Disabled);
    app.update();
    assert_eq!(app.sensed(), [(Exit, water, dog)]);
}

#[test]
fn a_bad_body_is_refused_by_name_until_it_is_mended() {
    let mut app = app();
    let flat = app.spawn(Body::actor(Rectangle::new(0.0, 5.0)));
    let child = app.spawn((walker(), ChildOf(flat), at(50.0, 0.0)));
    app.update();
    let error = app.bodies(|bodies| bodies.move_by(flat, Vec2::X)).unwrap_err().to_string();
    assert!(
        error.starts_with(&format!("the body of entity {flat} was refused: ")) && error.contains("width is 0"),
        "{error}"
    );
    assert_eq!(app.position(child), vec2(50.0, 0.0));
    app.edit::<Body>(flat).shape = square(5.0).into();
    app.update();
    assert_eq!(app.shift(flat, 1.0, 0.0).position, Vec2::X);
}

#[test]
fn a_bad_change_changes_nothing() {
    let changes: [fn(&mut Body); 4] = [
        |wall| (wall.layer, wall.shape) = (0, square(-1.0).into()),
        |wall| (wall.shape, wall.pushable_by) = (square(20.0).into(), 1),
        |wall| (wall.kind, wall.shape) = (Kind::Sensor, square(f32::NAN).into()),
        |wall| (wall.enabled, wall.corner_assist) = (false, 1.0),
    ];
    let (mut app, dog, wall) = dog_and_wall();
    let before = app.bodies(|bodies| bodies.checksum());
    for change in changes {
        *app.edit(wall) = Body::solid(square(10.0));
        change(&mut app.edit(wall));
        app.update();
        assert_eq!(app.bodies(|bodies| bodies.checksum()), before);
    }
    app.edit::<Transform>(dog).translation.x = f32::NAN;
    app.update();
    assert_eq!(app.translation(dog), Vec2::ZERO);
    assert!(matches!(app.bodies(|bodies| bodies.move_by(dog, Vec2::NAN)), Err(BodyError::Argument(_))));
}
