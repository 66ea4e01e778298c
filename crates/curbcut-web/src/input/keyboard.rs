//! Keys, and the focus that Tab and screen readers move.

use crate::app::App;
use crate::dom::{self, document, window};
use crate::embed::embedder;
use crate::page;
use curbcut::host::{Input, Key};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// Safari sends the Enter that ends a composition after `compositionend`, marked only by this code.
const COMPOSING: u32 = 229;

pub(super) fn attach(app: &'static App) {
    dom::listen(&window(), "keydown", move |event| key_down(app, event.unchecked_ref()));
    dom::listen(&window(), "keyup", move |event| _ = key_up(app, event.unchecked_ref()));
    dom::listen(&app.layout.root, "focusin", move |event| {
        if !app.is_busy() {
            app.input(Input::Focus(target_of(&event).and_then(|target| page::id_at(&target))));
        }
    });
}

pub(super) fn target_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn key_down(app: &'static App, event: &KeyboardEvent) {
    // A browser's autofill sends key events that name no key.
    if code_of(event).is_empty() || event.is_composing() || event.key_code() == COMPOSING {
        return;
    }
    if !is_for_the_game(app, event) {
        return super::field::key_down(app, event);
    }
    // The character goes to whatever has the focus once this event is over.
    let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
    if dom::text(event, "key").trim().chars().count() == 1 && !is_chord && app.layout.focus_field()
    {
        return app.audio.unlock();
    }
    report_down(app, event);
}

/// Returns whether the engine claimed it.
pub(crate) fn report_down(app: &'static App, event: &KeyboardEvent) -> bool {
    app.audio.unlock();
    // Windows reports AltGr, which only picks a character, as Ctrl and Alt.
    let alt_graph = event.get_modifier_state("AltGraph");
    let key = Key {
        code: code_of(event),
        key: dom::text(event, "key"),
        ctrl: event.ctrl_key() && !alt_graph,
        alt: event.alt_key() && !alt_graph,
        shift: event.shift_key(),
        meta: event.meta_key(),
        repeat: event.repeat(),
    };
    let is_tab = key.code == "Tab";
    let is_claimed = app.input_at(app.time_of(event), Input::KeyDown(key));
    if is_claimed {
        event.prevent_default();
    } else if is_tab {
        dom::set_flag(&app.layout.root, "data-tabbed", true);
    }
    app.voice.unlock();
    is_claimed
}

/// Returns whether the engine claimed it.
pub(crate) fn key_up(app: &'static App, event: &KeyboardEvent) -> bool {
    // macOS sends no key-up for a key that is let go while Meta is down.
    if dom::text(event, "key") == "Meta" {
        app.input(Input::KeysLost);
    }
    // Firefox clicks the focused button when Space comes up, even if its key-down was cancelled.
    let is_claimed = app.input_at(app.time_of(event), Input::KeyUp(code_of(event)));
    if is_claimed {
        event.prevent_default();
    }
    is_claimed
}

/// On-screen keyboards and some switch software send no code.
fn code_of(event: &KeyboardEvent) -> String {
    match (dom::text(event, "code"), dom::text(event, "key")) {
        (code, _) if !code.is_empty() && code != "Unidentified" => code,
        (_, key) if key == " " => "Space".into(),
        (_, key) if key.len() == 1 => format!("Key{}", key.to_ascii_uppercase()),
        (_, key) => key,
    }
}

fn is_for_the_game(app: &App, event: &Event) -> bool {
    let root = &app.layout.root;
    if let Some(embedder) = embedder().filter(|_| !root.contains(target_of(event).as_deref())) {
        return embedder.takes_key(event);
    }
    let body = document().body().map(Element::from);
    let Some(target) = target_of(event)
        .filter(|target| Some(target) != body.as_ref() && target.tag_name() != "HTML")
    else {
        return root.parent_element() == body;
    };
    let is_text_field = target
        .closest("input, textarea, select, [contenteditable]")
        .is_ok_and(|field| field.is_some());
    root.contains(Some(&target)) && !is_text_field
}
