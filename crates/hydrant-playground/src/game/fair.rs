//! A fairground of things that turn, and of places where up is another way.

use hydrant::{BodyId, Circle, MoveOptions, Origin, Platformer, Rect, Response, Vector};
use hydrant_controller::{Controller, Material};
use hydrant_scenario::{BodySpec, Change, Form, Motion, PartSpec, Recorder, Setting, ShapeSpec};

use super::{
    Framing, Game, Help, State,
    build::{self, Build},
    dog::Dog,
    recording,
};
use crate::{Buttons, error::Result};

pub const FAIR: Rect = Rect::new(0.0, 0.0, 720.0, 440.0);
pub const GROUND: f64 = 400.0;
const HINGE: Vector = Vector::new(66.0, 356.0);
const PIVOT: Vector = Vector::new(200.0, 380.0);
pub const AXLE: Vector = Vector::new(372.0, 304.0);
pub const PLANET: Circle = Circle::new(436.0, 128.0, 46.0);
/// Within this distance of the planet's centre, up is away from it.
pub const PLANET_PULL: f64 = 100.0;
/// The inside of the loop.
pub const LOOP: Circle = Circle::new(590.0, GROUND - 64.0, 64.0);
const LOOP_THICKNESS: f64 = 8.0;
/// In pixels a second. A slower dog falls off the loop.
const LOOP_SPEED: f64 = 60.0;
const UPRIGHT: Vector = Vector::new(0.0, -1.0);
const BUILD: Build = Build { form: build::Form::Circle, box_size: Vector::new(26.0, 22.0), crouching_height: None };

// In degrees, and degrees a tick.
const STEEPEST_SEE_SAW: f64 = 16.0;
const WIDEST_DOOR: f64 = 100.0;
const WHEEL_SPEED: f64 = 0.5;
const DOG_TURNING_SPEED: f64 = 12.0;

/// In pixels: more than one tick's turn can lift the dog off the floor.
const DOG_SETTLING: f64 = 4.0;

// Layers. The loop's way in crosses its way out, so the dog is blocked by one of its lower quarters at a time.
const SCENERY: u32 = 1;
const RIGHT_RAMP: u32 = 2;
const LEFT_RAMP: u32 = 4;

/// A solid that swings about its origin.
pub struct Swing {
    pub body: BodyId,
    /// In degrees a tick.
    speed: f64,
}

impl Swing {
    /// It comes to rest at its limit, and on anything that it would crush.
    fn swing(&mut self, recorder: &mut Recorder, push: f64, limit: f64) -> Result<()> {
        let angle = recorder.world().angle(self.body).unwrap_or_default();
        self.speed = (angle + 0.94 * self.speed + push).clamp(-limit, limit) - angle;
        let trial = recorder.world().dry_run_with(self.body, Vector::ZERO, MoveOptions::new().turn(self.speed))?;
        if self.speed.abs() < 0.001 || !trial.crushes().is_empty() {
            self.speed = 0.0;
        } else {
            recorder.apply(self.body, Change::Turn(self.speed))?;
        }
        Ok(())
    }
}

pub struct Fair {
    recorder: Recorder,
    dog: Dog,
    controller: Controller,
    pub door: Swing,
    pub see_saw: Swing,
    pub wheel: BodyId,
    pub planet: BodyId,
    pub track: BodyId,
    pub wooden_crate: BodyId,
}

fn scenery() -> [BodySpec; 6] {
    [
        Rect::new(-20.0, GROUND, FAIR.width + 40.0, 40.0).into(),
        Rect::new(-20.0, -200.0, 20.0, GROUND + 200.0).into(),
        Rect::new(FAIR.width, -200.0, 20.0, GROUND + 200.0).into(),
        Rect::new(HINGE.x - 8.0, HINGE.y - 60.0, 16.0, 60.0).into(),
        Rect::new(236.0, 270.0, 56.0, 8.0).into(),
        ShapeSpec::polygon([[PIVOT.x, PIVOT.y + 3.0], [PIVOT.x + 10.0, GROUND], [PIVOT.x - 10.0, GROUND]]),
    ]
    .map(BodySpec::solid)
}

