//! Puts bodies in the broad phase, and finds them there.

use super::{Geometry, Kind, Store};
use crate::geometry::{Region, add_enclosing_points};
use crate::index::{Classes, Group, Slots};
use crate::lattice::{Bounds, Point};
use alloc::vec::Vec;

/// What a search of the broad phase can ask for.
pub mod class {
    use crate::index::Classes;

    pub const ACTOR: Classes = 1 << 96;
    /// Even a body on no layer has this one.
    pub const ANY: Classes = 1 << 97;

    /// Bodies on any of these layers.
    #[inline]
    pub fn on(layers: u32) -> Classes {
        layers.into()
    }

    /// Sensors, and grids with sensor tiles, that see any of these layers.
    #[inline]
    pub fn sensing(layers: u32) -> Classes {
        on(layers) << 32
    }

    /// Actors that any of these layers block.
    #[inline]
    pub fn blocked_by(layers: u32) -> Classes {
        on(layers) << 64
    }
}

/// A box or capsule that is this many times longer than wide may be kept among the diagonals.
const THIN: i64 = 8;
/// So may any slanted shape of up to this many pieces. A larger one has a tree of its own.
const MOST_DIAGONAL_PIECES: usize = 16;

impl Store {
    /// The layers of the body and of its parts or tiles.
    #[inline]
    pub fn layers(&self, slot: u32) -> u32 {
        self.record(slot).layer | self.geometry_of(slot).own_layers()
    }

    fn classes(&self, slot: u32) -> Classes {
        let record = self.record(slot);
        let role = match record.kind {
            Kind::Actor => class::ACTOR | class::blocked_by(record.mask),
            _ if record.senses() => class::sensing(record.mask),
            _ => 0,
        };
        class::ANY | class::on(self.layers(slot)) | role
    }

    /// Solids seldom pile up, so all of them are one group.
    fn group(&self, slot: u32) -> Group {
        let record = self.record(slot);
        let key = match record.kind {
            Kind::Solid => 0,
            Kind::Actor => record.layer.into(),
            Kind::Sensor => u64::from(record.mask) << 32 | u64::from(record.layer),
        };
        Group { are_actors: record.kind == Kind::Actor, key }
    }

    pub fn list(&mut self, slot: u32) {
        if self.record(slot).is_enabled() {
            self.sensing += usize::from(self.record(slot).senses());
            self.index.add(slot, self.group(slot), self.classes(slot), &self.records);
            self.file_if_diagonal(slot);
            self.note_change(slot);
        }
    }

    pub(super) fn unlist(&mut self, slot: u32) {
        if self.record(slot).is_enabled() {
            self.sensing -= usize::from(self.record(slot).senses());
            self.index.remove(slot, &self.records);
            self.note_change(slot);
        }
    }

    /// For watchers. Listing, unlisting and shifting call it, which leaves only the editing of a tile.
    #[inline(never)]
    pub fn note_change(&mut self, slot: u32) {
        if self.record(slot).kind != Kind::Actor {
            self.journal.note(slot, self.records.len());
        }
    }

    #[inline(always)]
    pub fn shift(&mut self, slot: u32, by: Point) {
        let record = &mut self.records[slot as usize];
        let from = record.bounds.min;
        record.bounds = record.bounds.shifted(by);
        if record.is_enabled() {
            self.index.shift(slot, from, record.bounds);
            if record.kind != Kind::Actor {
                self.file_if_diagonal(slot);
                self.note_change(slot);
            }
        }
    }

    #[inline(never)]
    fn file_if_diagonal(&mut self, slot: u32) {
        let record = self.record(slot);
        let may_be_thin = match &self.geometry[slot as usize] {
            Geometry::Plain => record.bounds.larger_side() / THIN >= record.bounds.smaller_side(),
            Geometry::Compound(compound) => compound.len() <= MOST_DIAGONAL_PIECES,
            Geometry::Grid(_) => false,
        };
        if may_be_thin && record.kind != Kind::Actor && self.index.is_diagonal_wanted(slot, record.bounds) {
            let mut outline = Vec::new();
            self.own_pieces(slot, |piece| add_enclosing_points(&piece.convex, &mut outline));
            self.index.file_diagonal(slot, outline, self.classes(slot), &self.records);
        }
    }

    /// Whether any actor may be blocked by this one although it does not block this one, as a bullet is.
    #[inline]
    pub fn may_be_walked_into_by(&self, actor: u32) -> bool {
        let record = self.record(actor);
        self.index.may_have_actor_of_both(class::blocked_by(record.layer), class::on(!record.mask))
    }

    /// How far a search for these classes goes before it has to look in new cells. `None` if it has no cells to look in.
    #[inline]
    pub fn finest_cell(&self, classes: Classes) -> Option<i64> {
        self.index.finest_cell(classes)
    }

    /// Passes on, in no fixed order, the bodies of these classes whose bounds meet `region`, some perhaps twice, and
    /// perhaps some of other classes.
    #[inline(always)]
    pub fn each_near(&self, region: &Region, classes: Classes, visit: impl FnMut(u32)) {
        self.index.find(region, classes, &self.records, visit);
    }

    /// As `near`, into an empty list, for a short move of the body in `own`, which is left out.
    #[inline(never)]
    pub fn find_around(&self, own: u32, bounds: &Bounds, classes: Classes, slots: &mut Slots) {
        self.each_near(
            &Region::from(*bounds),
            classes,
            #[inline(always)]
            |slot| {
                if slot != own {
                    slots.push(slot);
                }
            },
        );
        put_in_order(slots);
    }

    /// As `each_near`, by slot and once each.
    pub fn near(&self, region: &Region, classes: Classes) -> Slots {
        let mut slots = Slots::new();
        self.add_near(region, classes, None, &mut slots);
        slots
    }

    /// Adds what `near` gives, other than `except`, and leaves the whole list in order.
    #[inline(never)]
    pub fn add_near(&self, region: &Region, classes: Classes, except: Option<u32>, slots: &mut Slots) {
        self.each_near(
            region,
            classes,
            #[inline(always)]
            |slot| {
                if Some(slot) != except {
                    slots.push(slot);
                }
            },
        );
        put_in_order(slots);
    }
}

#[inline(always)]
fn put_in_order(slots: &mut Slots) {
    if slots.len() > 1 {
        sort_slots(slots);
    }
}

#[inline(never)]
fn sort_slots(slots: &mut Slots) {
    slots.sort_unstable();
    slots.dedup();
}
