//! Vectors and sides, as a game sees them.

use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A position, a displacement or a direction, in the game's own units.
///
/// ```
/// # use hydrant::Vector;
/// let mut velocity = Vector::new(3.0, 4.0).normalized() * 10.0;
/// velocity += Vector::new(0.0, 2.0);
/// assert_eq!(velocity / 2.0, Vector::new(3.0, 5.0));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Vector {
    /// Rightward.
    pub x: f64,
    /// Downward, or upward in a world made by [`World::y_up`](crate::World::y_up).
    pub y: f64,
}

impl Vector {
    /// No displacement.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// A vector from its components.
    #[inline]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The Euclidean length.
    #[inline]
    pub fn length(self) -> f64 {
        libm::sqrt(self.dot(self))
    }

    /// The same direction with a length of 1. Zero stays zero, so a stick at rest needs no special case.
    ///
    /// ```
    /// # use hydrant::Vector;
    /// assert_eq!(Vector::new(0.0, -1e300).normalized(), Vector::new(0.0, -1.0));
    /// assert_eq!(Vector::ZERO.normalized(), Vector::ZERO);
    /// ```
    #[inline]
    #[must_use]
    pub fn normalized(self) -> Self {
        if self == Self::ZERO { self } else { self / libm::hypot(self.x, self.y) }
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Converts to an engine's own vector type of `f32`. For `f64`, `into` gives an `[f64; 2]`.
    ///
    /// ```
    /// let position: glam::Vec2 = hydrant::Vector::new(1.0, 2.0).to();
    /// assert_eq!(position, glam::vec2(1.0, 2.0));
    /// ```
    #[inline]
    pub fn to<T: From<[f32; 2]>>(self) -> T {
        [self.x as f32, self.y as f32].into()
    }
}

impl From<[f64; 2]> for Vector {
    #[inline]
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Vector> for [f64; 2] {
    #[inline]
    fn from(vector: Vector) -> Self {
        [vector.x, vector.y]
    }
}

impl Add for Vector {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vector {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<f64> for Vector {
    type Output = Self;
    #[inline]
    fn div(self, divisor: f64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl AddAssign for Vector {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vector {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl MulAssign<f64> for Vector {
    #[inline]
    fn mul_assign(&mut self, factor: f64) {
        *self = *self * factor;
    }
}

impl DivAssign<f64> for Vector {
    #[inline]
    fn div_assign(&mut self, divisor: f64) {
        *self = *self / divisor;
    }
}

impl Neg for Vector {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

/// Anything that works as a vector argument: a [`Vector`], `[x, y]`, `(x, y)`, or the vector type of an engine.
///
/// It is implemented for all that converts into `[f64; 2]` or `[f32; 2]`. The compiler infers `Marker`.
pub trait IntoVector<Marker> {
    /// Does the conversion.
    fn into_vector(self) -> Vector;
}

impl<T: Into<[f64; 2]>> IntoVector<f64> for T {
    #[inline]
    fn into_vector(self) -> Vector {
        self.into().into()
    }
}

impl<T: Into<[f32; 2]>> IntoVector<f32> for T {
    #[inline]
    fn into_vector(self) -> Vector {
        self.into().map(f64::from).into()
    }
}

/// A side as seen on screen, whichever way y points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Side {
    /// Up: negative y, or positive y in a y-up world.
    Top,
    /// Down.
    Bottom,
    /// Negative x.
    Left,
    /// Positive x.
    Right,
}
