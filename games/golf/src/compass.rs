//! Directions on a hole, in degrees clockwise from up, with y growing downwards.

use glam::Vec2;

/// One square's length, at this many degrees.
pub fn heading(degrees: f32) -> Vec2 {
    let radians = degrees.to_radians();
    Vec2::new(libm::sinf(radians), -libm::cosf(radians))
}

/// The direction of `way`, from 0 to 360.
pub fn degrees(way: Vec2) -> f32 {
    let degrees = libm::atan2f(way.x, -way.y).to_degrees();
    if degrees < 0.0 { degrees + 360.0 } else { degrees }
}
