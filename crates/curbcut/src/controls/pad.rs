//! The seven virtual buttons: who holds each, and when a direction repeats.

use super::Source;
use crate::{Button, Device, Millis};

const REPEAT_DELAY: Millis = 400;
const REPEAT_INTERVAL: Millis = 200;

#[derive(Clone, Debug, Default)]
pub(crate) struct Pad {
    holds: Vec<(Source, Button)>,
    /// The direction that went down last, and when it next repeats.
    repeat: Option<(Button, Millis)>,
}

impl Pad {
    /// Returns whether the button went down, which it does not if something else holds it already.
    pub fn press(&mut self, now: Millis, source: Source, button: Button) -> bool {
        self.release(now, |held| *held == source);
        let fresh = !self.is_held(button);
        self.holds.push((source, button));
        if fresh && button.is_direction() {
            self.repeat = Some((button, now + REPEAT_DELAY));
        }
        fresh
    }

    pub fn release(&mut self, now: Millis, is_released: impl Fn(&Source) -> bool) {
        self.holds.retain(|(source, _)| !is_released(source));
        if self.repeat.is_some_and(|(button, _)| !self.is_held(button)) {
            let still_held = self.holds.iter().rev().find(|(_, button)| button.is_direction());
            self.repeat = still_held.map(|&(_, button)| (button, now + REPEAT_DELAY));
        }
    }

    /// Makes whatever is held do nothing more.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.holds.iter().any(|(_, held)| *held == button)
    }

    /// Whether each of [`Button::ALL`] is down.
    pub fn held(&self) -> [bool; 7] {
        let mut held = [false; 7];
        self.holds.iter().for_each(|(_, button)| held[button.index()] = true);
        held
    }

    pub fn touched(&self) -> Vec<Button> {
        let is_touched = |button: &Button| {
            self.holds.iter().any(|(by, held)| held == button && by.device() == Device::Touch)
        };
        Button::ALL.into_iter().filter(is_touched).collect()
    }

    pub fn next_repeat(&self, repeats_on: impl Fn(Device) -> bool) -> Option<Millis> {
        let (button, due) = self.repeat?;
        self.holds
            .iter()
            .any(|(source, held)| *held == button && repeats_on(source.device()))
            .then_some(due)
    }

    /// One repeat however late it is, so that a stalled page does not send a burst of moves.
    pub fn repeat(&mut self, now: Millis) -> Option<Button> {
        let (button, due) = self.repeat.as_mut()?;
        let on_the_beat = *due + REPEAT_INTERVAL;
        *due = if on_the_beat > now { on_the_beat } else { now + REPEAT_INTERVAL };
        Some(*button)
    }
}
