//! How an actor may move while it is too deep inside something to be put outside.
//!
//! It moves as if a twin at the nearest free place moved with it, so it never gets deeper. The twin's obstacles, shifted
//! back to the actor, are its shadows.

use crate::geometry::{Face, are_within};
use crate::lattice::Point;
use crate::motion::nearby::{Nearby, Neighbour};
use crate::motion::scope::Role;
use crate::motion::tolerances::lip_height;
use crate::store::{Kind, Piece};

/// While the actor is inside, the shadows block it and the seams between real pieces do not. Once it is out, only real
/// pieces do.
pub fn blocks(nearby: &Nearby, neighbour: &Neighbour, face: &Face, at: Point) -> bool {
    let Some(burial) = nearby.burial() else { return true };
    let mut burying = nearby.solids_at(at).map(|(_, other)| &other.piece);
    if neighbour.role == Role::Shadow {
        // The twin may pass a face that lies beyond it, since the actor only gets nearer to being free.
        return face.normal.dot(burial.exit) >= 0 && burying.next().is_some();
    }
    let piece = &neighbour.piece;
    // Actors make no seams, or a buried one could walk into a free one. Nor does a crusher that is pressed flush against a
    // wall, or the way out could lead through that.
    let makes_seam = |other: &Piece| {
        let are_scenery = piece.kind != Kind::Actor && other.kind != Kind::Actor;
        let may_join =
            are_scenery && !other.is(piece) && (!burial.is_crushed || other.source.slot == piece.source.slot);
        may_join && are_joined(nearby, other, piece)
    };
    !burying.any(makes_seam)
}

/// Whether two pieces are flush, as far as this mover can tell.
pub fn are_joined(nearby: &Nearby, a: &Piece, b: &Piece) -> bool {
    are_within(lip_height(nearby.mover().bounds), &a.convex, &b.convex)
}
