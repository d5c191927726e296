//! The world cut in halves, and those in halves, until each leaf has few obstacles.

use super::corners::{Corners, Turn};
use super::scene::Scene;
use crate::geometry::{Bounds, Corner, Footprint, Leg, Obstacle, SLACK, exposed_parts, possible_corners};
use alloc::{boxed::Box, vec, vec::Vec};
use hydrant::{Barrier, Vector};

/// A leaf with more pieces than this is halved, unless it is as small as the actor.
const MOST_IN_A_LEAF: usize = 12;
/// How many steps round itself a leaf knows. It covers the posts of one-way surfaces, and `NEAR_ONE_WAY`.
const LEAF_MARGIN: f64 = 32.0;
/// What comes within this many steps of a one-way surface may cross it once its ends are rounded.
const NEAR_ONE_WAY: f64 = 12.0;

pub const ROOT: usize = 0;

#[derive(Debug)]
pub struct Tree {
    pub footprint: Footprint,
    pub nodes: Vec<Node>,
    pub corners: Corners,
}

#[derive(Debug)]
pub struct Node {
    pub bounds: Bounds,
    pub content: Content,
    /// No change outside this matters to it. It is more than its bounds where an arc goes on outside them.
    reach: Bounds,
    parent: usize,
}

#[derive(Debug)]
pub enum Content {
    Unknown,
    /// The lower half is the node `first`, and the upper is the next.
    Halves {
        first: usize,
        across: Vector,
        at: f64,
    },
    Leaf(Box<Leaf>),
}

#[derive(Debug, Default)]
pub struct Leaf {
    pub obstacles: Vec<Obstacle>,
    pub screens: Vec<Vec<Vector>>,
    pub corners: Vec<u32>,
    /// At least the turns whose views look into it.
    pub viewers: Vec<Turn>,
}

/// What lies on a leg, from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Passage {
    Clear,
    /// Only the world can say.
    OneWay,
    Blocked,
}

impl Node {
    fn new(bounds: Bounds, parent: usize) -> Self {
        Self { bounds, content: Content::Unknown, reach: bounds.grown(LEAF_MARGIN), parent }
    }
}

impl Tree {
    /// All obstacles must be within `bounds`.
    pub fn new(footprint: Footprint, bounds: Bounds) -> Self {
        Self { footprint, nodes: vec![Node::new(bounds, ROOT)], corners: Corners::default() }
    }

    /// Makes sure that a node's content is known.
    #[inline]
    pub fn open(&mut self, scene: &Scene, node: usize) {
        if matches!(self.nodes[node].content, Content::Unknown) {
            self.nodes[node].content = self.survey(scene, node);
        }
    }

    #[inline(never)]
    fn survey(&mut self, scene: &Scene, node: usize) -> Content {
        let bounds = self.nodes[node].bounds;
        let most = if bounds.larger_side() > 2.0 * self.footprint.size() { MOST_IN_A_LEAF } else { usize::MAX };
        match self.barriers(scene, bounds, most) {
            Some(barriers) => Content::Leaf(Box::new(self.leaf(scene, node, &barriers))),
            None => self.halve(node),
        }
    }

    fn barriers(&self, scene: &Scene, bounds: Bounds, most: usize) -> Option<Vec<Barrier>> {
        scene.barriers(bounds.grown(LEAF_MARGIN).minus(self.footprint.bounds), most)
    }

    fn obstacles(&self, barriers: &[Barrier]) -> Vec<Obstacle> {
        barriers.iter().map(|it| Obstacle::new(&it.points, it.radius, it.open, &self.footprint)).collect()
    }

    fn halve(&mut self, node: usize) -> Content {
        let (bounds, first) = (self.nodes[node].bounds, self.nodes.len());
        let across = if bounds.size().x > bounds.size().y { Vector::new(1.0, 0.0) } else { Vector::new(0.0, 1.0) };
        // Off the lattice, so that no face or corner lies on the cut.
        let at = libm::floor((bounds.min + bounds.max).dot(across) / 2.0) + 0.375;
        let cut = |point: Vector| if across.x > 0.0 { Vector::new(at, point.y) } else { Vector::new(point.x, at) };
        self.nodes.push(Node::new(Bounds { max: cut(bounds.max), ..bounds }, node));
        self.nodes.push(Node::new(Bounds { min: cut(bounds.min), ..bounds }, node));
        Content::Halves { first, across, at }
    }

    fn leaf(&mut self, scene: &Scene, node: usize, barriers: &[Barrier]) -> Leaf {
        let bounds = self.nodes[node].bounds;
        let solids = barriers.iter().filter(|barrier| barrier.open.is_none());
        let mut screens: Vec<_> = solids.map(|it| self.footprint.screen(&it.points, it.radius, &bounds)).collect();
        screens.retain(|screen| !screen.is_empty());
        let obstacles = self.obstacles(barriers);
        let corners = self.corners_of(scene, node, &obstacles);
        Leaf { obstacles, screens, corners, viewers: Vec::new() }
    }

