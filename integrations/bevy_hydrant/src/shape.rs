//! From Bevy's primitives to Hydrant's shapes.

use crate::angle::turned;
use bevy_math::Vec2;
use bevy_shape::{Capsule2d, Circle, ConvexPolygon, Polygon, Polyline2d, Rectangle, Segment2d, Triangle2d};
use hydrant::{IntoVector, Origin, Shape, Side, TileGrid, Vector};
use std::sync::Arc;

/// A shape, made with `into` from one of Bevy's 2D primitives or from a [`TileGrid`]. It is cheap to clone.
///
/// Rectangles, circles, capsules and grids are centred on their entity. The points of the others are measured from it,
/// as those of a mesh are.
#[derive(Debug, Clone)]
pub struct BodyShape {
    shape: Arc<Shape>,
    /// From the shape's own position to its middle, for the shapes that are built from a corner.
    to_center: Option<Vector>,
}

impl BodyShape {
    fn new(shape: impl Into<Shape>) -> Self {
        Self { shape: Arc::new(shape.into()), to_center: None }
    }

    /// Many shapes as one solid or sensor, each placed as if its entity were at that offset. They may touch or overlap.
    pub fn compound(parts: impl IntoIterator<Item = (Vec2, impl Into<Self>)>) -> Self {
        Self::new(Shape::compound(parts.into_iter().map(|(offset, part)| part.into().at(offset.into_vector()))))
    }

    /// A polygon with holes in it, for solids and sensors.
    pub fn polygon_with_holes(outline: Polygon, holes: impl IntoIterator<Item = Polygon>) -> Self {
        Self::new(Shape::polygon_with_holes(outline.vertices, holes.into_iter().map(|hole| hole.vertices)))
    }

    /// For a part of a solid or a sensor: a number that contacts, hits and events report.
    #[must_use]
    pub fn tag(self, tag: u32) -> Self {
        self.edited(|shape| shape.tag(tag))
    }

    /// For a part of a solid or a sensor: its layers, in place of the body's.
    #[must_use]
    pub fn layer(self, layer: u32) -> Self {
        self.edited(|shape| shape.layer(layer))
    }

    /// For a part of a solid: the only side from which it blocks.
    #[must_use]
    pub fn one_way(self, open: Side) -> Self {
        self.edited(|shape| shape.one_way(open))
    }

    /// Turns the shape anticlockwise about its entity. A grid cannot be turned.
    #[must_use]
    pub fn rotated(self, degrees: f32) -> Self {
        let to_center = self.to_center.map(|arm| turned(arm, degrees.into()));
        Self { to_center, ..self.edited(|shape| shape.rotated(degrees.into())) }
    }

    fn edited(self, edit: impl FnOnce(Shape) -> Shape) -> Self {
        Self { shape: Arc::new(edit(Arc::unwrap_or_clone(self.shape))), ..self }
    }

    pub(crate) fn origin(&self) -> Origin {
        if self.to_center.is_some() { Origin::Center } else { Origin::Shape }
    }

    pub(crate) fn at(&self, position: Vector) -> Shape {
        Shape::clone(&self.shape).at(position - self.to_center.unwrap_or_default())
    }
}

/// Every body is compared every tick, so an unchanged grid must not be read cell by cell.
impl PartialEq for BodyShape {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shape, &other.shape) || self.shape == other.shape
    }
}

impl From<Rectangle> for BodyShape {
    fn from(Rectangle { half_size }: Rectangle) -> Self {
        let half = Vector::new(half_size.x.into(), half_size.y.into());
        Self { to_center: Some(half), ..Self::new(hydrant::Rect::new(0.0, 0.0, half.x * 2.0, half.y * 2.0)) }
    }
}

impl From<Circle> for BodyShape {
    fn from(Circle { radius }: Circle) -> Self {
        Self::new(hydrant::Circle::new(0.0, 0.0, radius.into()))
    }
}

impl From<Capsule2d> for BodyShape {
    fn from(Capsule2d { radius, half_length }: Capsule2d) -> Self {
        let width = f64::from(radius) * 2.0;
        Self::new(hydrant::Capsule::new(0.0, 0.0, width, width + f64::from(half_length) * 2.0))
    }
}

impl From<Triangle2d> for BodyShape {
    fn from(triangle: Triangle2d) -> Self {
        Self::new(Shape::polygon(triangle.vertices))
    }
}

impl From<Polygon> for BodyShape {
    fn from(polygon: Polygon) -> Self {
        Self::new(Shape::polygon(polygon.vertices))
    }
}

impl From<ConvexPolygon> for BodyShape {
    fn from(polygon: ConvexPolygon) -> Self {
        Self::new(Shape::polygon(polygon.vertices().iter().map(Vec2::to_array)))
    }
}

impl From<Segment2d> for BodyShape {
    fn from(segment: Segment2d) -> Self {
        Self::new(Shape::polyline(segment.vertices))
    }
}

impl From<Polyline2d> for BodyShape {
    fn from(polyline: Polyline2d) -> Self {
        Self::new(Shape::polyline(polyline.vertices))
    }
}

/// Row 0 is the bottom one.
impl From<TileGrid> for BodyShape {
    fn from(grid: TileGrid) -> Self {
        Self { to_center: Some(grid.size() * 0.5), ..Self::new(grid) }
    }
}
