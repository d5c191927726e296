//! Pushing, in chains of any length.
//!
//! An actor tries its move. If something pushable is in the way, that goes first, and the actor tries again. So each
//! move that is kept is an ordinary one against the bodies as they then are, and none can end inside another.

use super::mount::Mount;
use super::outcome::Effect;
use super::plan::Plan;
use super::rules::throngs::holds_against;
use super::shove::SOLID_LEVERAGE;
use super::stroke::Passage;
use super::tolerances::TOUCH;
use super::trail::Impact;
use super::travel::{Drive, Order, Travel};
use super::view::View;
use crate::lattice::{Direction, Point};
use crate::small_map::SmallMap;
use crate::store::{Gait, Kind};
use smallvec::SmallVec;

/// An actor shoves another along a wall only if that is within 60 degrees of its push.
const ACTOR_LEVERAGE: f64 = 2.0;
/// Bounds the work in a heap of crates, where each can be reached by many routes.
const MAX_PUSHES_OF_ONE: u8 = 16;

/// The layers of the moving solids behind a push, if there are any. Then every actor that those block gives way.
pub type Behind = Option<u32>;

struct Link {
    slot: u32,
    request: Point,
    thrust: Point,
    pushed: SmallVec<[u32; 4]>,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    pushes: u8,
    is_waiting: bool,
    /// A direction in which it could go no further.
    stuck: Point,
}

/// Adds an actor's move to `plan`, with those that it pushes and carries, and fills in its own `travel`.
pub fn drive(passage: Passage, plan: &mut Plan, slot: u32, order: &Order, behind: Behind, travel: &mut Travel) {
    let mount = Mount::new(passage, plan, slot, &|_| false);
    mount.travel(plan, order, travel);
    push_on(mount, plan, order, behind, travel);
}

/// As `drive`, given the actor's `travel` with nobody pushed yet.
pub fn push_on<'a>(mut mount: Mount<'a>, plan: &mut Plan, order: &'a Order, behind: Behind, travel: &mut Travel) {
    let (passage, root, mark) = (mount.passage, mount.slot, plan.log().len());
    if travel.trail.impacts.iter().any(|impact| passage.store.record(impact.contact.body.slot).kind == Kind::Actor) {
        let mut chain = Chain { passage, order, behind, root, mark, end: None, shoves: SmallVec::new() };
        chain.run(plan, &mut mount, travel);
        // If the pusher was held up, some of what it pushed went too far. Knowing where it ends, it can push just enough.
        let fell_short =
            |&(at, push): &(Point, Point)| (push - (travel.by - at)).real().dot(push.unit()) > TOUCH as f64;
        if plan.log().len() > mark && chain.shoves.iter().any(fell_short) {
            plan.undo_to(mark);
            chain.end = Some(travel.by);
            mount = Mount::new(passage, plan, root, &|_| false);
            mount.travel(plan, order, travel);
            chain.run(plan, &mut mount, travel);
        }
    }
    mount.commit(plan, order, mark, travel);
}

/// The way in which an actor pushes what it meets.
fn thrust(impact: &Impact, gait: Option<&Gait>) -> Point {
    let Effect::Cancel(facing) = impact.contact.effect else { return -impact.normal };
    // A walker shoves what it walks into forward, even by an overhanging corner or from uphill.
    let walker = gait.filter(|_| impact.is_walking);
    let forward = walker.and_then(|gait| gait.across().turned_toward(impact.rest));
    forward.filter(|way| way.lean(impact.normal) < 0).map_or(-facing.vector(), Direction::vector)
}

struct Chain<'a> {
    passage: Passage<'a>,
    order: &'a Order<'a>,
    behind: Behind,
    root: u32,
    /// The length of the plan's log before the first push.
    mark: usize,
    /// Where the root is known to end.
    end: Option<Point>,
    /// Where the root was at each of its pushes, and the push.
    shoves: SmallVec<[(Point, Point); 2]>,
}

