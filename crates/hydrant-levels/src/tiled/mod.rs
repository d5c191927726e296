//! Tiled maps, as XML or JSON.

mod data;
mod layers;
mod objects;
mod properties;
mod tileset;

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use hydrant::{Rect, Vector};

use crate::error::{Error, ErrorKind, Result};
use crate::limits::Budget;
use crate::model::{Format, Level, union};
use crate::read::{Files, Node, color};

/// A map while it is being read.
struct Reader<'a, 'f> {
    level: Level,
    is_infinite: bool,
    files: &'a mut Files<'f>,
    contents: Budget,
    cells: Budget,
    tilesets: Vec<tileset::Tileset>,
    /// The map's own tilesets as (first global id, index), in order.
    first_gids: Vec<(u32, usize)>,
    tileset_files: HashMap<PathBuf, usize>,
    templates: HashMap<PathBuf, Rc<objects::Template>>,
    /// From (tileset, id) to an index into the level's tiles.
    tiles: HashMap<(usize, u32), usize>,
}

pub(crate) fn read(map: &Node, files: &mut Files) -> Result<Level> {
    if let Some(orientation) = map.text("orientation")?.filter(|orientation| orientation != "orthogonal") {
        let cause = format_args!("the map's orientation is {orientation:?}; only orthogonal maps are supported");
        return Err(map.locate(Error::new(ErrorKind::Unsupported, cause)));
    }
    let tile_size = Vector::new(map.need("tilewidth")?, map.need("tileheight")?);
    if tile_size.x.min(tile_size.y) <= 0.0 {
        return Err(map.malformed(format_args!("the map's tiles measure {} by {}", tile_size.x, tile_size.y)));
    }
    let mut reader = Reader {
        level: Level::new(Format::Tiled, tile_size),
        is_infinite: map.or_default("infinite")?,
        files,
        contents: Budget::contents(),
        cells: Budget::cells(),
        tilesets: Vec::new(),
        first_gids: Vec::new(),
        tileset_files: HashMap::new(),
        templates: HashMap::new(),
        tiles: HashMap::new(),
    };
    reader.level.properties = properties::read(map, &mut reader.contents)?;
    reader.read_tilesets(map)?;
    reader.read_layers(map)?;

    let mut level = reader.level;
    level.background = map.text("backgroundcolor")?.and_then(|text| color(&text));
    let [columns, rows] = [map.or_default::<u32>("width")?, map.or_default("height")?].map(f64::from);
    level.bounds = Rect::new(0.0, 0.0, columns * tile_size.x, rows * tile_size.y);
    if reader.is_infinite {
        level.bounds = union(level.layers.iter().filter_map(|layer| level.layer_bounds(layer))).unwrap_or(level.bounds);
    }
    Ok(level)
}

/// The class of a tile or an object, which only Tiled 1.9 saved under that name.
fn class_of(node: &Node) -> Result<String> {
    let class: String = node.or_default("class")?;
    if class.is_empty() { node.or_default("type") } else { Ok(class) }
}
