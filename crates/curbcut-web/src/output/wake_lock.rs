//! Keeps the display awake for as long as the engine says.

use crate::boot;
use crate::dom::{self, window};
use crate::inbox::Inbox;
use curbcut::Millis;
use js_sys::Function;
use std::cell::{Cell, OnceCell, RefCell};
use wasm_bindgen::JsValue;

pub(crate) struct WakeLock {
    inbox: &'static Inbox,
    until: Cell<Option<Millis>>,
    /// The last lock that was granted. The browser releases it by itself when the tab is hidden.
    lock: RefCell<JsValue>,
    is_asking: Cell<bool>,
    is_timing: Cell<bool>,
    on_answer: OnceCell<Function>,
    on_timeout: OnceCell<Function>,
}

impl WakeLock {
    pub fn new(inbox: &'static Inbox) -> Self {
        Self {
            inbox,
            until: Cell::default(),
            lock: RefCell::default(),
            is_asking: Cell::default(),
            is_timing: Cell::default(),
            on_answer: OnceCell::new(),
            on_timeout: OnceCell::new(),
        }
    }

    /// A refusal is tried again at each new time, since Safari may grant it only after a gesture.
    pub fn hold_until(&'static self, until: Option<Millis>) {
        if self.until.replace(until) == until {
            return;
        }
        if until.is_some() && !self.is_held() && !self.is_asking.get() && !is_forbidden() {
            self.ask();
        }
        self.release_when_due();
    }

    fn is_held(&self) -> bool {
        dom::get(&self.lock.borrow(), "released").as_bool() == Some(false)
    }

    fn ask(&'static self) {
        let on_answer = self.on_answer.get_or_init(|| {
            dom::callback(|lock_or_error| {
                self.is_asking.set(false);
                boot::when_left(&lock_or_error, "release", &[]);
                self.lock.replace(lock_or_error);
                self.release_when_due();
            })
        });
        let locks = dom::get(&window().navigator(), "wakeLock");
        let answer = dom::call(&locks, "request", &[&"screen".into()]);
        let waiting = answer.and_then(|answer| dom::call(&answer, "then", &[on_answer, on_answer]));
        self.is_asking.set(waiting.is_some());
    }

    fn release_when_due(&'static self) {
        if !self.is_held() {
            return;
        }
        let left = self.until.get().unwrap_or(0).saturating_sub(self.inbox.now());
        if left == 0 {
            dom::call(&self.lock.take(), "release", &[]);
        } else if !self.is_timing.replace(true) {
            let on_timeout = self.on_timeout.get_or_init(|| {
                dom::callback(|_| {
                    self.is_timing.set(false);
                    self.release_when_due();
                })
            });
            let timer =
                dom::call(&dom::natives(), "setTimeout", &[on_timeout, &(left as i32).into()]);
            // Or the timer would keep the module in memory.
            boot::when_left(&window(), "clearTimeout", &[&timer.unwrap_or_default()]);
        }
    }
}

/// In a frame that is not allowed the lock, Chromium logs an error for each request.
fn is_forbidden() -> bool {
    let policy = dom::get(&dom::document(), "featurePolicy");
    dom::call(&policy, "allowsFeature", &[&"screen-wake-lock".into()]) == Some(JsValue::FALSE)
}
