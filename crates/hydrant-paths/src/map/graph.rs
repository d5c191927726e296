//! The corners, joined by the tangents that are clear.

use super::corners::{Corners, Turn};
use super::scene::Scene;
use super::sight::Sight;
use super::tree::{Passage, ROOT, Tree};
use crate::geometry::{Bounds, Corner, DIAGONALS, Footprint, Hand, Leg, Tangent};
use alloc::{boxed::Box, vec::Vec};
use hydrant::Vector;

/// Lines that leave a corner within one part in this many of a radian are the same line.
const ANGLE_STEPS: f64 = (1u64 << 40) as f64;

/// A clear tangent to a corner.
#[derive(Debug, Clone, Copy)]
pub struct Link {
    pub to: Turn,
    /// Whether an actor can go along it, and whether it can come back.
    pub is_open: [bool; 2],
    /// Whether there is no one-way surface near it.
    pub is_plain: bool,
    /// The angles at which it leaves one corner and meets the other.
    pub leaves: f64,
    pub meets: f64,
    pub tangent: Tangent,
}

/// What is in sight from one turn or point.
#[derive(Debug)]
pub struct View {
    /// In the order in which they leave.
    pub links: Box<[Link]>,
    /// Round all that is in sight.
    pub area: Bounds,
}

#[derive(Debug)]
pub struct Graph {
    pub(super) tree: Tree,
}

impl Graph {
    /// `extent` is round all that blocks.
    pub fn new(footprint: Footprint, extent: Bounds) -> Self {
        let extent = if extent == Bounds::EMPTY { Bounds::point(Vector::ZERO) } else { extent };
        let bounds = extent.plus(footprint.bounds);
        Self { tree: Tree::new(footprint, bounds.grown(bounds.larger_side() / 8.0 + 64.0)) }
    }

    /// Round all obstacles, with room to spare.
    pub fn extent(&self) -> Bounds {
        self.tree.nodes[ROOT].bounds
    }

    /// The actor's larger side.
    pub fn actor_size(&self) -> f64 {
        self.tree.footprint.size()
    }

    /// Forgets what a change to the solids in `region` may have made untrue. Says no if it had to forget everything,
    /// lookouts too, because the world has outgrown the tree.
    pub fn follow(&mut self, region: Bounds) -> bool {
        let (changed, bounds) = (region.plus(self.tree.footprint.bounds).grown(64.0), self.tree.nodes[ROOT].bounds);
        let is_within = bounds.encloses(&changed);
        if is_within {
            self.tree.forget(ROOT, &changed);
        } else {
            let bounds = bounds.union(changed);
            self.tree = Tree::new(self.tree.footprint.clone(), bounds.grown(bounds.larger_side() / 4.0));
        }
        is_within
    }

    #[inline]
    pub fn corners(&self) -> &Corners {
        &self.tree.corners
    }

    /// Adds both ways round each corner that meets `region`, in no fixed order and some perhaps twice.
    pub fn add_turns_in(&mut self, scene: &Scene, region: &Bounds, turns: &mut Vec<Turn>) {
        self.tree.each_leaf(scene, ROOT, region, &mut |leaf, corners| {
            let lefts = leaf.corners.iter().map(|&number| Turn::new(number, Hand::Left));
            turns.extend(lefts.filter(|&turn| corners[turn].bounds().meets(region)).flat_map(|it| [it, it.reversed()]));
        });
    }

    #[inline]
    pub fn is_inside(&mut self, scene: &Scene, point: Vector) -> bool {
        self.tree.is_inside(scene, point)
    }

    /// What lies between two free places. Only a one-way surface that lets the actor by counts as `OneWay`.
    pub fn passage(&mut self, scene: &Scene, from: Vector, to: Vector) -> Passage {
        match self.tree.passage(scene, &Leg::between(from, to)) {
            Passage::OneWay if !scene.is_way_clear(from, to) => Passage::Blocked,
            passage => passage,
        }
    }

    /// As `passage`, along the tangent from a turn to a free place, or back along it.
    pub fn passage_from(&mut self, scene: &Scene, turn: Turn, line: Tangent, place: Vector, is_back: bool) -> Passage {
        let corner = self.tree.corners[turn];
        let passage = self.tree.passage(scene, &corner.leg(turn.hand(), line));
        if passage != Passage::OneWay {
            return passage;
        }
        let touch = corner.point(turn.hand(), line.direction);
        let is_clear = if is_back { scene.is_way_clear(place, touch) } else { scene.is_way_clear(touch, place) };
        if is_clear { Passage::OneWay } else { Passage::Blocked }
    }

