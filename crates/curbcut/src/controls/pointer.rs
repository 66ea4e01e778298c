//! Turns a pointer going down and coming up on the same item into a click.

use crate::Millis;

/// A press that follows a click this soon is the second half of a double click.
const DOUBLE_CLICK: Millis = 500;

#[derive(Clone, Debug, Default)]
pub(super) struct Pointer {
    /// While it is down: the id that it went down on, if any.
    down_on: Option<Option<String>>,
    /// Until when a press on a question belongs to the click that opened it.
    double_click_until: Millis,
}

impl Pointer {
    pub fn down_on(&self) -> Option<Option<&str>> {
        self.down_on.as_ref().map(Option::as_deref)
    }

    /// Returns whether the press counts. On a question, the second half of a double click does not.
    pub fn down(&mut self, now: Millis, target: Option<String>, is_on_question: bool) -> bool {
        let counts = !is_on_question || now >= self.double_click_until;
        if !counts {
            self.expect_double_click(now);
        }
        self.down_on = counts.then_some(target);
        counts
    }

    /// Returns whether that makes a click.
    pub fn up(&mut self, target: &Option<String>) -> bool {
        self.down_on.take().as_ref() == Some(target)
    }

    pub fn cancel(&mut self) {
        self.down_on = None;
    }

    pub fn expect_double_click(&mut self, now: Millis) {
        self.double_click_until = now + DOUBLE_CLICK;
    }
}
