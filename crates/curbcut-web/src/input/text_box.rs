//! The real `<input>` of text entry. While it has the focus, keys go to it and not to the game.

use crate::inbox::Inbox;
use crate::page::Layout;
use crate::{dom, events};
use curbcut::host::Input;

pub(crate) fn attach(inbox: &'static Inbox, layout: &Layout) {
    events::listen(&layout.text_box(), "input", move |event| {
        inbox.input(Input::Typed(dom::text(&dom::get(&event, "target"), "value")));
    });
    let text_box = layout.text_box();
    events::listen(&layout.text_box(), "focus", move |_| {
        if text_box.has_attribute("data-selected") {
            dom::call(&text_box, "select", &[]);
        }
    });
}

/// Enter accepts the text. It and Escape hand the keys back to the game, and so does an arrow that
/// has nowhere to take the caret. Returns whether the game is to have this key too.
pub(super) fn key_down(inbox: &Inbox, layout: &Layout, event: &web_sys::KeyboardEvent) -> bool {
    let Some(accept) = layout.text_box_accepts() else { return false };
    let (key, text_box) = (dom::text(event, "key"), layout.text_box());
    let is_caret_at = |place: usize| {
        ["selectionStart", "selectionEnd"]
            .iter()
            .all(|end| dom::get(&text_box, end) == place as f64)
    };
    let moves = match key.as_str() {
        "Enter" | "Escape" => false,
        _ if event.shift_key() || event.ctrl_key() || event.meta_key() => return false,
        "ArrowUp" | "ArrowDown" => true,
        "ArrowLeft" if is_caret_at(0) => true,
        "ArrowRight" if is_caret_at(dom::text(&text_box, "value").encode_utf16().count()) => true,
        _ => return false,
    };
    event.prevent_default();
    layout.take_focus();
    if key == "Enter" {
        inbox.input(Input::Activate(accept));
    }
    moves
}
