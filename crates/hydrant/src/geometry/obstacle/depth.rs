//! What can be asked of a point that is inside an obstacle. These need all of its edges.

use super::edge::Edge;
use crate::geometry::exact::estimate;
use crate::geometry::face::Face;
use crate::lattice::Point;

fn nearest_corner(edges: &[Edge], point: Point) -> Point {
    edges.iter().map(|edge| edge.from).min_by_key(|&corner| (point - corner).length_squared()).unwrap_or(point)
}

/// The face through which `point` has the shortest way out.
pub fn shallowest_face(edges: &[Edge], radius: i64, point: Point) -> Face {
    let mut best = None::<(f64, Face)>;
    let mut is_outside_core = edges.len() < 3;
    for edge in edges.iter().filter(|edge| edge.from != edge.to) {
        let height = edge.height_of(point);
        if height >= 0 && edge.end_passed_by(point).is_none() {
            return edge.face(radius);
        }
        is_outside_core |= height > 0;
        let distance = estimate(height) / edge.length;
        best = best.filter(|best| best.0 >= distance).or(Some((distance, edge.face(radius))));
    }
    match best {
        Some((_, face)) if !is_outside_core => face,
        _ => Face::round(nearest_corner(edges, point), point, radius),
    }
}

/// Whether going from `point` toward `direction` lengthens the shortest way out.
pub fn leads_deeper(edges: &[Edge], radius: i64, point: Point, direction: Point) -> bool {
    let shallowest = shallowest_face(edges, radius, point);
    let is_at_center = shallowest.is_round() && shallowest.ends[0] == point;
    // On a ridge, such as the middle of a box, several ways out are equally short, and all must grow longer.
    let beside = edges.iter().filter(|edge| edge.from != edge.to && edge.end_passed_by(point).is_none());
    let mut as_shallow =
        beside.map(|edge| edge.face(radius)).filter(|face| (face.gap(point) - shallowest.gap(point)).abs() <= 1.0);
    !is_at_center && shallowest.normal.dot(direction) < 0 && as_shallow.all(|face| face.normal.dot(direction) < 0)
}
