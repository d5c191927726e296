//! A second fast path, for a box, a circle or a capsule among any shapes: a move that stays well clear of everything,
//! or of everything but the one flat floor that it walks along.
//!
//! It gives the same answers as the slide loop, and leaves to that loop whatever comes near to being more.

use super::boxes::QuickMove;
use super::frame::{DOWN, Frame};
use super::outcome::{Contact, Effect, Moved};
use super::surface::{PROBE, REACH};
use super::travel::blocks;
use crate::geometry::{Convex, Face, edges};
use crate::index::Slots;
use crate::lattice::{Bounds, Point, Real};
use crate::store::{Footing, Form, Gait, Kind, Piece, Store, class};
use smallvec::SmallVec;

/// Beyond touching, with room for the rounding of the test for it.
const WELL_CLEAR: i64 = 4 * REACH;

/// Fills in `moved` and gives `Some`, or gives `None` and leaves it in any state.
#[inline(never)]
pub fn glide(store: &Store, slot: u32, delta: Point, moved: &mut Moved) -> Option<QuickMove> {
    let record = store.record(slot);
    if record.kind != Kind::Actor
        || record.form == Form::Other
        || !record.is_unencumbered()
        || delta.longest() > record.bounds.larger_side()
    {
        return None;
    }

    let (shape, frame) = (store.convex(slot), Frame { up: store.up(slot) });
    let (request, core) = (frame.local(delta), shape.bounds.grown(-shape.radius));
    let may_walk = record.facing.is_some() && request.y <= 0;
    let climb = frame.up * if may_walk { request.x.abs() } else { 0 };
    let covered = Bounds::between(Point::ZERO, delta).union(Bounds::between(-climb, climb));
    let region = shape.bounds.plus(covered).grown(WELL_CLEAR).into();

    let (mut near, mut pieces, mut is_near_sensor) = (Slots::new(), SmallVec::<[Piece; 12]>::new(), false);
    store.find_candidates(&region, u64::from(record.mask) | class::SENSING, &mut near);
    if near.spilled() {
        // Too many to search for repeats one by one.
        store.sift(&region, class::ANY, &mut near);
    }
    let (is_sifted, near) = (near.spilled(), &near[..]);
    for (_, &other) in near
        .iter()
        .enumerate()
        .filter(|&(index, other)| *other != slot && (is_sifted || !near[..index].iter().any(|seen| seen == other)))
    {
        store.cut(
            other,
            Point::ZERO,
            &region,
            false,
            #[inline(always)]
            |piece| {
                is_near_sensor |= piece.kind == Kind::Sensor;
                if blocks(store, &piece, slot, &shape) {
                    pieces.push(piece);
                }
            },
        );
    }
    let gait = &store.details(slot).gait;
    let floor = pieces
        .iter()
        .filter(|_| may_walk)
        .find_map(|piece| Some((piece, floor_of(piece, core, shape.radius, frame, gait)?)));
    let by = match floor {
        Some((_, face)) => walk(&face, frame, request.x).filter(|&goal| covered.encloses(Bounds::point(goal)))?,
        None => delta,
    };
    let mut others = pieces.iter().filter(|piece| floor.is_none_or(|floor| floor.0.source != piece.source));
    if is_near_sensor || !others.all(|piece| is_well_clear(&piece.convex, core, shape.radius, by, floor.is_some())) {
        return None;
    }

    *moved = Moved::default();
    if let Some((piece, Face { normal, .. })) = floor {
        if normal.dot(delta) != 0 {
            let point = (shape.bounds.min.real() + shape.contact_point(&piece.convex, normal)).to_units();
            moved.add_contact(Contact {
                effect: Effect::cancel(frame.up),
                ..Contact::new(store, piece, point, normal, 0.0)
            });
        }
        let lean = frame.local(normal).x.signum();
        *moved.touching.toward(frame.world(DOWN), store.y_up) = true;
        if lean != 0 {
            *moved.touching.toward(frame.world(Point::new(-lean, 0)), store.y_up) = true;
        }
        moved.touching.floor = true;
    }
    (moved.position, moved.delta) = ((record.position() + by).to_units(), by.to_units());
    Some(QuickMove { by, footing: if record.facing.is_some() && !may_walk { Footing::Rising } else { Footing::Plain } })
}

/// The face of a plain solid that the mover stands on, far from its ends, in the space of its displacements.
#[inline]
fn floor_of(piece: &Piece, core: Bounds, radius: i64, frame: Frame, gait: &Gait) -> Option<Face> {
    if piece.kind != Kind::Solid || piece.one_way.is_some() || piece.convex.radius > 0 {
        return None;
    }
    piece.convex.with_core(|corners| {
        let mut floors = edges(corners).filter(|&(a, b)| gait.is_floor(frame.local((b - a).right())));
        floors.find_map(|(a, b)| {
            let offset = piece.convex.bounds.min - core.corner(-(b - a).right());
            let face = Face::flat(a + offset, b + offset, radius);
            let most = if face.is_axial() { 0.0 } else { REACH as f64 - 0.01 };
            (is_far_from_ends(&face, Point::ZERO) && face.gap(Point::ZERO) <= most && face.clears(Point::ZERO))
                .then_some(face)
        })
    })
}

#[inline]
fn is_far_from_ends(face: &Face, at: Point) -> bool {
    face.margin(at) >= PROBE as f64
}

#[inline]
fn walk(floor: &Face, frame: Frame, forward: i64) -> Option<Point> {
    let level = frame.world(Point::new(forward, 0));
    let goal = if forward == 0 || floor.is_axial() { level } else { floor.rest_on(level, frame.up.major_axis()) };
    is_far_from_ends(floor, goal).then_some(goal)
}

/// Looks for a line between the piece and the whole of the mover's path: along one of the piece's edges, or across the
/// way to its nearest corner. It may miss one, which only costs time.
#[inline]
fn is_well_clear(piece: &Convex, core: Bounds, radius: i64, by: Point, is_walking: bool) -> bool {
    let (start, end) = (core.shifted(-piece.bounds.min), core.shifted(by - piece.bounds.min));
    let (room, by) = (radius + piece.radius + WELL_CLEAR, by.real());
    let (center, half) = ((start.min + start.max).real() * 0.5 + by * 0.5, start.size().real() * 0.5);
    let reach =
        |axis: Real| center.dot(axis) - half.x * axis.x.abs() - half.y * axis.y.abs() - 0.5 * by.dot(axis).abs();
    let parts = |axis: Real, furthest: f64| {
        let gap = reach(axis) - furthest;
        gap > 0.0 && gap * gap > (room as f64) * (room as f64) * axis.dot(axis)
    };
    piece.with_core(|corners| {
        let along_edge = |(a, b): (Point, Point)| parts((b - a).right().real(), a.real().dot((b - a).right().real()));
        let across_to_corner = || {
            let away = |corner: Point| (corner.max(end.min).min(end.max) - corner).real();
            let axis = corners
                .iter()
                .map(|&corner| away(corner))
                .reduce(|a, b| if b.dot(b) < a.dot(a) { b } else { a })
                .unwrap_or_default();
            parts(axis, corners.iter().fold(f64::MIN, |furthest, corner| furthest.max(corner.real().dot(axis))))
        };
        // What lies beside a walker is mostly the next piece of the ground, with its corner nearest.
        is_walking && across_to_corner() || edges(corners).any(along_edge) || !is_walking && across_to_corner()
    })
}
