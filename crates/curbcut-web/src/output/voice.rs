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
/// Chromium usually lists its voices within this time of loading.
const WAIT_FOR_VOICES: Millis = 500;
/// On a network that leads nowhere, an online voice neither starts nor fails.
const WAIT_FOR_NETWORK: Millis = 4000;
/// What WebKit may take for a gesture, apart from a key going down, which the keyboard reports.
const GESTURES: [&str; 5] = ["pointerup", "touchend", "click", "keyup", "gamepadconnected"];

pub(crate) struct Voice {
    inbox: &'static Inbox,
    /// The browser's own objects, by [`key_of`].
    voices: RefCell<Map>,
    /// What is to be said once the last cancel has taken effect.
    waiting: RefCell<Option<Utterance>>,
    ready_at: Cell<Millis>,
    /// Until then, an utterance waits for a list of voices that it cannot do without.
    voices_due: Millis,
    /// Chromium garbage-collects an utterance that nothing refers to, and its end then never comes.
    current: RefCell<Option<SpeechSynthesisUtterance>>,
    /// When an online voice was given the current utterance, if it has yet to start.
    asked_online: Cell<Option<Millis>>,
    /// How long online voices have kept silent, over all utterances since one last started.
    waited_online: Cell<Millis>,
    on_ready: OnceCell<Function>,
    on_start: OnceCell<Function>,
    /// Whether an utterance has started or ended since the last refusal.
    is_unlocked: Cell<bool>,
}

