//! The page around an embedded game. The host asks it wherever it would otherwise take the whole
//! document for granted.

use curbcut::host::{Driver, Effect};
use js_sys::Function;
use std::cell::Cell;
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, EventTarget, HtmlElement};

/// The page around a game.
pub trait Embedder {
    /// An empty element for the shell.
    fn root(&self) -> HtmlElement;
    /// Stands in for the boot script: an object whose `signal` aborts when the game is removed.
    fn boot(&self) -> JsValue;
    /// An object with the real `setTimeout`, `clearTimeout`, `requestAnimationFrame`, `performance`
    /// and `navigator.getGamepads`, since the window's may have been replaced.
    fn natives(&self) -> JsValue;
    /// Has `listener` called for these events, in the capture phase.
    fn listen(&self, target: &EventTarget, kind: &str, listener: &Function);
    /// Whether a key that went down outside the root is for the game.
    fn takes_key(&self, event: &Event) -> bool;
    /// Whether the focus may be moved from this element, which is outside the root.
    fn owns(&self, element: &Element) -> bool;
    /// The page's own element for a node, if it has one.
    fn element(&self, id: &str) -> Option<HtmlElement>;
    /// Sees each effect first, and answers with what is left for the host to do.
    fn intercept(&self, effect: Effect) -> Option<Effect>;
    /// The engine has settled an input, and its effects come next.
    fn settled(&self, driver: &Driver);
}

thread_local!(static EMBEDDER: Cell<Option<&'static dyn Embedder>> = const { Cell::new(None) });

pub(crate) fn embedder() -> Option<&'static dyn Embedder> {
    EMBEDDER.get()
}

pub(crate) fn set_embedder(embedder: &'static dyn Embedder) {
    EMBEDDER.set(Some(embedder));
}
