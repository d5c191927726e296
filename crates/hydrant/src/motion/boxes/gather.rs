//! Turns the bodies and tiles round an actor into blocks, or finds that they are more than boxes.

use super::Actor;
use super::blocks::{Block, Blocks};
use crate::geometry::edges;
use crate::index::Grid;
use crate::lattice::{Axis, Bounds, Point};
use crate::motion::lips::lip_height;
use crate::motion::steps::HEIGHT_SLACK;
use crate::motion::surface::{PROBE, REACH};
use crate::shape::{Cell, Filling};
use crate::store::{Form, Kind, Record};
use crate::vector::Side;

/// What a body or tile is to one actor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nature {
    Nothing,
    Sensor { is_box: bool },
    Box { open: Option<Side> },
    OtherShape { is_one_way: bool },
}

impl Nature {
    #[inline]
    fn new(kind: Kind, is_box: bool, open: Option<Side>, is_in_mask: bool) -> Self {
        match kind {
            Kind::Sensor => Self::Sensor { is_box },
            _ if !is_in_mask => Self::Nothing,
            _ if is_box => Self::Box { open },
            _ => Self::OtherShape { is_one_way: open.is_some() },
        }
    }

    /// With the tile's bounds, from the corner of its cell.
    #[inline(always)]
    pub fn of_tile(grid: &Grid, cell: Cell, body: &Record, mask: u32) -> (Self, Bounds) {
        let tile = grid.kind(cell);
        let (is_box, bounds) = match &tile.filling {
            Filling::Shapes(shapes) => (shapes.is_box(), shapes.bounds),
            _ => (true, Bounds { min: Point::ZERO, max: grid.cell_size }),
        };
        let kind = if tile.sensor { Kind::Sensor } else { body.kind };
        (Self::new(kind, is_box, tile.one_way.or(body.facing), tile.layer.unwrap_or(body.layer) & mask != 0), bounds)
    }
}

pub struct Surroundings {
    start: Bounds,
    delta: Point,
    pub blocks: Blocks,
    /// The rise that would leave the actor exactly on a one-way surface that it starts in.
    pub surfacing: Option<i64>,
    pub may_cross_sensor: bool,
}

impl Surroundings {
    #[inline(always)]
    pub fn new(start: Bounds, delta: Point) -> Self {
        Self { start, delta, blocks: Blocks::new(), surfacing: None, may_cross_sensor: false }
    }

    /// `None` if the move may touch anything that blocks and is not a box.
    #[inline(always)]
    pub(super) fn gather(&mut self, actor: &Actor, near: &[u32]) -> Option<()> {
        for &slot in near {
            let body = actor.store.record(slot);
            if !body.is_plain_box() {
                self.add_any(actor, slot)?;
            } else if body.layer & actor.record.mask != 0 {
                self.blocks.try_push(Block { bounds: body.bounds, slot, cell: None }).ok()?;
            }
        }
        Some(())
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    #[cfg_attr(not(target_arch = "wasm32"), inline(never))]
    fn add_any(&mut self, actor: &Actor, slot: u32) -> Option<()> {
        let (body, mask) = (actor.store.record(slot), actor.record.mask);
        if let Some(grid) = actor.store.grid(slot) {
            return self.add_tiles(actor, slot, grid);
        }
        let nature = Nature::new(body.kind, body.form == Form::Box, body.one_way(), body.layer & mask != 0);
        self.add(nature, Block { bounds: body.bounds, slot, cell: None }, actor)
    }

    #[inline(always)]
    fn add_tiles(&mut self, actor: &Actor, slot: u32, grid: &Grid) -> Option<()> {
        let (body, mask, mut is_plain) = (actor.store.record(slot), actor.record.mask, true);
        let region = self.start.swept(self.delta).grown(REACH);
        let all_block = grid.is_all_boxes & body.blocks_all_round(mask);
        grid.each_meeting(&region.shifted(-body.bounds.min).into(), |cell: Cell| {
            let block = Block { bounds: grid.cell_bounds(cell).shifted(body.bounds.min), slot, cell: Some(cell) };
            is_plain &= if all_block {
                self.blocks.try_push(block).is_ok()
            } else {
                let (nature, bounds) = Nature::of_tile(grid, cell, body, mask);
                let block = Block { bounds: bounds.shifted(block.bounds.min), ..block };
                !region.meets(block.bounds) || self.add(nature, block, actor).is_some()
            };
        });
        is_plain.then_some(())
    }

    #[inline]
    fn add(&mut self, nature: Nature, block: Block, actor: &Actor) -> Option<()> {
        match nature {
            Nature::Nothing => {}
            Nature::Sensor { is_box } => {
                let stays_in =
                    [Point::ZERO, self.delta].iter().all(|&by| self.start.shifted(by).overlaps(block.bounds));
                self.may_cross_sensor |= !(is_box && stays_in) && self.start.swept(self.delta).overlaps(block.bounds);
            }
            Nature::Box { open: None } => self.blocks.try_push(block).ok()?,
            Nature::Box { open: Some(side) } => self.add_one_way(block, Point::toward(side, actor.store.y_up))?,
            Nature::OtherShape { is_one_way: false } => self.add_polygon(block, actor)?,
            Nature::OtherShape { .. } => return None,
        }
        Some(())
    }

    /// A polygon acts as its bounds do for an actor that stays away from its slanted edges, as on top of a slope.
    #[inline(never)]
    fn add_polygon(&mut self, block: Block, actor: &Actor) -> Option<()> {
        let polygon = actor.store.sole_polygon(block.slot, block.cell)?;
        let step_height = i64::from(actor.store.settings(actor.slot).gait.step_height);
        let margin = PROBE + 2 * lip_height(self.start) + step_height + HEIGHT_SLACK;
        let (from, to) = (self.start.shifted(-block.bounds.min), self.start.shifted(self.delta - block.bounds.min));
        let stays_away = |(a, b): (Point, Point)| {
            let outward = (b - a).right();
            let (end, sign) = (Bounds::between(a, b).corner(-outward), outward.signum());
            let is_past = |axis| [from, to].iter().all(|own| (end - own.corner(-outward))[axis] * sign[axis] > margin);
            outward.is_axial() || is_past(Axis::X) || is_past(Axis::Y)
        };
        edges(polygon.points).all(stays_away).then(|| self.blocks.try_push(block).ok())?
    }

    /// A one-way box is its open edge alone, and that only for an actor that starts clear of it.
    #[inline]
    fn add_one_way(&mut self, mut block: Block, open: Point) -> Option<()> {
        let line = block.bounds.corner(open).y;
        let rise = line - self.start.corner(-open).y;
        // A longer move could pass beside the edge and end up against its back.
        if open.y == 0 || self.delta.y.abs() >= self.start.size().y {
            return None;
        } else if rise * open.y <= 0 {
            (block.bounds.min.y, block.bounds.max.y) = (line, line);
            return self.blocks.try_push(block).ok();
        }
        let is_reached = rise * open.y <= self.delta.y * open.y;
        (!is_reached || self.surfacing.replace(rise).is_none_or(|other| other == rise)).then_some(())
    }
}
