//! The scene list, the switches, the keys and the status line.

use eframe::egui::{Color32, Grid, Key, RichText, ScrollArea, Ui};

use super::{
    app::App,
    keys::{Command, SCENE_KEYS},
};
use crate::{Scene, Start, game::Switch};

const GOOD: Color32 = Color32::from_rgb(20, 110, 40);
const WARNING: Color32 = Color32::from_rgb(150, 85, 0);
const BAD: Color32 = Color32::from_rgb(190, 20, 20);
const MOST_NOTES: usize = 50;

/// Its key, its label, and whether it is on.
pub fn describe(switch: Switch) -> (Key, &'static str, bool) {
    match switch {
        Switch::BlockRectangle(on) => (Key::B, "block_rectangle only", on),
        Switch::Platformer(on) => (Key::M, "Platformer mode", on),
    }
}

fn title(scene: Scene) -> &'static str {
    match scene {
        Scene::Yard => "The yard",
        Scene::Sweep => "Why a sweep?",
        Scene::Arena => "Cats and bones",
        Scene::Platformer => "Platformer",
        Scene::Turning => "Things that turn",
        Scene::Horde => "A horde",
    }
}

fn section(ui: &mut Ui, heading: &str, rows: impl FnOnce(&mut Ui)) {
    ui.add_space(10.0);
    ui.label(RichText::new(heading).size(16.0).strong());
    Grid::new(heading).min_col_width(14.0).show(ui, rows);
}

fn key_cap(ui: &mut Ui, key: &str) {
    ui.label(RichText::new(key).strong());
}

/// Returns what was clicked.
pub fn controls(ui: &mut Ui, app: &App) -> Vec<Command> {
    let (player, game) = (&app.player, app.player.playing.game());
    let mut clicked = Vec::new();
    let mut row = |ui: &mut Ui, key: Key, label: &str, command: Command, on: Option<bool>| {
        key_cap(ui, key.symbol_or_name());
        let response = match (command, on) {
            (Command::Open(_) | Command::OpenFile, Some(on)) => ui.selectable_label(on, label),
            (_, Some(mut on)) => ui.checkbox(&mut on, label),
            (_, None) => ui.button(label),
        };
        clicked.extend(response.clicked().then_some(command));
        ui.end_row();
    };
    section(ui, "Scenes", |ui| {
        if app.file.is_some() {
            row(ui, Key::Num0, "Your file", Command::OpenFile, Some(!matches!(player.start, Start::Scene(_))));
        }
        for (scene, key) in Scene::ALL.into_iter().zip(SCENE_KEYS) {
            let open = matches!(player.start, Start::Scene(open) if open == scene);
            row(ui, key, title(scene), Command::Open(scene), Some(open));
        }
    });
    section(ui, "The dog", |ui| {
        for (keys, action) in game.help() {
            key_cap(ui, keys);
            ui.label(*action);
            ui.end_row();
        }
        if game.dog().is_some() {
            row(ui, Key::F, "change shape", Command::ChangeShape, None);
        }
    });
    section(ui, "Look closer", |ui| {
        if let Some((key, label, on)) = game.switch().map(describe) {
            row(ui, key, label, Command::FlipSwitch, Some(on));
        }
        row(ui, Key::O, "Outlines", Command::Outlines, Some(app.outlines));
        row(ui, Key::C, "Contacts and normals", Command::Contacts, Some(app.contacts));
        row(ui, Key::P, "Pause", Command::Pause, Some(player.paused));
        row(ui, Key::N, "Step one tick", Command::Step, None);
        row(ui, Key::Plus, "Zoom in", Command::Zoom(1.25), None);
        row(ui, Key::Minus, "Zoom out", Command::Zoom(0.8), None);
        row(ui, Key::R, "Restart", Command::Restart, None);
        row(ui, Key::F2, "Save as a scenario", Command::Save, None);
    });
    if let Some(bounds) = game.dog().and_then(|dog| game.world().bounds(dog.body)) {
        ui.add_space(10.0);
        ui.monospace(format!("x {:.3}\ny {:.3}", bounds.x, bounds.y));
    }
    clicked
}

pub fn status(ui: &mut Ui, app: &App) {
    let (player, game) = (&app.player, app.player.playing.game());
    ui.add_space(4.0);
    ui.label(RichText::new(game.status()).size(15.0).strong());
    let notes: Vec<_> = game.notes().iter().chain(&app.tile_art.problem).chain(&app.watch_problem).collect();
    ScrollArea::vertical().max_height(72.0).min_scrolled_height(72.0).auto_shrink([false, true]).show(ui, |ui| {
        if let Some(error) = &player.error {
            ui.colored_label(BAD, error);
        }
        if let Some(news) = &player.news {
            match news {
                Ok(news) => ui.colored_label(GOOD, news),
                Err(error) => ui.colored_label(BAD, error.to_string()),
            };
        }
        for note in notes.iter().take(MOST_NOTES) {
            ui.colored_label(WARNING, *note);
        }
        if notes.len() > MOST_NOTES {
            ui.label(format!("and {} more", notes.len() - MOST_NOTES));
        }
    });
    ui.add_space(2.0);
}
