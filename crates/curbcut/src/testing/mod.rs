//! Plays a game on simulated time, for its tests. Needs the `testing` feature.
//!
//! A [`Sim`] stands in for a host, and keeps a transcript of what a player would see and hear. A
//! [`Player`] works its controls, a [`Hand`] does so with faults, and a [`Script`] replays recorded ones.

mod hand;
mod keys;
mod player;
mod recording;
mod script;
mod sim;
mod transcript;
pub(crate) mod words;

// For the benchmark of the engine alone. Hosts use the driver.
#[doc(hidden)]
pub use crate::engine::Engine;
pub use hand::Hand;
pub use player::{Effort, Player, Unreachable};
pub(crate) use recording::{Sighting, Witness};
pub use script::{Script, ScriptError};
pub use sim::{Disk, Sim, Synthesiser};
// For the tests of other hosts.
#[doc(hidden)]
pub use transcript::Transcript;
pub use words::assert_words_used;
pub(crate) use words::plain_texts;
