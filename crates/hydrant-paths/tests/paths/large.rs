//! A search that cannot succeed looks at little of a large world. A filter counts what it looks at.

use hydrant::*;
use hydrant_paths::{Path, PathOptions, Pathfinder};
use std::cell::Cell;

const SIDE: usize = 2000;

/// Pillars everywhere, and a shut room in the middle whose floor is from 15,936 to 16,080 each way.
fn world() -> World {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut is_full = |cell: usize| match (cell % SIDE).abs_diff(SIDE / 2).max((cell / SIDE).abs_diff(SIDE / 2)) {
        5 => true,
        ..30 => false,
        _ => rng.usize(..20) == 0 && cell > 10 * SIDE,
    };
    let cells: Vec<u16> = (0..SIDE * SIDE).map(|cell| is_full(cell).into()).collect();
    let mut world = World::new();
    world.insert(Body::solid(TileGrid::from_cells(SIDE as u32, [16.0, 16.0], cells))).unwrap();
    world
}

fn find(world: &mut World, start: [f64; 2], goal: [f64; 2], options: PathOptions) -> Path {
    let dog = world.insert(Body::actor(Rect::new(start[0], start[1], 16.0, 16.0))).unwrap();
    let asked = Cell::new(0);
    let count = |_: &Part| {
        asked.set(asked.get() + 1);
        true
    };
    let options = options.filter(Filter::new().kinds(Kinds::SOLIDS).matching(&count));
    let path = Pathfinder::new().find_with(world, dog, goal, options).unwrap();
    assert!(asked.get() < SIDE * SIDE / 20 / 4, "it looked at {} tiles", asked.get());
    path
}

#[test]
fn failing_costs_the_smaller_side() {
    let (mut world, plain) = (world(), PathOptions::new());
    let end = |path: Path| (path.complete, <[f64; 2]>::from(path.points[path.points.len() - 1]));
    assert_eq!(end(find(&mut world, [15_600.0, 16_000.0], [15_990.0, 16_000.0], plain)), (false, [15_904.0, 16_000.0]));
    assert_eq!(end(find(&mut world, [16_000.0, 15_950.0], [1e9, 1e9], plain)), (false, [16_064.0, 16_064.0]));
    assert!(!find(&mut world, [50.0, 50.0], [30_000.0, 50.0], plain.max_length(100.0)).complete);
}

#[test]
fn the_ends_of_the_world_are_no_further_than_anywhere_else() {
    let mut world = World::new();
    for x in [-1.5e10, 0.0, 1.5e10] {
        world.insert(Body::solid(Circle::new(x, 0.0, 100.0))).unwrap();
    }
    let dog = world.insert(Body::actor(Circle::new(-1.51e10, 0.0, 8.0))).unwrap();
    let path = Pathfinder::new().find(&world, dog, [1.51e10, 0.0]).unwrap();
    assert!(path.complete && path.length < 3.021e10, "{path:?}");
}
