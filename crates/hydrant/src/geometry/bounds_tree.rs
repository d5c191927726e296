//! A fixed tree over convex items, such as the edges or pieces of a polygon.

use super::exact::estimate;
use super::hull::edges;
use super::region::Region;
use crate::lattice::{Bounds, Point};
use alloc::vec::Vec;

const FAN: usize = 8;

/// The least and greatest product of some points with a direction: at most 2^104.
type Shadow = [i128; 2];
const NO_SHADOW: Shadow = [i128::MAX, i128::MIN];

/// Encloses some points in a box and in a strip, since boxes alone cannot tell long slanted items apart.
#[derive(Debug, Clone, Copy)]
pub struct Envelope {
    bounds: Bounds,
    /// Square to the strip.
    across: Point,
    shadow: Shadow,
}

impl Envelope {
    pub fn of_corners(corners: &[Point]) -> Self {
        Self::around(&[Item { corners, number: 0, key: 0 }])
    }

    fn around(items: &[Item]) -> Self {
        let across = across_longest_edge(items);
        items.iter().fold(Self { bounds: Bounds::EMPTY, across, shadow: NO_SHADOW }, |all, item| Self {
            bounds: all.bounds.union(Bounds::around(item.corners)),
            across,
            shadow: union(all.shadow, shadow(item.corners, across)),
        })
    }

    #[inline]
    pub fn meets(&self, region: &Region) -> bool {
        region.meets(self.bounds) && (self.across.is_axial() || self.strip_meets(region.shadow(self.across)))
    }

    /// For a segment, or a counter-clockwise convex polygon.
    pub fn meets_hull(&self, corners: &[Point]) -> bool {
        let reaches = |(a, b): (Point, Point)| (b - a).cross(self.bounds.corner((a - b).right()) - a) >= 0;
        self.bounds.meets(Bounds::around(corners))
            && edges(corners).all(reaches)
            && self.strip_meets(shadow(corners, self.across))
    }

    /// Roughly.
    fn area(&self) -> f64 {
        let (size, width) =
            (self.bounds.size().real(), estimate(self.shadow[1] - self.shadow[0]) / self.across.real().length());
        f64::min(size.x * size.y, size.length() * width)
    }

    fn strip_meets(&self, [low, high]: Shadow) -> bool {
        low <= self.shadow[1] && self.shadow[0] <= high
    }
}

fn shadow(points: &[Point], direction: Point) -> Shadow {
    points.iter().fold(NO_SHADOW, |all, point| union(all, [point.dot(direction); 2]))
}

fn union(a: Shadow, b: Shadow) -> Shadow {
    [a[0].min(b[0]), a[1].max(b[1])]
}

#[derive(Debug, Clone)]
pub struct BoundsTree {
    /// The items' numbers, with those that lie near each other together.
    order: Vec<u32>,
    /// Round each run of `FAN` items, then each run of `FAN` of those runs, and so on up to one.
    levels: Vec<Vec<Envelope>>,
}

impl BoundsTree {
    /// Each item is given by its corners.
    pub fn new(items: &[&[Point]]) -> Self {
        let mut items: Vec<Item> =
            items.iter().zip(0..).map(|(&corners, number)| Item { corners, number, key: 0 }).collect();
        let depth = items.len().saturating_sub(1).max(1).ilog(FAN) + 1;
        let as_given = Self::in_order(&items, depth);
        if depth == 1 {
            return as_given;
        }
        (2..=depth).rev().for_each(|level| items.chunks_mut(FAN.pow(level)).for_each(spread_out));
        let sorted = Self::in_order(&items, depth);
        // An outline's own order suits spokes, which no direction tells apart, but not a spiral.
        if sorted.area() < as_given.area() { sorted } else { as_given }
    }

    /// For the same items in other places.
    pub fn refitted(&self, items: &[&[Point]]) -> Self {
        let item = |&number: &u32| Item { corners: items[number as usize], number, key: 0 };
        Self::in_order(&self.order.iter().map(item).collect::<Vec<_>>(), self.levels.len() as u32)
    }

    fn in_order(items: &[Item], depth: u32) -> Self {
        let levels = (1..=depth).map(|level| items.chunks(FAN.pow(level)).map(Envelope::around).collect()).collect();
        Self { order: items.iter().map(|item| item.number).collect(), levels }
    }

    fn area(&self) -> f64 {
        self.levels.iter().flatten().map(Envelope::area).sum()
    }

    /// Each edge has the number of the point that it starts from.
    pub fn of_edges(outline: &[Point]) -> Self {
        Self::new(&[outline, &outline[..1]].concat().windows(2).collect::<Vec<_>>())
    }

    /// Asks `test` of each item whose envelopes are all `wanted`, in no useful order, until it says yes.
    #[inline]
    pub fn any(&self, wanted: impl Fn(&Envelope) -> bool, mut test: impl FnMut(usize) -> bool) -> bool {
        self.any_in_run(self.levels.len(), 0, &wanted, &mut test)
    }

    fn any_in_run(
        &self,
        height: usize,
        first: usize,
        wanted: &impl Fn(&Envelope) -> bool,
        test: &mut impl FnMut(usize) -> bool,
    ) -> bool {
        let Some(level) = height.checked_sub(1) else {
            return self.order[first..].iter().take(FAN).any(|&item| test(item as usize));
        };
        let mut run = (first..).zip(&self.levels[level][first..]).take(FAN);
        run.any(|(index, envelope)| wanted(envelope) && self.any_in_run(level, index * FAN, wanted, test))
    }
}

struct Item<'a> {
    corners: &'a [Point],
    number: u32,
    key: i128,
}

fn across_longest_edge(items: &[Item]) -> Point {
    let edges = items.iter().flat_map(|item| item.corners.windows(2)).map(|ends| ends[1] - ends[0]);
    edges.max_by_key(|edge| edge.longest()).unwrap_or(Point::ZERO).right()
}

/// Orders items in the direction in which they overlap each other least.
fn spread_out(items: &mut [Item]) {
    let (mut best, mut least) = (Point::ZERO, f64::INFINITY);
    for direction in [Point::new(1, 0), Point::new(0, 1), across_longest_edge(items)] {
        let (mut all, mut covered) = (NO_SHADOW, direction.longest() as f64);
        for item in items.iter() {
            let own = shadow(item.corners, direction);
            (all, covered) = (union(all, own), covered + estimate(own[1] - own[0]));
        }
        let layers = covered / estimate(all[1] - all[0]);
        if layers < least {
            (best, least) = (direction, layers);
        }
    }
    items.iter_mut().for_each(|item| item.key = shadow(item.corners, best).iter().sum());
    items.sort_unstable_by_key(|item| item.key);
}
