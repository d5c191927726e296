//! Hydrant's answers, with entities and Bevy's vectors.

use super::Entities;
use crate::events::CrushEvent;
use bevy_ecs::entity::Entity;
use bevy_math::Vec2;
use hydrant::{Cell, Kind, Side, Touching};
use smallvec::SmallVec;

/// A surface that a move, a cast or a resting body met.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// Whose surface it is.
    pub entity: Entity,
    /// The cell, if that is a grid.
    pub cell: Option<Cell>,
    /// The tag of the tile or of the compound's part, or 0.
    pub tag: u32,
    /// Where they touched, in the world.
    pub point: Vec2,
    /// Of length 1, pointing out of the surface.
    pub normal: Vec2,
    /// How much of the move or cast was done by then, from 0 to 1.
    pub fraction: f32,
}

/// A body, or one cell of a grid: what overlap queries return, and what callbacks are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// Whose it is.
    pub entity: Entity,
    /// The cell, if that is a grid.
    pub cell: Option<Cell>,
    /// The tag of the tile or of the compound's part, or 0.
    pub tag: u32,
    /// A sensor tile counts as a sensor, even in a solid grid.
    pub kind: Kind,
    /// The tile's layers, or the body's.
    pub layer: u32,
    /// The body's number.
    pub user_data: u64,
    /// The open side, if it is one-way.
    pub one_way: Option<Side>,
}

/// An actor that a move carried or pushed.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Displaced {
    /// The actor.
    pub entity: Entity,
    /// How far it went.
    pub by: Vec2,
}

/// The result of a move. It borrows nothing.
#[derive(Debug, Clone, PartialEq)]
pub struct Moved {
    /// Where the body is now, in the world.
    pub position: Vec2,
    /// How far it really went.
    pub delta: Vec2,
    /// How far it really turned, in degrees.
    pub turned: f32,
    /// What an actor touches now.
    pub touching: Touching,
    /// The actor started too deep inside something to be put outside, and is still inside.
    pub overlapping: bool,
    contacts: SmallVec<[Contact; 4]>,
    crossed: Vec<Contact>,
    displaced: SmallVec<[Displaced; 4]>,
    crushes: Vec<CrushEvent>,
    raw: hydrant::Moved,
}

impl Moved {
    /// The surfaces that stopped or turned the move, in order.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// What the actor passed through with [`Response::Cross`](crate::Response::Cross), in order.
    pub fn crossed(&self) -> &[Contact] {
        &self.crossed
    }

    /// The other actors that the move carried or pushed, and how far.
    pub fn displaced(&self) -> &[Displaced] {
        &self.displaced
    }

    /// The actors that a moving solid crushed.
    pub fn crushes(&self) -> &[CrushEvent] {
        &self.crushes
    }

    /// What is left of a velocity after this move. See [`hydrant::Moved::clip`].
    #[must_use]
    pub fn clip(&self, velocity: Vec2) -> Vec2 {
        self.raw.clip(velocity).to()
    }
}

impl Entities {
    pub(super) fn contact(
        &self,
        &hydrant::Contact { body, cell, tag, point, normal, fraction, .. }: &hydrant::Contact,
    ) -> Contact {
        Contact { entity: self.of(body), cell, tag, point: point.to(), normal: normal.to(), fraction: fraction as f32 }
    }

    pub(super) fn part(&self, part: &hydrant::Part) -> Part {
        let &hydrant::Part { body, cell, tag, kind, layer, user_data, one_way, .. } = part;
        Part { entity: self.of(body), cell, tag, kind, layer, user_data, one_way }
    }

    pub(super) fn moved(&self, raw: hydrant::Moved) -> Moved {
        let crush = |crush: &hydrant::Crush| {
            let [actor, by, against] = [crush.actor, crush.by, crush.against].map(|id| self.of(id));
            CrushEvent { actor, by, against, excess: crush.excess.to() }
        };
        Moved {
            position: raw.position.to(),
            delta: raw.delta.to(),
            turned: raw.turned as f32,
            touching: raw.touching,
            overlapping: raw.overlapping,
            contacts: raw.contacts().iter().map(|contact| self.contact(contact)).collect(),
            crossed: raw.crossed().iter().map(|contact| self.contact(contact)).collect(),
            displaced: raw
                .displaced()
                .iter()
                .map(|other| Displaced { entity: self.of(other.body), by: other.by.to() })
                .collect(),
            crushes: raw.crushes().iter().map(crush).collect(),
            raw,
        }
    }
}
