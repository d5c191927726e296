//! Where a rider goes when its carrier turns. It keeps its own angle, and its place on the carrier.

use super::nearby::Nearby;
use super::plan::Plan;
use super::stroke::{Stroke, Swing};
use super::sweep;
use super::tolerances::PAST_TOUCH;
use super::travel::{Drive, Mover, Order};
use super::view::View;
use crate::lattice::Point;
use crate::store::{Seat, Store};

/// Where a stroke asks a rider to go.
#[derive(Clone, Copy)]
pub struct Wish {
    pub by: Point,
    /// It is known to be clear of its carrier there.
    pub is_settled: bool,
}

/// For a rider that has not yet moved in the stroke. One that `stands` keeps the place under its foot, and any other that
/// of its middle.
pub fn wish(store: &Store, plan: &mut Plan, rider: u32, stands: bool, (stroke, swing): (Stroke, Swing)) -> Wish {
    let shape = View::new(store, plan).convex(rider);
    let (gait, size) = (store.settings(rider).gait.filter(|_| stands), shape.bounds.larger_side());
    let foot = |[left, right]: [Point; 2]| left + (right - left).scaled(0.5);
    let offset = gait.map_or(shape.bounds.center(), |gait| foot(shape.extreme(-gait.up.vector()))) - swing.pivot;

    // A flat foot is lifted off its place as the floor tilts. That does not count as having moved.
    let lift_off = |seat: &Seat| {
        let stray = offset - seat.offset_at(swing.from);
        let Some(gait) = gait else { return (stray == Point::ZERO).then_some(stray) };
        let (aside, above) = (gait.across().of(stray), gait.up.of(stray));
        (aside.abs() <= PAST_TOUCH && above.abs() <= size).then(|| gait.up * above)
    };
    let on = store.id(swing.slot);
    let seats = &mut plan.turned.get_or_insert_default().seats;
    let last = seats.get(&rider).copied().or(store.seat(rider)).filter(|seat| seat.on == on);
    let (seat, lift) = last.and_then(|seat| Some((seat, lift_off(&seat)?))).unwrap_or_else(|| {
        let seat = Seat { on, offset, angle: swing.from };
        seats.insert(rider, seat);
        (seat, Point::ZERO)
    });
    let by = stroke.delta + seat.offset_at(swing.from + swing.by) + lift - offset;

    let settled = gait.and_then(|gait| {
        let rise = gait.up * (2 * stroke.sway(size) + PAST_TOUCH);
        let is_carrier = |slot: u32| slot == swing.slot;
        let mover = Mover::new(View::new(store, plan).showing(&is_carrier), rider);
        landing(&mover, by + rise, by - rise)
    });
    Wish { by: settled.unwrap_or(by), is_settled: settled.is_some() }
}

/// Where a straight fall ends, if it starts free and lands.
fn landing(mover: &Mover, from: Point, to: Point) -> Option<Point> {
    let order = Order::new(Point::ZERO, Drive::Carried);
    let mut nearby = Nearby::new(mover.scope(&order), mover.gait());
    nearby.cover_leg(from, to - from);
    if nearby.first_solid_at(from).is_some() {
        return None;
    }
    let fall = sweep::advance(&mut nearby, from, to);
    fall.hit.map(|_| fall.end)
}
