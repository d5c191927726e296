//! Moving the riders of a body that has moved.

use super::plan::Plan;
use super::riders::{Rider, Riders};
use super::seats::{self, Wish};
use super::stroke::{Passage, Stroke};
use super::travel::{Drive, Mover, Order, Travel};
use super::view::View;
use crate::lattice::Point;
use crate::store::{Gait, Store};
use smallvec::{SmallVec, smallvec};

pub type Wishes = SmallVec<[Wish; 8]>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Waiting,
    Moving,
    Moved,
}

/// Whether each rider stands on its support, as opposed to only naming it. Ask before that turns.
pub fn who_stands(view: View, riders: &Riders) -> SmallVec<[bool; 8]> {
    let stands = |&Rider { slot, support }: &Rider| {
        view.store.details(slot).leader.is_none()
            || Mover::new(view, slot).supports().iter().any(|&(below, _)| below == support)
    };
    riders.list.iter().map(stands).collect()
}

/// What a straight stroke asks of each rider.
pub fn same_wishes(riders: &Riders, by: Point) -> Wishes {
    smallvec![Wish { by, is_settled: false }; riders.list.len()]
}

/// What a stroke asks of each rider. `stands` is needed only if it turns.
pub fn wishes(store: &Store, plan: &mut Plan, riders: &Riders, stands: &[bool], stroke: Stroke) -> Wishes {
    let mut wishes = same_wishes(riders, stroke.delta);
    let Some(swing) = stroke.swing else { return wishes };
    for (number, rider) in riders.list.iter().enumerate() {
        wishes[number] = match riders.number_of(rider.support) {
            Some(below) => Wish { is_settled: false, ..wishes[below] },
            None => seats::wish(store, plan, rider.slot, stands[number], (stroke, swing)),
        };
    }
    wishes
}

/// Moves each rider as far as it can toward where it should be, measured from where it was at `mark`.
pub fn carry(passage: Passage, plan: &mut Plan, riders: &Riders, mark: usize, wishes: &[Wish]) {
    let store = passage.store;
    let mut states: SmallVec<[State; 32]> = smallvec![State::Waiting; riders.list.len()];
    let mut work: SmallVec<[usize; 8]> = (0..riders.list.len()).rev().collect();
    let mut travel = Travel::default();
    while let Some(&number) = work.last() {
        if states[number] == State::Moved {
            work.pop();
            continue;
        }
        states[number] = State::Moving;
        let Rider { slot, support } = riders.list[number];
        // On a crate that has been held up, it goes only as far as the crate did.
        let has_support_moved = riders.number_of(support).is_some_and(|below| states[below] == State::Moved);
        let wish = if has_support_moved { plan.since(mark, support) } else { wishes[number].by };
        let request = still_to_go(store.settings(slot).gait.as_ref(), wish, plan.since(mark, slot));
        passage.travel(plan, slot, &Order::new(request, Drive::Carried), &mut travel);
        // A rider that is in the way goes first.
        let mut met = travel.trail.impacts.iter().filter_map(|impact| riders.number_of(impact.contact.body.slot));
        if let Some(ahead) = met.find(|&other| states[other] == State::Waiting) {
            work.push(ahead);
            continue;
        }
        travel.memory.carrier = Some(store.id(support)).filter(|_| store.details(slot).leader.is_none());
        travel.add_to(plan, slot);
        states[number] = State::Moved;
    }
}

/// A rider that was pushed along with its mount is not carried as well, and one that was pushed further is not pulled back.
fn still_to_go(gait: Option<&Gait>, wish: Point, gone: Point) -> Point {
    let Some(across) = gait.map(Gait::across) else { return wish - gone };
    let (asked, done) = (across.of(wish), across.of(gone));
    wish - gone + across * (done - done.clamp(asked.min(0), asked.max(0)))
}
