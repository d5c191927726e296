//! The one slide loop.
//!
//! At each turn the mover looks at what it touches, and goes as far as it can along one surface. It always turns what
//! is left of the *request*, never its last leg, so it cannot be steered back against the request, and cannot jitter.

use super::field::{Advance, Field};
use super::frame::UP;
use super::lips::are_nearly_parallel;
use super::options::Response;
use super::outcome::{Contact, Effect};
use super::surface::{REACH, Surface, Surfaces};
use crate::lattice::{Axis, Point, round};
use crate::store::Gait;
use smallvec::SmallVec;

/// Every leg ends free, so stopping at any of these limits is safe.
const MAX_STALLS: u32 = 12;
const MAX_BOUNCES: u32 = 1024;
const MAX_TURNS: u32 = 1 << 20;

#[derive(Debug, Clone, Copy)]
pub enum Style {
    /// Keeps the part of the move that lies along the surface.
    TopDown,
    /// Keeps horizontal speed on floors and ceilings, and vertical speed on walls.
    Platformer(Gait),
    /// Keeps its speed `along` a push, unless that takes more than `leverage` times the distance.
    Pressed { along: Point, leverage: f64 },
}

/// A straight line to try.
#[derive(Debug, Clone, Copy)]
pub struct Leg {
    pub goal: Point,
    /// How much of the rest of the request it uses up.
    pub share: f64,
    /// The axes on which it does just what was asked, so that the rest follows by subtraction, with no rounding.
    pub exact: [bool; 2],
}

impl Leg {
    pub fn keeping(axis: Axis, goal: Point, share: f64) -> Self {
        Self { goal, share, exact: [axis == Axis::X, axis == Axis::Y] }
    }
}

/// A way past a lip, a step or a corner, which has been tried and found free.
pub struct Detour {
    pub waypoints: [Point; 2],
    pub leg: Leg,
}

/// A contact, with what pushing needs to know of it. All but `contact` is in the mover's frame.
#[derive(Debug, Clone, Copy)]
pub struct Impact {
    pub contact: Contact,
    pub at: Point,
    pub normal: Point,
    /// What the mover still meant to do.
    pub rest: Point,
    /// The way that it would push.
    pub thrust: Point,
    pub is_one_way: bool,
}

/// What a slide leaves behind.
#[derive(Default)]
pub struct Trail {
    /// Each point reached, with the share of the request done by then.
    pub path: SmallVec<[(Point, f64); 16]>,
    pub impacts: SmallVec<[Impact; 4]>,
}

pub struct Slide<'f, 'a> {
    pub field: &'f mut Field<'a>,
    pub style: Style,
    pub at: Point,
    pub rest: Point,
    /// Whether it follows the ground once it is on it.
    pub may_cling: bool,
    pub is_clinging: bool,
    pub is_straddling: bool,
    /// Corner correction or corner assist.
    pub corner_reach: i64,
    pub trail: &'f mut Trail,
    elapsed: f64,
    bounces: u32,
    last_hit: Option<Surface<'a>>,
}

/// The surfaces that closed a leg before it began, each with that leg.
pub type Closers<'a> = SmallVec<[(Surface<'a>, Point); 6]>;

#[derive(PartialEq, Eq)]
pub enum Turn {
    Go,
    Stop,
}

impl<'f, 'a> Slide<'f, 'a> {
    #[inline]
    pub fn new(field: &'f mut Field<'a>, trail: &'f mut Trail, style: Style, at: Point, rest: Point) -> Self {
        Self {
            field,
            style,
            at,
            rest,
            may_cling: false,
            is_clinging: false,
            is_straddling: false,
            corner_reach: 0,
            trail,
            elapsed: 0.0,
            bounces: 0,
            last_hit: None,
        }
    }

    #[inline]
    pub fn gait(&self) -> Option<Gait> {
        if let Style::Platformer(gait) = self.style { Some(gait) } else { None }
    }

