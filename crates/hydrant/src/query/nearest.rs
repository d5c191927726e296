//! The nearest thing to a point.

use super::filter::Filter;
use super::overlaps;
use crate::geometry::{Convex, edges};
use crate::lattice::{Bounds, Point, Real, STEPS_PER_UNIT, clamp};
use crate::store::{Piece, Store};

/// The search looks a unit round the point, and then this many times further each time that it finds nothing.
const GROWTH: i64 = 4;

/// The nearest piece that is at most `radius` away, with the way from `point` to it. A tie goes to the first source.
pub fn nearest<'a>(store: &'a Store, point: Point, radius: i64, filter: &Filter) -> Option<(Piece<'a>, Real)> {
    let mut reach = radius.min(STEPS_PER_UNIT as i64);
    loop {
        let mut best = None::<(f64, Piece, Real)>;
        overlaps::each_near(store, &Bounds::point(point).grown(reach + 1).into(), filter, &mut |piece| {
            let (distance, way) = way_to(&piece.convex, point);
            if best.as_ref().is_none_or(|(least, other, _)| (distance, piece.source) < (*least, other.source)) {
                best = Some((distance, *piece, way));
            }
        });
        match best {
            Some((distance, piece, way)) if distance <= reach as f64 => return Some((piece, way)),
            _ if reach == radius => return None,
            Some((distance, ..)) => reach = radius.min(reach * GROWTH).min(distance as i64 + 1),
            None => reach = radius.min(reach * GROWTH),
        }
    }
}

/// The distance and the way to the nearest point of a shape, which are zero inside it.
fn way_to(shape: &Convex, point: Point) -> (f64, Real) {
    let point = point - shape.bounds.min;
    let to_core = shape.with_core(|core| {
        if core.len() > 2 && edges(core).all(|(from, to)| (to - from).cross(point - from) >= 0) {
            return Real::new(0.0, 0.0);
        }
        let to_edge = |(from, to): (Point, Point)| {
            let (start, edge) = ((from - point).real(), (to - from).real());
            let along = if from == to { 0.0 } else { clamp(-start.dot(edge), 0.0, edge.dot(edge)) / edge.length() };
            if along == 0.0 { start } else { start + edge.unit() * along }
        };
        let nearer = |a: Real, b: Real| if b.dot(b) < a.dot(a) { b } else { a };
        edges(core).map(to_edge).fold((core[0] - point).real(), nearer)
    });
    let distance = to_core.length() - shape.radius as f64;
    if distance > 0.0 { (distance, to_core.unit() * distance) } else { (0.0, Real::new(0.0, 0.0)) }
}
