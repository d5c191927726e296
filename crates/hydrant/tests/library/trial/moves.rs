//! Judges a move: never inside, never out of the pen, and the same with a callback as without.

use crate::figures::{Dice, units};
use crate::oracle::{Hull, Pt, sub};
use crate::scene::{PEN, Scene, Spec};
use hydrant::*;

/// A move as a game would make it: mostly with gravity.
pub fn any_move(dice: &mut Dice, scene: &Scene) -> (BodyId, Pt, MoveOptions<'static>) {
    let (id, spec) = &scene.bodies[dice.rng.usize(1..scene.bodies.len())];
    if spec.kind != Kind::Actor && dice.chance(0.7) {
        return any_move(dice, scene);
    }
    let mut delta = dice.delta();
    if spec.kind != Kind::Actor {
        delta =
            [0, 1].map(|axis| (spec.at[axis] + delta[axis]).clamp(-PEN * dice.pixel, PEN * dice.pixel) - spec.at[axis]);
    } else if dice.chance(0.6) {
        delta[1] = delta[1].abs() * if scene.world.is_y_up() { -1 } else { 1 };
    }
    (*id, delta, MoveOptions::new().drop_through(dice.chance(0.05)).snap(dice.chance(0.95)))
}

pub fn any_response(dice: &mut Dice) -> Response {
    if dice.chance(0.9) { Response::Slide } else { dice.pick(&[Response::Stop, Response::Bounce]) }
}

/// A solid and some others, which stay in the pen if they go along with it.
fn any_group(dice: &mut Dice, scene: &Scene, leader: BodyId, delta: Pt) -> Vec<BodyId> {
    let joins = |(id, spec): &&(BodyId, Spec)| {
        let stays = (0..2).all(|axis| (spec.at[axis] + delta[axis]).abs() <= PEN * dice.pixel);
        *id != leader && spec.kind == Kind::Solid && stays && dice.chance(0.3)
    };
    [leader].into_iter().chain(scene.bodies[1..].iter().filter(joins).map(|body| body.0)).collect()
}

pub fn assert_alike(a: &Moved, b: &Moved, case: impl Fn() -> String) {
    let summary = |moved: &Moved| {
        let contacts: Vec<_> = moved.contacts().iter().map(|c| (c.body, c.cell, c.tag, c.normal, c.point)).collect();
        (moved.position, moved.turned, moved.touching, contacts, moved.clip([3.0, 5.0]), moved.clip([-3.0, -5.0]))
    };
    let fractions_agree = a.contacts().iter().zip(b.contacts()).all(|(a, b)| (a.fraction - b.fraction).abs() < 1e-9);
    assert!(summary(a) == summary(b) && fractions_agree, "{a:#?}\n{b:#?}\n{}", case());
}

/// Made once, since making hulls is most of the oracle's work. All are measured from their body's position.
struct Outline {
    pieces: Vec<Hull>,
    extents: [(i64, i64); 2],
}

impl Outline {
    /// What of a body blocks from every side.
    fn new(spec: &Spec) -> Self {
        let pieces = Spec { at: [0, 0], ..spec.clone() }.pieces().into_iter();
        let blocking = pieces.filter(|piece| spec.kind_of(piece) != Kind::Sensor && !spec.is_one_way(piece));
        let pieces: Vec<_> = blocking.map(|piece| piece.hull).collect();
        let extent =
            |axis| pieces.iter().map(|hull| hull.extent(axis)).fold((0, 0), |a, b| (a.0.min(b.0), a.1.max(b.1)));
        Self { extents: [0, 1].map(extent), pieces }
    }

    fn overlaps(&self, offset: Pt, other: &Self) -> bool {
        let (own, theirs) = (self.extents, other.extents);
        (0..2).all(|axis| own[axis].0 + offset[axis] < theirs[axis].1 && theirs[axis].0 < own[axis].1 + offset[axis])
            && self.pieces.iter().any(|own| {
                let own = own.shifted(offset);
                other.pieces.iter().any(|piece| piece.overlaps(&own))
            })
    }
}

/// Good for as long as bodies only move. Its lists are in the order of the scene's.
pub struct Judge {
    outlines: Vec<Outline>,
    /// Whether it is an actor that is inside nothing.
    is_free: Vec<bool>,
    /// It has not been free since it was put here. It may enter whatever is flush with what it is in.
    is_buried: Vec<bool>,
    /// Whether some of its moves turn, and some take a group.
    is_varied: bool,
}

impl Judge {
    pub fn new(scene: &Scene, is_varied: bool) -> Self {
        let outlines = scene.bodies.iter().map(|body| Outline::new(&body.1)).collect();
        let mut judge = Self { outlines, is_free: vec![], is_buried: vec![], is_varied };
        let is_free =
            |index: usize| scene.bodies[index].1.kind == Kind::Actor && judge.overlapped(scene, index).is_empty();
        judge.is_free = (0..scene.bodies.len()).map(is_free).collect();
        judge.is_buried = judge.is_free.iter().map(|is_free| !is_free).collect();
        judge
    }

