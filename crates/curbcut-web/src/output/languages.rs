//! Gets language files through the page's boot script, which knows where they are.
//!
//! Its `languages` has `offered`, a list of each tag with its name; `fetch(tag)`, which promises
//! `{ language, shell, game }`; and `ready`, which is one of those that it fetched ahead.

use crate::boot;
use crate::dom::{self, window};
use crate::inbox::Inbox;
use curbcut::Catalogue;
use curbcut::host::{Input, Languages};
use js_sys::Array;
use wasm_bindgen::JsValue;

/// `words` is the program's own catalogue of the engine's phrases.
pub(crate) fn at_start(words: Catalogue) -> Languages {
    let mut languages = Languages::from(words).keep_marks();
    let known = boot::languages();
    for (tag, name) in list(&known, "offered").filter_map(dom::text_pair) {
        languages = languages.offer(&tag, &name);
    }
    if let Some((language, shell, game)) = files_in(&dom::get(&known, "ready")) {
        languages = languages.fetched(&language, shell, game);
    }
    languages.prefer(list(&window().navigator(), "languages").filter_map(|tag| tag.as_string()))
}

pub(crate) fn fetch(inbox: &'static Inbox, language: &str) {
    let answer = dom::callback(move |files| {
        inbox.input(match files_in(&files) {
            Some((language, shell, game)) => Input::Language { language, shell, game },
            None => Input::LanguageFailed,
        });
    });
    let promise = dom::call(&boot::languages(), "fetch", &[&language.into()]);
    promise.and_then(|promise| dom::call(&promise, "then", &[&answer, &answer]));
}

fn files_in(object: &JsValue) -> Option<(String, Option<String>, Option<String>)> {
    let text = |name| dom::get(object, name).as_string();
    Some((text("language")?, text("shell"), text("game")))
}

fn list(object: &JsValue, name: &str) -> impl Iterator<Item = JsValue> + use<> {
    let list = dom::get(object, name);
    if list.is_object() { Array::from(&list) } else { Array::new() }.into_iter()
}
