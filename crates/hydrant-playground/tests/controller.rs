//! The controller, compiled as a user's copy would be: outside the playground's crate.

#[path = "../src/controller.rs"]
mod controller;

use controller::{Buttons, Controller, Material};
use hydrant::{Body, BodyId, Platformer, Rect, Side, Vector, World};

const IDLE: Buttons = Buttons { x: 0.0, y: 0.0, jump: false };
const RIGHT: Buttons = Buttons { x: 1.0, ..IDLE };
const JUMP: Buttons = Buttons { jump: true, ..IDLE };

/// A hero that stands at the origin, on a floor that ends at x = 100.
struct Game {
    world: World,
    floor: BodyId,
    material: Material,
    floor_velocity: Vector,
    hero: BodyId,
    controller: Controller,
}

impl Game {
    fn new() -> Self {
        let mut world = World::new();
        let floor = world.insert(Body::solid(Rect::new(-900.0, 16.0, 1000.0, 16.0))).unwrap();
        let hero = world.insert(Body::actor(Rect::new(0.0, 0.0, 16.0, 16.0)).platformer(Platformer::new())).unwrap();
        let controller = Controller::new(hero);
        Self { world, floor, material: Material::Plain, floor_velocity: Vector::ZERO, hero, controller }
    }

    /// Gives the hero's position after each tick.
    fn hold(&mut self, buttons: Buttons, ticks: usize) -> Vec<Vector> {
        let tick = |_| {
            self.world.move_by(self.floor, self.floor_velocity).unwrap();
            let stride = self.controller.update(&mut self.world, buttons, |_, _| self.material).unwrap();
            assert!(stride.asked.length().is_finite() && (buttons.y > 0.0 || !stride.drop_through));
            stride.moved.position
        };
        (0..ticks).map(tick).collect()
    }

    fn position(&self) -> Vector {
        self.world.position(self.hero).unwrap()
    }

    fn hold_until_on_floor_is(&mut self, buttons: Buttons, on_floor: bool) -> usize {
        let done = |_: &usize| {
            self.hold(buttons, 1);
            self.world.floor(self.hero).is_some() == on_floor
        };
        (1..500).find(done).unwrap()
    }
}

fn height(path: &[Vector]) -> f64 {
    path.iter().map(|place| -place.y).fold(f64::MIN, f64::max)
}

#[test]
fn a_longer_press_jumps_higher_and_holding_does_not_jump_again() {
    let jump = |ticks| {
        let mut game = Game::new();
        height(&[game.hold(JUMP, ticks), game.hold(IDLE, 60)].concat())
    };
    assert!(jump(1) < 16.0 && jump(1) < jump(6) && jump(6) < jump(30) && (48.0..64.0).contains(&jump(30)));
    assert_eq!(height(&Game::new().hold(JUMP, 120)[45..]), 0.0);
}

#[test]
fn a_jump_works_for_six_ticks_after_a_ledge() {
    for (late, works) in [(0, true), (5, true), (6, false)] {
        let mut game = Game::new();
        game.hold_until_on_floor_is(RIGHT, false);
        game.hold(RIGHT, late);
        assert_eq!(height(&game.hold(Buttons { jump: true, ..RIGHT }, 20)) > 30.0, works, "{late} ticks late");
    }
}

#[test]
fn a_jump_pressed_up_to_six_ticks_before_landing_is_kept() {
    let dropped = || {
        let mut game = Game::new();
        game.world.teleport(game.hero, [0.0, -100.0]).unwrap();
        game
    };
    let fall = dropped().hold_until_on_floor_is(IDLE, true);
    for (early, works) in [(1, true), (6, true), (7, false)] {
        let mut game = dropped();
        game.hold(IDLE, fall - early);
        game.hold(JUMP, early);
        assert_eq!(height(&game.hold(JUMP, 20)) > 30.0, works, "{early} ticks early");
    }
}

#[test]
fn a_wall_slows_a_fall_and_a_wall_jump_kicks_away_from_it() {
    let mut game = Game::new();
    game.world.insert(Body::solid(Rect::new(16.0, -500.0, 16.0, 516.0))).unwrap();
    game.world.teleport(game.hero, [0.0, -200.0]).unwrap();
    game.hold(RIGHT, 30);
    let before = game.position();
    assert!(before.y < -160.0);
    game.hold(JUMP, 10);
    assert!(game.position().x < -10.0 && game.position().y < before.y - 30.0);
}

#[test]
fn a_jump_inherits_the_speed_of_a_lift() {
    let mut game = Game::new();
    game.floor_velocity = Vector::new(1.5, 0.0);
    game.hold(IDLE, 10);
    game.hold(JUMP, 60);
    assert!((game.position().x - 70.0 * 1.5).abs() <= 3.0, "it lands where it took off: {:?}", game.position());

    let mut game = Game::new();
    game.floor_velocity = Vector::new(0.0, -2.0);
    game.hold(IDLE, 10);
    assert!(height(&game.hold(JUMP, 30)) > 20.0 + 1.5 * height(&Game::new().hold(JUMP, 30)));
}

#[test]
fn ice_slides_and_a_conveyor_carries() {
    let skid = |material| {
        let mut game = Game { material, ..Game::new() };
        let released = *game.hold(Buttons { x: -1.0, ..IDLE }, 60).last().unwrap();
        game.hold(IDLE, 60);
        released.x - game.position().x
    };
    assert!(skid(Material::Plain) < 8.0 && skid(Material::Ice) > 48.0);
    assert_eq!(skid(Material::Conveyor(-1.0)).round(), (60.0 + skid(Material::Plain)).round());
}

#[test]
fn a_ladder_holds_the_hero_until_it_jumps_off() {
    let mut game = Game { material: Material::Ladder, ..Game::new() };
    game.world.insert(Body::sensor(Rect::new(0.0, -200.0, 16.0, 216.0))).unwrap();
    game.hold(Buttons { y: -1.0, ..IDLE }, 50);
    let held = game.position();
    game.hold(IDLE, 30);
    assert!(held.y < -60.0 && game.position() == held);
    game.hold(JUMP, 90);
    assert_eq!(game.position().y, 0.0);
}

#[test]
fn the_jump_is_the_same_in_metres_with_y_up_and_upside_down() {
    let usual = height(&Game::new().hold(JUMP, 30));
    for (mut world, up, rise) in
        [(World::y_up(), Side::Top, 1.0), (World::y_up(), Side::Bottom, -1.0), (World::new(), Side::Bottom, 1.0)]
    {
        let floor = world.insert(Body::solid(Rect::new(0.0, -rise, 1.0, 1.0))).unwrap();
        let hero =
            world.insert(Body::actor(Rect::new(0.0, 0.0, 1.0, 1.0)).platformer(Platformer::new().up(up))).unwrap();
        let mut game = Game { world, floor, hero, controller: Controller::new(hero), ..Game::new() };
        game.controller.scale = 1.0 / 16.0;
        let in_pixels: Vec<_> = game.hold(JUMP, 30).into_iter().map(|place| place * (-16.0 * rise)).collect();
        assert!((height(&in_pixels) - usual).abs() < 0.01);
    }
}

#[test]
fn a_nudge_is_taken_for_a_lift_unless_the_place_is_forgotten() {
    for (is_forgotten, thrown) in [(false, 5.0), (true, 0.0)] {
        let mut game = Game::new();
        game.hold(IDLE, 1);
        game.world.teleport(game.hero, [5.0, 0.0]).unwrap();
        if is_forgotten {
            game.controller.forget_place();
        }
        assert_eq!(game.hold(JUMP, 1)[0].x - 5.0, thrown);
    }
}
