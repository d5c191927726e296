//! Where the rest of a move leads once a surface has turned it.

use super::tolerances::SHORTEST_LEG;
use crate::geometry::Face;
use crate::lattice::{Direction, Point, Real};
use crate::store::Gait;

/// What a mover keeps of its move when it meets a surface.
#[derive(Debug, Clone, Copy)]
pub enum Style<'a> {
    /// The part that lies along the surface.
    TopDown,
    /// Horizontal speed on floors and ceilings, and vertical speed on walls.
    Platformer { gait: &'a Gait, is_walking: bool },
    /// Its speed `along` a push, unless that takes more than `leverage` times the distance.
    Pressed { along: Point, leverage: f64 },
}

impl<'a> Style<'a> {
    #[inline]
    pub fn of(gait: Option<&'a Gait>) -> Self {
        gait.map_or(Self::TopDown, |gait| Self::Platformer { gait, is_walking: false })
    }

    #[inline]
    pub fn gait(self) -> Option<&'a Gait> {
        if let Self::Platformer { gait, .. } = self { Some(gait) } else { None }
    }

    /// The gait of an actor that is following the ground.
    #[inline]
    pub fn walking(self) -> Option<&'a Gait> {
        if let Self::Platformer { gait, is_walking: true } = self { Some(gait) } else { None }
    }

    /// A platformer's floor, wall or ceiling acts along one axis, whatever its slant. This is the way that it faces.
    #[inline(always)]
    pub fn facing(self, normal: Point) -> Option<Direction> {
        let gait = self.gait()?;
        if gait.is_wall(normal) { gait.across() } else { gait.up }.facing_like(normal)
    }
}

/// Where a leg does just what was asked, so that the rest follows by subtraction, with no rounding.
#[derive(Debug, Clone, Copy)]
pub enum Exact {
    Wholly,
    Along(Direction),
    Nowhere,
}

/// A straight line to try.
#[derive(Debug, Clone, Copy)]
pub struct Leg {
    pub goal: Point,
    /// How much of the rest of the request it uses up.
    pub share: f64,
    pub exact: Exact,
}

/// Where a mover is, and what is left of its request.
#[derive(Debug, Clone, Copy)]
pub struct Course {
    pub at: Point,
    pub rest: Point,
}

impl Course {
    /// `None` if the surface leaves nothing of the move. `lip` is the highest that the mover steps over.
    #[inline]
    pub fn deflect(self, style: Style, face: &Face, lip: i64) -> Option<Leg> {
        match style {
            Style::Pressed { along, leverage } => self.squeeze(face, along, leverage),
            Style::Platformer { gait, .. } if gait.up.is_slanted() => self.deflect_platformer(gait, face, lip),
            _ if face.normal.is_axial() => {
                self.keep(face, Direction::along(face.normal.major_axis().other()), i64::MAX)
            }
            Style::TopDown => self.project(face, self.rest),
            Style::Platformer { gait, .. } => self.deflect_platformer(gait, face, lip),
        }
    }

    #[inline(never)]
    fn deflect_platformer(self, gait: &Gait, face: &Face, lip: i64) -> Option<Leg> {
        let (up, across) = (gait.up, gait.across());
        // As along an axis, a face that is square to the actor does not end its leg.
        if let Some(kept) = [across, up].into_iter().find(|kept| kept.lean(face.normal) == 0) {
            return self.keep(face, kept, i64::MAX);
        } else if !gait.is_wall(face.normal) {
            return self.keep_to_end(face, across, lip);
        }
        let opposes = |direction: Direction| direction.of(self.rest).signum() == -direction.lean(face.normal).signum();
        let is_nearly_level = across.lean(face.normal).abs() < up.lean(face.normal).abs();
        if is_nearly_level && opposes(up) {
            // Keeping the speed of a fall would fling the actor sideways.
            self.project(face, if opposes(across) { up * up.of(self.rest) } else { self.rest })
        } else {
            self.keep_to_end(face, up, lip)
        }
    }

    #[inline]
    fn project(self, face: &Face, motion: Point) -> Option<Leg> {
        let tangent = face.normal.right().real();
        self.along(face, tangent * (motion.real().dot(tangent) / tangent.dot(tangent)))
    }

    /// The direction is never rounded, only the goal, and that outward.
    #[inline]
    fn along(self, face: &Face, motion: Real) -> Option<Leg> {
        let goal = self.at + motion.round();
        (goal != self.at).then(|| Leg {
            goal: face.rest_on(goal, face.normal.major_axis()),
            share: 1.0,
            exact: Exact::Nowhere,
        })
    }

    /// Does what was asked along `kept` or against it, up to `limit`, and follows the face in the other direction.
    #[inline]
    pub fn keep(self, face: &Face, kept: Direction, limit: i64) -> Option<Leg> {
        let asked = kept.of(self.rest);
        let length = asked.min(limit).max(-limit);
        if length == 0 {
            return None;
        }
        let straight = self.at + kept * length;
        let is_level = !kept.is_slanted() && kept.lean(face.normal) == 0;
        let goal = if is_level { straight } else { face.rest_along(straight, kept.right()) };
        let share = if length == asked { 1.0 } else { length as f64 / asked as f64 };
        Some(Leg { goal, share, exact: Exact::Along(kept) })
    }

    /// Past a slanted face's end its line would lift or shove the actor for no reason, so the leg ends there.
    pub fn keep_to_end(self, face: &Face, kept: Direction, lip: i64) -> Option<Leg> {
        let heading = kept.turned_toward(self.rest)?;
        let [a, b] = face.ends.map(|end| heading.of(end - self.at));
        let (to_end, radius) = (a.max(b) as f64, face.radius as f64);
        let forward = heading.unit().dot(face.normal.unit());
        let sideways = heading.unit().cross(face.normal.unit()).abs();
        // How far a disc stands out beyond the point of contact.
        let bulge = radius * (1.0 - sideways);
        let extent = if !face.is_round() {
            to_end + radius * forward
        } else if to_end <= 0.0 {
            to_end + radius
        } else if bulge <= lip as f64 {
            to_end
        } else {
            // A tangent has cleared its disc when it leaves the square round it.
            bulge * sideways / forward.abs()
        };
        self.keep(face, kept, (extent as i64 + 1).max(SHORTEST_LEG))
    }

    #[inline(never)]
    fn squeeze(self, face: &Face, along: Point, leverage: f64) -> Option<Leg> {
        let (tangent, push) = (face.normal.right().unit(), along.unit());
        let (needed, rate) = (self.rest.real().dot(push), tangent.dot(push));
        if needed <= 0.0 || rate.abs() * leverage < 1.0 {
            None
        } else if along.is_axial() {
            self.keep(face, Direction::along(along.major_axis()), i64::MAX)
        } else {
            self.along(face, tangent * (needed / rate + rate.signum()))
        }
    }
}
