//! The page's boot script, which swaps one game for another. A page of one's own may have none.

use crate::dom::{self, window};
use crate::embedder::embedder;
use wasm_bindgen::JsValue;

fn boot() -> JsValue {
    embedder().map_or_else(|| dom::get(&window(), "curbcutPage"), |embedder| embedder.boot())
}

/// The text of the file that the site builder's `Page::data` names, if there is one.
pub fn page_data() -> Option<String> {
    dom::get(&boot(), "data").as_string()
}

/// The `AbortSignal` that aborts when this game is left, or `undefined`.
pub(crate) fn signal() -> JsValue {
    dom::get(&boot(), "signal")
}

/// What it knows of languages, or `undefined`.
pub(crate) fn languages() -> JsValue {
    dom::get(&boot(), "languages")
}

/// Has the document take the game's title, which is in this language.
pub(crate) fn show_title(title: &str, language: &str) {
    dom::call(&boot(), "showTitle", &[&title.into(), &language.into()]);
}

/// Whether this game replaced another in the same document.
pub(crate) fn is_swap() -> bool {
    dom::get(&boot(), "isSwap").is_truthy()
}

/// Where the pointer was, if one opened this game from another in the same document.
pub(crate) fn pointer_at_swap() -> Option<(f32, f32)> {
    crate::events::position_of(&dom::get(&boot(), "pointer"))
}

/// Leaves for a full address. `history` is `push` or `replace`. `None` if there is no boot script.
pub(crate) fn go(address: &str, history: &str) -> Option<JsValue> {
    dom::call(&boot(), "go", &[&address.into(), &history.into()])
}

/// Calls a method when the game is left. No Rust runs then, since the game may have crashed.
pub(crate) fn when_left(object: &JsValue, method: &str, arguments: &[&JsValue]) {
    if let Some(bound) =
        dom::call(&dom::get(object, method), "bind", &[&[object], arguments].concat())
    {
        // Without `once`, the signal keeps its listeners alive, and through them the whole module.
        let options = js_sys::Object::new();
        dom::set(&options, "once", &true.into());
        dom::call(&signal(), "addEventListener", &[&"abort".into(), &bound, &options]);
    }
}
