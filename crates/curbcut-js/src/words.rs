//! Catalogues that JavaScript looks phrases up in, by their handles.

use curbcut::Catalogue;
use curbcut_data::look_up;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// Each is here once, so the checker's many games share one reading of a file. The first is
    /// the engine's own, in English.
    static CATALOGUES: RefCell<Vec<Catalogue>> = RefCell::new(vec![Catalogue::default()]);
}

/// The number by which `js/src/words.js` names these phrases.
pub fn handle_of(words: &Catalogue) -> usize {
    CATALOGUES.with_borrow_mut(|all| {
        all.iter().position(|each| each == words).unwrap_or_else(|| {
            all.push(words.clone());
            all.len() - 1
        })
    })
}

/// A phrase, with the values of a JSON object in its blanks.
///
/// # Errors
/// A mistake in the blanks.
#[wasm_bindgen]
pub fn phrase(handle: usize, key: &str, blanks: Option<String>) -> Result<String, String> {
    let words = CATALOGUES.with_borrow(|all| all.get(handle).cloned()).unwrap_or_default();
    look_up(&words, key, blanks.as_deref())
        .map_err(|mistake| format!("in the blanks of \"{key}\", {mistake}"))
}

/// The engine's phrases: English, unless the text of a translation is given.
///
/// # Errors
/// The text is too long.
pub fn words_of(catalogue: Option<String>) -> Result<Catalogue, String> {
    let parse = |text: String| Catalogue::parse(&text).map_err(|cause| format!("words: {cause}"));
    catalogue.map_or_else(|| Ok(Catalogue::default()), parse)
}
