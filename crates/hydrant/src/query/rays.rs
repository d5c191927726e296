//! Ray casts, from near to far.

use super::filter::Filter;
use crate::geometry::{Convex, Face, Ray, RayHit, RayOutcome, Region, land, overlap};
use crate::lattice::{Bounds, Direction, Point};
use crate::motion::{Contact, OneWays};
use crate::store::{Form, Piece, Store};
use crate::tiles::each_cell_on_ray;
use alloc::vec::Vec;
use smallvec::SmallVec;

/// How far the lattice point that is given for a hit can lie from the ray, in steps.
const ROUNDING: i64 = 2;
/// Two estimates of one time differ by less than this.
const TIME_SLACK: f64 = 1e-12;
/// The first stretch is half a cell of the broad phase. A callback must not be able to tell that, so it gets this.
const FIXED_STRETCH: i64 = 1 << 22;
/// Each stretch of the ray is this many times longer than the last.
const STRETCH_GROWTH: f64 = 1.5;

#[derive(Clone, Copy)]
struct Hit<'a> {
    time: f64,
    /// Measured from the ray's start.
    face: Face,
    /// It met a corner that shows it two faces, so a neighbour that shows it one knows the true normal.
    is_ambiguous: bool,
    piece: Piece<'a>,
}

impl Hit<'_> {
    #[inline]
    fn precedes(&self, other: &Self) -> bool {
        self.time < other.time
            || self.time == other.time
                && (self.is_ambiguous, self.piece.source) < (other.is_ambiguous, other.piece.source)
    }
}

/// What a ray ignores because it starts in it or on it.
#[derive(Default)]
struct Start {
    /// Each body that it starts in, with the time at which it has left it.
    inside: SmallVec<[(u32, f64); 4]>,
    /// Whether it runs along a surface on its right, and on its left. That is one surface, whatever pieces it is made of.
    is_skimming: [bool; 2],
}

pub struct RayCast<'a> {
    pub store: &'a Store,
    pub filter: &'a Filter<'a>,
    pub ray: Ray,
}

impl<'a> RayCast<'a> {
    pub fn first(&self) -> Option<Contact> {
        let mut first = None::<Hit>;
        // Rounding the hit must not put it inside any of these.
        let mut passed = SmallVec::<[Convex; 8]>::new();
        let mut search = |start: Option<&Start>| {
            let mut needs_start = false;
            first = None;
            self.each_piece_on_the_way(&mut |piece| {
                let outcome = self.ray.meet(&piece.convex, first.as_ref().map_or(1.0, |first| first.time));
                let starts_there = matches!(outcome, RayOutcome::StartsThere);
                let is_started_in = starts_there && self.is_inside(Point::ZERO, &piece.convex);
                // Nothing is left to hit of a body that is one piece.
                needs_start |=
                    starts_there && !(is_started_in && self.store.record(piece.source.slot).form != Form::Other);
                let hit = self.hit(piece, outcome, start);
                if !is_started_in && (hit.is_some() || self.open_side(piece).is_none()) {
                    passed.push(piece.convex);
                }
                if hit.as_ref().is_some_and(|hit| first.as_ref().is_none_or(|first| hit.precedes(first))) {
                    first = hit;
                }
                first.as_ref().map_or(1.0, |first| first.time)
            });
            needs_start
        };
        // Most rays start in the open, so what they start in is not looked for until it shows.
        if search(None) {
            search(Some(&self.start()));
        }
        first.map(|hit| self.contact(&hit, &passed))
    }

    /// Adds a hit for every piece on the way, in no useful order, and some perhaps twice.
    pub fn add_hits(&self, hits: &mut Vec<Contact>) {
        let start = (self.ray.delta != Point::ZERO).then(|| self.start());
        self.each_piece_on_the_way(&mut |piece| {
            let hit = self.hit(piece, self.ray.meet(&piece.convex, 1.0), start.as_ref());
            hits.extend(hit.map(|hit| self.contact(&hit, &[hit.piece.convex])));
            1.0
        });
    }

    /// Passes on at least the pieces that the filter admits and the ray meets. `visit` answers with the time after which
    /// nothing more is wanted.
    fn each_piece_on_the_way(&self, visit: &mut dyn FnMut(&Piece<'a>) -> f64) {
        let (store, polygons) = (self.store, self.filter.one_ways.polygons());
        let length = self.ray.delta.longest() as f64;
        let cell =
            if self.filter.has_callback() { Some(FIXED_STRETCH) } else { store.finest_cell(self.filter.classes()) };
        let mut stretch = cell.map_or(1.0, |cell| cell as f64 / 2.0 / length);
        let (mut begin, mut until) = (0.0, 1.0);
        let mut walked_grids = SmallVec::<[u32; 4]>::new();
        let mut offer = |piece: &Piece<'a>, until: &mut f64| {
            if self.filter.admits(store, piece) {
                *until = visit(piece);
            }
        };
        while length > 0.0 && begin < until {
            let end = if begin + stretch < until { begin + stretch } else { until };
            let region = self.region(begin, end);
            self.filter.each_body(store, &region, &mut |slot| match store.grid(slot) {
                None => store.runs(slot, Point::ZERO, &region, polygons, &mut |piece| offer(piece, &mut until)),
                Some(_) if walked_grids.contains(&slot) => {}
                Some(grid) => {
                    walked_grids.push(slot);
                    let whole = self.region(0.0, 1.0).bounds.into();
                    let ray = Ray { from: self.ray.from - store.record(slot).bounds.min, ..self.ray };
                    each_cell_on_ray(grid, ray, until, |cell| {
                        store.cell_pieces(slot, grid, cell, &whole, polygons, &mut |piece| offer(piece, &mut until));
                        until
                    });
                }
            });
            (begin, stretch) = (end, stretch * STRETCH_GROWTH);
        }
    }

