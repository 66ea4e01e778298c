//! Profiles and progress, in `localStorage`, and what belongs to one tab, in `sessionStorage`.
//! Either may be missing, denied or full.

use crate::dom::{self, document, window};
use crate::inbox::Inbox;
use crate::{events, narbe};
use curbcut::host::{Area, Input, Storage, Write};
use js_sys::Object;
use wasm_bindgen::{JsCast, JsValue};

const PREFIX: &str = "curbcut.";

/// The name of one of the window's `Storage` objects.
struct Web(&'static str);

const LOCAL: Web = Web("localStorage");
const SESSION: Web = Web("sessionStorage");

impl Web {
    fn object(&self) -> JsValue {
        dom::get(&window(), self.0)
    }
}

impl Area for Web {
    fn keys(&self) -> Vec<String> {
        let Ok(object) = self.object().dyn_into::<Object>() else { return Vec::new() };
        let key = |name: JsValue| key_of(&name.as_string()?).map(String::from);
        Object::keys(&object).iter().filter_map(key).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        dom::call(&self.object(), "getItem", &[&name_of(key).into()])?.as_string()
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        let (object, name) = (self.object(), name_of(key).into());
        match text {
            Some(text) => dom::call(&object, "setItem", &[&name, &text.into()]).is_some(),
            None => dom::call(&object, "removeItem", &[&name]).is_some(),
        }
    }
}

/// What `sessionStorage` refuses is kept on the window, which outlasts a swap of games.
struct Tab;

impl Area for Tab {
    fn keys(&self) -> Vec<String> {
        SESSION.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        dom::get(&window(), &name_of(key)).as_string().or_else(|| SESSION.get(key))
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        let mut session = SESSION;
        let refused = text.filter(|_| !session.set(key, text));
        if refused.is_some() || text.is_none() {
            session.set(key, None);
        }
        match refused {
            Some(text) => dom::set(&window(), &name_of(key), &text.into()),
            None => _ = js_sys::Reflect::delete_property(&window(), &name_of(key).into()),
        }
        true
    }
}

fn storage() -> Storage<Web, Tab> {
    Storage { device: LOCAL, tab: Tab }
}

/// The engine's key for a name in storage. The keys of NARBE's hub are the same in both.
fn key_of(name: &str) -> Option<&str> {
    name.strip_prefix(PREFIX).or(narbe::is_key(name).then_some(name))
}

fn name_of(key: &str) -> String {
    if narbe::is_key(key) { key.into() } else { [PREFIX, key].concat() }
}

pub(crate) fn read_all() -> Vec<(String, String)> {
    storage().open()
}

/// With no text, erases it.
pub(crate) fn write(inbox: &Inbox, key: &str, text: Option<&str>) {
    if let Some(text) = text.filter(|_| narbe::is_key(key)) {
        narbe::share(key, text);
    }
    if storage().write(key, text) {
        inbox.input(Input::SaveFailed);
    }
}

/// Returns whether all was stored.
pub(crate) fn commit(writes: &[Write]) -> bool {
    storage().commit(writes)
}

pub(crate) fn save_for_tab(text: &str) {
    storage().save_for_tab(text);
}

/// Tells the engine what other tabs store.
pub(crate) fn attach(inbox: &'static Inbox) {
    let tell = move |(key, text): Write| inbox.input(Input::Stored { key, text });
    events::listen(&window(), "storage", move |event| {
        if let Some(key) = key_of(&dom::text(&event, "key"))
            && dom::get(&event, "storageArea") != SESSION.object()
        {
            storage().changes(key).into_iter().for_each(tell);
        }
    });
    // A page that was frozen, or kept for the Back button, has missed those events.
    events::listen(&document(), "visibilitychange", move |_| {
        if !document().hidden() {
            let entries = storage().entries().into_iter().filter(|(key, _)| !narbe::is_key(key));
            entries.for_each(|(key, text)| tell((key, Some(text))));
        }
    });
}
