//! The end of the platformer level, where things move together: a mule, a ship and a cage lift.

use hydrant::{BodyId, Platformer, Rect, Side, Vector};
use hydrant_scenario::{BodySpec, Change, Form, Outcome, PartSpec, Recorder, Setting, ShapeSpec};

use super::machine::{Machine, REST};
use crate::error::Result;

// The ship's parts, measured from its stern at the height of the deck.
pub const HULL: [[f64; 2]; 4] = [[0.0, 0.0], [112.0, 0.0], [94.0, 28.0], [10.0, 28.0]];
pub const CABIN: Rect = Rect::new(40.0, -20.0, 32.0, 20.0);
pub const CROWS_NEST: Rect = Rect::new(38.0, -68.0, 36.0, 5.0);

const MULE: Rect = Rect::new(2580.0, 244.0, 36.0, 28.0);
/// Where the mule's left side is at the far end of the spikes.
const MULE_GOAL: f64 = 2824.0;
const MULE_SPEED: f64 = 1.4;
const SHIP_LEGS: &[(u32, [f64; 2])] = &[(100, REST), (104, [2.0, 0.0]), (100, REST), (104, [-2.0, 0.0])];
const CAGE_LEGS: &[(u32, [f64; 2])] = &[(90, REST), (32, [0.0, -4.0]), (90, REST), (64, [0.0, 2.0])];

pub struct Harbour {
    /// An actor that carries its riders.
    pub mule: BodyId,
    pub mule_is_ridden: bool,
    /// One compound solid.
    pub ship: Machine,
    /// The cage's floor. Its roof is another solid, and the two are moved together.
    pub cage: Machine,
    pub cage_roof: BodyId,
}

fn ship() -> ShapeSpec {
    let crows_nest = PartSpec { one_way: Some(Side::Top), ..ShapeSpec::from(CROWS_NEST).into() };
    let parts = vec![ShapeSpec::polygon(HULL).into(), ShapeSpec::from(CABIN).into(), crows_nest];
    ShapeSpec::from(Form::Compound(parts)).at([2944.0, 240.0])
}

impl Harbour {
    pub fn new(recorder: &mut Recorder) -> Result<Self> {
        let mut add = |name: &str, body: BodySpec| recorder.insert(body.named(name));
        let mule = BodySpec::actor(MULE).with(Setting::Platformer(Some(Platformer::new())));
        Ok(Self {
            mule: add("mule", mule.with(Setting::Carries(true)))?,
            mule_is_ridden: false,
            ship: Machine { body: add("ship", BodySpec::solid(ship()))?, legs: SHIP_LEGS },
            cage: Machine {
                body: add("cage floor", BodySpec::solid(Rect::new(3392.0, 240.0, 48.0, 6.0)))?,
                legs: CAGE_LEGS,
            },
            cage_roof: add("cage roof", BodySpec::solid(Rect::new(3392.0, 202.0, 48.0, 6.0)))?,
        })
    }

    /// Tells whether the dog was crushed.
    pub fn tick(&mut self, recorder: &mut Recorder, clock: u32, dog: BodyId) -> Result<bool> {
        self.walk_mule(recorder, dog)?;
        let (mut crushed, rise) = (self.ship.run(recorder, clock, dog)?, self.cage.velocity(clock));
        if rise != Vector::ZERO {
            let lifted = recorder.apply(self.cage.body, Change::MoveTogether(vec!["cage roof".to_owned()], rise))?;
            crushed |= matches!(lifted, Outcome::Moved(moved) if moved.crushes().iter().any(|it| it.actor == dog));
        }
        Ok(crushed)
    }

    /// It takes a rider across, and goes home once the rider has landed on anything else.
    fn walk_mule(&mut self, recorder: &mut Recorder, dog: BodyId) -> Result<()> {
        let world = recorder.world();
        self.mule_is_ridden = world.floor(dog).map_or(self.mule_is_ridden, |floor| floor.body == self.mule);
        let goal = if self.mule_is_ridden { MULE_GOAL } else { MULE.x };
        let way = goal - world.position(self.mule).unwrap_or_default().x;
        if way.abs() > 0.01 {
            recorder.move_by(self.mule, [way.clamp(-MULE_SPEED, MULE_SPEED), 2.0])?;
        }
        Ok(())
    }
}
