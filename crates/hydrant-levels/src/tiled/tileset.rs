use std::collections::HashMap;
use std::path::Path;

use hydrant::{Rect, Vector};

use super::{Reader, class_of, properties};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::Weight;
use crate::model::{Affine, TileType};
use crate::read::{Node, color};

/// A global tile id, with flips in its top bits.
#[derive(Clone, Copy)]
pub(super) struct Gid(pub u32);

impl Gid {
    const HORIZONTAL: u32 = 1 << 31;
    const VERTICAL: u32 = 1 << 30;
    const DIAGONAL: u32 = 1 << 29;

    /// The fourth bit turns hexagons, and can be left over in an orthogonal map.
    pub fn number(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    fn has(self, flip: u32) -> bool {
        self.0 & flip != 0
    }
}

/// A tile as a cell or an object refers to it.
#[derive(Clone, Copy)]
pub(super) struct TileUse {
    pub index: usize,
    tileset: usize,
    gid: Gid,
}

pub(super) struct Tileset {
    name: String,
    tile_size: Vector,
    offset: Vector,
    /// The point of a tile object that its position names, as fractions of its size from the top-left.
    anchor: Vector,
    fills_grid: bool,
    keeps_proportions: bool,
    atlas: Option<Atlas>,
    tile_count: Option<u32>,
    /// The tiles that the file says something about.
    described: HashMap<u32, TileType>,
}

/// One image that is cut into tiles.
struct Atlas {
    image: usize,
    columns: u32,
    margin: f64,
    spacing: f64,
}

impl Reader<'_, '_> {
    pub fn read_tilesets(&mut self, map: &Node) -> Result<()> {
        for node in map.children("tilesets", &["tileset"])? {
            let node = node?;
            let index = match node.path("source")? {
                Some(path) => self.external_tileset(&node, &path)?,
                None => self.read_tileset(&node)?,
            };
            self.first_gids.push((node.need("firstgid")?, index));
        }
        self.first_gids.sort_unstable();
        Ok(())
    }

    pub fn external_tileset(&mut self, referrer: &Node, path: &Path) -> Result<usize> {
        if let Some(&index) = self.tileset_files.get(path) {
            return Ok(index);
        }
        let file = self.files.follow(referrer, "tileset", path)?;
        let document = file.parse()?;
        let root = document.root()?;
        if root.tag().is_some_and(|tag| tag != "tileset") || root.has("layers") {
            return Err(root.malformed("this is used as a tileset, but is not one"));
        }
        let index = self.read_tileset(&root)?;
        self.tileset_files.insert(path.to_owned(), index);
        Ok(index)
    }

    fn read_tileset(&mut self, node: &Node) -> Result<usize> {
        let size = Vector::new(node.need("tilewidth")?, node.need("tileheight")?);
        let tile_size = with_area(size).unwrap_or(self.level.tile_size);
        let alignment = node.text("objectalignment")?.filter(|name| name != "unspecified");
        let alignment = alignment.as_deref().unwrap_or("bottomleft");
        let along = |start, end| [(start, 0.0), (end, 1.0)].into_iter().find(|(side, _)| alignment.contains(side));
        let [x, y] = [along("left", "right"), along("top", "bottom")].map(|side| side.map_or(0.5, |(_, at)| at));
        let tileset = Tileset {
            name: node.or_default("name")?,
            tile_size,
            offset: node.child("tileoffset")?.map_or(Ok(Vector::ZERO), |offset| offset.vector("x", "y"))?,
            anchor: Vector::new(x, y),
            fills_grid: node.text("tilerendersize")?.is_some_and(|size| size == "grid"),
            keeps_proportions: node.text("fillmode")?.is_some_and(|mode| mode == "preserve-aspect-fit"),
            tile_count: node.get("tilecount")?,
            atlas: self.read_atlas(node, tile_size)?,
            described: self.read_tiles(node, tile_size)?,
        };
        self.contents.spend(size_of::<Tileset>())?;
        self.tilesets.push(tileset);
        Ok(self.tilesets.len() - 1)
    }

