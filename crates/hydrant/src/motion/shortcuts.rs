//! The two moves that need no rule, whatever the shape and the options: nothing is in reach of the way, or nothing but
//! the one floor underfoot. Each gives what the slide loop would.

use super::nearby::Nearby;
use super::options::Response;
use super::sweep::{Surface, always_blocks, may_block};
use super::tolerances::TOUCH;
use super::touches::{far_from_ends, is_true_touch};
use crate::lattice::{Bounds, Point};
use crate::store::Gait;

/// Whether the mover comes within touch of nothing on its way.
#[inline(always)]
pub fn is_way_open(nearby: &Nearby, request: Point) -> bool {
    nearby.around().iter().all(|neighbour| !neighbour.bounds.meets(Bounds::between(Point::ZERO, request).grown(TOUCH)))
}

/// The floor that a walker stays on, far from its ends and from all else, and where the walk ends.
#[inline(always)]
pub fn walk_on_one_floor(nearby: &Nearby, gait: &Gait, request: Point) -> Option<(Surface, Point)> {
    let [neighbour] = nearby.around() else { return None };
    let face = nearby.obstacle(neighbour).sole_face_under(Point::ZERO, TOUCH, gait.up)?;
    let is_level = face.normal == gait.up.vector();
    if neighbour.response != Response::Slide || !(is_level || gait.is_floor(face.normal)) {
        return None;
    }
    let mut end = gait.across() * gait.across().of(request);
    if !is_level && end != Point::ZERO {
        end = Some(face.rest_on(end, gait.up.axis())).filter(|&end| nearby.is_covered(end))?;
    }
    let far = far_from_ends(nearby);
    let stays_on = face.margin(Point::ZERO) >= far && face.margin(end) >= far && is_true_touch(&face, Point::ZERO);
    let holds = |at: Point| may_block(nearby, neighbour, &face, at);
    let is_plain = stays_on && (always_blocks(nearby, neighbour) || holds(Point::ZERO) && holds(end));
    is_plain.then_some((Surface::new(face, 0), end))
}
