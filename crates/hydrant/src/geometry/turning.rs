//! Turning a convex piece, whose rounded corners may no longer be convex.

use super::polygon::{is_convex, turn};
use crate::lattice::{Point, Rotation};
use crate::order::sort;
use smallvec::SmallVec;

pub type Corners = SmallVec<[Point; 4]>;

/// Counter-clockwise. A sliver may become a segment, and a speck a point.
pub fn turned_corners(corners: impl Iterator<Item = Point>, rotation: Rotation) -> Corners {
    let mut corners: Corners = corners.map(|corner| rotation.of(corner)).collect();
    corners.dedup();
    if corners.len() < 3 || is_convex(&corners) { corners } else { convex_hull(corners) }
}

fn convex_hull(mut points: Corners) -> Corners {
    sort(&mut points);
    points.dedup();
    let mut hull = Corners::new();
    for _ in ["lower side", "upper side"] {
        let first = hull.len();
        for &point in &points {
            while matches!(hull[first..], [.., a, b] if turn(a, b, point) <= 0) {
                hull.pop();
            }
            hull.push(point);
        }
        hull.pop();
        points.reverse();
    }
    hull
}
