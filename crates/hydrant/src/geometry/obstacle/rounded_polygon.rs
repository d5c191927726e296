//! The obstacle between two shapes of which at least one is slanted.

use super::disc::{self, Disc};
use super::entry::{Border, Entry, Feature};
use crate::geometry::exact::{compare_distance, estimate, square};
use crate::geometry::face::Face;
use crate::geometry::hull::edges;
use crate::lattice::{Bounds, Point};
use core::cmp::Ordering;

/// All within `radius` of a convex polygon or a segment.
#[derive(Clone, Copy)]
pub struct RoundedPolygon<'a> {
    /// Counter-clockwise.
    pub corners: &'a [Point],
    pub radius: i64,
}

impl RoundedPolygon<'_> {
    /// Compares the distance from the core to `point`, which is negative inside, with `distance`.
    pub fn compare_distance(self, point: Point, distance: i64) -> Ordering {
        let mut is_in_core = true;
        for (from, to) in edges(self.corners) {
            let (edge, offset) = (to - from, point - from);
            let outside = offset.cross(edge);
            if outside < 0 {
                continue;
            }
            is_in_core = false;
            let against_line = compare_distance(outside, edge.length_squared(), distance);
            if against_line.is_gt() || (0..=edge.length_squared()).contains(&offset.dot(edge)) {
                return against_line;
            }
        }
        if is_in_core {
            Ordering::Less
        } else {
            (point - self.nearest_corner(point)).length_squared().cmp(&square(distance))
        }
    }

    #[inline(never)]
    pub fn faces_near(self, point: Point, reach: i64, visit: &mut dyn FnMut(Face)) -> bool {
        let within = square(self.radius + reach);
        // The nearest corner of the edges that face the point, with its distance squared.
        let mut nearest = None::<(i128, Point)>;
        for (from, to) in edges(self.corners) {
            let (edge, offset) = (to - from, point - from);
            let outside = offset.cross(edge);
            if outside < 0 {
                continue;
            }
            let (along, length) = (offset.dot(edge), edge.length_squared());
            if compare_distance(outside, length, self.radius + reach).is_gt() {
                return false;
            }
            let end = if along < 0 { from } else { to };
            let to_end = (point - end).length_squared();
            nearest = nearest.filter(|nearest| nearest.0 <= to_end).or(Some((to_end, end)));
            let is_beside_edge = (0..=length).contains(&along);
            if self.radius == 0 && (is_beside_edge || to_end <= within) {
                visit(Face::flat(from, to, 0));
            } else if is_beside_edge {
                let is_inside = compare_distance(outside, length, self.radius).is_lt();
                if !is_inside {
                    visit(Face::flat(from, to, self.radius));
                }
                return is_inside;
            }
        }
        let Some((distance, corner)) = nearest else { return true };
        if self.radius > 0 && (square(self.radius)..=within).contains(&distance) {
            visit(Face::round(corner, point, self.radius));
        }
        distance < square(self.radius)
    }

    fn number_of_nearest_corner(self, point: Point) -> usize {
        (0..self.corners.len()).min_by_key(|&number| (point - self.corners[number]).length_squared()).unwrap_or(0)
    }

    pub fn nearest_corner(self, point: Point) -> Point {
        self.corners[self.number_of_nearest_corner(point)]
    }

    /// The core may also be a single point here.
    pub fn shallowest_face(self, point: Point) -> Face {
        let mut best = None::<(f64, Face)>;
        let mut is_outside_core = self.corners.len() < 3;
        for (from, to) in edges(self.corners) {
            let (edge, offset, face) = (to - from, point - from, Face::flat(from, to, self.radius));
            let outside = offset.cross(edge);
            if outside >= 0 && (0..=edge.length_squared()).contains(&offset.dot(edge)) {
                return face;
            }
            is_outside_core |= outside > 0;
            let height = estimate(outside) / edge.real().length();
            best = best.filter(|best| best.0 >= height).or(Some((height, face)));
        }
        match best {
            Some((_, face)) if !is_outside_core => face,
            _ => Face::round(self.nearest_corner(point), point, self.radius),
        }
    }

    /// The core may also be a single point here.
    pub fn leads_deeper(self, point: Point, direction: Point) -> bool {
        let shallowest = self.shallowest_face(point);
        let is_at_center = shallowest.is_round() && shallowest.ends[0] == point;
        // On a ridge, such as the middle of a box, several ways out are equally short, and all must grow longer.
        let faces = edges(self.corners).map(|(from, to)| Face::flat(from, to, self.radius));
        let mut as_shallow =
            faces.filter(|face| face.margin(point) >= 0.0 && (face.gap(point) - shallowest.gap(point)).abs() <= 1.0);
        !is_at_center && shallowest.normal.dot(direction) < 0 && as_shallow.all(|face| face.normal.dot(direction) < 0)
    }

    #[inline(never)]
    pub fn sweep(self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        if self.radius == 0 {
            self.sweep_core(from, delta, border)
        } else {
            self.is_met(from, delta, border).then(|| self.estimate_entry(from, delta))
        }
    }

    fn sweep_core(self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        let mut entry = None::<Entry>;
        let (mut has_corner_on_left, mut has_corner_on_right) = (false, false);
        for (number, (a, b)) in (0..).zip(edges(self.corners)) {
            let (side_a, side_b) = (delta.cross(a - from), delta.cross(b - from));
            has_corner_on_left |= side_a > 0;
            has_corner_on_right |= side_a < 0;
            // Seen along the line, the edges that face it run from left to right.
            if side_a < 0 || side_b > 0 || side_a == side_b {
                continue;
            }
            let (gap, approach) = ((from - a).cross(b - a), side_a - side_b);
            if gap < 0 || !border.is_met(gap.cmp(&approach)) {
                return None;
            }
            entry = Some(match entry {
                Some(Entry { time, feature: Feature::Edge(first) }) => {
                    Entry { time, feature: Feature::BothEdges(if first + 1 == number { first } else { number }) }
                }
                _ => {
                    // By the face's own normal, so that flush faces of any length give the same time.
                    let normal = Face::flat(a, b, 0).normal;
                    Entry {
                        time: estimate(normal.dot(from - a)) / estimate(-normal.dot(delta)),
                        feature: Feature::Edge(number),
                    }
                }
            });
        }
        entry.filter(|_| has_corner_on_left && has_corner_on_right || border == Border::Counts)
    }

    /// The distance between a segment and the core is taken at an end of the one or a corner of the other, or is zero.
    fn is_met(self, from: Point, delta: Point, border: Border) -> bool {
        let to = from + delta;
        let (mut ends_beside_edge, mut ends_in_core, mut may_cross) = (false, true, true);
        for (a, b) in edges(self.corners) {
            let edge = b - a;
            let at_end = (to - a).cross(edge);
            if at_end < 0 {
                continue;
            }
            let at_start = (from - a).cross(edge);
            let is_within = |outside| border.is_met(compare_distance(outside, edge.length_squared(), self.radius));
            if at_start > 0 && !is_within(at_start.min(at_end)) {
                return false;
            }
            ends_in_core = false;
            may_cross &= at_start <= 0;
            ends_beside_edge |= (0..=edge.length_squared()).contains(&(to - a).dot(edge)) && is_within(at_end);
        }
        let reach = Bounds::between(from, to).grown(self.radius);
        let passes = |&center: &Point| {
            reach.meets(Bounds::point(center)) && Disc { center, radius: self.radius }.is_met(from, delta, border)
        };
        // A segment that starts outside is a radius from the core, so a short one cannot reach that.
        let crosses_core = || {
            may_cross && 2 * delta.longest() >= self.radius && self.sweep_core(from, delta, Border::Counts).is_some()
        };
        let is_met = ends_beside_edge || ends_in_core || self.corners.iter().any(passes) || crosses_core();
        is_met && self.compare_distance(from, self.radius).is_ge()
    }

    /// For a segment that is known to meet it.
    fn estimate_entry(self, from: Point, delta: Point) -> Entry {
        for (number, (a, b)) in (0..).zip(edges(self.corners)) {
            let (edge, approach) = (b - a, (b - a).cross(delta));
            let outside = (from - a).cross(edge);
            if approach <= 0 || compare_distance(outside, edge.length_squared(), self.radius).is_lt() {
                continue;
            }
            let face = Face::flat(a, b, self.radius);
            let time = (face.gap(from) * edge.real().length() / estimate(approach)).clamp(0.0, 1.0);
            let along = estimate((from - a).dot(edge)) + time * estimate(delta.dot(edge));
            if (0.0..=estimate(edge.length_squared())).contains(&along) {
                return Entry { time, feature: Feature::Edge(number) };
            }
        }
        // Rounding can put an entry at the very end of a face past it, where the segment has not reached the disc.
        let at_the_end =
            || Entry { time: 1.0, feature: Feature::Disc(self.number_of_nearest_corner(from + delta) as u32) };
        disc::first_entry(self.corners, self.radius, from, delta, Border::Counts).unwrap_or_else(at_the_end)
    }
}
