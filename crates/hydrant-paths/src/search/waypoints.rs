//! Turns a way round corners into points on the lattice. The world's own sweep judges every leg.

use super::spread::Ban;
use crate::geometry::{Corner, Hand, PUSH, cross, is_axial, left, rounded, unit};
use crate::map::{Graph, Scene, Turn};
use alloc::{vec, vec::Vec};
use hydrant::Vector;

/// Two straight legs stand in for an arc of up to 15 degrees, of which this is the cosine. They are 0.57% longer.
const WIDEST_BEND: f64 = 0.9659;

/// A path's turn round a corner, from one direction to another.
#[derive(Debug, Clone, Copy)]
pub struct Bend {
    turn: Turn,
    corner: Corner,
    directions: [Vector; 2],
}

impl Bend {
    pub fn new(graph: &Graph, turn: Turn, directions: [Vector; 2]) -> Self {
        Self { turn, corner: graph.corners()[turn], directions }
    }

    pub fn reversed(self) -> Self {
        Self { turn: self.turn.reversed(), directions: [-self.directions[1], -self.directions[0]], ..self }
    }

    fn hand(&self) -> Hand {
        self.turn.hand()
    }

    fn cosine(&self) -> f64 {
        self.directions[0].dot(self.directions[1])
    }

    /// About how many steps its point stands off the arc.
    fn bulge(&self) -> f64 {
        self.corner.radius * (1.0 - self.cosine()) / 4.0
    }

    fn halves(self) -> [Self; 2] {
        let [before, after] = self.directions;
        let middle = unit(before + after);
        [[before, middle], [middle, after]].map(|directions| Self { directions, ..self })
    }

    /// Where its two lines meet, and a little further out.
    fn point(&self) -> Vector {
        let (Corner { center, radius, .. }, [before, after]) = (self.corner, self.directions);
        if radius == 0.0 {
            return center;
        }
        let outward = self.hand().normal(before + after) / (1.0 + self.cosine());
        // A line along an axis may be an exact fit, so the point stays on it and is moved along it.
        let along = (radius / 512.0).max(2.0 * PUSH);
        let push = match (is_axial(before), is_axial(after)) {
            (true, _) => before * along,
            (_, true) => after * -along,
            _ => outward * PUSH,
        };
        center + rounded(outward * radius + push)
    }
}

/// The points of a path from `start` round some corners to `end`. If the world refuses a leg, the error says which.
pub fn lay(scene: &Scene, start: Vector, bends: &[Bend], end: Vector) -> Result<Vec<Vector>, Ban> {
    let is_straight =
        |bend: &Bend| bend.corner.radius > 0.0 && cross(bend.directions[0], bend.directions[1]).abs() < 1e-12;
    // A corner that a leg only grazes needs a point of its own if rounding has tilted the leg into it.
    lay_round(scene, start, bends, end, &|bend| !is_straight(bend)).or_else(|ban| {
        if bends.iter().any(is_straight) { lay_round(scene, start, bends, end, &|_| true) } else { Err(ban) }
    })
}

fn lay_round(
    scene: &Scene,
    start: Vector,
    bends: &[Bend],
    end: Vector,
    needs_point: &dyn Fn(&Bend) -> bool,
) -> Result<Vec<Vector>, Ban> {
    let mut ahead: Vec<Bend> = bends.iter().rev().copied().filter(needs_point).collect();
    let (mut behind, mut points) = (Vec::<(Bend, usize)>::new(), vec![start]);
    loop {
        let next = ahead.pop();
        if let Some(wide) = next.filter(|bend| bend.corner.radius > 0.0 && bend.cosine() < WIDEST_BEND) {
            ahead.extend(wide.halves().into_iter().rev());
            continue;
        }
        let point = next.map_or(end, |bend| bend.point());
        let (from, last) = (points[points.len() - 1], behind.last().map(|&(bend, _)| bend));
        let [before, after] = [last, next].map(|bend| bend.map_or(0.0, |bend| bend.bulge()));
        let count = points.len();
        if scene.is_way_clear(from, point) {
            points.push(point);
        } else if before == 0.0 {
            points.extend(step_off(scene, from, point).into_iter().flat_map(|step| [step, point]));
        }
        if points.len() > count {
            let Some(next) = next else { return Ok(without_straight_points(points)) };
            behind.push((next, count));
            continue;
        }
        // One end of the leg may stand so far off its arc that it is in something's way.
        match (last, next) {
            (_, Some(next)) if after >= before.max(0.25) => ahead.extend(next.halves().into_iter().rev()),
            (Some(last), _) if before >= 0.25 => {
                ahead.extend(next.into_iter().chain(last.halves().into_iter().rev()));
                points.truncate(behind.pop().map_or(1, |(_, count)| count));
            }
            _ => return Err(refusal(bends, last, next)),
        }
    }
}

/// A place just by `from` through which the way is clear. A leg that starts against a slanted face and leans toward it would
/// slide, and end a few steps off.
fn step_off(scene: &Scene, from: Vector, to: Vector) -> Option<Vector> {
    let aside = left(Some(to - from).filter(|&way| way != Vector::ZERO).map(unit)?) * (2.0 * PUSH);
    let mut steps = [from + rounded(aside), from - rounded(aside)].into_iter();
    steps.find(|&step| scene.is_way_clear(from, step) && scene.is_way_clear(step, to))
}

/// The first step of a leg, which may pass straight by other corners.
fn refusal(bends: &[Bend], last: Option<Bend>, next: Option<Bend>) -> Ban {
    let [from, to] = [last, next].map(|bend| bend.map(|bend| bend.turn));
    let following = bends.iter().position(|bend| Some(bend.turn) == from).map_or(0, |index| index + 1);
    if from == to && from.is_some() { [from, to] } else { [from, bends.get(following).map(|bend| bend.turn)] }
}

fn without_straight_points(points: Vec<Vector>) -> Vec<Vector> {
    let mut kept = Vec::with_capacity(points.len());
    for point in points {
        let is_needless = match kept[..] {
            [.., before, last] => is_on_line([before, last], point) && (last - before).dot(point - last) >= 0.0,
            [only] => only == point,
            [] => false,
        };
        if is_needless {
            kept.pop();
        }
        kept.push(point);
    }
    kept
}

/// Exactly, for whole numbers.
fn is_on_line([a, b]: [Vector; 2], point: Vector) -> bool {
    let product = |first: f64, second: f64| i128::from(first as i64) * i128::from(second as i64);
    product(b.x - a.x, point.y - b.y) == product(b.y - a.y, point.x - b.x)
}

/// Whether the world lets the actor go round a corner.
pub fn gets_round(scene: &Scene, bend: Bend) -> bool {
    let [start, end] = bend.directions.map(|direction| bend.corner.point(bend.hand(), direction));
    start == end || lay(scene, start, &[bend], end).is_ok()
}
