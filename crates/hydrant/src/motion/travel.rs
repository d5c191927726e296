//! One actor's move through a view, pushing nothing: out of any overlap, then the slide, then what it touches.

use super::deflect::Style;
use super::nearby::{Nearby, area_to_gather, is_short};
use super::options::{MoveOptions, OneWays, Response};
use super::outcome::{Contact, Moved, Touching};
use super::plan::Plan;
use super::rules::detours::Detours;
use super::rules::ground::Ground;
use super::rules::{crossing, drop_through, escape, shots, touching};
use super::scope::{Scope, Seeker};
use super::shortcuts::Shortcut;
use super::slide::Slide;
use super::touches::shared_width;
use super::trail::{Impact, Trail};
use super::view::View;
use crate::geometry::Convex;
use crate::index::Slots;
use crate::lattice::{Bounds, Point};
use crate::store::{Footing, Gait, Memory, Settings, Store, class};
use alloc::vec::Vec;
use smallvec::SmallVec;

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
    pub one_ways: OneWays,
}

impl Order<'_> {
    #[inline(always)]
    pub fn new(request: Point, drive: Drive) -> Self {
        Self { request, drive, options: MoveOptions::new(), one_ways: OneWays::FromOpenSide }
    }

    /// Whether the game is told the result, which is otherwise a step of another body's move.
    #[inline]
    fn is_reported(&self) -> bool {
        matches!(self.drive, Drive::Own | Drive::Separation)
    }

    /// Whether a platformer actor follows the ground once it is on it.
    #[inline(always)]
    fn follows_ground(&self, gait: &Gait) -> bool {
        let is_walked = matches!(self.drive, Drive::Own | Drive::Walked);
        is_walked && self.options.snap && !self.options.drop_through && gait.up.of(self.request) <= 0
    }

    /// The displacements that the move will most likely stay within.
    #[inline(always)]
    fn likely_reach(&self, gait: Option<&Gait>) -> Bounds {
        let aside = match gait {
            _ if self.options.response == Response::Stop => 0,
            // A slope turns some of the walk into height.
            Some(gait) => gait.across().of(self.request).abs(),
            // A slide ends within the circle that has the request as its diameter.
            None => self.request.longest() >> 1,
        };
        Bounds::between(Point::ZERO, self.request).grown(aside)
    }
}

/// All that most moves come to: those of an actor that concern no other body and no sensor.
pub struct LoneMove {
    pub by: Point,
    pub memory: Memory,
}

/// What one actor's move comes to.
#[derive(Default)]
pub struct Travel {
    pub by: Point,
    pub memory: Memory,
    /// Whether a sensor may lie on its way.
    pub is_sensor_near: bool,
    pub was_inside: bool,
    touching: Touching,
    is_overlapping: bool,
    crossed: Vec<Contact>,
    pub trail: Trail,
}

impl Travel {
    pub fn add_to(&self, plan: &mut Plan, slot: u32) {
        let mut last = Point::ZERO;
        for point in self.trail.path.iter().map(|&(point, _)| point).filter(|&point| point != self.by) {
            plan.shift(slot, point - last, self.memory);
            last = point;
        }
        plan.shift(slot, self.by - last, self.memory);
    }

    #[inline(always)]
    pub fn has_met_pushable(&self, store: &Store) -> bool {
        self.trail.impacts.iter().any(|impact| store.record(impact.contact.body.slot).is_pushable())
    }

    #[inline(always)]
    pub fn describe(&mut self, store: &Store, slot: u32, moved: &mut Moved) {
        moved.set_end(store.record(slot).position(), self.by);
        (moved.touching, moved.overlapping) = (self.touching, self.is_overlapping);
        moved.contacts.clear();
        self.trail.impacts.iter().for_each(|impact| moved.contacts.push(impact.contact));
        if !self.crossed.is_empty() {
            moved.crossed = core::mem::take(&mut self.crossed);
        }
    }
}

/// An actor, somewhere in a view.
#[derive(Clone, Copy)]
pub struct Mover<'a> {
    view: View<'a>,
    slot: u32,
    shape: Convex<'a>,
    settings: &'a Settings,
}

impl<'a> Mover<'a> {
    #[inline(always)]
    pub fn new(view: View<'a>, slot: u32) -> Self {
        Self { view, slot, shape: view.convex(slot), settings: view.store.settings(slot) }
    }

