//! Describe a game's screens once, and anyone can play it: with a keyboard, a gamepad, touch, a
//! pointer, one switch, two switches, the game's own voice or a screen reader.
//!
//! A [`Game`] describes its current [`Screen`], which holds [`Item`]s to choose from and
//! [`Command`]s to give. Whichever way the player picks one, the game gets an [`Action`] and
//! answers with a [`Reply`].
//!
//! ```
//! use curbcut::{Action, Game, Item, Reply, Screen};
//!
//! struct Bell { rings: u32 }
//!
//! impl Game for Bell {
//!     fn screen(&self) -> Screen {
//!         Screen::new("tower", "Bell tower").item(Item::new("ring", "Ring the bell"))
//!     }
//!
//!     fn act(&mut self, _: Action) -> Reply {
//!         self.rings += 1;
//!         Reply::new().say(format!("Ring number {}", self.rings))
//!     }
//! }
//!
//! let mut sim = curbcut::testing::Sim::open(Bell { rings: 0 }, "scheme=one-switch");
//! sim.tap("Enter");
//! assert_eq!(sim.caption(), "Ring number 1");
//! ```
//!
//! The engine does no I/O and reads no clock. A host, such as `curbcut-web`, connects it to real
//! devices through the [`host`] module.

mod address;
mod announcer;
mod button;
#[cfg(feature = "testing")]
pub mod check;
mod choice;
mod clock;
mod context;
mod control_names;
mod controls;
mod engine;
mod facts;
mod file_text;
mod game;
pub mod host;
pub mod hotspots;
mod keymap;
mod legend;
pub mod map;
pub mod mechanics;
mod navigator;
mod operation;
mod outline;
mod presenter;
pub mod profile;
mod protocol;
mod record;
mod reply;
mod request;
mod screen;
mod shell;
mod sound;
mod store;
#[cfg(feature = "testing")]
pub mod testing;
mod voices;
mod wake;
mod widgets;
mod words;

pub use button::{Button, Device, Direction};
pub use choice::{Choice, join_id, split_id};
pub use curbcut_derive::Choice;
#[doc(hidden)]
pub use curbcut_derive::language_files;
pub use file_text::text_of;
pub use game::{About, Action, Game, TouchLayout};
pub use record::{Record, RecordError};
pub use reply::{Prosody, Reply};
pub use screen::{
    Board, Command, Dialogue, Icon, Item, Placement, Rank, Rect, Screen, ScreenError, Tally,
};
pub use sound::{Cue, Note, Sound, Timbre, Tune};
pub use words::{Blank, Catalogue, CatalogueError, in_language};

/// A time or a duration, in milliseconds.
pub type Millis = u64;

/// The first of the deadlines that are set.
fn earliest(deadlines: &[Option<Millis>]) -> Option<Millis> {
    deadlines.iter().filter_map(|&deadline| deadline).min()
}

/// The manual's samples are compiled as tests.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/making-a-game.md")]
#[doc = include_str!("../../../docs/mechanics.md")]
#[doc = include_str!("../../../docs/checker.md")]
#[doc = include_str!("../../../docs/maps.md")]
#[doc = include_str!("../../../docs/languages.md")]
mod manual {}
