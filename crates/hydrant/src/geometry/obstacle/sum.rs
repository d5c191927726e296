//! The edges of the Minkowski sum of one core with another that is turned half round.

use super::edge::Edge;
use crate::geometry::convex::Convex;
use crate::geometry::hull::{AXES, FLOAT_SLACK, Hull, edges};
use crate::lattice::{Bounds, Point};
use core::ops::Range;
use smallvec::{Array, SmallVec};

/// Adds the edges of the obstacle that `other` is to `mover`, and tells where in the list they are. `None` for a rounded
/// box, which needs none.
///
/// Given `near`, it may leave out those that face no displacement in there. What is left is as good as the whole for any
/// point in there, and for any segment that starts there.
#[inline(always)]
pub fn add_edges(
    mover: &Convex,
    other: &Convex,
    near: Option<Bounds>,
    list: &mut SmallVec<impl Array<Item = Edge>>,
) -> Option<Range<usize>> {
    if mover.hull.is_none() && other.hull.is_none() {
        return None;
    }
    let first = list.len();
    match (mover.hull, other.hull) {
        (None, Some(hull)) => add_hull_and_box(mover, other, hull, near.unwrap_or(Bounds::EVERYWHERE), list),
        _ => add_any(mover, other, &mut |edge| list.push(edge)),
    }
    Some(first..list.len())
}

/// Adds the edges of a shifted hull that meet the line through zero along `direction`. Any point of that line that is
/// outside the hull is outside one of them.
#[inline(always)]
pub fn add_edges_on_line(hull: &Hull, shift: Point, direction: Point, list: &mut SmallVec<impl Array<Item = Edge>>) {
    let (points, line) = (&hull.points[..], -direction.cross(shift));
    let side_of = |corner: Point| direction.cross(corner) - line;
    let mut last = points.len() - 1;
    let mut side_of_last = side_of(points[last]);
    for (number, &corner) in points.iter().enumerate() {
        let side = side_of(corner);
        if (side < 0) != (side_of_last < 0) || side == 0 || side_of_last == 0 {
            list.push(Edge { from: points[last] + shift, to: corner + shift, length: hull.sides[last].length });
        }
        (last, side_of_last) = (number, side);
    }
}

/// Each slanted edge of the hull is shifted by one corner of the box, and the box's sides join them up.
#[inline(never)]
fn add_hull_and_box(
    mover: &Convex,
    other: &Convex,
    hull: &Hull,
    near: Bounds,
    list: &mut SmallVec<impl Array<Item = Edge>>,
) {
    let turned_box = Bounds::point(other.bounds.min).minus(mover.bounds.grown(-mover.radius));
    // An edge faces some displacement if it faces some point of this.
    let half_near = near.size().real() * 0.5;
    let half_box = turned_box.size().real() * 0.5;
    let center = (near.min - turned_box.min).real() + half_near - half_box;
    let (points, half_spare) = (&hull.points[..], half_near - half_box);
    for (number, side) in hull.sides.iter().enumerate() {
        if side.height_of(center, half_spare) < -FLOAT_SLACK {
            continue;
        }
        let (from, to) = (points[number], *points.get(number + 1).unwrap_or(&points[0]));
        if !(to - from).is_axial() {
            let shift = turned_box.corner((to - from).right());
            list.push(Edge { from: from + shift, to: to + shift, length: side.length });
        }
    }
    let core = other.bounds.minus(mover.bounds).grown(-mover.radius - other.radius);
    let is_faced =
        [near.max.x >= core.max.x, near.max.y >= core.max.y, near.min.x <= core.min.x, near.min.y <= core.min.y];
    for (index, outward) in AXES.into_iter().enumerate() {
        if is_faced[index] {
            let [from, to] = hull.ends_toward_axis(index);
            let (from, to) = (
                from + turned_box.corner(outward + outward.right()),
                to + turned_box.corner(outward - outward.right()),
            );
            if from != to {
                list.push(Edge { from, to, length: (to - from).longest() as f64 });
            }
        }
    }
}

/// Both cores' edges are in order of angle, so the sum's edges are their merge.
#[inline(never)]
fn add_any(mover: &Convex, other: &Convex, push: &mut dyn FnMut(Edge)) {
    let own: SmallVec<[Point; 8]> = mover.with_core(|core| {
        // Turned half round, and again from the least y.
        let highest = (0..core.len()).max_by_key(|&i| (core[i].y, core[i].x)).unwrap_or(0);
        core[highest..].iter().chain(&core[..highest]).map(|&corner| -corner).collect()
    });
    other.with_core(|core| {
        let [mut first, mut second] = [core, &own].map(|corners| edges(corners).map(|(from, to)| to - from).peekable());
        let is_past_half_turn = |edge: Point| edge.y < 0 || edge.y == 0 && edge.x < 0;
        let mut corner = core[0] + own[0] + other.bounds.min - mover.bounds.min;
        loop {
            let order = match (first.peek(), second.peek()) {
                (Some(&a), Some(&b)) => {
                    is_past_half_turn(a).cmp(&is_past_half_turn(b)).then_with(|| 0.cmp(&a.cross(b)))
                }
                (None, None) => return,
                (a, b) => a.is_none().cmp(&b.is_none()),
            };
            let step = first.next_if(|_| order.is_le()).unwrap_or_default()
                + second.next_if(|_| order.is_ge()).unwrap_or_default();
            push(Edge::new(corner, corner + step));
            corner += step;
        }
    });
}
