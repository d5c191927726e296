//! Stepping up a ledge and down a drop.
//!
//! A round foot or a slanted riser makes a step a short steep stretch rather than an instant. An actor that walks onto
//! one straddles it, and is on a floor meanwhile, so that a step takes no more speed than it has.

use super::detours::Detours;
use crate::lattice::{Direction, Point};
use crate::motion::deflect::{Exact, Leg, Style};
use crate::motion::nearby::Nearby;
use crate::motion::slide::{Detour, Slide};
use crate::motion::sweep::{self, Surface};
use crate::motion::tolerances::{HEIGHT_SLACK, PAST_TOUCH, SHORTEST_LEG, TOUCH};
use crate::motion::trail::Trail;
use crate::store::Gait;

/// How many pieces a riser may be stacked from.
const MAX_COURSES: usize = 32;

/// A platformer actor that is on the ground, and about to walk.
#[derive(Clone, Copy)]
pub struct Stride<'a> {
    pub gait: &'a Gait,
    pub heading: Direction,
    /// How far it still means to go.
    pub length: i64,
    pub is_straddling: bool,
}

impl Stride<'_> {
    fn leg_to(self, goal: Point, length: i64) -> Leg {
        Leg { goal, share: length as f64 / self.length as f64, exact: Exact::Along(self.heading) }
    }
}

/// The height of the point with which the mover, when `at`, touches a surface with this normal. Steps are measured
/// between such points, so that their real height counts whatever the shape of the foot.
fn touch_height(nearby: &Nearby, at: Point, normal: Point) -> i64 {
    let (mover, up) = (nearby.mover(), nearby.up());
    let corner = mover.extreme(-normal)[0] - mover.bounds.min;
    up.of(at + corner) - (normal.unit().dot(up.vector().real()) * mover.radius as f64) as i64
}

/// As `touch_height`, for a known surface, which may meet a whole side of the mover.
fn height_on(nearby: &Nearby, at: Point, ground: &Surface) -> i64 {
    let point = nearby.mover().shifted(at).contact_point(&nearby[ground.neighbour].piece.convex, ground.face.normal);
    nearby.up().of(at + point.round())
}

/// The first place on top of a neighbour where the mover could stand. `steepest` is the normal of the floor there.
fn foothold(nearby: &Nearby, neighbour: u32, heading: Direction, steepest: Point) -> Point {
    let pair = nearby.whole_obstacle(&nearby[neighbour]);
    let obstacle = pair.obstacle();
    let brink = pair.furthest_corner(steepest) + (steepest.unit() * obstacle.radius as f64).round();
    // Rounding moves the brink by less than this.
    let mut foothold = brink + heading * 2;
    while obstacle.contains(foothold) {
        foothold += nearby.up().vector();
    }
    foothold
}

/// The way up onto `wall`, or as far along it as the stride goes, if that is low enough.
pub fn step_up(slide: &mut Slide, stride: Stride, wall: &Surface, ground: &Surface) -> Option<Detour> {
    let Stride { gait, heading, .. } = stride;
    let (nearby, at, up) = (&mut *slide.nearby, slide.at, gait.up);
    if gait.step_height == 0 && !stride.is_straddling || nearby[wall.neighbour].is_one_way() {
        return None;
    }
    let steepest = gait.steepest_floor(-heading);
    let highest = height_on(nearby, at, ground) + gait.step_height + HEIGHT_SLACK;
    let mut top = foothold(nearby, wall.neighbour, heading, steepest);
    for course in 0.. {
        if touch_height(nearby, top, steepest) > highest || course == MAX_COURSES {
            return None;
        }
        let Some(above) = nearby.first_solid_at(top) else { break };
        top = foothold(nearby, above, heading, steepest);
    }
    let raised = sweep::reach(nearby, at, at + up * up.of(top - at).max(0))?;
    let length = heading.of(top - at).clamp(1, stride.length);
    let across = sweep::reach(nearby, raised, raised + heading * length)?;
    let drop = sweep::advance(nearby, across, across - up * (up.of(across - at) + TOUCH));
    let is_onto_one_way = nearby[drop.hit?.neighbour].is_one_way() && up.of(drop.end - at) > 0;
    (!is_onto_one_way).then(|| Detour { waypoints: [raised, across], leg: stride.leg_to(drop.end, length) })
}

/// Where a fall of `depth` would end, sliding down whatever is steep.
pub fn fall<'a>(nearby: &mut Nearby<'a>, gait: &'a Gait, from: Point, depth: i64) -> Point {
    let mut trail = Trail::default();
    let mut fall = Slide::new(nearby, &mut trail, Style::of(Some(gait)), from, -gait.up * depth);
    fall.run(&mut { Detours::LIPS_ONLY });
    fall.at
}

/// From a brink, or a step that it straddles, the way on down a steep stretch, if a floor lies within the snap distance.
/// Gives the level part, and the point below its end.
pub fn step_down<'a>(
    slide: &mut Slide<'_, 'a>,
    stride: Stride<'a>,
    straddled: Option<&Surface>,
) -> Option<(Detour, Point)> {
    let Stride { gait, heading, .. } = stride;
    let (at, up, size) = (slide.at, gait.up, slide.nearby.mover().bounds.size());
    // The fall starts a little past the brink, where even a floor is a little lower.
    let slack = HEIGHT_SLACK + gait.steepest_fall(SHORTEST_LEG);
    let deepest = gait.snap(size).max(if stride.is_straddling { gait.step_height } else { 0 }) + slack;
    let own_height = match straddled {
        Some(ground) => height_on(slide.nearby, at, ground),
        None => touch_height(slide.nearby, at, gait.steepest_floor(heading)),
    };
    let beyond = sweep::reach(slide.nearby, at, at + heading * PAST_TOUCH)?;
    let landing = fall(slide.nearby, gait, beyond, deepest + size.longest() / 2);
    let floor = *slide.blockers(landing, -up.vector()).iter().find(|surface| gait.is_floor(surface.face.normal))?;
    let length = heading.of(landing - at).min(stride.length);
    if length <= 0 || height_on(slide.nearby, landing, &floor) < own_height - deepest {
        return None;
    }
    let across = sweep::reach(slide.nearby, at, at + heading * length)?;
    let drop = sweep::advance(slide.nearby, across, across - up * (up.of(across - landing) + TOUCH));
    drop.hit?;
    Some((Detour { waypoints: [at, across], leg: stride.leg_to(across, length) }, drop.end))
}
