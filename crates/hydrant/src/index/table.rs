//! The cells of one level, as a flat table of blocks that each fill a cache line.

use crate::growth::reserve_one;
use crate::lattice::{Axis, Bounds, Point};
use alloc::{vec, vec::Vec};
use core::ops::Range;

/// A cell is divided into `1 << FINE_BITS` parts, so that 7 bits reach over two cells.
pub const FINE_BITS: u32 = 6;
const PARTS: i64 = 1 << FINE_BITS;
const LANES: usize = 7;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
/// A cell with more blocks than this is slower to search than a tree.
const CROWDED_BLOCKS: usize = 8;

/// A body's bounds in parts of a cell, from the start of its own: 128 less each minimum, and 1 more than each maximum.
/// Adding a query's opposite edge to one of those reaches 128 if the two meet.
#[derive(Clone, Copy)]
pub struct RoughBounds([i64; 4]);

impl RoughBounds {
    const NOWHERE: Self = Self([0; 4]);

    #[inline(always)]
    pub fn new(Bounds { min, max }: Bounds, shift: u32) -> Self {
        let parts = |point: Point| Point::new(point.x >> (shift - FINE_BITS), point.y >> (shift - FINE_BITS));
        let low = Point::new(parts(min).x & (PARTS - 1), parts(min).y & (PARTS - 1));
        let high = low + parts(max) - parts(min);
        Self([128 - low.x, 128 - low.y, high.x + 1, high.y + 1])
    }
}

/// A query's extent on one axis, in the form that is added to `RoughBounds`, once for each lane.
#[derive(Clone, Copy)]
struct Span {
    against_min: u64,
    against_max: u64,
}

impl Span {
    /// From the query's edges, in parts from the cell's start. It must reach the cell, and start before the next one ends.
    #[inline(always)]
    fn new([low, high]: [i64; 2]) -> Self {
        Self::between(low.max(0) as u64, high.min(127) as u64)
    }

    #[inline]
    fn between(low: u64, high: u64) -> Self {
        Self { against_min: high * EACH_BYTE, against_max: (127 - low) * EACH_BYTE }
    }
}

/// Up to seven bodies, with their rough bounds in a form that is tested for all of them at once.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
struct Block {
    /// For each edge, a byte for each lane. An unused lane is all zero, and comes after the used ones.
    edges: [[u8; 8]; 4],
    /// One for each lane, and then the next block of this cell, or 0.
    slots: [u32; LANES + 1],
}

impl Block {
    #[inline]
    fn next(&self) -> u32 {
        self.slots[LANES]
    }

    #[inline]
    fn len(&self) -> usize {
        8 - u64::from_le_bytes(self.edges[0]).leading_zeros() as usize / 8
    }

    #[inline(always)]
    fn set_bounds(&mut self, lane: usize, RoughBounds(edges): RoughBounds) {
        for (index, edge) in edges.into_iter().enumerate() {
            self.edges[index][lane % 8] = edge as u8;
        }
    }

    /// The high bit of each lane whose bounds meet a query.
    #[inline(always)]
    fn meeting(&self, x: Span, y: Span) -> u64 {
        let [min_x, min_y, max_x, max_y] = self.edges.map(u64::from_le_bytes);
        let across = (min_x + x.against_min) & (max_x + x.against_max);
        let down = (min_y + y.against_min) & (max_y + y.against_max);
        across & down & EACH_BYTE << 7
    }
}

/// A block's number times 8, plus a lane.
pub type Entry = u32;

/// Cells far apart share a block, which costs a few more tests and no comparing of keys. A cell that overflows its head
/// block has a chain of more, of which only the first has unused lanes.
#[derive(Debug, Default)]
pub struct Table {
    /// The heads come first.
    blocks: Vec<Block>,
    spare: Vec<u32>,
    heads: usize,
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
        (self.heads, self.column_stride) = (source.heads, source.column_stride);
    }
}

impl Table {
    const LEAST_HEADS: usize = 16;
    /// The golden share of the table, which spreads a world of any proportions evenly.
    const ROW_STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
    /// The fraction of the square root of 2: any share that has nothing in common with the other.
    const EXCESS: u64 = 0x6a09_e667_f3bc_c909;

    pub fn with_room_for(len: usize) -> Self {
        let heads = if len <= LANES { 1 } else { (len * 2 / 3).next_power_of_two().max(Self::LEAST_HEADS) };
        let column_stride = (u64::MAX / heads as u64).wrapping_add(Self::EXCESS / 32 / heads as u64);
        Self { blocks: vec![Block::default(); heads], spare: Vec::new(), heads, column_stride }
    }

    pub fn suits(&self, len: usize) -> bool {
        if self.has_one_cell() { len <= LANES } else { (self.heads / 8..=2 * self.heads).contains(&len) }
    }

    #[inline]
    pub fn has_one_cell(&self) -> bool {
        self.heads == 1
    }

    /// All the slots of a table that has one cell, given their number.
    #[inline]
    pub fn first_slots(&self, len: usize) -> &[u32] {
        &self.blocks[0].slots[..len]
    }

