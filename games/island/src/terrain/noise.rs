//! Randomness in whole numbers, so that a seed gives the same islands everywhere.

use curbcut::map::Spot;
use curbcut_sketch::mix;

/// From 0 to 255, in hills that are about `width` tiles apart.
pub fn hills(seed: u32, spot: Spot, width: u32) -> u32 {
    let corner = |east, south| mix(mix(seed, spot.x / width + east), spot.y / width + south) % 256;
    let blend = |from: u32, to: u32, part: u32| from * (width - part) + to * part;
    let row = |south| blend(corner(0, south), corner(1, south), spot.x % width);
    blend(row(0), row(1), spot.y % width) / (width * width)
}
