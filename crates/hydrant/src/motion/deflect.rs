//! Where the rest of a move leads once a surface has turned it.

use super::slide::{Leg, Slide, Style};
use super::surface::REACH;
use crate::geometry::Face;
use crate::lattice::{Axis, Point, Real};

impl Slide<'_, '_> {
    /// `None` if the surface leaves nothing of the move.
    pub fn deflect(&self, face: &Face) -> Option<Leg> {
        let normal = face.normal;
        match self.style {
            Style::Pressed { along, leverage } => self.squeeze(face, along, leverage),
            _ if normal.is_axial() => self.keep(face, normal.major_axis().other(), i64::MAX),
            Style::TopDown => self.project(face, self.rest),
            Style::Platformer(gait) if !gait.is_wall(normal) => self.keep_to_end(face, Axis::X),
            // On a wall that is nearly level, keeping the speed of a fall would fling the actor sideways.
            Style::Platformer(_) if normal.x.abs() < normal.y.abs() && self.rest.y.signum() == -normal.y.signum() => {
                let is_uphill = self.rest.x.signum() == -normal.x.signum();
                self.project(face, Point::new(if is_uphill { 0 } else { self.rest.x }, self.rest.y))
            }
            Style::Platformer(_) => self.keep_to_end(face, Axis::Y),
        }
    }

    fn project(&self, face: &Face, motion: Point) -> Option<Leg> {
        let tangent = face.normal.right().unit();
        self.along(face, tangent * motion.real().dot(tangent))
    }

    /// The direction is never rounded, only the goal, and that outward.
    fn along(&self, face: &Face, motion: Real) -> Option<Leg> {
        let goal = Some(self.at + motion.round()).filter(|&goal| goal != self.at)?;
        Some(Leg { goal: face.rest_on(goal, face.normal.major_axis()), share: 1.0, exact: [false; 2] })
    }

    /// Does what was asked on one axis, up to `limit`, and follows the face on the other.
    pub fn keep(&self, face: &Face, axis: Axis, limit: i64) -> Option<Leg> {
        let length = self.rest[axis].clamp(-limit, limit);
        let goal = self.at + Point::along(axis, length);
        let goal = if face.normal[axis] == 0 { goal } else { face.rest_on(goal, axis.other()) };
        (length != 0).then(|| Leg::keeping(axis, goal, length as f64 / self.rest[axis] as f64))
    }

    /// Past a slanted face's end its line would lift or shove the actor for no reason, so the leg ends there.
    fn keep_to_end(&self, face: &Face, axis: Axis) -> Option<Leg> {
        let (sign, unit) = (self.rest[axis].signum(), face.normal.unit());
        let to_end = face.ends.map(|end| (end - self.at)[axis] * sign).into_iter().max().unwrap_or(0) as f64;
        let radius = face.radius as f64;
        let bulge = radius * (1.0 - unit[axis.other()].abs());
        let extent = match face.is_round() {
            false => to_end + radius * unit[axis] * sign as f64,
            true if to_end <= 0.0 => to_end + radius,
            true if bulge <= self.field.lip() as f64 => to_end,
            // A tangent has cleared its disc when it leaves the square round it.
            true => bulge * (unit[axis.other()] / unit[axis]).abs(),
        };
        self.keep(face, axis, (extent as i64 + 1).max(3 * REACH))
    }

    fn squeeze(&self, face: &Face, along: Point, leverage: f64) -> Option<Leg> {
        let (tangent, push) = (face.normal.right().unit(), along.unit());
        let (needed, rate) = (self.rest.real().dot(push), tangent.dot(push));
        if needed <= 0.0 || rate.abs() * leverage < 1.0 {
            None
        } else if along.is_axial() {
            self.keep(face, along.major_axis(), i64::MAX)
        } else {
            self.along(face, tangent * (needed / rate + rate.signum()))
        }
    }
}
