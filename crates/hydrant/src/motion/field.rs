//! What lies round one mover, as obstacles in the space of its displacements and in its own frame.

use super::frame::Frame;
use super::options::{OneWays, Response};
use super::surface::{Near, REACH, Surface};
use super::view::View;
use crate::geometry::{Convex, Corners, Face, Obstacle, Region, land};
use crate::index::Slots;
use crate::lattice::{Bounds, Point};
use crate::store::{Gait, Piece, Source};
use core::ops::Range;
use smallvec::SmallVec;

/// Which pieces a field holds.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub view: View<'a>,
    pub classes: u64,
    pub one_ways: OneWays,
    pub respond: &'a dyn Fn(&Piece) -> Response,
}

impl<'a> Scope<'a> {
    /// Passes on, in a fixed order, the pieces that meet `region` and are not ignored.
    #[inline]
    pub fn each(&self, region: &Region, mut visit: impl FnMut(Piece<'a>, Response)) {
        let mut sift = |mut piece: Piece<'a>| {
            if piece.one_way.is_some() && self.one_ways == OneWays::Ignore {
                return;
            }
            let response = (self.respond)(&piece);
            if response != Response::Ignore {
                piece.one_way = piece.one_way.filter(|_| self.one_ways != OneWays::Solid);
                visit(piece, response);
            }
        };
        let mut near = Slots::new();
        self.view.find_near(region, self.classes, &mut near);
        for &slot in &near {
            let rims = self.one_ways == OneWays::FromOpenSide;
            self.view.store.cut(slot, self.view.shift_of(slot), region, rims, &mut sift);
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Solid,
    OneWay {
        open: Point,
    },
    /// A one-way surface that this move drops through.
    Dropped,
    Crossed,
    /// See `Burial`.
    Shadow,
}

pub(super) struct Item<'a> {
    pub piece: Piece<'a>,
    pub response: Response,
    pub role: Role,
    pub bounds: Bounds,
    radius: i64,
    corners: Range<usize>,
}

impl Item<'_> {
    #[inline]
    pub fn obstacle<'c>(&self, corners: &'c [Point]) -> Obstacle<'c> {
        Obstacle { corners: &corners[self.corners.clone()], radius: self.radius, bounds: self.bounds }
    }
}

/// How far a leg got.
pub struct Advance<'a> {
    pub end: Point,
    pub time: f64,
    pub hit: Option<Surface<'a>>,
}

pub struct Field<'a> {
    pub(super) scope: Scope<'a>,
    /// In the world, at displacement zero.
    pub mover: Convex<'a>,
    pub frame: Frame,
    pub(super) gait: Option<Gait>,
    pub(super) burial: Option<super::escape::Burial>,
    pub(super) dropped: SmallVec<[Source; 4]>,
    pub(super) items: SmallVec<[Item<'a>; 16]>,
    pub(super) near: SmallVec<[Near; 8]>,
    /// Where `near` and `is_inside` hold.
    pub(super) near_at: Option<Point>,
    pub(super) is_inside: bool,
    pub(super) corners: SmallVec<[Point; 128]>,
    reflected: Corners,
    /// The displacements whose surroundings `items` holds.
    covered: Bounds,
}

impl<'a> Field<'a> {
    #[inline]
    pub fn new(scope: Scope<'a>, mover: Convex<'a>, up: Point) -> Self {
        Self {
            scope,
            mover,
            frame: Frame { up },
            gait: None,
            burial: None,
            dropped: SmallVec::new(),
            items: SmallVec::new(),
            near: SmallVec::new(),
            near_at: None,
            is_inside: false,
            corners: SmallVec::new(),
            reflected: Corners::new(),
            covered: Bounds::EMPTY,
        }
    }

    /// Enough for everything that is asked about the surroundings of a point.
    fn margin(&self) -> i64 {
        self.lip() + self.burial_test_distance() + 3 * REACH
    }

