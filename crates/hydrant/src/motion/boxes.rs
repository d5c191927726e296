//! The fast path: a short, ordinary move of a box among boxes, in plain integers.
//!
//! It gives the same answers as the slide loop. Whenever anything calls for more than flat faces (an overlap, a lip,
//! a step, an exact corner, something to push, any other shape), it gives up and leaves the move to that loop.

use super::lips::lip_height;
use super::outcome::{Contact, Effect, Moved, Touching};
use super::steps::HEIGHT_SLACK;
use super::surface::REACH;
use crate::lattice::{Axis, Bounds, Point, round};
use crate::shape::{Cell, Filling};
use crate::store::{Footing, Form, Kind, Record, Store, class};
use crate::vector::{Side, Vector};
use smallvec::SmallVec;

const MAX_BLOCKS: usize = 16;
/// With moves this short and blocks clipped to twice that, products fit 64 bits.
const MAX_MOVE: i64 = 1 << 29;
const CLIP: Bounds = Bounds::point(Point::ZERO).grown(2 * MAX_MOVE);

/// What is left for the world to commit.
pub struct BoxMove {
    pub by: Point,
    pub footing: Footing,
    pub is_near_sensor: bool,
}

#[derive(Clone, Copy)]
struct Block {
    /// The displacements at which the actor overlaps it.
    bounds: Bounds,
    slot: u32,
    cell: Option<Cell>,
    tag: u32,
}

/// For each of -x, +x, -y and +y, the block that shares most of that side.
#[derive(Default)]
struct Touches {
    width: [i64; 4],
    block: [usize; 4],
    /// A bit for each diagonal in which a block touches only by its corner.
    corners: u8,
}

#[inline]
fn side(axis: Axis, sign: i64) -> usize {
    2 * axis as usize + usize::from(sign > 0)
}

#[inline]
fn diagonal(right: bool, positive_y: bool) -> u8 {
    1 << (u8::from(right) + 2 * u8::from(positive_y))
}

struct Boxes<'a> {
    store: &'a Store,
    actor: &'a Record,
    slot: u32,
    blocks: SmallVec<[Block; MAX_BLOCKS]>,
    is_near_sensor: bool,
}

/// Fills in `moved` and gives `Some`, or gives `None` and leaves it in any state.
#[inline]
pub fn move_among_boxes(store: &Store, slot: u32, delta: Point, moved: &mut Moved) -> Option<BoxMove> {
    let actor = store.record(slot);
    let is_upright = matches!(actor.facing, None | Some(Side::Top | Side::Bottom));
    let is_plain = actor.kind == Kind::Actor
        && actor.form == Form::Box
        && actor.is_enabled()
        && actor.footing() != Footing::Straddling;
    if !(is_upright && is_plain) || delta.longest() > MAX_MOVE.min(2 * actor.bounds.size().longest()) {
        return None;
    }
    let mut boxes = Boxes { store, actor, slot, blocks: SmallVec::new(), is_near_sensor: false };
    boxes.gather(actor.bounds.swept(delta))?;
    boxes.slide(delta, moved)
}

