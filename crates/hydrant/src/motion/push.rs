//! Pushing, in chains of any length.
//!
//! An actor tries its move. If something pushable is in the way, that goes first, and the actor tries again. So each
//! move that is kept is an ordinary one against the bodies as they then are, and none can end inside another.

use super::outcome::Effect;
use super::plan::Plan;
use super::tolerances::TOUCH;
use super::trail::Impact;
use super::travel::{Drive, Mover, Order, Travel};
use super::view::View;
use crate::lattice::{Direction, Point};
use crate::small_map::SmallMap;
use crate::store::{Gait, Kind, Store};
use smallvec::SmallVec;

/// An actor shoves another along a wall only if that is within 60 degrees of its push.
const ACTOR_LEVERAGE: f64 = 2.0;
/// A solid squeezes an actor out of any wedge wider than about 20 degrees. From a narrower one it would be shot.
pub const SOLID_LEVERAGE: f64 = 3.0;
/// Bounds the work in a heap of crates, where each can be reached by many routes.
const MAX_PUSHES_OF_ONE: u8 = 16;

/// The moving solid behind a push.
#[derive(Clone, Copy)]
pub struct Ram<'a> {
    pub slot: u32,
    pub layers: u32,
    /// The actors that are known to be clear of it. It blocks those, and the others ignore it until their turn.
    pub cleared: &'a SmallMap<u32, bool>,
}

impl Ram<'_> {
    pub fn ignored_by(&self, actor: u32) -> Option<u32> {
        (self.cleared.get(actor) != Some(true)).then_some(self.slot)
    }
}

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

/// Moves an actor, adding those that it pushes to `plan`, and fills in its own `travel`.
pub fn drive(store: &Store, plan: &mut Plan, slot: u32, order: &Order, ram: Option<Ram>, travel: &mut Travel) {
    Mover::new(View::new(store, plan), slot).travel(order, travel);
    push_on(store, plan, slot, order, ram, travel);
}

/// As `drive`, given the actor's `travel` with nobody pushed yet.
pub fn push_on(store: &Store, plan: &mut Plan, slot: u32, order: &Order, ram: Option<Ram>, travel: &mut Travel) {
    if travel.trail.impacts.iter().all(|impact| store.record(impact.contact.body.slot).kind != Kind::Actor) {
        return;
    }
    let mut chain = Chain { store, order, ram, root: slot, end: None, shoves: SmallVec::new() };
    let before = plan.log().len();
    chain.run(plan, travel);
    // If the pusher was held up, some of what it pushed went too far. Knowing where it ends, it can push just enough.
    let fell_short = |&(at, push): &(Point, Point)| (push - (travel.by - at)).real().dot(push.unit()) > TOUCH as f64;
    if plan.log().len() > before && chain.shoves.iter().any(fell_short) {
        plan.undo_to(before);
        chain.end = Some(travel.by);
        Mover::new(View::new(store, plan), slot).travel(order, travel);
        chain.run(plan, travel);
    }
}

/// The way in which an actor pushes what it meets.
fn thrust(impact: &Impact, gait: Option<&Gait>) -> Point {
    let Effect::Cancel([x, y]) = impact.contact.effect else { return -impact.normal };
    // A walker shoves what it walks into forward, even by an overhanging corner.
    let overhang = gait.filter(|gait| impact.is_walking && gait.up.of(impact.normal) < 0);
    let forward =
        overhang.and_then(|gait| gait.across().turned_toward(impact.rest)).filter(|way| way.of(impact.normal) < 0);
    forward.map_or(-Point::new(x.into(), y.into()), Direction::vector)
}

struct Chain<'a> {
    store: &'a Store,
    order: &'a Order<'a>,
    ram: Option<Ram<'a>>,
    root: u32,
    /// Where the root is known to end.
    end: Option<Point>,
    /// Where the root was at each of its pushes, and the push.
    shoves: SmallVec<[(Point, Point); 2]>,
}

impl Chain<'_> {
    /// Starts and ends with the root's `travel`.
    fn run(&mut self, plan: &mut Plan, travel: &mut Travel) {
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
                progress.set(link.slot, Progress { pushes: state.pushes + 1, is_waiting: true, ..state });
                self.shoves.extend(is_root.then_some((at, link.request)));
                links.push(link);
            } else if let Some(link) = links.pop() {
                let is_stuck = (link.request - travel.by).dot(link.thrust) > 0;
                let stuck = if is_stuck { link.thrust } else { Point::ZERO };
                progress.set(slot, Progress { is_waiting: false, stuck, ..progress.get(slot).unwrap_or_default() });
                if travel.by != Point::ZERO {
                    travel.add_to(plan, slot);
                }
            } else {
                return;
            }
            let (slot, order) = links.last().map_or((self.root, *self.order), |link| (link.slot, self.order_for(link)));
            Mover::new(View::new(self.store, plan), slot).travel(&order, travel);
        }
    }

    /// What an impact asks of the body that was hit, if that gives way.
    fn shove(&self, pusher: u32, impact: &Impact, is_root: bool) -> Option<Link> {
        let slot = impact.contact.body.slot;
        let victim = self.store.record(slot);
        let gives_way = match self.ram {
            Some(ram) => victim.kind == Kind::Actor && victim.mask & ram.layers != 0,
            None => {
                victim.is_pushable() && self.store.settings(slot).pushable_by & self.store.record(pusher).layer != 0
            }
        };
        if !gives_way || matches!(impact.contact.effect, Effect::Halt | Effect::Reflect) {
            return None;
        }
        let Impact { at, rest, .. } = *impact;
        let thrust = thrust(impact, self.store.settings(pusher).gait.as_ref());
        let unit = thrust.unit();
        let most = self.end.filter(|_| is_root).map_or(f64::INFINITY, |end| (end - at).real().dot(unit));
        let distance = rest.real().dot(unit).min(most);
        // A slanted push is rounded up, so that it makes room enough.
        let request = (unit * (distance + if thrust.is_axial() { 0.0 } else { 1.0 })).round();
        (distance > 0.0).then(|| Link { slot, request, thrust, pushed: SmallVec::new() })
    }

    fn order_for(&self, link: &Link) -> Order<'_> {
        let is_platformer = self.store.settings(link.slot).gait.is_some();
        let leverage = if self.ram.is_some() { SOLID_LEVERAGE } else { ACTOR_LEVERAGE };
        let is_squeezed = self.ram.is_some() && self.order.drive != Drive::Walked;
        let drive =
            if is_platformer && !is_squeezed { Drive::Walked } else { Drive::Pressed { along: link.thrust, leverage } };
        Order {
            ignored: self.ram.and_then(|ram| ram.ignored_by(link.slot)),
            one_ways: self.order.one_ways,
            ..Order::new(link.request, drive)
        }
    }
}
