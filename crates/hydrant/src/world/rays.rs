//! Ray casts.

use super::{Filter, World};
use crate::error::Result;
use crate::geometry::{Convex, Face, Ray, RayHit, RayOutcome, Region, land, on_face};
use crate::index::{Arrival, Grid, Slots};
use crate::lattice::{self, Axis, Bounds, Point, named, round_small};
use crate::motion::{Contact, OneWays};
use crate::sort::Arrange;
use crate::store::{Piece, Store};
use crate::vector::{IntoVector, Vector};
use alloc::vec::Vec;
use core::hint::select_unpredictable as select;

/// The first stretch of a ray that is looked at, in steps: 256 units. Each further one is 4 times longer.
const FIRST_STRETCH: f64 = 256.0 * lattice::STEPS_PER_UNIT;

impl World {
    /// The first thing on the segment from `origin` to `origin + delta`.
    ///
    /// A ray hits what it touches, so it never slips along a seam or between diagonal tiles. It ignores a body that it
    /// starts inside until it has left it, and a surface that it starts on and does not point into. The hit's point is
    /// never inside what was hit, so a beam can be cast on from there.
    ///
    /// ```
    /// # use hydrant::*;
    /// # let mut world = World::new();
    /// world.insert(Body::solid(Rect::new(100.0, -20.0, 20.0, 40.0)))?;
    /// let hit = world.cast_ray([0.0, 0.0], [400.0, 0.0], Filter::new())?.unwrap();
    /// assert_eq!((hit.point.x, hit.normal.x, hit.fraction), (100.0, -1.0, 0.25));
    /// # Ok::<(), Error>(())
    /// ```
    #[inline]
    pub fn cast_ray<M, N>(
        &self,
        origin: impl IntoVector<M>,
        delta: impl IntoVector<N>,
        filter: Filter,
    ) -> Result<Option<Contact>> {
        Ok(Cast::new(self, origin.into_vector(), delta.into_vector(), &filter)?.first())
    }

    /// As [`cast_ray`](Self::cast_ray), for every body or cell on the way, nearest first.
    pub fn cast_ray_all<M, N>(
        &self,
        origin: impl IntoVector<M>,
        delta: impl IntoVector<N>,
        filter: Filter,
    ) -> Result<Vec<Contact>> {
        let cast = Cast::new(self, origin.into_vector(), delta.into_vector(), &filter)?;
        let mut hits: Vec<_> = cast.all().iter().map(|hit| cast.contact(hit, false)).collect();
        Contact::keep_first_of_each(&mut hits);
        Ok(hits)
    }
}

#[derive(Clone, Copy)]
struct Hit<'a> {
    time: f64,
    /// Measured from the ray's start.
    face: Face,
    /// It met a corner that shows it two faces, so a neighbour that shows it one knows the true normal.
    is_ambiguous: bool,
    is_head_on: bool,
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

struct Search<'a> {
    first: Option<Hit<'a>>,
    /// The time of that hit, or 1.
    until: f64,
    starts_there: bool,
    among_slopes: bool,
}

struct Cast<'a> {
    world: &'a World,
    store: &'a Store,
    filter: &'a Filter<'a>,
    ray: Ray,
}

impl<'a> Cast<'a> {
    #[inline]
    fn new(world: &'a World, origin: Vector, delta: Vector, filter: &'a Filter<'a>) -> Result<Self> {
        let ray = Ray {
            from: lattice::position(origin, named!("origin"))?,
            delta: lattice::displacement(delta, named!("delta"))?,
        };
        Ok(Self { world, store: &world.store, filter, ray })
    }

    #[inline]
    fn region(&self, begin: f64, end: f64) -> Region {
        let Ray { delta, .. } = self.ray;
        let (begin, end) =
            if end - begin == 1.0 { (Point::ZERO, delta) } else { (delta.scaled(begin), delta.scaled(end)) };
        Region::swept(Bounds::point(self.ray.from + begin).grown(2), end - begin)
    }

