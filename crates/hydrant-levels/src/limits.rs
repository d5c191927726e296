//! Every limit on a level's size. `docs/limits.md` states them.

use crate::error::{Error, ErrorKind, Result};

const MIB: u64 = 1 << 20;

/// A level's files together.
pub(crate) const FILE_BYTES: u64 = 128 * MIB;
/// Tags or brackets inside one another, which bounds every recursion of the readers.
pub(crate) const NESTING: usize = 128;
/// Entries of one JSON list or object, other than cells.
pub(crate) const JSON_ENTRIES: usize = 4_000_000;
/// What one tile grid can hold.
pub(crate) const GRID_SIDE: u32 = 1 << 20;
/// All layers together. Data is never decompressed past its layer's size, so this bounds that too, at 256 MiB.
pub(crate) const CELLS: u64 = 1 << 26;
/// Maps in one Tiled world.
pub(crate) const WORLD_MAPS: usize = 10_000;
/// Patterns in one Tiled world.
pub(crate) const PATTERNS: usize = 100;
/// One pattern of a Tiled world, as text and compiled.
pub(crate) const PATTERN_BYTES: usize = 8 << 10;

pub(crate) fn exceeded(what: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Limit, format_args!("past the limit of {what}"))
}

/// An allowance that all of a level's files draw on, so that many small files cannot add up to a huge level.
#[derive(Debug)]
pub(crate) struct Budget {
    left: u64,
    limit: u64,
    unit: u64,
    what: &'static str,
}

impl Budget {
    fn new(limit: u64, unit: u64, what: &'static str) -> Self {
        Self { left: limit, limit, unit, what }
    }

    pub fn file_bytes() -> Self {
        Self::new(FILE_BYTES, MIB, "MiB for a level's files")
    }

    pub fn xml_markup() -> Self {
        Self::new(5_000_000, 1, "XML tags and attributes")
    }

    /// JSON is read one level at a time, so each byte is passed once for each bracket round it.
    pub fn nested_json() -> Self {
        Self::new(2048 * MIB, MIB, "MiB of JSON, counted once for each bracket round it")
    }

    pub fn cells() -> Self {
        Self::new(CELLS, 1, "cells in all layers")
    }

    /// Templates, tiles and groups hand things down, so a small file can describe a great deal.
    pub fn contents() -> Self {
        Self::new(256 * MIB, MIB, "MiB of layers, tiles, objects and properties")
    }

    /// Matching takes at most a step for each part of a compiled pattern and each letter of a name.
    pub fn matching() -> Self {
        Self::new(1_000_000, 1, "letters in the names of a folder's maps, counted once for each pattern")
    }

    pub fn colliders() -> Self {
        Self::new(256 * MIB, MIB, "MiB of colliders")
    }

    pub fn spend(&mut self, amount: impl TryInto<u64>) -> Result<()> {
        let left = amount.try_into().ok().and_then(|amount| self.left.checked_sub(amount));
        self.left = left.ok_or_else(|| exceeded(format_args!("{} {}", self.limit / self.unit, self.what)))?;
        Ok(())
    }
}

/// Roughly the bytes that a value takes, for charging to a [`Budget`].
pub(crate) trait Weight {
    fn weight(&self) -> usize;
}

impl Weight for String {
    fn weight(&self) -> usize {
        size_of::<Self>() + self.len()
    }
}

impl<T: Weight> Weight for [T] {
    fn weight(&self) -> usize {
        self.iter().map(T::weight).sum()
    }
}
