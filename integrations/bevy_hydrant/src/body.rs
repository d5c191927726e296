//! The component that puts an entity in the collision world.

use crate::shape::BodyShape;
use crate::sync::Tracked;
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_transform::components::Transform;
use hydrant::{BodyInfo, IntoVector, Kind, Kinds, Origin, Platformer, Side, Vector};

/// Makes an entity a solid, an actor or a sensor. Any field can be changed at any time.
///
/// The entity's translation is the body's position. Its scale does not affect the shape, and its rotation does
/// only if the body [`turns`](Self::turns).
/// [`hydrant::Body`] explains each setting in full.
#[derive(Component, Debug, Clone, PartialEq)]
#[require(Transform, Tracked)]
#[non_exhaustive]
#[must_use]
pub struct Body {
    /// What it does.
    pub kind: Kind,
    /// A new one is taken whatever it then overlaps; [`fits`](crate::CollisionWorld::fits) tells beforehand.
    pub shape: BodyShape,
    /// Which of its points is at the entity's translation, if not the one that [`BodyShape`] names.
    pub origin: Option<Origin>,
    /// The layers that it is on, one a bit. By default 1.
    pub layer: u32,
    /// The layers that block it or, for a sensor, that it sees. By default all.
    pub mask: u32,
    /// A number of the game's choosing. It also decides the order of bodies that are spawned at one point at one time.
    pub user_data: u64,
    /// Whether it takes part in anything.
    pub enabled: bool,
    /// For a solid: the only side from which it blocks.
    pub one_way: Option<Side>,
    /// For an actor: its settings as a platformer actor. Without them it is top-down.
    pub platformer: Option<Platformer>,
    /// For a top-down actor: how far it is steered round corners.
    pub corner_assist: f32,
    /// For an actor: the layers whose actors push it.
    pub pushable_by: u32,
    /// For a sensor: the kinds that it sees. By default actors.
    pub detects: Kinds,
    /// Whether its angle is taken from the rotations of its `Transform` and its ancestors'. A grid cannot turn.
    pub turns: bool,
    /// For an actor: whether it takes along the platformer actors that stand on it.
    pub carries: bool,
    /// For a platformer actor: the direction against its gravity, in place of the side in its settings.
    pub up: Option<Vec2>,
}

impl Body {
    /// A body of any kind.
    pub fn new(kind: Kind, shape: impl Into<BodyShape>) -> Self {
        Self {
            kind,
            shape: shape.into(),
            origin: None,
            layer: 1,
            mask: u32::MAX,
            user_data: 0,
            enabled: true,
            one_way: None,
            platformer: None,
            corner_assist: 0.0,
            pushable_by: 0,
            detects: Kinds::ACTORS,
            turns: false,
            carries: false,
            up: None,
        }
    }

    /// Blocks actors. When it moves, it carries, pushes and may crush them.
    pub fn solid(shape: impl Into<BodyShape>) -> Self {
        Self::new(Kind::Solid, shape)
    }

    /// Is blocked when it moves. Its shape must be convex.
    pub fn actor(shape: impl Into<BodyShape>) -> Self {
        Self::new(Kind::Actor, shape)
    }

    /// Reports what enters and leaves it. As the child of a solid or an actor, it is swept along that body's path.
    pub fn sensor(shape: impl Into<BodyShape>) -> Self {
        Self::new(Kind::Sensor, shape)
    }

    /// Puts another point at the entity's translation, such as [`Origin::Feet`].
    pub fn origin(self, origin: Origin) -> Self {
        Self { origin: Some(origin), ..self }
    }

    /// Sets its layers.
    pub fn layer(self, layer: u32) -> Self {
        Self { layer, ..self }
    }

    /// Sets its mask.
    pub fn mask(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// Sets its number.
    pub fn user_data(self, user_data: u64) -> Self {
        Self { user_data, ..self }
    }

    /// Turns it on or off.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// With `Side::Top`, makes a solid a platform to jump up through.
    pub fn one_way(self, open: Side) -> Self {
        Self { one_way: Some(open), ..self }
    }

    /// Makes an actor a platformer actor.
    pub fn platformer(self, settings: Platformer) -> Self {
        Self { platformer: Some(settings), ..self }
    }

    /// Steers a top-down actor round corners.
    pub fn corner_assist(self, distance: f32) -> Self {
        Self { corner_assist: distance, ..self }
    }

    /// Lets every other actor push this one.
    pub fn pushable(self) -> Self {
        self.pushable_by(u32::MAX)
    }

    /// Lets the actors on these layers push this one.
    pub fn pushable_by(self, layers: u32) -> Self {
        Self { pushable_by: layers, ..self }
    }

    /// Sets the kinds that a sensor sees.
    pub fn detects(self, kinds: Kinds) -> Self {
        Self { detects: kinds, ..self }
    }

    /// Makes its shape follow the rotation of its `Transform`.
    pub fn turns(self, turns: bool) -> Self {
        Self { turns, ..self }
    }

    /// Makes an actor a mount, which takes its riders along and never crushes them.
    pub fn carries(self, carries: bool) -> Self {
        Self { carries, ..self }
    }

    /// Sets the direction against a platformer actor's gravity. It may have any length but zero.
    pub fn up(self, up: Vec2) -> Self {
        Self { up: Some(up), ..self }
    }

    pub(crate) fn effective_origin(&self) -> Origin {
        self.origin.unwrap_or(self.shape.origin())
    }

    pub(crate) fn described_at(&self, position: Vector, degrees: f64) -> hydrant::Body {
        let body = hydrant::Body::new(self.kind, self.shape.at(position)).origin(self.effective_origin()).at(position);
        let body = body.layer(self.layer).mask(self.mask).user_data(self.user_data).detects(self.detects);
        let body = body.enabled(self.enabled).corner_assist(self.corner_assist.into()).pushable_by(self.pushable_by);
        let body = self.up.into_iter().fold(body.angle(degrees).carries(self.carries), hydrant::Body::up);
        let body = self.one_way.into_iter().fold(body, hydrant::Body::one_way);
        self.platformer.into_iter().fold(body, hydrant::Body::platformer)
    }

    /// An up that was set by a call lasts until the field changes.
    pub(crate) fn settings(&self, old: &Self, mut info: BodyInfo) -> BodyInfo {
        (info.layer, info.mask, info.user_data, info.enabled) = (self.layer, self.mask, self.user_data, self.enabled);
        (info.one_way, info.platformer, info.detects) = (self.one_way, self.platformer, self.detects);
        (info.corner_assist, info.pushable_by, info.carries) =
            (self.corner_assist.into(), self.pushable_by, self.carries);
        if self.up != old.up {
            info.up = self.up.map(Vec2::into_vector);
        }
        info
    }
}
