//! Mini golf: nine holes, and an editor to make more.
//!
//! [`Golf`] is the game. Its drawing is in the `golf` binary, behind the `web` feature.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

mod ball;
mod caddie;
#[cfg(feature = "check")]
pub mod check;
pub mod compass;
mod contact;
mod course;
mod difficulty;
mod file;
mod game;
mod layout;
mod picture;
mod refusal;
mod round;
mod talk;
mod tunes;

pub use ball::{Ball, Ending, Event, MOST_TICKS, MOUTH_RADIUS, Shot, Stroke, TICK_MILLIS};
pub use contact::{BALL_RADIUS, Obstacle};
pub use course::{Course, Hole};
pub use file::MOST_BYTES;
pub use game::{Card, GAUGE, Golf, MARGIN, Play, Scene};
pub use layout::{COLUMNS, Layout, ROWS, Square, Tile};
pub use refusal::Refusal;

/// The game's phrases, in English.
pub fn words() -> curbcut::Catalogue {
    curbcut::include_words!("en")
}
