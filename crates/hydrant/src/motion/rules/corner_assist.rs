//! Steers a top-down actor round a corner, and into a door. The shift is paid for out of the move, so that the actor
//! steers rather than jumps, and never goes further than it asked.

use super::corners::{find_opening, part_asked_for, way_round};
use crate::lattice::{Direction, Point};
use crate::motion::deflect::{Exact, Leg};
use crate::motion::slide::{Detour, Slide};
use crate::motion::sweep::{self, Surface};

/// Tells whether it did.
pub fn assist(slide: &mut Slide, wall: &Surface, corner_reach: i64) -> bool {
    let (at, rest, normal) = (slide.at, slide.rest, wall.face.normal);
    let ahead = Direction::along(normal.major_axis()).turned_toward(-normal);
    let Some(ahead) = ahead.filter(|ahead| ahead.of(rest) > 0) else { return false };
    let forward = ahead.of(rest);
    // It takes any opening that it slides past, and is never steered against a clear wish.
    let reach = |side: Direction| match side.of(rest) {
        toward if toward > 0 => corner_reach.max(toward),
        against if -2 * against < forward => corner_reach,
        _ => 0,
    };
    let Some(step) = find_opening(slide, &wall.face, ahead, corner_reach, reach) else { return false };
    let (asked, length) = (part_asked_for(step, rest), rest.real().length());
    let affordable = (asked + forward).min(length as i64);

    if step.distance >= affordable {
        if sweep::reach(slide.nearby, at, at + step.side * step.distance).is_none() {
            return false;
        }
        slide.record(wall, rest);
        let leg = Leg { goal: at + step.side * affordable, share: 1.0, exact: Exact::Nowhere };
        slide.take(Detour { waypoints: [at; 2], leg });
        return true;
    }
    let Some(detour) = way_round(slide, ahead, step) else { return false };
    slide.take(detour);
    let unasked = (step.distance - asked).min(ahead.of(slide.rest));
    let left = slide.rest - step.side * asked - ahead * unasked;
    slide.rest = no_longer_than(left, length - (slide.at - at).real().length());
    true
}

fn no_longer_than(vector: Point, most: f64) -> Point {
    let length = vector.real().length();
    if length <= most { vector } else { vector.scaled(most.max(0.0) / length) }
}
