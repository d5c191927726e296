//! The one search: it spreads from a place along the graph's links, cheapest first.
//!
//! A path leaves a corner at a later angle than it arrived. So what is searched is arrivals, of which a round corner may
//! have several that are worth keeping.

use super::waypoints::{self, Bend};
use crate::geometry::{Bounds, Corner, TURN_SLACK, Tangent};
use crate::map::{Graph, Link, Passage, Scene, Turn};
use alloc::{boxed::Box, collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;
use hydrant::Vector;

/// The distance to the aim is overstated by this, which settles near ties quickly. With what straight legs add to an arc,
/// a path is still within 1% of the shortest.
const GREED: f64 = 1.004;
/// Costs that differ by no more steps than this are the same.
const COST_SLACK: f64 = 1e-3;
const NONE: u32 = u32::MAX;

/// A way from the origin to a corner.
#[derive(Debug, Clone, Copy)]
pub struct Arrival {
    pub turn: Turn,
    pub angle: f64,
    pub direction: Vector,
    pub cost: f64,
    /// Whether it comes near no one-way surface, so that it can be walked both ways.
    pub is_plain: bool,
    parent: u32,
    /// The next that is worth keeping at the same turn.
    rival: u32,
    pub is_beaten: bool,
}

impl Arrival {
    /// The arrival at the corner before.
    pub fn parent(&self) -> Option<u32> {
        Some(self.parent).filter(|&parent| parent != NONE)
    }
}

/// The last leg of a way from the origin to a place.
#[derive(Debug, Clone, Copy)]
pub struct Finish {
    /// `None` if it is the only leg.
    pub from: Option<u32>,
    pub direction: Vector,
    /// Of the whole way.
    pub cost: f64,
    pub is_plain: bool,
}

/// A step from one turn to another, or within one, that the world has refused.
pub type Ban = [Option<Turn>; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Going,
    /// It has a finish at its aim, and will find no better.
    Arrived,
    /// It has been everywhere that it can.
    Exhausted,
}

#[derive(Debug, Default)]
pub struct Spread {
    pub origin: Vector,
    /// With no aim, it spreads evenly.
    aim: Option<Vector>,
    /// Whether it finds ways to the origin, and not from it.
    is_backward: bool,
    pub longest: f64,
    pub bans: Vec<Ban>,
    pub arrivals: Vec<Arrival>,
    /// By turn, the first of the arrivals that are worth keeping.
    firsts: Vec<u32>,
    /// The bits of an estimate, which are in the same order, and an arrival.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
    pub finish: Option<Finish>,
    /// Round all that it has seen.
    pub area: Option<Bounds>,
    /// Those from the origin.
    pub first_links: Box<[Link]>,
}

impl Spread {
    /// Forgets the last search, and keeps its memory.
    pub fn clear(&mut self, is_backward: bool, longest: f64) {
        self.arrivals.drain(..).for_each(|arrival| self.firsts[arrival.turn.index()] = NONE);
        (self.is_backward, self.longest, self.area, self.finish) = (is_backward, longest, None, None);
        self.queue.clear();
    }

    /// Starts from a free place. Unless it was cleared, it does not go again where it has been.
    pub fn start(&mut self, graph: &mut Graph, scene: &Scene, origin: Vector, aim: Option<Vector>) {
        self.arrivals.iter_mut().rev().take_while(|it| it.cost != f64::MIN).for_each(|it| it.cost = f64::MIN);
        (self.origin, self.aim) = (origin, aim);
        let view = graph.look_round(scene, origin, None);
        self.area = Some(view.area);
        for link in &view.links {
            self.follow(graph, link, (NONE, None), link.tangent.length, true);
        }
        self.first_links = view.links;
    }

    /// No arrival that is yet to be found costs less than this, if there is no aim.
    #[inline]
    pub fn frontier(&self) -> f64 {
        self.queue.peek().map_or(f64::INFINITY, |&Reverse((estimate, _))| f64::from_bits(estimate))
    }

    /// Goes on from up to so many arrivals.
    pub fn advance(&mut self, graph: &mut Graph, scene: &Scene, steps: usize) -> Progress {
        for _ in 0..steps {
            if self.finish.is_some_and(|finish| finish.cost <= self.frontier()) {
                return Progress::Arrived;
            }
            let Some(Reverse((_, index))) = self.queue.pop() else { return Progress::Exhausted };
            if !self.arrivals[index as usize].is_beaten {
                self.go_on(graph, scene, index);
            }
        }
        Progress::Going
    }

    fn go_on(&mut self, graph: &mut Graph, scene: &Scene, index: u32) {
        let arrival = self.arrivals[index as usize];
        if let Some(aim) = self.aim
            && let Some(finish) = self.finish_toward(graph, index, aim)
            && finish.0.cost <= self.longest
            && self.finish.is_none_or(|best| finish.0.cost < best.cost)
        {
            self.finish = self.check(graph, scene, finish, aim).or(self.finish);
        }
        graph.survey(scene, arrival.turn);
        let (view, radius) = (graph.view(arrival.turn), graph.corners()[arrival.turn].radius);
        self.area = self.area.map(|area| area.union(view.area));
        let is_by_one_way = graph.corners().is_by_one_way(arrival.turn);
        for link in view.links.iter().rev().take_while(|link| link.leaves >= arrival.angle - TURN_SLACK) {
            if !is_by_one_way || self.gets_round(graph, scene, &arrival, link.tangent.direction) {
                let cost = arrival.cost + radius * (link.leaves - arrival.angle).abs() + link.tangent.length;
                self.follow(graph, link, (index, Some(arrival.turn)), cost, arrival.is_plain);
            }
        }
    }

    #[cold]
    fn gets_round(&self, graph: &Graph, scene: &Scene, arrival: &Arrival, direction: Vector) -> bool {
        let bend = Bend::new(graph, arrival.turn, [arrival.direction, direction]);
        waypoints::gets_round(scene, if self.is_backward { bend.reversed() } else { bend })
    }

    /// Notes an arrival by a link, unless another is as good.
    #[inline]
    fn follow(&mut self, graph: &Graph, link: &Link, (parent, from): (u32, Option<Turn>), cost: f64, is_plain: bool) {
        if cost > self.longest || !link.is_open[usize::from(self.is_backward)] || self.is_banned(from, Some(link.to)) {
            return;
        }
        let (turn, angle, direction) = (link.to, link.meets, link.tangent.direction);
        let (corner, is_by_one_way) = (&graph.corners()[turn], graph.corners().is_by_one_way(turn));
        let is_plain = is_plain && link.is_plain && !is_by_one_way;
        let arrival = Arrival { turn, angle, direction, cost, is_plain, parent, rival: NONE, is_beaten: false };
        if self.at(turn).any(|rival| beats(&self.arrivals[rival as usize], &arrival, corner, is_by_one_way)) {
            return;
        }
        let touch = turn.hand().normal(direction) * corner.radius;
        let rest = self.aim.map_or(0.0, |aim| (corner.center - aim + touch).length());
        self.queue.push(Reverse(((cost + rest * GREED).to_bits(), self.arrivals.len() as u32)));
        self.add(arrival, corner, is_by_one_way);
    }

    #[inline]
    fn add(&mut self, mut arrival: Arrival, corner: &Corner, is_by_one_way: bool) {
        let turn = arrival.turn.index();
        if turn >= self.firsts.len() {
            self.firsts.resize(turn + 1, NONE);
        }
        let mut next = core::mem::replace(&mut self.firsts[turn], self.arrivals.len() as u32);
        while let Some(rival) = self.arrivals.get_mut(next as usize) {
            let after = rival.rival;
            rival.is_beaten = beats(&arrival, rival, corner, is_by_one_way);
            if !rival.is_beaten {
                (rival.rival, arrival.rival) = (arrival.rival, next);
            }
            next = after;
        }
        self.arrivals.push(arrival);
    }

    #[inline]
    fn is_banned(&self, from: Option<Turn>, to: Option<Turn>) -> bool {
        self.bans.iter().any(|&ban| ban == [from, to] || to.is_some() && ban == [to, to])
    }

    /// The arrivals at a turn that are worth keeping.
    #[inline]
    pub fn at(&self, turn: Turn) -> impl Iterator<Item = u32> {
        let listed = |index: u32| Some(index).filter(|&index| index != NONE);
        let first = self.firsts.get(turn.index()).copied().and_then(listed);
        core::iter::successors(first, move |&index| listed(self.arrivals[index as usize].rival))
    }

    /// Going on from an arrival round its corner and then straight to a place, if that is taut. It may be blocked.
    #[inline]
    pub fn finish_toward(&self, graph: &Graph, index: u32, place: Vector) -> Option<(Finish, Tangent)> {
        let arrival = &self.arrivals[index as usize];
        let (corner, hand) = (&graph.corners()[arrival.turn], arrival.turn.hand());
        let tangent = corner.tangent_to_point(hand, place)?;
        let turned = corner.angle(hand, tangent.direction) - arrival.angle;
        let cost = arrival.cost + corner.radius * turned.abs() + tangent.length;
        let finish = Finish { from: Some(index), direction: tangent.direction, cost, is_plain: arrival.is_plain };
        (turned >= -TURN_SLACK).then_some((finish, tangent))
    }

    /// A finish of `finish_toward`, unless it is blocked.
    pub fn check(&self, graph: &mut Graph, scene: &Scene, way: (Finish, Tangent), place: Vector) -> Option<Finish> {
        let (finish, tangent) = way;
        let arrival = &self.arrivals[finish.from? as usize];
        let passage = graph.passage_from(scene, arrival.turn, tangent, place, self.is_backward);
        let is_clear = passage != Passage::Blocked
            && !self.is_banned(Some(arrival.turn), None)
            && (!graph.corners().is_by_one_way(arrival.turn)
                || self.gets_round(graph, scene, arrival, finish.direction));
        is_clear.then_some(Finish { is_plain: finish.is_plain && passage == Passage::Clear, ..finish })
    }

    /// The straight way between the origin and a free place, unless it is blocked.
    pub fn straight_to(&self, graph: &mut Graph, scene: &Scene, place: Vector) -> Option<Finish> {
        let (from, to) = if self.is_backward { (place, self.origin) } else { (self.origin, place) };
        let (passage, cost) = (graph.passage(scene, from, to), (to - from).length());
        let direction = if cost > 0.0 { (place - self.origin) / cost } else { Vector::ZERO };
        (passage != Passage::Blocked && cost <= self.longest && !self.is_banned(None, None)).then_some(Finish {
            from: None,
            direction,
            cost,
            is_plain: passage == Passage::Clear,
        })
    }

    /// The best way so far to a place by way of a corner, given the links from that place.
    pub fn join(&self, graph: &Graph, scene: &Scene, links: &[Link]) -> Option<Finish> {
        let mut best = None::<Finish>;
        for link in links.iter().filter(|link| link.is_open[usize::from(!self.is_backward)]) {
            let turn = link.to.reversed();
            for index in self.at(turn) {
                let (arrival, direction) = (&self.arrivals[index as usize], -link.tangent.direction);
                let turned = -link.meets - arrival.angle;
                let cost = arrival.cost + graph.corners()[turn].radius * turned.abs() + link.tangent.length;
                if turned >= -TURN_SLACK
                    && cost <= self.longest
                    && best.is_none_or(|best| cost < best.cost)
                    && !self.is_banned(Some(turn), None)
                    && (!graph.corners().is_by_one_way(turn) || self.gets_round(graph, scene, arrival, direction))
                {
                    best = Some(Finish {
                        from: Some(index),
                        direction,
                        cost,
                        is_plain: arrival.is_plain && link.is_plain,
                    });
                }
            }
        }
        best
    }

    /// The corners on a way, from the origin on.
    pub fn bends(&self, graph: &Graph, finish: &Finish) -> Vec<Bend> {
        let (mut bends, mut onward, mut next) = (Vec::new(), finish.direction, finish.from);
        while let Some(arrival) = next.map(|index| &self.arrivals[index as usize]) {
            bends.push(Bend::new(graph, arrival.turn, [arrival.direction, onward]));
            (onward, next) = (arrival.direction, arrival.parent());
        }
        bends.reverse();
        bends
    }
}

/// Whether one arrival makes another at the same turn needless: the actor could walk from it along the corner to the
/// other, and be there as soon. A one-way surface may be in the way of that.
#[inline]
fn beats(one: &Arrival, other: &Arrival, corner: &Corner, is_by_one_way: bool) -> bool {
    let turned = other.angle - one.angle;
    if is_by_one_way && turned.abs() > TURN_SLACK && (corner.radius > 0.0 || turned < 0.0) {
        return false;
    }
    one.cost + corner.radius * turned.abs() <= other.cost + COST_SLACK
}
