//! Places on and between the tiles.

use curbcut::map::Spot;
use curbcut_sketch::{DVec2, chance, dvec2, mix};

/// A spot's top left corner, in tiles.
pub fn point_of(spot: Spot) -> DVec2 {
    dvec2(spot.x.into(), spot.y.into())
}

/// That corner, up to `reach` out of true each way, and always the same for a spot.
pub fn astray(spot: Spot, reach: f64) -> DVec2 {
    point_of(spot) + (dvec2(scatter(spot, 4), scatter(spot, 5)) * 2.0 - 1.0) * reach
}

/// A number from 0 up to 1 that looks random, and is always the same for a spot and a salt.
pub fn scatter(spot: Spot, salt: u32) -> f64 {
    chance(mix(spot.x, spot.y), salt)
}

/// Rises from 0 to 1 and falls back, smoothly, once for each whole turn.
pub fn swing(turns: f64) -> f64 {
    let out = 1.0 - (2.0 * (turns - turns.floor()) - 1.0).abs();
    out * out * (3.0 - 2.0 * out)
}
