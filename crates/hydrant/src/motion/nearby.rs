//! The few pieces that one move can meet, gathered once, as obstacles in the space of the mover's displacements.

use super::options::Response;
use super::outcome::Contact;
use super::scope::{Role, Scope};
use super::tolerances::look_around;
use crate::geometry::{Convex, Edge, Obstacle, Pair, Region, add_edges};
use crate::lattice::{Bounds, Direction, Point};
use crate::store::{Gait, Piece, Source, Store};
use crate::vector::Side;
use core::ops::{Index, Range};
use smallvec::SmallVec;

/// A leg up to this many times the mover's size is gathered for as a whole.
pub const SHORT_LEG: i64 = 6;
/// A long move keeps this many neighbours that it has left behind, before it drops them.
const MOST_STALE: usize = 64;

type Edges = SmallVec<[Edge; 32]>;

/// A piece near the mover.
#[derive(Clone, Copy)]
pub struct Neighbour<'a> {
    pub piece: Piece<'a>,
    pub response: Response,
    pub role: Role,
    /// The obstacle that it is to the mover.
    pub bounds: Bounds,
    radius: i64,
    edges: Option<[u32; 2]>,
}

impl Neighbour<'_> {
    #[inline]
    pub fn is_one_way(&self) -> bool {
        matches!(self.role, Role::OneWay { .. } | Role::Dropped)
    }
}

/// For a mover that is too deep inside something to be put outside. See `rules::burial`.
#[derive(Debug, Clone, Copy)]
pub struct Burial {
    /// To the nearest free place.
    pub exit: Point,
    pub is_crushed: bool,
}

/// A move that leaves the gathered area gathers again. That adds to the list, so a neighbour's number stays good.
pub struct Nearby<'a> {
    pub scope: Scope<'a>,
    pub gait: Option<&'a Gait>,
    burial: Option<Burial>,
    dropped: SmallVec<[Source; 4]>,
    /// Whether a sensor lay anywhere that it has gathered.
    is_sensor_near: bool,
    /// The displacements whose surroundings the latest gathering holds.
    covered: Bounds,
    /// Where the latest gathering starts in the list.
    latest: usize,
    /// Changes whenever what was learned from the neighbours stops being true.
    revision: u32,
    neighbours: SmallVec<[Neighbour<'a>; 20]>,
    edges: Edges,
}

impl<'a> Index<u32> for Nearby<'a> {
    type Output = Neighbour<'a>;

    #[inline(always)]
    fn index(&self, number: u32) -> &Neighbour<'a> {
        &self.neighbours[number as usize]
    }
}

impl<'a> Nearby<'a> {
    #[inline(always)]
    pub fn new(scope: Scope<'a>, gait: Option<&'a Gait>) -> Self {
        Self {
            scope,
            gait,
            burial: None,
            dropped: SmallVec::new(),
            is_sensor_near: false,
            covered: Bounds::EMPTY,
            latest: 0,
            revision: 0,
            neighbours: SmallVec::new(),
            edges: SmallVec::new(),
        }
    }

