//! Scenes that break broad phases.

use super::{Case, Figure, add, awhile, each, pace, scale};
use crate::heap;
use crate::rng::Rng;
use hydrant::{Body, BodyId, Filter, Platformer, Rect, Shape, World};

const SIZES: &[usize] = &[100, 1000, 10_000];

pub const CASES: &[Case] = &[
    Case { name: "huge-solids", counts: "solids", sizes: SIZES, run: huge_solids },
    Case { name: "giants", counts: "actors", sizes: SIZES, run: giants },
    Case { name: "clusters", counts: "clusters", sizes: &[1, 25, 625], run: |count| clusters(count, 1e9) },
    // A table that wraps its cells by a power of two sees all of these in one place.
    Case { name: "clusters-2^30", counts: "clusters", sizes: &[1, 25, 625], run: |n| clusters(n, (1 << 30).into()) },
    Case { name: "spot-of-ghosts", counts: "actors", sizes: SIZES, run: |count| spot_of_actors(count, 0) },
    Case { name: "spot-of-actors", counts: "actors", sizes: SIZES, run: |count| spot_of_actors(count, 1) },
    Case { name: "spot-of-solids", counts: "solids", sizes: SIZES, run: |n| spot_of(Body::solid, n) },
    Case { name: "spot-of-sensors", counts: "sensors", sizes: SIZES, run: |n| spot_of(Body::sensor, n) },
    Case { name: "diagonals", counts: "segments", sizes: SIZES, run: diagonals },
    Case { name: "whole-range", counts: "bodies", sizes: &[1000, 10_000, 100_000], run: whole_range },
    Case { name: "crates", counts: "crates", sizes: SIZES, run: crates },
    Case { name: "riders", counts: "riders", sizes: SIZES, run: riders },
    Case { name: "churn", counts: "inserts", sizes: &[10_000, 100_000, 1_000_000], run: churn },
    Case { name: "exodus", counts: "inserts", sizes: &[10_000, 100_000, 1_000_000], run: exodus },
];

/// The places of a square of `count` things, `spacing` apart.
fn square(count: usize, spacing: f64) -> impl Iterator<Item = [f64; 2]> {
    let side = (count as f64).sqrt().ceil() as usize;
    (0..count).map(move |index| [index % side, index / side].map(|v| v as f64 * spacing))
}

/// Actors a hundredth of a unit wide, on solids a million units wide.
fn huge_solids(count: usize) -> Vec<Figure> {
    let (mut world, corners) = (World::new(), square(count, 1e6 + 1.0).collect::<Vec<_>>());
    let insert =
        each("an insert", count, |i| add(&mut world, Body::solid(Rect::new(corners[i][0], corners[i][1], 1e6, 1e6))));
    let actor = |index: usize| {
        let [x, y] = corners[index % count];
        Body::actor(Rect::new(x + 1.0 + index as f64 * 0.05, y - 0.01, 0.01, 0.01)).platformer(Platformer::new())
    };
    let actors: Vec<_> = (0..1000).map(|index| add(&mut world, actor(index))).collect();
    vec![pace("a move", &mut world, &actors, [0.002, 0.001]), insert]
}

/// A swarm of small actors, while a fifth of all actors are 500 times as wide.
fn giants(count: usize) -> Vec<Figure> {
    let mut world = World::new();
    square(count / 5, 3000.0).for_each(|[x, y]| _ = add(&mut world, Body::actor(Rect::new(x, y + 9e3, 2e3, 2e3))));
    let small = square(count * 4 / 5, 10.0).map(|[x, y]| add(&mut world, Body::actor(Rect::new(x, y, 4.0, 4.0))));
    let small: Vec<_> = small.collect();
    vec![pace("a small actor's move", &mut world, &small, [0.5, 0.0])]
}

/// Each cluster has 25 actors.
fn clusters(count: usize, spacing: f64) -> Vec<Figure> {
    let mut world = World::new();
    let places = square(count, spacing).flat_map(|[x, y]| square(25, 30.0).map(move |[dx, dy]| [x + dx, y + dy]));
    let actor = |[x, y]: [f64; 2]| Body::actor(Rect::new(x - 12.0 * spacing, y - 12.0 * spacing, 12.0, 12.0));
    let actors: Vec<_> = places.map(|at| add(&mut world, actor(at))).collect();
    vec![pace("a move", &mut world, &actors, [2.0, 0.0])]
}

/// Actors on layer 1, which block each other if that is in their `mask`.
fn spot_of_actors(count: usize, mask: u32) -> Vec<Figure> {
    let (mut world, mut actors) = (World::new(), Vec::new());
    let actor = Body::actor(Rect::new(0.0, 0.0, 12.0, 12.0)).layer(1).mask(mask);
    let insert = each("an insert", count, |_| actors.push(add(&mut world, actor.clone())));
    let mut moving = world.clone();
    let moves = pace("a move", &mut moving, &actors, [2.0, 0.0]);
    vec![moves, insert, each("a removal", count, |index| world.remove(actors[index]))]
}

