//! What the controller keeps from one tick to the next.

use crate::lift::Lift;
use hydrant::{BodyId, Vector};

/// What a jump started from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Jump {
    /// A floor or a ladder, or the air just after leaving one.
    Floor,
    /// A wall.
    Wall,
    /// The air.
    Air,
}

/// Directions are in the actor's own frame, and timers count ticks down.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Memory {
    pub jumped: Option<Jump>,
    pub faces_left: bool,
    pub is_dashing: bool,
    /// The velocity that the last update left, in the world's axes. Any other is the game's doing.
    pub velocity: Vector,
    /// Zero before the first update.
    pub up: Vector,
    pub was_on_floor: bool,
    /// Sideways speed lent by a conveyor or a lift. It lasts through a jump, and is then part of the velocity.
    pub drift: f64,
    /// During a jump, how fast the rise may be once the button is let go.
    pub released_rise: Option<f64>,
    pub coyote: u32,
    pub buffer: u32,
    pub air_jumps_made: u32,
    pub air_dashes_made: u32,
    pub dash_direction: Vector,
    pub dash_left: u32,
    pub dash_wait: u32,
    pub held_x: f64,
    pub held_jump: bool,
    pub held_dash: bool,
    /// Whether the right button means the actor's own left.
    pub is_mirrored: bool,
    pub lift: Option<Lift>,
}

impl Memory {
    pub const NUMBERS: usize = 29;

    pub fn to_numbers(self) -> [f64; Self::NUMBERS] {
        let (lift, [lift_x, lift_y], [rider_x, rider_y]) =
            self.lift.map_or_else(Default::default, |it| (it.body.to_bits(), it.position.into(), it.rider.into()));
        [
            self.jumped.map_or(0, |jump| jump as u32 + 1).into(),
            self.faces_left.into(),
            self.is_dashing.into(),
            self.velocity.x,
            self.velocity.y,
            self.up.x,
            self.up.y,
            self.was_on_floor.into(),
            self.drift,
            self.released_rise.unwrap_or(-1.0),
            self.coyote.into(),
            self.buffer.into(),
            self.air_jumps_made.into(),
            self.air_dashes_made.into(),
            self.dash_direction.x,
            self.dash_direction.y,
            self.dash_left.into(),
            self.dash_wait.into(),
            self.held_x,
            self.held_jump.into(),
            self.held_dash.into(),
            self.is_mirrored.into(),
            (lift as u32).into(),
            ((lift >> 32) as u32).into(),
            lift_x,
            lift_y,
            self.lift.map_or(0.0, |lift| lift.angle),
            rider_x,
            rider_y,
        ]
    }

    /// `next` gives what [`to_numbers`](Self::to_numbers) gave, in order.
    pub fn from_numbers(next: &mut dyn FnMut() -> f64) -> Self {
        Self {
            jumped: [None, Some(Jump::Floor), Some(Jump::Wall), Some(Jump::Air)][(next() as usize).min(3)],
            faces_left: next() != 0.0,
            is_dashing: next() != 0.0,
            velocity: Vector::new(next(), next()),
            up: Vector::new(next(), next()),
            was_on_floor: next() != 0.0,
            drift: next(),
            released_rise: Some(next()).filter(|&rise| rise >= 0.0),
            coyote: next() as u32,
            buffer: next() as u32,
            air_jumps_made: next() as u32,
            air_dashes_made: next() as u32,
            dash_direction: Vector::new(next(), next()),
            dash_left: next() as u32,
            dash_wait: next() as u32,
            held_x: next(),
            held_jump: next() != 0.0,
            held_dash: next() != 0.0,
            is_mirrored: next() != 0.0,
            lift: BodyId::from_bits(next() as u64 | (next() as u64) << 32).map(|body| Lift {
                body,
                position: Vector::new(next(), next()),
                angle: next(),
                rider: Vector::new(next(), next()),
            }),
        }
    }
}
