//! The cells of one level of the broad phase, as a flat table of blocks that each fill a cache line.

use crate::lattice::{Bounds, Point};
use alloc::vec::Vec;

const LANES: usize = 7;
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
    const EMPTY: Self = Self { edges: [[0x80; 8], [0; 8], [0; 8], [0; 8]], slots: [0; LANES], next: 0 };

    #[inline]
    fn len(&self) -> usize {
        (u64::from_le_bytes(self.edges[0]) & HIGH_BITS).trailing_zeros() as usize / 8
    }

    #[inline]
    fn set(&mut self, lane: usize, slot: u32, edges: [u8; 4]) {
        self.slots[lane] = slot;
        self.edges.iter_mut().zip(edges).for_each(|(lanes, edge)| lanes[lane] = edge);
    }

    /// The high bit of each lane whose bounds meet `query`.
    #[inline]
    fn meeting(&self, query: [u8; 4]) -> u64 {
        let [min_x, min_y, max_x, max_y] = self.edges.map(u64::from_le_bytes);
        let [left, low, right, high] = query.map(|edge| u64::from(edge) * ONES);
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

/// `bounds` in parts of a cell of `1 << shift` steps, from that cell's corner.
#[inline]
pub fn rough(bounds: Bounds, cell: Point, shift: u32) -> [u8; 4] {
    let part = |edge: i64, cell: i64| ((edge >> (shift - FINE_BITS)) - (cell << FINE_BITS)).clamp(0, 127) as u8;
    [part(bounds.min.x, cell.x), part(bounds.min.y, cell.y), part(bounds.max.x, cell.x), part(bounds.max.y, cell.y)]
}

impl Table {
    pub const LEAST_SHIFT: u32 = FINE_BITS;
    /// With fewer blocks, two cells of one body could share a block.
    const LEAST_BLOCKS: usize = 128;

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
    pub fn each_meeting(&self, cell: Point, query: [u8; 4], mut visit: impl FnMut(u32)) {
        let mut block = &self.blocks[self.head(cell)];
        loop {
            let mut lanes = block.meeting(query);
            while lanes != 0 {
                visit(block.slots[(lanes.trailing_zeros() as usize / 8).min(LANES - 1)]);
                lanes &= lanes - 1;
            }
            if block.next == 0 {
                return;
            }
            block = &self.blocks[block.next as usize];
        }
    }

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

    #[inline]
    pub fn update(&mut self, cell: Point, slot: u32, edges: [u8; 4]) {
        let (block, lane) = self.find(cell, slot);
        self.blocks[block].set(lane, slot, edges);
    }

    pub fn remove(&mut self, cell: Point, slot: u32) {
        let (head, (block, lane)) = (self.head(cell), self.find(cell, slot));
        let first = self.blocks[head];
        let last = first.len() - 1;
        self.blocks[block].set(lane, first.slots[last], first.edges.map(|lanes| lanes[last]));
        self.blocks[head].set(last, 0, [0x80, 0, 0, 0]);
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
            if lane < block.len() {
                return (index, lane);
            }
            assert!(block.next != 0, "a body is missing from its cell");
            index = block.next as usize;
        }
    }
}
