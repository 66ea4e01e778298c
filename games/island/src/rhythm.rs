//! How often things in the picture repeat, in cycles a second. None may reach three.

/// A worker's legs.
pub const STRIDES: f64 = 2.4;
/// An axe or a mallet.
pub const BLOWS: f64 = 1.2;
/// One turn of a windmill's four sails.
pub const SAILS: f64 = 1.0 / 12.0;
/// The rise of each of a chimney's three puffs.
pub const SMOKE: f64 = 1.0 / 4.0;
/// One turn of a lighthouse's two beams.
pub const BEAMS: f64 = 1.0 / 24.0;
