//! A top-down game: fetch the bones, dodge the cats, and go through the door.

use std::collections::VecDeque;

use hydrant::{Body, BodyId, Capsule, Circle, Contact, EventKind, Filter, MoveOptions, Rect, Response, Vector};
use hydrant_scenario::{BodySpec, Change, Recorder, Setting, ShapeSpec};

use super::{
    Framing, Game, Help, State, TICKS_PER_SECOND,
    car::Car,
    dog::{Blocking, Dog},
    recording,
};
use crate::{Buttons, error::Result};

pub const WALLS: u32 = 1;
const DOG: u32 = 2;
const CATS: u32 = 4;
const BALLS: u32 = 8;
const CAR: u32 = 16;
const BLOCKS_DOG: u32 = WALLS | CATS | CAR;

pub const PARK: Rect = Rect::new(0.0, 0.0, 660.0, 440.0);
pub const HYDRANT: Rect = Rect::new(618.0, 202.0, 24.0, 36.0);
const DOOR: Rect = Rect::new(563.0, 192.0, 10.0, 56.0);
const BONES: [[f64; 2]; 6] =
    [[150.0, 52.0], [288.0, 150.0], [470.0, 70.0], [470.0, 380.0], [288.0, 396.0], [196.0, 290.0]];
const DOG_SPEED: f64 = 2.2;
const CAT_SPEED: f64 = 1.1;
const CAT_SIGHT: f64 = 220.0;
const NAP_TICKS: u32 = 240;
pub const BALL_RADIUS: f64 = 2.5;
const BALL_SPEED: f64 = 2.5;
const THROW_SPEED: f64 = 7.0;
const THROW_TICKS: u32 = 70;
const MAX_BALLS: usize = 400;

pub struct Cat {
    pub body: BodyId,
    pub sees_dog: bool,
    /// Ticks left of the nap that a thrown ball caused.
    pub nap: u32,
    /// Where it last saw the dog, until it gets there or is held up.
    goal: Option<Vector>,
}

pub struct Ball {
    pub body: BodyId,
    velocity: Vector,
    /// Ticks for which it is still fast enough to stun a cat.
    pub thrown: u32,
}

pub struct Arena {
    recorder: Recorder,
    dog: Dog,
    aim: Vector,
    pub car: Car,
    pub is_driving: bool,
    pub cats: Vec<Cat>,
    pub balls: VecDeque<Ball>,
    pub bones: Vec<BodyId>,
    pub door: BodyId,
    pub hydrant: BodyId,
    goal: BodyId,
    pub scratches: u32,
    /// The dog cannot be scratched again before this tick.
    pub safe_until: u32,
    pub clock: u32,
    pub won_at: Option<u32>,
    contacts: Vec<Contact>,
}

fn walls() -> Vec<ShapeSpec> {
    // One concave half of the outer wall, mirrored for the other.
    let half = [
        [0.0, 220.0],
        [0.0, 0.0],
        [660.0, 0.0],
        [660.0, 220.0],
        [648.0, 220.0],
        [648.0, 170.0],
        [576.0, 170.0],
        [576.0, 192.0],
        [560.0, 192.0],
        [560.0, 90.0],
        [486.0, 16.0],
        [90.0, 16.0],
        [16.0, 90.0],
        [16.0, 220.0],
    ];
    vec![
        ShapeSpec::polygon(half),
        ShapeSpec::polygon(half.map(|[x, y]| [x, PARK.height - y])),
        Circle::new(288.0, 220.0, 40.0).into(),
        Circle::new(400.0, 330.0, 22.0).into(),
        Circle::new(226.0, 90.0, 18.0).into(),
        Capsule::new(130.0, 220.0, 22.0, 120.0).into(),
        Capsule::new(490.0, 220.0, 22.0, 70.0).into(),
        ShapeSpec::from(Rect::new(366.0, 70.0, 100.0, 14.0)).rotated(45.0),
        ShapeSpec::polygon([[130.0, 350.0], [200.0, 325.0], [235.0, 375.0]]),
    ]
}

/// A direction for each number. Neighbouring numbers point well apart.
fn spray(n: u32) -> Vector {
    let (y, x) = (f64::from(n) * 2.4).sin_cos();
    Vector::new(x, y)
}

