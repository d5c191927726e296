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

#[test]
fn list_queries_fill_a_buffer_with_what_they_would_return_and_allocate_nothing() {
    let mut world = World::new();
    world.insert(Body::solid(TileGrid::from_cells(8, [16.0, 16.0], [1; 8]))).unwrap();
    world.insert(Body::sensor(Rect::new(0.0, -100.0, 500.0, 200.0))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(20.0, -16.0, 16.0, 16.0))).unwrap();
    for index in 0..600 {
        world
            .insert(Body::actor(Circle::new(f64::from(index % 30) * 4.0, f64::from(index / 30) * -4.0 - 30.0, 1.5)))
            .unwrap();
    }
    let (blast, ball, any) = (Circle::new(60.0, -50.0, 90.0), Circle::new(-20.0, -30.0, 3.0), Filter::new());
    let mut parts = [(); 4].map(|()| Vec::with_capacity(1000));
    let mut hits = [(); 2].map(|()| Vec::with_capacity(1000));
    let mut touches = Vec::with_capacity(10);
    let counted = allocation_counter::measure(|| {
        for _ in 0..2 {
            world.at_point_into([5.0, 5.0], any, &mut parts[0]).unwrap();
            world.in_shape_into(blast, any, &mut parts[1]).unwrap();
            world.probe_into(dog, [0.0, 1.0], any, &mut parts[2]).unwrap();
            world.sensors_overlapping_into(dog, any, &mut parts[3]).unwrap();
            world.cast_ray_all_into([-20.0, -30.0], [200.0, 0.0], any, &mut hits[0]).unwrap();
            world.cast_shape_all_into(ball, [40.0, 0.0], any, &mut hits[1]).unwrap();
            world.touches_into(dog, Side::Bottom, any, &mut touches).unwrap();
        }
    });
    assert_eq!(counted.count_total, 0);
    let expected = [
        world.at_point([5.0, 5.0], any),
        world.in_shape(blast, any),
        world.probe(dog, [0.0, 1.0], any),
        world.sensors_overlapping(dog, any),
    ];
    assert_eq!(parts, expected.map(Result::unwrap));
    let expected =
        [world.cast_ray_all([-20.0, -30.0], [200.0, 0.0], any), world.cast_shape_all(ball, [40.0, 0.0], any)];
    assert_eq!(hits, expected.map(Result::unwrap));
    assert_eq!(touches, world.touches(dog, Side::Bottom, any).unwrap());
    assert!(
        parts[1].len() > 600 && parts.iter().all(|list| !list.is_empty()) && hits[0].len() == 30 && !touches.is_empty()
    );
}