impl<'a> Chain<'a> {
    /// Starts and ends with the root as `mount`, and its `travel`.
    fn run(&mut self, plan: &mut Plan, mount: &mut Mount<'a>, travel: &mut Travel) {
        let mut links = SmallVec::<[Link; 4]>::new();
        let mut progress = SmallMap::<u32, Progress>::default();
        let mut pushed_by_root = SmallVec::new();
        loop {
            let slot = links.last().map_or(self.root, |link| link.slot);
            let (is_root, pushed) =
                links.last_mut().map_or((true, &mut pushed_by_root), |link| (false, &mut link.pushed));
            let next = travel.trail.impacts.iter().find_map(|impact| {
                let victim = impact.contact.body.slot;
                let state = progress.get(victim).unwrap_or_default();
                let link =
                    self.shove(slot, impact, is_root).filter(|_| victim != self.root && !pushed.contains(&victim))?;
                let is_free =
                    !state.is_waiting && state.pushes < MAX_PUSHES_OF_ONE && !state.stuck.same_direction(link.thrust);
                is_free.then_some((link, state, impact.at))
            });
            if let Some((link, state, at)) = next {
                pushed.push(link.slot);
                if self.behind.is_none() && holds_against(View::new(self.passage.store, plan), link.slot, self.root) {
                    progress.set(link.slot, Progress { pushes: MAX_PUSHES_OF_ONE, ..state });
                    continue;
                }
                progress.set(link.slot, Progress { pushes: state.pushes + 1, is_waiting: true, ..state });
                self.shoves.extend(is_root.then_some((at, link.request)));
                links.push(link);
            } else if let Some(link) = links.pop() {
                let has_moved = travel.by != Point::ZERO && !self.leads_back(slot, travel.by);
                if has_moved {
                    mount.commit(plan, &self.order_for(&link), self.mark, travel);
                }
                let is_stuck = !has_moved || (link.request - travel.by).dot(link.thrust) > 0;
                let stuck = if is_stuck { link.thrust } else { Point::ZERO };
                progress.set(slot, Progress { is_waiting: false, stuck, ..progress.get(slot).unwrap_or_default() });
            } else {
                return;
            }
            let (slot, order) = links.last().map_or((self.root, *self.order), |link| (link.slot, self.order_for(link)));
            let is_busy = |actor: u32| actor == self.root || progress.get(actor).is_some_and(|state| state.is_waiting);
            *mount = Mount::new(self.passage, plan, slot, &is_busy);
            mount.travel(plan, &order, travel);
        }
    }

    /// An actor never drives a top-down one against its own move. So a heap that is pressed one way comes to rest.
    fn leads_back(&self, victim: u32, by: Point) -> bool {
        self.behind.is_none() && self.passage.store.settings(victim).gait.is_none() && by.dot(self.order.request) < 0
    }

    /// What an impact asks of the body that was hit, if that gives way.
    fn shove(&self, pusher: u32, impact: &Impact, is_root: bool) -> Option<Link> {
        let slot = impact.contact.body.slot;
        let (store, victim) = (self.passage.store, self.passage.store.record(slot));
        let gives_way = match self.behind {
            Some(layers) => victim.kind == Kind::Actor && victim.mask & layers != 0,
            None => victim.is_pushable() && store.settings(slot).pushable_by & store.record(pusher).layer != 0,
        };
        if !gives_way || matches!(impact.contact.effect, Effect::Halt | Effect::Reflect) {
            return None;
        }
        let Impact { at, rest, .. } = *impact;
        let thrust = thrust(impact, store.settings(pusher).gait.as_ref());
        let unit = thrust.unit();
        let most = self.end.filter(|_| is_root).map_or(f64::INFINITY, |end| (end - at).real().dot(unit));
        let distance = rest.real().dot(unit).min(most);
        // A slanted push is rounded up, so that it makes room enough.
        let request = (unit * (distance + if thrust.is_axial() { 0.0 } else { 1.0 })).round();
        (distance > 0.0 && !self.leads_back(slot, thrust)).then(|| Link {
            slot,
            request,
            thrust,
            pushed: SmallVec::new(),
        })
    }

    fn order_for(&self, link: &Link) -> Order<'a> {
        let is_platformer = self.passage.store.settings(link.slot).gait.is_some();
        let leverage = if self.behind.is_some() { SOLID_LEVERAGE } else { ACTOR_LEVERAGE };
        let is_squeezed = self.behind.is_some() && self.order.drive != Drive::Walked;
        let drive =
            if is_platformer && !is_squeezed { Drive::Walked } else { Drive::Pressed { along: link.thrust, leverage } };
        Order { one_ways: self.order.one_ways, ..Order::new(link.request, drive) }
    }
}