    fn corners_of(&mut self, scene: &Scene, node: usize, obstacles: &[Obstacle]) -> Vec<u32> {
        let bounds = self.nodes[node].bounds;
        let mut possible: Vec<(Corner, &Obstacle)> = Vec::new();
        for obstacle in obstacles {
            possible_corners(obstacle, &bounds, &mut |corner| possible.push((corner, obstacle)));
        }
        let reach = possible.iter().fold(bounds, |reach, (corner, _)| reach.union(corner.bounds()));
        self.widen(node, reach.grown(LEAF_MARGIN));
        let wider = (reach != bounds).then(|| self.barriers(scene, reach, usize::MAX)).flatten();
        let wider = wider.map(|barriers| self.obstacles(&barriers));
        let (others, mut numbers) = (wider.as_deref().unwrap_or(obstacles), Vec::new());
        for (corner, owner) in possible {
            exposed_parts(corner, owner, others, &mut |part| {
                let near = part.bounds().grown(NEAR_ONE_WAY * 2.0);
                let is_by_one_way = others.iter().any(|other| other.open.is_some() && other.bounds.meets(&near));
                let number = self.corners.hold(part, is_by_one_way);
                if numbers.contains(&number) { self.corners.release(number) } else { numbers.push(number) }
            });
        }
        numbers
    }

    fn widen(&mut self, mut node: usize, reach: Bounds) {
        while !self.nodes[node].reach.encloses(&reach) {
            self.nodes[node].reach = self.nodes[node].reach.union(reach);
            node = self.nodes[node].parent;
        }
    }

    /// Forgets all under `node` that obstacles in `region` may have had a part in.
    pub fn forget(&mut self, node: usize, region: &Bounds) {
        if !self.nodes[node].reach.meets(region) {
            return;
        }
        match &self.nodes[node].content {
            Content::Unknown => {}
            &Content::Halves { first, .. } => (first..first + 2).for_each(|half| self.forget(half, region)),
            Content::Leaf(leaf) => {
                leaf.viewers.iter().for_each(|viewer| self.corners.views[viewer.index()] = None);
                leaf.corners.iter().for_each(|&corner| self.corners.release(corner));
                self.nodes[node].content = Content::Unknown;
            }
        }
    }

    /// Passes on the leaves under `node` that meet `region`.
    pub fn each_leaf(&mut self, scene: &Scene, node: usize, region: &Bounds, visit: &mut dyn FnMut(&Leaf, &Corners)) {
        if self.nodes[node].bounds.meets(region) {
            self.open(scene, node);
            match self.nodes[node].content {
                Content::Halves { first, .. } => {
                    (first..first + 2).for_each(|half| self.each_leaf(scene, half, region, visit));
                }
                Content::Leaf(ref leaf) => visit(leaf, &self.corners),
                Content::Unknown => {}
            }
        }
    }

    pub fn is_inside(&mut self, scene: &Scene, point: Vector) -> bool {
        let mut node = ROOT;
        loop {
            self.open(scene, node);
            match &self.nodes[node].content {
                Content::Halves { first, across, at } => node = first + usize::from(point.dot(*across) > *at),
                Content::Leaf(leaf) => {
                    return leaf.obstacles.iter().any(|it| it.contains(point, Vector::ZERO) && it.open.is_none());
                }
                Content::Unknown => {}
            }
        }
    }

    /// The leg's ends must be inside nothing.
    #[inline]
    pub fn passage(&mut self, scene: &Scene, leg: &Leg) -> Passage {
        self.passage_under(scene, ROOT, leg, [leg.base + leg.from, leg.base + leg.to()])
    }

    /// For the stretch of a leg between two points.
    fn passage_under(&mut self, scene: &Scene, mut node: usize, leg: &Leg, [mut from, to]: [Vector; 2]) -> Passage {
        let mut worst = Passage::Clear;
        while worst != Passage::Blocked {
            self.open(scene, node);
            match &self.nodes[node].content {
                &Content::Halves { first, across, at } => {
                    let (before, after) = (from.dot(across) - at, to.dot(across) - at);
                    if (before > 0.0) != (after > 0.0) {
                        let middle = from + (to - from) * (before / (before - after));
                        let nearer = first + usize::from(before > 0.0);
                        worst = worst.max(self.passage_under(scene, nearer, leg, [from, middle]));
                        from = middle;
                    }
                    node = first + usize::from(after > 0.0);
                }
                Content::Leaf(leaf) => return worst.max(leaf.passage(leg, &Bounds::around(&[from, to]))),
                Content::Unknown => {}
            }
        }
        worst
    }
}

impl Leaf {
    #[inline]
    fn passage(&self, leg: &Leg, stretch: &Bounds) -> Passage {
        let (near, mut worst) = (stretch.grown(NEAR_ONE_WAY), Passage::Clear);
        for obstacle in self.obstacles.iter().filter(|obstacle| obstacle.bounds.meets(&near)) {
            if obstacle.open.is_none() {
                if obstacle.is_met_by(leg, -SLACK) {
                    return Passage::Blocked;
                }
            } else if Self::is_near_one_way(obstacle, leg) {
                worst = Passage::OneWay;
            }
        }
        worst
    }

    #[cold]
    fn is_near_one_way(obstacle: &Obstacle, leg: &Leg) -> bool {
        let is_near = |end: Vector| obstacle.distance_from_core(leg.base, end) < obstacle.radius + NEAR_ONE_WAY;
        is_near(leg.from) || is_near(leg.to()) || obstacle.is_met_by(leg, NEAR_ONE_WAY)
    }

    pub fn add_viewer(&mut self, viewer: Turn) {
        // A view that is worked out again signs again, so the list is weeded whenever it would grow.
        if self.viewers.len() == self.viewers.capacity() && self.viewers.len() >= 64 {
            let mut is_listed = vec![0u64; self.viewers.iter().map(|it| it.index() / 64 + 1).max().unwrap_or(0)];
            self.viewers.retain(|viewer| {
                let (word, bit) = (&mut is_listed[viewer.index() / 64], 1 << (viewer.index() % 64));
                core::mem::replace(word, *word | bit) & bit == 0
            });
            self.viewers.reserve(self.viewers.len());
        }
        self.viewers.push(viewer);
    }
}
