//! The messages by which NARBE's hub shares its settings with a game in its frame.

use crate::dom::{self, window};
use crate::events;
use crate::inbox::Inbox;
use curbcut::host::Input;
use wasm_bindgen::JsValue;

/// The storage keys, which the messages' types begin with.
pub(crate) const KEYS: [&str; 2] = ["narbe-scan-settings", "narbe-voice-settings"];
pub(crate) const REQUEST: &str = "-request";
pub(crate) const CHANGED: &str = "-changed";
/// The `action` of the message by which a game asks its hub to close it.
pub(crate) const LEAVE: &str = "focusBackButton";

pub(crate) fn is_key(name: &str) -> bool {
    name.starts_with("narbe-")
}

/// The window around this one, if this is a frame.
pub(crate) fn parent() -> Option<JsValue> {
    Some(dom::get(&window(), "parent")).filter(|parent| *parent != JsValue::from(window()))
}

pub(crate) fn post(to: &JsValue, key: &str, ending: &str, settings: &JsValue) {
    let message = js_sys::Object::new();
    dom::set(&message, "type", &[key, ending].concat().into());
    dom::set(&message, "settings", settings);
    dom::call(to, "postMessage", &[&message, &"*".into()]);
}

/// Tells the page around this one of a record that has been stored.
pub(crate) fn share(key: &str, text: &str) {
    if let Some(parent) = parent() {
        post(&parent, key, CHANGED, &dom::from_json(text));
    }
}

/// Asks the page around this one for the settings, since a hub of another origin shares no storage.
pub(crate) fn attach(inbox: &'static Inbox) {
    let Some(parent) = parent() else { return };
    for key in &KEYS {
        post(&parent, key, REQUEST, &JsValue::UNDEFINED);
    }
    events::listen(&window(), "message", move |event| {
        let message = dom::get(&event, "data");
        let kind = dom::text(&message, "type");
        if let Some(key) = kind.strip_suffix(CHANGED).filter(|key| is_key(key))
            && dom::get(&event, "source") == parent
        {
            let text = dom::to_json(&dom::get(&message, "settings"));
            inbox.input(Input::Stored { key: key.into(), text });
        }
    });
}
