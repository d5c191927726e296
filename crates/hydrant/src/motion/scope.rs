//! Which pieces of the world matter to one mover, and what each is to it.

use super::options::{MoveOptions, OneWays, Response};
use super::view::View;
use crate::geometry::{Convex, Region, overlap};
use crate::index::{Classes, Slots};
use crate::lattice::Direction;
use crate::store::{Kind, Piece, Store};

/// What a piece is to the mover.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It blocks from every side.
    Solid,
    OneWay {
        open: Direction,
    },
    /// A one-way surface that this move drops through.
    Dropped,
    /// The mover passes through it, and reports that.
    Crossed,
    /// An actor that the mover starts in, and that ignores the mover. See `rules::shots`.
    Overlapped,
    /// See `rules::burial`.
    Shadow,
}

/// Who decides what is in the way.
#[derive(Clone, Copy)]
pub enum Seeker<'a> {
    Actor {
        slot: u32,
        options: &'a MoveOptions<'a>,
    },
    /// Gives one response to whatever it admits.
    Query {
        admits: &'a dyn Fn(&Piece) -> bool,
        response: Response,
    },
}

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub view: View<'a>,
    /// In the world, at displacement zero.
    pub mover: Convex<'a>,
    pub seeker: Seeker<'a>,
    pub classes: Classes,
    pub one_ways: OneWays,
    /// Whether tiles side by side may come as one run.
    pub joins_tiles: bool,
}

/// Whether the mask of the actor in `slot` meets `piece`.
#[inline(always)]
fn is_in_mask(store: &Store, piece: &Piece, slot: u32) -> bool {
    piece.source.slot != slot && piece.kind != Kind::Sensor && piece.layer & store.record(slot).mask != 0
}

/// Whether `piece` is an actor that is inside this one because its own mask ignores it. A slide ignores it in turn.
#[inline]
fn is_overlapped(store: &Store, piece: &Piece, slot: u32, shape: &Convex) -> bool {
    piece.kind == Kind::Actor
        && !store.record(piece.source.slot).heeds(store.record(slot))
        && overlap(shape, &piece.convex)
}

/// Whether `piece` blocks the actor in `slot`, which is shaped and placed as `shape`.
pub fn blocks(store: &Store, piece: &Piece, slot: u32, shape: &Convex) -> bool {
    is_in_mask(store, piece, slot) && !is_overlapped(store, piece, slot, shape)
}

impl<'a> Scope<'a> {
    /// By slot.
    #[inline(always)]
    pub fn bodies_near(&self, region: &Region) -> Slots {
        let own = if let Seeker::Actor { slot, .. } = self.seeker { Some(slot) } else { None };
        let mut slots = Slots::new();
        self.view.find_near(region, self.classes, own, &mut slots);
        slots
    }

    /// Passes on, in a fixed order, at least the pieces that meet `region` and are not ignored.
    pub fn each(&self, region: &Region, visit: &mut dyn FnMut(&Piece<'a>, Response, Role)) {
        self.each_of(&self.bodies_near(region), region, visit);
    }

    /// As `each`, for these bodies. Tells whether any sensor was among their pieces.
    #[inline(always)]
    pub fn each_of(&self, bodies: &[u32], region: &Region, mut visit: impl FnMut(&Piece<'a>, Response, Role)) -> bool {
        let mut is_sensor_near = false;
        for &slot in bodies {
            self.view.runs(slot, region, self.one_ways.polygons(), &mut |run| {
                is_sensor_near |= run.kind == Kind::Sensor;
                if !self.may_meet(run) {
                    return;
                }
                match self.sole_response_to(run) {
                    Some(response) if run.cells == 1 || self.joins_tiles && response != Response::Cross => {
                        self.pass_on(run, response, &mut visit)
                    }
                    _ => self.pass_on_each_cell(run, &mut visit),
                }
            });
        }
        is_sensor_near
    }

    #[inline(always)]
    fn pass_on(
        &self,
        piece: &Piece<'a>,
        response: Response,
        visit: &mut (impl FnMut(&Piece<'a>, Response, Role) + ?Sized),
    ) {
        if let Some(role) = self.role_of(piece, response) {
            visit(piece, response, role);
        }
    }

    #[inline(never)]
    fn pass_on_each_cell(&self, run: &Piece<'a>, visit: &mut dyn FnMut(&Piece<'a>, Response, Role)) {
        run.each_cell(|cell| self.pass_on(cell, self.response_to(cell), visit));
    }

    /// Whether a single piece blocks from every side.
    pub fn is_solid(&self, piece: &Piece) -> bool {
        self.role_of_single(piece) == Some(Role::Solid)
    }

    /// `None` if it is nothing to the mover.
    pub fn role_of_single(&self, piece: &Piece) -> Option<Role> {
        self.may_meet(piece).then(|| self.role_of(piece, self.response_to(piece)))?
    }

    /// What can be told with no callback.
    #[inline(always)]
    pub fn may_meet(&self, piece: &Piece) -> bool {
        let is_sought = match self.seeker {
            Seeker::Actor { slot, .. } => is_in_mask(self.view.store, piece, slot),
            Seeker::Query { .. } => true,
        };
        is_sought && (piece.one_way.is_none() || self.one_ways != OneWays::Ignore)
    }

    #[inline]
    fn response_to(&self, piece: &Piece) -> Response {
        match self.seeker {
            Seeker::Actor { options, .. } => {
                options.respond.map_or(options.response, |ask| ask(&self.view.store.part(piece)))
            }
            Seeker::Query { admits, response } if admits(piece) => response,
            Seeker::Query { .. } => Response::Ignore,
        }
    }

    /// `None` if the cells of a run get different ones.
    #[inline(always)]
    pub fn sole_response_to(&self, run: &Piece) -> Option<Response> {
        if let Seeker::Actor { options: &MoveOptions { respond: None, response, .. }, .. } = self.seeker {
            return Some(response);
        }
        let width = run.cell_width();
        let response_to_cell = |cell: u32| self.response_to(&run.stretch(cell..cell + 1, width));
        let first = response_to_cell(0);
        (1..run.cells).all(|cell| response_to_cell(cell) == first).then_some(first)
    }

    /// `None` if it is nothing to the mover.
    #[inline]
    pub fn role_of(&self, piece: &Piece, response: Response) -> Option<Role> {
        let store = self.view.store;
        if response == Response::Ignore {
            return None;
        } else if matches!(self.seeker, Seeker::Actor { slot, .. } if is_overlapped(store, piece, slot, &self.mover)) {
            return (response != Response::Slide).then_some(Role::Overlapped);
        }
        Some(match piece.one_way {
            _ if response == Response::Cross => Role::Crossed,
            Some(side) if self.one_ways == OneWays::FromOpenSide => {
                Role::OneWay { open: self.view.open_side(piece.source.slot, side) }
            }
            _ => Role::Solid,
        })
    }
}
