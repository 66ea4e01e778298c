//! Takes the real keys from the frame to the engine, and gives the frame clean ones.

use super::Guests;
use crate::dom::{self, document};
use crate::input::keyboard;
use curbcut::host::{FromGuest, Input};
use curbcut::profile::Switch;
use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, KeyboardEvent};

const HEARD: [&str; 5] = ["keydown", "keyup", "pointerdown", "focus", "blur"];
const FIELDS: &str = "textarea, [contenteditable], input:not([type=button], [type=submit], \
                      [type=checkbox], [type=radio], [type=range])";
/// What the browser itself clicks when the key is a real one.
const CLICKED_BY_ENTER: &str = "button, a[href], summary, [type=button], [type=submit]";
const CLICKED_BY_SPACE: &str =
    "button, summary, [type=button], [type=submit], [type=checkbox], [type=radio]";

impl Guests {
    /// A window ignores a listener that it has already.
    pub(super) fn listen_inside(&'static self) {
        let (inside, listener) = (self.inner("contentWindow"), &self.callbacks().on_event);
        for kind in HEARD {
            dom::call(&inside, "addEventListener", &[&kind.into(), listener, &true.into()]);
        }
    }

    pub(super) fn hear_event(&self, event: JsValue) {
        let event: Event = event.unchecked_into();
        // The keys that are passed on come by here too, as do any that the game makes for itself.
        let Some(app) = self.app.get().filter(|_| event.is_trusted()) else { return };
        let target = dom::get(&event, "target");
        let is_on_window = target == self.inner("contentWindow");
        match &*event.type_() {
            "focus" if is_on_window => app.input(Input::Focus(None)),
            "blur" if is_on_window && !document().has_focus().unwrap_or(false) => {
                app.input(Input::Blur)
            }
            "pointerdown" => {
                app.audio.unlock();
                self.report(FromGuest::Used);
            }
            kind @ ("keydown" | "keyup") => {
                let event: &KeyboardEvent = event.unchecked_ref();
                let key = dom::text(event, "key");
                let is_typed =
                    (key.chars().count() == 1 || key == "Backspace") && matches(&target, FIELDS);
                let is_ours = match kind {
                    "keyup" => keyboard::key_up(app, event),
                    _ => !is_typed && keyboard::report_down(app, event),
                };
                // A press that began before the game did must not end in it.
                if is_ours || !is_typed && matches!(&*key, "Enter" | " ") {
                    event.prevent_default();
                    event.stop_immediate_propagation();
                } else if is_typed {
                    self.report(FromGuest::Used);
                }
            }
            _ => {}
        }
    }
}

fn matches(element: &JsValue, selector: &str) -> bool {
    dom::call(element, "matches", &[&selector.into()]).is_some_and(|it| it.is_truthy())
}

/// Does all that a real key would, in the window `inside`.
pub(super) fn pass(inside: &JsValue, switch: Switch, is_down: bool) {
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
