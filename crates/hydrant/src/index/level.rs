//! The bodies of one size class, in a grid whose cells suit them.

use super::broad_phase::Listed;
use super::table::{Table, rough};
use crate::geometry::Region;
use crate::lattice::{Bounds, Point};
use alloc::vec::Vec;

/// Up to this many bodies are quicker to scan than to look up.
const FEW: usize = 8;

/// A body may reach half a cell past the cells that list it, so a small one is listed once, by its minimum corner.
#[derive(Debug, Default)]
pub struct Level {
    /// A cell is `1 << shift` steps wide.
    pub shift: u32,
    pub members: Vec<u32>,
    /// Every class that a member has had since the level was last empty.
    pub classes: u64,
    entries: usize,
    table: Table,
}

impl Clone for Level {
    fn clone(&self) -> Self {
        Self { members: self.members.clone(), table: self.table.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.members.clone_from(&source.members);
        self.table.clone_from(&source.table);
        (self.shift, self.classes, self.entries) = (source.shift, source.classes, source.entries);
    }
}

fn cells(range: Bounds) -> impl Iterator<Item = Point> {
    (range.min.y..=range.max.y).flat_map(move |y| (range.min.x..=range.max.x).map(move |x| Point::new(x, y)))
}

impl Level {
    pub fn new(shift: u32) -> Self {
        Self { shift, ..Self::default() }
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
        self.members.push(slot);
        self.entries += self.most_entries(bodies[slot as usize].bounds());
        if self.table.exists() && self.table.suits(self.entries) {
            self.link(slot, bodies[slot as usize].bounds());
        } else if self.members.len() > FEW {
            self.table = Table::with_room_for(self.entries);
            for index in 0..self.members.len() {
                self.link(self.members[index], bodies[self.members[index] as usize].bounds());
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
    pub fn shift_body(&mut self, slot: u32, from: Bounds, to: Bounds) {
        if !self.table.exists() {
            return;
        }
        let listing = self.listing(to);
        if listing.min == listing.max && listing == self.listing(from) {
            self.table.update(listing.min, slot, rough(to, listing.min, self.shift));
        } else {
            self.unlink(slot, from);
            self.link(slot, to);
        }
    }

    fn link(&mut self, slot: u32, bounds: Bounds) {
        cells(self.listing(bounds)).for_each(|cell| self.table.add(cell, slot, rough(bounds, cell, self.shift)));
    }

    fn unlink(&mut self, slot: u32, bounds: Bounds) {
        cells(self.listing(bounds)).for_each(|cell| self.table.remove(cell, slot));
    }

    /// Passes on each member that meets `region`: once, or for a band once for each row of cells.
    #[inline]
    pub fn each_meeting<B: Listed>(&self, region: &Region, bodies: &[B], mut visit: impl FnMut(u32, &B)) {
        let rows = (region.bounds.min.y - self.overhang().y) >> self.shift..=region.bounds.max.y >> self.shift;
        let is_small = region.bounds.size().longest() >> self.shift < 2;
        if !self.table.exists() || !is_small && region.cell_count(self.shift) > self.members.len() as f64 {
            let members = self.members.iter().map(|&slot| (slot, &bodies[slot as usize]));
            return members.filter(|(_, body)| region.meets(body.bounds())).for_each(|(slot, body)| visit(slot, body));
        }
        for y in *rows.start()..*rows.end() + 1 {
            let (left, right) = region.span(y << self.shift, ((y + 1) << self.shift) + self.overhang().y);
            let first =
                Point::new((left - self.overhang().x) >> self.shift, if region.is_band() { y } else { *rows.start() });
            for x in first.x..(right >> self.shift) + 1 {
                let cell = Point::new(x, y);
                self.table.each_meeting(cell, rough(region.bounds, cell, self.shift), |slot| {
                    let body = &bodies[slot as usize];
                    // Of the cells that list the body, only the first one visited reports it.
                    let listing = self.listing(body.bounds());
                    if (listing.min.max(first) == cell)
                        & listing.meets(Bounds::point(cell))
                        & region.meets(body.bounds())
                    {
                        visit(slot, body);
                    }
                });
            }
        }
    }
}
