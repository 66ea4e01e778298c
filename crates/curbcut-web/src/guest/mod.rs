//! Shows a screen's [guest](curbcut::Screen::guest) in a frame. Only a hub links any of this.

mod bridge;
mod frame;
mod keys;

use crate::app::App;
use crate::dom::{self, window};
use crate::running::{Running, Started};
use crate::{Drawn, Frame};
use curbcut::host::{Effect, FromGuest, Guest, Input, Output};
use curbcut::profile::Switch;
use curbcut::{Action, Game, Millis};
use js_sys::Function;
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

#[derive(Default)]
pub(crate) struct Guests {
    app: OnceCell<&'static App>,
    /// What the engine last asked for.
    wanted: RefCell<Option<Guest>>,
    /// The frame, and what it was last brought up to.
    shown: RefCell<Option<(HtmlElement, Guest)>>,
    /// The switches that are yet to be passed on, each with whether it goes down.
    passes: RefCell<Vec<(Switch, bool)>>,
    /// The focus is being moved into the frame, which loses no press.
    is_handing_over: Cell<bool>,
    callbacks: OnceCell<Callbacks>,
}

/// Made once, since a callback is never freed.
struct Callbacks {
    catch_up: Function,
    on_load: Function,
    on_event: Function,
    on_request: Function,
    end_unspoken: Function,
}

/// A running game, whose guests are seen to.
pub(crate) struct Hosting<G> {
    pub game: Started<G>,
    pub guests: &'static Guests,
}

impl<G: Game> Running for Hosting<G> {
    fn handle(&mut self, now: Millis, input: Input) -> bool {
        !(input == Input::Blur && self.guests.is_handing_over.get()) && self.game.handle(now, input)
    }

    fn send(&mut self, now: Millis, action: Action) {
        self.game.send(now, action);
    }

    fn output(&mut self) -> Output {
        let mut output = self.game.output();
        output.effects.retain(|effect| {
            let Effect::Pass { switch, is_down } = effect else { return true };
            self.guests.passes.borrow_mut().push((*switch, *is_down));
            false
        });
        self.guests.want(self.game.driver().guest());
        output
    }

    fn draw(&mut self, frame: &Frame<'_>) -> Drawn {
        self.game.draw(frame)
    }
}

impl Guests {
    pub fn attach(&'static self, app: &'static App) {
        let _ = self.app.set(app);
        dom::listen(&window(), "message", move |event| self.hear_message(&event));
    }

    fn callbacks(&'static self) -> &'static Callbacks {
        self.callbacks.get_or_init(|| Callbacks {
            catch_up: dom::callback(move |_| self.catch_up()),
            on_load: dom::callback(move |_| self.loaded()),
            on_event: dom::callback(move |event| self.hear_event(event)),
            on_request: dom::callback(move |request| self.hear_request(&request)),
            end_unspoken: dom::callback(|utterance| frame::end_unspoken(&utterance)),
        })
    }

    /// The guest's code runs only once the engine is free, since it calls back and wants its answer
    /// at once.
    fn want(&'static self, guest: Option<Guest>) {
        let is_news = self.wanted.replace(guest.clone()) != guest;
        if is_news || !self.passes.borrow().is_empty() {
            dom::call(&window(), "queueMicrotask", &[&self.callbacks().catch_up]);
        }
    }

    fn catch_up(&'static self) {
        for (switch, is_down) in self.passes.take() {
            keys::pass(&self.inner("contentWindow"), switch, is_down);
        }
        let wanted = self.wanted.borrow().clone();
        self.show(wanted);
    }

    fn element(&self) -> Option<HtmlElement> {
        self.shown.borrow().as_ref().map(|(element, _)| element.clone())
    }

    /// A property of the frame. Its `contentDocument` is null if it is of another origin.
    fn inner(&self, name: &str) -> JsValue {
        self.element().map(|element| dom::get(&element, name)).unwrap_or_default()
    }

    fn input(&self, input: Input) {
        if let Some(app) = self.app.get() {
            app.input(input);
        }
    }

    fn report(&self, news: FromGuest) {
        self.input(Input::Guest(news));
    }
}
