//! A file of version 1 must load for ever. Never write `version-1.hydrant` again: change the library until it loads.

use hydrant::*;

pub const FILE: &[u8] = include_bytes!("version-1.hydrant");

fn id(slot: u64, generation: u64) -> BodyId {
    BodyId::from_bits(generation << 32 | slot).unwrap()
}

/// The bodies of the file, as they stand in it, by slot.
fn bodies() -> Vec<Body> {
    let notched = Shape::polygon([[0.0, 0.0], [4.0, 3.0], [8.0, 0.0], [8.0, 8.0], [0.0, 8.0]]);
    let slanted = Shape::from(Capsule::new(0.0, 0.0, 4.0, 12.0)).rotated(30.0);
    let palette = [
        Tile::empty(),
        Tile::full().tag(7),
        Tile::full().one_way(Side::Left).layer(4),
        Tile::full().sensor().tag(9),
        Tile::shapes([notched.clone(), slanted.clone(), Circle::new(2.0, 2.0, 3.0).into()]),
        Tile::shapes([Shape::segment([0.0, 0.0], [8.0, 2.0]), Rect::new(1.0, 4.0, 2.0, 2.0).into()]),
    ];
    // Two blocks of cells, the second of them blank.
    let cells: Vec<u16> = (0..68).map(|i| if i % 34 < 7 { i % 6 } else { 0 }).collect();
    let tuned = Platformer::new().max_slope(30.5).snap(2.0).corner_correction(1.5).up(Side::Right);
    let walker = |shape: Shape| Body::actor(shape).platformer(Platformer::new().step_height(6.0));
    vec![
        Body::solid(Rect::new(-100.0, -10.0, 200.0, 10.0)).user_data(u64::MAX),
        Body::solid(TileGrid::from_cells(34, [8.0, 9.0], cells).palette(palette).at([-100.0, -60.0]))
            .detects(Kinds::ALL),
        Body::solid(notched.at([-90.0, 60.0])).one_way(Side::Bottom).layer(3).origin(Origin::Center),
        Body::solid(Shape::polyline([[-70.0, 60.0], [-60.0, 65.0], [-50.0, 60.0]])).enabled(false),
        Body::sensor(Circle::new(-20.0, 80.0, 12.0)).mask(5).detects(Kinds::SOLIDS | Kinds::ACTORS).user_data(40),
        Body::actor(slanted.at([-20.0, 80.0])).corner_assist(2.5).pushable_by(6).user_data(50),
        Body::sensor(Rect::new(-22.0, 78.0, 4.0, 4.0)).attached_to(id(5, 1)).detects(Kinds::NONE),
        Body::actor(Shape::polygon([[20.0, 80.0], [30.0, 80.0], [25.0, 90.0]])).platformer(tuned).origin(Origin::Feet),
        Body::solid(Rect::new(-90.0, 20.0, 20.0, 4.0)),
        Body::solid(Rect::new(-40.0, 6.0, 20.0, 4.0)),
        Body::solid(Rect::new(60.0, 0.0, 20.0, 5.0)),
        // Carried by 8, crushed by 9, part of the way up 10, and rising.
        walker(Rect::new(-85.0, 24.0, 8.0, 8.0).into()).origin(Origin::Offset(Vector::new(1.0, -2.0))),
        walker(Rect::new(-35.0, 0.0, 8.0, 8.0).into()),
        walker(Circle::new(53.6, 9.8, 8.0).into()),
        walker(Capsule::new(10.0, 30.0, 6.0, 12.0).into()),
    ]
}

fn contents(world: &World) -> impl PartialEq + std::fmt::Debug + use<> {
    let cells = |body| (0..68).map(|i| world.tile(body, [i % 34, i / 34])).collect::<Vec<_>>();
    let bodies =
        world.bodies().map(|body| (body, world.info(body), world.position(body), world.bounds(body), cells(body)));
    let outlines = world.outlines(Rect::new(-500.0, -500.0, 1000.0, 1000.0), Filter::new().kinds(Kinds::ALL));
    (world.is_y_up(), bodies.collect::<Vec<_>>(), outlines.unwrap())
}

#[test]
fn it_has_every_body_with_every_setting() {
    let mut expected = World::y_up();
    bodies().into_iter().for_each(|body| _ = expected.insert(body).unwrap());
    expected.set_carrier(id(5, 1), Some(id(4, 1))).unwrap();
    assert_eq!(contents(&World::from_bytes(FILE).unwrap()), contents(&expected));
}

#[test]
fn it_has_its_waiting_events_and_gives_out_the_same_handles() {
    let mut world = World::from_bytes(FILE).unwrap();
    let events = std::iter::from_fn(|| world.next_event());
    let events: Vec<_> = events.map(|e| (e.kind, e.body, e.sensor, e.tag, e.body_data, e.sensor_data)).collect();
    let expected = [
        (EventKind::Enter, id(5, 1), id(4, 1), 0, 50, 40),
        (EventKind::Enter, id(16, 2), id(1, 1), 9, 160, 0),
        (EventKind::Exit, id(16, 2), id(1, 1), 9, 160, 0),
    ];
    assert_eq!(events, expected);
    let handles = [(); 4].map(|()| world.insert(Body::solid(Circle::new(0.0, 900.0, 1.0))).unwrap());
    assert_eq!(handles, [id(16, 3), id(17, 2), id(15, 2), id(18, 1)]);
}

#[test]
fn it_has_what_actors_remember_of_their_moves() {
    let world = World::from_bytes(FILE).unwrap();
    // A teleport makes an actor forget, and changes nothing else if it is to where the actor is.
    let remembers = |&body: &BodyId| {
        let mut copy = world.clone();
        copy.teleport(body, world.position(body).unwrap()).unwrap();
        copy.checksum() != world.checksum()
    };
    assert_eq!(world.bodies().filter(remembers).collect::<Vec<_>>(), [11, 12, 13, 14].map(|slot| id(slot, 1)));
    assert_eq!(world.to_bytes(), FILE);
}
