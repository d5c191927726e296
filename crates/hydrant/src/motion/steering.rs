//! An actor's turn: in strokes too small to pass anything, each eased off what it presses on, until one does not fit.

use super::carry::{who_stands, wishes};
use super::deflect::Style;
use super::mount::Mount;
use super::outcome::{Contact, Effect};
use super::plan::Plan;
use super::rules::easing::Easing;
use super::stroke::{MOST_STROKES, Passage, Stroke, WIDEST_SWING};
use super::tolerances::TOUCH;
use super::travel::{Mover, Order};
use super::view::View;
use crate::geometry::Face;
use crate::lattice::{Angle, Bounds, Point};
use crate::store::{Piece, Store};
use alloc::vec::Vec;

/// One stroke takes its corners at most this share of its thickness.
const DEEPEST_BITE: f64 = 1.0 / 16.0;
/// It is eased at most this many times as far as its corners go. From a narrow wedge it would be shot.
const LEVERAGE: f64 = 3.0;
/// How often a stroke that does not fit is halved, to find how far it does.
const HALVINGS: u32 = 8;

pub struct Steering<'a> {
    store: &'a Store,
    slot: u32,
    order: &'a Order<'a>,
    /// From its origin to the furthest point of it, and to that of its core.
    reach: i64,
    lever: f64,
    /// What it has pressed on, and what it has crossed.
    pub contacts: Vec<Contact>,
    pub crossed: Vec<Contact>,
}

impl<'a> Steering<'a> {
    pub fn new(store: &'a Store, slot: u32, order: &'a Order<'a>) -> Self {
        let (shape, origin) = (store.convex(slot), store.record(slot).origin);
        let furthest =
            |core: &[Point]| core.iter().map(|&corner| (corner - origin).real().length()).fold(0.0, f64::max);
        let lever = shape.with_core(furthest);
        Self {
            store,
            slot,
            order,
            reach: lever as i64 + shape.radius + TOUCH,
            lever,
            contacts: Vec::new(),
            crossed: Vec::new(),
        }
    }

    /// Goes on with the plan's turn until that is `goal`, or there is no more room.
    pub fn turn_to(&mut self, plan: &mut Plan, goal: Angle) {
        let done = |plan: &Plan| plan.turned.as_ref().map_or(Angle::ZERO, |turned| turned.by);
        let (mut widest, mut halvings) = (self.widest_stroke(plan, goal - done(plan)), 0);
        for _ in 0..MOST_STROKES {
            let by = Angle((goal - done(plan)).0.clamp(-widest, widest));
            if by == Angle::ZERO || halvings > HALVINGS {
                return;
            } else if self.try_stroke(plan, done(plan), by) {
                plan.end_stroke();
            } else {
                (widest, halvings) = (by.0.abs() / 2, halvings + 1);
            }
        }
    }

    fn widest_stroke(&self, plan: &Plan, turn: Angle) -> i64 {
        let record = self.store.record(self.slot);
        let thickness = self.store.geometry_of(self.slot).thickness(record.bounds) as f64;
        let share = (DEEPEST_BITE * thickness / self.lever).min(WIDEST_SWING) / turn.radians().abs();
        let is_one = share >= 1.0 || !record.may_have_company() && (self.lever == 0.0 || self.is_in_the_open(plan));
        if is_one { turn.0.abs() } else { turn.scaled(share).0.abs().max(1) }
    }

    fn is_in_the_open(&self, plan: &Plan) -> bool {
        let (view, mut is_open) = (View::new(self.store, plan), true);
        let around = Bounds::point(view.position(self.slot)).grown(self.reach);
        Mover::new(view, self.slot).scope(self.order).each(&around.into(), &mut |_, _, _| is_open = false);
        is_open
    }

    fn try_stroke(&mut self, plan: &mut Plan, done: Angle, by: Angle) -> bool {
        let (store, slot) = (self.store, self.slot);
        let mount = Mount::new(Passage::plain(store), plan, slot, &|_| false);
        let (view, stance) = (View::new(store, plan), store.stance_after(slot, Point::ZERO, done + by));
        let is_no_rider = |other: u32| !mount.is_ridden_by(other);
        let mover = Mover::new(view.showing(&is_no_rider), slot);
        let shape = stance.placed.convex().shifted(view.shift_of(slot));
        let limit = (LEVERAGE * self.lever * by.radians().abs()) as i64 + TOUCH;
        let mut note = |piece: &Piece, Face { normal, .. }, blocks: bool| {
            let effect = Style::of(mover.gait()).facing(normal).map_or(Effect::Project, Effect::Cancel);
            let contact = Contact { effect, ..Contact::of_touch(store, &view.convex(slot), piece, normal, 0.0) };
            let list = if blocks { &mut self.contacts } else { &mut self.crossed };
            if !list.iter().any(|earlier| earlier.is_with_same_part(&contact)) {
                list.push(contact);
            }
        };
        let easing = Easing { scope: mover.scope(self.order), gait: mover.gait(), shape, limit };
        let Some(shift) = easing.shift(&mut note) else { return false };

        let stands = mount.riders.as_ref().map(|riders| who_stands(view, riders)).unwrap_or_default();
        let stroke = Stroke::swing(store, plan, slot, shift, by, stance);
        let Some(riders) = &mount.riders else { return true };
        let wishes = wishes(store, plan, riders, &stands, stroke);
        let fits = mount.take_along(plan, riders, stroke, wishes);
        if !fits {
            Stroke::swing(store, plan, slot, Point::ZERO, -by, store.stance_after(slot, Point::ZERO, done));
            plan.undo_to(stroke.mark);
            // Sensors follow a turned body by its strokes, and with none would miss its travel.
            plan.turned.take_if(|turned| turned.strokes.is_empty());
        }
        fits
    }
}
