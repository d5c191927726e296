//! A flat or round part of an obstacle's border, and the half-plane outside it.

use super::exact::{compare_distance, estimate};
use crate::lattice::{Axis, Bounds, Direction, Point, round};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Face {
    /// Outward, and never normalised, except that along an axis it has length 1.
    pub normal: Point,
    /// The edge of the core that lies `radius` behind the face. For a round face, its centre twice.
    pub ends: [Point; 2],
    pub radius: i64,
}

impl Face {
    #[inline]
    pub fn flat(from: Point, to: Point, radius: i64) -> Self {
        Self::new((to - from).right(), [from, to], radius)
    }

    /// The side of a box that faces along `normal`, which has length 1.
    #[inline(always)]
    pub fn side_of(core: Bounds, normal: Point, radius: i64) -> Self {
        let ends = [core.corner(normal + normal.right()), core.corner(normal - normal.right())];
        Self { normal, ends, radius }
    }

    /// The tangent to the disc round `center`, on the side of `point`.
    #[inline]
    pub fn round(center: Point, point: Point, radius: i64) -> Self {
        let normal = if point == center { Point::new(0, 1) } else { point - center };
        Self::new(normal, [center; 2], radius)
    }

    #[inline]
    pub fn new(normal: Point, ends: [Point; 2], radius: i64) -> Self {
        Self { normal: if normal.is_axial() { normal.signum() } else { normal }, ends, radius }
    }

    #[inline]
    pub fn is_round(&self) -> bool {
        self.ends[0] == self.ends[1]
    }

    /// Flat and along an axis, so that a lattice point can lie exactly on it.
    #[inline]
    pub fn is_axial(&self) -> bool {
        self.normal.is_axial() && !self.is_round()
    }

    /// How far outside the face's line `point` is, if that is a whole number because the normal is along an axis.
    #[inline(always)]
    fn exact_gap(&self, point: Point) -> Option<i64> {
        let offset = point - self.ends[0];
        self.normal.is_axial().then(|| self.normal.x * offset.x + self.normal.y * offset.y - self.radius)
    }

    /// Whether `point` is on or outside the face's line.
    #[inline]
    pub fn clears(&self, point: Point) -> bool {
        match self.exact_gap(point) {
            Some(gap) => gap >= 0,
            None => {
                let height = self.normal.dot(point - self.ends[0]);
                compare_distance(height, self.normal.length_squared(), self.radius).is_ge()
            }
        }
    }

    /// How far outside the face's line `point` is.
    #[inline]
    pub fn gap(&self, point: Point) -> f64 {
        match self.exact_gap(point) {
            Some(gap) => gap as f64,
            None => estimate(self.normal.dot(point - self.ends[0])) / self.normal.real().length() - self.radius as f64,
        }
    }

    /// For a point within touch of the face. Along an axis the lattice is exact, so only a gap of nothing counts.
    #[inline(always)]
    pub fn is_touched_exactly(&self, point: Point) -> bool {
        self.exact_gap(point).is_none_or(|gap| gap == 0)
    }

    /// How far along the face `point` is from the nearer end: negative past it, and 0 for a round face.
    #[inline]
    pub fn margin(&self, point: Point) -> f64 {
        let [from, to] = self.ends;
        if self.is_round() {
            return 0.0;
        } else if self.normal.is_axial() {
            let back = self.normal.right();
            let behind = |offset: Point| back.x * offset.x + back.y * offset.y;
            return behind(from - point).min(behind(point - to)) as f64;
        }
        let inward = (to - from).dot(point - from).min((from - to).dot(point - to));
        estimate(inward) / (to - from).real().length()
    }

    /// As `rest_on`, along any direction.
    #[inline]
    pub fn rest_along(&self, point: Point, direction: Direction) -> Point {
        #[cold]
        fn slanted(face: &Face, point: Point, direction: Direction) -> Point {
            let rate = face.normal.unit().dot(direction.unit());
            let distance = if direction.lean(face.normal) == 0 { 0.0 } else { -face.gap(point) / rate };
            face.rest_on(point + (direction.unit() * distance).round(), face.normal.major_axis())
        }
        if direction.is_slanted() { slanted(self, point, direction) } else { self.rest_on(point, direction.axis()) }
    }

    /// Moves `point` along `axis` to where it only just clears the face, which must not run along that axis.
    ///
    /// A leg between two points that clear a face clears every piece that is flush with it: that is why seams do not
    /// snag.
    #[inline]
    pub fn rest_on(&self, point: Point, axis: Axis) -> Point {
        if let Some(gap) = self.exact_gap(point) {
            return point - self.normal * gap;
        }
        let slant = self.normal[axis];
        let (scale, height) = (self.normal.length_squared(), self.normal.dot(point - self.ends[0]));
        let mut steps =
            round((self.radius as f64 * self.normal.real().length() - estimate(height)) / slant.abs() as f64);
        while compare_distance(height + i128::from(steps) * i128::from(slant.abs()), scale, self.radius).is_lt() {
            steps += 1;
        }
        point + Point::along(axis, steps * slant.signum())
    }
}