    fn rims(&self) -> bool {
        self.filter.one_ways == OneWays::FromOpenSide
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn hit(&self, piece: Piece<'a>, RayHit { time, face, twin, is_head_on }: RayHit) -> Option<Hit<'a>> {
        let open = piece.one_way.filter(|_| self.rims()).map(|side| Point::toward(side, self.store.y_up));
        let is_open = |face: &Face| open.is_none_or(|open| face.normal.dot(open) > 0);
        let face = if is_open(&face) { face } else { twin.filter(is_open)? };
        Some(Hit { time, face, is_ambiguous: twin.is_some(), is_head_on, piece })
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn first(&self) -> Option<Contact> {
        let longest = self.ray.delta.longest() as f64;
        let end = if longest <= FIRST_STRETCH { 1.0 } else { FIRST_STRETCH / longest };
        let mut near = Slots::new();
        self.store.find_candidates(&self.region(0.0, end), self.filter.classes(), &mut near);
        if let [slot] = near[..]
            && let Some(hit) = self.first_in_plain_tiles(slot)
            && (end == 1.0 || hit.is_some_and(|hit| hit.fraction < end))
        {
            return hit;
        }
        self.first_in_anything(end, &mut near)
    }

    /// The fast path, for when a grid is all that the ray may meet. The outer `None` means that it gave up.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn first_in_plain_tiles(&self, slot: u32) -> Option<Option<Contact>> {
        let Ray { from, delta } = self.ray;
        let (grid, body) = (self.store.grid(slot)?, self.store.record(slot));
        let Some(Arrival { cell, axis, distance }) = grid.first_on_ray(Ray { from: from - body.bounds.min, delta })?
        else {
            return Some(None);
        };
        let piece = self.store.full_tile(slot, grid, cell)?;
        if piece.one_way.is_some() || !self.filter.admits(self.store, &piece) {
            return None;
        }
        let is_x = axis == Axis::X;
        let time = distance as f64 / select(is_x, delta.x, delta.y) as f64;
        let ideal = Point::new(round_small(delta.x as f64 * time), round_small(delta.y as f64 * time));
        let (point, normal) = (
            Point::new(select(is_x, distance, ideal.x), select(is_x, ideal.y, distance)),
            Point::new(select(is_x, -distance.signum(), 0), select(is_x, 0, -distance.signum())),
        );
        Some(Some(Contact::new(self.store, &piece, (from + point).to_units(), normal, time)))
    }

    /// `near` holds the candidates of the first stretch.
    #[inline(never)]
    fn first_in_anything(&self, mut stretch: f64, near: &mut Slots) -> Option<Contact> {
        let mut search = Search { first: None, until: 1.0, starts_there: false, among_slopes: false };
        let (mut end, mut region) = (stretch, self.region(0.0, stretch));
        loop {
            if near.len() > 1 {
                self.store.sift(&region, self.filter.classes(), near);
            }
            for &slot in near.iter() {
                match self.store.grid(slot) {
                    Some(grid) => self.search_grid(slot, grid, &region, end, &mut search),
                    None => {
                        self.store.cut(slot, Point::ZERO, &region, self.rims(), |piece| self.test(&piece, &mut search))
                    }
                }
            }
            if search.until <= end {
                break;
            }
            stretch *= 4.0;
            let begin = end;
            end = if begin + stretch < 1.0 { begin + stretch } else { 1.0 };
            region = self.region(begin, end);
            *near = self.store.near(&region, self.filter.classes());
        }
        if search.starts_there {
            let first = self.all().into_iter().reduce(|a, b| if b.precedes(&a) { b } else { a });
            return first.map(|hit| self.contact(&hit, true));
        }
        search.first.as_ref().map(|hit| self.contact(hit, search.among_slopes))
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn search_grid(&self, slot: u32, grid: &'a Grid, region: &Region, end: f64, search: &mut Search<'a>) {
        let ray = Ray { from: self.ray.from - self.store.record(slot).bounds.min, ..self.ray };
        let lesser = |until: f64| if until < end { until } else { end };
        grid.each_on_ray(ray, lesser(search.until), |cell| {
            self.store.cell_pieces(
                slot,
                grid,
                cell,
                &region.bounds.into(),
                self.rims(),
                #[inline(always)]
                |piece| self.test(&piece, search),
            );
            // A hit well within one side of a full cell comes before every later cell, and ties with none.
            let is_final = |hit: &Hit| hit.is_head_on && grid.is_all_boxes && hit.piece.source.slot == slot;
            (!search.first.as_ref().is_some_and(is_final)).then(|| lesser(search.until))
        });
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn test(&self, piece: &Piece<'a>, search: &mut Search<'a>) {
        if !self.filter.admits(self.store, piece) {
            return;
        }
        search.among_slopes |= !piece.convex.is_box();
        match self.ray.meet(&piece.convex) {
            RayOutcome::Hit(hit) => {
                if let Some(hit) = self.hit(*piece, hit)
                    && search.first.as_ref().is_none_or(|first| hit.precedes(first))
                {
                    (search.until, search.first) = (hit.time, Some(hit));
                }
            }
            RayOutcome::StartsThere => search.starts_there = true,
            RayOutcome::Miss => {}
        }
    }

    /// Every hit, in no order, by the full rules for a ray that starts in or on something.
    #[cold]
    fn all(&self) -> Vec<Hit<'a>> {
        let (delta, region) = (self.ray.delta, self.region(0.0, 1.0));
        let (mut hits, mut started_in, mut skimmed) = (Vec::new(), Vec::new(), [false; 2]);
        // The side of the ray that a piece is wholly on, if any.
        let side = |piece: &Piece| {
            let pair = self.ray.pair(&piece.convex);
            let (obstacle, aside) = (pair.obstacle(), delta.right());
            [aside, -aside].into_iter().position(|out| {
                Face { normal: out, ends: [obstacle.furthest_corner(out); 2], radius: obstacle.radius }
                    .clears(Point::ZERO)
            })
        };
        for slot in self.store.near(&region, self.filter.classes()).into_iter().filter(|_| delta != Point::ZERO) {
            self.store.cut(slot, Point::ZERO, &region, self.rims(), |piece| match self.ray.meet(&piece.convex) {
                _ if !self.filter.admits(self.store, &piece) => {}
                RayOutcome::Miss => {}
                RayOutcome::Hit(hit) => hits.extend(self.hit(piece, hit)),
                RayOutcome::StartsThere => {
                    let pair = self.ray.pair(&piece.convex);
                    // A segment has no inside to point into.
                    let has_inside = pair.obstacle().radius > 0 || pair.obstacle().corners.len() > 2;
                    if let Some(entry) = pair.obstacle().entry(Point::ZERO, delta).filter(|_| has_inside) {
                        hits.extend(self.hit(piece, RayHit { time: 0.0, ..entry.into() }));
                    } else if pair.obstacle().contains(Point::ZERO) {
                        started_in.push(piece);
                    } else if let Some(side) =
                        side(&piece).filter(|_| pair.obstacle().is_within(0, delta.scaled(self.first_step())))
                    {
                        skimmed[side] = true;
                    }
                }
            });
        }
        // A surface that it starts on and runs along is one surface, however many pieces that is made of.
        hits.retain(|hit| skimmed == [false; 2] || !side(&hit.piece).is_some_and(|side| skimmed[side]));
        hits.arrange_by(|a, b| a.time.total_cmp(&b.time));
        for piece in started_in {
            let leaves = |piece: &Piece| {
                self.ray.pair(&piece.convex).obstacle().time_inside(Point::ZERO, delta).map_or(0.0, |(_, leave)| leave)
            };
            let mut inside_until = leaves(&piece);
            hits.retain(|hit| {
                let is_inside = hit.piece.source.slot == piece.source.slot && hit.time <= inside_until + 1e-12;
                inside_until = if is_inside { inside_until.max(leaves(&hit.piece)) } else { inside_until };
                !is_inside
            });
        }
        hits
    }

    /// The time at which the ray next passes exactly through a lattice point.
    fn first_step(&self) -> f64 {
        let (mut a, mut b) = (self.ray.delta.x.abs(), self.ray.delta.y.abs());
        while b != 0 {
            (a, b) = (b, a % b);
        }
        1.0 / a as f64
    }

    /// Rounding onto a slanted face can land in a neighbouring piece, which `among_slopes` guards against.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn contact(&self, hit: &Hit, among_slopes: bool) -> Contact {
        let offset = if among_slopes || !hit.face.is_axial() {
            self.land(hit, among_slopes)
        } else {
            on_face(Point::ZERO, self.ray.delta, hit.time, &hit.face).round()
        };
        Contact::new(self.store, &hit.piece, (self.ray.from + offset).to_units(), hit.face.normal, hit.time)
    }

    #[inline(never)]
    fn land(&self, hit: &Hit, among_slopes: bool) -> Point {
        let dot = |offset: Point| Convex::boxed(Bounds::point(self.ray.from + offset));
        land(Point::ZERO, self.ray.delta, hit.time, &hit.face, |offset| {
            let mut is_free = !dot(offset).overlaps(&hit.piece.convex);
            if among_slopes {
                self.world.each_piece(&dot(offset).bounds.into(), self.filter, &mut |piece| {
                    let is_passable =
                        piece.one_way.is_some() && self.rims() || dot(Point::ZERO).overlaps(&piece.convex);
                    is_free &= is_passable || !dot(offset).overlaps(&piece.convex);
                });
            }
            is_free
        })
    }
}