    /// Gathers once for all that happens within `displacements`.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub(super) fn cover(&mut self, displacements: Bounds) {
        if !self.covered.encloses(displacements) {
            self.cover_afresh(displacements.grown(self.mover.bounds.smaller_side() / 32));
        }
    }

    fn cover_afresh(&mut self, covered: Bounds) {
        self.gather(self.mover.bounds.plus(self.frame.world_bounds(covered)).grown(self.margin()).into());
        self.covered = covered;
    }

    fn cover_leg(&mut self, from: Point, delta: Point) {
        let start = self.mover.bounds.shifted(self.frame.world(from)).grown(self.margin());
        self.gather(Region::swept(start, self.frame.world(delta)));
    }

    /// For when the rules change.
    pub(super) fn forget(&mut self) {
        (self.covered, self.near_at) = (Bounds::EMPTY, None);
    }

    fn gather(&mut self, region: Region) {
        self.forget();
        if self.reflected.is_empty() {
            self.mover.reflect_into(&mut self.reflected);
        }
        self.items.clear();
        self.corners.clear();
        let scope = self.scope;
        scope.each(&region, |piece, response| {
            let role = match piece.one_way {
                _ if response == Response::Cross => Role::Crossed,
                None => Role::Solid,
                Some(_) if self.dropped.contains(&piece.source) => Role::Dropped,
                Some(side) => Role::OneWay { open: self.frame.local(Point::toward(side, scope.view.store.y_up)) },
            };
            self.add(piece, response, role);
        });
        if let Some(exit) = self.burial.map(|burial| self.frame.world(burial.exit)) {
            scope.each(&region.shifted(exit), |piece, response| {
                if piece.one_way.is_none() && response != Response::Cross {
                    self.add(Piece { convex: piece.convex.shifted(-exit), ..piece }, response, Role::Shadow);
                }
            });
        }
    }

    #[inline]
    fn add(&mut self, piece: Piece<'a>, response: Response, role: Role) {
        let first = self.corners.len();
        piece.convex.sum(&self.reflected, |corner| self.corners.push(self.frame.local(corner)));
        let bounds = self.bounds_of(&piece);
        self.items.push(Item {
            piece,
            response,
            role,
            bounds,
            radius: piece.convex.radius + self.mover.radius,
            corners: first..self.corners.len(),
        });
    }

    #[inline]
    fn bounds_of(&self, piece: &Piece) -> Bounds {
        self.frame.local_bounds(piece.convex.bounds.minus(self.mover.bounds))
    }

    #[inline]
    pub(super) fn obstacle(&self, item: &Item) -> Obstacle<'_> {
        item.obstacle(&self.corners)
    }

    #[inline]
    pub(super) fn solids_at(&self, point: Point) -> impl Iterator<Item = &Item<'a>> {
        self.items.iter().filter(move |item| item.role == Role::Solid && self.obstacle(item).contains(point))
    }

    pub(super) fn solid_at(&mut self, point: Point) -> Option<Piece<'a>> {
        self.cover(Bounds::point(point));
        self.solids_at(point).next().map(|item| item.piece)
    }

    /// The one place that decides whether, when and by which face an obstacle blocks a leg.
    #[inline]
    pub(super) fn blocking(&self, item: &Item, from: Point, delta: Point) -> Option<(f64, Face)> {
        let entry = self.obstacle(item).entry(from, delta)?;
        let point = || from + delta.scaled(entry.time);
        let face = match item.role {
            Role::Solid if self.burial.is_none() => Some(entry.face),
            Role::Solid | Role::Shadow => Some(entry.face).filter(|face| self.blocks_buried(item, face, point())),
            Role::OneWay { open } => [entry.face].into_iter().chain(entry.twin).find(|face| {
                self.holds(item, open, face, point()) && !self.is_end_met_sideways(item, open, face, from, delta)
            }),
            Role::Dropped | Role::Crossed => None,
        };
        face.map(|face| (entry.time, face))
    }

    fn first_of_gathered(&self, from: Point, delta: Point) -> Option<(f64, Surface<'a>)> {
        let mut first = None::<(f64, Face, &Item)>;
        for item in &self.items {
            if let Some((time, face)) = self.blocking(item, from, delta)
                && first.is_none_or(|first| time < first.0 || time == first.0 && face.is_axial() && !first.1.is_axial())
            {
                first = Some((time, face, item));
            }
        }
        first.map(|(time, face, item)| (time, self.surface(item, face, from + delta.scaled(time))))
    }

    /// A long leg is looked at in ever longer stretches, so that it costs what it passes. Each obstacle is still
    /// tested against the whole leg, so the stretches leave no kinks.
    pub fn first_hit(&mut self, from: Point, delta: Point) -> Option<(f64, Surface<'a>)> {
        if self.is_short(delta) {
            self.cover(Bounds::between(from, from + delta));
            return self.first_of_gathered(from, delta);
        }
        let (mut begin, mut stretch) = (0.0, self.mover.bounds.larger_side() as f64 / delta.longest() as f64);
        loop {
            stretch *= 4.0;
            let end = f64::min(begin + stretch, 1.0);
            self.cover_leg(from + delta.scaled(begin), delta.scaled(end) - delta.scaled(begin));
            let hit = self.first_of_gathered(from, delta).filter(|hit| hit.0 <= end);
            if hit.is_some() || end == 1.0 {
                return hit;
            }
            begin = end;
        }
    }

    pub(super) fn is_short(&self, delta: Point) -> bool {
        delta.longest() <= 2 * self.mover.bounds.larger_side()
    }

    /// Goes straight toward `goal` until something blocks.
    pub fn advance(&mut self, from: Point, goal: Point) -> Advance<'a> {
        let delta = goal - from;
        let Some((time, hit)) = self.first_hit(from, delta) else { return Advance { end: goal, time: 1.0, hit: None } };
        // Closing the last step or two to a slanted face would only make an actor creep in a wedge.
        if !hit.face.is_axial() && hit.face.gap(from) <= REACH as f64 && self.is_touching(from, &hit) {
            return Advance { end: from, time: 0.0, hit: Some(hit) };
        }
        let end = land(from, delta, time, &hit.face, |point| {
            self.cover(Bounds::point(point));
            !self.items.iter().any(|item| match item.role {
                Role::Solid if self.burial.is_none() => self.obstacle(item).contains(point),
                _ => self.blocking(item, from, point - from).is_some(),
            })
        });
        Advance { end, time, hit: Some(hit) }
    }

    /// The goal, if nothing is in the way.
    pub(super) fn reach(&mut self, from: Point, goal: Point) -> Option<Point> {
        self.first_hit(from, goal - from).is_none().then_some(goal)
    }

    /// Passes on every obstacle that a leg meets or starts in, with the time. `crossed` picks between those that a move
    /// passes through and the rest.
    pub fn each_met(
        &mut self,
        from: Point,
        delta: Point,
        crossed: bool,
        mut visit: impl FnMut(&Self, f64, Surface<'a>),
    ) {
        self.cover_leg(from, delta);
        for item in self.items.iter().filter(|item| (item.role == Role::Crossed) == crossed) {
            let obstacle = self.obstacle(item);
            let met = match item.role {
                Role::Solid | Role::Crossed if obstacle.contains(from) => Some((0.0, obstacle.shallowest_face(from))),
                Role::Crossed => obstacle.entry(from, delta).map(|entry| (entry.time, entry.face)),
                _ => self.blocking(item, from, delta),
            };
            if let Some((time, face)) = met {
                visit(self, time, self.surface(item, face, from + delta.scaled(time)));
            }
        }
    }

    /// The nearest face of an obstacle that the mover starts in.
    pub fn overlapped(&mut self) -> Option<Surface<'a>> {
        self.cover(Bounds::point(Point::ZERO));
        let item = self.solids_at(Point::ZERO).next()?;
        Some(self.surface(item, self.obstacle(item).shallowest_face(Point::ZERO), Point::ZERO))
    }
}
