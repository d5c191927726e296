//! Finds the goal of a pack from its wishes. One whose wish is longer than its way would hop over the goal for ever, and
//! keep the whole pack astir.

use super::member::Member;

/// Lines meet at one point if they are within this part of the member's width.
const AGREEMENT: f64 = 1.0 / 128.0;
/// The sine of the least angle at which a neighbour's line shows where it crosses the member's.
const LEAST_SINE: f64 = 0.25;
/// So many must cross at one point, since any two lines do.
const WITNESSES: usize = 2;

/// How far the member has to go, if all its neighbours make for one point that lies within its move.
#[inline]
pub fn way_left<'a>(member: &Member, neighbours: impl Iterator<Item = &'a Member>) -> Option<f64> {
    let (mut count, mut least, mut most, slack) = (0, f64::MAX, f64::MIN, AGREEMENT * member.width());
    for other in neighbours {
        let apart = member.center - other.center;
        let (aside, sine) = (other.heading.cross(apart), member.heading.cross(other.heading));
        if other.heading.dot(apart) <= 0.0 || aside.abs() > member.speed * sine.abs() + slack {
            return None;
        } else if sine.abs() >= LEAST_SINE {
            (count, least, most) = (count + 1, least.min(aside / sine), most.max(aside / sine));
        }
    }
    (count >= WITNESSES && most - least <= slack && least >= -slack).then_some(if least > slack { least } else { 0.0 })
}
