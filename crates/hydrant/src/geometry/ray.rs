//! Rays against one shape. Unlike a body, a ray hits what it merely touches, or it would slip along seams.

use super::convex::Convex;
use super::face::Face;
use super::obstacle::{Entry, Pair};
use crate::lattice::{Bounds, Point};

#[derive(Debug, Clone, Copy)]
pub struct Ray {
    pub from: Point,
    pub delta: Point,
}

pub enum RayOutcome {
    Miss,
    /// Its faces are measured from the ray's start.
    Hit(Entry),
    /// The ray starts in the shape or on its border.
    StartsThere,
}

impl Ray {
    /// The shape, measured from the ray's start.
    #[inline]
    pub fn pair(&self, shape: &Convex) -> Pair {
        Pair::new(&Convex::boxed(Bounds::point(self.from)), shape)
    }

    #[inline]
    pub fn meet(&self, shape: &Convex) -> RayOutcome {
        let pair = self.pair(shape);
        let obstacle = pair.obstacle();
        if obstacle.is_within(0, Point::ZERO) {
            return RayOutcome::StartsThere;
        } else if let Some(entry) = obstacle.first_touch(Point::ZERO, self.delta) {
            return RayOutcome::Hit(entry);
        } else if shape.radius > 0 || !shape.is_segment() {
            return RayOutcome::Miss;
        }
        // A segment that lies along the ray shows it no face, only an end.
        let end = obstacle.nearest_corner(Point::ZERO);
        if !end.same_direction(self.delta) || end.longest() > self.delta.longest() {
            return RayOutcome::Miss;
        }
        let time = end.longest() as f64 / self.delta.longest() as f64;
        RayOutcome::Hit(Entry { time, face: Face::round(end, Point::ZERO, 0), twin: None })
    }
}
