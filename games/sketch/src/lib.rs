//! Pictures as tables of SVG paths, which stay sharp at any size and have a high-contrast form.
//!
//! A game writes each [`Sprite`] in a cell of 100 by 100. With the `web` feature it names its colours
//! in a type that is a `Paint`, and `Stamps` renders a sprite once, so that a frame only has to copy it.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

#[cfg(feature = "web")]
mod canvas;
#[cfg(feature = "web")]
mod render;
mod sprite;
#[cfg(feature = "web")]
mod stamps;

pub use sprite::{CELL, Layer, Sprite, Style, body, fill, line};
#[cfg(feature = "web")]
pub use {
    canvas::{blank, context_of, snap, spare_canvas},
    render::{Paint, render, trace},
    stamps::{Sheet, Stamps},
};
