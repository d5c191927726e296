//! What a slide leaves behind: where it went, and what it met.

use super::outcome::{Contact, Effect};
use super::tolerances::PAST_TOUCH;
use crate::geometry::Face;
use crate::lattice::Point;
use crate::store::Source;
use smallvec::SmallVec;

/// How many impacts back a surface is still the same one, as when an actor slides between a floor and a low roof.
const REMEMBERED_IMPACTS: usize = 4;

/// A contact, with what pushing needs to know of it.
#[derive(Debug, Clone, Copy)]
pub struct Impact {
    pub contact: Contact,
    pub at: Point,
    pub normal: Point,
    /// What the mover still meant to do.
    pub rest: Point,
    /// The way that it would push.
    pub thrust: Point,
    pub is_one_way: bool,
}

#[derive(Default)]
pub struct Trail {
    /// Each point reached, with the share of the request done by then.
    pub path: SmallVec<[(Point, f64); 16]>,
    pub impacts: SmallVec<[Impact; 4]>,
}

impl Trail {
    /// Whether sliding on this face of `source` only goes on with a recent impact.
    #[inline]
    pub fn is_continued_by(&self, face: &Face, source: Source, at: Point) -> bool {
        let is_same_surface = |impact: &Impact| {
            if face.is_round() && impact.contact.body.slot == source.slot && impact.contact.cell == source.cell {
                return impact.normal.dot(face.normal) > 0;
            }
            let slack = if face.is_axial() { 0.0 } else { PAST_TOUCH as f64 };
            impact.normal.same_direction(face.normal) && (face.gap(impact.at) - face.gap(at)).abs() <= slack
        };
        let recent = self.impacts.iter().rev().take(REMEMBERED_IMPACTS);
        recent.take_while(|impact| impact.contact.effect != Effect::Reflect).any(is_same_surface)
    }
}
