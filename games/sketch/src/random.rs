//! Numbers that look random, and are the same every time and on every platform.

/// A number that looks unrelated to either of these.
///
/// Island makes a saved game's islands again from their seed with this, so it must never change.
pub fn mix(seed: u32, salt: u32) -> u32 {
    let mut bits = (seed ^ 0x5bd1_e995).wrapping_mul(0x9e37_79b1).rotate_left(15) ^ salt;
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    bits ^ (bits >> 16)
}

/// [`mix`], as a number from 0 up to 1. It stays under 1 as an `f32` too.
pub fn chance(seed: u32, salt: u32) -> f64 {
    f64::from(mix(seed, salt) >> 16) / 65_536.0
}
