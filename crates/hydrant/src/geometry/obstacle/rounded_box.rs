//! The obstacle that a box, a circle or an upright capsule is to another of them.

use super::disc::Disc;
use super::entry::{Border, Entry, Feature};
use crate::geometry::exact::square;
use crate::geometry::face::Face;
use crate::lattice::{Axis, Bounds, Point};
use core::cmp::Ordering;

/// All within `radius` of a box, which may be a line or a point if there is a radius.
#[derive(Clone, Copy)]
pub struct RoundedBox {
    pub core: Bounds,
    pub radius: i64,
}

impl RoundedBox {
    /// Compares the distance from the core to `point` with `distance`.
    #[inline]
    pub fn compare_distance(self, point: Point, distance: i64) -> Ordering {
        (point - self.core.nearest(point)).length_squared().cmp(&square(distance))
    }

    /// `point` must be within `reach` of the obstacle's bounds.
    #[inline(always)]
    pub fn faces_near(self, point: Point, reach: i64, mut visit: impl FnMut(Face)) -> bool {
        let Self { core, radius } = self;
        if radius == 0 {
            return self.sharp_faces_near(point, reach, visit);
        }
        let nearest = core.nearest(point);
        let away = point - nearest;
        let distance = away.length_squared();
        if distance > square(radius + reach) {
            return false;
        } else if distance < square(radius) {
            return true;
        }
        let is_beside_edge = away.x == 0 && core.size().x > 0 || away.y == 0 && core.size().y > 0;
        visit(if is_beside_edge {
            Face::side_of(core, away.signum(), radius)
        } else {
            Face::round(nearest, point, radius)
        });
        false
    }

    #[inline(always)]
    fn sharp_faces_near(self, point: Point, reach: i64, mut visit: impl FnMut(Face)) -> bool {
        let Bounds { min, max } = self.core;
        let side = |axis: Axis| i64::from(point[axis] >= max[axis]) - i64::from(point[axis] <= min[axis]);
        let mut outside = Point::new(side(Axis::X), side(Axis::Y));
        if outside == Point::ZERO {
            return true;
        } else if !outside.is_axial() {
            if self.compare_distance(point, reach).is_gt() {
                return false;
            }
            visit(Face::side_of(self.core, Point::new(outside.x, 0), 0));
            outside.x = 0;
        }
        visit(Face::side_of(self.core, outside, 0));
        false
    }

    /// The segment's bounds must be known to meet this obstacle's.
    #[inline(always)]
    pub fn sweep(self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        if self.radius == 0 {
            self.sweep_sharp(from, delta, border)
        } else if self.core.min == self.core.max {
            sweep_disc(Disc { center: self.core.min, radius: self.radius }, from, delta, border)
        } else {
            self.sweep_round(from, delta, border)
        }
    }

    #[inline(always)]
    fn sweep_sharp(self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        // Mirrored, so that the segment goes toward positive x and y.
        let Bounds { min, max } = self.core.shifted(-from);
        let mirrored = |axis: Axis| if delta[axis] < 0 { (-max[axis], -min[axis]) } else { (min[axis], max[axis]) };
        let ((near_x, far_x), (near_y, far_y)) = (mirrored(Axis::X), mirrored(Axis::Y));
        let (near, length) = (Point::new(near_x, near_y), Point::new(delta.x.abs(), delta.y.abs()));
        if near.x < 0 && near.y < 0 {
            return None;
        }
        // The side is that of the axis on which the box is reached last.
        let x_against_y = if length.is_axial() { length.x.cmp(&length.y) } else { near.cross(length).cmp(&0) };
        // The line may pass beyond the far end of that side.
        let (axis, past_end) = match x_against_y {
            Ordering::Greater => (Axis::X, Point::new(near_x, far_y).cross(length)),
            _ => (Axis::Y, length.cross(Point::new(far_x, near_y))),
        };
        let feature = if x_against_y.is_eq() { Feature::BothSides } else { Feature::Side(axis) };
        border.is_met(past_end.cmp(&0)).then(|| Entry { time: near[axis] as f64 / length[axis] as f64, feature })
    }

    #[inline(never)]
    fn sweep_round(self, from: Point, delta: Point, border: Border) -> Option<Entry> {
        let through_side = |axis: Axis| self.flat_entry(axis, from, delta, border);
        if let Some(entry) = through_side(Axis::X).or_else(|| through_side(Axis::Y)) {
            return Some(entry);
        }
        if self.compare_distance(from, self.radius).is_lt() {
            return None;
        }
        let reach = Bounds::between(from, from + delta).grown(self.radius);
        let mut first = None::<Entry>;
        for number in (0..4).filter(|&number| reach.meets(Bounds::point(self.corner(number)))) {
            let disc = Disc { center: self.corner(number), radius: self.radius };
            if disc.is_met(from, delta, border) {
                let entry = Entry { time: disc.time(from, delta), feature: Feature::Disc(number) };
                first = first.filter(|first| first.time <= entry.time).or(Some(entry));
            }
        }
        first
    }

    /// Of the core, from 0 to 3.
    #[inline(always)]
    pub fn corner(self, number: u32) -> Point {
        self.core.corner(Point::new((number & 1).into(), (number & 2).into()))
    }

    /// Through the flat face that the segment comes at along `axis`.
    #[inline(always)]
    fn flat_entry(self, axis: Axis, from: Point, delta: Point, border: Border) -> Option<Entry> {
        let (sign, across) = (delta[axis].signum(), axis.other());
        if self.core.size()[across] == 0 {
            return None;
        }
        let core = self.core.shifted(-from);
        let gap = core.corner(-delta)[axis] * sign - self.radius;
        let approach = delta[axis].abs();
        if gap < 0 || !border.is_met(gap.cmp(&approach)) {
            return None;
        }
        // Where it crosses the face's line, and the face's ends, all times `approach`.
        let crossing = i128::from(delta[across]) * i128::from(gap);
        let [low, high] = [core.min, core.max].map(|end| i128::from(end[across]) * i128::from(approach));
        (low..=high)
            .contains(&crossing)
            .then(|| Entry { time: gap as f64 / approach as f64, feature: Feature::Side(axis) })
    }
}

#[inline(never)]
fn sweep_disc(disc: Disc, from: Point, delta: Point, border: Border) -> Option<Entry> {
    let is_entered = disc.is_met(from, delta, border) && (disc.center - from).length_squared() >= square(disc.radius);
    is_entered.then(|| Entry { time: disc.time(from, delta), feature: Feature::Disc(0) })
}
