//! Shapes as a game describes them, in its own units.

mod pairwise;
mod plain;
mod reading;
mod rounding;
mod tiles;

pub use pairwise::{block_circle, block_rectangle, block_shape};
pub use plain::{Capsule, Circle, Rect};
pub use rounding::Rounding;
pub use tiles::{Cell, Filling, Tile, TileGrid};

use crate::part_info::PartInfo;
use crate::vector::{IntoVector, Side, Vector};
use alloc::{boxed::Box, vec::Vec};
use rounding::Frame;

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
    pub(crate) form: ShapeForm,
    pub(crate) position: Vector,
    pub(crate) degrees: f64,
    pub(crate) info: PartInfo,
}

/// What a [`Shape`] is made of, measured from its [`position`](Shape::position) and before it is turned.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum ShapeForm {
    /// A rectangle of this `size`, from its minimum corner.
    Rect { size: Vector },
    /// A circle of this `radius`, from its centre.
    Circle { radius: f64 },
    /// A capsule of this whole `size`, from its centre.
    Capsule { size: Vector },
    /// A polygon with these `points`, less its `holes`.
    Polygon { points: Vec<Vector>, holes: Vec<Vec<Vector>> },
    /// A chain of segments through these `points`.
    Polyline { points: Vec<Vector> },
    /// A compound of these `parts`.
    Compound { parts: Vec<Shape> },
    /// A tile `grid`, from its minimum corner.
    Grid { grid: Box<TileGrid> },
}

fn vectors<M>(points: impl IntoIterator<Item = impl IntoVector<M>>) -> Vec<Vector> {
    points.into_iter().map(IntoVector::into_vector).collect()
}

impl Shape {
    #[inline]
    pub(crate) fn new(form: ShapeForm, position: Vector) -> Self {
        Self { form, position, degrees: 0.0, info: PartInfo::default() }
    }

    /// A polygon in either winding. Repeated and collinear points are fine; edges that cross are an error. Solids and
    /// sensors may be concave, and may touch themselves at a point.
    pub fn polygon<M>(points: impl IntoIterator<Item = impl IntoVector<M>>) -> Self {
        Self::new(ShapeForm::Polygon { points: vectors(points), holes: Vec::new() }, Vector::ZERO)
    }

    /// A polygon with holes in it, for solids and sensors. A hole may touch the outline or another hole at a point.
    ///
    /// ```
    /// # use hydrant::*;
    /// let square = |from: f64, to: f64| [[from, from], [to, from], [to, to], [from, to]];
    /// Shape::polygon_with_holes(square(0.0, 100.0), [square(20.0, 80.0)]).validate()?;
    /// # Ok::<(), Error>(())
    /// ```
    pub fn polygon_with_holes<M, N>(
        points: impl IntoIterator<Item = impl IntoVector<M>>,
        holes: impl IntoIterator<Item = impl IntoIterator<Item = impl IntoVector<N>>>,
    ) -> Self {
        let holes = holes.into_iter().map(vectors).collect();
        Self::new(ShapeForm::Polygon { points: vectors(points), holes }, Vector::ZERO)
    }

    /// Many shapes as one solid or sensor. They may touch or overlap, and each may have its own [`tag`](Self::tag),
    /// [`layer`](Self::layer) and [`one_way`](Self::one_way) side. A compound among them gives its parts to this one.
    ///
    /// ```
    /// # use hydrant::*;
    /// let deck = Shape::from(Rect::new(0.0, 0.0, 80.0, 8.0));
    /// let yard = Shape::from(Rect::new(20.0, -40.0, 40.0, 2.0)).tag(2).one_way(Side::Top);
    /// let ship = Body::solid(Shape::compound([deck, yard]).at([300.0, 200.0]));
    /// ```
    pub fn compound(shapes: impl IntoIterator<Item = impl Into<Shape>>) -> Self {
        let mut all = Vec::new();
        for shape in shapes.into_iter().map(Into::into) {
            let whole = shape.frame();
            match shape.form {
                ShapeForm::Compound { parts } if !parts.is_empty() => {
                    all.extend(parts.into_iter().map(|part| {
                        let Frame { position, degrees, info } = whole.holding(part.frame());
                        Self { position, degrees, info, ..part }
                    }));
                }
                _ => all.push(shape),
            }
        }
        Self::new(ShapeForm::Compound { parts: all }, Vector::ZERO)
    }

    /// A chain of segments with no inside, for solids and sensors.
    pub fn polyline<M>(points: impl IntoIterator<Item = impl IntoVector<M>>) -> Self {
        Self::new(ShapeForm::Polyline { points: vectors(points) }, Vector::ZERO)
    }

    /// A polyline of two points.
    pub fn segment<M, N>(from: impl IntoVector<M>, to: impl IntoVector<N>) -> Self {
        Self::polyline([from.into_vector(), to.into_vector()])
    }

    /// The point that the shape is built from: the minimum corner of a rectangle or a grid, the centre of a circle or
    /// a capsule, or the origin of a list of points or parts.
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

    /// For a part of a solid or a sensor: a number that contacts, hits and events report. By default 0.
    pub fn tag(self, tag: u32) -> Self {
        Self { info: PartInfo { tag, ..self.info }, ..self }
    }

    /// For a part of a solid or a sensor: its layers, in place of the body's.
    pub fn layer(self, layer: u32) -> Self {
        Self { info: PartInfo { layer: Some(layer), ..self.info }, ..self }
    }

    /// For a part of a solid: it blocks only what comes from the `open` side.
    pub fn one_way(self, open: Side) -> Self {
        Self { info: PartInfo { one_way: Some(open), ..self.info }, ..self }
    }

    /// What it is made of.
    pub fn form(&self) -> &ShapeForm {
        &self.form
    }

    /// How far it has been [`rotated`](Self::rotated).
    pub fn degrees(&self) -> f64 {
        self.degrees
    }

    /// Its own tag, layers and open side.
    pub fn info(&self) -> PartInfo {
        self.info
    }

    #[inline]
    fn frame(&self) -> Frame {
        Frame { position: self.position, degrees: self.degrees, info: self.info }
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::new(ShapeForm::Rect { size: Vector::new(rect.width, rect.height) }, rect.min())
    }
}

impl From<Circle> for Shape {
    fn from(Circle { x, y, radius }: Circle) -> Self {
        Self::new(ShapeForm::Circle { radius }, Vector::new(x, y))
    }
}

impl From<Capsule> for Shape {
    fn from(Capsule { x, y, width, height }: Capsule) -> Self {
        Self::new(ShapeForm::Capsule { size: Vector::new(width, height) }, Vector::new(x, y))
    }
}

impl From<TileGrid> for Shape {
    fn from(grid: TileGrid) -> Self {
        let position = grid.position;
        Self::new(ShapeForm::Grid { grid: Box::new(grid) }, position)
    }
}

impl From<&Shape> for Shape {
    fn from(shape: &Shape) -> Self {
        shape.clone()
    }
}
