//! A file of version 2 must load for ever. Never write these again: change the library until they load.

use hydrant::*;

const FILE: &[u8] = include_bytes!("version-2.hydrant");
/// It has a section of every kind.
pub const SECTIONS: &[u8] = include_bytes!("version-2-sections.hydrant");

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

fn id(slot: u64) -> BodyId {
    BodyId::from_bits(1 << 32 | slot).unwrap()
}

/// The bodies of `SECTIONS` by slot. Before it was saved, 1 came down on 0, which turned by 5 degrees, and 5 walked into 6.
fn bodies() -> Vec<Body> {
    let square = |from: f64, to: f64| [[from, from], [to, from], [to, to], [from, to]];
    let frame = Shape::polygon_with_holes(square(0.0, 16.0), [square(4.0, 12.0)]);
    let ledge = Shape::from(Rect::new(20.0, 0.0, 12.0, 2.0)).one_way(Side::Top).layer(2);
    let parts = Shape::compound([frame.clone().tag(7), ledge, Circle::new(40.0, 8.0, 4.0).into()]);
    let grid = TileGrid::from_cells(2, [16.0, 16.0], [1, 0]).palette([Tile::empty(), Tile::shapes([frame])]);
    vec![
        Body::solid(Rect::new(-40.0, 0.0, 80.0, 8.0)).origin(Origin::Center),
        Body::actor(Rect::new(10.0, -12.0, 8.0, 10.0)).platformer(Platformer::new().ledge_assist(3.0)).carries(true),
        Body::sensor(Circle::new(-30.0, -10.0, 4.0)).attached_to(id(0)),
        Body::solid(parts.at([-60.0, 40.0])),
        Body::solid(grid.at([40.0, 40.0])),
        Body::actor(Rect::new(10.0, -60.0, 16.0, 16.0)).mask(1),
        Body::actor(Circle::new(0.0, -52.0, 1.0)).layer(2),
        Body::actor(Capsule::new(-60.0, 20.0, 6.0, 12.0)).platformer(Platformer::new()).up([0.6, -0.8]).angle(30.0),
    ]
}

#[test]
fn every_section_is_read() {
    let (mut loaded, mut built) = (World::from_bytes(SECTIONS).unwrap(), World::new());
    bodies().into_iter().for_each(|body| _ = built.insert(body).unwrap());
    let settings = |world: &World, slot| world.info(id(slot)).map(|info| (info.carries, info.up, info.platformer));
    for slot in [1, 7] {
        assert_eq!(settings(&loaded, slot), settings(&built, slot));
    }
    for slot in [3, 4, 7] {
        assert_eq!(loaded.shape(id(slot)), built.shape(id(slot)));
    }
    assert_eq!([0, 7].map(|slot| loaded.angle(id(slot))), [Some(5.0), Some(30.0)]);
    assert_eq!(loaded.to_bytes(), SECTIONS);

    // Only its seat brings the sensor back with no rounding.
    loaded.turn_by(id(0), -5.0).unwrap();
    assert_eq!(loaded.position(id(2)), built.position(id(2)));
}
