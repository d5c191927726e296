//! Boxes that steer at random as they drive, and back away from what stops them. They block each other.

use crate::check::{self, Faults};
use crate::driver::dice;
use crate::game::Game;
use crate::measure::Outcome;
use crate::scene::{Scene, Solid, Vec2};
use std::time::Instant;

const SPEED: f64 = 3.0;
/// In radians a tick.
const FULL_LOCK: f64 = 0.05;
/// Drivers choose their steering and their gear this often.
const TICKS_A_CHOICE: usize = 20;

#[derive(Clone, Copy)]
pub struct Pose {
    pub centre: Vec2,
    pub radians: f64,
}

pub trait Cars {
    /// Not timed. The cars start at an angle of 0.
    fn new(scene: &Scene) -> Self;
    /// Asks a car to travel and turn by so much in this tick.
    fn drive(&mut self, car: usize, delta: Vec2, radians: f64);
    fn end_tick(&mut self) {}
    /// Where the last tick left a car.
    fn pose(&self, car: usize) -> Pose;
}

/// A unit is one car's tick. The result is the share of the distance asked that was gone.
pub fn run<E: Cars>(scene: &Scene, is_checked: bool) -> Outcome {
    let (mut engine, Game { count, ticks, .. }, dice) = (E::new(scene), scene.game, dice(scene.game));
    let mut poses: Vec<_> = scene.actors.iter().map(|&centre| Pose { centre, radians: 0.0 }).collect();
    poses.reserve(count * ticks);
    let mut speeds: Vec<f64> = dice[..count].iter().map(|die| SPEED.copysign(die[1])).collect();
    let (mut total, start) = (0.0, Instant::now());
    for tick in 0..ticks {
        let (before, choice) = (tick * count, tick / TICKS_A_CHOICE * count);
        for (car, speed) in speeds.iter().enumerate() {
            let (sin, cos) = poses[before + car].radians.sin_cos();
            engine.drive(car, [speed * cos, speed * sin], FULL_LOCK * dice[choice + car][0]);
        }
        engine.end_tick();
        for (car, speed) in speeds.iter_mut().enumerate() {
            let (from, to) = (poses[before + car].centre, engine.pose(car));
            let [x, y] = [to.centre[0] - from[0], to.centre[1] - from[1]];
            let share = (x * x + y * y).sqrt() / SPEED;
            if share < 0.3 && (tick + car).is_multiple_of(TICKS_A_CHOICE) {
                *speed = -*speed;
            }
            total += share;
            poses.push(to);
        }
    }
    let (units, time) = ((count * ticks) as f64, start.elapsed().as_nanos() as f64);
    let faults = is_checked.then(|| faults(scene, &poses[count..]));
    Outcome { nanoseconds: time / units, result: Some(total / units), faults }
}

/// A physics engine lets bodies sink in a little by design, so overlaps deeper than its skin are counted apart.
fn faults(scene: &Scene, poses: &[Pose]) -> Faults {
    let overlaps = |depth: f64| {
        let shrunk = |pose: &Pose| Solid::Box(pose.centre, scene.game.form.half().map(|v| v - depth), pose.radians);
        let ticks = poses.chunks(scene.game.count).map(|poses| poses.iter().map(shrunk).collect());
        check::turned_boxes_that_meet_anything(scene, ticks)
    };
    vec![("overlaps", overlaps(check::DEPTH)), ("deep overlaps", overlaps(check::SKIN))]
}

#[test]
fn cars_that_nothing_stops_are_found_out() {
    struct Ghosts(Vec<Pose>);
    impl Cars for Ghosts {
        fn new(scene: &Scene) -> Self {
            Self(scene.actors.iter().map(|&centre| Pose { centre, radians: 0.0 }).collect())
        }
        fn drive(&mut self, car: usize, [x, y]: Vec2, turn: f64) {
            let Pose { centre, radians } = self.0[car];
            self.0[car] = Pose { centre: [centre[0] + x, centre[1] + y], radians: radians + turn };
        }
        fn pose(&self, car: usize) -> Pose {
            self.0[car]
        }
    }
    let scene = Scene::new(Game { count: 50, ticks: 40, ..crate::table::CARS }, 1);
    assert!(run::<Ghosts>(&scene, true).faults.unwrap().iter().all(|&(_, count)| count > 0));
    assert!(run::<super::HydrantCars>(&scene, true).faults.unwrap().iter().all(|&(_, count)| count == 0));
}
