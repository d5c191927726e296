//! The one kind of shape that sweeps work on: a convex core with a radius.

use crate::lattice::{Bounds, Point, Real};
use smallvec::SmallVec;

pub type Corners = SmallVec<[Point; 8]>;

/// All that lies within `radius` of a point, a segment or a convex polygon.
#[derive(Debug, Clone, Copy)]
pub struct Convex<'a> {
    pub bounds: Bounds,
    pub radius: i64,
    /// Measured from `bounds.min`, counter-clockwise from the least y. Empty if the core is the bounds less the
    /// radius, as in a box, a circle or an upright capsule.
    pub points: &'a [Point],
}

/// Each corner with the next. A segment has two opposite edges, and a point has none.
#[inline]
pub fn edges(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> + '_ {
    let first = corners.first().copied().unwrap_or_default();
    let starts = if corners.len() > 1 { corners } else { &[] };
    starts.iter().enumerate().map(move |(index, &from)| (from, *starts.get(index + 1).unwrap_or(&first)))
}

impl Convex<'_> {
    #[inline]
    pub fn boxed(bounds: Bounds) -> Self {
        Self { bounds, radius: 0, points: &[] }
    }

    /// The circle or upright capsule that fills `bounds`.
    #[inline]
    pub fn round(bounds: Bounds) -> Self {
        Self { bounds, radius: bounds.smaller_side() / 2, points: &[] }
    }

    #[inline]
    pub fn is_box(&self) -> bool {
        self.radius == 0 && self.points.is_empty()
    }

    #[inline]
    pub fn shifted(self, by: Point) -> Self {
        Self { bounds: self.bounds.shifted(by), ..self }
    }

    /// Calls `with` on the core's corners, measured from `bounds.min`.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn with_core<T>(&self, with: impl FnOnce(&[Point]) -> T) -> T {
        let Bounds { min, max } = Bounds { min: Point::ZERO, max: self.bounds.size() }.grown(-self.radius);
        let corners = [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)];
        let ends = [min, max];
        with(match (min.x == max.x, min.y == max.y) {
            _ if !self.points.is_empty() => self.points,
            (false, false) => &corners,
            (true, true) => &ends[..1],
            _ => &ends,
        })
    }

    /// Adds the core turned half round the world's origin, again from the least y.
    #[inline]
    pub fn reflect_into(&self, corners: &mut Corners) {
        self.with_core(|core| {
            let highest = (0..core.len()).max_by_key(|&i| (core[i].y, core[i].x)).unwrap_or(0);
            core[highest..]
                .iter()
                .chain(&core[..highest])
                .for_each(|&corner| corners.push(-(corner + self.bounds.min)));
        });
    }

    /// Whether an edge of the core faces exactly this way.
    pub fn has_face(&self, normal: Point) -> bool {
        self.with_core(|core| edges(core).any(|(a, b)| (b - a).right().same_direction(normal)))
    }

    /// The ends of the edge of the core that lies furthest toward `direction`, or its corner there twice.
    pub fn extreme(&self, direction: Point) -> [Point; 2] {
        self.with_core(|core| {
            let (mut ends, mut furthest) = ([core[0]; 2], core[0].dot(direction));
            for &corner in &core[1..] {
                let distance = corner.dot(direction);
                if distance > furthest {
                    (ends, furthest) = ([corner; 2], distance);
                } else if distance == furthest {
                    ends[1] = corner;
                }
            }
            ends.map(|end| end + self.bounds.min)
        })
    }

    /// Where this shape touches `other`, whose surface has the given normal: the middle of what they share. It is
    /// measured from `bounds.min`, so that it is the same wherever the two are.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn contact_point(&self, other: &Convex, normal: Point) -> Real {
        if self.points.is_empty() && !normal.is_axial() {
            let corner = self.bounds.grown(-self.radius).corner(-normal) - self.bounds.min;
            return corner.real() - normal.unit() * self.radius as f64;
        }
        self.middle_of_touch(other, normal)
    }

    fn middle_of_touch(&self, other: &Convex, normal: Point) -> Real {
        let (unit, origin) = (normal.unit(), self.bounds.min);
        let along = |ends: [Point; 2]| {
            let [a, b] = ends.map(|end| (end - origin).real().dot(unit.right()));
            (a.min(b), a.max(b))
        };
        let own = self.extreme(-normal);
        let corner = (own[0] - origin).real() - unit * self.radius as f64;
        if own[0] == own[1] {
            return corner;
        }
        let ((low, high), (other_low, other_high)) = (along(own), along(other.extreme(normal)));
        let middle = ((low.max(other_low) + high.min(other_high)) / 2.0).clamp(low, high);
        corner + unit.right() * (middle - corner.dot(unit.right()))
    }

    /// Passes on the corners of this core's Minkowski sum with `other`, which starts from its least y.
    #[inline]
    pub fn sum(&self, other: &[Point], mut push: impl FnMut(Point)) {
        self.with_core(|core| {
            let (mut i, mut j, mut corner) = (0, 0, core[0] + self.bounds.min + other[0]);
            let count = |corners: &[Point]| if corners.len() > 1 { corners.len() } else { 0 };
            let edge = |corners: &[Point], i: usize| *corners.get(i + 1).unwrap_or(&corners[0]) - corners[i];
            let returns = |edge: Point| edge.y < 0 || edge.y == 0 && edge.x < 0;
            if count(core) + count(other) == 0 {
                push(corner);
            }
            // Both lists of edges are in order of angle, so the sum's edges are their merge.
            while i < count(core) && j < count(other) {
                push(corner);
                let (a, b) = (edge(core, i), edge(other, j));
                let turn = if returns(a) == returns(b) { a.cross(b) } else { i128::from(returns(b)) * 2 - 1 };
                if turn >= 0 {
                    (corner, i) = (corner + a, i + 1);
                }
                if turn <= 0 {
                    (corner, j) = (corner + b, j + 1);
                }
            }
            let (rest, first) = if i < count(core) { (core, i) } else { (other, j) };
            (first..count(rest)).for_each(|k| push(corner + rest[k] - rest[first]));
        });
    }
}