impl Voice {
    pub fn attach(inbox: &'static Inbox) -> &'static Self {
        let voice = &*Box::leak(Box::new(Self {
            inbox,
            voices: RefCell::default(),
            waiting: RefCell::default(),
            ready_at: Cell::new(0),
            voices_due: inbox.now() + WAIT_FOR_VOICES,
            current: RefCell::default(),
            asked_online: Cell::new(None),
            waited_online: Cell::new(0),
            on_ready: OnceCell::new(),
            on_start: OnceCell::new(),
            is_unlocked: Cell::new(false),
        }));
        if boot::is_swap() {
            // The last game's speech was cancelled a moment ago, so the first words must wait.
            voice.hush();
        }
        // The list may be empty for some seconds, or for ever.
        events::listen(synthesiser().unchecked_ref(), "voiceschanged", |_| voice.report_voices());
        voice.report_voices();
        for gesture in GESTURES {
            events::listen(&window(), gesture, |_| voice.unlock());
        }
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
        // Android's "default" is only the first of its languages.
        let (voices, knows_default) = (Map::new(), !is_android());
        let describe = |voice: JsValue| {
            let described = host::Voice {
                name: dom::get(&voice, "name").as_string()?,
                language: dom::get(&voice, "lang").as_string()?,
                local: dom::get(&voice, "localService").is_truthy(),
                default: knows_default && dom::get(&voice, "default").is_truthy(),
            };
            let key = key_of(&described.name, &described.language);
            if described.local || !voices.has(&key) {
                voices.set(&key, &voice);
            }
            Some(described)
        };
        let described = Array::from(&all).iter().filter_map(describe).collect();
        self.voices.replace(voices);
        self.inbox.input(Input::Voices(described));
    }

    /// Safari on iOS drops all speech, with no event, until some was asked for inside a gesture.
    /// The game's own words may not be, as a switch acts after its release, so this asks for silence.
    pub fn unlock(&'static self) {
        if !self.is_unlocked.get()
            && dom::is_safari()
            && !is_busy()
            && let Ok(silence) = SpeechSynthesisUtterance::new_with_text("")
        {
            dom::set(&silence, "onstart", self.on_start());
            dom::set(&silence, "onend", self.on_start());
            dom::call(&synthesiser(), "speak", &[&silence]);
        }
    }

    pub fn hush(&self) {
        let now = self.inbox.now();
        let waited = self.asked_online.take().map_or(0, |asked| now - asked);
        self.waited_online.set(self.waited_online.get() + waited);
        self.waiting.take();
        self.ready_at.set(now + AFTER_CANCEL);
        dom::call(&synthesiser(), "cancel", &[]);
    }

    pub fn speak(&'static self, utterance: Utterance) {
        let voices_due = if self.needs_voices() { self.voices_due } else { 0 };
        match self.ready_at.get().max(voices_due).saturating_sub(self.inbox.now()) {
            0 => {
                self.waiting.take();
                _ = self.start(utterance).map_err(|report| self.inbox.input(report));
            }
            delay => {
                self.waiting.replace(Some(utterance));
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

    /// Given no voice, Chrome and Edge on a computer may pick an online one that they have yet to list.
    fn needs_voices(&self) -> bool {
        self.voices.borrow().size() == 0
            && !dom::get(&synthesiser(), "onvoiceschanged").is_undefined()
            && dom::get(&window().navigator(), "vendor") == "Google Inc."
            && !is_android()
    }

    /// The error is what to tell the engine.
    fn start(&'static self, utterance: Utterance) -> Result<(), Input> {
        let Utterance { id, text, language, voice, rate, pitch, volume, .. } = utterance;
        let failed = || Input::SpeechFailed(id);
        let spoken = SpeechSynthesisUtterance::new_with_text(&text).map_err(|_| failed())?;
        match voice.map(|name| self.voices.borrow().get(&key_of(&name, &language))) {
            Some(voice) if self.may_ask(&voice) => dom::set(&spoken, "voice", &voice),
            None if !self.needs_voices() => {}
            _ => return Err(failed()),
        }
        dom::set(&spoken, "lang", &language.into());
        for (name, percent) in [("rate", rate), ("pitch", pitch), ("volume", volume)] {
            dom::set(&spoken, name, &(f64::from(percent) / 100.0).into());
        }
        let on_end = dom::callback(move |event| self.ended(id, &dom::text(&event, "error")));
        dom::set(&spoken, "onstart", self.on_start());
        dom::set(&spoken, "onend", &on_end);
        dom::set(&spoken, "onerror", &on_end);
        self.current.replace(Some(spoken.clone()));
        dom::call(&synthesiser(), "speak", &[&spoken]).ok_or_else(failed)?;
        // Safari's refusal shows only in that it has nothing to say.
        if dom::is_safari() && !self.is_unlocked.get() && !is_busy() {
            self.asked_online.set(None);
            return Err(Input::SpeechBlocked(id));
        }
        Ok(())
    }

    /// Not if it has gone, or is online and has kept silent for too long. Starts timing one that is online.
    fn may_ask(&self, voice: &JsValue) -> bool {
        if dom::get(voice, "localService").is_truthy() {
            return true;
        }
        let may_ask = voice.is_object() && self.waited_online.get() < WAIT_FOR_NETWORK;
        self.asked_online.set(may_ask.then(|| self.inbox.now()));
        if !may_ask {
            self.waited_online.set(0);
        }
        may_ask
    }

    fn on_start(&'static self) -> &'static Function {
        self.on_start.get_or_init(|| dom::callback(move |_| self.started()))
    }

    fn started(&self) {
        self.asked_online.set(None);
        self.waited_online.set(0);
        if !self.is_unlocked.replace(true) {
            self.inbox.input(Input::SpeechUnlocked);
        }
    }

    fn ended(&self, id: u32, error: &str) {
        let report = match error {
            "" => {
                self.started();
                Input::SpeechEnded(id)
            }
            "interrupted" | "canceled" => Input::SpeechEnded(id),
            "not-allowed" => {
                self.asked_online.set(None);
                self.is_unlocked.set(false);
                Input::SpeechBlocked(id)
            }
            _ => {
                self.asked_online.set(None);
                Input::SpeechFailed(id)
            }
        };
        self.inbox.input(report);
    }
}

fn synthesiser() -> JsValue {
    dom::get(&window(), "speechSynthesis")
}

fn is_busy() -> bool {
    ["speaking", "pending"].iter().any(|state| dom::get(&synthesiser(), state).is_truthy())
}

fn is_android() -> bool {
    dom::text(&window().navigator(), "userAgent").contains("Android")
}

/// Safari has voices of one name in several languages.
fn key_of(name: &str, language: &str) -> JsValue {
    [name, &language.replace('_', "-")].join("\n").into()
}
