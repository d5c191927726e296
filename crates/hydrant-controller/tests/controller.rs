//! The controller, played by its buttons.

use hydrant::{Body, BodyId, Error, Origin, Platformer, Rect, Side, Vector, World};
use hydrant_controller::{Buttons, Controller, Jump, Material, Settings};

const IDLE: Buttons = Buttons::NONE;
const DASH: Buttons = Buttons { dash: true, ..IDLE };
const RIGHT: Buttons = Buttons { x: 1.0, ..IDLE };
const JUMP: Buttons = Buttons { jump: true, ..IDLE };

/// A hero that stands at the origin, on a floor that ends at x = 100.
#[derive(Clone)]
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
        let controller = Controller::default();
        Self { world, floor, material: Material::Plain, floor_velocity: Vector::ZERO, hero, controller }
    }

    fn with(settings: Settings) -> Self {
        Self { controller: Controller::new(settings), ..Self::new() }
    }

    /// Gives the hero's position after each tick.
    fn hold(&mut self, buttons: Buttons, ticks: usize) -> Vec<Vector> {
        let tick = |_| {
            self.world.move_by(self.floor, self.floor_velocity).unwrap();
            let stride =
                self.controller.update_with(&mut self.world, self.hero, buttons, |_, _| self.material).unwrap();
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
    assert_eq!(skid(Material::Conveyor(-60.0)).round(), (60.0 + skid(Material::Plain)).round());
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
fn a_knock_back_or_a_teleport_is_not_taken_for_a_lift() {
    for lift in [0.0, 1.5] {
        let jump_after = |knock: fn(&mut Game)| {
            let mut game = Game { floor_velocity: Vector::new(lift, 0.0), ..Game::new() };
            game.hold(IDLE, 5);
            knock(&mut game);
            let start = game.position();
            (game.hold(JUMP, 35)[34] - start).x.round()
        };
        let usual = jump_after(|_| ());
        assert_eq!(usual, (36.0 * lift).round());
        assert_eq!(jump_after(|game| drop(game.world.move_by(game.hero, [-10.0, 0.0]))), usual);
        assert_eq!(jump_after(|game| game.world.teleport(game.hero, [-300.0, 0.0]).unwrap()), usual);
    }
    let mut game = Game::new();
    game.hold(IDLE, 5);
    game.world.teleport(game.floor, [-800.0, 16.0]).unwrap();
    assert_eq!(game.hold(JUMP, 35)[34].x, 0.0);
}

#[test]
fn a_jump_and_a_run_are_as_set_at_any_tick_rate() {
    for rate in [20, 30, 60, 144, 1000] {
        let mut game = Game::with(Settings::new(50.0, 0.5, 80.0).ticks_per_second(rate as f64));
        let path = game.hold(JUMP, rate + 1);
        assert!((path[rate / 2 - 1].y + 50.0).abs() < 0.01 && height(&path) == -path[rate / 2 - 1].y, "{rate}");
        // Gaining speed steadily for 0.09 s loses half of what that time would have covered.
        let run = game.hold(RIGHT, rate)[rate - 1].x;
        assert!((run - 80.0 * (1.0 - 0.045)).abs() < 0.01, "{run} at {rate}");
        assert_eq!(game.controller.velocity, Vector::new(80.0, 0.0));
    }
}

/// Runs at a wall, jumps, slides down it, kicks off it and dashes.
fn routine(game: &mut Game) -> Vec<Vector> {
    let leap = Buttons { jump: true, ..RIGHT };
    [(RIGHT, 20), (leap, 35), (RIGHT, 1), (leap, 4), (IDLE, 3), (Buttons { x: -1.0, ..DASH }, 60)]
        .into_iter()
        .flat_map(|(buttons, ticks)| game.hold(buttons, ticks))
        .collect()
}

/// A floor, a wall and a hero, in units of `size` pixels, with these as the hero's right and up.
fn turned_game(mut world: World, side: Side, right: Vector, up: Vector, size: f64) -> Game {
    let area = |[x, y, width, height]: [f64; 4]| {
        let [a, b] = [right * x + up * y, right * (x + width) + up * (y + height)].map(|corner| corner / size);
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    };
    let floor = world.insert(Body::solid(area([-400.0, -24.0, 800.0, 16.0]))).unwrap();
    world.insert(Body::solid(area([56.0, -8.0, 16.0, 400.0]))).unwrap();
    let hero = Body::actor(area([-8.0, -8.0, 16.0, 16.0])).origin(Origin::Center);
    let hero = world.insert(hero.platformer(Platformer::new().up(side))).unwrap();
    Game { world, floor, hero, ..Game::with(Settings::new(60.0 / size, 1.0 / 3.0, 132.0 / size)) }
}

#[test]
fn it_plays_the_same_in_metres_with_y_up_and_with_any_side_up() {
    let [east, south] = [Vector::new(1.0, 0.0), Vector::new(0.0, 1.0)];
    let usual = routine(&mut turned_game(World::new(), Side::Top, east, -south, 1.0));
    assert!(usual[55].x == 48.0 && usual[59].x < 40.0 && usual[122].x < -100.0, "{usual:?}");
    for (world, side, right, up) in [
        (World::y_up(), Side::Top, east, south),
        (World::y_up(), Side::Bottom, east, -south),
        (World::y_up(), Side::Left, south, -east),
        (World::new(), Side::Bottom, east, south),
        (World::new(), Side::Left, -south, -east),
        (World::new(), Side::Right, south, east),
    ] {
        let path = routine(&mut turned_game(world, side, right, up, 16.0));
        for (place, usual) in path.into_iter().zip(&usual) {
            assert!(((right * usual.x - up * usual.y) - place * 16.0).length() < 0.02, "{side:?}: {place:?}");
        }
    }
}

#[test]
fn flipping_gravity_keeps_the_velocity_and_the_screens_right() {
    let mut game = Game::new();
    game.hold(Buttons { jump: true, ..RIGHT }, 15);
    let before = game.controller.velocity;
    game.world.set_platformer(game.hero, Some(Platformer::new().up(Side::Bottom))).unwrap();
    game.hold(RIGHT, 1);
    assert!((game.controller.velocity - before - Vector::new(0.0, -18.0)).length() < 1e-9);
}

#[test]
fn a_spring_rises_as_high_as_asked_whatever_the_jump_button_does() {
    for buttons in [IDLE, JUMP] {
        let mut game = Game::new();
        game.hold(IDLE, 2);
        game.controller.velocity.y = -game.controller.settings.speed_to_rise(100.0);
        assert!((height(&game.hold(buttons, 60)) - 100.0).abs() < 0.05);
    }
}

#[test]
fn an_impulse_slides_to_a_stop_and_a_ground_pound_keeps_its_speed() {
    let mut game = Game::new();
    game.controller.impulse([-264.0, 0.0]);
    // Twice a run's speed takes twice as long to lose.
    assert!((game.hold(IDLE, 30)[29].x + 264.0 * 0.18 / 2.0).abs() < 0.01);

    game.world.teleport(game.hero, [0.0, -500.0]).unwrap();
    game.controller.velocity = Vector::new(0.0, 1200.0);
    assert_eq!(game.hold(IDLE, 10)[9].y, -300.0);
}

#[test]
fn air_jumps_are_counted_and_come_back_on_the_floor() {
    for air_jumps in 0..3 {
        let mut game = Game::with(Settings::default().air_jumps(air_jumps));
        for _flight in 0..2 {
            let mut jumps = Vec::new();
            for _press in 0..4 {
                game.hold(JUMP, 1);
                jumps.extend(game.controller.jumped());
                game.hold(JUMP, 4);
                game.hold(IDLE, 1);
            }
            assert_eq!(jumps, [vec![Jump::Floor], vec![Jump::Air; air_jumps as usize]].concat());
            game.hold(IDLE, 90);
        }
    }
}

#[test]
fn a_dash_goes_its_distance_level_and_only_once_in_the_air() {
    for rate in [30, 60, 144] {
        let mut game = Game::with(Settings::default().dash(40.0, 1.0 / 6.0).ticks_per_second(rate as f64));
        game.world.teleport(game.hero, [0.0, -2000.0]).unwrap();
        let end = game.hold(Buttons { x: -1.0, ..DASH }, rate / 6)[rate / 6 - 1];
        assert!((end - Vector::new(-40.0, -2000.0)).length() < 0.001 && game.controller.is_dashing(), "{end:?}");
        game.hold(IDLE, rate);
        game.hold(DASH, 1);
        assert!(!game.controller.is_dashing());

        game.hold(IDLE, 6 * rate);
        let start = game.position();
        assert!((game.hold(DASH, rate / 6)[rate / 6 - 1] - start - Vector::new(-40.0, 0.0)).length() < 0.001);
        game.hold(IDLE, 1);
        game.hold(DASH, 1);
        assert!(!game.controller.is_dashing(), "it has to wait");
    }
}

#[test]
fn an_aimed_dash_goes_where_the_buttons_point() {
    let mut game = Game::with(Settings::default().dash(50.0, 0.1));
    game.controller.settings.aimed_dash = true;
    let end = game.hold(Buttons { x: 0.6, y: -0.8, ..DASH }, 6)[5];
    assert!((end - Vector::new(30.0, -40.0)).length() < 0.001, "{end:?}");
}

#[test]
fn the_state_at_any_tick_goes_on_as_the_controller_would() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut game = Game { floor_velocity: Vector::new(0.5, -0.25), ..Game::with(Settings::default().air_jumps(1)) };
    game.world.insert(Body::solid(Rect::new(-60.0, -900.0, 16.0, 900.0))).unwrap();
    let mut twin = game.clone();
    for _ in 0..300 {
        let buttons = Buttons { x: dice.i8(-1..=1).into(), y: 0.0, jump: dice.bool(), dash: dice.u8(..8) == 0 };
        for _ in 0..dice.u8(1..9) {
            twin.controller = Controller::new(game.controller.settings);
            assert!(twin.controller.set_state(&game.controller.state()[1..]).is_err());
            twin.controller.set_state(&game.controller.state()).unwrap();
            assert_eq!(twin.controller, game.controller);
            assert_eq!(twin.hold(buttons, 1), game.hold(buttons, 1));
        }
    }
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let refusal = |spoil: fn(&mut Game, &mut Buttons)| {
        let (mut game, mut buttons) = (Game::new(), JUMP);
        spoil(&mut game, &mut buttons);
        let before = (format!("{:?}", game.controller), game.world.checksum());
        let error: Error = game.controller.update(&mut game.world, game.hero, buttons).unwrap_err();
        assert_eq!((format!("{:?}", game.controller), game.world.checksum()), before);
        error.to_string()
    };
    assert!(refusal(|game, _| game.controller.settings.time_to_top = 0.0).starts_with("time_to_top is 0"));
    assert!(refusal(|game, _| game.controller.settings.dash_time = -1.0).starts_with("dash_time is -1"));
    assert!(refusal(|game, _| game.controller.impulse([f64::NAN, 0.0])).starts_with("velocity.x is NaN"));
    assert!(refusal(|_, buttons| buttons.y = f64::NAN).starts_with("buttons.y is NaN"));
    assert!(refusal(|game, _| game.hero = game.floor).ends_with("must be a platformer actor"));
    assert!(refusal(|game, _| game.world.remove(game.hero).unwrap()).contains("was removed"));
}
