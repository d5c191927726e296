//! The way into the fast paths, which settle the usual moves: short ones that concern one actor alone.

use super::outcome::{Contact, Touching};
use super::surface::REACH;
use super::{boxes, glide};
use crate::lattice::{MAX_COORDINATE, Point};
use crate::store::{Footing, Form, Nearby, Record, Store, class};
use arrayvec::ArrayVec;

/// All that such a move comes to. It is filled in place, and is far smaller than a `Moved`.
#[derive(Default)]
pub struct QuickMove {
    pub by: Point,
    pub position: Point,
    pub touching: Touching,
    pub contacts: ArrayVec<Contact, 2>,
    pub footing: Footing,
    /// It went straight, and may have crossed a sensor or taken one along.
    pub is_watched: bool,
}

impl QuickMove {
    /// For when one way has given up, and the next is tried.
    #[inline]
    pub(super) fn forget_touches(&mut self) {
        self.contacts.clear();
        self.touching = Touching::default();
    }
}

/// Settles a move with the default options. If it gives `None`, `plan_move` must do it.
#[cfg_attr(target_arch = "wasm32", inline)]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn quick_move(store: &Store, slot: u32, delta: Point, quick: &mut QuickMove) -> Option<()> {
    let record = store.record(slot);
    if !(record.is_ordinary_actor() && is_short(record, delta) && is_far_from_limits(record)) {
        return None;
    }
    let mut by = None;
    if record.form == Form::Box {
        let (classes, mut nearby) = (u64::from(record.mask) | class::SENSING, None);
        let near = match store.sole_grid(classes) {
            Some(grid) => core::slice::from_ref(grid),
            None => store.nearby(record.bounds.swept(delta).grown(REACH), classes, nearby.insert(Nearby::of(slot)))?,
        };
        by = boxes::move_among_boxes(store, slot, near, delta, quick);
    }
    quick.by = match by {
        Some(by) => by,
        None => glide::glide(store, slot, delta, quick)?,
    };
    quick.position = record.position() + quick.by;
    Some(())
}

/// No actor is over 2^28 steps, so the products of such a move fit 64 bits.
#[inline(always)]
fn is_short(record: &Record, delta: Point) -> bool {
    let most = record.bounds.size().x + record.bounds.size().y;
    (delta.x + most) as u64 <= 2 * most as u64 && (delta.y + most) as u64 <= 2 * most as u64
}

/// Then no short move can take it out of range.
#[inline(always)]
fn is_far_from_limits(record: &Record) -> bool {
    let bits = |point: Point| (point.x + MAX_COORDINATE / 4) | (point.y + MAX_COORDINATE / 4);
    ((bits(record.bounds.min) | bits(record.origin)) as u64) < MAX_COORDINATE as u64 / 2
}
