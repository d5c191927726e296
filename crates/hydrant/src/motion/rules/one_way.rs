//! Which faces of a one-way piece block.
//!
//! That the mover must be clear of the surface first needs no rule: a sweep never hits what it starts in.

use crate::geometry::{Convex, Face, are_within, edges};
use crate::lattice::{Bounds, Direction, Point};
use crate::motion::nearby::{Nearby, Neighbour};
use crate::motion::scope::Role;
use crate::motion::tolerances::{PAST_TOUCH, TOUCH, are_nearly_parallel};
use crate::store::Gait;

/// Whether `face` blocks a mover that reaches it at `at`.
pub fn holds(nearby: &Nearby, surface: &Neighbour, open: Direction, face: &Face, at: Point) -> bool {
    let (shape, normal) = (&surface.piece.convex, face.normal);
    is_open_face(shape, open, normal, nearby.gait)
        && !is_under_own_line(nearby, surface, open, at)
        && (shape.has_face(normal) || !is_joint(nearby, surface, normal, at))
}

/// As `holds`, for a piece with no other beside it. Ends are never walls: a face counts if it could be walked on, or is no
/// steeper than the surface itself.
#[inline]
pub fn is_open_face(shape: &Convex, open: Direction, normal: Point, gait: Option<&Gait>) -> bool {
    let tilt = open.tilt_of(normal);
    let is_walkable = || tilt.x <= tilt.y || gait.is_some_and(|gait| gait.is_walkable(normal, open));
    tilt.y > 0 && (is_walkable() || is_as_level_as_top(shape, open, normal))
}

/// Whether a leg comes at the free end of a one-way surface from beside it. A round foot would otherwise climb a low one.
pub fn is_end_met_sideways(nearby: &Nearby, surface: &Neighbour, face: &Face, from: Point, delta: Point) -> bool {
    let Role::OneWay { open } = surface.role else { return false };
    let is_joined_by = |other: &Neighbour| {
        other.role != Role::Crossed && !other.piece.is(&surface.piece) && meets_corner(other, surface, face.normal)
    };
    open.of(delta) >= 0
        && !are_nearly_parallel(face.normal, open.vector())
        && face.gap(from) > TOUCH as f64
        && !surface.piece.convex.has_face(face.normal)
        && !nearby.around().iter().any(is_joined_by)
}

/// Whether the shape has edges on its open side, and none is more level than `normal`.
fn is_as_level_as_top(shape: &Convex, open: Direction, normal: Point) -> bool {
    shape.with_core(|core| {
        let mut tops = edges(core).map(|(a, b)| (b - a).right()).filter(|&own| open.lean(own) > 0).peekable();
        tops.peek().is_some() && tops.all(|own| open.tilt_of(own).cross(open.tilt_of(normal)) >= 0)
    })
}

/// Whether the mover is in, or drops through, a gentle segment that this one continues, as in a rope bridge.
fn is_under_own_line(nearby: &Nearby, surface: &Neighbour, open: Direction, at: Point) -> bool {
    let own = &surface.piece;
    let span = |shape: &Convex, way: Direction| [-way, way].map(|end| way.of(shape.extreme(end.vector())[0]));
    let continues = |other: &&Neighbour| {
        let (theirs, shape) = (other.piece.source, &other.piece.convex);
        let is_next_piece = other.piece.is_of_same_part(own) && theirs.index.abs_diff(own.source.index) == 1;
        if !(is_next_piece && shape.is_segment() && own.convex.bounds.meets(shape.bounds)) {
            return false;
        }
        let ([low, high], [left, right]) = (span(shape, open), span(shape, open.right()));
        let [own_left, own_right] = span(&own.convex, open.right());
        high - low <= right - left && own_right.min(right) == own_left.max(left)
    };
    let is_in =
        |other: &Neighbour| other.role == Role::Dropped || nearby.obstacle(other).contains(at + open * PAST_TOUCH);
    nearby.around().iter().filter(continues).any(is_in)
}

/// Whether the corner that the mover meets is only where this surface joins one that the mover is already in.
fn is_joint(nearby: &Nearby, surface: &Neighbour, normal: Point, at: Point) -> bool {
    // The two surfaces may share the corner, so the test is made a little outside it.
    let outside = at + (normal.unit() * TOUCH as f64).round();
    let is_in = |other: &&Neighbour| match other.role {
        Role::Dropped => true,
        Role::OneWay { .. } => !other.piece.is(&surface.piece) && nearby.obstacle(other).contains(outside),
        _ => false,
    };
    nearby.around().iter().filter(is_in).any(|other| meets_corner(other, surface, normal))
}

/// Whether `other` touches the point of `surface` that lies furthest toward `direction`.
fn meets_corner(other: &Neighbour, surface: &Neighbour, direction: Point) -> bool {
    let shape = &surface.piece.convex;
    let corner = shape.extreme(direction)[0] + (direction.unit() * shape.radius as f64).round();
    are_within(0, &Convex::boxed(Bounds::point(corner).grown(TOUCH)), &other.piece.convex)
}
