//! Changing the dog's shape.

use std::fs;

use super::{files::*, *};
use crate::{
    Mode, Scene, Start,
    game::{
        Player,
        build::{Build, Form},
        course::{Course, SIGNS},
    },
};

/// As the world has it, whatever the game believes.
fn form(game: &dyn Game) -> Form {
    Build::of(game.world(), game.dog().unwrap().body).form
}

fn is_on_floor(game: &dyn Game) -> bool {
    game.world().floor(game.dog().unwrap().body).is_some()
}

/// A scenario whose script has ended.
fn scenario(bodies: &str) -> Player {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.toml");
    fs::write(&path, format!("body = [{bodies}]\n[[step]]\ndo = [{{ move = \"dog\", by = [0, 20] }}]")).unwrap();
    let mut player = Player::new(Start::Scenario(path)).unwrap();
    assert!(player.playing.game_mut().change_shape().unwrap().contains("script"));
    player.step(IDLE);
    player
}

#[test]
fn every_scene_and_level_cycles_through_the_shapes_and_replays() {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path(), "room.tmx", &map(&ROOM, ""));
    let levels = [Mode::TopDown, Mode::Platformer].map(|mode| open_level(&path, mode));
    for mut player in Scene::ALL.map(|scene| Player::new(Start::Scene(scene)).unwrap()).into_iter().chain(levels) {
        let game = player.playing.game_mut();
        let mut path = Vec::new();
        for seed in 0..6 {
            let next = form(game).next();
            assert_eq!(game.change_shape().unwrap(), format!("The dog is now a {}.", next.name()));
            assert!(form(game) == next && is_free(game));
            path.extend(mash(game, seed, 40));
            hold(game, IDLE, 1);
            path.push(dog(game));
        }
        assert_replays(game, &path);
    }
}

#[test]
fn the_feet_stay_on_a_floor_on_a_slope_and_at_a_ledge() {
    let floors = [
        "rect = [-50, 20, 100, 10]",
        "rect = [21, 20, 100, 10]",
        "polygon = [[-50, 70], [50, -5], [50, 70]]",
        "polygon = [[-50, 70], [50, -5], [50, 70]], one_way = \"top\"",
    ];
    for floor in floors {
        let actor = r#"{ name = "dog", kind = "actor", rect = [-2, -4, 24, 16], platformer = {} }"#;
        let mut player = scenario(&format!("{{ {floor} }}, {actor}"));
        let game = player.playing.game_mut();
        for expected in [Form::Capsule, Form::Circle, Form::Box] {
            game.change_shape().unwrap();
            assert!(form(game) == expected && is_free(game) && is_on_floor(game), "a {expected:?} on {floor}");
        }
    }
}

#[test]
fn a_shape_with_no_room_is_named_and_passed_over() {
    let slanted = "{ polyline = [[-66, -50], [34, 50]] }, { polyline = [[-34, -50], [66, 50]] }";
    let mut player = scenario(&format!(r#"{slanted}, {{ name = "dog", kind = "actor", circle = [0, 0, 10] }}"#));
    let game = player.playing.game_mut();
    assert_eq!(game.change_shape().unwrap(), "There is no room here for a box. The dog is now a capsule.");
    assert!(form(game) == Form::Capsule && is_free(game));
}

#[test]
fn a_circle_in_a_narrow_shaft_stays_one() {
    let shaft = "{ rect = [-10, 60, 1, 200] }, { rect = [9, 60, 1, 200] }";
    let mut player = scenario(&format!(r#"{shaft}, {{ name = "dog", kind = "actor", rect = [-12, 0, 24, 16] }}"#));
    let game = player.playing.game_mut();
    game.change_shape().unwrap();
    game.change_shape().unwrap();
    hold(game, DOWN, 50);
    assert!(game.change_shape().unwrap().ends_with("no room here for a capsule. The dog is still a circle."));
    assert_eq!((form(game), dog(game)), (Form::Circle, Rect::new(-8.0, 120.0, 16.0, 16.0)));
}

#[test]
fn each_shape_crawls_under_the_beam_and_stands_up_beyond_it() {
    let mut course = Course::new().unwrap();
    let sign = SIGNS.iter().position(|sign| sign.1 == "Down to crawl").unwrap();
    for (expected, width) in [(Form::Capsule, 24.0), (Form::Circle, 16.0), (Form::Box, 24.0)] {
        course.return_to(sign).unwrap();
        hold(&mut course, Buttons { y: 1.0, ..RIGHT }, 70);
        course.change_shape().unwrap();
        hold(&mut course, IDLE, 2);
        assert_eq!((dog(&course).width, dog(&course).height, dog(&course).max().y), (width, 10.0, 240.0));
        hold(&mut course, RIGHT, 45);
        assert_eq!((form(&course), dog(&course).height), (expected, 16.0));
        course.return_to(sign).unwrap();
        assert_eq!(form(&course), expected);
    }
    let path = mash(&mut course, 1, 200);
    assert_replays(&course, &path);
}

#[test]
fn the_shape_outlasts_a_reload_and_a_change_of_mode() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = open_level(&write(folder.path(), "room.tmx", &map(&ROOM, "")), Mode::TopDown);
    player.change_shape();
    player.change_shape();
    player.reload();
    player.flip_switch();
    assert_eq!(form(player.playing.game()), Form::Circle);
    player.change_shape();
    assert_eq!(dog(player.playing.game()).width, 13.0);
}
