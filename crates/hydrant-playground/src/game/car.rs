//! A top-down car: an actor that turns as it travels.

use hydrant::{BodyId, Contact, Origin, Rect, Vector};
use hydrant_scenario::{BodySpec, Motion, Recorder};

use crate::{Buttons, error::Result};

/// About its middle, facing +x.
pub const CHASSIS: Rect = Rect::new(-22.0, -13.0, 44.0, 26.0);
const TOP_SPEED: f64 = 4.0;
const REVERSE_SPEED: f64 = 2.0;
/// The most that its speed changes in a tick.
const GRIP: f64 = 0.12;
/// Degrees for each pixel that the wheels roll.
const STEERING: f64 = 1.3;

pub struct Car {
    pub body: BodyId,
    /// Of its wheels. They spin on against a wall, so that it can be steered off.
    pub speed: f64,
}

impl Car {
    pub fn spec(at: Vector) -> BodySpec {
        BodySpec::actor(Rect { x: at.x + CHASSIS.x, y: at.y + CHASSIS.y, ..CHASSIS }).origin(Origin::Center)
    }

    /// Up drives, down reverses, and left and right steer. Gives what it ran into.
    pub fn drive(&mut self, recorder: &mut Recorder, buttons: Buttons) -> Result<Vec<Contact>> {
        let wanted = -buttons.y * if buttons.y < 0.0 { TOP_SPEED } else { REVERSE_SPEED };
        self.speed += (wanted - self.speed).clamp(-GRIP, GRIP);
        if self.speed == 0.0 {
            return Ok(Vec::new());
        }
        let (sin, cos) = recorder.world().angle(self.body).unwrap_or_default().to_radians().sin_cos();
        let turn = buttons.x * self.speed * STEERING;
        let moved = recorder.move_with(self.body, Motion { turn, ..Motion::by(Vector::new(cos, sin) * self.speed) })?;
        Ok(moved.contacts().to_vec())
    }
}
