//! The obstacle between two shapes of which at least one is slanted.
//!
//! Each test looks only at the edges that face its point, or its segment's start. So the others need not be there.

use super::disc::Disc;
use super::edge::Edge;
use super::entry::{Border, Entry, Feature};
use crate::geometry::exact::{estimate, square};
use crate::geometry::face::Face;
use crate::lattice::{Bounds, Point, clamp};
use core::cmp::Ordering;

/// All within `radius` of a convex polygon or a segment.
#[derive(Clone, Copy)]
pub struct RoundedPolygon<'a> {
    pub edges: &'a [Edge],
    pub radius: i64,
}

impl RoundedPolygon<'_> {
    /// Compares the distance from the core to `point`, which is negative inside, with `distance`.
    pub fn compare_distance(self, point: Point, distance: i64) -> Ordering {
        let mut to_nearest_end = None::<i128>;
        for edge in self.edges {
            let height = edge.height_of(point);
            if height < 0 {
                continue;
            }
            let against_line = edge.compare(height, distance);
            let Some(end) = edge.end_passed_by(point).filter(|_| against_line.is_le()) else { return against_line };
            to_nearest_end = Some((point - end).length_squared().min(to_nearest_end.unwrap_or(i128::MAX)));
        }
        to_nearest_end.map_or(Ordering::Less, |squared| squared.cmp(&square(distance)))
    }

    #[inline(never)]
    pub fn faces_near(self, point: Point, reach: i64, visit: &mut dyn FnMut(Face)) -> bool {
        let within = square(self.radius + reach);
        // The nearest end of the edges that face the point, with its distance squared.
        let mut nearest = None::<(i128, Point)>;
        for edge in self.edges {
            let height = edge.height_of(point);
            if height < 0 {
                continue;
            } else if edge.compare(height, self.radius + reach).is_gt() {
                return false;
            }
            let (distance, end) = match edge.end_passed_by(point) {
                Some(end) => ((point - end).length_squared(), end),
                None if self.radius == 0 => (0, point),
                None if edge.compare(height, self.radius).is_lt() => return true,
                None => {
                    visit(edge.face(self.radius));
                    return false;
                }
            };
            if self.radius == 0 && distance <= within {
                visit(edge.face(0));
            }
            nearest = nearest.filter(|nearest| nearest.0 <= distance).or(Some((distance, end)));
        }
        let Some((distance, corner)) = nearest else { return true };
        if self.radius > 0 && (square(self.radius)..=within).contains(&distance) {
            visit(Face::round(corner, point, self.radius));
        }
        distance < square(self.radius)
    }

    #[inline(always)]
    pub fn sweep(self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        if self.radius == 0 { self.sweep_sharp(from, delta, border) } else { self.sweep_round(from, delta, border) }
    }

    #[inline(never)]
    fn sweep_sharp(self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        // By the face's own normal, so that flush faces of any length give the same time.
        let entry_through = |edge: &Edge, feature: Feature| {
            let normal = edge.face(0).normal;
            Entry { time: estimate(normal.dot(from - edge.from)) / estimate(-normal.dot(delta)), feature }
        };
        let mut at_corner = None::<(u32, &Edge)>;
        for (number, edge) in (0..).zip(self.edges) {
            // Seen along the line, the edges that face it run from left to right.
            let (left, right) = (delta.cross(edge.from - from), delta.cross(edge.to - from));
            if left < 0 || right > 0 || left == right {
                continue;
            }
            let gap = edge.height_of(from);
            if gap < 0 || !border.is_met(gap.cmp(&(left - right))) {
                return None;
            } else if left > 0 && right < 0 {
                return Some(entry_through(edge, Feature::Edge(number)));
            } else if let Some(other) = at_corner.replace((number, edge)) {
                let [first, second] =
                    if edge.precedes(other.1) { [(number, edge), other] } else { [other, (number, edge)] };
                return Some(entry_through(first.1, Feature::BothEdges([first.0, second.0])));
            }
        }
        // Through a corner that shows it only one edge, it only grazes.
        at_corner.filter(|_| border == Border::Counts).map(|(number, edge)| entry_through(edge, Feature::Edge(number)))
    }

    /// The segment meets the obstacle if it comes within the radius of an edge: at its own end, at a corner, or by crossing.
    #[inline(never)]
    fn sweep_round(self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        let (to, reach) = (from + delta, Bounds::between(from, from + delta).grown(self.radius));
        let (mut is_met, mut through_flat, mut through_disc) = (false, None, None::<Entry>);
        for (number, edge) in (0..).zip(self.edges) {
            let (at_start, at_end) = (edge.height_of(from), edge.height_of(to));
            if at_start < 0 {
                continue;
            } else if !border.is_met(edge.compare(at_start.min(at_end), self.radius)) {
                return None;
            }
            if at_end < at_start {
                let crosses = || delta.cross(edge.from - from) >= 0 && delta.cross(edge.to - from) <= 0;
                is_met |= if at_end >= 0 { edge.end_passed_by(to).is_none() } else { crosses() };
                let time = self.time_through_flat(edge, from, delta, [at_start, at_end]);
                through_flat = through_flat.or(time.map(|time| Entry { time, feature: Feature::Edge(number) }));
                if is_met && through_flat.is_some() {
                    return through_flat;
                }
            }
            for (end, center) in (0..).zip([edge.from, edge.to]).filter(|&(_, end)| reach.meets(Bounds::point(end))) {
                let disc = Disc { center, radius: self.radius };
                if disc.is_met(from, delta, border) {
                    let entry = Entry { time: disc.time(from, delta), feature: Feature::Disc(2 * number + end) };
                    through_disc = through_disc.filter(|first| first.time <= entry.time).or(Some(entry));
                    is_met = true;
                }
            }
        }
        if !is_met || self.compare_distance(from, self.radius).is_lt() {
            return None;
        }
        // At a graze the estimates can miss what the exact test found, and then the nearest corner is as good as any.
        through_flat.or(through_disc).or_else(|| self.entry_at_end(to))
    }

    #[cold]
    fn entry_at_end(self, end: Point) -> Option<Entry> {
        let corners = (0..).zip(self.edges.iter().flat_map(|edge| [edge.from, edge.to]));
        let (number, _) = corners.min_by_key(|&(_, corner)| (end - corner).length_squared())?;
        Some(Entry { time: 1.0, feature: Feature::Disc(number) })
    }

    /// An estimate of when a segment that comes toward an edge's face from outside it gets there, if that is between its ends.
    #[inline(always)]
    fn time_through_flat(self, edge: &Edge, from: Point, delta: Point, [at_start, at_end]: [i128; 2]) -> Option<f64> {
        if edge.compare(at_start, self.radius).is_lt() {
            return None;
        }
        let time =
            clamp((estimate(at_start) - self.radius as f64 * edge.length) / estimate(at_start - at_end), 0.0, 1.0);
        let along = ((from - edge.from).real() + delta.real() * time).dot((edge.to - edge.from).real()) / edge.length;
        // The allowance keeps an entry at the very end from being lost between the face and the disc.
        let allowance = 1e-14 * (edge.length + delta.longest() as f64 + self.radius as f64);
        (along >= -allowance && along <= edge.length + allowance).then_some(time)
    }
}
