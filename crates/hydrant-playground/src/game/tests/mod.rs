//! Every scene, played with no window.

mod arena;
mod course;
mod fair;
pub mod files;
mod horde;
mod shapes;
mod yard;

use hydrant::{Filter, OneWays, Rect};
use hydrant_scenario::{Runner, Scenario};

use super::{Game, recording};
use crate::Buttons;

const IDLE: Buttons = Buttons { x: 0.0, y: 0.0, jump: false };
const LEFT: Buttons = Buttons { x: -1.0, ..IDLE };
const RIGHT: Buttons = Buttons { x: 1.0, ..IDLE };
const UP: Buttons = Buttons { y: -1.0, ..IDLE };
const DOWN: Buttons = Buttons { y: 1.0, ..IDLE };

fn dog(game: &dyn Game) -> Rect {
    game.dog().unwrap().bounds(game.world())
}

fn is_free(game: &dyn Game) -> bool {
    let body = game.dog().unwrap().body;
    let filter = Filter::new().mask(game.world().info(body).unwrap().mask).one_ways(OneWays::Ignore);
    game.world().probe(body, [0.0, 0.0], filter).unwrap().is_empty()
}

fn hold(game: &mut dyn Game, buttons: Buttons, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(buttons).unwrap());
}

/// Presses buttons at random, each for a few ticks, and gives the dog's place after each tick.
fn mash(game: &mut dyn Game, seed: u64, ticks: u32) -> Vec<Rect> {
    let (mut random, mut buttons) = (fastrand::Rng::with_seed(seed), IDLE);
    let tick = |_| {
        if random.u8(..12) == 0 {
            buttons = Buttons { x: random.i8(-1..=1).into(), y: random.i8(-1..=1).into(), jump: random.bool() };
        }
        game.tick(buttons).unwrap();
        dog(game)
    };
    (0..ticks).map(tick).collect()
}

/// Saves the game, and runs the file. The dog's last ticks must follow `path` to the bit.
fn assert_replays(game: &dyn Game, path: &[Rect]) {
    let folder = tempfile::tempdir().unwrap();
    let file = recording::save(&game.recording().scenario, folder.path()).unwrap();
    let mut runner = Runner::new(Scenario::open(file).unwrap()).unwrap();
    let mut replayed = Vec::new();
    while let Some(tick) = runner.tick().unwrap() {
        assert!(tick.failures.is_empty(), "{}", tick.failures[0]);
        replayed.push(runner.world().bounds(runner.stage().id("dog").unwrap()).unwrap());
    }

    assert!(replayed.ends_with(path));
}
