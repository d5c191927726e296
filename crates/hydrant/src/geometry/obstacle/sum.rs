//! The corners of the Minkowski sum of one core with another that is turned half round.

use crate::geometry::convex::{Convex, Corners};
use crate::geometry::hull::edges;
use crate::lattice::{Bounds, Point};
use core::ops::Range;
use smallvec::{Array, SmallVec};

/// Adds the corners of the obstacle that `other` is to `mover`, counter-clockwise, and tells where in the list they are. A
/// rounded box needs none.
#[inline(always)]
pub fn add_corners(mover: &Convex, other: &Convex, corners: &mut SmallVec<impl Array<Item = Point>>) -> Range<usize> {
    if mover.hull.is_none() && other.hull.is_none() {
        return 0..0;
    }
    let first = corners.len();
    add_corners_of_polygon(*mover, *other, corners);
    first..corners.len()
}

#[inline(never)]
fn add_corners_of_polygon(mover: Convex, other: Convex, corners: &mut SmallVec<impl Array<Item = Point>>) {
    let offset = other.bounds.min - mover.bounds.min;
    let turned_box = Bounds { min: -mover.bounds.size(), max: Point::ZERO }.grown(-mover.radius).shifted(offset);
    match (mover.hull, other.hull) {
        (None, Some(hull)) => add_box(&hull.points, turned_box, |corner| corners.push(corner)),
        _ => other.with_core(|core| {
            mover.with_core(|own| merge(core, &reflected(own), offset, |corner| corners.push(corner)))
        }),
    }
}

/// As `merge`, where the second is a box, which may be a line or a point.
#[inline(always)]
fn add_box(first: &[Point], Bounds { min, max }: Bounds, mut push: impl FnMut(Point)) {
    if min == max {
        return first.iter().for_each(|&corner| push(corner + min));
    }
    // Each side of the box comes before the edges that point into one quadrant, which are shifted to its end.
    let shifts = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y), min];
    let mut edges = edges(first).peekable();
    for quadrant in 0..4 {
        let (side_start, side_end) = (shifts[quadrant], shifts[quadrant + 1]);
        let is_in_quadrant = |&(from, to): &(Point, Point)| {
            let Point { x, y } = to - from;
            [x > 0 && y >= 0, y > 0 && x <= 0, x < 0 && y <= 0, y < 0 && x >= 0][quadrant]
        };
        let corner = edges.peek().map_or(first[0], |edge| edge.0);
        let is_lengthened = edges.next_if(|edge| is_in_quadrant(edge) && (edge.1 - edge.0).is_axial()).is_some();
        if is_lengthened || side_start != side_end {
            push(corner + side_start);
        }
        while let Some((from, _)) = edges.next_if(is_in_quadrant) {
            push(from + side_end);
        }
    }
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
