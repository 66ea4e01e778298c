//! Sends the engine a tick when its deadline comes.

use crate::dom;
use crate::inbox::Inbox;
use curbcut::Millis;
use curbcut::host::Input;
use js_sys::Function;
use std::cell::{Cell, OnceCell};

pub(crate) struct Timer {
    inbox: &'static Inbox,
    /// The deadline, and the handle of the browser's timer for it.
    pending: Cell<Option<(Millis, f64)>>,
    on_timeout: OnceCell<Function>,
}

impl Timer {
    pub fn new(inbox: &'static Inbox) -> Self {
        Self { inbox, pending: Cell::new(None), on_timeout: OnceCell::new() }
    }

    /// Replaces any earlier deadline.
    pub fn set(&'static self, deadline: Option<Millis>) {
        if self.pending.get().map(|(at, _)| at) == deadline {
            return;
        }
        if let Some((_, handle)) = self.pending.take() {
            dom::call(&dom::natives(), "clearTimeout", &[&handle.into()]);
        }
        let Some(deadline) = deadline else { return };
        let on_timeout = self.on_timeout.get_or_init(|| dom::callback(|_| self.tick()));
        let delay = deadline.saturating_sub(self.inbox.now()).min(i32::MAX as Millis) as i32;
        // web-sys would cut the handle to 32 bits, and a simulated clock's handles are longer.
        let handle = dom::call(&dom::natives(), "setTimeout", &[on_timeout, &delay.into()]);
        self.pending.set(handle.and_then(|handle| Some((deadline, handle.as_f64()?))));
    }

    fn tick(&self) {
        // A timer can fire a fraction early by the page's own clock.
        let due = self.pending.take().map_or(0, |(at, _)| at);
        self.inbox.input_at(self.inbox.now().max(due), Input::Tick);
    }
}
