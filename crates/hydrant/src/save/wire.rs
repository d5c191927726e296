//! Records as a run of unsigned numbers, and those numbers as bytes.

use super::envelope::{damaged, require};
use crate::digest::Digest;
use crate::error::Result;
use alloc::vec::Vec;
use core::num::NonZeroU32;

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

pub trait Wire: Sized {
    fn write(&self, sink: &mut impl Sink);
    /// Takes at least one byte from the front of `bytes`.
    fn read(bytes: &mut &[u8]) -> Result<Self>;
}

pub fn read_all<T: Wire>(mut bytes: &[u8]) -> Result<T> {
    let value = T::read(&mut bytes)?;
    require(bytes.is_empty(), "there are bytes after its last record").map(|()| value)
}

const UNFIT: &str = "a number does not fit its field";

impl Wire for u64 {
    #[inline]
    fn write(&self, sink: &mut impl Sink) {
        sink.put(*self);
    }

    fn read(bytes: &mut &[u8]) -> Result<Self> {
        let mut number = 0;
        for shift in (0..Self::BITS).step_by(7) {
            let byte = *bytes.split_off_first().ok_or(damaged("a record runs past the end"))?;
            let bits = Self::from(byte & 0x7f);
            require(bits << shift >> shift == bits, UNFIT)?;
            number |= bits << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(damaged(UNFIT))
    }
}

macro_rules! as_number {
    ($($type:ty: $encode:expr, $decode:expr;)*) => {$(
        impl Wire for $type {
            #[inline]
            fn write(&self, sink: &mut impl Sink) {
                sink.put($encode(*self));
            }

            fn read(bytes: &mut &[u8]) -> Result<Self> {
                $decode(u64::read(bytes)?).ok_or(damaged(UNFIT))
            }
        }
    )*};
}

as_number! {
    bool: u64::from, |number| (number < 2).then_some(number == 1);
    u16: u64::from, |number| u16::try_from(number).ok();
    u32: u64::from, |number| u32::try_from(number).ok();
    NonZeroU32: |value| u32::from(value).into(), |number| NonZeroU32::new(u32::try_from(number).ok()?);
    // Zigzag, which keeps small negative numbers short.
    i64: |value: i64| (value << 1 ^ value >> 63) as u64, |number: u64| Some((number >> 1) as i64 ^ -(number as i64 & 1));
    f64: f64::to_bits, |number| Some(f64::from_bits(number));
}

impl<T: Wire> Wire for [T; 2] {
    #[inline]
    fn write(&self, sink: &mut impl Sink) {
        self.iter().for_each(|item| item.write(sink));
    }

    fn read(bytes: &mut &[u8]) -> Result<Self> {
        Ok([T::read(bytes)?, T::read(bytes)?])
    }
}

impl<T: Wire> Wire for Option<T> {
    #[inline]
    fn write(&self, sink: &mut impl Sink) {
        self.is_some().write(sink);
        self.iter().for_each(|item| item.write(sink));
    }

    fn read(bytes: &mut &[u8]) -> Result<Self> {
        bool::read(bytes)?.then(|| T::read(bytes)).transpose()
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn write(&self, sink: &mut impl Sink) {
        sink.put(self.len() as u64);
        self.iter().for_each(|item| item.write(sink));
    }

    /// The list grows as items arrive, so a false length reserves nothing.
    fn read(bytes: &mut &[u8]) -> Result<Self> {
        let mut items = Self::new();
        for _ in 0..u64::read(bytes)? {
            items.push(T::read(bytes)?);
        }
        Ok(items)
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

            fn read(bytes: &mut &[u8]) -> Result<Self> {
                Ok(Self { $($field: Wire::read(bytes)?,)* })
            }
        }
    )*};
}

/// Defines enums that are stored as a variant's number and then its fields in order.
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

            fn read(bytes: &mut &[u8]) -> Result<Self> {
                match u64::read(bytes)? {
                    $($number => Ok(Self::$variant $({ $($field: Wire::read(bytes)?),* })?),)*
                    _ => Err(damaged(concat!("it has an unknown kind of ", stringify!($name)))),
                }
            }
        }
    )*};
}

pub(super) use {choices, records};
