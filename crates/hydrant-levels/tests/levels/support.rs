use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use base64::Engine;
use hydrant::{Filter, Kind, Kinds, Part, World};
use hydrant_levels::{Error, Level, Loader, Placed, Rules, Step};

pub fn fixture_path(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn fixture_text(name: &str) -> String {
    std::fs::read_to_string(fixture_path(name)).unwrap().replace("\r\n", "\n")
}

pub fn fixture(name: &str) -> Level {
    Level::open(fixture_path(name)).unwrap()
}

/// Loads the first of these files from memory.
pub fn load_with(loader: &Loader, files: &[(&str, impl AsRef<[u8]>)]) -> Result<Level, Error> {
    loader.load(files[0].0, |path| {
        let file = files.iter().find(|(name, _)| Path::new(name) == path);
        file.map(|(_, bytes)| bytes.as_ref().to_vec()).ok_or(io::ErrorKind::NotFound.into())
    })
}

/// Like [`load_with`], but folders can be listed, as on a disk.
pub fn open_with(loader: &Loader, files: &[(&str, impl AsRef<[u8]>)]) -> Result<Level, Error> {
    let mut step = loader.start(files[0].0)?;
    loop {
        step = match step {
            Step::File(request) => {
                let file = files.iter().find(|(name, _)| Path::new(name) == request.path());
                request.answer(file.map(|(_, bytes)| bytes.as_ref().to_vec()).ok_or(io::ErrorKind::NotFound.into()))?
            }
            Step::Folder(request) => {
                let within = files.iter().filter_map(|(name, _)| Path::new(name).strip_prefix(request.path()).ok());
                let names: BTreeSet<_> = within.filter_map(|path| path.iter().next()?.to_str()).collect();
                request.answer(Ok(names.into_iter().map(String::from).collect()))?
            }
            Step::Done(level) => return Ok(*level),
        };
    }
}

pub fn open_files(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Level, Error> {
    open_with(&Loader::new(), files)
}

/// A TMX map of one row, with a tileset that has these `<tile>` elements.
pub fn tile_map(tiles: &str, layer: &str, cells: &str) -> String {
    let width = format!(r#"width="{}" height="1""#, cells.split(',').count());
    tmx(&width, &row(&format!("name={layer:?}"), cells)).replacen("/>", &format!(">{tiles}</tileset>"), 1)
}

/// A `<tile>` with properties, each given as its attributes.
pub fn tile(id: u32, class: &str, properties: &[&str]) -> String {
    let properties: String = properties.iter().map(|attributes| format!("<property {attributes}/>")).collect();
    format!(r#"<tile id="{id}" type="{class}"><properties>{properties}</properties></tile>"#)
}

pub fn load_files(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Level, Error> {
    load_with(&Loader::new(), files)
}

pub fn load(text: &str) -> Result<Level, Error> {
    load_files(&[("map", text)])
}

/// A TMX map of 16-pixel tiles. `body` starts on line 3.
pub fn tmx(attributes: &str, body: &str) -> String {
    let tileset = r#"<tileset firstgid="1" name="plain" tilewidth="16" tileheight="16"/>"#;
    format!(
        "<map orientation=\"orthogonal\" tilewidth=\"16\" tileheight=\"16\" {attributes}>\n{tileset}\n{body}\n</map>"
    )
}

/// A JSON map with the same tileset as [`tmx`].
pub fn tmj(members: &str) -> String {
    let tileset = r#"{"firstgid":1,"name":"plain","tilewidth":16,"tileheight":16}"#;
    format!("{{\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[{tileset}],\n{members}}}")
}

/// A TMX layer of one row.
pub fn row(attributes: &str, cells: &str) -> String {
    let width = cells.split(',').count();
    format!(r#"<layer {attributes} width="{width}" height="1"><data encoding="csv">{cells}</data></layer>"#)
}

pub fn object_map(objects: &str) -> Level {
    load(&tmx("", &format!(r#"<objectgroup name="Things">{objects}</objectgroup>"#))).unwrap()
}

/// Cells as Tiled writes them with the base64 encoding.
pub fn packed(cells: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = cells.iter().flat_map(|cell| cell.to_le_bytes()).collect();
    let mut out = Vec::new();
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut out, Default::default()).write_all(&bytes).unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut out, Default::default()).write_all(&bytes).unwrap(),
        "zstd" => ruzstd::encoding::compress(&bytes[..], &mut out, ruzstd::encoding::CompressionLevel::Fastest),
        _ => out = bytes,
    }
    base64::engine::general_purpose::STANDARD.encode(out)
}

pub fn solid(rule: &str) -> Rules {
    Rules::new().solid(rule).unwrap()
}

pub fn place(level: &Level, rules: &Rules) -> (World, Placed) {
    let mut world = World::new();
    let placed = level.insert_into(&mut world, rules).unwrap();
    (world, placed)
}

pub fn parts_at(world: &World, point: [f64; 2]) -> Vec<Part> {
    world.at_point(point, Filter::new().kinds(Kinds::ALL).one_ways(hydrant::OneWays::Solid)).unwrap()
}

/// `#` for solid, `-` for one-way, `~` for a sensor and `.` for nothing.
pub fn symbol_at(world: &World, point: [f64; 2]) -> char {
    match parts_at(world, point).first() {
        None => '.',
        Some(part) if part.kind == Kind::Sensor => '~',
        Some(part) if part.one_way.is_some() => '-',
        Some(_) => '#',
    }
}

/// What is in the middle of each 16-pixel cell from the origin, with rows joined by spaces.
pub fn picture(level: &Level, rules: &Rules, [columns, rows]: [u32; 2]) -> String {
    let (world, _) = place(level, rules);
    let middle = |index| f64::from(index) * 16.0 + 8.0;
    let row = |row| (0..columns).map(|column| symbol_at(&world, [middle(column), middle(row)])).collect::<String>();
    (0..rows).map(row).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_mentions(message: impl ToString, words: &[&str]) {
    let message = message.to_string();
    for word in words {
        assert!(message.contains(word), "{word:?} is not in {message:?}");
    }
}
