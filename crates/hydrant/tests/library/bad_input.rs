//! Bad input gets an error that names it, and changes nothing.

use hydrant::*;

const BLOCK: Rect = Rect::new(0.0, 0.0, 16.0, 16.0);

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(world: &mut World, message: &str, call: impl FnOnce(&mut World) -> Result<T>) {
    let before = format!("{world:?}");
    let error = call(world).expect_err(message).to_string();
    assert!(error.starts_with(message), "{error}");
    assert!(format!("{world:?}") == before, "the world changed: {error}");
}

#[test]
fn a_bad_body_is_named() {
    let solid = |shape: Shape| Body::solid(shape);
    let grid = |columns, cells: &[u16]| Body::solid(TileGrid::from_cells(columns, [16.0, 16.0], cells));
    let bow_tie = [[0.0, 0.0], [10.0, 10.0], [10.0, 0.0], [0.0, 10.0]];
    let arrow = [[0.0, 0.0], [10.0, 5.0], [0.0, 10.0], [4.0, 5.0]];
    let square = |&[from, to]: &[f64; 2]| [[from, from], [to, from], [to, to], [from, to]];
    let holed = |holes: &[[f64; 2]]| Shape::polygon_with_holes(square(&[0.0, 10.0]), holes.iter().map(square));
    let cases = [
        (Body::solid(Rect { x: f64::NAN, ..BLOCK }), "rect.x is NaN, but must be a finite number"),
        (Body::solid(Rect { height: f64::INFINITY, ..BLOCK }), "rect.height is inf"),
        (Body::solid(Rect { width: 0.0, ..BLOCK }), "rect.width is 0, but must be greater than 0"),
        (Body::solid(Rect { y: 1e300, ..BLOCK }), "rect.y is 1e300, but must be from -15637498706."),
        (Body::solid(Rect { x: 1e10, width: 1e10, ..BLOCK }), "rect.x + rect.width is 20000000000"),
        (Body::actor(Circle::new(0.0, 0.0, -1.0)), "circle.radius is -1"),
        (Body::sensor(Capsule::new(0.0, 0.0, 4.0, 0.0)), "capsule.height is 0"),
        (Body::actor(Rect { width: 4000.0, ..BLOCK }), "an actor's width is 4000, but must be from 0.000222"),
        (Body::actor(Rect { height: 0.0001, ..BLOCK }), "an actor's height is 0.0000972"),
        (Body::actor(Shape::polygon([[0.0, 0.0], [9.0, 9.0], [4.0, 4.0001]])), "an actor's thickness is"),
        (
            solid(Shape::polygon(bow_tie)),
            "polygon crosses itself: the edge from (0, 0) to (10, 10) meets the edge from (10, 0)",
        ),
        (solid(Shape::polygon([[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]])), "polygon is a line or a point"),
        (solid(Shape::polygon([[0.0, 0.0], [1.0, f64::NAN], [2.0, 0.0]])), "point.y is NaN"),
        (
            solid(Shape::polyline(vec![[0.0, 0.0]; 131_073])),
            "the number of points is 131073, but must be from 2 to 131072",
        ),
        (solid(Shape::compound([Shape::compound([BLOCK; 0])])), "compound is empty, but must be one part or more"),
        (solid(Shape::compound([TileGrid::new(1, 1, [1.0, 1.0])])), "shape is a tile grid"),
        (solid(Shape::compound(vec![BLOCK; 65_537])), "the number of parts in a compound is 65537"),
        (solid(holed(&[[2.0, 4.0], [20.0, 30.0]])), "hole 1 is outside its polygon, or inside another hole"),
        (solid(holed(&[[2.0, 8.0], [3.0, 4.0]])), "hole 1 is outside its polygon, or inside another hole"),
        (solid(holed(&[[5.0, 20.0]])), "polygon crosses itself"),
        (Body::actor(holed(&[[2.0, 4.0]])), "an actor's shape is a polygon that has holes"),
        (Body::actor(Shape::compound([BLOCK])), "an actor's shape is a compound"),
        (Body::actor(Shape::from(BLOCK).tag(1)), "an actor's shape is a part, with its own tag"),
        (Body::sensor(Shape::from(BLOCK).one_way(Side::Top)), "a body with a one-way part is a sensor"),
        (solid(Shape::segment([1.0, 1.0], [1.0, 1.0])), "polyline is a single point"),
        (solid(Shape::from(BLOCK).rotated(f64::NAN)), "degrees is NaN"),
        (Body::actor(Shape::polygon(arrow)), "an actor's shape is a concave polygon"),
        (Body::actor(TileGrid::new(1, 1, [1.0, 1.0])), "an actor's shape is a tile grid"),
        (grid(2, &[0, 1, 1]), "grid has 3 cells, which do not fill whole rows of 2"),
        (grid(2, &[0, 2]), "a cell's index into the palette is 2, but must be from 0 to 1"),
        (grid(0, &[]), "grid.columns is 0"),
        (Body::solid(TileGrid::new(100_000, 100_000, [1.0, 1.0])), "the number of cells is"),
        (Body::solid(TileGrid::new(2, 2, [1.0, -1.0])), "cell_size.y is -1"),
        (solid(Shape::from(TileGrid::new(2, 2, [1.0, 1.0])).rotated(90.0)), "the rotation of a grid is 90"),
        (Body::actor(BLOCK).platformer(Platformer::new().max_slope(90.0)), "max_slope is 90, but must be from 0 to 89"),
        (Body::actor(BLOCK).platformer(Platformer::new().step_height(-1.0)), "step_height is -1"),
        (Body::actor(BLOCK).corner_assist(f64::NAN), "corner_assist is NaN"),
        (Body::actor(BLOCK).at([0.0, f64::NAN]), "position.y is NaN"),
        (Body::actor(BLOCK).one_way(Side::Top), "a body with one_way is an actor, but must be a solid"),
        (Body::solid(BLOCK).carries(true), "a body with carries is a solid, but must be an actor"),
        (Body::actor(BLOCK).up([0.0, 0.0]), "up is zero"),
        (Body::actor(BLOCK).platformer(Platformer::new().ledge_assist(-1.0)), "ledge_assist is -1"),
        (Body::solid(TileGrid::new(2, 2, [1.0, 1.0])).angle(90.0), "a body that turns is a tile grid"),
        (Body::solid(Rect::new(1e10, 0.0, 5e9, 5e9)).angle(1.0), "the turning body's furthest point.x"),
        (Body::solid(BLOCK).pushable(), "a pushable body is a solid, but must be an actor"),
    ];
    for (body, message) in cases {
        assert_refused(&mut World::new(), message, |world| world.insert(body));
    }
}

