//! Checks and tidies the outline of a polygon.

use super::bounds_tree::BoundsTree;
use super::exact::compare_distance;
use crate::error::{Error, Result};
use crate::lattice::{Bounds, Point};
use alloc::vec::Vec;

/// Rounding its points can dent a convex polygon by this many steps.
const ROUNDING_DENT: i64 = 2;

/// Positive for a left turn at `b`.
pub fn turn(a: Point, b: Point, c: Point) -> i128 {
    (b - a).cross(c - b)
}

pub fn is_convex(outline: &[Point]) -> bool {
    let at = |i: usize| outline[i % outline.len()];
    (0..outline.len()).all(|i| turn(at(i), at(i + 1), at(i + 2)) > 0)
}

/// The outline counter-clockwise, with no repeated or collinear points. `position` is for errors.
pub fn tidy(points: &[Point], position: Point) -> Result<Vec<Point>> {
    let mut outline = without(points, |a, b, c| turn(a, b, c) == 0);
    if outline.len() < 3 {
        return Err(Error::Unsuitable { argument: "polygon", found: "a line or a point", needed: "an area" });
    }
    if let Some(edges) = crossing(&outline) {
        return Err(Error::SelfCrossing { edges: edges.map(|edge| edge.map(|end| (end + position).to_units())) });
    }
    let count = outline.len();
    let lowest = (0..count).min_by_key(|&i| outline[i]).unwrap_or(0);
    if turn(outline[(lowest + count - 1) % count], outline[lowest], outline[(lowest + 1) % count]) < 0 {
        outline.reverse();
    }
    let is_dent = |a: Point, b, c| {
        turn(a, b, c) <= 0 && compare_distance(-turn(a, b, c), (c - a).dot(c - a), ROUNDING_DENT).is_le()
    };
    let smoothed = without(&outline, is_dent);
    Ok(if smoothed.len() >= 3 && is_convex(&smoothed) { smoothed } else { outline })
}

/// Drops each point of a closed outline for which `drop(before, point, after)` holds, until there is none.
pub fn without(points: &[Point], drop: impl Fn(Point, Point, Point) -> bool) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::with_capacity(points.len());
    for &point in points {
        while matches!(kept[..], [.., a, b] if drop(a, b, point)) {
            kept.pop();
        }
        kept.push(point);
    }
    let mut rest = &kept[..];
    while rest.len() >= 3 {
        let last = rest.len() - 1;
        if drop(rest[last - 1], rest[last], rest[0]) {
            rest = &rest[..last];
        } else if drop(rest[last], rest[0], rest[1]) {
            rest = &rest[1..];
        } else {
            break;
        }
    }
    rest.to_vec()
}

/// Two edges that meet and are not neighbours.
fn crossing(outline: &[Point]) -> Option<[[Point; 2]; 2]> {
    let (count, tree) = (outline.len(), BoundsTree::of_edges(outline));
    let edge_from = |i: usize| [outline[i], *outline.get(i + 1).unwrap_or(&outline[0])];
    let straddles = |[a, b]: [Point; 2], [c, d]: [Point; 2]| turn(a, b, c).signum() * turn(a, b, d).signum() <= 0;
    (0..count).find_map(|i| {
        let (edge, mut other) = (edge_from(i), [Point::ZERO; 2]);
        let crosses = |j: usize| {
            other = edge_from(j);
            j > i + 1
                && (i, j) != (0, count - 1)
                && Bounds::around(&edge).meets(Bounds::around(&other))
                && straddles(edge, other)
                && straddles(other, edge)
        };
        tree.any(|envelope| envelope.meets_hull(&edge), crosses).then_some([edge, other])
    })
}
