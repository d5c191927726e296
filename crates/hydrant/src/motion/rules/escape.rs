//! An actor that starts inside something: the nearest way out, which is never through a wall if there is another.

use super::burial::are_joined;
use super::detours::Detours;
use crate::geometry::{Pair, Region, exits, overlap, shared_exits};
use crate::lattice::Point;
use crate::motion::deflect::Style;
use crate::motion::nearby::{Burial, Nearby};
use crate::motion::options::Response;
use crate::motion::scope::{Role, Scope, Seeker};
use crate::motion::slide::Slide;
use crate::motion::sweep;
use crate::motion::trail::Trail;
use crate::order::sort_by;
use crate::small_map::SmallMap;
use crate::store::{Kind, Piece, Source};
use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;

/// A move gives up looking for the way out after this many pieces, and leaves the actor where it is.
const MAX_BURYING_PIECES: usize = 2048;
/// How many times the actor may slide on toward a place that lies round a corner.
const MAX_SLIDES: usize = 8;

/// What the way out may enter, besides the bodies that the actor starts in. Each is tried only if the last finds nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Licence {
    Nothing,
    Actors,
    Anything,
}

#[derive(Clone, Copy)]
struct Limits {
    distance: i64,
    pieces: usize,
    /// Breaks ties before "up, then toward negative x" does.
    preferred: Point,
    /// A crushed actor stays on its own side of what it is crushed against.
    is_crushed: bool,
}

/// Puts the actor at the nearest free place, however far that is.
pub fn separate(slide: &mut Slide, is_crushed: bool) {
    let limits = Limits { distance: i64::MAX, pieces: usize::MAX, preferred: Point::ZERO, is_crushed };
    if let Some(exit) = best_exit(slide.nearby, limits) {
        slide.go_to(exit);
    }
}

/// Puts the actor outside if that is within half its smaller side, and otherwise leaves it buried.
pub fn step_out_or_bury(slide: &mut Slide, is_crushed: bool) {
    let distance = slide.nearby.mover().bounds.smaller_side() / 2;
    if let Some(exit) = way_out_within(slide.nearby, distance) {
        return slide.go_to(exit);
    }
    bury(slide, is_crushed);
    if let Some(&Burial { exit, .. }) = slide.nearby.burial()
        && exit.real().length() <= distance as f64
    {
        slide.nearby.set_burial(None);
        slide.go_to(exit);
    }
}

/// The shift to the nearest free place within `distance` that the actor can reach without entering another body.
pub fn way_out_within(nearby: &Nearby, distance: i64) -> Option<Point> {
    let limits = Limits { distance, pieces: MAX_BURYING_PIECES, preferred: Point::ZERO, is_crushed: false };
    Search::new(nearby, Licence::Nothing, limits).run()
}

/// Lets the actor move only where that does not take it deeper, or nowhere if it cannot tell which ways those are.
pub fn bury(slide: &mut Slide, is_crushed: bool) {
    let limits = Limits { distance: i64::MAX, pieces: MAX_BURYING_PIECES, preferred: slide.rest, is_crushed };
    match best_exit(slide.nearby, limits) {
        Some(exit) => slide.nearby.set_burial(Some(Burial { exit, is_crushed })),
        None => slide.rest = Point::ZERO,
    }
}

fn best_exit(nearby: &Nearby, limits: Limits) -> Option<Point> {
    let licences = [Licence::Nothing, Licence::Actors, Licence::Anything];
    for &licence in &licences[..if limits.is_crushed { 2 } else { 3 }] {
        let mut search = Search::new(nearby, licence, limits);
        let exit = search.run();
        if exit.is_some() || search.has_given_up() {
            return exit;
        }
    }
    None
}

/// Tries proposals nearest first, and learns of a piece only when that spoils a proposal.
struct Search<'s, 'a> {
    nearby: &'s Nearby<'a>,
    scope: Scope<'a>,
    licence: Licence,
    limits: Limits,
    /// The bodies that the actor starts in.
    burying: SmallMap<u32, bool>,
    known: BTreeMap<Source, Pair>,
    proposals: BinaryHeap<Reverse<([i128; 3], Point)>>,
}

impl<'s, 'a> Search<'s, 'a> {
    fn new(nearby: &'s Nearby<'a>, licence: Licence, limits: Limits) -> Self {
        // A piece is known by its source, which a run of tiles does not keep from one gathering to the next.
        let scope = Scope { joins_tiles: false, ..nearby.scope };
        let (burying, known, proposals) = Default::default();
        let mut search = Self { nearby, scope, licence, limits, burying, known, proposals };
        search.solids_at(Point::ZERO).iter().for_each(|piece| search.burying.set(piece.source.slot, true));
        search.propose(Point::ZERO);
        search
    }

    fn has_given_up(&self) -> bool {
        self.known.len() >= self.limits.pieces
    }

    fn run(&mut self) -> Option<Point> {
        let mut last = None;
        while let Some(Reverse((_, exit))) = self.proposals.pop().filter(|_| !self.has_given_up()) {
            if last.replace(exit) == Some(exit) {
                continue;
            }
            let mut spoilers = self.solids_at(exit);
            if spoilers.is_empty() {
                match self.walk_to(exit) {
                    Ok(()) => return Some(exit),
                    Err(in_the_way) => spoilers.extend(in_the_way),
                }
            }
            if let Some(piece) = spoilers.first()
                && spoilers.iter().all(|piece| !self.known.contains_key(&piece.source))
            {
                self.learn(piece);
            }
        }
        None
    }

