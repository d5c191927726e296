//! The workloads, by name.

use crate::game::{Call::*, Form::*, Game, Play::*, Scenery::*};
use crate::level_load::Map;
use crate::scene::TILE;
use crate::workload::{Job, Workload};

pub const JUMPING_BOXES: Game = Game::new(Box([12.0, 14.0]), RunAndJump, Tiles);
pub const CROWD_OF_BOXES: Game = Game::new(Box([12.0, 12.0]), Wander(2.0), Crates).blocking(4000);
pub const CROWD_OF_CIRCLES: Game = Game::new(Circle(6.0), Wander(2.0), Forest).blocking(4000);
const SOFT_HORDE: Game = Game { count: 5000, ..Game::new(Circle(6.0), Chase, Forest).ticks(400) };
const HORDE_IN_CRATES: Game = Game::new(Circle(6.0), Chase, Crates).blocking(1000).ticks(300);
pub const RIDERS: Game = Game { count: 1000, ..Game::new(Capsule([12.0, 24.0]), RunAndJump, Terrain) };
pub const CARS: Game = Game::new(Box([24.0, 12.0]), Wander(3.0), Forest).blocking(1000).ticks(120);

/// Each group can be run by its name, and is summed up in the report.
pub const GROUPS: [(&str, &[Workload]); 2] = [("games", GAMES), ("mixes", MIXES)];

/// Shorter names, and the workloads that they stand for.
pub const ALIASES: [(&str, &str); 3] =
    [("tiles", "boxes-jump-tiles"), ("crowd", "boxes-crowd"), ("rays", "rays-tiles")];

pub fn workloads() -> impl Iterator<Item = &'static Workload> {
    GAMES.iter().chain(MIXES).chain(OTHERS)
}

const fn row(name: &'static str, game: Game) -> Workload {
    Workload { name, game, job: Job::Play }
}

/// The mixes of shapes, scenery and calls that games use most. The headline figures come from these.
pub const GAMES: &[Workload] = &[
    row("boxes-jump-tiles", JUMPING_BOXES),
    row("boxes-crowd", CROWD_OF_BOXES),
    row("capsules-jump-tiles", Game::new(Capsule([12.0, 15.0]), RunAndJump, Tiles)),
    row("boxes-jump-cave", Game::new(Box([12.0, 14.0]), RunAndJump, Cave)),
    row("capsules-jump-cave", Game::new(Capsule([12.0, 24.0]), RunAndJump, Cave)),
    row("callback-jump-tiles", Game::new(Box([12.0, 14.0]), RunAndJump, Tiles).call(Callback)),
    row("circles-tiles", Game::new(Circle(6.0), Wander(2.0), Tiles)),
    row("assisted-tiles", Game::new(Box([12.0, 12.0]), Wander(2.0), Tiles).call(Assisted)),
    row("circles-cave", Game::new(Circle(6.0), Wander(2.0), Cave)),
    row("boxes-forest", Game::new(Box([12.0, 12.0]), Wander(2.0), Forest)),
    row("circles-crowd", CROWD_OF_CIRCLES),
    row("horde", Game::new(Circle(6.0), Chase, Forest).blocking(1500).ticks(300)),
    row("bullets", Game::new(Circle(2.0), Fly(12.0), Forest).call(Stop)),
    row("rays-forest", Game::new(Circle(2.0), Rays(256.0), Forest)),
    row("rays-cave", Game::new(Circle(2.0), Rays(256.0), Cave)),
    row("blasts", Game::new(Circle(6.0), Blasts(48.0), Forest).blocking(4000).ticks(10)),
];

/// Other mixes of the same parts, to show whether the speed on `GAMES` is general.
const MIXES: &[Workload] = &[
    row("circles-jump-tiles", Game::new(Circle(6.0), RunAndJump, Tiles)),
    row("capsules-jump-forest", Game::new(Capsule([12.0, 24.0]), RunAndJump, Forest)),
    row("callback-capsules-forest", Game::new(Capsule([12.0, 24.0]), Wander(2.0), Forest).call(Callback)),
    row("no-snap-cave", Game::new(Box([12.0, 14.0]), RunAndJump, Cave).call(NoSnap)),
    row("assisted-circles-crates", Game::new(Circle(6.0), Wander(2.0), Crates).call(Assisted)),
    row("fast-boxes-tiles", Game::new(Box([12.0, 12.0]), Wander(8.0), Tiles)),
    row("fast-circles-forest", Game::new(Circle(6.0), Wander(8.0), Forest)),
    row("large-boxes-cave", Game::new(Box([30.0, 30.0]), Wander(2.0), Cave)),
    row("large-circles-tiles", Game::new(Circle(15.0), Wander(2.0), Tiles)),
    row("box-horde", Game::new(Box([12.0, 12.0]), Chase, Crates).blocking(1500).ticks(300)),
    row("box-bullets-tiles", Game::new(Box([4.0, 4.0]), Fly(12.0), Tiles).call(Stop)),
    row("box-bullets-cave", Game::new(Box([4.0, 4.0]), Fly(12.0), Cave).call(Stop)),
    row("rays-crates", Game::new(Circle(2.0), Rays(256.0), Crates)),
    row("rays-tiles", Game::new(Circle(2.0), Rays(256.0), Tiles)),
    row("long-rays-forest", Game::new(Circle(2.0), Rays(1000.0), Forest)),
    row("blasts-cave", Game::new(Circle(6.0), Blasts(48.0), Cave).blocking(4000).ticks(10)),
];

const OTHERS: &[Workload] = &[
    row("slopes", Game::new(Capsule([12.0, 24.0]), RunAndJump, Terrain)),
    Workload { name: "see-saws", game: RIDERS, job: Job::SeeSaws },
    Workload { name: "cars", game: CARS, job: Job::Cars },
    Workload { name: "chase", game: SOFT_HORDE, job: Job::Chase },
    Workload { name: "rollback", game: CROWD_OF_BOXES, job: Job::Rollback },
    Workload { name: "tiles-mixed", game: JUMPING_BOXES, job: Job::Dressed { scale: 1.0 } },
    Workload { name: "tiles-metres", game: JUMPING_BOXES, job: Job::Dressed { scale: 1.0 / TILE } },
    Workload { name: "tiles-level", game: JUMPING_BOXES, job: Job::Level },
    Workload { name: "level-load", game: JUMPING_BOXES, job: Job::Load(Map::PLAIN) },
    Workload { name: "level-load-zlib", game: JUMPING_BOXES, job: Job::Load(Map::ZLIB) },
    Workload {
        name: "level-load-isometric",
        game: JUMPING_BOXES,
        job: Job::Load(Map { is_isometric: true, ..Map::ZLIB }),
    },
    Workload { name: "level-load-10x", game: JUMPING_BOXES, job: Job::Load(Map { side: 3162, ..Map::PLAIN }) },
    // Longer runs, so that Node's compiler has settled for most of each.
    Workload { name: "js-tiles", game: Game { count: 1000, ticks: 300, ..JUMPING_BOXES }, job: Job::JavaScript },
    Workload { name: "js-crowd", game: CROWD_OF_BOXES.ticks(120), job: Job::JavaScript },
    Workload { name: "js-horde", game: HORDE_IN_CRATES, job: Job::JavaScriptHorde { is_soft: false } },
    Workload { name: "js-horde-soft", game: HORDE_IN_CRATES, job: Job::JavaScriptHorde { is_soft: true } },
];
