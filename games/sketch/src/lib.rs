//! What the games share for drawing.
//!
//! A game writes each [`Sprite`] as SVG paths in a cell of 100 by 100, so that it stays sharp at any
//! size. With the `web` feature it names its colours in a type that is a `Paint`, and draws sprites
//! and shapes with a `Pen`. Points are glam's vectors, measured in tiles.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

mod random;
mod sprite;
pub mod svg;
#[cfg(feature = "web")]
mod web;

pub use glam::{DVec2, dvec2};
pub use random::{chance, mix};
pub use sprite::{CELL, Layer, Sprite, Style, body, fill, line};
#[cfg(feature = "web")]
pub use web::*;
