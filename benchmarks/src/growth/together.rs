//! Moves that take many bodies along, and turns of large shapes.

use super::{Case, Figure, add, awhile, each, polygons};
use crate::scene::Vec2;
use hydrant::{Body, BodyId, Circle, Origin, Platformer, Rect, Shape, Vector, World};
use std::time::Instant;

const SIZES: &[usize] = &[1000, 10_000];

pub const CASES: &[Case] = &[
    Case { name: "carried-row", counts: "riders", sizes: SIZES, run: carried_row },
    Case { name: "pushed-row", counts: "crates", sizes: SIZES, run: pushed_row },
    Case { name: "attached-sensors", counts: "sensors", sizes: &[1000, 10_000, 50_000], run: attached_sensors },
    Case { name: "pushable-horde", counts: "circles", sizes: SIZES, run: pushable_horde },
    Case { name: "large-polygon", counts: "points", sizes: &[1000, 10_000, 100_000], run: large_polygon },
];

const SIDE: f64 = 16.0;

/// Platformers that touch each other, with their feet at y = 0.
fn row(world: &mut World, count: usize, side: f64, dress: fn(Body) -> Body) -> Vec<BodyId> {
    let actor = |index: usize| Body::actor(Rect::new(index as f64 * side, -side, side, side));
    (0..count).map(|index| add(world, dress(actor(index).platformer(Platformer::new())))).collect()
}

/// Times `step`, which must take every body of `row` one unit to the right.
fn advance(of: &'static str, mut world: World, row: &[BodyId], step: impl Fn(&mut World)) -> Figure {
    let (start, mut steps) = (world.clone(), 0.0);
    let figure = awhile(of, |_| {
        step(&mut world);
        steps += 1.0;
    });
    let x = |world: &World, body: BodyId| world.position(body).expect("it lives").x;
    assert!(row.iter().all(|&body| x(&world, body) == x(&start, body) + steps), "{of}: a body stayed behind");
    figure.shared_by(row.len())
}

fn carried_row(count: usize) -> Vec<Figure> {
    let on = |of, carrier: fn(Rect) -> Body, side: f64| {
        let mut world = World::new();
        let carrier = add(&mut world, carrier(Rect::new(0.0, 0.0, count as f64 * side, side)));
        let riders = row(&mut world, count, side, |rider| rider);
        advance(of, world, &riders, |world| _ = world.move_by(carrier, [1.0, 0.0]).expect("the move is valid"))
    };
    let mut world = World::new();
    let raft = |index: usize| Body::solid(Rect::new(index as f64 * 10.0 * SIDE, 0.0, 10.0 * SIDE, SIDE));
    let rafts: Vec<_> = (0..count / 10).map(|index| add(&mut world, raft(index))).collect();
    let riders = row(&mut world, count, SIDE, |rider| rider);
    vec![
        on("on a solid, for each", Body::solid, SIDE),
        // An actor can be only so wide.
        on("on an actor, for each", |deck| Body::actor(deck).carries(true), 0.25),
        advance("on solids moved together, for each", world, &riders, |world| {
            world.move_together(&rafts, [1.0, 0.0]).expect("the move is valid");
        }),
    ]
}

fn pushed_row(count: usize) -> Vec<Figure> {
    let by = |of, pusher: fn(Rect) -> Body| {
        let mut world = World::new();
        add(&mut world, Body::solid(Rect::new(-SIDE, 0.0, 1e7, SIDE)));
        let pusher = add(&mut world, pusher(Rect::new(-SIDE, -SIDE, SIDE, SIDE)));
        let crates = row(&mut world, count, SIDE, Body::pushable);
        advance(of, world, &crates, |world| _ = world.move_by(pusher, [1.0, 0.0]).expect("the move is valid"))
    };
    vec![by("by a solid, for each", Body::solid), by("by an actor, for each", Body::actor)]
}

fn attached_sensors(count: usize) -> Vec<Figure> {
    let mut world = World::new();
    let host = add(&mut world, Body::solid(Rect::new(0.0, 0.0, SIDE, SIDE)));
    let sensor = |index: usize| Body::sensor(Rect::new(index as f64 * SIDE, 0.0, 8.0, 8.0)).attached_to(host);
    let sensors: Vec<_> = (0..count).map(|index| add(&mut world, sensor(index))).collect();
    let (mut newest_first, mut host_first) = (world.clone(), world.clone());
    vec![
        each("a removal, oldest first", count, |index| world.remove(sensors[index]).expect("it lives")),
        each("a removal, newest first", count, |i| newest_first.remove(sensors[count - 1 - i]).expect("it lives")),
        each("removing their host, for each", 1, |_| host_first.remove(host).expect("it lives")).shared_by(count),
    ]
}

/// Circles that start all but packed, and press toward a point that goes round their middle.
fn pushable_horde(count: usize) -> Vec<Figure> {
    const PACKING_TICKS: usize = 10;
    const TIMED_TICKS: usize = 5;
    const SPACING: f64 = 12.5;
    let horde = |of, dress: fn(Body) -> Body| {
        let (mut world, side) = (World::new(), count.isqrt());
        let circle = |index: usize| {
            let [column, row] = [index % side, index / side].map(|v| v as f64 - side as f64 / 2.0);
            let stagger = (index / side % 2) as f64 / 2.0;
            Body::actor(Circle::new((column + stagger) * SPACING, row * SPACING * 0.75f64.sqrt(), 6.0))
        };
        let circles: Vec<_> = (0..count).map(|index| add(&mut world, dress(circle(index)))).collect();
        let mut chase = |tick: usize| {
            let (sin, cos) = (tick as f64 / 50.0).sin_cos();
            for &circle in &circles {
                let way = Vector::new(60.0 * cos, 60.0 * sin) - world.position(circle).expect("it lives");
                world.move_by(circle, way.normalized() * 2.0).expect("the move is valid");
            }
        };
        (0..PACKING_TICKS).for_each(&mut chase);
        let start = Instant::now();
        (PACKING_TICKS..PACKING_TICKS + TIMED_TICKS).for_each(chase);
        Figure::time(of, start, TIMED_TICKS * count)
    };
    let (blocking, pushing) = (horde("a move, if they block", |it| it), horde("a move, if they push", Body::pushable));
    let share = pushing.as_share_of("pushing over blocking", &blocking);
    vec![blocking, pushing, share]
}

/// Rough terrain, with an actor standing on it.
fn large_polygon(count: usize) -> Vec<Figure> {
    let (mut world, points) = (World::new(), polygons::terrain(count));
    let [x, _]: Vec2 = points[count / 2];
    let mut ground = None;
    let insert = each("an insert, for each point", 1, |_| {
        ground = Some(add(&mut world, Body::solid(Shape::polygon(points.iter().copied())).origin(Origin::Center)));
    });
    let ground = ground.expect("it was inserted");
    let rider = add(&mut world, Body::actor(Circle::new(x, -200.0, 6.0)).platformer(Platformer::new()));
    world.move_by(rider, [0.0, 400.0]).expect("the move is valid");
    let turn = awhile("a turn of 0.1 degrees, for each point", |_| world.turn_by(ground, 0.1).expect("it may turn"));
    let share = turn.as_share_of("turning over inserting", &insert);
    vec![insert.shared_by(count), turn.shared_by(count), share]
}
