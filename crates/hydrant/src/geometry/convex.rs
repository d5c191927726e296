//! The one kind of shape that sweeps work on: a convex core with a radius.

use super::hull::{Hull, edges};
use crate::lattice::{Bounds, Point, Real, clamp, ordered};

/// All that lies within `radius` of a core: a point, a segment or a convex polygon.
#[derive(Debug, Clone, Copy)]
pub struct Convex<'a> {
    pub bounds: Bounds,
    pub radius: i64,
    /// Measured from `bounds.min`. `None` if the core is the bounds less the radius, as in a box, a circle or an upright
    /// capsule.
    pub hull: Option<&'a Hull>,
}

/// Calls `with` on the distinct corners of a box, which may be a line or a point, counter-clockwise from the least.
#[inline]
pub fn with_corners_of<T>(Bounds { min, max }: Bounds, with: impl FnOnce(&[Point]) -> T) -> T {
    let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
    let ends = [min, max];
    with(match (min.x == max.x, min.y == max.y) {
        (false, false) => &corners,
        (true, true) => &ends[..1],
        _ => &ends,
    })
}

impl Convex<'_> {
    #[inline]
    pub fn boxed(bounds: Bounds) -> Self {
        Self { bounds, radius: 0, hull: None }
    }

    /// The circle or upright capsule that fills `bounds`.
    #[inline]
    pub fn round(bounds: Bounds) -> Self {
        Self { bounds, radius: bounds.smaller_side() / 2, hull: None }
    }

    /// Whether both are the same piece, at the same place.
    #[inline]
    pub fn is(&self, other: &Convex) -> bool {
        let address = |shape: &Convex| shape.hull.map(|hull| hull as *const Hull as usize);
        (self.bounds, self.radius, address(self)) == (other.bounds, other.radius, address(other))
    }

    /// Whether its core is a slanted or level line, as of a polyline or a turned capsule.
    pub fn is_segment(&self) -> bool {
        self.hull.is_some_and(|hull| hull.points.len() == 2)
    }

    #[inline]
    pub fn shifted(self, by: Point) -> Self {
        Self { bounds: self.bounds.shifted(by), ..self }
    }

    /// Calls `with` on the core's corners, measured from `bounds.min`.
    #[inline]
    pub fn with_core<T>(&self, with: impl FnOnce(&[Point]) -> T) -> T {
        match self.hull {
            Some(hull) => with(&hull.points),
            None => with_corners_of(Bounds { min: Point::ZERO, max: self.bounds.size() }.grown(-self.radius), with),
        }
    }

    /// Whether an edge of the core faces exactly this way.
    pub fn has_face(&self, normal: Point) -> bool {
        self.with_core(|core| edges(core).any(|(a, b)| (b - a).right().same_direction(normal)))
    }

    /// Whether it fills the corner of its bounds that lies toward a diagonal `direction`.
    pub fn has_corner_toward(&self, direction: Point) -> bool {
        self.radius == 0 && self.extreme(direction)[0] == self.bounds.corner(direction)
    }

    /// The ends of the edge of the core that lies furthest toward `direction`, or its corner there twice.
    #[inline]
    pub fn extreme(&self, direction: Point) -> [Point; 2] {
        if let Some(hull) = self.hull {
            return hull.extreme(direction).map(|end| end + self.bounds.min);
        }
        let core = self.bounds.grown(-self.radius);
        // On an axis that `direction` is square to, `corner` gives the least value, and this the greatest.
        let other_end = core.min + core.max - core.corner(-direction);
        [core.corner(direction), other_end]
    }

    /// Where this shape touches `other`, whose surface has the given normal: the middle of what they share. It is
    /// measured from `bounds.min`, so that it is the same wherever the two are.
    #[inline]
    pub fn contact_point(&self, other: &Convex, normal: Point) -> Real {
        if self.hull.is_some() {
            return self.middle_of_touch(other, normal);
        }
        let core = self.bounds.grown(-self.radius);
        if !normal.is_axial() {
            return (core.corner(-normal) - self.bounds.min).real() - normal.unit() * self.radius as f64;
        } else if other.hull.is_some() {
            return self.middle_of_touch(other, normal);
        }
        let theirs = other.bounds.grown(-other.radius);
        let twice_middle = core.nearest(theirs.min) + core.nearest(theirs.max) - self.bounds.min * 2;
        let mut point = twice_middle.real() * 0.5;
        let axis = normal.major_axis();
        point[axis] = if normal[axis] > 0 { 0.0 } else { self.bounds.size()[axis] as f64 };
        point
    }

    #[inline(never)]
    fn middle_of_touch(&self, other: &Convex, normal: Point) -> Real {
        let (unit, origin) = (normal.unit(), self.bounds.min);
        let own = self.extreme(-normal);
        let corner = (own[0] - origin).real() - unit * self.radius as f64;
        if own[0] == own[1] {
            return corner;
        }
        let tangent = unit.right();
        let extent = |ends: [Point; 2]| {
            let [a, b] = ends.map(|end| (end - origin).real().dot(tangent));
            ordered(a, b)
        };
        let (low, high) = extent(own);
        let (other_low, other_high) = extent(other.extreme(normal));
        let middle = (clamp(other_low, low, high) + clamp(other_high, low, high)) / 2.0;
        corner + tangent * (middle - corner.dot(tangent))
    }
}
