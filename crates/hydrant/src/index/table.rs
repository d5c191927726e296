//! The cells of one level of the broad phase, as a flat table of blocks that each fill a cache line.

use super::broad_phase::Slots;
use crate::growth::reserve_one;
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
    /// Min x, min y, max x and max y, each with one byte a body, as `Edges` has them. An unused lane is all zero.
    edges: [[u8; 8]; 4],
    /// After the lanes comes the next block of this cell, or 0. Only a cell's first block has unused lanes.
    slots: [u32; LANES + 1],
}

impl Block {
    const EMPTY: Self = Self::before(0);

    const fn before(next: u32) -> Self {
        let mut slots = [NO_SLOT; LANES + 1];
        slots[LANES] = next;
        Self { edges: [[0; 8]; 4], slots }
    }

    #[inline]
    fn next(&self) -> usize {
        self.slots[LANES] as usize
    }

    #[inline]
    fn len(&self) -> usize {
        8 - u64::from_le_bytes(self.edges[0]).leading_zeros() as usize / 8
    }

    #[inline(always)]
    fn set_edges(&mut self, lane: usize, [min_x, min_y, max_x, max_y]: Edges) {
        let [a, b, c, d] = &mut self.edges;
        (a[lane], b[lane], c[lane], d[lane]) = (min_x, min_y, max_x, max_y);
    }

    #[inline]
    fn set(&mut self, lane: usize, slot: u32, edges: Edges) {
        self.slots[lane] = slot;
        self.set_edges(lane, edges);
    }

    /// The high bit of each lane whose bounds meet a query.
    #[inline]
    fn meeting(&self, x: Span, y: Span) -> u64 {
        let sum = |index: usize, query: u64| u64::from_le_bytes(self.edges[index]) + query;
        sum(0, x.0) & sum(1, y.0) & sum(2, x.1) & sum(3, y.1) & HIGH_BITS
    }
}

/// Cells far apart share a block, which costs a few more tests and no hashing.
#[derive(Debug, Default)]
pub struct Table {
    blocks: Vec<Block>,
    spare: Vec<u32>,
    /// A cell's place is a fraction of the table, in 64 bits. This many of those lie within one block.
    fraction_bits: u32,
    /// Just over one block, so that neighbours are near in memory, yet cells a power of two apart do not pile up.
    column_stride: u64,
}

impl Clone for Table {
    fn clone(&self) -> Self {
        Self { blocks: self.blocks.clone(), spare: self.spare.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.blocks.clone_from(&source.blocks);
        self.spare.clone_from(&source.spare);
        (self.fraction_bits, self.column_stride) = (source.fraction_bits, source.column_stride);
    }
}

/// An edge in parts of a cell of `1 << shift` steps, from that cell's start.
#[inline]
fn part(edge: i64, cell: i64, shift: u32) -> u8 {
    ((edge >> (shift - FINE_BITS)) - (cell << FINE_BITS)).clamp(0, 127) as u8
}

/// A body's rough bounds, each from 1 to 128. Adding the query's opposite edge reaches 128 when the two meet.
pub type Edges = [u8; 4];

#[inline]
const fn edges([min_x, min_y, max_x, max_y]: [u8; 4]) -> Edges {
    [128 - min_x, 128 - min_y, max_x + 1, max_y + 1]
}

#[inline]
pub fn rough(Bounds { min, max }: Bounds, cell: Point, shift: u32) -> Edges {
    edges([
        part(min.x, cell.x, shift),
        part(min.y, cell.y, shift),
        part(max.x, cell.x, shift),
        part(max.y, cell.y, shift),
    ])
}

/// All that a small body in a cell can cover.
pub const ANYWHERE: Edges = edges([0, 0, 3 << (FINE_BITS - 1), 3 << (FINE_BITS - 1)]);

/// What a query adds to the minimum and the maximum edges on one axis, repeated in every lane.
pub type Span = (u64, u64);

#[inline]
fn lanes(low: u64, high: u64) -> Span {
    (high * ONES, (127 - low) * ONES)
}

#[inline]
pub fn span(bounds: &Bounds, axis: Axis, cell: i64, shift: u32) -> Span {
    lanes(part(bounds.min[axis], cell, shift).into(), part(bounds.max[axis], cell, shift).into())
}

impl Table {
    pub const LEAST_SHIFT: u32 = FINE_BITS;

    const LEAST_BLOCKS: usize = 16;
    /// The golden share of the table, which spreads a world of any proportions evenly.
    const ROW_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
    /// The fraction of the square root of 2: any share that has nothing in common with the other.
    const EXCESS: u64 = 0x6a09_e667_f3bc_c909;

    pub fn with_room_for(entries: usize) -> Self {
        let count = (entries * 2 / 3).next_power_of_two().max(Self::LEAST_BLOCKS);
        let fraction_bits = 64 - count.ilog2();
        let column_stride = (1 << fraction_bits) + (Self::EXCESS >> (count.ilog2() + 5));
        Self { blocks: alloc::vec![Block::EMPTY; count], spare: Vec::new(), fraction_bits, column_stride }
    }

    #[inline]
    pub fn exists(&self) -> bool {
        !self.blocks.is_empty()
    }

