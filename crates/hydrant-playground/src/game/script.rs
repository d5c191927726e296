//! A scenario file: first its script, and then the keys.

use std::path::Path;

use hydrant::{BodyId, Contact, Kind, Rect, Vector};
use hydrant_controller::{Controller, Material};
use hydrant_levels::Level;
use hydrant_scenario::{Change, Recorder, Runner, Scenario, Stage};

use super::{
    Framing, Game, Help, State, TICKS_PER_SECOND,
    dog::{Blocking, Dog, PLATFORMER_HELP, WALKING_HELP},
};
use crate::{Buttons, controller::scaled_settings, error::Result};

/// A check that fails on every tick would otherwise fill the memory.
const MOST_NOTES: usize = 100;

pub struct Script {
    runner: Runner,
    /// Takes over the runner's world when the script ends.
    recorder: Option<Recorder>,
    dog: Option<Dog>,
    controller: Option<Controller>,
    /// Where the script left the dog's centre.
    home: Vector,
    /// Everything that was there at the start.
    bounds: Rect,
    contacts: Vec<Contact>,
    failures: usize,
    notes: Vec<String>,
}

/// The actor named `dog`, or else the first actor.
fn pick_dog(stage: &Stage) -> Option<BodyId> {
    let named = stage.id("dog").into_iter().chain(stage.named().map(|(_, body)| body));
    let is_actor = |&body: &BodyId| stage.world().info(body).is_some_and(|info| info.kind == Kind::Actor);
    named.chain(stage.world().bodies()).find(is_actor)
}

impl Script {
    pub fn open(path: &Path) -> Result<Self> {
        let runner = Runner::new(Scenario::open(path)?)?;
        let world = runner.world();
        let bounds = world.bodies().filter_map(|body| world.bounds(body)).reduce(Rect::union);
        Ok(Self {
            recorder: None,
            dog: pick_dog(runner.stage()).map(Dog::new),
            controller: None,
            home: Vector::ZERO,
            bounds: bounds.unwrap_or(Rect::new(0.0, 0.0, 100.0, 100.0)),
            contacts: Vec::new(),
            failures: 0,
            notes: super::level_warnings(runner.stage()),
            runner,
        })
    }

    fn play_script(&mut self) -> Result<()> {
        let tick = self.runner.tick()?.unwrap_or_default();
        self.failures += tick.failures.len();
        let room = MOST_NOTES.saturating_sub(self.notes.len());
        self.notes.extend(tick.failures.iter().take(room).map(ToString::to_string));
        self.contacts = tick.moves.iter().flat_map(|(_, moved)| moved.contacts()).copied().collect();
        // The script may have inserted or removed it.
        self.dog = pick_dog(self.stage()).map(|body| Dog { body, ..self.dog.take().unwrap_or(Dog::new(body)) });
        if let Some(dog) = &mut self.dog {
            let own_move = tick.moves.iter().find(|(body, _)| *body == dog.body);
            let across = own_move.map_or(0.0, |(_, moved)| moved.delta.x);
            dog.pose(across, across != 0.0);
            self.home = self.runner.world().center(dog.body).unwrap_or_default();
        }
        if self.runner.is_done() {
            self.recorder = Some(self.runner.clone().into_recorder());
        }
        Ok(())
    }

    fn play_keys(&mut self, buttons: Buttons) -> Result<()> {
        let (size, is_platformer) = (self.dog_size(), self.is_platformer());
        let (Some(recorder), Some(dog)) = (&mut self.recorder, &mut self.dog) else { return Ok(()) };
        // Until a key is pressed, the scene stays as the script left it, to be looked at.
        if self.controller.is_none() && buttons == Buttons::default() {
            dog.paces = 0;
            return Ok(());
        }
        let controller = self.controller.get_or_insert_default();
        controller.settings = scaled_settings(size / 16.0);
        if is_platformer {
            dog.platform(recorder, controller, buttons, |_, _| Material::Plain)?;
            let (place, limits) = (dog.bounds(recorder.world()).center(), self.bounds.grown(20.0 * size));
            if !(limits.x..limits.max().x).contains(&place.x) || !(limits.y..limits.max().y).contains(&place.y) {
                recorder.apply(dog.body, Change::TeleportCenter(self.home))?;
                // It may have changed its shape since.
                recorder.apply(dog.body, Change::Separate)?;
                controller.reset();
            }
        } else {
            dog.steer(recorder, buttons, size / 10.0, Blocking::Sweep)?;
        }
        self.contacts.clone_from(&dog.contacts);
        while recorder.world_mut().next_event().is_some() {}
        recorder.end_tick();
        Ok(())
    }

    /// Speeds and the camera go by this, so that scenes in pixels and in metres play alike.
    fn dog_size(&self) -> f64 {
        let size = |bounds: Rect| Vector::new(bounds.width, bounds.height);
        let dog = self.dog.as_ref().map(|dog| dog.build.map_or(size(dog.bounds(self.world())), |build| build.box_size));
        let size = dog.or(self.stage().level().map(Level::tile_size)).unwrap_or(size(self.bounds));
        ((size.x + size.y) / 2.0).max(1e-4)
    }

    fn is_platformer(&self) -> bool {
        self.dog.as_ref().and_then(|dog| self.world().info(dog.body)?.platformer).is_some()
    }
}

impl Game for Script {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        if self.recorder.is_some() { self.play_keys(buttons) } else { self.play_script() }
    }

    fn change_shape(&mut self) -> Result<String> {
        match (&mut self.recorder, &mut self.dog) {
            (Some(recorder), Some(dog)) => dog.change_shape(recorder, self.controller.as_ref()),
            (None, _) => Ok("The dog keeps its shape until the script has ended.".to_owned()),
            (_, None) => Ok("There is no actor to change.".to_owned()),
        }
    }

    fn state(&self) -> State<'_> {
        match &self.recorder {
            Some(recorder) => State::Played(recorder, self.dog.as_ref()),
            None => State::Scripted(&self.runner, self.dog.as_ref()),
        }
    }

    fn contacts(&self) -> Vec<Contact> {
        self.contacts.clone()
    }

    fn framing(&self) -> Framing {
        let size = self.dog_size();
        let bounds = self.dog.iter().map(|dog| dog.bounds(self.world())).fold(self.bounds, Rect::union);
        let fitted = |whole: f64| (whole + 2.0 * size).clamp(2.0 * size, 24.0 * size);
        Framing { bounds: bounds.grown(size), size: Vector::new(fitted(self.bounds.width), fitted(self.bounds.height)) }
    }

    fn status(&self) -> String {
        let scenario = self.runner.scenario();
        let progress = match (&self.recorder, &self.dog) {
            (None, _) => format!("Tick {} of {}.", self.runner.ticks_done(), scenario.ticks()),
            (Some(_), Some(_)) => "The script has ended: the keys are yours.".to_owned(),
            (Some(_), None) => "The script has ended, and there is no actor to move.".to_owned(),
        };
        format!("{}\n{progress}    Failed checks: {}", scenario.about, self.failures)
    }

    fn help(&self) -> Help {
        if self.is_platformer() { PLATFORMER_HELP } else { WALKING_HELP }
    }

    /// A short script is slowed to last about two seconds.
    fn ticks_per_second(&self) -> u32 {
        let slowed = (self.runner.scenario().ticks() / 2).clamp(1, TICKS_PER_SECOND.into());
        if self.recorder.is_some() { TICKS_PER_SECOND } else { slowed as u32 }
    }

    fn notes(&self) -> &[String] {
        &self.notes
    }
}
