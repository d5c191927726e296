//! How fast what the actor rides is going.

use hydrant::{BodyId, Vector, World};

/// What the actor rode at the end of an update, and where the two were.
///
/// The lift's own travel is measured, and not the actor's, which the game may have moved for any other reason.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lift {
    pub body: BodyId,
    pub position: Vector,
    pub rider: Vector,
}

impl Lift {
    pub fn of(world: &World, actor: BodyId) -> Option<Self> {
        let body = world.info(actor)?.carrier.or_else(|| Some(world.floor(actor)?.body))?;
        Some(Self { body, position: world.position(body)?, rider: world.position(actor)? })
    }

    /// How far it has gone since. One that left the actor where it was, as a teleport does, has lent it no speed.
    pub fn travel(self, world: &World, actor: BodyId) -> Vector {
        match world.position(self.body) {
            Some(position) if world.position(actor) != Some(self.rider) => position - self.position,
            _ => Vector::ZERO,
        }
    }
}
