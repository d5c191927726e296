//! Chooses the size of cells from the sizes of the bodies, so that there is nothing to tune.

use super::level::Group;
use super::table::FINE_BITS;
use crate::lattice::Bounds;
use alloc::vec::Vec;

/// Each level is 4 times coarser than the last.
const LEVEL_BITS: u32 = 2;
/// However large the others are, the finest cell is at most this many times what the smallest tenth would want.
const MOST_SPREAD: i64 = 16;

/// The finest cells are `1 << shift` steps wide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Scale {
    actor_shift: u32,
    scenery_shift: u32,
}

/// The size that nine in ten of these do not pass, unless giants would spoil it.
fn usual_size(mut sizes: Vec<i64>) -> Option<i64> {
    let last = sizes.len().checked_sub(1)?;
    let small = *sizes.select_nth_unstable(last / 10).1;
    let large = *sizes.select_nth_unstable(last * 9 / 10).1;
    Some(large.min(small * MOST_SPREAD))
}

impl Scale {
    /// A cell holds a usual body, an actor and its move side by side, so that an actor's move looks in two cells by two.
    pub fn suiting(bodies: impl Iterator<Item = (Bounds, Group)>) -> Self {
        let (mut actors, mut scenery) = (Vec::new(), Vec::new());
        for (bounds, group) in bodies {
            if group.are_actors { &mut actors } else { &mut scenery }.push(bounds.larger_side());
        }
        let (actor, scenery) = (usual_size(actors), usual_size(scenery));
        let shift = |own: Option<i64>| {
            let own = own.or(actor).or(scenery).unwrap_or(0);
            ((own + 2 * actor.unwrap_or(0)) as u64).next_power_of_two().ilog2().max(FINE_BITS)
        };
        Self { actor_shift: shift(actor), scenery_shift: shift(scenery) }
    }

    /// Of the finest level whose cells are no smaller than the body.
    pub fn shift_for(self, bounds: Bounds, group: Group) -> u32 {
        let mut shift = if group.are_actors { self.actor_shift } else { self.scenery_shift };
        while bounds.larger_side() > 1 << shift {
            shift += LEVEL_BITS;
        }
        shift
    }
}