#[test]
fn a_bad_call_is_named() {
    let world = &mut World::new();
    let grid = world.insert(Body::solid(TileGrid::new(4, 3, [16.0, 16.0]))).unwrap();
    let dog = world.insert(Body::actor(BLOCK)).unwrap();
    let zone = world.insert(Body::sensor(BLOCK)).unwrap();
    assert_refused(world, "delta.y is NaN", |world| world.move_by(dog, [1.0, f64::NAN]));
    assert_refused(world, "delta.x is -inf", |world| world.dry_run(dog, [f32::NEG_INFINITY, 0.0]));
    assert_refused(world, "the body's new furthest point.x is 20000000000", |world| world.move_by(dog, [2e10, 0.0]));
    assert_refused(world, "position.x is 100000000000", |world| world.teleport(dog, [1e11, 0.0]));
    assert_refused(world, "actor is a solid, but must be an actor", |world| world.separate(grid));
    assert_refused(world, "cell.row is 3, but must be from 0 to 2", |world| world.set_tile(grid, [0, 3], 1));
    assert_refused(world, "the cell's new value is 9", |world| world.set_tile(grid, [0, 0], 9));
    assert_refused(world, "grid is a body of another shape", |world| world.set_tile(dog, [0, 0], 1));
    assert_refused(world, "rect.width is -2", |world| world.set_shape(dog, Rect { width: -2.0, ..BLOCK }));
    assert_refused(world, "attached_to is a sensor", |world| world.set_attached_to(zone, Some(zone)));
    let circle = "is the body itself or one that goes with it, but must be one that closes no circle of carriers";
    assert_refused(world, &format!("carrier {circle}"), |world| world.set_carrier(dog, Some(dog)));
    let cat = world.insert(Body::actor(BLOCK)).unwrap();
    world.set_carrier(cat, Some(dog)).and(world.set_carrier(dog, Some(zone))).unwrap();
    assert_refused(world, &format!("carrier {circle}"), |world| world.set_carrier(dog, Some(cat)));
    assert_refused(world, &format!("attached_to {circle}"), |world| world.set_attached_to(zone, Some(cat)));
    assert_refused(world, "bodies is empty", |world| world.move_together(&[], [1.0, 0.0]));
    assert_refused(world, "one of bodies is an actor", |world| world.move_together(&[grid, dog], [1.0, 0.0]));
    assert_refused(world, "bodies names BodyId(0v1) more than once", |world| {
        world.move_together(&[grid, zone, grid], [1.0, 0.0])
    });
    assert_refused(world, "the body's new furthest point.x", |world| world.move_together(&[zone, grid], [2e10, 0.0]));
    assert_refused(world, "turn is NaN", |world| world.turn_by(dog, f64::NAN));
    assert_refused(world, "turn is 3601, but must be from -3600 to 3600", |world| world.turn_by(dog, 3601.0));
    assert_refused(world, "angle is inf", |world| world.set_angle(dog, f64::INFINITY));
    assert_refused(world, "a body that turns is a tile grid", |world| world.turn_by(grid, 1.0));
    assert_refused(world, "a body that turns is a tile grid", |world| world.set_angle(grid, 1.0));
    world.insert(Body::sensor(TileGrid::new(1, 1, [1.0, 1.0])).attached_to(cat)).unwrap();
    assert_refused(world, "a sensor on a body that turns is a tile grid", |world| world.turn_by(cat, 1.0));
    assert_refused(world, "up is zero, but must be a direction", |world| world.set_up(dog, [0.0, -0.0]));
    assert_refused(world, "up.y is NaN", |world| world.set_up(dog, [0.0, f64::NAN]));
    assert_refused(world, "nudge is -1", |world| world.set_shape_nudged(dog, BLOCK, -1.0));
    assert_refused(world, "origin.x is NaN", |world| world.cast_ray([f64::NAN, 0.0], [1.0, 0.0], Filter::new()));
    assert_refused(world, "region.width is NaN", |world| {
        world.outlines(Rect { width: f64::NAN, ..BLOCK }, Filter::new())
    });
    let mut info = world.info(dog).unwrap();
    (info.layer, info.corner_assist) = (8, -1.0);
    assert_refused(world, "corner_assist is -1", |world| world.set_info(dog, info));
}

