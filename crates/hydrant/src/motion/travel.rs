//! One actor's move through a view, pushing nothing: out of any overlap, then the slide, then what it touches.

use super::escape::{Burial, Search};
use super::field::{Field, Scope};
use super::frame::Frame;
use super::options::{MoveOptions, OneWays, Response};
use super::outcome::{Contact, Moved, Touching};
use super::slide::{Slide, Style, Trail};
use super::view::{Pending, View};
use crate::geometry::Convex;
use crate::lattice::{Bounds, Point};
use crate::store::{Footing, Gait, Kind, Memory, Piece, Store};
use alloc::vec::Vec;
use smallvec::SmallVec;

/// A move gives up looking for the way out after this many pieces, and leaves the actor where it is.
const MAX_BURYING_PIECES: usize = 2048;

/// Why an actor moves.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Drive {
    Own,
    Separation,
    Carried,
    /// Pushed, keeping to the rules of its own kind.
    Walked,
    /// Pushed, and squeezed along whatever it meets.
    Pressed {
        along: Point,
        leverage: f64,
    },
    /// Seen from a moving solid, to find what that solid asks of it.
    Relative,
}

#[derive(Clone, Copy)]
pub struct Order<'a> {
    pub request: Point,
    pub drive: Drive,
    pub options: MoveOptions<'a>,
    pub ignored: Option<u32>,
    pub one_ways: OneWays,
}

impl Order<'_> {
    pub fn new(request: Point, drive: Drive) -> Self {
        Self { request, drive, options: MoveOptions::new(), ignored: None, one_ways: OneWays::FromOpenSide }
    }
}

#[derive(Default)]
pub struct Travel {
    pub by: Point,
    /// In `frame`.
    pub trail: Trail,
    pub frame: Frame,
    pub memory: Memory,
    crossed: Vec<Contact>,
    touching: Touching,
    is_overlapping: bool,
}

impl Travel {
    pub fn add_to(&self, pending: &mut Pending, slot: u32) {
        let mut last = Point::ZERO;
        for point in self.trail.path.iter().map(|&(point, _)| self.frame.world(point)).filter(|&point| point != self.by)
        {
            pending.shift(slot, point - last, self.memory);
            last = point;
        }
        pending.shift(slot, self.by - last, self.memory);
    }

    pub fn describe(&self, moved: &mut Moved) {
        (moved.touching, moved.overlapping) = (self.touching, self.is_overlapping);
        self.trail.impacts.iter().for_each(|impact| moved.add_contact(impact.contact));
        if !self.crossed.is_empty() {
            moved.rare().crossed.clone_from(&self.crossed);
        }
    }
}

/// Whether `piece` is something that the body in `slot`, shaped and placed as `shape`, is blocked by.
#[inline]
pub fn blocks(store: &Store, piece: &Piece, slot: u32, shape: &Convex) -> bool {
    let (own, other) = (store.record(slot), store.record(piece.source.slot));
    // An actor that walked in, since its own mask ignores this one, is ignored in turn until they part.
    let walked_in = || piece.kind == Kind::Actor && other.mask & own.layer == 0 && shape.overlaps(&piece.convex);
    piece.source.slot != slot && piece.kind != Kind::Sensor && piece.layer & own.mask != 0 && !walked_in()
}

/// An actor, somewhere in a view.
#[derive(Clone, Copy)]
pub struct Mover<'a> {
    view: View<'a>,
    slot: u32,
    shape: Convex<'a>,
}

impl<'a> Mover<'a> {
    pub fn new(view: View<'a>, slot: u32) -> Self {
        Self { view, slot, shape: view.store.convex(slot).shifted(view.shift_of(slot)) }
    }

    pub(super) fn shifted(self, by: Point) -> Self {
        Self { shape: self.shape.shifted(by), ..self }
    }

    fn gait(&self) -> Option<Gait> {
        self.view.store.record(self.slot).up().map(|_| self.view.store.settings(self.slot).gait)
    }

    #[inline]
    fn with_field<T>(&self, order: &Order, with: impl FnOnce(&mut Field) -> T) -> T {
        let (store, options) = (self.view.store, &order.options);
        let respond = |piece: &Piece| match options.respond {
            _ if order.ignored == Some(piece.source.slot) || !blocks(store, piece, self.slot, &self.shape) => {
                Response::Ignore
            }
            Some(respond) => respond(&store.part(piece)),
            None => options.response,
        };
        let scope = Scope {
            view: self.view,
            classes: store.record(self.slot).mask.into(),
            one_ways: order.one_ways,
            respond: &respond,
        };
        let mut field = Field::new(scope, self.shape, store.up(self.slot));
        field.gait = self.gait();
        with(&mut field)
    }

    #[inline]
    fn at_rest<T>(&self, with: impl FnOnce(&mut Slide, Footing) -> T) -> T {
        self.with_field(&Order::new(Point::ZERO, Drive::Own), |field| {
            let style = self.gait().map_or(Style::TopDown, Style::Platformer);
            with(
                &mut Slide::new(field, &mut Trail::default(), style, Point::ZERO, Point::ZERO),
                self.view.memory(self.slot).footing,
            )
        })
    }

    pub fn touching(&self) -> Touching {
        self.at_rest(|slide, footing| slide.touching(footing))
    }

    pub fn floor(&self) -> Option<Contact> {
        self.at_rest(|slide, footing| {
            slide.supports(footing).first().map(|floor| slide.field.contact(floor, Point::ZERO, 0.0))
        })
    }

