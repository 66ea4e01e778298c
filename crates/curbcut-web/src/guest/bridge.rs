//! What the game in the iframe asks of the hub.
//!
//! The shared scripts call `frameElement.curbcutAsk` and read `frameElement.curbcutSettings`, both
//! of which answer at once. Any other game has only messages.

use super::iframe::Iframe;
use crate::dom;
use crate::narbe::{self, CHANGED, KEYS, REQUEST};
use curbcut::Prosody;
use curbcut::host::{FromGuest, Guest};
use js_sys::Function;
use wasm_bindgen::JsValue;

/// The parts of a guest's settings, in the order of [`KEYS`].
const PARTS: [&str; 2] = ["scan", "voice"];

pub(super) fn offer_requests(iframe: &Iframe, on_request: &Function) {
    dom::set(iframe.element(), "curbcutAsk", on_request);
}

pub(super) fn publish_settings(iframe: &Iframe, guest: &Guest) {
    dom::set(iframe.element(), "curbcutSettings", &guest.settings.to_string().into());
}

pub(super) fn announce_changes(iframe: &Iframe, old: &Guest, new: &Guest) {
    for (key, part) in KEYS.into_iter().zip(PARTS) {
        if old.settings.get(&[part]) != new.settings.get(&[part]) {
            announce(iframe, key, part);
        }
    }
}

fn announce(iframe: &Iframe, key: &str, part: &str) {
    // The player's settings are not sent to another site.
    if iframe.is_reachable() {
        let settings = dom::from_json(&dom::text(iframe.element(), "curbcutSettings"));
        narbe::post(&iframe.window(), key, CHANGED, &dom::get(&settings, part));
    }
}

/// `request` has one of `speak`, `sound` and `change`, or none if it only says that a page has begun.
pub(super) fn read_request(request: &JsValue) -> Option<FromGuest> {
    if let Some(text) = dom::get(request, "speak").as_string() {
        let percent = |name| {
            let fraction = dom::get(request, name).as_f64().filter(|it| it.is_finite());
            fraction.map(|fraction| (fraction * 100.0).round() as u32)
        };
        let prosody = Prosody::new(percent("rate"), percent("pitch"), percent("volume"));
        Some(FromGuest::Speak(text, prosody))
    } else if let Some(name) = dom::get(request, "sound").as_string() {
        Some(FromGuest::Sound(name))
    } else {
        read_change(&dom::get(request, "change"))
    }
}

fn read_change(settings: &JsValue) -> Option<FromGuest> {
    dom::to_json(settings)?.parse().ok().map(FromGuest::Change)
}

/// Answers a message that asks for the settings. Returns what any other has for the engine.
pub(super) fn hear_message(iframe: &Iframe, event: &JsValue) -> Option<FromGuest> {
    if dom::get(event, "source") != iframe.window() {
        return None;
    }
    let message = dom::get(event, "data");
    if dom::text(&message, "action") == narbe::LEAVE {
        return Some(FromGuest::Left);
    }
    let kind = dom::text(&message, "type");
    for (key, part) in KEYS.into_iter().zip(PARTS) {
        match kind.strip_prefix(key) {
            Some(REQUEST) => announce(iframe, key, part),
            Some(CHANGED) if iframe.is_reachable() => {
                return read_change(&dom::get(&message, "settings"));
            }
            _ => {}
        }
    }
    None
}
