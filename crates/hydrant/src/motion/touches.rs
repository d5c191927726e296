//! Which surfaces the mover touches at one place, and which of them block a direction.

use super::nearby::Nearby;
use super::options::Response;
use super::scope::Role;
use super::seams::{Touch, is_hidden};
use super::sweep::{Surface, always_blocks, blocking, may_block};
use super::tolerances::{SHORTEST_LEG, SMALL_MOVE, TOUCH, lip_height};
use crate::geometry::Face;
use crate::lattice::{Bounds, Point};
use core::cmp::Ordering;
use smallvec::SmallVec;

pub type Surfaces = SmallVec<[Surface; 4]>;

#[derive(Default)]
pub struct Touches {
    at: Point,
    /// Of the `Nearby` that they were found in.
    revision: Option<u32>,
    is_inside: bool,
    /// In order of precedence.
    list: SmallVec<[Touch; 6]>,
}

/// How much of the mover's side lies against a surface's piece.
pub fn shared_width(nearby: &Nearby, surface: &Surface, at: Point) -> i64 {
    let along = surface.face.normal.major_axis().other();
    nearby.mover().bounds.shifted(at).shared(nearby[surface.neighbour].piece.convex.bounds, along)
}

/// The one ordering that breaks ties between surfaces met at once: the harder response, flat before round, level before
/// steep, the wider touch, and last the piece.
fn precedence(nearby: &Nearby, at: Point, a: &Surface, b: &Surface) -> Ordering {
    let softness = |surface: &Surface| match nearby[surface.neighbour].response {
        Response::Stop => 0,
        Response::Bounce => 1,
        _ => 2,
    };
    let slant = |surface: &Surface| {
        let tilt = nearby.up().tilt_of(surface.face.normal);
        Point::new(tilt.x, tilt.y.abs())
    };
    (softness(a), a.face.is_round())
        .cmp(&(softness(b), b.face.is_round()))
        .then_with(|| slant(a).cross(slant(b)).cmp(&0))
        .then_with(|| shared_width(nearby, b, at).cmp(&shared_width(nearby, a, at)))
        .then_with(|| nearby[a.neighbour].piece.source.cmp(&nearby[b.neighbour].piece.source))
}

impl Touches {
    /// Finds what is touched at `at`, unless that is already known.
    #[inline]
    pub fn look(&mut self, nearby: &mut Nearby, at: Point) -> &Self {
        nearby.cover(Bounds::point(at));
        if self.at != at || self.revision != Some(nearby.revision()) {
            self.look_afresh(nearby, at);
        }
        self
    }

    fn look_afresh(&mut self, nearby: &Nearby, at: Point) {
        (self.at, self.revision, self.is_inside) = (at, Some(nearby.revision()), false);
        self.list.clear();
        for (number, neighbour) in nearby.numbered() {
            let is_inside = nearby.obstacle(neighbour).faces_near(at, TOUCH, |face| {
                if may_block(nearby, neighbour, &face, at) {
                    let surface = Surface { face, neighbour: number };
                    self.list.push(Touch { surface, margin: face.margin(at), is_hidden: false });
                }
            });
            self.is_inside |= is_inside && neighbour.role == Role::Solid;
        }
        match &self.list[..] {
            [] => {}
            [only] if only.counts(at) => {}
            [_] => self.list.clear(),
            _ => self.sort_out_many(nearby),
        }
    }

    fn sort_out_many(&mut self, nearby: &Nearby) {
        let at = self.at;
        for index in 0..self.list.len() {
            self.list[index].is_hidden = is_hidden(nearby, &self.list[index], &self.list, at);
        }
        self.list.retain(|touch| touch.counts(at));
        self.list.sort_by(|a, b| precedence(nearby, at, &a.surface, &b.surface));
    }

