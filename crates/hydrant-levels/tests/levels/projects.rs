//! Tiled's classes and enums.

use hydrant_levels::{Level, Loader, Value};

use crate::support::*;

#[test]
fn defaults_fill_in_what_a_map_does_not_say() {
    let town = fixture("town/town.world");
    for (rule, expected) in [
        // The bush is drawn with a stone's tile, but has a class of its own.
        ("property=body.solid", "#.#.#"),
        ("property=body.solid=false", ".#..."),
        ("property=height=3", "...#."),
        ("property=body.surface=Wet", "#...#"),
        ("property=body.surface=Sticky", "..#.."),
        ("property=body.surface=5", "..#.."),
    ] {
        assert_eq!(picture(&town, &solid(rule), [5, 1]), expected, "{rule}");
    }
}

#[test]
fn the_nearest_project_is_used_unless_one_is_named() {
    let project = |value: u32| {
        let class =
            format!(r#"{{"type":"class","name":"Rock","members":[{{"name":"from","type":"int","value":{value}}}]}}"#);
        format!(r#"{{"propertyTypes":[{class}]}}"#)
    };
    let files = [
        ("game/maps/a/map.tmx", tile_map(&tile(0, "Rock", &[]), "A", "1")),
        ("top.tiled-project", project(1)),
        ("game/game.tiled-project", project(2)),
        ("game/maps/b/beside.tiled-project", project(3)),
    ];
    let from = |level: Level| level.census(level.layers()).properties["from"].keys().next().unwrap().clone();
    assert_eq!(from(open_files(&files).unwrap()), "2");
    assert_eq!(from(load_with(&Loader::new().project("top.tiled-project"), &files).unwrap()), "1");

    let files = [files[0].clone(), ("top.tiled-project", "{".into())];
    assert_mentions(&open_files(&files).unwrap().warnings()[0], &["defaults of classes", "top.tiled-project:1"]);
    assert_mentions(
        open_with(&Loader::new().project("top.tiled-project"), &files).unwrap_err(),
        &["top.tiled-project:1"],
    );
    assert_mentions(open_with(&Loader::new().project("gone"), &files).unwrap_err(), &["gone: "]);
}

#[test]
fn layers_maps_and_shapes_have_classes_too() {
    let project = |uses: &str| {
        let members = r#"[{"name":"hard","type":"bool","value":true}]"#;
        format!(r#"{{"propertyTypes":[{{"type":"class","name":"C","useAs":[{uses}],"members":{members}}}]}}"#)
    };
    let shaped = r#"<tile id="1"><objectgroup><object type="C" width="16" height="16"/></objectgroup></tile>"#;
    let map = tile_map(shaped, "A", "1,2,0").replace("<map ", r#"<map class="C" "#);
    let map = map.replace("</map>", &format!(r#"<group class="C">{}</group></map>"#, row("", "0,0,1")));
    for (uses, expected) in [(r#""layer""#, "..#"), (r#""object""#, ".#."), (r#""map""#, "...")] {
        let level = open_files(&[("map", &map), ("p.tiled-project", &project(uses))]).unwrap();
        assert_eq!(picture(&level, &solid("property=hard").allow_unmatched(), [3, 1]), expected);
        assert_eq!(level.properties().contains_key("hard"), uses == r#""map""#);
    }
}

#[test]
fn a_list_in_a_class_reads_the_same_from_json_and_xml() {
    let items = r#"<item type="int" value="1"/><item type="list"><item value="a"/></item>
        <item type="class" propertytype="D"><properties><property name="type" value="t"/></properties></item>"#;
    let member = format!(r#"<properties><property name="items" type="list">{items}</property></properties>"#);
    let xml = tmx("", &format!(r#"<properties><property name="c" type="class">{member}</property></properties>"#));
    let items = r#"{"type":"int","value":1},{"type":"list","value":[{"type":"string","value":"a"}]},
        {"type":"class","propertytype":"D","value":{"type":"t"}}"#;
    let json =
        tmj(&format!(r#""layers":[],"properties":[{{"name":"c","type":"class","value":{{"items":[{items}]}}}}]"#));
    let [xml, json] = [xml, json].map(|text| Value::Map(load(&text).unwrap().properties().clone()));
    assert_eq!(xml, json);
    assert_eq!(xml.to_string(), "{c: {items: [1, [a], {type: t}]}}");
}

#[test]
fn only_an_enum_is_split_into_flags() {
    let tiles = tile(0, "", &[r#"name="kind" propertytype="K" value="A,B""#, r#"name="note" value="A,B""#]);
    let level = load(&tile_map(&tiles, "L", "1")).unwrap();
    for (rule, expected) in [("kind=B", "#"), ("kind=A,B", "#"), ("kind=C", "."), ("note=B", ".")] {
        assert_eq!(picture(&level, &solid(&format!("property={rule}")).allow_unmatched(), [1, 1]), expected, "{rule}");
    }
}
