//! The places where a shortest path can bend, and the straight lines between them.

use super::bounds::Bounds;
use super::obstacle::Leg;
use super::plane::{PUSH, SLACK, TURN_SLACK, cross, is_axial, left, rounded};
use hydrant::Vector;

/// The side on which a path keeps a corner, and toward which it turns there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

impl Hand {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    #[inline]
    pub fn sign(self) -> f64 {
        if self == Self::Left { 1.0 } else { -1.0 }
    }

    /// The way that a path goes where a corner's normal is this.
    #[inline]
    pub fn direction(self, normal: Vector) -> Vector {
        left(normal) * self.sign()
    }

    /// The reverse of `direction`.
    #[inline]
    pub fn normal(self, direction: Vector) -> Vector {
        left(direction) * -self.sign()
    }
}

/// An arc of an obstacle's border, within one quadrant. A sharp corner is an arc with no radius.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Corner {
    pub center: Vector,
    pub radius: f64,
    /// The normals at its ends. The second is to the left of the first.
    pub ends: [Vector; 2],
    /// The normal in the middle of its quadrant.
    pub diagonal: Vector,
}

/// A straight line that leaves one corner, or a point, and touches another.
#[derive(Debug, Clone, Copy)]
pub struct Tangent {
    /// A unit vector.
    pub direction: Vector,
    pub length: f64,
}

impl Tangent {
    /// To a circle whose center is `apart` from the first one's, and `aside` further to the left of the line.
    #[inline]
    pub fn new(apart: Vector, aside: f64) -> Option<Self> {
        let apart_squared = apart.dot(apart);
        let length_squared = apart_squared - aside * aside;
        if length_squared < -2.0 * SLACK * aside.abs() || apart_squared == 0.0 {
            return None;
        }
        let length = libm::sqrt(if length_squared > 0.0 { length_squared } else { 0.0 });
        Some(Self { direction: (apart * length - left(apart) * aside) * (1.0 / apart_squared), length })
    }
}

impl Corner {
    /// A point from which a path can go any way in one quadrant.
    pub fn post(center: Vector, diagonal: Vector) -> Self {
        let signs = Vector::new(diagonal.x.signum(), diagonal.y.signum());
        Self { center, radius: 0.0, ends: [(signs - left(signs)) / 2.0, (signs + left(signs)) / 2.0], diagonal }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(&self.ends.map(|normal| self.center + normal * self.radius)).grown(1.0)
    }

    /// How far its center is to the left of a path that goes round it.
    #[inline]
    pub fn aside(&self, hand: Hand) -> f64 {
        self.radius * hand.sign()
    }

    /// Whether a path that goes round it is ever headed this way.
    #[inline]
    pub fn turns_through(&self, hand: Hand, direction: Vector) -> bool {
        let normal = hand.normal(direction);
        (cross(self.ends[0], normal) >= -TURN_SLACK)
            & (cross(normal, self.ends[1]) >= -TURN_SLACK)
            & (normal.dot(self.diagonal) > 0.0)
    }

    /// How far a path has turned from the middle of the quadrant when it is headed this way, in radians.
    #[inline]
    pub fn angle(&self, hand: Hand, direction: Vector) -> f64 {
        let normal = hand.normal(direction);
        let (cosine, sine) = (self.diagonal.dot(normal), cross(self.diagonal, normal));
        // Within 0.0002 of the truth for 45 degrees each way, and the same on every machine.
        hand.sign() * sine * (14.0 + cosine) / (9.0 + 6.0 * cosine)
    }

    /// The way that a path is headed when it has gone all the way round.
    #[inline]
    pub fn last_direction(&self, hand: Hand) -> Vector {
        hand.direction(self.ends[usize::from(hand == Hand::Left)])
    }

    /// The line that leaves this corner and touches `next`. On another arc of the same circle it has no length.
    #[inline]
    pub fn tangent_to(&self, hand: Hand, next: &Self, next_hand: Hand) -> Option<Tangent> {
        let (apart, aside) = (next.center - self.center, next.aside(next_hand) - self.aside(hand));
        let tangent = if apart == Vector::ZERO {
            let direction = self.last_direction(hand);
            let goes_on = cross(direction, next.last_direction(hand)) * hand.sign() > TURN_SLACK;
            (aside == 0.0 && hand == next_hand && goes_on).then_some(Tangent { direction, length: 0.0 })?
        } else {
            Tangent::new(apart, aside)?
        };
        (self.turns_through(hand, tangent.direction) & next.turns_through(next_hand, tangent.direction))
            .then_some(tangent)
    }

    /// The line that leaves this corner for a point.
    #[inline]
    pub fn tangent_to_point(&self, hand: Hand, point: Vector) -> Option<Tangent> {
        Tangent::new(point - self.center, -self.aside(hand)).filter(|line| self.turns_through(hand, line.direction))
    }

    #[inline]
    pub fn leg(&self, hand: Hand, Tangent { direction, length }: Tangent) -> Leg {
        Leg { base: self.center, from: hand.normal(direction) * self.radius, direction, length }
    }

    /// A lattice point for where a path is when it is headed this way.
    pub fn point(&self, hand: Hand, direction: Vector) -> Vector {
        let push = if self.radius == 0.0 || is_axial(direction) { 0.0 } else { PUSH };
        self.center + rounded(hand.normal(direction) * (self.radius + push))
    }
}
