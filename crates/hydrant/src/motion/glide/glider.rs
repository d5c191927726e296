//! How a box, a circle or a capsule lies to one piece. These are estimates, which err toward "too near to tell".

use crate::geometry::{Convex, Face, edges};
use crate::lattice::{Bounds, Point, Real};
use crate::motion::frame::Frame;
use crate::motion::surface::{PROBE, REACH};
use crate::store::Piece;

/// Beyond touching, with room for the rounding of the test for it.
pub const WELL_CLEAR: i64 = 4 * REACH;

/// A box, which may be a line or a point, with a radius.
#[derive(Clone, Copy)]
pub struct Glider {
    pub core: Bounds,
    pub radius: i64,
    pub frame: Frame,
}

impl Glider {
    /// Whether the piece is a one-way box whose open side the mover cannot get round to.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn stays_behind(&self, piece: &Piece, covered: Bounds, y_up: bool) -> bool {
        piece.one_way.is_some_and(|side| {
            let open = Point::toward(side, y_up);
            let depth = piece.convex.bounds.corner(open) - self.core.corner(-open) - covered.corner(open);
            piece.convex.is_box() && depth.x * open.x + depth.y * open.y > WELL_CLEAR
        })
    }

    /// The centre of the core, from the piece's corner, and half its size.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn seen_from(&self, piece: &Convex) -> (Real, Real) {
        let half = self.core.size().real() * 0.5;
        ((self.core.min - piece.bounds.min).real() + half, half)
    }

    /// The upward face that the mover is at, in the space of its displacements.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn face_under(&self, piece: &Convex) -> Option<Face> {
        let ((center, half), radius) = (self.seen_from(piece), self.radius as f64);
        let is_touched = |&(a, b): &(Point, Point)| {
            let normal = (b - a).right().real();
            let gap = (center - a.real()).dot(normal) - half.dot(normal.abs());
            (gap - radius * normal.length()).abs() <= WELL_CLEAR as f64 * normal.length()
        };
        let is_upward = |&(a, b): &(Point, Point)| self.frame.local((b - a).right()).y > 0;
        let (a, b) = piece.with_core(
            #[inline(always)]
            |corners| edges(corners).find(|edge| is_upward(edge) && is_touched(edge)),
        )?;
        let offset = piece.bounds.min - self.core.corner(-(b - a).right());
        Some(Face::flat(a + offset, b + offset, self.radius))
    }

    /// Looks for a line between the piece and the whole of the mover's path: along one of the piece's edges, or across the
    /// way to its nearest corner. It may miss one, which only costs time.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn is_well_clear(&self, piece: &Convex, by: Point, is_walking: bool) -> bool {
        let ((start, half), room, half_way) =
            (self.seen_from(piece), (self.radius + piece.radius + WELL_CLEAR) as f64, by.real() * 0.5);
        let center = start + half_way;
        let parts = |axis: Real, furthest: f64| {
            let gap = center.dot(axis) - half.dot(axis.abs()) - half_way.dot(axis).abs() - furthest;
            gap * gap.abs() > room * room * axis.dot(axis)
        };
        piece.with_core(
            #[inline(always)]
            |corners| {
                let along_edge =
                    |(a, b): (Point, Point)| parts((b - a).right().real(), a.real().dot((b - a).right().real()));
                let across_to_corner = || {
                    let own = self.core.shifted(-piece.bounds.min);
                    let away = |corner: Point| (corner.max(own.min).min(own.max) - corner).real();
                    let nearer = |a: Real, b: Real| {
                        if (b + half_way).dot(b + half_way) < (a + half_way).dot(a + half_way) { b } else { a }
                    };
                    let from_start = corners.iter().map(|&corner| away(corner)).reduce(nearer).unwrap_or_default();
                    let halves = -from_start.dot(half_way) / (half_way.dot(half_way) + 1.0);
                    let axis = from_start + half_way * halves.clamp(0.0, 2.0);
                    let further = |a: f64, b: f64| if a > b { a } else { b };
                    parts(axis, corners.iter().map(|corner| corner.real().dot(axis)).fold(f64::MIN, further))
                };
                // What lies beside a walker is mostly the next piece of the ground, with its corner nearest.
                is_walking && across_to_corner() || edges(corners).any(along_edge) || !is_walking && across_to_corner()
            },
        )
    }
}

/// Whether a point touches a flat face, far from its ends.
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn is_well_on(face: &Face, at: Point) -> bool {
    let (gap, most) = (face.gap(at), if face.is_axial() { 0.0 } else { REACH as f64 - 0.01 });
    gap <= most && (gap > 0.01 || face.clears(at)) && is_far_from_ends(face, at)
}

#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn is_far_from_ends(face: &Face, at: Point) -> bool {
    let [from, to] = face.ends;
    let (edge, least) = ((to - from).real(), (PROBE + WELL_CLEAR) as f64 * (to - from).real().length());
    (edge.dot((at - from).real()) >= least) & (edge.dot((to - at).real()) >= least)
}
