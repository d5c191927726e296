//! The glides that end on another floor than they start on: a landing, a walk through a dip, and a walk over a crest.

use super::glider::{Glider, WELL_CLEAR, is_far_from_ends, is_well_on};
use super::{Floor, Glide};
use crate::geometry::{Face, Pair, land};
use crate::lattice::{Bounds, Point, round};
use crate::motion::QuickMove;
use crate::motion::ground::{drop_length, walkable_extent};
use crate::store::Piece;

impl<'a> Glide<'a> {
    /// The leg to `goal` comes near to `in_the_way`, which are among `pieces`. It walks on `former`, if that is given.
    #[inline(never)]
    pub(super) fn change_floor(
        &self,
        former: Option<Floor>,
        goal: Point,
        in_the_way: &[&'a Piece<'a>],
        pieces: &[Piece],
        quick: &mut QuickMove,
    ) -> Option<Point> {
        let (frame, gait) = (self.glider.frame, &self.store.settings(self.slot).gait);
        if let Some(former) = former {
            let run = frame.local(self.delta).x;
            let extent = walkable_extent(&frame.local_face(former.face), Point::ZERO, run.signum(), gait);
            let &[next] = in_the_way else { return None };
            if run.abs() > extent {
                return None;
            } else if !is_far_from_ends(&former.face, goal)
                && let Some(end) = self.go_over_crest(former, goal, next, pieces, quick)
            {
                return Some(end);
            }
        }
        let entries = in_the_way.iter().filter_map(|&piece| {
            Pair::new(&self.shape, &piece.convex).obstacle().entry(Point::ZERO, goal).map(|entry| (piece, entry))
        });
        let (piece, entry) = entries.reduce(|a, b| if b.1.time < a.1.time { b } else { a })?;
        let floor = Floor { piece, face: entry.face };
        let at = self.land_on(floor, Point::ZERO, goal, entry.time, former.map(|former| former.face))?;
        let (left, mut rest) = (1.0 - entry.time, frame.local(self.delta - at));
        if let Some(former) = former {
            (rest.x != 0 && is_far_from_ends(&former.face, at)).then_some(())?;
            rest.y = round(frame.local(self.delta).y as f64 * left);
        }
        let rest = frame.world(rest);
        let end = self.walk(&floor.face, at, rest)?;
        let is_passed =
            |other: &&Piece| core::ptr::eq(piece, *other) || self.is_well_clear_from(Point::ZERO, other, at);
        let is_clear = |other: &Piece| match former {
            Some(former) if core::ptr::eq(former.piece, other) => former.face.gap(end) > WELL_CLEAR as f64,
            _ => core::ptr::eq(piece, other) || self.is_well_clear_from(at, other, end),
        };
        if !(is_far_from_ends(&floor.face, end)
            && floor.face.normal.dot(rest) < 0
            && in_the_way.iter().all(is_passed)
            && pieces.iter().all(is_clear))
        {
            return None;
        }
        self.stand(&floor, at, rest, 1.0 - left, quick);
        Some(end)
    }

    /// A round foot goes on along the line of `former` to `goal`, and then comes down onto `next`.
    fn go_over_crest(
        &self,
        former: Floor,
        goal: Point,
        next: &Piece,
        pieces: &[Piece],
        quick: &mut QuickMove,
    ) -> Option<Point> {
        let (frame, pair) = (self.glider.frame, Pair::new(&self.shape, &next.convex));
        let snap = self.store.settings(self.slot).gait.snap(frame.local(self.shape.bounds.size()).y.abs());
        let drop = frame.up * -drop_length(&frame.local_face(former.face), frame.local(goal), snap);
        let is_beneath = |corner: &Point| former.face.normal.dot(*corner - former.face.ends[0]) <= 0;
        let is_passed = next.convex.radius == 0 && pair.obstacle().corners.iter().all(is_beneath);
        let entry = is_passed.then(|| pair.obstacle().entry(goal, drop))??;
        let floor = Floor { piece: next, face: entry.face };
        let end = self.land_on(floor, goal, drop, entry.time, None)?;
        let is_clear = |other: &Piece| core::ptr::eq(next, other) || self.is_well_clear_from(goal, other, end);
        if !(self.covered.encloses(Bounds::point(end)) && pieces.iter().all(is_clear)) {
            return None;
        }
        self.stand(&floor, end, drop, 1.0, quick);
        Some(end)
    }

    /// Where a leg meets a flat floor, well away from its ends, and still clear of the face that it has `left`.
    fn land_on(
        &self,
        Floor { piece, face }: Floor,
        from: Point,
        leg: Point,
        time: f64,
        left: Option<Face>,
    ) -> Option<Point> {
        // A one-way corner may be a joint, which does not block.
        let may_give_way = piece.one_way.is_some() && !piece.convex.has_face(face.normal);
        if face.is_round() || may_give_way || face.gap(from) <= WELL_CLEAR as f64 || !self.is_floor(piece, &face) {
            return None;
        }
        // In the mover's frame, where the slide loop breaks its ties.
        let frame = self.glider.frame;
        let is_free = |point: Point| left.is_none_or(|left| left.clears(frame.world(point)));
        let at = frame.world(land(frame.local(from), frame.local(leg), time, &frame.local_face(face), is_free));
        is_well_on(&face, at).then_some(at)
    }

    fn is_well_clear_from(&self, from: Point, piece: &Piece, to: Point) -> bool {
        Glider { core: self.glider.core.shifted(from), ..self.glider }.is_well_clear(&piece.convex, to - from, true)
    }
}
