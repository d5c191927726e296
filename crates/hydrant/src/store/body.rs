//! A body as a game describes it.

use super::{Anchor, Placed, Platformer, Settings, Stance};
use crate::error::{Error, Result};
use crate::handle::BodyId;
use crate::lattice::{self, Angle, Bounds, Direction, Point, named};
use crate::shape::{Shape, ShapeForm};
use crate::vector::{IntoVector, Side, Vector};
use core::{fmt, ops::BitOr};

/// What a body does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    /// Blocks actors. Nothing blocks it: when it moves, it carries, pushes and may crush them.
    Solid,
    /// Is blocked by solids and other actors.
    Actor,
    /// Blocks nothing, and reports what enters and leaves it.
    Sensor,
}

impl Kind {
    pub(crate) fn described(self) -> &'static str {
        match self {
            Self::Solid => "a solid",
            Self::Actor => "an actor",
            Self::Sensor => "a sensor",
        }
    }

    pub(crate) fn expect(self, needed: Self, argument: &'static str) -> Result<()> {
        if self == needed {
            Ok(())
        } else {
            Err(Error::Unsuitable { argument, found: self.described(), needed: needed.described() })
        }
    }
}

/// A set of kinds.
///
/// ```
/// # use hydrant::*;
/// let blockers = Kinds::SOLIDS | Kinds::ACTORS;
/// assert!(!blockers.contains(Kind::Sensor));
/// assert_eq!(format!("{blockers:?}"), "{Solid, Actor}");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kinds(pub(crate) u8);

impl Kinds {
    /// No kind.
    pub const NONE: Self = Self(0);
    /// Solids, and the tiles of a grid that block.
    pub const SOLIDS: Self = Self(1 << Kind::Solid as u8);
    /// Actors.
    pub const ACTORS: Self = Self(1 << Kind::Actor as u8);
    /// Sensors, and sensor tiles.
    pub const SENSORS: Self = Self(1 << Kind::Sensor as u8);
    /// Every kind.
    pub const ALL: Self = Self(Self::SOLIDS.0 | Self::ACTORS.0 | Self::SENSORS.0);

    /// Whether `kind` is in the set.
    #[inline]
    pub fn contains(self, kind: Kind) -> bool {
        self.0 & 1 << kind as u8 != 0
    }
}

impl fmt::Debug for Kinds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let kinds = [Kind::Solid, Kind::Actor, Kind::Sensor];
        f.debug_set().entries(kinds.into_iter().filter(|&kind| self.contains(kind))).finish()
    }
}

impl BitOr for Kinds {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The point of a body that is its position, and that stays still when its shape changes.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Origin {
    /// The shape's own [`position`](Shape::position).
    #[default]
    Shape,
    /// The middle of its bounds.
    Center,
    /// The middle of the lower side of its bounds. For a platformer actor, that goes by [`Platformer::up`].
    Feet,
    /// So far from the shape's own position.
    Offset(Vector),
}

/// A body's settings. [`Body`](crate::Body) explains each.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct BodyInfo {
    /// Solid, actor or sensor.
    pub kind: Kind,
    /// The layers that it is on.
    pub layer: u32,
    /// The layers that block it, or that it sees.
    pub mask: u32,
    /// The game's own number.
    pub user_data: u64,
    /// Whether it takes part in anything.
    pub enabled: bool,
    /// A solid's open side.
    pub one_way: Option<Side>,
    /// An actor's platformer settings.
    pub platformer: Option<Platformer>,
    /// How far a top-down actor is steered round corners.
    pub corner_assist: f64,
    /// The layers whose actors can push it.
    pub pushable_by: u32,
    /// The kinds that a sensor sees.
    pub detects: Kinds,
    /// The body that a sensor is attached to.
    pub attached_to: Option<BodyId>,
    /// The carrier that an actor names.
    pub carrier: Option<BodyId>,
    /// Whether an actor takes its riders along.
    pub carries: bool,
    /// The direction that an actor has as up, in place of the side in its platformer settings.
    pub up: Option<Vector>,
}

