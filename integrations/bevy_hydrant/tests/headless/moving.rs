//! Spawning, moving, and `Transform` as output.

use crate::support::*;
use bevy_ecs::schedule::ScheduleLabel;

#[derive(Component)]
struct Dog;

#[test]
fn a_system_in_any_usual_schedule_is_answered_at_once() {
    for schedule in [FixedUpdate.intern(), Update.intern()] {
        let mut app = app();
        let hydrant = app.spawn((Body::solid(Rectangle::new(32.0, 48.0)), at(116.0, 0.0)));
        let dog = app.spawn((Dog, Body::actor(Rectangle::new(48.0, 32.0)), Transform::from_xyz(0.0, 0.0, 7.0)));
        // The query would conflict with a parameter that borrowed either component.
        let run = move |mut bodies: Bodies, _: Query<(&mut Transform, &mut Body)>| {
            let moved = bodies.move_by(dog, vec2(500.0, 0.0)).unwrap();
            assert_eq!((moved.position, moved.contacts()[0].entity), (vec2(76.0, 0.0), hydrant));
            assert_eq!(moved.clip(vec2(3.0, 4.0)), vec2(0.0, 4.0));
        };
        app.add_systems(schedule, run).update();
        assert_eq!(app.world().get::<GlobalTransform>(dog).unwrap().translation(), vec3(76.0, 0.0, 7.0));
    }
}

#[test]
fn a_body_can_be_moved_in_the_tick_that_spawns_it() {
    let spawn = |mut commands: Commands| {
        commands.spawn(Body::solid(square(10.0))).insert(at(50.0, 0.0));
        commands.spawn((Dog, Body::actor(square(10.0))));
    };
    let run =
        |mut bodies: Bodies, dog: Single<Entity, With<Dog>>| bodies.move_by(*dog, vec2(99.0, 0.0)).map(drop).unwrap();
    let mut app = App::new();
    app.add_plugins(HydrantPlugin::default()).add_systems(Startup, (spawn, run).chain()).update();
    let dog = app.world_mut().query_filtered::<Entity, With<Dog>>().single(app.world()).unwrap();
    assert_eq!(app.translation(dog), vec2(40.0, 0.0));
}

#[test]
fn y_is_up() {
    let mut app = app();
    let plank = app.spawn((Body::solid(Rectangle::new(100.0, 4.0)).one_way(Side::Top), at(0.0, 20.0)));
    let dog = app.spawn(walker());
    assert_eq!(app.shift(dog, 0.0, 50.0).position.y, 50.0);
    let landed = app.shift(dog, 0.0, -50.0);
    assert!(landed.position.y == 27.0 && landed.touching.floor && landed.touching.bottom);
    assert_eq!(
        app.bodies(|bodies| bodies.floor(dog)).map(|floor| (floor.entity, floor.normal)),
        Some((plank, Vec2::Y))
    );
    let dropped = app.bodies(|bodies| bodies.move_with(dog, vec2(0.0, -9.0), MoveOptions::new().drop_through(true)));
    assert_eq!(dropped.unwrap().position.y, 18.0);
}

#[test]
fn shapes_lie_where_their_meshes_would() {
    let corners = [vec2(0.0, 0.0), vec2(8.0, 0.0), vec2(0.0, 4.0)];
    let (centred, cornered) = (Rect::new(-4.0, -2.0, 4.0, 2.0), Rect::new(0.0, 0.0, 8.0, 4.0));
    let cases: [(BodyShape, Rect); 10] = [
        (Rectangle::new(8.0, 4.0).into(), centred),
        (BodyShape::from(Rectangle::new(4.0, 8.0)).rotated(90.0), centred),
        (TileGrid::from_cells(2, [4.0, 4.0], [1, 1]).into(), centred),
        (Circle::new(3.0).into(), Rect::new(-3.0, -3.0, 3.0, 3.0)),
        (Capsule2d::new(2.0, 6.0).into(), Rect::new(-2.0, -5.0, 2.0, 5.0)),
        (Triangle2d { vertices: corners }.into(), cornered),
        (BodyShape::from(Polygon::new(corners)).rotated(90.0), Rect::new(-4.0, 0.0, 0.0, 8.0)),
        (ConvexPolygon::new(corners).unwrap().into(), cornered),
        (Polyline2d::new(corners).into(), cornered),
        (Segment2d::new(Vec2::ZERO, vec2(8.0, 4.0)).into(), cornered),
    ];
    let mut app = app();
    for (shape, Rect { min, max }) in cases {
        let place = vec2(100.0, -30.0);
        let entity = app.spawn((Body::solid(shape.clone()), at(place.x, place.y)));
        app.update();
        let bounds = app.bodies(|bodies| bodies.bounds(entity));
        assert_eq!(bounds, Some(Rect { min: min + place, max: max + place }), "{shape:?}");
        assert_eq!(app.translation(entity), place);
    }
    let on_feet = app.spawn(walker().origin(Origin::Feet));
    assert_eq!(app.bodies(|bodies| bodies.bounds(on_feet)), Some(Rect::new(-5.0, 0.0, 5.0, 10.0)));
}

