//! Sokoban: push every box onto a goal. It comes with David W. Skinner's Microban, and players
//! can add collections of their own.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

mod cell;
#[cfg(feature = "check")]
pub mod check;
mod game;
mod library;
mod progress;
mod pushes;
mod round;
mod survey;
mod wording;

pub use cell::Cell;
pub use curbcut_sokoban_levels::{Level, Tile};
pub use game::{Scene, Sokoban};
pub use pushes::Push;
pub use round::{Motion, Round};
