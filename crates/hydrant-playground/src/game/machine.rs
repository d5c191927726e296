//! A solid that goes to and fro.

use hydrant::{BodyId, Vector};
use hydrant_scenario::Recorder;

use crate::error::Result;

pub const REST: [f64; 2] = [0.0, 0.0];

pub struct Machine {
    pub body: BodyId,
    /// Its rounds: so many ticks at this velocity, then the next.
    pub legs: &'static [(u32, [f64; 2])],
}

impl Machine {
    pub fn velocity(&self, clock: u32) -> Vector {
        let mut time = clock % self.legs.iter().map(|(ticks, _)| ticks).sum::<u32>();
        for &(ticks, velocity) in self.legs {
            if time < ticks {
                return velocity.into();
            }
            time -= ticks;
        }
        Vector::ZERO
    }

    /// Moves it by one tick, and tells whether that crushed the dog.
    pub fn run(&self, recorder: &mut Recorder, clock: u32, dog: BodyId) -> Result<bool> {
        let velocity = self.velocity(clock);
        if velocity == Vector::ZERO {
            return Ok(false);
        }
        Ok(recorder.move_by(self.body, velocity)?.crushes().iter().any(|crush| crush.actor == dog))
    }
}
