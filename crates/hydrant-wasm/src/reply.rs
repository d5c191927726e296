//! Answers, as lists of numbers that `js/src/reply.ts` reads in the same order.
//!
//! A list starts with its length, and what is optional is a list of at most one.

use crate::codes::{KINDS, SIDES, bits, index_of};
use alloc::vec::Vec;
use hydrant::_bindings::{Word, with_message};
use hydrant::{
    BodyId, BodyInfo, Cell, Contact, Crush, Displaced, Error, Event, EventKind, Kind, Moved, Outline, Part, Platformer,
    Rect, Result, Side, Touching, Vector,
};
use hydrant_wasm_hot::{touching_bits, write_contact, write_moved};
use spin::mutex::SpinMutex;

/// There is one thread, so the lock only lets a static change.
static NUMBERS: SpinMutex<Vec<f64>> = SpinMutex::new(Vec::new());

/// Where the answer starts, as an index into all of memory seen as `f64`. It is negated if the answer is an error.
pub type Reply = isize;

#[inline(always)]
pub fn reply_with(write: impl FnOnce(&mut Vec<f64>) -> Result<()>) -> Reply {
    let Some(mut numbers) = NUMBERS.try_lock() else { panic!("one reply is written at a time") };
    numbers.clear();
    match &write(&mut numbers) {
        Ok(()) => (numbers.as_ptr().addr() / size_of::<f64>()) as Reply,
        Err(error) => {
            drop(numbers);
            refuse(error)
        }
    }
}

#[inline(never)]
pub fn answer(value: &dyn Write) -> Reply {
    reply_with(|out| {
        value.write(out);
        Ok(())
    })
}

pub fn reply<T: Write>(result: &Result<T>) -> Reply {
    match result {
        Ok(value) => answer(value),
        Err(error) => refuse(error),
    }
}

#[cold]
#[inline(never)]
pub fn refuse(error: &Error) -> Reply {
    with_message(error, |text, words| -answer(&(text, words)))
}

pub trait Write {
    fn write(&self, out: &mut Vec<f64>);
}

/// Says which fields of a type are written, in order.
macro_rules! write_as {
    ($($type:ty: $value:pat => [$($field:expr),*];)*) => {$(
        impl Write for $type {
            fn write(&self, out: &mut Vec<f64>) {
                let $value = self;
                $(Write::write(&$field, out);)*
            }
        }
    )*};
}

write_as! {
    u8: &number => [u32::from(number)];
    &str: text => [*text.as_bytes()];
    &[Word]: words => [**words];
    u32: &number => [f64::from(number)];
    bool: &flag => [u32::from(flag)];
    u64: &number => [number as u32, (number >> 32) as u32];
    BodyId: id => [id.to_bits()];
    Kind: &kind => [index_of(&KINDS, kind)];
    Side: &side => [index_of(&SIDES, side)];
    Vector: vector => [vector.x, vector.y];
    Rect: rect => [rect.x, rect.y, rect.width, rect.height];
    Cell: cell => [cell.column, cell.row];
    Touching: touching => [touching_bits(touching)];
    Displaced: displaced => [displaced.body, displaced.by];
    Crush: crush => [crush.actor, crush.by, crush.against, crush.excess];
    Part: part => [part.body, part.cell, part.tag, part.kind, part.layer, part.one_way];
    Outline: outline => [outline.part, outline.points, outline.radius, outline.border()];
    Event: event => [event.kind == EventKind::Enter, event.body, event.body_data, event.sensor, event.sensor_data, event.tag];
    Platformer: it => [it.max_slope, it.snap, it.step_height, it.corner_correction, it.up];
    BodyInfo: it => [
        it.layer, it.mask, it.enabled, it.one_way, it.platformer, it.corner_assist, it.pushable_by,
        bits(KINDS.map(|kind| it.detects.contains(kind))), it.attached_to, it.carrier
    ];
}

impl Write for Moved {
    fn write(&self, out: &mut Vec<f64>) {
        write_moved(self, out, write_rare_lists);
    }
}

pub fn write_rare_lists(moved: &Moved, out: &mut Vec<f64>) {
    moved.crossed().write(out);
    moved.displaced().write(out);
    moved.crushes().write(out);
}

impl Write for Contact {
    fn write(&self, out: &mut Vec<f64>) {
        write_contact(self, out);
    }
}

impl Write for Word {
    fn write(&self, out: &mut Vec<f64>) {
        match *self {
            Self::Text(text) => (0u32, text).write(out),
            Self::Number(number) => (1u32, number).write(out),
            Self::Count(count) => (2u32, count).write(out),
            Self::Body(_) => 3u32.write(out),
        }
    }
}

impl Write for () {
    fn write(&self, _: &mut Vec<f64>) {}
}

impl Write for f64 {
    #[inline(never)]
    fn write(&self, out: &mut Vec<f64>) {
        out.push(*self);
    }
}

impl<T: Write> Write for [T] {
    fn write(&self, out: &mut Vec<f64>) {
        (self.len() as u32).write(out);
        self.iter().for_each(|item| item.write(out));
    }
}

impl<T: Write> Write for Vec<T> {
    fn write(&self, out: &mut Vec<f64>) {
        self.as_slice().write(out);
    }
}

impl<T: Write> Write for Option<T> {
    fn write(&self, out: &mut Vec<f64>) {
        self.as_slice().write(out);
    }
}

impl<A: Write, B: Write> Write for (A, B) {
    fn write(&self, out: &mut Vec<f64>) {
        self.0.write(out);
        self.1.write(out);
    }
}
