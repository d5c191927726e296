//! Shape casts and touches: the sweep that moves use, without the move.

use super::filter::Filter;
use crate::geometry::Convex;
use crate::lattice::Point;
use crate::motion::{Contact, Nearby, Response, Scope, Seeker, Surfaces, Touches, sweep};
use crate::store::{Piece, Store};
use alloc::vec::Vec;

/// Calls `with` on the surroundings of a shape, as far as they pass the filter and are `wanted`.
#[inline]
fn with_nearby<T>(
    store: &Store,
    shape: Convex,
    filter: &Filter,
    wanted: impl Fn(&Piece) -> bool,
    with: impl FnOnce(&mut Nearby) -> T,
) -> T {
    let admits = |piece: &Piece| wanted(piece) && filter.admits(store, piece);
    let scope = Scope {
        view: store.into(),
        mover: shape,
        seeker: Seeker::Query { admits: &admits, response: Response::Stop },
        classes: filter.classes(),
        one_ways: filter.one_ways,
        joins_tiles: false,
    };
    with(&mut Nearby::new(scope, None))
}

fn blockers(nearby: &mut Nearby, at: Point, direction: Point) -> Surfaces {
    let mut found = Surfaces::new();
    Touches::default().look(nearby, at).find_blockers(nearby, direction, &mut found);
    found
}

pub fn first_hit(store: &Store, shape: Convex, delta: Point, filter: &Filter) -> Option<Contact> {
    with_nearby(
        store,
        shape,
        filter,
        |_| true,
        |nearby| {
            if nearby.is_short(delta) {
                nearby.cover_leg(Point::ZERO, delta);
            }
            if let Some(number) = nearby.first_solid_at(Point::ZERO) {
                let normal = nearby.whole_obstacle(&nearby[number]).shallowest_face(Point::ZERO).normal;
                return Some(nearby.contact(&nearby[number].piece, normal, Point::ZERO, 0.0));
            }
            let advance = sweep::advance(nearby, Point::ZERO, delta);
            let hit = advance.hit?;
            let surface = blockers(nearby, advance.end, delta).first().copied().unwrap_or(hit);
            Some(nearby.contact(&nearby[surface.neighbour].piece, surface.face.normal, advance.end, advance.time))
        },
    )
}

/// Whether the actor in `slot`, shaped and placed as `shape`, is inside nothing and can go by `delta`.
pub fn is_clear(store: &Store, slot: u32, shape: Convex, delta: Point, filter: &Filter) -> bool {
    let is_of_another = |piece: &Piece| piece.source.slot != slot;
    with_nearby(store, shape, filter, is_of_another, |nearby| {
        nearby.scope.joins_tiles = true;
        if nearby.is_short(delta) {
            nearby.cover_leg(Point::ZERO, delta);
        }
        let mut touches = Touches::default();
        let is_inside = touches.look(nearby, Point::ZERO).is_inside();
        if is_inside || delta == Point::ZERO {
            return !is_inside;
        }
        // A move slides along a slanted face that it touches, even if it would never quite reach that face.
        let mut blockers = Surfaces::new();
        touches.find_blockers(nearby, delta, &mut blockers);
        blockers.is_empty() && sweep::first_hit(nearby, Point::ZERO, delta).is_none()
    })
}

/// Adds a hit for every piece on the way, in no useful order.
pub fn add_hits(store: &Store, shape: Convex, delta: Point, filter: &Filter, hits: &mut Vec<Contact>) {
    with_nearby(
        store,
        shape,
        filter,
        |_| true,
        |nearby| {
            sweep::each_met(
                nearby,
                [Point::ZERO, delta],
                |_| true,
                |nearby, neighbour, time, normal| {
                    hits.push(nearby.contact(&neighbour.piece, normal, delta.scaled(time), time));
                },
            );
        },
    );
}

/// Whether the part that a piece belongs to would block a shape's move.
pub fn is_blocked_by(store: &Store, shape: Convex, delta: Point, filter: &Filter, part: &Piece) -> bool {
    let is_of_part = |piece: &Piece| piece.is_of_same_part(part);
    with_nearby(store, shape, filter, is_of_part, |nearby| sweep::first_hit(nearby, Point::ZERO, delta).is_some())
}

/// Adds all that would block a small move of one piece of a body.
pub fn add_touches(store: &Store, own: &Piece, direction: Point, filter: &Filter, touches: &mut Vec<Contact>) {
    let is_of_another = |piece: &Piece| piece.source.slot != own.source.slot;
    with_nearby(store, own.convex, filter, is_of_another, |nearby| {
        for surface in blockers(nearby, Point::ZERO, direction) {
            touches.push(nearby.contact(&nearby[surface.neighbour].piece, surface.face.normal, Point::ZERO, 0.0));
        }
    });
}
