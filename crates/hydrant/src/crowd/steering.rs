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
const STILL: f64 = 0.02;
/// Two that meet within this sine of head on both turn aside, by twice as much.
const HEAD_ON: f64 = 0.05;
/// A lone neighbour that stands still seems to be this much to one side, so that it is never met exactly in the middle.
const OFF_CENTER: Real = Real::new(0.14, 0.05);
/// Members that overlap by more than this are in a heap. They set each other no limits, and just fly apart.
const HEAP: f64 = 0.5;
/// How many times the limits are gone through.
const PASSES: usize = 3;

pub struct Steering {
    /// No move is longer, even once it is rounded.
    fastest: f64,
    longest_wish: f64,
    limits: Vec<Limit>,
    /// Away from those that the member is in a heap with.
    outward: Real,
    /// Counts the pairs that had no direction between them.
    scattered: u32,
}

/// A move may go no more than `most` toward `direction`.
struct Limit {
    direction: Real,
    most: f64,
    /// How much it has taken from the move so far.
    taken: f64,
    has_gone: bool,
    is_still: bool,
}

impl Steering {
    pub fn new(longest_wish: f64) -> Self {
        let fastest = (2.0 * longest_wish - 8.0).max(longest_wish);
        Self { fastest, longest_wish, limits: Vec::new(), outward: Real::new(0.0, 0.0), scattered: 0 }
    }

    #[inline]
    pub fn bend<'a>(&mut self, member: &Member, neighbours: impl Iterator<Item = &'a Member>) -> Point {
        self.limits.clear();
        self.outward = Real::new(0.0, 0.0);
        let followers = neighbours.fold(0.0, |followers, other| followers + self.add_limit(member, other));
        if let [limit @ Limit { is_still: true, .. }] = &mut self.limits[..] {
            limit.direction = (limit.direction + OFF_CENTER).unit();
        }
        let mut bent = member.wish * (1.0 + (HURRY * followers).min(MOST_HURRY)) + self.outward;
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
        if length < STILL * member.speed.max(member.width() / 100.0).min(self.longest_wish) {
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
        self.limits.push(Limit { direction, most, taken: 0.0, has_gone: other.has_gone, is_still: other.speed == 0.0 });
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
        && direction.dot(other.heading) < -0.5;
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
