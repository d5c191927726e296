//! Loading a TMX map from memory, in nanoseconds a cell. Hydrant goes all the way to a world that is ready to move
//! in; the `tiled` crate only parses. The map repeats the scene's tiles, with 64 kinds of tile, flips and slopes.

use crate::heap;
use crate::measure::Outcome;
use crate::rng::Rng;
use crate::scene::{SIDE, Scene, TILE};
use base64::Engine;
use hydrant::{Filter, World};
use hydrant_levels::{Level, Rules};
use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

const KINDS: usize = 64;
/// The first kinds have a collision shape, which covers the middle of the cell however it is flipped.
const SHAPED_KINDS: usize = 8;

#[derive(Clone, Copy)]
pub struct Map {
    /// In cells.
    pub side: usize,
    /// Otherwise its layer is CSV.
    pub is_zlib: bool,
    /// Otherwise it is orthogonal.
    pub is_isometric: bool,
}

impl Map {
    pub const PLAIN: Self = Self { side: 1000, is_zlib: false, is_isometric: false };
    pub const ZLIB: Self = Self { is_zlib: true, ..Self::PLAIN };

    /// In tiles.
    fn middle_of(self, cell: [usize; 2]) -> [f64; 2] {
        let [x, y] = cell.map(|index| index as f64 + 0.5);
        if self.is_isometric { [(x - y + self.side as f64) / 2.0, (x + y) / 2.0] } else { [x, y] }
    }
}

pub fn hydrant(map: Map, scene: &Scene, is_checked: bool) -> Outcome {
    let load = |tmx: &[u8]| {
        let level = Level::load("map.tmx", |_| Ok(tmx.to_vec())).unwrap();
        let mut world = World::new();
        level.insert_into(&mut world, &Rules::new().solid("layer=Ground").unwrap()).unwrap();
        (level, world)
    };
    time(map, scene, is_checked, load, |(_, world), cell| {
        !world.at_point(map.middle_of(cell).map(|tiles| tiles * TILE), Filter::new()).unwrap().is_empty()
    })
}

pub fn tiled(map: Map, scene: &Scene, is_checked: bool) -> Outcome {
    let parse = |tmx: &[u8]| {
        // Both engines are handed a copy of the file, as they would be from a disk.
        let read = |_: &Path| io::Result::Ok(io::Cursor::new(tmx.to_vec()));
        tiled::Loader::with_reader(read).load_tmx_map("map.tmx").unwrap()
    };
    time(map, scene, is_checked, parse, |parsed, [x, y]| {
        parsed.get_layer(0).unwrap().as_tile_layer().unwrap().get_tile(x as i32, y as i32).is_some()
    })
}

fn time<T>(
    map @ Map { side, .. }: Map,
    scene: &Scene,
    is_checked: bool,
    load: impl Fn(&[u8]) -> T,
    is_filled: impl Fn(&T, [usize; 2]) -> bool,
) -> Outcome {
    let is_solid = |[x, y]: [usize; 2]| scene.tiles[y % SIDE * SIDE + x % SIDE];
    let cells = || (0..side * side).map(|cell| [cell % side, cell / side]);
    let tmx = tmx(map, cells().map(is_solid));
    let (mut megabytes, mut faults) = (None, None);
    if is_checked {
        let (loaded, heap::Usage { peak, .. }) = heap::measure(|| load(tmx.as_bytes()));
        let wrong = cells().filter(|&cell| is_filled(&loaded, cell) != is_solid(cell)).count();
        (megabytes, faults) = (Some(peak as f64 / 1e6), Some(vec![("wrong cells", wrong)]));
    }
    let start = Instant::now();
    let _loaded = std::hint::black_box(load(tmx.as_bytes()));
    Outcome { nanoseconds: start.elapsed().as_nanos() as f64 / (side * side) as f64, result: megabytes, faults }
}

fn tmx(Map { side, is_zlib, is_isometric }: Map, solid: impl Iterator<Item = bool>) -> String {
    let mut rng = Rng(6);
    let mut gid = || (rng.whole(1, KINDS) | if rng.unit() < 0.1 { rng.whole(1, 7) << 29 } else { 0 }) as u32;
    let gids: Vec<u32> = solid.map(|solid| if solid { gid() } else { 0 }).collect();
    let data = if is_zlib {
        let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), Default::default());
        packer.write_all(&gids.iter().flat_map(|gid| gid.to_le_bytes()).collect::<Vec<_>>()).unwrap();
        let text = base64::engine::general_purpose::STANDARD.encode(packer.finish().unwrap());
        format!(r#"<data encoding="base64" compression="zlib">{text}</data>"#)
    } else {
        let row = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        format!("<data encoding=\"csv\">\n{}\n</data>", gids.chunks(side).map(row).collect::<Vec<_>>().join(",\n"))
    };
    // Each reaches the middle of no other cell.
    let (orientation, points) =
        if is_isometric { ("isometric", "0,-8 8,-14 16,-8 8,0") } else { ("orthogonal", "0,0 0,-4 16,-16 16,0") };
    let slope =
        format!(r#"<objectgroup><object id="1" x="0" y="16"><polygon points="{points}"/></object></objectgroup>"#);
    let shaped: String = (0..SHAPED_KINDS).map(|id| format!(r#"<tile id="{id}">{slope}</tile>"#)).collect();
    let tile_size = format!(r#"tilewidth="{TILE}" tileheight="{TILE}""#);
    format!(
        r#"<map version="1.10" orientation="{orientation}" width="{side}" height="{side}" {tile_size}>
<tileset firstgid="1" name="tiles" {tile_size} tilecount="{KINDS}" columns="8">
<image source="tiles.png" width="128" height="128"/>{shaped}</tileset>
<layer id="1" name="Ground" width="{side}" height="{side}">{data}</layer></map>"#
    )
}
