//! The Dead Letter: a short point-and-click adventure.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

#[cfg(feature = "check")]
pub mod check;
mod game;
mod pictures;
mod progress;
pub mod rhythm;
pub mod sets;
mod sounds;

pub use game::{Adventure, Move, Scene};
pub use progress::Progress;
