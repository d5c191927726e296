//! A dog and a hydrant.

use hydrant::{Rect, Vector};
use hydrant_scenario::{BodySpec, Change, Recorder};

use super::{
    Framing, Game, Help, State, Switch,
    dog::{Blocking, Dog, SENDING_HELP},
    recording,
};
use crate::{Buttons, error::Result};

pub const LAWN: Rect = Rect::new(0.0, 0.0, 384.0, 264.0);
pub const HYDRANT: Rect = Rect::new(208.0, 116.0, 32.0, 48.0);
pub const KENNEL: Rect = Rect::new(28.0, 40.0, 72.0, 68.0);
pub const FENCE: Rect = Rect::new(0.0, 4.0, 384.0, 36.0);
pub const HEDGES: [Rect; 3] =
    [Rect::new(-12.0, 28.0, 32.0, 248.0), Rect::new(364.0, 28.0, 32.0, 248.0), Rect::new(-12.0, 244.0, 408.0, 32.0)];
const DOG: Rect = Rect::new(144.0, 132.0, 48.0, 32.0);
const SPEED: f64 = 2.0;

pub struct Yard {
    recorder: Recorder,
    dog: Dog,
    blocking: Blocking,
}

impl Yard {
    pub fn new() -> Result<Self> {
        let named = [("hydrant", HYDRANT), ("kennel", KENNEL), ("fence", FENCE)];
        let solids = named.map(|(name, rect)| BodySpec::solid(rect).named(name));
        let mut recorder = recording::start("the yard", solids.into_iter().chain(HEDGES.map(BodySpec::solid)))?;
        let dog = Dog::new(recorder.insert(BodySpec::actor(DOG).named("dog"))?);
        Ok(Self { recorder, dog, blocking: Blocking::Sweep })
    }
}

impl Game for Yard {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        self.dog.steer(&mut self.recorder, buttons, SPEED, self.blocking)?;
        self.recorder.end_tick();
        Ok(())
    }

    fn click(&mut self, point: Vector) -> Result<()> {
        self.dog.errand.start(self.recorder.world(), self.dog.body, point)
    }

    fn change_shape(&mut self) -> Result<String> {
        self.dog.change_shape(&mut self.recorder, None)
    }

    fn state(&self) -> State<'_> {
        State::Played(&self.recorder, Some(&self.dog))
    }

    fn framing(&self) -> Framing {
        Framing::whole(LAWN)
    }

    fn status(&self) -> String {
        match self.dog.contacts.first().and_then(|contact| self.recorder.stage().name(contact.body)) {
            Some(name @ ("hydrant" | "kennel" | "fence")) => format!("The {name} blocks the dog."),
            Some(_) => "The hedge blocks the dog.".to_owned(),
            None => "Walk the dog into the hydrant, from any side.".to_owned(),
        }
    }

    fn help(&self) -> Help {
        SENDING_HELP
    }

    fn switch(&self) -> Option<Switch> {
        Some(Switch::BlockRectangle(self.blocking == Blocking::Rectangle))
    }

    fn flip_switch(&mut self) -> Result<()> {
        self.blocking = self.blocking.other();
        Ok(())
    }
}

/// Walks the yard's dog into the hydrant from all four sides, with no window, and tells where it stopped.
pub fn walk_round_the_hydrant() -> Result<String> {
    let span = |rect: Rect| format!("x {} to {}, y {} to {}", rect.x, rect.max().x, rect.y, rect.max().y);
    let mut report = format!("The hydrant covers {}.\n", span(HYDRANT));
    let mut yard = Yard::new()?;
    for (side, x, y) in [("the left", 1.0, 0.0), ("the right", -1.0, 0.0), ("above", 0.0, 1.0), ("below", 0.0, -1.0)] {
        let start = HYDRANT.center() - Vector::new(x, y) * 75.0;
        yard.recorder.apply(yard.dog.body, Change::TeleportCenter(start))?;
        for _ in 0..100 {
            yard.tick(Buttons { x, y, jump: false })?;
        }
        report +=
            &format!("From {side}, the dog stops at {}. {}\n", span(yard.dog.bounds(yard.world())), yard.status());
    }
    Ok(report)
}
