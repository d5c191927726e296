//! Seeded geometry, the same for every engine. Lengths are pixels, and y is down.

mod dressed;
mod level;
mod scenery;
mod stage;

use crate::game::{Game, Scenery};
use crate::rng::Rng;

pub use dressed::dressed;
pub use level::level;
pub use stage::{Platform, Stage};

pub type Vec2 = [f64; 2];

pub const TILE: f64 = 16.0;
/// The side of the world, in tiles.
pub const SIDE: usize = 128;
pub const SIZE: f64 = SIDE as f64 * TILE;

#[derive(Clone)]
pub enum Solid {
    /// Centre, half size and radians.
    Box(Vec2, Vec2, f64),
    Circle(Vec2, f64),
    /// Closed, and maybe concave.
    Outline(Vec<Vec2>),
    /// A piece of terrain. Only the edge between its first two corners is exposed, so the peers are given only that.
    Ground([Vec2; 4]),
}

pub struct Scene {
    pub game: Game,
    pub seed: u64,
    /// Row-major, `SIDE` square. If there are any, `solids` holds the same tiles merged into boxes, for the peers.
    pub tiles: Vec<bool>,
    pub solids: Vec<Solid>,
    /// Centres, all free.
    pub actors: Vec<Vec2>,
    /// Stands in for `tiles` and `solids` in the scenes that only Hydrant runs.
    pub stage: Option<Stage>,
}

impl Scene {
    pub fn new(game: Game, seed: u64) -> Self {
        let (mut rng, mut tiles) = (Rng(seed), Vec::new());
        let solids = match game.scenery {
            Scenery::Tiles => {
                tiles = scenery::tiles(&mut rng);
                scenery::merge(tiles.clone())
            }
            Scenery::Crates => scenery::crates(&mut rng),
            Scenery::Forest => scenery::forest(&mut rng),
            Scenery::Cave => scenery::cave(&mut rng),
            Scenery::Terrain => return Self::on_terrain(game, seed),
        };
        let actors = scatter(game, &solids, &mut rng);
        Self { game, seed, tiles, solids, actors, stage: None }
    }

    fn on_terrain(game: Game, seed: u64) -> Self {
        /// In pieces. No actor can walk so far.
        const FROM_THE_ENDS: usize = 40;
        let mut rng = Rng(seed);
        let pieces = scenery::terrain(&mut rng);
        let above_a_piece = |_| {
            let [left, right, ..] = pieces[rng.whole(FROM_THE_ENDS, pieces.len() - 1 - FROM_THE_ENDS)];
            [left[0] + TILE / 2.0, left[1].min(right[1]) - game.form.half()[1] - 1.0]
        };
        let actors = (0..game.count).map(above_a_piece).collect();
        Self {
            game,
            seed,
            tiles: Vec::new(),
            solids: pieces.into_iter().map(Solid::Ground).collect(),
            actors,
            stage: None,
        }
    }

    fn staged(game: Game, seed: u64, stage: Stage, actors: Vec<Vec2>) -> Self {
        Self { game, seed, tiles: Vec::new(), solids: Vec::new(), actors, stage: Some(stage) }
    }
}

fn scatter(game: Game, solids: &[Solid], rng: &mut Rng) -> Vec<Vec2> {
    let (half, mut actors) = (game.form.half(), Vec::new());
    while actors.len() < game.count {
        let at = [0, 1].map(|_| rng.between(32.0, SIZE - 32.0));
        let is_apart = |other: &Vec2| (0..2).any(|axis| (at[axis] - other[axis]).abs() > 2.0 * half[axis] + 1.0);
        let is_free = solids.iter().all(|solid| solid.is_clear_of(at, half));
        if is_free && (!game.actors_block || actors.iter().all(is_apart)) {
            actors.push(at);
        }
    }
    actors
}

impl Solid {
    /// For peers that take only polygons. They go round from +x toward +y.
    pub fn corners(&self) -> Vec<Vec2> {
        const CIRCLE_SIDES: u32 = 10;
        let turned = |centre: Vec2, [x, y]: Vec2, radians: f64| {
            let (sin, cos) = radians.sin_cos();
            [centre[0] + x * cos - y * sin, centre[1] + x * sin + y * cos]
        };
        match *self {
            Self::Box(centre, [w, h], radians) => {
                [[-w, -h], [w, -h], [w, h], [-w, h]].map(|corner| turned(centre, corner, radians)).into()
            }
            Self::Circle(centre, radius) => {
                let step = std::f64::consts::TAU / f64::from(CIRCLE_SIDES);
                let reach = radius / (step / 2.0).cos();
                (0..CIRCLE_SIDES).map(|side| turned(centre, [reach, 0.0], f64::from(side) * step)).collect()
            }
            Self::Outline(ref points) => points.clone(),
            Self::Ground(corners) => corners.into(),
        }
    }

    /// Judged by bounds, so it errs toward "no".
    pub fn is_clear_of(&self, at: Vec2, half: Vec2) -> bool {
        let beyond = |centre: Vec2, reach: Vec2| (0..2).any(|a| (at[a] - centre[a]).abs() > reach[a] + half[a] + 0.5);
        let all_to_one_side = |points: &[Vec2]| {
            (0..2).any(|a| {
                points.iter().all(|p| p[a] > at[a] + half[a] + 0.5)
                    || points.iter().all(|p| p[a] < at[a] - half[a] - 0.5)
            })
        };
        match self {
            Self::Box(centre, reach, 0.0) => beyond(*centre, *reach),
            Self::Box(centre, reach, _) => beyond(*centre, [reach[0].hypot(reach[1]); 2]),
            Self::Circle(centre, radius) => beyond(*centre, [*radius; 2]),
            Self::Outline(points) => all_to_one_side(points),
            Self::Ground(corners) => all_to_one_side(corners),
        }
    }
}
