//! Generates each kind of scenery.

use super::{SIDE, SIZE, Solid, TILE, Vec2};
use crate::rng::Rng;
use std::f64::consts::TAU;

pub fn crates(rng: &mut Rng) -> Vec<Solid> {
    walled((0..500).map(|_| a_crate(rng)))
}

pub fn forest(rng: &mut Rng) -> Vec<Solid> {
    walled((0..600).map(|index| tree_or_fence(rng, index)))
}

pub fn cave(rng: &mut Rng) -> Vec<Solid> {
    walled((0..144).map(|index| island(rng, index)))
}

fn walled(inside: impl Iterator<Item = Solid>) -> Vec<Solid> {
    let walls = [8.0, SIZE - 8.0].into_iter().flat_map(|edge| {
        [Solid::Box([edge, SIZE / 2.0], [8.0, SIZE / 2.0], 0.0), Solid::Box([SIZE / 2.0, edge], [SIZE / 2.0, 8.0], 0.0)]
    });
    walls.chain(inside).collect()
}

fn a_crate(rng: &mut Rng) -> Solid {
    Solid::Box(
        [0, 1].map(|_| rng.between(40.0, SIZE - 40.0).round()),
        [0, 1].map(|_| rng.between(8.0, 24.0).round()),
        0.0,
    )
}

fn tree_or_fence(rng: &mut Rng, index: usize) -> Solid {
    let centre = [0, 1].map(|_| rng.between(40.0, SIZE - 40.0));
    match index % 3 {
        0 => Solid::Box(centre, [rng.between(16.0, 40.0), 4.0], rng.between(0.1, 3.0)),
        _ => Solid::Circle(centre, rng.between(8.0, 20.0)),
    }
}

fn island(rng: &mut Rng, index: usize) -> Solid {
    let (column, row) = ((index % 12) as f64, (index / 12) as f64);
    let centre = [110.0 + 160.0 * column + 70.0 * (row % 2.0), 130.0 + 160.0 * row];
    let point = |step: u32| {
        let ((sin, cos), size) = ((f64::from(step) * TAU / 20.0).sin_cos(), rng.between(0.8, 1.0));
        [centre[0] + 66.0 * size * cos, centre[1] + 44.0 * size * sin]
    };
    Solid::Outline((0..20).map(point).collect())
}

pub fn tiles(rng: &mut Rng) -> Vec<bool> {
    let border = |i: usize| i == 0 || i == SIDE - 1;
    let mut tiles: Vec<bool> = (0..SIDE * SIDE).map(|cell| border(cell % SIDE) || border(cell / SIDE)).collect();
    while tiles.iter().filter(|&&full| full).count() < SIDE * SIDE / 5 {
        let [x, y] = [0, 1].map(|_| rng.between(1.0, SIDE as f64 - 1.0) as usize);
        tiles[y * SIDE..][x..SIDE.min(x + rng.between(3.0, 11.0) as usize)].fill(true);
    }
    tiles
}

/// Greedy merge: as wide as possible, then as tall.
pub fn merge(mut tiles: Vec<bool>) -> Vec<Solid> {
    let mut boxes = Vec::new();
    for cell in 0..tiles.len() {
        let (x, y) = (cell % SIDE, cell / SIDE);
        let width = tiles[cell..][..SIDE - x].iter().take_while(|&&full| full).count();
        if width > 0 {
            let height = (y..SIDE).take_while(|row| !tiles[row * SIDE + x..][..width].contains(&false)).count();
            (y..y + height).for_each(|row| tiles[row * SIDE + x..][..width].fill(false));
            let half = [width, height].map(|cells| cells as f64 * TILE / 2.0);
            boxes.push(Solid::Box([x as f64 * TILE + half[0], y as f64 * TILE + half[1]], half, 0.0));
        }
    }
    boxes
}

/// The corners of each piece, the top two first. It is centred on the origin, where `f32` is at its best.
pub fn terrain(rng: &mut Rng) -> Vec<[Vec2; 4]> {
    const PIECES: usize = 2000;
    let (mut left, mut swell, mut ripple) = ([-TILE * PIECES as f64 / 2.0, 0.0], 0f64, 0f64);
    let piece = |_| {
        (swell, ripple) = (swell + rng.between(0.1, 0.3), ripple + rng.between(0.4, 1.0));
        let degrees = (32.0 * swell.sin() + 12.0 * ripple.sin()).clamp(-40.0, 40.0);
        let right = [left[0] + TILE, left[1] + TILE * degrees.to_radians().tan()];
        let bottom = left[1].max(right[1]) + 2.0 * TILE;
        let corners = [left, right, [right[0], bottom], [left[0], bottom]];
        left = right;
        corners
    };
    (0..PIECES).map(piece).collect()
}
