//! One step of a body that carries or pushes others: a straight move, or one with a slight turn.

use super::plan::{Plan, Turned};
use super::travel::{Mover, Order, Travel};
use super::view::View;
use crate::lattice::{Angle, Point};
use crate::store::{Stance, Store};

/// The most that one stroke turns while anybody is carried or pushed, in radians.
pub const WIDEST_SWING: f64 = 1.0 / 16.0;
/// Bounds the work of one turn.
pub const MOST_STROKES: u32 = 1 << 16;

#[derive(Clone, Copy)]
pub struct Stroke {
    /// The length of the plan's log before it.
    pub mark: usize,
    pub delta: Point,
    pub swing: Option<Swing>,
}

#[derive(Clone, Copy)]
pub struct Swing {
    pub slot: u32,
    /// The body's origin and angle before the stroke.
    pub pivot: Point,
    pub from: Angle,
    pub by: Angle,
}

impl Stroke {
    /// All that a body has gone since `mark`.
    pub fn since(plan: &Plan, mark: usize, slot: u32) -> Self {
        Self { mark, delta: plan.since(mark, slot), swing: None }
    }

    /// Adds a stroke of the turned body to a plan. `stance` is at its new angle, where it is stored.
    pub fn swing(store: &Store, plan: &mut Plan, slot: u32, delta: Point, by: Angle, stance: Stance) -> Self {
        let (view, mark) = (View::new(store, plan), plan.log().len());
        let swing = Swing { slot, pivot: view.position(slot), from: view.angle(slot), by };
        plan.lead(slot, delta, view.memory(slot));
        let turned = plan.turned.get_or_insert_with(|| Turned { slot, ..Turned::default() }.into());
        (turned.by, turned.stance) = (turned.by + by, Some(stance));
        Self { mark, delta, swing: Some(swing) }
    }

    /// How far it takes a point that is fixed to the body.
    pub fn takes(&self, point: Point) -> Point {
        let round = |Swing { pivot, by, .. }| by.rotation().of(point - pivot) - (point - pivot);
        self.delta + self.swing.map_or(Point::ZERO, round)
    }

    /// At least as far as the turn takes two points apart, that lie `distance` from each other.
    pub fn sway(&self, distance: i64) -> i64 {
        self.swing.map_or(0, |swing| (distance as f64 * swing.by.radians().abs()) as i64 + 1)
    }
}

/// Moves actors, each of which passes through some bodies that are dealt with in another way.
#[derive(Clone, Copy)]
pub struct Passage<'a> {
    pub store: &'a Store,
    /// Whether the first body passes through the second.
    pub ignores: &'a dyn Fn(u32, u32) -> bool,
}

impl<'a> Passage<'a> {
    pub fn plain(store: &'a Store) -> Self {
        Self { store, ignores: &|_, _| false }
    }

    pub fn travel(&self, plan: &Plan, slot: u32, order: &Order, travel: &mut Travel) {
        let shows = |other: u32| !(self.ignores)(slot, other);
        Mover::new(View::new(self.store, plan).showing(&shows), slot).travel(order, travel);
    }

    /// Calls `with` on a passage that ignores more.
    pub fn also_ignoring<T>(&self, more: impl Fn(u32, u32) -> bool, with: impl FnOnce(Passage) -> T) -> T {
        with(Passage { store: self.store, ignores: &|mover, other| more(mover, other) || (self.ignores)(mover, other) })
    }
}
