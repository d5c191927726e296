//! Rays against one shape. Unlike a body, a ray hits what it merely touches, or it would slip along seams.

use super::convex::Convex;
use super::face::Face;
use super::obstacle::Pair;
use crate::lattice::{Axis, Bounds, Point};

#[derive(Debug, Clone, Copy)]
pub struct Ray {
    pub from: Point,
    pub delta: Point,
}

#[derive(Debug, Clone, Copy)]
pub struct RayHit {
    pub time: f64,
    /// Measured from the ray's start.
    pub face: Face,
    /// The second face, where the ray meets a corner that shows it two.
    pub twin: Option<Face>,
}

pub enum RayOutcome {
    Miss,
    Hit(RayHit),
    /// The ray starts in the shape or on its border.
    StartsThere,
}

impl Ray {
    #[inline(always)]
    pub fn meet(&self, shape: &Convex) -> RayOutcome {
        if shape.is_box() { self.meet_box(shape.bounds.shifted(-self.from)) } else { self.meet_any(shape) }
    }

    /// The shape, measured from the ray's start.
    pub fn pair(&self, shape: &Convex) -> Pair {
        Pair::new(&Convex::boxed(Bounds::point(self.from)), shape)
    }

    fn meet_any(&self, shape: &Convex) -> RayOutcome {
        let pair = self.pair(shape);
        let obstacle = pair.obstacle();
        if obstacle.is_within(0, Point::ZERO) {
            return RayOutcome::StartsThere;
        }
        if let Some(entry) = obstacle.first_touch(Point::ZERO, self.delta) {
            return RayOutcome::Hit(RayHit { time: entry.time, face: entry.face, twin: entry.twin });
        }
        // A segment that lies along the ray shows it no face, only an end.
        let end = obstacle.nearest_corner(Point::ZERO);
        if shape.radius == 0 && end.same_direction(self.delta) && end.longest() <= self.delta.longest() {
            let time = end.longest() as f64 / self.delta.longest() as f64;
            return RayOutcome::Hit(RayHit { time, face: Face::round(end, Point::ZERO, 0), twin: None });
        }
        RayOutcome::Miss
    }

    #[inline(always)]
    fn meet_box(&self, bounds: Bounds) -> RayOutcome {
        if !bounds.meets(Bounds::between(Point::ZERO, self.delta)) {
            return RayOutcome::Miss;
        }
        if bounds.meets(Bounds::point(Point::ZERO)) {
            return RayOutcome::StartsThere;
        }
        let (sign, aside) = (self.delta.signum(), self.delta.right());
        if bounds.corner(aside).dot(aside) < 0 || bounds.corner(-aside).dot(aside) > 0 {
            return RayOutcome::Miss;
        }
        // The face is that of the axis on which the box is reached last.
        let near = bounds.corner(-sign);
        let x_later = if sign.is_axial() {
            i128::from(sign.x.abs() - sign.y.abs())
        } else {
            near.cross(self.delta) * i128::from(sign.x * sign.y)
        };
        let face = |axis: Axis| {
            let mut far = near;
            far[axis.other()] = bounds.min[axis.other()] + bounds.max[axis.other()] - near[axis.other()];
            Face { normal: Point::along(axis, -sign[axis]), ends: [near, far], radius: 0 }
        };
        let axis = if x_later > 0 { Axis::X } else { Axis::Y };
        let time = near[axis].abs() as f64 / self.delta[axis].abs() as f64;
        RayOutcome::Hit(RayHit { time, face: face(axis), twin: (x_later == 0).then(|| face(Axis::X)) })
    }
}
