//! The fast path: a short, ordinary move of a box among boxes, in plain integers.
//!
//! It gives the same answers as the slide loop. Whenever anything calls for more than flat faces (an overlap, a lip,
//! a step, an exact corner, something to push, any other shape), it gives up and leaves the move to that loop.
//!
//! On WebAssembly all of it is `#[inline]`, and so is the part of the index that it calls: the JavaScript package
//! builds this crate for size, and compiles the fast path for speed in a crate of its own.

mod blocks;
mod open_tiles;
mod turns;

use super::outcome::{Contact, Effect, Moved};
use super::surface::REACH;
use crate::index::Slots;
use crate::lattice::{Bounds, Point};
use crate::shape::Cell;
use crate::store::{Footing, Form, Kind, Record, Store, class};
use crate::vector::{Side, Vector};
use blocks::Blocks;

/// What is left for the world to commit.
#[derive(Clone, Copy)]
pub struct QuickMove {
    pub by: Point,
    pub footing: Footing,
}

#[derive(Clone, Copy)]
struct Block {
    /// The displacements at which the actor overlaps it.
    bounds: Bounds,
    slot: u32,
    cell: Option<Cell>,
}

#[derive(Clone, Copy)]
struct Actor<'a> {
    store: &'a Store,
    record: &'a Record,
    slot: u32,
    /// The sign of y toward its floor.
    down: i64,
}

/// Fills in `moved` and gives `Some`, or gives `None` and leaves it in any state.
#[inline(always)]
pub fn move_among_boxes(store: &Store, slot: u32, delta: Point, moved: &mut Moved) -> Option<QuickMove> {
    let record = store.record(slot);
    let is_plain = record.kind == Kind::Actor && record.form == Form::Box && record.is_unencumbered();
    // No actor is over 2^28 steps, so the products of such a move fit 64 bits.
    let most = record.bounds.size().x + record.bounds.size().y;
    let is_short = (delta.x + most) as u64 <= 2 * most as u64 && (delta.y + most) as u64 <= 2 * most as u64;
    if !(is_plain && is_short && matches!(record.facing, None | Some(Side::Top | Side::Bottom))) {
        return None;
    }
    let down = if (record.facing == Some(Side::Bottom)) == store.y_up { 1 } else { -1 };
    let (actor, region) = (Actor { store, record, slot, down }, record.bounds.swept(delta).grown(REACH));
    let mut near = Slots::new();
    store.find_candidates(&region.into(), actor.classes(), &mut near);
    let by = match actor.on_open_tiles(&near, region, delta, moved) {
        Some(by) => by,
        None => actor.among_blocks(&near, &region, delta, moved)?,
    };
    (moved.position, moved.delta) = ((record.position() + by).to_units(), by.to_units());
    let is_rising = record.facing.is_some() & (delta.y * down < 0);
    Some(QuickMove { by, footing: if is_rising { Footing::Rising } else { Footing::Plain } })
}

impl Actor<'_> {
    #[inline]
    fn classes(&self) -> u64 {
        u64::from(self.record.mask) | class::SENSING
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    #[cfg_attr(not(target_arch = "wasm32"), inline(never))]
    fn among_blocks(&self, near: &[u32], region: &Bounds, delta: Point, moved: &mut Moved) -> Option<Point> {
        let mut blocks = Blocks::new();
        self.gather(near, region, &mut blocks)?;
        if blocks.is_empty() { Some(delta) } else { self.slide(&blocks, delta, moved) }
    }

    /// `twice` is the point, doubled, since the middle of two edges may lie between steps.
    #[inline(always)]
    fn contact(
        &self,
        (slot, cell, tag): (u32, Option<Cell>, u32),
        twice: Point,
        normal: Point,
        fraction: f64,
    ) -> Contact {
        Contact {
            body: self.store.id(slot),
            cell,
            tag,
            point: (twice.real() * 0.5).to_units(),
            normal: Vector::new(normal.x as f64, normal.y as f64),
            fraction,
            effect: if self.record.facing.is_some() { Effect::cancel(normal) } else { Effect::Project },
        }
    }
}
