//! Blocking between two shapes, with no world: push the first out of the second by the shortest way.

use super::{Circle, Rect, Shape};
use crate::error::Result;
use crate::geometry::{Compound, Pair, exits};
use crate::lattice::Point;
use crate::vector::{Side, Vector};
use alloc::vec;

/// Pushes `mover` out of `obstacle` by the smaller overlap, and tells which side **of the mover** touched, with y
/// down: landing on something gives `Bottom`.
///
/// Rectangles that only touch do not overlap. Equal overlaps resolve vertically, and equal centres toward negative y
/// or x. A rectangle with a NaN, an infinity or a size of zero or less overlaps nothing.
///
/// This is the classic algorithm. It looks only at where the rectangles are now, so a fast mover can jump through a
/// thin obstacle, and a row of obstacles can snag at its seams. A [`World`](crate::World) has neither fault.
///
/// ```
/// # use hydrant::*;
/// let hydrant = Rect::new(100.0, 100.0, 32.0, 48.0);
/// let mut dog = Rect::new(55.0, 108.0, 48.0, 32.0);
/// assert_eq!(block_rectangle(&mut dog, &hydrant), Some(Side::Right));
/// assert_eq!(dog.x, 52.0);
/// ```
pub fn block_rectangle(mover: &mut Rect, obstacle: &Rect) -> Option<Side> {
    let across = Extents { mover: [mover.x, mover.width], obstacle: [obstacle.x, obstacle.width] };
    let down = Extents { mover: [mover.y, mover.height], obstacle: [obstacle.y, obstacle.height] };
    let (overlap_x, overlap_y) = (across.overlap()?, down.overlap()?);
    Some(if overlap_x < overlap_y {
        mover.x = across.parted(overlap_x);
        if across.distance() > 0.0 { Side::Left } else { Side::Right }
    } else {
        mover.y = down.parted(overlap_y);
        if down.distance() > 0.0 { Side::Top } else { Side::Bottom }
    })
}

/// Two rectangles on one axis, each as its start and its size.
#[derive(Clone, Copy)]
struct Extents {
    mover: [f64; 2],
    obstacle: [f64; 2],
}

impl Extents {
    fn distance(self) -> f64 {
        let center = |[start, size]: [f64; 2]| start + size / 2.0;
        center(self.mover) - center(self.obstacle)
    }

    fn overlap(self) -> Option<f64> {
        let overlap = self.mover[1] / 2.0 + self.obstacle[1] / 2.0 - self.distance().abs();
        (overlap > 0.0 && overlap.is_finite() && self.mover[1] > 0.0 && self.obstacle[1] > 0.0).then_some(overlap)
    }

    fn parted(self, overlap: f64) -> f64 {
        let moved =
            |by: f64| Self { mover: [self.mover[0] + by.copysign(self.distance().next_down()), self.mover[1]], ..self };
        moved(enough(overlap, |by| moved(by).overlap().is_some())).mover[0]
    }
}

/// Rounding can leave a hair of overlap, which a second call would find. This lengthens the push until there is none.
fn enough(push: f64, still_overlaps: impl Fn(f64) -> bool) -> f64 {
    let (mut total, mut extra) = (push, push.next_up() - push);
    while still_overlaps(total) {
        (total, extra) = (push + extra, extra * 2.0);
    }
    total
}

/// Pushes `mover` out of `obstacle` along the line between their centres, and gives that direction.
///
/// Circles that only touch do not overlap. Equal centres resolve toward negative y. A circle with a NaN, an infinity
/// or a radius of zero or less overlaps nothing.
pub fn block_circle(mover: &mut Circle, obstacle: &Circle) -> Option<Vector> {
    let offset = |circle: Circle| Vector::new(circle.x - obstacle.x, circle.y - obstacle.y);
    let overlap = |circle: Circle| {
        let overlap = circle.radius + obstacle.radius - offset(circle).length();
        (overlap > 0.0 && overlap.is_finite() && circle.radius > 0.0 && obstacle.radius > 0.0).then_some(overlap)
    };
    let (start, away) = (*mover, offset(*mover));
    let distance = away.length();
    let normal =
        if distance == 0.0 { Vector::new(0.0, -1.0) } else { Vector::new(away.x / distance, away.y / distance) };
    let moved = |by: f64| Circle::new(start.x + normal.x * by, start.y + normal.y * by, start.radius);
    *mover = moved(enough(overlap(start)?, |by| overlap(moved(by)).is_some()));
    Some(normal)
}

/// Pushes `mover` out of `obstacle` by the shortest way, for any two convex shapes, and gives the displacement.
///
/// Shapes that only touch do not overlap. Ties resolve toward negative y, then negative x. Like a world, it works in
/// steps of 1/72,000 of a unit.
///
/// ```
/// # use hydrant::*;
/// let mut ball = Shape::from(Circle::new(50.0, -3.0, 5.0));
/// let pushed = block_shape(&mut ball, &Rect::new(0.0, 0.0, 100.0, 40.0).into())?;
/// assert_eq!(pushed, Some(Vector::new(0.0, -2.0)));
/// assert_eq!(ball.position(), Vector::new(50.0, -5.0));
/// # Ok::<(), Error>(())
/// ```
pub fn block_shape(mover: &mut Shape, obstacle: &Shape) -> Result<Option<Vector>> {
    let (position, figure) = mover.convex_figure("mover")?;
    let shapes = Compound::uncut(vec![figure.into(), obstacle.convex_figure("obstacle")?.1.into()]);
    let pair = Pair::new(&shapes.piece(0), &shapes.piece(1));
    let (obstacle, mut nearest) = (pair.obstacle(), None);
    if obstacle.contains(Point::ZERO) {
        exits(&pair, Point::new(0, -1), |exit| {
            let rank = (exit.dot(exit), exit.y, exit.x);
            if !obstacle.contains(exit) && nearest.is_none_or(|nearest| rank < nearest) {
                nearest = Some(rank);
            }
        });
    }
    Ok(nearest.map(|(_, y, x)| {
        mover.position = (position + Point::new(x, y)).to_units();
        Point::new(x, y).to_units()
    }))
}
