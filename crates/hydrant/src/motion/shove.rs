//! Getting one actor out of the way of bodies that have already moved.
//!
//! Seen from those bodies, it is the actor that has moved. So it is slid against them, held still, and whatever that
//! changes is what they demand of it.

use super::options::{MoveOptions, OneWays, Response};
use super::plan::Plan;
use super::rules::easing::Easing;
use super::scope::Role;
use super::stroke::Stroke;
use super::tolerances::{HEAD_START, PAST_TOUCH};
use super::travel::{Drive, Mover, Order, Travel};
use super::view::View;
use crate::geometry::{Face, overlap};
use crate::lattice::Point;
use crate::store::{Piece, Store};

/// A solid squeezes an actor out of any wedge wider than about 20 degrees. From a narrower one it would be shot.
pub const SOLID_LEVERAGE: f64 = 3.0;
/// How many times an actor is squeezed along one surface after another before it counts as stuck.
const MAX_SQUEEZES: u32 = 6;

/// The bodies that push, by slot, and how they have moved.
#[derive(Clone, Copy)]
pub struct Ram<'a> {
    pub bodies: &'a [u32],
    pub stroke: Stroke,
}

impl Ram<'_> {
    pub fn has(&self, slot: u32) -> bool {
        self.bodies.binary_search(&slot).is_ok()
    }
}

#[derive(Clone, Copy)]
pub struct Demand {
    pub push: Point,
    pub normal: Point,
    /// The body that presses.
    pub by: u32,
    pub is_one_way: bool,
}

/// Makes a move of the actor, passing through the ram, and tells how far it went.
pub type Go<'a> = &'a mut dyn FnMut(&mut Plan, &Order) -> Point;

#[derive(Clone, Copy)]
pub struct Shove<'a> {
    store: &'a Store,
    pub ram: Ram<'a>,
    pub actor: u32,
    /// The actor's shift if it had gone wherever the ram did, which leaves it as free as it was.
    alongside: Point,
    /// A shift to which, seen from the ram, it has a free way.
    free: Point,
    /// What is still asked of it.
    pub demand: Demand,
    /// The ram has turned, and the actor no longer fits between its parts.
    pub is_jammed: bool,
}

impl<'a> Shove<'a> {
    /// `None` if the actor is not in the way.
    pub fn new(store: &'a Store, plan: &Plan, ram: Ram<'a>, actor: u32) -> Option<Self> {
        let (bounds, gone) = (View::new(store, plan).bounds(actor), plan.since(ram.stroke.mark, actor));
        let alongside = plan.shift_of(actor) - gone + ram.stroke.takes(bounds.center() - gone);
        let demand = Demand { push: Point::ZERO, normal: Point::ZERO, by: ram.bodies[0], is_one_way: false };
        let mut shove = Self { store, ram, actor, alongside, free: alongside, demand, is_jammed: false };
        if ram.stroke.swing.is_some() {
            shove.ease(plan, 2 * ram.stroke.sway(bounds.larger_side()) + PAST_TOUCH);
        }
        (shove.is_jammed || shove.is_still_in_the_way(plan)).then_some(shove)
    }

    /// Has it walk if it can, and otherwise squeezes it. Tells whether that cleared the way.
    pub fn walk_or_squeeze(&mut self, plan: &mut Plan, go: Go) -> bool {
        let walks = self.store.settings(self.actor).gait.is_some();
        if walks
            && go(plan, &Order::new(self.demand.push, Drive::Walked)) != Point::ZERO
            && !self.is_still_in_the_way(plan)
        {
            return true;
        }
        self.squeeze(plan, OneWays::FromOpenSide, go)
    }

    /// Tells whether that cleared the way.
    pub fn squeeze(&mut self, plan: &mut Plan, one_ways: OneWays, go: Go) -> bool {
        for _ in 0..MAX_SQUEEZES {
            let drive = Drive::Pressed { along: self.demand.normal, leverage: SOLID_LEVERAGE };
            if go(plan, &Order { one_ways, ..Order::new(self.demand.push, drive) }) == Point::ZERO {
                return false;
            } else if !self.is_still_in_the_way(plan) {
                return true;
            }
        }
        false
    }

    /// Takes it the way that the ram goes, however they touch. Tells whether that cleared the way.
    pub fn sweep_along(&mut self, plan: &mut Plan, go: Go) -> bool {
        // Just far enough may be too little where the faces meet at a glancing angle. The whole way never is.
        for is_whole in [false, true] {
            let whole = self.alongside - plan.shift_of(self.actor);
            let stop =
                Order { options: MoveOptions::new().response(Response::Stop), ..Order::new(-whole, Drive::Relative) };
            let least = whole + self.slide(plan, self.alongside, &stop).by;
            let share = (least.real().length() + PAST_TOUCH as f64) / whole.real().length();
            let push = match least.cross(whole) {
                _ if is_whole || share >= 1.0 => whole,
                0 => least,
                _ => whole.scaled(share),
            };
            if self.sweep_by(plan, push, go) {
                return true;
            }
        }
        // Actors that are wedged across a slanted corridor have no room for rounding, until one is a little ahead.
        let way = self.ram.stroke.delta;
        way != Point::ZERO && self.sweep_by(plan, (way.unit() * HEAD_START as f64).round(), go)
    }

