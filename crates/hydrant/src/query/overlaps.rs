//! What is where.

use super::casts;
use super::filter::Filter;
use crate::geometry::{Convex, Fellows, Region, are_within, lies_on_seam, overlap};
use crate::lattice::{Bounds, Point};
use crate::motion::OneWays;
use crate::store::{Piece, Store};
use smallvec::SmallVec;

const BATCH: usize = 256;

/// Passes on, in no fixed order and some perhaps twice, at least the pieces that meet `region` and pass the filter.
pub fn each_near<'a>(store: &'a Store, region: &Region, filter: &Filter, visit: &mut dyn FnMut(&Piece<'a>)) {
    filter.each_body(store, region, &mut |slot| {
        store.pieces(slot, region, |piece| {
            if filter.admits(store, piece) {
                visit(piece);
            }
        });
    });
}

/// As `each_near`, for just the pieces that overlap a shape.
#[inline]
pub fn each_overlapping<'a>(
    store: &'a Store,
    (shape, fellows): (&Convex, Fellows),
    filter: &Filter,
    visit: &mut (impl FnMut(&Piece<'a>) + ?Sized),
) {
    let region = Region::from(shape.bounds).rounded_like(shape);
    let is_met = |piece: &Piece| {
        let theirs = store.fellows(piece, |fellow| filter.admits(store, fellow));
        overlap(shape, &piece.convex) || lies_on_seam((shape, fellows), (&piece.convex, &theirs))
    };
    each_batch(store, shape, filter, &mut |bodies| {
        for &slot in bodies {
            let is_tested = store.plain_shape(slot).is_some();
            store.pieces(
                slot,
                &region,
                #[inline(always)]
                |piece| {
                    if filter.admits(store, piece) && (is_tested || is_met(piece)) {
                        visit(piece);
                    }
                },
            );
        }
    });
}

/// Passes on the plain bodies that overlap a shape, and the others that may. They come in sorted batches, since sorting
/// slots is quicker than sorting their parts. There is only one batch for a callback, which must not learn the broad
/// phase's order: that differs in a loaded world.
#[inline(never)]
fn each_batch(store: &Store, shape: &Convex, filter: &Filter, visit: &mut dyn FnMut(&[u32])) {
    let mut batch = SmallVec::<[u32; BATCH]>::new();
    let mut flush = |batch: &mut SmallVec<[u32; BATCH]>| {
        batch.sort_unstable();
        batch.dedup();
        visit(batch);
        batch.clear();
    };
    store.each_near(
        &shape.bounds.into(),
        filter.classes(),
        #[inline(always)]
        |slot| {
            if store.plain_shape(slot).is_none_or(|other| overlap(shape, &other)) {
                if batch.len() == BATCH && !filter.has_callback() {
                    flush(&mut batch);
                }
                batch.push(slot);
            }
        },
    );
    flush(&mut batch);
}

/// As `each_near`, for the pieces that a point is inside. One on a seam is in the pieces on both sides.
pub fn each_at_point(store: &Store, point: Point, filter: &Filter, visit: &mut dyn FnMut(&Piece)) {
    const DIAGONALS: [Point; 4] = [Point::new(-1, -1), Point::new(1, -1), Point::new(-1, 1), Point::new(1, 1)];
    let dot = |offset: Point| Convex::boxed(Bounds::point(point + offset));
    let is_on = |offset: Point, piece: &Piece| are_within(0, &dot(offset), &piece.convex);
    let region = Bounds::point(point).into();
    let mut is_covered = [false; 4];
    each_near(store, &region, filter, &mut |piece| {
        if overlap(&dot(Point::ZERO), &piece.convex) {
            visit(piece);
        } else if is_on(Point::ZERO, piece) {
            is_covered.iter_mut().zip(DIAGONALS).for_each(|(is_covered, offset)| *is_covered |= is_on(offset, piece));
        }
    });
    if is_covered == [true; 4] {
        each_near(store, &region, filter, &mut |piece| {
            if is_on(Point::ZERO, piece) {
                visit(piece);
            }
        });
    }
}

/// What one piece of the body in `slot` would overlap at `offset`. A one-way surface counts only if it would block the
/// way there.
pub fn probe(
    store: &Store,
    slot: u32,
    (&shape, fellows): (&Convex, Fellows),
    offset: Point,
    filter: Filter,
    visit: &mut dyn FnMut(&Piece),
) {
    let filter = filter.or_mask(store.record(slot).mask);
    let fellows = |bounds: Bounds, visit: &mut dyn FnMut(&Convex)| {
        fellows(bounds.shifted(-offset), &mut |fellow| visit(&fellow.shifted(offset)));
    };
    each_overlapping(store, (&shape.shifted(offset), &fellows), &filter, &mut |piece: &Piece| {
        let is_solid = piece.one_way.is_none() || filter.one_ways == OneWays::Solid;
        if piece.source.slot != slot && (is_solid || casts::is_blocked_by(store, shape, offset, &filter, piece)) {
            visit(piece);
        }
    });
}
