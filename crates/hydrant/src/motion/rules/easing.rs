//! Easing an actor off what it presses on, when it has turned or changed its shape.

use super::{escape, one_way};
use crate::geometry::{Convex, Face, Pair, overlap};
use crate::lattice::{Bounds, Point};
use crate::motion::nearby::Nearby;
use crate::motion::options::{OneWays, Response};
use crate::motion::scope::{Role, Scope, Seeker};
use crate::motion::sweep;
use crate::store::{Gait, Piece};

/// An actor that is about to take a new shape.
pub struct Easing<'a> {
    /// With the shape that it has now.
    pub scope: Scope<'a>,
    pub gait: Option<&'a Gait>,
    pub shape: Convex<'a>,
    /// The furthest that it may be shifted.
    pub limit: i64,
}

impl<'a> Easing<'a> {
    /// The least shift at which the new shape fits. `pressed` is told of each piece that the shape overlaps before
    /// that, with the face that it is in, and whether it blocks or is only crossed.
    pub fn shift(&self, pressed: &mut dyn FnMut(&Piece, Face, bool)) -> Option<Point> {
        let mut fits = true;
        let is_met = |piece: &Piece| self.holds(piece) || self.scope.role_of_single(piece) == Some(Role::Crossed);
        self.scope_of(self.shape, &is_met).each(&self.shape.bounds.into(), &mut |piece, _, _| {
            if overlap(&self.shape, &piece.convex) {
                let holds = self.holds(piece);
                fits &= !holds;
                pressed(piece, nearest_face(&self.shape, piece), holds);
            }
        });
        if fits {
            return Some(Point::ZERO);
        }
        escape::way_out_within(
            &Nearby::new(self.scope_of(self.shape, &|piece| self.holds(piece)), self.gait),
            self.limit,
        )
    }

    /// Whether a wall would lie between the middle of the present shape and that of the new one after a shift.
    pub fn passes_a_wall(&self, shift: Point) -> bool {
        let (from, to) = (middle(&self.scope.mover), middle(&self.shape) + shift);
        let is_wall = |piece: &Piece| self.scope.is_solid(piece);
        let mut speck = Nearby::new(self.scope_of(Convex::boxed(Bounds::point(from).grown(1)), &is_wall), None);
        sweep::first_hit(&mut speck, Point::ZERO, to - from).is_some()
    }

    fn scope_of<'s>(&self, mover: Convex<'s>, admits: &'s dyn Fn(&Piece) -> bool) -> Scope<'s>
    where
        'a: 's,
    {
        let seeker = Seeker::Query { admits, response: Response::Slide };
        Scope { mover, seeker, one_ways: OneWays::Solid, joins_tiles: false, ..self.scope }
    }

    /// A one-way surface holds an actor that is on its open side.
    fn holds(&self, piece: &Piece) -> bool {
        let now = &self.scope.mover;
        match self.scope.role_of_single(piece) {
            Some(Role::OneWay { open }) => {
                // With no earlier shape to go by, one that is hardly inside must have come from there.
                let face = nearest_face(now, piece);
                let is_outside =
                    !overlap(now, &piece.convex) || now.is(&self.shape) && -face.gap(Point::ZERO) <= self.limit as f64;
                is_outside && one_way::is_open_face(&piece.convex, open, face.normal, self.gait)
            }
            role => role == Some(Role::Solid),
        }
    }
}

fn nearest_face(shape: &Convex, piece: &Piece) -> Face {
    Pair::new(shape, &piece.convex).shallowest_face(Point::ZERO)
}

/// A point well inside.
fn middle(shape: &Convex) -> Point {
    let mean =
        |core: &[Point]| core.iter().fold(Point::ZERO, |sum, &corner| sum + corner).scaled(1.0 / core.len() as f64);
    shape.bounds.min + shape.with_core(mean)
}
