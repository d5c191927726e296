//! A map of tiles as a game would dress it: one-way planks, slopes, coins, water and moving platforms.

use super::{Platform, SIDE, Scene, Stage, TILE};
use crate::rng::Rng;
use hydrant::{Body, Circle, Shape, Side, Tile, TileGrid, World};
use std::ops::Range;

const EMPTY: u16 = 0;
const FULL: u16 = 1;
const PLANK: u16 = 2;
const RISE: u16 = 3;
const FALL: u16 = 4;
const COIN: u16 = 5;
const WATER: u16 = 6;

/// `scale` is the world's units in a pixel.
pub fn dressed(plain: Scene, scale: f64) -> Scene {
    let (mut rng, size) = (Rng(8), TILE * scale);
    let cells = cells(&plain.tiles, &mut rng);
    let platforms = platforms(&plain, &mut rng);
    let palette = [
        Tile::empty(),
        Tile::full(),
        Tile::full().one_way(Side::Top),
        Tile::shapes([Shape::polygon([[0.0, size], [size, 0.0], [size, size]])]),
        Tile::shapes([Shape::polygon([[0.0, 0.0], [size, size], [0.0, size]])]),
        Tile::shapes([Circle::new(size / 2.0, size / 2.0, size / 4.0)]).sensor(),
        Tile::full().sensor(),
    ];
    let grid = TileGrid::from_cells(SIDE as u32, [size, size], cells).palette(palette);
    let mut scenery = World::new();
    scenery.insert(Body::solid(grid)).expect("the grid is valid");
    Scene::staged(plain.game, plain.seed, Stage { scenery, scale, platforms }, plain.actors)
}

/// A fifth of the runs become planks and a fifth end in slopes. One floor tile in twenty has a coin or water on it.
fn cells(solid: &[bool], rng: &mut Rng) -> Vec<u16> {
    let mut cells: Vec<u16> = solid.iter().map(|&solid| if solid { FULL } else { EMPTY }).collect();
    for row in cells.chunks_mut(SIDE).take(SIDE - 1).skip(1) {
        for run in row[1..SIDE - 1].split_mut(|&cell| cell == EMPTY).filter(|run| run.len() >= 3) {
            match rng.whole(1, 5) {
                1 => run.fill(PLANK),
                2 => (run[0], run[run.len() - 1]) = (RISE, FALL),
                _ => {}
            }
        }
    }
    for cell in 0..cells.len() - SIDE {
        if !solid[cell] && solid[cell + SIDE] && rng.whole(1, 20) == 1 {
            cells[cell] = [COIN, WATER][rng.whole(0, 1)];
        }
    }
    cells
}

/// Four ferries and four lifts. Each keeps a tile clear all round its path, so that nothing is crushed,
/// and no actor starts in one.
fn platforms(scene: &Scene, rng: &mut Rng) -> Vec<Platform> {
    let mut taken = scene.tiles.clone();
    scene.actors.iter().for_each(|[x, y]| taken[(y / TILE) as usize * SIDE + (x / TILE) as usize] = true);
    let block = |columns: Range<usize>, rows: Range<usize>| {
        rows.flat_map(move |row| columns.clone().map(move |column| row * SIDE + column))
    };
    let mut place = |velocity: [f64; 2]| loop {
        let [across, down] = velocity.map(|speed| (speed * Platform::TICKS_EACH_WAY as f64 / TILE) as usize);
        let (x, y) = (rng.whole(1, SIDE - 10), rng.whole(1, SIDE - 10));
        let lane = block(x - 1..x + 4 + across, y - 1..y + 2 + down);
        if lane.clone().all(|cell| !taken[cell]) {
            lane.for_each(|cell| taken[cell] = true);
            break Platform {
                start: [x as f64 * TILE + Platform::HALF[0], y as f64 * TILE + Platform::HALF[1]],
                velocity,
            };
        }
    };
    (0..8).map(|index| place([[0.5, 0.0], [0.0, 0.5]][index % 2])).collect()
}
