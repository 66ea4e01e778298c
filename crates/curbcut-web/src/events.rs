//! Listening to the browser's events until the game is left.

use crate::boot;
use crate::dom::{self, window};
use crate::embedder::embedder;
use curbcut::Device;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AddEventListenerOptions, Element, Event, EventTarget};

/// Listens in the capture phase, so that nothing in the page can hide an event.
pub(crate) fn listen(target: &EventTarget, kind: &str, handle: impl Fn(Event) + 'static) {
    let listener = dom::callback(move |event| handle(event.unchecked_into()));
    if let Some(embedder) = embedder() {
        return embedder.listen(target, kind, &listener);
    }
    let options = AddEventListenerOptions::new();
    options.set_capture(true);
    dom::set(&options, "signal", &boot::signal());
    let _ = target
        .add_event_listener_with_callback_and_add_event_listener_options(kind, &listener, &options);
}

/// Calls `changed` whenever a media query starts or stops matching.
pub(crate) fn watch_media(query: &str, changed: impl Fn() + 'static) {
    if let Ok(Some(list)) = window().match_media(query) {
        listen(&list, "change", move |_| changed());
    }
}

pub(crate) fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub(crate) fn device_of(event: &Event) -> Device {
    if dom::text(event, "pointerType") == "touch" { Device::Touch } else { Device::Pointer }
}

/// Where a pointer's event was, in the window.
pub(crate) fn position_of(event: &JsValue) -> Option<(f32, f32)> {
    let number = |name| dom::get(event, name).as_f64().map(|it| it as f32);
    number("clientX").zip(number("clientY"))
}
