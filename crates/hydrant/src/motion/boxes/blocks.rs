//! The boxes round an actor, and what can be asked of them.

use super::{Actor, Block};
use crate::index::Grid;
use crate::lattice::{Axis, Bounds, Point, round_small};
use crate::store::{Form, Kind, Record};
use smallvec::SmallVec;

/// A block may be here twice, which changes nothing.
pub type Blocks = SmallVec<[Block; 24]>;

impl Actor<'_> {
    /// `None` if `region` holds a sensor, or anything that blocks and is not a plain box.
    #[inline(always)]
    pub fn gather(&self, near: &[u32], region: &Bounds, blocks: &mut Blocks) -> Option<()> {
        for &slot in near {
            let body = self.store.record(slot);
            if (slot == self.slot) | !region.meets(body.bounds) {
                continue;
            }
            if body.is_plain_box() {
                if body.layer & self.record.mask != 0 {
                    blocks.push(Block { bounds: body.bounds.minus(self.record.bounds), slot, cell: None });
                }
            } else if let (Form::Other, Some(grid)) = (body.form, self.store.grid(slot)) {
                self.gather_tiles(slot, grid, body, region, blocks)?;
            } else if body.layer & self.record.mask != 0 || body.kind == Kind::Sensor {
                return None;
            }
        }
        Some(())
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    #[cfg_attr(not(target_arch = "wasm32"), inline(never))]
    fn gather_tiles(&self, slot: u32, grid: &Grid, body: &Record, region: &Bounds, blocks: &mut Blocks) -> Option<()> {
        let (mask, own, mut is_plain) = (self.record.mask, self.record.bounds.shifted(-body.bounds.min), true);
        let blocks_all_round = (body.kind == Kind::Solid) & body.facing.is_none();
        let all_block = blocks_all_round & grid.is_all_boxes & (body.layer & mask != 0);
        grid.each_meeting(&region.shifted(-body.bounds.min).into(), |cell| {
            if all_block || blocks_all_round && grid.kind(cell).is_box_for(body.layer, mask) {
                blocks.push(Block { bounds: grid.cell_bounds(cell).minus(own), slot, cell: Some(cell) });
            } else {
                let tile = grid.kind(cell);
                is_plain &= !tile.sensor && body.kind != Kind::Sensor && tile.layer.unwrap_or(body.layer) & mask == 0;
            }
        });
        is_plain.then_some(())
    }
}

/// What lies in the way of the rest of a move.
#[derive(Default)]
pub struct Way<'a> {
    /// On each axis, the block that the actor presses against with most of its side, and that width.
    pub pressed: [Option<(&'a Block, i64)>; 2],
    /// A block is further on, or is met exactly at its corner.
    pub has_more: bool,
}

/// `None` if the actor is inside a block.
#[inline(always)]
pub fn look<'a>(blocks: &'a [Block], size: Point, at: Point, rest: Point) -> Option<Way<'a>> {
    let (mut way, swept) = (Way::default(), Bounds::point(at).swept(rest));
    for block in blocks.iter().filter(|block| block.bounds.overlaps(swept)) {
        let gap = (block.bounds.min - at).max(at - block.bounds.max);
        let (axis, depth, own, whole) = match (gap.x.max(gap.y), gap.x.min(gap.y)) {
            (..0, _) => return None,
            (0, ..0) if gap.x == 0 => (Axis::X, -gap.y, size.y, block.bounds.size().y),
            (0, ..0) => (Axis::Y, -gap.x, size.x, block.bounds.size().x),
            _ => {
                way.has_more = true;
                continue;
            }
        };
        let (width, best) = (depth.min(own).min(whole - own), &mut way.pressed[axis as usize]);
        if best.is_none_or(|(best, most)| {
            width > most || width == most && (block.slot, block.cell) < (best.slot, best.cell)
        }) {
            *best = Some((block, width));
        }
    }
    Some(way)
}

/// Where a leg ends, and at what share of its length.
#[inline]
pub fn advance(blocks: &[Block], at: Point, leg: Point) -> (Point, f64) {
    let (swept, sign) = (Bounds::point(at).swept(leg), leg.signum());
    let length = Point::new(leg.x.abs(), leg.y.abs());
    let mut first = (1.0, Axis::X, length.x);
    for block in blocks.iter().filter(|block| block.bounds.overlaps(swept)) {
        // Clipped to just outside the leg, so that the products fit.
        let ahead = |corner: Point| Point::new((corner.x - at.x) * sign.x, (corner.y - at.y) * sign.y);
        let near = ahead(block.bounds.corner(-leg)).max(Point::new(-1, -1));
        let far = ahead(block.bounds.corner(leg)).min(length);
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
    let rounded = Point::new(round_small(leg.x as f64 * time), round_small(leg.y as f64 * time));
    (
        at + if axis == Axis::X {
            Point::new(distance * sign.x, rounded.y)
        } else {
            Point::new(rounded.x, distance * sign.y)
        },
        time,
    )
}

/// Whether a block touches the sides toward -x, +x, -y and +y, as bits in that order. `None` if the actor is inside
/// one, or if a side is touched only over `narrow` or less.
#[inline(always)]
pub fn touched_sides(blocks: &[Block], at: Point, narrow: i64) -> Option<u8> {
    let (mut sides, mut wide, mut is_inside) = (0, 0, false);
    for block in blocks {
        let (before, after) = (block.bounds.min - at, at - block.bounds.max);
        let gap = before.max(after);
        let touched = u8::from(after.x == 0)
            | u8::from(before.x == 0) << 1
            | u8::from(after.y == 0) << 2
            | u8::from(before.y == 0) << 3;
        let along = gap.x.min(gap.y);
        sides |= if along < 0 { touched } else { 0 };
        wide |= if along < -narrow { touched } else { 0 };
        is_inside |= gap.x.max(gap.y) < 0;
    }
    ((sides == wide) & !is_inside).then_some(sides)
}

/// How far toward `sign` the floor goes on from `at`.
#[inline]
pub fn floor_extent(blocks: &[Block], at: Point, sign: i64, down: i64) -> i64 {
    let mut end = at.x;
    let is_under = |Bounds { min, max }: Bounds, x: i64| {
        (if down > 0 { min.y } else { max.y } == at.y) & (min.x < x) & (x < max.x)
    };
    while let Some(block) = blocks.iter().find(|block| is_under(block.bounds, end)) {
        end = if sign > 0 { block.bounds.max.x } else { block.bounds.min.x };
    }
    (end - at.x) * sign
}
