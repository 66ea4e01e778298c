//! The module that runs a JavaScript game in a page. Each game gets an instance of its own.

mod page;
mod painter;

use curbcut::Device;
use curbcut::host::Input;
use curbcut_js::{Foreign, Rules, words_of};
use curbcut_web::embed::{Embedded, Painter, STYLE};
use page::{Host, Page};
use std::cell::OnceCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static GAME: OnceCell<Embedded> = const { OnceCell::new() };
    static PAGE: OnceCell<&'static Page> = const { OnceCell::new() };
}

fn main() {}

fn with_game(run: impl FnOnce(Embedded)) {
    if let Some(game) = GAME.with(|game| game.get().copied()) {
        run(game);
    }
}

/// The shell's style sheet, and that of the box around it.
#[wasm_bindgen]
pub fn style() -> String {
    [STYLE, curbcut_web::include_css!("box.css")].concat()
}

/// Starts the game.
///
/// # Errors
/// A mistake in what the game says about itself, or in the catalogue.
#[wasm_bindgen]
pub fn launch(host: Host, rules: Rules, words: Option<String>, draws: bool) -> Result<(), String> {
    let (game, words) = (Foreign::new(rules)?, words_of(words)?);
    let page: &'static Page = Box::leak(Box::new(Page::new(host)));
    PAGE.with(|cell| _ = cell.set(page));
    let painter = draws.then(|| -> Painter<Foreign> {
        Box::new(|game, frame| painter::paint(game, frame, &|mistake| page.fault(mistake)))
    });
    let game = Embedded::start(page, game, words, painter);
    GAME.with(|cell| _ = cell.set(game));
    Ok(())
}

/// Asks the game for its screen again, and passes on what it has to say.
///
/// # Errors
/// A mistake in the reply.
#[wasm_bindgen]
pub fn update(reply: &str) -> Result<(), String> {
    let reply = Foreign::reply(reply)?;
    with_game(|game| game.update(reply));
    Ok(())
}

/// Has the game draw its world again.
#[wasm_bindgen]
pub fn redraw() {
    with_game(Embedded::redraw);
}

/// Puts the highlight and the focus on an element that the page has made anew.
#[wasm_bindgen]
pub fn refocus() {
    let highlight = PAGE.with(|page| page.get()?.show_highlight());
    with_game(|game| game.refocus(highlight.as_ref()));
}

/// One of the page's own elements was clicked.
#[wasm_bindgen]
pub fn activate(id: String) {
    with_game(|game| game.input(Input::Activate(id)));
}

/// A finger or a mouse is clicking one of them. Returns whether the click counts.
#[wasm_bindgen]
pub fn admit(id: String, is_touch: bool) -> bool {
    let device = if is_touch { Device::Touch } else { Device::Pointer };
    GAME.with(|game| game.get().is_none_or(|game| game.admit_click(id, device)))
}

/// One of them got the focus.
#[wasm_bindgen]
pub fn focus(id: String) {
    with_game(|game| game.input(Input::Focus(Some(id))));
}

/// A pointer moved onto one of them, or off them all.
#[wasm_bindgen]
pub fn hover(id: Option<String>) {
    with_game(|game| game.input(Input::Hover(id)));
}