    #[inline]
    fn region(&self, begin: f64, end: f64) -> Region {
        let (begin, end) = (self.ray.delta.scaled(begin), self.ray.delta.scaled(end));
        Region::of_ray(Bounds::point(self.ray.from + begin).grown(ROUNDING), end - begin)
    }

    #[inline]
    fn open_side(&self, piece: &Piece) -> Option<Direction> {
        let side = piece.one_way.filter(|_| self.filter.one_ways == OneWays::FromOpenSide)?;
        Some(self.store.open_side(piece.source.slot, side))
    }

    #[inline]
    fn is_inside(&self, offset: Point, shape: &Convex) -> bool {
        overlap(&Convex::boxed(Bounds::point(self.ray.from + offset)), shape)
    }

    #[inline(always)]
    fn hit(&self, piece: &Piece<'a>, outcome: RayOutcome, start: Option<&Start>) -> Option<Hit<'a>> {
        let entry = match outcome {
            RayOutcome::Miss => return None,
            RayOutcome::Hit(entry) => entry,
            RayOutcome::StartsThere => self.ray.hit_at_start(&piece.convex)?,
        };
        self.facing_hit(piece, entry).filter(|hit| !start.is_some_and(|start| self.is_ignored(hit, start)))
    }

    /// `None` for the back of a one-way surface.
    #[inline(always)]
    fn facing_hit(&self, piece: &Piece<'a>, RayHit { time, face, twin }: RayHit) -> Option<Hit<'a>> {
        let open = self.open_side(piece);
        let is_open = |face: &Face| open.is_none_or(|open| open.lean(face.normal) > 0);
        let face = if is_open(&face) { face } else { twin.filter(is_open)? };
        Some(Hit { time, face, is_ambiguous: twin.is_some(), piece: *piece })
    }

    /// Which side of the ray a piece is wholly on, if any.
    fn side_of(&self, piece: &Piece) -> Option<usize> {
        let pair = self.ray.pair(&piece.convex);
        let (obstacle, right) = (pair.obstacle(), self.ray.delta.right());
        let faces_the_ray = |out: Point| Face::new(out, [pair.furthest_corner(out); 2], obstacle.radius);
        [-right, right].into_iter().position(|out| faces_the_ray(out).clears(Point::ZERO))
    }

    fn is_ignored(&self, hit: &Hit, start: &Start) -> bool {
        start.inside.iter().any(|&(slot, left)| slot == hit.piece.source.slot && hit.time <= left + TIME_SLACK)
            || start.is_skimming != [false; 2] && self.side_of(&hit.piece).is_some_and(|side| start.is_skimming[side])
    }

    /// Passes on at least the pieces of a body that the filter admits and that are where the ray is at `time`.
    fn each_piece_at(&self, slot: u32, time: f64, visit: &mut dyn FnMut(&Piece<'a>)) {
        self.store.runs(slot, Point::ZERO, &self.region(time, time), self.filter.one_ways.polygons(), &mut |run| {
            run.each_cell(|piece| {
                if self.filter.admits(self.store, piece) {
                    visit(piece);
                }
            });
        });
    }

    fn start(&self) -> Start {
        let mut start = Start::default();
        for slot in self.store.near(&self.region(0.0, 0.0), self.filter.classes()) {
            self.each_piece_at(slot, 0.0, &mut |piece| {
                let pair = self.ray.pair(&piece.convex);
                let obstacle = pair.obstacle();
                if obstacle.contains(Point::ZERO) {
                    start.inside.push((slot, self.time_of_leaving_body(piece)));
                } else if obstacle.is_within(0, Point::ZERO)
                    && obstacle.is_within(0, self.first_lattice_point())
                    && let Some(side) = self.side_of(piece)
                {
                    start.is_skimming[side] = true;
                }
            });
        }
        start
    }

    /// From a piece that it starts in, through all of the same body that follow with no gap.
    fn time_of_leaving_body(&self, first: &Piece) -> f64 {
        let times = |piece: &Piece| self.ray.pair(&piece.convex).obstacle().time_inside(Point::ZERO, self.ray.delta);
        let mut left = times(first).map_or(0.0, |(_, leave)| leave);
        loop {
            let reached = left;
            self.each_piece_at(first.source.slot, reached, &mut |piece| {
                let follows = times(piece).filter(|&(enter, _)| enter <= reached + TIME_SLACK);
                left = follows.map_or(left, |(_, leave)| left.max(leave));
            });
            if left == reached {
                return left;
            }
        }
    }

    /// The next lattice point that the ray passes exactly through.
    fn first_lattice_point(&self) -> Point {
        let Point { x, y } = self.ray.delta;
        let (mut divisor, mut rest) = (x.abs(), y.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Point::new(x / divisor, y / divisor)
    }

    #[inline]
    fn contact(&self, hit: &Hit, neighbours: &[Convex]) -> Contact {
        // Clearing a flat face is clearing its piece.
        let is_own = |shape: &Convex| !hit.face.is_round() && shape.is(&hit.piece.convex);
        let is_free = |offset: Point| !neighbours.iter().any(|shape| !is_own(shape) && self.is_inside(offset, shape));
        let offset = land(Point::ZERO, self.ray.delta, hit.time, &hit.face, is_free);
        Contact::new(self.store, &hit.piece, (self.ray.from + offset).to_units(), hit.face.normal, hit.time)
    }
}
