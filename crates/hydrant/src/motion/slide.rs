//! The one slide loop: sweep, land, deflect. It knows no game rule, and asks its `Rules` before each deflection.
//!
//! At each turn the mover looks at what it touches, and goes as far as it can along one surface. It always turns what
//! is left of the *request*, never its last leg, so it cannot be steered back against the request, and cannot jitter.

use super::deflect::{Course, Exact, Leg, Style};
use super::nearby::Nearby;
use super::options::Response;
use super::sweep::{self, Advance, Surface};
use super::tolerances::{STALL, lip_height};
use super::touches::{Surfaces, Touches, dedup_normals};
use super::trail::Trail;
use crate::lattice::{Point, round};
use smallvec::SmallVec;

/// Every leg ends free, so stopping at any of these limits is safe.
const MAX_STALLS: u32 = 12;
const MAX_BOUNCES: u32 = 1024;
const MAX_TURNS: u32 = 1 << 20;

#[derive(PartialEq, Eq)]
pub enum Turn {
    Go,
    Stop,
}

/// What a kind of mover does besides sliding.
pub trait Rules<'a> {
    /// May take a whole turn in the loop's place.
    fn take_turn(&mut self, _: &mut Slide<'_, 'a>) -> Option<Turn> {
        None
    }

    /// May deal with the surfaces that block the way, and tells whether it did.
    fn get_past(&mut self, slide: &mut Slide<'_, 'a>, blockers: &[Surface]) -> bool;

    /// Likewise for a surface that showed only by closing a leg along another.
    fn get_past_closer(&mut self, slide: &mut Slide<'_, 'a>, closer: &Surface) -> bool;
}

/// A way past a lip, a step or a corner, which has been tried and found free.
pub struct Detour {
    pub waypoints: [Point; 2],
    pub leg: Leg,
}

/// A surface that closed a leg before it began.
#[derive(Clone, Copy)]
pub struct Closer {
    pub surface: Surface,
    pub leg: Point,
}

pub type Closers = SmallVec<[Closer; 4]>;

pub struct Slide<'s, 'a> {
    pub nearby: &'s mut Nearby<'a>,
    pub trail: &'s mut Trail,
    pub style: Style<'a>,
    pub at: Point,
    /// What is left of the request.
    pub rest: Point,
    /// The share of the request that is done.
    elapsed: f64,
    bounces: u32,
    /// What ended the last leg. It is a contact even if the next leg goes straight on, as after clipping a corner.
    last_hit: Option<Surface>,
    touches: Touches,
}

impl<'s, 'a> Slide<'s, 'a> {
    #[inline]
    pub fn new(nearby: &'s mut Nearby<'a>, trail: &'s mut Trail, style: Style<'a>, at: Point, rest: Point) -> Self {
        Self { nearby, trail, style, at, rest, elapsed: 0.0, bounces: 0, last_hit: None, touches: Touches::default() }
    }

    #[inline]
    pub fn course(&self) -> Course {
        Course { at: self.at, rest: self.rest }
    }

    #[inline]
    pub fn lip(&self) -> i64 {
        lip_height(self.nearby.mover().bounds)
    }

    #[inline]
    pub fn touches(&mut self, at: Point) -> &Touches {
        self.touches.look(self.nearby, at)
    }

    /// See `Touches::sole_surface`.
    #[inline]
    pub fn sole_surface(&mut self, at: Point) -> Option<&Surface> {
        self.touches.look(self.nearby, at).sole_surface(self.nearby)
    }

    /// The surfaces that would block a small move from `at`, in order of precedence.
    #[inline]
    pub fn blockers(&mut self, at: Point, direction: Point) -> Surfaces {
        let mut found = Surfaces::new();
        self.touches.look(self.nearby, at).find_blockers(self.nearby, direction, &mut found);
        found
    }