/// A solid whose shape is measured from the point that it turns about.
fn pinned(parts: impl IntoIterator<Item = ShapeSpec>, pin: Vector) -> BodySpec {
    BodySpec::solid(ShapeSpec::from(Form::Compound(parts.into_iter().map(PartSpec::from).collect())).at(pin))
}

fn wheel() -> BodySpec {
    let paddles = [Rect::new(-66.0, -4.0, 132.0, 8.0), Rect::new(-4.0, -66.0, 8.0, 132.0)];
    pinned(paddles.map(ShapeSpec::from).into_iter().chain([Circle::new(0.0, 0.0, 16.0).into()]), AXLE)
}

fn track() -> BodySpec {
    let quarter = |from: u32, layer: u32| {
        let arc = |radius: f64| {
            let corners = (from..=from + 90).step_by(6).map(|degrees| f64::from(degrees).to_radians().sin_cos());
            Vec::from_iter(corners.map(|(sin, cos)| Vector::new(cos, sin) * radius))
        };
        let band = arc(LOOP.radius).into_iter().chain(arc(LOOP.radius + LOOP_THICKNESS).into_iter().rev());
        PartSpec { layer: Some(layer), ..ShapeSpec::polygon(band).into() }
    };
    let quarters = vec![quarter(0, RIGHT_RAMP), quarter(90, LEFT_RAMP), quarter(180, SCENERY), quarter(270, SCENERY)];
    BodySpec::solid(ShapeSpec::from(Form::Compound(quarters)).at([LOOP.x, LOOP.y]))
}

impl Fair {
    pub fn new() -> Result<Self> {
        let mut recorder = recording::start("the fair", scenery())?;
        let mut add = |name: &str, body: BodySpec| recorder.insert(body.named(name));
        let walker = Setting::Platformer(Some(Platformer::new().step_height(8.0).ledge_assist(6.0)));
        let door = add("door", pinned([Rect::new(-2.0, 0.0, 4.0, 42.0).into()], HINGE))?;
        let plank = pinned([Rect::new(-64.0, -3.0, 128.0, 6.0).into()], PIVOT);
        let see_saw = add("see-saw", plank.with(Setting::Angle(-STEEPEST_SEE_SAW)))?;
        let wooden_crate = BodySpec::actor(Rect::new(240.0, 250.0, 20.0, 20.0)).with(walker.clone());
        let wooden_crate = add("crate", wooden_crate.with(Setting::PushableBy(u32::MAX)))?;
        let (wheel, track) = (add("wheel", wheel())?, add("loop", track())?);
        let planet = add("planet", BodySpec::solid(PLANET))?;
        let dog = BodySpec::actor(BUILD.shape(false).at([30.0, GROUND - 11.0])).origin(Origin::Center);
        let dog = add("dog", dog.with(walker).with(Setting::Mask(SCENERY | RIGHT_RAMP)))?;
        Ok(Self {
            recorder,
            dog: Dog { build: Some(BUILD), ..Dog::new(dog) },
            controller: Controller::default(),
            door: Swing { body: door, speed: 0.0 },
            see_saw: Swing { body: see_saw, speed: 0.0 },
            wheel,
            planet,
            track,
            wooden_crate,
        })
    }

    #[cfg(test)]
    pub fn put_dog(&mut self, center: Vector) {
        self.recorder.apply(self.dog.body, Change::Teleport(center)).unwrap();
    }

    fn dog_center(&self) -> Vector {
        self.dog.bounds(self.world()).center()
    }

