//! What the API promises beyond geometry.

use crate::figures::{Figure, for_seeds, units};
use hydrant::*;

#[test]
fn an_engines_vectors_go_in_and_come_out() {
    let mut world = World::new();
    let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 8.0, 8.0))).unwrap();
    world.move_by(dog, glam::vec2(1.0, 0.1)).unwrap();
    world.move_by(dog, glam::dvec2(1.0, 0.1)).unwrap();
    world.move_by(dog, (1.0, 0.1)).unwrap();
    let moved = world.move_by(dog, Vector::new(1.0, 0.1)).unwrap();
    assert_eq!(moved.position.to::<glam::Vec2>(), glam::vec2(4.0, 0.4));
}

#[test]
fn a_world_can_be_shared_between_threads() {
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(20.0, 0.0, 8.0, 8.0))).unwrap();
    let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 8.0, 8.0))).unwrap();
    let planned = std::thread::scope(|scope| scope.spawn(|| world.dry_run(dog, [50.0, 0.0])).join());
    assert_eq!(planned.unwrap().unwrap().position.x, 12.0);
}

#[test]
fn the_origin_names_the_position_and_stays_still_through_a_new_shape() {
    let shape = Rect::new(10.0, 20.0, 8.0, 16.0);
    for (mut world, origin, position, grown) in [
        (World::new(), Origin::Shape, [10.0, 20.0], [10.0, 20.0]),
        (World::new(), Origin::Center, [14.0, 28.0], [6.0, 12.0]),
        (World::new(), Origin::Feet, [14.0, 36.0], [6.0, 4.0]),
        (World::y_up(), Origin::Feet, [14.0, 20.0], [6.0, 20.0]),
        (World::new(), Origin::Offset(Vector::new(1.0, 2.0)), [11.0, 22.0], [10.0, 20.0]),
    ] {
        for kind in [Kind::Sensor, Kind::Actor] {
            let body = world.insert(Body::new(kind, shape).origin(origin)).unwrap();
            assert_eq!((world.position(body), world.bounds(body)), (Some(position.into()), Some(shape)));
            assert_eq!(world.set_shape(body, Rect::new(500.0, 0.0, 16.0, 32.0)), Ok(Reshape::Done));
            assert_eq!(
                (world.position(body), world.bounds(body).unwrap().min()),
                (Some(position.into()), grown.into())
            );
            let placed = world.insert(Body::new(kind, Rect { x: -70.0, ..shape }).origin(origin).at(position)).unwrap();
            assert_eq!(world.bounds(placed), Some(shape));
        }
    }
}

#[test]
fn a_solid_does_not_grow_over_an_actor() {
    let mut world = World::new();
    let door = world.insert(Body::solid(Rect::new(0.0, 0.0, 8.0, 8.0))).unwrap();
    world.insert(Body::actor(Circle::new(20.0, 4.0, 4.0))).unwrap();
    assert_eq!(world.set_shape(door, Rect::new(0.0, 0.0, 17.0, 8.0)), Ok(Reshape::Blocked));
    assert_eq!(world.set_shape(door, Rect::new(0.0, 0.0, 16.0, 8.0)), Ok(Reshape::Done));
}

#[test]
fn a_dry_run_queues_nothing_and_events_carry_the_data_of_removed_bodies() {
    let mut world = World::new();
    let bone = world.insert(Body::sensor(Circle::new(30.0, 0.0, 4.0)).user_data(7)).unwrap();
    let dog = world.insert(Body::actor(Circle::new(0.0, 0.0, 4.0)).user_data(9)).unwrap();
    world.dry_run(dog, [30.0, 0.0]).unwrap();
    assert_eq!(world.next_event(), None);
    world.move_by(dog, [30.0, 0.0]).unwrap();
    world.remove(bone).unwrap();
    world.insert(Body::solid(Circle::new(90.0, 0.0, 4.0))).unwrap();
    let events: Vec<_> =
        std::iter::from_fn(|| world.next_event()).map(|e| (e.kind, e.sensor, e.sensor_data, e.body_data)).collect();
    assert_eq!(events, [(EventKind::Enter, bone, 7, 9), (EventKind::Exit, bone, 7, 9)]);
}

#[test]
fn clipping_leaves_what_the_move_left() {
    let ramp = Shape::polygon([[-100.0, 116.0], [200.0, 116.0], [200.0, -184.0]]);
    let clipped = |actor: Body, response, wall: bool| {
        let mut world = World::new();
        world.insert(Body::solid(&ramp)).unwrap();
        world.insert(Body::solid(Rect::new(-10.0, -50.0, 8.0, 200.0)).enabled(wall)).unwrap();
        let dog = world.insert(actor).unwrap();
        let Vector { x, y } =
            world.move_with(dog, [2.0, 30.0], MoveOptions::new().response(response)).unwrap().clip([2.0, 30.0]);
        [x, y].map(|v| (v * 1e6).round() / 1e6)
    };
    let dog = || Body::actor(Rect::new(0.0, 0.0, 4.0, 4.0));
    assert_eq!(clipped(dog(), Response::Slide, false), [-14.0, 14.0]);
    assert_eq!(clipped(dog(), Response::Slide, true), [0.0, 0.0]);
    assert_eq!(clipped(dog(), Response::Stop, false), [0.0, 0.0]);
    assert_eq!(clipped(dog(), Response::Bounce, false), [-30.0, -2.0]);
    assert_eq!(clipped(dog(), Response::Cross, false), [2.0, 30.0]);
    assert_eq!(clipped(dog().platformer(Platformer::new()), Response::Slide, false), [2.0, 0.0]);
}

