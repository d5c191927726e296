//! The two moves that need no rule, whatever the shape and the options: nothing is in reach of the way, or nothing but
//! the one floor underfoot. Each gives what the slide loop would.

use super::deflect::Course;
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
    let way = Bounds::between(Point::ZERO, request).grown(TOUCH);
    nearby.around().iter().all(|neighbour| !nearby.obstacle(neighbour).bounds.meets(way))
}

/// The floor that a walker stays on, far from its ends and from all else, and where the walk ends.
#[inline(always)]
pub fn walk_on_one_floor(nearby: &Nearby, gait: &Gait, request: Point) -> Option<(Surface, Point)> {
    let [neighbour] = nearby.around() else { return None };
    let (mut floor, mut count) = (None, 0);
    nearby.obstacle(neighbour).faces_near(Point::ZERO, TOUCH, |face| (floor, count) = (Some(face), count + 1));
    let face =
        floor.filter(|face| count == 1 && gait.is_floor(face.normal) && neighbour.response == Response::Slide)?;
    let end = Course { at: Point::ZERO, rest: request }
        .keep(&face, gait.across(), i64::MAX)
        .map_or(Point::ZERO, |leg| leg.goal);
    let stays_far_from_ends = face.margin(Point::ZERO).min(face.margin(end)) >= far_from_ends(nearby);
    let holds = always_blocks(nearby, neighbour)
        || [Point::ZERO, end].iter().all(|&at| may_block(nearby, neighbour, &face, at));
    let is_plain = stays_far_from_ends && is_true_touch(&face, Point::ZERO) && nearby.is_covered(end) && holds;
    is_plain.then_some((Surface::new(face, 0), end))
}
