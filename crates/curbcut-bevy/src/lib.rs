//! Runs a [Curbcut](curbcut) game in Bevy, for keys, a gamepad, touch, a mouse, one or two switches,
//! the game's own voice or a screen reader.
//!
//! Add the [`CurbcutPlugin`]. An entity with a [`Choice`] or a [`Hotspot`] is something that the
//! player can choose. However they do, the game reads a [`Played`] and may write an [`Answer`].
//!
//! ```no_run
#![doc = include_str!("../examples/lamps.rs")]
//! ```
//!
//! [`CurbcutPlugin::game`] runs a [`curbcut::Game`] as it is, and leaves only the drawing to Bevy.

mod frame;
mod host;
mod input;
mod output;
mod plugin;
mod rules;
mod shell;
#[cfg(test)]
mod tests;

pub use frame::{Frame, OnStage};
pub use plugin::CurbcutPlugin;
pub use rules::{Answer, Choice, CurrentScreen, Hotspot, Played, Playing, Progress, Words};
pub use shell::Palette;

/// The manual's samples are compiled as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/bevy.md")]
mod manual {}

#[cfg(doctest)]
/// ```no_run
#[doc = include_str!("../../../api/bevy.rs")]
/// ```
mod promised {}