    pub(super) fn shifted(self, by: Point) -> Self {
        Self { shape: self.shape.shifted(by), ..self }
    }

    #[inline]
    pub(super) fn gait(&self) -> Option<&'a Gait> {
        self.settings.gait.as_ref()
    }

    /// Its gait, if it follows the ground in this move.
    #[inline(always)]
    fn walker(&self, order: &Order) -> Option<&'a Gait> {
        let gait = self.gait()?;
        order.follows_ground(gait).then_some(gait)
    }

    #[inline(always)]
    pub(super) fn scope(&self, order: &'a Order) -> Scope<'a> {
        Scope {
            view: self.view,
            mover: self.shape,
            seeker: Seeker::Actor { slot: self.slot, options: &order.options },
            classes: class::on(self.settings.mask) | class::sensing(self.settings.layer),
            one_ways: order.one_ways,
            // It drops through only the very tiles that it stands on.
            joins_tiles: !order.options.drop_through,
        }
    }

    fn at_rest<T>(&self, options: MoveOptions, with: impl FnOnce(&mut Slide, Footing) -> T) -> T {
        let (order, mut trail) = (Order { options, ..Order::new(Point::ZERO, Drive::Own) }, Trail::default());
        let mut nearby = Nearby::new(self.scope(&order), self.gait());
        let mut slide = Slide::new(&mut nearby, &mut trail, Style::of(self.gait()), Point::ZERO, Point::ZERO);
        with(&mut slide, self.view.memory(self.slot).footing)
    }

    pub fn touching(&self, options: MoveOptions) -> Touching {
        self.at_rest(options, touching::touching)
    }

    pub(super) fn is_inside(&self, options: MoveOptions) -> bool {
        self.at_rest(options, |slide, _| slide.touches(Point::ZERO).is_inside())
    }

    pub fn floor(&self) -> Option<Contact> {
        self.at_rest(MoveOptions::new(), |slide, footing| {
            let floor = *touching::supports(slide, footing).first()?;
            Some(slide.nearby.contact(&slide.nearby[floor.neighbour].piece, floor.face.normal, Point::ZERO, 0.0))
        })
    }

    /// Each piece that it stands on, as its body and the width that they share.
    pub(super) fn supports(&self) -> SmallVec<[(u32, i64); 4]> {
        self.at_rest(MoveOptions::new(), |slide, footing| {
            let floors = touching::supports(slide, footing);
            let nearby = &*slide.nearby;
            floors
                .iter()
                .map(|floor| (nearby[floor.neighbour].piece.source.slot, shared_width(nearby, floor, Point::ZERO)))
                .collect()
        })
    }

    /// Fills in `travel`, which is too large to return cheaply.
    #[inline(never)]
    pub(super) fn travel(&self, order: &Order, travel: &mut Travel) {
        *travel = Travel::default();
        let mut nearby = Nearby::new(self.scope(order), self.gait());
        if nearby.is_short(order.request) {
            nearby.cover(order.likely_reach(self.gait()));
        }
        self.slide(&mut nearby, order, travel);
    }

    /// As `travel`, into a new one, given the bodies that meet the area to gather for its likely reach.
    #[inline(always)]
    pub(super) fn travel_among(&self, bodies: &[u32], order: &Order, travel: &mut Travel) {
        let mut nearby = Nearby::new(self.scope(order), self.gait());
        nearby.cover_first(order.likely_reach(self.gait()), bodies);
        self.slide(&mut nearby, order, travel);
    }

    /// Fills an empty list with the bodies for `travel_among`. Says no to a long move, which gathers as it goes.
    #[inline(always)]
    pub(super) fn find_bodies_near(&self, order: &Order, bodies: &mut Slots) -> bool {
        let is_short = is_short(&self.shape, order.request);
        if is_short {
            let (_, region) = area_to_gather(&self.shape, order.likely_reach(self.gait()));
            self.view.store.find_around(self.slot, &region.bounds, self.scope(order).classes, bodies);
        }
        is_short
    }

    /// Takes one of the `shortcuts`, if it can. Tells whether a sensor is near, too.
    #[inline(always)]
    pub(super) fn take_shortcut(&self, bodies: &[u32], order: &Order, moved: &mut Moved) -> Option<(LoneMove, bool)> {
        let (mut by, mut is_sensor_near) = (order.request, false);
        if !bodies.is_empty() {
            let (scope, walker) = (self.scope(order), self.walker(order));
            let mut shortcut = Shortcut::new(&scope, walker, order.request, moved);
            (by, is_sensor_near) = shortcut.take(bodies).then_some((shortcut.by, shortcut.is_sensor_near))?;
        }
        let footing = self.gait().map_or(Footing::Plain, |gait| own_footing(gait, order.request, &[], false));
        let memory = self.view.memory(self.slot).after_own_move(footing, moved.touching.floor, false);
        Some((LoneMove { by, memory }, is_sensor_near))
    }

    #[inline(never)]
    fn slide(&self, nearby: &mut Nearby<'a>, order: &Order, travel: &mut Travel) {
        let style = match order.drive {
            Drive::Pressed { along, leverage } => Style::Pressed { along, leverage },
            _ => Style::of(self.gait()),
        };
        travel.memory = self.view.memory(self.slot);
        let mut slide = Slide::new(nearby, &mut travel.trail, style, Point::ZERO, order.request);
        travel.was_inside = slide.touches(Point::ZERO).is_inside();
        if travel.was_inside {
            self.get_out(&mut slide, order, travel.memory.crusher.is_some());
        }
        if order.options.may_not_slide() {
            shots::meet_overlapped_actors(&mut slide, self.slot, &mut travel.crossed);
        }
        if order.options.drop_through {
            drop_through::begin(&mut slide);
        }
        let is_straddling = self.follow_rules(&mut slide, order, travel.memory.footing);
        travel.by = slide.at;
        travel.memory.footing = self.footing_after(order, travel.memory.footing, slide.trail, is_straddling);
        if order.is_reported() {
            if order.options.may_not_slide() {
                crossing::add_crossed(&mut slide, &mut travel.crossed);
            }
            slide.nearby.end_drop_through();
            travel.is_overlapping = slide.touches(travel.by).is_inside();
            if !travel.is_overlapping && slide.nearby.burial().is_some() {
                slide.nearby.set_burial(None);
            }
            travel.touching = touching::touching(&mut slide, travel.memory.footing);
            travel.memory =
                travel.memory.after_own_move(travel.memory.footing, travel.touching.floor, travel.is_overlapping);
        }
        travel.is_sensor_near = slide.nearby.is_sensor_near();
    }

    #[cold]
    fn get_out(&self, slide: &mut Slide, order: &Order, is_crushed: bool) {
        match order.drive {
            Drive::Separation => escape::separate(slide, is_crushed),
            Drive::Relative => escape::bury(slide, is_crushed),
            _ => escape::step_out_or_bury(slide, is_crushed),
        }
    }

    /// Runs the slide, and tells whether it ends part of the way up or down a step.
    #[inline]
    fn follow_rules(&self, slide: &mut Slide<'_, 'a>, order: &Order, footing: Footing) -> bool {
        let mut detours = if order.drive == Drive::Own { Detours::of(self.settings) } else { Detours::LIPS_ONLY };
        let Some(gait) = self.walker(order) else {
            slide.run(&mut detours);
            return false;
        };
        let mut ground = Ground::new(slide, gait, detours, footing == Footing::Straddling);
        slide.run(&mut ground);
        ground.is_straddling(slide)
    }

    #[inline(always)]
    fn footing_after(&self, order: &Order, before: Footing, trail: &Trail, is_straddling: bool) -> Footing {
        let Some(gait) = self.gait() else { return Footing::Plain };
        match order.drive {
            Drive::Own => own_footing(gait, order.request, &trail.impacts, is_straddling),
            Drive::Carried => before,
            Drive::Walked | Drive::Pressed { .. } if before == Footing::Rising && gait.up.of(order.request) <= 0 => {
                before
            }
            _ if is_straddling => Footing::Straddling,
            _ => Footing::Plain,
        }
    }
}

/// A move that asks to rise leaves the floor, unless a slope blocks it.
#[inline(always)]
fn own_footing(gait: &Gait, request: Point, impacts: &[Impact], is_straddling: bool) -> Footing {
    if gait.up.of(request) > 0 && !impacts.iter().any(|impact| gait.is_floor(impact.normal)) {
        Footing::Rising
    } else if is_straddling {
        Footing::Straddling
    } else {
        Footing::Plain
    }
}
