//! Walking: a platformer actor that is on a floor and does not ask to rise follows the ground, face by face.

use super::frame::DOWN;
use super::options::Response;
use super::slide::{Closers, Leg, Slide, Turn, dedup_normals};
use super::surface::{REACH, Surface, Surfaces};
use crate::geometry::Face;
use crate::lattice::{Axis, Point};
use crate::sort::Arrange;
use crate::store::Gait;

impl<'a> Slide<'_, 'a> {
    /// What it stands on, of all that is `below` it.
    pub fn ground<'s>(&self, below: &'s [Surface<'a>]) -> Option<&'s Surface<'a>> {
        below.iter().find(|surface| self.is_floor(surface)).or(below.first().filter(|_| self.is_straddling))
    }

    pub fn is_on_floor(&mut self, at: Point) -> bool {
        match (self.gait(), self.field.sole_face(at)) {
            (Some(gait), Some(face)) => gait.is_floor(face.normal),
            _ => self.field.blockers(at, DOWN).iter().any(|surface| self.is_floor(surface)),
        }
    }

    /// One turn of the slide loop, on the ground.
    pub fn walk(&mut self, gait: Gait) -> Turn {
        let sign = self.rest.x.signum();
        if let Some(floor) = &self.field.sole_surface(self.at)
            && gait.is_floor(floor.face.normal)
            && self.stride_along(floor, floor, gait, &mut Closers::new())
        {
            return self.keep_footing(&floor.face, sign, gait);
        }
        self.walk_among_many(sign, gait)
    }

    #[inline(never)]
    fn walk_among_many(&mut self, sign: i64, gait: Gait) -> Turn {
        let below = self.field.blockers(self.at, DOWN);
        let mut walls = if sign == 0 { Surfaces::new() } else { self.field.blockers(self.at, Point::new(sign, 0)) };
        let ground = self.ground(&below).or_else(|| walls.iter().find(|surface| self.is_floor(surface)));
        let Some(ground) = ground.copied().filter(|ground| ground.response == Response::Slide) else {
            (self.is_clinging, self.may_cling) = (false, false);
            return Turn::Go;
        };
        walls.retain(|surface| !gait.is_floor(surface.face.normal));
        let mut closers = Closers::new();
        if walls.is_empty()
            && let Some(floor) = self.stride_on(gait, &mut closers)
        {
            return self.keep_footing(&floor, sign, gait);
        }
        if ground.face.normal.dot(self.rest) != 0 {
            self.record(&ground, self.rest);
        }
        if sign == 0 {
            return Turn::Stop;
        }
        // A floor that closes a stride is only the next piece of the ground, unless nothing else is in the way.
        let closer = closers.iter().find(|closer| !self.is_floor(&closer.0)).or(closers.first());
        let pressing = closer.map_or(self.rest, |closer| closer.1);
        walls.extend(closer.map(|closer| closer.0));
        let Some(&wall) = walls.first() else {
            return self
                .step_down(Some(&ground).filter(|_| self.is_straddling), gait)
                .unwrap_or_else(|| self.leave_ground());
        };
        if let Some(turn) = self.stop_or_bounce(&wall) {
            return turn;
        }
        dedup_normals(&mut walls);
        if let Some(detour) = self.over_lip(&walls).or_else(|| self.step_up(&wall, &ground, gait)) {
            self.take(detour);
            self.is_straddling = !self.is_on_floor(self.at);
            return Turn::Go;
        }
        walls.iter().for_each(|wall| self.record(wall, pressing));
        Turn::Stop
    }

    /// Takes a stride along whichever floor leads on, and gives that floor.
    fn stride_on(&mut self, gait: Gait, closers: &mut Closers<'a>) -> Option<Face> {
        let mut floors = self.field.touched(self.at);
        floors.retain(|surface| gait.is_floor(surface.face.normal));
        // Where two floors meet, the one that climbs more is the one ahead.
        floors.arrange_by(|a, b| (a.face.normal.cross(b.face.normal) * i128::from(self.rest.x.signum())).cmp(&0));
        let (touched, mut next) = (floors.len(), 0);
        while let Some(&floor) = floors.get(next) {
            let first_alike = floors.iter().find(|other| other.face.normal.same_direction(floor.face.normal));
            if self.stride_along(&floor, first_alike.unwrap_or(&floor), gait, closers) {
                return Some(floor.face);
            }
            next += 1;
            if next == touched {
                floors.extend(closers.iter().map(|closer| closer.0).filter(|closer| gait.is_floor(closer.face.normal)));
            }
        }
        None
    }

    /// `named` is the piece to name in the contact, of those that are flush with `floor`.
    #[inline]
    fn stride_along(&mut self, floor: &Surface, named: &Surface, gait: Gait, closers: &mut Closers<'a>) -> bool {
        let contact = Some(named).filter(|_| floor.face.normal.dot(self.rest) != 0);
        self.stride(&floor.face, gait).is_some_and(|leg| self.try_leg(leg, contact, closers))
    }

    /// Sets it walking if it stands on something.
    pub fn find_footing(&mut self, was_straddling: bool) {
        if let (Some(gait), Some(face)) = (self.gait(), self.field.sole_face(self.at))
            && gait.is_floor(face.normal)
        {
            self.is_clinging = true;
        } else if self.field.may_be_blocked(self.at, DOWN) {
            let below = self.field.blockers(self.at, DOWN);
            self.is_straddling = was_straddling;
            self.is_clinging = self.ground(&below).is_some() && !self.is_mere_lip(&below, DOWN);
            self.is_straddling &= self.is_clinging;
        }
    }

    /// A rounded end is followed by its tangent, then a drop.
    fn stride(&self, face: &Face, gait: Gait) -> Option<Leg> {
        self.keep(face, Axis::X, walkable_extent(face, self.at, self.rest.x.signum(), &gait))
    }

    /// After a stride along `face`, comes down onto its rounded end, or onto a floor within the snap distance.
    fn keep_footing(&mut self, face: &Face, sign: i64, gait: Gait) -> Turn {
        self.is_straddling = false;
        if self.is_on_floor(self.at) {
            return Turn::Go;
        }
        let drop = self.field.advance(self.at, self.at + DOWN * drop_length(face, self.at, self.snap(gait)));
        if drop.hit.is_none() {
            return self.leave_ground();
        } else if !self.is_on_floor(drop.end) && drop.hit.is_some_and(|steep| steep.face.normal.x * sign < 0) {
            // The tangent to a rounded floor passed above the foot of a steep face. The way back there is still to be walked.
            let Some(foot) = Some(self.fall(self.at, face.radius, gait)).filter(|&foot| self.is_on_floor(foot)) else {
                return self.leave_ground();
            };
            self.rest.x += self.at.x - foot.x;
            self.go_to(foot);
            return Turn::Go;
        } else if !self.is_on_floor(drop.end) {
            return self.step_down(None, gait).unwrap_or_else(|| self.leave_ground());
        }
        self.come_down_to(drop.end);
        Turn::Go
    }

    pub fn come_down_to(&mut self, point: Point) {
        self.go_to(point);
        let below = self.field.blockers(point, DOWN);
        self.ground(&below).into_iter().for_each(|ground| self.record(ground, self.rest));
    }

    pub fn snap(&self, gait: Gait) -> i64 {
        gait.snap(self.field.frame.local(self.field.mover.bounds.size()).y.abs())
    }

    /// The floor has taken this move's gravity, so the rest of it is level.
    fn leave_ground(&mut self) -> Turn {
        (self.is_clinging, self.is_straddling, self.rest.y) = (false, false, 0);
        Turn::Go
    }
}

/// How far toward `sign` a floor goes on being one.
pub fn walkable_extent(face: &Face, at: Point, sign: i64, gait: &Gait) -> i64 {
    let to_end = ((face.ends[0].x - at.x) * sign).max((face.ends[1].x - at.x) * sign);
    let is_climbing = face.normal.x * sign < 0 && to_end > 0;
    if is_climbing { to_end } else { (to_end + (gait.steepest().unit().x * face.radius as f64) as i64).max(0) }
}

/// How far down to look for the ground, after a stride along `face` that has left it.
pub fn drop_length(face: &Face, at: Point, snap: i64) -> i64 {
    let above_end = |end: Point| {
        let (offset, radius) = ((at - end).real(), face.radius as f64);
        (offset.x.abs() < radius).then(|| (offset.y - libm::sqrt(radius * radius - offset.x * offset.x)) as i64 + REACH)
    };
    let to_face = face.ends.into_iter().filter_map(above_end).min().unwrap_or(0);
    to_face.max(snap + 1).max(REACH)
}
