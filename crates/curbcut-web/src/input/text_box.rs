//! The real `<input>` of text entry. While it has the focus, keys go to it and not to the game.

use crate::inbox::Inbox;
use crate::page::Layout;
use crate::{dom, events};
use curbcut::host::Input;

pub(crate) fn attach(inbox: &'static Inbox, layout: &Layout) {
    events::listen(&layout.text_box(), "input", move |event| {
        inbox.input(Input::Typed(dom::text(&dom::get(&event, "target"), "value")));
    });
}

/// Enter accepts the text, and either it or Escape hands the keys back to the game.
pub(super) fn key_down(inbox: &Inbox, layout: &Layout, event: &web_sys::KeyboardEvent) {
    let Some(accept) = layout.text_box_accepts() else { return };
    if matches!(dom::text(event, "key").as_str(), "Enter" | "Escape") {
        event.prevent_default();
        layout.take_focus();
        if dom::text(event, "key") == "Enter" {
            inbox.input(Input::Activate(accept));
        }
    }
}
