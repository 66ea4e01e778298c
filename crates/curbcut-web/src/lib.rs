//! Runs a [Curbcut](curbcut) game in the browser.
//!
//! The game takes over the page's element with the id `curbcut`, or else the whole body. Its menus,
//! the shell and the on-screen pad are real, themed DOM, so a game with no art is already usable.
//! A game that has a world to show draws it on a canvas:
//!
//! ```no_run
//! # struct Snake;
//! # impl curbcut::Game for Snake {
//! #     fn screen(&self) -> curbcut::Screen { curbcut::Screen::new("field", "Snake") }
//! #     fn act(&mut self, _: curbcut::Action) -> curbcut::Reply { curbcut::Reply::new() }
//! # }
//! # fn paint(_: &Snake, _: &web_sys::HtmlCanvasElement) {}
//! use curbcut_web::{Drawn, Page};
//!
//! Page::new(Snake)
//!     .draw(|game, frame| {
//!         paint(game, frame.canvas);
//!         Drawn::Still
//!     })
//!     .start();
//! ```

mod app;
mod article;
mod boot;
mod dom;
// For the npm package alone.
#[doc(hidden)]
pub mod embed;
mod embedder;
mod events;
mod frame;
mod guest;
mod inbox;
mod input;
mod narbe;
mod output;
mod page;
mod running;
mod timer;

pub use boot::page_data;
pub use curbcut_css::include_css;
pub use frame::{Drawn, Frame, Palette};
pub use output::convert_file;

use app::{App, Options};
use curbcut::{Catalogue, Game};

/// Starts a game that draws nothing of its own.
pub fn start(game: impl Game + 'static) {
    Page::new(game).start();
}

/// A game that is about to start.
#[must_use]
pub struct Page<G> {
    game: G,
    options: Options<G>,
    style: Option<&'static str>,
}

impl<G: Game + 'static> Page<G> {
    /// A page for this game, with no canvas.
    pub fn new(game: G) -> Self {
        let words = Catalogue::default();
        let options = Options { words, painter: None, file_converter: None, has_guests: false };
        Self { game, options, style: None }
    }

    /// Gives the game a canvas. `painter` is called whenever something changes, and on every
    /// animation frame for as long as it answers [`Drawn::Moving`] and the game is not paused.
    pub fn draw(mut self, painter: impl FnMut(&G, &Frame<'_>) -> Drawn + 'static) -> Self {
        self.options.painter = Some(Box::new(painter));
        self
    }

    /// Makes a text the game's world, in place of a drawing. `html` is one `article` element, which
    /// must hold nothing that a player wrote. `current` gives the id of the part of it to keep in
    /// view, which gets the attribute `data-current`. Its screens should be
    /// [`without_panel`](curbcut::Screen::without_panel).
    pub fn article(self, html: &str, current: impl Fn(&G) -> String + 'static) -> Self {
        let mut article = article::Article::take_or_make(html);
        self.draw(move |game, frame| {
            article.show(frame, &current(game));
            Drawn::Still
        })
    }

    /// As [`article`](Self::article), for a text that is made from the game's phrases. `words` gives
    /// those, and `html` is called again whenever their language changes. Its element should have
    /// `lang` and `dir`, and the same parts in every language.
    pub fn translated_article(
        self,
        words: impl Fn(&G) -> &Catalogue + 'static,
        html: impl Fn(&Catalogue) -> String + 'static,
        current: impl Fn(&G) -> String + 'static,
    ) -> Self {
        let mut shown = words(&self.game).clone();
        let mut article = article::Article::take_or_make(&html(&shown));
        self.draw(move |game, frame| {
            if *words(game) != shown {
                shown = words(game).clone();
                article.rewrite(&html(&shown));
            }
            article.show(frame, &current(game));
            Drawn::Still
        })
    }

    /// Adds a style sheet of the game's own, to set the shell's `--cc-` properties with.
    /// [`include_css!`] reads one from a file, and lowers it to the oldest browsers.
    pub fn style(mut self, css: &'static str) -> Self {
        self.style = Some(css);
        self
    }

    /// Gives the engine's phrases in a language of one's own, from [`Catalogue::parse`]. It is then the
    /// language of any player who has not chosen another.
    pub fn words(mut self, words: Catalogue) -> Self {
        self.options.words = words;
        self
    }

    /// Passes each picked file through another binary, whose `main` calls [`convert_file`], before
    /// the game gets it. That binary is fetched only then, and runs in a worker, so a parser there
    /// neither delays the start nor freezes the page. Give the site builder the same name.
    ///
    /// If it cannot be loaded or it panics, the player hears that the file could not be read.
    pub fn file_converter(mut self, binary: &'static str) -> Self {
        self.options.file_converter = Some(binary);
        self
    }

    /// Starts the game, which then runs until the player leaves it.
    pub fn start(self) {
        dom::report_panics();
        dom::add_style(embed::STYLE);
        if self.options.has_guests {
            dom::add_style(include_css!("page/style/guest.css"));
        }
        App::launch(self.game, self.options);
        // After the shell's own, so that it wins a tie.
        if let Some(css) = self.style {
            dom::add_style(css);
        }
    }

    /// As [`start`](Self::start), for a hub whose screens have [guests](curbcut::Screen::guest).
    pub fn start_with_guests(mut self) {
        self.options.has_guests = true;
        self.start();
    }
}
