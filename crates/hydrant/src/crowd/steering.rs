//! One member's move: the nearest to its wish that keeps its distance from each neighbour.
//!
//! Gaps are given as parts of the narrower member's width.

use super::member::Member;
use crate::lattice::{Point, Real, clamp};
use alloc::vec::Vec;

/// The gap that a member keeps from one that blocks it and has gone. It is the room in which a leader moves.
pub const ROOM: f64 = 1.0 / 8.0;
/// The same between members that pass through each other. They may overlap a little.
const SOFT_ROOM: f64 = -3.0 / 16.0;
/// A member may come this much nearer to one that has yet to go, which then backs off.
const RIGHT_OF_WAY: f64 = 1.0 / 8.0;
/// How much of the missing gap it makes up in one move.
const BACKING_OFF: f64 = 0.5;
/// Each follower that is within this of its least gap hurries a member on, so that a door empties faster than it fills.
const AT_HEELS: f64 = 1.0 / 32.0;
/// By this part of its wish.
const HURRY: f64 = 0.4;
/// But by no more than this. At twice its wish, one that wishes for a spot would hop over it for ever.
const MOST_HURRY: f64 = 0.8;
/// A bent move that is less than this part of the wish, or of a hundredth of the member's width, is not made.
const STILL: f64 = 0.05;
/// The same against a lone neighbour that stands still, where a walker must not be left balanced.
const BALANCED: f64 = 0.005;
/// Two that meet within this sine of head on both turn aside, by twice as much.
const HEAD_ON: f64 = 0.05;
/// The cosine within which a member steps out of the way of one that comes at it, which would drive it backward.
const ONCOMING: f64 = 0.7;
/// A lone neighbour that stands still seems to be this much to one side, so that it is never met exactly in the middle.
const OFF_CENTER: Real = Real::new(0.14, 0.05);
/// The cosine within which a neighbour is straight ahead.
const AHEAD: f64 = 0.94;
/// In choosing a way round that neighbour, the side that it is on counts for this much of another neighbour there.
const OWN_SIDE: f64 = 0.1;
/// Members that overlap by more than this are in a heap. They set each other no limits, and just fly apart.
const HEAP: f64 = 0.5;
/// How many times the limits are gone through.
const PASSES: usize = 3;

pub struct Steering {
    /// No move is longer, even once it is rounded.
    fastest: f64,
    longest_wish: f64,
    limits: Vec<Limit>,
    /// Away from those that the member is in a heap with, and from those that come at it.
    outward: Real,
    /// The move that it would make with no limits.
    urge: Real,
    /// Counts the pairs that had no direction between them.
    scattered: u32,
}

/// Something of the world's that is in a member's way.
pub struct Wall {
    /// A unit vector.
    pub inward: Real,
    /// How far the member can go that way.
    pub room: f64,
}

/// A move may go no more than `most` toward `direction`.
struct Limit {
    direction: Real,
    most: f64,
    /// How much it has taken from the move so far.
    taken: f64,
    has_gone: bool,
    is_still: bool,
    is_held_up: bool,
}

impl Steering {
    pub fn new(longest_wish: f64) -> Self {
        let fastest = (2.0 * longest_wish - 8.0).max(longest_wish);
        Self {
            fastest,
            longest_wish,
            limits: Vec::new(),
            outward: Real::new(0.0, 0.0),
            urge: Real::new(0.0, 0.0),
            scattered: 0,
        }
    }

