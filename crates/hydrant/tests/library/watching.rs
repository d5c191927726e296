//! A watcher names every place where the world differs, whatever was done to get there.

use fastrand::Rng;
use hydrant::*;

const SIDE: u32 = 40;

/// What a small square in each cell overlaps.
fn picture(world: &World) -> Vec<Vec<(u32, Option<Side>, Kind)>> {
    let filter = Filter::new().kinds(Kinds::SOLIDS | Kinds::SENSORS);
    let parts_at = |place| world.in_shape(square(place), filter).unwrap();
    let describe = |part: &Part| (part.layer, part.one_way, part.kind);
    (0..SIDE * SIDE).map(|place| parts_at(place).iter().map(describe).collect()).collect()
}

fn square(place: u32) -> Rect {
    Rect::new(f64::from(place % SIDE) + 0.4, f64::from(place / SIDE) + 0.4, 0.2, 0.2)
}

fn any_shape(rng: &mut Rng) -> Shape {
    let [x, y] = [0; 2].map(|_| f64::from(rng.u32(0..SIDE)));
    match rng.u32(0..4) {
        0 => Rect::new(x, y, 4.0, 4.0).into(),
        1 => Circle::new(x, y, 2.0).into(),
        2 => Shape::polygon([[0.0, 0.0], [4.0, 0.0], [0.0, 4.0]]).at([x, y]),
        _ => Shape::polygon([[0.0, 0.0], [4.0, 0.0], [4.0, 4.0]]).at([x, y]),
    }
}

fn edit(world: &mut World, saved: &mut World, grid: BodyId, rng: &mut Rng) {
    let others: Vec<BodyId> = world.bodies().filter(|&body| body != grid).collect();
    let body = rng.choice(others).unwrap_or_else(|| world.insert(Body::solid(any_shape(rng))).unwrap());
    match rng.u32(0..12) {
        0 => drop(world.insert(Body::solid(any_shape(rng))).unwrap()),
        1 => drop(world.insert(Body::sensor(any_shape(rng))).unwrap()),
        2 => world.remove(body).unwrap(),
        3 => drop(world.move_by(body, [f64::from(rng.i32(-3..4)), 1.0]).unwrap()),
        4 => world.force_shape(body, any_shape(rng)).unwrap(),
        5 => world.set_enabled(body, rng.bool()).unwrap(),
        6 => world.set_layer(body, rng.u32(1..4)).unwrap(),
        7 => saved.clone_from(world),
        8 if rng.bool() => world.clone_from(saved),
        8 => std::mem::swap(world, saved),
        9 if rng.u32(0..8) == 0 => *world = World::from_bytes(&saved.to_bytes()).unwrap(),
        _ => world.set_tile(grid, Cell::new(rng.u32(0..SIDE), rng.u32(0..SIDE)), rng.u16(0..2)).unwrap(),
    }
}

fn tiled_world() -> (World, BodyId) {
    let mut world = World::new();
    let grid = TileGrid::from_cells(SIDE, [1.0, 1.0], vec![0; (SIDE * SIDE) as usize]);
    let grid = world.insert(Body::solid(grid)).unwrap();
    (world, grid)
}

#[test]
fn every_difference_lies_in_a_change() {
    let (mut rng, (mut world, grid)) = (Rng::with_seed(15), tiled_world());
    let (mut saved, mut watcher, mut before) = (world.clone(), Watcher::new(&world), picture(&world));
    for round in 0..300 {
        // Now and then, more edits than the world remembers.
        (0..if round % 50 == 49 { 200 } else { 2 }).for_each(|_| edit(&mut world, &mut saved, grid, &mut rng));
        let (changes, now) = (watcher.changes(&world), picture(&world));
        for place in (0..SIDE * SIDE).filter(|&place| before[place as usize] != now[place as usize]) {
            let has_it = |change: &Change| {
                change.bounds.grown(0.2).union(square(place)).width <= change.bounds.width + 0.41
                    && change.bounds.grown(0.2).union(square(place)).height <= change.bounds.height + 0.41
            };
            assert!(changes.iter().any(has_it), "round {round} misses {:?}", square(place));
        }
        before = now;
    }
}

#[test]
fn a_rollback_reports_only_the_tile_that_it_undid() {
    let (mut world, grid) = tiled_world();
    let dog = world.insert(Body::actor(Circle::new(5.0, 5.0, 1.0))).unwrap();
    let (saved, mut watcher) = (world.clone(), Watcher::new(&world));
    let mut places = |world: &World| watcher.changes(world).iter().map(|change| change.bounds).collect::<Vec<_>>();
    world.move_by(dog, [1.0, 1.0]).unwrap();
    assert_eq!(places(&world), []);
    world.set_tile(grid, Cell::new(35, 33), 1).unwrap();
    assert_eq!(places(&world), [Rect::new(35.0, 33.0, 1.0, 1.0)]);
    world.clone_from(&saved);
    assert_eq!(places(&world), [Rect::new(35.0, 33.0, 1.0, 1.0)]);
}
