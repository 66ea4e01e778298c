//! Applies the player's choices of appearance. They are inline, so they win over a game's theme.

use crate::dom::{self, set_flag};
use crate::embedder::embedder;
use curbcut::host::Look;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub(super) fn apply(root: &HtmlElement, old: &Look, new: &Look) {
    let style = root.style();
    for (name, _) in &old.colours {
        let _ = style.remove_property(&format!("--cc-{name}"));
    }
    for (name, colour) in &new.colours {
        let _ = style.set_property(&format!("--cc-{name}"), colour);
    }
    set_flag(root, "data-light", new.light);
    set_flag(root, "data-outline", !new.full_cell);
    if let Some(page) = dom::document().document_element().filter(|_| embedder().is_none()) {
        dom::set_number(page.unchecked_ref(), "--cc-size", new.size as i32);
    }
}
