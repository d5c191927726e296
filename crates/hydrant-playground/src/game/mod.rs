//! The rules of each scene. Nothing here knows about the window.

pub mod arena;
pub mod course;
pub mod dog;
pub mod level;
mod player;
mod playing;
mod recording;
pub mod script;
pub mod sweep;
#[cfg(test)]
pub mod tests;
pub mod yard;

use hydrant::{Contact, Rect, Vector, World};
use hydrant_scenario::{Scenario, Stage};

use crate::{Buttons, error::Result};
use dog::Dog;
pub use player::Player;
pub use playing::Playing;
pub use yard::walk_round_the_hydrant;

pub const TICKS_PER_SECOND: u32 = 60;

/// Keys, and what they do.
pub type Help = &'static [(&'static str, &'static str)];

pub trait Game {
    /// In a top-down scene, `jump` is the scene's one action.
    fn tick(&mut self, buttons: Buttons) -> Result<()>;
    fn stage(&self) -> &Stage;
    /// The body that the keys move.
    fn dog(&self) -> Option<&Dog>;
    fn framing(&self) -> Framing;
    fn status(&self) -> String;
    fn help(&self) -> Help;
    /// What has been played so far.
    fn recording(&self) -> Recording;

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

pub fn grown(rect: Rect, by: f64) -> Rect {
    Rect::new(rect.x - by, rect.y - by, rect.width + 2.0 * by, rect.height + 2.0 * by)
}

pub fn union(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Rect::new(x, y, a.max().x.max(b.max().x) - x, a.max().y.max(b.max().y) - y)
}

/// The same direction with this length, or zero.
pub fn with_length(vector: Vector, length: f64) -> Vector {
    if vector == Vector::ZERO { vector } else { vector * (length / vector.length()) }
}
