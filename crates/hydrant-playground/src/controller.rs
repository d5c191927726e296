//! The controller in its first form, for programs that were written against it. New ones use `hydrant-controller`.

use hydrant::{BodyId, Result, Shape, World};
use hydrant_controller::{Settings, Stride};

/// What the player is holding down.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Buttons {
    /// From -1 (left) to 1 (right).
    pub x: f64,
    /// From -1 (climb up) to 1 (crouch or climb down).
    pub y: f64,
    /// Jumps or, while `y` is down, drops through a one-way floor.
    pub jump: bool,
}

impl From<Buttons> for hydrant_controller::Buttons {
    fn from(Buttons { x, y, jump }: Buttons) -> Self {
        Self { x, y, jump, dash: false }
    }
}

/// What a body or a tile means to a [`Controller`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Material {
    /// Nothing special.
    Plain,
    /// A floor with little grip.
    Ice,
    /// A floor that carries things sideways by this many pixels a tick.
    Conveyor(f64),
    /// A sensor that can be climbed.
    Ladder,
}

/// [`hydrant_controller::Controller`] with its default settings, for one actor at 60 ticks a second.
#[derive(Debug, Clone)]
pub struct Controller {
    body: BodyId,
    /// World units to a pixel: 1/16 if a tile is one metre.
    pub scale: f64,
    /// The standing and the crouching shape, for an actor that can crouch.
    pub shapes: Option<[Shape; 2]>,
    /// Whether the actor has the crouching shape.
    pub crouching: bool,
    /// Whether the actor is holding a ladder.
    pub climbing: bool,
    inner: hydrant_controller::Controller,
}

impl Controller {
    /// A controller at rest.
    pub fn new(body: BodyId) -> Self {
        Self { body, scale: 1.0, shapes: None, crouching: false, climbing: false, inner: Default::default() }
    }

    /// Has nothing to do, since a nudge is never taken for a lift.
    pub fn forget_place(&mut self) {}

    /// Call once a tick, after moving the lifts. `material` is given a body and a tile's tag.
    pub fn update(
        &mut self,
        world: &mut World,
        buttons: Buttons,
        material: impl Fn(BodyId, u32) -> Material,
    ) -> Result<Stride> {
        use hydrant_controller::Material as New;
        let Self { inner, scale, .. } = self;
        (inner.settings, inner.crouching, inner.climbing) = (scaled_settings(*scale), self.crouching, self.climbing);
        inner.shapes.clone_from(&self.shapes);
        let stride = inner.update_with(world, self.body, buttons.into(), |body, tag| match material(body, tag) {
            Material::Plain => New::Plain,
            Material::Ice => New::Ice,
            Material::Conveyor(speed) => New::Conveyor(speed * 60.0 * *scale),
            Material::Ladder => New::Ladder,
        });
        (self.crouching, self.climbing) = (inner.crouching, inner.climbing);
        stride
    }
}

/// The default settings, for a world with this many units to a pixel.
pub fn scaled_settings(scale: f64) -> Settings {
    let Settings { jump_height, time_to_top, run_speed, .. } = Settings::default();
    Settings::new(jump_height * scale, time_to_top, run_speed * scale)
}

#[cfg(test)]
mod tests {
    use super::*;
    use hydrant::{Body, Platformer, Rect};

    #[test]
    fn a_conveyor_is_in_pixels_a_tick_and_crouching_is_told() -> Result<()> {
        let mut world = World::new();
        world.insert(Body::solid(Rect::new(0.0, 1.0, 50.0, 1.0)))?;
        let hero = world.insert(Body::actor(Rect::new(0.0, 0.0, 1.0, 1.0)).platformer(Platformer::new()))?;
        let mut controller = Controller::new(hero);
        controller.scale = 1.0 / 16.0;
        controller.shapes = Some([1.0, 0.5].map(|width| Rect::new(0.0, 0.0, width, 1.0).into()));
        let down = Buttons { x: 0.0, y: 1.0, jump: false };
        let stride = controller.update(&mut world, down, |_, _| Material::Conveyor(2.0))?;
        assert_eq!((stride.moved.delta.x, controller.crouching), (0.125, true));
        Ok(())
    }
}
