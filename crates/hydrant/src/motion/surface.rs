//! Which surfaces a mover touches, and which of them block a direction. Seams are told from real corners here.

use super::field::{Field, Item, Role};
use super::lips::are_nearly_parallel;
use super::options::Response;
use super::outcome::Contact;
use crate::geometry::Face;
use crate::lattice::{Bounds, Point};
use crate::sort::Arrange;
use crate::store::{Kind, Piece};
use core::cmp::Ordering;
use smallvec::SmallVec;

/// A lattice point is seldom exactly on a slanted or round face, so this many steps from one count as touching it.
pub const REACH: i64 = 3;
/// The length of "a small move".
pub const PROBE: i64 = 1024;

#[derive(Debug, Clone, Copy)]
pub struct Surface<'a> {
    pub face: Face,
    pub piece: Piece<'a>,
    pub response: Response,
    /// How much of the mover's side lies against the piece.
    pub shared: i64,
}

pub type Surfaces<'a> = SmallVec<[Surface<'a>; 6]>;

#[derive(Debug, Clone, Copy)]
pub(super) struct Near {
    face: Face,
    item: usize,
    margin: f64,
    /// Covered by a neighbouring piece, as at a seam.
    is_hidden: bool,
}

impl Surface<'_> {
    /// The one ordering that breaks ties between surfaces met at once: the harder response, flat before round, level
    /// before steep, the wider touch, and last the piece.
    fn precedence(&self, other: &Self) -> Ordering {
        let softness = |surface: &Self| [Response::Stop, Response::Bounce].map(|hard| surface.response != hard);
        let [a, b] = [self, other].map(|surface| Point::new(surface.face.normal.x.abs(), surface.face.normal.y.abs()));
        (softness(self), self.face.is_round(), a.cross(b), other.shared, self.piece.source).cmp(&(
            softness(other),
            other.face.is_round(),
            0,
            self.shared,
            other.piece.source,
        ))
    }
}

