//! Takes the mover along a straight leg until something blocks it.

use super::nearby::{Nearby, Neighbour, SHORT_LEG};
use super::rules::{burial, one_way};
use super::scope::Role;
use super::tolerances::TOUCH;
use crate::geometry::{Entry, Face, land};
use crate::lattice::{Bounds, Point};

/// Each stretch of a long leg is this many times longer than the last.
const STRETCH_GROWTH: f64 = 4.0;

/// A face of one neighbour.
#[derive(Debug, Clone, Copy)]
pub struct Surface {
    pub face: Face,
    pub neighbour: u32,
    /// No rule about ends and seams applies: it is flat and touched far from its ends, or round with nothing flat beside it.
    pub is_plain: bool,
    /// See `seams`.
    pub is_hidden: bool,
}

impl Surface {
    #[inline]
    pub fn new(face: Face, neighbour: u32) -> Self {
        Self { face, neighbour, is_plain: false, is_hidden: false }
    }

    #[inline]
    pub fn opposes(&self, direction: Point) -> bool {
        self.face.normal.dot(direction) < 0
    }
}

/// How far a leg got.
pub struct Advance {
    pub end: Point,
    pub time: f64,
    pub hit: Option<Surface>,
}

/// Whether a face blocks a mover that is touching it at `at`.
#[inline(always)]
pub fn may_block(nearby: &Nearby, neighbour: &Neighbour, face: &Face, at: Point) -> bool {
    match neighbour.role {
        Role::Solid | Role::Shadow => nearby.burial().is_none() || burial::blocks(nearby, neighbour, face, at),
        Role::OneWay { open } => one_way::holds(nearby, neighbour, open, face, at),
        Role::Dropped | Role::Crossed | Role::Overlapped => false,
    }
}

/// Whether a neighbour blocks wherever it is met, with no rule to ask.
#[inline]
pub fn always_blocks(nearby: &Nearby, neighbour: &Neighbour) -> bool {
    neighbour.role == Role::Solid && nearby.burial().is_none()
}

/// The one place that decides whether and where a neighbour blocks a leg.
#[inline(always)]
fn blocking(nearby: &Nearby, neighbour: &Neighbour, from: Point, delta: Point) -> Option<Entry> {
    let entry = nearby.obstacle(neighbour).entry(from, delta)?;
    (always_blocks(nearby, neighbour) || face_that_holds(nearby, neighbour, entry, from, delta).is_some())
        .then_some(entry)
}

/// The face by which a neighbour is known to block a leg.
#[inline(always)]
fn blocking_face(nearby: &Nearby, neighbour: &Neighbour, entry: Entry, from: Point, delta: Point) -> Face {
    let by_rule = if neighbour.is_one_way() { face_that_holds(nearby, neighbour, entry, from, delta) } else { None };
    by_rule.unwrap_or_else(|| nearby.obstacle(neighbour).face_at(entry, from, delta))
}

#[inline(never)]
fn face_that_holds(nearby: &Nearby, neighbour: &Neighbour, entry: Entry, from: Point, delta: Point) -> Option<Face> {
    let (obstacle, at) = (nearby.obstacle(neighbour), from + delta.scaled(entry.time));
    let holds = |face: &Face| {
        may_block(nearby, neighbour, face, at) && !one_way::is_end_met_sideways(nearby, neighbour, face, from, delta)
    };
    let twin = obstacle.twin_at(entry, delta).filter(|_| neighbour.is_one_way());
    [obstacle.face_at(entry, from, delta)].into_iter().chain(twin).find(holds)
}

#[inline(never)]
pub fn is_leg_blocked_by(nearby: &Nearby, neighbour: &Neighbour, from: Point, delta: Point) -> bool {
    blocking(nearby, neighbour, from, delta).is_some()
}

/// Where a leg first meets something that blocks it.
#[derive(Clone, Copy)]
pub struct Hit {
    entry: Entry,
    pub neighbour: u32,
}

impl Hit {
    #[inline(always)]
    pub fn surface(self, nearby: &Nearby, from: Point, delta: Point) -> Surface {
        Surface::new(blocking_face(nearby, &nearby[self.neighbour], self.entry, from, delta), self.neighbour)
    }

    /// Of two at once, the one along an axis gives an exact landing.
    #[cold]
    fn wins_tie(self, other: Self, nearby: &Nearby, from: Point, delta: Point) -> bool {
        let is_axial = |hit: Self| hit.surface(nearby, from, delta).face.is_axial();
        is_axial(self) && !is_axial(other)
    }
}

#[inline(always)]
fn first_hit_around(nearby: &Nearby, from: Point, delta: Point) -> Option<Hit> {
    let (leg, mut first) = (Bounds::between(from, from + delta), None::<Hit>);
    for (neighbour, other) in nearby.numbered().filter(|(_, other)| other.bounds.overlaps(leg)) {
        let Some(entry) = blocking(nearby, other, from, delta) else { continue };
        let hit = Hit { entry, neighbour };
        let is_before = |first: Hit| {
            entry.time < first.entry.time || entry.time == first.entry.time && hit.wins_tie(first, nearby, from, delta)
        };
        if first.is_none_or(is_before) {
            first = Some(hit);
        }
    }
    first
}

