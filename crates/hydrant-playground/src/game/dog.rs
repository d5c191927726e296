//! A body that the keys move, and how it is posed.

use hydrant::{BodyId, Contact, Filter, Rect, Vector, World, block_rectangle};
use hydrant_scenario::{Change, Motion, Recorder};

use super::Help;
use crate::{Buttons, Controller, Material, error::Result};

pub const WALKING_HELP: Help = &[("Arrows, WASD", "walk"), ("Space", "run")];
pub const PLATFORMER_HELP: Help =
    &[("Left, Right", "run (or A, D)"), ("Space", "jump"), ("Up, Down", "climb"), ("Down + Space", "drop through")];

/// How a dog's moves are blocked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Blocking {
    Sweep,
    /// Jump to the goal, then call `block_rectangle` on each obstacle in turn.
    Rectangle,
}

impl Blocking {
    pub fn other(self) -> Self {
        if self == Self::Sweep { Self::Rectangle } else { Self::Sweep }
    }
}

#[derive(Debug, Clone)]
pub struct Dog {
    pub body: BodyId,
    pub faces_left: bool,
    /// The ticks for which it has been walking without a stop.
    pub paces: u32,
    pub contacts: Vec<Contact>,
}

impl Dog {
    pub fn new(body: BodyId) -> Self {
        Self { body, faces_left: false, paces: 0, contacts: Vec::new() }
    }

    pub fn bounds(&self, world: &World) -> Rect {
        world.bounds(self.body).unwrap_or_default()
    }

    /// Walks top-down the way the buttons point, three times as fast while `jump` is held.
    pub fn steer(&mut self, recorder: &mut Recorder, buttons: Buttons, speed: f64, blocking: Blocking) -> Result<()> {
        let y = if recorder.world().is_y_up() { -buttons.y } else { buttons.y };
        let speed = if buttons.jump { 3.0 * speed } else { speed };
        self.walk(recorder, Vector::new(buttons.x, y).normalized() * speed, blocking)
    }

    pub fn walk(&mut self, recorder: &mut Recorder, by: Vector, blocking: Blocking) -> Result<()> {
        self.pose(by.x, by != Vector::ZERO);
        match blocking {
            Blocking::Sweep => self.contacts = recorder.move_by(self.body, by)?.contacts().to_vec(),
            Blocking::Rectangle => self.jump_and_block(recorder, by)?,
        }
        Ok(())
    }

    fn jump_and_block(&mut self, recorder: &mut Recorder, by: Vector) -> Result<()> {
        let world = recorder.world();
        let start = self.bounds(world);
        let mut rect = Rect { x: start.x + by.x, y: start.y + by.y, ..start };
        let mut nearby = world.in_shape(rect.grown(rect.width), Filter::new().exclude(&[self.body]))?;
        nearby.sort_by_key(|part| part.body);
        for obstacle in nearby.iter().filter_map(|part| world.bounds(part.body)) {
            block_rectangle(&mut rect, &obstacle);
        }
        self.contacts.clear();
        recorder.apply(self.body, Change::TeleportCenter(rect.center()))?;
        Ok(())
    }

    /// One tick of the platformer controller. It works on the bare world, so its move is recorded afterwards.
    pub fn platform(
        &mut self,
        recorder: &mut Recorder,
        controller: &mut Controller,
        buttons: Buttons,
        material: impl Fn(BodyId, u32) -> Material,
        shapes: Option<[Rect; 2]>,
    ) -> Result<()> {
        let was_crouching = controller.crouching;
        let stride = controller.update(recorder.world_mut(), buttons, material)?;
        if let Some(shapes) = shapes.filter(|_| controller.crouching != was_crouching) {
            recorder.note(self.body, Change::SetShape(shapes[usize::from(controller.crouching)].into()));
        }
        recorder
            .note(self.body, Change::Move(Motion { drop_through: stride.drop_through, ..Motion::by(stride.asked) }));
        self.contacts = stride.moved.contacts().to_vec();
        self.pose(buttons.x, buttons.x != 0.0 || (controller.climbing && buttons.y != 0.0));
        Ok(())
    }

    pub fn pose(&mut self, heading: f64, walking: bool) {
        self.faces_left = if heading == 0.0 { self.faces_left } else { heading < 0.0 };
        self.paces = if walking { self.paces.wrapping_add(1) } else { 0 };
    }
}