#[test]
fn a_ray_leaves_the_surface_it_starts_on_and_the_body_it_starts_in() {
    let mut world = World::new();
    let cells = [0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1];
    world.insert(Body::solid(TileGrid::from_cells(4, [16.0, 16.0], cells))).unwrap();
    world.insert(Body::actor(Rect::new(40.0, 8.0, 8.0, 8.0))).unwrap();
    let hit = |origin: [f64; 2], delta: [f64; 2]| {
        world.cast_ray(origin, delta, Filter::new()).unwrap().map(|hit| hit.point.into())
    };
    assert_eq!(hit([4.0, 16.0], [5.0, -5.0]), None);
    assert_eq!(hit([4.0, 16.0], [5.0, 5.0]), Some([4.0, 16.0]));
    assert_eq!(hit([4.0, 16.0], [30.0, 0.0]), None, "the floor's seams are not walls");
    assert_eq!(hit([4.0, 16.0], [100.0, 0.0]), Some([40.0, 16.0]));
    assert_eq!(hit([44.0, 12.0], [100.0, 0.0]), Some([48.0, 12.0]), "from inside an actor that leans on a wall");
    assert_eq!(hit([4.0, 40.0], [100.0, 0.0]), None, "from inside the grid");
}

#[test]
fn a_beam_goes_on_from_any_hit_without_hitting_the_same_place() {
    for_seeds(3000, |dice| {
        let mut world = World::new();
        let figure = if dice.rng.bool() {
            dice.convex(30)
        } else {
            Figure::Line(vec![[0, 0], [dice.length(4, 40), dice.length(-8, 8)]])
        };
        world.insert(Body::solid(figure.shape([0, 0]))).unwrap();
        let from = Vector::from(units([dice.length(-20, 20), dice.length(-100, -40)]));
        let beam = (Vector::from(units(dice.point(4))) - from) * 2.0;
        if let Some(hit) = world.cast_ray(from, beam, Filter::new()).unwrap() {
            let turned = beam - hit.normal * (2.0 * beam.dot(hit.normal));
            assert_eq!(world.cast_ray(hit.point, turned, Filter::new()), Ok(None), "{figure:?} {from:?} {hit:?}");
        }
    });
}

#[test]
fn queries_meet_one_way_surfaces_from_the_open_side() {
    let mut world = World::new();
    world.insert(Body::solid(Rect::new(-50.0, 16.0, 100.0, 4.0)).one_way(Side::Top)).unwrap();
    let [above, below] =
        [0.0, 22.0].map(|y| world.insert(Body::actor(Rect::new(0.0, y, 16.0, 16.0)).layer(2).mask(1)).unwrap());
    for (one_ways, from_above, from_below) in
        [(OneWays::FromOpenSide, true, false), (OneWays::Solid, true, true), (OneWays::Ignore, false, false)]
    {
        let filter = Filter::new().mask(1).one_ways(one_ways);
        for (body, y, expected) in [(above, 10.0, from_above), (below, -12.0, from_below)] {
            let (center, delta) = (world.center(body).unwrap(), [0.0, y]);
            assert_eq!(world.cast_ray(center, delta, filter).unwrap().is_some(), expected);
            assert_eq!(world.cast_shape(world.bounds(body).unwrap(), delta, filter).unwrap().is_some(), expected);
            assert_eq!(!world.probe(body, delta, filter).unwrap().is_empty(), expected);
        }
    }
}

#[test]
fn tile_shapes_may_stick_out_of_their_cells() {
    let mut world = World::new();
    let tree = Tile::shapes([Rect::new(-20.0, -40.0, 56.0, 8.0)]).tag(3);
    let grid = TileGrid::from_cells(2, [16.0, 8.0], [0, 0, 0, 1]).palette([Tile::empty(), tree]).at([100.0, 100.0]);
    let grid = world.insert(Body::solid(grid)).unwrap();
    let dog = world.insert(Body::actor(Rect::new(0.0, 66.0, 4.0, 4.0))).unwrap();
    let contact = world.move_by(dog, [200.0, 0.0]).unwrap().contacts()[0];
    assert_eq!((contact.point, contact.cell, contact.tag), (Vector::new(96.0, 69.0), Some(Cell::new(1, 1)), 3));
    assert_eq!(world.cast_ray([150.0, 0.0], [0.0, 200.0], Filter::new()).unwrap().unwrap().point.y, 68.0);
    assert_eq!(world.position(grid), Some(Vector::new(100.0, 100.0)));
    assert_eq!(
        (world.cell_at(grid, [116.0, 107.0]), world.cell_at(grid, [99.0, 107.0])),
        (Some(Cell::new(1, 0)), None)
    );
    assert_eq!(world.cell_bounds(grid, [1, 1]), Some(Rect::new(116.0, 108.0, 16.0, 8.0)));
}

#[test]
fn a_convex_polygon_that_rounding_dents_can_still_be_an_actor() {
    let with_midpoints = Shape::polygon([[0.0, 0.0], [5.0, 0.0], [10.0, 0.0], [7.0, 3.0], [0.0, 10.0], [0.0, 3.0]]);
    for degrees in 0..90 {
        let inserted = World::new().insert(Body::actor(with_midpoints.clone().rotated(degrees.into())));
        assert!(inserted.is_ok(), "turned by {degrees}: {inserted:?}");
    }
}

#[test]
fn outlines_leave_out_a_slanted_piece_that_only_its_bounds_bring_near() {
    let mut world = World::new();
    world.insert(Body::solid(Shape::segment([0.0, 0.0], [100.0, 100.0]))).unwrap();
    let count = |x: f64| world.outlines(Rect::new(x, 0.0, 40.0, 40.0), Filter::new()).unwrap().len();
    assert_eq!([count(40.0), count(41.0)], [1, 0]);
}