    #[inline]
    pub fn is_inside(&self) -> bool {
        self.is_inside
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// A quick first test, before asking for `blockers`.
    #[inline]
    pub fn may_block(&self, direction: Point) -> bool {
        self.list.iter().any(|touch| touch.opposes(direction))
    }

    /// The usual touch, of which no rule needs to know more: one flat face to slide on, far from its ends.
    #[inline]
    pub fn sole_surface(&self, nearby: &Nearby) -> Option<&Surface> {
        let [Touch { surface, margin, .. }] = &self.list[..] else { return None };
        (*margin >= far_from_ends(nearby) && nearby[surface.neighbour].response == Response::Slide).then_some(surface)
    }

    /// Every surface that is touched and is not hidden at a seam, in order of precedence.
    pub fn shown(&self) -> impl Iterator<Item = &Surface> {
        self.list.iter().filter(|touch| !touch.is_hidden).map(|touch| &touch.surface)
    }

    /// Fills an empty list with the surfaces that would block a small move, in order of precedence.
    pub fn find_blockers(&self, nearby: &Nearby, direction: Point, found: &mut Surfaces) {
        let mut are_any_passed = false;
        for touch in self.list.iter().filter(|touch| touch.opposes(direction)) {
            if !touch.is_hidden && self.is_entered(nearby, touch, direction) {
                found.push(touch.surface);
            } else {
                are_any_passed = true;
            }
        }
        if are_any_passed {
            self.add_blockers_at_corner(nearby, direction, found);
        }
    }

    /// Where pieces meet in a point, a small move may be blocked by a face that it does not itself enter.
    fn add_blockers_at_corner(&self, nearby: &Nearby, direction: Point, found: &mut Surfaces) {
        let opposing = || self.list.iter().filter(|touch| touch.opposes(direction));
        let is_entered = |touch: &Touch| self.is_entered(nearby, touch, direction);
        let is_at_slanted_end = |face: &Face| !face.is_axial() && face.radius == 0 && face.margin(self.at) <= 0.0;
        if found.iter().any(|surface| is_at_slanted_end(&surface.face)) {
            // Exactly on a brink, the faces on both sides count, even if they belong to different pieces.
            let counts =
                |touch: &&Touch| !touch.is_hidden && (touch.surface.face.ends.contains(&self.at) || is_entered(touch));
            *found = opposing().filter(counts).map(|touch| touch.surface).collect();
        } else if found.is_empty() && opposing().any(|touch| touch.is_hidden && is_entered(touch)) {
            // The piece that is entered shows no face of its own, so the others stand in for it if there are any.
            let is_any_shown = opposing().any(|touch| !touch.is_hidden);
            found.extend(opposing().filter(|touch| touch.is_hidden != is_any_shown).map(|touch| touch.surface));
        }
    }

    #[inline]
    fn is_entered(&self, nearby: &Nearby, touch: &Touch, direction: Point) -> bool {
        let (face, neighbour) = (&touch.surface.face, &nearby[touch.surface.neighbour]);
        touch.margin >= SMALL_MOVE as f64
            || face.is_round() && always_blocks(nearby, neighbour) && heads_into_disc(face, direction)
            || is_small_move_blocked(nearby, touch.surface.neighbour, self.at, direction)
    }
}

/// Further from the ends of a face than any small move or lip reaches.
#[inline]
pub fn far_from_ends(nearby: &Nearby) -> f64 {
    SMALL_MOVE.max(lip_height(nearby.mover().bounds) + 1) as f64
}

#[inline(never)]
fn is_small_move_blocked(nearby: &Nearby, neighbour: usize, at: Point, direction: Point) -> bool {
    let small_move = direction * (SMALL_MOVE / direction.longest()).max(1);
    blocking(nearby, &nearby[neighbour], at, small_move).is_some()
}

/// Whether a small move from a touch with a round face is sure to enter it, which spares a sweep.
#[inline]
fn heads_into_disc(face: &Face, direction: Point) -> bool {
    let (normal, direction) = (face.normal.real(), direction.real());
    let cosine_squared =
        normal.dot(direction) * normal.dot(direction) / (normal.dot(normal) * direction.dot(direction));
    // Over a length of up to `radius * cosine`, the distance from the centre falls by half of `length * cosine` or more.
    let (needed, longest) = (SHORTEST_LEG as f64, (SMALL_MOVE / 2) as f64);
    face.radius as f64 * cosine_squared > needed && longest * longest * cosine_squared > needed * needed
}

/// Keeps the first of the surfaces that face each way.
#[inline]
pub fn dedup_normals(surfaces: &mut Surfaces) {
    let mut count = surfaces.len().min(1);
    for index in 1..surfaces.len() {
        let normal = surfaces[index].face.normal;
        if !surfaces[..count].iter().any(|earlier| earlier.face.normal.same_direction(normal)) {
            surfaces.swap(count, index);
            count += 1;
        }
    }
    surfaces.truncate(count);
}
