//! The corners of the Minkowski sum of one core with another that is turned half round.

use crate::geometry::convex::{Convex, Corners};
use crate::lattice::Point;
use smallvec::{Array, SmallVec};

/// Adds the corners of the obstacle that `other` is to `mover`, counter-clockwise. A rounded box needs none.
#[inline]
pub fn add_corners(mover: &Convex, other: &Convex, corners: &mut SmallVec<impl Array<Item = Point>>) {
    if mover.hull.is_some() || other.hull.is_some() {
        add_corners_of_polygon(mover, other, corners);
    }
}

fn add_corners_of_polygon(mover: &Convex, other: &Convex, corners: &mut SmallVec<impl Array<Item = Point>>) {
    let offset = other.bounds.min - mover.bounds.min;
    other.with_core(|core| {
        mover.with_core(|own| match *own {
            [center] => corners.extend(core.iter().map(|&corner| corner + offset - center)),
            _ => merge(core, &reflected(own), offset, |corner| corners.push(corner)),
        })
    });
}

/// Turned half round the origin, and again from the least y.
#[inline]
fn reflected(core: &[Point]) -> Corners {
    let highest = (0..core.len()).max_by_key(|&i| (core[i].y, core[i].x)).unwrap_or(0);
    core[highest..].iter().chain(&core[..highest]).map(|&corner| -corner).collect()
}

/// Both lists of edges are in order of angle, so the sum's edges are their merge.
#[inline]
fn merge(first: &[Point], second: &[Point], offset: Point, mut push: impl FnMut(Point)) {
    let edge_count = |corners: &[Point]| if corners.len() > 1 { corners.len() } else { 0 };
    let edge = |corners: &[Point], i: usize| *corners.get(i + 1).unwrap_or(&corners[0]) - corners[i];
    let is_past_half_turn = |edge: Point| edge.y < 0 || edge.y == 0 && edge.x < 0;
    let (mut i, mut j, mut corner) = (0, 0, first[0] + second[0] + offset);
    while i < edge_count(first) && j < edge_count(second) {
        push(corner);
        let (a, b) = (edge(first, i), edge(second, j));
        let order = is_past_half_turn(a).cmp(&is_past_half_turn(b)).then_with(|| 0.cmp(&a.cross(b)));
        if order.is_le() {
            (corner, i) = (corner + a, i + 1);
        }
        if order.is_ge() {
            (corner, j) = (corner + b, j + 1);
        }
    }
    let (rest, next) = if i < edge_count(first) { (first, i) } else { (second, j) };
    (next..edge_count(rest)).for_each(|k| push(corner + rest[k] - rest[next]));
}