impl Boxes<'_> {
    #[inline]
    fn gather(&mut self, swept: Bounds) -> Option<()> {
        let (store, actor, own_slot) = (self.store, self.actor, self.slot);
        let (region, mut is_plain) = (swept.grown(REACH), true);
        let (blocks, is_near_sensor) = (&mut self.blocks, &mut self.is_near_sensor);
        let mut add = |bounds: Bounds, slot, cell, tag| {
            let Bounds { min, max } = bounds.minus(actor.bounds);
            let has_room = blocks.len() < MAX_BLOCKS;
            if has_room {
                blocks.push(Block {
                    bounds: Bounds { min: min.max(CLIP.min), max: max.min(CLIP.max) },
                    slot,
                    cell,
                    tag,
                });
            }
            has_room
        };
        store.each_near(&region.into(), u64::from(actor.mask) | class::SENSING, |slot, body| {
            if body.form == Form::Other
                && let Some(grid) = store.grid(slot)
            {
                grid.each_meeting(&region.shifted(-body.bounds.min).into(), |cell| {
                    let tile = grid.kind(cell);
                    if tile.sensor || body.kind == Kind::Sensor {
                        *is_near_sensor = true;
                    } else if tile.layer.unwrap_or(body.layer) & actor.mask != 0 {
                        let is_box =
                            matches!(tile.filling, Filling::Full) && tile.one_way.is_none() && body.facing.is_none();
                        is_plain &=
                            is_box && add(grid.cell_bounds(cell).shifted(body.bounds.min), slot, Some(cell), tile.tag);
                    }
                });
            } else if body.kind == Kind::Sensor {
                *is_near_sensor = true;
            } else if slot != own_slot && body.layer & actor.mask != 0 {
                is_plain &= body.form == Form::Box && body.one_way().is_none() && add(body.bounds, slot, None, 0);
            }
        });
        is_plain.then_some(())
    }

    #[inline]
    fn touches(&self, at: Point) -> Option<Touches> {
        let (mut touches, size) = (Touches::default(), self.actor.bounds.size());
        for (index, block) in self.blocks.iter().enumerate() {
            let (before, after) = (block.bounds.min - at, at - block.bounds.max);
            let gap = before.max(after);
            if gap.x.max(gap.y) > 0 {
                continue;
            } else if gap.x.max(gap.y) < 0 {
                return None;
            } else if gap.x == gap.y {
                touches.corners |= diagonal(before.x == 0, before.y == 0);
                continue;
            }
            let axis = if gap.x == 0 { Axis::X } else { Axis::Y };
            let (side, along) = (side(axis, i64::from(before[axis] == 0)), axis.other());
            let width = (-gap[along]).min(size[along]).min(block.bounds.size()[along] - size[along]);
            let is_earlier = |other: &Block| (block.slot, block.cell) < (other.slot, other.cell);
            if width > touches.width[side]
                || width == touches.width[side] && is_earlier(&self.blocks[touches.block[side]])
            {
                (touches.width[side], touches.block[side]) = (width, index);
            }
        }
        let narrow = (lip_height(self.actor.bounds) + REACH) as u64;
        let may_be_lip = touches.width.iter().fold(false, |any, &width| any | ((width - 1) as u64 <= narrow));
        (!may_be_lip).then_some(touches)
    }

    /// Where a leg ends, and at what share of its length.
    #[inline]
    fn advance(&self, at: Point, leg: Point) -> (Point, f64) {
        let (swept, length) = (Bounds::between(at, at + leg), Point::new(leg.x.abs(), leg.y.abs()));
        let mut first = (1.0, Axis::X, length.x);
        for block in self.blocks.iter().filter(|block| block.bounds.overlaps(swept)) {
            let ahead =
                |corner: Point| Point::new((corner.x - at.x) * leg.x.signum(), (corner.y - at.y) * leg.y.signum());
            let (near, far) = (ahead(block.bounds.corner(-leg)), ahead(block.bounds.corner(leg)));
            let passes =
                !leg.is_axial() && (near.x * length.y >= far.y * length.x || near.y * length.x >= far.x * length.y);
            let axis =
                if leg.y == 0 || leg.x != 0 && near.x * length.y > near.y * length.x { Axis::X } else { Axis::Y };
            let time = near[axis] as f64 / length[axis] as f64;
            if !passes && time < first.0 {
                first = (time, axis, near[axis]);
            }
        }
        let (time, axis, distance) = first;
        let mut moved = leg.scaled(time);
        moved[axis] = distance * leg[axis].signum();
        (at + moved, time)
    }

    /// How far toward `sign` the floor goes on from `at`.
    #[inline]
    fn floor_extent(&self, at: Point, sign: i64, down: i64) -> i64 {
        let mut end = at.x;
        let is_under = |block: &&Block, x: i64| {
            block.bounds.corner(Point::new(0, -down)).y == at.y && block.bounds.min.x < x && x < block.bounds.max.x
        };
        while let Some(block) = self.blocks.iter().find(|block| is_under(block, end)) {
            end = block.bounds.corner(Point::new(sign, 0)).x;
        }
        (end - at.x) * sign
    }

    #[cold]
    fn has_anything_to_snap_to(&self, at: Point, down: i64) -> bool {
        let depth = (self.store.details(self.slot).gait.snap(self.actor.bounds.size().y) + 1).max(REACH);
        let below = self.actor.bounds.shifted(at).swept(Point::new(0, depth * down));
        let mut other = Boxes { blocks: SmallVec::new(), ..*self };
        other.gather(below).is_none()
            || other
                .blocks
                .iter()
                .any(|block| block.bounds.overlaps(Bounds::between(at, at + Point::new(0, depth * down))))
    }

    /// Whether a wall beside an actor on the floor is low enough that it might be a step.
    #[inline]
    fn may_be_step(&self, wall: &Block, at: Point, down: i64) -> bool {
        let step_height = i64::from(self.store.details(self.slot).gait.step_height);
        step_height > 0 && (at - wall.bounds.corner(Point::new(0, -down))).y * down <= step_height + HEIGHT_SLACK
    }

    #[inline]
    fn contact(&self, block: &Block, at: Point, axis: Axis, sign: i64, fraction: f64) -> Contact {
        let size = self.actor.bounds.size();
        let twice = at.max(block.bounds.min + size) + (at + size).min(block.bounds.max);
        let normal = Point::along(axis, -sign);
        Contact {
            body: self.store.id(block.slot),
            cell: block.cell,
            tag: block.tag,
            point: ((self.actor.bounds.min * 2 + twice).real() * 0.5).to_units(),
            normal: Vector::new(normal.x as f64, normal.y as f64),
            fraction,
            effect: if self.actor.facing.is_some() { Effect::cancel(normal) } else { Effect::Project },
        }
    }

    #[inline]
    fn slide(&self, delta: Point, moved: &mut Moved) -> Option<BoxMove> {
        let (is_platformer, down) = (self.actor.facing.is_some(), -self.store.up(self.slot).y);
        let floor = side(Axis::Y, down);
        let (mut at, mut rest, mut left) = (Point::ZERO, delta, 1.0);
        let mut touches = self.touches(at)?;
        let may_cling = is_platformer && delta.y * down >= 0;
        let mut is_clinging = may_cling && touches.width[floor] > 0;
        let mut recorded = Point::new(i64::MAX, i64::MAX);
        while rest != Point::ZERO {
            let mut leg = rest;
            for axis in [Axis::Y, Axis::X] {
                let side = side(axis, rest[axis]);
                if rest[axis] == 0 || touches.width[side] == 0 {
                    continue;
                }
                let block = &self.blocks[touches.block[side]];
                is_clinging |= may_cling && side == floor;
                let may_steer = self.actor.steers_round_corners() && (!is_platformer || side == floor ^ 1);
                if may_steer
                    || self.store.record(block.slot).is_pushable()
                    || is_clinging && axis == Axis::X && self.may_be_step(block, at, down)
                {
                    return None;
                }
                if recorded[axis] != at[axis] {
                    moved.contacts.push(self.contact(block, at, axis, rest[axis].signum(), 1.0 - left));
                }
                (leg[axis], recorded[axis]) = (0, at[axis]);
            }
            if leg == Point::ZERO {
                break;
            } else if !leg.is_axial() && touches.corners & diagonal(leg.x > 0, leg.y > 0) != 0 {
                return None;
            }
            let (mut end, mut time) = self.advance(at, leg);
            if is_clinging {
                let extent = self.floor_extent(at, leg.x.signum(), down);
                if extent <= (end - at).x.abs() {
                    (end.x, time) = (at.x + extent * leg.x.signum(), extent as f64 / leg.x.abs() as f64);
                    if self.has_anything_to_snap_to(end, down) {
                        return None;
                    }
                    (is_clinging, rest.y) = (false, 0);
                }
            }
            if end == at {
                return None;
            }
            let remaining =
                |axis| if leg[axis] == 0 { round(rest[axis] as f64 * (1.0 - time)) } else { (at + rest - end)[axis] };
            (rest, at, left) = (Point::new(remaining(Axis::X), remaining(Axis::Y)), end, left * (1.0 - time));
            touches = self.touches(at)?;
        }
        let is_rising = is_platformer && !may_cling;
        let [left, right, low, high] = touches.width.map(|width| width > 0);
        let [top, bottom] = if self.store.y_up { [high, low] } else { [low, high] };
        let is_on_floor = may_cling & (touches.width[floor] > 0);
        if is_on_floor
            && [0, 1]
                .iter()
                .any(|&side| touches.width[side] > 0 && self.may_be_step(&self.blocks[touches.block[side]], at, down))
        {
            return None;
        }
        let (wall, ceiling) =
            (left | right | !is_platformer & (top | bottom), is_platformer & (touches.width[floor ^ 1] > 0));
        moved.touching = Touching { top, bottom, left, right, floor: is_on_floor, wall, ceiling };
        (moved.position, moved.delta) = ((self.actor.position() + at).to_units(), at.to_units());
        Some(BoxMove {
            by: at,
            footing: if is_rising { Footing::Rising } else { Footing::Plain },
            is_near_sensor: self.is_near_sensor,
        })
    }
}
