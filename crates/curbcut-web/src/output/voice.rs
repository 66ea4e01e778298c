//! The browser's speech synthesiser.

use crate::dom::{self, window};
use crate::inbox::Inbox;
use crate::{boot, events};
use curbcut::Millis;
use curbcut::host::{self, Input, Utterance};
use js_sys::{Array, Function, Map};
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::prelude::*;
use web_sys::SpeechSynthesisUtterance;

/// Chromium can stop speaking altogether if it is asked to speak in the same tick as a cancel.
const AFTER_CANCEL: Millis = 50;
/// Chromium lists its voices just after loading, and until then may pick an online one itself.
const WAIT_FOR_VOICES: Millis = 500;

pub(crate) struct Voice {
    inbox: &'static Inbox,
    by_name: RefCell<Option<Map>>,
    /// What is to be said once the last cancel has taken effect.
    waiting: RefCell<Option<Utterance>>,
    ready_at: Cell<Millis>,
    /// Until then, an utterance that names no voice waits for the list of voices.
    voices_due: Millis,
    /// Chromium garbage-collects an utterance that nothing refers to, and its end then never comes.
    current: RefCell<Option<SpeechSynthesisUtterance>>,
    on_ready: OnceCell<Function>,
    unlocked: Cell<bool>,
}

fn synthesiser() -> JsValue {
    dom::get(&window(), "speechSynthesis")
}

impl Voice {
    pub fn attach(inbox: &'static Inbox) -> &'static Self {
        let will_list_voices = dom::get(&synthesiser(), "onvoiceschanged").is_null();
        let voice = &*Box::leak(Box::new(Self {
            inbox,
            by_name: RefCell::default(),
            waiting: RefCell::default(),
            ready_at: Cell::new(0),
            voices_due: if will_list_voices { inbox.now() + WAIT_FOR_VOICES } else { 0 },
            current: RefCell::default(),
            on_ready: OnceCell::new(),
            unlocked: Cell::new(false),
        }));
        if boot::is_swap() {
            // The last game's speech was cancelled a moment ago, so the first words must wait.
            voice.hush();
        }
        // The list may be empty for some seconds, or for ever.
        events::listen(synthesiser().unchecked_ref(), "voiceschanged", |_| voice.report_voices());
        voice.report_voices();
        // Chromium would go on speaking over the next page.
        events::listen(&window(), "pagehide", |_| {
            if voice.current.borrow().is_some() {
                voice.hush();
            }
        });
        voice
    }

    fn report_voices(&self) {
        let Some(all) = dom::call(&synthesiser(), "getVoices", &[]).filter(JsValue::is_object)
        else {
            return;
        };
        let by_name = Map::new();
        let describe = |voice: JsValue| {
            let name = dom::get(&voice, "name");
            by_name.set(&name, &voice);
            Some(host::Voice {
                name: name.as_string()?,
                language: dom::get(&voice, "lang").as_string()?,
                local: dom::get(&voice, "localService").is_truthy(),
                default: dom::get(&voice, "default").is_truthy(),
            })
        };
        let voices = Array::from(&all).iter().filter_map(describe).collect();
        self.by_name.replace(Some(by_name));
        self.inbox.input(Input::Voices(voices));
    }

    /// Safari on iOS drops all speech, with no error, until some was started inside a gesture.
    pub fn unlock(&self) {
        if !self.unlocked.replace(true)
            && dom::is_safari()
            && let Ok(silence) = SpeechSynthesisUtterance::new_with_text("")
        {
            dom::call(&synthesiser(), "speak", &[&silence]);
        }
    }

    pub fn hush(&self) {
        self.waiting.take();
        self.ready_at.set(self.inbox.now() + AFTER_CANCEL);
        dom::call(&synthesiser(), "cancel", &[]);
    }

    pub fn speak(&'static self, utterance: Utterance) {
        let voices_due = if utterance.voice.is_none() { self.voices_due } else { 0 };
        self.waiting.replace(Some(utterance));
        match self.ready_at.get().max(voices_due).saturating_sub(self.inbox.now()) {
            0 => self.start(),
            delay => {
                let on_ready = self.on_ready.get_or_init(|| {
                    dom::callback(move |_| {
                        // Another cancel may have come meanwhile.
                        if let Some(utterance) = self.waiting.take() {
                            self.speak(utterance);
                        }
                    })
                });
                dom::call(&dom::natives(), "setTimeout", &[on_ready, &(delay as i32).into()]);
            }
        }
    }

    fn start(&'static self) {
        let Some(Utterance { id, text, language, voice, rate, pitch, volume, .. }) =
            self.waiting.take()
        else {
            return;
        };
        let Ok(spoken) = SpeechSynthesisUtterance::new_with_text(&text) else {
            return self.inbox.input(Input::SpeechEnded(id));
        };
        dom::set(&spoken, "lang", &language.into());
        for (name, percent) in [("rate", rate), ("pitch", pitch), ("volume", volume)] {
            dom::set(&spoken, name, &(f64::from(percent) / 100.0).into());
        }
        if let (Some(name), Some(by_name)) = (voice, &*self.by_name.borrow()) {
            dom::set(&spoken, "voice", &by_name.get(&name.into()));
        }
        let on_end = dom::callback(move |event| match dom::get(&event, "error") == "not-allowed" {
            true => self.inbox.input(Input::SpeechBlocked(id)),
            false => self.inbox.input(Input::SpeechEnded(id)),
        });
        dom::set(&spoken, "onend", &on_end);
        dom::set(&spoken, "onerror", &on_end);
        self.current.replace(Some(spoken.clone()));
        if dom::call(&synthesiser(), "speak", &[&spoken]).is_none() {
            self.inbox.input(Input::SpeechEnded(id));
        }
    }
}
