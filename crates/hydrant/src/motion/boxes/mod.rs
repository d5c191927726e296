//! The fast path: a short, ordinary move of a box among boxes, in plain integers.
//!
//! It gives the same answers as the slide loop. Whenever anything calls for more than flat faces (an overlap, a lip,
//! a step, an exact corner, something to push, a slanted or round face), it gives up and leaves the move to that loop.
//!
//! On WebAssembly all of it is `#[inline]`, and so is the part of the index that it calls: the JavaScript package
//! builds this crate for size, and compiles the fast path for speed in a crate of its own.

mod blocks;
mod gather;
mod open_tiles;
mod turns;

use super::QuickMove;
use super::outcome::{Contact, Effect};
use crate::lattice::{Bounds, Point};
use crate::shape::Cell;
use crate::store::{Footing, Form, Record, Store};
use crate::vector::{Side, Vector};
use gather::Surroundings;

#[derive(Clone, Copy)]
struct Actor<'a> {
    store: &'a Store,
    record: &'a Record,
    slot: u32,
    /// The sign of y toward its floor.
    down: i64,
}

/// Moves a box among the other bodies that are `near` its path. Gives the displacement and fills in what it meets, or
/// gives `None` and leaves `quick` in any state.
#[inline(always)]
pub fn move_among_boxes(store: &Store, slot: u32, near: &[u32], delta: Point, quick: &mut QuickMove) -> Option<Point> {
    let record = store.record(slot);
    if matches!(record.facing, Some(Side::Left | Side::Right)) {
        return None;
    }
    let down = if (record.facing == Some(Side::Bottom)) == store.y_up { 1 } else { -1 };
    let actor = Actor { store, record, slot, down };
    quick.footing = if record.facing.is_some() & (delta.y * down < 0) { Footing::Rising } else { Footing::Plain };
    quick.is_watched = record.leads();
    match *near {
        [] => Some(delta),
        [grid] if actor.on_open_tiles(grid, delta, quick).is_some() => Some(walked(delta, quick)),
        _ => among_blocks(store, slot, down, near, delta, quick),
    }
}

/// What is left of a move on open tiles.
#[inline(always)]
fn walked(delta: Point, quick: &QuickMove) -> Point {
    Point::new(delta.x, if quick.touching.floor { 0 } else { delta.y })
}

#[cfg_attr(target_arch = "wasm32", inline)]
#[cfg_attr(not(target_arch = "wasm32"), inline(never))]
fn among_blocks(
    store: &Store,
    slot: u32,
    down: i64,
    near: &[u32],
    delta: Point,
    quick: &mut QuickMove,
) -> Option<Point> {
    let actor = Actor { store, record: store.record(slot), slot, down };
    let is_grid = |slot: u32| store.record(slot).form == Form::Other;
    if let &[first, second, ..] = near
        && is_grid(first)
        && is_grid(second)
        && actor.on_all_open_tiles(near, delta, quick).is_some()
    {
        return Some(walked(delta, quick));
    }
    let mut around = Surroundings::new(actor.record.bounds, delta);
    around.gather(&actor, near)?;
    quick.forget_touches();
    quick.is_watched |= around.may_cross_sensor;
    let by = if around.blocks.is_empty() { delta } else { actor.slide(&around.blocks, delta, quick)? };
    (around.surfacing != Some(by.y)).then_some(by)
}

impl Actor<'_> {
    /// `shared` is the stretch of edge along which the actor touches the body or cell.
    #[inline(always)]
    fn contact(
        &self,
        (slot, cell, tag): (u32, Option<Cell>, u32),
        shared: Bounds,
        normal: Point,
        fraction: f64,
    ) -> Contact {
        Contact {
            body: self.store.id(slot),
            cell,
            tag,
            point: ((shared.min + shared.max).real() * 0.5).to_units(),
            normal: Vector::new(normal.x as f64, normal.y as f64),
            fraction,
            effect: if self.record.facing.is_some() { Effect::cancel(normal) } else { Effect::Project },
        }
    }
}
