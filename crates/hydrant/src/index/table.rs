//! The cells of one level of the broad phase, as a flat table of blocks that each fill a cache line.

use super::broad_phase::Slots;
use crate::lattice::{Axis, Bounds, Point};
use alloc::vec::Vec;

const LANES: usize = 7;
const NO_SLOT: u32 = u32::MAX;
const ONES: u64 = 0x0101_0101_0101_0101;
const HIGH_BITS: u64 = ONES << 7;
/// A cell is divided into `1 << FINE_BITS` parts, so that a lane's 7 bits reach over two cells.
const FINE_BITS: u32 = 6;

/// Up to seven bodies, and their rough bounds in a form that is tested for all of them at once.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
struct Block {
    /// Min x, min y, max x and max y, each with one byte a body. An unused lane has the high bit of its min x set.
    edges: [[u8; 8]; 4],
    slots: [u32; LANES],
    /// The next block of this cell, or 0. Only a cell's first block has unused lanes.
    next: u32,
}

impl Block {
    const EMPTY: Self = Self { edges: [[0x80; 8], [0; 8], [0; 8], [0; 8]], slots: [NO_SLOT; LANES], next: 0 };

    #[inline]
    fn len(&self) -> usize {
        (u64::from_le_bytes(self.edges[0]) & HIGH_BITS).trailing_zeros() as usize / 8
    }

    #[inline]
    fn set(&mut self, lane: usize, slot: u32, edges: [u8; 4]) {
        self.slots[lane] = slot;
        self.edges.iter_mut().zip(edges).for_each(|(lanes, edge)| lanes[lane] = edge);
    }

    /// The high bit of each lane whose bounds meet a query.
    #[inline]
    fn meeting(&self, (left, right): Span, (low, high): Span) -> u64 {
        let edge = |index: usize| u64::from_le_bytes(self.edges[index]);
        let (min_x, min_y, max_x, max_y) = (edge(0), edge(1), edge(2), edge(3));
        let at_least = |a: u64, b: u64| (a | HIGH_BITS).wrapping_sub(b);
        at_least(right, min_x)
            & at_least(high, min_y)
            & at_least(max_x, left)
            & at_least(max_y, low)
            & !min_x
            & HIGH_BITS
    }
}

/// Cells far apart share a block, which costs a few more tests and no hashing.
#[derive(Debug, Default)]
pub struct Table {
    blocks: Vec<Block>,
    spare: Vec<u32>,
    mask: u64,
    /// The golden share of the table, which spreads a world of any proportions evenly.
    row_stride: u64,
}

impl Clone for Table {
    fn clone(&self) -> Self {
        Self { blocks: self.blocks.clone(), spare: self.spare.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.blocks.clone_from(&source.blocks);
        self.spare.clone_from(&source.spare);
        (self.mask, self.row_stride) = (source.mask, source.row_stride);
    }
}

/// An edge in parts of a cell of `1 << shift` steps, from that cell's start.
#[inline]
fn part(edge: i64, cell: i64, shift: u32) -> u8 {
    ((edge >> (shift - FINE_BITS)) - (cell << FINE_BITS)).clamp(0, 127) as u8
}

#[inline]
pub fn rough(Bounds { min, max }: Bounds, cell: Point, shift: u32) -> [u8; 4] {
    [part(min.x, cell.x, shift), part(min.y, cell.y, shift), part(max.x, cell.x, shift), part(max.y, cell.y, shift)]
}

/// All that a small body in a cell can cover.
pub const ANYWHERE: [u8; 4] = [0, 0, 3 << (FINE_BITS - 1), 3 << (FINE_BITS - 1)];

/// A query's two edges on one axis, each repeated in every lane.
pub type Span = (u64, u64);

#[inline]
pub fn span(bounds: &Bounds, axis: Axis, cell: i64, shift: u32) -> Span {
    let lanes = |edge| u64::from(part(edge, cell, shift)) * ONES;
    (lanes(bounds.min[axis]), lanes(bounds.max[axis]))
}

impl Table {
    pub const LEAST_SHIFT: u32 = FINE_BITS;

    const LEAST_BLOCKS: usize = 16;

    pub fn with_room_for(entries: usize) -> Self {
        let count = (entries * 2 / 3).next_power_of_two().max(Self::LEAST_BLOCKS);
        let row_stride = ((count as u64 * 40_503) >> 16) | 1;
        Self { blocks: alloc::vec![Block::EMPTY; count], spare: Vec::new(), mask: count as u64 - 1, row_stride }
    }

    #[inline]
    pub fn exists(&self) -> bool {
        !self.blocks.is_empty()
    }

    pub fn suits(&self, entries: usize) -> bool {
        entries as u64 <= 2 * (self.mask + 1)
    }

