//! The rules of each scene. Nothing here knows about the window.

pub mod arena;
pub mod build;
pub mod car;
pub mod course;
pub mod dog;
mod errand;
pub mod fair;
pub mod harbour;
pub mod horde;
pub mod level;
mod machine;
mod player;
mod playing;
mod recording;
mod reshape;
pub mod script;
pub mod sweep;
#[cfg(test)]
pub mod tests;
pub mod yard;

use hydrant::{Contact, Rect, Vector, World};
use hydrant_scenario::{Recorder, Runner, Scenario, Stage};

use crate::{Buttons, error::Result};
use dog::Dog;
pub use player::Player;
pub use playing::Playing;
pub use yard::walk_round_the_hydrant;

pub const TICKS_PER_SECOND: u32 = 60;

/// Keys, and what they do.
pub type Help = &'static [(&'static str, &'static str)];

/// What holds a game's world, and its dog.
pub enum State<'a> {
    Played(&'a Recorder, Option<&'a Dog>),
    Scripted(&'a Runner, Option<&'a Dog>),
}

pub trait Game {
    /// In a top-down scene, `jump` is the scene's one action.
    fn tick(&mut self, buttons: Buttons) -> Result<()>;
    /// Gives the dog its next shape, and says how that went.
    fn change_shape(&mut self) -> Result<String>;
    fn state(&self) -> State<'_>;
    fn framing(&self) -> Framing;
    fn status(&self) -> String;
    fn help(&self) -> Help;

    /// The game was clicked at this point of its world.
    fn click(&mut self, _: Vector) -> Result<()> {
        Ok(())
    }

    fn stage(&self) -> &Stage {
        match self.state() {
            State::Played(recorder, _) => recorder.stage(),
            State::Scripted(runner, _) => runner.stage(),
        }
    }

    /// The body that the keys move.
    fn dog(&self) -> Option<&Dog> {
        let (State::Played(_, dog) | State::Scripted(_, dog)) = self.state();
        dog
    }

    /// What has been played so far.
    fn recording(&self) -> Recording {
        match self.state() {
            State::Played(recorder, _) => recorder.into(),
            State::Scripted(runner, _) => (&runner.clone().into_recorder()).into(),
        }
    }

    fn world(&self) -> &World {
        self.stage().world()
    }

    /// Of the last tick's moves.
    fn contacts(&self) -> Vec<Contact> {
        self.dog().map(|dog| dog.contacts.clone()).unwrap_or_default()
    }

    /// The scene's own switch, if it has one.
    fn switch(&self) -> Option<Switch> {
        None
    }

    fn flip_switch(&mut self) -> Result<()> {
        Ok(())
    }

    fn ticks_per_second(&self) -> u32 {
        TICKS_PER_SECOND
    }

    /// Warnings and failed checks.
    fn notes(&self) -> &[String] {
        &[]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Switch {
    /// On while `block_rectangle` stands in for the sweep.
    BlockRectangle(bool),
    /// On while a level is played as a platformer.
    Platformer(bool),
}

pub struct Recording {
    pub scenario: Scenario,
    /// Whether play went on for longer than a file can hold.
    pub cut_short: bool,
}

/// What the camera should show.
#[derive(Debug, Clone, Copy)]
pub struct Framing {
    /// The camera shows as little as it can outside this.
    pub bounds: Rect,
    /// At least this much is in view.
    pub size: Vector,
}

impl Framing {
    fn whole(bounds: Rect) -> Self {
        Self { bounds, size: Vector::new(bounds.width, bounds.height) }
    }
}

fn level_warnings(stage: &Stage) -> Vec<String> {
    stage.placed().iter().flat_map(|placed| placed.warnings()).map(ToString::to_string).collect()
}
