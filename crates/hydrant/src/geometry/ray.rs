//! Rays against one shape. Unlike a body, a ray hits what it merely touches, or it would slip along seams.

use super::convex::Convex;
use super::face::Face;
use super::obstacle::{Entry, Obstacle, Pair, with_obstacle_on_line};
use crate::lattice::{Bounds, Point};

#[derive(Debug, Clone, Copy)]
pub struct Ray {
    pub from: Point,
    pub delta: Point,
}

/// Its faces are measured from the ray's start.
#[derive(Debug, Clone, Copy)]
pub struct RayHit {
    pub time: f64,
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
    /// The shape, measured from the ray's start.
    #[inline]
    pub fn pair(&self, shape: &Convex) -> Pair {
        Pair::new(&Convex::boxed(Bounds::point(self.from)), shape)
    }

    #[inline(always)]
    fn hit_at(&self, obstacle: &Obstacle, entry: Entry) -> RayHit {
        let (face, twin) = (obstacle.face_at(entry, Point::ZERO, self.delta), obstacle.twin_at(entry, self.delta));
        RayHit { time: entry.time, face, twin }
    }

    /// For a ray that starts on a shape and points into it. A segment has no inside to point into.
    #[cold]
    pub fn hit_at_start(&self, shape: &Convex) -> Option<RayHit> {
        let pair = self.pair(shape);
        let entry =
            pair.obstacle().entry(Point::ZERO, self.delta).filter(|_| shape.radius > 0 || !shape.is_segment())?;
        Some(RayHit { time: 0.0, ..self.hit_at(&pair.obstacle(), entry) })
    }

    /// A hit after the time `until` may be given as a miss.
    #[inline(always)]
    pub fn meet(&self, shape: &Convex, until: f64) -> RayOutcome {
        with_obstacle_on_line(
            [self.from, self.delta],
            shape,
            #[inline(always)]
            |obstacle| {
                if obstacle.is_within(0, Point::ZERO) {
                    return RayOutcome::StartsThere;
                }
                match obstacle.first_touch(Point::ZERO, self.delta) {
                    Some(entry) if entry.time <= until => RayOutcome::Hit(self.hit_at(&obstacle, entry)),
                    None if shape.radius == 0 && shape.is_segment() => self.meet_end_on(shape),
                    _ => RayOutcome::Miss,
                }
            },
        )
        .unwrap_or(RayOutcome::Miss)
    }

    /// A segment that lies along the ray shows it no face, only an end.
    fn meet_end_on(&self, segment: &Convex) -> RayOutcome {
        let [end, other_end] = segment.extreme(-self.delta).map(|end| end - self.from);
        if end != other_end || !end.same_direction(self.delta) || end.longest() > self.delta.longest() {
            return RayOutcome::Miss;
        }
        let time = end.longest() as f64 / self.delta.longest() as f64;
        RayOutcome::Hit(RayHit { time, face: Face::round(end, Point::ZERO, 0), twin: None })
    }
}
