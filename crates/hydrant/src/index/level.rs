//! The bodies of one size class, in a grid whose cells suit them.

use super::broad_phase::{Listed, Slots};
use super::table::{ANYWHERE, Table, rough, span};
use crate::geometry::Region;
use crate::growth::reserve_one;
use crate::lattice::{Axis, Bounds, Point};
use alloc::vec::Vec;

/// Up to this many bodies are quicker to scan than to look up.
const FEW: usize = 8;

/// A body may reach half a cell past the cells that list it, so a small one is listed once, by its minimum corner.
#[derive(Debug)]
pub struct Level {
    /// A cell is `1 << shift` steps wide.
    pub shift: u32,
    pub members: Vec<u32>,
    /// Every class that a member has had since the level was last empty.
    pub classes: u64,
    entries: usize,
    /// Encloses every cell that has listed a member since the level was last empty.
    extent: Bounds,
    table: Table,
}

impl Clone for Level {
    fn clone(&self) -> Self {
        Self { members: self.members.clone(), table: self.table.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.members.clone_from(&source.members);
        self.table.clone_from(&source.table);
        (self.shift, self.classes, self.entries, self.extent) =
            (source.shift, source.classes, source.entries, source.extent);
    }
}

impl Level {
    pub fn new(shift: u32) -> Self {
        Self { shift, members: Vec::new(), classes: 0, entries: 0, extent: Bounds::EMPTY, table: Table::default() }
    }

    #[inline]
    fn cell(&self, point: Point) -> Point {
        Point::new(point.x >> self.shift, point.y >> self.shift)
    }

    #[inline]
    fn overhang(&self) -> Point {
        Point::new(1, 1) * (1 << (self.shift - 1))
    }

    #[inline]
    fn listing(&self, bounds: Bounds) -> Bounds {
        Bounds { min: self.cell(bounds.min), max: self.cell((bounds.max - self.overhang()).max(bounds.min)) }
    }

    pub fn add(&mut self, slot: u32, bodies: &[impl Listed]) {
        reserve_one(&mut self.members);
        self.members.push(slot);
        self.entries += self.most_entries(bodies[slot as usize].bounds());
        if self.table.exists() && self.table.suits(self.entries) {
            self.link(slot, &bodies[slot as usize]);
        } else if self.members.len() > FEW {
            self.table = Table::with_room_for(self.entries);
            for index in 0..self.members.len() {
                self.link(self.members[index], &bodies[self.members[index] as usize]);
            }
        }
    }

    /// Removes the member at `place`, and gives the one that took that place.
    pub fn remove(&mut self, place: usize, bounds: Bounds) -> Option<u32> {
        let slot = self.members.swap_remove(place);
        self.entries -= self.most_entries(bounds);
        if self.members.is_empty() {
            *self = Self::new(self.shift);
        } else if self.table.exists() {
            self.unlink(slot, bounds);
        }
        self.members.get(place).copied()
    }

    /// It depends on the size alone, so that it does not change as a body moves.
    fn most_entries(&self, bounds: Bounds) -> usize {
        let span = self.cell((bounds.size() - self.overhang()).max(Point::ZERO));
        ((span.x + 1) * (span.y + 1)) as usize
    }

    #[inline]
    fn is_small(&self, bounds: Bounds) -> bool {
        bounds.larger_side() <= self.overhang().x
    }

    /// For a small body, which has one entry.
    #[inline(always)]
    pub fn shift_within_cell(&mut self, slot: u32, to: Bounds) {
        if self.table.exists() {
            self.table.update(self.cell(to.min), slot, to, self.shift);
        }
    }

    /// `body` is already at its new place.
    #[inline]
    pub fn relink(&mut self, slot: u32, from: Point, body: &impl Listed) {
        if self.table.exists() {
            self.unlink(slot, body.bounds().shifted(from - body.bounds().min));
            self.link(slot, body);
        }
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    fn link(&mut self, slot: u32, body: &impl Listed) {
        let (bounds, cells) = (body.bounds(), self.listing(body.bounds()));
        if !self.extent.encloses(cells) {
            self.extent = self.extent.union(cells);
        }
        if self.is_small(bounds) && !body.is_sought_often() {
            return self.table.add(cells.min, slot, ANYWHERE);
        }
        cells.each_point(|cell| self.table.add(cell, slot, rough(bounds, cell, self.shift)));
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    fn unlink(&mut self, slot: u32, bounds: Bounds) {
        self.listing(bounds).each_point(|cell| self.table.remove(cell, slot));
    }

    /// Passes on at least the members that meet `region`, some perhaps more than once.
    #[inline(always)]
    pub fn find(&self, region: &Region, bodies: &[impl Listed], visit: &mut impl FnMut(u32, bool)) {
        if !self.table.exists() {
            return self.scan(region.bounds, bodies, visit);
        }
        let (first, last) = (self.cell(region.bounds.min - self.overhang()), self.cell(region.bounds.max));
        if (last.x - first.x) | (last.y - first.y) > 1
            || self.table.find_in_square(first, region.bounds, self.shift, visit).is_none()
        {
            let mut found = Slots::new();
            self.find_widely(*region, Bounds { min: first, max: last }, bodies, &mut found);
            for &slot in &found {
                visit(slot, false);
            }
        }
    }

    #[inline(always)]
    fn scan(&self, region: Bounds, bodies: &[impl Listed], visit: &mut impl FnMut(u32, bool)) {
        for &slot in &self.members {
            // Most are far away on x alone, which is quick to see and easy to predict.
            let bounds = bodies[slot as usize].bounds();
            if (bounds.min.x - region.max.x - 1) & (region.min.x - bounds.max.x - 1) < 0 && region.meets(bounds) {
                visit(slot, true);
            }
        }
    }

    #[inline(never)]
    fn find_widely(&self, region: Region, cells: Bounds, bodies: &[impl Listed], found: &mut Slots) {
        let Bounds { min, max } = cells.intersection(self.extent);
        if min.x > max.x || min.y > max.y {
            return;
        }
        let per_row = region.cell_count(self.shift) / (cells.size().y + 1) as f64;
        if per_row.min((max.x + 1 - min.x) as f64) * (max.y + 1 - min.y) as f64 > self.members.len() as f64 {
            return found
                .extend(self.members.iter().copied().filter(|&slot| region.meets(bodies[slot as usize].bounds())));
        }
        for y in min.y..max.y + 1 {
            let (left, right) = region.span(y << self.shift, ((y + 1) << self.shift) + self.overhang().y);
            let row = span(&region.bounds, Axis::Y, y, self.shift);
            for x in ((left - self.overhang().x) >> self.shift).max(min.x)..(right >> self.shift).min(max.x) + 1 {
                self.table.find_in_cell(Point::new(x, y), span(&region.bounds, Axis::X, x, self.shift), row, found);
            }
        }
    }
}