    pub fn run(&mut self) {
        let (start, request, first_waypoint) = (self.at, self.rest, self.trail.path.len());
        let mut stalls = 0;
        for _ in 0..MAX_TURNS {
            if self.rest == Point::ZERO {
                return;
            }
            let before = self.at;
            let turn = match self.gait() {
                Some(gait) if self.is_clinging => self.walk(gait),
                _ => self.turn(),
            };
            stalls = if (self.at - before).longest() > 4 * REACH { 0 } else { stalls + 1 };
            if turn == Turn::Stop || stalls == MAX_STALLS {
                break;
            }
        }
        // In a wedge, rounding could otherwise rock the actor by a few steps for ever.
        let moved = self.at - start;
        if self.bounces == 0 && moved.dot(request) <= 0 && moved.longest() <= 4 * REACH {
            self.at = start;
            self.trail.path.truncate(first_waypoint);
        }
    }

    fn turn(&mut self) -> Turn {
        let mut closers = Closers::new();
        let may_be_blocked = self.field.may_be_blocked(self.at, self.rest);
        if !may_be_blocked && self.go_straight(&mut closers) {
            return Turn::Go;
        }
        let mut blockers = self.field.blockers(self.at, self.rest);
        if may_be_blocked && blockers.is_empty() && self.go_straight(&mut closers) {
            return Turn::Go;
        }
        self.last_hit = None;
        // A landing that had to back off can leave the mover short of touching what blocks it.
        blockers.extend(closers.pop().map(|closer| closer.0));
        if let Some(turn) = blockers.first().and_then(|first| self.stop_or_bounce(first)) {
            return turn;
        }
        dedup_normals(&mut blockers);
        // A door's far jamb, met exactly, would pass for a lip of no height, so corners come first.
        let mut detour = self.round_corner(&blockers).or_else(|| self.over_lip(&blockers));
        if detour.is_none()
            && self.may_cling
            && self.rest.y <= 0
            && blockers.iter().any(|surface| self.is_floor(surface))
        {
            self.is_clinging = true;
            return Turn::Go;
        }

        if detour.is_none() && blockers.iter().any(|surface| self.try_along(surface, &mut closers)) {
            return Turn::Go;
        }
        // A piece that stands a step proud of its neighbour is hidden like a seam, and shows only by closing a leg.
        for index in 0..closers.len() {
            let closer = closers[index].0;
            if closer.response != Response::Slide {
                continue;
            }
            detour = detour.or_else(|| self.over_lip(&[closer]));
            let is_flush = blockers.iter().any(|surface| are_nearly_parallel(surface.face.normal, closer.face.normal));
            if detour.is_none() && is_flush && self.try_along(&closer, &mut closers) {
                return Turn::Go;
            }
        }
        if let Some(detour) = detour {
            self.take(detour);
            return Turn::Go;
        }
        blockers.iter().for_each(|surface| self.record(surface, self.rest));
        closers.iter().for_each(|(surface, leg)| self.record(surface, *leg));
        Turn::Stop
    }

    fn go_straight(&mut self, closers: &mut Closers<'a>) -> bool {
        if let Some(hit) = self.last_hit.take() {
            self.record(&hit, self.rest);
        }
        self.try_leg(Leg { goal: self.at + self.rest, share: 1.0, exact: [true; 2] }, None, closers)
    }

    fn try_along(&mut self, surface: &Surface, closers: &mut Closers<'a>) -> bool {
        self.deflect(&surface.face).is_some_and(|leg| self.try_leg(leg, Some(surface), closers))
    }

    pub fn is_floor(&self, surface: &Surface) -> bool {
        self.gait().is_some_and(|gait| gait.is_floor(surface.face.normal))
    }

    /// Follows `leg` as far as it goes, and records the surface that it slides `along`. If it goes nowhere, it adds what
    /// closes the way to `closers`.
    pub fn try_leg(&mut self, leg: Leg, along: Option<&Surface>, closers: &mut Closers<'a>) -> bool {
        let Advance { end, time, hit } = self.field.advance(self.at, leg.goal);
        if end == self.at {
            closers.extend(hit.map(|hit| (hit, leg.goal - self.at)));
            return false;
        }
        along.into_iter().for_each(|surface| self.record(surface, self.rest));
        self.spend(leg, end, time);
        self.last_hit = hit.filter(|_| !self.is_clinging);
        true
    }

