//! A level, an actor and its trips.

use crate::game::{Form, Game, Play, Scenery};
use crate::rng::Rng;
use crate::scene::{SIZE, Scene, Solid, TILE, Vec2};

const TRIPS: usize = 300;

#[derive(Clone)]
pub struct Course {
    pub name: String,
    pub size: Vec2,
    pub level: Level,
    pub actor: Form,
    pub trips: Vec<Trip>,
}

#[derive(Clone)]
pub enum Level {
    Tiles { columns: usize, is_full: Vec<bool> },
    Solids(Vec<Solid>),
}

/// Between two centres.
#[derive(Clone, Copy)]
pub struct Trip {
    pub from: Vec2,
    pub to: Vec2,
    /// The length of a way that is known to be there.
    pub published: Option<f64>,
}

/// A tile that is filled, or a door of that size that is moved, on the way of a trip.
pub struct Change {
    pub trip: Trip,
    pub centre: Vec2,
}

impl Course {
    pub fn forest() -> Self {
        let game = Game { count: 2 * TRIPS, ..Game::new(Form::Circle(6.0), Play::Chase, Scenery::Forest) };
        let scene = Scene::new(game, 1);
        let trips = scene.actors.as_chunks().0.iter().map(|&[from, to]| Trip { from, to, published: None }).collect();
        Self { name: "forest".into(), size: [SIZE; 2], level: Level::Solids(scene.solids), actor: game.form, trips }
    }

    /// A square of rooms, with doors that the actor fits exactly. Each room has one to the left or above, or both.
    pub fn rooms(name: &str, side: usize) -> Self {
        const ROOM: usize = 12;
        let (mut rng, rooms) = (Rng(3), side / ROOM);
        let columns = rooms * ROOM + 1;
        let is_wall = |cell: usize| (cell % columns).is_multiple_of(ROOM) || (cell / columns).is_multiple_of(ROOM);
        let mut is_full: Vec<bool> = (0..columns * columns).map(is_wall).collect();
        for (x, y) in (0..rooms * rooms).map(|room| (room % rooms * ROOM, room / rooms * ROOM)) {
            let doors = if x == 0 || y == 0 { 3 } else { rng.whole(1, 3) };
            is_full[(y + rng.whole(1, ROOM - 1)) * columns + x] = x == 0 || doors & 1 == 0;
            is_full[y * columns + x + rng.whole(1, ROOM - 1)] = y == 0 || doors & 2 == 0;
        }
        let mut place =
            || [0, 1].map(|_| TILE * ((rng.whole(0, rooms - 1) * ROOM + rng.whole(1, ROOM - 1)) as f64 + 0.5));
        let trips = (0..TRIPS).map(|_| Trip { from: place(), to: place(), published: None }).collect();
        Self::of_tiles(name, columns, is_full, trips)
    }

    /// For a box of exactly one cell.
    pub fn of_tiles(name: &str, columns: usize, is_full: Vec<bool>, trips: Vec<Trip>) -> Self {
        let size = [columns, is_full.len() / columns].map(|cells| cells as f64 * TILE);
        Self { name: name.into(), size, level: Level::Tiles { columns, is_full }, actor: Form::Box([TILE; 2]), trips }
    }
}
