//! Which surfaces the mover touches at one place, and which of them block a direction.

use super::nearby::Nearby;
use super::options::Response;
use super::scope::Role;
use super::seams::is_hidden;
use super::sweep::{Surface, always_blocks, is_leg_blocked_by, may_block};
use super::tolerances::{PAST_TOUCH, SHORTEST_LEG, SMALL_MOVE, TOUCH, far_from_ends, lip_height};
use crate::geometry::Face;
use crate::lattice::{Bounds, Point};
use crate::order::sort_by;
use core::cmp::Ordering;
use smallvec::SmallVec;

pub type Surfaces = SmallVec<[Surface; 4]>;

#[derive(Default)]
pub struct Touches {
    at: Point,
    /// Of the `Nearby` that they were found in.
    revision: Option<u32>,
    is_inside: bool,
    are_plain: bool,
    /// In order of precedence.
    list: SmallVec<[Surface; 6]>,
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
    // By row first, since the column that a run starts at depends on how much was gathered.
    let place = |surface: &Surface| {
        let source = nearby[surface.neighbour].piece.source;
        (source.slot, source.cell.map(|cell| cell.row), source)
    };
    (softness(a), a.face.is_round())
        .cmp(&(softness(b), b.face.is_round()))
        .then_with(|| slant(a).cross(slant(b)).cmp(&0))
        .then_with(|| shared_width(nearby, b, at).cmp(&shared_width(nearby, a, at)))
        .then_with(|| place(a).cmp(&place(b)))
}

impl Touches {
    /// Finds what is touched at `at`, unless that is already known.
    #[inline(always)]
    pub fn look(&mut self, nearby: &mut Nearby, at: Point) -> &Self {
        if self.at != at || self.revision != Some(nearby.revision()) {
            self.look_afresh(nearby, at);
        }
        self
    }

    #[inline(never)]
    fn look_afresh(&mut self, nearby: &mut Nearby, at: Point) {
        nearby.cover(Bounds::point(at));
        (self.at, self.revision, self.is_inside) = (at, Some(nearby.revision()), false);
        self.list.clear();
        let far = far_from_ends(nearby.mover().bounds);
        let mut are_plain = true;
        for (number, neighbour) in
            nearby.numbered().filter(|(_, other)| other.bounds.meets(Bounds::point(at).grown(TOUCH)))
        {
            let is_inside = nearby.obstacle(neighbour).faces_near(
                at,
                TOUCH,
                #[inline(always)]
                |face| {
                    if may_block(nearby, neighbour, &face, at) {
                        let is_plain = match face.is_round() {
                            true => always_blocks(nearby, neighbour) && !is_anything_flat_beside(nearby, number, at),
                            false => face.margin(at) >= far && face.is_touched_exactly(at),
                        };
                        are_plain &= is_plain;
                        self.list.push(Surface { face, neighbour: number, is_plain, is_hidden: false });
                    }
                },
            );
            self.is_inside |= is_inside && neighbour.role == Role::Solid;
        }
        self.are_plain = are_plain;
        if !are_plain || self.list.len() > 1 {
            self.sort_out(nearby);
        }
    }

    #[inline(never)]
    fn sort_out(&mut self, nearby: &Nearby) {
        let (at, list) = (self.at, &mut self.list[..]);
        // Only a face that ends here, or lies along a slanted one, can be hidden.
        if list.len() > 1
            && !(self.are_plain && list.iter().all(|surface| surface.face.radius > 0 || surface.face.normal.is_axial()))
        {
            for index in 0..list.len() {
                list[index].is_hidden = is_hidden(nearby, &list[index], list, at);
            }
        }
        if !self.are_plain {
            self.list.retain(|surface| {
                if surface.face.is_round() {
                    !surface.is_hidden
                } else {
                    surface.face.is_touched_exactly(at) && (!surface.face.is_axial() || surface.face.margin(at) >= 0.0)
                }
            });
        }
        self.are_plain &= self.list.iter().all(|surface| !surface.is_hidden);
        sort_by(&mut self.list, |a, b| precedence(nearby, at, a, b));
    }

    #[inline]
    pub fn is_inside(&self) -> bool {
        self.is_inside
    }

    /// A quick first test, before asking for `blockers`.
    #[inline]
    pub fn may_block(&self, direction: Point) -> bool {
        self.list.iter().any(|surface| surface.opposes(direction))
    }

