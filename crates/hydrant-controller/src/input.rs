//! What the game tells the controller each tick.

use crate::frame::Frame;
use crate::settings::{Settings, check_range};
use alloc::vec::Vec;
use hydrant::{BodyId, Filter, Kinds, Result, World};

/// What the player is holding down. The controller notices presses by itself.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Buttons {
    /// From -1 (left) to 1 (right).
    pub x: f64,
    /// From -1 (climb up) to 1 (crouch or climb down), whichever way the world's y points.
    pub y: f64,
    /// Jumps or, while `y` is down, drops through a one-way floor.
    pub jump: bool,
    /// Dashes.
    pub dash: bool,
}

impl Buttons {
    /// Nothing is held.
    pub const NONE: Self = Self { x: 0.0, y: 0.0, jump: false, dash: false };

    /// A stick that is pushed sideways is seldom quite level, and that must not crouch or grab a ladder.
    const TILT: f64 = 0.5;

    pub(crate) fn checked(self) -> Result<Self> {
        check_range("buttons.x", self.x, f64::MIN, f64::MAX)?;
        check_range("buttons.y", self.y, f64::MIN, f64::MAX)?;
        Ok(Self { x: self.x.clamp(-1.0, 1.0), y: self.y.clamp(-1.0, 1.0), ..self })
    }

    pub(crate) fn is_down(self) -> bool {
        self.y >= Self::TILT
    }

    pub(crate) fn is_up(self) -> bool {
        self.y <= -Self::TILT
    }
}

/// What a body or a tile means to the controller.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[non_exhaustive]
pub enum Material {
    /// Nothing special.
    #[default]
    Plain,
    /// A floor with little grip.
    Ice,
    /// A floor that carries things to the right at this many units a second.
    Conveyor(f64),
    /// A sensor that can be climbed.
    Ladder,
}

/// The bodies and tags whose materials the next update may ask for: the actor's floor, and the sensors that it is in.
/// It is for a game that cannot answer while its world is borrowed.
pub fn parts_in_reach(
    world: &World,
    actor: BodyId,
    settings: &Settings,
    buttons: Buttons,
) -> Result<Vec<(BodyId, u32)>> {
    let mut parts = sensors_in_reach(world, actor, settings, buttons)?;
    parts.extend(world.floor(actor).map(|floor| (floor.body, floor.tag)));
    Ok(parts)
}

/// Reaching down finds a ladder from the platform on top of it.
pub(crate) fn sensors_in_reach(
    world: &World,
    actor: BodyId,
    settings: &Settings,
    buttons: Buttons,
) -> Result<Vec<(BodyId, u32)>> {
    let depth = if buttons.is_down() { settings.climb_speed / settings.ticks_per_second } else { 0.0 };
    let sensors = world.probe(actor, Frame::of(world, actor)?.up * -depth, Filter::new().kinds(Kinds::SENSORS))?;
    Ok(sensors.iter().map(|part| (part.body, part.tag)).collect())
}
