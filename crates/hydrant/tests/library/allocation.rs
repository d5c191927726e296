//! A usual move allocates nothing.

use hydrant::*;

#[test]
fn walking_jumping_pushing_and_riding_allocate_nothing() {
    let mut world = World::new();
    let slope = Tile::shapes([Shape::polygon([[0.0, 16.0], [16.0, 16.0], [16.0, 0.0]])]);
    let rows = ["1..............1", "1..............1", "1.......2111...1", "1111111111111111"];
    let cells: Vec<u16> = rows.concat().chars().map(|c| c.to_digit(10).unwrap_or(0) as u16).collect();
    world
        .insert(Body::solid(TileGrid::from_cells(16, [16.0, 16.0], cells).palette([
            Tile::empty(),
            Tile::full(),
            slope,
        ])))
        .unwrap();
    world.insert(Body::sensor(Rect::new(0.0, -100.0, 500.0, 200.0))).unwrap();
    let lift = world.insert(Body::solid(Rect::new(300.0, 0.0, 64.0, 8.0))).unwrap();
    let platformer = |body: Body| body.platformer(Platformer::new());
    let actors = [
        platformer(Body::actor(Rect::new(20.0, 20.0, 12.0, 14.0))),
        platformer(Body::actor(Capsule::new(100.0, 20.0, 12.0, 24.0))),
        platformer(Body::actor(Rect::new(50.0, 30.0, 12.0, 12.0))).pushable(),
        Body::actor(Circle::new(200.0, 10.0, 5.0)),
    ];
    let actors = actors.map(|actor| world.insert(actor).unwrap());
    world.insert(platformer(Body::actor(Rect::new(320.0, -16.0, 16.0, 16.0)))).unwrap();
    let (mut contacts, mut displaced) = (0, 0);
    let counted = allocation_counter::measure(|| {
        for tick in 0..600 {
            let walk = if tick / 100 % 2 == 0 { 2.0 } else { -2.0 };
            displaced += world.move_by(lift, [walk / 4.0, walk / 8.0]).unwrap().displaced().len();
            for actor in actors {
                let moved = world.move_by(actor, [walk, if tick % 50 < 4 { -3.0 } else { 2.0 }]).unwrap();
                (contacts, displaced) = (contacts + moved.contacts().len(), displaced + moved.displaced().len());
            }
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(contacts > 1000 && displaced > 600, "{contacts} contacts, {displaced} displaced");
}
