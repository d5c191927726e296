//! Grids at several scales that size themselves to the bodies in them.

use super::level::Level;
use super::table::Table;
use crate::geometry::Region;
use crate::growth::reserve_one;
use crate::lattice::{Bounds, Point};
use alloc::vec::Vec;
use smallvec::SmallVec;

/// Each level is 8 times coarser than the last.
const LEVEL_BITS: u32 = 3;
/// A body goes in the finest level where it is under this many cells long.
const MOST_CELLS: i64 = 6;

/// The finest cell is at most this many times twice as large as the small actors want, however large the others are.
const MOST_SPREAD: u32 = 4;

pub type Slots = SmallVec<[u32; 32]>;

/// What the broad phase needs to know of a body.
pub trait Listed {
    fn bounds(&self) -> Bounds;
    /// Whether it is of the kind that makes most queries, and so sets the size of a cell.
    fn sets_scale(&self) -> bool;
    /// Whether it is worth an update on every move to let queries cull it within its cell.
    fn is_sought_often(&self) -> bool;
}

#[derive(Debug, Default)]
pub struct BroadPhase {
    /// Two for each scale, so that a query which does not want the rarely sought bodies can skip them all.
    levels: Vec<Level>,
    /// A bit for each level that has members.
    in_use: u64,
    base_shift: u32,
    /// For each slot, its place among its level's members.
    places: Vec<u32>,
    /// The cell size is chosen again after as many additions as there were bodies at the last choice.
    additions_left: usize,
}

impl Clone for BroadPhase {
    fn clone(&self) -> Self {
        Self { levels: self.levels.clone(), places: self.places.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.levels.clone_from(&source.levels);
        self.places.clone_from(&source.places);
        (self.in_use, self.base_shift, self.additions_left) = (source.in_use, source.base_shift, source.additions_left);
    }
}

/// The index by which `counts` add up to more than this share of their total.
fn percentile(counts: &[u64], percent: u64) -> u32 {
    let (wanted, mut sum) = (counts.iter().sum::<u64>() * percent / 100, 0);
    counts
        .iter()
        .take_while(|&count| {
            sum += count;
            sum <= wanted
        })
        .count() as u32
}

impl BroadPhase {
    #[inline]
    fn level_of(&self, body: &impl Listed) -> usize {
        let (mut level, mut cells) =
            (usize::from(!body.is_sought_often()), body.bounds().larger_side() >> self.base_shift);
        while cells >= MOST_CELLS {
            (level, cells) = (level + 2, cells >> LEVEL_BITS);
        }
        level
    }

    /// `classes` gives bits for a slot, by which a query can skip a whole level.
    pub fn add(&mut self, slot: u32, bodies: &[impl Listed], classes: impl Fn(u32) -> u64) {
        if self.additions_left == 0 {
            self.choose_scale(slot, bodies, &classes);
        }
        self.additions_left -= 1;
        self.place(slot, bodies, classes(slot));
    }

    fn choose_scale(&mut self, newcomer: u32, bodies: &[impl Listed], classes: impl Fn(u32) -> u64) {
        let members: Vec<u32> = self.levels.iter().flat_map(|level| &level.members).copied().collect();
        let all = || members.iter().chain([&newcomer]).map(|&slot| &bodies[slot as usize]);
        let any_sets_scale = all().any(Listed::sets_scale);
        let counted = all().filter(|body| body.sets_scale() || !any_sets_scale);
        let mut counts = [0; 64];
        counted.for_each(|body| {
            counts[(2 * body.bounds().larger_side() as u64).next_power_of_two().ilog2() as usize] += 1
        });
        let shift = percentile(&counts, 90).min(percentile(&counts, 10) + MOST_SPREAD).max(Table::LEAST_SHIFT);

        self.additions_left = members.len() + 1;
        if shift != self.base_shift {
            (self.base_shift, self.levels, self.in_use) = (shift, Vec::new(), 0);
            members.iter().for_each(|&slot| self.place(slot, bodies, classes(slot)));
        }
    }

    fn place(&mut self, slot: u32, bodies: &[impl Listed], classes: u64) {
        let level = self.level_of(&bodies[slot as usize]);
        self.in_use |= 1 << level;
        while self.levels.len() <= level {
            self.levels.push(Level::new(self.base_shift + LEVEL_BITS * (self.levels.len() as u32 / 2)));
        }
        reserve_one(&mut self.places);
        self.places.resize(self.places.len().max(slot as usize + 1), 0);
        let level = &mut self.levels[level];
        self.places[slot as usize] = level.members.len() as u32;
        level.classes |= classes;
        level.add(slot, bodies);
    }

    pub fn remove(&mut self, slot: u32, bodies: &[impl Listed]) {
        let (level, place) = (self.level_of(&bodies[slot as usize]), self.places[slot as usize]);
        if let Some(moved) = self.levels[level].remove(place as usize, bodies) {
            self.places[moved as usize] = place;
        }
        self.in_use &= !(u64::from(self.levels[level].members.is_empty()) << level);
    }

    /// `body` is already at its new place.
    #[inline(always)]
    pub fn shift_body(&mut self, slot: u32, from: Point, body: &impl Listed) {
        let to = body.bounds();
        let is_small = to.larger_side() <= 1 << (self.base_shift - 1);
        if !is_small || ((to.min.x ^ from.x) | (to.min.y ^ from.y)) >> self.base_shift != 0 {
            self.relink(slot, from, body);
        } else if body.is_sought_often() {
            self.levels[0].shift_within_cell(slot, to);
        }
    }

    #[cfg_attr(target_arch = "wasm32", inline)]
    #[cfg_attr(not(target_arch = "wasm32"), inline(never))]
    fn relink(&mut self, slot: u32, from: Point, body: &impl Listed) {
        let level = self.level_of(body);
        self.levels[level].relink(slot, || self.places[slot as usize] as usize, from, body);
    }

    /// The only body that may be of these classes, if there is just one.
    #[inline(always)]
    pub fn sole(&self, classes: u64) -> Option<&u32> {
        let (mut left, mut sole) = (self.in_use, None);
        while left != 0 {
            let level = &self.levels[left.trailing_zeros() as usize];
            left &= left - 1;
            if level.classes & classes != 0 {
                let (None, [only]) = (sole, &level.members[..]) else { return None };
                sole = Some(only);
            }
        }
        sole
    }

    /// Passes on, in no fixed order, at least the bodies of these classes whose bounds meet `region`, some perhaps twice.
    #[inline(always)]
    pub fn find(&self, region: &Region, classes: u64, bodies: &[impl Listed], mut visit: impl FnMut(u32)) {
        let mut left = self.in_use;
        while left != 0 {
            let level = &self.levels[left.trailing_zeros() as usize];
            left &= left - 1;
            if level.classes & classes != 0 {
                level.find(region, bodies, &mut visit);
            }
        }
    }
}
