//! The page around a game, as the browser host's embedder.

use curbcut::host::{Driver, Effect, Highlight};
use curbcut::{Button, Catalogue, Sound};
use curbcut_data::write;
use curbcut_js::{View, handle_of};
use curbcut_web::embed::Embedder;
use js_sys::Function;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, HtmlElement};

#[wasm_bindgen]
extern "C" {
    /// The class of `js/src/page/host.js`.
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn root(this: &Host) -> HtmlElement;
    #[wasm_bindgen(method, getter)]
    fn natives(this: &Host) -> JsValue;
    #[wasm_bindgen(method)]
    fn listen(this: &Host, target: &EventTarget, kind: &str, listener: &Function);
    #[wasm_bindgen(method, js_name = takesKey)]
    fn takes_key(this: &Host, event: &Event) -> bool;
    #[wasm_bindgen(method)]
    fn owns(this: &Host, element: &Element) -> bool;
    #[wasm_bindgen(method)]
    fn element(this: &Host, id: &str) -> Option<HtmlElement>;
    /// Answers whether the page has elements of its own for the placed nodes.
    #[wasm_bindgen(method)]
    fn show(this: &Host, view: &str) -> bool;
    #[wasm_bindgen(method)]
    fn highlight(this: &Host, id: Option<&str>);
    /// Answers whether the node is one of the page's own.
    #[wasm_bindgen(method)]
    fn pulse(this: &Host, id: &str) -> bool;
    #[wasm_bindgen(method, getter, js_name = playsSounds)]
    fn plays_sounds(this: &Host) -> bool;
    #[wasm_bindgen(method)]
    fn play(this: &Host, number: usize, wav: Option<Vec<u8>>);
    #[wasm_bindgen(method)]
    fn fullscreen(this: &Host);
    #[wasm_bindgen(method)]
    fn fault(this: &Host, message: &str);
    /// The `lang` around the game, unless it states a language of its own.
    #[wasm_bindgen(method, getter, js_name = pageLanguage)]
    fn page_language(this: &Host) -> Option<String>;
    /// Tells it the language of the game's own translation of the engine's phrases.
    #[wasm_bindgen(method, js_name = spareLanguage)]
    fn spare_language(this: &Host, language: &str);
    /// Gives it the engine's phrases, by their handle.
    #[wasm_bindgen(method, js_name = useWords)]
    fn use_words(this: &Host, handle: usize, language: &str);
    #[wasm_bindgen(method)]
    fn settled(this: &Host, held: &str, has_contact_switch: bool);
}

pub struct Page {
    host: Host,
    /// Those that the page has been given, which it knows by their places here.
    sounds: RefCell<Vec<Sound>>,
    highlight: RefCell<Option<Highlight>>,
    /// The engine's phrases that the page has.
    words: RefCell<Catalogue>,
}

impl Page {
    pub fn new(host: Host) -> Self {
        let (sounds, highlight, words) = Default::default();
        Self { host, sounds, highlight, words }
    }

    pub fn language(&self) -> Option<String> {
        self.host.page_language()
    }

    pub fn spare_language(&self, language: &str) {
        self.host.spare_language(language);
    }

    /// Passes the engine's phrases on, if they have changed.
    pub fn follow_words(&self, words: &Catalogue) {
        if self.words.replace(words.clone()) != *words {
            self.host.use_words(handle_of(words), words.language());
        }
    }

    /// Tells the page of the latest highlight, and answers with it.
    pub fn show_highlight(&self) -> Option<Highlight> {
        let highlight = self.highlight.borrow().clone();
        self.host.highlight(highlight.as_ref().map(|it| it.id.as_str()));
        highlight
    }

    pub fn fault(&self, message: &str) {
        self.host.fault(message);
    }

    fn play(&self, sound: Sound) {
        let mut sounds = self.sounds.borrow_mut();
        match sounds.iter().position(|known| *known == sound) {
            Some(number) => self.host.play(number, None),
            None => {
                self.host.play(sounds.len(), Some(sound.wav()));
                sounds.push(sound);
            }
        }
    }
}

impl Embedder for Page {
    fn root(&self) -> HtmlElement {
        self.host.root()
    }

    fn boot(&self) -> JsValue {
        JsValue::clone(&self.host)
    }

    fn natives(&self) -> JsValue {
        self.host.natives()
    }

    fn listen(&self, target: &EventTarget, kind: &str, listener: &Function) {
        self.host.listen(target, kind, listener);
    }

    fn takes_key(&self, event: &Event) -> bool {
        self.host.takes_key(event)
    }

    fn owns(&self, element: &Element) -> bool {
        self.host.owns(element)
    }

    fn element(&self, id: &str) -> Option<HtmlElement> {
        self.host.element(id)
    }

    fn intercept(&self, effect: Effect) -> Option<Effect> {
        match effect {
            Effect::Show(mut view) => {
                if self.host.show(&write(&View::of(&view))) {
                    view.placed.clear();
                }
                return Some(Effect::Show(view));
            }
            Effect::Highlight(highlight) => {
                self.highlight.replace(highlight);
                return Some(Effect::Highlight(self.show_highlight()));
            }
            Effect::Pulse(ref id) if self.host.pulse(id) => {}
            Effect::Play(sound) if sound.file.is_none() && self.host.plays_sounds() => {
                self.play(sound)
            }
            Effect::Fullscreen(true) => self.host.fullscreen(),
            Effect::Fault(message) => self.fault(&message),
            effect => return Some(effect),
        }
        None
    }

    fn settled(&self, driver: &Driver) {
        self.follow_words(driver.words());
        let held = Button::ALL.into_iter().filter(|&button| driver.is_held(button));
        let held: String = held.flat_map(|button| [button.id(), " "]).collect();
        self.host.settled(&held, driver.has_contact_switch());
    }
}
