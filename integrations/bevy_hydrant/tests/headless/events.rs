//! Messages, observers and polling.

use crate::support::*;
use EventKind::{Enter, Exit};

#[derive(Resource, Default)]
struct Log(Vec<(&'static str, BodyEvent)>);

fn poll(bodies: &mut Bodies) -> Vec<BodyEvent> {
    std::iter::from_fn(|| bodies.next_event()).collect()
}

fn heard(app: &App, way: &str) -> Vec<BodyEvent> {
    app.world().resource::<Log>().0.iter().filter(|entry| entry.0 == way).map(|entry| entry.1).collect()
}

#[test]
fn each_event_is_polled_read_and_observed_once() {
    let mut app = app();
    let press = app.spawn((Body::solid(square(10.0)), at(-20.0, 0.0)));
    let dog = app.spawn(walker());
    let wall = app.spawn((Body::solid(square(10.0)), at(50.0, 0.0)));
    let bone = app.spawn((Body::sensor(square(2.0)), at(20.0, 0.0)));
    let read = |mut sensed: MessageReader<SensorEvent>,
                mut crushed: MessageReader<CrushEvent>,
                mut log: ResMut<Log>| {
        let events = sensed.read().copied().map(BodyEvent::Sensor).chain(crushed.read().copied().map(BodyEvent::Crush));
        log.0.extend(events.map(|event| ("read", event)));
    };
    app.init_resource::<Log>().add_systems(Update, read);
    let on_sensor = |event: On<SensorEvent>, mut log: ResMut<Log>| log.0.push(("observed", BodyEvent::Sensor(*event)));
    let on_crush = |event: On<CrushEvent>, mut log: ResMut<Log>| log.0.push(("observed", BodyEvent::Crush(*event)));
    app.world_mut().entity_mut(bone).observe(on_sensor);
    app.world_mut().entity_mut(dog).observe(on_crush);

    app.shift(press, 53.0, 0.0);
    let polled = app.bodies(poll);
    let [BodyEvent::Sensor(enter), BodyEvent::Sensor(exit), BodyEvent::Crush(crush)] = polled[..] else {
        panic!("{polled:?}")
    };
    assert_eq!(
        [enter, exit].map(|event| (event.kind, event.sensor, event.body)),
        [(Enter, bone, dog), (Exit, bone, dog)]
    );
    assert_eq!((crush.actor, crush.by, crush.against, crush.excess), (dog, press, wall, vec2(3.0, 0.0)));

    (0..3).for_each(|_| app.update());
    assert_eq!([heard(&app, "read"), heard(&app, "observed"), app.bodies(poll)], [polled.clone(), polled, vec![]]);
}

#[test]
fn a_system_that_polls_before_the_mover_misses_nothing() {
    let mut app = app();
    let dog = app.spawn(walker());
    app.spawn((Body::sensor(square(2.0)), at(20.0, 0.0)));
    let listen =
        |mut bodies: Bodies, mut log: ResMut<Log>| log.0.extend(poll(&mut bodies).into_iter().map(|e| ("polled", e)));
    let run = move |mut bodies: Bodies| bodies.move_by(dog, vec2(40.0, 0.0)).map(drop).unwrap();
    // Several frames pass between ticks.
    app.insert_resource(bevy_time::TimeUpdateStrategy::ManualDuration(std::time::Duration::from_millis(3)));
    app.init_resource::<Log>().add_systems(FixedUpdate, (listen, run).chain());
    (0..20).for_each(|_| app.update());
    assert_eq!(heard(&app, "polled").len(), 2);
}

#[test]
fn events_that_nobody_polls_do_not_pile_up() {
    let mut app = app();
    let dog = app.spawn(walker());
    app.spawn((Body::sensor(square(2.0)), at(20.0, 0.0)));
    for way in [40.0, -40.0].repeat(20) {
        app.shift(dog, way, 0.0);
        app.update();
    }
    assert_eq!(app.bodies(poll).len(), 2);
}

#[test]
fn a_sensor_despawned_by_its_observer_still_gives_its_exit() {
    let mut app = app();
    let dog = app.spawn(walker());
    let bone = app.spawn((Body::sensor(square(2.0)), at(20.0, 0.0)));
    app.world_mut().entity_mut(bone).observe(|event: On<SensorEvent>, mut commands: Commands| {
        commands.entity(event.sensor).despawn();
    });
    app.shift(dog, 20.0, 0.0);
    app.update();
    assert_eq!(app.sensed(), [(Enter, bone, dog), (Exit, bone, dog)]);
}

#[test]
fn a_body_placed_after_it_is_spawned_is_never_seen_at_the_origin() {
    let mut app = app();
    app.spawn(Body::sensor(square(20.0)));
    app.update();
    let room = app.spawn(at(100.0, 0.0));
    app.world_mut().spawn(walker()).insert(at(50.0, 0.0));
    app.world_mut().spawn(walker()).insert(ChildOf(room));
    assert_eq!(app.bodies(poll), []);
}

#[test]
fn a_room_that_is_moved_whole_gives_no_events() {
    let mut app = app();
    let room = app.spawn(at(0.0, 0.0));
    let (pond, dog) = (app.spawn((ChildOf(room), Body::sensor(square(20.0)))), app.spawn((ChildOf(room), walker())));
    app.update();
    assert_eq!(app.sensed(), [(Enter, pond, dog)]);
    app.edit::<Transform>(room).translation.x = 100.0;
    app.edit::<Body>(dog).origin = Some(Origin::Feet);
    app.update();
    assert_eq!((app.position(dog).x, app.sensed()), (100.0, vec![]));
}

/// Whatever is done to the entities, the events add up to the overlaps, and `Transform`s show the bodies.
#[test]
fn events_and_transforms_stay_true_through_any_changes() {
    for seed in 0..20 {
        let (mut app, mut dice) = (app(), fastrand::Rng::with_seed(seed));
        let (mut entities, mut inside) = (Vec::new(), std::collections::BTreeSet::new());
        for _ in 0..60 {
            (0..4).for_each(|_| meddle(&mut app, &mut entities, &mut dice));
            app.update();
            for (kind, sensor, body) in app.sensed() {
                assert!(if kind == Enter { inside.insert((sensor, body)) } else { inside.remove(&(sensor, body)) });
            }
            let (mut overlaps, mut count) = (std::collections::BTreeSet::new(), 0);
            let mut placed = app.world_mut().query_filtered::<(Entity, &GlobalTransform), With<Body>>();
            let bodies = app.world().resource::<CollisionWorld>();
            for (entity, transform) in placed.iter(app.world()) {
                assert_eq!(bodies.position(entity), Some(transform.translation().truncate()), "seed {seed}");
                let sensors = bodies.sensors_overlapping(entity, BodyFilter::new()).unwrap();
                overlaps.extend(sensors.iter().map(|sensor| (sensor.entity, entity)));
                count += 1;
            }
            assert_eq!((&inside, bodies.raw().len()), (&overlaps, count), "seed {seed}");
        }
    }
}

fn meddle(app: &mut App, entities: &mut Vec<Entity>, dice: &mut fastrand::Rng) {
    entities.retain(|&entity| app.world().get_entity(entity).is_ok());
    let point = vec2(dice.i8(-12..12).into(), dice.i8(-12..12).into());
    let kind = [Kind::Solid, Kind::Actor, Kind::Sensor][dice.usize(..3)];
    let body = Body::new(kind, square(f32::from(dice.u8(2..8)) * 2.0));
    if entities.len() < 8 {
        return entities.push(app.spawn((body, at(point.x, point.y))));
    }
    // A parent is older than its child, so there is no cycle.
    let index = dice.usize(1..entities.len());
    let (entity, older) = (entities[index], entities[dice.usize(..index)]);
    let mut target = app.world_mut().entity_mut(entity);
    match dice.u8(..12) {
        0 => target.despawn(),
        1 => _ = target.remove::<Body>(),
        2 | 3 => _ = target.insert(body),
        4 | 5 => _ = target.insert(ChildOf(older)),
        6 => _ = target.remove::<ChildOf>(),
        7 => _ = target.insert(at(point.x, point.y)),
        8 => _ = app.bodies(|bodies| bodies.teleport(entity, point)),
        _ => _ = app.bodies(|bodies| bodies.move_by(older, point * Vec2::X)),
    }
}
