//! Small files that describe too much are refused before it is built.

use hydrant_levels::{ErrorKind, Level};

use crate::support::*;

#[track_caller]
fn assert_past_limit(result: Result<Level, hydrant_levels::Error>, limit: &str) {
    let error = result.map(|_| ()).unwrap_err();
    assert_mentions(&error, &[limit]);
    assert_eq!(error.kind(), ErrorKind::Limit);
}

#[test]
fn file_size() {
    assert_past_limit(Level::load("map", |_| Ok(vec![0; (128 << 20) + 1])), "128 MiB");
}

#[test]
fn cells_are_counted_before_any_layer_is_decoded() {
    let layer = |width: u32, height: u32| {
        format!(r#"<layer width="{width}" height="{height}"><data encoding="csv">x</data></layer>"#)
    };
    assert_past_limit(load(&tmx("", &layer(u32::MAX, u32::MAX))), "67108864 cells");
    assert_past_limit(load(&tmx("", &layer(4096, 4096).repeat(5))), "67108864 cells");
    assert_past_limit(load(&tmx("", &layer(2_000_000, 1))), "1048576 cells");
    assert_past_limit(load(&fixture_text("caves.ldtk").replace("\"__cWid\": 4", "\"__cWid\": 4e9")), "67108864 cells");
}

#[test]
fn data_is_not_inflated_past_its_layer() {
    // The data is cut short, which only a reader that went on to its end would notice.
    for compression in ["zlib", "gzip"] {
        let data = packed(&vec![0; 1 << 18], compression);
        let data =
            format!(r#"<data encoding="base64" compression="{compression}">{}</data>"#, &data[..data.len() - 40]);
        let error = load(&tmx("", &format!(r#"<layer width="2" height="2">{data}</layer>"#))).unwrap_err();
        assert_mentions(error, &["4 cells, but it has more"]);
    }
}

#[test]
fn nesting() {
    let xml =
        |depth| load(&tmx("", &format!("{}{}{}", "<group>".repeat(depth), row("", "1"), "</group>".repeat(depth))));
    assert_eq!(xml(125).unwrap().layers()[0].cell_count(), 1);
    assert_past_limit(xml(126), "128 levels");
    assert_past_limit(xml(50_000), "128 levels");
    let json = |depth| {
        load(&tmj(&format!(r#""layers":[{}{}]"#, r#"{"type":"group","layers":["#.repeat(depth), "]}".repeat(depth))))
    };
    assert!(json(63).is_ok());
    assert_past_limit(json(50_000), "128 levels");
    assert!(load(&tmj(&format!(r#""layers":[],"note":"\"{}""#, "[".repeat(200)))).is_ok());
}

#[test]
fn xml_entities_are_not_expanded() {
    let text = format!(r#"<!DOCTYPE map [<!ENTITY a "aaaa">]>{}"#, tmx("", "&a;"));
    assert_mentions(load(&text).unwrap_err(), &["entities"]);
}

#[test]
fn a_large_template_used_many_times() {
    let template = format!(r#"<template><object name="{}"/></template>"#, "x".repeat(1 << 20));
    let map = tmx("", &format!("<objectgroup>{}</objectgroup>", r#"<object template="t"/>"#.repeat(5000)));
    assert_past_limit(load_files(&[("map", map), ("t", template)]), "256 MiB");
}

#[test]
fn a_tag_with_endless_attributes() {
    let attributes: String = (0..30_000).map(|index| format!("a{index}='' ")).collect();
    assert_past_limit(load(&tmx(&attributes, "")), "XML tags and attributes");
}

#[test]
fn a_tile_with_many_shapes_used_by_many_objects() {
    let shapes = r#"<object width="1" height="1"/>"#.repeat(3000);
    let tile = format!(r#"<tile id="0"><objectgroup>{shapes}</objectgroup></tile>"#);
    let tileset = format!(r#"<tileset firstgid="5" tilewidth="8" tileheight="8">{tile}</tileset>"#);
    let objects = r#"<object gid="5"/>"#.repeat(3000);
    assert_past_limit(load(&tmx("", &format!("{tileset}<objectgroup>{objects}</objectgroup>"))), "256 MiB");
}

#[test]
fn too_many_things_are_refused_before_the_file_is_parsed() {
    // Each file is cut short, which a parser would report first.
    assert_past_limit(load(&format!("<map><objectgroup>{}", "<object/>".repeat(900_000))), "256 MiB");
    for (key, count) in [("objects", 900_000), ("entityInstances", 900_000), ("gridTiles", 3_000_000)] {
        assert_past_limit(load(&format!(r#"{{"{key}": [{}"#, "{},".repeat(count))), "256 MiB");
    }
    assert_past_limit(load(&format!(r#"{{"other": [{}"#, "{},".repeat(4_000_001))), "4000000 entries");
}

#[test]
fn a_large_file_cannot_also_be_deeply_nested() {
    let groups = r#"{"type":"group","layers":["#.repeat(62);
    let layers = format!(r#""layers":[{groups}{}{}]"#, " ".repeat(17 << 20), "]}".repeat(62));
    assert_past_limit(load(&tmj(&layers)), "2048 MiB of JSON");
}

#[test]
fn a_world_of_very_many_maps() {
    let world = |count| format!(r#"{{"maps":[{}]}}"#, vec![r#"{"fileName":"a.tmx"}"#; count].join(","));
    assert_past_limit(load(&world(10_001)), "10000 maps");
    // One map counts each time that it is placed.
    let costly = tmx("", &format!("<!-- {} -->", "a='' ".repeat(10_000)));
    assert!(load_files(&[("world", &world(3)), ("a.tmx", &costly)]).is_ok());
    assert_past_limit(load_files(&[("world", &world(4)), ("a.tmx", &costly)]), "XML tags and attributes");
}

#[test]
fn patterns_cannot_be_slow() {
    let world = |regexp: &str, count| {
        format!(r#"{{"patterns":[{}]}}"#, vec![format!(r#"{{"regexp":{regexp:?}}}"#); count].join(","))
    };
    // This takes an engine that backtracks longer than a lifetime.
    let name = format!("{}!.tmx", "1".repeat(200));
    let level = open_files(&[("world", world(r"^(?:\d+)+(\d)(\d)$", 1)), (&name, String::new())]).unwrap();
    assert_mentions(&level.warnings()[0], &["matches no map"]);
    assert_past_limit(open_files(&[("world", world(r"(?:a{100}){100}(\d)(\d)", 1))]), "8 KiB for a pattern");
    assert_past_limit(open_files(&[("world", world(r"(\d)(\d)", 101))]), "100 patterns");
    let names: Vec<String> = (0..60).map(|index| format!("{index}{name}")).collect();
    let mut files = vec![("world", world(r"(\d)(\d)", 100))];
    files.extend(names.iter().map(|name| (&**name, String::new())));
    assert_past_limit(open_files(&files), "1000000 letters");
}

#[test]
fn classes_that_hold_classes_without_end() {
    let member =
        |name: &str, class| format!(r#"{{"name":"{name}","type":"class","propertyType":"C{class}","value":{{}}}}"#);
    let class = |index, members: &[String]| {
        format!(r#"{{"type":"class","name":"C{index}","members":[{}]}}"#, members.join(","))
    };
    let open = |classes: Vec<String>| {
        let project = format!(r#"{{"propertyTypes":[{}]}}"#, classes.join(","));
        open_files(&[("map", tile_map(&tile(0, "C0", &[]), "A", "1")), ("p.tiled-project", project)])
    };
    assert_past_limit(open(vec![class(0, &[member("a", 0)])]), "128 levels of classes");
    let (a, b) = ("a".repeat(5000), "b".repeat(5000));
    assert_past_limit(
        open((0..60).map(|at| class(at, &[member(&a, at + 1), member(&b, at + 1)])).collect()),
        "256 MiB",
    );
}
