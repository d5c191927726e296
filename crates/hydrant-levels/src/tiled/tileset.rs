use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use hydrant::{Rect, Vector};

use super::{Reader, class_of};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::Weight;
use crate::model::{Affine, Atlas, Gid, Layout, Numbered, TileType, Tileset};
use crate::read::{Node, color};

/// What all the tiles of a tileset have in common.
#[derive(Clone, Copy)]
struct Mould {
    size: Vector,
    /// The tileset's own grid, if its collision shapes were drawn on an isometric one.
    isometric_grid: Option<Layout>,
}

impl Reader<'_> {
    /// In the order of their numbers.
    pub async fn read_tilesets(&mut self, map: &Node<'_>) -> Result<Vec<Arc<Numbered>>> {
        let mut sources = Vec::new();
        for node in map.children("tilesets", &["tileset"])? {
            let node = node?;
            self.contents.spend(size_of::<Numbered>() + node.size())?;
            let path = if is_built_in(&node)? { None } else { node.path("source")? };
            sources.push((node, path));
        }
        self.files.announce(sources.iter().filter_map(|(_, path)| path.clone()));

        let mut tilesets = Vec::new();
        for (node, path) in sources {
            let tileset = match path {
                Some(path) => self.external_tileset(&node, &path).await?,
                None if is_built_in(&node)? => self.keep(automapping_tiles())?,
                None => self.read_tileset(&node).await?,
            };
            tilesets.push(Numbered::new(node.need("firstgid")?, tileset));
        }
        tilesets.sort_by_key(|tileset| tileset.first);
        Ok(tilesets)
    }

    /// One that cannot be read stands empty, as it does in Tiled. That is an error only when a tile of it is used.
    pub async fn external_tileset(&mut self, referrer: &Node<'_>, path: &Path) -> Result<Arc<Tileset>> {
        if let Some(tileset) = self.tileset_files.get(path) {
            return Ok(tileset.clone());
        }
        let tileset = match self.read_tileset_file(referrer, path).await {
            Err(error) if error.kind() != ErrorKind::Limit => {
                self.level.warnings.add(format_args!("a tileset that nothing uses is left out: {error}"));
                self.keep(Tileset { tile_count: Some(0), fault: Some(error), ..Tileset::default() })?
            }
            outcome => outcome?,
        };
        self.tileset_files.insert(path.to_owned(), tileset.clone());
        Ok(tileset)
    }

    async fn read_tileset_file(&mut self, referrer: &Node<'_>, path: &Path) -> Result<Arc<Tileset>> {
        let file = self.files.follow(referrer, "tileset", path).await?;
        let document = file.parse()?;
        let root = document.root()?;
        if root.tag().is_some_and(|tag| tag != "tileset") || root.has("layers") {
            return Err(root.malformed("this is used as a tileset, but is not one"));
        }
        self.read_tileset(&root).await
    }

    async fn read_tileset(&mut self, node: &Node<'_>) -> Result<Arc<Tileset>> {
        let size = Vector::new(node.need("tilewidth")?, node.need("tileheight")?);
        let tile_size = with_area(size).unwrap_or(self.map.layout.cell);
        let mould = Mould { size: tile_size, isometric_grid: read_isometric_grid(node)? };
        let tileset = Tileset {
            name: Some(node.or_default("name")?),
            tile_size,
            offset: node.child("tileoffset")?.map_or(Ok(Vector::ZERO), |offset| offset.vector("x", "y"))?,
            anchor: node.text("objectalignment")?.filter(|name| name != "unspecified").map(|name| anchor(&name)),
            fills_grid: node.text("tilerendersize")?.is_some_and(|size| size == "grid"),
            keeps_proportions: node.text("fillmode")?.is_some_and(|mode| mode == "preserve-aspect-fit"),
            tile_count: node.get("tilecount")?,
            atlas: self.read_atlas(node, tile_size)?,
            fault: None,
            described: self.read_tiles(node, mould).await?,
        };
        self.keep(tileset)
    }

    fn keep(&mut self, tileset: Tileset) -> Result<Arc<Tileset>> {
        self.contents.spend(size_of::<Tileset>())?;
        let tileset = Arc::new(tileset);
        self.tilesets.push(tileset.clone());
        Ok(tileset)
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

    async fn read_tiles(&mut self, tileset: &Node<'_>, mould: Mould) -> Result<HashMap<u32, TileType>> {
        let mut tiles = HashMap::new();
        let id_in =
            |node: &Node, key: &str| key.parse::<u32>().map_err(|_| node.malformed("a tile's id is not a number"));
        // Before Tiled 1.2, JSON kept tiles in one dictionary and their properties in another.
        if tileset.raw("tiles").is_some_and(|raw| raw.starts_with('{')) {
            let dictionary = tileset.child("tiles")?.ok_or_else(|| tileset.missing("tiles"))?;
            for entry in dictionary.entries() {
                let (key, node) = entry?;
                tiles.insert(id_in(&node, key)?, self.read_tile(&node, mould).await?);
            }
        } else {
            for node in tileset.children("tiles", &["tile"])? {
                let node = node?;
                tiles.insert(node.need("id")?, self.read_tile(&node, mould).await?);
            }
        }
        for entry in tileset.child("tileproperties")?.iter().flat_map(Node::entries) {
            let (key, node) = entry?;
            let plain = || TileType { size: mould.size, ..TileType::default() };
            let tile = tiles.entry(id_in(&node, key)?).or_insert_with(plain);
            let own = node.values(&mut self.contents)?;
            tile.defaulted.retain(|name| !own.contains_key(name));
            tile.properties.extend(own);
            self.contents.spend(tile.weight())?;
        }
        Ok(tiles)
    }

    async fn read_tile(&mut self, node: &Node<'_>, mould: Mould) -> Result<TileType> {
        let (class, properties) = (class_of(node)?, self.read_properties(node)?);
        let mut tile = TileType { class, properties, size: mould.size, ..TileType::default() };
        if let Some((image, image_size)) = self.read_image(node)? {
            let corner = node.vector("x", "y")?;
            let size = with_area(node.vector("width", "height")?).or(with_area(image_size));
            (tile.size, tile.is_size_guessed) = (size.unwrap_or(mould.size), size.is_none());
            tile.art = Some((image, Rect::new(corner.x, corner.y, tile.size.x, tile.size.y)));
        }
        if let Some(group) = node.child("objectgroup")? {
            // An isometric grid's one cell stands on the bottom-left corner of the image.
            let projection = mould.isometric_grid.map_or(Affine::IDENTITY, |grid| {
                grid.projection(1.0).shifted(Vector::new(0.0, tile.size.y - grid.cell.y))
            });
            self.read_tile_shapes(&group, projection, &mut tile).await?;
        }
        let own: Vec<String> = tile.properties.keys().cloned().collect();
        self.add_defaults(&tile.class, &["tile"], &mut tile.properties)?;
        tile.defaulted = tile.properties.keys().filter(|name| own.binary_search(name).is_err()).cloned().collect();
        self.contents.spend(tile.weight())?;
        Ok(tile)
    }

    /// The index among the level's tiles of the one with this id in a tileset, which the map calls `number`.
    pub fn use_tile(&mut self, tileset: &Arc<Tileset>, id: u32, number: u32) -> Result<usize> {
        let key = (Arc::as_ptr(tileset).addr(), id, number);
        if let Some(&index) = self.tiles.get(&key) {
            return Ok(index);
        }
        if let Some(fault) = &tileset.fault {
            return Err(fault.clone());
        }
        let (tile, name) = (tileset.tile(id, number), tileset.name.as_deref().unwrap_or_default());
        if tileset.tile_count.is_some_and(|count| id >= count) && !tileset.described.contains_key(&id) {
            self.level.warnings.add(format_args!("tileset {name:?} has no tile {id}; it is taken as a plain tile"));
        }
        if tile.is_size_guessed {
            let (Vector { x, y }, advice) = (tile.size, "saving the tileset in Tiled writes its true size");
            self.level
                .warnings
                .add(format_args!("the image of {tile} has no size, and is taken as {x} by {y}; {advice}"));
        }
        self.contents.spend(tile.weight())?;
        self.level.tiles.push(tile);
        self.tiles.insert(key, self.level.tiles.len() - 1);
        Ok(self.level.tiles.len() - 1)
    }

    /// The tileset that one of the map's own global ids is in, and its id there.
    pub fn find_tile(&self, gid: Gid) -> Result<(Arc<Tileset>, u32)> {
        let numbered = Numbered::holding(&self.map.tilesets, gid.number()).ok_or_else(|| in_no_tileset(gid))?;
        Ok((numbered.tileset.clone(), gid.number() - numbered.first))
    }
}