    #[inline]
    fn head(&self, cell: Point) -> usize {
        ((cell.y as u64).wrapping_mul(self.row_stride).wrapping_add(cell.x as u64) & self.mask) as usize
    }

    #[inline]
    pub fn find_in_cell(&self, cell: Point, x: Span, y: Span, found: &mut Slots) {
        self.find_from(self.head(cell), x, y, found);
    }

    fn find_from(&self, mut index: usize, x: Span, y: Span, found: &mut Slots) {
        loop {
            let block = &self.blocks[index];
            let mut lanes = block.meeting(x, y);
            while lanes != 0 {
                found.push(block.slots[(lanes.trailing_zeros() as usize / 8).min(LANES - 1)]);
                lanes &= lanes - 1;
            }
            index = block.next as usize;
            if index == 0 {
                return;
            }
        }
    }

    /// As `find_in_cell` for two cells by two, which is the usual query, with one unpredictable loop instead of four.
    #[inline]
    pub fn find_in_square(&self, first: Point, bounds: &Bounds, shift: u32, found: &mut Slots) {
        let spans = |axis: Axis| {
            // The query lies within these two cells, so no edge needs clamping but at the second cell's start.
            let part = |edge: i64| ((edge >> (shift - FINE_BITS)) - (first[axis] << FINE_BITS)) as u64;
            let (low, high) = (part(bounds.min[axis]), part(bounds.max[axis]));
            let second = |part: u64| part.saturating_sub(1 << FINE_BITS) * ONES;
            [(low * ONES, high * ONES), (second(low), second(high))]
        };
        let (x, y) = (spans(Axis::X), spans(Axis::Y));
        let block = |i: usize| &self.blocks[self.head(first + Point::new(i as i64 & 1, i as i64 >> 1))];
        let blocks = [block(0), block(1), block(2), block(3)];
        let mut lanes = (0..4).fold(0, |lanes, i| lanes | blocks[i].meeting(x[i & 1], y[i >> 1]) >> (7 - i));
        while lanes != 0 {
            let bit = lanes.trailing_zeros() as usize;
            found.push(blocks[bit & 3].slots[(bit / 8).min(LANES - 1)]);
            lanes &= lanes - 1;
        }
        if blocks.iter().fold(0, |any, block| any | block.next) != 0 {
            for (i, block) in blocks.iter().enumerate().filter(|(_, block)| block.next != 0) {
                self.find_from(block.next as usize, x[i & 1], y[i >> 1], found);
            }
        }
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn add(&mut self, cell: Point, slot: u32, edges: [u8; 4]) {
        let head = self.head(cell);
        if self.blocks[head].len() == LANES {
            let next = self.spare.pop().unwrap_or_else(|| {
                self.blocks.push(Block::EMPTY);
                self.blocks.len() as u32 - 1
            });
            self.blocks[next as usize] = core::mem::replace(&mut self.blocks[head], Block { next, ..Block::EMPTY });
        }
        let lane = self.blocks[head].len();
        self.blocks[head].set(lane, slot, edges);
    }

    /// For a body that starts in this cell and ends in the next at most.
    #[inline(always)]
    pub fn update(&mut self, cell: Point, slot: u32, Bounds { min, max }: Bounds, shift: u32) {
        let (block, lane) = self.find(cell, slot);
        let part = |edge: i64, cell: i64| ((edge >> (shift - FINE_BITS)) - (cell << FINE_BITS)) as u8;
        self.blocks[block].set(
            lane,
            slot,
            [part(min.x, cell.x), part(min.y, cell.y), part(max.x, cell.x), part(max.y, cell.y)],
        );
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn remove(&mut self, cell: Point, slot: u32) {
        let (head, (block, lane)) = (self.head(cell), self.find(cell, slot));
        let first = self.blocks[head];
        let last = first.len() - 1;
        self.blocks[block].set(lane, first.slots[last], first.edges.map(|lanes| lanes[last]));
        self.blocks[head].set(last, NO_SLOT, [0x80, 0, 0, 0]);
        if last == 0 && first.next != 0 {
            self.blocks[head] = self.blocks[first.next as usize];
            self.spare.push(first.next);
        }
    }

    #[inline]
    fn find(&self, cell: Point, slot: u32) -> (usize, usize) {
        let mut index = self.head(cell);
        loop {
            let block = &self.blocks[index];
            let same = (0..LANES).fold(0u32, |same, lane| same | u32::from(block.slots[lane] == slot) << lane);
            let lane = same.trailing_zeros() as usize;
            if lane < LANES {
                return (index, lane);
            }
            assert!(block.next != 0, "a body is missing from its cell");
            index = block.next as usize;
        }
    }
}
