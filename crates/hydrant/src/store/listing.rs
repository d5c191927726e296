//! Puts bodies in the broad phase, and finds them there.

use super::diagonals::Diagonals;
use super::{Geometry, Kind, Store, class};
use crate::geometry::{Convex, Region};
use crate::index::Slots;
use crate::lattice::Bounds;
use crate::sort::Arrange;

impl Store {
    pub fn list(&mut self, slot: u32) {
        let record = *self.record(slot);
        if !record.is_enabled() {
            return;
        }
        self.sensing += usize::from(record.senses());
        if let Geometry::Compound(compound) = &self.geometry[slot as usize]
            && let Some(convex) = compound.sole_piece().filter(|_| record.kind != Kind::Actor)
            && self.depth_at_center(record.bounds) >= Diagonals::CROWD
        {
            self.diagonals.add(slot, Convex { bounds: record.bounds, ..convex });
        } else {
            self.add_to_index(slot);
        }
    }

    fn depth_at_center(&self, bounds: Bounds) -> usize {
        self.near(&Bounds::point(bounds.min + bounds.size().scaled(0.5)).into(), class::ANY).len()
    }

    pub(super) fn add_to_index(&mut self, slot: u32) {
        let Self { records, geometry, index, .. } = self;
        index.add(slot, records, |slot| records[slot as usize].classes(&geometry[slot as usize]));
    }

    pub(super) fn unlist(&mut self, slot: u32) {
        if self.record(slot).is_enabled() {
            if !self.diagonals.remove(slot) {
                self.index.remove(slot, &self.records);
            }
            self.sensing -= usize::from(self.record(slot).senses());
        }
    }

    /// Adds, in no fixed order, at least the bodies of these classes whose bounds meet `region`, some perhaps twice.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn find_candidates(&self, region: &Region, classes: u64, found: &mut Slots) {
        self.index.find(region, classes, &self.records, |slot| {
            if region.bounds.meets(self.record(slot).bounds) {
                found.push(slot)
            }
        });
        if !self.diagonals.is_empty() {
            self.diagonals.find(*region, found);
        }
    }

    /// The bodies of these classes whose bounds meet `region`, by slot.
    #[inline]
    pub fn near(&self, region: &Region, classes: u64) -> Slots {
        let mut slots = Slots::new();
        self.find_near(region, classes, &mut slots);
        slots
    }

    /// As `near`, into an empty list.
    #[inline(never)]
    pub fn find_near(&self, region: &Region, classes: u64, slots: &mut Slots) {
        self.find_candidates(region, classes, slots);
        self.sift(region, classes, slots);
    }

    /// Turns candidates into what `near` gives.
    pub fn sift(&self, region: &Region, classes: u64, slots: &mut Slots) {
        let (all, mut count) = (&mut slots[..], 0);
        if all.len() > 1 {
            all.arrange_quickly();
        }
        for index in 0..all.len() {
            let slot = all[index];
            let is_new = count == 0 || all[count - 1] != slot;
            all[count] = slot;
            count += usize::from(is_new & region.meets(self.record(slot).bounds) & (self.classes(slot) & classes != 0));
        }
        slots.truncate(count);
    }
}
