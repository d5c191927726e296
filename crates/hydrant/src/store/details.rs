//! The part of a body that usual moves leave alone.

use super::{Gait, Kinds, Origin};
use crate::error::Result;
use crate::handle::BodyId;
use crate::lattice::{self, Bounds, Point, named};
use alloc::{sync::Arc, vec::Vec};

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
    /// With the record's footing, these are its `Memory`.
    pub(super) carrier: Option<BodyId>,
    pub(super) crusher: Option<(BodyId, [i32; 2])>,
}

impl Details {
    /// Ends a chain of followers.
    pub(super) const NOBODY: u32 = u32::MAX;

    pub fn new(user_data: u64, birth: u64, settings: Arc<Settings>) -> Self {
        let (first_follower, next_follower) = (Self::NOBODY, Self::NOBODY);
        Self { user_data, birth, settings, leader: None, first_follower, next_follower, carrier: None, crusher: None }
    }
}

/// What many bodies of a game have in common, and so share.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Settings {
    pub anchor: Anchor,
    /// Means something only for a platformer actor.
    pub gait: Gait,
    pub corner_assist: i32,
    pub pushable_by: u32,
    pub detects: Kinds,
}

impl Settings {
    pub fn new(anchor: Anchor) -> Self {
        Self { anchor, gait: Gait::default(), corner_assist: 0, pushable_by: 0, detects: Kinds::ACTORS }
    }
}

/// The settings that were last asked for.
#[derive(Debug, Default)]
pub struct RecentSettings(Vec<Arc<Settings>>);

impl RecentSettings {
    const MOST: usize = 16;

    pub fn share(&mut self, settings: Settings) -> Arc<Settings> {
        self.0.iter().find(|recent| ***recent == settings).cloned().unwrap_or_else(|| {
            self.0.truncate(Self::MOST - 1);
            self.0.insert(0, Arc::new(settings));
            self.0[0].clone()
        })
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
    pub fn locate(self, bounds: Bounds, position: Point, up: Point) -> Point {
        let center = bounds.min + Point::new(bounds.size().x / 2, bounds.size().y / 2);
        match self {
            Self::Offset(offset) => position + offset,
            Self::Center => center,
            Self::Feet => {
                let mut feet = center;
                feet[up.major_axis()] = bounds.corner(-up)[up.major_axis()];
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
    /// What is kept after an actor's own move that ended free.
    pub fn after_free_move(self, footing: Footing, is_on_floor: bool) -> Self {
        Self { footing, carrier: self.carrier.filter(|_| is_on_floor), crusher: None }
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
