use std::collections::HashSet;
use std::sync::Arc;

use hydrant::{Rect, Vector};

use crate::model::{Affine, Figure, Form, Layer, Layout, Level, Object, Properties, Sheet, Stamp, TileShape, TileType};

/// What rules are asked about: an object, or a tile wherever one layer has it.
#[derive(Clone, Copy)]
pub(crate) struct Item<'a> {
    pub layer: &'a Layer,
    pub object: Option<&'a Object>,
    pub tile: Option<&'a TileType>,
    /// From the tile's pixels to the level's, or to the cell's.
    transform: Affine,
    /// For a cell, how cells are laid out, and what is left of it if it crosses its level's edge.
    cell: Option<(&'a Layout, Option<Rect>)>,
    pub is_decoration: bool,
    pub count: usize,
}

impl<'a> Item<'a> {
    pub fn of_stamp(level: &'a Level, layer: &'a Layer, sheet: &'a Sheet, stamp: &Stamp) -> Self {
        let cut = stamp.cut.as_deref().copied();
        Self {
            count: stamp.count as usize,
            ..Self::of_cell(layer, sheet, &level.tiles[stamp.tile], stamp.transform, cut)
        }
    }

    pub fn of_cell(
        layer: &'a Layer,
        sheet: &'a Sheet,
        tile: &'a TileType,
        transform: Affine,
        cut: Option<Rect>,
    ) -> Self {
        let (cell, is_decoration) = (Some((&sheet.layout, cut)), sheet.is_decoration);
        Self { layer, object: None, tile: Some(tile), transform, cell, is_decoration, count: 1 }
    }

    pub fn of_object(level: &'a Level, object: &'a Object) -> Self {
        Self {
            layer: &level.layers[object.layer],
            object: Some(object),
            tile: object.tile.map(|(tile, _)| &level.tiles[tile]),
            transform: object.tile.map_or(Affine::IDENTITY, |(_, transform)| transform),
            cell: None,
            is_decoration: false,
            count: 1,
        }
    }

    pub fn on_layer(level: &'a Level, layer: &'a Layer) -> impl Iterator<Item = Self> {
        let stamps = layer.sheets.iter().flat_map(|sheet| sheet.stamps.iter().map(move |stamp| (sheet, stamp)));
        let cells = stamps.map(|(sheet, stamp)| Self::of_stamp(level, layer, sheet, stamp)).filter(|it| it.count > 0);
        cells.chain(level.objects[layer.objects.clone()].iter().map(|object| Self::of_object(level, object)))
    }

    /// Each tile that a tileset describes, placed or not, as if on the first layer that could hold it. In no order.
    pub fn in_tilesets(level: &'a Level) -> impl Iterator<Item = Self> {
        let sheets = level.layers.iter().filter_map(|layer| Some((layer, layer.sheets.first()?)));
        let all = sheets.flat_map(|(layer, sheet)| sheet.tilesets.iter().map(move |it| (layer, sheet, &it.tileset)));
        let mut seen = HashSet::new();
        all.filter(move |(.., tileset)| seen.insert(Arc::as_ptr(tileset))).flat_map(|(layer, sheet, tileset)| {
            let tiles = tileset.described.values().filter(|_| tileset.name.is_some());
            tiles.map(move |tile| Self::of_cell(layer, sheet, tile, Affine::IDENTITY, None))
        })
    }

    pub fn shapes(&self) -> &'a [TileShape] {
        self.tile.map_or(&[], |tile| &tile.shapes)
    }

    /// What it would block with: its tile's collision shapes if there are any, or else its whole outline.
    pub fn parts(self) -> impl Iterator<Item = (Option<&'a TileShape>, Figure)> {
        let whole = match (self.object, self.cell) {
            _ if !self.shapes().is_empty() => None,
            (Some(object), _) => object.figure.clone(),
            (None, Some((layout, _))) if !layout.is_orthogonal() => Some(layout.outline()),
            (None, Some((_, Some(cut)))) => (cut.width > 0.0 && cut.height > 0.0).then(|| Figure {
                form: Form::Rectangle(Vector::new(cut.width, cut.height)),
                transform: Affine::IDENTITY.shifted(cut.min()),
            }),
            (None, _) => self.tile.map(|tile| tile.whole().then(self.transform)),
        };
        let shapes = self.shapes().iter().map(move |shape| (Some(shape), shape.figure.then(self.transform)));
        shapes.chain(whole.map(|figure| (None, figure)))
    }

    /// An object has taken its tile's class and properties already.
    pub fn class_and_properties(&self) -> Option<(&'a str, &'a Properties)> {
        let of_object = self.object.map(|object| (&*object.class, &object.properties));
        of_object.or(self.tile.map(|tile| (&*tile.class, &tile.properties)))
    }

    pub fn value(&self) -> Option<&'a TileType> {
        self.tile.filter(|tile| tile.tileset.is_none())
    }

    pub fn tags(&self) -> &'a [String] {
        match (self.object, self.tile) {
            (Some(object), _) => &object.tags,
            (None, Some(tile)) if self.value().is_none() => &tile.tags,
            _ => &[],
        }
    }
}
