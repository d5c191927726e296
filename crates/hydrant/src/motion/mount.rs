//! An actor's move with its riders. It passes through them, since they go along, and it never crushes them.

use super::carry::{Wishes, carry, same_wishes};
use super::plan::Plan;
use super::riders::Riders;
use super::shove::{Ram, Shove};
use super::stroke::{Passage, Stroke};
use super::travel::{Drive, Order, Travel};
use super::view::View;
use super::wave::{Manner, clear_way};
use crate::geometry::overlap;
use crate::lattice::Point;

/// An actor, with whoever rides it as the plan stands.
pub struct Mount<'a> {
    pub passage: Passage<'a>,
    pub slot: u32,
    pub riders: Option<Riders>,
}

impl<'a> Mount<'a> {
    /// See `Carriers::is_busy`.
    #[inline]
    pub fn new(passage: Passage<'a>, plan: &Plan, slot: u32, is_busy: &dyn Fn(u32) -> bool) -> Self {
        Self { passage, slot, riders: Riders::of_mount(View::new(passage.store, plan), slot, is_busy) }
    }

    pub fn is_ridden_by(&self, slot: u32) -> bool {
        self.riders.as_ref().is_some_and(|riders| riders.has(slot))
    }

    pub fn travel(&self, plan: &Plan, order: &Order, travel: &mut Travel) {
        self.passage.also_ignoring(
            |_, other| self.is_ridden_by(other),
            |passage| passage.travel(plan, self.slot, order, travel),
        );
    }

    /// Adds its `travel` to the plan, or a shorter one if a rider is in the way. What it and its riders have gone since
    /// `mark` is part of the same move.
    pub fn commit(&self, plan: &mut Plan, order: &Order, mark: usize, travel: &mut Travel) {
        let before = plan.log().len();
        travel.add_to(plan, self.slot);
        let Some(riders) = &self.riders else { return };
        let stroke = Stroke::since(plan, mark, self.slot);
        if self.take_along(plan, riders, stroke, same_wishes(riders, stroke.delta)) {
            return;
        }
        // Moves that are made one by one cannot end inside each other.
        plan.undo_to(before);
        self.lift(plan, riders, travel.by);
        self.passage.travel(plan, self.slot, order, travel);
        travel.add_to(plan, self.slot);
        carry(self.passage, plan, riders, mark, &same_wishes(riders, plan.since(mark, self.slot)));
    }

    /// After a stroke, carries the riders, and shoves aside those that were held up. Tells whether all are clear of it.
    pub fn take_along(&self, plan: &mut Plan, riders: &Riders, stroke: Stroke, wishes: Wishes) -> bool {
        let store = self.passage.store;
        riders.leave_bystanders(store, plan, &|slot| slot == self.slot);
        self.passage
            .also_ignoring(|_, other| other == self.slot, |passage| carry(passage, plan, riders, stroke.mark, &wishes));
        riders.list.iter().zip(wishes).all(|(rider, wish)| {
            let ram = Ram { bodies: &[self.slot], stroke };
            let has_kept_up = plan.since(stroke.mark, rider.slot) == wish.by;
            if self.is_blocked_one_sidedly_by(rider.slot) {
                // It cannot be shoved, so the mount must not have gone into it.
                let is_in = |view: View| overlap(&view.convex(self.slot), &view.convex(rider.slot));
                return match stroke.swing {
                    None => has_kept_up,
                    Some(_) => !is_in(View::new(store, plan)) || is_in(store.into()),
                };
            }
            wish.is_settled && has_kept_up
                || Shove::new(store, plan, ram, rider.slot)
                    .is_none_or(|shove| clear_way(self.passage, plan, shove, Manner::BOTH, &|slot| riders.has(slot)))
        })
    }

    fn is_blocked_one_sidedly_by(&self, rider: u32) -> bool {
        let [own, theirs] = [self.slot, rider].map(|slot| self.passage.store.record(slot));
        own.heeds(theirs) && !theirs.heeds(own)
    }

    /// Raises each rider as far as the mount means to rise, the topmost first.
    fn lift(&self, plan: &mut Plan, riders: &Riders, by: Point) {
        let mut travel = Travel::default();
        for rider in riders.list.iter().rev() {
            if let Some(gait) = &self.passage.store.settings(rider.slot).gait {
                let order = Order::new(gait.up * gait.up.of(by).max(0), Drive::Carried);
                self.passage.travel(plan, rider.slot, &order, &mut travel);
                travel.add_to(plan, rider.slot);
            }
        }
    }
}