    fn is_inside(&self, scene: &Scene, actor: usize, other: usize) -> bool {
        let [own, theirs] = [actor, other].map(|index| &scene.bodies[index].1);
        other != actor
            && theirs.layer & own.mask != 0
            && self.outlines[actor].overlaps(sub(own.at, theirs.at), &self.outlines[other])
    }

    fn overlapped(&self, scene: &Scene, actor: usize) -> Vec<usize> {
        (0..scene.bodies.len()).filter(|&other| self.is_inside(scene, actor, other)).collect()
    }

    fn is_penned(&self, actor: usize, at: Pt, pixel: i64) -> bool {
        let extents = self.outlines[actor].extents.iter().zip(at);
        extents.map(|((low, high), at)| (-low - at).max(high + at)).all(|reach| reach <= PEN * pixel)
    }

    pub fn any_move(&mut self, dice: &mut Dice, scene: &mut Scene) {
        let ((id, delta, options), response) = (any_move(dice, scene), any_response(dice));
        let turns = self.is_varied && dice.chance(0.04) && scene.can_turn(id);
        let options = options.turn(if turns { dice.turn() } else { 0.0 });
        let before: Vec<Pt> = scene.bodies.iter().map(|body| body.1.at).collect();
        let is_group = self.is_varied && !turns && scene.spec(id).kind == Kind::Solid && dice.chance(0.3);
        let group = if is_group { any_group(dice, scene, id, delta) } else { vec![id] };
        let respond = |_: &Part| response;
        let planned = (!is_group).then(|| scene.world.dry_run_with(id, units(delta), options.respond(&respond)));
        let moved = match planned {
            Some(_) => scene.world.move_with(id, units(delta), options.response(response)).unwrap(),
            None => scene.world.move_together(&group, units(delta)).unwrap(),
        };
        scene.follow(id, &moved);
        group[1..].iter().for_each(|&other| scene.shift(other, delta));
        let case =
            |actor| format!("{group:?} by {delta:?} {response:?} {options:?}: {moved:#?}{}", scene.around(actor));
        planned.into_iter().for_each(|planned| assert_alike(&moved, &planned.unwrap(), || case(id)));

        // An actor that has walked into the mover is ignored for the whole of the move in which they part.
        let own = scene.bodies.iter().position(|body| body.0 == id).unwrap();
        let was_walked_into = |(other, (_, theirs)): (usize, &(BodyId, Spec))| {
            theirs.mask & scene.spec(id).layer == 0
                && self.outlines[own].overlaps(sub(before[own], before[other]), &self.outlines[other])
        };
        let touching = scene.world.touching(id);
        let is_told = moved.overlapping || touching == Some(moved.touching);
        assert!(is_told || scene.bodies.iter().enumerate().any(was_walked_into), "{touching:?} after {}", case(id));

        let was_penned: Vec<_> =
            (0..before.len()).map(|index| self.is_penned(index, before[index], dice.pixel)).collect();
        if turns {
            self.outlines[own] = Outline::new(scene.spec(id));
        }
        let has_shifted = |&index: &usize| scene.bodies[index].1.at != before[index] || turns && index == own;
        let shifted: Vec<_> = (0..before.len()).filter(has_shifted).collect();
        for (index, (actor, spec)) in scene.bodies.iter().enumerate() {
            let is_unchanged = || {
                self.is_free[index]
                    && *actor != id
                    && shifted.iter().all(|&other| other != index && !self.is_inside(scene, index, other))
            };
            if spec.kind != Kind::Actor || !spec.enabled || is_unchanged() {
                continue;
            }
            let inside = self.overlapped(scene, index);
            let is_excused = |&other: &usize| {
                let (other_id, theirs) = &scene.bodies[other];
                let is_crushed = |actor: &BodyId| moved.crushes().iter().any(|crush| crush.actor == *actor);
                // One that is crushed may have been pushed away and back.
                let has_moved = shifted.contains(&other) || is_crushed(other_id);
                group.contains(other_id) && is_crushed(actor)
                    || theirs.kind == Kind::Actor && theirs.mask & spec.layer == 0 && has_moved
            };
            assert!(!self.is_free[index] || inside.iter().all(is_excused), "inside {inside:?}: {}", case(*actor));
            let is_in_solid = inside.iter().any(|&other| scene.bodies[other].1.mask & spec.layer != 0);
            let is_told = if moved.overlapping { !inside.is_empty() } else { !is_in_solid };
            assert!(*actor != id || is_told, "inside {inside:?}: {}", case(*actor));
            self.is_free[index] = inside.is_empty();
            assert!(
                self.is_penned(index, spec.at, dice.pixel)
                    || !was_penned[index]
                    || spec.mask == 0
                    || self.is_buried[index],
                "out of the pen: {}",
                case(*actor)
            );
        }
        self.is_buried.iter_mut().zip(&self.is_free).for_each(|(is_buried, is_free)| *is_buried &= !is_free);
    }
}
