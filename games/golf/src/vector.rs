//! Points and directions on a hole, in squares, with y growing downwards.

use std::ops::{Add, Mul, Sub};

/// A point, or the way from one to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vector {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Vector {
    /// From its parts.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// One square, at this many degrees clockwise from up.
    pub fn heading(degrees: f32) -> Self {
        let radians = degrees.to_radians();
        Self::new(libm::sinf(radians), -libm::cosf(radians))
    }

    /// Degrees clockwise from up, from 0 to 360.
    pub fn degrees(self) -> f32 {
        let degrees = libm::atan2f(self.x, -self.y).to_degrees();
        if degrees < 0.0 { degrees + 360.0 } else { degrees }
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// How long it is.
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }
}

impl Add for Vector {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
