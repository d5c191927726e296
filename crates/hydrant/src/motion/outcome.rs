//! What a move tells the game.

use super::frame::Frame;
use super::quick::QuickMove;
use super::view::Pending;
use crate::handle::BodyId;
use crate::lattice::Point;
use crate::shape::Cell;
use crate::sort::Arrange;
use crate::store::{Piece, Store};
use crate::vector::{IntoVector, Vector};
use alloc::{boxed::Box, vec::Vec};
use arrayvec::ArrayVec;
use core::fmt;

/// A surface that a move, a cast or a resting body met.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The body that the surface belongs to.
    pub body: BodyId,
    /// The cell, if that body is a grid.
    pub cell: Option<Cell>,
    /// The tile's tag, or 0.
    pub tag: u32,
    /// Where they touched. For two flat sides, the middle of what they share.
    pub point: Vector,
    /// Of length 1, pointing out of the surface.
    pub normal: Vector,
    /// How much of the move or cast was done by then, from 0 to 1.
    pub fraction: f64,
    pub(crate) effect: Effect,
}

impl Contact {
    #[inline(always)]
    pub(crate) fn new(store: &Store, piece: &Piece, point: Vector, normal: Point, fraction: f64) -> Self {
        let (body, cell, tag) = (store.id(piece.source.slot), piece.source.cell, piece.tag);
        Self { body, cell, tag, point, normal: normal.to_direction(), fraction, effect: Effect::Project }
    }

    /// Keeps the earliest contact with each body or cell, and puts them in order of time.
    pub(crate) fn keep_first_of_each(contacts: &mut Vec<Self>) {
        contacts.arrange_by(|a, b| (a.body, a.cell).cmp(&(b.body, b.cell)).then(a.fraction.total_cmp(&b.fraction)));
        contacts.dedup_by_key(|contact| (contact.body, contact.cell));
        contacts.arrange_by(|a, b| a.fraction.total_cmp(&b.fraction));
    }
}

/// What a contact does to a velocity.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Project,
    Reflect,
    Halt,
    /// A platformer's floor, wall or ceiling acts along one axis, whatever its slant. This is the way that it faces.
    Cancel([i8; 2]),
}

impl Effect {
    #[inline]
    pub fn cancel(facing: Point) -> Self {
        Self::Cancel([facing.x as i8, facing.y as i8])
    }
}

/// What an actor touches. A touch counts if it would block a small move straight up, down or sideways.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Touching {
    /// Something blocks it from going up the screen.
    pub top: bool,
    /// Something blocks it from going down the screen.
    pub bottom: bool,
    /// Something blocks it from going toward negative x.
    pub left: bool,
    /// Something blocks it from going toward positive x.
    pub right: bool,
    /// A platformer actor is on a floor, so it may jump.
    pub floor: bool,
    /// It touches something that is neither floor nor ceiling. For a top-down actor, that is anything.
    pub wall: bool,
    /// A platformer actor touches a ceiling.
    pub ceiling: bool,
}

impl Touching {
    /// For an actor that touches one floor and nothing else. `normal` is in its `frame`.
    #[inline]
    pub(super) fn on_floor(frame: Frame, normal: Point, y_up: bool) -> Self {
        let Point { x, y } = frame.world(Point::new(-normal.x.signum(), -1));
        let rise = if y_up { y } else { -y };
        Self { top: rise > 0, bottom: rise < 0, left: x < 0, right: x > 0, floor: true, wall: false, ceiling: false }
    }

    /// The flag for the side that lies in this direction of the world.
    pub(super) fn toward(&mut self, direction: Point, y_up: bool) -> &mut bool {
        match direction {
            Point { x: -1, .. } => &mut self.left,
            Point { x: 1, .. } => &mut self.right,
            Point { y, .. } if (y > 0) == y_up => &mut self.top,
            _ => &mut self.bottom,
        }
    }
}

/// An actor that a move carried or pushed.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Displaced {
    /// The actor.
    pub body: BodyId,
    /// How far it went.
    pub by: Vector,
}

/// An actor that could not get out of a moving solid's way, and now overlaps it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Crush {
    /// The actor.
    pub actor: BodyId,
    /// The solid that moved.
    pub by: BodyId,
    /// What stopped the actor.
    pub against: BodyId,
    /// The part of this move's push that did not fit.
    pub excess: Vector,
}

/// The result of a move. It borrows nothing, so the world can be changed while it is read.
#[derive(Clone, PartialEq, Default)]
#[non_exhaustive]
pub struct Moved {
    /// Where the body is now.
    pub position: Vector,
    /// How far it really went.
    pub delta: Vector,
    /// What an actor touches now.
    pub touching: Touching,
    /// The actor started too deep inside something to be put outside, and is still inside.
    pub overlapping: bool,
    contacts: ArrayVec<Contact, 4>,
    displaced: ArrayVec<Displaced, 4>,
    rare: Option<Box<Rare>>,
}

impl fmt::Debug for Moved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Moved")
            .field("position", &self.position)
            .field("delta", &self.delta)
            .field("touching", &self.touching)
            .field("overlapping", &self.overlapping)
            .field("contacts", &self.contacts())
            .field("crossed", &self.crossed())
            .field("displaced", &self.displaced())
            .field("crushes", &self.crushes())
            .finish()
    }
}

