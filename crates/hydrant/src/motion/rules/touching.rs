//! Floor, wall and ceiling, from geometry.

use super::ground::ground_among;
use super::lips::are_mere_lip;
use super::steps::{Stride, step_up};
use crate::lattice::{Axis, Direction, Point};
use crate::motion::deflect::Course;
use crate::motion::outcome::Touching;
use crate::motion::slide::Slide;
use crate::motion::sweep::{self, Surface};
use crate::motion::tolerances::SMALL_MOVE;
use crate::motion::touches::{Surfaces, is_sure_to_be_entered};
use crate::store::{Footing, Gait};

/// What a platformer actor stands on, in order of precedence.
pub fn supports(slide: &mut Slide, footing: Footing) -> Surfaces {
    let Some(gait) = slide.style.gait().filter(|_| footing != Footing::Rising) else { return Surfaces::new() };
    let mut below = slide.blockers(slide.at, -gait.up.vector());
    if are_mere_lip(slide, &below, -gait.up) {
        below.clear();
    } else if below.iter().any(|surface| gait.is_floor(surface.face.normal)) {
        below.retain(|surface| gait.is_floor(surface.face.normal));
    } else if footing != Footing::Straddling && can_fall(slide, gait, &below) {
        below.clear();
    }
    below
}

/// An actor that is wedged between steep faces cannot, and so is on a floor.
fn can_fall(slide: &mut Slide, gait: &Gait, below: &[Surface]) -> bool {
    let falling = Course { at: slide.at, rest: -gait.up * SMALL_MOVE };
    below.iter().any(|surface| {
        let leg = falling.deflect(slide.style, &surface.face, slide.lip());
        leg.is_some_and(|leg| sweep::advance(slide.nearby, falling.at, leg.goal).end != falling.at)
    })
}

#[inline]
pub fn touching(slide: &mut Slide, footing: Footing) -> Touching {
    let (gait, y_up) = (slide.style.gait(), slide.nearby.store().y_up);
    let plain = slide.touches(slide.at).all_plain().and_then(|surfaces| from_normals(surfaces, gait, footing, y_up));
    plain.unwrap_or_else(|| by_trying_each_side(slide, footing))
}

/// For plain surfaces. `None` if their normals do not tell, since the actor might step up or slide down one.
#[inline(always)]
pub fn from_normals(surfaces: &[Surface], gait: Option<&Gait>, footing: Footing, y_up: bool) -> Option<Touching> {
    let mut touching = Touching::default();
    for surface in surfaces {
        let normal = surface.face.normal;
        let is_sure_along = |axis: Axis| is_sure_to_be_entered(surface, Point::along(axis, 1));
        if surface.face.is_round() && !(is_sure_along(Axis::X) && is_sure_along(Axis::Y)) {
            return None;
        }
        touching.block(-normal, y_up);
        match gait {
            Some(gait) if gait.is_floor(normal) => touching.floor = footing != Footing::Rising,
            Some(gait) if gait.is_ceiling(normal) => touching.ceiling = true,
            Some(gait) if gait.up.lean(normal) > 0 || gait.step_height > 0 || footing == Footing::Straddling => {
                return None;
            }
            _ => touching.wall = true,
        }
    }
    Some(touching)
}

#[inline(never)]
fn by_trying_each_side(slide: &mut Slide, footing: Footing) -> Touching {
    let mut touching = Touching::default();
    let (up, gait, y_up) = (slide.nearby.up(), slide.style.gait(), slide.nearby.store().y_up);
    let mut ground = None;
    for direction in [-up, up, -up.right(), up.right()] {
        let Some(blockers) = blockers_toward(slide, direction) else { continue };
        if !up.is_slanted() {
            touching.block(direction.vector(), y_up);
        }
        match gait {
            None => touching.wall = true,
            Some(_) if direction == -up && footing == Footing::Rising => {}
            Some(gait) if direction == -up => {
                ground = ground_among(&blockers, gait, footing == Footing::Straddling).copied();
                touching.floor = ground.is_some() || !can_fall(slide, gait, &blockers);
            }
            Some(gait) if direction == up => {
                touching.ceiling = blockers.iter().any(|surface| gait.is_ceiling(surface.face.normal));
            }
            Some(gait) => touching.wall |= has_wall(slide, gait, direction, &blockers, ground.as_ref(), footing),
        }
    }
    // The four sides stay the world's.
    for axis in Axis::BOTH.into_iter().filter(|_| up.is_slanted()).map(Direction::along) {
        for side in [axis, -axis].into_iter().filter(|&side| blockers_toward(slide, side).is_some()) {
            touching.block(side.vector(), y_up);
        }
    }
    touching
}

#[inline]
fn blockers_toward(slide: &mut Slide, direction: Direction) -> Option<Surfaces> {
    if !slide.touches(slide.at).may_block(direction.vector()) {
        return None;
    }
    let blockers = slide.blockers(slide.at, direction.vector());
    (!blockers.is_empty() && !are_mere_lip(slide, &blockers, direction)).then_some(blockers)
}

/// A step that the actor would walk up is no wall.
fn has_wall<'a>(
    slide: &mut Slide<'_, 'a>,
    gait: &'a Gait,
    heading: Direction,
    blockers: &[Surface],
    ground: Option<&Surface>,
    footing: Footing,
) -> bool {
    let stride = Stride { gait, heading, length: SMALL_MOVE, is_straddling: footing == Footing::Straddling };
    let mut walls = blockers.iter().filter(|surface| gait.is_wall(surface.face.normal)).peekable();
    walls.peek().is_some()
        && ground.is_none_or(|ground| walls.all(|wall| step_up(slide, stride, wall, ground).is_none()))
}
