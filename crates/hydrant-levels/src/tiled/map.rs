use std::sync::Arc;

use hydrant::{Rect, Vector};

use super::Reader;
use crate::error::{Error, ErrorKind, Result};
use crate::model::{Affine, Layout, Numbered, Orientation, Properties, Stagger, union};
use crate::read::{Node, color};

/// What a map's layers and objects need to know of it.
pub(super) struct Map {
    pub layout: Layout,
    /// From the plane that its objects are saved in to its picture.
    pub projection: Affine,
    pub is_infinite: bool,
    /// In the order of their numbers.
    pub tilesets: Arc<[Arc<Numbered>]>,
}

impl Default for Map {
    fn default() -> Self {
        let layout = Layout::orthogonal(Vector::ZERO);
        Self { layout, projection: Affine::IDENTITY, is_infinite: false, tilesets: Arc::default() }
    }
}

pub(super) fn is_map(root: &Node) -> bool {
    root.tag() == Some("map") || root.has("layers")
}

impl Reader<'_> {
    /// Adds a map's layers with its top-left corner at `corner`, and gives its bounds and properties.
    pub async fn read_map(&mut self, node: &Node<'_>, corner: Vector) -> Result<(Rect, Properties)> {
        let tile_size = Vector::new(node.need("tilewidth")?, node.need("tileheight")?);
        let layout = read_layout(node, tile_size)?;
        let [columns, rows] = [node.or_default::<u32>("width")?, node.or_default("height")?].map(f64::from);
        if self.level.rooms.is_empty() {
            (self.level.orientation, self.level.tile_size) = (layout.orientation, tile_size);
            self.level.background = node.text("backgroundcolor")?.and_then(|text| color(&text));
        }
        let (projection, is_infinite) = (layout.projection(rows), node.or_default("infinite")?);
        self.map = Map { layout, projection, is_infinite, tilesets: Arc::default() };

        let mut properties = self.read_properties(node)?;
        self.add_defaults(&node.or_default::<String>("class")?, &["map"], &mut properties)?;
        self.map.tilesets = self.read_tilesets(node).await?.into();
        let first = self.level.layers.len();
        self.read_layers(node, corner).await?;

        let size = layout.size(columns, rows);
        let layers = self.level.layers[first..].iter().filter(|_| is_infinite);
        let filled = union(layers.filter_map(|layer| self.level.layer_bounds(layer)));
        Ok((filled.unwrap_or(Rect::new(corner.x, corner.y, size.x, size.y)), properties))
    }
}

fn read_layout(map: &Node, tile: Vector) -> Result<Layout> {
    let stagger = Stagger {
        columns: map.text("staggeraxis")?.is_some_and(|axis| axis == "x"),
        even: map.text("staggerindex")?.is_some_and(|index| index == "even"),
    };
    let layout = match map.text("orientation")?.as_deref().unwrap_or("orthogonal") {
        "orthogonal" => Layout::orthogonal(tile),
        "isometric" => Layout::isometric(tile),
        "staggered" => Layout::staggered(Orientation::Staggered, tile, 0.0, stagger),
        "hexagonal" => {
            let side = f64::from(map.or_default::<u32>("hexsidelength")?);
            if side > if stagger.columns { tile.x } else { tile.y } {
                return Err(map.malformed(format_args!("`hexsidelength` is {side}, which is longer than a tile")));
            }
            let even = Vector::new((tile.x / 2.0).floor(), (tile.y / 2.0).floor()) * 2.0;
            Layout::staggered(Orientation::Hexagonal, if has_even_hexagons(map)? { even } else { tile }, side, stagger)
        }
        other => {
            let known = "orthogonal, isometric, staggered and hexagonal";
            let cause = format_args!("the map's orientation is {other:?}; only {known} maps are supported");
            return Err(map.locate(Error::new(ErrorKind::Unsupported, cause)));
        }
    };
    if layout.cell.x.min(layout.cell.y) <= 0.0 {
        return Err(map.malformed(format_args!("the map's tiles measure {} by {}", tile.x, tile.y)));
    }
    Ok(layout)
}

/// Before 1.10, Tiled rounded a hexagon's size down to an even one.
fn has_even_hexagons(map: &Node) -> Result<bool> {
    let version = map.text("version")?.unwrap_or_default();
    Ok(version == "1" || version.strip_prefix("1.").is_some_and(|minor| minor.len() == 1))
}