    #[inline]
    pub fn store(&self) -> &'a Store {
        self.scope.view.store
    }

    #[inline]
    pub fn mover(&self) -> &Convex<'a> {
        &self.scope.mover
    }

    /// The direction against gravity. For a top-down mover it only breaks ties.
    #[inline]
    pub fn up(&self) -> Direction {
        self.gait.map_or(Direction::toward(Side::Top, self.store().y_up), |gait| gait.up)
    }

    #[inline]
    pub fn is_short(&self, leg: Point) -> bool {
        is_short(self.mover(), leg)
    }

    #[inline]
    pub fn is_sensor_near(&self) -> bool {
        self.is_sensor_near
    }

    #[inline]
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The neighbours of the latest gathering.
    #[inline(always)]
    pub fn around(&self) -> &[Neighbour<'a>] {
        &self.neighbours[self.latest..]
    }

    /// As `around`, with their numbers.
    #[inline(always)]
    pub fn numbered(&self) -> impl Iterator<Item = (u32, &Neighbour<'a>)> {
        (self.latest as u32..).zip(self.around())
    }

    #[inline(always)]
    pub fn obstacle(&self, neighbour: &Neighbour) -> Obstacle<'_> {
        let edges = neighbour.edges.map(|[first, end]| &self.edges[first as usize..end as usize]);
        Obstacle { edges, radius: neighbour.radius, bounds: neighbour.bounds }
    }

    /// As `obstacle`, with the parts that are far from where the neighbour was gathered.
    pub fn whole_obstacle(&self, neighbour: &Neighbour) -> Pair {
        Pair::new(self.mover(), &neighbour.piece.convex)
    }

    /// The neighbours that block from every side and that the mover would be inside at `point`, which must be covered.
    #[inline]
    pub fn solids_at(&self, point: Point) -> impl Iterator<Item = (u32, &Neighbour<'a>)> {
        self.numbered().filter(move |(_, other)| other.role == Role::Solid && self.obstacle(other).contains(point))
    }

    pub fn first_solid_at(&mut self, point: Point) -> Option<u32> {
        self.cover(Bounds::point(point));
        self.solids_at(point).next().map(|(number, _)| number)
    }

    /// What the game is told of a touch with this normal, when the mover is `at`.
    #[inline]
    pub fn contact(&self, piece: &Piece, normal: Point, at: Point, fraction: f64) -> Contact {
        Contact::of_touch(self.store(), &self.mover().shifted(at), piece, normal, fraction)
    }

    #[inline(always)]
    pub fn is_covered(&self, displacement: Point) -> bool {
        self.covered.encloses(Bounds::point(displacement))
    }

    /// Makes sure that `around` holds all that the mover can touch within these displacements.
    #[inline(always)]
    pub fn cover(&mut self, displacements: Bounds) {
        if !self.covered.encloses(displacements) {
            self.cover_afresh(displacements);
        }
    }

    #[inline(never)]
    fn cover_afresh(&mut self, displacements: Bounds) {
        let (covered, region) = area_to_gather(self.mover(), displacements);
        self.covered = covered;
        self.gather(&region);
    }

    /// As `cover`, for a new `Nearby`, given the bodies that meet `area_to_gather`.
    #[inline(always)]
    pub fn cover_first(&mut self, displacements: Bounds, bodies: &[u32]) {
        let (covered, region) = area_to_gather(self.mover(), displacements);
        self.covered = covered;
        self.add_neighbours(bodies, &region);
    }

    /// As `cover`, along a leg of any length.
    pub fn cover_leg(&mut self, from: Point, delta: Point) {
        if self.is_short(delta) {
            self.cover(Bounds::between(from, from + delta));
        } else {
            self.gather_along(from, delta);
        }
    }

    /// For a stretch of a long leg. Its obstacles are whole, so that all of the leg can be tested against them.
    pub fn gather_along(&mut self, from: Point, delta: Point) {
        let start = self.mover().bounds.shifted(from).grown(look_around(self.mover().bounds));
        self.covered = Bounds::EMPTY;
        self.gather(&Region::swept(start, delta).rounded_like(self.mover()));
    }

    #[inline(never)]
    fn gather(&mut self, region: &Region) {
        self.latest = self.neighbours.len();
        self.add_neighbours(&self.scope.bodies_near(region), region);
        if !self.dropped.is_empty() || self.burial.is_some() {
            self.apply_exceptions(region);
        }
    }

    #[inline(never)]
    fn add_neighbours(&mut self, bodies: &[u32], region: &Region) {
        let near = self.area_of_use();
        let Self { scope, neighbours, edges, .. } = self;
        self.is_sensor_near |= scope.each_of(
            bodies,
            region,
            #[inline(always)]
            |piece, response, role| {
                neighbours.push(prepare(&scope.mover, piece, response, role, near, edges));
            },
        );
    }

    /// Where the obstacles of the latest gathering will be asked about. `None` along a long leg.
    #[inline(always)]
    fn area_of_use(&self) -> Option<Bounds> {
        (self.covered != Bounds::EMPTY).then(|| self.covered.grown(look_around(self.mover().bounds)))
    }

    #[cold]
    fn apply_exceptions(&mut self, region: &Region) {
        let near = self.area_of_use();
        let Self { scope, neighbours, edges, dropped, .. } = self;
        for neighbour in neighbours[self.latest..].iter_mut().filter(|other| dropped.contains(&other.piece.source)) {
            neighbour.role = Role::Dropped;
        }
        let Some(Burial { exit, .. }) = self.burial else { return };
        scope.each(&region.shifted(exit), &mut |piece, response, role| {
            if role == Role::Solid {
                let shadow = Piece { convex: piece.convex.shifted(-exit), ..*piece };
                neighbours.push(prepare(&scope.mover, &shadow, response, Role::Shadow, near, edges));
            }
        });
    }

    #[inline]
    pub fn burial(&self) -> Option<&Burial> {
        self.burial.as_ref()
    }

    pub fn set_burial(&mut self, burial: Option<Burial>) {
        self.burial = burial;
        self.forget();
    }

    /// Stops these one-way pieces from blocking.
    pub fn drop_through(&mut self, pieces: &[Source]) {
        self.dropped.extend_from_slice(pieces);
        self.forget();
    }

    /// Lets them block again.
    #[inline]
    pub fn end_drop_through(&mut self) {
        if !self.dropped.is_empty() {
            self.dropped.clear();
            self.forget();
        }
    }

    fn forget(&mut self) {
        self.covered = Bounds::EMPTY;
        self.revision += 1;
    }

    /// The numbers of the neighbours so far.
    #[inline]
    pub fn numbers(&self) -> Range<usize> {
        0..self.neighbours.len()
    }

    /// Lets it drop the neighbours that are not among `kept`, but for `held`, which may get a new number.
    #[inline]
    pub fn release_all_but(&mut self, kept: &Range<usize>, held: Option<&mut u32>) {
        if self.latest > kept.end + MOST_STALE {
            self.release(kept.end, held);
        }
    }

    #[cold]
    fn release(&mut self, count: usize, held: Option<&mut u32>) {
        let kept_edges = self.neighbours[..count].iter().rev().find_map(|kept| kept.edges).map_or(0, |[_, end]| end);
        let held = held.map(|number| (self[*number], number));
        self.neighbours.truncate(count);
        self.edges.truncate(kept_edges as usize);
        if let Some((Neighbour { piece, response, role, .. }, number)) = held {
            *number = count as u32;
            self.neighbours.push(prepare(&self.scope.mover, &piece, response, role, None, &mut self.edges));
        }
        self.latest = self.neighbours.len();
        self.forget();
    }
}

#[inline(always)]
pub fn is_short(mover: &Convex, leg: Point) -> bool {
    leg.longest() <= SHORT_LEG * mover.bounds.larger_side()
}

/// The displacements that a gathering for these covers, and the region that it looks at.
#[inline(always)]
pub fn area_to_gather(mover: &Convex, displacements: Bounds) -> (Bounds, Region) {
    // A little extra spares another gathering for a lip or a rounded foot.
    let covered = displacements.grown(mover.bounds.smaller_side() >> 5);
    (covered, Region::from(mover.bounds.plus(covered).grown(look_around(mover.bounds))).rounded_like(mover))
}

#[inline(always)]
fn prepare<'a>(
    mover: &Convex,
    piece: &Piece<'a>,
    response: Response,
    role: Role,
    near: Option<Bounds>,
    edges: &mut Edges,
) -> Neighbour<'a> {
    let edges = add_edges(mover, &piece.convex, near, edges).map(|range| [range.start as u32, range.end as u32]);
    let (bounds, radius) = (piece.convex.bounds.minus(mover.bounds), piece.convex.radius + mover.radius);
    Neighbour { piece: *piece, response, role, bounds, radius, edges }
}
