//! The controller, and the order of one update.

use crate::frame::Frame;
use crate::input::{Buttons, Material, sensors_in_reach};
use crate::lift::Lift;
use crate::memory::{Jump, Memory};
use crate::settings::{LARGEST, Settings, check_range};
use crate::tick::{Surroundings, Tick};
use alloc::vec::Vec;
use hydrant::{BodyId, IntoVector, MoveOptions, Moved, Reshape, Result, Shape, Vector, World};

/// Runs, jumps, dashes, climbs and crouches one platformer actor. For rollback, clone it along with the world.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Controller {
    /// They can be changed at any time.
    pub settings: Settings,
    /// The standing and the crouching shape, for an actor that can crouch.
    pub shapes: Option<[Shape; 2]>,
    /// In units a second, along the world's axes. On a lift or a conveyor, it is measured from that.
    ///
    /// Changing it ends a dash. A rise that is set here is not cut short by the jump button, as suits a spring.
    pub velocity: Vector,
    /// Whether the actor has the crouching shape.
    pub crouching: bool,
    /// Whether the actor is holding a ladder.
    pub climbing: bool,
    memory: Memory,
}

/// The move that one update made.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Stride {
    /// The displacement that was asked for.
    pub asked: Vector,
    /// Whether it dropped through one-way floors.
    pub drop_through: bool,
    /// What came of it.
    pub moved: Moved,
}

impl Controller {
    /// A controller at rest.
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    /// Moves the actor by one tick. Call it after moving the lifts.
    pub fn update(&mut self, world: &mut World, actor: BodyId, buttons: Buttons) -> Result<Stride> {
        self.advance(world, actor, buttons, None)
    }

    /// As [`update`](Self::update), with ice, conveyors and ladders. `material` is given a body and a tile's tag.
    pub fn update_with(
        &mut self,
        world: &mut World,
        actor: BodyId,
        buttons: Buttons,
        material: impl Fn(BodyId, u32) -> Material,
    ) -> Result<Stride> {
        self.advance(world, actor, buttons, Some(&material))
    }

    /// Adds to the velocity: a knock-back, a blast or a gust.
    pub fn impulse<M>(&mut self, change: impl IntoVector<M>) {
        self.velocity += change.into_vector();
    }

    /// Brings it to rest, and forgets any jump, dash, ladder or lift: for a respawn. The actor keeps its shape.
    pub fn reset(&mut self) {
        (self.velocity, self.climbing, self.memory) = Default::default();
    }

    /// 1 if the actor last went toward its own right, and -1 if toward its left.
    pub fn facing(&self) -> f64 {
        if self.memory.faces_left { -1.0 } else { 1.0 }
    }

    /// The jump that the last update began, for a sound or a puff of dust.
    pub fn jumped(&self) -> Option<Jump> {
        self.memory.jumped
    }

    /// Whether the last update was part of a dash.
    pub fn is_dashing(&self) -> bool {
        self.memory.is_dashing
    }

    /// All of it but its settings and shapes, as finite numbers to store, send or hash. Their count and meaning may differ
    /// between versions.
    pub fn state(&self) -> Vec<f64> {
        let public = [self.velocity.x, self.velocity.y, self.crouching.into(), self.climbing.into()];
        public.into_iter().chain(self.memory.to_numbers()).collect()
    }

    /// Goes back to what [`state`](Self::state) gave.
    pub fn set_state(&mut self, state: &[f64]) -> Result<()> {
        let length = (4 + Memory::NUMBERS) as f64;
        check_range("the length of state", state.len() as f64, length, length)?;
        state.iter().try_for_each(|&number| check_range("state", number, f64::MIN, f64::MAX))?;
        let mut numbers = state.iter().copied();
        let next = &mut || numbers.next().unwrap_or_default();
        (self.velocity, self.crouching, self.climbing) = (Vector::new(next(), next()), next() != 0.0, next() != 0.0);
        self.memory = Memory::from_numbers(next);
        Ok(())
    }

    fn advance(
        &mut self,
        world: &mut World,
        actor: BodyId,
        buttons: Buttons,
        material: Option<&dyn Fn(BodyId, u32) -> Material>,
    ) -> Result<Stride> {
        self.settings.validate()?;
        check_range("velocity.x", self.velocity.x, -LARGEST, LARGEST)?;
        check_range("velocity.y", self.velocity.y, -LARGEST, LARGEST)?;
        let buttons = buttons.checked()?;
        let around = self.look_around(world, actor, buttons, material)?;

        // A tick works on copies, so that a move that is refused leaves the controller as it was.
        let mut tick = Tick::new(self.settings, self.memory, around, buttons, self.velocity);
        let climbing = tick.hold_ladder(self.climbing);
        self.crouch(world, actor, buttons.is_down() && tick.is_on_floor() && !climbing)?;
        let asked = tick.play(self.crouching);
        let drop_through = buttons.is_down() && (buttons.jump || climbing);
        let moved = world.move_with(actor, asked, MoveOptions::new().drop_through(drop_through))?;

        self.climbing = tick.is_climbing();
        self.memory = Memory { lift: Lift::of(world, actor), ..tick.finish(&moved) };
        self.velocity = self.memory.velocity;
        Ok(Stride { asked, drop_through, moved })
    }

    fn look_around(
        &self,
        world: &World,
        actor: BodyId,
        buttons: Buttons,
        material: Option<&dyn Fn(BodyId, u32) -> Material>,
    ) -> Result<Surroundings> {
        let frame = Frame::of(world, actor)?;
        let lift_travel = self.memory.lift.map_or(Vector::ZERO, |lift| lift.travel(world, actor));
        let mut around = Surroundings {
            frame,
            touching: world.touching(actor).unwrap_or_default(),
            floor: Material::Plain,
            is_at_ladder: false,
            lift: frame.own(lift_travel) * self.settings.ticks_per_second,
        };
        if let Some(material) = material {
            around.floor = world.floor(actor).map_or(Material::Plain, |floor| material(floor.body, floor.tag));
            let sensors = sensors_in_reach(world, actor, &self.settings, buttons)?;
            around.is_at_ladder = sensors.iter().any(|&(body, tag)| material(body, tag) == Material::Ladder);
        }
        if let Material::Conveyor(speed) = around.floor {
            check_range("a conveyor's speed", speed, -LARGEST, LARGEST)?;
        }
        Ok(around)
    }

    /// Under a low roof the standing shape is refused, so the actor stays down until there is room.
    fn crouch(&mut self, world: &mut World, actor: BodyId, wanted: bool) -> Result<()> {
        if let Some(shapes) = &self.shapes
            && wanted != self.crouching
            && world.set_shape(actor, shapes[usize::from(wanted)].clone())? == Reshape::Done
        {
            self.crouching = wanted;
        }
        Ok(())
    }
}
