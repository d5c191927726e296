use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

use hydrant::{Rect, Vector};

use super::{Affine, Level, Sheet, Stamp, bounds_of, overlaps};

/// An image that a level is drawn with. It is never opened here, and may not exist.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Image {
    /// Its path, joined to the folder of the file that names it.
    pub path: PathBuf,
    /// A colour to draw as transparent.
    pub transparent: Option<[u8; 3]>,
}

/// A part of an image, and where it is drawn.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// An index into [`Level::images`].
    pub image: usize,
    /// The part of the image, in its pixels.
    pub source: Rect,
    /// Where the source's top-left, top-right, bottom-right and bottom-left corners go, which includes any flip or turn.
    pub corners: [Vector; 4],
    /// From 0 to 1.
    pub opacity: f64,
}

impl Sprite {
    /// `transform` takes pixels from the source's top-left corner into the level.
    pub(crate) fn new((image, source): (usize, Rect), transform: Affine, opacity: f64) -> Self {
        Self { image, source, corners: transform.corners(Vector::new(source.width, source.height)), opacity }
    }

    fn reaches(&self, region: Rect) -> bool {
        bounds_of(self.corners).is_some_and(|bounds| overlaps(bounds, region))
    }
}

/// The images of a level, each once.
#[derive(Debug, Clone, Default)]
pub(crate) struct Images {
    all: Vec<Image>,
    indices: HashMap<Image, usize>,
}

impl Images {
    pub fn add(&mut self, path: PathBuf, transparent: Option<[u8; 3]>) -> usize {
        *self.indices.entry(Image { path, transparent }).or_insert_with_key(|image| {
            self.all.push(image.clone());
            self.all.len() - 1
        })
    }
}

impl Level {
    /// The images that [`sprites`](Self::sprites) are cut from.
    pub fn images(&self) -> &[Image] {
        &self.images.all
    }

    /// The visible art that reaches into a region, from back to front. Animated tiles stand still, and parallax and
    /// tints are ignored.
    pub fn sprites(&self, region: Rect) -> Vec<Sprite> {
        let mut sprites = Vec::new();
        for layer in self.layers.iter().filter(|layer| layer.visible) {
            let first = sprites.len();
            layer.sheets.iter().for_each(|sheet| self.add_cell_sprites(sheet, region, &mut sprites));
            sprites.extend(layer.sprites.iter().filter(|sprite| sprite.reaches(region)));
            sprites[first..].iter_mut().for_each(|sprite| sprite.opacity *= layer.opacity);
        }
        sprites
    }

    fn add_cell_sprites(&self, sheet: &Sheet, region: Rect, sprites: &mut Vec<Sprite>) {
        let sprite_at = |stamp: &Stamp, corner| {
            self.tiles[stamp.tile].art.map(|art| Sprite::new(art, stamp.transform.shifted(corner), stamp.opacity))
        };
        // Tiles can be larger than their cells, so cells outside the region may show in it.
        let at_origin = sheet.stamps.iter().filter_map(|stamp| sprite_at(stamp, sheet.origin));
        let Some(reach) = bounds_of(at_origin.flat_map(|sprite| sprite.corners)) else { return };
        let (min, max, size) = (region.min() - reach.max(), region.max() - reach.min(), sheet.cell_size);
        let within = |min: f64, max: f64, first: i64, count: u32| -> Range<usize> {
            let clamp = |at: f64| (at - first as f64).clamp(0.0, count.into()) as usize;
            clamp(min.floor())..clamp(max.ceil())
        };
        for chunk in &sheet.chunks {
            for row in within(min.y / size.y, max.y / size.y, chunk.row, chunk.rows) {
                for column in within(min.x / size.x, max.x / size.x, chunk.column, chunk.columns) {
                    let cell = sheet.cells[chunk.first + row * chunk.columns as usize + column] as usize;
                    let corner = sheet.corner(chunk.column + column as i64, chunk.row + row as i64);
                    let sprite = cell.checked_sub(1).and_then(|stamp| sprite_at(&sheet.stamps[stamp], corner));
                    sprites.extend(sprite.filter(|sprite| sprite.reaches(region)));
                }
            }
        }
    }
}
