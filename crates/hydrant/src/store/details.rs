//! The part of a body that usual moves leave alone.

use super::{Origin, Settings};
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{self, Bounds, Direction, Point, named};
use alloc::sync::Arc;

#[derive(Debug, Clone)]
pub struct Details {
    pub user_data: u64,
    /// Smaller is older.
    pub birth: u64,
    pub settings: Arc<Settings>,
    /// A sensor's host, or the carrier that an actor names.
    pub leader: Option<BodyId>,
    /// The bodies that have one leader form a chain, in no fixed order.
    pub(super) first_follower: u32,
    pub(super) next_follower: u32,
    pub(super) previous_follower: u32,
    /// With the record's footing, these are its `Memory`.
    pub(super) carrier: Option<BodyId>,
    pub(super) crusher: Option<(BodyId, [i32; 2])>,
}

impl Details {
    /// Ends a chain of followers.
    pub(super) const NOBODY: u32 = u32::MAX;

    pub fn new(user_data: u64, birth: u64, settings: Arc<Settings>) -> Self {
        Self {
            user_data,
            birth,
            settings,
            leader: None,
            first_follower: Self::NOBODY,
            next_follower: Self::NOBODY,
            previous_follower: Self::NOBODY,
            carrier: None,
            crusher: None,
        }
    }
}

/// An `Origin` on the lattice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Offset(Point),
    Center,
    Feet,
}

impl Anchor {
    pub fn new(origin: Origin) -> Result<Self> {
        Ok(match origin {
            Origin::Shape => Self::Offset(Point::ZERO),
            Origin::Center => Self::Center,
            Origin::Feet => Self::Feet,
            Origin::Offset(offset) => Self::Offset(lattice::position(offset, named!("origin"))?),
        })
    }

    /// Where the origin is in a shape with these bounds, which was built from `position`.
    pub fn locate(self, bounds: Bounds, position: Point, up: Direction) -> Point {
        let center = bounds.center();
        match self {
            Self::Offset(offset) => position + offset,
            Self::Center => center,
            Self::Feet => {
                let mut feet = center;
                feet[up.axis()] = bounds.corner(-up.vector())[up.axis()];
                feet
            }
        }
    }
}

/// What an actor's next move needs to know that geometry does not tell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Memory {
    pub footing: Footing,
    /// What carried it last, and keeps doing so for as long as it supports it.
    pub carrier: Option<BodyId>,
    /// The solid that it is being crushed by, and the direction in which that presses.
    pub crusher: Option<(BodyId, [i32; 2])>,
}

impl Memory {
    /// What is kept after the actor's own move.
    #[inline(always)]
    pub fn after_own_move(self, footing: Footing, is_on_floor: bool, is_overlapping: bool) -> Self {
        Self {
            footing,
            carrier: if is_on_floor { self.carrier } else { None },
            crusher: if is_overlapping { self.crusher } else { None },
        }
    }
}

/// Its values are bits of a record's flags.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Footing {
    #[default]
    Plain = 0,
    /// Its last move asked to rise and met no floor, so it is not on one.
    Rising = 1 << 5,
    /// It is part of the way up or down a step, so the steep face under it counts as a floor.
    Straddling = 1 << 6,
}
