//! Which parts of an obstacle's corners no other obstacle covers.

use super::border::Border;
use super::bounds::Bounds;
use super::corner::Corner;
use super::obstacle::Obstacle;
use super::plane::{DIAGONALS, SLACK, TURN_SLACK, cross, left, rounded, unit};
use alloc::vec::Vec;
use hydrant::Vector;

/// How many steps a post stands off a one-way surface, which is more than the world counts as a touch.
const POST_GAP: f64 = 12.0;
/// How many radians past the end of the surface it stands.
const POST_TURN: f64 = 1.0 / 256.0;

/// Passes on the corners that an obstacle has in `region`, as if it stood alone.
pub fn possible_corners(obstacle: &Obstacle, region: &Bounds, visit: &mut dyn FnMut(Corner)) {
    let (core, count) = (&obstacle.core, obstacle.core.len());
    for (index, &center) in core.iter().enumerate() {
        if !Bounds::point(center).grown(obstacle.radius + 1.0).meets(region) {
            continue;
        }
        let neighbours = [core[(index + count - 1) % count], core[(index + 1) % count]];
        for diagonal in DIAGONALS {
            let quarter = Corner { radius: obstacle.radius, ..Corner::post(center, diagonal) };
            if let Some(corner) = facing_away(quarter, &neighbours).filter(|corner| corner.bounds().meets(region)) {
                visit(corner);
            }
        }
    }
    let Some(open) = obstacle.open else { return };
    for post in [-1.0, 1.0].map(|side| post(obstacle, open, side)) {
        if region.holds(post) {
            DIAGONALS.into_iter().for_each(|diagonal| visit(Corner::post(post, diagonal)));
        }
    }
}

/// A place just past one end of a one-way surface, where a path can turn in under it. The surface is the border that
/// leans no more than 45 degrees from `open`, or no more than its most level face.
fn post(obstacle: &Obstacle, open: Vector, side: f64) -> Vector {
    let cosine = if obstacle.most_level > 0.0 { obstacle.most_level.min(DIAGONALS[0].x) } else { DIAGONALS[0].x };
    let last = open * cosine + left(open) * (side * libm::sqrt(1.0 - cosine * cosine));
    let onward = left(last) * side;
    let normal = unit(last + onward * POST_TURN);
    let further = |best: Vector, &corner: &Vector| if (corner - best).dot(normal) > 0.0 { corner } else { best };
    let corner = obstacle.core.iter().fold(obstacle.core[0], further);
    corner + rounded(normal * (obstacle.radius + POST_GAP / 2.0) + onward * POST_GAP)
}

/// The part of a corner whose normals lean toward none of `points`.
fn facing_away(mut corner: Corner, points: &[Vector]) -> Option<Corner> {
    for &point in points {
        let toward = point - corner.center;
        match corner.ends.map(|normal| normal.dot(toward) > 0.0) {
            [true, true] => return None,
            [true, false] => corner.ends[0] = left(unit(toward)),
            [false, true] => corner.ends[1] = -left(unit(toward)),
            [false, false] => {}
        }
    }
    (cross(corner.ends[0], corner.ends[1]) > TURN_SLACK).then_some(corner)
}

/// Passes on the parts of a corner of `owner` that a path can go round. `others` are at least the obstacles that meet it.
pub fn exposed_parts(mut corner: Corner, owner: &Obstacle, others: &[Obstacle], visit: &mut dyn FnMut(Corner)) {
    let (bounds, mut covers) = (corner.bounds(), Vec::new());
    for other in others.iter().filter(|other| other.open.is_none() && other.bounds.meets(&bounds)) {
        let is_flush = other.radius == corner.radius && other.distance_from_core(corner.center, Vector::ZERO) <= SLACK;
        // Sharp obstacles that only touch leave a passage of no width, and a path turns into it here.
        if is_flush && (corner.radius > 0.0 || other.overlaps(owner) && owner.open.is_none()) {
            let Some(rest) = facing_away(corner, &other.core) else { return };
            corner = rest;
        } else {
            covers.push(other);
        }
    }
    let is_free = |normal: Vector| !covers.iter().any(|other| other.contains(corner.center, normal * corner.radius));
    let mut first = None;
    for pair in cuts(&corner, &covers).windows(2) {
        if is_free(unit(pair[0] + pair[1])) {
            first = first.or(Some(pair[0]));
        } else if let Some(first) = first.take() {
            visit(Corner { ends: [first, pair[0]], ..corner });
        }
    }
    if let Some(first) = first {
        visit(Corner { ends: [first, corner.ends[1]], ..corner });
    }
}

/// The corner's ends, and between them in order at least the normals at which it enters or leaves an obstacle.
fn cuts(corner: &Corner, obstacles: &[&Obstacle]) -> Vec<Vector> {
    let (mut cuts, circle) =
        (corner.ends.to_vec(), Border { anchor: corner.center, normal: None, radius: corner.radius });
    for obstacle in obstacles.iter().filter(|_| corner.radius > 0.0) {
        Border::each_of(obstacle, &corner.bounds(), &mut |border| {
            for normal in circle.crossings(&border).into_iter().flatten().map(|point| point / corner.radius) {
                if cross(corner.ends[0], normal) > TURN_SLACK && cross(normal, corner.ends[1]) > TURN_SLACK {
                    cuts.insert(cuts.partition_point(|&cut| cross(cut, normal) > 0.0), normal);
                }
            }
        });
    }
    cuts
}
