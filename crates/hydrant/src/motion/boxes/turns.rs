//! The slide loop's turns, for axial faces alone.

use super::Actor;
use super::blocks::{ACROSS, Block, Sides, Touches, UPRIGHT, advance, floor_extent, sides_toward};
use super::gather::Surroundings;
use crate::geometry::Convex;
use crate::lattice::{Axis, Bounds, Point, round_small};
use crate::motion::QuickMove;
use crate::motion::lips::lip_height;
use crate::motion::outcome::Touching;
use crate::motion::steps::HEIGHT_SLACK;
use crate::motion::surface::REACH;
use crate::store::{Form, Nearby};

impl Actor<'_> {
    /// Fills in the contacts and touches, and gives the displacement.
    #[inline(always)]
    pub fn slide(&self, blocks: &[Block], delta: Point, quick: &mut QuickMove) -> Option<Point> {
        let (mut own, mut rest, mut left) = (self.record.bounds, delta, 1.0);
        let (narrow, mut touches) = (lip_height(own) + REACH, Touches::default());
        touches.survey(blocks, own, narrow)?;
        let may_cling = self.record.facing.is_some() & (delta.y * self.down >= 0);
        let mut is_clinging = may_cling & (touches.sides & self.floor_side() != 0);
        let mut recorded: Sides = 0;
        loop {
            let pressed = touches.sides & sides_toward(rest);
            if self.record.steers_round_corners() && pressed & self.steered_sides(may_cling) != 0 {
                return None;
            }
            if pressed & UPRIGHT & !recorded != 0 {
                let normal = Point::new(0, -rest.y.signum());
                self.record(touches.block(blocks, pressed & UPRIGHT), own, normal, 1.0 - left, quick)?;
                is_clinging = may_cling;
            }
            if pressed & ACROSS & !recorded != 0 {
                let normal = Point::new(-rest.x.signum(), 0);
                self.record(touches.block(blocks, pressed & ACROSS), own, normal, 1.0 - left, quick)?;
            }
            if is_clinging && pressed & ACROSS != 0 && self.may_step(blocks, own) {
                return None;
            }
            let unless = |sides: Sides, length: i64| if pressed & sides == 0 { length } else { 0 };
            let leg = Point::new(unless(ACROSS, rest.x), unless(UPRIGHT, rest.y));
            if leg == Point::ZERO {
                break;
            }
            let (mut step, mut time) = advance(blocks, own, leg);
            let mut has_hit = time < 1.0;
            if is_clinging {
                let extent = floor_extent(blocks, own, leg.x.signum(), self.down);
                if extent <= step.x.abs() {
                    (step.x, time) = (extent * leg.x.signum(), extent as f64 / leg.x.abs() as f64);
                    if self.has_anything_to_snap_to(own.shifted(step)) {
                        return None;
                    }
                    (is_clinging, has_hit, rest.y) = (false, false, 0);
                }
            }
            if step == Point::ZERO || quick.is_watched && own != self.record.bounds {
                return None;
            }
            own = own.shifted(step);
            touches.survey(blocks, own, narrow)?;
            if step == leg {
                break;
            } else if has_hit && touches.sides & sides_toward(leg) == 0 {
                // It clipped a corner by less than a step.
                return None;
            }
            let remaining = |axis: Axis| {
                if leg[axis] == 0 { round_small(rest[axis] as f64 * (1.0 - time)) } else { rest[axis] - step[axis] }
            };
            (rest, recorded, left) = (Point::new(remaining(Axis::X), remaining(Axis::Y)), pressed, left * (1.0 - time));
        }
        self.describe(touches.sides, may_cling, &mut quick.touching);
        let is_at_wall = may_cling && quick.touching.floor & quick.touching.wall;
        (!(is_at_wall && self.may_step(blocks, own))).then_some(own.min - self.record.bounds.min)
    }

    /// The sides on which corner assist or corner correction may act.
    #[inline]
    fn steered_sides(&self, may_cling: bool) -> Sides {
        match self.record.facing {
            None => ACROSS | UPRIGHT,
            Some(_) if may_cling => 0,
            Some(_) => UPRIGHT,
        }
    }

    /// `None` if the block gives way.
    #[inline(always)]
    fn record(&self, block: &Block, own: Bounds, normal: Point, fraction: f64, quick: &mut QuickMove) -> Option<()> {
        let body = self.store.record(block.slot);
        if body.is_pushable() || quick.contacts.is_full() {
            return None;
        }
        let (mut tag, mut shared) = (0, own.intersection(block.bounds));
        if body.form == Form::Other {
            tag = block.cell.and_then(|cell| Some(self.store.grid(block.slot)?.tag(cell))).unwrap_or(0);
            if let Some(polygon) = self.store.sole_polygon(block.slot, block.cell) {
                let [from, to] = Convex { bounds: block.bounds, ..polygon }.extreme(normal);
                shared = own.intersection(Bounds::between(from, to));
            }
        }
        quick.contacts.push(self.contact((block.slot, block.cell, tag), shared, normal, fraction));
        Some(())
    }

    #[inline]
    pub fn floor_side(&self) -> Sides {
        if self.down > 0 { 8 } else { 4 }
    }

    #[inline(always)]
    pub fn describe(&self, sides: Sides, may_be_on_floor: bool, touching: &mut Touching) {
        let (has, is_platformer) = (|wanted: Sides| sides & wanted != 0, self.record.facing.is_some());
        let top = if self.store.y_up { 8 } else { 4 };
        (touching.top, touching.bottom, touching.left, touching.right) = (has(top), has(top ^ UPRIGHT), has(1), has(2));
        touching.floor = may_be_on_floor & has(self.floor_side());
        touching.wall = has(if is_platformer { ACROSS } else { ACROSS | UPRIGHT });
        touching.ceiling = is_platformer & has(self.floor_side() ^ UPRIGHT);
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    #[cfg_attr(not(target_arch = "wasm32"), cold)]
    fn has_anything_to_snap_to(self, own: Bounds) -> bool {
        let snap = self.store.settings(self.slot).gait.snap(own.size().y);
        let drop = Point::new(0, (snap + 1).max(REACH) * self.down);
        let (mut near, mut below) = (Nearby::of(self.slot), Surroundings::new(own, drop));
        let near = self.store.nearby(own.swept(drop).grown(REACH), self.record.mask.into(), &mut near);
        near.and_then(|near| below.gather(&self, near)).is_none()
            || below.blocks.iter().any(|block| block.bounds.overlaps(own.swept(drop)))
    }

    /// Whether every wall on one side of an actor on the floor is low enough that it might be a step.
    #[cold]
    fn may_step(self, blocks: &[Block], own: Bounds) -> bool {
        let (step_height, down) =
            (i64::from(self.store.settings(self.slot).gait.step_height), Point::new(0, self.down));
        let is_low =
            |block: &Block| (own.corner(down) - block.bounds.corner(-down)).y * self.down <= step_height + HEIGHT_SLACK;
        let is_stepped = |sign: i64| {
            let is_wall =
                |block: &&Block| block.bounds.size().y > 0 && block.bounds.overlaps(own.swept(Point::new(sign, 0)));
            let mut walls = blocks.iter().filter(is_wall);
            walls.clone().next().is_some() && walls.all(is_low)
        };
        step_height > 0 && (is_stepped(-1) || is_stepped(1))
    }
}
