//! Solids that move as one: they carry their riders, then push the actors in their way, and crush those that cannot go.
//! A sensor moves this way too, but only carries those that name it.

use super::carry::{carry, who_stands, wishes};
use super::options::OneWays;
use super::outcome::{Crush, Moved};
use super::plan::Plan;
use super::push::drive;
use super::riders::{Carriers, Riders};
use super::shove::{Demand, Ram, Shove};
use super::stroke::{MOST_STROKES, Passage, Stroke, WIDEST_SWING};
use super::tolerances::TOUCH;
use super::travel::{Order, Travel};
use super::view::View;
use super::wave::{Manner, clear_way};
use crate::geometry::Region;
use crate::handle::BodyId;
use crate::index::Slots;
use crate::lattice::{Angle, Bounds, Point, Real};
use crate::order::sort_by_key;
use crate::small_map::SmallMap;
use crate::store::{Kind, Memory, Store, class};
use smallvec::SmallVec;

/// A stroke takes an arc for its chord, which may be off by this share of an actor's thickness.
const CHORD_ERROR: f64 = 1.0 / 64.0;
/// It also takes the actor for turning with the solid, which may put its corners off by this share.
const CORNER_ERROR: f64 = 1.0 / 32.0;

type Push<'a> = &'a mut dyn FnMut(Passage, &mut Plan, Shove) -> Option<bool>;

/// `bodies` are enabled, and by slot.
pub struct Solids<'a> {
    pub store: &'a Store,
    pub bodies: &'a [u32],
    /// Of those that block.
    layers: u32,
}

impl<'a> Solids<'a> {
    pub fn new(store: &'a Store, bodies: &'a [u32]) -> Self {
        let solids = bodies.iter().filter(|&&slot| store.record(slot).kind == Kind::Solid);
        Self { store, bodies, layers: solids.fold(0, |all, &slot| all | store.layers(slot)) }
    }

    pub fn travel(&self, plan: &mut Plan, delta: Point, moved: &mut Moved) {
        let way = |slot: u32| Region::swept(self.store.record(slot).bounds.grown(TOUCH), delta);
        let riders = if delta == Point::ZERO { Riders::default() } else { self.riders(plan, &way) };
        let stroke = Stroke { mark: plan.log().len(), delta, swing: None };
        self.bodies.iter().for_each(|&slot| plan.lead(slot, delta, Memory::default()));
        if delta != Point::ZERO {
            self.displace(plan, stroke, (&riders, &[]), &way, moved);
        }
    }

    /// For one body.
    pub fn turn(&self, plan: &mut Plan, delta: Point, turn: Angle, moved: &mut Moved) {
        let (store, slot) = (self.store, self.bodies[0]);
        let reach = store.rest_shape(slot).reach();
        let count = self.count_strokes(reach, delta, turn);
        for number in 0..count {
            let [from, to] = [number, number + 1].map(|done| f64::from(done) / f64::from(count));
            let (delta, by) = (delta.scaled(to) - delta.scaled(from), turn.scaled(to) - turn.scaled(from));
            let view = View::new(store, plan);
            let sway = (reach as f64 * by.radians().abs().min(2.0)) as i64;
            // The strokes were counted only for actors within reach.
            let swung = view.bounds(slot).grown(sway).intersection(Bounds::point(view.position(slot)).grown(reach));
            let way = Region::swept(swung.grown(TOUCH), delta);
            let riders = self.riders(plan, &|_| way);
            let stands = who_stands(view, &riders);
            let stroke =
                Stroke::swing(store, plan, slot, delta, by, store.stance_after(slot, Point::ZERO, turn.scaled(to)));
            self.displace(plan, stroke, (&riders, &stands), &|_| way, moved);
            plan.end_stroke();
        }
    }

