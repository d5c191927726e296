//! Shifting an actor sideways past a corner that it barely clips: corner correction for a platformer actor's jump, and
//! corner assist for a top-down one.

use super::slide::{Detour, Leg, Slide};
use super::surface::{REACH, Surface};
use crate::lattice::{Axis, Bounds, Point};

impl<'a> Slide<'_, 'a> {
    pub fn round_corner(&mut self, blockers: &[Surface<'a>]) -> Option<Detour> {
        if self.corner_reach == 0 {
            None
        } else if self.gait().is_some() {
            blockers.iter().find(|surface| surface.face.normal.y < 0).and_then(|ceiling| self.correct(ceiling))
        } else {
            blockers.iter().find_map(|wall| self.assist(wall))
        }
    }

    /// The shift is free, so that the jump loses no height.
    fn correct(&mut self, ceiling: &Surface<'a>) -> Option<Detour> {
        let shift = self.opening(ceiling, Axis::Y, [self.corner_reach; 2]).filter(|_| self.rest.y > 0)?;
        let back = Point::new(self.rest.x.signum(), 0);
        let detour = self.sidestep(Axis::Y, shift)?;
        // Against the actor's wish it must end beside a wall, or it would only slide back under the corner.
        let is_wall = |surface: &Surface| surface.face.normal.y == 0;
        if shift * back.x < 0 && !self.field.blockers(detour.leg.goal, back).iter().any(is_wall) {
            return None;
        }
        Some(detour)
    }

    /// The shift is paid for out of the move, so that the actor steers rather than jumps.
    fn assist(&mut self, wall: &Surface<'a>) -> Option<Detour> {
        let ahead = wall.face.normal.major_axis();
        let (forward, aside) = (self.rest[ahead].abs(), self.rest[ahead.other()]);
        // It takes any opening that it slides past, and is never steered against a clear wish.
        let reach = |sign: i64| match aside * sign {
            toward if toward > 0 => self.corner_reach.max(toward),
            against => i64::from(-2 * against < forward) * self.corner_reach,
        };
        let shift = self
            .opening(wall, ahead, [reach(-1), reach(1)])
            .filter(|_| self.rest[ahead] * wall.face.normal[ahead].signum() < 0)?;
        let unasked = shift.abs() - (aside * shift.signum()).clamp(0, shift.abs());
        if unasked < forward {
            let detour = self.sidestep(ahead, shift)?;
            let left = (self.rest[ahead] - (detour.leg.goal - self.at)[ahead]).abs();
            self.rest[ahead] -= unasked.min(left) * self.rest[ahead].signum();
            return Some(detour);
        }
        self.field.reach(self.at, self.at + Point::along(ahead.other(), shift))?;
        self.record(wall, self.rest);
        let goal = self.at + Point::along(ahead.other(), shift - (unasked - forward) * shift.signum());
        Some(Detour { waypoints: [self.at; 2], leg: Leg { goal, share: 1.0, exact: [false; 2] } })
    }

    /// Far enough past a corner to be beside it rather than on it.
    fn nudge(&self, ahead: Axis) -> Point {
        Point::along(ahead, self.rest[ahead].signum() * (self.field.lip() + 2 * REACH))
    }

    /// The least shift across `ahead` that opens the way, within `reach` toward negative and toward positive.
    fn opening(&mut self, first: &Surface<'a>, ahead: Axis, reach: [i64; 2]) -> Option<i64> {
        // Looking as far ahead as aside tells a corner from the first face of a larger bulge.
        let (across, look) = (ahead.other(), self.nudge(ahead) + self.nudge(ahead).signum() * self.corner_reach);
        let mut toward = |sign: i64, reach: i64| {
            let (mut wall, mut last) = (*first, -1);
            loop {
                // A flat wall is followed to its end, but a slanted or round one counts only as a corner to get round.
                let reach = if wall.face.is_axial() { reach } else { reach.min(self.corner_reach) };
                let edge = Bounds::around(&wall.face.ends).grown(wall.face.radius);
                let shift = (edge.corner(Point::along(across, sign)) - self.at)[across] * sign;
                if shift <= last || shift > reach {
                    return None;
                }
                let beside = self.at + Point::along(across, shift * sign);
                let Some((_, next)) = self.field.first_hit(beside, look) else { return Some(shift * sign) };
                // Exactly at a corner the hit may name the face just left, so the next one is sought a step further.
                let further = self.field.first_hit(beside + Point::along(across, sign), look);
                (wall, last) = (further.map_or(next, |further| further.1), shift);
            }
        };
        let shifts = [toward(-1, reach[0]), toward(1, reach[1])];
        shifts.into_iter().flatten().min_by_key(|shift| (shift.abs(), -shift.signum() * self.rest[across].signum()))
    }

    fn sidestep(&mut self, ahead: Axis, shift: i64) -> Option<Detour> {
        let across = ahead.other();
        let beside = self.field.reach(self.at, self.at + Point::along(across, shift))?;
        let nudge = self.nudge(ahead)[ahead].clamp(-self.rest[ahead].abs(), self.rest[ahead].abs());
        let goal = self.field.reach(beside, beside + Point::along(ahead, nudge))?;
        // What was asked for in the direction of the shift is now done.
        self.rest[across] -= (self.rest[across] * shift.signum()).clamp(0, shift.abs()) * shift.signum();
        Some(Detour { waypoints: [self.at, beside], leg: Leg::keeping(ahead, goal, 0.0) })
    }
}
