//! An actor that starts inside something: the nearest way out, and how it may move if it cannot take it.

use super::field::{Field, Item, Role};
use super::options::Response;
use super::slot_map::SlotMap;
use crate::geometry::{Face, Pair, Region, exits, shared_exits};
use crate::lattice::Point;
use crate::sort::Arrange;
use crate::store::{Kind, Piece};
use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

/// A buried actor moves as if a twin at the nearest free place moved with it, so it never gets deeper. The twin's
/// obstacles, shifted back to the actor, are the shadows.
#[derive(Debug, Clone, Copy)]
pub(super) struct Burial {
    pub exit: Point,
    pub is_crushed: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Search {
    pub max_distance: i64,
    pub max_pieces: usize,
    /// Breaks ties before "up, then toward negative x" does. In the world's axes.
    pub preferred: Point,
    /// A crusher pressed flush against a wall must not count as one with it, or the way out could lead through.
    pub is_crushed: bool,
}

impl<'a> Field<'a> {
    fn each_solid(&self, region: Region, mut visit: impl FnMut(Piece<'a>)) {
        self.scope.each(&region, |piece, response| {
            if piece.one_way.is_none() && response != Response::Cross {
                visit(piece);
            }
        });
    }

    /// Tries proposals nearest first, and learns of an obstacle only when a proposal lands in it.
    pub(super) fn nearest_free(&self, search: Search) -> Option<Point> {
        let up = self.frame.up;
        let ranked = |exit: Point| Reverse((exit.dot(exit), -exit.dot(search.preferred), -exit.dot(up), exit));
        let (mut queue, mut last) = (BinaryHeap::new(), None);
        let (mut pairs, mut known) = (Vec::<Pair>::new(), SlotMap::<usize, _>::default());
        queue.push(ranked(Point::ZERO));
        let limit = Point::new(search.max_distance, 0);
        while let Some(Reverse((distance, .., exit))) = queue.pop().filter(|_| pairs.len() < search.max_pieces) {
            if distance > limit.dot(limit) {
                break;
            } else if last.replace(exit) == Some(exit) {
                continue;
            }
            let (there, mut inside) = (self.mover.shifted(exit), None::<Piece>);
            self.each_solid(there.bounds.into(), |piece| {
                if (inside.is_none() || known.get(piece.source).is_some()) && there.overlaps(&piece.convex) {
                    inside = Some(piece);
                }
            });
            match inside {
                None if self.crosses_nothing(exit, search.is_crushed) => return Some(self.frame.local(exit)),
                Some(piece) if known.get(piece.source).is_none() => {
                    let pair = Pair::new(&self.mover, &piece.convex);
                    let obstacle = pair.obstacle();
                    let mut propose = |exit| {
                        if !obstacle.contains(exit) {
                            queue.push(ranked(exit));
                        }
                    };
                    exits(&obstacle, if search.preferred == Point::ZERO { up } else { search.preferred }, &mut propose);
                    self.each_solid(self.mover.bounds.plus(obstacle.bounds).into(), |neighbour| {
                        if let Some(other) = known.get(neighbour.source).map(|at| pairs[at].obstacle()) {
                            shared_exits(&obstacle, &other, |exit| {
                                if !other.contains(exit) {
                                    propose(exit);
                                }
                            });
                        }
                    });
                    known.set(piece.source, pairs.len());
                    pairs.push(pair);
                }
                _ => {}
            }
        }
        None
    }

    /// Whether all that lies on the way to `exit` is what the mover starts in, or is joined to that.
    fn crosses_nothing(&self, exit: Point, is_crushed: bool) -> bool {
        let mut met = Vec::new();
        self.each_solid(Region::swept(self.mover.bounds, exit), |piece| {
            let pair = Pair::new(&self.mover, &piece.convex);
            let time = if pair.obstacle().contains(Point::ZERO) {
                Some(-1.0)
            } else {
                pair.obstacle().entry(Point::ZERO, exit).map(|entry| entry.time)
            };
            met.extend(time.map(|time| (time, piece)));
        });
        met.arrange_by(|a, b| a.0.total_cmp(&b.0));
        let mut reached = met.iter().take_while(|(time, _)| *time < 0.0).count();
        while reached < met.len() {
            let is_joined = |&next: &usize| {
                met[..reached].iter().rev().any(|(_, piece)| self.are_joined(piece, &met[next].1, is_crushed))
            };
            let Some(next) = (reached..met.len()).find(is_joined) else { return false };
            met.swap(reached, next);
            reached += 1;
        }
        true
    }

    fn are_joined(&self, a: &Piece, b: &Piece, is_crushed: bool) -> bool {
        (!is_crushed || a.source.slot == b.source.slot) && a.convex.is_within(self.lip(), &b.convex)
    }

    pub(super) fn bury(&mut self, burial: Option<Burial>) {
        self.burial = burial;
        self.forget();
    }

    /// While the actor is inside, the shadows block it and the seams between real pieces do not. Once it is out, only
    /// real pieces do.
    pub(super) fn blocks_buried(&self, item: &Item, face: &Face, at: Point) -> bool {
        let Some(burial) = self.burial else { return true };
        let mut around = self.solids_at(at);
        if item.role == Role::Shadow {
            // The twin may pass a face that lies beyond it, since the actor only gets nearer to being free.
            face.normal.dot(burial.exit) >= 0 && around.next().is_some()
        } else {
            // Actors make no seams, or a buried one could walk into a free one.
            let is_scenery = |item: &Item| item.piece.kind != Kind::Actor;
            !around.any(|other| {
                is_scenery(item)
                    && is_scenery(other)
                    && other.piece.source != item.piece.source
                    && self.are_joined(&other.piece, &item.piece, burial.is_crushed)
            })
        }
    }
}
