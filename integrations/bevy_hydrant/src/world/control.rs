//! Moving an entity by the platformer controller.

use super::{CollisionWorld, Moved};
use crate::error::Result;
use bevy_ecs::entity::Entity;
use hydrant_controller::{Buttons, Controller, Material};

impl CollisionWorld {
    /// Moves a platformer actor by one tick of its controller. Call it after moving the lifts.
    pub fn control(&mut self, actor: Entity, controller: &mut Controller, buttons: Buttons) -> Result<Moved> {
        let id = self.id(actor)?;
        let stride = controller.update(&mut self.world, id, buttons)?;
        Ok(self.record(&[actor], stride.moved))
    }

    /// As [`control`](Self::control), with ice, conveyors and ladders. `material` is given an entity and a tile's tag.
    pub fn control_with(
        &mut self,
        actor: Entity,
        controller: &mut Controller,
        buttons: Buttons,
        material: impl Fn(Entity, u32) -> Material,
    ) -> Result<Moved> {
        let id = self.id(actor)?;
        let material = |body, tag| material(self.entities.of(body), tag);
        let stride = controller.update_with(&mut self.world, id, buttons, material)?;
        Ok(self.record(&[actor], stride.moved))
    }
}
