use hydrant::{Rect, Vector};

/// A map of the plane, as the images of the two axes and of the origin.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Affine {
    pub x: Vector,
    pub y: Vector,
    pub origin: Vector,
}

impl Affine {
    pub const IDENTITY: Self = Self::scale(1.0, 1.0);
    pub const SWAP_AXES: Self = Self { x: Self::IDENTITY.y, y: Self::IDENTITY.x, origin: Vector::ZERO };

    pub const fn scale(x: f64, y: f64) -> Self {
        Self { x: Vector::new(x, 0.0), y: Vector::new(0.0, y), origin: Vector::ZERO }
    }

    /// Clockwise with y down. Quarter turns are exact, so that a turned rectangle is still a rectangle.
    pub fn rotation(degrees: f64) -> Self {
        let (sin, cos) = match degrees.rem_euclid(360.0) {
            0.0 => (0.0, 1.0),
            90.0 => (1.0, 0.0),
            180.0 => (0.0, -1.0),
            270.0 => (-1.0, 0.0),
            other => libm::sincos(other.to_radians()),
        };
        Self { x: Vector::new(cos, sin), y: Vector::new(-sin, cos), origin: Vector::ZERO }
    }

    /// Mirrors a box of this size onto itself.
    pub fn flip(size: Vector, horizontally: bool, vertically: bool) -> Self {
        let axis = |flipped, length| if flipped { (-1.0, length) } else { (1.0, 0.0) };
        let (x, y) = (axis(horizontally, size.x), axis(vertically, size.y));
        Self::scale(x.0, y.0).shifted(Vector::new(x.1, y.1))
    }

    /// Scales a box of size `from` to fill one of size `to` or, keeping its proportions, to fit in the middle of it.
    pub fn fit(from: Vector, to: Vector, keep_proportions: bool) -> Self {
        let (x, y) = (to.x / from.x, to.y / from.y);
        if !keep_proportions {
            return Self::scale(x, y);
        }
        Self::scale(x.min(y), x.min(y)).shifted((to - from * x.min(y)) * 0.5)
    }

    pub fn shifted(self, by: Vector) -> Self {
        Self { origin: self.origin + by, ..self }
    }

    /// The same, but it leaves the origin where it is.
    pub fn linear(self) -> Self {
        Self { origin: Vector::ZERO, ..self }
    }

    pub fn then(self, next: Self) -> Self {
        Self { x: next.direction(self.x), y: next.direction(self.y), origin: next.point(self.origin) }
    }

    pub fn direction(&self, direction: Vector) -> Vector {
        self.x * direction.x + self.y * direction.y
    }

    pub fn point(&self, point: Vector) -> Vector {
        self.direction(point) + self.origin
    }

    /// Where the corners of a box at the origin go.
    pub fn corners(&self, size: Vector) -> [Vector; 4] {
        corners(Rect::new(0.0, 0.0, size.x, size.y)).map(|corner| self.point(corner))
    }

    /// The factor by which every length grows, if circles stay circles.
    pub fn uniform_scale(&self) -> Option<f64> {
        let (x, y) = (self.x.length(), self.y.length());
        ((x - y).abs() <= 1e-9 * x && self.x.dot(self.y).abs() <= 1e-9 * x * y).then_some(x)
    }
}

/// Clockwise from the top-left, with y down.
fn corners(rect: Rect) -> [Vector; 4] {
    let (min, max) = (rect.min(), rect.max());
    [min, Vector::new(max.x, min.y), max, Vector::new(min.x, max.y)]
}

pub(crate) fn bounds_of(points: impl IntoIterator<Item = Vector>) -> Option<Rect> {
    let (min, max) = points.into_iter().map(|point| (point, point)).reduce(|(min, max), (point, _)| {
        (Vector::new(min.x.min(point.x), min.y.min(point.y)), Vector::new(max.x.max(point.x), max.y.max(point.y)))
    })?;
    Some(Rect::new(min.x, min.y, max.x - min.x, max.y - min.y))
}

pub(crate) fn union(rects: impl IntoIterator<Item = Rect>) -> Option<Rect> {
    bounds_of(rects.into_iter().flat_map(|rect| [rect.min(), rect.max()]))
}

/// It has no width or no height if they do not overlap.
pub(crate) fn intersection(a: Rect, b: Rect) -> Rect {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    Rect::new(x, y, (a.max().x.min(b.max().x) - x).max(0.0), (a.max().y.min(b.max().y) - y).max(0.0))
}

pub(crate) fn overlaps(a: Rect, b: Rect) -> bool {
    a.x < b.max().x && b.x < a.max().x && a.y < b.max().y && b.y < a.max().y
}
