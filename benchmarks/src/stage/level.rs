//! A level from an editor, loaded as a game would load it.

use super::{ACTOR_SIZE, Stage};
use crate::scene::{Rect, Rng, Scene, TILE};
use hydrant::{Body, Filter, World};
use hydrant_levels::{Level, Rules};
use std::error::Error;
use std::path::Path;

const PARK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../integrations/macroquad/assets/park.tmx");
const ACTORS: usize = 1000;

/// The park of the macroquad example, or another level with the rules that its names suggest. Actors and their speeds
/// are scaled to the level's tiles, and it is walled in, so that none falls for ever.
pub fn level(path: Option<&Path>) -> Result<Scene, Box<dyn Error>> {
    let level = Level::open(path.unwrap_or(PARK.as_ref()))?;
    let rules = if path.is_some() { level.conventions() } else { park_rules()? };
    let mut scenery = World::new();
    level.insert_into(&mut scenery, &rules)?;
    if scenery.is_empty() {
        return Err("the level's names do not say what is solid".into());
    }
    let (hydrant::Rect { x, y, width, height }, wall) = (level.bounds(), level.tile_size().y);
    for (across, down) in [(x - wall, y - wall), (x + width, y + height)] {
        scenery.insert(Body::solid(hydrant::Rect::new(across, y, wall, height)))?;
        scenery.insert(Body::solid(hydrant::Rect::new(x, down, width, wall)))?;
    }

    let (stage, mut rng) = (Stage { scenery, scale: wall / TILE, platforms: Vec::new() }, Rng(9));
    let mut place = || [x + rng.unit() * width, y + rng.unit() * height].map(|v| (v / stage.scale).floor());
    let is_free = |&at: &[f64; 2]| {
        stage.scenery.in_shape(stage.rect(Rect::new(at, ACTOR_SIZE)), Filter::new()).is_ok_and(|found| found.is_empty())
    };
    let actors: Vec<_> = (0..1000 * ACTORS).map(|_| place()).filter(is_free).take(ACTORS).collect();
    if actors.len() < ACTORS {
        return Err("the level has no room for actors".into());
    }
    Ok(stage.into_scene(actors))
}

fn park_rules() -> Result<Rules, hydrant_levels::Error> {
    let solids = Rules::new().solid("layer=Ground")?.solid("class=hydrant")?;
    solids.one_way("class=plank")?.one_way("class=lift")?.sensor("class=bone")
}
