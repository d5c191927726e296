//! Lifts an airborne actor onto a ledge that it barely clips. The lift is free, so that a dash loses no distance.

use super::corners::{Sidestep, distance_to_opening, part_asked_for, way_round};
use crate::motion::slide::Slide;
use crate::motion::sweep::Surface;
use crate::store::Gait;

/// Tells whether it did.
pub fn assist(slide: &mut Slide, gait: &Gait, blockers: &[Surface]) -> bool {
    let (up, reach) = (gait.up, gait.ledge_assist);
    let Some(ahead) = gait.across().turned_toward(slide.rest) else { return false };
    let is_ahead = |surface: &&Surface| gait.is_wall(surface.face.normal) && ahead.lean(surface.face.normal) < 0;
    let Some(wall) = blockers.iter().find(is_ahead) else { return false };
    // On the ground, the step height says what it gets up.
    if slide.blockers(slide.at, -up.vector()).iter().any(|below| gait.is_floor(below.face.normal)) {
        return false;
    }
    let Some(distance) = distance_to_opening(slide, wall.face, ahead, up, [reach; 2]) else { return false };
    let step = Sidestep { side: up, distance };
    let Some(detour) = way_round(slide, ahead, step) else { return false };
    slide.rest = slide.rest - up * part_asked_for(step, slide.rest);
    slide.take(detour);
    true
}