    pub fn run(&mut self, rules: &mut impl Rules<'a>) {
        let (start, request, first_waypoint) = (self.at, self.rest, self.trail.path.len());
        let known_to_caller = self.nearby.numbers();
        let mut stalls = 0;
        for _ in 0..MAX_TURNS {
            if self.rest == Point::ZERO {
                return;
            }
            self.nearby.release_all_but(&known_to_caller, self.last_hit.as_mut().map(|hit| &mut hit.neighbour));
            let before = self.at;
            let turn = rules.take_turn(self).unwrap_or_else(|| self.turn(rules));
            stalls = if (self.at - before).longest() > STALL { 0 } else { stalls + 1 };
            if turn == Turn::Stop || stalls == MAX_STALLS {
                break;
            }
        }
        // In a wedge, rounding could otherwise rock the actor by a few steps for ever.
        let moved = self.at - start;
        if self.bounces == 0 && moved.dot(request) <= 0 && moved.longest() <= STALL {
            self.at = start;
            self.trail.path.truncate(first_waypoint);
        }
    }

    fn turn(&mut self, rules: &mut impl Rules<'a>) -> Turn {
        let mut closers = Closers::new();
        let mut blockers = self.blockers(self.at, self.rest);
        if blockers.is_empty() {
            if self.go_straight(&mut closers) {
                return Turn::Go;
            }
            // A landing that had to back off can leave the mover short of touching what blocks it.
            blockers.extend(closers.pop().map(|closer| closer.surface));
        }
        self.last_hit = None;
        if let Some(turn) = blockers.first().and_then(|first| self.stop_or_bounce(first)) {
            return turn;
        }
        dedup_normals(&mut blockers);
        if rules.get_past(self, &blockers) || blockers.iter().any(|surface| self.try_along(surface, &mut closers)) {
            return Turn::Go;
        }
        // A closer may be a lip that is hidden like a seam, or the other side of a gap that still leads on.
        for index in 0..closers.len() {
            let closer = closers[index].surface;
            let is_tried = |surface: &Surface| surface.neighbour == closer.neighbour && surface.face == closer.face;
            if !blockers.iter().any(is_tried)
                && self.nearby[closer.neighbour].response == Response::Slide
                && (rules.get_past_closer(self, &closer) || self.try_along(&closer, &mut closers))
            {
                return Turn::Go;
            }
        }
        if self.try_at_corners(rules, &blockers, &closers) {
            return Turn::Go;
        }
        blockers.iter().for_each(|surface| self.record(surface, self.rest));
        closers.iter().for_each(|closer| self.record(&closer.surface, closer.leg));
        Turn::Stop
    }

    /// Where faces end, those that seem to block may not be the ones that decide. Tells whether it found a way on.
    fn try_at_corners(&mut self, rules: &mut impl Rules<'a>, blockers: &[Surface], closers: &[Closer]) -> bool {
        let (at, rest) = (self.at, self.rest);
        // Exactly on a lip's corner, legs are closed by its top, and its side is hidden.
        let mut sides: Surfaces = self.touches(at).hidden().filter(|side| side.opposes(rest)).copied().collect();
        let mut untried = Surfaces::new();
        if !closers.is_empty() {
            // Between two round jambs, the one to get level with may be the one that it presses on.
            sides.extend(blockers.iter().filter(|jamb| jamb.face.is_round()).copied());
            // Corner on corner, a leg may be closed by one face while the other leads on.
            let tried = || blockers.iter().chain(closers.iter().map(|closer| &closer.surface));
            let is_untried = |side: &&Surface| side.opposes(rest) && tried().all(|other| other.face != side.face);
            untried.extend(self.touches(at).shown().filter(is_untried).copied());
        }
        sides.iter().any(|side| rules.get_past_closer(self, side))
            || untried.iter().any(|side| self.try_along(side, &mut Closers::new()))
            // A face that is touched just past its end may not block at all.
            || !blockers.iter().any(|surface| surface.is_plain) && self.go_straight(&mut Closers::new())
    }

