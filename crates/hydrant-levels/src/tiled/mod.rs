//! Tiled maps, as XML or JSON, and the worlds and projects that they belong to.

mod data;
mod layers;
mod map;
mod objects;
mod patterns;
mod project;
mod properties;
mod tileset;
mod world;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use hydrant::Vector;

use crate::error::Result;
use crate::limits::Budget;
use crate::loader::{Choice, Loader, not_a_level};
use crate::model::{Format, Level, Tileset, a_single_level};
use crate::read::{Files, Node};

/// A map, or the maps of a world, while being read.
struct Reader<'a> {
    level: Level,
    files: &'a mut Files,
    contents: Budget,
    cells: Budget,
    types: project::Types,
    /// The one that is being read now.
    map: map::Map,
    /// All that have been read. Keeping them keeps their addresses apart.
    tilesets: Vec<Arc<Tileset>>,
    tileset_files: HashMap<PathBuf, Arc<Tileset>>,
    templates: HashMap<PathBuf, Arc<objects::Template>>,
    /// From a tileset's address, a tile's id and its number to an index into the level's tiles.
    tiles: HashMap<(usize, u32, u32), usize>,
}

pub(crate) async fn read(root: &Node<'_>, loader: &Loader, files: &mut Files) -> Result<Level> {
    let is_world = world::is_world(root)?;
    if !is_world && !map::is_map(root) {
        return Err(not_a_level());
    }
    if let (false, Choice::Named(name)) = (is_world, &loader.choice) {
        return Err(a_single_level(name));
    }
    let mut reader = Reader {
        level: Level::new(Format::Tiled, Vector::new(16.0, 16.0)),
        files,
        contents: Budget::contents(),
        cells: Budget::cells(),
        types: project::Types::default(),
        map: map::Map::default(),
        tilesets: Vec::new(),
        tileset_files: HashMap::new(),
        templates: HashMap::new(),
        tiles: HashMap::new(),
    };
    reader.read_project(loader.project.as_deref(), root.file().folder()).await?;
    if is_world {
        reader.read_world(root, &loader.choice).await?;
    } else {
        (reader.level.bounds, reader.level.properties) = reader.read_map(root, Vector::ZERO).await?;
    }
    Ok(reader.level)
}

/// The class of a tile or an object, which only Tiled 1.9 saved under that name.
fn class_of(node: &Node) -> Result<String> {
    let class: String = node.or_default("class")?;
    if class.is_empty() { node.or_default("type") } else { Ok(class) }
}
