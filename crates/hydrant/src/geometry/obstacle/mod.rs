//! One shape as another sees it: the set of the other's displacements at which the two overlap, or their Minkowski sum.
//!
//! Boxes, circles and upright capsules make a rounded box, which needs no list of corners. Anything slanted makes a
//! rounded polygon. Each has its own tests, behind the one interface here.

mod depth;
mod disc;
mod edge;
mod entry;
mod rounded_box;
mod rounded_polygon;
mod sum;

pub use edge::Edge;
pub use entry::Entry;
pub use sum::add_edges;

use super::convex::{Convex, with_corners_of};
use super::face::Face;
use crate::lattice::{Axis, Bounds, Direction, Point};
use entry::{Border, Feature};
use rounded_box::RoundedBox;
use rounded_polygon::RoundedPolygon;
use smallvec::SmallVec;

type Edges = SmallVec<[Edge; 16]>;

/// An open convex set: its border, where the shapes touch, is free.
#[derive(Debug, Clone, Copy)]
pub struct Obstacle<'a> {
    /// Of its core. `None` if that is its bounds less its radius. See `add_edges` for which may be missing.
    pub edges: Option<&'a [Edge]>,
    pub radius: i64,
    pub bounds: Bounds,
}

/// Owns the whole of the obstacle that one shape is to another.
pub struct Pair {
    edges: Edges,
    radius: i64,
    bounds: Bounds,
}

impl Pair {
    pub fn new(mover: &Convex, other: &Convex) -> Self {
        let mut edges = Edges::new();
        add_edges(mover, other, None, &mut edges);
        Self { edges, radius: mover.radius + other.radius, bounds: other.bounds.minus(mover.bounds) }
    }

    #[inline]
    pub fn obstacle(&self) -> Obstacle<'_> {
        Obstacle {
            edges: Some(&self.edges[..]).filter(|edges| !edges.is_empty()),
            radius: self.radius,
            bounds: self.bounds,
        }
    }

    /// Calls `with` on the edges of the core. A point has one, of no length.
    pub fn with_edges<T>(&self, with: impl FnOnce(&[Edge]) -> T) -> T {
        if !self.edges.is_empty() {
            return with(&self.edges);
        }
        with_corners_of(self.bounds.grown(-self.radius), |corners| {
            let edge_from = |number: usize| Edge::new(corners[number], corners[(number + 1) % corners.len()]);
            with(&(0..corners.len()).map(edge_from).collect::<Edges>())
        })
    }

    /// The corner of the core that lies furthest toward `direction`.
    pub fn furthest_corner(&self, direction: Point) -> Point {
        self.with_edges(|edges| {
            edges.iter().map(|edge| edge.from).max_by_key(|corner| corner.dot(direction)).unwrap_or_default()
        })
    }

    /// The face through which `point`, which is inside, has the shortest way out.
    pub fn shallowest_face(&self, point: Point) -> Face {
        self.with_edges(|edges| depth::shallowest_face(edges, self.radius, point))
    }

    /// Whether going from `point`, which is inside, toward `direction` lengthens the shortest way out.
    pub fn leads_deeper(&self, point: Point, direction: Point) -> bool {
        self.with_edges(|edges| depth::leads_deeper(edges, self.radius, point, direction))
    }
}

/// Calls `with` on the obstacle that `other` is to `mover`, as far as it matters to points in `near` and segments from there.
#[inline]
pub fn with_obstacle<T>(mover: &Convex, other: &Convex, near: Bounds, with: impl FnOnce(Obstacle) -> T) -> T {
    let mut list = Edges::new();
    let edges = add_edges(mover, other, Some(near), &mut list).map(|_| &list[..]);
    with(Obstacle { edges, radius: mover.radius + other.radius, bounds: other.bounds.minus(mover.bounds) })
}

