//! The boxes round an actor, and what can be asked of them.

use crate::lattice::{Axis, Bounds, Point, round_small};
use crate::shape::Cell;
use arrayvec::ArrayVec;
use core::hint::select_unpredictable as select;

#[derive(Clone, Copy)]
pub struct Block {
    pub bounds: Bounds,
    pub slot: u32,
    pub cell: Option<Cell>,
}

const INDEX_BITS: u32 = 5;
/// A body may be here twice, which changes nothing. The cells of a grid are in order.
pub type Blocks = ArrayVec<Block, { 1 << INDEX_BITS }>;

/// A bit for each side of the actor: toward -x, +x, -y and +y, from the lowest.
pub type Sides = u8;
pub const ACROSS: Sides = 0b0011;
pub const UPRIGHT: Sides = 0b1100;

#[inline(always)]
pub fn sides_toward(Point { x, y }: Point) -> Sides {
    u8::from(x < 0) | u8::from(x > 0) << 1 | u8::from(y < 0) << 2 | u8::from(y > 0) << 3
}

/// What an actor touches at one place.
#[derive(Default)]
pub struct Touches {
    pub sides: Sides,
    /// For each side, its first block by precedence, as a number: the width, then the slot and the index, both inverted.
    best: [u64; 4],
}

impl Touches {
    /// `None` if the actor is inside a block, or touches a side only over `narrow` or less.
    #[inline(always)]
    pub fn survey(&mut self, blocks: &[Block], own: Bounds, narrow: i64) -> Option<()> {
        let (mut sides, mut wide, mut deepest) = (0, 0, 0);
        self.best = [0; 4];
        for (index, block) in blocks.iter().enumerate() {
            let shared = own.intersection(block.bounds);
            let (least, is_across) = (shared.smaller_side(), shared.min.x == shared.max.x);
            let width = select(least == 0, shared.larger_side(), 0);
            let side = select(is_across, u8::from(shared.min.x == own.max.x), 2 + u8::from(shared.min.y == own.max.y));
            let key = (width as u64) << (29 + INDEX_BITS)
                | !(u64::from(block.slot) << INDEX_BITS | index as u64) & (u64::MAX >> 30);
            let best = &mut self.best[usize::from(side & 3)];
            (*best, deepest) = (key.max(*best), least.max(deepest));
            (sides, wide) = (sides | u8::from(width > 0) << side, wide | u8::from(width > narrow) << side);
        }
        self.sides = sides;
        ((sides == wide) & (deepest == 0)).then_some(())
    }

    /// The block that lies against most of the one side in `side`.
    #[inline(always)]
    pub fn block<'b>(&self, blocks: &'b [Block], side: Sides) -> &'b Block {
        &blocks[!self.best[side.trailing_zeros() as usize & 3] as usize & ((1 << INDEX_BITS) - 1)]
    }
}

/// How far a leg gets, and at what share of its length.
#[inline(always)]
pub fn advance(blocks: &[Block], own: Bounds, leg: Point) -> (Point, f64) {
    let swept = own.swept(leg);
    let is_clear = blocks.iter().fold(true, |is_clear, block| is_clear & !block.bounds.overlaps(swept));
    if is_clear { (leg, 1.0) } else { advance_to_first(blocks, own, leg) }
}

#[cfg_attr(target_arch = "wasm32", inline)]
#[cfg_attr(not(target_arch = "wasm32"), inline(never))]
fn advance_to_first(blocks: &[Block], own: Bounds, leg: Point) -> (Point, f64) {
    let (swept, sign) = (own.swept(leg), leg.signum());
    let length = Point::new(leg.x.abs(), leg.y.abs());
    let mut first = (1.0, Axis::X, length.x);
    for block in blocks.iter().filter(|block| block.bounds.overlaps(swept)) {
        // Clipped to just outside the leg, so that the products fit.
        let (shifts, ahead) =
            (block.bounds.minus(own), |corner: Point| Point::new(corner.x * sign.x, corner.y * sign.y));
        let near = ahead(shifts.corner(-leg)).max(Point::new(-1, -1));
        let far = ahead(shifts.corner(leg)).min(length);
        let passes =
            !leg.is_axial() && (near.x * length.y >= far.y * length.x || near.y * length.x >= far.x * length.y);
        let is_x = leg.y == 0 || leg.x != 0 && near.x * length.y > near.y * length.x;
        let (axis, distance, whole) = if is_x { (Axis::X, near.x, length.x) } else { (Axis::Y, near.y, length.y) };
        let time = distance as f64 / whole as f64;
        if !passes && time < first.0 {
            first = (time, axis, distance);
        }
    }
    let (time, axis, distance) = first;
    let mut step = Point::new(round_small(leg.x as f64 * time), round_small(leg.y as f64 * time));
    step[axis] = distance * sign[axis];
    (step, time)
}

/// How far toward `sign` the floor goes on.
#[inline]
pub fn floor_extent(blocks: &[Block], own: Bounds, sign: i64, down: i64) -> i64 {
    let mut end = 0;
    let is_under =
        |Bounds { min, max }: &Bounds, x: i64| (if down > 0 { min.y } else { max.y } == 0) & (min.x < x) & (x < max.x);
    while let Some(shifts) = blocks.iter().map(|block| block.bounds.minus(own)).find(|shifts| is_under(shifts, end)) {
        end = if sign > 0 { shifts.max.x } else { shifts.min.x };
    }
    end * sign
}
