//! Three lanes that show what a sweep has over `block_rectangle`.

use hydrant::{Contact, Rect, Vector};
use hydrant_scenario::{BodySpec, Change, Recorder};

use super::{
    Framing, Game, Help, State, Switch,
    dog::{Blocking, Dog},
    recording,
};
use crate::{Buttons, error::Result};

pub const FIELD: Rect = Rect::new(0.0, 0.0, 480.0, 330.0);
/// The top of each lane's floor.
pub const FLOORS: [f64; 3] = [94.0, 204.0, 314.0];
pub const FENCE_X: f64 = 268.0;
pub const SPRINT: f64 = 70.0;
const BRICK: f64 = 40.0;
const WALK: f64 = 2.0;
/// Stronger than `WALK`, so that the dog sinks further into the floor than it reaches into the next brick.
const GRAVITY: f64 = 5.0;
/// The ticks after which the two show dogs start again.
pub const ROUND: u32 = 240;
/// The sprinter is shown in slow motion: one move in this many ticks.
const SLOW_MOTION: u32 = 24;

pub struct Lanes {
    recorder: Recorder,
    pub sprinter: Dog,
    /// Where the sprinter has been in this round.
    pub trail: Vec<Rect>,
    pub walker: Dog,
    player: Dog,
    dash_held: bool,
    blocking: Blocking,
    clock: u32,
}

/// Where each lane's dog starts.
fn start(lane: usize) -> Rect {
    Rect::new([6.0, 410.0, 180.0][lane], FLOORS[lane] - 32.0, 48.0, 32.0)
}

impl Lanes {
    pub fn new() -> Result<Self> {
        let bricks = FLOORS.iter().flat_map(|&y| (0..12).map(move |n| Rect::new(f64::from(n) * BRICK, y, BRICK, 16.0)));
        let fences = [FLOORS[0], FLOORS[2]].map(|floor| Rect::new(FENCE_X, floor - 56.0, 4.0, 56.0));
        // Too thick to tunnel through, so that the dogs stay in view.
        let ends = [-400.0, FIELD.width].map(|x| Rect::new(x, -400.0, 400.0, 1200.0));
        let mut recorder = recording::start("the sweep", bricks.chain(fences).chain(ends).map(BodySpec::solid))?;
        let mut dog = |lane, name: &str| recorder.insert(BodySpec::actor(start(lane)).named(name)).map(Dog::new);
        let (sprinter, walker, player) = (dog(0, "sprinter")?, dog(1, "walker")?, dog(2, "dog")?);
        let blocking = Blocking::Sweep;
        Ok(Self { recorder, sprinter, trail: Vec::new(), walker, player, dash_held: false, blocking, clock: 0 })
    }

    pub fn tunnelled(&self) -> bool {
        self.sprinter.bounds(self.world()).x > FENCE_X
    }

    pub fn snagged(&self) -> bool {
        self.walker.bounds(self.world()).x > (start(1).x - WALK * f64::from(self.clock)).max(0.0) + BRICK / 2.0
    }

    fn restart_round(&mut self) -> Result<()> {
        self.clock = 0;
        self.trail.clear();
        for (lane, dog) in [&mut self.sprinter, &mut self.walker].into_iter().enumerate() {
            self.recorder.apply(dog.body, Change::Teleport(start(lane).min()))?;
            dog.contacts.clear();
        }
        Ok(())
    }
}

impl Game for Lanes {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        if self.clock == ROUND {
            self.restart_round()?;
        }
        self.clock += 1;
        if self.clock.is_multiple_of(SLOW_MOTION) && self.trail.len() < 5 {
            self.trail.push(self.sprinter.bounds(self.recorder.world()));
            self.sprinter.walk(&mut self.recorder, Vector::new(SPRINT, 0.0), self.blocking)?;
        }
        self.walker.walk(&mut self.recorder, Vector::new(-WALK, GRAVITY), self.blocking)?;

        let dash = if self.player.faces_left { -SPRINT } else { SPRINT };
        let by = match buttons.jump && !self.dash_held {
            true => Vector::new(dash, 0.0),
            false => Vector::new(buttons.x * WALK, if buttons.y < 0.0 { -WALK } else { GRAVITY }),
        };
        self.dash_held = buttons.jump;
        let paces = self.player.paces;
        self.player.walk(&mut self.recorder, by, self.blocking)?;
        self.player.paces = if by.x == 0.0 { 0 } else { paces + 1 };
        self.recorder.end_tick();
        Ok(())
    }

    fn change_shape(&mut self) -> Result<String> {
        self.player.change_shape(&mut self.recorder, None)
    }

    fn state(&self) -> State<'_> {
        State::Played(&self.recorder, Some(&self.player))
    }

    fn contacts(&self) -> Vec<Contact> {
        [&self.sprinter, &self.walker, &self.player].iter().flat_map(|dog| dog.contacts.clone()).collect()
    }

    fn framing(&self) -> Framing {
        Framing::whole(FIELD)
    }

    fn status(&self) -> String {
        match self.blocking {
            Blocking::Sweep => "The sweep checks the whole path of each move. Press B to try block_rectangle instead.",
            Blocking::Rectangle => "block_rectangle checks only where each move ends. Press B to get the sweep back.",
        }
        .to_owned()
    }

    fn help(&self) -> Help {
        &[("Left, Right", "walk (or A, D)"), ("Up", "float"), ("Space", "dash")]
    }

    fn switch(&self) -> Option<Switch> {
        Some(Switch::BlockRectangle(self.blocking == Blocking::Rectangle))
    }

    fn flip_switch(&mut self) -> Result<()> {
        self.blocking = self.blocking.other();
        self.restart_round()
    }
}
