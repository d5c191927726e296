//! What is stored for each body.

use super::body::{Kind, Kinds, Origin};
use super::gait::Gait;
use crate::error::Result;
use crate::geometry::{Compound, Figure};
use crate::handle::BodyId;
use crate::index::{Grid, Listed};
use crate::lattice::{self, ACTOR_SIZES, Bounds, Point, named};
use crate::shape::{self, Rounding, Shape};
use crate::vector::Side;
use alloc::{sync::Arc, vec};
use core::num::NonZeroU32;

/// Bits by which a search of the broad phase says what it wants. The low 32 are the layers.
pub mod class {
    pub const SENSING: u64 = 1 << 32;
    pub const ACTOR: u64 = 1 << 33;
    /// Even a body on no layer has this one.
    pub const ANY: u64 = 1 << 34;
}

/// All that a usual move reads, in one cache line.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub struct Record {
    pub bounds: Bounds,
    /// From `bounds.min` to the position that the game sees.
    pub origin: Point,
    pub generation: NonZeroU32,
    pub layer: u32,
    pub mask: u32,
    pub kind: Kind,
    pub form: Form,
    /// A solid's open side, or a platformer actor's up.
    pub facing: Option<Side>,
    flags: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Vacant,
    Box,
    /// The circle or upright capsule that fills the bounds.
    Round,
    /// See the body's `Geometry`.
    Other,
}

const ENABLED: u8 = 1;
const PUSHABLE: u8 = 1 << 1;
const SENSES: u8 = 1 << 2;
const LEADS: u8 = 1 << 3;
const STEERS_ROUND_CORNERS: u8 = 1 << 4;
const RISING: u8 = 1 << 5;
const STRADDLING: u8 = 1 << 6;
const CARRIED_OR_CRUSHED: u8 = 1 << 7;

/// Measured from the minimum corner of the body's bounds.
#[derive(Debug, Clone, Default)]
pub enum Geometry {
    #[default]
    Plain,
    Compound(Arc<Compound>),
    Grid(Arc<Grid>),
}

#[derive(Debug, Clone, Copy)]
pub struct Details {
    pub user_data: u64,
    /// Smaller is older.
    pub birth: u64,
    pub anchor: Anchor,
    /// Means something only for a platformer actor.
    pub gait: Gait,
    pub corner_assist: i32,
    pub pushable_by: u32,
    pub detects: Kinds,
    /// A sensor's host, or the carrier that an actor names.
    pub leader: Option<BodyId>,
    /// Its footing is kept in the record instead, so use `Store::memory` and `Store::remember`.
    pub memory: Memory,
}

/// An `Origin` on the lattice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Offset(Point),
    Center,
    Feet,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Footing {
    #[default]
    Plain,
    /// Its last move asked to rise and met no floor, so it is not on one.
    Rising,
    /// It is part of the way up or down a step, so the steep face under it counts as a floor.
    Straddling,
}

impl Record {
    pub fn new(kind: Kind, layer: u32, mask: u32, facing: Option<Side>) -> Self {
        let (bounds, origin, generation) = (Bounds::default(), Point::ZERO, NonZeroU32::MIN);
        Self { bounds, origin, generation, layer, mask, kind, form: Form::Vacant, facing, flags: 0 }
    }

    #[inline]
    fn has(&self, flags: u8) -> bool {
        self.flags & flags != 0
    }

    #[inline]
    fn set(&mut self, flag: u8, on: bool) {
        self.flags = self.flags & !flag | if on { flag } else { 0 };
    }

    #[inline]
    pub fn position(&self) -> Point {
        self.bounds.min + self.origin
    }

    #[inline]
    pub fn up(&self) -> Option<Side> {
        self.facing.filter(|_| self.kind == Kind::Actor)
    }

    #[inline]
    pub fn one_way(&self) -> Option<Side> {
        self.facing.filter(|_| self.kind == Kind::Solid)
    }

    #[inline]
    pub fn is_enabled(&self) -> bool {
        self.has(ENABLED)
    }

    /// A box that blocks from every side.
    #[inline]
    pub fn is_plain_box(&self) -> bool {
        self.form == Form::Box && (self.kind == Kind::Actor || self.kind == Kind::Solid && self.facing.is_none())
    }

    /// Enabled, leading nothing, and not on a step.
    #[inline]
    pub fn is_unencumbered(&self) -> bool {
        self.flags & (ENABLED | LEADS | STRADDLING) == ENABLED
    }

    #[inline]
    pub fn is_pushable(&self) -> bool {
        self.has(PUSHABLE)
    }

    #[inline]
    pub fn senses(&self) -> bool {
        self.has(SENSES)
    }

    #[inline]
    pub fn leads(&self) -> bool {
        self.has(LEADS)
    }

    #[inline]
    pub fn steers_round_corners(&self) -> bool {
        self.has(STEERS_ROUND_CORNERS)
    }

    #[inline]
    pub fn is_carried_or_crushed(&self) -> bool {
        self.has(CARRIED_OR_CRUSHED)
    }

