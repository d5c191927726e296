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

    /// The part of it that is in a region. It must be neither scaled nor turned.
    fn cut_to(self, region: Rect) -> Option<Self> {
        let (min, max) = (region.min(), region.max());
        let corners = self.corners.map(|at| Vector::new(at.x.max(min.x).min(max.x), at.y.max(min.y).min(max.y)));
        let (lost, kept) = (corners[0] - self.corners[0], corners[2] - corners[0]);
        let source = Rect::new(self.source.x + lost.x.abs(), self.source.y + lost.y.abs(), kept.x.abs(), kept.y.abs());
        (source.width > 0.0 && source.height > 0.0).then_some(Self { source, corners, ..self })
    }

    fn reaches(&self, region: Rect) -> bool {
        bounds_of(self.corners).is_some_and(|bounds| overlaps(bounds, region))
    }
}

/// The images of a level, each once.
#[derive(Debug, Clone, Default)]
pub(crate) struct Images {
    pub all: Vec<Image>,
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
        let [columns, rows] = sheet.layout.cells_between(region.min() - reach.max(), region.max() - reach.min());
        let within = |cells: &Range<f64>, first: i64, count: u32| -> Range<usize> {
            let clamp = |at: f64| (at - first as f64).clamp(0.0, count.into()) as usize;
            clamp(cells.start)..clamp(cells.end)
        };
        let mut found = Vec::new();
        for chunk in &sheet.chunks {
            for row in within(&rows, chunk.row, chunk.rows) {
                for column in within(&columns, chunk.column, chunk.columns) {
                    let cell = sheet.cells[chunk.first + row * chunk.columns as usize + column] as usize;
                    let Some(stamp) = cell.checked_sub(1).map(|index| &sheet.stamps[index]) else { continue };
                    let corner = sheet.corner(chunk.column + column as i64, chunk.row + row as i64);
                    let sprite = match sheet.edge.filter(|_| stamp.cut.is_some()) {
                        Some(edge) => sprite_at(stamp, corner).and_then(|sprite| sprite.cut_to(edge)),
                        None => sprite_at(stamp, corner),
                    };
                    found.extend(sprite.filter(|sprite| sprite.reaches(region)).map(|sprite| (corner, sprite)));
                }
            }
        }
        // Diamonds and hexagons are painted down the picture, whatever rows they are saved in.
        if !sheet.layout.is_orthogonal() {
            found.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        }
        sprites.extend(found.into_iter().map(|(_, sprite)| sprite));
    }
}
