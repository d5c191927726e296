use crate::{assert_refused, hydrant};
use serde_json::{Value, json};
use std::fs;

const YARD: &str = "crates/hydrant-levels/tests/fixtures/yard.tmx";
const CAVES: &str = "crates/hydrant-levels/tests/fixtures/caves.ldtk";

#[track_caller]
fn assert_prints(arguments: &[&str], lines: &[&str]) {
    let ran = hydrant(arguments);
    assert_eq!((ran.code, &*ran.stderr), (0, ""));
    for line in lines {
        assert!(ran.stdout.lines().any(|found| found.trim() == *line), "no line {line:?} in\n{}", ran.stdout);
    }
}

/// A folder with a map of these objects, and the map's path.
fn map_of(layer: &str, objects: &str) -> (tempfile::TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ma forêt.tmx");
    let layer = format!(r#"<objectgroup name="{layer}">{objects}</objectgroup>"#);
    fs::write(&file, format!(r#"<map width="4" height="4" tilewidth="8" tileheight="8">{layer}</map>"#)).unwrap();
    (folder, file.display().to_string())
}

#[test]
fn it_lists_a_map_and_says_what_it_picked() {
    let lines = [
        "\"Ground\": 34 tiles",
        "classes: one-way (3), slope (2), water (2)",
        "properties: collides=false (2), collides=true (29)",
        "\"Things/Props\": 2 objects (1 rectangle, 1 point)",
        "No rule was given, so the usual names picked: --solid property=collides --solid class=solid --one-way class=one-way",
        "solid    29 cells on \"Ground\"",
        "solid    1 object on \"Things/Props\"",
        "one-way  3 cells on \"Ground\"",
    ];
    assert_prints(&["inspect", YARD], &lines);
}

#[test]
fn it_lists_a_world_or_one_of_its_levels() {
    assert_prints(
        &["inspect", CAVES],
        &["values: 1 dirt (3), 2 ladder (2), 3 stone (5)", "solid    8 cells on \"Rock\""],
    );
    let lines = ["Levels (1 of 2 loaded): Entrance, Pit", "Rules: --sensor value=3", "sensor   2 cells on \"Rock\""];
    assert_prints(&["inspect", CAVES, "--level", "Pit", "--sensor", "value=3"], &lines);
}

#[test]
fn a_level_with_no_usual_name_is_no_error() {
    let (_folder, map) = map_of("Stuff", r#"<object width="5" height="5"/>"#);
    assert_prints(
        &["inspect", &map],
        &["No rule was given and none of the usual names is here, so nothing would block."],
    );
}

#[test]
fn what_cannot_be_used_exits_with_2() {
    assert_refused(&hydrant(&["inspect", "nowhere.tmx"]), "nowhere.tmx");
    assert_refused(&hydrant(&["inspect", YARD, "--solid", "layer=Walls"]), "\"Ground\", \"Things/Props\"");
    assert_refused(&hydrant(&["inspect", YARD, "--solid", "Ground"]), "layer=NAME");
    assert_refused(&hydrant(&["inspect", CAVES, "--level", "Attic"]), "Entrance, Pit");
    assert_refused(&hydrant(&["inspect", YARD, "--svg", "no/such/folder.svg"]), "folder.svg");
}

#[test]
fn json_has_the_layers_objects_and_choices() {
    let report: Value =
        serde_json::from_str(&hydrant(&["inspect", YARD, "--json", "--solid", "shapes"]).stdout).unwrap();
    assert_eq!(report["rules"], json!([{ "role": "solid", "rule": "shapes" }]));
    assert_eq!(report["blocking"], json!([{ "layer": 0, "role": "solid", "cells": 5, "objects": 0 }]));
    assert_eq!(report["layers"][0]["counts"]["properties"], json!({ "collides": { "true": 29, "false": 2 } }));
    assert_eq!(report["objects"][1]["properties"], json!({ "pressure": 4.5 }));
    assert_eq!(report["spawn"]["position"], json!([32.0, 112.0]));
}

#[test]
fn names_stay_text_and_faulty_shapes_only_warn() {
    let name = "&lt;/title>&lt;script>&amp;&quot;";
    let objects = format!(
        r#"<object name="{name}" width="9" height="9"/><object name="{name}"><point/></object><object id="7"/>"#
    );
    let (folder, map) = map_of("Solid", &objects);
    let svg = folder.path().join("map.svg");
    let ran = hydrant(&["inspect", &map, "--json", "--svg", svg.to_str().unwrap()]);
    assert_eq!(ran.code, 0);
    assert!(ran.stderr.starts_with("warning: object 7 "), "{}", ran.stderr);
    assert_eq!(serde_json::from_str::<Value>(&ran.stdout).unwrap()["objects"][0]["name"], "</title><script>&\"");

    let svg = fs::read_to_string(svg).unwrap();
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let tagged = |tag| svg.descendants().filter(move |node| node.has_tag_name(tag));
    assert_eq!((tagged("script").count(), tagged("polygon").count()), (0, 1));
    assert_eq!(tagged("text").map(|text| text.text().unwrap()).collect::<Vec<_>>(), ["</title><script>&\""]);
}

#[test]
fn it_says_what_was_left_out_with_the_rule_to_add() {
    let arguments = ["inspect", CAVES, "--solid", "value=dirt"];
    assert_prints(
        &arguments,
        &["--solid layer=Rock,value=ladder  (2 cells)", "--solid layer=Rock,value=stone  (5 cells)"],
    );
    let report: Value = serde_json::from_str(&hydrant(&[&arguments[..], &["--json"]].concat()).stdout).unwrap();
    assert_eq!(report["left_out"][1], json!({ "role": "solid", "rule": "layer=Rock,value=stone", "cells": 5 }));
}

#[test]
fn it_reads_a_world_with_the_nearest_project_or_a_named_one() {
    let town = "crates/hydrant-levels/tests/fixtures/town/town.world";
    assert_prints(&["inspect", town], &["Levels (2 of 2 loaded): square, lane-1-0", "solid    2 cells on \"Walls\""]);
    let (map, project) =
        ("scenarios/editors/maps/world/class-default.tmx", "scenarios/editors/maps/project/game.tiled-project");
    assert_prints(&["inspect", map], &["solid    1 cell on \"L\""]);
    assert_prints(
        &["inspect", map, "--project", project],
        &[&format!("Project: {project}"), "solid    2 cells on \"L\""],
    );
}
