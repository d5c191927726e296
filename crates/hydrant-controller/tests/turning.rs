//! The controller with up in any direction, on things that turn, and with ledge assist.

use hydrant::{Body, BodyId, Circle, Origin, Platformer, Rect, Shape, Vector, World};
use hydrant_controller::{Buttons, Controller, Jump};

const RIGHT: Buttons = Buttons { x: 1.0, ..Buttons::NONE };
const JUMP: Buttons = Buttons { jump: true, ..Buttons::NONE };

fn ball(world: &mut World, center: Vector, up: Vector) -> BodyId {
    world.insert(Body::actor(Circle::new(center.x, center.y, 6.0)).platformer(Platformer::new()).up(up)).unwrap()
}

fn toward(degrees: f64) -> Vector {
    Vector::new(degrees.to_radians().cos(), degrees.to_radians().sin())
}

/// Runs right with up as the floor's normal, and gives how far that went round the origin, in degrees.
fn run_round(world: &mut World, hero: BodyId, ticks: usize) -> f64 {
    let (mut controller, mut degrees) = (Controller::default(), 0.0);
    for tick in 0..ticks {
        let floor = world.floor(hero).unwrap_or_else(|| panic!("it left the floor at tick {tick}"));
        world.set_up(hero, floor.normal).unwrap();
        let from = world.position(hero).unwrap();
        let to = controller.update(world, hero, RIGHT).unwrap().moved.position;
        degrees += (from.x * to.y - from.y * to.x).atan2(from.dot(to)).to_degrees();
    }
    degrees
}

#[test]
fn a_held_direction_runs_round_a_planet_and_a_loop_at_full_speed() {
    let degrees_of = |radius: f64| (132.0 * (10.0 - 0.045) / radius).to_degrees();
    let mut planet = World::new();
    planet.insert(Body::solid(Circle::new(0.0, 0.0, 100.0))).unwrap();
    let hero = ball(&mut planet, Vector::new(0.0, -106.0), Vector::new(0.0, -1.0));
    let share = run_round(&mut planet, hero, 600) / degrees_of(106.0);
    assert!((share - 1.0).abs() < 0.01, "{share}");

    let mut hoop = World::new();
    let ring = |radius: f64| (0..36).map(move |index| toward(f64::from(index) * 10.0 + 5.0) * radius);
    hoop.insert(Body::solid(Shape::polygon_with_holes(ring(120.0), [ring(100.0)]))).unwrap();
    let hero = ball(&mut hoop, Vector::new(0.0, 90.0), Vector::new(0.0, -1.0));
    hoop.move_by(hero, [0.0, 10.0]).unwrap();
    let share = run_round(&mut hoop, hero, 600) / -degrees_of(93.7);
    assert!((share - 1.0).abs() < 0.02, "{share}");
}

#[test]
fn a_jump_anywhere_on_a_planet_is_as_high_and_comes_straight_down() {
    for degrees in (0..360).step_by(25) {
        let (mut world, up) = (World::new(), toward(degrees.into()));
        world.insert(Body::solid(Circle::new(0.0, 0.0, 100.0))).unwrap();
        let (hero, mut controller) = (ball(&mut world, up * 107.0, up), Controller::default());
        world.move_by(hero, up * -5.0).unwrap();
        let mut highest = 0.0_f64;
        for _ in 0..60 {
            world.set_up(hero, world.position(hero).unwrap()).unwrap();
            highest = highest.max(controller.update(&mut world, hero, JUMP).unwrap().moved.position.length());
        }
        let end = world.position(hero).unwrap();
        assert!((highest - 166.0).abs() < 0.01 && (end - up * 106.0).length() < 0.01, "{degrees}: {highest}, {end:?}");
    }
}

#[test]
fn a_wall_slide_and_a_wall_jump_work_with_any_up() {
    for degrees in (0..360).step_by(15) {
        let right = toward(degrees.into());
        let (mut world, up) = (World::new(), Vector::new(right.y, -right.x));
        let wall = [(10.0, -300.0), (30.0, -300.0), (30.0, 300.0), (10.0, 300.0)].map(|(x, y)| right * x + up * y);
        world.insert(Body::solid(Shape::polygon(wall))).unwrap();
        let (hero, mut controller) = (ball(&mut world, Vector::ZERO, up), Controller::default());
        controller.settings.screen_relative = false;
        for _ in 0..30 {
            controller.update(&mut world, hero, RIGHT).unwrap();
        }
        assert!((controller.velocity + up * 72.0).length() < 0.01, "{degrees}: {:?}", controller.velocity);
        controller.update(&mut world, hero, JUMP).unwrap();
        assert!(controller.jumped() == Some(Jump::Wall) && controller.velocity.dot(right) < -100.0, "{degrees}");
    }
}

#[test]
fn a_jump_keeps_the_speed_of_a_wheels_rim() {
    let mut world = World::new();
    let wheel = world.insert(Body::solid(Circle::new(0.0, 0.0, 100.0))).unwrap();
    let hero = ball(&mut world, Vector::new(0.0, -106.0), Vector::new(0.0, -1.0));
    let mut controller = Controller::default();
    controller.update(&mut world, hero, Buttons::NONE).unwrap();
    world.turn_by(wheel, 1.0).unwrap();
    controller.update(&mut world, hero, JUMP).unwrap();
    assert!((controller.velocity.x - 106.0 * 60_f64.to_radians()).abs() < 0.1, "{:?}", controller.velocity);
}

#[test]
fn with_ledge_assist_a_dash_that_clips_a_ledge_goes_on() {
    for (assist, end) in [(0.0, Vector::new(14.0, 0.0)), (4.0, Vector::new(66.0, -2.0))] {
        let mut world = World::new();
        world.insert(Body::solid(Rect::new(20.0, -2.0, 100.0, 50.0))).unwrap();
        let hero = Body::actor(Rect::new(-6.0, -16.0, 12.0, 16.0)).origin(Origin::Feet);
        let hero = world.insert(hero.platformer(Platformer::new().ledge_assist(assist))).unwrap();
        let mut controller = Controller::default();
        for _ in 0..9 {
            controller.update(&mut world, hero, Buttons { dash: true, ..Buttons::NONE }).unwrap();
        }
        assert!((world.position(hero).unwrap() - end).length() < 0.001, "{:?}", world.position(hero));
    }
}
