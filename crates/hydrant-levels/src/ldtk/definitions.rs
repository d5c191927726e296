use std::collections::HashMap;

use hydrant::Vector;

use crate::error::Result;
use crate::limits::{Budget, Weight};
use crate::model::{Images, TileType, Value};
use crate::read::Node;

/// What a project says once for all its levels, by uid.
#[derive(Default)]
pub(super) struct Definitions {
    pub layers: HashMap<i32, LayerDefinition>,
    pub tilesets: HashMap<i32, Tileset>,
    pub entities: HashMap<i32, EntityDefinition>,
}

pub(super) struct LayerDefinition {
    pub values: HashMap<u32, TileType>,
    /// The point of a cell and of a tile that coincide, which matters when their sizes differ.
    pub tile_pivot: Vector,
    pub has_parallax: bool,
}

pub(super) struct Tileset {
    pub name: String,
    pub tile_size: f64,
    pub image: Option<usize>,
    /// The tiles that have tags or custom data.
    pub described: HashMap<u32, TileType>,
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
        let value =
            TileType { class: node.or_default("identifier")?, tags: Vec::from_iter(group), ..Default::default() };
        contents.spend(value.weight())?;
        values.insert(number, value);
    }
    Ok(LayerDefinition {
        values,
        tile_pivot: layer.vector("tilePivotX", "tilePivotY")?,
        has_parallax: layer.vector("parallaxFactorX", "parallaxFactorY")? != Vector::ZERO,
    })
}

fn read_tileset(tileset: &Node, images: &mut Images, contents: &mut Budget) -> Result<Tileset> {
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
    Ok(Tileset {
        name: tileset.or_default("identifier")?,
        tile_size: tileset.need("tileGridSize")?,
        image: tileset.path("relPath")?.map(|path| images.add(path, None)),
        described,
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
