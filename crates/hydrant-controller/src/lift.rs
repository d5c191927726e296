//! How fast what the actor rides is going.

use hydrant::{BodyId, Vector, World};

/// What the actor rode at the end of an update, and where the two were.
///
/// The lift's own travel is measured, and not the actor's, which the game may have moved for any other reason.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lift {
    pub body: BodyId,
    pub position: Vector,
    pub angle: f64,
    pub rider: Vector,
}

impl Lift {
    pub fn of(world: &World, actor: BodyId) -> Option<Self> {
        let body = world.info(actor)?.carrier.or_else(|| Some(world.floor(actor)?.body))?;
        Some(Self { body, position: world.position(body)?, angle: world.angle(body)?, rider: world.position(actor)? })
    }

    /// How far the rider's place on it has gone since. One that left the actor where it was, as a teleport does, has
    /// lent it no speed.
    pub fn travel(self, world: &World, actor: BodyId) -> Vector {
        let is_carried = world.position(actor) != Some(self.rider);
        let Some((position, angle)) = world.position(self.body).zip(world.angle(self.body)).filter(|_| is_carried)
        else {
            return Vector::ZERO;
        };
        let (arm, (sin, cos)) = (self.rider - self.position, libm::sincos((angle - self.angle).to_radians()));
        let swing = Vector::new(arm.x * cos - arm.y * sin, arm.x * sin + arm.y * cos) - arm;
        position - self.position + swing
    }
}
