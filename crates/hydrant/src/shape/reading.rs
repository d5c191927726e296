//! From the lattice back to a shape, which rounds to what it came from.

use super::{Capsule, Circle, Rect, Shape, ShapeForm};
use crate::geometry::{Figure, Member};
use crate::lattice::{Point, STEPS_PER_UNIT, units};
use crate::vector::Vector;
use alloc::vec::Vec;

impl Shape {
    /// A list of points is measured from `origin`.
    pub(crate) fn of_figure(figure: &Figure, origin: Point) -> Self {
        let all = |points: &Vec<Point>| points.iter().map(|&point| (point - origin).to_units()).collect();
        let middle = |a: Point, b: Point| (a + b).to_units() * 0.5;
        let form = match *figure {
            Figure::Box(bounds) => return Rect::from_bounds(bounds).into(),
            Figure::Round(bounds) => {
                let (Vector { x, y }, size) = (middle(bounds.min, bounds.max), bounds.size().to_units());
                let is_circle = size.x == size.y;
                return if is_circle {
                    Circle::new(x, y, size.x / 2.0).into()
                } else {
                    Capsule::new(x, y, size.x, size.y).into()
                };
            }
            Figure::Capsule([from, to], radius) => {
                let (Vector { x, y }, axis, width) = (middle(from, to), (to - from).real(), units(2 * radius));
                let capsule = Capsule::new(x, y, axis.length() / STEPS_PER_UNIT + width, width);
                return Self::from(capsule).rotated(libm::atan2(axis.y, axis.x).to_degrees());
            }
            Figure::Polygon(ref points) => ShapeForm::Polygon { points: all(points), holes: Vec::new() },
            Figure::Rings(ref rings) => {
                ShapeForm::Polygon { points: all(&rings[0]), holes: rings[1..].iter().map(all).collect() }
            }
            Figure::Polyline(ref points) => ShapeForm::Polyline { points: all(points) },
        };
        Self::new(form, origin.to_units())
    }

    pub(crate) fn of_member(member: &Member) -> Self {
        Self { info: member.info, ..Self::of_figure(&member.figure, Point::ZERO) }
    }

    /// A compound whose position is `origin`, unless there is only one member and that has no settings of its own.
    pub(crate) fn of_members(members: impl ExactSizeIterator<Item = Member>, origin: Point) -> Self {
        let (count, mut parts) = (members.len(), Vec::new());
        for member in members {
            if count == 1 && member.info.is_unset() {
                return Self::of_figure(&member.figure, origin);
            }
            parts.push(Self::of_member(&member.shifted(-origin)));
        }
        Self::new(ShapeForm::Compound { parts }, origin.to_units())
    }
}