#[test]
fn carried_and_pushed_entities_follow() {
    let mut app = app();
    let lift = app.spawn(Body::solid(Rectangle::new(100.0, 10.0)));
    let dog = app.spawn((walker(), at(0.0, 10.0)));
    let a_crate = app.spawn((walker().pushable(), at(15.0, 10.0)));
    let pushed: Vec<_> = app.shift(dog, 8.0, 0.0).displaced().iter().map(|it| (it.entity, it.by)).collect();
    assert_eq!(pushed, [(a_crate, vec2(3.0, 0.0))]);
    app.shift(lift, 20.0, 30.0);
    app.update();
    assert_eq!(
        [lift, dog, a_crate].map(|e| app.translation(e)),
        [vec2(20.0, 30.0), vec2(28.0, 40.0), vec2(38.0, 40.0)]
    );
}

#[test]
fn a_write_to_the_transform_is_a_teleport() {
    let mut app = app();
    let lift = app.spawn(Body::solid(square(10.0)));
    let rider = app.spawn((walker(), at(0.0, 10.0)));
    app.spawn((Body::sensor(square(100.0)), at(100.0, 0.0)));
    app.spawn((Body::solid(square(100.0)), at(200.0, 0.0)));
    app.update();
    app.edit::<Transform>(lift).translation.y = -50.0;
    app.update();
    assert_eq!([app.position(lift), app.position(rider)], [vec2(0.0, -50.0), vec2(0.0, 10.0)]);
    app.edit::<Transform>(rider).translation.x = 300.0;
    app.update();
    assert_eq!((app.position(rider), app.sensed()), (vec2(300.0, 10.0), vec![]));
}

#[test]
fn turning_or_layering_a_sprite_is_no_teleport() {
    let mut app = app();
    let dog = app.spawn(walker());
    app.update();
    app.shift(dog, 5.0, 0.0);
    *app.edit(dog) = Transform::from_xyz(0.0, 0.0, 3.0).with_scale(vec3(-1.0, 1.0, 1.0));
    app.update();
    assert_eq!(*app.edit::<Transform>(dog), Transform::from_xyz(5.0, 0.0, 3.0).with_scale(vec3(-1.0, 1.0, 1.0)));
}

#[test]
fn rounding_to_f32_never_reaches_the_body() {
    let mut app = app();
    // Here an `f32` has steps of 1, so each move alone rounds away.
    let dog = app.spawn((walker(), at(1e7, 0.0)));
    for _ in 0..40 {
        app.shift(dog, 0.25, 0.0);
        app.update();
    }
    assert_eq!(app.translation(dog).x, 1e7 + 10.0);
}

#[test]
fn a_still_body_is_never_marked_as_changed() {
    let mut app = app();
    let wall = app.spawn((Body::solid(square(0.3)), at(0.1, 0.7), Interpolated::default()));
    let changed = |app: &App| app.world().entity(wall).get_ref::<Transform>().unwrap().last_changed();
    let spawned = changed(&app);
    (0..3).for_each(|_| app.update());
    assert_eq!(changed(&app), spawned);
}

#[test]
fn a_callback_chooses_the_response_by_entity() {
    let mut app = app();
    let curtain = app.spawn((Body::solid(square(10.0)), at(20.0, 0.0)));
    app.spawn((Body::solid(square(10.0)), at(50.0, 0.0)));
    let ball = app.spawn(Body::actor(square(10.0)));
    let choose = |part: &Part| if part.entity == curtain { Response::Cross } else { Response::Bounce };
    let moved = app.bodies(|bodies| bodies.move_responding(ball, vec2(45.0, 0.0), MoveOptions::new(), choose)).unwrap();
    assert_eq!((moved.position.x, moved.crossed()[0].entity), (35.0, curtain));
}

#[test]
fn separating_and_naming_a_carrier() {
    let mut app = app();
    app.spawn((Body::solid(square(100.0)), at(0.0, -10.0)));
    let (raft, dog) = (app.spawn(Body::sensor(square(10.0))), app.spawn(walker()));
    assert_eq!(app.bodies(|bodies| bodies.separate(dog)).unwrap().position, vec2(0.0, 45.0));
    app.bodies(|bodies| bodies.set_carrier(dog, Some(raft))).unwrap();
    app.shift(raft, 7.0, 0.0);
    app.update();
    assert_eq!(app.translation(dog), vec2(7.0, 45.0));
}