    pub fn slots(&self) -> impl Iterator<Item = u32> + '_ {
        self.blocks.iter().flat_map(|block| &block.slots[..block.len()]).copied()
    }

    /// A cell's place in the table, as a fraction of 2^64.
    #[inline]
    fn place(&self, cell: Point) -> u64 {
        (cell.y as u64).wrapping_mul(Self::ROW_STRIDE).wrapping_add((cell.x as u64).wrapping_mul(self.column_stride))
    }

    #[inline]
    fn head_at(&self, place: u64) -> usize {
        (((place >> 32) * self.heads as u64) >> 32) as usize
    }

    #[inline]
    fn after(&self, block: &Block) -> Option<&Block> {
        (block.next() != 0).then(|| &self.blocks[block.next() as usize])
    }

    pub fn is_crowded_at(&self, cell: Point) -> bool {
        let head = &self.blocks[self.head_at(self.place(cell))];
        core::iter::successors(Some(head), |block| self.after(block)).nth(CROWDED_BLOCKS).is_some()
    }

    /// Passes on at least the bodies in these cells that meet `bounds`.
    #[inline(always)]
    pub fn find_in_row(&self, row: i64, columns: Range<i64>, bounds: Bounds, shift: u32, visit: &mut impl FnMut(u32)) {
        let parts = |axis: Axis, cell: i64| {
            [bounds.min, bounds.max].map(|corner| (corner[axis] >> (shift - FINE_BITS)) - cell * PARTS)
        };
        let (y, [mut low, mut high]) = (Span::new(parts(Axis::Y, row)), parts(Axis::X, columns.start));
        let mut place = self.place(Point::new(columns.start, row));
        for _ in columns {
            let (x, mut next) = (Span::new([low, high]), Some(&self.blocks[self.head_at(place)]));
            while let Some(block) = next {
                let mut lanes = block.meeting(x, y);
                while lanes != 0 {
                    visit(block.slots[lanes.trailing_zeros() as usize / 8 % 8]);
                    lanes &= lanes - 1;
                }
                next = self.after(block);
            }
            (low, high, place) = (low - PARTS, high - PARTS, place.wrapping_add(self.column_stride));
        }
    }

    /// As `find_in_row` for two cells by two, which is the usual query, with one unpredictable loop instead of four. Says no,
    /// with nothing passed on, if one of them has overflowed.
    #[inline(always)]
    pub fn find_in_square(&self, first: Point, bounds: Bounds, shift: u32, mut visit: impl FnMut(u32)) -> bool {
        let spans = |axis: Axis| {
            // The query lies within these two cells, so no edge needs clamping but at the second cell's start.
            let part = |edge: i64| ((edge >> (shift - FINE_BITS)) - first[axis] * PARTS) as u64;
            let (low, high) = (part(bounds.min[axis]), part(bounds.max[axis]));
            let in_second = |part: u64| part.saturating_sub(PARTS as u64);
            [Span::between(low, high), Span::between(in_second(low), in_second(high))]
        };
        let (x, y) = (spans(Axis::X), spans(Axis::Y));
        let upper = self.place(first);
        let lower = upper.wrapping_add(Self::ROW_STRIDE);
        let places = [upper, upper.wrapping_add(self.column_stride), lower, lower.wrapping_add(self.column_stride)];
        let heads = places.map(|place| &self.blocks[self.head_at(place)]);
        if heads[0].next() | heads[1].next() | heads[2].next() | heads[3].next() != 0 {
            return false;
        }
        // Each cell has its own bit of a lane's byte.
        let mut lanes = 0;
        for cell in 0..4 {
            lanes |= heads[cell].meeting(x[cell % 2], y[cell / 2]) >> (7 - cell);
        }
        while lanes != 0 {
            let bit = lanes.trailing_zeros() as usize;
            visit(heads[bit % 4].slots[bit / 8 % 8]);
            lanes &= lanes - 1;
        }
        true
    }

    /// The block of a cell that may have unused lanes.
    #[inline]
    fn open_block(&self, head: usize) -> usize {
        if self.blocks[head].next() == 0 { head } else { self.blocks[head].next() as usize }
    }

    #[inline(always)]
    pub fn add(&mut self, cell: Point, slot: u32, bounds: RoughBounds) -> Entry {
        let head = self.head_at(self.place(cell));
        if self.blocks[self.open_block(head)].len() == LANES {
            self.lengthen_chain(head);
        }
        let number = self.open_block(head);
        let block = &mut self.blocks[number];
        let lane = block.len();
        block.slots[lane] = slot;
        block.set_bounds(lane, bounds);
        (number * 8 + lane) as Entry
    }

    #[cold]
    fn lengthen_chain(&mut self, head: usize) {
        let number = self.spare.pop().unwrap_or_else(|| {
            reserve_one(&mut self.blocks);
            self.blocks.push(Block::default());
            self.blocks.len() as u32 - 1
        });
        self.blocks[number as usize].slots[LANES] = core::mem::replace(&mut self.blocks[head].slots[LANES], number);
    }

    #[inline(always)]
    pub fn update(&mut self, entry: Entry, bounds: RoughBounds) {
        self.blocks[entry as usize / 8].set_bounds(entry as usize % 8, bounds);
    }

    /// Gives the entry to the cell's last body, and tells which that is. It may be the one that was removed.
    #[inline(always)]
    pub fn remove(&mut self, cell: Point, entry: Entry) -> u32 {
        let head = self.head_at(self.place(cell));
        let open = self.open_block(head);
        let last = self.blocks[open].len() - 1;
        let (slot, bounds) = (self.blocks[open].slots[last], self.blocks[open].edges.map(|lanes| lanes[last].into()));
        self.blocks[entry as usize / 8].slots[entry as usize % 8] = slot;
        self.update(entry, RoughBounds(bounds));
        self.blocks[open].set_bounds(last, RoughBounds::NOWHERE);
        if last == 0 && open != head {
            self.blocks[head].slots[LANES] = self.blocks[open].next();
            self.spare.push(open as u32);
        }
        slot
    }
}
