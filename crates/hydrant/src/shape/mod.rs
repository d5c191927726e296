//! Shapes as a game describes them, in its own units.

mod pairwise;
mod plain;
mod rounding;
mod tiles;

pub use pairwise::{block_circle, block_rectangle, block_shape};
pub use plain::{Capsule, Circle, Rect};
pub use rounding::Rounding;
pub use tiles::{Cell, Filling, Tile, TileGrid};

use crate::vector::{IntoVector, Vector};
use alloc::{boxed::Box, vec::Vec};

/// Any shape. [`Rect`], [`Circle`], [`Capsule`] and [`TileGrid`] convert into it, so they can be passed as they are.
///
/// A shape is checked when it is used, or by [`validate`](Self::validate).
///
/// ```
/// # use hydrant::*;
/// let ramp = Shape::polygon([[0.0, 0.0], [64.0, 0.0], [64.0, -32.0]]).at([200.0, 100.0]);
/// let plank = Shape::from(Rect::new(0.0, 0.0, 80.0, 4.0)).rotated(-15.0);
/// ```
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct Shape {
    pub(crate) form: Form,
    pub(crate) position: Vector,
    pub(crate) degrees: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Form {
    Rect { size: Vector },
    Circle { radius: f64 },
    Capsule { size: Vector },
    Polygon(Vec<Vector>),
    Polyline(Vec<Vector>),
    Grid(Box<TileGrid>),
}

impl Shape {
    fn new(form: Form, position: Vector) -> Self {
        Self { form, position, degrees: 0.0 }
    }

    /// A polygon in either winding. Repeated and collinear points are fine; edges that cross or touch are an error.
    /// Solids and sensors may be concave.
    pub fn polygon<M>(points: impl IntoIterator<Item = impl IntoVector<M>>) -> Self {
        Self::new(Form::Polygon(points.into_iter().map(IntoVector::into_vector).collect()), Vector::ZERO)
    }

    /// A chain of segments with no inside, for solids and sensors.
    pub fn polyline<M>(points: impl IntoIterator<Item = impl IntoVector<M>>) -> Self {
        Self::new(Form::Polyline(points.into_iter().map(IntoVector::into_vector).collect()), Vector::ZERO)
    }

    /// A polyline of two points.
    pub fn segment<M, N>(from: impl IntoVector<M>, to: impl IntoVector<N>) -> Self {
        Self::polyline([from.into_vector(), to.into_vector()])
    }

    /// The point that the shape is built from: the minimum corner of a rectangle or a grid, the centre of a circle or
    /// a capsule, or the origin of a list of points.
    pub fn position(&self) -> Vector {
        self.position
    }

    /// Moves the shape so that its [`position`](Self::position) is here.
    pub fn at<M>(self, position: impl IntoVector<M>) -> Self {
        Self { position: position.into_vector(), ..self }
    }

    /// Turns the shape about its [`position`](Self::position), from +x toward +y: clockwise when y points down.
    /// A grid cannot be turned.
    pub fn rotated(self, degrees: f64) -> Self {
        Self { degrees: self.degrees + degrees, ..self }
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::new(Form::Rect { size: Vector::new(rect.width, rect.height) }, rect.min())
    }
}

impl From<Circle> for Shape {
    fn from(Circle { x, y, radius }: Circle) -> Self {
        Self::new(Form::Circle { radius }, Vector::new(x, y))
    }
}

impl From<Capsule> for Shape {
    fn from(Capsule { x, y, width, height }: Capsule) -> Self {
        Self::new(Form::Capsule { size: Vector::new(width, height) }, Vector::new(x, y))
    }
}

impl From<TileGrid> for Shape {
    fn from(grid: TileGrid) -> Self {
        let position = grid.position;
        Self::new(Form::Grid(Box::new(grid)), position)
    }
}

impl From<&Shape> for Shape {
    fn from(shape: &Shape) -> Self {
        shape.clone()
    }
}