    #[inline]
    fn go_straight(&mut self, closers: &mut Closers) -> bool {
        if let Some(hit) = &self.last_hit {
            self.record(&{ *hit }, self.rest);
        }
        self.try_leg(Leg { goal: self.at + self.rest, share: 1.0, exact: Exact::Wholly }, None, closers)
    }

    fn try_along(&mut self, surface: &Surface, closers: &mut Closers) -> bool {
        let leg = self.course().deflect(self.style, &surface.face, self.lip());
        let Some(leg) = leg else { return false };
        let way = leg.goal - self.at;
        // A leg straight into something that is touched needs no sweep.
        if let Some(&closer) = self.touches(self.at).sure_blocker(way) {
            closers.push(Closer { surface: closer, leg: way });
            return false;
        }
        self.try_leg(leg, Some(surface), closers)
    }

    /// Follows `leg` as far as it goes, and records the surface that it slides `along`. If it goes nowhere, it adds what
    /// closes the way to `closers`.
    pub fn try_leg(&mut self, leg: Leg, along: Option<&Surface>, closers: &mut Closers) -> bool {
        let Advance { end, time, hit } = sweep::advance(self.nearby, self.at, leg.goal);
        if end == self.at {
            if let Some(surface) = hit {
                closers.push(Closer { surface, leg: leg.goal - self.at });
            }
            return false;
        }
        if let Some(surface) = along {
            self.record(surface, self.rest);
        }
        self.spend(leg, end, time);
        self.last_hit = hit.filter(|_| self.style.walking().is_none());
        true
    }

    #[inline(always)]
    fn spend(&mut self, leg: Leg, end: Point, time: f64) {
        let left = 1.0 - leg.share * time;
        let undone = self.rest - (end - self.at);
        self.rest = match leg.exact {
            Exact::Wholly => undone,
            // What is left is only rounding.
            Exact::Along(kept)
                if kept.is_slanted() && leg.share > 0.0 && (left == 0.0 || kept.of(undone).abs() <= kept.slack()) =>
            {
                Point::ZERO
            }
            Exact::Along(kept) => {
                kept * kept.of(undone) + kept.right() * round(kept.right().of(self.rest) as f64 * left)
            }
            Exact::Nowhere => self.rest.scaled(left),
        };
        self.elapsed = 1.0 - (1.0 - self.elapsed) * left;
        self.go_to(end);
    }

    #[inline]
    pub fn go_to(&mut self, point: Point) {
        self.at = point;
        self.trail.path.push((point, self.elapsed));
    }

    pub fn take(&mut self, detour: Detour) {
        self.trail.path.extend(detour.waypoints.map(|point| (point, self.elapsed)));
        self.spend(detour.leg, detour.leg.goal, 1.0);
    }

    /// `None` if the response is to slide.
    #[inline]
    pub fn stop_or_bounce(&mut self, surface: &Surface) -> Option<Turn> {
        let response = self.nearby[surface.neighbour].response;
        if response == Response::Slide {
            return None;
        }
        self.record(surface, self.rest);
        if response == Response::Stop || self.bounces == MAX_BOUNCES {
            return Some(Turn::Stop);
        }
        let normal = surface.face.normal;
        // A walker stays on the ground, so it is turned straight back.
        let turned_back = self.style.walking().and_then(|gait| gait.across().turned_toward(-self.rest));
        let mirror = turned_back.map_or(normal, |back| back.vector()).unit();
        let inward = self.rest.real().dot(mirror);
        if inward < 0.0 {
            self.rest = (self.rest.real() - mirror * (2.0 * inward)).round();
        }
        self.bounces += 1;
        Some(Turn::Go)
    }

    /// Notes a contact, unless it only goes on with a recent one. `rest` is what the mover meant to do.
    #[inline(never)]
    pub fn record(&mut self, surface: &Surface, rest: Point) {
        self.trail.record(self.nearby, self.style, surface, Course { at: self.at, rest }, self.elapsed);
    }
}
