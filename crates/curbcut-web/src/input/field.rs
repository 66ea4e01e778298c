//! The real text field of text entry, whose keys are its own.

use crate::app::App;
use crate::dom;
use curbcut::host::Input;

pub(super) fn attach(app: &'static App) {
    dom::listen(&dom::find(&app.layout.root, ".cc-field"), "input", move |event| {
        app.input(Input::Typed(
            dom::get(&dom::get(&event, "target"), "value").as_string().unwrap_or_default(),
        ));
    });
}

/// Enter accepts the text, and either it or Escape hands the keys back to the game.
pub(super) fn key_down(app: &'static App, event: &web_sys::KeyboardEvent) {
    let Some(accept) = app.layout.field_accepts() else { return };
    if matches!(dom::text(event, "key").as_str(), "Enter" | "Escape") {
        event.prevent_default();
        app.layout.take_focus();
        if dom::text(event, "key") == "Enter" {
            app.input(Input::Activate(accept));
        }
    }
}
