//! Finding and taking the way past a corner that an actor barely clips, for the two assists and corner correction.

use crate::geometry::Face;
use crate::lattice::{Direction, Point};
use crate::motion::deflect::{Exact, Leg};
use crate::motion::slide::{Detour, Slide};
use crate::motion::sweep;
use crate::motion::tolerances::PAST_TOUCH;

/// A shift across the way ahead.
#[derive(Clone, Copy)]
pub struct Sidestep {
    pub side: Direction,
    pub distance: i64,
}

/// Far enough past a corner to be beside it rather than on it.
fn past_corner(slide: &Slide) -> i64 {
    slide.lip() + PAST_TOUCH
}

/// The least sidestep that opens the way `ahead`. `reach` tells how far a flat wall is followed toward each side. A
/// slanted or round one counts only as a corner to get round, within `corner_reach`.
pub fn find_opening(
    slide: &mut Slide,
    wall: &Face,
    ahead: Direction,
    corner_reach: i64,
    reach: impl Fn(Direction) -> i64,
) -> Option<Sidestep> {
    let across = if ahead.right().vector()[ahead.right().axis()] > 0 { ahead.right() } else { -ahead.right() };
    let openings = [-across, across].map(|side| {
        distance_to_opening(slide, *wall, ahead, side, [corner_reach, reach(side)])
            .map(|distance| Sidestep { side, distance })
    });
    openings.into_iter().flatten().min_by_key(|step| (step.distance, -step.side.of(slide.rest).signum()))
}

/// As `find_opening`, toward one side.
pub fn distance_to_opening(
    slide: &mut Slide,
    mut wall: Face,
    ahead: Direction,
    side: Direction,
    [corner_reach, reach]: [i64; 2],
) -> Option<i64> {
    // Looking as far ahead as aside tells a corner from the first face of a larger bulge.
    let look = ahead * (past_corner(slide) + corner_reach);
    let mut last = -1;
    loop {
        let is_square = !wall.is_round() && side.lean(wall.normal) == 0;
        let reach = if is_square { reach } else { reach.min(corner_reach) };
        let distance = side.of(wall.ends[0] - slide.at).max(side.of(wall.ends[1] - slide.at)) + wall.radius;
        if distance <= last || distance > reach + side.slack() {
            return None;
        }
        let beside = place_beside(slide.at, ahead, Sidestep { side, distance });
        let mut face_ahead =
            |from: Point| Some(sweep::first_hit(slide.nearby, from, look)?.surface(slide.nearby, from, look).face);
        let Some(next) = face_ahead(beside) else { return Some(distance) };
        // Exactly at a corner the hit may name the face just left, so the next one is sought a step further.
        (wall, last) = (face_ahead(beside + side * 1).unwrap_or(next), distance);
    }
}

fn place_beside(at: Point, ahead: Direction, Sidestep { side, distance }: Sidestep) -> Point {
    at + side * (distance + side.slack()) - ahead * ahead.slack()
}

/// The sidestep and the first bit of the way ahead, if both are free.
pub fn way_round(slide: &mut Slide, ahead: Direction, step: Sidestep) -> Option<Detour> {
    let beside = sweep::reach(slide.nearby, slide.at, place_beside(slide.at, ahead, step))?;
    let forward = past_corner(slide).min(ahead.of(slide.rest));
    let goal = sweep::reach(slide.nearby, beside, beside + ahead * (forward + ahead.slack()))?;
    Some(Detour { waypoints: [slide.at, beside], leg: Leg { goal, share: 0.0, exact: Exact::Along(ahead) } })
}

/// How much of a sidestep the rest of the request asks for anyway.
pub fn part_asked_for(step: Sidestep, rest: Point) -> i64 {
    step.side.of(rest).clamp(0, step.distance)
}
