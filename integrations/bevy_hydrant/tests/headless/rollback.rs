//! A chosen schedule, snapshots, entity mapping and the order of insertion.

use crate::support::*;
use bevy_ecs::entity::{EntityHashMap, MapEntities};
use bevy_ecs::schedule::ScheduleLabel;

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct Tick;

#[derive(Component, Clone)]
struct Pace(Vec2);

#[derive(Component)]
struct Decoration;

/// Lifts and dogs keep their pace, and each bone that a dog finds is buried further on.
fn play(mut bodies: Bodies, paces: Query<&Pace>, mut commands: Commands) -> Result {
    for entity in bodies.entities().collect::<Vec<_>>() {
        if let Ok(pace) = paces.get(entity) {
            bodies.move_by(entity, pace.0)?;
        }
    }
    while let Some(event) = bodies.next_event() {
        if let BodyEvent::Sensor(SensorEvent { kind: EventKind::Enter, sensor, .. }) = event
            && let Some(place) = bodies.position(sensor)
        {
            commands.entity(sensor).despawn();
            commands.spawn((Body::sensor(Rectangle::new(2.0, 200.0)), at(place.x + 20.0, 0.0)));
        }
    }
    Ok(())
}

fn cast() -> Vec<(Body, Transform, Pace)> {
    vec![
        (Body::solid(Rectangle::new(400.0, 10.0)), at(0.0, -10.0), Pace(vec2(0.13, 0.07))),
        (walker(), at(-30.0, 0.0), Pace(vec2(1.7, -1.0))),
        (walker().pushable(), at(-10.0, 0.0), Pace(vec2(0.0, -1.0))),
        (Body::sensor(Rectangle::new(2.0, 200.0)), at(10.0, 0.0), Pace(Vec2::ZERO)),
        (Body::solid(square(3.0)).user_data(1), at(0.0, 90.0), Pace(Vec2::X)),
        (Body::solid(square(4.0)).user_data(2), at(0.0, 90.0), Pace(Vec2::Y)),
    ]
}

fn peer() -> App {
    let mut app = app_with(HydrantPlugin::in_schedule(Tick));
    app.add_systems(Tick, play.in_set(HydrantSystems::Move));
    app
}

/// The checksum after each tick.
fn run(app: &mut App, ticks: usize) -> Vec<u64> {
    let mut tick = || {
        app.world_mut().run_schedule(Tick);
        app.update();
        app.world().resource::<CollisionWorld>().checksum()
    };
    (0..ticks).map(|_| tick()).collect()
}

struct Snapshot {
    world: CollisionWorld,
    entities: Vec<(Entity, Body, Transform, Option<Pace>)>,
}

impl Snapshot {
    fn take(app: &mut App) -> Self {
        let mut query = app.world_mut().query::<(Entity, &Body, &Transform, Option<&Pace>)>();
        let entities =
            query.iter(app.world()).map(|(e, body, at, pace)| (e, body.clone(), *at, pace.cloned())).collect();
        Self { world: app.world().resource::<CollisionWorld>().clone(), entities }
    }

    /// As rollback crates do it: entities that have gone come back under new ids, a component at a time.
    fn restore(&self, app: &mut App, keeps_entities: bool) {
        app.insert_resource(self.world.clone());
        let world = app.world_mut();
        for entity in world.query_filtered::<Entity, With<Body>>().iter(world).collect::<Vec<_>>() {
            if !keeps_entities || self.entities.iter().all(|saved| saved.0 != entity) {
                world.despawn(entity);
            }
        }
        let mut map = EntityHashMap::default();
        for (old, body, transform, pace) in self.entities.iter().rev().cloned() {
            let new = if world.get_entity(old).is_ok() { old } else { world.spawn_empty().id() };
            world.entity_mut(new).insert(body).insert(transform).insert(pace.unwrap_or(Pace(Vec2::ZERO)));
            map.insert(old, new);
        }
        world.resource_mut::<CollisionWorld>().map_entities(&mut map);
    }
}