    fn read_atlas(&mut self, tileset: &Node, tile_size: Vector) -> Result<Option<Atlas>> {
        let Some((image, size)) = self.read_image(tileset)? else { return Ok(None) };
        let (margin, spacing): (f64, f64) = (tileset.or_default("margin")?, tileset.or_default("spacing")?);
        let fitting = ((size.x - margin + spacing) / (tile_size.x + spacing)) as u32;
        let columns = tileset.get("columns")?.filter(|&columns| columns > 0).unwrap_or(fitting);
        Ok((columns > 0).then_some(Atlas { image, columns, margin, spacing }))
    }

    /// The image of a tileset, a tile or a layer, and its size, which is zero if the file does not give it.
    pub fn read_image(&mut self, owner: &Node) -> Result<Option<(usize, Vector)>> {
        let element = if owner.tag().is_some() { owner.child("image")? } else { None };
        let (node, [source, width, height, transparent]) = match &element {
            Some(element) => (element, ["source", "width", "height", "trans"]),
            None => (owner, ["image", "imagewidth", "imageheight", "transparentcolor"]),
        };
        let Some(path) = node.path(source)? else { return Ok(None) };
        self.contents.spend(2 * path.as_os_str().len())?;
        let image = self.level.images.add(path, node.text(transparent)?.and_then(|text| color(&text)));
        Ok(Some((image, node.vector(width, height)?)))
    }

    fn read_tiles(&mut self, tileset: &Node, size: Vector) -> Result<HashMap<u32, TileType>> {
        let mut tiles = HashMap::new();
        let id_in =
            |node: &Node, key: &str| key.parse::<u32>().map_err(|_| node.malformed("a tile's id is not a number"));
        // Before Tiled 1.2, JSON kept tiles in one dictionary and their properties in another.
        if tileset.raw("tiles").is_some_and(|raw| raw.starts_with('{')) {
            for entry in tileset.child("tiles")?.iter().flat_map(Node::entries) {
                let (key, node) = entry?;
                tiles.insert(id_in(&node, key)?, self.read_tile(&node, size)?);
            }
        } else {
            for node in tileset.children("tiles", &["tile"])? {
                let node = node?;
                tiles.insert(node.need("id")?, self.read_tile(&node, size)?);
            }
        }
        for entry in tileset.child("tileproperties")?.iter().flat_map(Node::entries) {
            let (key, node) = entry?;
            let tile = tiles.entry(id_in(&node, key)?).or_insert_with(|| TileType { size, ..TileType::default() });
            tile.properties = node.values(&mut self.contents)?;
            self.contents.spend(tile.weight())?;
        }
        Ok(tiles)
    }

    fn read_tile(&mut self, node: &Node, usual_size: Vector) -> Result<TileType> {
        let mut tile = TileType {
            class: class_of(node)?,
            properties: properties::read(node, &mut self.contents)?,
            size: usual_size,
            ..TileType::default()
        };
        if let Some((image, image_size)) = self.read_image(node)? {
            let corner = node.vector("x", "y")?;
            tile.size = with_area(node.vector("width", "height")?).or(with_area(image_size)).unwrap_or(usual_size);
            tile.art = Some((image, Rect::new(corner.x, corner.y, tile.size.x, tile.size.y)));
        }
        self.contents.spend(tile.weight())?;
        if let Some(group) = node.child("objectgroup")? {
            tile.shapes = self.read_tile_shapes(&group)?;
        }
        Ok(tile)
    }

    /// The tile that one of the map's own global ids means, or `None` for an empty one.
    pub fn map_tile(&mut self, gid: Gid) -> Result<Option<TileUse>> {
        if gid.number() == 0 {
            return Ok(None);
        }
        // Not by `tilecount`: old files lack it, and image collections have ids beyond it.
        let after = self.first_gids.partition_point(|&(first, _)| first <= gid.number());
        self.tile(gid, self.first_gids[..after].last().copied()).map(Some)
    }

