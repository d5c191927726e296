//! The shapes that a dog can take.

use hydrant::{BodyId, Capsule, Circle, Filter, Rect, Vector, World};
use hydrant_scenario::ShapeSpec;

/// A capsule any nearer to square would pass for a circle.
const STOUTEST_CAPSULE: f64 = 0.75;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Box,
    Capsule,
    Circle,
}

impl Form {
    pub fn next(self) -> Self {
        match self {
            Self::Box => Self::Capsule,
            Self::Capsule => Self::Circle,
            Self::Circle => Self::Box,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Capsule => "capsule",
            Self::Circle => "circle",
        }
    }
}

/// A dog's form and size.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Build {
    pub form: Form,
    /// As a standing box. The other forms fit inside that.
    pub box_size: Vector,
    /// For a dog that can crouch.
    pub crouching_height: Option<f64>,
}

impl Build {
    /// The nearest to the shape that a body has. Any polygon counts as a box.
    pub fn of(world: &World, body: BodyId) -> Self {
        let bounds = world.bounds(body).unwrap_or_default();
        let outlines = world.outlines(bounds, Filter::new()).unwrap_or_default();
        let form = match outlines.iter().find(|outline| outline.part.body == body && outline.radius > 0.0) {
            Some(round) if round.points.len() == 1 => Form::Circle,
            Some(_) => Form::Capsule,
            None => Form::Box,
        };
        Self { form, box_size: Vector::new(bounds.width, bounds.height), crouching_height: None }
    }

    /// A crouch keeps the width, so a circle flattens to a capsule. A smaller circle could not stand up on a slope.
    pub fn size(self, is_crouching: bool) -> Vector {
        let Vector { x: width, y: height } = self.box_size;
        let standing = match self.form {
            Form::Box => self.box_size,
            Form::Capsule if width >= height => Vector::new(width, height.min(STOUTEST_CAPSULE * width)),
            Form::Capsule => Vector::new(width.min(STOUTEST_CAPSULE * height), height),
            Form::Circle => Vector::new(width.min(height), width.min(height)),
        };
        Vector::new(standing.x, self.crouching_height.filter(|_| is_crouching).unwrap_or(standing.y))
    }

    pub fn shape(self, is_crouching: bool) -> ShapeSpec {
        let Vector { x: width, y: height } = self.size(is_crouching);
        match self.form {
            Form::Box => Rect::new(0.0, 0.0, width, height).into(),
            Form::Circle if width == height => Circle::new(0.0, 0.0, width / 2.0).into(),
            Form::Capsule | Form::Circle => Capsule::new(0.0, 0.0, width, height).into(),
        }
    }
}