    /// The view from a turn, if `survey` has been called since the last change.
    #[inline]
    pub fn view(&self, turn: Turn) -> &View {
        self.tree.corners.views[turn.index()].as_ref().expect("it was surveyed")
    }

    #[inline]
    pub fn survey(&mut self, scene: &Scene, turn: Turn) {
        if self.tree.corners.views[turn.index()].is_none() {
            let view = self.look(scene, &[self.tree.corners[turn]], turn.hand(), Some(turn));
            self.tree.corners.views[turn.index()] = Some(view);
        }
    }

    /// Keeps the view from a free place.
    pub fn add_lookout(&mut self, point: Vector) -> Turn {
        self.tree.corners.add_lookout(point)
    }

    /// As `survey`, for a lookout.
    pub fn survey_lookout(&mut self, scene: &Scene, lookout: Turn) {
        if self.tree.corners.views[lookout.index()].is_none() {
            let view = self.look_round(scene, self.tree.corners[lookout].center, Some(lookout));
            self.tree.corners.views[lookout.index()] = Some(view);
        }
    }

    /// The view from a free place.
    pub fn look_round(&mut self, scene: &Scene, point: Vector, viewer: Option<Turn>) -> View {
        let mut view = self.look(scene, &DIAGONALS.map(|diagonal| Corner::post(point, diagonal)), Hand::Left, viewer);
        view.area = view.area.union(Bounds::point(point));
        view
    }

    #[inline(never)]
    fn look(&mut self, scene: &Scene, corners: &[Corner], hand: Hand, viewer: Option<Turn>) -> View {
        let (mut links, mut area, mut candidates) = (Vec::new(), Bounds::EMPTY, Vec::new());
        for corner in corners {
            let mut add = |to: Turn, next: &Corner, tangent: Tangent| {
                // From a point, what is in sight of a corner at that very point is in sight anyway.
                if corners.len() == 1 || next.center != corner.center {
                    candidates.push(Candidate::new((corner, hand), (next, to), tangent));
                }
            };
            area = area.union(Sight::look(&mut self.tree, scene, (*corner, hand), viewer, &mut add));
            candidates.sort_unstable_by(|a, b| a.order.partial_cmp(&b.order).unwrap_or(core::cmp::Ordering::Equal));
            candidates.dedup_by_key(|candidate| candidate.link.to);
            self.add_clear(scene, (corner, hand), &candidates, &mut links);
            candidates.clear();
        }
        View { links: links.into(), area }
    }

    fn add_clear(&mut self, scene: &Scene, (corner, hand): (&Corner, Hand), all: &[Candidate], links: &mut Vec<Link>) {
        // Of several corners on one line only the nearest are linked, since a path can go straight on past those.
        let mut nearest = (f64::NAN, 0.0);
        for &Candidate { mut link, .. } in all {
            let Tangent { direction, length } = link.tangent;
            if link.leaves == nearest.0 && length > nearest.1 + 1.0 {
                continue;
            } else if length > 0.0 {
                nearest = (link.leaves, length);
            }
            let passage = self.tree.passage(scene, &corner.leg(hand, link.tangent));
            if passage == Passage::OneWay {
                let from = corner.point(hand, direction);
                let to = self.tree.corners[link.to].point(link.to.hand(), direction);
                link.is_open = [scene.is_way_clear(from, to), scene.is_way_clear(to, from)];
                link.is_plain = false;
            }
            if passage != Passage::Blocked && link.is_open != [false; 2] {
                links.push(link);
            }
        }
    }
}

/// A link that may be blocked.
struct Candidate {
    /// It depends on geometry alone, and so do the ties that it breaks.
    order: [f64; 6],
    link: Link,
}

impl Candidate {
    fn new((corner, hand): (&Corner, Hand), (next, to): (&Corner, Turn), tangent: Tangent) -> Self {
        let leaves = (corner.angle(hand, tangent.direction) * ANGLE_STEPS) as i64 as f64 / ANGLE_STEPS;
        let meets = next.angle(to.hand(), tangent.direction);
        let [first, last] = next.ends.map(|normal| normal.x + 3.0 * normal.y);
        let order = [leaves, tangent.length, to.hand().sign(), next.radius, first, last];
        Self { order, link: Link { to, is_open: [true; 2], is_plain: true, leaves, meets, tangent } }
    }
}