    /// The tile that a global id means in a tileset with this first id and index.
    pub fn tile(&mut self, gid: Gid, tileset: Option<(u32, usize)>) -> Result<TileUse> {
        let Some((id, tileset)) = tileset.and_then(|(first, index)| Some((gid.number().checked_sub(first)?, index)))
        else {
            return Err(Error::new(ErrorKind::Malformed, format_args!("tile {} is in no tileset", gid.number())));
        };
        if let Some(&index) = self.tiles.get(&(tileset, id)) {
            return Ok(TileUse { index, tileset, gid });
        }
        let Tileset { name, tile_count, described, .. } = &self.tilesets[tileset];
        if tile_count.is_some_and(|count| id >= count) && !described.contains_key(&id) {
            self.level.warnings.add(format_args!("tileset {name:?} has no tile {id}; it is taken as a plain tile"));
        }
        let tile = self.tilesets[tileset].take(id, gid.number());
        self.contents.spend(tile.weight())?;
        let index = self.level.tiles.len();
        self.level.tiles.push(tile);
        self.tiles.insert((tileset, id), index);
        Ok(TileUse { index, tileset, gid })
    }

    /// From a tile's pixels to pixels from its cell's top-left corner. It stands on the cell's bottom-left corner.
    pub fn in_cell(&self, tile: TileUse) -> Affine {
        let cell = self.level.tile_size;
        let size = if self.tilesets[tile.tileset].fills_grid { cell } else { self.level.tiles[tile.index].size };
        self.drawn_at(tile, size).shifted(Vector::new(0.0, cell.y))
    }

    /// From a tile's pixels to pixels from the position of an object that has this size, before it is rotated.
    pub fn in_object(&self, tile: TileUse, size: Vector) -> Affine {
        let own = self.level.tiles[tile.index].size;
        let size = Vector::new(if size.x == 0.0 { own.x } else { size.x }, if size.y == 0.0 { own.y } else { size.y });
        let anchor = self.tilesets[tile.tileset].anchor;
        self.drawn_at(tile, size).shifted(Vector::new(-anchor.x * size.x, (1.0 - anchor.y) * size.y))
    }

    /// Scales and flips a tile into a box whose bottom-left corner is the origin.
    fn drawn_at(&self, TileUse { index, tileset, gid }: TileUse, size: Vector) -> Affine {
        let tileset = &self.tilesets[tileset];
        let scale = Affine::fit(self.level.tiles[index].size, size, tileset.keeps_proportions);
        // The diagonal flip comes first, and swaps the sides of the box too.
        let swap = if gid.has(Gid::DIAGONAL) { Affine::SWAP_AXES } else { Affine::IDENTITY };
        let size = swap.direction(size);
        let flip = Affine::flip(size, gid.has(Gid::HORIZONTAL), gid.has(Gid::VERTICAL));
        // The tileset's offset is scaled, but never flipped.
        scale.then(swap).then(flip).shifted(scale.direction(tileset.offset) - Vector::new(0.0, size.y))
    }
}

impl Tileset {
    /// Each tile is taken once, when the map first uses it.
    fn take(&mut self, id: u32, number: u32) -> TileType {
        let size = self.tile_size;
        let tile = self.described.remove(&id).unwrap_or(TileType { size, ..TileType::default() });
        let in_atlas = self.atlas.as_ref().map(|atlas| {
            let along = |index: u32, length| atlas.margin + f64::from(index) * (length + atlas.spacing);
            (
                atlas.image,
                Rect::new(along(id % atlas.columns, size.x), along(id / atlas.columns, size.y), size.x, size.y),
            )
        });
        TileType { id, number, tileset: Some(self.name.clone()), art: tile.art.or(in_atlas), ..tile }
    }
}

pub(super) fn with_area(size: Vector) -> Option<Vector> {
    (size.x > 0.0 && size.y > 0.0).then_some(size)
}
