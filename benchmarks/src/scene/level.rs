//! A level from an editor, loaded as a game would load it.

use super::{Scene, Stage, TILE, Vec2};
use crate::game::Game;
use crate::rng::Rng;
use hydrant::{Body, Filter, Rect, World};
use hydrant_levels::{Level, Rules};
use std::error::Error;
use std::path::Path;

const PARK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../integrations/macroquad/assets/park.tmx");

/// The park of the macroquad example, or another level with the rules that its names suggest. Actors and their speeds
/// are scaled to the level's tiles, and it is walled in, so that none falls for ever.
pub fn level(game: Game, seed: u64, path: Option<&Path>) -> Result<Scene, Box<dyn Error>> {
    let level = Level::open(path.unwrap_or(PARK.as_ref()))?;
    let rules = if path.is_some() { level.conventions() } else { park_rules()? };
    let mut scenery = World::new();
    level.insert_into(&mut scenery, &rules)?;
    if scenery.is_empty() {
        return Err("the level's names do not say what is solid".into());
    }
    let (Rect { x, y, width, height }, wall) = (level.bounds(), level.tile_size().y);
    for (across, down) in [(x - wall, y - wall), (x + width, y + height)] {
        scenery.insert(Body::solid(Rect::new(across, y, wall, height)))?;
        scenery.insert(Body::solid(Rect::new(x, down, width, wall)))?;
    }

    let (stage, mut rng) = (Stage { scenery, scale: wall / TILE, platforms: Vec::new() }, Rng(seed));
    let mut place = || [x + rng.unit() * width, y + rng.unit() * height].map(|v| (v / stage.scale).floor());
    let is_free = |&at: &Vec2| {
        stage.scenery.in_shape(stage.rect(at, game.form.half()), Filter::new()).is_ok_and(|found| found.is_empty())
    };
    let actors: Vec<_> = (0..1000 * game.count).map(|_| place()).filter(is_free).take(game.count).collect();
    if actors.len() < game.count {
        return Err("the level has no room for actors".into());
    }
    Ok(Scene::staged(game, seed, stage, actors))
}

fn park_rules() -> Result<Rules, hydrant_levels::Error> {
    let solids = Rules::new().solid("layer=Ground")?.solid("class=hydrant")?;
    solids.one_way("class=plank")?.one_way("class=lift")?.sensor("class=bone")
}
