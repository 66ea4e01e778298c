//! The one way from the browser's events to the game, and the clock that they are timed by.

use crate::dom;
use curbcut::host::Input;
use curbcut::{Action, Millis, Reply};
use std::cell::{Cell, OnceCell, RefCell};
use web_sys::Event;

/// An event that claims to be older than this has a timestamp from another clock.
const OLDEST_EVENT: f64 = 10_000.0;

pub(crate) enum Message {
    Input(Input),
    /// An action from the host itself, such as a picked file.
    Action(Action),
    /// A change that the game made by itself.
    Update(Reply),
}

/// Runs messages and carries out their effects. Returns whether the engine claimed the last one.
type Recipient = Box<dyn Fn(Millis, Vec<Message>) -> bool>;

/// Delivers a message at once, unless an earlier one is still being carried out. An effect can
/// cause an event on the spot, as moving the focus does, and that event then waits its turn.
pub(crate) struct Inbox {
    origin: f64,
    recipient: OnceCell<Recipient>,
    is_busy: Cell<bool>,
    waiting: RefCell<Vec<Message>>,
}

impl Inbox {
    /// Starts the clock. Messages wait until [`open`](Self::open).
    pub fn new() -> &'static Self {
        Box::leak(Box::new(Self {
            origin: page_time(),
            recipient: OnceCell::new(),
            is_busy: Cell::new(true),
            waiting: RefCell::default(),
        }))
    }

    /// Delivers all that has waited as one batch, even an empty one, and later messages as they come.
    pub fn open(&self, recipient: impl Fn(Millis, Vec<Message>) -> bool + 'static) {
        _ = self.recipient.set(Box::new(recipient));
        self.deliver(self.now());
    }

    pub fn now(&self) -> Millis {
        (page_time() - self.origin) as Millis
    }

    /// When an event happened, which on a busy page is well before it is handled.
    pub fn time_of(&self, event: &Event) -> Millis {
        let delay = page_time() - event.time_stamp();
        self.now().saturating_sub(if delay < OLDEST_EVENT { delay as Millis } else { 0 })
    }

    /// Whether effects are being carried out, so that an event now is our doing, not the player's.
    pub fn is_busy(&self) -> bool {
        self.is_busy.get()
    }

    pub fn input(&self, input: Input) {
        self.input_at(self.now(), input);
    }

    /// Returns whether the engine claimed it.
    pub fn input_at(&self, now: Millis, input: Input) -> bool {
        self.post(now, Message::Input(input))
    }

    pub fn send(&self, action: Action) {
        self.post(self.now(), Message::Action(action));
    }

    pub fn update(&self, reply: Reply) {
        self.post(self.now(), Message::Update(reply));
    }

    fn post(&self, now: Millis, message: Message) -> bool {
        self.waiting.borrow_mut().push(message);
        !self.is_busy.get() && self.deliver(now)
    }

    fn deliver(&self, now: Millis) -> bool {
        let Some(recipient) = self.recipient.get() else { return false };
        self.is_busy.set(true);
        let is_claimed = recipient(now, self.waiting.take());
        while !self.waiting.borrow().is_empty() {
            recipient(self.now(), self.waiting.take());
        }
        self.is_busy.set(false);
        is_claimed
    }
}

fn page_time() -> f64 {
    dom::natives().performance().map_or(0.0, |performance| performance.now())
}