    fn sweep_by(&mut self, plan: &mut Plan, push: Point, go: Go) -> bool {
        go(plan, &Order::new(push, Drive::Pressed { along: push, leverage: SOLID_LEVERAGE }));
        self.free = self.alongside;
        !self.is_still_in_the_way(plan)
    }

    /// Whether the actor is inside a part of the ram that blocks from every side.
    pub fn is_inside(&self, plan: &Plan) -> bool {
        self.is_inside_at(plan, plan.shift_of(self.actor))
    }

    /// Renews the demand.
    fn is_still_in_the_way(&mut self, plan: &Plan) -> bool {
        let (from, to) = (self.free, plan.shift_of(self.actor));
        if from == to {
            return false;
        }
        self.demand = self.demand_on_the_crushed(plan, from - to).unwrap_or_else(|| {
            let travel = self.slide(plan, from, &Order::new(to - from, Drive::Relative));
            let (push, last) = (from + travel.by - to, travel.trail.impacts.last());
            Demand {
                push,
                normal: last.map(|impact| impact.normal).filter(|normal| normal.dot(push) > 0).unwrap_or(push),
                by: last.map_or(self.demand.by, |impact| impact.contact.body.slot),
                is_one_way: last.is_some_and(|impact| impact.is_one_way),
            }
        });
        self.free = to + self.demand.push;
        self.demand.push != Point::ZERO
    }

    /// Deep inside, the nearest way out may be to the side or behind, but the ram still presses as it did.
    fn demand_on_the_crushed(&self, plan: &Plan, behind: Point) -> Option<Demand> {
        let (crusher, [x, y]) = View::new(self.store, plan).memory(self.actor).crusher?;
        let by = self.store.find(crusher).filter(|&by| self.ram.has(by) && self.is_inside_at(plan, self.alongside))?;
        let normal = Point::new(x.into(), y.into());
        let push = (normal.unit() * behind.real().dot(normal.unit()).max(0.0)).round();
        Some(Demand { push, normal, by, is_one_way: false })
    }

    /// Calls `with` on the actor at another shift, alone with the ram.
    fn with_mover<T>(&self, plan: &Plan, shift: Point, with: impl FnOnce(Mover) -> T) -> T {
        let is_ram = |slot: u32| self.ram.has(slot);
        with(
            Mover::new(View::new(self.store, plan).showing(&is_ram), self.actor)
                .shifted(shift - plan.shift_of(self.actor)),
        )
    }

    fn slide(&self, plan: &Plan, from: Point, order: &Order) -> Travel {
        let mut travel = Travel::default();
        self.with_mover(plan, from, |mover| mover.travel(order, &mut travel));
        travel
    }

    /// The actor has not turned with the ram, so a corner of it may be inside by up to `limit`.
    fn ease(&mut self, plan: &Plan, limit: i64) {
        let mut deepest = None::<Demand>;
        let mut note = |piece: &Piece, face: Face, _| {
            let push = (face.normal.unit() * -face.gap(Point::ZERO)).round();
            let demand = Demand { push, normal: face.normal, by: piece.source.slot, is_one_way: false };
            if piece.one_way.is_none()
                && deepest.is_none_or(|other| other.push.length_squared() < push.length_squared())
            {
                deepest = Some(demand);
            }
        };
        let shift = self.with_mover(plan, self.alongside, |mover| {
            let order = Order::new(Point::ZERO, Drive::Relative);
            let scope = mover.scope(&order);
            Easing { scope, gait: mover.gait(), shape: scope.mover, limit: SOLID_LEVERAGE as i64 * limit }
                .shift(&mut note)
        });
        self.alongside += shift.unwrap_or_default();
        self.free = self.alongside;
        // One that is deeper was inside already.
        if let Some(demand) = deepest.filter(|demand| shift.is_none() && demand.push.longest() <= limit) {
            (self.demand, self.is_jammed) = (demand, true);
        }
    }

    fn is_inside_at(&self, plan: &Plan, shift: Point) -> bool {
        self.with_mover(plan, shift, |mover| {
            let (order, mut is_inside) = (Order::new(Point::ZERO, Drive::Relative), false);
            let scope = mover.scope(&order);
            scope.each(&scope.mover.bounds.into(), &mut |piece, _, role| {
                is_inside |= role == Role::Solid && overlap(&scope.mover, &piece.convex);
            });
            is_inside
        })
    }
}
