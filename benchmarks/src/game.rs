//! The parts that a workload is mixed from.

use crate::scene::Vec2;

#[derive(Clone, Copy)]
pub struct Game {
    pub form: Form,
    pub play: Play,
    pub scenery: Scenery,
    pub call: Call,
    pub count: usize,
    pub actors_block: bool,
    pub ticks: usize,
}

impl Game {
    /// 500 actors that pass through each other, for 120 ticks.
    pub const fn new(form: Form, play: Play, scenery: Scenery) -> Self {
        Self { form, play, scenery, call: Call::Plain, count: 500, actors_block: false, ticks: 120 }
    }

    /// So many actors that block each other, for 60 ticks.
    pub const fn blocking(self, count: usize) -> Self {
        Self { count, actors_block: true, ticks: 60, ..self }
    }

    pub const fn call(self, call: Call) -> Self {
        Self { call, ..self }
    }

    pub const fn ticks(self, ticks: usize) -> Self {
        Self { ticks, ..self }
    }

    pub fn is_platformer(self) -> bool {
        self.play == Play::RunAndJump
    }
}

#[derive(Clone, Copy)]
pub enum Form {
    Box(Vec2),
    Circle(f64),
    /// Upright.
    Capsule(Vec2),
}

impl Form {
    pub fn half(self) -> Vec2 {
        match self {
            Self::Box(size) | Self::Capsule(size) => size.map(|side| side / 2.0),
            Self::Circle(radius) => [radius; 2],
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Play {
    /// Top-down at this speed, with a new direction every 60 ticks.
    Wander(f64),
    /// Top-down, all toward a point that circles the middle, so that they pack.
    Chase,
    /// Gravity 0.5 up to 8, walk 2, turn at walls, and jump at 7 with chance 1/30 when on a floor.
    RunAndJump,
    /// At this speed, and straight back from what stops them.
    Fly(f64),
    /// Rays of this length from where the actors stand.
    Rays(f64),
    /// Overlap queries with a circle of this radius.
    Blasts(f64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scenery {
    /// A fifth of the tiles are full, in horizontal runs.
    Tiles,
    /// Boxes of 16 to 48.
    Crates,
    /// Round trunks and turned fences.
    Forest,
    /// Concave islands of 20 points, like those drawn in an editor.
    Cave,
    /// A long line of 2,000 polygons, with slopes of up to 40 degrees.
    Terrain,
}

/// How a game asks for a move.
#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    Plain,
    /// With a callback for each obstacle, which always says "slide".
    Callback,
    /// Without keeping to the ground.
    NoSnap,
    /// Top-down, steered round corners. The peers have no such thing, and make a plain move.
    Assisted,
    /// It stops at the first thing that it meets.
    Stop,
}
