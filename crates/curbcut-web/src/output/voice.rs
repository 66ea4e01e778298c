//! The browser's speech synthesiser.

use crate::app::App;
use crate::dom::{self, window};
use curbcut::Millis;
use curbcut::host::{self, Input, Utterance};
use js_sys::{Array, Function, Map};
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::prelude::*;
use web_sys::SpeechSynthesisUtterance;

/// Chromium can wedge if it is asked to speak in the same tick as a cancel.
const AFTER_CANCEL: Millis = 50;
/// Chromium lists its voices just after loading, and until then may pick an online one itself.
const WAIT_FOR_VOICES: Millis = 500;

#[derive(Default)]
pub(crate) struct Voice {
    by_name: RefCell<Option<Map>>,
    /// What is to be said once the last cancel has taken effect.
    waiting: RefCell<Option<Utterance>>,
    ready_at: Cell<Millis>,
    /// Until then, an utterance that names no voice waits for the list of voices.
    voices_due: Cell<Millis>,
    /// Chromium collects an utterance that nothing refers to, and its end then never comes.
    current: RefCell<Option<SpeechSynthesisUtterance>>,
    on_ready: OnceCell<Function>,
    unlocked: Cell<bool>,
}

pub(crate) fn is_safari() -> bool {
    dom::get(&window().navigator(), "vendor") == "Apple Computer, Inc."
}

fn synthesiser() -> JsValue {
    dom::get(&window(), "speechSynthesis")
}

impl Voice {
    pub fn attach(app: &'static App) {
        if dom::get(&synthesiser(), "onvoiceschanged").is_null() {
            app.voice.voices_due.set(app.now() + WAIT_FOR_VOICES);
        }
        // The list may be empty for some seconds, or for ever.
        dom::listen(synthesiser().unchecked_ref(), "voiceschanged", move |_| {
            Self::report_voices(app)
        });
        Self::report_voices(app);
        // Chromium would go on speaking over the next page.
        dom::listen(&window(), "pagehide", move |_| {
            if app.voice.current.borrow().is_some() {
                app.voice.hush(app.now());
            }
        });
    }

    fn report_voices(app: &'static App) {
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
        app.voice.by_name.replace(Some(by_name));
        app.input(Input::Voices(voices));
    }

    /// Safari on iOS drops all speech, with no error, until some was started inside a gesture.
    pub fn unlock(&self) {
        if !self.unlocked.replace(true)
            && is_safari()
            && let Ok(silence) = SpeechSynthesisUtterance::new_with_text("")
        {
            dom::call(&synthesiser(), "speak", &[&silence]);
        }
    }

    pub fn hush(&self, now: Millis) {
        self.waiting.take();
        self.ready_at.set(now + AFTER_CANCEL);
        dom::call(&synthesiser(), "cancel", &[]);
    }

    pub fn speak(app: &'static App, utterance: Utterance) {
        let voice = &app.voice;
        let voices_due = if utterance.voice.is_none() { voice.voices_due.get() } else { 0 };
        voice.waiting.replace(Some(utterance));
        match voice.ready_at.get().max(voices_due).saturating_sub(app.now()) {
            0 => Self::start(app),
            delay => {
                let on_ready = voice.on_ready.get_or_init(|| {
                    dom::callback(move |_| {
                        // Another cancel may have come meanwhile.
                        if let Some(utterance) = app.voice.waiting.take() {
                            Self::speak(app, utterance);
                        }
                    })
                });
                dom::call(&dom::natives(), "setTimeout", &[on_ready, &(delay as i32).into()]);
            }
        }
    }

    fn start(app: &'static App) {
        let Some(Utterance { id, text, language, voice, rate, pitch, volume, .. }) =
            app.voice.waiting.take()
        else {
            return;
        };
        let Ok(spoken) = SpeechSynthesisUtterance::new_with_text(&text) else {
            return app.input(Input::SpeechEnded(id));
        };
        dom::set(&spoken, "lang", &language.into());
        for (name, percent) in [("rate", rate), ("pitch", pitch), ("volume", volume)] {
            dom::set(&spoken, name, &(f64::from(percent) / 100.0).into());
        }
        if let (Some(name), Some(by_name)) = (voice, &*app.voice.by_name.borrow()) {
            dom::set(&spoken, "voice", &by_name.get(&name.into()));
        }
        let on_end = dom::callback(move |event| match dom::get(&event, "error") == "not-allowed" {
            true => app.input(Input::SpeechBlocked(id)),
            false => app.input(Input::SpeechEnded(id)),
        });
        dom::set(&spoken, "onend", &on_end);
        dom::set(&spoken, "onerror", &on_end);
        app.voice.current.replace(Some(spoken.clone()));
        if dom::call(&synthesiser(), "speak", &[&spoken]).is_none() {
            app.input(Input::SpeechEnded(id));
        }
    }
}
