//! Selecting by stillness: of a hovering pointer, or of the switch in step and wait.

use super::Engine;
use crate::host::Effect;
use crate::{Device, Millis};

/// The countdown is shown in this many steps.
const STEPS: Millis = 10;

/// A selection that is on its way.
#[derive(Clone, Debug)]
pub(super) struct Countdown {
    id: String,
    by_switch: bool,
    since: Millis,
    length: Millis,
    step: Millis,
}

impl Engine {
    pub(super) fn hover(&mut self, id: Option<&str>) {
        self.use_device(Device::Pointer);
        let dwell = self.context.profile.dwell;
        if dwell == 0 {
            return;
        }
        self.stop_countdown();
        if let Some(entry) = id.and_then(|id| self.outline.find(id)) {
            self.set_focus(Some(entry));
            self.start_countdown(dwell, false);
        }
    }

    pub(super) fn start_countdown(&mut self, length: u32, by_switch: bool) {
        let (since, length) = (self.now, length.into());
        self.countdown =
            self.focused_id().map(|id| Countdown { id, by_switch, since, length, step: 0 });
    }

    /// Returns whether one was under way.
    pub(super) fn stop_countdown(&mut self) -> bool {
        let countdown = self.countdown.take();
        if countdown.as_ref().is_some_and(|countdown| countdown.step > 0) {
            self.emit(Effect::Countdown(None));
        }
        countdown.is_some()
    }

    pub(super) fn countdown_deadline(&self) -> Option<Millis> {
        let countdown = self.countdown.as_ref().filter(|_| self.press.is_none())?;
        // A player who steps by ear must hear the label before the count starts.
        let waits = countdown.by_switch && countdown.step == 0;
        let start = if waits { self.narrator.quiet_at(true)? } else { 0 };
        // Stillness means nothing while presses are still being ignored.
        let is_last = countdown.by_switch && countdown.step + 1 == STEPS;
        let earliest = if is_last { self.switches.ready_for(0) } else { 0 };
        Some(earliest.max(countdown.since.max(start) + countdown.length / STEPS))
    }

    pub(super) fn run_countdown(&mut self) {
        if !self.is_due(self.countdown_deadline()) {
            return;
        }
        let focused = self.focused_id();
        let Some(countdown) = &mut self.countdown else { return };
        (countdown.step, countdown.since) = (countdown.step + 1, self.now);
        let (step, by_switch, is_still) =
            (countdown.step, countdown.by_switch, focused.as_ref() == Some(&countdown.id));
        if is_still && step < STEPS {
            return self.emit(Effect::Countdown(Some((step * 100 / STEPS) as u8)));
        }
        self.stop_countdown();
        if let Some(entry) = self.focus.entry.filter(|_| is_still) {
            self.turn.by_switch = by_switch;
            self.select(entry);
        }
    }
}
