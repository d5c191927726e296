//! Scenario files, levels, and saving.

use std::{
    fs,
    path::{Path, PathBuf},
};

use hydrant::Filter;
use hydrant_levels::Rules;

use super::*;
use crate::{Mode, Scene, Start, game::Player};

/// A Tiled map of 16-pixel tiles, with a wall for each `#`.
pub fn map(rows: &[&str], objects: &str) -> String {
    let cells: Vec<_> = rows.concat().chars().map(|cell| if cell == '#' { "1" } else { "0" }).collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    format!(
        r#"<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
  <image source="tiles.png" width="16" height="16"/>
 </tileset>
 <layer id="1" name="Solid" {size}><data encoding="csv">{}</data></layer>
 <objectgroup id="2" name="Things">{objects}</objectgroup>
</map>"#,
        cells.join(",")
    )
}

pub const ROOM: [&str; 5] = ["#######", "#.....#", "#.###.#", "#.###.#", "#######"];
const SPAWN: &str = r#"<object id="1" name="Player" x="24" y="30"><point/></object>"#;

pub fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    fs::write(folder.join(name), text).unwrap();
    folder.join(name)
}

pub fn open_level(path: &Path, mode: Mode) -> Player {
    let rules = Rules::new().solid("layer=Solid").unwrap();
    Player::new(Start::Level { path: path.to_owned(), rules, level: None, project: None, mode: Some(mode) }).unwrap()
}

#[test]
fn the_dog_starts_at_the_spawn_point_and_the_walk_replays() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path(), "room.tmx", &map(&ROOM, SPAWN));
    for mode in [Mode::TopDown, Mode::Platformer] {
        let mut player = open_level(&path, mode);
        let game = player.playing.game_mut();
        assert_eq!(dog(game), Rect::new(17.5, 21.0, 13.0, 9.0));
        hold(game, IDLE, 60);
        assert_eq!(dog(game).max().y, if mode == Mode::TopDown { 30.0 } else { 64.0 });
        let path = mash(game, 3, 500);
        assert_replays(game, &path);
    }
}

#[test]
fn with_no_spawn_point_the_dog_starts_in_a_free_place_inside() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path(), "room.tmx", &map(&ROOM, ""));
    for mode in [Mode::TopDown, Mode::Platformer] {
        let player = open_level(&path, mode);
        let game = player.playing.game();
        assert!(game.world().probe(game.dog().unwrap().body, [0.0, 0.0], Filter::new()).unwrap().is_empty());
        assert_eq!(dog(game), Rect::new(49.5, 23.0, 13.0, 9.0));
    }
}

#[test]
fn a_roomy_place_is_preferred_to_a_pocket_and_a_platformer_starts_on_the_floor() {
    let folder = tempfile::tempdir().unwrap();
    let rows = ["###########", "#...#######", "#...#######", "#...#.#####", "#...#######", "###########"];
    let player = open_level(&write(folder.path(), "pocket.tmx", &map(&rows, "")), Mode::Platformer);
    assert_eq!(dog(player.playing.game()), Rect::new(33.5, 71.0, 13.0, 9.0));
}

#[test]
fn a_dog_that_falls_out_of_a_level_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let mut player =
        open_level(&write(folder.path(), "ledge.tmx", &map(&["...", "...", "##."], SPAWN)), Mode::Platformer);
    let game = player.playing.game_mut();
    hold(game, RIGHT, 20);
    hold(game, IDLE, 120);
    assert_eq!(dog(game), Rect::new(17.5, 23.0, 13.0, 9.0));
}