#[test]
fn nothing_changes_outside_the_chosen_schedule() {
    let mut app = peer();
    let dog = app.spawn((walker(), Pace(Vec2::X)));
    app.update();
    assert!(app.world().resource::<CollisionWorld>().raw().is_empty());
    app.world_mut().run_schedule(Tick);
    assert_eq!(app.translation(dog), Vec2::X);
}

#[test]
fn a_restored_world_plays_the_same_again() {
    for (ticks_before, keeps_entities) in [(0, true), (0, false), (7, true), (7, false), (23, true)] {
        let mut app = peer();
        cast().into_iter().for_each(|member| _ = app.spawn(member));
        run(&mut app, ticks_before);
        let snapshot = Snapshot::take(&mut app);
        let first_time = run(&mut app, 60);
        let mut places = app.world_mut().query::<(&Body, &Transform)>();
        let has_moved = |(body, at): (&Body, &Transform)| body.kind == Kind::Sensor && at.translation.x > 60.0;
        assert!(places.iter(app.world()).any(has_moved), "no bone was found");
        snapshot.restore(&mut app, keeps_entities);
        assert_eq!(run(&mut app, 60), first_time, "after {ticks_before} ticks");
    }
}

#[test]
fn restoring_the_resource_alone_takes_transforms_back() {
    let mut app = peer();
    let dog = app.spawn((walker(), Pace(vec2(0.1, 0.0))));
    run(&mut app, 3);
    let saved = app.world().resource::<CollisionWorld>().clone();
    let (first_time, end) = (run(&mut app, 5), app.translation(dog));
    app.insert_resource(saved);
    assert_eq!((run(&mut app, 5), app.translation(dog)), (first_time, end));
}

#[test]
fn mapping_reaches_parents_and_waiting_events() {
    let mut app = app();
    let dog = app.spawn(walker());
    let aura = app.spawn((ChildOf(dog), Body::sensor(square(50.0))));
    let cat = app.spawn((walker(), at(20.0, 0.0)));
    let mut world = app.bodies(|bodies| bodies.clone());
    let new = [(); 3].map(|()| app.spawn(()));
    world.map_entities(&mut [dog, aura, cat].into_iter().zip(new).collect::<EntityHashMap<_>>());
    assert!(matches!(world.next_event(), Some(BodyEvent::Sensor(event)) if [event.sensor, event.body] == new[1..]));
    assert_eq!(world.move_by(new[0], vec2(50.0, 0.0)).unwrap().contacts()[0].entity, new[2]);
    assert_eq!(world.position(dog), None);
}

#[test]
fn peers_agree_whatever_their_queries_ids_and_order_of_spawning() {
    let (mut first, mut second) = (peer(), peer());
    cast().into_iter().for_each(|member| _ = first.spawn(member));
    for (index, member) in cast().into_iter().rev().enumerate() {
        second.spawn(Decoration);
        let entity = second.spawn(member);
        if index % 2 == 0 {
            second.world_mut().entity_mut(entity).insert(Decoration);
        }
    }
    assert_eq!(run(&mut first, 40), run(&mut second, 40));

    // The order of removal decides which handles the next bodies get.
    for (app, is_backwards) in [(&mut first, false), (&mut second, true)] {
        let mut all: Vec<_> = app.world().resource::<CollisionWorld>().entities().collect();
        if is_backwards {
            all.reverse();
        }
        all.into_iter().for_each(|entity| _ = app.world_mut().despawn(entity));
        cast().into_iter().for_each(|member| _ = app.spawn(member));
    }
    assert_eq!(run(&mut first, 10), run(&mut second, 10));
}

#[test]
fn bodies_alike_in_place_and_number_go_in_the_order_of_spawning() {
    let mut app = peer();
    let spawned = [app.spawn((walker(), Decoration)), app.spawn(walker()), app.spawn((walker(), Decoration))];
    run(&mut app, 1);
    assert_eq!(app.world().resource::<CollisionWorld>().entities().collect::<Vec<_>>(), spawned);
}
