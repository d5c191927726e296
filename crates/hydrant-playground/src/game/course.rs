//! A platformer level that uses every platformer feature of the library.

use hydrant::{BodyId, Circle, EventKind, Kinds, Origin, Platformer, Rect, Side, Vector};
use hydrant_controller::{Controller, Material};
use hydrant_scenario::{BodySpec, Change, Recorder, Setting, TileSpec, TilesSpec};

use super::{
    Framing, Game, Help, State, TICKS_PER_SECOND,
    build::{Build, Form},
    dog::Dog,
    harbour::Harbour,
    machine::{Machine, REST},
    recording,
};
use crate::{Buttons, error::Result};

pub const TILE: f64 = 16.0;
pub const COURSE: Rect = Rect::new(0.0, 0.0, 225.0 * TILE, 21.0 * TILE);
pub const FLIP_ZONE: Rect = Rect::new(1900.0, 176.0, 200.0, 96.0);
pub const HYDRANT: Rect = Rect::new(3530.0, 88.0, 16.0, 24.0);
const STANDING: Rect = Rect::new(0.0, 0.0, 24.0, 16.0);
const BUILD: Build =
    Build { form: Form::Box, box_size: Vector::new(STANDING.width, STANDING.height), crouching_height: Some(10.0) };
pub const BELT_SPEED: f64 = -1.2;

// Tile tags.
pub const ICE: u32 = 1;
pub const BELT: u32 = 2;
pub const LADDER: u32 = 3;
pub const SPIKES: u32 = 4;
pub const WATER: u32 = 5;
// Layers. Everything else is on layer 1.
const DOG_LAYER: u32 = 2;
const HAZARD_LAYER: u32 = 4;

/// Each sign is a checkpoint: where it stands, and what it says.
pub const SIGNS: [([f64; 2], &str); 15] = [
    ([72.0, 272.0], "Hills"),
    ([446.0, 272.0], "Stairs"),
    ([592.0, 240.0], "Down to crawl"),
    ([716.0, 240.0], "Push a crate"),
    ([912.0, 208.0], "Conveyor"),
    ([1074.0, 208.0], "Crusher"),
    ([1384.0, 208.0], "Ice"),
    ([1614.0, 208.0], "Up to climb"),
    ([1716.0, 112.0], "Down + Space"),
    ([1868.0, 272.0], "Gravity flips"),
    ([2146.0, 272.0], "Lift"),
    ([2250.0, 176.0], "Wall jump"),
    ([2548.0, 272.0], "Ride the mule"),
    ([2916.0, 240.0], "Ship"),
    ([3350.0, 240.0], "Cage lift"),
];

const CRUSHER_LEGS: &[(u32, [f64; 2])] = &[(70, REST), (16, [0.0, 4.0]), (20, REST), (64, [0.0, -1.0])];
const FERRY_LEGS: &[(u32, [f64; 2])] = &[(74, REST), (96, [1.5, 0.0]), (74, REST), (96, [-1.5, 0.0])];
const LIFT_LEGS: &[(u32, [f64; 2])] = &[(50, REST), (48, [0.0, -2.0]), (50, REST), (96, [0.0, 1.0])];

pub struct Course {
    recorder: Recorder,
    dog: Dog,
    controller: Controller,
    hurt_box: BodyId,
    pub crusher: Machine,
    pub ferry: Machine,
    pub lift: Machine,
    pub harbour: Harbour,
    pub crates: Vec<BodyId>,
    pub hydrant: BodyId,
    flip_zone: BodyId,
    goal: BodyId,
    pub checkpoint: usize,
    pub mishaps: u32,
    pub clock: u32,
    pub won_at: Option<u32>,
}

fn tiles() -> TilesSpec {
    let tagged = |tag| TileSpec { tag, ..TileSpec::default() };
    let part = |y, height| Some(vec![Rect::new(0.0, y, TILE, height).into()]);
    let spikes = TileSpec { shapes: part(6.0, 10.0), sensor: true, layer: Some(HAZARD_LAYER), ..tagged(SPIKES) };
    TilesSpec {
        at: COURSE.min(),
        size: Vector::new(TILE, TILE),
        rows: include_str!("course.txt").lines().map(String::from).collect(),
        palette: [
            ('i', tagged(ICE)),
            ('<', tagged(BELT)),
            ('H', TileSpec { sensor: true, ..tagged(LADDER) }),
            ('^', spikes),
            ('~', TileSpec { sensor: true, layer: Some(HAZARD_LAYER), ..tagged(WATER) }),
            ('v', TileSpec { shapes: part(0.0, 5.0), ..TileSpec::default() }),
        ]
        .into(),
    }
}

fn terrain() -> impl Iterator<Item = BodySpec> {
    let stair = |n: f64| Rect::new(476.0 + 12.0 * n, 268.0 - 4.0 * n, 12.0, 4.0 + 4.0 * n);
    let sky = Rect::new(0.0, -TILE, COURSE.width, TILE);
    let ladder_top = Rect::new(102.0 * TILE, 7.0 * TILE, 3.0 * TILE, 5.0);
    [
        BodySpec::solid(tiles()).named("tiles"),
        BodySpec::solid(Circle::new(346.0, 338.0, 88.0)).named("mound"),
        BodySpec::solid(sky),
        BodySpec::solid(ladder_top).with(Setting::OneWay(Some(Side::Top))),
    ]
    .into_iter()
    .chain((0..7).map(move |n| BodySpec::solid(stair(n.into()))))
}

fn settings(up: Side) -> Setting {
    Setting::Platformer(Some(Platformer::new().step_height(4.0).corner_correction(5.0).up(up)))
}