#[test]
fn a_broken_save_keeps_the_last_good_level_and_a_good_one_keeps_the_dog() {
    let folder = tempfile::tempdir().unwrap();
    let good = map(&ROOM, SPAWN);
    let mut player = open_level(&write(folder.path(), "room.tmx", &good), Mode::TopDown);

    write(folder.path(), "room.tmx", &good[..good.len() / 2]);
    player.reload();
    assert!(player.error.as_ref().unwrap().contains("room.tmx"));
    hold(player.playing.game_mut(), RIGHT, 100);
    let at_the_wall = dog(player.playing.game());
    assert_eq!(at_the_wall.max().x, 96.0);

    write(folder.path(), "room.tmx", &map(&["#########", "#.......#", "#########"], SPAWN));
    player.reload();
    assert_eq!((&player.error, dog(player.playing.game())), (&None, at_the_wall));
    hold(player.playing.game_mut(), RIGHT, 100);
    assert_eq!(dog(player.playing.game()).max().x, 128.0);
}

#[test]
fn a_scenario_plays_its_script_and_then_obeys_the_keys() {
    let text = r#"
        y = "up"
        body = [{ rect = [-50, -1, 100, 1] }, { name = "dog", kind = "actor", rect = [0, 0, 1, 1], platformer = {} }]
        [[step]]
        ticks = 4
        do = [{ move = "dog", by = [0.5, -1] }]
        expect = [{ body = "dog", center_x = 99 }]
    "#;
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::new(Start::Scenario(write(folder.path(), "walk.toml", text))).unwrap();
    let game = player.playing.game_mut();
    hold(game, LEFT, 4);
    assert_eq!(dog(game).x, 2.0);
    assert!(game.notes()[0].contains("99"), "the failed check is shown");
    hold(game, Buttons { jump: true, ..LEFT }, 15);
    assert!(dog(game).x < 1.0 && (2.0..4.0).contains(&dog(game).y), "{:?}", dog(game));
    let path = mash(game, 4, 300);
    assert_replays(game, &path);
}

#[test]
fn every_scenario_of_the_project_can_be_played() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scenarios");
    for path in hydrant_scenario::find_scenarios(folder).unwrap() {
        let ticks = Scenario::open(&path).unwrap().ticks();
        let mut player = Player::new(Start::Scenario(path.clone())).unwrap();
        (0..ticks + 30).for_each(|_| player.step(Buttons { jump: true, ..RIGHT }));
        assert_eq!(player.error, None, "{}", path.display());
    }
}

#[test]
fn saving_never_overwrites_and_a_failure_is_shown() {
    let folder = tempfile::tempdir().unwrap();
    let first = write(folder.path(), "recording-1.toml", "mine");
    let mut player = Player::new(Start::Scene(Scene::Yard)).unwrap();
    player.step(RIGHT);
    player.save(folder.path());
    assert_eq!(fs::read_to_string(first).unwrap(), "mine");
    assert_eq!(Scenario::open(folder.path().join("recording-2.toml")).unwrap().ticks(), 1);
    player.save(&folder.path().join("missing"));
    assert!(player.news.unwrap().unwrap_err().to_string().contains("missing"));
}

#[test]
fn the_dog_stays_within_walls_of_diamonds_and_hexagons() {
    let folder = tempfile::tempdir().unwrap();
    // Staggered rows are half a cell apart, so it takes two to make a wall.
    let rows = [["########"; 2].as_slice(), &["#......#"; 8], &["########"; 2]].concat();
    for layout in [r#"isometric""#, r#"staggered""#, r#"hexagonal" hexsidelength="8""#] {
        let path = write(folder.path(), "pen.tmx", &map(&rows, "").replace(r#"orthogonal""#, layout));
        let mut player = open_level(&path, Mode::TopDown);
        let game = player.playing.game_mut();
        let walk = mash(game, 5, 600);
        let stage = game.stage();
        let (level, placed) = (stage.level().unwrap(), stage.placed().unwrap());
        let [column, row] = placed.cell_at(&level.layers()[0], dog(game).center()).unwrap();
        assert_eq!(rows[row as usize].as_bytes()[column as usize], b'.', "{layout}");
        assert_replays(game, &walk);
    }
}
