//! Works out moves. It reads the store and returns a plan; it never changes anything.

mod boxes;
mod carry;
mod corners;
mod deflect;
mod escape;
mod field;
mod frame;
mod glide;
mod ground;
mod lips;
mod one_way;
mod options;
mod outcome;
mod push;
mod quick;
mod slide;
mod slot_map;
mod solid;
mod steps;
mod surface;
mod touching;
mod travel;
mod view;

pub use field::{Field, Scope};
pub use options::{MoveOptions, OneWays, Response};
#[cfg(feature = "_bindings")]
pub use outcome::Effect;
pub use outcome::{Contact, Crush, Displaced, Moved, Touching};
pub use quick::{QuickMove, quick_move};
pub use travel::{Mover, blocks};
pub use view::{Pending, View};

use crate::lattice::Point;
use crate::store::{Kind, Store};
use travel::{Drive, Order, Travel};

/// Adds all that a move would displace to `pending`, and describes the move in a new `moved`.
pub fn plan_move(
    store: &Store,
    pending: &mut Pending,
    slot: u32,
    delta: Point,
    options: &MoveOptions,
    moved: &mut Moved,
) {
    let record = store.record(slot);
    if !record.is_enabled() {
        pending.shift(slot, delta, store.memory(slot));
    } else if record.kind == Kind::Actor {
        let (order, mut travel) = (Order { options: *options, ..Order::new(delta, Drive::Own) }, Travel::default());
        push::drive(store, pending, slot, &order, None, &mut travel);
        travel.describe(moved);
        travel.add_to(pending, slot);
    } else {
        solid::plan(store, pending, slot, delta, moved);
    }
    moved.complete(store, pending, slot);
}

/// As `plan_move`, to the nearest free place however far that is.
pub fn plan_separation(store: &Store, pending: &mut Pending, slot: u32) -> Moved {
    let mut moved = Moved::default();
    if store.record(slot).is_enabled() {
        let mut travel = Travel::default();
        Mover::new(store.into(), slot).travel(&Order::new(Point::ZERO, Drive::Separation), &mut travel);
        travel.describe(&mut moved);
        travel.add_to(pending, slot);
    }
    moved.complete(store, pending, slot);
    moved
}
