use hydrant::{Rect, Vector};
use hydrant_levels::{ErrorKind, Level, Loader, ObjectKind, Value};
use serde_json::json;

use crate::support::*;

fn caves() -> serde_json::Value {
    serde_json::from_str(&fixture_text("caves.ldtk")).unwrap()
}

fn named(name: &str, project: &serde_json::Value) -> Result<Level, hydrant_levels::Error> {
    load_with(&Loader::new().level(name), &[("caves.ldtk", project.to_string())])
}

fn corners(project: &serde_json::Value) -> Vec<[f64; 2]> {
    load(&project.to_string()).unwrap().rooms().iter().map(|room| room.bounds.min().into()).collect()
}

#[test]
fn values_tags_and_entities() {
    let level = named("Entrance", &caves()).unwrap();
    for (rule, expected) in [
        ("layer=Rock", "#..# #..# ####"),
        ("value=2", "...# ...# ...."),
        ("value=stone", ".... .... .###"),
        ("value=walls", "#... #... ####"),
        ("tag=Wet", ".... .#.. ...."),
        ("layer=Rock,tag=Earth", ".... .#.. ...."),
        ("property=data=deep", ".... .#.. ...."),
        ("entity=Boulder", "..#. .... ...."),
        ("tag=heavy", "..#. .... ...."),
        ("property=items=Ball", ".... .#.. ...."),
    ] {
        assert_eq!(picture(&level, &solid(rule), [4, 3]), expected, "{rule}");
    }
    let error = level.insert_into(&mut hydrant::World::new(), &solid("value=lava")).unwrap_err();
    assert_mentions(error, &["3 stone (3)", "walls (6)", "Wet (1)", "Boulder (1)"]);
}

#[test]
fn a_value_and_a_tile_with_one_number_are_told_apart() {
    let level = named("Entrance", &caves()).unwrap();
    let (world, placed) = place(&level, &solid("value=3").solid("tag=Wet").unwrap().solid("tag=Earth").unwrap());
    let sources = |point| {
        let parts = parts_at(&world, point).into_iter();
        parts
            .map(|part| placed.source(&level, part.body, part.tag).unwrap().tile.unwrap().to_string())
            .collect::<Vec<_>>()
    };
    assert_eq!(sources([24.0, 40.0]), ["value 3 \"stone\""]);
    assert_eq!(sources([24.0, 24.0]), ["tile 0 of tileset \"Yard\"", "tile 3 of tileset \"Yard\""]);
}

#[test]
fn a_world_lies_at_its_positions_with_pivots_and_offsets() {
    let level = fixture("caves.ldtk");
    assert_eq!(level.bounds(), Rect::new(-64.0, 32.0, 96.0, 48.0));
    assert_eq!(level.rooms()[0].properties["dark"], Value::Bool(false));
    let [player, boulder] = level.objects() else { panic!() };
    assert_eq!((player.position, player.bounds), (Vector::new(-38.0, 64.0), Rect::new(-44.0, 50.0, 12.0, 14.0)));
    assert_eq!(Value::Map(player.properties.clone()).to_string(), "{items: [Bone, Ball]}");
    assert_eq!(boulder.kind, ObjectKind::Ellipse);

    let (mut world, _) = place(&level, &solid("value=walls"));
    let dog = world.insert(hydrant::Body::actor(player.bounds)).unwrap();
    assert_eq!(world.move_by(dog, [60.0, 5.0]).unwrap().position, Vector::new(16.0, 50.0));
}

#[test]
fn a_tile_larger_than_its_grid_stands_on_its_pivot() {
    let level = named("Pit", &caves()).unwrap();
    let [sprite] = level.sprites(level.bounds())[..] else { panic!() };
    assert_eq!(sprite.source, Rect::new(16.0, 0.0, 16.0, 16.0));
    assert_eq!(sprite.corners.map(<[f64; 2]>::from), [[12.0, 24.0], [28.0, 24.0], [28.0, 8.0], [12.0, 8.0]]);
    let (world, _) = place(&level, &solid("layer=Decor"));
    assert_eq!(
        [[11.5, 9.0], [12.5, 9.0], [27.5, 23.5], [27.5, 24.5]].map(|at| symbol_at(&world, at)),
        ['.', '#', '#', '.']
    );
}

#[test]
fn linear_layouts_go_edge_to_edge() {
    let mut project = caves();
    project["worldLayout"] = json!("LinearHorizontal");
    assert_eq!(corners(&project), [[0.0, 0.0], [64.0, 0.0]]);
    project["worldLayout"] = json!("LinearVertical");
    assert_eq!(corners(&project), [[0.0, 0.0], [0.0, 48.0]]);
}

#[test]
fn a_level_that_overlaps_at_another_depth_is_left_out() {
    let mut project = caves();
    project["levels"][0]["worldDepth"] = json!(1);
    assert_eq!(corners(&project).len(), 2);
    project["levels"][0]["worldX"] = json!(-63);
    assert_eq!(corners(&project), [[0.0, 32.0]]);
    assert_mentions(&load(&project.to_string()).unwrap().warnings()[0], &["Entrance", "Pit", "depth"]);
}

