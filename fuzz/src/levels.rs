//! Reads its input as a level's file, with sound files round it. Nothing may panic, an error must name a file and leave
//! the world empty, and a cell must read back as it was set.

#![no_main]

use hydrant::World;
use hydrant_levels::{Error, Level, Loader, Step};
use std::io;

macro_rules! fixtures {
    ($($name:literal in $folder:literal),*) => {
        &[$(($name, include_bytes!(concat!("../../crates/hydrant-levels/tests/fixtures/", $folder, "/", $name)))),*]
    };
}

const FILES: &[(&str, &[u8])] = fixtures!(
    "town.world" in "town", "town.tiled-project" in "town", "square.tmx" in "town", "lane-1-0.tmj" in "town",
    "isometric.tmx" in "placement", "hook.tsx" in "placement", "hook.tx" in "placement", "yard.tsx" in "."
);

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let text = String::from_utf8_lossy(input);
    let (opened, replaced) = match () {
        () if text.contains("propertyTypes") => ("town.world", "town.tiled-project"),
        () if text.contains("<tileset") && !text.contains("<map") => ("isometric.tmx", "hook.tsx"),
        () => ("level", "level"),
    };
    let mut world = if input.len().is_multiple_of(2) { World::new() } else { World::y_up() };
    if let Err(error) = load(opened, replaced, input).and_then(|level| play(&level, &mut world)) {
        assert!(error.file().is_some() && world.is_empty(), "{error}");
    }
});

fn load(opened: &str, replaced: &str, input: &[u8]) -> Result<Level, Error> {
    let mut step = Loader::new().start(opened)?;
    loop {
        step = match step {
            Step::File(request) => {
                let mut files = [(replaced, input)].into_iter().chain(FILES.iter().copied());
                let bytes = files.find(|(name, _)| request.path() == *name).map(|(_, bytes)| bytes.to_vec());
                request.answer(bytes.ok_or(io::ErrorKind::NotFound.into()))?
            }
            Step::Folder(request) => request.answer(Ok(FILES.iter().map(|(name, _)| name.to_string()).collect()))?,
            Step::Done(level) => return Ok(*level),
        };
    }
}

fn play(level: &Level, world: &mut World) -> Result<(), Error> {
    let rules = level.conventions().solid("not:tile=2")?.allow_unmatched();
    let _ = (level.left_out(&level.conventions()), level.sprites(level.bounds()));
    let mut placed = level.insert_into(world, &rules)?;
    assert_eq!(placed.bodies().count(), world.len());
    for layer in level.layers().iter().take(4) {
        let Some(cell) = placed.cell_at(layer, placed.point(level.bounds().center())) else { continue };
        for id in [placed.tile_id(world, level, layer, cell), Some(1), Some(2), Some(0xa000_0003), None] {
            if placed.set_tile_id(world, level, layer, cell, id).is_ok() {
                assert_eq!(placed.tile_id(world, level, layer, cell), id);
            }
        }
    }
    Ok(())
}
