//! A throng is too heavy for one of its own kind to shove. Otherwise each move in a packed horde would move all of it.

use crate::index::Slots;
use crate::motion::view::View;
use crate::store::class;

/// How many neighbours make a throng. Packed circles have 16 or more, and those in a row have 4.
const THRONG: usize = 10;

/// Whether a top-down actor will not be moved by `pusher`, which it could push in turn.
pub fn holds_against(view: View, actor: u32, pusher: u32) -> bool {
    let (store, bounds) = (view.store, view.bounds(actor));
    if store.settings(actor).gait.is_some() || store.settings(pusher).pushable_by & store.record(actor).layer == 0 {
        return false;
    }
    let (size, mut near) = (bounds.larger_side(), Slots::new());
    let around = bounds.grown(size - 1);
    view.find_near(&around.into(), class::on(store.record(actor).mask), Some(actor), &mut near);
    let is_neighbour = |&&other: &&u32| {
        let theirs = view.bounds(other);
        other != actor && store.record(other).is_pushable() && 2 * theirs.larger_side() >= size && theirs.meets(around)
    };
    near.iter().filter(is_neighbour).count() >= THRONG
}
