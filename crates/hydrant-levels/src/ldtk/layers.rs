use std::collections::HashMap;

use hydrant::{Rect, Vector};

use super::Reader;
use super::definitions::{LayerDefinition, int_grid_values, plain_tiles};
use crate::error::Result;
use crate::limits::Weight;
use crate::model::{
    Affine, Chunk, Figure, Form, Layer, LayerKind, Layout, Object, ObjectKind, Sheet, Sprite, Stamp, TileType,
};
use crate::read::{Node, read_numbers};

impl Reader {
    /// `room` is where the layer's level lies.
    pub fn read_layer(&mut self, node: &Node, room: Rect) -> Result<()> {
        let kind = match &*node.need::<String>("__type")? {
            "IntGrid" => LayerKind::Values,
            "Entities" => LayerKind::Objects,
            _ => LayerKind::Tiles,
        };
        let mut layer = Layer::new(node.need("__identifier")?, kind);
        self.fill(&mut layer, node, room)
            .map_err(|error| node.locate(error.within(format_args!("layer {:?}", layer.name))))?;
        self.level.layers.push(layer);
        Ok(())
    }

    fn fill(&mut self, layer: &mut Layer, node: &Node, room: Rect) -> Result<()> {
        self.contents.spend(layer.weight() + 2 * size_of::<Sheet>())?;
        layer.visible = node.get("visible")?.unwrap_or(true);
        layer.opacity = node.get("__opacity")?.unwrap_or(1.0_f64).clamp(0.0, 1.0);
        layer.has_parallax = self.definition_of(node)?.is_some_and(|definition| definition.has_parallax);
        let origin = room.min()
            + match node.has("__pxTotalOffsetX") {
                true => node.vector("__pxTotalOffsetX", "__pxTotalOffsetY")?,
                false => node.vector("pxOffsetX", "pxOffsetY")?,
            };
        if layer.kind == LayerKind::Objects {
            let first = self.level.objects.len();
            for entity in node.list("entityInstances")? {
                self.read_entity(&entity?, origin, layer)?;
            }
            layer.objects = first..self.level.objects.len();
            return Ok(());
        }

        let grid = f64::from(node.need::<u32>("__gridSize")?);
        if grid == 0.0 {
            return Err(node.malformed("`__gridSize` is 0"));
        }
        let layout = Layout::orthogonal(Vector::new(grid, grid));
        let size = node.get("__cWid")?.zip(node.get("__cHei")?).map(<[u32; 2]>::from);
        let empty = Sheet { size, edge: Some(room), ..Sheet::new(origin, layout, Vector::ZERO, [].into()) };
        if layer.kind == LayerKind::Values {
            layer.sheets.push(self.read_values(node, empty.clone())?);
        }
        layer.sheets.push(self.read_tiles(node, Sheet { is_decoration: layer.kind == LayerKind::Values, ..empty })?);
        Ok(())
    }

    fn definition_of(&self, layer: &Node) -> Result<Option<&LayerDefinition>> {
        Ok(layer.get("layerDefUid")?.and_then(|uid| self.definitions.layers.get(&uid)))
    }

    fn add_tile(&mut self, tile: TileType) -> Result<usize> {
        self.contents.spend(tile.weight() + 2 * size_of::<Stamp>())?;
        self.level.tiles.push(tile);
        Ok(self.level.tiles.len() - 1)
    }

