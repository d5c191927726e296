use std::sync::Arc;

use hydrant::{Rect, Vector};

use super::{Affine, bounds_of};
use crate::limits::Weight;

/// A shape as an editor draws it. Those with a size fill a box whose top-left corner is the origin.
#[derive(Debug, Clone)]
pub(crate) enum Form {
    Rectangle(Vector),
    Ellipse(Vector),
    Capsule(Vector),
    Polygon(Arc<[Vector]>),
    Polyline(Arc<[Vector]>),
}

/// A form in its place. It is flattened only after its last transform, so circles stay exact wherever they can.
#[derive(Debug, Clone)]
pub(crate) struct Figure {
    pub form: Form,
    pub transform: Affine,
}

impl Figure {
    pub fn then(&self, next: Affine) -> Self {
        Self { form: self.form.clone(), transform: self.transform.then(next) }
    }

    /// Its corners in order, with curves flattened.
    pub fn points(&self) -> Vec<Vector> {
        let local = match &self.form {
            Form::Rectangle(size) => return self.transform.corners(*size).to_vec(),
            Form::Ellipse(size) => rounded_box(*size, *size * 0.5),
            Form::Capsule(size) => rounded_box(*size, Vector::new(0.5, 0.5) * size.x.min(size.y)),
            Form::Polygon(points) | Form::Polyline(points) => points.to_vec(),
        };
        local.into_iter().map(|point| self.transform.point(point)).collect()
    }

    pub fn bounds(&self) -> Rect {
        let origin = self.transform.origin;
        bounds_of(self.points()).unwrap_or(Rect::new(origin.x, origin.y, 0.0, 0.0))
    }
}

impl Weight for Figure {
    fn weight(&self) -> usize {
        let points = match &self.form {
            Form::Polygon(points) | Form::Polyline(points) => points.len(),
            Form::Ellipse(_) | Form::Capsule(_) => 4 * (MOST_STEPS + 1),
            Form::Rectangle(_) => 0,
        };
        size_of::<Self>() + points * size_of::<Vector>()
    }
}

/// Sides in a quarter of an ellipse.
const MOST_STEPS: usize = 32;

/// A box whose corners are quarters of an ellipse. The points lie on the curve, and include its four extremes.
fn rounded_box(size: Vector, radii: Vector) -> Vec<Vector> {
    // A chord of a quarter circle cut in n strays by r * (pi / 4n)^2 / 2: this keeps that under 0.1 pixels.
    let steps = ((1.76 * radii.x.max(radii.y).sqrt()).ceil() as usize).clamp(4, MOST_STEPS);
    let far = size - radii;
    let centers = [far, Vector::new(radii.x, far.y), radii, Vector::new(far.x, radii.y)];
    let arc = |(quarter, center): (usize, Vector)| {
        (0..=steps).map(move |step| {
            let direction = Affine::rotation(90.0 * (quarter as f64 + step as f64 / steps as f64)).x;
            center + Vector::new(direction.x * radii.x, direction.y * radii.y)
        })
    };
    centers.into_iter().enumerate().flat_map(arc).collect()
}
