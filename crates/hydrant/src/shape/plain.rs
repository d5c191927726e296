//! The shapes that are just a few numbers.

use crate::lattice::Bounds;
use crate::vector::Vector;

/// An axis-aligned rectangle, given by its minimum corner and its size.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rect {
    /// The left edge.
    pub x: f64,
    /// The top edge, or the bottom one when y points up.
    pub y: f64,
    /// The size along x.
    pub width: f64,
    /// The size along y.
    pub height: f64,
}

impl Rect {
    /// A rectangle from its minimum corner and its size.
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }

    /// The corner with the least x and y.
    pub fn min(&self) -> Vector {
        Vector::new(self.x, self.y)
    }

    /// The corner with the greatest x and y.
    pub fn max(&self) -> Vector {
        Vector::new(self.x + self.width, self.y + self.height)
    }

    /// The middle.
    pub fn center(&self) -> Vector {
        Vector::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// The same rectangle with each edge moved outward by `margin`.
    ///
    /// ```
    /// # use hydrant::Rect;
    /// assert_eq!(Rect::new(0.0, 0.0, 8.0, 4.0).grown(1.0), Rect::new(-1.0, -1.0, 10.0, 6.0));
    /// ```
    #[must_use]
    pub fn grown(self, margin: f64) -> Self {
        Self::new(self.x - margin, self.y - margin, self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    /// The smallest rectangle round both.
    ///
    /// ```
    /// # use hydrant::Rect;
    /// assert_eq!(Rect::new(0.0, 5.0, 2.0, 2.0).union(Rect::new(6.0, 0.0, 2.0, 2.0)), Rect::new(0.0, 0.0, 8.0, 7.0));
    /// ```
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.max().x.max(other.max().x) - x, self.max().y.max(other.max().y) - y)
    }

    pub(crate) fn from_bounds(bounds: Bounds) -> Self {
        let (min, size) = (bounds.min.to_units(), bounds.size().to_units());
        Self::new(min.x, min.y, size.x, size.y)
    }
}

/// A circle, given by its centre and its radius.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Circle {
    /// The centre's x.
    pub x: f64,
    /// The centre's y.
    pub y: f64,
    /// Half the width.
    pub radius: f64,
}

impl Circle {
    /// A circle from its centre and its radius.
    pub const fn new(x: f64, y: f64, radius: f64) -> Self {
        Self { x, y, radius }
    }
}

/// A rectangle whose shorter sides are half circles, given by its centre and its whole size.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Capsule {
    /// The centre's x.
    pub x: f64,
    /// The centre's y.
    pub y: f64,
    /// The size along x, round ends included.
    pub width: f64,
    /// The size along y, round ends included.
    pub height: f64,
}

impl Capsule {
    /// A capsule from its centre and its size. Equal sides make a circle.
    pub const fn new(x: f64, y: f64, width: f64, height: f64) -> Self {
        Self { x, y, width, height }
    }
}