    fn propose(&mut self, exit: Point) {
        let distance = exit.length_squared();
        if distance <= Point::new(self.limits.distance, 0).length_squared() {
            let rank = [distance, -exit.dot(self.limits.preferred), -exit.dot(self.nearby.up().vector())];
            self.proposals.push(Reverse((rank, exit)));
        }
    }

    fn solids_in(&self, region: Region) -> Vec<Piece<'a>> {
        let mut solids = Vec::new();
        self.scope.each(&region, &mut |piece, _, role| solids.extend((role == Role::Solid).then_some(*piece)));
        solids
    }

    fn solids_at(&self, displacement: Point) -> Vec<Piece<'a>> {
        let there = self.scope.mover.shifted(displacement);
        let mut solids = self.solids_in(there.bounds.into());
        solids.retain(|piece| overlap(&there, &piece.convex));
        solids
    }

    fn may_enter(&self, piece: &Piece) -> bool {
        self.burying.get(piece.source.slot).is_some()
            || self.licence == Licence::Anything
            || self.licence == Licence::Actors && piece.kind == Kind::Actor
    }

    /// The nearest point outside a union of obstacles is the nearest point of one border, or where two borders cross.
    fn learn(&mut self, piece: &Piece<'a>) {
        let pair = Pair::new(&self.scope.mover, &piece.convex);
        let (obstacle, mut found) = (pair.obstacle(), Vec::new());
        if self.may_enter(piece) {
            let preferred = Some(self.limits.preferred).filter(|&way| way != Point::ZERO);
            exits(&pair, preferred.unwrap_or(self.nearby.up().vector()), |exit| found.push(exit));
        }
        for neighbour in self.solids_in(self.scope.mover.bounds.plus(obstacle.bounds).into()) {
            let known =
                self.known.get(&neighbour.source).filter(|_| self.may_enter(piece) || self.may_enter(&neighbour));
            if let Some(other) = known {
                shared_exits(&pair, other, |exit| found.extend((!other.obstacle().contains(exit)).then_some(exit)));
            }
        }
        found.into_iter().filter(|&exit| !obstacle.contains(exit)).for_each(|exit| self.propose(exit));
        self.known.insert(piece.source, pair);
    }

    /// Whether the actor can get to a free place. If not, gives the first piece in the way, if one is.
    fn walk_to(&self, exit: Point) -> Result<(), Option<Piece<'a>>> {
        if self.licence == Licence::Anything {
            return Ok(());
        } else if !self.leaves_only_once(exit) {
            return Err(None);
        }
        let is_in_the_way = |piece: &Piece| self.scope.is_solid(piece) && !self.may_enter(piece);
        let mut others = Nearby::new(
            Scope { seeker: Seeker::Query { admits: &is_in_the_way, response: Response::Slide }, ..self.scope },
            None,
        );
        let Some(first) = sweep::first_hit(&mut others, Point::ZERO, exit) else { return Ok(()) };
        let first = others[first.neighbour].piece.source;
        let mut at = Point::ZERO;
        for _ in 0..MAX_SLIDES {
            let mut trail = Trail::default();
            let mut slide = Slide::new(&mut others, &mut trail, Style::TopDown, at, exit - at);
            slide.run(&mut { Detours::LIPS_ONLY });
            if slide.at == exit {
                return Ok(());
            } else if core::mem::replace(&mut at, slide.at) == at {
                break;
            }
        }
        Err(self
            .solids_in(Region::swept(self.scope.mover.bounds, exit))
            .into_iter()
            .find(|piece| piece.source == first))
    }

    /// Whether all that the straight way meets of the burying bodies is joined to what the actor starts in. A grid or a
    /// polygon may have other walls, which count as other bodies do.
    fn leaves_only_once(&self, exit: Point) -> bool {
        let mut met = Vec::new();
        for piece in self.solids_in(Region::swept(self.scope.mover.bounds, exit)) {
            let pair = Pair::new(&self.scope.mover, &piece.convex);
            let starts_in = pair.obstacle().contains(Point::ZERO).then_some(-1.0);
            let time = starts_in.or_else(|| pair.obstacle().entry(Point::ZERO, exit).map(|entry| entry.time));
            met.extend(time.filter(|_| self.burying.get(piece.source.slot).is_some()).map(|time| (time, piece)));
        }
        sort_by(&mut met, |a, b| a.0.total_cmp(&b.0).then(a.1.source.cmp(&b.1.source)));
        let mut joined = met.iter().take_while(|(time, _)| *time < 0.0).count();
        while joined < met.len() {
            let is_joined = |&next: &usize| {
                let next = &met[next].1;
                let mut same_body =
                    met[..joined].iter().rev().filter(|(_, piece)| piece.source.slot == next.source.slot);
                same_body.any(|(_, piece)| are_joined(self.nearby, piece, next))
            };
            let Some(next) = (joined..met.len()).find(is_joined) else { return false };
            met.swap(joined, next);
            joined += 1;
        }
        true
    }
}
