//! Which faces of a one-way obstacle block.
//!
//! That the mover must be clear of the surface first needs no rule: a sweep never hits what it starts in.

use super::field::{Field, Item, Role};
use super::frame::{DOWN, Frame};
use super::lips::are_nearly_parallel;
use super::surface::REACH;
use crate::geometry::{Convex, Face, edges};
use crate::lattice::{Bounds, Point};
use crate::store::Piece;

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
        let is_top = || {
            convex.with_core(|core| {
                let mut tops =
                    edges(core).map(|(a, b)| (b - a).right()).filter(|own| own.dot(upright.up) > 0).peekable();
                tops.peek().is_some() && tops.all(|own| is_level_as(tilt(own)))
            })
        };
        // Ends are never walls: a face counts if it could be walked on, or is no steeper than the surface itself.
        let is_walkable = is_level_as(Point::new(1, 1)) || self.gait.is_some_and(|gait| gait.is_floor(tilt(normal)));
        let outside = at + (face.normal.unit() * REACH as f64).round();
        (is_walkable || is_top())
            && !self.is_under_own_line(item, upright, at + open * (2 * REACH))
            && (convex.has_face(normal) || !self.is_joint(item, normal, outside))
    }

    /// Whether a leg comes at the free end of a surface from beside it. A round foot would otherwise climb a low one.
    pub(super) fn is_end_met_sideways(&self, item: &Item, open: Point, face: &Face, from: Point, delta: Point) -> bool {
        let normal = self.frame.world(face.normal);
        let is_joined = || {
            self.items.iter().any(|other| other.piece.source != item.piece.source && meets_corner(other, item, normal))
        };
        delta.dot(open) >= 0
            && !are_nearly_parallel(face.normal, open)
            && face.gap(from) > REACH as f64
            && !item.piece.convex.has_face(normal)
            && !is_joined()
    }

    /// Whether the mover is in, or drops through, a gentle segment that this one continues, as in a rope bridge.
    fn is_under_own_line(&self, item: &Item, upright: Frame, at: Point) -> bool {
        let (Piece { source, convex, .. }, across) = (&item.piece, upright.up.major_axis().other());
        self.items.iter().any(|other| {
            let (theirs, size) = (other.piece.source, upright.local(other.piece.convex.bounds.size()));
            (theirs.slot, theirs.cell, theirs.index.abs_diff(source.index)) == (source.slot, source.cell, 1)
                && other.piece.convex.points.len() == 2
                && size.y.abs() <= size.x.abs()
                && convex.bounds.shared(other.piece.convex.bounds, across) == 0
                && convex.bounds.meets(other.piece.convex.bounds)
                && (other.role == Role::Dropped || self.obstacle(other).contains(at))
        })
    }

    /// Whether the corner that the mover meets is only where this surface joins one that the mover is already in. `at`
    /// is a little outside the corner, since the two surfaces may share it.
    fn is_joint(&self, item: &Item, normal: Point, at: Point) -> bool {
        let mut one_ways = self.items.iter().filter(|other| matches!(other.role, Role::OneWay { .. } | Role::Dropped));
        one_ways.any(|other| {
            let is_in = || {
                other.role == Role::Dropped
                    || self.obstacle(other).contains(at) && other.piece.source != item.piece.source
            };
            meets_corner(other, item, normal) && is_in()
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

/// Whether `other` touches the corner of `item` that lies furthest toward `direction`.
fn meets_corner(other: &Item, item: &Item, direction: Point) -> bool {
    let corner = Bounds::point(item.piece.convex.extreme(direction)[0]).grown(REACH);
    Convex::boxed(corner).is_within(0, &other.piece.convex)
}
