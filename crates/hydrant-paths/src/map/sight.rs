//! Finds the corners that may be in sight, without looking behind walls.
//!
//! The lines that leave one corner all head into one quadrant, and never cross. So one order of the leaves is near to far
//! for them all, and a number, the slope from the quadrant's middle, tells them apart. Each leaf's screens take slopes away
//! from those that are still open.

use super::corners::Turn;
use super::scene::Scene;
use super::tree::{Content, ROOT, Tree};
use crate::geometry::{Bounds, Corner, Hand, Tangent, cross, left};
use alloc::{vec, vec::Vec};
use hydrant::Vector;

/// An opening narrower than this is rounding between two screens that meet.
const NARROWEST: f64 = 1e-11;
/// The slopes at the ends of a corner are widened by this, which is more than `TURN_SLACK`.
const END_MARGIN: f64 = 1e-7;

pub struct Sight<'a> {
    corner: Corner,
    hand: Hand,
    /// The middle of the quadrant that the lines head into.
    ahead: Vector,
    /// No line starts behind this point on either axis.
    rear: Vector,
    /// Ranges of slopes, in order.
    open: Vec<[f64; 2]>,
    /// Who is told when a leaf that was looked into changes.
    viewer: Option<Turn>,
    /// Round those leaves.
    area: Bounds,
    found: &'a mut dyn FnMut(Turn, &Corner, Tangent),
}

impl<'a> Sight<'a> {
    /// Passes on at least every clear tangent from a corner, some perhaps twice. Gives bounds round all that it can see.
    pub fn look(
        tree: &mut Tree,
        scene: &Scene,
        (corner, hand): (Corner, Hand),
        viewer: Option<Turn>,
        found: &'a mut dyn FnMut(Turn, &Corner, Tangent),
    ) -> Bounds {
        let slope = |normal: Vector| cross(corner.diagonal, normal) / corner.diagonal.dot(normal);
        let open = vec![[slope(corner.ends[0]) - END_MARGIN, slope(corner.ends[1]) + END_MARGIN]];
        let ahead = hand.direction(corner.diagonal);
        let rear = corner.bounds().corner(-ahead);
        let mut sight = Self { corner, hand, ahead, rear, open, viewer, area: Bounds::EMPTY, found };
        sight.look_under(tree, scene, ROOT);
        sight.area
    }

    fn look_under(&mut self, tree: &mut Tree, scene: &Scene, node: usize) {
        let bounds = tree.nodes[node].bounds;
        if !self.may_see(&bounds) {
            return;
        }
        tree.open(scene, node);
        match &mut tree.nodes[node].content {
            &mut Content::Halves { first, across, .. } => {
                let nearer = usize::from(self.ahead.dot(across) < 0.0);
                self.look_under(tree, scene, first + nearer);
                self.look_under(tree, scene, first + 1 - nearer);
            }
            Content::Leaf(leaf) => {
                self.area = self.area.union(bounds);
                if let Some(viewer) = self.viewer {
                    leaf.add_viewer(viewer);
                }
                for &number in &leaf.corners {
                    self.consider(number, &tree.corners[Turn::new(number, Hand::Left)]);
                }
                leaf.screens.iter().for_each(|screen| self.shade(screen));
            }
            Content::Unknown => {}
        }
    }

    /// A point, as how far it is ahead of the corner's center and how far to the left.
    #[inline]
    fn local(&self, point: Vector) -> Vector {
        let offset = point - self.corner.center;
        Vector::new(self.ahead.dot(offset), cross(self.ahead, offset))
    }

    /// From this far ahead on, each point is on just one line.
    #[inline]
    fn front(&self) -> f64 {
        self.corner.radius + 1.0
    }

    /// Of the line through a local point that is past the front.
    #[inline]
    fn slope(&self, local: Vector) -> f64 {
        let aside = self.corner.aside(self.hand);
        if aside == 0.0 {
            return local.y / local.x;
        }
        let direction = local * libm::sqrt(local.dot(local) - aside * aside) + left(local) * aside;
        direction.y / if direction.x > 1.0 { direction.x } else { 1.0 }
    }

    #[inline]
    fn is_open(&self, [low, high]: [f64; 2]) -> bool {
        self.open.iter().any(|open| open[0] <= high && low <= open[1])
    }

    #[inline]
    fn may_see(&self, bounds: &Bounds) -> bool {
        let furthest = bounds.corner(self.ahead) - self.rear;
        if furthest.x * self.ahead.x < 0.0 || furthest.y * self.ahead.y < 0.0 {
            return false;
        }
        let side = |toward: Vector, otherwise: f64| {
            let local = self.local(bounds.corner(toward));
            if local.x >= self.front() { self.slope(local) } else { otherwise }
        };
        self.is_open([side(-left(self.ahead), f64::MIN) - NARROWEST, side(left(self.ahead), f64::MAX) + NARROWEST])
    }

    #[inline]
    fn consider(&mut self, number: u32, other: &Corner) {
        for hand in Hand::BOTH {
            if hand.direction(other.diagonal).dot(self.ahead) > -0.5
                && let Some(tangent) = self.corner.tangent_to(self.hand, other, hand)
                && self.is_open([cross(self.ahead, tangent.direction) / self.ahead.dot(tangent.direction); 2])
            {
                (self.found)(Turn::new(number, hand), other, tangent);
            }
        }
    }

    /// Closes the slopes that meet the part of a screen that is past the front.
    #[inline]
    fn shade(&mut self, screen: &[Vector]) {
        let (front, mut low, mut high) = (self.front(), f64::MAX, f64::MIN);
        let mut cover = |slope: f64| {
            low = if slope < low { slope } else { low };
            high = if slope > high { slope } else { high };
        };
        let mut last = self.local(screen[screen.len() - 1]);
        for point in screen.iter().map(|&point| self.local(point)) {
            if (last.x >= front) != (point.x >= front) {
                cover(
                    self.slope(Vector::new(front, last.y + (point.y - last.y) * (front - last.x) / (point.x - last.x))),
                );
            }
            if point.x >= front {
                cover(self.slope(point));
            }
            last = point;
        }
        if low < high {
            self.close([low, high]);
        }
    }

    #[inline]
    fn close(&mut self, [low, high]: [f64; 2]) {
        let mut index = 0;
        while let Some(&[first, last]) = self.open.get(index).filter(|open| open[0] < high) {
            match (last <= low, low - first > NARROWEST, last - high > NARROWEST) {
                (true, ..) => {}
                (_, true, true) => {
                    self.open[index][1] = low;
                    return self.open.insert(index + 1, [high, last]);
                }
                (_, true, false) => self.open[index][1] = low,
                (_, false, true) => self.open[index][0] = high,
                (_, false, false) => {
                    self.open.remove(index);
                    continue;
                }
            }
            index += 1;
        }
    }
}
