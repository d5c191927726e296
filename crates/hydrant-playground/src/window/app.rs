//! One frame: read the keys, play the ticks that are due, and draw.

use std::path::Path;

use eframe::egui::{CentralPanel, Context, Panel, ScrollArea, Sense, Ui};

use super::{
    keys::{Command, Keys},
    panel,
    screenshot::Screenshot,
    watch::Watch,
};
use crate::{
    Start,
    art::{self, Camera, TileArt},
    game::Player,
};

pub struct App {
    pub player: Player,
    /// The file that the playground was opened on, to come back to from a built-in scene.
    pub file: Option<Start>,
    pub outlines: bool,
    pub contacts: bool,
    pub tile_art: TileArt,
    pub watch_problem: Option<String>,
    watch: Option<Watch>,
    /// Whether the art and the watch are still to be set up for the present game.
    newly_opened: bool,
    zoom: f64,
    keys: Keys,
    screenshot: Option<Screenshot>,
}

impl App {
    pub fn new(player: Player, screenshot: Option<Screenshot>) -> Self {
        Self {
            file: Some(player.start.clone()).filter(|start| !matches!(start, Start::Scene(_))),
            player,
            outlines: false,
            contacts: false,
            tile_art: TileArt::default(),
            watch_problem: None,
            watch: None,
            newly_opened: true,
            zoom: 1.0,
            keys: Keys::default(),
            screenshot,
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Open(scene) => self.open(Some(Start::Scene(scene))),
            Command::OpenFile => self.open(self.file.clone()),
            Command::Restart => {
                self.player.restart();
                self.newly_opened = true;
            }
            Command::Pause => self.player.paused ^= true,
            Command::Step => {
                self.player.paused = true;
                self.player.step(self.keys.buttons());
            }
            Command::Outlines => self.outlines ^= true,
            Command::Contacts => self.contacts ^= true,
            Command::FlipSwitch => self.player.flip_switch(),
            Command::ChangeShape => self.player.change_shape(),
            Command::Zoom(factor) => self.zoom = (self.zoom * factor).clamp(0.2, 8.0),
            Command::Save => self.player.save(Path::new("")),
        }
    }

    fn open(&mut self, start: Option<Start>) {
        if let Some(start) = start {
            self.player.open(start);
            (self.newly_opened, self.zoom) = (true, 1.0);
        }
    }

    fn follow_files(&mut self, context: &Context) {
        // A broken level may be waiting for a file that the last good one did not use.
        let broken = self.player.error.is_some();
        if self.watch.as_mut().is_some_and(|watch| watch.saved(broken)) {
            self.player.reload();
            self.newly_opened |= self.player.error.is_none();
        }
        if std::mem::take(&mut self.newly_opened) {
            let files = self.player.files();
            let watch = (!files.is_empty()).then(|| Watch::new(&files)).transpose();
            self.watch_problem = watch.as_ref().err().map(|cause| format!("Saves go unnoticed, so press R: {cause}"));
            self.watch = watch.ok().flatten();
            self.tile_art = TileArt::load(context, self.player.playing.level());
        }
    }

    /// Also passes on a click in it.
    fn draw_scene(&mut self, ui: &mut Ui) {
        let game = self.player.playing.game();
        let camera = Camera::new(ui.painter_at(ui.max_rect()), game, self.zoom, self.player.seconds());
        art::scene(&camera, &self.player.playing, &self.tile_art);
        if self.outlines {
            art::outlines(&camera, game.world());
        }
        if self.contacts {
            art::contacts(&camera, &game.contacts());
        }
        if let Some(screenshot) = &self.screenshot {
            screenshot.take(ui.ctx(), ui.max_rect());
        }
        let scene = ui.allocate_rect(ui.max_rect(), Sense::CLICK);
        if let Some(place) = scene.interact_pointer_pos().filter(|_| scene.clicked()) {
            self.player.click(camera.point(place));
        }
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        // A focused button would take Space and the arrows for itself.
        ui.memory_mut(|memory| memory.stop_text_input());
        let switch_key = self.player.playing.game().switch().map(|switch| panel::describe(switch).0);
        let mut commands = ui.input(|input| self.keys.read(input, switch_key));
        Panel::left("controls").resizable(false).exact_size(200.0).show(ui, |ui| {
            commands.extend(ScrollArea::vertical().show(ui, |ui| panel::controls(ui, self)).inner);
        });
        commands.into_iter().for_each(|command| self.obey(command));
        self.follow_files(ui.ctx());
        if self.screenshot.is_none() {
            self.player.advance(ui.input(|input| input.unstable_dt).into(), || self.keys.buttons());
        }
        Panel::bottom("status").resizable(false).show(ui, |ui| panel::status(ui, self));
        CentralPanel::no_frame().show(ui, |ui| self.draw_scene(ui));
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
        ui.ctx().request_repaint();
    }
}
