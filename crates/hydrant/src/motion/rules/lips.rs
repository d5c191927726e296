//! Level data is noisy, and exact arithmetic would turn that noise into walls. So a mover that slides along a surface
//! steps over the lips on it that are far too small to see.

use crate::geometry::Face;
use crate::lattice::{Bounds, Direction, Point, round};
use crate::motion::deflect::{Course, Leg};
use crate::motion::slide::{Detour, Slide};
use crate::motion::sweep::{self, Surface, may_block};
use crate::motion::tolerances::{SHORTEST_LEG, SMALL_MOVE, TOUCH, are_nearly_parallel, far_from_ends};
use smallvec::SmallVec;

/// Takes the mover over one of these blockers, if that is a lip.
#[inline]
pub fn step_over(slide: &mut Slide, blockers: &[Surface]) -> bool {
    find_way_over(slide, slide.course(), blockers).map(|detour| slide.take(detour)).is_some()
}

/// Whether a small move in this direction would step over these blockers.
#[inline]
pub fn are_mere_lip(slide: &mut Slide, blockers: &[Surface], direction: Direction) -> bool {
    find_way_over(slide, Course { at: slide.at, rest: direction * SMALL_MOVE }, blockers).is_some()
}

#[inline]
fn find_way_over(slide: &mut Slide, course: Course, blockers: &[Surface]) -> Option<Detour> {
    for lip in blockers.iter().filter(|surface| !surface.is_plain) {
        let face = &lip.face;
        let may_be_low =
            face.is_round() || face.radius == 0 && face.margin(course.at) <= far_from_ends(slide.nearby.mover().bounds);
        if may_be_low && let Some(detour) = way_over(slide, course, lip) {
            return Some(detour);
        }
    }
    None
}

#[inline(never)]
fn way_over(slide: &mut Slide, course: Course, lip: &Surface) -> Option<Detour> {
    slide.nearby.cover(Bounds::point(course.at));
    let nearby = &*slide.nearby;
    let (piece, reach) = (&nearby[lip.neighbour].piece, slide.lip() + TOUCH);
    // The surfaces that the lip may stand on.
    let mut bases = SmallVec::<[Face; 4]>::new();
    for other in nearby.around() {
        let obstacle = nearby.obstacle(other);
        if obstacle.is_disc() || other.piece.is(piece) {
            continue;
        }
        // In a notch between two pieces the mover is a hair below both, so it looks from where it came.
        let from = course.at - (course.rest.unit() * TOUCH as f64).round();
        obstacle.faces_near(from, reach, |face| {
            if may_be_base(&face, &lip.face, course, slide.lip()) && may_block(nearby, other, &face, from) {
                bases.push(face);
            }
        });
    }
    bases.iter().find_map(|base| way_along(slide, course, base, &lip.face))
}

fn may_be_base(face: &Face, lip: &Face, course: Course, height: i64) -> bool {
    let (at, is_glancing) = (course.at, are_nearly_parallel(face.normal, lip.normal));
    // A corner that is exactly level with the surface is a seam, which needs no detour.
    let is_seam = face.is_axial() && lip.is_axial() && face.gap(at) == 0.0 && lip.margin(at) == 0.0;
    // A round mover meets a lip at a glancing angle. Any other meets it head on, or with a side that leans over the base.
    let is_low = match lip.is_round() {
        true => is_glancing,
        false => !is_glancing && lip.margin(at) <= height as f64 || is_low_ramp(face, lip, course, height),
    };
    is_low && !is_seam && !face.is_round()
}

fn is_low_ramp(base: &Face, ramp: &Face, course: Course, height: i64) -> bool {
    let crest = crest(base, ramp);
    let is_climbed = base.normal.dot(ramp.normal) > 0 && base.normal.cross(ramp.normal) != 0;
    is_climbed && base.gap(crest) <= height as f64 && (crest - course.at).longest() <= SMALL_MOVE
}

/// The end of a lip that stands further out from its base.
fn crest(base: &Face, lip: &Face) -> Point {
    lip.ends[usize::from(base.normal.dot(lip.ends[1] - lip.ends[0]) > 0)]
}

/// Up from `base` by a lip's height, along it to just past `lip`, and down again.
fn way_along(slide: &mut Slide, course: Course, base: &Face, lip: &Face) -> Option<Detour> {
    let (at, height, axis) = (course.at, slide.lip(), base.normal.major_axis());
    let whole = course.deflect(slide.style, base, height).filter(|leg| lip.normal.dot(leg.goal - at) < 0)?;
    let (way, heading) = (whole.goal - at, (whole.goal - at).unit());
    let behind = |end: Point| (at - end).real().dot(heading);
    // The mover must have come along the base. One that only starts here is the far side of a corner.
    if behind(base.ends[0]).max(behind(base.ends[1])) <= height as f64 {
        return None;
    }
    let to_crest = (-behind(crest(base, lip))).max(0.0);
    let share = ((to_crest + SHORTEST_LEG as f64) / way.real().length()).min(1.0);
    let on_base = |offset: Point| base.rest_on(at + offset, axis);
    let past = on_base(Point::along(axis.other(), way.scaled(share)[axis.other()]));
    if past[axis.other()] == at[axis.other()] {
        return None;
    }

    // A pointed mover can be hooked under a lip, so it backs off first if it can.
    let back = on_base((heading * (-2 * height) as f64).round());
    let start = if slide.nearby.first_solid_at(back).is_none() { back } else { at };
    let rise = Point::along(axis, base.normal[axis].signum()) * (height - round(base.gap(start))).max(0);
    let raised = sweep::advance(slide.nearby, start, start + rise).end;
    let across = sweep::reach(slide.nearby, raised, past + (raised - base.rest_on(raised, axis)))?;
    let drop = sweep::advance(slide.nearby, across, past);
    let is_level = drop.hit.is_none_or(|top| are_nearly_parallel(top.face.normal, base.normal));
    let leg = Leg { goal: drop.end, share: whole.share * share, ..whole };
    is_level.then_some(Detour { waypoints: [raised, across], leg })
}
