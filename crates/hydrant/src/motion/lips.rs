//! Level data is noisy, and exact arithmetic would turn that noise into walls. So a mover that slides along a surface
//! steps over the lips on it that are far too small to see.

use super::field::Field;
use super::slide::{Detour, Leg, Slide};
use super::surface::{PROBE, REACH, Surface};
use crate::geometry::Face;
use crate::lattice::{Bounds, Point, round};
use smallvec::SmallVec;

/// The sine of the greatest angle between the surface before a lip and the one after it.
const NEARLY_PARALLEL: f64 = 1.0 / 12.0;

/// The highest lip that a mover of this size steps over. Rounding alone makes lips of two steps.
#[inline]
pub fn lip_height(mover: Bounds) -> i64 {
    ((mover.smaller_side() - 1) / 1024).max(2)
}

pub fn are_nearly_parallel(a: Point, b: Point) -> bool {
    a.dot(b) > 0 && a.real().unit().cross(b.real().unit()).abs() <= NEARLY_PARALLEL
}

impl Field<'_> {
    pub(super) fn lip(&self) -> i64 {
        lip_height(self.mover.bounds)
    }
}

impl Slide<'_, '_> {
    /// Whether a small move in this direction would step over these blockers.
    #[inline]
    pub fn is_mere_lip(&mut self, blockers: &[Surface], direction: Point) -> bool {
        let rest = core::mem::replace(&mut self.rest, direction * PROBE);
        let is_lip = self.over_lip(blockers).is_some();
        self.rest = rest;
        is_lip
    }

    pub fn over_lip(&mut self, blockers: &[Surface]) -> Option<Detour> {
        let (at, height) = (self.at, self.field.lip());
        let may_be_lip = |surface: &&Surface| {
            surface.face.is_round() || surface.face.radius == 0 && surface.face.margin(at) <= height as f64
        };
        for lip in blockers.iter().filter(may_be_lip) {
            let mut bases = SmallVec::<[Face; 4]>::new();
            self.field.cover(Bounds::point(at));
            self.field.each_face_near(at, height, |item, face| {
                let is_other = self.field.items[item].piece.source != lip.piece.source;
                // A round mover meets a lip at a glancing angle, and any other head on.
                if is_other
                    && !face.is_round()
                    && are_nearly_parallel(face.normal, lip.face.normal) == lip.face.is_round()
                {
                    bases.push(face);
                }
            });
            if let Some(detour) = bases.iter().find_map(|base| self.along_over(base, &lip.face, height)) {
                return Some(detour);
            }
        }
        None
    }

    fn along_over(&mut self, base: &Face, lip: &Face, height: i64) -> Option<Detour> {
        let (at, axis) = (self.at, base.normal.major_axis());
        let whole = self.deflect(base).filter(|leg| lip.normal.dot(leg.goal - at) < 0)?;
        // The mover must have come along the base. One that only starts here is the far side of a corner.
let behind = |end: Point| (at - end).real().dot((whole.goal - at).real().unit());
if behind(base.ends[0]).max(behind(base.ends[1])) <= height as f64 {
    return None;
}
let span = if lip.is_round() { (-behind(lip.ends[0])).max(0.0) as i64 } else { 0 } + 3 * REACH;
        let share = (span as f64 / (whole.goal - at)[axis.other()].abs() as f64).min(1.0);
        let outward = Point::along(axis, base.normal[axis].signum());
        let raised = self.field.advance(at, at + outward * (height - round(base.gap(at))).max(0)).end;
        let forward = (whole.goal - at).scaled(share);
        let forward = if base.normal.is_axial() { Point::along(axis.other(), forward[axis.other()]) } else { forward };
        let across = self.field.reach(raised, raised + forward).filter(|_| raised != at && forward != Point::ZERO)?;
        let drop = self.field.advance(across, across - (raised - at));
        let is_level = drop.hit.is_none_or(|top| are_nearly_parallel(top.face.normal, base.normal));
        is_level.then_some(Detour {
            waypoints: [raised, across],
            leg: Leg { goal: drop.end, share: whole.share * share, ..whole },
        })
    }
}
