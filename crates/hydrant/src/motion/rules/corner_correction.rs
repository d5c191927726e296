//! Shifts a jump sideways past the corner of a ceiling. The shift is free, so that the jump loses no height.

use super::corners::{find_opening, part_asked_for, way_round};
use crate::motion::slide::Slide;
use crate::motion::sweep::{self, Surface};
use crate::store::Gait;

/// Tells whether it did.
pub fn correct(slide: &mut Slide, gait: &Gait, blockers: &[Surface], reach: i64) -> bool {
    let up = gait.up;
    let ceiling = blockers.iter().find(|surface| up.lean(surface.face.normal) < 0).filter(|_| up.of(slide.rest) > 0);
    let Some(step) = ceiling.and_then(|ceiling| find_opening(slide, &ceiling.face, up, reach, |_| reach)) else {
        return false;
    };
    let Some(detour) = way_round(slide, up, step) else { return false };
    // Against the actor's wish it must end beside a wall, or it would only slide back under the corner.
    let is_against_wish = step.distance > 0 && step.side.of(slide.rest) < 0;
    let is_wall = |surface: &Surface| up.lean(surface.face.normal) == 0;
    let goal = detour.leg.goal;
    let beside_wall = sweep::advance(slide.nearby, goal, goal - step.side * (2 * up.slack())).end;
    if is_against_wish && !slide.blockers(beside_wall, -step.side.vector()).iter().any(is_wall) {
        return false;
    }
    slide.rest = slide.rest - step.side * part_asked_for(step, slide.rest);
    slide.take(detour);
    true
}