impl BodyInfo {
    /// The defaults.
    pub(crate) fn new(kind: Kind) -> Self {
        Self {
            kind,
            layer: 1,
            mask: u32::MAX,
            user_data: 0,
            enabled: true,
            one_way: None,
            platformer: None,
            corner_assist: 0.0,
            pushable_by: 0,
            detects: Kinds::ACTORS,
            attached_to: None,
            carrier: None,
            carries: false,
            up: None,
        }
    }

    /// Refuses a setting that means nothing for this kind of body.
    pub(crate) fn check_kind(&self) -> Result<()> {
        let settings = [
            (self.one_way.is_some(), Kind::Solid, "a body with one_way"),
            (self.platformer.is_some(), Kind::Actor, "a body with platformer settings"),
            (self.corner_assist != 0.0, Kind::Actor, "a body with corner_assist"),
            (self.pushable_by != 0, Kind::Actor, "a pushable body"),
            (self.carrier.is_some(), Kind::Actor, "a body with a carrier"),
            (self.carries, Kind::Actor, "a body with carries"),
            (self.up.is_some(), Kind::Actor, "a body with up"),
            (self.attached_to.is_some(), Kind::Sensor, "an attached body"),
        ];
        settings.iter().filter(|setting| setting.0).try_for_each(|&(_, kind, name)| self.kind.expect(kind, name))
    }
}

/// A description of a body, for [`World::insert`](crate::World::insert).
///
/// ```
/// # use hydrant::*;
/// const WALLS: u32 = 1;
/// const GHOSTS: u32 = 2;
/// let ghost = Body::actor(Circle::new(0.0, 0.0, 8.0)).layer(GHOSTS).mask(!WALLS).user_data(7);
/// ```
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct Body {
    shape: Shape,
    origin: Origin,
    position: Option<Vector>,
    degrees: f64,
    pub(crate) info: BodyInfo,
}

impl Body {
    /// A body of any kind.
    pub fn new(kind: Kind, shape: impl Into<Shape>) -> Self {
        Self { shape: shape.into(), origin: Origin::Shape, position: None, degrees: 0.0, info: BodyInfo::new(kind) }
    }

    /// A wall, a floor, a tile grid or a moving platform, of any shape.
    pub fn solid(shape: impl Into<Shape>) -> Self {
        Self::new(Kind::Solid, shape)
    }

    /// Something that is blocked when it moves: a rectangle, a circle, a capsule or a convex polygon.
    pub fn actor(shape: impl Into<Shape>) -> Self {
        Self::new(Kind::Actor, shape)
    }

    /// An area of any shape that reports what enters and leaves it.
    pub fn sensor(shape: impl Into<Shape>) -> Self {
        Self::new(Kind::Sensor, shape)
    }

    /// The layers that it is on, one a bit. By default 1.
    pub fn layer(self, layer: u32) -> Self {
        Self { info: BodyInfo { layer, ..self.info }, ..self }
    }

    /// The layers that block it or, for a sensor, that it sees. By default all.
    pub fn mask(self, mask: u32) -> Self {
        Self { info: BodyInfo { mask, ..self.info }, ..self }
    }

    /// A number of the game's choosing, such as an entity.
    pub fn user_data(self, user_data: u64) -> Self {
        Self { info: BodyInfo { user_data, ..self.info }, ..self }
    }

    /// Which of its points is its position. This does not move the shape.
    pub fn origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// Moves the shape so that the body's [`origin`](Self::origin) is here.
    pub fn at<M>(self, position: impl IntoVector<M>) -> Self {
        Self { position: Some(position.into_vector()), ..self }
    }

    /// Turns it about its [`origin`](Self::origin), from +x toward +y. A grid cannot be turned.
    pub fn angle(self, degrees: f64) -> Self {
        Self { degrees, ..self }
    }