fn material(_: BodyId, tag: u32) -> Material {
    match tag {
        ICE => Material::Ice,
        BELT => Material::Conveyor(BELT_SPEED * f64::from(TICKS_PER_SECOND)),
        LADDER => Material::Ladder,
        _ => Material::Plain,
    }
}

impl Course {
    pub fn new() -> Result<Self> {
        let mut recorder = recording::start("the platformer level", terrain())?;
        let harbour = Harbour::new(&mut recorder)?;
        let mut add = |name: &str, body: BodySpec| recorder.insert(body.named(name));
        let hydrant = add("hydrant", BodySpec::solid(HYDRANT))?;
        let crusher = add("crusher", BodySpec::solid(Rect::new(1108.0, 112.0, 40.0, 32.0)))?;
        let ferry = add("ferry", BodySpec::solid(Rect::new(1168.0, 208.0, 48.0, 8.0)))?;
        let lift = BodySpec::solid(Rect::new(2176.0, 272.0, 48.0, 8.0)).with(Setting::OneWay(Some(Side::Top)));
        let lift = add("lift", lift)?;
        let wooden_crate = |x| {
            let body = BodySpec::actor(Rect::new(x, 252.0, 20.0, 20.0));
            body.with(Setting::Platformer(Some(Platformer::new()))).with(Setting::PushableBy(u32::MAX))
        };
        let crates = vec![add("near crate", wooden_crate(800.0))?, add("far crate", wooden_crate(828.0))?];
        let sensor = |area: Rect| BodySpec::sensor(area).with(Setting::Mask(DOG_LAYER));
        let flip_zone = add("flip zone", sensor(FLIP_ZONE))?;
        let goal = add("goal", sensor(HYDRANT.grown(4.0)))?;

        let dog = BodySpec::actor(Rect { x: 36.0, y: 256.0, ..STANDING }).origin(Origin::Feet);
        let dog = add("dog", dog.with(settings(Side::Top)).with(Setting::Layer(DOG_LAYER)))?;
        let hurt_box = BodySpec::sensor(Rect::new(42.0, 260.0, 12.0, 8.0))
            .with(Setting::AttachedTo(Some("dog".to_owned())))
            .with(Setting::Detects(Kinds::SENSORS))
            .with(Setting::Mask(HAZARD_LAYER));
        let hurt_box = add("hurt box", hurt_box)?;
        Ok(Self {
            recorder,
            dog: Dog { build: Some(BUILD), ..Dog::new(dog) },
            controller: Controller::default(),
            hurt_box,
            crusher: Machine { body: crusher, legs: CRUSHER_LEGS },
            ferry: Machine { body: ferry, legs: FERRY_LEGS },
            lift: Machine { body: lift, legs: LIFT_LEGS },
            harbour,
            crates,
            hydrant,
            flip_zone,
            goal,
            checkpoint: 0,
            mishaps: 0,
            clock: 0,
            won_at: None,
        })
    }

    /// Tells whether a machine crushed the dog.
    fn move_machines(&mut self) -> Result<bool> {
        let mut crushed = self.harbour.tick(&mut self.recorder, self.clock, self.dog.body)?;
        for machine in [&self.crusher, &self.ferry, &self.lift] {
            crushed |= machine.run(&mut self.recorder, self.clock, self.dog.body)?;
        }
        for &body in &self.crates {
            if self.world().floor(body).is_none() {
                self.recorder.move_by(body, Vector::new(0.0, 4.0))?;
            }
        }
        Ok(crushed)
    }

    /// Tells whether the dog met spikes or water.
    fn handle_events(&mut self) -> Result<bool> {
        let mut is_hurt = false;
        while let Some(event) = self.recorder.world_mut().next_event() {
            let entered = event.kind == EventKind::Enter;
            if event.sensor == self.flip_zone {
                let up = if entered { Side::Bottom } else { Side::Top };
                self.recorder.apply(self.dog.body, Change::Set(vec![settings(up)]))?;
            } else if event.sensor == self.goal {
                self.won_at.get_or_insert(self.clock);
            }
            is_hurt |= entered && event.sensor == self.hurt_box;
        }
        Ok(is_hurt)
    }

    pub fn return_to(&mut self, checkpoint: usize) -> Result<()> {
        self.checkpoint = checkpoint;
        self.recorder.apply(self.dog.body, Change::Set(vec![settings(Side::Top)]))?;
        self.recorder.apply(self.dog.body, Change::ForceShape(self.dog.build.unwrap_or(BUILD).shape(false)))?;
        self.recorder.apply(self.dog.body, Change::Teleport(SIGNS[checkpoint].0.into()))?;
        self.controller = Controller::default();
        Ok(())
    }
}

impl Game for Course {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        let crushed = self.move_machines()?;
        self.dog.platform(&mut self.recorder, &mut self.controller, buttons, material)?;
        if self.handle_events()? || crushed {
            self.mishaps += 1;
            self.return_to(self.checkpoint)?;
        }
        let x = self.dog.bounds(self.world()).center().x;
        self.checkpoint = SIGNS.iter().rposition(|(sign, _)| sign[0] <= x).unwrap_or(0).max(self.checkpoint);
        self.clock += 1;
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
        Framing { bounds: COURSE, size: Vector::new(380.0, 250.0) }
    }

    fn status(&self) -> String {
        let task = match self.won_at {
            Some(tick) => format!("Good dog! You reached the hydrant in {} seconds.", tick / TICKS_PER_SECOND),
            None => format!("The hydrant is far to the right. Sign {} of {}.", self.checkpoint + 1, SIGNS.len()),
        };
        format!("{task}    Mishaps: {}", self.mishaps)
    }

    fn help(&self) -> Help {
        &[
            ("Left, Right", "run (or A, D)"),
            ("Space", "jump"),
            ("Up", "climb"),
            ("Down", "crouch"),
            ("Down + Space", "drop through"),
        ]
    }
}
