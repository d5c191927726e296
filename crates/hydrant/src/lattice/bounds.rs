//! Axis-aligned boxes on the lattice.

use super::{Axis, MAX_COORDINATE, Point};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub const WORLD: Self = Self::point(Point::ZERO).grown(MAX_COORDINATE);
    /// Encloses any displacement.
    pub const EVERYWHERE: Self = Self::point(Point::ZERO).grown(1 << 60);
    /// Meets and encloses nothing, and is the identity of `union`.
    pub const EMPTY: Self = Self::point(Point::ZERO).grown(-(1 << 60));

    #[inline]
    pub const fn point(point: Point) -> Self {
        Self { min: point, max: point }
    }

    #[inline]
    pub fn between(a: Point, b: Point) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    pub fn around(points: &[Point]) -> Self {
        points.iter().fold(Self::EMPTY, |bounds, &point| bounds.union(Self::point(point)))
    }

    #[inline]
    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// Rounded toward `min`.
    #[inline]
    pub fn center(self) -> Point {
        self.min + Point::new(self.size().x / 2, self.size().y / 2)
    }

    #[inline]
    pub fn larger_side(self) -> i64 {
        self.size().x.max(self.size().y)
    }

    #[inline]
    pub fn smaller_side(self) -> i64 {
        self.size().x.min(self.size().y)
    }

    #[inline]
    pub fn shifted(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[inline]
    pub const fn grown(self, margin: i64) -> Self {
        Self {
            min: Point::new(self.min.x - margin, self.min.y - margin),
            max: Point::new(self.max.x + margin, self.max.y + margin),
        }
    }

    #[inline]
    pub fn swept(self, by: Point) -> Self {
        Self { min: self.min + by.min(Point::ZERO), max: self.max + by.max(Point::ZERO) }
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Its size is negative on an axis where the two are apart.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// Every place that this box covers when shifted by a point of `shifts`.
    #[inline]
    pub fn plus(self, shifts: Self) -> Self {
        Self { min: self.min + shifts.min, max: self.max + shifts.max }
    }

    /// The shifts of `other` at which it meets this box.
    #[inline]
    pub fn minus(self, other: Self) -> Self {
        Self { min: self.min - other.max, max: self.max - other.min }
    }

    /// Touching counts.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.min.x <= other.max.x && other.min.x <= self.max.x && self.min.y <= other.max.y && other.min.y <= self.max.y
    }

    /// Touching does not count.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    #[inline]
    pub fn encloses(self, other: Self) -> bool {
        self.min.x <= other.min.x && other.max.x <= self.max.x && self.min.y <= other.min.y && other.max.y <= self.max.y
    }

    /// The length that both boxes cover on an axis; negative for a gap.
    #[inline]
    pub fn shared(self, other: Self, axis: Axis) -> i64 {
        self.max[axis].min(other.max[axis]) - self.min[axis].max(other.min[axis])
    }

    /// The point of this box that is nearest to `point`.
    #[inline]
    pub fn nearest(self, point: Point) -> Point {
        point.max(self.min).min(self.max)
    }

    /// The corner that lies furthest toward `direction`.
    #[inline]
    pub fn corner(self, direction: Point) -> Point {
        let pick = |axis| if direction[axis] > 0 { self.max[axis] } else { self.min[axis] };
        Point::new(pick(Axis::X), pick(Axis::Y))
    }
}
