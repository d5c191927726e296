//! Tiled's worlds, and rooms of either editor.

use hydrant::{Rect, World};
use hydrant_levels::{ErrorKind, Level, Loader, Placement, Value};

use crate::support::*;

#[test]
fn maps_are_listed_or_found_by_pattern() {
    let town = fixture("town/town.world");
    assert_eq!(town.level_names(), ["square", "lane-1-0"]);
    assert_eq!((town.bounds(), town.warnings()), (Rect::new(0.0, 0.0, 80.0, 16.0), &[][..]));
    assert_eq!(picture(&town, &town.conventions(), [6, 1]), "#.#.#.");
    let lane = town.room("lane-1-0.tmj").unwrap();
    assert_eq!((lane.bounds, &lane.properties["dark"]), (Rect::new(48.0, 0.0, 32.0, 16.0), &Value::Bool(true)));

    let alone = Loader::new().level("lane-1-0").open(fixture_path("town/town.world")).unwrap();
    assert_eq!(picture(&alone, &solid("class=Stone"), [3, 1]), ".#.");
    let error = Loader::new().level("mall").open(fixture_path("town/town.world")).unwrap_err();
    assert_mentions(error, &["no level \"mall\"", "square, lane-1-0"]);
}

#[test]
fn a_pattern_takes_only_maps_and_each_once() {
    let world = r#"{"maps":[{"fileName":"m1_0.tmx","x":48}],"patterns":[{"regexp":"m(-?\\d+)_(\\d+)","multiplierX":16,"offsetX":16}]}"#;
    let map = tile_map("", "A", "1");
    let files = [("w", world), ("m-1_0.tmx", &map), ("m1_0.tmx", &map), ("m0_0.png", ""), ("m0_0.tmx.bak", "")];
    assert_eq!(picture(&open_files(&files).unwrap(), &solid("layer=A"), [4, 1]), "#..#");
    assert_mentions(load_files(&files).unwrap_err(), &["w:1:", "cannot list folders"]);
    for (regexp, cause) in
        [("m(x)", "two numbers"), ("(?=m)(.)(.)", "cannot be used"), ("(m)(.)", "\"m\", which is not")]
    {
        let world = format!(r#"{{"patterns":[{{"regexp":"{regexp}"}}]}}"#);
        assert_mentions(open_files(&[("w", &world), ("m1.tmx", &map)]).unwrap_err(), &["w:1:14", cause]);
    }
}

#[test]
fn maps_share_a_tileset_and_each_keeps_its_own_numbers() {
    let map = |first: u32| {
        let layer = row(r#"name="A""#, &first.to_string());
        tmx(r#"width="1" height="1""#, &format!(r#"<tileset firstgid="{first}" source="../t.tsx"/>{layer}"#))
    };
    let world = r#"{"maps":[{"fileName":"in\\a.tmx"},{"fileName":"in/b.tmx","x":16},{"fileName":"in/a.tmx","x":32}]}"#;
    let tileset = r#"<tileset name="t" tilewidth="16" tileheight="16"/>"#;
    let level = load_files(&[("w", world), ("in/a.tmx", &map(5)), ("in/b.tmx", &map(9)), ("t.tsx", tileset)]).unwrap();
    assert_eq!((level.level_names().join(" "), level.files().len()), ("in/a in/b in/a#2".into(), 4));
    let (world, _) = place(&level, &solid("layer=A"));
    assert_eq!([8.0, 24.0, 40.0].map(|x| parts_at(&world, [x, 8.0])[0].tag), [5, 9, 5]);
}

#[test]
fn a_fault_is_blamed_on_its_own_file() {
    let world = "{\"maps\":[\n{\"fileName\":\"a.tmx\"}]}";
    assert_mentions(load_files(&[("w", world)]).unwrap_err(), &["w:2:1", "cannot read the map a.tmx"]);
    assert_mentions(load_files(&[("w", world), ("a.tmx", world)]).unwrap_err(), &["a.tmx:1:1", "is not one"]);
    assert_mentions(load_files(&[("w", world), ("a.tmx", &tile_map("", "A", "x"))]).unwrap_err(), &["a.tmx:3"]);
}

#[test]
fn a_room_goes_in_alone_where_it_lies() {
    let caves = fixture("caves.ldtk");
    let rules = solid("value=walls").sensor("value=ladder").unwrap();
    let (mut world, mut whole) = (World::new(), World::new());
    // The pit has no ladder, which is no error, as the entrance has.
    let pit = caves.insert_room(&mut world, caves.room("Pit").unwrap(), &rules, Placement::new()).unwrap();
    assert_eq!([[8.0, 72.0], [-8.0, 72.0]].map(|point| symbol_at(&world, point)), ['#', '.']);
    assert_eq!(pit.layer(&caves, "Rock").unwrap().room, Some(1));

    let mut world = World::new();
    caves.rooms().iter().for_each(|room| _ = caves.insert_room(&mut world, room, &rules, Placement::new()).unwrap());
    caves.insert_into(&mut whole, &rules).unwrap();
    assert_eq!(world.checksum(), whole.checksum());

    let town: Level = fixture("town/town.world");
    let foreign = caves.insert_room(&mut world, &town.rooms()[0], &rules, Placement::new());
    assert_eq!(foreign.unwrap_err().kind(), ErrorKind::Argument);
}

#[test]
fn every_level_includes_other_depths() {
    let text = fixture_text("caves.ldtk").replace(r#""worldX": 0"#, r#""worldDepth": 1, "worldX": -64"#);
    assert_mentions(load(&text).unwrap().room("Pit").unwrap_err(), &["is not loaded"]);
    let every = load_with(&Loader::new().every_level(), &[("map", text)]).unwrap();
    assert_eq!((every.room("Pit").unwrap().bounds.x, every.warnings()), (-64.0, &[][..]));
}
