//! What the game in the frame asks of the hub.
//!
//! The shared scripts call `frameElement.curbcutAsk` and read `frameElement.curbcutSettings`, both
//! of which answer at once. Any other game has only messages.

use super::Guests;
use crate::dom;
use crate::narbe::{self, CHANGED, KEYS, REQUEST};
use curbcut::Prosody;
use curbcut::host::{FromGuest, Guest};
use wasm_bindgen::JsValue;

/// The parts of a guest's settings, in the order of [`KEYS`].
const PARTS: [&str; 2] = ["scan", "voice"];

impl Guests {
    pub(super) fn publish_settings(&self) {
        if let (Some(element), Some(guest)) = (self.element(), &*self.wanted.borrow()) {
            dom::set(&element, "curbcutSettings", &guest.settings.to_string().into());
        }
    }

    pub(super) fn announce_changes(&self, old: &Guest, new: &Guest) {
        for (key, part) in KEYS.into_iter().zip(PARTS) {
            if old.settings.get(&[part]) != new.settings.get(&[part]) {
                self.announce(key, part);
            }
        }
    }

    fn announce(&self, key: &str, part: &str) {
        // Another site has no business with how the player plays.
        if self.inner("contentDocument").is_object() {
            let settings = narbe::json("parse", &self.inner("curbcutSettings"));
            narbe::post(&self.inner("contentWindow"), key, CHANGED, &dom::get(&settings, part));
        }
    }

    /// `request` has one of `speak`, `sound` and `change`, or none if it only says that a page has begun.
    pub(super) fn hear_request(&'static self, request: &JsValue) {
        self.listen_inside();
        if let Some(text) = dom::get(request, "speak").as_string() {
            let percent = |name| {
                let fraction = dom::get(request, name).as_f64().filter(|it| it.is_finite());
                fraction.map(|fraction| (fraction * 100.0).round() as u32)
            };
            let (rate, pitch, volume) = (percent("rate"), percent("pitch"), percent("volume"));
            self.report(FromGuest::Speak(text, Prosody::new(rate, pitch, volume)));
        } else if let Some(name) = dom::get(request, "sound").as_string() {
            self.report(FromGuest::Sound(name));
        } else {
            self.change(&dom::get(request, "change"));
        }
    }

    fn change(&self, settings: &JsValue) {
        let text = narbe::json("stringify", settings).as_string();
        if let Some(settings) = text.and_then(|text| text.parse().ok()) {
            self.report(FromGuest::Change(settings));
            self.publish_settings();
        }
    }

    pub(super) fn hear_message(&self, event: &JsValue) {
        if self.element().is_none() || dom::get(event, "source") != self.inner("contentWindow") {
            return;
        }
        let message = dom::get(event, "data");
        if dom::text(&message, "action") == "focusBackButton" {
            return self.report(FromGuest::Left);
        }
        let kind = dom::text(&message, "type");
        for (key, part) in KEYS.into_iter().zip(PARTS) {
            match kind.strip_prefix(key) {
                Some(REQUEST) => self.announce(key, part),
                Some(CHANGED) if self.inner("contentDocument").is_object() => {
                    self.change(&dom::get(&message, "settings"))
                }
                _ => {}
            }
        }
    }
}
