//! Walking: a platformer actor that is on a floor and does not ask to rise follows the ground, face by face.

use super::detours::Detours;
use super::steps::{self, Stride};
use super::{lips, stairs};
use crate::geometry::Face;
use crate::lattice::{Direction, Point};
use crate::motion::deflect::Style;
use crate::motion::options::Response;
use crate::motion::slide::{Closers, Rules, Slide, Turn};
use crate::motion::sweep::{self, Surface};
use crate::motion::tolerances::TOUCH;
use crate::motion::touches::{Surfaces, dedup_normals};
use crate::order::sort_by;
use crate::store::Gait;

pub struct Ground<'a> {
    gait: &'a Gait,
    detours: Detours,
    /// It starts to walk if it lands on a floor.
    may_walk: bool,
    /// See `steps`.
    is_straddling: bool,
}

/// What an actor stands on, of all that is `below` it.
pub fn ground_among<'s>(below: &'s [Surface], gait: &Gait, is_straddling: bool) -> Option<&'s Surface> {
    below.iter().find(|surface| gait.is_floor(surface.face.normal)).or(below.first().filter(|_| is_straddling))
}

/// Only exactly on a corner is the next floor sure to be touched, and rounding takes a slanted stride a little off it.
fn onto_sharp_end(face: &Face, heading: Direction, goal: Point) -> Point {
    let end = face.ends[usize::from(heading.of(face.ends[1] - face.ends[0]) > 0)];
    if face.radius == 0 && heading.of(goal - end) >= -heading.slack() { end } else { goal }
}

impl<'a> Rules<'a> for Ground<'a> {
    #[inline]
    fn take_turn(&mut self, slide: &mut Slide<'_, 'a>) -> Option<Turn> {
        slide.style.walking().map(|_| self.walk(slide))
    }

    fn get_past(&mut self, slide: &mut Slide<'_, 'a>, blockers: &[Surface]) -> bool {
        if self.detours.get_past(slide, blockers) {
            return true;
        }
        let lands =
            self.may_walk && self.gait.up.of(slide.rest) <= 0 && blockers.iter().any(|surface| self.is_floor(surface));
        self.set_walking(slide, lands);
        lands
    }

    fn get_past_closer(&mut self, slide: &mut Slide<'_, 'a>, closer: &Surface) -> bool {
        self.detours.get_past_closer(slide, closer)
    }
}

impl<'a> Ground<'a> {
    /// Sets the actor walking if it stands on something.
    #[inline]
    pub fn new(slide: &mut Slide<'_, 'a>, gait: &'a Gait, detours: Detours, was_straddling: bool) -> Self {
        let mut ground = Self { gait, detours, may_walk: true, is_straddling: false };
        let (at, down) = (slide.at, -gait.up.vector());
        if slide.sole_surface(at).is_some_and(|floor| ground.is_floor(floor)) {
            ground.set_walking(slide, true);
        } else if slide.touches(at).may_block(down) {
            let below = slide.blockers(at, down);
            let stands =
                ground_among(&below, gait, was_straddling).is_some() && !lips::are_mere_lip(slide, &below, -gait.up);
            ground.set_walking(slide, stands);
            ground.is_straddling = stands && was_straddling;
        }
        ground
    }

    pub fn is_straddling(&self, slide: &Slide) -> bool {
        self.is_straddling && slide.style.walking().is_some()
    }

    fn set_walking(&self, slide: &mut Slide<'_, 'a>, is_walking: bool) {
        slide.style = Style::Platformer { gait: self.gait, is_walking };
    }

    #[inline]
    fn is_floor(&self, surface: &Surface) -> bool {
        self.gait.is_floor(surface.face.normal)
    }

    fn below(&self, slide: &mut Slide, at: Point) -> Surfaces {
        slide.blockers(at, -self.gait.up.vector())
    }

    fn is_on_floor(&self, slide: &mut Slide, at: Point) -> bool {
        match slide.sole_surface(at) {
            Some(surface) => self.is_floor(surface),
            None => self.below(slide, at).iter().any(|surface| self.is_floor(surface)),
        }
    }

