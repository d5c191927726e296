//! One bit for each cell of a grid, so that a row of cells is read as a word.

use crate::lattice::Point;
use crate::shape::Cell;
use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable as select;
use core::{num::NonZeroU64, ops::Range};

/// The most cells that one read gives.
const WINDOW: usize = 56;

#[derive(Debug, Clone)]
pub struct Bits {
    /// Row after row, each starting a new byte, and then a word of padding.
    bytes: Vec<u8>,
    bytes_per_row: usize,
}

/// A run of columns, to be read in any row.
pub struct Columns<'a> {
    bits: &'a Bits,
    byte: usize,
    mask: u64,
}

impl Columns<'_> {
    #[inline(always)]
    fn read(&self, row: usize) -> u64 {
        let start = (row * self.bits.bytes_per_row + self.byte) as u32 as usize;
        self.bits.bytes[start..start + 8].try_into().map_or(0, u64::from_le_bytes) & self.mask
    }

    #[inline(always)]
    pub fn is_any_set_in(&self, row: usize) -> bool {
        self.read(row) != 0
    }

    /// The usual one or two rows need no loop, whose end could not be predicted.
    #[inline(always)]
    pub fn is_any_set(&self, rows: Range<usize>) -> bool {
        let (first, last) = (rows.start, rows.end.wrapping_sub(1));
        if rows.is_empty() {
            return false;
        }
        let mut all = self.read(first) | self.read(last);
        for row in first + 1..last {
            all |= self.read(row);
        }
        all != 0
    }

    /// The set columns of a row that has some, unless there is a gap between them.
    #[inline(always)]
    pub fn sole_run(&self, row: usize) -> Option<Range<i64>> {
        let bits = self.read(row);
        let past = bits + (bits & bits.wrapping_neg());
        let column = |bits: u64| 8 * self.byte as i64 + i64::from(bits.trailing_zeros());
        (past & bits == 0).then(|| column(bits)..column(past))
    }
}

impl Bits {
    pub fn new(columns: usize, rows: usize, value: bool) -> Self {
        let bytes_per_row = columns.div_ceil(8);
        Self { bytes: vec![if value { u8::MAX } else { 0 }; bytes_per_row * rows + 8], bytes_per_row }
    }

    pub fn set(&mut self, Cell { column, row }: Cell, value: bool) {
        let byte = &mut self.bytes[row as usize * self.bytes_per_row + column as usize / 8];
        *byte = *byte & !(1 << (column % 8)) | u8::from(value) << (column % 8);
    }

    pub fn set_row<T>(&mut self, row: usize, cells: &[T], value: impl Fn(&T) -> bool) {
        for (byte, cells) in self.bytes[row * self.bytes_per_row..].iter_mut().zip(cells.chunks(8)) {
            *byte = cells.iter().rfold(0, |byte, cell| byte << 1 | u8::from(value(cell)));
        }
    }

    /// The number of a cell's bit.
    #[inline]
    pub fn place(&self, cell: Point) -> i64 {
        cell.y * 8 * self.bytes_per_row as i64 + cell.x
    }

    #[inline]
    pub fn cell(&self, place: i64) -> Cell {
        let width = 8 * self.bytes_per_row as u32;
        Cell::new(place as u32 % width, place as u32 / width)
    }

    #[inline]
    pub fn is_set(&self, place: i64) -> bool {
        self.bytes[place as usize / 8] >> (place & 7) & 1 != 0
    }

    /// `None` for more than one read can give.
    #[inline(always)]
    pub fn columns(&self, first: usize, count: usize) -> Option<Columns<'_>> {
        (count <= WINDOW).then(|| Columns { bits: self, byte: first / 8, mask: ((1 << count) - 1) << (first % 8) })
    }

    #[inline(always)]
    pub fn each_set(&self, row: usize, columns: Range<usize>, mut visit: impl FnMut(usize)) {
        let mut first = columns.start;
        while first < columns.end {
            let mut bits =
                self.columns(first, (columns.end - first).min(WINDOW)).map_or(0, |columns| columns.read(row));
            while bits != 0 {
                visit(first / 8 * 8 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
            first += WINDOW;
        }
    }

    /// Takes columns off one end of the range, up to and including the next whose bit is set.
    #[inline(always)]
    pub fn take_set(&self, row: usize, columns: &mut Range<i64>, from_end: bool) -> Option<i64> {
        while columns.end - columns.start > WINDOW as i64 {
            let (near, far) = match from_end {
                true => (columns.end - WINDOW as i64..columns.end, columns.start..columns.end - WINDOW as i64),
                false => (columns.start..columns.start + WINDOW as i64, columns.start + WINDOW as i64..columns.end),
            };
            if self.columns(near.start as usize, WINDOW)?.read(row) != 0 {
                return self.take_within(row, near, columns, from_end);
            }
            *columns = far;
        }
        self.take_within(row, columns.clone(), columns, from_end)
    }

    #[inline(always)]
    fn take_within(&self, row: usize, near: Range<i64>, columns: &mut Range<i64>, from_end: bool) -> Option<i64> {
        let bits = NonZeroU64::new(self.columns(near.start as usize, (near.end - near.start) as usize)?.read(row))?;
        let column = (near.start & !7) + i64::from(select(from_end, bits.ilog2(), bits.trailing_zeros()));
        *columns = select(from_end, columns.start, column + 1)..select(from_end, column, columns.end);
        Some(column)
    }
}
