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

/// The one place that decides whether, when and by which face a neighbour blocks a leg.
#[inline(always)]
pub fn blocking(nearby: &Nearby, neighbour: &Neighbour, from: Point, delta: Point) -> Option<(f64, Face)> {
    let entry = nearby.obstacle(neighbour).entry(from, delta)?;
    if always_blocks(nearby, neighbour) {
        return Some((entry.time, entry.face));
    }
    blocking_by_rule(nearby, neighbour, &entry, from, delta).map(|face| (entry.time, face))
}

#[inline(never)]
fn blocking_by_rule(nearby: &Nearby, neighbour: &Neighbour, entry: &Entry, from: Point, delta: Point) -> Option<Face> {
    let at = from + delta.scaled(entry.time);
    let blocks = |face: &Face| {
        may_block(nearby, neighbour, face, at) && !one_way::is_end_met_sideways(nearby, neighbour, face, from, delta)
    };
    let twin = entry.twin.filter(|_| neighbour.is_one_way());
    [entry.face].into_iter().chain(twin).find(blocks)
}

fn first_hit_around(nearby: &Nearby, from: Point, delta: Point) -> Option<(f64, Surface)> {
    let mut first = None::<(f64, Surface)>;
    for (neighbour, other) in nearby.numbered() {
        let Some((time, face)) = blocking(nearby, other, from, delta) else { continue };
        // Of two at once, the one along an axis gives an exact landing.
        let is_first = first.as_ref().is_none_or(|(first_time, first)| {
            time < *first_time || time == *first_time && face.is_axial() && !first.face.is_axial()
        });
        if is_first {
            first = Some((time, Surface::new(face, neighbour)));
        }
    }
    first
}

#[inline]
pub fn first_hit(nearby: &mut Nearby, from: Point, delta: Point) -> Option<(f64, Surface)> {
    if !nearby.is_short(delta) {
        return first_hit_in_stretches(nearby, from, delta);
    }
    nearby.cover(Bounds::between(from, from + delta));
    first_hit_around(nearby, from, delta)
}

/// A long leg is looked at in ever longer stretches, so that it costs what it passes. Each obstacle is still tested
/// against the whole leg, so the stretches leave no kinks.
fn first_hit_in_stretches(nearby: &mut Nearby, from: Point, delta: Point) -> Option<(f64, Surface)> {
    let mut stretch = (SHORT_LEG * nearby.mover().bounds.larger_side()) as f64 / delta.longest() as f64;
    let mut begin = 0.0;
    loop {
        stretch *= STRETCH_GROWTH;
        let end = f64::min(begin + stretch, 1.0);
        nearby.cover_leg(from + delta.scaled(begin), delta.scaled(end) - delta.scaled(begin));
        let hit = first_hit_around(nearby, from, delta).filter(|hit| hit.0 <= end);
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
#[inline(always)]
pub fn advance(nearby: &mut Nearby, from: Point, goal: Point) -> Advance {
    match first_hit(nearby, from, goal - from) {
        None => Advance { end: goal, time: 1.0, hit: None },
        Some((time, hit)) => land_on(nearby, from, goal - from, time, hit),
    }
}

fn land_on(nearby: &mut Nearby, from: Point, delta: Point, time: f64, hit: Surface) -> Advance {
    // Closing the last step or two to a slanted face would only make an actor creep in a wedge.
    if !hit.face.is_axial() && nearby.obstacle(&nearby[hit.neighbour]).is_within(TOUCH, from) {
        return Advance { end: from, time: 0.0, hit: Some(hit) };
    }
    let end = land(from, delta, time, &hit.face, |point| {
        nearby.cover(Bounds::point(point));
        !nearby.around().iter().any(|other| match always_blocks(nearby, other) {
            true => nearby.obstacle(other).contains(point),
            false => is_leg_blocked_by(nearby, other, from, point - from),
        })
    });
    Advance { end, time, hit: Some(hit) }
}

#[inline(never)]
pub fn is_leg_blocked_by(nearby: &Nearby, neighbour: &Neighbour, from: Point, delta: Point) -> bool {
    blocking(nearby, neighbour, from, delta).is_some()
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
            Role::Solid | Role::Crossed if obstacle.contains(from) => Some((0.0, obstacle.shallowest_face(from))),
            Role::Crossed => obstacle.entry(from, delta).map(|entry| (entry.time, entry.face)),
            _ => blocking(nearby, neighbour, from, delta),
        };
        if let Some((time, face)) = met {
            visit(nearby, neighbour, time, face.normal);
        }
    }
}
