//! The one sweep: whether, when and through which face a segment enters an obstacle.

use super::convex::edges;
use super::exact::{compare_distance, estimate, square};
use super::face::Face;
use super::obstacle::Obstacle;
use crate::lattice::{Bounds, Point};
use core::cmp::Ordering;

#[derive(Debug, Clone, Copy)]
pub struct Entry {
    /// From 0 to 1.
    pub time: f64,
    pub face: Face,
    /// The second face, where the segment enters exactly through a sharp corner.
    pub twin: Option<Face>,
}

impl Obstacle<'_> {
    /// `None` if the segment stays outside or on the border, or starts inside. That much is exact.
    #[inline]
    pub fn entry(&self, from: Point, delta: Point) -> Option<Entry> {
        if self.bounds.overlaps(Bounds::between(from, from + delta)) {
            self.meet(from, delta, Ordering::Less)
        } else {
            None
        }
    }

    /// As `entry`, but reaching the border is enough. The segment must start outside it.
    pub(super) fn first_touch(&self, from: Point, delta: Point) -> Option<Entry> {
        self.meet(from, delta, Ordering::Equal)
    }

    /// A point counts as met when its distance from the border compares with zero as `bar` or less.
    fn meet(&self, from: Point, delta: Point, bar: Ordering) -> Option<Entry> {
        if self.radius == 0 {
            self.core_entry(from, delta, bar)
        } else {
            self.is_rounded_met(from, delta, bar).then(|| self.rounded_entry(from, delta))
        }
    }

    fn core_entry(&self, from: Point, delta: Point, bar: Ordering) -> Option<Entry> {
        let (mut entry, mut left, mut right) = (None::<Entry>, false, false);
        for (a, b) in edges(self.corners) {
            let (side_a, side_b) = (delta.cross(a - from), delta.cross(b - from));
            (left, right) = (left | (side_a > 0), right | (side_a < 0));
            // Seen along the line, the edges that face it run from left to right.
            if side_a < 0 || side_b > 0 || side_a == side_b {
                continue;
            }
            let (gap, approach) = ((from - a).cross(b - a), side_a - side_b);
            if gap < 0 || gap.cmp(&approach) > bar {
                return None;
            }
            let face = Face::flat(a, b, 0);
            match &mut entry {
                Some(entry) => entry.twin = Some(face),
                None => {
                    let time = estimate(face.normal.dot(from - a)) / estimate(-face.normal.dot(delta));
                    entry = Some(Entry { time, face, twin: None });
                }
            }
        }
        entry.filter(|_| left && right || bar.is_eq())
    }

    /// The distance between a segment and the core is taken at an end of the one or a corner of the other, or is zero.
    fn is_rounded_met(&self, from: Point, delta: Point, bar: Ordering) -> bool {
        let to = from + delta;
        let length = delta.dot(delta);
        let (mut ends_within, mut ends_in_core, mut may_cross) = (false, self.corners.len() > 2, true);
        for (a, b) in edges(self.corners) {
            let edge = b - a;
            let at_end = (to - a).cross(edge);
            if at_end < 0 {
                continue;
            }
            let at_start = (from - a).cross(edge);
            let against = |outside| compare_distance(outside, edge.dot(edge), self.radius);
            if at_start > 0 && against(at_start.min(at_end)) > bar {
                return false;
            }
            ends_in_core = false;
            may_cross &= at_start <= 0;
            ends_within |= (0..=edge.dot(edge)).contains(&(to - a).dot(edge)) && against(at_end) <= bar;
        }
        let passes_within = |corner: Point| {
            let ahead = (corner - from).dot(delta);
            if ahead >= length {
                (corner - to).dot(corner - to).cmp(&square(self.radius)) <= bar
            } else {
                ahead > 0 && compare_distance(delta.cross(corner - from).abs(), length, self.radius) <= bar
            }
        };
        // A segment that starts outside is a radius from the core.
        let crosses_core = || {
            may_cross && 2 * delta.longest() >= self.radius && self.core_entry(from, delta, Ordering::Equal).is_some()
        };
        (ends_within || ends_in_core || self.corners_near(from, delta).any(passes_within) || crosses_core())
            && !self.contains(from)
    }

    /// At least the corners whose discs the segment meets.
    #[inline]
    fn corners_near(&self, from: Point, delta: Point) -> impl Iterator<Item = Point> {
        let Bounds { min, max } = Bounds::between(from, from + delta).grown(self.radius + 1);
        self.corners.iter().copied().filter(move |corner| {
            (corner.x - min.x) | (max.x - corner.x) | (corner.y - min.y) | (max.y - corner.y) >= 0
        })
    }

    fn rounded_entry(&self, from: Point, delta: Point) -> Entry {
        let (radius, step) = (self.radius as f64, delta.real());
        for (a, b) in edges(self.corners) {
            let (edge, face) = (b - a, Face::flat(a, b, self.radius));
            let approach = edge.cross(delta);
            if approach > 0 && face.clears(from) {
                let time = (face.gap(from) * edge.real().length() / estimate(approach)).clamp(0.0, 1.0);
                let along = estimate((from - a).dot(edge)) + time * estimate(delta.dot(edge));
                if (0.0..=estimate(edge.dot(edge))).contains(&along) {
                    return Entry { time, face, twin: None };
                }
            }
        }
        let mut first = (1.0, None);
        for corner in self.corners_near(from, delta) {
            let offset = corner - from;
            let (ahead, aside) = (estimate(offset.dot(delta)), estimate(delta.cross(offset)));
            let reach = radius * radius * step.dot(step);
            // The allowance keeps a graze that the exact test found from being lost to rounding.
            if ahead > 0.0 && aside * aside <= reach * (1.0 + 1e-14) {
                let root = libm::sqrt((reach - aside * aside).max(0.0));
                let time = estimate(offset.dot(offset) - square(self.radius)).max(0.0) / (ahead + root);
                first = if time < first.0 { (time, Some(corner)) } else { first };
            }
        }
        let (time, corner) = (first.0, first.1.unwrap_or_else(|| self.nearest_corner(from + delta)));
        Entry { time, face: Face::round(corner, from + delta.scaled(time), self.radius), twin: None }
    }

    /// When the segment is inside, if it ever is.
    pub fn time_inside(&self, from: Point, delta: Point) -> Option<(f64, f64)> {
        let since = |from, delta| if self.contains(from) { Some(0.0) } else { self.entry(from, delta).map(|e| e.time) };
        Some((since(from, delta)?, 1.0 - since(from + delta, -delta)?))
    }
}
