//! Cells set by the editor's ids. The judge is a level that was saved with those ids.

use fastrand::Rng;
use hydrant::{Kind, Side, World};
use hydrant_levels::{ErrorKind, Level, Placed, Placement, Rules};

use crate::layouts::LAYOUTS;
use crate::support::*;

const COLUMNS: usize = 5;

fn rules() -> Rules {
    solid("property=collides").one_way("class=one-way").unwrap().sensor("class=water").unwrap().allow_unmatched()
}

/// The yard's tiles are a block, a slope, a plank and water. A fifth takes no role.
fn saved(layout: &str, cells: &[u32]) -> Level {
    let size = format!(r#"width="{COLUMNS}" height="{}""#, cells.len() / COLUMNS);
    let layer = format!(r#"<layer name="A" {size}><data encoding="base64">{}</data></layer>"#, packed(cells, ""));
    let map = format!(
        r#"<map orientation={layout} {size} tilewidth="16" tileheight="16"><tileset firstgid="1" source="t"/>{layer}</map>"#
    );
    load_files(&[("map", map), ("t", fixture_text("yard.tsx").replace(r#"tilecount="4""#, r#"tilecount="5""#))])
        .unwrap()
}

fn found(world: &World, level: &Level, placed: &Placed, point: [f64; 2]) -> Vec<(u32, String, bool, bool)> {
    let describe = |part: &hydrant::Part| {
        let class = placed.source(level, part.body, part.tag).unwrap().tile.unwrap().class.clone();
        (part.tag, class, part.kind == Kind::Sensor, part.one_way == Some(Side::Top))
    };
    let mut found: Vec<_> = parts_at(world, point).iter().map(describe).collect();
    found.sort();
    found
}

#[test]
fn an_edited_layer_is_as_if_it_had_been_saved_so() {
    for seed in 0..48 {
        let mut random = Rng::with_seed(seed);
        let layout = LAYOUTS[seed as usize % LAYOUTS.len()];
        let empty = if random.bool() { World::new() } else { World::y_up() };
        let kinds = random.u32(1..7);
        let mut cells: Vec<u32> = (0..20).map(|_| random.u32(..kinds)).collect();
        let (level, mut world) = (saved(layout, &cells), empty.clone());
        let placement = Placement::new().at([3.0, -8.0]).scale(0.5);
        let mut placed = level.insert_with(&mut world, &rules(), placement).unwrap();
        let (layer, cell) = (&level.layers()[0], |index: usize| [(index % COLUMNS) as i32, (index / COLUMNS) as i32]);
        for _ in 0..25 {
            let (index, number) = (random.usize(..cells.len()), random.u32(..6));
            cells[index] = if number > 0 && random.bool() { number | random.u32(..16) << 28 } else { number };
            placed.set_tile_id(&mut world, &level, layer, cell(index), Some(cells[index])).unwrap();
            let read = (0..cells.len()).map(|index| placed.tile_id(&world, &level, layer, cell(index)).unwrap_or(0));
            assert_eq!(read.collect::<Vec<_>>(), cells, "seed {seed}");
        }
        assert_eq!(placed.bodies().count(), world.len());

        let (fresh, mut fresh_world) = (saved(layout, &cells), empty);
        let fresh_placed = fresh.insert_with(&mut fresh_world, &rules(), placement).unwrap();
        let bounds = placed.rect(level.bounds());
        for _ in 0..300 {
            let point = [bounds.x + random.f64() * bounds.width, bounds.y + random.f64() * bounds.height];
            let expected = found(&fresh_world, &fresh, &fresh_placed, point);
            assert_eq!(found(&world, &level, &placed, point), expected, "seed {seed} at {point:?}");
        }
    }
}

#[test]
fn edits_are_undone_with_the_world() {
    let level = saved(LAYOUTS[0], &[1, 0, 5, 0, 0]);
    let ((mut world, mut placed), layer) = (place(&level, &rules()), &level.layers()[0]);
    let before = world.clone();
    for (column, id) in [(0, 0), (1, 3), (2, 1)] {
        placed.set_tile_id(&mut world, &level, layer, [column, 0], Some(id)).unwrap();
    }
    world = before;
    // The water's grid gets the handle that the plank's had.
    placed.set_tile_id(&mut world, &level, layer, [3, 0], Some(4)).unwrap();
    placed.set_tile_id(&mut world, &level, layer, [4, 0], Some(3)).unwrap();
    let ids = [0, 1, 2, 3, 4].map(|column| placed.tile_id(&world, &level, layer, [column, 0]));
    assert_eq!(ids, [Some(1), None, Some(5), Some(4), Some(3)]);
    assert_eq!([56.0, 72.0].map(|x| symbol_at(&world, [x, 2.0])), ['~', '-']);
}

#[test]
fn a_bad_edit_changes_nothing() {
    let (level, other) = (fixture("yard.tmx"), fixture("yard.tmx"));
    let (mut world, mut placed) = place(&level, &rules());
    let (checksum, [ground, props]) = (world.checksum(), [0, 1].map(|index| &level.layers()[index]));
    for (layer, cell, id, cause) in [
        (ground, [12, 0], 1, "(12, 0) is outside layer \"Ground\", of 12 by 8"),
        (ground, [0, -1], 1, "outside"),
        (ground, [0, 0], 5, "no tile 5"),
        (props, [0, 0], 1, "has no cells"),
        (&other.layers()[0], [0, 0], 0, "not one of those inserted"),
    ] {
        let error = placed.set_tile_id(&mut world, &level, layer, cell, Some(id)).unwrap_err();
        assert_eq!((error.kind(), world.checksum()), (ErrorKind::Argument, checksum));
        assert_mentions(error, &[cause]);
    }
}

#[test]
fn ldtk_values_and_tiles() {
    let level = fixture("caves.ldtk");
    let (rules, mut world) =
        (solid("value=walls").solid("layer=Decor").unwrap().sensor("value=ladder").unwrap(), World::new());
    let mut placed = level.insert_room(&mut world, level.room("Pit").unwrap(), &rules, Placement::new()).unwrap();
    let [rock, decor] = ["Rock", "Decor"].map(|name| placed.layer(&level, name).unwrap());
    assert_eq!([[0, 2], [0, 0]].map(|cell| placed.tile_id(&world, &level, rock, cell)), [Some(3), None]);
    placed.set_tile_id(&mut world, &level, rock, [0, 2], Some(2)).unwrap();
    placed.set_tile_id(&mut world, &level, rock, [1, 2], Some(0)).unwrap();
    assert_eq!([8.0, 24.0].map(|x| symbol_at(&world, [x, 72.0])), ['~', '.']);
    assert!(placed.set_tile_id(&mut world, &level, rock, [0, 0], Some(9)).is_err());

    // In a tileset of LDtk's, 0 is a tile.
    placed.set_tile_id(&mut world, &level, decor, [2, 2], None).unwrap();
    placed.set_tile_id(&mut world, &level, decor, [0, 0], Some(0)).unwrap();
    assert_eq!([[0, 0], [2, 2]].map(|cell| placed.tile_id(&world, &level, decor, cell)), [Some(0), None]);
    assert_eq!([[4.0, 36.0], [20.0, 48.0]].map(|point| symbol_at(&world, point)), ['#', '.']);
}
