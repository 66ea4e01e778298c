//! The window, and what the device is like.

use crate::dom::{self, document, window};
use crate::inbox::Inbox;
use crate::output::retention;
use crate::page::{HIGH_CONTRAST, REDUCED_MOTION};
use crate::{events, narbe};
use curbcut::host::{Input, Surroundings};
use js_sys::Array;
use std::cell::RefCell;

const COARSE: &str = "(pointer: coarse)";

pub(crate) fn attach(inbox: &'static Inbox) {
    events::listen(&window(), "blur", move |event| {
        // The capture phase also brings each element's blur, but only the window's loses key presses.
        if events::target_of(&event).is_none() {
            inbox.input(Input::Blur);
        }
    });
    events::listen(&document(), "visibilitychange", move |_| report_visibility(inbox));
    if is_hidden() {
        report_visibility(inbox);
    }
    // A page that comes back from the browser's cache would have a stale profile.
    events::listen(&window(), "pageshow", |event| {
        if dom::get(&event, "persisted").is_truthy() {
            let _ = window().location().reload();
        }
    });

    let key_labels: &'static RefCell<Vec<(String, String)>> = Box::leak(Box::default());
    let report = move || {
        let mut surroundings = Surroundings::default();
        surroundings.coarse_pointer = dom::media_matches(COARSE);
        surroundings.reduced_motion = dom::media_matches(REDUCED_MOTION);
        surroundings.high_contrast = dom::media_matches(HIGH_CONTRAST);
        surroundings.fullscreen = dom::get(&document(), "fullscreenEnabled")
            .is_truthy()
            .then(|| document().fullscreen_element().is_some());
        surroundings.framed = narbe::parent().is_some();
        surroundings.locale = dom::text(&window().navigator(), "language");
        surroundings.retention = retention::current();
        surroundings.key_labels = key_labels.borrow().clone();
        inbox.input(Input::Surroundings(surroundings));
    };
    report();
    retention::request(report);
    events::listen(&document(), "fullscreenchange", move |_| report());
    for query in [COARSE, REDUCED_MOTION, HIGH_CONTRAST] {
        events::watch_media(query, report);
    }

    // Only Chromium tells what is printed on the keys.
    let on_layout = dom::callback(move |layout| {
        key_labels.replace(Array::from(&layout).iter().filter_map(dom::text_pair).collect());
        report();
    });
    let layout = dom::call(&dom::get(&window().navigator(), "keyboard"), "getLayoutMap", &[]);
    dom::ignore_rejection(layout.and_then(|layout| dom::call(&layout, "then", &[&on_layout])));
}

fn is_hidden() -> bool {
    document().hidden() || dom::get(&document(), "visibilityState") == "hidden"
}

fn report_visibility(inbox: &Inbox) {
    inbox.input(Input::Visible(!is_hidden()));
}
