//! The guest's iframe, and the page inside it.

use crate::dom::{self, document, set_attribute, set_flag, window};
use curbcut::host::{FromGuest, Guest, plain};
use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement};

/// Top navigation is left out, so a guest can never take the whole tab elsewhere.
const SANDBOX: &str =
    "allow-scripts allow-same-origin allow-forms allow-downloads allow-pointer-lock";
const UNCONFINED: &str = " allow-modals allow-popups allow-popups-to-escape-sandbox";
/// How long after a muted utterance the guest is told that it has ended.
const UNSPOKEN_MS: i32 = 1000;

#[derive(Clone)]
pub(super) struct Iframe(HtmlElement);

impl Iframe {
    pub fn new() -> Self {
        Self(dom::create("iframe"))
    }

    pub fn restrict(&self, guest: &Guest) {
        set_flag(&self.0, "data-shielded", guest.is_shielded);
        let freedoms = if guest.is_confined { "" } else { UNCONFINED };
        set_attribute(&self.0, "sandbox", Some(&[SANDBOX, freedoms].concat()));
    }

    pub fn open(&self, root: &Element, guest: &Guest, on_load: &Function) {
        let title = plain(&guest.title);
        for (name, value) in [("class", "cc-guest"), ("title", &title), ("src", &guest.address)] {
            set_attribute(&self.0, name, Some(value));
        }
        dom::set(&self.0, "onload", on_load);
        let _ = dom::find(root, ".cc-stage").append_child(&self.0);
    }

    pub fn remove(&self) {
        self.0.remove();
    }

    pub fn element(&self) -> &HtmlElement {
        &self.0
    }

    pub fn window(&self) -> JsValue {
        dom::get(&self.0, "contentWindow")
    }

    /// Null if the page is of another origin.
    fn page(&self) -> JsValue {
        dom::get(&self.0, "contentDocument")
    }

    /// Whether its page is of this origin, so that we can hear its keys and call into it.
    pub fn is_reachable(&self) -> bool {
        self.page().is_object()
    }

    /// Why the page that has just loaded is not a game to play, if it is not.
    pub fn trouble(&self) -> Option<FromGuest> {
        let path = |page: &JsValue| {
            dom::text(&dom::get(page, "location"), "pathname").replace("/index.html", "/")
        };
        if !self.is_reachable() {
            Some(FromGuest::Unreachable)
        } else if path(&self.page()) == path(&document()) {
            // Some games leave by a link to the hub.
            Some(FromGuest::Left)
        } else {
            self.is_error_page().then_some(FromGuest::Failed)
        }
    }

    /// Safari does not give the HTTP status, so there only an error that is not HTML is noticed.
    fn is_error_page(&self) -> bool {
        let performance = dom::get(&self.window(), "performance");
        let entries = dom::call(&performance, "getEntriesByType", &[&"navigation".into()]);
        let status = dom::get(&dom::get(&entries.unwrap_or_default(), "0"), "responseStatus");
        status.as_f64() >= Some(400.0) || !dom::text(&self.page(), "contentType").contains("html")
    }

    pub fn leave_fullscreen(&self) {
        if self.is_reachable() && document().fullscreen_element().as_ref() == Some(&self.0) {
            dom::ignore_rejection(dom::call(&self.page(), "exitFullscreen", &[]));
        }
    }

    /// Replaces the guest's `speak` and `cancel`, or puts them back. A game that uses the
    /// synthesiser by itself would cut the shell's words off at every step of its own scan.
    pub fn mute_speech(&self, is_muted: bool) {
        thread_local!(static STAND_IN: Function = dom::callback(|it| end_unspoken(&it)));
        let synthesiser = dom::get(&self.window(), "speechSynthesis");
        for method in ["speak", "cancel"] {
            let spare = format!("curbcut-{method}");
            let own = dom::get(&synthesiser, &spare);
            if is_muted && !own.is_function() {
                dom::set(&synthesiser, &spare, &dom::get(&synthesiser, method));
                STAND_IN.with(|stand_in| dom::set(&synthesiser, method, stand_in));
            } else if !is_muted && own.is_function() {
                dom::set(&synthesiser, method, &own);
                dom::set(&synthesiser, &spare, &JsValue::UNDEFINED);
            }
        }
    }
}

/// Sends a muted utterance its `end` event, which the game may be waiting for.
fn end_unspoken(utterance: &JsValue) {
    let end = Event::new("end").map(JsValue::from).unwrap_or_default();
    if let Some(later) =
        dom::call(&dom::get(utterance, "dispatchEvent"), "bind", &[utterance, &end])
    {
        let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
            later.unchecked_ref(),
            UNSPOKEN_MS,
        );
    }
}
