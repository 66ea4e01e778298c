//! Opening, polling and closing.

use super::arguments::{answer, given_text, text};
use crate::host::Host;
use crate::status::{Failure, last_error, report};
use crate::store::Store;
use crate::{CurbcutEvent, CurbcutStatus, handles};
use curbcut::Catalogue;
use curbcut_data::{NoTiles, read};
use std::ffi::c_char;

/// The version of this header. It rises when something is added, and nothing is ever taken away.
pub const CURBCUT_VERSION: u32 = 1;

/// A handle to one running game. It is never 0.
pub type Curbcut = u64;

/// The version of the library, which has all that a header has if it is at least `CURBCUT_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn curbcut_version() -> u32 {
    CURBCUT_VERSION
}

/// Why this thread's last failed call failed. It is never null, and lasts until another fails.
#[unsafe(no_mangle)]
pub extern "C" fn curbcut_error() -> *const c_char {
    last_error()
}

/// Starts a game. `about` is JSON, such as `{"id": "lamps", "title": "Lamps"}`.
///
/// Three may be null: `stored`, the text of the last `CURBCUT_EVENT_STORE`; `setup`, which changes
/// the player's settings, such as "scheme=one-switch&scan=1500"; and `words`, a catalogue of the
/// engine's phrases in another language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_open(
    about: *const c_char,
    stored: *const c_char,
    setup: *const c_char,
    words: *const c_char,
    handle: *mut Curbcut,
) -> CurbcutStatus {
    report(|| {
        let (handle, about) = unsafe { (answer("handle", handle)?, text("about", about)?) };
        let (stored, setup, words) = unsafe {
            (
                given_text("stored", stored)?,
                given_text("setup", setup)?,
                given_text("words", words)?,
            )
        };
        let about = read(about, &mut NoTiles).map_err(|it| Failure::data("about", it))?;
        let store =
            stored.map(Store::parse).transpose().map_err(|it| Failure::data("stored", it))?;
        let words = words.map(Catalogue::parse).transpose();
        let words = words.map_err(|it| Failure::data("words", it))?.unwrap_or_default();
        let host = Host::new(about, words, store.unwrap_or_default(), setup.unwrap_or_default());
        handle.write(handles::open(host));
        Ok(())
    })
}

/// Gives the next event, which lasts until this handle's next poll or its closing. Poll until
/// `CURBCUT_EVENT_IDLE`: on every frame, or after other calls and when that event says to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn curbcut_poll(
    handle: Curbcut,
    now: u64,
    event: *mut *const CurbcutEvent,
) -> CurbcutStatus {
    handles::with(handle, |host| {
        let event = unsafe { answer("event", event) }?;
        event.write(host.poll(now)?);
        Ok(())
    })
}

/// Ends a game, and frees all that it holds. To have the map's cursor stored as it is now, first
/// send `CURBCUT_TELL_HIDDEN` and poll.
#[unsafe(no_mangle)]
pub extern "C" fn curbcut_close(handle: Curbcut) -> CurbcutStatus {
    report(|| handles::close(handle))
}
