//! Scenarios that load a level.

use hydrant::Rect;
use hydrant_scenario::{BodySpec, LevelSpec, Recorder, Runner, Scenario};
use std::fs;
use std::path::{Path, PathBuf};

fn maps() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scenarios/levels/maps")
}

#[test]
fn a_recording_in_a_level_replays_from_another_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (map, saved) = (folder.path().join("my maps/cellar.tmx"), folder.path().join("reports/bug.toml"));
    for file in [&map, &saved] {
        fs::create_dir(file.parent().unwrap()).unwrap();
    }
    fs::copy(maps().join("cellar.tmx"), &map).unwrap();

    let mut scenario = Scenario::default();
    scenario.level = Some(LevelSpec { file: map, ..LevelSpec::default() });
    let mut recorder = Recorder::new(scenario).unwrap();
    let dog = recorder.insert(BodySpec::actor(Rect::new(20.0, 20.0, 8.0, 8.0))).unwrap();
    assert_eq!(recorder.move_by(dog, [0.0, 500.0]).unwrap().position.y, 56.0);
    recorder.save(&saved).unwrap();

    let text = fs::read_to_string(&saved).unwrap();
    assert!(text.contains("file = \"../my maps/cellar.tmx\"\nsolid = [\"layer=Ground\"]"), "{text}");
    assert_eq!(Runner::new(Scenario::open(saved).unwrap()).unwrap().finish().unwrap(), []);
}

#[test]
fn a_level_that_cannot_be_used_is_blamed_on_its_section() {
    let refusal = |keys: &str| {
        let scenario = Scenario::parse(&format!("\n[level]\n{keys}"), maps().join("test.toml")).unwrap();
        let error = Runner::new(scenario).unwrap_err();
        assert_eq!(error.line, Some(2));
        error.message
    };
    assert!(refusal("file = 'attic.tmx'").contains("attic.tmx"));
    assert!(refusal("file = 'cellar.tmx'\nsolid = ['layer=Grund']").contains("Ground"));
    assert!(refusal("file = '..\\maps\\cellar.tmx'\nsensor = ['colour=red']").contains("colour"));
}