    pub fn suits(&self, entries: usize) -> bool {
        entries as u64 <= 2 << (64 - self.fraction_bits)
    }

    #[inline]
    fn place(&self, cell: Point) -> u64 {
        (cell.y as u64).wrapping_mul(Self::ROW_STRIDE).wrapping_add((cell.x as u64).wrapping_mul(self.column_stride))
    }

    #[inline]
    fn head(&self, cell: Point) -> usize {
        (self.place(cell) >> self.fraction_bits) as usize
    }

    pub fn find_in_cell(&self, cell: Point, x: Span, y: Span, found: &mut Slots) {
        let mut index = self.head(cell);
        loop {
            let block = &self.blocks[index];
            let mut lanes = block.meeting(x, y);
            while lanes != 0 {
                found.push(block.slots[lanes.trailing_zeros() as usize / 8]);
                lanes &= lanes - 1;
            }
            index = block.next();
            if index == 0 {
                return;
            }
        }
    }

    /// As `find_in_cell` for two cells by two, which is the usual query, with one unpredictable loop instead of four. `None`,
    /// with nothing passed on, if one of them is crowded.
    #[inline(always)]
    pub fn find_in_square(&self, first: Point, bounds: Bounds, shift: u32, visit: &mut impl FnMut(u32)) -> Option<()> {
        let spans = |axis: Axis| {
            // The query lies within these two cells, so no edge needs clamping but at the second cell's start.
            let part = |edge: i64| ((edge >> (shift - FINE_BITS)) - (first[axis] << FINE_BITS)) as u64;
            let (low, high) = (part(bounds.min[axis]), part(bounds.max[axis]));
            let second = |part: u64| part.saturating_sub(1 << FINE_BITS);
            [lanes(low, high), lanes(second(low), second(high))]
        };
        let (x, y) = (spans(Axis::X), spans(Axis::Y));
        let (upper, block) = (self.place(first), |place: u64| &self.blocks[(place >> self.fraction_bits) as usize]);
        let lower = upper.wrapping_add(Self::ROW_STRIDE);
        let blocks @ [a, b, c, d] = [
            block(upper),
            block(upper.wrapping_add(self.column_stride)),
            block(lower),
            block(lower.wrapping_add(self.column_stride)),
        ];
        if a.next() | b.next() | c.next() | d.next() != 0 {
            return None;
        }
        let mut lanes = a.meeting(x[0], y[0]) >> 7
            | b.meeting(x[1], y[0]) >> 6
            | c.meeting(x[0], y[1]) >> 5
            | d.meeting(x[1], y[1]) >> 4;
        while lanes != 0 {
            let bit = lanes.trailing_zeros() as usize;
            visit(blocks[bit & 3].slots[bit / 8]);
            lanes &= lanes - 1;
        }
        Some(())
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn add(&mut self, cell: Point, slot: u32, edges: Edges) {
        let head = self.head(cell);
        if self.blocks[head].len() == LANES {
            let next = self.spare.pop().unwrap_or_else(|| {
                reserve_one(&mut self.blocks);
                self.blocks.push(Block::EMPTY);
                self.blocks.len() as u32 - 1
            });
            self.blocks[next as usize] = core::mem::replace(&mut self.blocks[head], Block::before(next));
        }
        let lane = self.blocks[head].len();
        self.blocks[head].set(lane, slot, edges);
    }

    /// For a body that starts in this cell and ends in the next at most.
    #[inline(always)]
    pub fn update(&mut self, cell: Point, slot: u32, Bounds { min, max }: Bounds, shift: u32) {
        let (block, lane) = self.find(cell, slot);
        let part = |edge: i64, cell: i64| ((edge >> (shift - FINE_BITS)) - (cell << FINE_BITS)) as u8;
        self.blocks[block].set_edges(
            lane,
            edges([part(min.x, cell.x), part(min.y, cell.y), part(max.x, cell.x), part(max.y, cell.y)]),
        );
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    pub fn remove(&mut self, cell: Point, slot: u32) {
        let (head, (block, lane)) = (self.head(cell), self.find(cell, slot));
        let first = self.blocks[head];
        let last = first.len() - 1;
        self.blocks[block].set(lane, first.slots[last], first.edges.map(|lanes| lanes[last]));
        self.blocks[head].set(last, NO_SLOT, [0; 4]);
        if last == 0 && first.next() != 0 {
            self.blocks[head] = self.blocks[first.next()];
            self.spare.push(first.next() as u32);
        }
    }

    #[inline(always)]
    fn find(&self, cell: Point, slot: u32) -> (usize, usize) {
        let mut index = self.head(cell);
        loop {
            let block = &self.blocks[index];
            // Written so that it compiles to a few vector instructions.
            let bits = [1, 2, 4, 8, 16, 32, 64, 0];
            let same =
                (0..=LANES).fold(0u32, |same, lane| same | if block.slots[lane] == slot { bits[lane] } else { 0 });
            let lane = same.trailing_zeros() as usize;
            if lane < LANES {
                return (index, lane);
            }
            assert!(block.next() != 0, "a body is missing from its cell");
            index = block.next();
        }
    }
}
