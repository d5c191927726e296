//! The ways from everywhere to one place, for many actors.
//!
//! One backward search spreads as far as it is needed. Looking round from each actor for its best corner would cost too
//! much, so that is done from lookouts at the corners of a grid of cells. An actor chooses among the best of its cell's four
//! lookouts and the corners nearby, and looks round only if it sees none of those.

use super::route::PACE;
use super::spread::{Finish, Progress, Spread};
use crate::geometry::{Bounds, Tangent, unit};
use crate::map::{Graph, Link, Scene, Turn};
use alloc::vec::Vec;
use core::ops::Range;
use hashbrown::HashMap;
use hydrant::Vector;

/// A field stops spreading after this many steps. Actors that are further off get a search each.
const MOST_STEPS: usize = 1 << 17;
/// It spreads by this many steps between looks at whether that is enough.
const STRIDE: usize = 8 * PACE;

/// See `Field::heading`. It is in radians.
const LEAN: f64 = 1.0 / 32.0;

/// A corner of the grid of cells, or the cell that starts there.
pub type Cell = [i64; 2];

/// What the fields of one shape of actor share. Its table is never iterated.
#[derive(Debug, Default)]
pub struct Lookouts {
    turns: HashMap<Cell, u32>,
    list: Vec<Turn>,
}

impl Lookouts {
    /// The side of a cell.
    pub fn spacing(graph: &Graph) -> f64 {
        2.0 * graph.actor_size()
    }

    pub fn cell_of(graph: &Graph, place: Vector) -> Cell {
        let floor = |value: f64| value as i64 - i64::from((value as i64 as f64) > value);
        <[f64; 2]>::from(place / Self::spacing(graph)).map(floor)
    }

    pub fn corners_of([x, y]: Cell) -> [Cell; 4] {
        [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]]
    }

    pub fn place(graph: &Graph, [x, y]: Cell) -> Vector {
        Vector::new(x as f64, y as f64) * Self::spacing(graph)
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    fn at(&mut self, graph: &mut Graph, cell: Cell) -> Turn {
        let index = *self.turns.entry(cell).or_insert(self.list.len() as u32) as usize;
        if index == self.list.len() {
            self.list.push(graph.add_lookout(Self::place(graph, cell)));
        }
        self.list[index]
    }
}

/// What a field works with.
pub struct Tools<'a, 'b> {
    pub graph: &'a mut Graph,
    pub scene: &'a Scene<'b>,
    pub lookouts: &'a mut Lookouts,
    /// For finding out that an actor is shut in.
    pub probe: &'a mut Spread,
}

/// Its tables are never iterated.
#[derive(Debug, Default)]
pub struct Field {
    spread: Spread,
    steps: usize,
    /// For each lookout that has been asked, its place in `finishes`.
    asked: HashMap<Cell, u32>,
    finishes: Vec<Option<Finish>>,
    /// For each cell that has been asked, its place in `ranges`, which are of `choices`.
    cells: HashMap<Cell, u32>,
    ranges: Vec<Range<usize>>,
    choices: Vec<Choice>,
    taut: Vec<(Finish, Option<Tangent>)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Choice {
    /// A lookout's last arrival, or `None` if it sees the root. An actor that is past that corner takes the next.
    Lookouts(Option<u32>),
    Nearby(u32),
}

impl Field {
    pub fn root(&self) -> Vector {
        self.spread.origin
    }

    /// Makes it the field of another free place, and keeps its memory.
    pub fn restart(&mut self, graph: &mut Graph, scene: &Scene, root: Vector) {
        self.spread.clear(true, f64::INFINITY);
        self.spread.start(graph, scene, root, None);
        self.steps = 0;
        self.asked.clear();
        self.finishes.clear();
        self.cells.clear();
        self.ranges.clear();
        self.choices.clear();
    }

    /// The first leg from a free place toward the root, as the last leg of the backward search.
    pub fn way_from(&mut self, tools: &mut Tools, place: Vector) -> Option<Finish> {
        let is_out_of_sight = self.spread.area.is_some_and(|area| !area.holds(place));
        if is_out_of_sight && self.spread.frontier() == f64::INFINITY && tools.graph.extent().holds(place) {
            return None;
        }
        let range = self.choices_in(tools, Lookouts::cell_of(tools.graph, place));
        self.choose(tools, range, place).or_else(|| {
            self.spread.straight_to(tools.graph, tools.scene, place).or_else(|| {
                let view = tools.graph.look_round(tools.scene, place, None);
                self.settle(tools, place, &view.links)
            })
        })
    }

    /// The way that an actor should set off for a `target` that the root sees. Near a sharp bend it leans on the wall, so
    /// that it slides into a narrow door however far it goes in one move.
    pub fn heading(&self, graph: &Graph, finish: &Finish, place: Vector, target: Vector) -> Vector {
        let (bend, radius, inward) = match finish.from.map(|index| self.spread.arrivals[index as usize].turn) {
            Some(turn) => {
                (graph.corners()[turn].center, graph.corners()[turn].radius, -turn.hand().normal(finish.direction))
            }
            None => (self.root(), 0.0, (target - self.root()).normalized()),
        };
        let is_near = radius == 0.0 && (bend - place).length() <= graph.actor_size();
        if is_near { unit(inward * LEAN - finish.direction) } else { -finish.direction }
    }

