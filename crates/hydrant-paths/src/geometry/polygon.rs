//! Convex polygons, as their corners in leftward order. A point and a segment count.

use super::plane::cross;
use alloc::vec::Vec;
use hydrant::Vector;

/// The Minkowski sum: the edges of both, in the order of their directions.
pub fn sum(a: &[Vector], b: &[Vector]) -> Vec<Vector> {
    let (mut a, mut b) = (Walk::new(a), Walk::new(b));
    let mut corners = Vec::with_capacity((a.edges_left + b.edges_left).max(1));
    loop {
        corners.push(a.corner() + b.corner());
        let turn = match (a.edges_left, b.edges_left) {
            (0, 0) => return corners,
            (0, _) => -1.0,
            (_, 0) => 1.0,
            _ => cross(a.edge(), b.edge()),
        };
        if turn >= 0.0 {
            a.advance();
        }
        if turn <= 0.0 {
            b.advance();
        }
        if a.edges_left + b.edges_left == 0 {
            return corners;
        }
    }
}

/// Goes once round a polygon from its lowest corner.
struct Walk<'a> {
    corners: &'a [Vector],
    index: usize,
    edges_left: usize,
}

impl<'a> Walk<'a> {
    fn new(corners: &'a [Vector]) -> Self {
        let height = |index: usize| (corners[index].y, corners[index].x);
        let index =
            (1..corners.len()).fold(0, |lowest, next| if height(next) < height(lowest) { next } else { lowest });
        Self { corners, index, edges_left: if corners.len() > 1 { corners.len() } else { 0 } }
    }

    fn corner(&self) -> Vector {
        self.corners[self.index]
    }

    fn edge(&self) -> Vector {
        self.corners[(self.index + 1) % self.corners.len()] - self.corner()
    }

    fn advance(&mut self) {
        self.index = (self.index + 1) % self.corners.len();
        self.edges_left -= 1;
    }
}

/// The part that lies no further toward `direction` than `limit` does.
pub fn clip(corners: Vec<Vector>, direction: Vector, limit: Vector) -> Vec<Vector> {
    let height = |point: Vector| (point - limit).dot(direction);
    if corners.iter().all(|&corner| height(corner) <= 0.0) {
        return corners;
    }
    let (mut kept, mut last) = (Vec::with_capacity(corners.len() + 1), corners[corners.len() - 1]);
    for corner in corners {
        if (height(last) > 0.0) != (height(corner) > 0.0) {
            kept.push(last + (corner - last) * (height(last) / (height(last) - height(corner))));
        }
        if height(corner) <= 0.0 {
            kept.push(corner);
        }
        last = corner;
    }
    kept
}