    /// A disabled body blocks nothing, is blocked by nothing, and is seen by no query or sensor.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { info: BodyInfo { enabled, ..self.info }, ..self }
    }

    /// For a solid: blocks only what comes from the `open` side. `Side::Top` makes a platform to jump up through.
    pub fn one_way(self, open: Side) -> Self {
        Self { info: BodyInfo { one_way: Some(open), ..self.info }, ..self }
    }

    /// For an actor: makes it a platformer actor. Without this it is top-down.
    pub fn platformer(self, settings: Platformer) -> Self {
        Self { info: BodyInfo { platformer: Some(settings), ..self.info }, ..self }
    }

    /// For a platformer actor: the direction against its gravity, of any length but zero. It decides what is floor,
    /// wall and ceiling, and does not turn the shape.
    pub fn up<M>(self, up: impl IntoVector<M>) -> Self {
        Self { info: BodyInfo { up: Some(up.into_vector()), ..self.info }, ..self }
    }

    /// For an actor: takes along the platformer actors that stand on it, as a solid does, but never crushes them.
    pub fn carries(self, carries: bool) -> Self {
        Self { info: BodyInfo { carries, ..self.info }, ..self }
    }

    /// For a top-down actor: steers it round a corner that it clips by this much or less, and into narrow doors.
    pub fn corner_assist(self, distance: f64) -> Self {
        Self { info: BodyInfo { corner_assist: distance, ..self.info }, ..self }
    }

    /// For an actor: other actors push it when they move into it.
    pub fn pushable(self) -> Self {
        self.pushable_by(u32::MAX)
    }

    /// For an actor: the actors on these layers push it when they move into it. In a row each crate pushes the next,
    /// so one that leaves out the crates' own layer is pushed only singly.
    pub fn pushable_by(self, layers: u32) -> Self {
        Self { info: BodyInfo { pushable_by: layers, ..self.info }, ..self }
    }

    /// For a sensor, or a grid with sensor tiles: the kinds that it sees. By default actors.
    pub fn detects(self, kinds: Kinds) -> Self {
        Self { info: BodyInfo { detects: kinds, ..self.info }, ..self }
    }

    /// For a sensor: makes it go wherever `host` goes, keeping the offset that it has now. It does not see its host or
    /// the host's other sensors, and is removed with the host.
    pub fn attached_to(self, host: BodyId) -> Self {
        Self { info: BodyInfo { attached_to: Some(host), ..self.info }, ..self }
    }

    /// Checks all but the host.
    pub(crate) fn build(&self, y_up: bool) -> Result<(Settings, Stance)> {
        let settings = Settings::new(&self.info, Anchor::new(self.origin)?, y_up)?;
        let (placed, position) = self.place(settings.anchor, settings.head(y_up))?;
        lattice::check_in_range(placed.bounds.union(Bounds::point(position)), named!("the body's furthest point"))?;
        let stance = Stance::new(placed.shifted(-position), position, Angle::of_heading(self.degrees)?)?;
        Ok((settings, stance))
    }

    /// The shape on the lattice, and where its origin is.
    fn place(&self, anchor: Anchor, up: Direction) -> Result<(Placed, Point)> {
        let mut placed = Placed::for_body(&self.shape, self.info.kind)?;
        let origin = anchor.locate(placed.bounds, placed.position, up);
        let Some(position) = self.position else { return Ok((placed, origin)) };
        let target = lattice::position(position, named!("position"))?;
        match (&self.shape.form, self.origin) {
            // A solid's edges are rounded where they end up, so that neighbours still share them.
            (&ShapeForm::Rect { size }, origin) if self.info.kind != Kind::Actor && self.shape.degrees == 0.0 => {
                let offset = match origin {
                    Origin::Shape => Vector::ZERO,
                    Origin::Center => size * 0.5,
                    Origin::Feet => Vector::new(size.x / 2.0, if up.vector().y < 0 { size.y } else { 0.0 }),
                    Origin::Offset(offset) => offset,
                };
                placed = Placed::new(&self.shape.clone().at(position - offset))?;
            }
            _ => placed.bounds = placed.bounds.shifted(target - origin),
        }
        Ok((placed, target))
    }
}