#[inline(always)]
fn find_first_hit(nearby: &mut Nearby, from: Point, delta: Point) -> Option<Hit> {
    if nearby.is_covered(from) && nearby.is_covered(from + delta) {
        first_hit_around(nearby, from, delta)
    } else {
        first_hit_in_stretches(nearby, from, delta)
    }
}

#[inline(never)]
pub fn first_hit(nearby: &mut Nearby, from: Point, delta: Point) -> Option<Hit> {
    find_first_hit(nearby, from, delta)
}

/// A long leg is looked at in ever longer stretches, so that it costs what it passes. Each obstacle is still tested
/// against the whole leg, so the stretches leave no kinks.
#[inline(never)]
fn first_hit_in_stretches(nearby: &mut Nearby, from: Point, delta: Point) -> Option<Hit> {
    let mut stretch = (SHORT_LEG * nearby.mover().bounds.larger_side()) as f64 / delta.longest() as f64;
    let mut begin = 0.0;
    loop {
        stretch *= STRETCH_GROWTH;
        let end = f64::min(begin + stretch, 1.0);
        if begin == 0.0 && end == 1.0 {
            nearby.cover_leg(from, delta);
        } else {
            nearby.gather_along(from + delta.scaled(begin), delta.scaled(end) - delta.scaled(begin));
        }
        let hit = first_hit_around(nearby, from, delta).filter(|hit| hit.entry.time <= end);
        if hit.is_some() || end == 1.0 {
            return hit;
        }
        begin = end;
    }
}

/// The goal, if nothing is in the way.
pub fn reach(nearby: &mut Nearby, from: Point, goal: Point) -> Option<Point> {
    first_hit(nearby, from, goal - from).is_none().then_some(goal)
}

/// Goes straight toward `goal` until something blocks.
#[inline(never)]
pub fn advance(nearby: &mut Nearby, from: Point, goal: Point) -> Advance {
    let delta = goal - from;
    let Some(hit) = find_first_hit(nearby, from, delta) else { return Advance { end: goal, time: 1.0, hit: None } };
    let (time, hit) = (hit.entry.time, hit.surface(nearby, from, delta));
    // Closing the last step or two to a slanted face would only make an actor creep in a wedge.
    if !hit.face.is_axial() && is_touching(nearby, &hit, from) {
        return Advance { end: from, time: 0.0, hit: Some(hit) };
    }
    let end = land(
        from,
        delta,
        time,
        &hit.face,
        #[inline(always)]
        |point| is_free(nearby, from, point),
    );
    Advance { end, time, hit: Some(hit) }
}

fn is_touching(nearby: &Nearby, surface: &Surface, at: Point) -> bool {
    surface.face.gap(at) <= TOUCH as f64 && nearby.obstacle(&nearby[surface.neighbour]).is_within(TOUCH, at)
}

/// Whether a leg may end at `point`, which is rounded, and so a little off its line.
#[inline(always)]
fn is_free(nearby: &mut Nearby, from: Point, point: Point) -> bool {
    nearby.cover(Bounds::point(point));
    // A polygon that was gathered round the end may lack the edges that face the start.
    let needs_whole = |other: &Neighbour| !always_blocks(nearby, other) && nearby.obstacle(other).edges.is_some();
    if !nearby.is_covered(from) && nearby.around().iter().any(needs_whole) {
        nearby.cover_leg(from, point - from);
    }
    !nearby.around().iter().any(|other| match always_blocks(nearby, other) {
        true => other.bounds.overlaps(Bounds::point(point)) && nearby.obstacle(other).contains(point),
        false => is_leg_blocked_by(nearby, other, from, point - from),
    })
}

/// Passes on every neighbour of a wanted role that a leg meets or starts in, with the time and the normal.
pub fn each_met<'a>(
    nearby: &mut Nearby<'a>,
    [from, delta]: [Point; 2],
    is_wanted: impl Fn(Role) -> bool,
    mut visit: impl FnMut(&Nearby<'a>, &Neighbour<'a>, f64, Point),
) {
    nearby.cover_leg(from, delta);
    for neighbour in nearby.around().iter().filter(|other| is_wanted(other.role)) {
        let obstacle = nearby.obstacle(neighbour);
        let met = match neighbour.role {
            Role::Solid | Role::Crossed if obstacle.contains(from) => {
                Some((0.0, nearby.whole_obstacle(neighbour).shallowest_face(from)))
            }
            Role::Crossed => {
                obstacle.entry(from, delta).map(|entry| (entry.time, obstacle.face_at(entry, from, delta)))
            }
            _ => blocking(nearby, neighbour, from, delta)
                .map(|entry| (entry.time, blocking_face(nearby, neighbour, entry, from, delta))),
        };
        if let Some((time, face)) = met {
            visit(nearby, neighbour, time, face.normal);
        }
    }
}