    /// Each piece that it stands on, as its body and the width that they share.
    pub(super) fn supports(&self) -> SmallVec<[(u32, i64); 4]> {
        self.at_rest(|slide, footing| {
            slide.supports(footing).iter().map(|floor| (floor.piece.source.slot, floor.shared)).collect()
        })
    }

    /// Fills in `travel`, which is too large to return cheaply.
    pub(super) fn travel(&self, order: &Order, travel: &mut Travel) {
        travel.trail.path.clear();
        travel.trail.impacts.clear();
        self.with_field(order, |field| {
            let (frame, mut memory) = (field.frame, self.view.memory(self.slot));
            let request = frame.local(order.request);
            if field.is_short(request) {
                // A slope turns some of the move into height.
                let slope = Point::new(0, if field.gait.is_some() { request.x.abs() } else { 0 });
                field.cover(Bounds::between(Point::ZERO, request).union(Bounds::between(-slope, slope)));
            }
            let start = self.start(field, order, memory.crusher.is_some());
            let (start, request) = start.map_or((Point::ZERO, Point::ZERO), |start| (start, request));
            let style = match order.drive {
                Drive::Pressed { along, leverage } => Style::Pressed { along: frame.local(along), leverage },
                _ => field.gait.map_or(Style::TopDown, Style::Platformer),
            };
            let mut slide = Slide::new(field, &mut travel.trail, style, Point::ZERO, request);
            self.prepare(&mut slide, order, start, memory.footing);
            slide.run();

            let met_floor = |gait: Gait| slide.trail.impacts.iter().any(|impact| gait.is_floor(impact.normal));
            memory.footing = match order.drive {
                Drive::Carried => memory.footing,
                Drive::Own if request.y > 0 && slide.gait().is_some_and(|gait| !met_floor(gait)) => Footing::Rising,
                Drive::Walked | Drive::Pressed { .. } if memory.footing == Footing::Rising && request.y <= 0 => {
                    Footing::Rising
                }
                _ if slide.is_straddling && slide.is_clinging => Footing::Straddling,
                _ => Footing::Plain,
            };
            if matches!(order.drive, Drive::Own | Drive::Separation) {
                if order.options.respond.is_some() || order.options.response == Response::Cross {
                    travel.crossed = crossings(&mut slide);
                }
                if !slide.field.dropped.is_empty() {
                    slide.field.dropped.clear();
                    slide.field.forget();
                }
                travel.is_overlapping = slide.field.is_inside(slide.at);
                if !travel.is_overlapping && slide.field.burial.is_some() {
                    slide.field.bury(None);
                }
                travel.touching = slide.touching(memory.footing);
                memory.carrier = memory.carrier.filter(|_| travel.touching.floor);
                memory.crusher = memory.crusher.filter(|_| travel.is_overlapping);
            }
            (travel.by, travel.frame, travel.memory) = (frame.world(slide.at), frame, memory);
        });
    }

    /// Where the slide starts. `None` if the actor is buried too deep to tell which ways lead out.
    fn start(&self, field: &mut Field, order: &Order, is_crushed: bool) -> Option<Point> {
        if !field.is_inside(Point::ZERO) {
            return Some(Point::ZERO);
        }
        let mut search = Search { max_distance: i64::MAX, max_pieces: usize::MAX, preferred: Point::ZERO, is_crushed };
        if order.drive == Drive::Separation {
            return field.nearest_free(search);
        }
        search.max_pieces = MAX_BURYING_PIECES;
        let nearby = Search { max_distance: self.shape.bounds.smaller_side() / 2, ..search };
        (order.drive != Drive::Relative).then(|| field.nearest_free(nearby)).flatten().or_else(|| {
            let exit = field.nearest_free(Search { preferred: order.request, ..search })?;
            field.bury(Some(Burial { exit, is_crushed }));
            Some(Point::ZERO)
        })
    }

    #[inline]
    fn prepare(&self, slide: &mut Slide, order: &Order, start: Point, footing: Footing) {
        if start != Point::ZERO {
            slide.go_to(start);
        }
        if order.drive == Drive::Own {
            let corner_assist = self.view.store.settings(self.slot).corner_assist;
            slide.corner_reach = slide.gait().map_or(corner_assist, |gait| gait.corner_correction).into();
        }
        if order.options.drop_through {
            slide.field.drop_through(start);
        }
        let snaps =
            order.options.snap && !order.options.drop_through && matches!(order.drive, Drive::Own | Drive::Walked);
        slide.may_cling = snaps && slide.gait().is_some() && slide.rest.y <= 0;
        if slide.may_cling {
            slide.find_footing(footing == Footing::Straddling);
        }
    }
}

/// What the path went through, in order, each body or cell once.
fn crossings(slide: &mut Slide) -> Vec<Contact> {
    let (mut crossed, mut from) = (Vec::new(), (Point::ZERO, 0.0));
    for &to in slide.trail.path.iter().chain(slide.trail.path.is_empty().then_some(&(Point::ZERO, 0.0))) {
        let delta = to.0 - from.0;
        slide.field.each_met(from.0, delta, true, |field, time, surface| {
            crossed.push(field.contact(&surface, from.0 + delta.scaled(time), from.1 + (to.1 - from.1) * time));
        });
        from = to;
    }
    Contact::keep_first_of_each(&mut crossed);
    crossed
}