    fn turn_rides(&mut self) -> Result<()> {
        let world = self.recorder.world();
        let riders = [self.dog.body, self.wooden_crate].into_iter().filter_map(|rider| world.floor(rider));
        let load: f64 = riders.filter(|it| it.body == self.see_saw.body).map(|it| it.point.x - PIVOT.x).sum();
        // The door hangs, so a push to the right turns it backward.
        let shove: f64 = self.dog.contacts.iter().filter(|it| it.body == self.door.body).map(|it| it.normal.x).sum();
        let weight = world.angle(self.door.body).unwrap_or_default().to_radians().sin();
        self.door.swing(&mut self.recorder, 3.0 * shove - 0.4 * weight, WIDEST_DOOR)?;
        self.see_saw.swing(&mut self.recorder, 0.003 * load, STEEPEST_SEE_SAW)?;
        self.recorder.apply(self.wheel, Change::Turn(WHEEL_SPEED))?;
        if self.world().floor(self.wooden_crate).is_none() {
            self.recorder.move_by(self.wooden_crate, [0.0, 4.0])?;
        }
        Ok(())
    }

    /// Outside the loop, the far ramp is the way in. Passing over the top makes the other one the way out.
    fn choose_ramp(&mut self) -> Result<()> {
        let (from_middle, size) = (self.dog_center() - Vector::new(LOOP.x, LOOP.y), BUILD.box_size.x);
        let is_outside = from_middle.x.abs() > LOOP.radius + LOOP_THICKNESS + size;
        let mask = SCENERY | if (from_middle.x < 0.0) == is_outside { RIGHT_RAMP } else { LEFT_RAMP };
        let is_new = self.world().info(self.dog.body).is_some_and(|info| info.mask != mask);
        if is_new && (is_outside || from_middle.y < -size) {
            self.recorder.apply(self.dog.body, Change::Set(vec![Setting::Mask(mask)]))?;
        }
        Ok(())
    }

    fn up(&self) -> Vector {
        let from_planet = self.dog_center() - Vector::new(PLANET.x, PLANET.y);
        let is_in_loop = (self.dog_center() - Vector::new(LOOP.x, LOOP.y)).length() < LOOP.radius;
        let is_fast = self.controller.velocity.length() > LOOP_SPEED;
        match self.world().floor(self.dog.body) {
            _ if from_planet.length() < PLANET_PULL => from_planet.normalized(),
            Some(floor) if floor.body == self.track && is_in_loop && is_fast => floor.normal,
            _ => UPRIGHT,
        }
    }

    /// Up does not turn a shape, so the dog is turned to follow it, as far as there is room.
    fn orient_dog(&mut self) -> Result<()> {
        let (up, dog) = (self.up(), self.dog.body);
        if self.world().up(dog) != Some(up) {
            self.recorder.apply(dog, Change::Set(vec![Setting::Up(up)]))?;
        }
        let off = up.x.atan2(-up.y).to_degrees() - self.world().angle(dog).unwrap_or_default();
        let turn = ((off + 180.0).rem_euclid(360.0) - 180.0).clamp(-DOG_TURNING_SPEED, DOG_TURNING_SPEED);
        if turn != 0.0 {
            let was_on_floor = self.world().floor(dog).is_some();
            self.recorder.apply(dog, Change::Turn(turn))?;
            // Coming off a corner onto a side leaves a gap under it.
            if was_on_floor && self.world().floor(dog).is_none() {
                self.recorder.move_with(dog, Motion { response: Response::Stop, ..Motion::by(up * -DOG_SETTLING) })?;
            }
        }
        Ok(())
    }
}

impl Game for Fair {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        self.turn_rides()?;
        self.choose_ramp()?;
        self.orient_dog()?;
        self.dog.platform(&mut self.recorder, &mut self.controller, buttons, |_, _| Material::Plain)?;
        self.dog.faces_left = self.controller.facing() < 0.0;
        self.recorder.end_tick();
        Ok(())
    }

    fn change_shape(&mut self) -> Result<String> {
        self.dog.change_shape(&mut self.recorder, Some(&self.controller))
    }

    fn state(&self) -> State<'_> {
        State::Played(&self.recorder, Some(&self.dog))
    }

    fn framing(&self) -> Framing {
        Framing::whole(FAIR)
    }

    fn status(&self) -> String {
        "Push the door, tip the see-saw and run the loop. Ride the wheel up, and jump for the planet.".to_owned()
    }

    fn help(&self) -> Help {
        &[("Left, Right", "run (or A, D)"), ("Space", "jump")]
    }
}
