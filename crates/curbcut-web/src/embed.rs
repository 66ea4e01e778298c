//! For bindings that run a game inside a page which is not its own. A game needs none of this.

use crate::app::{App, Options};
use crate::dom;
pub use crate::embedder::Embedder;
use crate::embedder::set_embedder;
use crate::output::{address, languages, storage};
pub use crate::running::Painter;
use curbcut::host::{Driver, Highlight, Input, Phase};
use curbcut::{About, Catalogue, Device, Game, Reply};

/// The shell's style sheet, which the embedder adds to the page. Its parts are in the cascade's order.
pub const STYLE: &str = crate::include_css!(
    "page/style/theme.css",
    "page/style/page.css",
    "page/style/buttons.css",
    "page/style/bars.css",
    "page/style/panel.css",
    "page/style/list.css",
    "page/style/stage.css",
    "page/style/touch.css",
    "page/style/map.css",
    "page/style/story.css",
    "page/style/handheld.css",
    "page/style/savings.css",
    "page/style/scripts.css",
);

/// An engine that starts as the game's own would now, to learn the player's language from. Nothing
/// that it does is shown or stored.
pub fn preview(embedder: &'static dyn Embedder, about: About, words: Catalogue) -> Driver {
    set_embedder(embedder);
    let (languages, link) = (languages::at_start(words), address::parameters());
    Driver::start(about, languages, storage::read_all(), &link, None, &mut |it| Ok(it.clone()))
}

/// A game that is running inside a page. A module can hold only one.
#[derive(Clone, Copy)]
pub struct Embedded(&'static App);

impl Embedded {
    /// Starts it. `painter` is as for [`Page::draw`](crate::Page::draw).
    pub fn start<G: Game + 'static>(
        embedder: &'static dyn Embedder,
        game: G,
        words: Catalogue,
        painter: Option<Painter<G>>,
    ) -> Self {
        set_embedder(embedder);
        dom::report_panics();
        Self(App::launch(game, Options { words, painter, file_converter: None, has_guests: false }))
    }

    /// Gives the engine an input that the embedder translated.
    pub fn input(self, input: Input) {
        self.0.inbox.input(input);
    }

    /// Tells of a pointer's click on one of the page's own elements, before the page acts on it.
    /// Returns false for the second half of a double tap, which the page must not get.
    pub fn admit_click(self, id: String, device: Device) -> bool {
        let send = |target, phase| {
            self.0.inbox.input_at(self.0.inbox.now(), Input::Pointer { device, target, phase })
        };
        let is_dropped = send(Some(id), Phase::Down);
        // It comes up on nothing, since the element is chosen only after the page's handlers.
        send(None, Phase::Up);
        !is_dropped
    }

    /// Takes up a change that the game made by itself. Do not call it while the game is drawing.
    pub fn update(self, reply: Reply) {
        self.0.inbox.update(reply);
    }

    /// Marks the highlight's element and gives it the focus, for when the page has made it anew.
    pub fn refocus(self, highlight: Option<&Highlight>) {
        self.0.layout.highlight(highlight);
    }

    /// Has the game draw its world again.
    pub fn redraw(self) {
        self.0.stage.refresh();
    }
}
