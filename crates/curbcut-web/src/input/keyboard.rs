//! Keys, and the focus that Tab and screen readers move.

use super::text_box;
use crate::dom::{self, document, window};
use crate::embedder::embedder;
use crate::events::{self, target_of};
use crate::inbox::Inbox;
use crate::output::{Audio, Voice};
use crate::page::{self, Layout};
use curbcut::host::{Input, Key};
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// Safari sends the Enter that ends a composition after `compositionend`, marked only by this code.
const COMPOSING: u32 = 229;

pub(crate) struct Keyboard {
    inbox: &'static Inbox,
    layout: &'static Layout,
    // Safari allows sound and speech only after they were used inside one of the player's events.
    audio: &'static Audio,
    voice: &'static Voice,
    has_had_key: Cell<bool>,
}

impl Keyboard {
    pub fn attach(
        inbox: &'static Inbox,
        layout: &'static Layout,
        audio: &'static Audio,
        voice: &'static Voice,
    ) -> &'static Self {
        let has_had_key = Cell::new(false);
        let keyboard = &*Box::leak(Box::new(Self { inbox, layout, audio, voice, has_had_key }));
        events::listen(&window(), "keydown", |event| keyboard.key_down(event.unchecked_ref()));
        events::listen(&window(), "keyup", |event| _ = keyboard.report_up(event.unchecked_ref()));
        events::listen(layout.root(), "focusin", |event| {
            if !inbox.is_busy() {
                inbox.input(Input::Focus(target_of(&event).and_then(|it| page::id_at(&it))));
            }
        });
        keyboard
    }

    fn key_down(&self, event: &KeyboardEvent) {
        // A browser's autofill sends key events that name no key.
        if code_of(event).is_empty() || event.is_composing() || event.key_code() == COMPOSING {
            return;
        }
        if !is_for_the_game(self.layout.root(), event)
            && !text_box::key_down(self.inbox, self.layout, event)
        {
            return;
        }
        // Typing a character moves the focus to the text box, and the browser then types it there.
        let is_chord = event.ctrl_key() || event.meta_key() || event.alt_key();
        let printed = dom::text(event, "key");
        if printed.trim().chars().count() == 1
            && !is_chord
            && self.layout.focus_text_box(&code_of(event), &printed)
        {
            return self.audio.unlock();
        }
        self.report_down(event);
    }

    /// Returns whether the engine claimed it.
    pub fn report_down(&self, event: &KeyboardEvent) -> bool {
        self.audio.unlock();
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
        let is_first = !(self.has_had_key.replace(true) || key.shift || key.ctrl || key.alt);
        let is_claimed = self.inbox.input_at(self.inbox.time_of(event), Input::KeyDown(key));
        if is_claimed {
            event.prevent_default();
        } else if is_tab {
            dom::set_flag(self.layout.root(), "data-tabbed", true);
            // The page opens with the focus in the game, which is already past the leading link.
            if is_first && self.layout.focus_lead() {
                event.prevent_default();
            }
        }
        self.voice.unlock();
        is_claimed
    }

    /// Returns whether the engine claimed it.
    pub fn report_up(&self, event: &KeyboardEvent) -> bool {
        // macOS sends no key-up for a key that is let go while Meta is down.
        if dom::text(event, "key") == "Meta" {
            self.inbox.input(Input::KeysLost);
        }
        // Firefox clicks the focused button when Space comes up, even if its key-down was cancelled.
        let is_claimed =
            self.inbox.input_at(self.inbox.time_of(event), Input::KeyUp(code_of(event)));
        if is_claimed {
            event.prevent_default();
        }
        is_claimed
    }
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

fn is_for_the_game(root: &Element, event: &Event) -> bool {
    if let Some(embedder) = embedder().filter(|_| !root.contains(target_of(event).as_deref())) {
        return embedder.takes_key(event);
    }
    let body = document().body().map(Element::from);
    let Some(target) = target_of(event)
        .filter(|target| Some(target) != body.as_ref() && target.tag_name() != "HTML")
    else {
        return root.parent_element() == body;
    };
    let is_text_box = target
        .closest("input, textarea, select, [contenteditable]")
        .is_ok_and(|field| field.is_some());
    root.contains(Some(&target)) && !is_text_box
}
