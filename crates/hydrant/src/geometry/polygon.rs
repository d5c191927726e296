//! Tidies the outline of a polygon.

use super::exact::compare_distance;
use super::hull::edges;
use crate::error::{Error, Result};
use crate::lattice::Point;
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

/// A ring with no repeated or collinear points, counter-clockwise unless it is a hole's.
pub fn tidy(points: &[Point], is_hole: bool) -> Result<Vec<Point>> {
    let mut ring = without(points, |a, b, c| turn(a, b, c) == 0);
    if ring.len() < 3 {
        let argument = if is_hole { "a hole" } else { "polygon" };
        return Err(Error::Unsuitable { argument, found: "a line or a point", needed: "an area" });
    }
    let twice_area: i128 = edges(&ring).map(|(a, b)| (a - ring[0]).cross(b - ring[0])).sum();
    if (twice_area < 0) != is_hole {
        ring.reverse();
    }
    Ok(ring)
}

/// A simple outline, made convex if only rounding keeps it from that.
pub fn smoothed(outline: Vec<Point>) -> Vec<Point> {
    let is_dent = |a: Point, b, c| {
        turn(a, b, c) <= 0 && compare_distance(-turn(a, b, c), (c - a).dot(c - a), ROUNDING_DENT).is_le()
    };
    let smoothed = without(&outline, is_dent);
    if smoothed.len() >= 3 && is_convex(&smoothed) { smoothed } else { outline }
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
