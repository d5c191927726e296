//! Pushing a group that has room to go.
//!
//! Each actor is shoved as if the others were not there, and then shoves those that it has run into. So each knows just
//! how far it must go, and a row of any length costs one shove for each. If any is stuck, all of it is undone.

use super::carry::{carry, same_wishes};
use super::plan::Plan;
use super::riders::Riders;
use super::shove::{Ram, Shove};
use super::stroke::{Passage, Stroke};
use super::travel::{Order, Travel};
use super::view::View;
use crate::geometry::{Region, with_obstacle};
use crate::index::Slots;
use crate::lattice::{Bounds, Point};
use crate::small_map::SmallMap;
use crate::store::{Kind, class};
use alloc::{collections::BinaryHeap, vec::Vec};

/// Bounds the work where actors are shoved to and fro, since each is in the other's way.
const MAX_SHOVES_OF_ONE: u8 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Each goes the shortest way from what presses on it.
    Aside,
    /// All go the way that the first is taken, which cannot fail if that is open.
    Along,
}

impl Manner {
    pub const BOTH: &[Self] = &[Self::Aside, Self::Along];
}

/// Tries each of the `manners`, and tells whether one cleared the way. If not, the plan is as it was.
pub fn clear_way(
    passage: Passage,
    plan: &mut Plan,
    shove: Shove,
    manners: &[Manner],
    gives_way: &dyn Fn(u32) -> bool,
) -> bool {
    let mark = plan.log().len();
    !shove.is_jammed
        && manners.iter().any(|&manner| {
            let (queue, shoved, mounts) = Default::default();
            let is_clear = Wave { passage, gives_way, manner, mark, queue, shoved, mounts }.run(plan, shove);
            if !is_clear {
                plan.undo_to(mark);
            }
            is_clear
        })
}

struct Wave<'a> {
    passage: Passage<'a>,
    gives_way: &'a dyn Fn(u32) -> bool,
    manner: Manner,
    mark: usize,
    /// About how far an actor must go in all, the actor, and its pusher. Taking the furthest first spares the others.
    queue: BinaryHeap<(i64, u32, u32)>,
    /// How often each has been shoved, and by what last.
    shoved: SmallMap<u32, (u8, u32)>,
    mounts: Vec<(u32, Riders)>,
}

impl Wave<'_> {
    fn run(mut self, plan: &mut Plan, first: Shove) -> bool {
        if !self.shove(plan, first) {
            return false;
        }
        while let Some((_, actor, pusher)) = self.queue.pop() {
            let ram = Ram { bodies: &[pusher], stroke: Stroke::since(plan, self.mark, pusher) };
            let shove = self.depth(plan, pusher, actor).and_then(|_| Shove::new(self.passage.store, plan, ram, actor));
            if shove.is_some_and(|shove| !self.shove(plan, shove)) {
                return false;
            }
        }
        for (mount, riders) in &self.mounts {
            let wishes = same_wishes(riders, plan.since(self.mark, *mount));
            carry(self.passage, plan, riders, self.mark, &wishes);
        }
        true
    }

    /// Whether `other` gets out of the way of `mover`.
    fn yields(&self, mover: u32, other: u32) -> bool {
        let [own, theirs] = [mover, other].map(|slot| self.passage.store.record(slot));
        theirs.kind == Kind::Actor && theirs.heeds(own) && own.heeds(theirs) && (self.gives_way)(other)
    }

    fn shove(&mut self, plan: &mut Plan, mut shove: Shove) -> bool {
        let (store, Shove { actor, ram, .. }) = (self.passage.store, shove);
        let count = self.shoved.get(actor).map_or(0, |(count, _)| count);
        if count == 0 {
            let is_busy = |slot: u32| ram.has(slot);
            self.mounts.extend(Riders::of_mount(View::new(store, plan), actor, &is_busy).map(|riders| (actor, riders)));
        }
        self.shoved.set(actor, (count + 1, shove.demand.by));
        let is_passed = |mover: u32, other: u32| ram.has(other) || self.yields(mover, other);
        let is_clear = count < MAX_SHOVES_OF_ONE
            && self.passage.also_ignoring(is_passed, |passage| {
                let go = &mut |plan: &mut Plan, order: &Order| {
                    let mut travel = Travel::default();
                    passage.travel(plan, actor, order, &mut travel);
                    travel.add_to(plan, actor);
                    travel.by
                };
                if self.manner == Manner::Aside { shove.walk_or_squeeze(plan, go) } else { shove.sweep_along(plan, go) }
            });
        if is_clear {
            self.queue_those_in_the_way(plan, actor);
        }
        is_clear
    }

    fn queue_those_in_the_way(&mut self, plan: &Plan, pusher: u32) {
        let (view, gone) = (View::new(self.passage.store, plan), plan.since(self.mark, pusher));
        let (mask, mut near) = (view.store.record(pusher).mask, Slots::new());
        view.find_near(&Region::swept(view.bounds(pusher), -gone), class::on(mask), Some(pusher), &mut near);
        for other in near {
            if let Some(depth) = self.yields(pusher, other).then(|| self.depth(plan, pusher, other)).flatten() {
                let in_all = depth + plan.since(self.mark, other).real().length();
                self.queue.push((in_all as i64, other, pusher));
            }
        }
    }

    /// How much further than they could two actors have gone toward each other. `None` if they are clear.
    fn depth(&self, plan: &Plan, pusher: u32, other: u32) -> Option<f64> {
        let view = View::new(self.passage.store, plan);
        let closing = plan.since(self.mark, pusher) - plan.since(self.mark, other);
        // One that has slid round its pusher would seem to have gone through it.
        let has_been_cleared = |a: u32, b: u32| self.shoved.get(a).is_some_and(|(_, by)| by == b);
        let is_settled = has_been_cleared(pusher, other) || has_been_cleared(other, pusher);
        let way = Bounds::between(-closing, Point::ZERO);
        let time = with_obstacle(&view.convex(pusher), &view.convex(other), way, |obstacle| {
            let is_inside = obstacle.contains(Point::ZERO);
            let entry = obstacle.entry(-closing, closing).filter(|_| is_inside || !is_settled);
            entry.map(|entry| entry.time).or(is_inside.then_some(0.0))
        });
        time.map(|time| (1.0 - time) * closing.real().length())
    }
}