    fn read_values(&mut self, layer: &Node, mut sheet: Sheet) -> Result<Sheet> {
        let chunk = Chunk::declare([0, 0], [layer.need("__cWid")?, layer.need("__cHei")?], &mut self.cells)?;
        sheet.add_chunk(chunk, |cells| match layer.raw("intGridCsv") {
            Some(list) => read_numbers(list, chunk.len(), cells),
            None if layer.has("intGrid") => read_sparse_values(layer, chunk.len(), cells),
            None => Err(layer.missing("intGridCsv")),
        })?;
        let values = self.definition_of(layer)?.map_or_else(|| int_grid_values(HashMap::new()), |it| it.values.clone());
        let to_cell = Affine::scale(sheet.layout.cell.x, sheet.layout.cell.y);
        sheet.identify(|number| {
            let tile = self.add_tile(values.tileset.tile(number, number))?;
            Ok(Some(Stamp::new(number, tile, to_cell)))
        })?;
        sheet.tilesets = [values].into();
        // Most layers fit their level exactly, and a large one has many cells to look at.
        let size = sheet.layout.size(chunk.columns.into(), chunk.rows.into());
        if sheet.edge != Some(Rect::new(sheet.origin.x, sheet.origin.y, size.x, size.y)) {
            sheet.cut_at_edge(&self.level.tiles, &mut self.contents)?;
        }
        Ok(sheet)
    }

    /// Tiles can share a cell and stand off the grid, so each is a chunk of its own.
    fn read_tiles(&mut self, layer: &Node, mut sheet: Sheet) -> Result<Sheet> {
        let cell = sheet.layout.cell;
        sheet.pivot = self.definition_of(layer)?.map_or(Vector::ZERO, |definition| definition.tile_pivot);
        let definition = layer.get("__tilesetDefUid")?.and_then(|uid| self.definitions.tilesets.get(&uid));
        let (numbered, image) = definition.map_or_else(|| (plain_tiles(cell), None), |it| (it.tiles.clone(), it.image));
        let tileset = &numbered.tileset;
        let (mut tiles, mut stamps) = (HashMap::new(), HashMap::new());
        for node in layer.list("gridTiles")?.chain(layer.list("autoLayerTiles")?) {
            let node = node?;
            let id = tile_id(&node)?;
            let tile = match tiles.get(&id) {
                Some(&tile) => tile,
                None => {
                    let size = tileset.tile_size;
                    let source = pair(&node, "src")?.map(|corner| Rect::new(corner.x, corner.y, size.x, size.y));
                    self.add_tile(TileType { art: image.zip(source), ..tileset.tile(id, id) })?
                }
            };
            tiles.insert(id, tile);

            let corner = pair(&node, "px")?.ok_or_else(|| node.missing("px"))?;
            let (column, row) = ((corner.x / cell.x).floor(), (corner.y / cell.y).floor());
            let rest = corner - Vector::new(column * cell.x, row * cell.y);
            let (flips, opacity): (u32, f64) = (node.or_default("f")?, node.get("a")?.unwrap_or(1.0));
            self.contents.spend(size_of::<Chunk>() + size_of::<Stamp>())?;
            let stamp = *stamps.entry((id, flips, [rest.x, rest.y, opacity].map(f64::to_bits))).or_insert_with(|| {
                let transform = flipped(&sheet, tileset.tile_size, flips).shifted(rest);
                sheet.stamps.push(Stamp { opacity, ..Stamp::new(id, tile, transform) });
                sheet.stamps.len()
            });
            sheet.stamps[stamp - 1].count += 1;
            sheet.chunks.push(Chunk::single((column as i32).into(), (row as i32).into(), sheet.cells.len()));
            sheet.cells.push(stamp as u32);
        }
        sheet.tilesets = [numbered].into();
        sheet.cut_at_edge(&self.level.tiles, &mut self.contents)?;
        Ok(sheet)
    }

