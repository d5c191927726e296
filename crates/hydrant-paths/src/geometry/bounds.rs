//! Boxes along the axes.

use hydrant::Vector;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bounds {
    pub min: Vector,
    pub max: Vector,
}

impl Bounds {
    /// Round nothing.
    pub const EMPTY: Self = Self { min: Vector::new(f64::MAX, f64::MAX), max: Vector::new(f64::MIN, f64::MIN) };

    pub fn point(point: Vector) -> Self {
        Self { min: point, max: point }
    }

    pub fn around(points: &[Vector]) -> Self {
        points.iter().fold(Self::EMPTY, |bounds, &point| bounds.union(Self::point(point)))
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: least(self.min, other.min), max: greatest(self.max, other.max) }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - Vector::new(by, by), max: self.max + Vector::new(by, by) }
    }

    /// All the differences of a point of this and a point of `other`.
    pub fn minus(self, other: Self) -> Self {
        Self { min: self.min - other.max, max: self.max - other.min }
    }

    /// All the sums of a point of each.
    pub fn plus(self, other: Self) -> Self {
        Self { min: self.min + other.min, max: self.max + other.max }
    }

    pub fn size(self) -> Vector {
        self.max - self.min
    }

    pub fn larger_side(self) -> f64 {
        self.size().x.max(self.size().y)
    }

    /// Touching counts.
    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    #[inline]
    pub fn holds(&self, point: Vector) -> bool {
        self.meets(&Self::point(point))
    }

    pub fn encloses(&self, other: &Self) -> bool {
        self.holds(other.min) && self.holds(other.max)
    }

    pub fn distance_to(&self, point: Vector) -> f64 {
        (greatest(self.min, least(self.max, point)) - point).length()
    }

    /// The corner that lies furthest toward `direction`.
    #[inline]
    pub fn corner(&self, direction: Vector) -> Vector {
        let x = if direction.x > 0.0 { self.max.x } else { self.min.x };
        Vector::new(x, if direction.y > 0.0 { self.max.y } else { self.min.y })
    }
}

// There is no NaN here, and `f64::min` pays to look for one.
#[inline]
fn least(a: Vector, b: Vector) -> Vector {
    Vector::new(if a.x < b.x { a.x } else { b.x }, if a.y < b.y { a.y } else { b.y })
}

#[inline]
fn greatest(a: Vector, b: Vector) -> Vector {
    Vector::new(if a.x > b.x { a.x } else { b.x }, if a.y > b.y { a.y } else { b.y })
}
