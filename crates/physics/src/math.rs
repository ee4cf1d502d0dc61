//! Vectors, rotations and comparisons that give the same bits everywhere.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// The smaller value, and `b` on a tie. `f32::min` may return either zero, depending on the CPU.
#[inline]
pub fn min(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The larger value, and `b` on a tie.
#[inline]
pub fn max(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// `value` held between `low` and `high`.
#[inline]
pub fn clamp(value: f32, low: f32, high: f32) -> f32 {
    min(max(value, low), high)
}

/// A point or direction in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Rightward.
    pub x: f32,
    /// Downward.
    pub y: f32,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// A vector from its components.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The z component of the cross product.
    #[inline]
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// This vector after a quarter turn from +x towards +y.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The Euclidean length.
    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// An upper bound on the length that needs no square root.
    #[inline]
    pub(crate) fn length_bound(self) -> f32 {
        self.x.abs() + self.y.abs()
    }

    /// The unit vector this way. With no direction to keep it is up, which always has room.
    #[inline]
    pub(crate) fn direction(self) -> Self {
        let length = self.length();
        if length > 1e-6 { self * (1.0 / length) } else { Self::new(0.0, -1.0) }
    }

    /// This vector, shortened to `limit` if it is longer.
    #[inline]
    pub fn at_most(self, limit: f32) -> Self {
        if self.dot(self) > limit * limit { self * (limit / self.length()) } else { self }
    }
}

impl Add for Vec2 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// An orientation, kept as a unit vector because `sin` and `cos` differ between platforms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rotation(Vec2);

impl Rotation {
    /// No rotation.
    pub const UPRIGHT: Self = Self(Vec2::new(1.0, 0.0));

    /// Where the body's x axis points: the angle's cosine and sine.
    #[inline]
    pub fn axis(self) -> Vec2 {
        self.0
    }

    /// `offset`, rotated.
    #[inline]
    pub fn apply(self, offset: Vec2) -> Vec2 {
        self.0 * offset.x + self.0.perpendicular() * offset.y
    }

    /// This rotation advanced by a small angle. Stepping along the tangent and normalising turns
    /// by `atan(radians)`, which is within 1% up to 0.17 rad: five turns a second at 180 Hz.
    #[inline]
    pub(crate) fn turned(self, radians: f32) -> Self {
        Self((self.0 + self.0.perpendicular() * radians).direction())
    }
}