    /// Enough for the thinnest actor that it can meet.
    fn count_strokes(&self, reach: i64, delta: Point, turn: Angle) -> u32 {
        let (store, record) = (self.store, self.store.record(self.bodies[0]));
        let way = Region::swept(Bounds::point(record.position()).grown(reach + TOUCH), delta);
        let actors = store.near(&way, class::ACTOR);
        let radians = turn.radians().abs();
        let chord_error = radians * (radians * reach as f64 / 8.0 + delta.real().length() / 4.0);
        let needed_by = |&actor: &u32| {
            let shape = store.convex(actor);
            let thickness = store.geometry_of(actor).thickness(shape.bounds) as f64;
            let bite = radians * shape.bounds.grown(-shape.radius).size().real().length() / 2.0;
            libm::sqrt(chord_error / (CHORD_ERROR * thickness)).max(bite / (CORNER_ERROR * thickness))
        };
        let pushed = actors.iter().filter(|&&actor| store.record(actor).mask & self.layers != 0);
        let needed = pushed.map(needed_by).reduce(f64::max).or(record.leads().then_some(0.0));
        needed.map_or(1, |needed| (needed.max(radians / WIDEST_SWING) as u32).saturating_add(1).min(MOST_STROKES))
    }

    fn riders(&self, plan: &Plan, way: &dyn Fn(u32) -> Region) -> Riders {
        Riders::of(&Carriers { view: View::new(self.store, plan), slots: self.bodies, is_busy: &|_| false }, way)
    }

    /// Carries and pushes, after the bodies themselves have made a stroke.
    fn displace(
        &self,
        plan: &mut Plan,
        stroke: Stroke,
        (riders, stands): (&Riders, &[bool]),
        way: &dyn Fn(u32) -> Region,
        moved: &mut Moved,
    ) {
        let (store, ram) = (self.store, Ram { bodies: self.bodies, stroke });
        riders.leave_bystanders(store, plan, &|slot| ram.has(slot));
        let wishes = wishes(store, plan, riders, stands, stroke);
        let through_the_ram = Passage { store, ignores: &|_, other| ram.has(other) };
        let find_shoves = |plan: &Plan| -> SmallVec<[Shove; 2]> {
            let is_settled = |actor: u32| {
                let wish = riders.number_of(actor).map(|number| wishes[number]);
                wish.is_some_and(|wish| wish.is_settled && plan.since(stroke.mark, actor) == wish.by)
            };
            let actors = self.actors_near(plan, stroke, riders, way).into_iter().filter(|&actor| !is_settled(actor));
            actors.filter_map(|actor| Shove::new(store, plan, ram, actor)).collect()
        };
        let before_carrying = plan.log().len();
        carry(through_the_ram, plan, riders, stroke.mark, &wishes);
        let shoves = find_shoves(plan);
        // Shoving some aside may take the room of others, who would have had it if all had gone along.
        if Manner::BOTH.iter().any(|&manner| self.clear_all(plan, &shoves, manner)) {
            return;
        }
        // So may a rider that was turned from its way, so the push is tried before the carrying too.
        if !riders.list.is_empty() {
            plan.undo_to(before_carrying);
            if self.clear_all(plan, &find_shoves(plan), Manner::Along) {
                return carry(Passage::plain(store), plan, riders, stroke.mark, &wishes);
            }
            carry(through_the_ram, plan, riders, stroke.mark, &wishes);
        }
        self.each_shove(plan, &shoves, &mut |passage, plan, shove| {
            let crush = self.force(passage, plan, shove);
            crush.into_iter().for_each(|crush| moved.add_crush(crush, stroke.swing.is_some()));
            Some(crush.is_none())
        });
    }

    /// Tells whether all got out of the way in this manner. If not, the plan is as it was.
    fn clear_all(&self, plan: &mut Plan, shoves: &[Shove], manner: Manner) -> bool {
        let mark = plan.log().len();
        let is_clear = self.each_shove(plan, shoves, &mut |passage, plan, shove| {
            clear_way(passage, plan, shove, &[manner], &|slot| self.blocks(slot)).then_some(true)
        });
        if !is_clear {
            plan.undo_to(mark);
        }
        is_clear
    }