#[test]
fn a_handle_stays_stale_when_its_place_is_taken() {
    let world = &mut World::new();
    let gone = world.insert(Body::actor(BLOCK)).unwrap();
    world.remove(gone).unwrap();
    for _ in 0..2 {
        let message = "body is BodyId(0v1), which was removed or is not of this world";
        assert_refused(world, message, |world| world.move_by(gone, [1.0, 0.0]));
        assert_refused(world, message, |world| world.remove(gone));
        assert_refused(world, message, |world| world.set_layer(gone, 2));
        assert_refused(world, message, |world| world.probe(gone, [0.0, 0.0], Filter::new()));
        assert_refused(world, "attached_to is BodyId(0v1)", |world| {
            world.insert(Body::sensor(BLOCK).attached_to(gone))
        });
        assert_eq!((world.position(gone), world.touching(gone), world.contains(gone)), (None, None, false));
        assert_ne!(world.insert(Body::actor(BLOCK)).unwrap(), gone);
    }
    assert_eq!((BodyId::from_bits(gone.to_bits()), BodyId::from_bits(5)), (Some(gone), None));
}

#[test]
fn a_crossing_is_reported_where_the_polygon_is() {
    let bow_tie = Shape::polygon([[0.0, 0.0], [8.0, 8.0], [8.0, 0.0], [0.0, 8.0]]).at([100.0, 200.0]);
    let Err(Error::SelfCrossing { edges }) = bow_tie.validate() else { panic!("no crossing was found") };
    assert_eq!(edges.map(|[from, to]| (from + to) / 2.0), [Vector::new(104.0, 204.0); 2]);
}
