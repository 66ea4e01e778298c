//! The window, and what the device is like.

use crate::app::App;
use crate::dom::{self, document, window};
use crate::page::REDUCED_MOTION;
use curbcut::host::{Input, Surroundings};
use js_sys::Array;
use std::cell::RefCell;

const COARSE: &str = "(pointer: coarse)";

pub(super) fn attach(app: &'static App) {
    dom::listen(&window(), "blur", move |event| {
        // The capture phase also brings each element's own blur, which loses nothing.
        if super::keyboard::target_of(&event).is_none() {
            app.input(Input::Blur);
        }
    });
    dom::listen(&document(), "visibilitychange", move |_| report_visibility(app));
    if is_hidden() {
        report_visibility(app);
    }
    // A page that comes back from the browser's cache would have a stale profile.
    dom::listen(&window(), "pageshow", |event| {
        if dom::get(&event, "persisted").is_truthy() {
            let _ = window().location().reload();
        }
    });

    let key_labels: &'static RefCell<Vec<(String, String)>> = Box::leak(Box::default());
    let report = move || {
        let mut surroundings = Surroundings::default();
        surroundings.coarse_pointer = dom::media_matches(COARSE);
        surroundings.reduced_motion = dom::media_matches(REDUCED_MOTION);
        surroundings.fullscreen = dom::get(&document(), "fullscreenEnabled")
            .is_truthy()
            .then(|| document().fullscreen_element().is_some());
        surroundings.framed = crate::narbe::parent().is_some();
        surroundings.key_labels = key_labels.borrow().clone();
        app.input(Input::Surroundings(surroundings));
    };
    report();
    dom::listen(&document(), "fullscreenchange", move |_| report());
    for query in [COARSE, REDUCED_MOTION] {
        if let Ok(Some(list)) = window().match_media(query) {
            dom::listen(&list, "change", move |_| report());
        }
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

fn report_visibility(app: &'static App) {
    app.stage.set_hidden(app.now(), is_hidden());
    app.input(Input::Visible(!is_hidden()));
}
