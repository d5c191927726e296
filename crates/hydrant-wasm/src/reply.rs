//! Answers, as lists of numbers that `js/src/reply.ts` reads in the same order.
//!
//! A list starts with its length, and what is optional is a list of at most one.

use crate::codes::{KINDS, SIDES, bits, index_of};
use alloc::string::String;
use alloc::vec::Vec;
use hydrant::_bindings::{ErrorFields, effect_code, error_fields};
use hydrant::{
    BodyId, BodyInfo, Cell, Contact, Crush, Displaced, Error, Event, EventKind, Kind, Moved, Outline, Part, Platformer,
    Rect, Result, Side, Touching, Vector,
};
use spin::mutex::SpinMutex;

/// There is one thread, so the lock only lets a static change.
static NUMBERS: SpinMutex<Vec<f64>> = SpinMutex::new(Vec::new());

/// Where the answer starts, as an index into all of memory seen as `f64`. It is negated if the answer is an error.
pub type Reply = isize;

pub fn answer(value: &dyn Write) -> Reply {
    let mut numbers = NUMBERS.try_lock().expect("one reply is written at a time");
    numbers.clear();
    value.write(&mut numbers);
    (numbers.as_ptr().addr() / size_of::<f64>()) as Reply
}

pub fn reply<T: Write>(result: &Result<T>) -> Reply {
    match result {
        Ok(value) => answer(value),
        Err(error) => refuse(error),
    }
}

#[cold]
pub fn refuse(error: &Error) -> Reply {
    -answer(&error_fields(error))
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
    str: text => [*text.as_bytes()];
    String: text => [text.as_str()];
    ErrorFields: error => [error.code, error.argument, error.numbers, error.words];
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
    Platformer: it => [it.max_slope, it.snap, it.step_height, it.corner_correction, it.ledge_assist, it.up];
    BodyInfo: it => [
        it.layer, it.mask, it.enabled, it.one_way, it.platformer, it.corner_assist, it.pushable_by,
        bits(KINDS.map(|kind| it.detects.contains(kind))), it.attached_to, it.carrier, it.carries, it.up
    ];
}

/// As the constructor in `js/src/moved.ts` reads it. What is mostly empty or zero comes only with a flag.
impl Write for Moved {
    fn write(&self, out: &mut Vec<f64>) {
        let (Self { position, delta, .. }, contacts) = (self, self.contacts());
        let has_lists = !(self.crossed().is_empty() && self.displaced().is_empty() && self.crushes().is_empty());
        let has_more = has_lists || self.turned != 0.0;
        let flags = touching_bits(&self.touching) | u32::from(self.overlapping) << 7 | u32::from(has_more) << 8;
        push_all(out, [position.x, position.y, delta.x, delta.y, flags.into(), contacts.len() as f64]);
        contacts.iter().for_each(|contact| contact.write(out));
        if has_more {
            self.crossed().write(out);
            self.displaced().write(out);
            self.crushes().write(out);
            self.turned.write(out);
        }
    }
}

/// As `contactAt` in `js/src/reply.ts` reads it: always the same length, with NaN for no cell.
impl Write for Contact {
    fn write(&self, out: &mut Vec<f64>) {
        let (Self { point, normal, fraction, .. }, body) = (self, self.body.to_bits());
        let (slot, generation) = ((body as u32).into(), ((body >> 32) as u32).into());
        let (column, row) = self.cell.map_or((f64::NAN, f64::NAN), |cell| (cell.column.into(), cell.row.into()));
        let (tag, effect) = (self.tag.into(), effect_code(self) as f64);
        push_all(out, [slot, generation, column, row, tag, point.x, point.y, normal.x, normal.y, *fraction, effect]);
    }
}

/// `extend_from_slice` would use `memory.copy`, which is a call out of WebAssembly, and slow for so few numbers.
#[inline(always)]
fn push_all<const N: usize>(out: &mut Vec<f64>, numbers: [f64; N]) {
    for &number in &numbers {
        out.push(number);
    }
}

/// In the order of `TOUCHES` in `js/src/codes.ts`.
#[inline(always)]
fn touching_bits(&Touching { top, bottom, left, right, floor, wall, ceiling, .. }: &Touching) -> u32 {
    let sides = u32::from(top) | u32::from(bottom) << 1 | u32::from(left) << 2 | u32::from(right) << 3;
    sides | u32::from(floor) << 4 | u32::from(wall) << 5 | u32::from(ceiling) << 6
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

impl<T: Write + ?Sized> Write for &T {
    fn write(&self, out: &mut Vec<f64>) {
        T::write(self, out);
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
