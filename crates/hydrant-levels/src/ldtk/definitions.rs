use std::collections::HashMap;
use std::sync::Arc;

use hydrant::Vector;

use crate::error::Result;
use crate::limits::{Budget, Weight};
use crate::model::{Images, Numbered, TileType, Tileset, Value};
use crate::read::Node;

/// What a project says once for all its levels, by uid.
#[derive(Default)]
pub(super) struct Definitions {
    pub layers: HashMap<i32, LayerDefinition>,
    pub tilesets: HashMap<i32, TilesetDefinition>,
    pub entities: HashMap<i32, EntityDefinition>,
}

pub(super) struct LayerDefinition {
    pub values: Arc<Numbered>,
    /// The point of a cell and of a tile that coincide, which matters when their sizes differ.
    pub tile_pivot: Vector,
    pub has_parallax: bool,
}

pub(super) struct TilesetDefinition {
    pub tiles: Arc<Numbered>,
    pub image: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct EntityDefinition {
    pub size: Vector,
    pub pivot: Vector,
    pub is_ellipse: bool,
    pub keeps_proportions: bool,
}

impl Definitions {
    pub fn read(project: &Node, images: &mut Images, contents: &mut Budget) -> Result<Self> {
        let Some(defs) = project.child("defs")? else { return Ok(Self::default()) };
        Ok(Self {
            layers: by_uid(&defs, "layers", contents, read_layer)?,
            tilesets: by_uid(&defs, "tilesets", contents, |node, contents| read_tileset(node, images, contents))?,
            entities: by_uid(&defs, "entities", contents, |node, _| read_entity(node))?,
        })
    }
}

fn by_uid<T>(
    owner: &Node,
    key: &str,
    contents: &mut Budget,
    mut read: impl FnMut(&Node, &mut Budget) -> Result<T>,
) -> Result<HashMap<i32, T>> {
    let entry = |node: Result<Node>| {
        let node = node?;
        contents.spend(2 * size_of::<T>())?;
        Ok((node.need("uid")?, read(&node, contents)?))
    };
    owner.list(key)?.map(entry).collect()
}

fn read_layer(layer: &Node, contents: &mut Budget) -> Result<LayerDefinition> {
    let groups = by_uid(layer, "intGridValuesGroups", contents, |group, _| group.get::<String>("identifier"))?;
    let mut values = HashMap::new();
    for (position, node) in (1..).zip(layer.list("intGridValues")?) {
        let node = node?;
        // Before LDtk 0.8 a value was its place in this list.
        let number = node.get("value")?.unwrap_or(position);
        let group = node.get("groupUid")?.and_then(|uid| groups.get(&uid)?.clone());
        let (class, tags) = (node.or_default("identifier")?, Vec::from_iter(group));
        let value = TileType { class, tags, size: UNIT, ..Default::default() };
        contents.spend(value.weight())?;
        values.insert(number, value);
    }
    Ok(LayerDefinition {
        values: int_grid_values(values),
        tile_pivot: layer.vector("tilePivotX", "tilePivotY")?,
        has_parallax: layer.vector("parallaxFactorX", "parallaxFactorY")? != Vector::ZERO,
    })
}

/// A value has no size of its own: it fills its cell.
const UNIT: Vector = Vector::new(1.0, 1.0);

pub(super) fn int_grid_values(described: HashMap<u32, TileType>) -> Arc<Numbered> {
    let tile_count = (!described.is_empty()).then_some(0);
    let values = Tileset { described, tile_count, tile_size: UNIT, fills_grid: true, ..Tileset::default() };
    Numbered::new(0, Arc::new(values))
}

/// For a layer whose tileset is not known.
pub(super) fn plain_tiles(tile_size: Vector) -> Arc<Numbered> {
    Numbered::new(0, Arc::new(Tileset { name: Some(String::new()), tile_size, ..Tileset::default() }))
}

fn read_tileset(tileset: &Node, images: &mut Images, contents: &mut Budget) -> Result<TilesetDefinition> {
    let mut described = HashMap::<u32, TileType>::new();
    for tag in tileset.list("enumTags")? {
        let tag = tag?;
        let name: String = tag.need("enumValueId")?;
        for id in tag.numbers("tileIds")? {
            contents.spend(size_of::<TileType>() + name.weight())?;
            described.entry(id).or_default().tags.push(name.clone());
        }
    }
    for custom in tileset.list("customData")? {
        let custom = custom?;
        let tile = described.entry(custom.need("tileId")?).or_default();
        tile.properties.insert("data".into(), Value::Text(custom.or_default("data")?));
        contents.spend(tile.weight())?;
    }
    let side = tileset.need("tileGridSize")?;
    let tile_size = Vector::new(side, side);
    described.values_mut().for_each(|tile| tile.size = tile_size);
    let columns_and_rows = tileset.get::<f64>("__cWid")?.zip(tileset.get::<f64>("__cHei")?);
    let tile_count = columns_and_rows.map(|(columns, rows)| (columns * rows) as u32);
    let name = Some(tileset.or_default("identifier")?);
    Ok(TilesetDefinition {
        tiles: Numbered::new(0, Arc::new(Tileset { name, tile_size, tile_count, described, ..Tileset::default() })),
        image: tileset.path("relPath")?.map(|path| images.add(path, None)),
    })
}

fn read_entity(entity: &Node) -> Result<EntityDefinition> {
    Ok(EntityDefinition {
        size: entity.vector("width", "height")?,
        pivot: entity.vector("pivotX", "pivotY")?,
        is_ellipse: entity.text("renderMode")?.is_some_and(|mode| mode == "Ellipse"),
        keeps_proportions: entity.text("tileRenderMode")?.is_some_and(|mode| mode == "FitInside"),
    })
}