    #[inline]
    pub fn footing(&self) -> Footing {
        match self.flags & (RISING | STRADDLING) {
            0 => Footing::Plain,
            RISING => Footing::Rising,
            _ => Footing::Straddling,
        }
    }

    #[inline]
    pub fn set_footing(&mut self, footing: Footing) {
        self.set(RISING, footing == Footing::Rising);
        self.set(STRADDLING, footing == Footing::Straddling);
    }

    pub fn set_enabled(&mut self, enabled: bool) {
        self.set(ENABLED, enabled);
    }

    pub(super) fn set_leads(&mut self, leads: bool) {
        self.set(LEADS, leads);
    }

    pub(super) fn set_memory(&mut self, memory: &Memory) {
        self.set_footing(memory.footing);
        self.set(CARRIED_OR_CRUSHED, memory.carrier.is_some() || memory.crusher.is_some());
    }

    /// Notes in the flags when the rest of the body is worth reading.
    pub fn summarize(&mut self, details: &Details, geometry: &Geometry) {
        let corner_reach = if self.up().is_some() { details.gait.corner_correction } else { details.corner_assist };
        self.set(PUSHABLE, details.pushable_by != 0);
        self.set(STEERS_ROUND_CORNERS, corner_reach > 0);
        self.set(SENSES, self.kind == Kind::Sensor || matches!(geometry, Geometry::Grid(grid) if grid.has_sensors));
    }

    #[inline]
    pub fn classes(&self, geometry: &Geometry) -> u64 {
        let tiles = match (self.form, geometry) {
            (Form::Other, Geometry::Grid(grid)) => grid.own_layers,
            _ => 0,
        };
        let sensing = if self.senses() { class::SENSING } else { 0 };
        let actor = if self.kind == Kind::Actor { class::ACTOR } else { 0 };
        u64::from(self.layer | tiles) | sensing | actor | class::ANY
    }
}

impl Listed for Record {
    #[inline]
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// Actors that pass through their own kind, such as bullets, move far more often than they are looked for.
    #[inline]
    fn is_sought_often(&self) -> bool {
        self.kind != Kind::Actor || self.layer & self.mask != 0
    }

    fn sets_scale(&self) -> bool {
        self.kind == Kind::Actor
    }
}

impl Details {
    pub fn new(anchor: Anchor) -> Self {
        let (gait, detects, memory) = (Gait::default(), Kinds::ACTORS, Memory::default());
        Self { user_data: 0, birth: 0, anchor, gait, corner_assist: 0, pushable_by: 0, detects, leader: None, memory }
    }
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

/// A shape that is checked, rounded and ready to store.
#[derive(Debug, Clone)]
pub struct Placed {
    pub bounds: Bounds,
    /// The point that it was built from.
    pub position: Point,
    pub form: Form,
    pub geometry: Geometry,
}

impl Placed {
    pub fn for_body(shape: &Shape, kind: Kind) -> Result<Self> {
        if kind != Kind::Actor {
            return Self::new(shape);
        }
        let (position, figure) = shape.convex_figure("an actor's shape")?;
        Self::check_actor_size(&figure)?;
        Ok(Self::from_figure(position, figure, kind))
    }

    pub fn check_actor_size(figure: &Figure) -> Result<()> {
        let size = figure.bounds().size();
        let measures =
            [(size.x, "an actor's width"), (size.y, "an actor's height"), (figure.thickness(), "an actor's thickness")];
        measures
            .into_iter()
            .try_for_each(|(steps, name)| lattice::steps(lattice::units(steps), name, ACTOR_SIZES).map(drop))
    }

    pub fn new(shape: &Shape) -> Result<Self> {
        let shape::Form::Grid(grid) = &shape.form else {
            let (position, figure) = shape.figure(Rounding::Edges)?;
            return Ok(Self::from_figure(position, figure, Kind::Solid));
        };
        Self::from_grid(shape.grid_corner()?, Grid::build(grid)?)
    }

    pub fn from_grid(position: Point, grid: Grid) -> Result<Self> {
        let bounds = Bounds { min: Point::ZERO, max: grid.size() }.shifted(position - grid.corner());
        lattice::check_in_range(bounds, named!("the grid's furthest point"))?;
        Ok(Self { bounds, position, form: Form::Other, geometry: Geometry::Grid(Arc::new(grid)) })
    }

    pub fn from_figure(position: Point, figure: Figure, kind: Kind) -> Self {
        let (bounds, compound) = (figure.bounds(), if kind == Kind::Actor { Compound::uncut } else { Compound::new });
        let (form, geometry) = match figure {
            Figure::Box(_) => (Form::Box, Geometry::Plain),
            Figure::Round(_) => (Form::Round, Geometry::Plain),
            _ => (Form::Other, Geometry::Compound(Arc::new(compound(vec![figure.shifted(-bounds.min)])))),
        };
        Self { bounds, position, form, geometry }
    }
}
