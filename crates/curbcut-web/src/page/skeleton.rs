//! The game's root element, and the fixed elements that `skeleton.html` puts in it.

use crate::dom::{self, document, set_flag};
use crate::embedder::embedder;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

const MARKUP: &str = include_str!("skeleton.html");

#[derive(Clone)]
pub(super) struct Skeleton {
    pub root: HtmlElement,
}

impl Skeleton {
    pub fn mount() -> Self {
        let root = embedder()
            .map(|embedder| embedder.root())
            .or_else(|| document().get_element_by_id("curbcut").map(JsCast::unchecked_into))
            .unwrap_or_else(|| {
                let root = dom::create("main");
                let _ = document().body().map(|body| body.append_child(&root));
                root
            });
        root.set_inner_html(MARKUP);
        set_flag(&root, "data-curbcut", true);
        Self { root }
    }

    /// The element with the class `cc-{name}`.
    pub fn part(&self, name: &str) -> HtmlElement {
        dom::find(&self.root, &format!(".cc-{name}"))
    }
}
