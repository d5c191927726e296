//! The dog in a Tiled or LDtk level.

use hydrant::{BodyId, Contact, Filter, Kinds, Origin, Platformer, Rect, Vector, World};
use hydrant_controller::{Controller, Material};
use hydrant_levels::{Level, Rules, View};
use hydrant_scenario::{BodySpec, Change, LevelSpec, Recorder, Setting};

use super::{
    Framing, Game, Help, State, Switch,
    build::Build,
    dog::{Blocking, Dog, PLATFORMER_HELP, SENDING_HELP},
    recording,
};
use crate::{Buttons, Mode, controller::scaled_settings, error::Result};

/// In tiles. The dog is narrower than a tile by more than it runs in a tick, so it cannot miss a hole of one tile.
const DOG_SIZE: Vector = Vector::new(13.0 / 16.0, 9.0 / 16.0);

pub struct LevelWalk {
    recorder: Recorder,
    dog: Dog,
    controller: Controller,
    mode: Mode,
    bounds: Rect,
    /// The level's tile size, which sets the dog's size and speed.
    tile: f64,
    /// Where the dog's feet go when it has fallen out of the level.
    home: Vector,
    rules: String,
    notes: Vec<String>,
}

impl LevelWalk {
    pub fn open(spec: LevelSpec, rules: &Rules, mode: Option<Mode>) -> Result<Self> {
        let mut scenario = recording::blank("a level");
        scenario.level = Some(spec);
        let mut recorder = Recorder::new(scenario)?;
        let stage = recorder.stage();
        let level = stage.level().expect("the scenario has a level");
        let rules = match stage.rules().cloned().unwrap_or_default() {
            _ if !rules.is_empty() => format!("Rules: {rules}"),
            picked if !picked.is_empty() => format!("No rule was given, so these were picked: {picked}"),
            _ => "Nothing blocks. Give --solid RULE; `hydrant inspect` lists what the file has.".to_owned(),
        };
        let notes = super::level_warnings(stage);
        let mode = mode.unwrap_or(if level.view() == Some(View::Side) { Mode::Platformer } else { Mode::TopDown });
        let tile = level.tile_size().x.min(level.tile_size().y).clamp(1.0, 1024.0);
        let (bounds, home) = (level.bounds(), find_home(stage.world(), level, tile, mode)?);

        let setting = match mode {
            Mode::TopDown => Setting::CornerAssist(tile / 4.0),
            Mode::Platformer => {
                Setting::Platformer(Some(Platformer::new().step_height(tile / 4.0).corner_correction(tile / 4.0)))
            }
        };
        let dog = BodySpec::actor(standing_at(home, tile)).named("dog").origin(Origin::Feet).with(setting);
        let dog = recorder.insert(dog)?;
        let controller = Controller::new(scaled_settings(tile / 16.0));
        let mut walk = Self { recorder, dog: Dog::new(dog), controller, mode, bounds, tile, home, rules, notes };
        walk.place(home)?;
        Ok(walk)
    }

    /// Gives the dog the form and the place that it had in an earlier version of the level, or a place as near as fits.
    pub fn carry_on_from(&mut self, earlier: &Self) -> Result<()> {
        self.dog.faces_left = earlier.dog.faces_left;
        if let Some(Build { form, .. }) = earlier.dog.build {
            let build = self.dog.build.insert(Build { form, ..Build::of(self.recorder.world(), self.dog.body) });
            self.recorder.apply(self.dog.body, Change::ForceShape(build.shape(false)))?;
        }
        self.place(earlier.world().position(earlier.dog.body).unwrap_or(self.home))
    }

    fn place(&mut self, feet: Vector) -> Result<()> {
        self.recorder.apply(self.dog.body, Change::Teleport(feet))?;
        self.recorder.apply(self.dog.body, Change::Separate)?;
        self.controller.reset();
        Ok(())
    }

    /// What the level calls a part.
    fn describe(&self, body: BodyId, tag: u32) -> Option<String> {
        Some(self.stage().placed()?.source(self.stage().level()?, body, tag)?.to_string())
    }

    fn sensors_near_dog(&self) -> Vec<(BodyId, u32, String)> {
        let near = self.dog.bounds(self.world()).grown(self.tile / 8.0);
        let parts = self.world().in_shape(near, Filter::new().kinds(Kinds::SENSORS)).unwrap_or_default();
        parts.iter().filter_map(|part| Some((part.body, part.tag, self.describe(part.body, part.tag)?))).collect()
    }
}

fn standing_at(feet: Vector, tile: f64) -> Rect {
    let size = DOG_SIZE * tile;
    Rect::new(feet.x - size.x / 2.0, feet.y - size.y, size.x, size.y)
}

