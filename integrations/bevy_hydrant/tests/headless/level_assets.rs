//! Levels from the asset server.

use crate::support::*;
use bevy_asset::io::memory::{Dir, MemoryAssetReader};
use bevy_asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy_asset::{AssetApp, AssetPlugin, AssetServer, Handle, LoadState};
use bevy_hydrant::hydrant_levels::Rules;
use std::path::Path;
use std::time::{Duration, Instant};

fn map(cells: &str) -> String {
    format!(
        r#"<map width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../rocks.tsx"/>
        <layer name="Main" width="2" height="1"><data encoding="csv">{cells}</data></layer></map>"#
    )
}

fn app_with_files() -> (App, AssetServer, Dir) {
    let (mut app, files) = (App::new(), Dir::default());
    let members = r#"[{"name":"solid","type":"bool","value":true}]"#;
    for (path, text) in [
        ("maps/a.tmx", &*map("1,0")),
        ("maps/b.tmx", &map("1,1")),
        (
            "maps/all.world",
            r#"{"maps":[{"fileName":"a.tmx"},{"fileName":"b.tmx","x":32},{"fileName":"a.tmx","x":64}]}"#,
        ),
        ("rocks.tsx", r#"<tileset tilewidth="16" tileheight="16"><tile id="0" type="Rock"/></tileset>"#),
        (
            "game.tiled-project",
            &format!(r#"{{"propertyTypes":[{{"type":"class","name":"Rock","members":{members}}}]}}"#),
        ),
    ] {
        files.insert_asset_text(Path::new(path), text);
    }
    let root = files.clone();
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
    app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default(), HydrantPlugin::default(), HydrantLevelsPlugin));
    let server = app.world().resource::<AssetServer>().clone();
    (app, server, files)
}

#[track_caller]
fn run_until(app: &mut App, is_done: impl Fn(&World) -> bool) {
    let start = Instant::now();
    while !is_done(app.world()) {
        assert!(start.elapsed() < Duration::from_secs(30), "it never happened");
        app.update();
    }
}

/// A character for each cell of the first row.
fn walls(world: &World) -> String {
    let bodies = world.resource::<CollisionWorld>().raw();
    let count = |cell: u32| bodies.at_point([f64::from(cell) * 16.0 + 8.0, -8.0], Default::default()).unwrap().len();
    (0..6).map(|cell| ['.', '#', '2'][count(cell).min(2)]).collect()
}

#[test]
fn a_level_goes_in_when_it_has_loaded_and_again_when_it_changes() {
    let (mut app, server, files) = app_with_files();
    let root = app.spawn(LevelRoot::new(server.load("maps/a.tmx")).rules(Rules::new().solid("class=Rock").unwrap()));
    let bone = app.spawn(ChildOf(root));
    run_until(&mut app, |world| world.get::<PlacedLevel>(root).is_some());
    assert_eq!(walls(app.world()), "#.....");

    files.insert_asset_text(Path::new("maps/a.tmx"), &map("0,1"));
    server.reload("maps/a.tmx");
    run_until(&mut app, |world| walls(world) == ".#....");
    assert!(app.world().get_entity(bone).is_ok());
}

#[test]
fn rooms_of_a_world_with_a_project() {
    let (mut app, server, _) = app_with_files();
    let with_project = |settings: &mut LevelSettings| settings.project = Some("game.tiled-project".into());
    let level = server.load_builder().with_settings(with_project).load("maps/all.world");
    let root = app.spawn(LevelRoot::new(level.clone()).room("b"));
    run_until(&mut app, |world| walls(world) == "..##..");
    app.world_mut().entity_mut(root).insert(LevelRoot::new(level));
    app.update();
    assert_eq!(walls(app.world()), "#.###.");
}

#[test]
fn a_missing_tileset_fails_the_load_by_name() {
    let (mut app, server, files) = app_with_files();
    files.remove_asset(Path::new("rocks.tsx"));
    let level: Handle<LevelAsset> = server.load("maps/a.tmx");
    run_until(&mut app, |_| server.load_state(&level).is_failed());
    let LoadState::Failed(error) = server.load_state(&level) else { unreachable!() };
    assert!(error.to_string().contains("cannot read the tileset rocks.tsx"), "{error}");
}