impl<'a> Field<'a> {
    pub(super) fn surface(&self, item: &Item<'a>, face: Face, at: Point) -> Surface<'a> {
        let along = self.frame.world(face.normal).major_axis().other();
        let shared = self.mover.bounds.shifted(self.frame.world(at)).shared(item.piece.convex.bounds, along);
        Surface { face, piece: item.piece, response: item.response, shared }
    }

    pub fn contact(&self, surface: &Surface, at: Point, fraction: f64) -> Contact {
        let (mover, normal) = (self.mover.shifted(self.frame.world(at)), self.frame.world(surface.face.normal));
        let point = (mover.bounds.min.real() + mover.contact_point(&surface.piece.convex, normal)).to_units();
        Contact::new(self.scope.view.store, &surface.piece, point, normal, fraction)
    }

    #[inline]
    fn may_block(&self, item: &Item, face: &Face, at: Point) -> bool {
        match item.role {
            Role::Solid | Role::Shadow => self.burial.is_none() || self.blocks_buried(item, face, at),
            Role::OneWay { open } => self.holds(item, open, face, at),
            Role::Dropped | Role::Crossed => false,
        }
    }

    /// Passes on each face within `reach` of `at` that could block.
    pub(super) fn each_face_near(&self, at: Point, reach: i64, mut visit: impl FnMut(&Item, Face)) {
        for item in &self.items {
            self.obstacle(item).faces_near(at, reach, |face| {
                if self.may_block(item, &face, at) {
                    visit(item, face);
                }
            });
        }
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn find_near(&mut self, at: Point) {
        if self.near_at != Some(at) {
            self.find_near_afresh(at);
        }
    }

    fn find_near_afresh(&mut self, at: Point) {
        self.cover(Bounds::point(at));
        self.near.clear();
        (self.near_at, self.is_inside) = (Some(at), false);
        for (index, item) in self.items.iter().enumerate() {
            let add =
                |face: Face| self.near.push(Near { face, item: index, margin: face.margin(at), is_hidden: false });
            self.is_inside |= item.obstacle(&self.corners).faces_near(at, REACH, add) && item.role == Role::Solid;
        }
        self.keep_near(|field, near| field.may_block(&field.items[near.item], &near.face, at));
        if self.near.len() > 1 {
            for index in 0..self.near.len() {
                self.near[index].is_hidden = self.is_hidden(&self.near[index], &self.near, at);
            }
        }
        self.keep_near(|_, near| match near.face {
            face if face.is_round() => !near.is_hidden,
            // On an axial face the lattice is exact, so only a true touch counts.
            face => !face.is_axial() || near.margin >= 0.0 && face.gap(at) == 0.0,
        });
    }

    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    fn keep_near(&mut self, keep: impl Fn(&Self, &Near) -> bool) {
        let mut count = 0;
        for index in 0..self.near.len() {
            if keep(self, &self.near[index]) {
                self.near[count] = self.near[index];
                count += 1;
            }
        }
        self.near.truncate(count);
    }

    pub(super) fn is_inside(&mut self, at: Point) -> bool {
        self.find_near(at);
        self.is_inside
    }

    /// The usual touch, which needs no list and no ordering: one flat face, far from its ends.
    #[inline]
    pub(super) fn sole_face(&mut self, at: Point) -> Option<&Face> {
        self.find_near(at);
        let [near] = &self.near[..] else { return None };
        let is_clear_of_ends = near.margin >= PROBE.max(self.lip() + 1) as f64;
        (is_clear_of_ends && self.items[near.item].response == Response::Slide).then_some(&near.face)
    }

    #[inline]
    pub(super) fn sole_surface(&mut self, at: Point) -> Option<Surface<'a>> {
        let face = *self.sole_face(at)?;
        Some(self.surface(&self.items[self.near[0].item], face, at))
    }

    /// How far along a face to look, to see whether another piece covers it.
    pub(super) fn burial_test_distance(&self) -> i64 {
        (self.mover.bounds.smaller_side() / 2).min(256)
    }

    fn is_hidden(&self, near: &Near, all: &[Near], at: Point) -> bool {
        let face = &near.face;
        if face.is_round() {
            // Beside a seam, the next piece's corner is within reach at almost the angle of the true surface.
            let is_flush = |flat: &Face| {
                let (a, b) = (face.normal.unit(), flat.normal.unit());
                a.dot(b) > 0.0 && a.cross(b) * a.cross(b) * face.radius as f64 <= (4 * REACH) as f64
            };
            return all.iter().any(|other| !other.face.is_round() && is_flush(&other.face));
        }
        // A face that dips under another at a glancing angle stays within reach a long way.
        let far_end =
            |face: &Face| face.ends[usize::from((at - face.ends[0]).longest() < (at - face.ends[1]).longest())];
        let covers = |other: &Face| {
            let is_beneath = !other.clears(far_end(face)) && face.ends.iter().all(|&end| other.gap(end) <= 0.0);
            let goes_on =
                other.ends.iter().any(|&end| (end - at).real().dot((far_end(face) - at).unit()) > PROBE as f64);
            other.radius == 0 && is_beneath && goes_on
        };
        let is_glancing = |other: &&Near| are_nearly_parallel(other.face.normal, face.normal);
        if face.radius == 0 && !face.is_axial() && all.iter().filter(is_glancing).any(|other| covers(&other.face)) {
            return true;
        } else if face.radius > 0 || near.margin > (REACH + 1) as f64 {
            return false;
        }
        let inward = far_end(face) * 2 - face.ends[0] - face.ends[1];
        let share = (self.burial_test_distance() as f64 / inward.longest() as f64).min(0.5);
        // An actor that closes in from the opposite side makes no seam, and may yet be pushed away.
        let is_opposite = |item: &Item| {
            let mut faces = all.iter().filter(|near| core::ptr::eq(&self.items[near.item], item)).peekable();
            item.piece.kind == Kind::Actor
                && faces.peek().is_some()
                && faces.all(|near| near.face.normal.dot(face.normal) < 0)
        };
        !self.solids_at(face.rest_on(at + inward.scaled(share), face.normal.major_axis())).all(is_opposite)
    }

    pub(super) fn is_touching(&mut self, at: Point, surface: &Surface) -> bool {
        self.cover(Bounds::point(at));
        let mut items = self.items.iter().filter(|item| item.piece.source == surface.piece.source);
        items.any(|item| self.obstacle(item).is_within(REACH, at))
    }

    #[inline]
    pub(super) fn touches_anything(&mut self, at: Point) -> bool {
        self.find_near(at);
        !self.near.is_empty()
    }

    /// A quick first test, before asking for `blockers`.
    #[inline]
    pub(super) fn may_be_blocked(&mut self, at: Point, direction: Point) -> bool {
        self.find_near(at);
        self.near.iter().any(|near| near.face.normal.dot(direction) < 0)
    }

    /// Every surface that shows and is touched, in order of precedence.
    pub(super) fn touched(&mut self, at: Point) -> Surfaces<'a> {
        self.find_near(at);
        let shown = self.near.iter().filter(|near| !near.is_hidden);
        let mut found: Surfaces = shown.map(|near| self.surface(&self.items[near.item], near.face, at)).collect();
        found.arrange_by(Surface::precedence);
        found
    }

