//! Takes the real keys from the iframe to the engine, and gives the guest the filtered ones.

use super::iframe::Iframe;
use crate::dom::{self, document, matches};
use crate::inbox::Inbox;
use crate::input::Keyboard;
use crate::output::Audio;
use curbcut::host::{FromGuest, Input};
use curbcut::profile::Switch;
use js_sys::{Array, Function, Object, Reflect};
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, KeyboardEvent};

const HEARD: [&str; 5] = ["keydown", "keyup", "pointerdown", "focus", "blur"];
const TEXT_BOXES: &str = "textarea, [contenteditable], input:not([type=button], [type=submit], \
                      [type=checkbox], [type=radio], [type=range])";
/// What the browser itself clicks when the key is a real one.
const CLICKED_BY_ENTER: &str = "button, a[href], summary, [type=button], [type=submit]";
const CLICKED_BY_SPACE: &str =
    "button, summary, [type=button], [type=submit], [type=checkbox], [type=radio]";

/// It is safe to call again, since a window ignores a listener that it has already.
pub(super) fn listen(iframe: &Iframe, listener: &Function) {
    for kind in HEARD {
        dom::call(&iframe.window(), "addEventListener", &[&kind.into(), listener, &true.into()]);
    }
}

/// Reports events inside the iframe as if they had happened in the hub's own page.
pub(super) struct Relay {
    inbox: &'static Inbox,
    keyboard: &'static Keyboard,
    audio: &'static Audio,
    /// Whether the last real press in the iframe was a pointer's, and no switch has been passed since.
    is_by_hand: Cell<bool>,
}

impl Relay {
    pub fn new(inbox: &'static Inbox, keyboard: &'static Keyboard, audio: &'static Audio) -> Self {
        Self { inbox, keyboard, audio, is_by_hand: Cell::new(false) }
    }

    /// Whether whatever the guest does now was asked for by a pointer, such as a carer's.
    pub fn is_by_hand(&self) -> bool {
        self.is_by_hand.get()
    }

    pub fn pass(&self, iframe: &Iframe, switch: Switch, is_down: bool) {
        self.is_by_hand.set(false);
        pass(&iframe.window(), switch, is_down);
    }

    pub fn hear(&self, iframe: &Iframe, event: &Event) {
        // The keys that we pass on are heard here too, as are any that the game makes for itself.
        if !event.is_trusted() {
            return;
        }
        let target = dom::get(event, "target");
        let is_on_window = target == iframe.window();
        match &*event.type_() {
            "focus" if is_on_window => self.inbox.input(Input::Focus(None)),
            "blur" if is_on_window && !document().has_focus().unwrap_or(false) => {
                self.inbox.input(Input::Blur)
            }
            "pointerdown" => {
                self.is_by_hand.set(true);
                self.audio.unlock();
                self.inbox.input(Input::Guest(FromGuest::Used));
            }
            kind @ ("keydown" | "keyup") => {
                let event: &KeyboardEvent = event.unchecked_ref();
                let key = dom::text(event, "key");
                let is_typed = (key.chars().count() == 1 || key == "Backspace")
                    && matches(&target, TEXT_BOXES);
                let is_ours = match kind {
                    "keyup" => self.keyboard.report_up(event),
                    _ => !is_typed && self.keyboard.report_down(event),
                };
                // The guest never gets a real Enter or Space: the press may have begun in the hub.
                if is_ours || !is_typed && matches!(&*key, "Enter" | " ") {
                    event.prevent_default();
                    event.stop_immediate_propagation();
                } else if is_typed {
                    self.inbox.input(Input::Guest(FromGuest::Used));
                }
            }
            _ => {}
        }
    }
}

/// Does all that a real key would, in the window `inside`.
fn pass(inside: &JsValue, switch: Switch, is_down: bool) {
    let page = dom::get(inside, "document");
    let target = Some(dom::get(&page, "activeElement")).filter(JsValue::is_object).unwrap_or(page);
    let (key, code, number, clicks) = match switch {
        Switch::Step => (" ", "Space", 32, !is_down && matches(&target, CLICKED_BY_SPACE)),
        Switch::Select => ("Enter", "Enter", 13, is_down && matches(&target, CLICKED_BY_ENTER)),
    };
    let options = Object::new();
    for (name, value) in [("key", key), ("code", code)] {
        dom::set(&options, name, &value.into());
    }
    for name in ["keyCode", "which"] {
        dom::set(&options, name, &number.into());
    }
    for name in ["bubbles", "cancelable", "composed"] {
        dom::set(&options, name, &true.into());
    }
    // The frame's own class, for a game that checks it.
    let class = dom::get(inside, "KeyboardEvent");
    let goes_on = |kind: &&str| {
        Reflect::construct(
            class.unchecked_ref::<Function>(),
            &Array::of2(&(*kind).into(), &options),
        )
        .ok()
        .and_then(|event| dom::call(&target, "dispatchEvent", &[&event]))
        .is_some_and(|it| it.is_truthy())
    };
    let kinds: &[&str] = if is_down { &["keydown", "keypress"] } else { &["keyup"] };
    if kinds.iter().all(goes_on) && clicks {
        dom::call(&target, "click", &[]);
    }
}
