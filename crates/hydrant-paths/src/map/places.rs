//! The places at which a path may end when it cannot reach its goal, nearest to the goal first.
//!
//! The nearest place in any enclosed area is on its border: straight across from the goal, or where two borders cross.

use super::graph::Graph;
use super::scene::Scene;
use super::tree::{Content, Leaf, ROOT};
use crate::geometry::{Border, Bounds, DIAGONALS, Obstacle, PUSH, rounded, unit};
use alloc::{collections::BinaryHeap, vec::Vec};
use core::cmp::Reverse;
use hydrant::Vector;

/// A pushed place is within this many steps of its borders.
const ON_BORDER: f64 = PUSH + 1.0;

pub struct Places {
    goal: Vector,
    /// Of places that are as near to the goal, the one that is nearer to this comes first.
    preferred: Vector,
    /// Only places in here are wanted. It may shrink.
    pub area: Bounds,
    queue: BinaryHeap<Reverse<Entry>>,
    last: Option<Entry>,
}

/// Distances are bits, which are in the same order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    distances: [u64; 2],
    item: Item,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Item {
    Node(usize),
    Place([i64; 2]),
}

impl Places {
    pub fn new(goal: Vector, preferred: Vector) -> Self {
        let queue = [Reverse(Entry { distances: [0; 2], item: Item::Node(ROOT) })].into();
        Self { goal, preferred, area: Bounds::point(Vector::ZERO).grown(f64::MAX), queue, last: None }
    }

    pub fn add(&mut self, at: Vector) {
        let distances = [self.goal, self.preferred].map(|other| (at - other).length().to_bits());
        self.queue.push(Reverse(Entry { distances, item: Item::Place([at.x as i64, at.y as i64]) }));
    }

    /// The next free place, if it is less than `limit` from the goal.
    pub fn next(&mut self, graph: &mut Graph, scene: &Scene, limit: f64) -> Option<Vector> {
        loop {
            let Reverse(entry) = self.queue.pop().filter(|Reverse(entry)| entry.distances[0] < limit.to_bits())?;
            match entry.item {
                Item::Node(node) => self.open(graph, scene, node),
                Item::Place([x, y]) => {
                    let (at, is_new) = (Vector::new(x as f64, y as f64), self.last.replace(entry) != Some(entry));
                    if is_new && self.area.holds(at) && !graph.is_inside(scene, at) && scene.is_free(at) {
                        return Some(at);
                    }
                }
            }
        }
    }

    fn open(&mut self, graph: &mut Graph, scene: &Scene, node: usize) {
        let tree = &mut graph.tree;
        if !tree.nodes[node].bounds.meets(&self.area) {
            return;
        }
        tree.open(scene, node);
        match &tree.nodes[node].content {
            &Content::Halves { first, .. } => {
                for half in first..first + 2 {
                    let distance = tree.nodes[half].bounds.grown(1.0).distance_to(self.goal);
                    self.queue.push(Reverse(Entry { distances: [distance.to_bits(), 0], item: Item::Node(half) }));
                }
            }
            Content::Leaf(leaf) => self.add_from(leaf, &tree.nodes[node].bounds),
            Content::Unknown => {}
        }
    }

    fn add_from(&mut self, leaf: &Leaf, bounds: &Bounds) {
        let mut borders: Vec<(Border, &Obstacle)> = Vec::new();
        for obstacle in &leaf.obstacles {
            let region = bounds.grown(ON_BORDER);
            Border::each_of(obstacle, &region, &mut |border| borders.push((border.pushed_out(), obstacle)));
        }
        for (index, &(border, owner)) in borders.iter().enumerate() {
            let across = self.across_from_goal(&border);
            let mut add = |offset: Vector, other: &Obstacle| {
                let is_on =
                    |it: &Obstacle| (it.distance_from_core(border.anchor, offset) - it.radius).abs() < ON_BORDER;
                let at = border.anchor + rounded(offset);
                if bounds.holds(at) && is_on(owner) && is_on(other) {
                    self.add(at);
                }
            };
            add(across, owner);
            for (other, other_owner) in &borders[..index] {
                border.crossings(other).into_iter().flatten().for_each(|offset| add(offset, other_owner));
            }
        }
    }

    /// The border's nearest point to the goal, measured from its anchor.
    fn across_from_goal(&self, border: &Border) -> Vector {
        let goal = self.goal - border.anchor;
        if let Some(normal) = border.normal {
            return goal + normal * (border.radius - goal.dot(normal));
        }
        let outward = [goal, self.preferred - border.anchor].into_iter().find(|&it| it != Vector::ZERO);
        outward.map_or(DIAGONALS[0], unit) * border.radius
    }
}