    fn spend(&mut self, leg: Leg, end: Point, time: f64) {
        let left = 1.0 - leg.share * time;
        for axis in Axis::BOTH {
            let rest = self.rest[axis];
            self.rest[axis] =
                if leg.exact[axis as usize] { rest - (end - self.at)[axis] } else { round(rest as f64 * left) };
        }
        self.elapsed = 1.0 - (1.0 - self.elapsed) * left;
        self.go_to(end);
    }

    pub fn go_to(&mut self, point: Point) {
        self.at = point;
        self.trail.path.push((point, self.elapsed));
    }

    pub fn take(&mut self, detour: Detour) {
        self.trail.path.extend(detour.waypoints.map(|point| (point, self.elapsed)));
        self.spend(detour.leg, detour.leg.goal, 1.0);
    }

    /// `None` if the response is to slide.
    pub fn stop_or_bounce(&mut self, surface: &Surface) -> Option<Turn> {
        if surface.response == Response::Slide {
            return None;
        }
        self.record(surface, self.rest);
        if surface.response == Response::Stop || self.bounces == MAX_BOUNCES {
            return Some(Turn::Stop);
        }
        let normal = if self.is_clinging { Point::new(1, 0) } else { surface.face.normal }.unit();
        self.rest = (self.rest.real() - normal * (2.0 * self.rest.real().dot(normal))).round();
        self.bounces += 1;
        Some(Turn::Go)
    }

    /// Notes a contact, unless it only continues a recent one.
    pub fn record(&mut self, surface: &Surface, rest: Point) {
        let Surface { face, piece, response, .. } = surface;
        let continues = |impact: &&Impact| {
            let slack = if face.is_axial() { 0.0 } else { (2 * REACH) as f64 };
            let is_same_part =
                (impact.contact.body.slot, impact.contact.cell) == (piece.source.slot, piece.source.cell);
            is_same_part && face.is_round() && impact.normal.dot(face.normal) > 0
                || impact.normal.same_direction(face.normal) && (face.gap(impact.at) - face.gap(self.at)).abs() <= slack
        };
        let mut recent =
            self.trail.impacts.iter().rev().take(4).take_while(|impact| impact.contact.effect != Effect::Reflect);
        if *response == Response::Slide && recent.find(continues).is_some() {
            return;
        }
        let facing = self.gait().map(|gait| {
            if gait.is_wall(face.normal) { Point::new(face.normal.x.signum(), 0) } else { UP * face.normal.y.signum() }
        });
        let effect = match response {
            Response::Stop => Effect::Halt,
            Response::Bounce => Effect::Reflect,
            _ => facing.map_or(Effect::Project, |facing| Effect::cancel(self.field.frame.world(facing))),
        };
        let contact = Contact { effect, ..self.field.contact(surface, self.at, self.elapsed) };
        // A walker shoves what it walks into forward, even by an overhanging corner.
        let is_ahead = self.is_clinging && face.normal.y < 0 && face.normal.x.signum() * rest.x < 0;
        let thrust = if is_ahead { Point::new(rest.x.signum(), 0) } else { -facing.unwrap_or(face.normal) };
        self.trail.impacts.push(Impact {
            contact,
            at: self.at,
            normal: face.normal,
            rest,
            thrust,
            is_one_way: piece.one_way.is_some(),
        });
    }
}

/// Keeps the first of the surfaces that face each way.
pub fn dedup_normals(surfaces: &mut Surfaces) {
    let mut count = 0;
    for index in 0..surfaces.len() {
        let normal = surfaces[index].face.normal;
        if !surfaces[..count].iter().any(|earlier| earlier.face.normal.same_direction(normal)) {
            surfaces.swap(count, index);
            count += 1;
        }
    }
    surfaces.truncate(count);
}
