//! The broad phase: finds the bodies that are near a region.
//!
//! Bodies are in grids that size themselves, one for each group and size of body. Long thin ones that lie too close
//! together for a grid are in trees instead. It only culls: its order never decides a result.

mod diagonals;
mod level;
mod scale;
mod table;

pub use level::{Classes, Group, Listed};

use crate::geometry::Region;
use crate::growth::reserve_one;
use crate::lattice::{Bounds, Point};
use alloc::vec::Vec;
use diagonals::Diagonals;
use level::{Level, Place, visit_if_met};
use scale::Scale;
use smallvec::SmallVec;

pub type Slots = SmallVec<[u32; 32]>;

/// Each level that a search wants costs a look-up. So past this many, new groups share levels.
const MOST_SEPARATE_LEVELS: usize = 12;
/// In a `Place`, for a body that is among the diagonals.
const NO_LEVEL: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct Index {
    /// An empty one is free to be used again.
    levels: Vec<Level>,
    diagonals: Diagonals,
    /// Every class that an actor has ever had.
    actor_classes: Classes,
    /// By slot.
    places: Vec<Place>,
    scale: Scale,
    /// The scale is chosen again after as many additions as there were bodies at the last choice.
    additions_left: usize,
}

impl Clone for Index {
    fn clone(&self) -> Self {
        Self { levels: self.levels.clone(), diagonals: self.diagonals.clone(), places: self.places.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.levels.clone_from(&source.levels);
        self.diagonals.clone_from(&source.diagonals);
        self.places.clone_from(&source.places);
        (self.actor_classes, self.scale, self.additions_left) =
            (source.actor_classes, source.scale, source.additions_left);
    }
}

impl Index {
    pub fn add(&mut self, slot: u32, group: Group, classes: Classes, bodies: &[impl Listed]) {
        reserve_one(&mut self.places);
        self.places.resize(self.places.len().max(slot as usize + 1), Place::default());
        if self.additions_left == 0 {
            self.choose_scale(slot, group, bodies);
        }
        self.additions_left -= 1;
        self.actor_classes |= if group.are_actors { classes } else { 0 };
        self.add_to_level(slot, group, classes, bodies);
    }

    fn choose_scale(&mut self, newcomer: u32, group: Group, bodies: &[impl Listed]) {
        let members = self.levels.iter().flat_map(|level| level.members().map(|slot| (slot, level.group)));
        let sizes = members.chain([(newcomer, group)]).map(|(slot, group)| (bodies[slot as usize].bounds(), group));
        let scale = Scale::suiting(sizes);
        self.additions_left = self.levels.iter().map(Level::len).sum::<usize>() + 1;
        if core::mem::replace(&mut self.scale, scale) != scale {
            for level in core::mem::take(&mut self.levels) {
                level.members().for_each(|slot| self.add_to_level(slot, level.group, level.classes, bodies));
            }
        }
    }

    fn add_to_level(&mut self, slot: u32, group: Group, classes: Classes, bodies: &[impl Listed]) {
        let number = self.level_for(group, self.scale.shift_for(bodies[slot as usize].bounds(), group));
        self.places[slot as usize].level = number as u32;
        self.levels[number].add(slot, classes, bodies, &mut self.places);
    }

    fn level_for(&mut self, group: Group, shift: u32) -> usize {
        let in_use = || (0..).zip(&self.levels).filter(|(_, level)| level.len() > 0);
        let existing = |group: Group| in_use().find(|(_, level)| (level.group, level.shift) == (group, shift));
        let has_own = existing(group).is_some() || in_use().count() < MOST_SEPARATE_LEVELS;
        let group = if has_own { group } else { Group { key: u64::MAX, ..group } };
        if let Some((number, _)) = existing(group) {
            return number;
        }
        let free = self.levels.iter().position(|level| level.len() == 0).unwrap_or(self.levels.len());
        self.levels.resize_with(self.levels.len().max(free + 1), Level::default);
        self.levels[free] = Level::new(group, shift);
        free
    }

    pub fn remove(&mut self, slot: u32, bodies: &[impl Listed]) {
        match self.places[slot as usize].level {
            NO_LEVEL => self.diagonals.remove(slot),
            level => self.levels[level as usize].remove(slot, bodies, &mut self.places),
        }
    }

    /// For a body whose minimum corner was at `from`. One that may be a diagonal must then be given to `file_diagonal`.
    #[inline(always)]
    pub fn shift(&mut self, slot: u32, from: Point, to: Bounds) {
        if let Some(level) = self.levels.get_mut(self.places[slot as usize].level as usize) {
            level.shift(slot, from, to, &mut self.places);
        }
    }

    /// Whether a long thin body belongs in the trees: it is there already, or its cell is crowded.
    pub fn is_diagonal_wanted(&self, slot: u32, bounds: Bounds) -> bool {
        self.levels.get(self.places[slot as usize].level as usize).is_none_or(|level| level.is_crowded_at(bounds))
    }

    /// Puts a body in the trees, at its present place. It lies within the convex hull of `outline`.
    pub fn file_diagonal(&mut self, slot: u32, outline: Vec<Point>, classes: Classes, bodies: &[impl Listed]) {
        self.remove(slot, bodies);
        self.places[slot as usize].level = NO_LEVEL;
        self.diagonals.add(slot, outline, classes);
    }

    /// Whether any one actor may be of some class of `a` and of some class of `b`.
    #[inline(always)]
    pub fn may_have_actor_of_both(&self, a: Classes, b: Classes) -> bool {
        let has_both = |classes: Classes| classes & a != 0 && classes & b != 0;
        has_both(self.actor_classes) && self.levels.iter().any(|level| has_both(level.classes))
    }

    /// The side of the smallest cell that a search for these classes looks in.
    #[inline]
    pub fn finest_cell(&self, classes: Classes) -> Option<i64> {
        let searched = self.levels.iter().filter(|level| level.classes & classes != 0 && !level.is_scanned());
        searched.map(|level| 1 << level.shift).min()
    }

    /// Passes on, in no fixed order, the bodies of these classes whose bounds meet `region`, some perhaps twice, and
    /// perhaps some of other classes.
    #[inline(always)]
    pub fn find(&self, region: &Region, classes: Classes, bodies: &[impl Listed], mut visit: impl FnMut(u32)) {
        for level in &self.levels {
            if level.classes & classes != 0 {
                level.find(region, bodies, &mut visit);
            }
        }
        if self.diagonals.classes & classes != 0 {
            self.diagonals.find(*region, &mut |slot| visit_if_met(region, bodies, slot, &mut visit));
        }
    }
}
