//! One shape as another sees it: the set of the other's displacements at which the two overlap, or their Minkowski sum.
//!
//! Boxes, circles and upright capsules make a rounded box, which needs no list of corners. Anything slanted makes a
//! rounded polygon. Each has its own tests, behind the one interface here.

mod disc;
mod entry;
mod rounded_box;
mod rounded_polygon;
mod sum;

pub use entry::Entry;
pub use sum::add_corners;

use super::convex::{Convex, Corners, with_corners_of};
use super::face::Face;
use crate::lattice::{Axis, Bounds, Direction, Point};
use entry::{Border, Feature};
use rounded_box::RoundedBox;
use rounded_polygon::RoundedPolygon;

/// An open convex set: its border, where the shapes touch, is free.
#[derive(Debug, Clone, Copy)]
pub struct Obstacle<'a> {
    /// Of its core, counter-clockwise. Empty if that is its bounds less its radius.
    pub corners: &'a [Point],
    pub radius: i64,
    pub bounds: Bounds,
}

/// Owns the obstacle that one shape is to another.
pub struct Pair {
    corners: Corners,
    radius: i64,
    bounds: Bounds,
}

impl Pair {
    #[inline]
    pub fn new(mover: &Convex, other: &Convex) -> Self {
        let (radius, bounds) = (mover.radius + other.radius, other.bounds.minus(mover.bounds));
        let mut pair = Self { corners: Corners::new(), radius, bounds };
        add_corners(mover, other, &mut pair.corners);
        pair
    }

    #[inline]
    pub fn obstacle(&self) -> Obstacle<'_> {
        Obstacle { corners: &self.corners, radius: self.radius, bounds: self.bounds }
    }
}

/// Touching is not overlapping.
#[inline]
pub fn overlap(a: &Convex, b: &Convex) -> bool {
    a.bounds.overlaps(b.bounds) && Pair::new(a, b).obstacle().contains(Point::ZERO)
}

/// Whether the shapes overlap, touch, or are at most `reach` apart.
pub fn are_within(reach: i64, a: &Convex, b: &Convex) -> bool {
    a.bounds.grown(reach).meets(b.bounds) && Pair::new(a, b).obstacle().is_within(reach, Point::ZERO)
}

/// Calls `with` on the flat face of `other` that leans toward `up` and whose line `mover` rests on, if it touches no other.
#[inline(always)]
pub fn sole_face_under<T>(
    mover: &Convex,
    other: &Convex,
    reach: i64,
    up: Direction,
    with: impl FnOnce(&Face) -> Option<T>,
) -> Option<T> {
    #[inline(never)]
    fn of_polygon(mover: Convex, other: Convex, reach: i64, up: Direction) -> Option<Face> {
        let (mut sole, mut count) = (None, 0);
        Pair::new(&mover, &other)
            .obstacle()
            .faces_near(Point::ZERO, reach, |face| (sole, count) = (Some(face), count + 1));
        sole.filter(|face| {
            count == 1 && !face.is_round() && up.of(face.normal) > 0 && face.is_touched_exactly(Point::ZERO)
        })
    }
    if mover.hull.is_some() || other.hull.is_some() {
        return with(&of_polygon(*mover, *other, reach, up)?);
    }
    let (bounds, radius) = (other.bounds.minus(mover.bounds), mover.radius + other.radius);
    if up.of(bounds.corner(up.vector())) == 0 {
        with(&Face::side_of(bounds.grown(-radius), up.vector(), radius))
    } else {
        None
    }
}

enum Form<'a> {
    Box(RoundedBox),
    Polygon(RoundedPolygon<'a>),
}

