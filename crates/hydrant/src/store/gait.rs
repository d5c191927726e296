//! The settings of a platformer actor.

use crate::error::Result;
use crate::lattice::{self, MAX_SLOPE_DEGREES, Point, Real, SETTING_DISTANCES, units};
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
    /// The side that is against its gravity. By default `Top`.
    pub up: Side,
}

impl Default for Platformer {
    fn default() -> Self {
        Self::new()
    }
}

impl Platformer {
    /// The defaults.
    pub const fn new() -> Self {
        Self { max_slope: 45.0, snap: None, step_height: 0.0, corner_correction: 0.0, up: Side::Top }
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
}

/// A `Platformer` on the lattice.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Gait {
    pub max_slope: f64,
    steepest: [i32; 2],
    pub snap: Option<i32>,
    pub step_height: i32,
    pub corner_correction: i32,
}

impl Gait {
    /// In radians. A slope drawn exactly at the limit is a little off it once its ends are rounded.
    const SLOPE_ALLOWANCE: f64 = 1.0 / 8192.0;

    pub fn new(settings: &Platformer) -> Result<Self> {
        // Not -0, which is equal to 0 but is saved differently.
        let max_slope = lattice::check_number(settings.max_slope, "max_slope", 0.0, MAX_SLOPE_DEGREES)?.abs();
        let (sin, cos) = libm::sincos(max_slope.to_radians() + Self::SLOPE_ALLOWANCE);
        let steepest = (Real::new(sin, cos) * f64::from(1 << 30)).round();
        Ok(Self {
            max_slope,
            steepest: [steepest.x as i32, steepest.y as i32],
            snap: settings.snap.map(|snap| Self::distance(snap, "snap")).transpose()?,
            step_height: Self::distance(settings.step_height, "step_height")?,
            corner_correction: Self::distance(settings.corner_correction, "corner_correction")?,
        })
    }

    pub fn distance(value: f64, argument: &'static str) -> Result<i32> {
        lattice::steps(value, argument, SETTING_DISTANCES).map(|steps| steps as i32)
    }

    pub fn settings(&self, up: Side) -> Platformer {
        let [step_height, corner_correction] =
            [self.step_height, self.corner_correction].map(|steps| units(steps.into()));
        Platformer {
            max_slope: self.max_slope,
            snap: self.snap.map(|snap| units(snap.into())),
            step_height,
            corner_correction,
            up,
        }
    }

    #[inline]
    pub fn snap(&self, height: i64) -> i64 {
        self.snap.map_or(height / 4, i64::from)
    }

    /// The normal of the steepest floor that falls toward +x, where +y is up.
    #[inline]
    pub fn steepest(&self) -> Point {
        Point::new(self.steepest[0].into(), self.steepest[1].into())
    }

    /// `normal` is in a frame where +y is up.
    #[inline]
    pub fn is_floor(&self, normal: Point) -> bool {
        self.steepest().cross(Point::new(normal.x.abs(), normal.y)) >= 0 && normal.y > 0
    }

    #[inline]
    pub fn is_wall(&self, normal: Point) -> bool {
        !self.is_floor(normal) && !self.is_floor(-normal)
    }
}
