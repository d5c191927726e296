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
    a.dot(b) > 0 && a.unit().cross(b.unit()).abs() <= NEARLY_PARALLEL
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
            // In a notch between two pieces the mover is a hair below both, so it looks from where it came.
            let from = at - (self.rest.unit() * REACH as f64).round();
            self.field.cover(Bounds::point(at));
            self.field.each_face_near(from, height + REACH, |item, face| {
                let is_other = item.piece.source != lip.piece.source;
                // A corner that is exactly level with the surface is a seam, which needs no detour.
                if face.is_axial() && lip.face.is_axial() && face.gap(at) == 0.0 && lip.face.margin(at) == 0.0 {
                    return;
                }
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
        let (way, heading) = (whole.goal - at, (whole.goal - at).unit());
        let behind = |end: Point| (at - end).real().dot(heading);
        // The mover must have come along the base. One that only starts here is the far side of a corner.
        if behind(base.ends[0]).max(behind(base.ends[1])) <= height as f64 {
            return None;
        }
        let span = if lip.is_round() { (-behind(lip.ends[0])).max(0.0) } else { 0.0 } + (3 * REACH) as f64;
        let share = (span / way.real().length()).min(1.0);
        let on_base = |offset: Point| base.rest_on(at + offset, axis);
        // A pointed mover can be hooked under a lip, so it backs off first if it can.
        let start =
            Some(on_base((heading * (-2 * height) as f64).round())).filter(|&back| self.field.solid_at(back).is_none());
        let (start, outward) = (start.unwrap_or(at), Point::along(axis, base.normal[axis].signum()));
        let raised = self.field.advance(start, start + outward * (height - round(base.gap(start))).max(0)).end;
        let lift = raised - base.rest_on(raised, axis);
        let ahead = on_base(Point::along(axis.other(), way.scaled(share)[axis.other()]));
        let across = self.field.reach(raised, ahead + lift).filter(|_| ahead[axis.other()] != at[axis.other()])?;
        let drop = self.field.advance(across, ahead);
        let is_level = drop.hit.is_none_or(|top| are_nearly_parallel(top.face.normal, base.normal));
        let leg = Leg { goal: drop.end, share: whole.share * share, ..whole };
        is_level.then_some(Detour { waypoints: [raised, across], leg })
    }
}