    /// A surface that a leg is sure to enter before it has gone anywhere.
    #[inline]
    pub fn sure_blocker(&self, leg: Point) -> Option<&Surface> {
        let is_sure = |surface: &&Surface| {
            surface.opposes(leg)
                && is_sure_to_be_entered(surface, leg)
                && !surface.face.clears(self.at + leg)
                && leg.longest() >= SMALL_MOVE
        };
        self.list.iter().find(|surface| !surface.is_hidden && is_sure(surface))
    }

    /// All that is touched, if each is plain, and so blocks just the directions that it opposes.
    #[inline]
    pub fn all_plain(&self) -> Option<&[Surface]> {
        self.are_plain.then_some(&self.list)
    }

    /// The usual touch, of which no rule needs to know more: one flat face to slide on, far from its ends.
    #[inline]
    pub fn sole_surface(&self, nearby: &Nearby) -> Option<&Surface> {
        let [surface] = self.all_plain()? else { return None };
        (!surface.face.is_round() && nearby[surface.neighbour].response == Response::Slide).then_some(surface)
    }

    /// Every surface that is touched and is not hidden at a seam, in order of precedence.
    pub fn shown(&self) -> impl Iterator<Item = &Surface> {
        self.list.iter().filter(|surface| !surface.is_hidden)
    }

    pub fn hidden(&self) -> impl Iterator<Item = &Surface> {
        self.list.iter().filter(|surface| surface.is_hidden)
    }

    /// Fills an empty list with the surfaces that would block a small move, in order of precedence.
    #[inline(always)]
    pub fn find_blockers(&self, nearby: &mut Nearby, direction: Point, found: &mut Surfaces) {
        for surface in self.list.iter().filter(|surface| surface.opposes(direction)) {
            if surface.is_hidden || !is_sure_to_be_entered(surface, direction) {
                return self.find_blockers_near_ends(nearby, direction, found);
            }
            found.push(*surface);
        }
    }

    /// Where pieces meet in a point, a small move may pass a face, or be blocked by one that it does not itself enter.
    #[inline(never)]
    fn find_blockers_near_ends(&self, nearby: &mut Nearby, direction: Point, found: &mut Surfaces) {
        let (at, small_move) = (self.at, direction * (SMALL_MOVE / direction.longest()).max(1));
        nearby.cover(Bounds::point(at));
        let opposing = || self.list.iter().filter(|surface| surface.opposes(direction));
        // Only this tells for a hidden face, which may dip under a floor and never be reached.
        let is_met = |surface: &Surface| is_leg_blocked_by(nearby, &nearby[surface.neighbour], at, small_move);
        let is_entered = |surface: &Surface| {
            let neighbour = &nearby[surface.neighbour];
            surface.face.margin(at) >= SMALL_MOVE as f64
                || surface.face.is_round()
                    && always_blocks(nearby, neighbour)
                    && heads_into_disc(&surface.face, direction)
                || is_met(surface)
        };
        found.clear();
        for surface in opposing().filter(|surface| !surface.is_hidden && is_entered(surface)) {
            found.push(*surface);
        }
        let is_at_slanted_end = |face: &Face| !face.is_axial() && face.radius == 0 && face.margin(at) <= 0.0;
        if found.iter().any(|surface| is_at_slanted_end(&surface.face)) {
            // Exactly on a brink, the faces on both sides count, even if they belong to different pieces.
            let counts =
                |surface: &&Surface| !surface.is_hidden && (surface.face.ends.contains(&at) || is_entered(surface));
            *found = opposing().filter(counts).copied().collect();
        } else if found.is_empty() && opposing().any(|surface| surface.is_hidden && is_met(surface)) {
            // The piece that is entered shows no face of its own, so the others stand in for it if there are any.
            let is_any_shown = opposing().any(|surface| !surface.is_hidden);
            found.extend(opposing().filter(|surface| surface.is_hidden != is_any_shown).copied());
        }
    }
}

/// Whether another neighbour may have a flat face within a lip of `at`.
#[inline(never)]
fn is_anything_flat_beside(nearby: &Nearby, own: u32, at: Point) -> bool {
    let reach = lip_height(nearby.mover().bounds) + PAST_TOUCH + TOUCH;
    nearby.numbered().any(|(number, other)| {
        let obstacle = nearby.obstacle(other);
        !obstacle.is_disc()
            && number != own
            && other.role != Role::Crossed
            && obstacle.bounds.meets(Bounds::point(at).grown(reach))
    })
}

/// For a surface that opposes `direction`.
#[inline(always)]
pub fn is_sure_to_be_entered(surface: &Surface, direction: Point) -> bool {
    surface.is_plain && (!surface.face.is_round() || heads_into_disc(&surface.face, direction))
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
