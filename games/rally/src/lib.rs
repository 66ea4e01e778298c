//! Rally: a pocket racer of ten stages.
//!
//! A [`Stage`] is a list of [`Gate`]s, each with something in its three lanes. A [`Race`] drives
//! through them on a fixed tick, from a tape of [`Control`]s, so the tape alone is enough to save,
//! undo and replay a run. [`art`] turns a [`Scene`] into pixels and labels, and knows nothing of a browser.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

pub mod art;
mod calls;
mod car;
#[cfg(feature = "check")]
pub mod check;
mod driver;
mod game;
mod gate;
mod ladder;
mod race;
mod stage;
mod tape;
mod tunes;

pub use driver::{Best, Driver};
pub use game::{Rally, Scene, Subject};
pub use gate::{Cell, Gate, Ground, LANES, Prize};
pub use ladder::STAGES;
pub use race::{Ending, Race};
pub use stage::{Medal, Mode, Stage};
pub use tape::Control;

/// The game's phrases, in English.
pub fn words() -> curbcut::Catalogue {
    curbcut::include_words!("en")
}
