//! Every tile that a layer could hold, whether it does or not.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use hydrant::{Rect, Vector};

use super::{Affine, Layout, Orientation, TileType};
use crate::error::Error;

/// A global tile id of Tiled's, with flips in its top bits.
#[derive(Clone, Copy)]
pub(crate) struct Gid(pub u32);

impl Gid {
    const HORIZONTAL: u32 = 1 << 31;
    const VERTICAL: u32 = 1 << 30;
    /// On a hexagonal map this is a turn of 60 degrees.
    const DIAGONAL: u32 = 1 << 29;
    /// It can be left over in a map that is not hexagonal.
    const THIRD_OF_A_TURN: u32 = 1 << 28;

    pub fn number(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    fn has(self, flip: u32) -> bool {
        self.0 & flip != 0
    }
}

/// A tileset, or the values of an IntGrid.
#[derive(Debug, Default)]
pub(crate) struct Tileset {
    /// The values of an IntGrid have none.
    pub name: Option<String>,
    pub tile_size: Vector,
    pub tile_count: Option<u32>,
    /// The tiles that the file says something about.
    pub described: HashMap<u32, TileType>,
    pub atlas: Option<Atlas>,
    pub offset: Vector,
    /// The point of a tile object that its position names, as fractions of its size from the top-left.
    pub anchor: Option<Vector>,
    pub fills_grid: bool,
    pub keeps_proportions: bool,
    /// Why its file could not be read.
    pub fault: Option<Error>,
}

/// One image that is cut into tiles.
#[derive(Debug)]
pub(crate) struct Atlas {
    pub image: usize,
    pub columns: u32,
    pub margin: f64,
    pub spacing: f64,
}

impl Tileset {
    /// `number` is what one map calls it.
    pub fn tile(&self, id: u32, number: u32) -> TileType {
        let size = self.tile_size;
        let tile = self.described.get(&id).cloned().unwrap_or(TileType { size, ..TileType::default() });
        let in_atlas = self.atlas.as_ref().map(|atlas| {
            let along = |index: u32, length| atlas.margin + f64::from(index) * (length + atlas.spacing);
            let corner = Vector::new(along(id % atlas.columns, size.x), along(id / atlas.columns, size.y));
            (atlas.image, Rect::new(corner.x, corner.y, size.x, size.y))
        });
        TileType { id, number, tileset: self.name.clone(), art: tile.art.or(in_atlas), ..tile }
    }

    /// From a tile's pixels to pixels from its cell's top-left corner. `pivot` is the point of both that coincides.
    pub fn in_cell(&self, tile: &TileType, gid: Gid, layout: &Layout, pivot: Vector) -> Affine {
        let Layout { cell, orientation, .. } = *layout;
        let (drawn, size) = self.draw(tile, gid, if self.fills_grid { cell } else { tile.size }, orientation);
        drawn.shifted(Vector::new(pivot.x * (cell.x - size.x), pivot.y * (cell.y - size.y)))
    }

    /// From a tile's pixels to pixels from the position of an object that has this size, before it is rotated.
    pub fn in_object(&self, tile: &TileType, gid: Gid, size: Vector, orientation: Orientation) -> Affine {
        let or_own = |given: f64, own| if given == 0.0 { own } else { given };
        let size = Vector::new(or_own(size.x, tile.size.x), or_own(size.y, tile.size.y));
        let usual = Vector::new(if orientation == Orientation::Isometric { 0.5 } else { 0.0 }, 1.0);
        let anchor = self.anchor.unwrap_or(usual);
        let (drawn, turned) = self.draw(tile, gid, size, orientation);
        drawn.shifted(Vector::new(-anchor.x * size.x, (1.0 - anchor.y) * size.y - turned.y))
    }

    /// Scales and flips a tile into a box at the origin. Also gives the size that the box has then.
    fn draw(&self, tile: &TileType, gid: Gid, size: Vector, orientation: Orientation) -> (Affine, Vector) {
        let scale = Affine::fit(tile.size, size, self.keeps_proportions);
        let is_hexagonal = orientation == Orientation::Hexagonal;
        // The diagonal flip comes first, and swaps the sides of the box too.
        let swap = if gid.has(Gid::DIAGONAL) && !is_hexagonal { Affine::SWAP_AXES } else { Affine::IDENTITY };
        let size = swap.direction(size);
        let mut drawn = scale.then(swap).then(Affine::flip(size, gid.has(Gid::HORIZONTAL), gid.has(Gid::VERTICAL)));
        let sixths = u8::from(gid.has(Gid::DIAGONAL)) + 2 * u8::from(gid.has(Gid::THIRD_OF_A_TURN));
        if is_hexagonal && sixths > 0 {
            drawn = drawn.shifted(size * -0.5).then(Affine::rotation(60.0 * f64::from(sixths))).shifted(size * 0.5);
        }
        // The tileset's offset is scaled, but never flipped.
        (drawn.shifted(scale.direction(self.offset)), size)
    }
}

/// A tileset as a map numbers it.
#[derive(Debug)]
pub(crate) struct Numbered {
    /// The number of its tile 0.
    pub first: u32,
    pub tileset: Arc<Tileset>,
    /// Made when an edit first needs a tile that its layer did not have.
    all: OnceLock<HashMap<u32, TileType>>,
}

impl Numbered {
    /// How many tiles an old tileset is taken to have, when it does not say.
    const USUAL_COUNT: u32 = 4096;
    const MOST_PLAIN_TILES: u32 = 1 << 18;

    pub fn new(first: u32, tileset: Arc<Tileset>) -> Arc<Self> {
        Arc::new(Self { first, tileset, all: OnceLock::new() })
    }

    /// The one of a map's tilesets that a number belongs to. Their counts cannot tell: old files lack them, and image
    /// collections have ids beyond them.
    pub fn holding(in_order: &[Arc<Self>], number: u32) -> Option<&Self> {
        in_order[..in_order.partition_point(|it| it.first <= number)].last().map(|it| &**it)
    }

    pub fn find(&self, number: u32) -> Option<&TileType> {
        let Self { first, tileset, all } = self;
        let all = all.get_or_init(|| {
            let plain = 0..tileset.tile_count.unwrap_or(Self::USUAL_COUNT).min(Self::MOST_PLAIN_TILES);
            let ids = plain.chain(tileset.described.keys().copied());
            ids.map(|id| (id, tileset.tile(id, first.saturating_add(id)))).collect()
        });
        all.get(&number.checked_sub(*first)?)
    }
}
