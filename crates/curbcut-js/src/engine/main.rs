//! The module that runs a JavaScript game in a page. Each game gets an instance of its own.

mod page;
mod painter;

use curbcut::host::{Effect, Input};
use curbcut::{Catalogue, Device, Game};
use curbcut_js::{Foreign, Rules, words_of};
use curbcut_web::embed::{Embedded, Painter, STYLE, preview};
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

fn page_of(host: Host) -> &'static Page {
    PAGE.with(|cell| *cell.get_or_init(|| Box::leak(Box::new(Page::new(host)))))
}

fn take_up(
    page: &Page,
    rules: Rules,
    words: Option<String>,
) -> Result<(Foreign, Catalogue), String> {
    let (game, words) = (Foreign::new(rules)?, words_of(words)?);
    // A game that brings the engine's phrases in a language is in that one, whatever its page says.
    match page.language().filter(|_| words.language() == "en") {
        Some(language) => Ok((game.written_in(&language), words)),
        None => Ok((game, words)),
    }
}

/// Gives the page the engine's phrases as they would be if the game started now. Answers with the
/// player's language, if its files should be fetched first.
///
/// # Errors
/// As for [`launch`].
#[wasm_bindgen]
pub fn prepare(host: Host, rules: Rules, words: Option<String>) -> Result<Option<String>, String> {
    let page = page_of(host);
    let (game, words) = take_up(page, rules, words)?;
    page.spare_language(words.language());
    let mut driver = preview(page, game.about(), words);
    page.follow_words(driver.words());
    Ok(driver.output().effects.into_iter().find_map(|effect| match effect {
        Effect::FetchLanguage(language) => Some(language),
        _ => None,
    }))
}

/// Starts the game.
///
/// # Errors
/// A mistake in what the game says about itself, or a catalogue that is too long.
#[wasm_bindgen]
pub fn launch(host: Host, rules: Rules, words: Option<String>, draws: bool) -> Result<(), String> {
    let page = page_of(host);
    let (game, words) = take_up(page, rules, words)?;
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