/// A platformer paces in and out of the sensors, or on top of the solids.
fn spot_of(body: fn(Rect) -> Body, count: usize) -> Vec<Figure> {
    let (mut world, spot) = (World::new(), body(Rect::new(13.0, 0.0, 32.0, 32.0)));
    add(&mut world, Body::solid(Rect::new(-100.0, 0.0, 113.0, 32.0)));
    add(&mut world, Body::solid(Rect::new(-100.0, 1.0, 200.0, 32.0)));
    let insert = each("an insert", count, |_| add(&mut world, spot.clone()));
    let dog = add(&mut world, Body::actor(Rect::new(0.0, -12.0, 12.0, 12.0)).platformer(Platformer::new()));
    world.teleport(dog, [14.0, -12.0]).expect("the place is valid");
    let moves = awhile("a move", |call| {
        world.move_by(dog, [if call.is_multiple_of(2) { 2.0 } else { -2.0 }, 0.5]).expect("the move is valid");
        std::iter::from_fn(|| world.next_event()).count()
    });
    vec![moves, insert]
}

/// Segments at 45 degrees and 50 apart, so long that the bounds of each cover the actors.
fn diagonals(count: usize) -> Vec<Figure> {
    let (mut world, length) = (World::new(), 1e6);
    let segment = |index: usize| Shape::segment([0.0, 0.0], [length, length]).at([index as f64 * 50.0, 0.0]);
    let insert = each("an insert", count, |index| add(&mut world, Body::solid(segment(index))));
    let places: Vec<_> = (0..100).map(|index| [6e5 + f64::from(index) * 50.0 + 15.0, 6e5]).collect();
    let ray = awhile("a ray", |call| world.cast_ray(places[call % 100], [100.0, 0.0], Filter::new()));
    let actors: Vec<_> = places.iter().map(|&[x, y]| add(&mut world, Body::actor(Rect::new(x, y, 8.0, 8.0)))).collect();
    vec![pace("a move", &mut world, &actors, [2.0, 0.0]), ray, insert]
}

/// From one corner of the range to the other, passing beside a crowd.
fn whole_range(count: usize) -> Vec<Figure> {
    const EDGE: f64 = 1.5e10;
    let mut world = World::new();
    scale::crowd(count)
        .into_iter()
        .for_each(|(rect, _)| _ = add(&mut world, Body::solid(Rect { x: rect.x + 1e5, ..rect })));
    let dog = add(&mut world, Body::actor(Rect::new(-EDGE, -EDGE, 12.0, 12.0)));
    let ray = awhile("a ray", |_| world.cast_ray([-EDGE + 20.0; 2], [2.0 * EDGE; 2], Filter::new()));
    let moves =
        awhile("a move", |call| world.move_by(dog, [if call.is_multiple_of(2) { 2.0 } else { -2.0 } * EDGE; 2]));
    vec![moves, ray]
}

/// One move pushes the whole row.
fn crates(count: usize) -> Vec<Figure> {
    let mut world = World::new();
    let crate_at = |index: usize| Body::actor(Rect::new(index as f64 * 16.0, 0.0, 16.0, 16.0)).pushable();
    let row: Vec<_> = (0..=count).map(|index| add(&mut world, crate_at(index))).collect();
    let short = awhile("a push, for each crate", |_| world.move_by(row[0], [2.0, 0.0]));
    let long = awhile("a long push, for each crate", |_| world.move_by(row[0], [2e5, 0.0]));
    vec![short.shared_by(count), long.shared_by(count)]
}

/// One platform carries them all.
fn riders(count: usize) -> Vec<Figure> {
    let mut world = World::new();
    let deck = add(&mut world, Body::solid(Rect::new(0.0, 16.0, count as f64 * 20.0, 16.0)));
    let rider = |index: usize| Body::actor(Rect::new(index as f64 * 20.0, 0.0, 16.0, 16.0));
    (0..count).for_each(|index| _ = add(&mut world, rider(index).platformer(Platformer::new())));
    let short = awhile("a move, for each rider", |_| world.move_by(deck, [2.0, -1.0]));
    let long = awhile("a long move, for each rider", |_| world.move_by(deck, [2e5, 0.0]));
    vec![short.shared_by(count), long.shared_by(count)]
}

/// A thousand bodies of all sizes and kinds live at once, ever further from where the first ones were.
fn churn(count: usize) -> Vec<Figure> {
    let (mut world, mut rng, mut living) = (World::new(), Rng(10), [None::<BodyId>; 1000]);
    let (time, memory) = heap::measure(|| {
        each("an insert and a removal", count, |index| {
            let (x, y) = (index as f64 + rng.unit() * 1e4, rng.unit() * 1e4);
            let rect = Rect::new(x, y, 2.0_f64.powf(rng.unit() * 9.0), 12.0);
            let body = add(&mut world, [Body::actor, Body::solid, Body::sensor][index % 3](rect));
            living[rng.whole(0, 999)].replace(body).into_iter().for_each(|old| world.remove(old).expect("it lives"));
            std::iter::from_fn(|| world.next_event()).count()
        })
    });
    vec![time, Figure::memory("each that is left", memory, world.len())]
}

/// All are inserted, and then all but a thousand are removed.
fn exodus(count: usize) -> Vec<Figure> {
    let (mut world, mut actors) = (World::new(), Vec::with_capacity(count));
    let (removal, memory) = heap::measure(|| {
        actors.extend(square(count, 30.0).map(|[x, y]| add(&mut world, Body::actor(Rect::new(x, y, 12.0, 12.0)))));
        each("a removal", count - 1000, |index| world.remove(actors[1000 + index]))
    });
    let (moves, mut copy) = (pace("a move afterwards", &mut world, &actors[..1000], [2.0, 0.0]), world.clone());
    let rollback = awhile("a copy afterwards", |_| copy.clone_from(&world));
    vec![removal, moves, rollback, Figure::memory("each that ever was", memory, count)]
}
