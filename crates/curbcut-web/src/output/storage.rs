//! The profile and each game's progress, in `localStorage`, which may be missing, denied or full.

use crate::dom::window;
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn stored_name(key: &str) -> String {
    format!("curbcut.{key}")
}

pub(crate) fn read(key: &str) -> Option<String> {
    storage()?.get_item(&stored_name(key)).ok()?
}

/// Returns whether it was stored.
pub(crate) fn write(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&stored_name(key), text).is_ok())
}
