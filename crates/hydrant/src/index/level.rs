//! The bodies of one size class, in a grid whose cells suit them.

use super::broad_phase::{Listed, Slots};
use super::stripes::Stripes;
use super::table::{ANYWHERE, Table, rough, span};
use crate::geometry::Region;
use crate::growth::reserve_one;
use crate::lattice::{Axis, Bounds, Point};
use alloc::vec::Vec;

/// Up to this many bodies, such as the walls of a room, are quicker to test than to look up.
const MOST_SCANNED: usize = 4;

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
    /// Of these two, the stripes serve until there are too many members for them.
    table: Table,
    stripes: Stripes,
}

impl Clone for Level {
    fn clone(&self) -> Self {
        Self { members: self.members.clone(), table: self.table.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.members.clone_from(&source.members);
        self.table.clone_from(&source.table);
        (self.shift, self.classes, self.entries, self.extent, self.stripes) =
            (source.shift, source.classes, source.entries, source.extent, source.stripes);
    }
}

impl Level {
    pub fn new(shift: u32) -> Self {
        let (table, stripes) = Default::default();
        Self { shift, members: Vec::new(), classes: 0, entries: 0, extent: Bounds::EMPTY, table, stripes }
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
        } else if !self.table.exists() && self.members.len() <= Stripes::MOST_BODIES {
            self.stripes.set(self.members.len() - 1, self.listing(bodies[slot as usize].bounds()));
        } else {
            self.table = Table::with_room_for(self.entries);
            for index in 0..self.members.len() {
                self.link(self.members[index], &bodies[self.members[index] as usize]);
            }
        }
    }

    /// Removes the member at `place`, and gives the one that took that place.
    pub fn remove(&mut self, place: usize, bodies: &[impl Listed]) -> Option<u32> {
        let slot = self.members.swap_remove(place);
        let (bounds, moved) = (bodies[slot as usize].bounds(), self.members.get(place).copied());
        self.entries -= self.most_entries(bounds);
        if self.members.is_empty() {
            *self = Self::new(self.shift);
        } else if self.table.exists() {
            self.unlink(slot, bounds);
        } else {
            self.stripes.set(self.members.len(), Bounds::EMPTY);
            moved.into_iter().for_each(|slot| self.stripes.set(place, self.listing(bodies[slot as usize].bounds())));
        }
        moved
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
    pub fn relink(&mut self, slot: u32, place: impl FnOnce() -> usize, from: Point, body: &impl Listed) {
        let bounds = body.bounds();
        if !self.table.exists() {
            self.stripes.set(place(), self.listing(bounds));
        } else if self.is_small(bounds) {
            self.table.remove(self.cell(from), slot);
            self.link_small(slot, body);
        } else {
            self.unlink(slot, bounds.shifted(from - bounds.min));
            self.link(slot, body);
        }
    }

    #[inline(always)]
    fn link_small(&mut self, slot: u32, body: &impl Listed) {
        let cell = self.cell(body.bounds().min);
        self.include(Bounds::point(cell));
        self.table.add(
            cell,
            slot,
            if body.is_sought_often() { rough(body.bounds(), cell, self.shift) } else { ANYWHERE },
        );
    }

    #[inline(always)]
    fn include(&mut self, cells: Bounds) {
        if !self.extent.encloses(cells) {
            self.extent = self.extent.union(cells);
        }
    }

    fn link(&mut self, slot: u32, body: &impl Listed) {
        let (bounds, cells) = (body.bounds(), self.listing(body.bounds()));
        if self.is_small(bounds) {
            return self.link_small(slot, body);
        }
        self.include(cells);
        cells.each_point(|cell| self.table.add(cell, slot, rough(bounds, cell, self.shift)));
    }

    fn unlink(&mut self, slot: u32, bounds: Bounds) {
        self.listing(bounds).each_point(|cell| self.table.remove(cell, slot));
    }

    /// Passes on at least the members that meet `region`, some perhaps more than once.
    #[inline(always)]
    pub fn find(&self, region: &Region, bodies: &[impl Listed], visit: &mut impl FnMut(u32)) {
        if let [only] = self.members[..] {
            return visit(only);
        } else if self.members.len() <= MOST_SCANNED {
            let meets = |other: Bounds, axis| {
                other.min[axis] <= region.bounds.max[axis] && region.bounds.min[axis] <= other.max[axis]
            };
            for &slot in &self.members {
                let bounds = bodies[slot as usize].bounds();
                if meets(bounds, Axis::X) && meets(bounds, Axis::Y) {
                    visit(slot);
                }
            }
            return;
        }
        let cells = Bounds { min: self.cell(region.bounds.min - self.overhang()), max: self.cell(region.bounds.max) };
        let is_square = cells.size().x | cells.size().y <= 1;
        if !self.table.exists() {
            let mut places = if is_square { self.stripes.in_square(cells) } else { !0 >> (32 - self.members.len()) };
            while places != 0 {
                visit(self.members[places.trailing_zeros() as usize]);
                places &= places - 1;
            }
        } else if !is_square || self.table.find_in_square(cells.min, region.bounds, self.shift, visit).is_none() {
            let mut found = Slots::new();
            self.find_widely(*region, cells, bodies, &mut found);
            for &slot in &found {
                visit(slot);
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