    #[inline]
    pub fn bend<'a>(&mut self, member: &Member, neighbours: impl Iterator<Item = &'a Member>) -> Point {
        self.limits.clear();
        self.outward = Real::new(0.0, 0.0);
        let followers = neighbours.fold(0.0, |followers, other| followers + self.add_limit(member, other));
        if let [limit @ Limit { is_still: true, .. }] = &mut self.limits[..] {
            limit.direction = (limit.direction + OFF_CENTER).unit();
        }
        self.urge = member.wish * (1.0 + (HURRY * followers).min(MOST_HURRY)) + self.outward;
        self.urge += member.wish.right() * self.veer(member);
        self.solve(member)
    }

    /// How far to the right a member turns, as a part of its wish, to get round one that is held up straight ahead. A stream
    /// would otherwise pile up as a queue, each balanced on the one before.
    #[inline]
    fn veer(&self, member: &Member) -> f64 {
        let ahead = |limit: &Limit| limit.direction.dot(member.heading);
        let Some(front) = self.limits.iter().position(|limit| limit.is_held_up && ahead(limit) > AHEAD) else {
            return 0.0;
        };
        let is_on_the_right = |limit: &Limit| limit.direction.dot(member.heading.right()) > 0.0;
        let away = |limit: &Limit| if is_on_the_right(limit) { -1.0 } else { 1.0 };
        let nearness = |limit: &Limit| clamp(1.0 - limit.most / self.fastest, 0.0, 1.0);
        let others = self.limits.iter().enumerate().filter(|&(index, limit)| index != front && ahead(limit) > 0.0);
        let side =
            others.fold(OWN_SIDE * away(&self.limits[front]), |side, (_, limit)| side + away(limit) * nearness(limit));
        let straightness = (ahead(&self.limits[front]) - AHEAD) / (1.0 - AHEAD);
        clamp(side, -1.0, 1.0) * straightness * nearness(&self.limits[front])
    }

    /// Whether the last member's move had to take account of anybody.
    pub fn is_hemmed_in(&self) -> bool {
        !self.limits.is_empty()
    }

    /// Bends the last member's move again. A slide along these walls could take it where its neighbours leave no room.
    pub fn bend_along(&mut self, member: &Member, walls: impl Iterator<Item = Wall>) -> Point {
        self.limits.iter_mut().for_each(|limit| limit.taken = 0.0);
        let limit = |Wall { inward, room }| Limit {
            direction: inward,
            most: room,
            taken: 0.0,
            has_gone: true,
            is_still: false,
            is_held_up: false,
        };
        self.limits.extend(walls.map(limit));
        self.solve(member)
    }

    #[inline]
    fn solve(&mut self, member: &Member) -> Point {
        let mut bent = self.urge;
        for _ in 0..PASSES {
            let before = bent;
            // Those who have gone come last, so that they win when there is no pleasing all.
            for has_gone in [false, true] {
                self.limits.iter_mut().filter(|it| it.has_gone == has_gone).for_each(|limit| limit.apply(&mut bent));
            }
            if bent == before {
                break;
            }
        }
        let length = if bent == member.wish { return bent.round() } else { bent.length() };
        let share = if matches!(self.limits[..], [Limit { is_still: true, .. }]) { BALANCED } else { STILL };
        if length < share * member.speed.max(member.width() / 100.0).min(self.longest_wish) {
            Point::ZERO
        } else {
            (if length > self.fastest { bent * (self.fastest / length) } else { bent }).round()
        }
    }

    /// Tells how closely the other follows at the member's heels, from 0 to 1.
    #[inline]
    fn add_limit(&mut self, member: &Member, other: &Member) -> f64 {
        let ((gap, direction), width) = (member.gap_to(other), member.width().min(other.width()));
        if gap < -HEAP * width {
            let direction = direction.unwrap_or_else(|| self.scatter());
            self.outward += direction * (gap * BACKING_OFF);
            return 0.0;
        }
        let spare = gap - width * if member.blocks(other) { ROOM } else { SOFT_ROOM };
        let most = match other.has_gone {
            true if spare < 0.0 => spare * BACKING_OFF,
            true => spare,
            false => (spare + width * RIGHT_OF_WAY).max(0.0),
        };
        if most >= self.fastest && spare >= width * AT_HEELS {
            return 0.0;
        }
        let Some(direction) = direction.map(|direction| aside(member, other, direction)) else { return 0.0 };
        let is_driven = most < 0.0 && !other.is_held_up && !other.is_still();
        if is_driven && direction.dot(member.heading).min(-direction.dot(other.heading)) > ONCOMING {
            self.outward += member.wish.right() * if direction.dot(member.heading.right()) > 0.0 { -1.0 } else { 1.0 };
        }
        self.limits.push(Limit {
            direction,
            most,
            taken: 0.0,
            has_gone: other.has_gone,
            is_still: other.is_still(),
            is_held_up: other.is_held_up,
        });
        let follows = !other.has_gone && other.heading.dot(direction) < 0.0;
        if follows { clamp(1.0 - spare / (width * AT_HEELS), 0.0, 1.0) } else { 0.0 }
    }

    /// A different direction each time, for members that are on the very same spot.
    #[cold]
    fn scatter(&mut self) -> Real {
        self.scattered = self.scattered.wrapping_add(0x9e37_79b9);
        Real::new(f64::from(self.scattered as i16) + 0.5, f64::from((self.scattered >> 16) as i16)).unit()
    }
}

/// The direction toward the other, turned a little where the two would otherwise balance for ever.
#[inline]
fn aside(member: &Member, other: &Member, direction: Real) -> Real {
    let is_head_on = direction.cross(member.heading).abs() < HEAD_ON
        && direction.dot(member.heading) > 0.0
        && direction.dot(other.heading) < -0.5
        && !other.is_still();
    if is_head_on { (direction - direction.right() * (2.0 * HEAD_ON)).unit() } else { direction }
}

impl Limit {
    /// Takes from a move what goes too far, or gives back what it need no longer take.
    #[inline]
    fn apply(&mut self, bent: &mut Real) {
        let excess = bent.dot(self.direction) - self.most;
        let change = if excess > -self.taken { excess } else { -self.taken };
        self.taken += change;
        *bent = *bent - self.direction * change;
    }
}