impl Obstacle<'_> {
    #[inline(always)]
    fn form(&self) -> Form<'_> {
        let Self { corners, radius, bounds } = *self;
        match corners {
            [] => Form::Box(RoundedBox { core: bounds.grown(-radius), radius }),
            _ => Form::Polygon(RoundedPolygon { corners, radius }),
        }
    }

    /// Calls `with` on the corners of the core.
    pub fn with_core<T>(&self, with: impl FnOnce(&[Point]) -> T) -> T {
        match self.form() {
            Form::Box(RoundedBox { core, .. }) => with_corners_of(core, with),
            Form::Polygon(RoundedPolygon { corners, .. }) => with(corners),
        }
    }

    /// Whether it has no flat face.
    #[inline]
    pub fn is_disc(&self) -> bool {
        self.corners.is_empty() && self.bounds.larger_side() == 2 * self.radius
    }

    #[inline(always)]
    pub fn contains(&self, point: Point) -> bool {
        self.bounds.overlaps(Bounds::point(point))
            && match self.form() {
                Form::Box(shape) => shape.radius == 0 || shape.compare_distance(point, shape.radius).is_lt(),
                Form::Polygon(shape) => shape.compare_distance(point, shape.radius).is_lt(),
            }
    }

    #[inline]
    pub fn is_within(&self, reach: i64, point: Point) -> bool {
        self.bounds.meets(Bounds::point(point).grown(reach))
            && match self.form() {
                Form::Box(shape) => shape.compare_distance(point, shape.radius + reach).is_le(),
                Form::Polygon(shape) => shape.compare_distance(point, shape.radius + reach).is_le(),
            }
    }

    /// Passes on the faces that `point` is outside of and within `reach` of. At a sharp corner that can be two. Tells
    /// whether it is inside.
    #[inline(always)]
    pub fn faces_near(&self, point: Point, reach: i64, mut visit: impl FnMut(Face)) -> bool {
        self.bounds.meets(Bounds::point(point).grown(reach))
            && match self.form() {
                Form::Box(shape) => shape.faces_near(point, reach, visit),
                Form::Polygon(shape) => shape.faces_near(point, reach, &mut visit),
            }
    }

    /// When and where a segment enters. `None` if it stays outside or on the border, or starts inside. That
    /// much is exact.
    #[inline(always)]
    pub fn entry(&self, from: Point, delta: Point) -> Option<Entry> {
        let may_enter = self.bounds.overlaps(Bounds::between(from, from + delta));
        if may_enter { self.sweep(from, delta, Border::Free) } else { None }
    }

    /// As `entry`, but reaching the border is enough. The segment must start outside it.
    #[inline]
    pub fn first_touch(&self, from: Point, delta: Point) -> Option<Entry> {
        let may_touch = self.bounds.meets(Bounds::between(from, from + delta));
        if may_touch { self.sweep(from, delta, Border::Counts) } else { None }
    }

    #[inline(always)]
    fn sweep(&self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        match self.form() {
            Form::Box(shape) => shape.sweep(from, delta, border),
            Form::Polygon(shape) => shape.sweep(from, delta, border),
        }
    }

    /// The face through which a segment enters.
    #[inline(always)]
    pub fn face_at(&self, entry: Entry, from: Point, delta: Point) -> Face {
        match entry.feature {
            Feature::Side(axis) => self.side_facing(delta, axis),
            Feature::BothSides => self.side_facing(delta, Axis::Y),
            Feature::Edge(number) | Feature::BothEdges(number) => self.edge(number),
            Feature::Disc(number) => Face::round(
                self.with_core(|corners| corners[number as usize]),
                from + delta.scaled(entry.time),
                self.radius,
            ),
        }
    }

    /// The second face, where a segment enters exactly through a sharp corner.
    #[inline]
    pub fn twin_at(&self, entry: Entry, delta: Point) -> Option<Face> {
        match entry.feature {
            Feature::BothSides => Some(self.side_facing(delta, Axis::X)),
            Feature::BothEdges(number) => Some(self.edge(number + 1)),
            _ => None,
        }
    }

    #[inline(always)]
    fn side_facing(&self, delta: Point, axis: Axis) -> Face {
        Face::side_of(
            self.bounds.grown(-self.radius),
            Point::along(axis, if delta[axis] < 0 { 1 } else { -1 }),
            self.radius,
        )
    }

    #[inline]
    fn edge(&self, number: u32) -> Face {
        let corner = |number: u32| *self.corners.get(number as usize).unwrap_or(&self.corners[0]);
        let next = if number as usize == self.corners.len() { 1 } else { number + 1 };
        Face::flat(corner(number), corner(next), self.radius)
    }

    /// When the segment is inside, if it ever is.
    pub fn time_inside(&self, from: Point, delta: Point) -> Option<(f64, f64)> {
        let since = |from, delta| if self.contains(from) { Some(0.0) } else { self.entry(from, delta).map(|e| e.time) };
        Some((since(from, delta)?, 1.0 - since(from + delta, -delta)?))
    }

    pub fn nearest_corner(&self, point: Point) -> Point {
        self.with_core(|corners| RoundedPolygon { corners, radius: self.radius }.nearest_corner(point))
    }

    /// The corner of the core that lies furthest toward `direction`.
    pub fn furthest_corner(&self, direction: Point) -> Point {
        self.with_core(|corners| corners.iter().copied().max_by_key(|corner| corner.dot(direction)).unwrap_or_default())
    }

    /// Whether going from `point`, which is inside, toward `direction` lengthens the shortest way out.
    pub fn leads_deeper(&self, point: Point, direction: Point) -> bool {
        self.with_core(|corners| RoundedPolygon { corners, radius: self.radius }.leads_deeper(point, direction))
    }

    /// The face through which `point`, which is inside, has the shortest way out.
    pub fn shallowest_face(&self, point: Point) -> Face {
        self.with_core(|corners| RoundedPolygon { corners, radius: self.radius }.shallowest_face(point))
    }
}
