//! Which actors have walked into which. An actor walks into another that its own mask ignores, as an enemy does into a
//! shot. Geometry cannot tell that from a shot that was put inside its shooter, so it is noted when it happens.

use super::{Kind, Store, class};
use crate::geometry::{Convex, Pair, Region, overlap};
use crate::handle::BodyId;
use crate::lattice::Point;
use alloc::collections::BTreeMap;
use core::num::NonZeroU32;

/// An actor's slot, and another that has walked into it since it last moved, and has not walked out. With them is
/// the approach: the part of that walk that was square to the side that it came in by.
pub type Intrusions = BTreeMap<(u32, BodyId), Point>;

/// Of a walker that has come `by` this much.
fn approach(walker: &Convex, other: &Convex, by: Point) -> Point {
    let pair = Pair::new(walker, other);
    let obstacle = pair.obstacle();
    let normal = obstacle.entry(-by, by).map_or(by, |entry| obstacle.face_at(entry, -by, by).normal).unit();
    (normal * normal.dot(by.real())).round()
}

impl Store {
    pub fn approach(&self, walker: u32, actor: u32) -> Option<Point> {
        self.intrusions.get(&(actor, self.id(walker))).copied()
    }

    /// Call it once a body has gone `by`.
    #[inline]
    pub fn note_intrusions(&mut self, walker: u32, by: Point) {
        if self.may_be_walked_into_by(walker) && by != Point::ZERO {
            self.update_intrusions(walker, by);
        }
    }

    #[inline(never)]
    fn update_intrusions(&mut self, walker: u32, by: Point) {
        let own = *self.record(walker);
        if own.kind != Kind::Actor || !own.is_enabled() {
            return;
        }
        for slot in self.near(&Region::swept(own.bounds, -by), class::blocked_by(own.layer)) {
            let other = self.record(slot);
            if other.kind != Kind::Actor || !other.heeds(&own) || own.heeds(other) {
                continue;
            }
            let (shape, theirs) = (self.convex(walker), self.convex(slot));
            match (overlap(&shape.shifted(-by), &theirs), overlap(&shape, &theirs)) {
                (false, true) => _ = self.intrusions.insert((slot, self.id(walker)), approach(&shape, &theirs, by)),
                (true, false) => _ = self.intrusions.remove(&(slot, self.id(walker))),
                _ => {}
            }
        }
    }

    /// For an actor that has moved: whoever is still inside it no longer counts as having walked in.
    #[inline]
    pub fn forget_intruders(&mut self, actor: u32) {
        if !self.intrusions.is_empty() {
            let least = BodyId { slot: 0, generation: NonZeroU32::MIN };
            self.intrusions.extract_if((actor, least)..(actor + 1, least), |_, _| true).for_each(drop);
        }
    }

    /// For a body that is about to be removed or teleported.
    pub fn withdraw_from_intrusions(&mut self, slot: u32) {
        self.forget_intruders(slot);
        if !self.intrusions.is_empty() && self.may_be_walked_into_by(slot) {
            let own = self.record(slot);
            for other in self.near(&own.bounds.into(), class::blocked_by(own.layer)) {
                self.intrusions.remove(&(other, self.id(slot)));
            }
        }
    }
}
