//! The slide loop's turns, for axial faces alone.

use super::blocks::{Blocks, advance, floor_extent, look, touched_sides};
use super::{Actor, Block};
use crate::lattice::{Axis, Bounds, Point, round_small};
use crate::motion::lips::lip_height;
use crate::motion::outcome::{Moved, Touching};
use crate::motion::steps::HEIGHT_SLACK;
use crate::motion::surface::REACH;

impl Actor<'_> {
    /// Fills in the contacts and touches of `moved`, and gives the displacement.
    #[inline(always)]
    pub fn slide(&self, blocks: &[Block], delta: Point, moved: &mut Moved) -> Option<Point> {
        let (size, down) = (self.record.bounds.size(), self.down);
        let narrow = lip_height(self.record.bounds) + REACH;
        let (mut at, mut rest, mut left) = (Point::ZERO, delta, 1.0);
        let may_cling = self.record.facing.is_some() & (delta.y * down >= 0);
        let mut is_clinging = may_cling && delta.y == 0 && touched_sides(blocks, at, narrow)? & self.floor_bit() != 0;
        let mut recorded = Point::new(i64::MAX, i64::MAX);
        loop {
            let (way, mut leg) = (look(blocks, size, at, rest)?, rest);
            if let Some((block, width)) = way.pressed[Axis::Y as usize] {
                if width <= narrow || self.record.steers_round_corners() && !may_cling {
                    return None;
                } else if recorded.y != at.y {
                    self.record(block, at, Point::new(0, rest.y.signum()), 1.0 - left, moved)?;
                }
                (leg.y, recorded.y, is_clinging) = (0, at.y, may_cling);
            }
            if let Some((block, width)) = way.pressed[Axis::X as usize] {
                let may_steer = self.record.steers_round_corners() && self.record.facing.is_none();
                if width <= narrow || may_steer || is_clinging && self.may_step(blocks, at) {
                    return None;
                } else if recorded.x != at.x {
                    self.record(block, at, Point::new(rest.x.signum(), 0), 1.0 - left, moved)?;
                }
                (leg.x, recorded.x) = (0, at.x);
            }
            if !(way.has_more | is_clinging) || leg == Point::ZERO {
                at += leg;
                break;
            }
            let (mut end, mut time) = if way.has_more { advance(blocks, at, leg) } else { (at + leg, 1.0) };
            if is_clinging {
                let extent = floor_extent(blocks, at, leg.x.signum(), down);
                if extent <= (end - at).x.abs() {
                    (end.x, time) = (at.x + extent * leg.x.signum(), extent as f64 / leg.x.abs() as f64);
                    if self.has_anything_to_snap_to(end) {
                        return None;
                    }
                    (is_clinging, rest.y) = (false, 0);
                }
            }
            if end == at {
                return None;
            } else if end == at + leg {
                at = end;
                break;
            }
            let remaining = |leg: i64, rest: i64, done: i64| {
                if leg == 0 { round_small(rest as f64 * (1.0 - time)) } else { rest - done }
            };
            rest = Point::new(remaining(leg.x, rest.x, end.x - at.x), remaining(leg.y, rest.y, end.y - at.y));
            (at, left) = (end, left * (1.0 - time));
        }
        moved.touching = self.touching(touched_sides(blocks, at, narrow)?, may_cling);
        (!(moved.touching.floor && moved.touching.wall && self.may_step(blocks, at))).then_some(at)
    }

    /// `None` if the block gives way.
    #[inline(always)]
    fn record(&self, block: &Block, at: Point, toward: Point, fraction: f64, moved: &mut Moved) -> Option<()> {
        let size = self.record.bounds.size();
        let twice = self.record.bounds.min * 2 + at.max(block.bounds.min + size) + (at + size).min(block.bounds.max);
        let tag = block.cell.and_then(|cell| Some(self.store.grid(block.slot)?.tag(cell))).unwrap_or(0);
        moved.add_contact(self.contact((block.slot, block.cell, tag), twice, -toward, fraction));
        (!self.store.record(block.slot).is_pushable()).then_some(())
    }

    #[inline]
    pub fn floor_bit(&self) -> u8 {
        if self.down > 0 { 8 } else { 4 }
    }

    /// `sides` is as `touched_sides` gives it.
    #[inline(always)]
    pub fn touching(&self, sides: u8, may_be_on_floor: bool) -> Touching {
        let (has, is_platformer) = (|bits: u8| sides & bits != 0, self.record.facing.is_some());
        let top = if self.store.y_up { 8 } else { 4 };
        Touching {
            top: has(top),
            bottom: has(top ^ 12),
            left: has(1),
            right: has(2),
            floor: may_be_on_floor & has(self.floor_bit()),
            wall: has(if is_platformer { 3 } else { 15 }),
            ceiling: is_platformer & has(self.floor_bit() ^ 12),
        }
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    #[cfg_attr(not(target_arch = "wasm32"), cold)]
    fn has_anything_to_snap_to(&self, at: Point) -> bool {
        let snap = self.store.details(self.slot).gait.snap(self.record.bounds.size().y);
        let drop = Point::new(0, (snap + 1).max(REACH) * self.down);
        let (region, mut below) = (self.record.bounds.shifted(at).swept(drop), Blocks::new());
        self.gather(&self.store.near(&region.into(), self.record.mask.into()), &region, &mut below).is_none()
            || below.iter().any(|block| block.bounds.overlaps(Bounds::point(at).swept(drop)))
    }

    /// Whether every wall on one side of an actor on the floor is low enough that it might be a step.
    #[cold]
    fn may_step(&self, blocks: &[Block], at: Point) -> bool {
        let step_height = i64::from(self.store.details(self.slot).gait.step_height);
        let is_low = |block: &Block| {
            (at - block.bounds.corner(Point::new(0, -self.down))).y * self.down <= step_height + HEIGHT_SLACK
        };
        let is_stepped = |sign: i64| {
            let mut walls =
                blocks.iter().filter(|block| block.bounds.overlaps(Bounds::point(at).swept(Point::new(sign, 0))));
            walls.clone().next().is_some() && walls.all(is_low)
        };
        step_height > 0 && (is_stepped(-1) || is_stepped(1))
    }
}
