//! Records as a run of unsigned numbers, and those numbers as bytes.

use super::envelope::damaged;
use crate::digest::Digest;
use crate::error::Result;
use alloc::vec::Vec;
use core::num::NonZeroU32;
use core::ops::RangeInclusive;

pub trait Sink {
    fn put(&mut self, number: u64);
}

/// LEB128: seven bits a byte, the lowest first, with the high bit set on all bytes but the last.
impl Sink for Vec<u8> {
    fn put(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.push(number as u8);
    }
}

impl Sink for Digest {
    #[inline]
    fn put(&mut self, number: u64) {
        *self = self.with(number);
    }
}

/// Bytes being read. After a fault it gives only zeros, which end every list and record soon, so no reader of a
/// field needs a way out of its own.
pub struct Reader<'a> {
    bytes: &'a [u8],
    fault: Option<&'static str>,
}

const UNFIT: &str = "a number does not fit its field";

impl Reader<'_> {
    /// Only the first fault is kept.
    pub fn fail(&mut self, reason: &'static str) {
        (self.bytes, self.fault) = (&[], self.fault.or(Some(reason)));
    }

    /// Takes at least one byte, unless there is a fault.
    pub fn number(&mut self, range: RangeInclusive<u64>) -> u64 {
        let mut number = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let Some(&byte) = self.bytes.split_off_first() else {
                self.fail("a record runs past the end");
                break;
            };
            let bits = u64::from(byte & 0x7f);
            number |= bits << shift;
            if bits << shift >> shift != bits || byte < 0x80 && !range.contains(&number) {
                break;
            } else if byte < 0x80 {
                return number;
            }
        }
        self.fail(UNFIT);
        0
    }
}

pub trait Wire: Sized {
    fn write(&self, sink: &mut impl Sink);
    fn read(reader: &mut Reader) -> Self;
}

pub fn read_all<T: Wire>(bytes: &[u8]) -> Result<T> {
    let mut reader = Reader { bytes, fault: None };
    let value = T::read(&mut reader);
    if !reader.bytes.is_empty() {
        reader.fail("there are bytes after its last record");
    }
    reader.fault.map_or(Ok(value), |reason| Err(damaged(reason)))
}

macro_rules! as_number {
    ($($type:ty: $range:expr, $encode:expr, $decode:expr;)*) => {$(
        impl Wire for $type {
            #[inline]
            fn write(&self, sink: &mut impl Sink) {
                sink.put($encode(*self));
            }

            fn read(reader: &mut Reader) -> Self {
                $decode(reader.number($range))
            }
        }
    )*};
}

const ANY: RangeInclusive<u64> = 0..=u64::MAX;

as_number! {
    bool: 0..=1, u64::from, |number| number == 1;
    u16: 0..=u16::MAX.into(), u64::from, |number| number as u16;
    u32: 0..=u32::MAX.into(), u64::from, |number| number as u32;
    u64: ANY, u64::from, u64::from;
    NonZeroU32: 1..=u32::MAX.into(), |value| u32::from(value).into(),
        |number| NonZeroU32::new(number as u32).unwrap_or(NonZeroU32::MIN);
    // Zigzag, which keeps small negative numbers short.
    i64: ANY, |value: i64| (value << 1 ^ value >> 63) as u64, |number: u64| (number >> 1) as i64 ^ -(number as i64 & 1);
    f64: ANY, f64::to_bits, f64::from_bits;
}

impl<T: Wire> Wire for [T; 2] {
    #[inline]
    fn write(&self, sink: &mut impl Sink) {
        self.iter().for_each(|item| item.write(sink));
    }

    fn read(reader: &mut Reader) -> Self {
        [T::read(reader), T::read(reader)]
    }
}

impl<T: Wire> Wire for Option<T> {
    #[inline]
    fn write(&self, sink: &mut impl Sink) {
        self.is_some().write(sink);
        self.iter().for_each(|item| item.write(sink));
    }

    fn read(reader: &mut Reader) -> Self {
        bool::read(reader).then(|| T::read(reader))
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, sink: &mut impl Sink) {
        sink.put(self.len() as u64);
        self.iter().for_each(|item| item.write(sink));
    }

    /// The list grows as items arrive, so a false length reserves nothing.
    fn read(reader: &mut Reader) -> Self {
        let (mut items, len) = (Self::new(), u64::read(reader));
        while (items.len() as u64) < len && reader.fault.is_none() {
            items.push(T::read(reader));
        }
        items
    }
}

/// Defines structs that are stored as their fields in order.
macro_rules! records {
    ($($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$doc])*
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
        }

        impl Wire for $name {
            #[inline]
            fn write(&self, sink: &mut impl Sink) {
                $(self.$field.write(sink);)*
            }

            fn read(reader: &mut Reader) -> Self {
                Self { $($field: Wire::read(reader),)* }
            }
        }
    )*};
}

/// Defines enums that are stored as a variant's number and then its fields in order. Each must have a variant 0.
macro_rules! choices {
    ($($(#[$doc:meta])* enum $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident $({ $($field:ident: $type:ty),* })? = $number:literal,)*
    })*) => {$(
        $(#[$doc])*
        pub enum $name {
            $($(#[$variant_doc])* $variant $({ $($field: $type),* })?,)*
        }

        impl Wire for $name {
            #[inline]
            fn write(&self, sink: &mut impl Sink) {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        sink.put($number);
                        $($($field.write(sink);)*)?
                    })*
                }
            }

            fn read(reader: &mut Reader) -> Self {
                loop {
                    match u64::read(reader) {
                        $($number => return Self::$variant $({ $($field: Wire::read(reader)),* })?,)*
                        _ => reader.fail(concat!("it has an unknown kind of ", stringify!($name))),
                    }
                }
            }
        }
    )*};
}

pub(super) use {choices, records};