impl Arena {
    pub fn new() -> Result<Self> {
        let solids = walls().into_iter().map(BodySpec::solid);
        let mut recorder = recording::start("the arena", solids)?;
        let hydrant = recorder.insert(BodySpec::solid(HYDRANT).named("hydrant"))?;
        let door = recorder.insert(BodySpec::solid(DOOR).named("door"))?;
        let dog = BodySpec::actor(Circle::new(62.0, 220.0, 12.0)).named("dog");
        let dog = recorder.insert(dog.with(Setting::Layer(DOG)).with(Setting::Mask(BLOCKS_DOG)))?;
        let car = Car::spec(Vector::new(72.0, 318.0)).named("car").with(Setting::Angle(45.0));
        let car = recorder.insert(car.with(Setting::Layer(CAR)).with(Setting::Mask(WALLS | CATS | DOG)))?;
        let mut sensor = |shape: ShapeSpec| recorder.insert(BodySpec::sensor(shape).with(Setting::Mask(DOG)));
        let goal = sensor(Rect::new(598.0, 170.0, 50.0, 100.0).into())?;
        let bones = BONES.iter().map(|&[x, y]| sensor(Circle::new(x, y, 9.0).into())).collect::<Result<_, _>>()?;
        let mut cats = Vec::new();
        for n in 0..30 {
            let den = Vector::from([[316.0, 78.0], [398.0, 226.0], [312.0, 326.0]][n as usize / 10]);
            let place = den + spray(n) * (14.0 * (f64::from(n % 10) + 0.5).sqrt());
            let cat = BodySpec::actor(Circle::new(place.x, place.y, 8.0))
                .with(Setting::Layer(CATS))
                .with(Setting::Mask(WALLS | DOG | CATS | CAR))
                .with(Setting::PushableBy(DOG | CAR));
            cats.push(Cat { body: recorder.insert(cat)?, sees_dog: false, nap: 0, goal: None });
        }
        let mut arena = Self {
            recorder,
            dog: Dog::new(dog),
            aim: Vector::new(1.0, 0.0),
            car: Car { body: car, speed: 0.0 },
            is_driving: false,
            cats,
            balls: VecDeque::new(),
            bones,
            door,
            hydrant,
            goal,
            scratches: 0,
            safe_until: 0,
            clock: 0,
            won_at: None,
            contacts: Vec::new(),
        };
        for n in 0..300 {
            let from = Vector::new(288.0, 220.0) + spray(n) * (45.0 + f64::from(n % 12));
            arena.launch(from, spray(n * 3 + 1), 0)?;
        }
        Ok(arena)
    }

    /// Balls block nothing, so a recording replays exactly without them, and they are left out of it.
    fn launch(&mut self, from: Vector, heading: Vector, thrown: u32) -> Result<()> {
        let world = self.recorder.world_mut();
        if self.balls.len() == MAX_BALLS
            && let Some(oldest) = self.balls.pop_front()
        {
            world.remove(oldest.body)?;
        }
        let ball = Body::actor(Circle::new(from.x, from.y, BALL_RADIUS)).layer(BALLS).mask(WALLS | CATS);
        self.balls.push_back(Ball { body: world.insert(ball)?, velocity: heading, thrown });
        Ok(())
    }

    fn move_dog(&mut self, buttons: Buttons) -> Result<()> {
        let heading = Vector::new(buttons.x, buttons.y);
        if heading != Vector::ZERO {
            self.aim = heading.normalized();
        }
        self.dog.walk(&mut self.recorder, heading.normalized() * DOG_SPEED, Blocking::Sweep)?;
        self.contacts.clone_from(&self.dog.contacts);
        if buttons.jump {
            let from = self.dog.bounds(self.world()).center();
            self.launch(from, self.aim + spray(self.clock) * 0.2, THROW_TICKS)?;
        } else if self.contacts.iter().any(|contact| contact.body == self.car.body) {
            self.get_in()?;
        }
        Ok(())
    }

    /// With the car as its named carrier, the dog goes wherever that does. Nothing need block it meanwhile.
    fn get_in(&mut self) -> Result<()> {
        let seat = self.world().center(self.car.body).unwrap_or_default();
        let riding = vec![Setting::Mask(0), Setting::Carrier(Some("car".to_owned()))];
        self.recorder.apply(self.dog.body, Change::TeleportCenter(seat))?;
        self.recorder.apply(self.dog.body, Change::Set(riding))?;
        self.is_driving = true;
        Ok(())
    }

    fn drive(&mut self, buttons: Buttons) -> Result<()> {
        self.contacts = self.car.drive(&mut self.recorder, buttons)?;
        self.dog.pose(90.0 - self.world().angle(self.car.body).unwrap_or_default().abs(), false);
        if buttons.jump {
            self.recorder.apply(self.dog.body, Change::Set(vec![Setting::Mask(BLOCKS_DOG), Setting::Carrier(None)]))?;
            self.recorder.apply(self.dog.body, Change::Separate)?;
            (self.is_driving, self.car.speed) = (false, 0.0);
        }
        Ok(())
    }

