//! Asks the browser not to erase the site's storage, and finds out what more that would take.

use crate::dom::{self, document, window};
use crate::embedder::embedder;
use crate::narbe;
use curbcut::host::Retention;
use js_sys::Function;
use std::cell::{Cell, OnceCell};

thread_local! {
    static NEEDS_PERMISSION: Cell<bool> = const { Cell::new(false) };
    static ON_ANSWER: OnceCell<Function> = const { OnceCell::new() };
}

pub(crate) fn current() -> Retention {
    // Only Safari has this property. A page with no manifest is not ours to have installed.
    let is_safari_tab = dom::get(&window().navigator(), "standalone").as_bool() == Some(false);
    let has_manifest = || matches!(document().query_selector("link[rel=manifest]"), Ok(Some(_)));
    if embedder().is_some() || narbe::parent().is_some() {
        Retention::Settled
    } else if is_safari_tab && has_manifest() {
        Retention::OnInstalling
    } else if NEEDS_PERMISSION.get() {
        Retention::OnPermission
    } else {
        Retention::Settled
    }
}

/// Asks at once, unless the browser would put the question to the player, as only Firefox does.
/// Calls `changed` when [`current`] has.
pub(crate) fn request(changed: impl Fn() + 'static) {
    if dom::get(&window(), "mozInnerScreenX").is_undefined() {
        return ask();
    }
    let on_answer = dom::callback(move |is_kept| {
        NEEDS_PERMISSION.set(!is_kept.is_truthy());
        changed();
    });
    ON_ANSWER.with(|cell| _ = cell.set(on_answer));
    call_storage("persisted");
}

pub(crate) fn ask() {
    call_storage("persist");
}

fn call_storage(method: &str) {
    let answer = dom::call(&dom::get(&window().navigator(), "storage"), method, &[]);
    let on_answer = ON_ANSWER.with(|cell| cell.get().cloned().map(Into::into)).unwrap_or_default();
    dom::ignore_rejection(answer.and_then(|answer| dom::call(&answer, "then", &[&on_answer])));
}
