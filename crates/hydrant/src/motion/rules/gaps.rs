//! Gaps that a mover only just fits. A slide is made of straight legs, so it would pass by a narrow door between one
//! move and the next, and would zigzag for ever between two round jambs.

use super::corner_assist;
use crate::lattice::Direction;
use crate::motion::deflect::{Exact, Leg};
use crate::motion::slide::{Detour, Slide};
use crate::motion::sweep::{self, Surface};
use crate::motion::tolerances::{PAST_TOUCH, SHORTEST_LEG};
use crate::store::Kind;

/// Takes a top-down actor that presses on a wall into a door that its slide would skip. Tells whether it did.
#[inline]
pub fn enter_door(slide: &mut Slide, wall: &Surface) -> bool {
    let (face, along) = (&wall.face, wall.face.normal.major_axis().other());
    let length = slide.rest[along];
    let to_end = face.ends.map(|end| (end - slide.at)[along] * length.signum());
    face.is_axial() && to_end[0].max(to_end[1]) < length.abs() && enter_if_skipped(slide, wall)
}

/// A move that is longer than the actor is a dash, which goes straight on.
#[inline(never)]
fn enter_if_skipped(slide: &mut Slide, wall: &Surface) -> bool {
    let (normal, along) = (wall.face.normal, Direction::along(wall.face.normal.major_axis().other()));
    let length = along.of(slide.rest);
    slide.nearby[wall.neighbour].piece.kind == Kind::Solid
        && length.abs() <= along.length_of(slide.nearby.mover().bounds.size())
        && sweep::first_hit(slide.nearby, slide.at + along * length, -normal).is_some()
        && corner_assist::assist(slide, wall, 0)
}

/// Takes a mover that is all but level with the crest of a round surface onto that level, and past the crest. Tells
/// whether it did.
#[inline]
pub fn pass_round_jamb(slide: &mut Slide, jamb: &Surface) -> bool {
    jamb.face.is_round() && way_past_crest(slide, jamb).map(|detour| slide.take(detour)).is_some()
}

#[inline(never)]
fn way_past_crest(slide: &mut Slide, Surface { face, .. }: &Surface) -> Option<Detour> {
    let (at, to_center) = (slide.at, face.ends[0] - slide.at);
    let outward = Direction::along(face.normal.major_axis()).turned_toward(face.normal)?;
    let aside = Some(face.radius + outward.of(to_center)).filter(|aside| (0..=PAST_TOUCH).contains(aside))?;
    let ahead = outward.right().turned_toward(slide.rest).filter(|ahead| ahead.of(to_center) >= 0)?;
    let length = (ahead.of(to_center) + SHORTEST_LEG).min(ahead.of(slide.rest));
    let level = sweep::reach(slide.nearby, at, at + outward * aside)?;
    let goal = sweep::reach(slide.nearby, level, level + ahead * length)?;
    let leg = Leg { goal, share: length as f64 / ahead.of(slide.rest) as f64, exact: Exact::Along(ahead) };
    Some(Detour { waypoints: [at, level], leg })
}
