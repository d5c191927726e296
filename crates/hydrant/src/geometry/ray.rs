//! Rays against one shape. Unlike a body, a ray hits what it merely touches, or it would slip along seams.

use super::convex::Convex;
use super::face::Face;
use super::obstacle::Pair;
use super::sweep::Entry;
use crate::lattice::{Bounds, Point};
use core::hint::select_unpredictable as select;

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
    /// It is known to meet the face between its ends.
    pub is_head_on: bool,
}

impl From<Entry> for RayHit {
    fn from(Entry { time, face, twin }: Entry) -> Self {
        Self { time, face, twin, is_head_on: false }
    }
}

pub enum RayOutcome {
    Miss,
    Hit(RayHit),
    /// The ray starts in the shape or on its border.
    StartsThere,
}

impl Ray {
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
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
            return RayOutcome::Hit(entry.into());
        }
        // A segment that lies along the ray shows it no face, only an end.
        let end = obstacle.nearest_corner(Point::ZERO);
        if shape.radius == 0 && end.same_direction(self.delta) && end.longest() <= self.delta.longest() {
            let time = end.longest() as f64 / self.delta.longest() as f64;
            return RayOutcome::Hit(Entry { time, face: Face::round(end, Point::ZERO, 0), twin: None }.into());
        }
        RayOutcome::Miss
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn meet_box(&self, bounds: Bounds) -> RayOutcome {
        // Mirrored so that the ray goes toward positive x and y, with no branch on its direction.
        let Point { x: dx, y: dy } = self.delta;
        let mirrored = |back: bool, min: i64, max: i64| (select(back, -max, min), select(back, -min, max));
        let ((near_x, far_x), (near_y, far_y)) =
            (mirrored(dx < 0, bounds.min.x, bounds.max.x), mirrored(dy < 0, bounds.min.y, bounds.max.y));
        let (near, length) = (Point::new(near_x, near_y), Point::new(dx.abs(), dy.abs()));
        if far_x | far_y | (length.x - near_x) | (length.y - near_y) < 0 {
            return RayOutcome::Miss;
        } else if near_x.max(near_y) <= 0 {
            return RayOutcome::StartsThere;
        }
        let inside = length.cross(Point::new(near_x, far_y)).min(Point::new(far_x, near_y).cross(length));
        if inside < 0 {
            return RayOutcome::Miss;
        }
        // The face is that of the axis on which the box is reached last.
        let x_later = if length.is_axial() { i128::from(length.x - length.y) } else { near.cross(length) };
        let (sign, corner) = (self.delta.signum(), bounds.corner(-self.delta));
        let face = |is_x: bool| {
            let opposite = bounds.min + bounds.max - corner;
            let end = select(is_x, Point::new(corner.x, opposite.y), Point::new(opposite.x, corner.y));
            Face {
                normal: select(is_x, Point::new(-sign.x, 0), Point::new(0, -sign.y)),
                ends: [corner, end],
                radius: 0,
            }
        };
        let time = select(x_later > 0, near_x, near_y) as f64 / select(x_later > 0, length.x, length.y) as f64;
        let is_head_on = (inside > 0) & (x_later != 0);
        RayOutcome::Hit(RayHit { time, face: face(x_later > 0), twin: (x_later == 0).then(|| face(true)), is_head_on })
    }
}