#[test]
fn several_worlds() {
    let mut project = caves();
    let levels = std::mem::replace(&mut project["levels"], json!([]));
    project["worlds"] = json!([
        { "identifier": "Upper", "worldLayout": "GridVania", "levels": [levels[1]] },
        { "identifier": "Lower", "worldLayout": "LinearVertical", "levels": levels },
    ]);
    assert_eq!(corners(&project), [[0.0, 32.0]]);
    assert_eq!(named("Lower", &project).unwrap().bounds(), Rect::new(0.0, 0.0, 64.0, 96.0));
    for name in ["Entrance", "Lower/Entrance", "a1"] {
        assert_eq!(named(name, &project).unwrap().bounds(), Rect::new(0.0, 0.0, 64.0, 48.0));
    }
    assert_mentions(named("Pit", &project).unwrap_err(), &["Upper/Pit, Lower/Pit"]);
    let error = named("Attic", &project).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NoMatch);
    assert_mentions(error, &["caves.ldtk", "Attic", "Upper/Pit, Lower/Entrance, Lower/Pit"]);
}

#[test]
fn external_levels_are_read_only_when_needed() {
    let mut project = caves();
    let pit = project["levels"][1].to_string();
    for (index, path) in ["caves/Entrance.ldtkl", r"caves\Pit.ldtkl"].into_iter().enumerate() {
        project["levels"][index]["layerInstances"] = json!(null);
        project["levels"][index]["externalRelPath"] = json!(path);
    }
    let files = [("caves.ldtk", project.to_string()), ("caves/Pit.ldtkl", pit)];
    assert_eq!(
        picture(&load_with(&Loader::new().level("Pit"), &files).unwrap(), &solid("value=stone"), [2, 3]),
        ".. .. ##"
    );
    assert_mentions(load_files(&files).unwrap_err(), &["caves.ldtk:1:", "Entrance.ldtkl"]);

    let alone = load_files(&files[1..]).unwrap();
    assert_eq!(picture(&alone, &solid("value=3"), [2, 3]), ".. .. ##");
    assert_mentions(&alone.warnings()[0], &[".ldtk file"]);
}

#[test]
fn a_project_from_before_0_8() {
    let project = json!({
        "defs": {
            "layers": [{ "uid": 1, "intGridValues": [{ "identifier": "wall" }, { "identifier": "mud" }] }],
            "entities": [{ "uid": 2, "width": 10, "height": 20, "pivotX": 0.5, "pivotY": 1 }],
        },
        "levels": [{ "identifier": "Old", "pxWid": 32, "pxHei": 32, "layerInstances": [
            { "__identifier": "Things", "__type": "Entities", "pxOffsetX": 1,
              "entityInstances": [{ "__identifier": "Hero", "defUid": 2, "px": [16, 32] }] },
            { "__identifier": "Map", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16, "__cWid": 2, "__cHei": 2,
              "intGrid": [{ "coordId": 1, "v": 0 }, { "coordId": 2, "v": 1 }],
              "autoLayerTiles": [{ "px": [0, 0], "src": [0, 0], "f": 0, "d": [5, 0, 7] }] },
        ]}],
    });
    let level = load(&project.to_string()).unwrap();
    assert_eq!(picture(&level, &solid("value=wall").sensor("value=2").unwrap(), [2, 2]), ".# ~.");
    assert_eq!(level.objects()[0].bounds, Rect::new(12.0, 12.0, 10.0, 20.0));
}

#[test]
fn levels_that_overlap_get_a_warning() {
    let text = fixture_text("caves.ldtk");
    assert_eq!(load(&text).unwrap().warnings(), []);
    let level = load(&text.replace(r#""worldX": 0"#, r#""worldX": -1"#)).unwrap();
    assert_mentions(&level.warnings()[0], &["\"Entrance\" and \"Pit\" overlap"]);
}

#[test]
fn cells_are_cut_off_at_their_level_on_every_side() {
    let text = fixture_text("caves.ldtk").replace(r#""pxWid": 32, "pxHei": 48"#, r#""pxWid": 20, "pxHei": 36"#);
    for (offset, left) in [("0", 0.0), ("-8", 0.0), ("8", 8.0)] {
        let text = text.replace(
            r#"X": 0, "__pxTotalOffsetY": 0, "intGrid"#,
            &format!(r#"X": {offset}, "__pxTotalOffsetY": 0, "intGrid"#),
        );
        let level = load_with(&Loader::new().level("Pit"), &[("map", text)]).unwrap();
        let (world, _) = place(&level, &solid("value=stone"));
        let outlines = world.outlines(hydrant::Rect::new(-99.0, -99.0, 200.0, 200.0), hydrant::Filter::new()).unwrap();
        let corners =
            outlines.iter().flat_map(|outline| &outline.points).map(|at| hydrant::Rect::new(at.x, at.y, 0.0, 0.0));
        assert_eq!(corners.reduce(hydrant::Rect::union), Some(hydrant::Rect::new(left, 32.0, 20.0 - left, 4.0)));
    }
}
