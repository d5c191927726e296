//! Mazes of tiles, for actors of exactly one cell. They are full of exact fits, and of lines that graze two corners.

use crate::scene::seeds;
use hydrant::*;
use hydrant_paths::Pathfinder;

const SIDE: usize = 16;

fn center(cell: usize) -> Vector {
    Vector::new((cell % SIDE) as f64 + 0.5, (cell / SIDE) as f64 + 0.5) * 16.0
}

/// The cells that can be reached by steps across and down.
fn flood(cells: &[u16], start: usize) -> Vec<usize> {
    let (mut reached, mut next) = (vec![start], 0);
    while let Some(&cell) = reached.get(next) {
        for other in [cell - 1, cell + 1, cell - SIDE, cell + SIDE] {
            if cells[other] == 0 && !reached.contains(&other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached
}

#[test]
fn every_cell_that_a_flood_reaches_is_walked_to() {
    for seed in seeds(120) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (share, start) = (rng.u8(10..40), SIDE * (SIDE + 1) / 2);
        let is_border = |cell: usize| [cell % SIDE, cell / SIDE].iter().any(|&index| index == 0 || index == SIDE - 1);
        let cells: Vec<u16> =
            (0..SIDE * SIDE).map(|cell| (is_border(cell) || cell != start && rng.u8(..100) < share).into()).collect();
        let (mut world, mut paths) = (World::new(), Pathfinder::new());
        world.insert(Body::solid(TileGrid::from_cells(SIDE as u32, [16.0, 16.0], cells.clone()))).unwrap();
        let shape: Shape =
            if seed % 4 == 0 { Rect::new(0.0, 0.0, 16.0, 16.0).into() } else { Circle::new(0.0, 0.0, 8.0).into() };
        let dog = world.insert(Body::actor(shape).origin(Origin::Center)).unwrap();
        for goal in flood(&cells, start) {
            world.teleport(dog, center(start)).unwrap();
            for point in paths.find(&world, dog, center(goal)).unwrap().points {
                assert_eq!(world.move_by(dog, point - world.position(dog).unwrap()).unwrap().position, point);
            }
            assert_eq!(world.position(dog), Some(center(goal)), "seed {seed}");
        }
    }
}