    /// The surfaces that would block a small move from `at`, in order of precedence.
    #[cfg_attr(not(target_arch = "wasm32"), inline(always))]
    pub fn blockers(&mut self, at: Point, direction: Point) -> Surfaces<'a> {
        // Filled in place, since the list is large to copy.
        let mut found = Surfaces::new();
        self.find_blockers(at, direction, &mut found);
        found
    }

    fn find_blockers(&mut self, at: Point, direction: Point, found: &mut Surfaces<'a>) {
        self.find_near(at);
        let opposing = || self.near.iter().filter(|near| near.face.normal.dot(direction) < 0);
        let is_entered = |near: &Near| {
            let item = &self.items[near.item];
            let is_plain = item.role == Role::Solid && self.burial.is_none();
            near.margin >= PROBE as f64
                || is_plain && near.face.is_round() && heads_into_disc(&near.face, direction)
                || self.blocking(item, at, direction * (PROBE / direction.longest()).max(1)).is_some()
        };
        let surface = |near: &Near| self.surface(&self.items[near.item], near.face, at);
        opposing().filter(|near| !near.is_hidden && is_entered(near)).for_each(|near| found.push(surface(near)));
        // Exactly on a brink, the faces on both sides count, even if they belong to different pieces.
        if found.iter().any(|found| !found.face.is_axial() && found.face.radius == 0 && found.face.margin(at) <= 0.0) {
            let adjoins = |near: &&Near| !near.is_hidden && near.face.ends.contains(&at) && !is_entered(near);
            found.extend(opposing().filter(adjoins).map(surface));
        }
        // Where many pieces meet in a point, the one that is entered may show no face of its own.
        if found.is_empty() && opposing().any(|near| near.is_hidden && is_entered(near)) {
            let any_shown = opposing().any(|near| !near.is_hidden);
            found.extend(opposing().filter(|near| near.is_hidden != any_shown).map(surface));
        }
        if found.len() > 1 {
            found.arrange_by(Surface::precedence);
        }
    }
}

/// Whether a small move from within reach of a round face is sure to enter it, which spares a sweep.
fn heads_into_disc(face: &Face, direction: Point) -> bool {
    let cosine = -face.normal.unit().dot(direction.unit());
    // The distance from the centre falls by at least half of `length * cosine`.
    let length = (face.radius as f64 * cosine).min((PROBE / 2) as f64);
    length * cosine > (3 * REACH) as f64
}
