use hydrant::{Rect, Vector};

use super::{Reader, data};
use crate::error::{Error, Result};
use crate::limits::Weight;
use crate::model::{Affine, Chunk, Gid, Layer, LayerKind, Sheet, Sprite, Stamp};
use crate::read::Node;

/// A tile stands on this corner of its cell.
const BOTTOM_LEFT: Vector = Vector::new(0.0, 1.0);

/// A layer whose size is known, and whose contents are still to be read.
struct Pending<'a> {
    layer: Layer,
    offset: Vector,
    node: Node<'a>,
    /// A finite JSON layer holds its own cells, and so has no node here.
    chunks: Vec<(Chunk, Option<Node<'a>>)>,
}

impl Reader<'_> {
    pub async fn read_layers(&mut self, map: &Node<'_>, corner: Vector) -> Result<()> {
        let mut pending = Vec::new();
        self.gather(map, None, corner, &mut pending)?;
        for Pending { mut layer, offset, node, chunks } in pending {
            match layer.kind {
                LayerKind::Objects => self.read_objects(&node, offset, &mut layer).await,
                LayerKind::Image => self.read_picture(&node, offset).map(|sprite| layer.sprites.extend(sprite)),
                _ => self.read_cells(&node, offset, &chunks).map(|sheet| layer.sheets = vec![sheet]),
            }
            .map_err(|error| blame(&layer, &node, error))?;
            self.level.layers.push(layer);
        }
        Ok(())
    }

    /// Flattens the groups.
    fn gather<'a>(
        &mut self,
        parent: &Node<'a>,
        group: Option<&Layer>,
        offset: Vector,
        pending: &mut Vec<Pending<'a>>,
    ) -> Result<()> {
        for node in parent.children("layers", &["layer", "objectgroup", "imagelayer", "group"])? {
            let node = node?;
            let offset = offset + node.vector("offsetx", "offsety")?;
            let kind = match &*node.tag().map_or_else(|| node.need("type"), |tag| Ok(tag.to_owned()))? {
                "layer" | "tilelayer" => LayerKind::Tiles,
                "objectgroup" => LayerKind::Objects,
                "imagelayer" => LayerKind::Image,
                "group" => {
                    let inner = self.describe(&node, LayerKind::Objects, group)?;
                    self.gather(&node, Some(&inner), offset, pending)?;
                    continue;
                }
                other => return Err(node.malformed(format_args!("the layer type {other:?} is unknown"))),
            };
            let layer = self.describe(&node, kind, group)?;
            let chunks = match kind {
                LayerKind::Tiles => self.declare_chunks(&node).map_err(|error| blame(&layer, &node, error))?,
                _ => Vec::new(),
            };
            pending.push(Pending { layer, offset, node, chunks });
        }
        Ok(())
    }

    fn describe(&mut self, node: &Node, kind: LayerKind, group: Option<&Layer>) -> Result<Layer> {
        let mut layer = Layer::new(node.or_default("name")?, kind);
        if let Some(group) = group {
            layer = Layer { path: format!("{}/{}", group.path, layer.name), name: layer.name, kind, ..group.clone() };
            layer.groups.extend([group.name.clone(), group.path.clone()]);
            layer.group_classes.push(group.class.clone());
        }
        layer.class = node.or_default("class")?;
        let mut own = self.read_properties(node)?;
        self.add_defaults(&layer.class, &["layer"], &mut own)?;
        layer.properties.extend(own);
        layer.visible &= node.get("visible")?.unwrap_or(true);
        layer.opacity *= node.get("opacity")?.unwrap_or(1.0_f64).clamp(0.0, 1.0);
        for axis in ["parallaxx", "parallaxy"] {
            layer.has_parallax |= node.get(axis)?.is_some_and(|factor: f64| factor != 1.0);
        }
        self.contents.spend(layer.weight() + size_of::<Pending>() + node.size())?;
        Ok(layer)
    }

    fn declare_chunks<'a>(&mut self, layer: &Node<'a>) -> Result<Vec<(Chunk, Option<Node<'a>>)>> {
        let element = data_element(layer)?;
        let holder = element.as_ref().unwrap_or(layer);
        let mut declare = |node: &Node, place| {
            self.contents.spend(size_of::<Chunk>() + node.size())?;
            Chunk::declare(place, [node.need("width")?, node.need("height")?], &mut self.cells)
        };
        let mut chunks = Vec::new();
        for node in holder.children("chunks", &["chunk"])? {
            let node = node?;
            if has_cells(&node)? {
                chunks.push((declare(&node, [node.need("x")?, node.need("y")?])?, Some(node)));
            }
        }
        if chunks.is_empty() && has_cells(holder)? {
            chunks.push((declare(layer, [0, 0])?, element));
        }
        Ok(chunks)
    }

    fn read_cells(&mut self, layer: &Node, offset: Vector, chunks: &[(Chunk, Option<Node>)]) -> Result<Sheet> {
        let layout = self.map.layout;
        // Very old maps shift a layer by whole tiles.
        let shift = layout.corner(layer.or_default::<i32>("x")?.into(), layer.or_default::<i32>("y")?.into());
        let origin = offset + layout.first_slot(self.map.projection) + shift - layout.corner(0, 0);
        let mut sheet = Sheet::new(origin, layout, BOTTOM_LEFT, self.map.tilesets.clone());
        if !self.map.is_infinite {
            sheet.size = layer.get("width")?.zip(layer.get("height")?).map(<[u32; 2]>::from);
        }
        let element = data_element(layer)?;
        for (chunk, node) in chunks {
            let (format, node) = (element.as_ref().unwrap_or(layer), node.as_ref().unwrap_or(layer));
            sheet
                .add_chunk(*chunk, |cells| data::read(format, node, chunk.len(), cells))
                .map_err(|e| node.locate(e))?;
        }
        sheet.identify(|gid| {
            let gid = Gid(gid);
            if gid.number() == 0 {
                return Ok(None);
            }
            let (tileset, id) = self.find_tile(gid)?;
            let tile = self.use_tile(&tileset, id, gid.number())?;
            self.contents.spend(2 * size_of::<Stamp>())?;
            Ok(Some(Stamp::new(gid.0, tile, tileset.in_cell(&self.level.tiles[tile], gid, &layout, BOTTOM_LEFT))))
        })?;
        Ok(sheet)
    }

    fn read_picture(&mut self, layer: &Node, offset: Vector) -> Result<Option<Sprite>> {
        let Some((image, size)) = self.read_image(layer)? else { return Ok(None) };
        let place = Affine::IDENTITY.shifted(offset + layer.vector("x", "y")?);
        Ok(Some(Sprite::new((image, Rect::new(0.0, 0.0, size.x, size.y)), place, 1.0)))
    }
}

/// Tiled takes data that is blank or absent as all empty.
fn has_cells(holder: &Node) -> Result<bool> {
    let is_blank = |text: &str| text.chars().all(|c| matches!(c, '[' | ']' | '"') || c.is_ascii_whitespace());
    Ok(!is_blank(holder.raw("data").unwrap_or("")) || !is_blank(&holder.content()) || holder.child("tile")?.is_some())
}

/// XML wraps a layer's cells in an element. JSON has them in the layer itself.
fn data_element<'a>(layer: &Node<'a>) -> Result<Option<Node<'a>>> {
    if layer.tag().is_some() { layer.child("data") } else { Ok(None) }
}

fn blame(layer: &Layer, node: &Node, error: Error) -> Error {
    node.locate(error.within(format_args!("layer {:?}", layer.path)))
}
