//! What a move tells the game.

use crate::geometry::Convex;
use crate::handle::BodyId;
use crate::lattice::{Direction, Point};
use crate::shape::Cell;
use crate::store::{Piece, Store};
use crate::vector::{IntoVector, Vector};
use alloc::vec::Vec;
use core::cmp::Ordering;
use smallvec::SmallVec;

/// A surface that a move, a cast or a resting body met.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The body that the surface belongs to.
    pub body: BodyId,
    /// The cell, if that body is a grid.
    pub cell: Option<Cell>,
    /// The tile's or part's tag, or 0.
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

    /// Where `mover` touches a piece whose surface has this normal.
    #[inline(always)]
    pub(crate) fn of_touch(store: &Store, mover: &Convex, piece: &Piece, normal: Point, fraction: f64) -> Self {
        let (cell, shape) = piece.cell_touched_by(mover, normal);
        let point = mover.bounds.min.real() + mover.contact_point(&shape, normal);
        Self { cell, ..Self::new(store, piece, point.to_units(), normal, fraction) }
    }

    pub(super) fn is_with_same_part(&self, other: &Self) -> bool {
        (self.body, self.cell, self.tag) == (other.body, other.cell, other.tag)
    }

    /// Empties a list, and leaves in it the first contact with each body, cell or tag of those that `add` gives, in order.
    pub(crate) fn fill(contacts: &mut Vec<Self>, add: impl FnOnce(&mut Vec<Self>)) {
        contacts.clear();
        add(contacts);
        Self::keep_first_of_each(contacts);
    }

    /// Keeps the earliest contact with each body, cell or tag, and puts them in order of time.
    pub(crate) fn keep_first_of_each(contacts: &mut Vec<Self>) {
        let part = |contact: &Self| (contact.body, contact.cell, contact.tag);
        // The sorts are unstable, since those allocate nothing, so all that may differ is compared.
        let place = |Self { point, normal, .. }: &Self| [normal.x, normal.y, point.x, point.y].map(f64::to_bits);
        let by_time = |a: &Self, b: &Self| a.fraction.total_cmp(&b.fraction);
        let sort = |contacts: &mut [Self], order: &dyn Fn(&Self, &Self) -> Ordering| contacts.sort_unstable_by(order);
        sort(contacts, &|a, b| part(a).cmp(&part(b)).then(by_time(a, b)).then_with(|| place(a).cmp(&place(b))));
        contacts.dedup_by_key(|contact| part(contact));
        sort(contacts, &|a, b| by_time(a, b).then(part(a).cmp(&part(b))));
    }
}

/// What a contact does to a velocity.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Project,
    Reflect,
    Halt,
    /// A platformer's floor, wall or ceiling acts along one axis, whatever its slant. This is the way that it faces.
    Cancel(Direction),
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
    /// With only the sides of the screen that `direction` leads toward.
    #[inline(always)]
    pub(super) fn toward(direction: Point, y_up: bool) -> Self {
        let rise = if y_up { direction.y } else { -direction.y };
        Self { top: rise > 0, bottom: rise < 0, left: direction.x < 0, right: direction.x > 0, ..Self::default() }
    }

    /// Adds those sides.
    #[inline(always)]
    pub(super) fn block(&mut self, direction: Point, y_up: bool) {
        let Self { top, bottom, left, right, .. } = Self::toward(direction, y_up);
        (self.top, self.bottom) = (self.top | top, self.bottom | bottom);
        (self.left, self.right) = (self.left | left, self.right | right);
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
#[derive(Debug, Clone, PartialEq, Default)]
#[non_exhaustive]
pub struct Moved {
    /// Where the body is now.
    pub position: Vector,
    /// How far it really went.
    pub delta: Vector,
    /// How far it really turned, in degrees.
    pub turned: f64,
    /// What an actor touches now.
    pub touching: Touching,
    /// The actor started too deep inside something to be put outside, and is still inside.
    pub overlapping: bool,
    pub(crate) contacts: SmallVec<[Contact; 4]>,
    pub(super) crossed: Vec<Contact>,
    pub(super) displaced: SmallVec<[Displaced; 4]>,
    pub(super) crushes: Vec<Crush>,
}

impl Moved {
    #[inline]
    pub(super) fn set_end(&mut self, start: Point, by: Point) {
        (self.position, self.delta) = ((start + by).to_units(), by.to_units());
    }

    /// A turn may crush one actor in many strokes, which the game is told of as one.
    pub(super) fn add_crush(&mut self, crush: Crush, is_turning: bool) {
        match self.crushes.iter_mut().take_while(|_| is_turning).find(|earlier| earlier.actor == crush.actor) {
            Some(earlier) => earlier.excess += crush.excess,
            None => self.crushes.push(crush),
        }
    }

    /// The surfaces that stopped or turned the move, in order. One that was only brushed is not among them.
    #[inline]
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// What the actor passed through with [`Response::Cross`](crate::Response::Cross), in order.
    #[inline]
    pub fn crossed(&self) -> &[Contact] {
        &self.crossed
    }

    /// The other actors that the move carried or pushed.
    #[inline]
    pub fn displaced(&self) -> &[Displaced] {
        &self.displaced
    }

    /// The actors that a moving solid crushed.
    #[inline]
    pub fn crushes(&self) -> &[Crush] {
        &self.crushes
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
                Effect::Cancel(facing) => without(whole, facing.vector().to_direction(), 1.0),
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
