//! Tells seams from real corners: a face that a neighbouring piece covers is hidden, and turns no move.

use super::nearby::Nearby;
use super::sweep::Surface;
use super::tolerances::{SMALL_MOVE, TOUCH, are_nearly_parallel, seam_depth};
use crate::geometry::Face;
use crate::lattice::Point;
use crate::store::Kind;

/// `all` is all that is within touch of `at`.
#[inline]
pub fn is_hidden(nearby: &Nearby, surface: &Surface, all: &[Surface], at: Point) -> bool {
    let face = &surface.face;
    let mut faces = all.iter().map(|other| &other.face);
    if face.is_round() {
        faces.any(|flat| !flat.is_round() && is_corner_beside(face, flat))
    } else if face.radius > 0 {
        false
    } else {
        !face.is_axial() && faces.any(|other| dips_under(face, other, at))
            || !surface.is_plain && face.margin(at) <= (TOUCH + 1) as f64 && is_inside_another(nearby, face, all, at)
    }
}

/// Beside a seam, the next piece's rounded corner is within touch at almost the angle of the true surface.
fn is_corner_beside(round: &Face, flat: &Face) -> bool {
    let (a, b) = (round.normal.real(), flat.normal.real());
    let sine_squared = a.cross(b) * a.cross(b) / (a.dot(a) * b.dot(b));
    // A circle falls away from its tangent by half of this. Both faces may be off by a touch.
    a.dot(b) > 0.0 && sine_squared * round.radius as f64 / 2.0 <= (2 * TOUCH) as f64
}

fn far_end(face: &Face, at: Point) -> Point {
    let [from, to] = face.ends;
    if (at - from).longest() < (at - to).longest() { to } else { from }
}

/// A face that dips under another at a glancing angle stays within touch a long way.
fn dips_under(face: &Face, other: &Face, at: Point) -> bool {
    if other.radius > 0 || !are_nearly_parallel(other.normal, face.normal) {
        return false;
    }
    let far_end = far_end(face, at);
    let is_beneath = !other.clears(far_end) && face.ends.iter().all(|&end| other.gap(end) <= 0.0);
    let goes_on = |&end: &Point| (end - at).real().dot((far_end - at).unit()) > SMALL_MOVE as f64;
    is_beneath && other.ends.iter().any(goes_on)
}

/// Whether a face that ends here runs into another piece, as the side of one floor tile does into the next.
fn is_inside_another(nearby: &Nearby, face: &Face, all: &[Surface], at: Point) -> bool {
    let inward = far_end(face, at) * 2 - face.ends[0] - face.ends[1];
    let share = (seam_depth(nearby.mover().bounds) as f64 / inward.longest() as f64).min(0.5);
    let along_face = face.rest_on(at + inward.scaled(share), face.normal.major_axis());
    // An actor that closes in from the opposite side makes no seam, and may yet be pushed away.
    let is_opposite_actor = |number: u32| {
        let mut touches = all.iter().filter(|touch| touch.neighbour == number).peekable();
        nearby[number].piece.kind == Kind::Actor
            && touches.peek().is_some()
            && touches.all(|touch| touch.opposes(face.normal))
    };
    nearby.solids_at(along_face).any(|(number, _)| !is_opposite_actor(number))
}
