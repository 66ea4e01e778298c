//! For bindings that run a game inside a page which is not its own. A game needs none of this.
//!
//! The host asks its [`Embedder`] wherever it would otherwise take the whole document for granted.
//! A module that never calls [`Embedded::start`] carries none of that code.

use crate::app::App;
use crate::output::{Files, address, storage};
pub use crate::running::Painter;
use crate::running::Running;
use crate::{Drawn, Frame, dom};
use curbcut::host::{Driver, Effect, Highlight, Input, Output, Session};
use curbcut::{Action, Catalogue, Game, Millis, Reply};
use js_sys::Function;
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsValue;
use web_sys::{Element, Event, EventTarget, HtmlElement};

/// The shell's style sheet, which the embedder adds to the page.
pub const STYLE: &str = include_str!(concat!(env!("OUT_DIR"), "/style.css"));

/// The page around a game.
pub trait Embedder {
    /// An empty element for the shell.
    fn root(&self) -> HtmlElement;
    /// An object whose `signal` is an `AbortSignal` that ends the game's time on the page.
    fn tenure(&self) -> JsValue;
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

/// A game that is running inside a page. A module can hold only one.
pub struct Embedded<G: 'static> {
    app: &'static App,
    session: &'static RefCell<Session<G>>,
}

struct Shared<G: 'static> {
    session: &'static RefCell<Session<G>>,
    painter: Option<Painter<G>>,
}

impl<G: Game> Embedded<G> {
    /// Starts it. `painter` is as for [`Page::draw`](crate::Page::draw).
    pub fn start(
        embedder: &'static dyn Embedder,
        game: G,
        words: Catalogue,
        painter: Option<Painter<G>>,
    ) -> Self {
        EMBEDDER.set(Some(embedder));
        dom::report_panics();
        let files = Files::new(game.save().map(|_| game.about().id().to_owned()), None);
        let session = Session::start(game, words, storage::read_all(), &address::parameters());
        let session = &*Box::leak(Box::new(RefCell::new(session)));
        let draws = painter.is_some();
        Self { app: App::launch(Box::new(Shared { session, painter }), draws, files), session }
    }

    /// Gives the engine an input that the embedder translated.
    pub fn input(&self, input: Input) {
        self.app.input(input);
    }

    /// See [`Session::update`]. It must not be called from the game or the embedder.
    pub fn update(&self, reply: Reply) {
        self.session.borrow_mut().update(self.app.now(), reply);
        self.app.flush();
    }

    /// Marks the highlight's element and gives it the focus, for when the page has made it anew.
    pub fn refocus(&self, highlight: Option<&Highlight>) {
        self.app.layout.highlight(highlight);
    }

    /// Has the game draw its world again.
    pub fn redraw(&self) {
        crate::page::Stage::refresh(self.app);
    }
}

impl<G: Game> Running for Shared<G> {
    fn handle(&mut self, now: Millis, input: Input) -> bool {
        self.session.borrow_mut().handle(now, input)
    }

    fn send(&mut self, now: Millis, action: Action) {
        self.session.borrow_mut().send(now, action);
    }

    fn output(&mut self) -> Output {
        let mut session = self.session.borrow_mut();
        let output = session.output();
        embedder().inspect(|embedder| embedder.settled(session.driver()));
        output
    }

    fn draw(&mut self, frame: &Frame<'_>) -> Drawn {
        let session = self.session.borrow();
        self.painter.as_mut().map_or(Drawn::Still, |painter| painter(session.game(), frame))
    }
}