    fn read_entity(&mut self, node: &Node, origin: Vector, layer: &mut Layer) -> Result<()> {
        let definition = node.get("defUid")?.and_then(|uid| self.definitions.entities.get(&uid).copied());
        let definition = definition.unwrap_or_default();
        // Old versions could not resize an entity, and saved its size and pivot only in the definition.
        let size = if node.has("width") { node.vector("width", "height")? } else { definition.size };
        let pivot = pair(node, "__pivot")?.unwrap_or(definition.pivot);
        let position = origin + pair(node, "px")?.ok_or_else(|| node.missing("px"))?;
        let corner = position - Vector::new(pivot.x * size.x, pivot.y * size.y);
        let (kind, form) = match definition.is_ellipse {
            true => (ObjectKind::Ellipse, Form::Ellipse(size)),
            false => (ObjectKind::Rectangle, Form::Rectangle(size)),
        };
        if let Some(art @ (_, source)) = self.entity_art(node)? {
            let fit = Affine::fit(Vector::new(source.width, source.height), size, definition.keeps_proportions);
            layer.sprites.push(Sprite::new(art, fit.shifted(corner), 1.0));
        }
        let name: String = node.need("__identifier")?;
        let tags = node.value("__tags", &mut self.contents)?;
        let object = Object {
            id: node.or_default("iid")?,
            class: name.clone(),
            name,
            tags: match tags {
                Some(crate::Value::List(tags)) => tags.iter().map(ToString::to_string).collect(),
                _ => Vec::new(),
            },
            properties: self.read_fields(node)?,
            kind,
            position,
            rotation: 0.0,
            bounds: Rect::new(corner.x, corner.y, size.x, size.y),
            layer: self.level.layers.len(),
            figure: Some(Figure { form, transform: Affine::IDENTITY.shifted(corner) }),
            tile: None,
        };
        self.contents.spend(object.weight())?;
        self.level.objects.push(object);
        Ok(())
    }

    fn entity_art(&self, entity: &Node) -> Result<Option<(usize, Rect)>> {
        let Some(tile) = entity.child("__tile")? else { return Ok(None) };
        let image = tile.get("tilesetUid")?.and_then(|uid| self.definitions.tilesets.get(&uid)?.image);
        let (corner, size) = (tile.vector("x", "y")?, tile.vector("w", "h")?);
        // `srcRect` is the form from before LDtk 1.0.
        let [x, y, width, height] = tile.array("srcRect")?.unwrap_or([corner.x, corner.y, size.x, size.y]);
        Ok(image.filter(|_| width > 0.0 && height > 0.0).map(|image| (image, Rect::new(x, y, width, height))))
    }
}

/// From a tile's pixels to its cell's. The editor mirrors the cell, so a large tile then reaches out of its other side.
/// One that has been given a pivot stays on it.
fn flipped(sheet: &Sheet, size: Vector, flips: u32) -> Affine {
    let (across, down, spare) = (flips & 1 != 0, flips & 2 != 0, sheet.layout.cell - size);
    let pivot = |pivot: f64, is_flipped| if is_flipped && pivot == 0.0 { 1.0 } else { pivot };
    let corner = Vector::new(pivot(sheet.pivot.x, across) * spare.x, pivot(sheet.pivot.y, down) * spare.y);
    Affine::flip(size, across, down).shifted(corner)
}

/// Before LDtk 0.8 only filled cells were saved, with values that are one lower.
fn read_sparse_values(layer: &Node, count: usize, cells: &mut Vec<u32>) -> Result<()> {
    cells.resize(count, 0);
    for entry in layer.list("intGrid")? {
        let entry = entry?;
        let index: u32 = entry.need("coordId")?;
        let outside = || entry.malformed(format_args!("cell {index} is outside the layer's {count} cells"));
        *cells.get_mut(index as usize).ok_or_else(outside)? = entry.need::<i32>("v")?.saturating_add(1).max(0) as u32;
    }
    Ok(())
}

/// Before LDtk 0.6 a tile's id was the last of the editor's own numbers.
fn tile_id(tile: &Node) -> Result<u32> {
    match tile.get("t")? {
        Some(id) => Ok(id),
        None => tile.numbers("d")?.pop().ok_or_else(|| tile.missing("t")),
    }
}

fn pair(node: &Node, key: &str) -> Result<Option<Vector>> {
    Ok(node.array(key)?.map(Vector::from))
}
