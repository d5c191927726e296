//! The mover's own axes, in which +y is up, so that the rules of motion are written once for every gravity.

use crate::geometry::Face;
use crate::lattice::{Bounds, Point};

/// A rotation, so it keeps windings.
#[derive(Debug, Clone, Copy, Default)]
pub struct Frame {
    pub up: Point,
}

pub const UP: Point = Point::new(0, 1);
pub const DOWN: Point = Point::new(0, -1);

impl Frame {
    #[inline]
    pub fn local(self, Point { x, y }: Point) -> Point {
        Point::new(x * self.up.y - y * self.up.x, x * self.up.x + y * self.up.y)
    }

    #[inline]
    pub fn world(self, local: Point) -> Point {
        self.up.right() * local.x + self.up * local.y
    }

    #[inline]
    pub fn local_face(self, Face { normal, ends: [from, to], radius }: Face) -> Face {
        Face { normal: self.local(normal), ends: [self.local(from), self.local(to)], radius }
    }

    #[inline]
    pub fn local_bounds(self, bounds: Bounds) -> Bounds {
        Bounds::between(self.local(bounds.min), self.local(bounds.max))
    }

    #[inline]
    pub fn world_bounds(self, bounds: Bounds) -> Bounds {
        Bounds::between(self.world(bounds.min), self.world(bounds.max))
    }
}
