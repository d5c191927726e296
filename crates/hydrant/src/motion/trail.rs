//! What a slide leaves behind: where it went, and what it met.

use super::deflect::{Course, Style};
use super::nearby::Nearby;
use super::options::Response;
use super::outcome::{Contact, Effect};
use super::sweep::Surface;
use super::tolerances::PAST_TOUCH;
use crate::lattice::Point;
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
    pub is_one_way: bool,
    pub is_walking: bool,
}

#[derive(Default)]
pub struct Trail {
    /// Each point reached, with the share of the request done by then.
    pub path: SmallVec<[(Point, f64); 16]>,
    pub impacts: SmallVec<[Impact; 4]>,
}

impl Trail {
    /// Notes a contact, unless it only goes on with a recent one. `elapsed` is the share of the request that is done.
    #[inline(always)]
    pub fn record(&mut self, nearby: &Nearby, style: Style, surface: &Surface, course: Course, elapsed: f64) {
        let is_slid_on = nearby[surface.neighbour].response == Response::Slide;
        if !(is_slid_on && self.is_continued_by(nearby, surface, course.at)) {
            self.add(nearby, style, surface, course, elapsed);
        }
    }

    #[inline(always)]
    fn add(&mut self, nearby: &Nearby, style: Style, surface: &Surface, course: Course, elapsed: f64) {
        let (Course { at, rest }, normal) = (course, surface.face.normal);
        let neighbour = &nearby[surface.neighbour];
        let facing = style.facing(normal);
        let effect = match neighbour.response {
            Response::Stop => Effect::Halt,
            Response::Bounce => Effect::Reflect,
            _ => facing.map_or(Effect::Project, Effect::Cancel),
        };
        let contact = Contact { effect, ..nearby.contact(&neighbour.piece, normal, at, elapsed) };
        let (is_one_way, is_walking) = (neighbour.is_one_way(), style.walking().is_some());
        self.impacts.push(Impact { contact, at, normal, rest, is_one_way, is_walking });
    }

    #[inline(always)]
    fn is_continued_by(&self, nearby: &Nearby, surface: &Surface, at: Point) -> bool {
        let face = &surface.face;
        let is_same_part = |contact: &Contact| {
            let piece = &nearby[surface.neighbour].piece;
            (contact.body.slot, contact.tag) == (piece.source.slot, piece.tag)
                && contact.cell == piece.cell_touched_by(&nearby.mover().shifted(at), face.normal).0
        };
        let is_same_surface = |impact: &Impact| {
            if face.is_round() && is_same_part(&impact.contact) {
                return impact.normal.dot(face.normal) > 0;
            }
            if face.is_axial() {
                return impact.normal == face.normal && face.normal.dot(at - impact.at) == 0;
            }
            impact.normal.same_direction(face.normal) && (face.gap(impact.at) - face.gap(at)).abs() <= PAST_TOUCH as f64
        };
        for impact in self.impacts.iter().rev().take(REMEMBERED_IMPACTS) {
            if impact.contact.effect == Effect::Reflect {
                break;
            } else if (impact.at, impact.normal) == (at, face.normal) || is_same_surface(impact) {
                return true;
            }
        }
        false
    }
}