#[derive(Debug, Clone, PartialEq, Default)]
pub(super) struct Rare {
    pub crossed: Vec<Contact>,
    pub crushes: Vec<Crush>,
    /// The whole lists, once they are more than a few.
    contacts: Vec<Contact>,
    displaced: Vec<Displaced>,
}

#[cold]
fn spill<T: Copy>(first: &[T], item: T, all: &mut Vec<T>) {
    if all.is_empty() {
        all.extend_from_slice(first);
    }
    all.push(item);
}

impl Moved {
    pub(super) fn rare(&mut self) -> &mut Rare {
        self.rare.get_or_insert_default()
    }

    /// Inlined, so that what the game does not read is never worked out or copied.
    #[inline(always)]
    pub(crate) fn from_quick(quick: &QuickMove) -> Self {
        let mut contacts = ArrayVec::new();
        match quick.contacts[..] {
            [only] => contacts.push(only),
            [first, second] => {
                contacts.push(first);
                contacts.push(second);
            }
            _ => {}
        }
        let (position, delta) = (quick.position.to_units(), quick.by.to_units());
        Self {
            position,
            delta,
            touching: quick.touching,
            overlapping: false,
            contacts,
            displaced: ArrayVec::new(),
            rare: None,
        }
    }

    pub(crate) fn add_contact(&mut self, contact: Contact) {
        if self.contacts.try_push(contact).is_err() {
            spill(self.contacts.as_slice(), contact, &mut self.rare.get_or_insert_default().contacts);
        }
    }

    pub(super) fn complete(&mut self, store: &Store, pending: &Pending, slot: u32) {
        let by = pending.shift_of(slot);
        (self.position, self.delta) = ((store.record(slot).position() + by).to_units(), by.to_units());
        for body in pending.bodies().filter(|body| body.slot != slot && body.shift != Point::ZERO) {
            let displaced = Displaced { body: store.id(body.slot), by: body.shift.to_units() };
            if self.displaced.try_push(displaced).is_err() {
                spill(self.displaced.as_slice(), displaced, &mut self.rare.get_or_insert_default().displaced);
            }
        }
    }

    /// The surfaces that stopped or turned the move, in order. One that was only brushed is not among them.
    #[inline]
    pub fn contacts(&self) -> &[Contact] {
        self.rare
            .as_ref()
            .filter(|rare| !rare.contacts.is_empty())
            .map_or(self.contacts.as_slice(), |rare| &rare.contacts)
    }

    /// What the actor passed through with [`Response::Cross`](crate::Response::Cross), in order.
    #[inline]
    pub fn crossed(&self) -> &[Contact] {
        self.rare.as_ref().map_or(&[], |rare| &rare.crossed)
    }

    /// The other actors that the move carried or pushed.
    #[inline]
    pub fn displaced(&self) -> &[Displaced] {
        self.rare
            .as_ref()
            .filter(|rare| !rare.displaced.is_empty())
            .map_or(self.displaced.as_slice(), |rare| &rare.displaced)
    }

    /// The actors that a moving solid crushed.
    #[inline]
    pub fn crushes(&self) -> &[Crush] {
        self.rare.as_ref().map_or(&[], |rare| &rare.crushes)
    }

    /// What is left of a velocity after this move: cut along what the actor slid on, mirrored by what it bounced off,
    /// and zero after a stop. For a platformer actor, floors and ceilings cut only the vertical part, and walls only
    /// the horizontal part.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// # world.insert(Body::solid(Rect::new(-100.0, 16.0, 200.0, 16.0)))?;
    /// # let dog = world.insert(Body::actor(Rect::new(0.0, 0.0, 16.0, 16.0)))?;
    /// let velocity = Vector::new(120.0, 300.0);
    /// let landed = world.move_by(dog, velocity * (1.0 / 60.0))?;
    /// assert_eq!(landed.clip(velocity), Vector::new(120.0, 0.0));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub fn clip<M>(&self, velocity: impl IntoVector<M>) -> Vector {
        // Not `min`, which may give either of 0 and -0, depending on the processor.
        let without = |velocity: Vector, normal: Vector, times: f64| match velocity.dot(normal) {
            inward if inward < 0.0 => velocity - normal * (times * inward),
            _ => velocity,
        };
        let (mut whole, mut left) = (velocity.into_vector(), None);
        let mut slid_on = 0;
        for (index, contact) in self.contacts().iter().enumerate() {
            whole = match contact.effect {
                Effect::Halt => return Vector::ZERO,
                Effect::Reflect => without(left.take().unwrap_or(whole), contact.normal, 2.0),
                Effect::Cancel([x, y]) => without(whole, Vector::new(x.into(), y.into()), 1.0),
                Effect::Project => {
                    // As in the move itself: along one surface if that enters no other, else nothing.
                    slid_on = if left.is_some() { slid_on } else { index };
                    let normals = || self.contacts()[slid_on..=index].iter().rev().map(|contact| contact.normal);
                    let is_open = |along: &Vector| normals().all(|normal| along.dot(normal) >= -1e-9 * whole.length());
                    left = Some(normals().map(|normal| without(whole, normal, 1.0)).find(is_open).unwrap_or_default());
                    whole
                }
            };
        }
        left.unwrap_or(whole)
    }
}
