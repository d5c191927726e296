//! A plain search that shares nothing with the pathfinder: Dijkstra's, over all the corners of polygons that are at least as
//! large as the true obstacles. So where it finds a way there is one, and no longer.

use crate::scene::{Blob, Scene};
use hydrant::Vector;
use std::f64::consts::PI;

const SIDES_OF_A_CIRCLE: usize = 32;

fn cross(a: Vector, b: Vector) -> f64 {
    a.x * b.y - a.y * b.x
}

pub fn hull(mut points: Vec<Vector>) -> Vec<Vector> {
    points.sort_by(|a, b| (a.x, a.y).partial_cmp(&(b.x, b.y)).unwrap());
    let mut hull: Vec<Vector> = Vec::new();
    for _ in 0..2 {
        let start = hull.len();
        for &point in &points {
            while matches!(hull[start..], [.., a, b] if cross(b - a, point - b) <= 1e-12) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}

/// Boxes against a box are exact. Anything else is given the thousandth of the actor's size that a path may need.
fn obstacle(solid: &Blob, actor: &Blob) -> Vec<Vector> {
    let is_box = |blob: &Blob| blob.points.len() == 4 && blob.points[0].y == blob.points[1].y && !blob.is_one_way;
    let radius = solid.radius + actor.radius + if is_box(solid) && is_box(actor) { 0.0 } else { 0.002 };
    let sides = if radius > 0.01 { SIDES_OF_A_CIRCLE } else { 8 };
    let rim = |index: usize| {
        let (sin, cos) = ((2 * index + 1) as f64 * PI / sides as f64).sin_cos();
        Vector::new(cos, sin) * (radius / (PI / sides as f64).cos())
    };
    let sums = solid.points.iter().flat_map(|&a| actor.points.iter().map(move |&b| a - b));
    hull(sums.flat_map(|sum| (0..sides).map(move |index| sum + rim(index))).collect())
}

/// Whether a segment passes through the inside of a convex polygon.
fn enters(polygon: &[Vector], from: Vector, to: Vector) -> bool {
    let (mut first, mut last) = (0.0f64, 1.0f64);
    for (index, &corner) in polygon.iter().enumerate() {
        let edge = polygon[(index + 1) % polygon.len()] - corner;
        let [a, b] = [from, to].map(|end| cross(edge, end - corner) - 1e-9);
        match (a > 0.0, b > 0.0) {
            (false, false) => return false,
            (false, true) => first = first.max(a / (a - b)),
            (true, false) => last = last.min(a / (a - b)),
            (true, true) => {}
        }
    }
    first < last
}

/// Each place that it reaches from `start`, and by how long a way. They are the obstacles' corners and `others`.
///
/// The rule for one-way surfaces is the world's own, so where there are any, the world is asked too.
pub fn reach(scene: &Scene, start: Vector, others: &[Vector]) -> Vec<(Vector, f64)> {
    let polygons = |is_one_way| {
        let blobs = scene.blobs.iter().filter(move |blob| blob.is_one_way == is_one_way);
        blobs.map(|blob| obstacle(blob, &scene.actor_blob)).collect::<Vec<_>>()
    };
    let (solids, one_ways) = (polygons(false), polygons(true));
    let is_clear = |from, to| {
        !solids.iter().any(|polygon| enters(polygon, from, to)) && (one_ways.is_empty() || scene.is_clear(from, to))
    };
    let corners = solids.iter().chain(&one_ways).flatten().chain(others);
    let mut open: Vec<_> = corners.filter(|&&at| is_clear(at, at)).map(|&at| (at, f64::INFINITY)).collect();
    let mut reached = vec![(start, 0.0)];
    loop {
        let (from, cost) = reached[reached.len() - 1];
        for (to, best) in &mut open {
            let length = cost + (*to - from).length();
            if length < *best && is_clear(from, *to) {
                *best = length;
            }
        }
        match (0..open.len()).min_by(|&a, &b| open[a].1.total_cmp(&open[b].1)) {
            Some(next) if open[next].1.is_finite() => reached.push(open.swap_remove(next)),
            _ => return reached,
        }
    }
}
