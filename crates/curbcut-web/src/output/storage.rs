//! Profiles and progress, in `localStorage`, which may be missing, denied or full.

use crate::dom::{self, window};
use crate::inbox::Inbox;
use crate::{events, narbe};
use curbcut::host::Input;
use js_sys::Object;
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::Storage;

const PREFIX: &str = "curbcut.";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// The engine's key for a name in storage. The keys of NARBE's hub are the same in both.
fn key_of(name: &str) -> Option<&str> {
    name.strip_prefix(PREFIX).or(narbe::is_key(name).then_some(name))
}

pub(crate) fn read_all() -> Vec<(String, String)> {
    let entry = |entry| {
        let (name, text) = dom::text_pair(entry)?;
        Some((key_of(&name)?.into(), text))
    };
    storage()
        .map(|storage| Object::entries(storage.unchecked_ref()).iter().filter_map(entry).collect())
        .unwrap_or_default()
}

/// Returns whether it was stored.
pub(crate) fn write(key: &str, text: &str) -> bool {
    thread_local!(static ASKED: Cell<bool> = const { Cell::new(false) });
    // Asks the browser not to evict what is stored, except Firefox, whose prompt no switch can answer.
    let would_prompt = dom::get(&window(), "mozInnerScreenX").as_f64().is_some();
    if !ASKED.replace(true) && !would_prompt {
        dom::ignore_rejection(dom::call(
            &dom::get(&window().navigator(), "storage"),
            "persist",
            &[],
        ));
    }
    let mut prefix = PREFIX;
    if narbe::is_key(key) {
        prefix = "";
        narbe::share(key, text);
    }
    storage().is_some_and(|storage| storage.set_item(&[prefix, key].concat(), text).is_ok())
}

pub(crate) fn erase(key: &str) {
    let _ = storage().map(|storage| storage.remove_item(&[PREFIX, key].concat()));
}

/// Tells the engine what other tabs store.
pub(crate) fn attach(inbox: &'static Inbox) {
    events::listen(&window(), "storage", move |event| {
        if let Some(key) = key_of(&dom::text(&event, "key")) {
            inbox.input(Input::Stored {
                key: key.into(),
                text: dom::get(&event, "newValue").as_string(),
            });
        }
    });
}
