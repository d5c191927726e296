//! Works out moves. It reads the store and makes a plan; it never changes anything.
//!
//! Each file uses only those before it here.
//!
//! | Files | Job |
//! |---|---|
//! | `options`, `outcome`, `tolerances` | what a game asks and is told, and every margin |
//! | `plan`, `view` | the shifts so far, and the store as they leave it |
//! | `scope`, `nearby` | which pieces matter to a mover, gathered once |
//! | `rules/one_way`, `rules/burial` | which faces of those block |
//! | `sweep`, `seams`, `touches` | a straight leg, and what is touched at one place |
//! | `deflect`, `trail`, `slide` | the one loop: sweep, land, deflect |
//! | the rest of `rules` | what an actor does besides sliding |
//! | `shortcuts`, `travel` | one actor's move, from start to end |
//! | `carry`, `push`, `solid` | who goes along, who is pushed and who is crushed |

mod carry;
mod deflect;
mod nearby;
mod options;
mod outcome;
mod plan;
mod push;
mod rules;
mod scope;
mod seams;
mod shortcuts;
mod slide;
mod solid;
pub mod sweep;
mod tolerances;
mod touches;
mod trail;
mod travel;
mod view;

pub use nearby::Nearby;
pub use options::{MoveOptions, OneWays, Response};
#[cfg(feature = "_bindings")]
pub use outcome::Effect;
pub use outcome::{Contact, Crush, Displaced, Moved, Touching};
pub use plan::Plan;
pub use scope::{Scope, Seeker, blocks};
pub use touches::{Surfaces, Touches};
pub use travel::{Drive, Mover, Order, Travel};
pub use view::View;

use crate::lattice::Point;
use crate::store::{Kind, Store};

#[inline]
fn is_blockable(store: &Store, slot: u32) -> bool {
    store.record(slot).kind == Kind::Actor && store.record(slot).is_enabled()
}

/// As `travel_alone`, for when `plan_move` is to follow in any case.
pub fn travel(store: &Store, slot: u32, order: &Order, travel: &mut Travel) {
    if is_blockable(store, slot) {
        Mover::new(store.into(), slot).travel(order, travel);
    }
}

/// The first half of any move: an actor's own `travel`, with nobody pushed. Tells whether that is all, as it is when the
/// move concerns no other body and no sensor. Then `moved` is complete. Otherwise `plan_move` must follow.
#[inline(always)]
pub fn travel_alone(store: &Store, slot: u32, order: &Order, travel: &mut Travel, moved: &mut Moved) -> bool {
    if !is_blockable(store, slot) {
        return false;
    }
    Mover::new(store.into(), slot).own_travel(order, travel);
    let is_alone = !(travel.is_sensor_near || store.record(slot).leads() || travel.has_met_pushable(store));
    if is_alone {
        travel.describe(store, slot, moved);
    }
    is_alone
}

/// Adds all that a move displaces to `plan`, and completes `moved`.
pub fn plan_move(store: &Store, plan: &mut Plan, slot: u32, order: &Order, travel: &mut Travel, moved: &mut Moved) {
    if is_blockable(store, slot) {
        push::push_on(store, plan, slot, order, None, travel);
        travel.add_to(plan, slot);
        travel.describe(store, slot, moved);
    } else {
        if store.record(slot).is_enabled() {
            solid::move_solid(store, plan, slot, order.request, moved);
        } else {
            plan.shift(slot, order.request, store.memory(slot));
        }
        moved.set_end(store.record(slot).position(), order.request);
    }
    let others = plan.bodies().filter(|body| body.slot != slot && body.shift != Point::ZERO);
    moved.displaced.extend(others.map(|body| Displaced { body: store.id(body.slot), by: body.shift.to_units() }));
}
