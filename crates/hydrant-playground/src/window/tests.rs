//! Whole frames, from key events to shapes, with no display.

use std::fs;

use eframe::egui::{Context, Event, Key, Modifiers, RawInput, Rect, Shape, TextureId, pos2};

use super::{App, keys::SCENE_KEYS};
use crate::{
    Scene, Start,
    game::{
        Player,
        tests::files::{ROOM, map},
    },
};

struct Window {
    context: Context,
    app: App,
    time: f64,
}

impl Window {
    fn new(start: Start) -> Self {
        Self { context: Context::default(), app: App::new(Player::new(start).unwrap(), None), time: 0.0 }
    }

    /// A sixtieth of a second, in which each key is pressed and let go.
    fn tap(&mut self, keys: &[Key]) -> Vec<Shape> {
        let event =
            |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        self.time += 1.0 / 60.0;
        let input = RawInput {
            events: keys.iter().flat_map(|&key| [event(key, true), event(key, false)]).collect(),
            screen_rect: Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1120.0, 680.0))),
            time: Some(self.time),
            ..RawInput::default()
        };
        let mut output = self.context.run_ui(input, |ui| self.app.frame(ui));
        let shapes = output.shapes.drain(..).map(|clipped| clipped.shape).collect();
        output.drop_without_applying_deltas();
        shapes
    }

    fn dog_x(&self) -> f64 {
        let game = self.app.player.playing.game();
        game.dog().unwrap().bounds(game.world()).x
    }
}

#[test]
fn keys_walk_pause_step_change_shape_and_restart() {
    let mut window = Window::new(Start::Scene(Scene::Yard));
    let presses: [(&[Key], f64); 9] = [
        (&[Key::ArrowLeft], 142.0),
        (&[Key::A], 140.0),
        (&[], 140.0),
        (&[Key::P, Key::D], 140.0),
        (&[Key::D, Key::N], 142.0),
        (&[Key::F], 142.0),
        (&[Key::F], 150.0),
        (&[Key::F], 142.0),
        (&[Key::R], 144.0),
    ];
    for (keys, x) in presses {
        window.tap(keys);
        assert_eq!(window.dog_x(), x, "after {keys:?}");
    }
}

#[test]
fn each_scene_opens_by_its_key_and_outlines_add_to_it() {
    let mut window = Window::new(Start::Scene(Scene::Platformer));
    for (scene, key) in Scene::ALL.into_iter().zip(SCENE_KEYS) {
        window.tap(&[key, Key::P]);
        assert!(matches!(window.app.player.start, Start::Scene(open) if open == scene));
        assert!(window.tap(&[Key::O]).len() > window.tap(&[Key::O]).len());
    }
}

#[test]
fn a_level_has_a_sprite_for_each_tile_once_its_image_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.tmx");
    fs::write(&path, map(&ROOM, "")).unwrap();
    let mut window =
        Window::new(Start::Level { path, rules: Default::default(), level: None, project: None, mode: None });
    let sprites = |shapes: Vec<Shape>| {
        shapes
            .iter()
            .filter(|shape| matches!(shape, Shape::Mesh(mesh) if mesh.texture_id != TextureId::default()))
            .count()
    };
    assert_eq!(sprites(window.tap(&[])), 0);
    assert!(window.app.tile_art.problem.as_ref().unwrap().contains("tiles.png"));

    image::RgbImage::new(16, 16).save(folder.path().join("tiles.png")).unwrap();
    assert_eq!(sprites(window.tap(&[Key::R])), ROOM.concat().matches('#').count());
    assert_eq!(window.app.tile_art.problem, None);
}