    /// The cheapest of some choices that is taut and clear. If that leads back from a cheaper one that is blocked, the best
    /// may be a corner that is none of them, and an actor that took it would go to and fro.
    fn choose(&mut self, tools: &mut Tools, choices: Range<usize>, place: Vector) -> Option<Finish> {
        let Self { spread, taut, .. } = self;
        taut.clear();
        for &choice in &self.choices[choices] {
            let toward = |index: u32| spread.finish_toward(tools.graph, index, place);
            let way = match choice {
                Choice::Nearby(index) => toward(index),
                Choice::Lookouts(last) => {
                    core::iter::successors(last, |&index| spread.arrivals[index as usize].parent()).find_map(toward)
                }
            };
            let straight = || {
                let cost = (place - spread.origin).length();
                (Finish { from: None, direction: (place - spread.origin) / cost.max(1.0), cost, is_plain: true }, None)
            };
            let way = way.map(|(finish, tangent)| (finish, Some(tangent)));
            let way = way.or_else(|| matches!(choice, Choice::Lookouts(_)).then(straight));
            taut.extend(way.filter(|(way, _)| taut.iter().all(|(other, _)| other.from != way.from)));
        }
        let mut first = None::<Vector>;
        while !taut.is_empty() {
            // Ties go by direction, since the order of the choices depends on the tree.
            let order = |index: usize| (taut[index].0.cost, taut[index].0.direction.x, taut[index].0.direction.y);
            let cheapest = (1..taut.len()).fold(0, |best, next| if order(next) < order(best) { next } else { best });
            let first = *first.get_or_insert(taut[cheapest].0.direction);
            let clear = match taut.swap_remove(cheapest) {
                (finish, Some(tangent)) => spread.check(tools.graph, tools.scene, (finish, tangent), place),
                (_, None) => spread.straight_to(tools.graph, tools.scene, place),
            };
            if let Some(clear) = clear {
                return (clear.direction.dot(first) >= 0.0).then_some(clear);
            }
        }
        None
    }

    fn choices_in(&mut self, tools: &mut Tools, cell: Cell) -> Range<usize> {
        let index = *self.cells.entry(cell).or_insert(self.ranges.len() as u32) as usize;
        if index == self.ranges.len() {
            let first = self.choices.len();
            self.add_choices(tools, cell);
            self.ranges.push(first..self.choices.len());
        }
        self.ranges[index].clone()
    }

    fn add_choices(&mut self, tools: &mut Tools, cell: Cell) {
        let (first, mut dearest) = (self.choices.len(), None);
        for corner in Lookouts::corners_of(cell) {
            let Some(finish) = self.way_from_lookout(tools, corner) else { continue };
            dearest = Some(finish.cost.max(dearest.unwrap_or(0.0)));
            if !self.choices[first..].contains(&Choice::Lookouts(finish.from)) {
                self.choices.push(Choice::Lookouts(finish.from));
            }
        }
        let spacing = Lookouts::spacing(tools.graph);
        let Some(limit) = dearest.map(|cost| cost + spacing) else { return };
        while self.spread.frontier() <= limit {
            if !self.advance(tools) {
                return;
            }
        }
        let (corner, mut turns) = (Lookouts::place(tools.graph, cell), Vec::new());
        let region = Bounds { min: corner, max: corner + Vector::new(spacing, spacing) }.grown(spacing / 2.0);
        tools.graph.add_turns_in(tools.scene, &region, &mut turns);
        for index in turns.into_iter().flat_map(|turn| self.spread.at(turn)) {
            if self.spread.arrivals[index as usize].cost <= limit {
                self.choices.push(Choice::Nearby(index));
            }
        }
    }

    fn way_from_lookout(&mut self, tools: &mut Tools, corner: Cell) -> Option<Finish> {
        if let Some(&index) = self.asked.get(&corner) {
            return self.finishes[index as usize];
        }
        let place = Lookouts::place(tools.graph, corner);
        let finish = if tools.graph.is_inside(tools.scene, place) {
            None
        } else {
            self.spread.straight_to(tools.graph, tools.scene, place).or_else(|| {
                let lookout = tools.lookouts.at(tools.graph, corner);
                tools.graph.survey_lookout(tools.scene, lookout);
                let links = tools.graph.view(lookout).links.clone();
                self.settle(tools, place, &links)
            })
        };
        self.asked.insert(corner, self.finishes.len() as u32);
        self.finishes.push(finish);
        finish
    }

    /// Spreads until the best way from a place with these links is known, or until it is clear that there is none.
    fn settle(&mut self, tools: &mut Tools, place: Vector, links: &[Link]) -> Option<Finish> {
        let mut is_probing = false;
        loop {
            let best = self.spread.join(tools.graph, tools.scene, links);
            if best.map_or(f64::INFINITY, |best| best.cost) <= self.spread.frontier() {
                return best;
            } else if !self.advance(tools) {
                return None;
            } else if best.is_none() {
                if !core::mem::replace(&mut is_probing, true) {
                    tools.probe.clear(false, f64::INFINITY);
                    tools.probe.start(tools.graph, tools.scene, place, Some(self.root()));
                }
                if tools.probe.advance(tools.graph, tools.scene, STRIDE / PACE) == Progress::Exhausted {
                    return None;
                }
            }
        }
    }

    /// Says no once it has spread as far as a field may.
    fn advance(&mut self, tools: &mut Tools) -> bool {
        let may_spread = self.steps < MOST_STEPS;
        if may_spread {
            self.spread.advance(tools.graph, tools.scene, STRIDE);
            self.steps += STRIDE;
        }
        may_spread
    }
}
