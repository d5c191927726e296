//! The settings of a platformer actor.

use crate::error::Result;
use crate::lattice::{self, Direction, MAX_SLOPE_DEGREES, Point, Real, SETTING_DISTANCES, units};
use crate::vector::Side;

/// Makes an actor a platformer actor: one that knows floors from walls, keeps its speed on slopes and stays on the
/// ground. Gravity is still the game's to add.
///
/// ```
/// # use hydrant::*;
/// let hero = Body::actor(Capsule::new(0.0, 0.0, 12.0, 24.0)).platformer(Platformer::new().step_height(4.0));
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[must_use]
pub struct Platformer {
    /// The steepest floor, in degrees from 0 to 89. By default 45.
    pub max_slope: f64,
    /// The deepest drop that it steps down without leaving the ground. By default a quarter of its height.
    pub snap: Option<f64>,
    /// The highest ledge that it steps up. By default 0.
    pub step_height: f64,
    /// How far it is shifted sideways to rise past a ceiling's corner. By default 0.
    pub corner_correction: f64,
    /// The side that is against its gravity. By default `Top`. [`Body::up`](crate::Body::up) takes any direction.
    pub up: Side,
    /// How far it is lifted onto a ledge that it clips in the air. By default 0.
    #[cfg_attr(feature = "serde", serde(default))]
    pub ledge_assist: f64,
}

impl Default for Platformer {
    fn default() -> Self {
        Self::new()
    }
}

impl Platformer {
    /// The defaults.
    pub const fn new() -> Self {
        Self { max_slope: 45.0, snap: None, step_height: 0.0, corner_correction: 0.0, up: Side::Top, ledge_assist: 0.0 }
    }

    /// Sets the steepest floor.
    pub const fn max_slope(self, degrees: f64) -> Self {
        Self { max_slope: degrees, ..self }
    }

    /// Sets the deepest drop that it steps down.
    pub const fn snap(self, distance: f64) -> Self {
        Self { snap: Some(distance), ..self }
    }

    /// Sets the highest ledge that it steps up.
    pub const fn step_height(self, height: f64) -> Self {
        Self { step_height: height, ..self }
    }

    /// Sets how far it is shifted to rise past a corner.
    pub const fn corner_correction(self, distance: f64) -> Self {
        Self { corner_correction: distance, ..self }
    }

    /// Sets the side that is against its gravity.
    pub const fn up(self, up: Side) -> Self {
        Self { up, ..self }
    }

    /// Sets how far it is lifted onto a ledge that it clips in the air.
    pub const fn ledge_assist(self, distance: f64) -> Self {
        Self { ledge_assist: distance, ..self }
    }
}

/// A `Platformer` on the lattice.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Gait {
    pub up: Direction,
    /// The normal of the steepest floor, as how far it leans and how far it points up.
    steepest: Point,
    pub snap: Option<i64>,
    pub step_height: i64,
    pub corner_correction: i64,
    pub ledge_assist: i64,
    pub max_slope: f64,
    pub up_side: Side,
}

impl Gait {
    /// In radians. A slope drawn exactly at the limit is a little off it once its ends are rounded.
    const SLOPE_ALLOWANCE: f64 = 1.0 / 8192.0;

    pub fn new(settings: &Platformer, y_up: bool) -> Result<Self> {
        let distance = |value: f64, argument| lattice::steps(value, argument, SETTING_DISTANCES);
        // Not -0, which is equal to 0 but is saved differently.
        let max_slope = lattice::check_number(settings.max_slope, "max_slope", 0.0, MAX_SLOPE_DEGREES)?.abs();
        let (sin, cos) = libm::sincos(max_slope.to_radians() + Self::SLOPE_ALLOWANCE);
        Ok(Self {
            up: Direction::toward(settings.up, y_up),
            steepest: (Real::new(sin, cos) * f64::from(1 << 30)).round(),
            snap: settings.snap.map(|snap| distance(snap, "snap")).transpose()?,
            step_height: distance(settings.step_height, "step_height")?,
            corner_correction: distance(settings.corner_correction, "corner_correction")?,
            ledge_assist: distance(settings.ledge_assist, "ledge_assist")?,
            max_slope,
            up_side: settings.up,
        })
    }

    pub fn settings(&self) -> Platformer {
        Platformer {
            max_slope: self.max_slope,
            snap: self.snap.map(units),
            step_height: units(self.step_height),
            corner_correction: units(self.corner_correction),
            up: self.up_side,
            ledge_assist: units(self.ledge_assist),
        }
    }

    /// The direction that is horizontal to this actor.
    #[inline]
    pub fn across(&self) -> Direction {
        self.up.right()
    }

    /// The snap distance of an actor of this size.
    #[inline]
    pub fn snap(&self, size: Point) -> i64 {
        self.snap.unwrap_or(self.up.length_of(size) / 4)
    }

    /// The normal of the steepest floor that falls toward `downhill`.
    #[inline]
    pub fn steepest_floor(&self, downhill: Direction) -> Point {
        downhill * self.steepest.x + self.up * self.steepest.y
    }

    /// How far the steepest floor falls over this distance.
    pub fn steepest_fall(&self, distance: i64) -> i64 {
        distance * self.steepest.x / self.steepest.y
    }

    /// Whether a surface with this normal could be walked on if `up` were against gravity.
    #[inline]
    pub fn is_walkable(&self, normal: Point, up: Direction) -> bool {
        let tilt = up.tilt_of(normal);
        tilt.y > 0 && !self.is_too_steep(tilt)
    }

    #[inline]
    pub fn is_floor(&self, normal: Point) -> bool {
        self.is_walkable(normal, self.up)
    }

    #[inline]
    pub fn is_ceiling(&self, normal: Point) -> bool {
        self.is_walkable(normal, -self.up)
    }

    #[inline]
    pub fn is_wall(&self, normal: Point) -> bool {
        let tilt = self.up.tilt_of(normal);
        self.is_too_steep(Point::new(tilt.x, tilt.y.abs()))
    }

    #[inline]
    fn is_too_steep(&self, tilt: Point) -> bool {
        tilt.x != 0 && self.steepest.cross(tilt) < 0
    }
}
