//! A horde of cats that find their way to the dog, through doors that open and shut.

use hydrant::{Body, BodyId, Capsule, Circle, Rect, Vector};
use hydrant_paths::Pathfinder;
use hydrant_scenario::{BodySpec, Recorder, Setting, ShapeSpec};

use super::{
    Framing, Game, Help, State,
    dog::{Blocking, Dog, SENDING_HELP},
    recording,
};
use crate::{Buttons, error::Result};

pub const MAZE: Rect = Rect::new(0.0, 0.0, 720.0, 480.0);
pub const CAT_RADIUS: f64 = 5.0;
const CAT_COUNT: u32 = 400;
const CAT_SPEED: f64 = 1.2;
const DOG_SPEED: f64 = 2.4;
/// Shut.
const GATE: Rect = Rect::new(233.0, 80.0, 6.0, 40.0);
/// It stays so many ticks at each end of its slide.
const GATE_REST: u32 = 300;

const WALLS: u32 = 1;
const DOG: u32 = 2;
const CATS: u32 = 4;

pub struct Horde {
    recorder: Recorder,
    dog: Dog,
    paths: Pathfinder,
    pub cats: Vec<BodyId>,
    pub gate: BodyId,
    clock: u32,
}

fn walls() -> [ShapeSpec; 15] {
    [
        Rect::new(0.0, 0.0, MAZE.width, 12.0).into(),
        Rect::new(0.0, MAZE.height - 12.0, MAZE.width, 12.0).into(),
        Rect::new(0.0, 0.0, 12.0, MAZE.height).into(),
        Rect::new(MAZE.width - 12.0, 0.0, 12.0, MAZE.height).into(),
        Rect::new(228.0, 12.0, 16.0, 68.0).into(),
        Rect::new(228.0, 120.0, 16.0, 250.0).into(),
        Rect::new(228.0, 402.0, 16.0, 66.0).into(),
        ShapeSpec::polygon([
            [470.0, 150.0],
            [620.0, 150.0],
            [620.0, 330.0],
            [470.0, 330.0],
            [470.0, 314.0],
            [604.0, 314.0],
            [604.0, 166.0],
            [470.0, 166.0],
        ]),
        Rect::new(470.0, 12.0, 16.0, 110.0).into(),
        Circle::new(340.0, 130.0, 34.0).into(),
        Circle::new(410.0, 400.0, 26.0).into(),
        Circle::new(560.0, 400.0, 18.0).into(),
        Capsule::new(420.0, 240.0, 20.0, 110.0).into(),
        ShapeSpec::from(Rect::new(280.0, 290.0, 100.0, 12.0)).rotated(-35.0),
        ShapeSpec::polygon([[560.0, 50.0], [660.0, 70.0], [600.0, 105.0]]),
    ]
}

impl Horde {
    pub fn new() -> Result<Self> {
        let mut recorder = recording::start("the horde", walls().map(BodySpec::solid))?;
        let gate = recorder.insert(BodySpec::solid(GATE).named("gate"))?;
        let dog = BodySpec::actor(Circle::new(545.0, 240.0, 11.0)).named("dog");
        let dog = Dog::new(recorder.insert(dog.with(Setting::Layer(DOG)).with(Setting::Mask(WALLS)))?);
        // The cats block nothing, so a recording replays exactly without them.
        let cat = |n: u32| {
            let circle = Circle::new(30.0 + 13.0 * f64::from(n % 14), 50.0 + 13.0 * f64::from(n / 14), CAT_RADIUS);
            recorder.world_mut().insert(Body::actor(circle).layer(CATS).mask(WALLS | DOG))
        };
        let cats = (0..CAT_COUNT).map(cat).collect::<hydrant::Result<_>>()?;
        Ok(Self { recorder, dog, paths: Pathfinder::new(), cats, gate, clock: 0 })
    }

    fn slide_gate(&mut self) -> Result<()> {
        let half_cycle = GATE_REST + GATE.height as u32;
        if self.clock % half_cycle >= GATE_REST {
            let way = if (self.clock / half_cycle).is_multiple_of(2) { -1.0 } else { 1.0 };
            self.recorder.move_by(self.gate, [0.0, way])?;
        }
        Ok(())
    }

    fn chase(&mut self) -> Result<()> {
        let world = self.recorder.world_mut();
        let goal = self.dog.bounds(world).center();
        let wish = |&cat: &BodyId| Ok(self.paths.toward(world, cat, goal)? * CAT_SPEED);
        let wishes = self.cats.iter().map(wish).collect::<Result<Vec<Vector>>>()?;
        Ok(world.move_crowd(&self.cats, &wishes)?)
    }
}

impl Game for Horde {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        self.slide_gate()?;
        self.dog.steer(&mut self.recorder, buttons, DOG_SPEED, Blocking::Sweep)?;
        self.chase()?;
        self.clock += 1;
        self.recorder.end_tick();
        Ok(())
    }

    fn click(&mut self, point: Vector) -> Result<()> {
        self.dog.errand.start(self.recorder.world(), self.dog.body, point)
    }

    fn change_shape(&mut self) -> Result<String> {
        self.dog.change_shape(&mut self.recorder, None)
    }

    fn state(&self) -> State<'_> {
        State::Played(&self.recorder, Some(&self.dog))
    }

    fn framing(&self) -> Framing {
        Framing::whole(MAZE)
    }

    fn status(&self) -> String {
        format!("{CAT_COUNT} cats take the shortest way to the dog, and notice when the gate opens.")
    }

    fn help(&self) -> Help {
        SENDING_HELP
    }
}
