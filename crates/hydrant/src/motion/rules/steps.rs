//! Stepping up a ledge and down a drop.
//!
//! A round foot or a slanted riser makes a step a short steep stretch rather than an instant. An actor that walks onto
//! one straddles it, and is on a floor meanwhile, so that a step takes no more speed than it has.

use super::stairs::{self, Flight, brink, fall, height_on};
use crate::lattice::{Direction, Point};
use crate::motion::deflect::{Exact, Leg};
use crate::motion::nearby::Nearby;
use crate::motion::slide::{Detour, Slide};
use crate::motion::sweep::{self, Surface};
use crate::motion::tolerances::{HEIGHT_SLACK, PAST_TOUCH, SHORTEST_LEG, TOUCH};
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

/// The height in the world of the point with which the mover, when `at`, touches a surface with this normal. Steps are
/// measured between such points, so that their real height counts whatever the shape of the foot.
fn touch_height(nearby: &Nearby, at: Point, normal: Point) -> i64 {
    let (mover, up) = (nearby.mover(), nearby.up());
    up.of(at + mover.extreme(-normal)[0]) - (normal.unit().dot(up.unit()) * mover.radius as f64) as i64
}

/// The first place on top of a neighbour where the mover could stand. `steepest` is the normal of the floor there.
fn foothold(nearby: &Nearby, neighbour: u32, heading: Direction, steepest: Point) -> Point {
    let pair = nearby.whole_obstacle(&nearby[neighbour]);
    let obstacle = pair.obstacle();
    let brink = pair.furthest_corner(steepest) + (steepest.unit() * obstacle.radius as f64).round();
    // Rounding moves the brink by less than this.
    let mut foothold = brink + heading * 2;
    while obstacle.contains(foothold) {
        foothold += nearby.up() * 1;
    }
    foothold
}

/// The way up onto `wall`, or as far along it as the stride goes, if that is low enough.
pub fn step_up<'a>(slide: &mut Slide<'_, 'a>, stride: Stride<'a>, wall: &Surface, ground: &Surface) -> Option<Detour> {
    let (nearby, at) = (&mut *slide.nearby, slide.at);
    if stride.gait.step_height == 0 && !stride.is_straddling || nearby[wall.neighbour].is_one_way() {
        return None;
    }
    let own_height = height_on(nearby, at, ground);
    match top_of_riser(nearby, stride, wall, own_height) {
        Some(top) => climb(nearby, stride, at, top).filter(|(_, is_whole, _)| *is_whole).map(|(detour, ..)| detour),
        None => climb_narrow_treads(nearby, stride, at, wall, own_height),
    }
}

/// The foothold on `wall` and whatever is stacked on it, if that is within a step.
fn top_of_riser(nearby: &mut Nearby, stride: Stride, wall: &Surface, own_height: i64) -> Option<Point> {
    let (steepest, mut course) = (stride.gait.steepest_floor(-stride.heading), wall.neighbour);
    for _ in 0..=MAX_COURSES {
        let top = foothold(nearby, course, stride.heading, steepest);
        if touch_height(nearby, top, steepest) > own_height + stride.gait.step_height + HEIGHT_SLACK {
            return None;
        }
        let Some(above) = nearby.first_solid_at(top) else { return Some(top) };
        course = above;
    }
    None
}

/// For a foot that meets a higher step before it can stand on the next.
fn climb_narrow_treads<'a>(
    nearby: &mut Nearby<'a>,
    stride: Stride<'a>,
    at: Point,
    wall: &Surface,
    own_height: i64,
) -> Option<Detour> {
    let Stride { gait, heading, .. } = stride;
    let flight = Flight { downhill: -heading, bottom: own_height, highest_step: gait.step_height };
    let is_step = |nearby: &Nearby<'a>, at: Point, surface: &Surface| {
        let piece = &nearby[surface.neighbour].piece.convex;
        let riser = gait.up.of(brink(piece, gait, -heading)) - height_on(nearby, at, surface);
        riser <= gait.step_height + HEIGHT_SLACK && stairs::leads_down_from(nearby.scope, gait, piece, flight)
    };
    if nearby.mover().has_corner_toward(heading.vector() - gait.up.vector()) || !is_step(nearby, at, wall) {
        return None;
    }
    let top = foothold(nearby, wall.neighbour, heading, gait.steepest_floor(-heading));
    let (detour, _, below) = climb(nearby, stride, at, top)?;
    (gait.is_floor(below.face.normal) || is_step(nearby, detour.leg.goal, &below)).then_some(detour)
}

/// Up to the height of `top`, toward it until something is in the way, and down. Tells whether nothing was, and gives
/// what it comes down on.
fn climb(nearby: &mut Nearby, stride: Stride, at: Point, top: Point) -> Option<(Detour, bool, Surface)> {
    let (heading, up) = (stride.heading, stride.gait.up);
    let raised = sweep::reach(nearby, at, at + up * (up.of(top - at).max(0) + up.slack()) - heading * up.slack())?;
    let ahead = heading.of(top - at).max(1 + up.slack()).min(stride.length);
    let across = sweep::advance(nearby, raised, raised + heading * (ahead + up.slack()));
    let drop = sweep::advance(nearby, across.end, across.end - up * (up.of(across.end - at) + TOUCH + up.slack()));
    let (below, length) = (drop.hit?, heading.of(across.end - at));
    let is_onto_one_way = nearby[below.neighbour].is_one_way() && up.of(drop.end - at) > 0;
    let detour = Detour { waypoints: [raised, across.end], leg: stride.leg_to(drop.end, length) };
    (length > 0 && !is_onto_one_way).then_some((detour, across.hit.is_none(), below))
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
    let slack = HEIGHT_SLACK + gait.steepest_fall(SHORTEST_LEG + up.slack());
    let deepest = gait.snap(size).max(if stride.is_straddling { gait.step_height } else { 0 }) + slack;
    let own_height = match straddled {
        Some(ground) => height_on(slide.nearby, at, ground),
        None => touch_height(slide.nearby, at, gait.steepest_floor(heading)),
    };
    let start = at + up * up.slack();
    let beyond = sweep::reach(slide.nearby, at, start + heading * (PAST_TOUCH + up.slack()))?;
    let (landing, tread) = fall(slide.nearby, gait, beyond, deepest + size.longest(), own_height - slack);
    let (tread, length) = (tread?, heading.of(landing - at).min(stride.length));
    let bottom = height_on(slide.nearby, landing, &tread);
    let is_one_step = gait.is_floor(tread.face.normal) && bottom >= own_height - deepest;
    let flight = Flight { downhill: heading, bottom, highest_step: deepest };
    if length <= 0 || !(is_one_step || is_on_stairs(slide, stride, flight)) {
        return None;
    }
    let across = sweep::reach(slide.nearby, at, start + heading * length)?;
    let drop = sweep::advance(slide.nearby, across, across - up * (up.of(across - landing) + TOUCH + up.slack()));
    drop.hit?;
    Some((Detour { waypoints: [at, across], leg: stride.leg_to(across, length) }, drop.end))
}

/// For a foot that passes over narrow treads.
fn is_on_stairs<'a>(slide: &mut Slide<'_, 'a>, stride: Stride<'a>, flight: Flight) -> bool {
    let (gait, below) = (stride.gait, slide.blockers(slide.at, -stride.gait.up.vector()));
    let nearby = &*slide.nearby;
    below.iter().any(|step| stairs::leads_down_from(nearby.scope, gait, &nearby[step.neighbour].piece.convex, flight))
}
