//! The lines and circles that an obstacle's border is made of.

use super::bounds::Bounds;
use super::obstacle::Obstacle;
use super::plane::{PUSH, cross, is_axial, left};
use hydrant::Vector;

/// The whole line that is `radius` from `anchor` toward `normal` or, with no normal, the whole circle.
#[derive(Debug, Clone, Copy)]
pub struct Border {
    pub anchor: Vector,
    pub normal: Option<Vector>,
    pub radius: f64,
}

impl Border {
    /// Passes on each part of an obstacle's border that may meet `region`.
    pub fn each_of(obstacle: &Obstacle, region: &Bounds, visit: &mut dyn FnMut(Self)) {
        let (core, radius) = (&obstacle.core, obstacle.radius);
        for (index, &anchor) in core.iter().enumerate() {
            if radius > 0.0 && Bounds::point(anchor).grown(radius).meets(region) {
                visit(Self { anchor, normal: None, radius });
            }
            if let Some(&normal) = obstacle.normals.get(index) {
                let ends = [anchor, core[(index + 1) % core.len()]].map(|end| end + normal * radius);
                if Bounds::around(&ends).grown(1.0).meets(region) {
                    visit(Self { anchor, normal: Some(normal), radius });
                }
            }
        }
    }

    /// Far enough out that a point on it is outside once it is rounded.
    pub fn pushed_out(self) -> Self {
        if self.normal.is_some_and(is_axial) { self } else { Self { radius: self.radius + PUSH, ..self } }
    }

    /// Where the two cross, measured from this one's anchor. Two lines give one point twice.
    pub fn crossings(&self, other: &Self) -> Option<[Vector; 2]> {
        let apart = other.anchor - self.anchor;
        match (self.normal, other.normal) {
            (Some(own), Some(theirs)) => {
                let (sine, height) = (cross(own, theirs), apart.dot(theirs) + other.radius);
                let along = (height - self.radius * own.dot(theirs)) / sine;
                (sine != 0.0).then(|| [own * self.radius + left(own) * along; 2])
            }
            (Some(_), None) => Some(other.crossings(self)?.map(|point| point + apart)),
            (None, Some(normal)) => self.chord(normal, apart.dot(normal) + other.radius),
            (None, None) => {
                let distance = Some(apart.length()).filter(|&distance| distance > 0.0)?;
                let excess = (self.radius - other.radius) * (self.radius + other.radius);
                self.chord(apart / distance, (distance + excess / distance) / 2.0)
            }
        }
    }

    /// The ends of this circle's chord that is `height` toward `normal`.
    fn chord(&self, normal: Vector, height: f64) -> Option<[Vector; 2]> {
        let half_squared = (self.radius - height) * (self.radius + height);
        (half_squared >= 0.0).then(|| {
            let half = left(normal) * libm::sqrt(half_squared);
            [normal * height - half, normal * height + half]
        })
    }
}