    fn move_cats(&mut self) -> Result<()> {
        let dog = self.dog.bounds(self.world()).center();
        for cat in &mut self.cats {
            // A napping cat is on no layer, so that the dog can step over it and is never walled in.
            let layer = if cat.nap > 1 { 0 } else { CATS };
            if self.recorder.world().info(cat.body).is_some_and(|info| info.layer != layer) {
                self.recorder.apply(cat.body, Change::Set(vec![Setting::Layer(layer)]))?;
            }
            let world = self.recorder.world();
            let Some(eye) = world.center(cat.body) else { continue };
            cat.nap = cat.nap.saturating_sub(1);
            cat.sees_dog = cat.nap == 0
                && self.won_at.is_none()
                && (dog - eye).length() < CAT_SIGHT
                && world.cast_ray(eye, dog - eye, Filter::new().mask(WALLS))?.is_none();
            cat.goal = if cat.sees_dog { Some(dog) } else { cat.goal.filter(|&goal| (goal - eye).length() > 24.0) };
            let Some(goal) = cat.goal.filter(|_| cat.nap == 0) else { continue };
            let moved = self.recorder.move_by(cat.body, (goal - eye).normalized() * CAT_SPEED)?;
            self.contacts.extend(moved.contacts());
            if moved.delta.length() < CAT_SPEED / 4.0 {
                cat.goal = None;
            }
            let reached_dog = moved.contacts().iter().any(|contact| contact.body == self.dog.body);
            if reached_dog && cat.sees_dog && self.clock >= self.safe_until {
                self.scratches += 1;
                self.safe_until = self.clock + TICKS_PER_SECOND;
            }
        }
        Ok(())
    }

    fn move_balls(&mut self) -> Result<()> {
        let bounce = MoveOptions::new().response(Response::Bounce);
        for ball in &mut self.balls {
            let step = ball.velocity.normalized() * if ball.thrown > 0 { THROW_SPEED } else { BALL_SPEED };
            let moved = self.recorder.world_mut().move_with(ball.body, step, bounce)?;
            ball.velocity = moved.clip(step);
            self.contacts.extend(moved.contacts());
            for contact in moved.contacts().iter().filter(|_| ball.thrown > 0) {
                if let Some(cat) = self.cats.iter_mut().find(|cat| cat.body == contact.body) {
                    cat.nap = NAP_TICKS;
                }
            }
            ball.thrown = ball.thrown.saturating_sub(1);
        }
        Ok(())
    }

    fn collect(&mut self) -> Result<()> {
        while let Some(event) = self.recorder.world_mut().next_event() {
            if event.kind == EventKind::Exit {
                continue;
            }
            if event.sensor == self.goal {
                self.won_at.get_or_insert(self.clock);
            } else if let Some(index) = self.bones.iter().position(|&bone| bone == event.sensor) {
                self.recorder.apply(self.bones.remove(index), Change::Remove)?;
            }
        }
        Ok(())
    }
}

impl Game for Arena {
    fn tick(&mut self, buttons: Buttons) -> Result<()> {
        self.clock += 1;
        if self.is_driving {
            self.drive(buttons)?;
        } else {
            self.move_dog(buttons)?;
        }
        self.move_cats()?;
        self.move_balls()?;
        self.collect()?;
        if self.bones.is_empty() && self.world().bounds(self.door).is_some_and(|door| door.max().y > DOOR.y) {
            self.recorder.move_by(self.door, Vector::new(0.0, -1.0))?;
        }
        self.recorder.end_tick();
        Ok(())
    }

    fn change_shape(&mut self) -> Result<String> {
        self.dog.change_shape(&mut self.recorder, None)
    }

    fn state(&self) -> State<'_> {
        State::Played(&self.recorder, Some(&self.dog))
    }

    fn contacts(&self) -> Vec<Contact> {
        self.contacts.clone()
    }

    fn framing(&self) -> Framing {
        Framing::whole(PARK)
    }

    fn status(&self) -> String {
        let task = match (self.won_at, self.bones.len()) {
            (Some(tick), _) => format!("Good dog! You reached the hydrant in {} seconds.", tick / TICKS_PER_SECOND),
            (None, 0) => "The door is open. Get to the hydrant!".to_owned(),
            (None, left) => format!("Fetch every bone to open the door: {left} to go."),
        };
        format!("{task}    Scratches: {}    Balls: {}", self.scratches, self.balls.len())
    }

    fn help(&self) -> Help {
        if self.is_driving {
            &[("Up, Down", "drive, reverse"), ("Left, Right", "steer"), ("Space", "get out")]
        } else {
            &[("Arrows, WASD", "walk"), ("Space", "throw balls"), ("Touch the car", "get in")]
        }
    }
}
