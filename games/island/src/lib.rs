//! Island: settle three islands with a handful of workers, and light a lighthouse on each.

// A part of Curbcut's own programs, which may change in any version.
#![doc(hidden)]

#[cfg(feature = "art")]
#[expect(missing_docs, reason = "pictures and colours are named for what they show")]
pub mod art;
#[cfg(feature = "check")]
pub mod check;
mod craft;
mod designs;
mod difficulty;
mod game;
pub mod kinds;
mod pictures;
pub mod rhythm;
mod stock;
mod terrain;
mod tunes;
mod wording;
mod world;

pub use craft::Craft;
pub use designs::{DESIGNS, Design};
pub use difficulty::Difficulty;
pub use game::{Island, Scene};
use pictures::Pictures;
pub use pictures::Subject;
pub use stock::{Good, Stock};
pub use terrain::ISLANDS;
pub use world::{Activity, Gain, Goal, Refusal, Step, Worker, World};
