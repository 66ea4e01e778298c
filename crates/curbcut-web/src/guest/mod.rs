//! Shows a screen's [guest](curbcut::Screen::guest), which is a game of another maker, in an iframe.

mod bridge;
mod iframe;
mod keys;
mod pickers;

use crate::dom::{self, set_flag, window};
use crate::events;
use crate::inbox::Inbox;
use crate::input::Keyboard;
use crate::output::Audio;
use crate::page::Layout;
use curbcut::host::{FromGuest, Guest, Input};
use curbcut::profile::Switch;
use iframe::Iframe;
use js_sys::Function;
use keys::Relay;
use pickers::Pickers;
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::{JsCast, JsValue};

pub(crate) struct Guests {
    inbox: &'static Inbox,
    layout: &'static Layout,
    relay: Relay,
    /// What the engine last asked for.
    wanted: RefCell<Option<Guest>>,
    /// The iframe, and the guest as the iframe shows it now.
    shown: RefCell<Option<(Iframe, Guest)>>,
    /// The switches that are yet to be passed on, each with whether it goes down.
    passes: RefCell<Vec<(Switch, bool)>>,
    is_taking_focus: Cell<bool>,
    callbacks: OnceCell<Callbacks>,
}

/// Made once, since a callback is never freed.
struct Callbacks {
    catch_up: Function,
    on_load: Function,
    on_event: Function,
    on_request: Function,
    pickers: Pickers,
}

impl Guests {
    pub fn attach(
        inbox: &'static Inbox,
        layout: &'static Layout,
        keyboard: &'static Keyboard,
        audio: &'static Audio,
    ) -> &'static Self {
        let guests = &*Box::leak(Box::new(Self {
            inbox,
            layout,
            relay: Relay::new(inbox, keyboard, audio),
            wanted: RefCell::default(),
            shown: RefCell::default(),
            passes: RefCell::default(),
            is_taking_focus: Cell::new(false),
            callbacks: OnceCell::new(),
        }));
        events::listen(&window(), "message", |event| {
            guests.report(guests.iframe().and_then(|iframe| bridge::hear_message(&iframe, &event)));
        });
        guests
    }

    /// Whether the focus is being moved into the iframe. Our window then blurs, but no press is lost.
    pub fn is_taking_focus(&self) -> bool {
        self.is_taking_focus.get()
    }

    pub fn want(&'static self, guest: Option<Guest>) {
        if self.wanted.replace(guest.clone()) != guest {
            self.catch_up_soon();
        }
    }

    pub fn pass(&'static self, switch: Switch, is_down: bool) {
        self.passes.borrow_mut().push((switch, is_down));
        self.catch_up_soon();
    }

    /// The guest's scripts call back and expect an answer at once, so they may run only after the
    /// engine's effects have been carried out.
    fn catch_up_soon(&'static self) {
        dom::call(&window(), "queueMicrotask", &[&self.callbacks().catch_up]);
    }

    fn callbacks(&'static self) -> &'static Callbacks {
        self.callbacks.get_or_init(|| Callbacks {
            catch_up: dom::callback(|_| self.catch_up()),
            on_load: dom::callback(|_| self.loaded()),
            on_event: dom::callback(|event| {
                self.iframe().inspect(|iframe| self.relay.hear(iframe, event.unchecked_ref()));
            }),
            on_request: dom::callback(|request| self.hear_request(&request)),
            pickers: Pickers::new(|| self.refuses_picker()),
        })
    }

    fn catch_up(&'static self) {
        for (switch, is_down) in self.passes.take() {
            self.iframe().inspect(|iframe| self.relay.pass(iframe, switch, is_down));
        }
        let wanted = self.wanted.borrow().clone();
        let is_other = |(_, old): &mut (Iframe, Guest)| {
            wanted.as_ref().is_none_or(|new| new.address != old.address)
        };
        let closed = self.shown.borrow_mut().take_if(is_other);
        set_flag(self.layout.root(), "data-guest", wanted.is_some());
        if let Some((iframe, _)) = closed {
            self.layout.take_focus();
            iframe.remove();
        }
        if let Some(guest) = wanted {
            self.show(&guest);
        }
    }

    fn show(&'static self, guest: &Guest) {
        let iframe = self.iframe().unwrap_or_else(Iframe::new);
        let old = self.shown.replace(Some((iframe.clone(), guest.clone())));
        iframe.restrict(guest);
        self.publish_settings();
        if let Some((_, old)) = old {
            bridge::announce_changes(&iframe, &old, guest);
            if old.is_covered != guest.is_covered {
                self.follow_cover();
            }
        } else {
            bridge::offer_requests(&iframe, &self.callbacks().on_request);
            iframe.open(self.layout.root(), guest, &self.callbacks().on_load);
            // A page of this origin keeps the iframe's first window, so this is before its scripts.
            self.listen_inside();
        }
    }

    fn loaded(&'static self) {
        let Some(iframe) = self.iframe() else { return };
        if let Some(trouble) = iframe.trouble() {
            return self.report(Some(trouble));
        }
        self.listen_inside();
        self.report(Some(FromGuest::Loaded));
        self.follow_cover();
    }

    /// Gives the focus and the synthesiser to the shell while it covers the guest, and else to the guest.
    fn follow_cover(&self) {
        let Some((iframe, guest)) = self.shown.borrow().clone() else { return };
        if iframe.is_reachable() {
            iframe.mute_speech(guest.is_covered);
        }
        if guest.is_covered {
            iframe.leave_fullscreen();
            self.layout.take_focus();
        } else if !iframe.is_reachable() {
            self.report(Some(FromGuest::Unreachable));
        } else if !guest.is_shielded {
            self.is_taking_focus.set(true);
            dom::call(&iframe.window(), "focus", &[]);
            self.is_taking_focus.set(false);
        }
    }

    fn hear_request(&'static self, request: &JsValue) {
        // Any request may be the first from a new page.
        self.listen_inside();
        self.report(bridge::read_request(request));
    }

    fn listen_inside(&'static self) {
        let Some(iframe) = self.iframe().filter(Iframe::is_reachable) else { return };
        keys::listen(&iframe, &self.callbacks().on_event);
        self.callbacks().pickers.guard(&iframe.window());
    }

    fn refuses_picker(&self) -> bool {
        let is_confined = self.wanted.borrow().as_ref().is_some_and(|guest| guest.is_confined);
        let refuses = is_confined && !self.relay.is_by_hand();
        self.report(refuses.then_some(FromGuest::PickerRefused));
        refuses
    }

    fn report(&self, news: Option<FromGuest>) {
        let Some(news) = news else { return };
        let is_change = matches!(news, FromGuest::Change(_));
        self.inbox.input(Input::Guest(news));
        // The guest reads its settings back before the next microtask.
        if is_change {
            self.publish_settings();
        }
    }

    fn publish_settings(&self) {
        if let (Some(iframe), Some(guest)) = (self.iframe(), &*self.wanted.borrow()) {
            bridge::publish_settings(&iframe, guest);
        }
    }

    fn iframe(&self) -> Option<Iframe> {
        self.shown.borrow().as_ref().map(|(iframe, _)| iframe.clone())
    }
}
