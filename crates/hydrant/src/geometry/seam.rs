//! A segment has no inside, so it can lie between two flush pieces and overlap neither. It is still in their body.

use super::convex::Convex;
use crate::lattice::{Bounds, Point};

/// Passes on at least the pieces within these bounds that count as one with some piece.
pub type Fellows<'a> = &'a dyn Fn(Bounds, &mut dyn FnMut(&Convex));

/// The displacements at which a segment lies along one seam: a line, without its ends.
#[derive(Clone, Copy)]
pub struct Seam {
    start: Point,
    way: Point,
}

impl Seam {
    /// From 0 at its start to 1 at its end, for a displacement that is in line with it.
    fn share_at(&self, at: Point) -> Option<f64> {
        let offset = at - self.start;
        (self.way.cross(offset) == 0).then(|| self.way.dot(offset) as f64 / self.way.length_squared() as f64)
    }

    pub fn contains(&self, at: Point) -> bool {
        let offset = at - self.start;
        self.way.cross(offset) == 0 && (1..self.way.length_squared()).contains(&self.way.dot(offset))
    }

    /// As `Obstacle::time_inside`. To cross it in mid leg is to go from one piece into the other, which those tell.
    pub fn time_inside(&self, from: Point, delta: Point) -> Option<(f64, f64)> {
        let ends = [(from, 0.0), (from + delta, 1.0)].map(|(at, time)| self.contains(at).then_some(time));
        let (Some(first), Some(last)) = (self.share_at(from), self.share_at(from + delta)) else {
            return ends[0].or(ends[1]).map(|time| (time, time));
        };
        let [a, b] = [0.0, 1.0].map(|share| ((share - first) / (last - first)).clamp(0.0, 1.0));
        let (enter, leave) = (ends[0].unwrap_or(a.min(b)), ends[1].unwrap_or(a.max(b)));
        (enter < leave || ends != [None; 2]).then_some((enter, leave))
    }
}

/// If either piece is a segment, passes on each seam of the other that is in line with it at one of these displacements of
/// `mover`.
#[inline]
pub fn each_seam(mover: (&Convex, Fellows), other: (&Convex, Fellows), at: [Point; 2], visit: &mut dyn FnMut(Seam)) {
    if is_bare_segment(mover.0) {
        each_seam_along(mover.0, other, at, visit);
    } else if is_bare_segment(other.0) {
        let mirrored = &mut |Seam { start, way }| visit(Seam { start: -start, way: -way });
        each_seam_along(other.0, mover, at.map(|shift| -shift), mirrored);
    }
}

/// Whether either piece is a segment that lies along a seam of the other.
#[inline]
pub fn lies_on_seam(a: (&Convex, Fellows), b: (&Convex, Fellows)) -> bool {
    let mut is_on_one = false;
    each_seam(a, b, [Point::ZERO; 2], &mut |seam| is_on_one |= seam.contains(Point::ZERO));
    is_on_one
}

#[inline]
fn is_bare_segment(shape: &Convex) -> bool {
    shape.radius == 0 && shape.is_segment()
}

#[inline(never)]
fn each_seam_along(segment: &Convex, (area, fellows): (&Convex, Fellows), at: [Point; 2], visit: &mut dyn FnMut(Seam)) {
    let [tail, head] = segment.with_core(|core| [core[0], core[1]].map(|end| end + segment.bounds.min));
    let way = head - tail;
    let along = |point: &Point| way.dot(*point - tail);
    // The flat side of a piece that faces this way, from the end nearer the tail.
    let side_of = |shape: &Convex, facing: Point| {
        let is_flat = !is_bare_segment(shape) && (shape.radius == 0 || facing.is_axial());
        let [a, b] =
            shape.extreme(facing).map(|end| end + Point::new(facing.x.signum(), facing.y.signum()) * shape.radius);
        (is_flat && a != b).then(|| if along(&a) < along(&b) { [a, b] } else { [b, a] })
    };
    for facing in [way.right(), -way.right()] {
        let is_in_line = |side: &[Point; 2]| at.iter().any(|&shift| way.cross(side[0] - tail - shift) == 0);
        let Some(own) = side_of(area, facing).filter(is_in_line) else { continue };
        fellows(Bounds::between(own[0], own[1]), &mut |fellow| {
            if let Some(theirs) = side_of(fellow, -facing).filter(|theirs| way.cross(theirs[0] - own[0]) == 0) {
                let first = core::cmp::max_by_key(own[0], theirs[0], along);
                let last = core::cmp::min_by_key(own[1], theirs[1], along);
                if along(&first) < along(&last) {
                    visit(Seam { start: first - head, way: last - first + way });
                }
            }
        });
    }
}