/// As `with_obstacle` for a point at `from`, as far as it matters along one line. `None` if the line is sure to miss.
#[inline(always)]
pub fn with_obstacle_on_line<T>(
    [from, delta]: [Point; 2],
    shape: &Convex,
    with: impl FnOnce(Obstacle) -> T,
) -> Option<T> {
    let mut list = Edges::new();
    let edges = match shape.hull {
        Some(hull) if shape.radius == 0 => {
            sum::add_edges_on_line(hull, shape.bounds.min - from, delta, &mut list);
            Some(Some(&list[..]).filter(|edges| !edges.is_empty())?)
        }
        _ => add_edges(&Convex::boxed(Bounds::point(from)), shape, Some(ORIGIN), &mut list).map(|_| &list[..]),
    };
    Some(with(Obstacle { edges, radius: shape.radius, bounds: shape.bounds.shifted(-from) }))
}

const ORIGIN: Bounds = Bounds::point(Point::ZERO);

/// Touching is not overlapping.
#[inline(always)]
pub fn overlap(a: &Convex, b: &Convex) -> bool {
    #[inline(never)]
    fn with_hull(a: Convex, b: Convex) -> bool {
        with_obstacle(&a, &b, ORIGIN, |obstacle| obstacle.contains(Point::ZERO))
    }
    if a.hull.is_some() || b.hull.is_some() {
        return a.bounds.overlaps(b.bounds) && with_hull(*a, *b);
    }
    Obstacle { edges: None, radius: a.radius + b.radius, bounds: b.bounds.minus(a.bounds) }.contains(Point::ZERO)
}

/// Whether the shapes overlap, touch, or are at most `reach` apart.
pub fn are_within(reach: i64, a: &Convex, b: &Convex) -> bool {
    a.bounds.grown(reach).meets(b.bounds)
        && with_obstacle(a, b, ORIGIN, |obstacle| obstacle.is_within(reach, Point::ZERO))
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
        with_obstacle(&mover, &other, ORIGIN, |obstacle| {
            obstacle.faces_near(Point::ZERO, reach, |face| (sole, count) = (Some(face), count + 1))
        });
        sole.filter(|face| {
            count == 1 && !face.is_round() && up.lean(face.normal) > 0 && face.is_touched_exactly(Point::ZERO)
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
        let Self { edges, radius, bounds } = *self;
        match edges {
            None => Form::Box(RoundedBox { core: bounds.grown(-radius), radius }),
            Some(edges) => Form::Polygon(RoundedPolygon { edges, radius }),
        }
    }

    /// Whether it has no flat face.
    #[inline]
    pub fn is_disc(&self) -> bool {
        self.edges.is_none() && self.bounds.larger_side() == 2 * self.radius
    }

    #[inline]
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
    #[inline]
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

    #[inline]
    fn sweep(&self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        match self.form() {
            Form::Box(shape) => shape.sweep(from, delta, border),
            Form::Polygon(shape) => shape.sweep(from, delta, border),
        }
    }

    /// The face through which a segment enters.
    #[inline]
    pub fn face_at(&self, entry: Entry, from: Point, delta: Point) -> Face {
        match entry.feature {
            Feature::Side(axis) => self.side_facing(delta, axis),
            Feature::BothSides => self.side_facing(delta, Axis::Y),
            Feature::Edge(number) | Feature::BothEdges([number, _]) => self.edge(number).face(self.radius),
            Feature::Disc(number) => {
                let center = match self.form() {
                    Form::Box(shape) => shape.corner(number),
                    Form::Polygon(_) => [self.edge(number / 2).from, self.edge(number / 2).to][number as usize % 2],
                };
                Face::round(center, from + delta.scaled(entry.time), self.radius)
            }
        }
    }

    /// The second face, where a segment enters exactly through a sharp corner.
    #[inline]
    pub fn twin_at(&self, entry: Entry, delta: Point) -> Option<Face> {
        match entry.feature {
            Feature::BothSides => Some(self.side_facing(delta, Axis::X)),
            Feature::BothEdges([_, number]) => Some(self.edge(number).face(self.radius)),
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
    fn edge(&self, number: u32) -> &Edge {
        &self.edges.unwrap_or_default()[number as usize]
    }

    /// When the segment is inside, if it ever is.
    pub fn time_inside(&self, from: Point, delta: Point) -> Option<(f64, f64)> {
        let since = |from, delta| if self.contains(from) { Some(0.0) } else { self.entry(from, delta).map(|e| e.time) };
        Some((since(from, delta)?, 1.0 - since(from + delta, -delta)?))
    }
}