/// The level's spawn point, or else a free place near its middle that is on a floor or within sight of a wall.
fn find_home(world: &World, level: &Level, tile: f64, mode: Mode) -> Result<Vector> {
    if let Some(spawn) = level.spawn() {
        return Ok(Vector::new(spawn.bounds.center().x, spawn.bounds.max().y));
    }
    let whole = level.rooms().first().map_or(level.bounds(), |room| room.bounds);
    // The middle of an infinite map can be far from anything, so the first few bodies are tried too.
    let round_bodies = world.bodies().take(16).filter_map(|body| world.bounds(body)).map(|area| area.grown(2.0 * tile));
    for area in [whole].into_iter().chain(round_bodies) {
        let places = places(area, tile);
        // A place with room round it is less likely to be a sealed pocket.
        for (room, &feet) in [tile, 0.0].into_iter().flat_map(|room| places.iter().map(move |feet| (room, feet))) {
            let dog = standing_at(feet, tile);
            if !world.in_shape(dog.grown(room), Filter::new())?.is_empty() {
                continue;
            }
            let drop = Vector::new(0.0, area.max().y - feet.y);
            let home = match mode {
                Mode::TopDown => world.in_shape(dog.grown(4.0 * tile), Filter::new())?.first().map(|_| feet),
                Mode::Platformer => world.cast_shape(dog, drop, Filter::new())?.map(|hit| feet + drop * hit.fraction),
            };
            if let Some(home) = home {
                return Ok(home);
            }
        }
    }
    Ok(whole.center())
}

/// The bottom middles of up to 64 by 64 cells spread over an area, those nearest its centre first.
fn places(area: Rect, tile: f64) -> Vec<Vector> {
    let spread = |length: f64| {
        let cells = (length / tile).floor().max(1.0);
        let stride = (cells / 64.0).ceil();
        (0..(cells / stride).ceil() as u32).map(move |n| f64::from(n) * stride * tile)
    };
    let first = area.min() + Vector::new(tile / 2.0, tile);
    let mut places: Vec<_> =
        spread(area.height).flat_map(|y| spread(area.width).map(move |x| first + Vector::new(x, y))).collect();
    places.sort_by(|&a, &b| (a - area.center()).length().total_cmp(&(b - area.center()).length()));
    places
}

impl Game for LevelWalk {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        match self.mode {
            Mode::TopDown => self.dog.steer(&mut self.recorder, buttons, self.tile / 12.0, Blocking::Sweep)?,
            Mode::Platformer => {
                let mut ladders = self.sensors_near_dog();
                ladders.retain(|(.., name)| name.to_lowercase().contains("ladder"));
                let material = |body, tag| match ladders.iter().any(|ladder| (ladder.0, ladder.1) == (body, tag)) {
                    true => Material::Ladder,
                    false => Material::Plain,
                };
                self.dog.platform(&mut self.recorder, &mut self.controller, buttons, material)?;
                if self.dog.bounds(self.world()).y > self.bounds.max().y + 8.0 * self.tile {
                    self.place(self.home)?;
                }
            }
        }
        while self.recorder.world_mut().next_event().is_some() {}
        self.recorder.end_tick();
        Ok(())
    }

    fn click(&mut self, point: Vector) -> Result<()> {
        match self.mode {
            Mode::TopDown => self.dog.errand.start(self.recorder.world(), self.dog.body, point),
            Mode::Platformer => Ok(()),
        }
    }

    fn change_shape(&mut self) -> Result<String> {
        self.dog.change_shape(&mut self.recorder, Some(&self.controller))
    }

    fn state(&self) -> State<'_> {
        State::Played(&self.recorder, Some(&self.dog))
    }

    fn framing(&self) -> Framing {
        let bounds = self.bounds.union(self.dog.bounds(self.world()).grown(3.0 * self.tile));
        let fitted = |tiles: f64, whole: f64| whole.clamp(8.0 * self.tile, tiles * self.tile);
        Framing { bounds, size: Vector::new(fitted(22.0, self.bounds.width), fitted(15.0, self.bounds.height)) }
    }

    fn status(&self) -> String {
        let blocker = |contact: &Contact| self.describe(contact.body, contact.tag);
        match (self.sensors_near_dog().pop(), self.dog.contacts.last().and_then(blocker)) {
            (Some((.., sensor)), _) => format!("{}\nAt the sensor: {sensor}", self.rules),
            (None, Some(blocker)) => format!("{}\nBlocked by: {blocker}", self.rules),
            (None, None) => format!("{}\n", self.rules),
        }
    }

    fn help(&self) -> Help {
        if self.mode == Mode::TopDown { SENDING_HELP } else { PLATFORMER_HELP }
    }

    fn switch(&self) -> Option<Switch> {
        Some(Switch::Platformer(self.mode == Mode::Platformer))
    }

    fn notes(&self) -> &[String] {
        &self.notes
    }
}
