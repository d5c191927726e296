//! A moving solid: it carries its riders, then pushes the actors in its way, and crushes those that cannot go.

use super::carry::carry;
use super::options::OneWays;
use super::outcome::{Crush, Moved};
use super::plan::Plan;
use super::push::{Ram, SOLID_LEVERAGE, drive};
use super::scope::blocks;
use super::travel::{Drive, Mover, Order, Travel};
use super::view::View;
use crate::geometry::{Region, overlap};
use crate::lattice::{Point, Real};
use crate::small_map::SmallMap;
use crate::store::{Kind, Memory, Store, class};

/// How many times an actor is squeezed along one surface after another before it counts as stuck.
const MAX_SQUEEZES: u32 = 6;

/// A sensor moves this way too, but only carries those that name it.
pub fn move_solid(store: &Store, plan: &mut Plan, slot: u32, delta: Point, moved: &mut Moved) {
    plan.lead(slot, delta);
    if delta == Point::ZERO {
        return;
    }
    let record = store.record(slot);
    let layers = if record.kind == Kind::Solid { store.layers(slot) } else { 0 };
    carry(store, plan, slot, layers, delta);
    let mut actors = store.near(&Region::swept(record.bounds, delta), class::blocked_by(layers));
    // Those that it reaches first go first, whatever order they were inserted in.
    actors.sort_unstable_by_key(|&actor| {
        let bounds = store.record(actor).bounds;
        (bounds.corner(-delta).dot(delta), bounds.min, actor)
    });
    let (mut cleared, mut queued, mut logged) = (SmallMap::default(), 0, 1);
    loop {
        // Whoever has been displaced may have been put in its way.
        actors.extend(plan.log()[logged..].iter().map(|waypoint| waypoint.slot));
        logged = plan.log().len();
        let Some(&actor) = actors.get(queued) else { return };
        queued += 1;
        if cleared.get(actor).is_none() && store.record(actor).mask & layers != 0 {
            let crush = Shove { store, ram: Ram { slot, layers, cleared: &cleared }, actor, delta }.clear(plan);
            cleared.set(actor, crush.is_none());
            crush.into_iter().for_each(|crush| moved.crushes.push(crush));
        }
    }
}

struct Shove<'a> {
    store: &'a Store,
    ram: Ram<'a>,
    actor: u32,
    delta: Point,
}

/// What the solid asks of an actor.
struct Demand {
    push: Point,
    normal: Point,
    is_one_way: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    Walk,
    Squeeze(u32),
    /// One-way surfaces never crush, so an actor that is squeezed against one goes through it.
    PassOneWays(u32),
}

impl Shove<'_> {
    /// Gets the actor out of the solid's way, trying harder each time.
    fn clear(&self, plan: &mut Plan) -> Option<Crush> {
        let mut effort =
            Some(if self.store.settings(self.actor).gait.is_some() { Effort::Walk } else { Effort::Squeeze(0) });
        // Seen from the solid, the actor has a free way to here.
        let mut free = Point::ZERO;
        let mut against = self.store.id(self.ram.slot);
        loop {
            let wanted = plan.shift_of(self.actor) - self.delta;
            let demand = self.demand(free, wanted)?;
            free = wanted + demand.push;
            let Some(now) = effort.filter(|effort| !(demand.is_one_way && matches!(effort, Effort::PassOneWays(_))))
            else {
                return self.is_crushed(plan, &demand).then(|| self.crush(plan, &demand, against));
            };
            let squeeze = Drive::Pressed { along: demand.normal, leverage: SOLID_LEVERAGE };
            let mut order = Order::new(demand.push, if now == Effort::Walk { Drive::Walked } else { squeeze });
            order.ignored = Some(self.ram.slot);
            order.one_ways =
                if matches!(now, Effort::PassOneWays(_)) { OneWays::Ignore } else { OneWays::FromOpenSide };
            let mut travel = Travel::default();
            drive(self.store, plan, self.actor, &order, Some(self.ram), &mut travel);
            travel.add_to(plan, self.actor);
            against = travel.trail.impacts.last().map_or(against, |impact| impact.contact.body);
            let again = |count: u32| Some(count + 1).filter(|&count| count < MAX_SQUEEZES && travel.by != Point::ZERO);
            effort = match now {
                Effort::Walk => Some(Effort::Squeeze(0)),
                Effort::Squeeze(count) => Some(again(count).map_or(Effort::PassOneWays(0), Effort::Squeeze)),
                Effort::PassOneWays(count) => again(count).map(Effort::PassOneWays),
            };
        }
    }

    /// Slides the actor against the solid alone, held still. Whatever that changes is what the solid asks of it.
    fn demand(&self, from: Point, to: Point) -> Option<Demand> {
        if from == to {
            return None;
        }
        if let Some(normal) = self.crushing_direction() {
            // Deep inside, the nearest way out may be to the side or behind, but the solid still presses as it did.
            let unit = normal.unit();
            let push = (unit * (from - to).real().dot(unit).max(0.0)).round();
            return (push != Point::ZERO).then_some(Demand { push, normal, is_one_way: false });
        }
        let mover = Mover::new(View::only(self.store, self.ram.slot), self.actor).shifted(from);
        let mut travel = Travel::default();
        mover.travel(&Order::new(to - from, Drive::Relative), &mut travel);
        let push = Some(from + travel.by - to).filter(|&push| push != Point::ZERO)?;
        let last = travel.trail.impacts.last();
        let normal = last.map(|impact| impact.normal).filter(|normal| normal.dot(push) > 0).unwrap_or(push);
        Some(Demand { push, normal, is_one_way: last.is_some_and(|impact| impact.is_one_way) })
    }

    fn overlaps(&self, relative: Point) -> bool {
        let (shape, mut overlaps) = (self.store.convex(self.actor).shifted(relative), false);
        self.store.pieces(self.ram.slot, &shape.bounds.into(), |piece| {
            overlaps |= piece.one_way.is_none()
                && blocks(self.store, piece, self.actor, &shape)
                && overlap(&shape, &piece.convex);
        });
        overlaps
    }

    fn crushing_direction(&self) -> Option<Point> {
        let (crusher, [x, y]) = self.store.memory(self.actor).crusher?;
        (crusher == self.store.id(self.ram.slot) && self.overlaps(Point::ZERO)).then(|| Point::new(x.into(), y.into()))
    }

    fn is_crushed(&self, plan: &Plan, demand: &Demand) -> bool {
        !demand.is_one_way || self.overlaps(plan.shift_of(self.actor) - self.delta)
    }

    fn crush(&self, plan: &mut Plan, demand: &Demand, against: crate::handle::BodyId) -> Crush {
        let by = self.store.id(self.ram.slot);
        let Real { x, y } = demand.normal.unit() * f64::from(1 << 30);
        let memory =
            Memory { crusher: Some((by, [x as i32, y as i32])), ..View::new(self.store, plan).memory(self.actor) };
        plan.shift(self.actor, Point::ZERO, memory);
        Crush { actor: self.store.id(self.actor), by, against, excess: demand.push.to_units() }
    }
}
