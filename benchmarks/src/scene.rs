//! Seeded geometry, the same for every engine.

use crate::Vec2;
use crate::stage::Stage;

pub const TILE: f64 = 16.0;
/// The side of the tile map, in tiles.
pub const SIDE: usize = 256;

/// SplitMix64, written out so that no crate update can change the scenes.
pub struct Rng(pub u64);

impl Rng {
    pub fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + (self.unit() * (high - low + 1) as f64) as usize
    }

    pub fn direction(&mut self, length: f64) -> Vec2 {
        let (sin, cos) = (self.unit() * std::f64::consts::TAU).sin_cos();
        [cos * length, sin * length]
    }

    /// The minimum corner of a random empty tile.
    pub fn empty_tile(&mut self, tiles: &[bool]) -> Vec2 {
        let cell = std::iter::repeat_with(|| self.between(0, tiles.len() - 1)).find(|&c| !tiles[c]).unwrap();
        [(cell % SIDE) as f64 * TILE, (cell / SIDE) as f64 * TILE]
    }
}

#[derive(Clone, Copy)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(min: Vec2, size: Vec2) -> Self {
        Self { min, max: [min[0] + size[0], min[1] + size[1]] }
    }

    /// The distance to `other` on each axis, negative where they overlap.
    pub fn gaps(&self, other: &Rect) -> Vec2 {
        [0, 1].map(|a| (other.min[a] - self.max[a]).max(self.min[a] - other.max[a]))
    }
}

#[derive(Default)]
pub struct Scene {
    /// Row-major, `SIDE` square. Empty in `crowd` and `slopes`.
    pub tiles: Vec<bool>,
    /// Every static box. In `tiles`, the same tiles merged into rectangles.
    pub solids: Vec<Rect>,
    /// In `slopes`, the line of the ground, with a point every `TILE` from left to right.
    pub ground: Vec<Vec2>,
    /// Minimum corners, all free.
    pub actors: Vec<Vec2>,
    pub actor_size: Vec2,
    /// Top-down actors that block each other, or else platformer actors that do not.
    pub top_down: bool,
    /// In the scenes that only Hydrant runs, all that the actors move among.
    pub stage: Option<Stage>,
}

impl Scene {
    pub fn tiles() -> Self {
        let mut rng = Rng(1);
        let border = |i: usize| i == 0 || i == SIDE - 1;
        let mut tiles: Vec<bool> = (0..SIDE * SIDE).map(|c| border(c % SIDE) || border(c / SIDE)).collect();
        let mut count = tiles.iter().filter(|&&solid| solid).count();
        while count < SIDE * SIDE / 5 {
            let (x, y, run) = (rng.between(1, SIDE - 2), rng.between(1, SIDE - 2), rng.between(3, 10));
            for tile in &mut tiles[y * SIDE..][x..SIDE.min(x + run)] {
                count += usize::from(!std::mem::replace(tile, true));
            }
        }
        let actors = (0..1000).map(|_| rng.empty_tile(&tiles)).map(|[x, y]| [x + 2.0, y + 1.0]).collect();
        Self { solids: merge(tiles.clone()), tiles, actors, actor_size: [12.0, 14.0], ..Self::default() }
    }

    pub fn crowd() -> Self {
        let mut rng = Rng(2);
        let mut pair = |low, high| [0, 1].map(|_| rng.between(low, high) as f64);
        let mut solids = Vec::new();
        for edge in [0.0, 2032.0] {
            solids.extend([Rect::new([edge, 0.0], [16.0, 2048.0]), Rect::new([0.0, edge], [2048.0, 16.0])]);
        }
        solids.extend((0..500).map(|_| Rect::new(pair(16, 1984), pair(16, 48))));
        let (mut taken, actor_size) = (solids.clone(), [12.0, 12.0]);
        while taken.len() < solids.len() + 5000 {
            let actor = Rect::new(pair(16, 2020), actor_size);
            if taken.iter().all(|other| actor.gaps(other).iter().any(|&gap| gap >= 1.0)) {
                taken.push(actor);
            }
        }
        let actors = taken[solids.len()..].iter().map(|actor| actor.min).collect();
        Self { solids, actors, actor_size, top_down: true, ..Self::default() }
    }

    /// Centred on the origin, where engines that work in `f32` are at their best.
    pub fn slopes() -> Self {
        const PIECES: usize = 2000;
        let mut rng = Rng(6);
        let mut ground = vec![[-TILE * PIECES as f64 / 2.0, 0.0]];
        let (mut swell, mut ripple) = (0.0_f64, 0.0_f64);
        for piece in 0..PIECES {
            (swell, ripple) = (swell + 0.1 + 0.2 * rng.unit(), ripple + 0.4 + 0.6 * rng.unit());
            let degrees = (32.0 * swell.sin() + 12.0 * ripple.sin()).clamp(-40.0, 40.0);
            let [x, y] = ground[piece];
            ground.push([x + TILE, y + TILE * degrees.to_radians().tan()]);
        }
        // No actor can walk as far as an end, 40 pieces away.
        let above_a_piece = |piece: usize| [ground[piece][0] + 2.0, ground[piece][1].min(ground[piece + 1][1]) - 25.0];
        let actors = (0..1000).map(|_| rng.between(40, PIECES - 41)).map(above_a_piece).collect();
        Self { ground, actors, actor_size: [12.0, 24.0], ..Self::default() }
    }

    /// The ground as convex pieces, each with its two top corners first.
    pub fn pieces(&self) -> impl Iterator<Item = [Vec2; 4]> {
        self.ground.windows(2).map(|top| {
            let bottom = top[0][1].max(top[1][1]) + 2.0 * TILE;
            [top[0], top[1], [top[1][0], bottom], [top[0][0], bottom]]
        })
    }
}

/// Greedy merge: as wide as possible, then as tall.
fn merge(mut tiles: Vec<bool>) -> Vec<Rect> {
    let mut rects = Vec::new();
    for cell in 0..tiles.len() {
        let (x, y) = (cell % SIDE, cell / SIDE);
        let width = tiles[cell..][..SIDE - x].iter().take_while(|&&solid| solid).count();
        if width > 0 {
            let height = (y..SIDE).take_while(|row| !tiles[row * SIDE + x..][..width].contains(&false)).count();
            (y..y + height).for_each(|row| tiles[row * SIDE + x..][..width].fill(false));
            rects.push(Rect::new([x, y].map(|v| v as f64 * TILE), [width, height].map(|v| v as f64 * TILE)));
        }
    }
    rects
}
