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
        ignored: Option<u32>,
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

/// Whether `piece` is an actor that is inside this one because its own mask ignores it. It is ignored in turn until they part.
#[inline]
fn is_overlapped(store: &Store, piece: &Piece, slot: u32, shape: &Convex) -> bool {
    piece.kind == Kind::Actor
        && store.record(piece.source.slot).mask & store.record(slot).layer == 0
        && overlap(shape, &piece.convex)
}

/// Whether `piece` blocks the actor in `slot`, which is shaped and placed as `shape`.
pub fn blocks(store: &Store, piece: &Piece, slot: u32, shape: &Convex) -> bool {
    is_in_mask(store, piece, slot) && !is_overlapped(store, piece, slot, shape)
}

impl<'a> Scope<'a> {
    /// Passes on, in a fixed order, at least the pieces that meet `region` and are not ignored. Tells whether any sensor
    /// was among those found.
    #[inline(always)]
    pub fn each(&self, region: &Region, mut visit: impl FnMut(&Piece<'a>, Response, Role)) -> bool {
        let own = if let Seeker::Actor { slot, .. } = self.seeker { Some(slot) } else { None };
        let mut slots = Slots::new();
        self.view.find_near(region, self.classes, own, &mut slots);
        let polygons = self.one_ways.polygons();
        let mut is_sensor_near = false;
        for &slot in &slots {
            self.view.store.runs(
                slot,
                self.view.shift_of(slot),
                region,
                polygons,
                #[inline(always)]
                |run| {
                    is_sensor_near |= run.kind == Kind::Sensor;
                    self.sort_out(&run, &mut visit);
                },
            );
        }
        is_sensor_near
    }

    /// Whether a single piece blocks from every side.
    pub fn is_solid(&self, piece: &Piece<'a>) -> bool {
        let mut is_solid = false;
        self.sort_out(piece, &mut |_, _, role| is_solid = role == Role::Solid);
        is_solid
    }

    #[inline(always)]
    fn sort_out(&self, run: &Piece<'a>, visit: &mut impl FnMut(&Piece<'a>, Response, Role)) {
        let store = self.view.store;
        if run.one_way.is_some() && self.one_ways == OneWays::Ignore {
            return;
        }
        match self.seeker {
            Seeker::Actor { slot, ignored, .. }
                if !is_in_mask(store, run, slot) || ignored == Some(run.source.slot) => {}
            Seeker::Actor { options, .. } => match options.respond {
                None => self.pass_on(run, options.response, visit),
                Some(respond) => self.ask_about_each_cell(run, |cell| respond(&store.part(cell)), visit),
            },
            Seeker::Query { admits, response } => {
                self.ask_about_each_cell(run, |cell| if admits(cell) { response } else { Response::Ignore }, visit)
            }
        }
    }

    /// Cells of a run that get the same answer stay together.
    #[inline(never)]
    fn ask_about_each_cell(
        &self,
        run: &Piece<'a>,
        ask: impl Fn(&Piece) -> Response,
        visit: &mut impl FnMut(&Piece<'a>, Response, Role),
    ) {
        let width = run.cell_width();
        let (mut start, mut response) = (0, ask(&run.stretch(0..1, width)));
        for cell in 1..=run.cells {
            let next = (cell < run.cells).then(|| ask(&run.stretch(cell..cell + 1, width)));
            if next != Some(response) {
                self.pass_on(&run.stretch(start..cell, width), response, visit);
                (start, response) = (cell, next.unwrap_or(response));
            }
        }
    }

    #[inline(always)]
    fn pass_on(&self, run: &Piece<'a>, response: Response, visit: &mut impl FnMut(&Piece<'a>, Response, Role)) {
        let Some(role) = self.role_of(run, response) else { return };
        if self.joins_tiles && role != Role::Crossed {
            visit(run, response, role);
        } else {
            Self::pass_on_each_cell(run, response, role, visit);
        }
    }

    #[inline(never)]
    fn pass_on_each_cell(
        run: &Piece<'a>,
        response: Response,
        role: Role,
        visit: &mut dyn FnMut(&Piece<'a>, Response, Role),
    ) {
        run.each_cell(|cell| visit(&cell, response, role));
    }

    #[inline(always)]
    fn role_of(&self, piece: &Piece, response: Response) -> Option<Role> {
        let store = self.view.store;
        if response == Response::Ignore {
            return None;
        } else if matches!(self.seeker, Seeker::Actor { slot, .. } if is_overlapped(store, piece, slot, &self.mover)) {
            return (response != Response::Slide).then_some(Role::Overlapped);
        }
        Some(match piece.one_way {
            _ if response == Response::Cross => Role::Crossed,
            Some(side) if self.one_ways == OneWays::FromOpenSide => {
                Role::OneWay { open: Direction::toward(side, store.y_up) }
            }
            _ => Role::Solid,
        })
    }
}
