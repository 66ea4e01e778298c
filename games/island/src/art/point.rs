//! Places on and between the tiles.

use curbcut::map::Spot;

/// The top left of a tile-sized square, in tiles. It need not lie on the grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub fn moved(self, x: f64, y: f64) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// This share of the way to `other`.
    pub fn blend(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }

    /// Up to `reach` out of true each way, and always the same for a spot.
    pub fn astray(spot: Spot, reach: f64) -> Self {
        let stray = |salt| (scatter(spot, salt) * 2.0 - 1.0) * reach;
        Self::from(spot).moved(stray(4), stray(5))
    }
}

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self { x: spot.x.into(), y: spot.y.into() }
    }
}

/// A number from 0 up to 1 that looks random, and is always the same for a spot and a salt.
pub fn scatter(spot: Spot, salt: u32) -> f64 {
    let seed = (spot.x << 20 ^ spot.y << 8 ^ salt).wrapping_add(7).wrapping_mul(0x9e37_79b1);
    let seed = (seed ^ seed >> 15).wrapping_mul(0x85eb_ca6b);
    f64::from((seed ^ seed >> 13).wrapping_mul(0xc2b2_ae35) >> 16) / 65_536.0
}

/// Rises from 0 to 1 and falls back, smoothly, once for each whole turn.
pub fn swing(turns: f64) -> f64 {
    let out = 1.0 - (2.0 * (turns - turns.floor()) - 1.0).abs();
    out * out * (3.0 - 2.0 * out)
}
