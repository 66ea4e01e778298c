//! The frame's life: opening it, the focus, and what became of its page.

use super::Guests;
use crate::dom::{self, document, set_attribute, set_flag, window};
use curbcut::host::{FromGuest, Guest};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlElement};

/// It may never take the whole tab elsewhere.
const SANDBOX: &str =
    "allow-scripts allow-same-origin allow-forms allow-downloads allow-pointer-lock";
const UNCONFINED: &str = " allow-modals allow-popups allow-popups-to-escape-sandbox";
/// How long words that were kept from the synthesiser seem to take.
const UNSPOKEN_MS: i32 = 1000;

impl Guests {
    pub(super) fn show(&'static self, wanted: Option<Guest>) {
        let Some(app) = self.app.get() else { return };
        let is_other = |(_, old): &mut (HtmlElement, Guest)| {
            wanted.as_ref().is_none_or(|new| new.address != old.address)
        };
        let closed = self.shown.borrow_mut().take_if(is_other);
        set_flag(&app.layout.root, "data-guest", wanted.is_some());
        if let Some((element, _)) = closed {
            app.layout.take_focus();
            element.remove();
        }
        let Some(guest) = wanted else { return };
        let element = self.element().unwrap_or_else(|| dom::create("iframe"));
        let old = self.shown.replace(Some((element.clone(), guest.clone()))).map(|(_, old)| old);
        set_flag(&element, "data-shielded", guest.is_shielded);
        let freedoms = if guest.is_confined { "" } else { UNCONFINED };
        set_attribute(&element, "sandbox", Some(&[SANDBOX, freedoms].concat()));
        self.publish_settings();
        match old {
            None => self.open(&element, &guest),
            Some(old) => {
                self.announce_changes(&old, &guest);
                if old.is_covered != guest.is_covered {
                    self.follow_cover();
                }
            }
        }
    }

    fn open(&'static self, element: &HtmlElement, guest: &Guest) {
        let Some(app) = self.app.get() else { return };
        for (name, value) in
            [("class", "cc-guest"), ("title", &guest.title), ("src", &guest.address)]
        {
            set_attribute(element, name, Some(value));
        }
        dom::set(element, "onload", &self.callbacks().on_load);
        dom::set(element, "curbcutAsk", &self.callbacks().on_request);
        let _ = dom::find(&app.layout.root, ".cc-stage").append_child(element);
        // A page of this origin keeps the window that the frame starts with, so these come first.
        self.listen_inside();
    }

    pub(super) fn loaded(&'static self) {
        let page = self.inner("contentDocument");
        if !page.is_object() {
            return self.report(FromGuest::Unreachable);
        }
        let path = |page: &JsValue| {
            dom::text(&dom::get(page, "location"), "pathname").replace("/index.html", "/")
        };
        // Some games leave by a link to the hub.
        if path(&page) == path(&document()) {
            return self.report(FromGuest::Left);
        }
        if self.is_error_page() {
            return self.report(FromGuest::Failed);
        }
        self.listen_inside();
        self.report(FromGuest::Loaded);
        self.follow_cover();
    }

    /// Safari tells no status, so there only an error that is not a web page is known.
    fn is_error_page(&self) -> bool {
        let performance = dom::get(&self.inner("contentWindow"), "performance");
        let entries = dom::call(&performance, "getEntriesByType", &[&"navigation".into()]);
        let status = dom::get(&dom::get(&entries.unwrap_or_default(), "0"), "responseStatus");
        status.as_f64() >= Some(400.0)
            || !dom::text(&self.inner("contentDocument"), "contentType").contains("html")
    }

    /// Gives the focus and the synthesiser to the shell's page while one is open, and else to the game.
    fn follow_cover(&'static self) {
        let (Some(app), Some((element, guest))) = (self.app.get(), self.shown.borrow().clone())
        else {
            return;
        };
        let is_reachable = self.inner("contentDocument").is_object();
        if is_reachable {
            self.gag(guest.is_covered);
        }
        if guest.is_covered {
            if is_reachable && document().fullscreen_element().as_ref() == Some(&element) {
                let page = self.inner("contentDocument");
                dom::ignore_rejection(dom::call(&page, "exitFullscreen", &[]));
            }
            app.layout.take_focus();
        } else if !is_reachable {
            self.report(FromGuest::Unreachable);
        } else if !guest.is_shielded {
            self.is_handing_over.set(true);
            dom::call(&self.inner("contentWindow"), "focus", &[]);
            self.is_handing_over.set(false);
        }
    }

    /// A game that uses the synthesiser by itself would cut the shell's words off at every step of
    /// its own scan.
    fn gag(&'static self, is_gagged: bool) {
        let synthesiser = dom::get(&self.inner("contentWindow"), "speechSynthesis");
        for method in ["speak", "cancel"] {
            let spare = format!("curbcut-{method}");
            let own = dom::get(&synthesiser, &spare);
            if is_gagged && !own.is_function() {
                dom::set(&synthesiser, &spare, &dom::get(&synthesiser, method));
                dom::set(&synthesiser, method, &self.callbacks().end_unspoken);
            } else if !is_gagged && own.is_function() {
                dom::set(&synthesiser, method, &own);
                dom::set(&synthesiser, &spare, &JsValue::UNDEFINED);
            }
        }
    }
}

/// The game may be waiting for an utterance's end.
pub(super) fn end_unspoken(utterance: &JsValue) {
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
