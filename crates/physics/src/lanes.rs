//! Four numbers worked on at once.
//!
//! Each lane gets exactly the result that a lone `f32` would, so a CPU with no vector unit gives
//! the same bits as one with SSE, NEON or WebAssembly SIMD.

use std::array::from_fn;
use std::ops::{Add, Mul, Sub};

use crate::math::{self, Vec2};

pub(crate) type Lanes = wide::f32x4;

pub(crate) const LANES: usize = 4;
pub(crate) const ZERO: Lanes = Lanes::ZERO;

#[inline]
pub(crate) const fn splat(value: f32) -> Lanes {
    Lanes::splat(value)
}

/// [`math::min`] in each lane. The library's own may return either zero on a tie.
#[inline]
pub(crate) fn min(a: Lanes, b: Lanes) -> Lanes {
    Lanes::from_array(from_fn(|lane| math::min(a.to_array()[lane], b.to_array()[lane])))
}

/// [`math::max`] in each lane.
#[inline]
pub(crate) fn max(a: Lanes, b: Lanes) -> Lanes {
    Lanes::from_array(from_fn(|lane| math::max(a.to_array()[lane], b.to_array()[lane])))
}

/// `value` held between `-limit` and `limit`.
#[inline]
pub(crate) fn within(value: Lanes, limit: Lanes) -> Lanes {
    min(max(value, -limit), limit)
}

/// The smallest of the four.
#[inline]
pub(crate) fn least(values: Lanes) -> f32 {
    let [a, b, c, d] = values.to_array();
    math::min(math::min(a, c), math::min(b, d))
}

/// The numbers of the bits that are set, from the lowest.
#[inline]
pub(crate) fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// Four vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Vectors {
    pub x: Lanes,
    pub y: Lanes,
}

impl Vectors {
    #[inline]
    pub fn splat(vector: Vec2) -> Self {
        Self { x: splat(vector.x), y: splat(vector.y) }
    }

    #[inline]
    pub fn lane(&self, lane: usize) -> Vec2 {
        Vec2::new(self.x.as_array()[lane], self.y.as_array()[lane])
    }

    #[inline]
    pub fn dot(self, other: Self) -> Lanes {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn cross(self, other: Self) -> Lanes {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn length(self) -> Lanes {
        self.dot(self).sqrt()
    }

    /// Turned as the x axis turns to `axis`, and scaled by its length.
    #[inline]
    pub fn turned_to(self, axis: Self) -> Self {
        Self { x: axis.x * self.x - axis.y * self.y, y: axis.y * self.x + axis.x * self.y }
    }

    /// As [`Vec2::direction`], given each vector's length.
    #[inline]
    pub fn direction(self, length: Lanes) -> Self {
        let up = Self::splat(Vec2::new(0.0, -1.0));
        Self::select(length.simd_gt(splat(1e-6)), self * (splat(1.0) / length), up)
    }

    #[inline]
    pub fn select(mask: Lanes, if_set: Self, otherwise: Self) -> Self {
        Self { x: mask.select(if_set.x, otherwise.x), y: mask.select(if_set.y, otherwise.y) }
    }
}

impl Add for Vectors {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Vectors {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<Lanes> for Vectors {
    type Output = Self;
    #[inline]
    fn mul(self, factor: Lanes) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tie_between_zeros_gives_the_second() {
        let (a, b) =
            (Lanes::from_array([0.0, -0.0, 0.0, -0.0]), Lanes::from_array([-0.0, 0.0, 0.0, -0.0]));
        let bits = |lanes: Lanes| lanes.to_array().map(f32::to_bits);
        assert_eq!(bits(min(a, b)), bits(b));
        assert_eq!(bits(max(a, b)), bits(b));
    }
}