pub(super) fn in_no_tileset(gid: Gid) -> Error {
    Error::new(ErrorKind::Malformed, format_args!("tile {} is in no tileset", gid.number()))
}

/// Whether a map's tileset is the one inside Tiled itself, which has no file.
fn is_built_in(tileset: &Node) -> Result<bool> {
    Ok(tileset.text("source")?.is_some_and(|source| source.ends_with(":/automap-tiles.tsx")))
}

fn automapping_tiles() -> Tileset {
    Tileset {
        name: Some("Automapping Rules".into()),
        tile_size: Vector::new(32.0, 32.0),
        fills_grid: true,
        ..Tileset::default()
    }
}

fn read_isometric_grid(tileset: &Node) -> Result<Option<Layout>> {
    let Some(grid) = tileset.child("grid")? else { return Ok(None) };
    let is_isometric = grid.text("orientation")?.is_some_and(|orientation| orientation == "isometric");
    Ok(with_area(grid.vector("width", "height")?).filter(|_| is_isometric).map(Layout::isometric))
}

/// From a name such as "bottomleft" to fractions of a tile's size.
fn anchor(alignment: &str) -> Vector {
    let along = |start, end| [(start, 0.0), (end, 1.0)].into_iter().find(|(side, _)| alignment.contains(side));
    Vector::from([along("left", "right"), along("top", "bottom")].map(|side| side.map_or(0.5, |(_, at)| at)))
}

pub(super) fn with_area(size: Vector) -> Option<Vector> {
    (size.x > 0.0 && size.y > 0.0).then_some(size)
}
