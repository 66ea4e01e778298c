//! [Curbcut](curbcut) as a C library, for other engines and for accessibility mods. Its reference
//! is `include/curbcut.h`, and its manual `docs/c.md`.
//!
//! The library never calls back. Inputs wait in a queue, and [`curbcut_poll`] turns them into
//! events, so no exception has to cross native code and no call can be re-entered.

#[expect(unsafe_code, reason = "C gives raw pointers, and finds functions by unmangled names")]
#[expect(clippy::missing_safety_doc, reason = "the header's first lines hold for every function")]
mod api;
mod clock;
mod effects;
mod event;
mod handles;
mod host;
mod key_names;
mod keys;
mod maps;
mod setup;
mod sounds;
mod status;
mod store;
mod view;
mod voices;

pub use api::*;
pub use event::*;
pub use status::*;
