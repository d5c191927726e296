//! Which faces of a one-way obstacle block.
//!
//! That the mover must be clear of the surface first needs no rule: a sweep never hits what it starts in.

use super::field::{Field, Item, Role};
use super::frame::{DOWN, Frame};
use super::surface::REACH;
use crate::geometry::{Face, edges};
use crate::lattice::{Bounds, Point};

impl Field<'_> {
    /// Whether `face` blocks a mover that reaches it at `at`.
    pub(super) fn holds(&self, item: &Item, open: Point, face: &Face, at: Point) -> bool {
        if face.normal.dot(open) <= 0 {
            return false;
        }
        let (convex, normal) = (&item.piece.convex, self.frame.world(face.normal));
        let upright = Frame { up: self.frame.world(open) };
        let tilt = |normal: Point| Point::new(upright.local(normal).x.abs(), upright.local(normal).y);
        let is_level_as = |limit: Point| limit.cross(tilt(normal)) >= 0;
        let (mut is_own, mut is_top) = (false, true);
        convex.with_core(|core| {
            for own in edges(core).map(|(a, b)| (b - a).right()).filter(|own| own.dot(upright.up) > 0) {
                is_own |= own.same_direction(normal);
                is_top &= is_level_as(tilt(own));
            }
            is_top &= edges(core).any(|(a, b)| (b - a).right().dot(upright.up) > 0);
        });
        // Ends are never walls: a face counts if it could be walked on, or is no steeper than the surface itself.
        let is_walkable = is_level_as(Point::new(1, 1)) || self.gait.is_some_and(|gait| gait.is_floor(tilt(normal)));
        (is_walkable || is_top)
            && (is_own || !self.is_joint(item, normal, at + (face.normal.unit() * REACH as f64).round()))
    }

    /// Whether the corner that the mover meets is only where this surface joins one that the mover is already in. `at`
    /// is a little outside the corner, since the two surfaces may share it.
    fn is_joint(&self, item: &Item, normal: Point, at: Point) -> bool {
        let corner = Bounds::point(item.piece.convex.extreme(normal)[0]).grown(REACH);
        let mut one_ways = self.items.iter().filter(|other| matches!(other.role, Role::OneWay { .. } | Role::Dropped));
        one_ways.any(|other| {
            let is_in = || {
                other.role == Role::Dropped
                    || self.obstacle(other).contains(at) && other.piece.source != item.piece.source
            };
            other.piece.convex.bounds.meets(corner) && is_in()
        })
    }

    /// Stops the one-way surfaces that the mover stands on from blocking.
    pub(super) fn drop_through(&mut self, at: Point) {
        loop {
            let below = self.blockers(at, DOWN);
            let count = self.dropped.len();
            self.dropped.extend(
                below.iter().filter(|surface| surface.piece.one_way.is_some()).map(|surface| surface.piece.source),
            );
            if self.dropped.len() == count {
                return;
            }
            self.forget();
        }
    }
}