    fn stride(&self, slide: &Slide, heading: Direction) -> Stride<'a> {
        Stride { gait: self.gait, heading, length: heading.of(slide.rest), is_straddling: self.is_straddling }
    }

    /// One turn of the slide loop, on the ground.
    fn walk(&mut self, slide: &mut Slide<'_, 'a>) -> Turn {
        let heading = self.gait.across().turned_toward(slide.rest);
        if let Some(heading) = heading
            && let Some(&floor) = slide.sole_surface(slide.at).filter(|floor| self.is_floor(floor))
            && self.walk_along(slide, heading, &floor, &floor, &mut Closers::new())
        {
            return self.keep_footing(slide, heading, &floor.face);
        }
        self.walk_among_many(slide, heading)
    }

    fn walk_among_many(&mut self, slide: &mut Slide<'_, 'a>, heading: Option<Direction>) -> Turn {
        let below = self.below(slide, slide.at);
        let mut walls = heading.map_or_else(Surfaces::new, |heading| slide.blockers(slide.at, heading.vector()));
        let ground =
            ground_among(&below, self.gait, self.is_straddling).or(walls.iter().find(|ahead| self.is_floor(ahead)));
        let Some(&ground) = ground.filter(|ground| slide.nearby[ground.neighbour].response == Response::Slide) else {
            self.may_walk = false;
            self.set_walking(slide, false);
            return Turn::Go;
        };
        walls.retain(|surface| !self.is_floor(surface));
        let mut closers = Closers::new();
        if let Some(heading) = heading.filter(|_| walls.is_empty())
            && let Some(floor) = self.walk_along_any(slide, heading, &mut closers)
        {
            return self.keep_footing(slide, heading, &floor);
        }
        if ground.face.normal.dot(slide.rest) != 0 {
            slide.record(&ground, slide.rest);
        }
        let Some(heading) = heading else { return Turn::Stop };

        // A floor that closes a stride is only the next piece of the ground, unless nothing else is in the way.
        let closer = closers.iter().find(|closer| !self.is_floor(&closer.surface)).or(closers.first());
        walls.extend(closer.map(|closer| closer.surface));
        if walls.is_empty() {
            return self.step_down_or_leave(slide, heading, Some(&ground).filter(|_| self.is_straddling));
        }
        let pressing = closer.map_or(slide.rest, |closer| closer.leg);
        self.meet_walls(slide, heading, &ground, walls, pressing)
    }

    fn meet_walls(
        &mut self,
        slide: &mut Slide<'_, 'a>,
        heading: Direction,
        ground: &Surface,
        mut walls: Surfaces,
        pressing: Point,
    ) -> Turn {
        if let Some(turn) = slide.stop_or_bounce(&walls[0]) {
            return turn;
        }
        if !lips::step_over(slide, &walls) {
            let stride = self.stride(slide, heading);
            let Some(detour) = walls.iter().find_map(|wall| steps::step_up(slide, stride, wall, ground)) else {
                dedup_normals(&mut walls);
                walls.iter().for_each(|wall| slide.record(wall, pressing));
                return Turn::Stop;
            };
            slide.take(detour);
        }
        self.is_straddling = !self.is_on_floor(slide, slide.at);
        Turn::Go
    }

    /// Walks along whichever floor leads on, and gives that floor.
    fn walk_along_any(&self, slide: &mut Slide, heading: Direction, closers: &mut Closers) -> Option<Face> {
        let mut floors: Surfaces =
            slide.touches(slide.at).shown().filter(|surface| self.is_floor(surface)).copied().collect();
        // Where two floors meet, the one that climbs more is the one ahead.
        let slope = |floor: &Surface| Point::new(heading.lean(floor.face.normal), self.gait.up.lean(floor.face.normal));
        sort_by(&mut floors, |a, b| slope(a).cross(slope(b)).cmp(&0));
        let (touched, mut next) = (floors.len(), 0);
        while let Some(&floor) = floors.get(next) {
            let first_alike = floors.iter().find(|other| other.face.normal.same_direction(floor.face.normal));
            if self.walk_along(slide, heading, &floor, first_alike.unwrap_or(&floor), closers) {
                return Some(floor.face);
            }
            next += 1;
            if next == touched {
                floors.extend(closers.iter().map(|closer| closer.surface).filter(|closer| self.is_floor(closer)));
            }
        }
        None
    }

    /// `named` is the piece to name in the contact, of those that are flush with `floor`.
    #[inline]
    fn walk_along(
        &self,
        slide: &mut Slide,
        heading: Direction,
        floor: &Surface,
        named: &Surface,
        closers: &mut Closers,
    ) -> bool {
        let mut leg = slide.course().keep(&floor.face, heading, self.walkable_extent(&floor.face, slide.at, heading));
        if let Some(leg) = leg.as_mut().filter(|_| heading.is_slanted()) {
            leg.goal = onto_sharp_end(&floor.face, heading, leg.goal);
        }
        let contact = Some(named).filter(|_| floor.face.normal.dot(slide.rest) != 0);
        leg.is_some_and(|leg| slide.try_leg(leg, contact, closers))
    }

    /// How far a floor goes on being one. A rounded end is followed by its tangent, and then a drop.
    #[inline]
    fn walkable_extent(&self, face: &Face, at: Point, heading: Direction) -> i64 {
        let to_end = heading.of(face.ends[0] - at).max(heading.of(face.ends[1] - at));
        let is_climbing = heading.lean(face.normal) < 0 && to_end > 0;
        if face.radius == 0 {
            return (to_end + heading.slack()).max(0);
        } else if is_climbing {
            return to_end;
        }
        let steepest_sine = self.gait.steepest_floor(heading).unit().dot(heading.unit());
        (to_end + (steepest_sine * face.radius as f64) as i64 - heading.slack()).max(0)
    }

    /// After a stride along `face`, comes down onto its rounded end, or onto a floor within the snap distance.
    #[inline]
    fn keep_footing(&mut self, slide: &mut Slide<'_, 'a>, heading: Direction, face: &Face) -> Turn {
        self.is_straddling = false;
        if self.is_on_floor(slide, slide.at) { Turn::Go } else { self.snap_down(slide, heading, face) }
    }

    fn snap_down(&mut self, slide: &mut Slide<'_, 'a>, heading: Direction, face: &Face) -> Turn {
        let at = slide.at;
        let snap = self.gait.snap(slide.nearby.mover().bounds.size());
        let depth = self.height_above_end(face, at).max(snap + 1).max(TOUCH);
        let drop = sweep::advance(slide.nearby, at, at - self.gait.up * depth);
        let Some(below) = drop.hit else { return self.leave(slide) };
        if self.is_on_floor(slide, drop.end) {
            return self.come_down_to(slide, drop.end);
        } else if heading.lean(below.face.normal) >= 0 {
            return self.step_down_or_leave(slide, heading, None);
        }
        // The tangent to a rounded floor passed above the foot of a steep face. The way back there is still to be walked.
        let (foot, Some(_)) = stairs::fall(slide.nearby, self.gait, at, 2 * face.radius, i64::MIN) else {
            return self.leave(slide);
        };
        slide.rest += heading * heading.of(at - foot);
        slide.go_to(foot);
        Turn::Go
    }

    /// How far the mover is above a rounded end of `face`, or 0 if it is over neither.
    fn height_above_end(&self, face: &Face, at: Point) -> i64 {
        let above = |end: Point| {
            let offset = Point::new(self.gait.across().of(at - end).abs(), self.gait.up.of(at - end)).real();
            let radius = face.radius as f64;
            (offset.x < radius).then(|| (offset.y - libm::sqrt(radius * radius - offset.x * offset.x)) as i64 + TOUCH)
        };
        face.ends.into_iter().filter_map(above).min().unwrap_or(0)
    }

    fn step_down_or_leave(
        &mut self,
        slide: &mut Slide<'_, 'a>,
        heading: Direction,
        straddled: Option<&Surface>,
    ) -> Turn {
        let Some((detour, below)) = steps::step_down(slide, self.stride(slide, heading), straddled) else {
            return self.leave(slide);
        };
        slide.take(detour);
        self.is_straddling = !self.is_on_floor(slide, below);
        self.come_down_to(slide, below)
    }

    fn come_down_to(&self, slide: &mut Slide, point: Point) -> Turn {
        slide.go_to(point);
        if let Some(ground) = ground_among(&self.below(slide, point), self.gait, self.is_straddling) {
            slide.record(ground, slide.rest);
        }
        Turn::Go
    }

    /// The floor has taken this move's gravity, so the rest of it is level.
    fn leave(&mut self, slide: &mut Slide<'_, 'a>) -> Turn {
        let across = self.gait.across();
        slide.rest = across * across.of(slide.rest);
        self.is_straddling = false;
        self.set_walking(slide, false);
        Turn::Go
    }
}
