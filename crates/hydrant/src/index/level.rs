//! The bodies of one group and size, in a grid whose cells are no smaller than they are. Each is listed once, in the cell
//! of its minimum corner.

use super::table::{Entry, RoughBounds, Table};
use crate::geometry::Region;
use crate::lattice::{Bounds, Point};

/// What the broad phase needs to know of a body.
pub trait Listed {
    fn bounds(&self) -> Bounds;
}

/// Bits by which a search says what it wants, so that it can skip whole levels.
pub type Classes = u128;

/// Bodies of different groups are kept apart, so that a pile of one costs nothing to a search for another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Group {
    pub are_actors: bool,
    pub key: u64,
}

/// Where a body is listed.
#[derive(Debug, Clone, Copy, Default)]
pub struct Place {
    pub level: u32,
    entry: Entry,
}

#[derive(Debug, Default)]
pub struct Level {
    /// Every class that a member has had since the level was last empty.
    pub classes: Classes,
    pub group: Group,
    /// A cell is `1 << shift` steps wide.
    pub shift: u32,
    len: usize,
    /// The greatest size that a member has had, which is how far one can reach out of its cell.
    reach: Point,
    /// Encloses every cell that has listed a member.
    extent: Bounds,
    table: Table,
}

impl Clone for Level {
    fn clone(&self) -> Self {
        Self { table: self.table.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        let mut table = core::mem::take(&mut self.table);
        table.clone_from(&source.table);
        *self = Self { table, ..*source };
    }
}

#[inline(always)]
pub fn visit_if_met(region: &Region, bodies: &[impl Listed], slot: u32, visit: &mut impl FnMut(u32)) {
    if region.meets(bodies[slot as usize].bounds()) {
        visit(slot);
    }
}

impl Level {
    pub fn new(group: Group, shift: u32) -> Self {
        Self { group, shift, extent: Bounds::EMPTY, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn members(&self) -> impl Iterator<Item = u32> + '_ {
        self.table.slots()
    }

    /// A few bodies, such as the walls of a room, are quicker to test than to look up.
    #[inline]
    pub fn is_scanned(&self) -> bool {
        self.table.has_one_cell()
    }

    #[inline]
    fn cell(&self, point: Point) -> Point {
        Point::new(point.x >> self.shift, point.y >> self.shift)
    }

    pub fn is_crowded_at(&self, bounds: Bounds) -> bool {
        self.table.is_crowded_at(self.cell(bounds.min))
    }

    pub fn add(&mut self, slot: u32, classes: Classes, bodies: &[impl Listed], places: &mut [Place]) {
        let bounds = bodies[slot as usize].bounds();
        self.classes |= classes;
        self.reach = self.reach.max(bounds.size());
        self.set_len(self.len + 1, bodies, places);
        self.link(slot, bounds, places);
    }

    pub fn remove(&mut self, slot: u32, bodies: &[impl Listed], places: &mut [Place]) {
        self.unlink(slot, bodies[slot as usize].bounds().min, places);
        if self.len == 1 { *self = Self::default() } else { self.set_len(self.len - 1, bodies, places) }
    }

    fn set_len(&mut self, len: usize, bodies: &[impl Listed], places: &mut [Place]) {
        self.len = len;
        if !self.table.suits(len) {
            let former = core::mem::replace(&mut self.table, Table::with_room_for(len));
            former.slots().for_each(|slot| self.link(slot, bodies[slot as usize].bounds(), places));
        }
    }

    #[inline(always)]
    pub fn shift(&mut self, slot: u32, from: Point, to: Bounds, places: &mut [Place]) {
        if ((from.x ^ to.min.x) | (from.y ^ to.min.y)) >> self.shift != 0 {
            self.relink(slot, from, to, places);
        } else {
            self.table.update(places[slot as usize].entry, RoughBounds::new(to, self.shift));
        }
    }

    #[inline(never)]
    fn relink(&mut self, slot: u32, from: Point, to: Bounds, places: &mut [Place]) {
        self.unlink(slot, from, places);
        self.link(slot, to, places);
    }

    #[inline(always)]
    fn link(&mut self, slot: u32, bounds: Bounds, places: &mut [Place]) {
        let cell = self.cell(bounds.min);
        if !self.extent.encloses(Bounds::point(cell)) {
            self.extent = self.extent.union(Bounds::point(cell));
        }
        places[slot as usize].entry = self.table.add(cell, slot, RoughBounds::new(bounds, self.shift));
    }

    #[inline(always)]
    fn unlink(&mut self, slot: u32, corner: Point, places: &mut [Place]) {
        let entry = places[slot as usize].entry;
        let successor = self.table.remove(self.cell(corner), entry);
        places[successor as usize].entry = entry;
    }

    /// Passes on the members whose bounds meet `region`, some perhaps twice.
    #[inline(always)]
    pub fn find(&self, region: &Region, bodies: &[impl Listed], visit: &mut impl FnMut(u32)) {
        if self.is_scanned() {
            for &slot in self.table.first_slots(self.len) {
                visit_if_met(region, bodies, slot, visit);
            }
            return;
        }
        let cells = Bounds { min: self.cell(region.bounds.min - self.reach), max: self.cell(region.bounds.max) };
        let is_settled = cells.larger_side() <= 1
            && self.table.find_in_square(
                cells.min,
                region.bounds,
                self.shift,
                #[inline(always)]
                |slot| visit_if_met(region, bodies, slot, visit),
            );
        if !is_settled {
            let region = *region;
            self.find_widely(
                &region,
                cells,
                #[inline(always)]
                |slot| visit_if_met(&region, bodies, slot, visit),
            );
        }
    }

    #[inline(never)]
    fn find_widely(&self, region: &Region, cells: Bounds, mut visit: impl FnMut(u32)) {
        let Bounds { min, max } = cells.intersection(self.extent);
        let columns_of_row = |y: i64| {
            let (left, right) = region.span(y << self.shift, ((y + 1) << self.shift) + self.reach.y);
            ((left - self.reach.x) >> self.shift).max(min.x)..((right >> self.shift).min(max.x) + 1)
        };
        if min.x > max.x || min.y > max.y {
            return;
        }
        let per_row = region.cells_in_a_row(self.shift).min((max.x + 1 - min.x) as f64);
        if per_row * (max.y + 1 - min.y) as f64 > self.len as f64 {
            return self.members().for_each(visit);
        }
        for y in min.y..max.y + 1 {
            let columns = if region.is_band() { columns_of_row(y) } else { min.x..max.x + 1 };
            self.table.find_in_row(y, columns, region.bounds, self.shift, &mut visit);
        }
    }
}
