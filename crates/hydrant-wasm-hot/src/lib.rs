//! The plain move and dry run, and the writing of its result for JavaScript.
//!
//! The WebAssembly is built for size, but this crate for speed. The library's fast path is `#[inline]` throughout, so
//! it is compiled here, at this crate's level of optimisation.

#![no_std]

extern crate alloc;

use alloc::vec::Vec;
use hydrant::_bindings::effect_code;
use hydrant::{BodyId, Contact, Moved, Result, Touching, World};

/// Writes the rare lists of a result.
pub type More = fn(&Moved, &mut Vec<f64>);

/// Moves a body, and writes the result.
#[inline(never)]
pub fn move_by(world: &mut World, body: BodyId, x: f64, y: f64, out: &mut Vec<f64>, more: More) -> Result<()> {
    write_outcome(&world.move_by(body, [x, y]), out, more)
}

/// As `move_by`, without moving it.
#[inline(never)]
pub fn dry_run(world: &World, body: BodyId, x: f64, y: f64, out: &mut Vec<f64>, more: More) -> Result<()> {
    write_outcome(&world.dry_run(body, [x, y]), out, more)
}

/// By reference, since a `Moved` is large and copying memory is slow in WebAssembly.
#[inline(always)]
fn write_outcome(outcome: &Result<Moved>, out: &mut Vec<f64>, more: More) -> Result<()> {
    outcome.as_ref().map(|moved| write_moved(moved, out, more)).map_err(Clone::clone)
}

/// Writes what the constructor in `js/src/moved.ts` reads.
#[inline(always)]
pub fn write_moved(moved: &Moved, out: &mut Vec<f64>, more: More) {
    let (Moved { position, delta, .. }, contacts) = (moved, moved.contacts());
    let has_more = !(moved.crossed().is_empty() && moved.displaced().is_empty() && moved.crushes().is_empty());
    let flags = touching_bits(&moved.touching) | u32::from(moved.overlapping) << 7 | u32::from(has_more) << 8;
    out.extend_from_slice(&[position.x, position.y, delta.x, delta.y, flags.into(), contacts.len() as f64]);
    contacts.iter().for_each(|contact| write_contact(contact, out));
    if has_more {
        more(moved, out);
    }
}

/// Writes what `contactAt` in `js/src/reply.ts` reads.
#[inline]
pub fn write_contact(contact: &Contact, out: &mut Vec<f64>) {
    let (Contact { point, normal, fraction, .. }, body) = (contact, contact.body.to_bits());
    let (slot, generation) = ((body as u32).into(), ((body >> 32) as u32).into());
    let (column, row) = contact.cell.map_or((f64::NAN, f64::NAN), |cell| (cell.column.into(), cell.row.into()));
    let (tag, effect) = (contact.tag.into(), effect_code(contact).into());
    out.extend_from_slice(&[
        slot, generation, column, row, tag, point.x, point.y, normal.x, normal.y, *fraction, effect,
    ]);
}

/// A bit for each flag, in the order of `TOUCHES` in `js/src/codes.ts`.
pub fn touching_bits(&Touching { top, bottom, left, right, floor, wall, ceiling, .. }: &Touching) -> u32 {
    let bit = |flag: bool, index: u32| u32::from(flag) << index;
    bit(top, 0) | bit(bottom, 1) | bit(left, 2) | bit(right, 3) | bit(floor, 4) | bit(wall, 5) | bit(ceiling, 6)
}
