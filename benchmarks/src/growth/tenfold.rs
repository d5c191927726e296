//! Jobs that should cost only what they touch, each at one size and at ten times that size.

use super::{Case, Figure, add, awhile, each, pace};
use crate::rng::Rng;
use hydrant::{Body, Circle, Rect, Shape, TileGrid, Vector, World};

pub const CASES: &[Case] = &[
    Case { name: "pile-on-actor", counts: "enemies", sizes: &[1000, 10_000], run: |count| pile(Body::actor, count) },
    Case { name: "pile-on-solid", counts: "enemies", sizes: &[1000, 10_000], run: |count| pile(Body::solid, count) },
    Case { name: "spot-removal", counts: "actors", sizes: &[5000, 50_000], run: spot_removal },
    Case { name: "moved-diagonals", counts: "solids", sizes: &[1000, 10_000], run: moved_diagonals },
    Case { name: "edited-copy", counts: "cells", sizes: &[1_000_000, 10_000_000], run: edited_copy },
];

const LEVEL: u32 = 1;
const PLAYER: u32 = 2;
const ENEMIES: u32 = 4;

/// Enemies that pass through each other press on a player from all sides. It blocks them, and its mask ignores them.
fn pile(player: fn(Circle) -> Body, count: usize) -> Vec<Figure> {
    let (mut world, mut rng) = (World::new(), Rng(14));
    add(&mut world, player(Circle::new(0.0, 0.0, 8.0)).layer(PLAYER).mask(LEVEL));
    let enemy = |_| {
        let [x, y] = rng.direction(14.01);
        let body = Body::actor(Circle::new(x, y, 6.0)).layer(ENEMIES).mask(LEVEL | PLAYER);
        (add(&mut world, body), Vector::new(x, y))
    };
    let mut enemies: Vec<_> = (0..count).map(enemy).collect();
    vec![awhile("an enemy's move", |call| {
        let (enemy, at) = &mut enemies[call % count];
        *at = world.move_by(*enemy, at.normalized() * -2.0).expect("the move is valid").position;
    })]
}

fn spot_removal(count: usize) -> Vec<Figure> {
    let (mut world, actor) = (World::new(), Body::actor(Rect::new(0.0, 0.0, 12.0, 12.0)).layer(ENEMIES).mask(LEVEL));
    let actors: Vec<_> = (0..count).map(|_| add(&mut world, actor.clone())).collect();
    let mut other = world.clone();
    vec![
        each("a removal, oldest first", count, |index| world.remove(actors[index]).expect("it lives")),
        each("a removal, newest first", count, |index| other.remove(actors[count - 1 - index]).expect("it lives")),
    ]
}

/// Segments at 45 degrees and 50 apart, so long that the bounds of each cover the actors. Each has been moved once.
fn moved_diagonals(count: usize) -> Vec<Figure> {
    let mut world = World::new();
    let segment = |index: usize| Shape::segment([0.0, 0.0], [1e6, 1e6]).at([index as f64 * 50.0, 0.0]);
    let solids: Vec<_> = (0..count).map(|index| add(&mut world, Body::solid(segment(index)))).collect();
    for &solid in &solids {
        world.move_by(solid, [1.0, 0.0]).expect("the move is valid");
    }
    let actor = |index: u32| Body::actor(Rect::new(6e5 + f64::from(index) * 50.0 + 15.0, 6e5, 8.0, 8.0));
    let actors: Vec<_> = (0..100).map(|index| add(&mut world, actor(index))).collect();
    let actor_move = pace("an actor's move", &mut world.clone(), &actors, [2.0, 0.0]);
    vec![actor_move, pace("a solid's move", &mut world, &solids, [0.5, 0.0])]
}

/// A fifth of the cells are full.
fn edited_copy(count: usize) -> Vec<Figure> {
    let (mut world, mut rng, side) = (World::new(), Rng(15), count.isqrt());
    let cells: Vec<u16> = (0..side * side).map(|_| (rng.unit() < 0.2).into()).collect();
    let grid = add(&mut world, Body::solid(TileGrid::from_cells(side as u32, [16.0, 16.0], cells.clone())));
    vec![awhile("a copy and an edit", |_| {
        let (mut copy, [column, row]) = (world.clone(), [0, 1].map(|_| rng.whole(0, side - 1)));
        copy.set_tile(grid, [column as u32, row as u32], 1 - cells[row * side + column]).expect("the cell is valid");
        copy
    })]
}
