//! A body that the keys move, and how it is posed.

use hydrant::{BodyId, Contact, Filter, Rect, Vector, World, block_rectangle};
use hydrant_controller::{Controller, Material};
use hydrant_scenario::{Change, Motion, Recorder};

use super::{Help, build::Build, errand::Errand, reshape::reshape};
use crate::{Buttons, error::Result};

pub const WALKING_HELP: Help = &[("Arrows, WASD", "walk"), ("Space", "run")];
pub const SENDING_HELP: Help = &[WALKING_HELP[0], WALKING_HELP[1], ("Click", "go there")];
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
    /// None while it has the shape that its scene gave it, and cannot crouch.
    pub build: Option<Build>,
    pub faces_left: bool,
    /// The ticks for which it has been walking without a stop.
    pub paces: u32,
    pub contacts: Vec<Contact>,
    pub errand: Errand,
}

impl Dog {
    pub fn new(body: BodyId) -> Self {
        Self { body, build: None, faces_left: false, paces: 0, contacts: Vec::new(), errand: Errand::default() }
    }

    pub fn bounds(&self, world: &World) -> Rect {
        world.bounds(self.body).unwrap_or_default()
    }

    /// Walks top-down the way the buttons point or else on its errand, three times as fast while `jump` is held.
    pub fn steer(&mut self, recorder: &mut Recorder, buttons: Buttons, speed: f64, blocking: Blocking) -> Result<()> {
        let y = if recorder.world().is_y_up() { -buttons.y } else { buttons.y };
        let speed = if buttons.jump { 3.0 * speed } else { speed };
        let mut by = Vector::new(buttons.x, y).normalized() * speed;
        if by == Vector::ZERO {
            by = self.errand.next_move(recorder.world().position(self.body).unwrap_or_default(), speed);
        } else {
            self.errand.points.clear();
        }
        self.walk(recorder, by, blocking)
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
    ) -> Result<()> {
        let croucher = self.build.filter(|build| build.crouching_height.is_some());
        if let Some(build) = croucher {
            let shape = |is_crouching| build.shape(is_crouching).to_shape(recorder.world().is_y_up());
            controller.shapes = Some([shape(false)?, shape(true)?]);
        }
        let was_crouching = controller.crouching;
        let stride = controller.update_with(recorder.world_mut(), self.body, buttons.into(), material)?;
        if let Some(build) = croucher.filter(|_| controller.crouching != was_crouching) {
            recorder.note(self.body, Change::SetShape(build.shape(controller.crouching)));
        }
        recorder
            .note(self.body, Change::Move(Motion { drop_through: stride.drop_through, ..Motion::by(stride.asked) }));
        self.contacts = stride.moved.contacts().to_vec();
        self.pose(buttons.x, buttons.x != 0.0 || (controller.climbing && buttons.y != 0.0));
        Ok(())
    }

    /// Takes the next form that there is room for, and says how that went.
    pub fn change_shape(&mut self, recorder: &mut Recorder, controller: Option<&Controller>) -> Result<String> {
        let build = self.build.unwrap_or_else(|| Build::of(recorder.world(), self.body));
        let is_crouching = controller.is_some_and(|controller| controller.crouching);
        let mut news = String::new();
        for form in [build.form.next(), build.form.next().next()] {
            let next = Build { form, ..build };
            if reshape(recorder, self.body, next.shape(is_crouching))? {
                self.build = Some(next);
                self.contacts.clear();
                self.errand.points.clear();
                return Ok(format!("{news}The dog is now a {}.", form.name()));
            }
            news += &format!("There is no room here for a {}. ", form.name());
        }
        Ok(format!("{news}The dog is still a {}.", build.form.name()))
    }

    pub fn pose(&mut self, heading: f64, walking: bool) {
        self.faces_left = if heading == 0.0 { self.faces_left } else { heading < 0.0 };
        self.paces = if walking { self.paces.wrapping_add(1) } else { 0 };
    }
}
