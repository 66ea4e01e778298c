//! Opening, polling and closing.

use super::arguments::{answer, given_bytes, given_text, text};
use crate::host::Host;
use crate::status::{Failure, Outcome, last_error, report};
use crate::store::{Condition, Store};
use crate::{CurbcutEvent, CurbcutStatus, handles};
use curbcut::host::Languages;
use curbcut::profile::Scheme;
use curbcut::{About, Catalogue, Record};
use curbcut_data::{NoTiles, read};
use std::ffi::c_char;

/// The version of this header. It rises when something is added, and nothing is ever taken away.
pub const CURBCUT_VERSION: u32 = 2;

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
/// the player's settings, such as "scheme=one-switch&scan=1500"; and `words`, a Fluent file of the
/// engine's phrases in a language of your own, which a player then starts in. Otherwise they start
/// in the system's language.
///
/// A damaged `stored` is no error: what is whole is used, the rest is kept aside, and a
/// `CURBCUT_EVENT_FAULT` says so. In `setup`, a bad `scheme`, `scan` or `speech` is an error, and
/// any other name but `lang` and `player` comes back as a "link" action.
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
            (given_bytes(stored), given_text("setup", setup)?, given_text("words", words)?)
        };
        let store = stored.map(Store::parse).unwrap_or_default();
        let setup = setup.unwrap_or_default();
        let about = read_about(about, &store, setup)?;
        crate::setup::check(setup)?;
        let catalogue = words.map(Catalogue::parse).transpose();
        let catalogue = catalogue.map_err(|it| Failure::data("words", it))?.unwrap_or_default();
        let languages = Languages::from(catalogue).with_built_in();
        let mut host = Host::new(about, languages.prefer(sys_locale::get_locales()), store, setup);
        host.report_on_store();
        handle.write(handles::open(host));
        Ok(())
    })
}

fn read_about(json: &str, store: &Store, setup: &str) -> Outcome<About> {
    let read = |json: &str| read(json, &mut NoTiles).map_err(|it| Failure::data("about", it));
    let about = read(json)?;
    match json.parse::<Record>() {
        // A player whose settings are lost must be asked, as the default may be beyond them.
        Ok(mut fields) if store.condition == Condition::Incomplete => {
            fields.remove(&["defaultScheme"]);
            read(&fields.to_string())
        }
        // Unlike a link, `setup` is the program's own word on how its player starts.
        Ok(fields)
            if fields.text(&["defaultScheme"]).is_none() && crate::setup::has_setting(setup) =>
        {
            Ok(about.default_scheme(Scheme::Direct))
        }
        _ => Ok(about),
    }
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