    /// Passes on each shove that is still needed. `push` tells whether that actor is then clear, or gives up. This tells
    /// whether it never did.
    fn each_shove(&self, plan: &mut Plan, shoves: &[Shove], push: Push) -> bool {
        // Those in the way pass through the solids until their turn.
        let (mark, mut is_in_the_way) = (plan.log().len(), SmallMap::default());
        shoves.iter().for_each(|shove| is_in_the_way.set(shove.actor, true));
        for &first @ Shove { ram, actor, .. } in shoves {
            is_in_the_way.set(actor, false);
            let has_moved = plan.since(mark, actor) != Point::ZERO;
            let Some(shove) = (if has_moved { Shove::new(self.store, plan, ram, actor) } else { Some(first) }) else {
                continue;
            };
            let ignores = |mover: u32, other: u32| ram.has(other) && is_in_the_way.get(mover) == Some(true);
            let Some(is_clear) = push(Passage { store: self.store, ignores: &ignores }, plan, shove) else {
                return false;
            };
            is_in_the_way.set(actor, !is_clear);
        }
        true
    }

    fn blocks(&self, slot: u32) -> bool {
        let record = self.store.record(slot);
        record.kind == Kind::Actor && record.mask & self.layers != 0
    }

    /// Those that are reached first come first, whatever order they were inserted in.
    fn actors_near(
        &self,
        plan: &Plan,
        Stroke { delta, .. }: Stroke,
        riders: &Riders,
        way: &dyn Fn(u32) -> Region,
    ) -> Slots {
        let (view, mut actors) =
            (View::new(self.store, plan), Slots::from_iter(riders.list.iter().map(|rider| rider.slot)));
        for &slot in self.bodies.iter().filter(|&&slot| self.store.record(slot).kind == Kind::Solid) {
            let mut near = Slots::new();
            view.find_near(&way(slot), class::blocked_by(self.layers), None, &mut near);
            actors.extend(near);
        }
        actors.retain(|&mut actor| self.blocks(actor));
        sort_by_key(&mut actors, |&actor| {
            let bounds = view.bounds(actor);
            (bounds.corner(-delta).dot(delta), bounds.min, actor)
        });
        actors.dedup();
        actors
    }

    /// Gets an actor out of the way, trying harder each time.
    fn force(&self, passage: Passage, plan: &mut Plan, mut shove: Shove) -> Option<Crush> {
        if clear_way(passage, plan, shove, Manner::BOTH, &|slot| self.blocks(slot)) {
            return None;
        }
        // Somebody is stuck, so the others must slide along it, and each goes only as far as there is room.
        let (Shove { ram, actor, .. }, mut against) = (shove, None);
        let is_clear = !shove.is_jammed
            && passage.also_ignoring(
                |mover, other| mover == actor && ram.has(other),
                |passage| {
                    let go = &mut |plan: &mut Plan, order: &Order| {
                        let mut travel = Travel::default();
                        drive(passage, plan, actor, order, Some(self.layers), &mut travel);
                        against = travel.trail.impacts.last().map(|impact| impact.contact.body).or(against);
                        travel.by
                    };
                    // One-way surfaces never crush, so an actor that is squeezed against one goes through it.
                    shove.walk_or_squeeze(plan, go)
                        || !shove.demand.is_one_way && shove.squeeze(plan, OneWays::Ignore, go)
                },
            );
        let is_crushed = !is_clear && (!shove.demand.is_one_way || shove.is_inside(plan));
        is_crushed.then(|| self.crush(plan, actor, shove.demand, against))
    }

    fn crush(&self, plan: &mut Plan, actor: u32, demand: Demand, against: Option<BodyId>) -> Crush {
        let by = self.store.id(demand.by);
        let Real { x, y } = demand.normal.unit() * f64::from(1 << 30);
        let memory = Memory { crusher: Some((by, [x as i32, y as i32])), ..View::new(self.store, plan).memory(actor) };
        plan.shift(actor, Point::ZERO, memory);
        Crush { actor: self.store.id(actor), by, against: against.unwrap_or(by), excess: demand.push.to_units() }
    }
}
