//! Selecting by stillness: of a hovering pointer, or of a switch.

use super::Navigator;
use crate::Millis;
use crate::context::Context;
use crate::facts::{Chooser, Held, Quiet};
use crate::request::Requests;

/// The countdown is shown in this many steps.
const STEPS: Millis = 10;

/// A selection that is on its way.
#[derive(Clone, Debug)]
pub(super) struct Countdown {
    id: String,
    by_switch: bool,
    /// When its last step was.
    since: Millis,
    length: Millis,
    step: Millis,
}

impl Navigator {
    /// A pointer has moved onto this id, or onto none.
    pub fn hover(&mut self, context: &Context, id: Option<&str>) {
        let dwell = context.profile.dwell;
        if dwell == 0 {
            return;
        }
        self.countdown = None;
        if let Some(entry) = id.and_then(|id| self.outline.find(id)) {
            self.set_focus(context, Some(entry));
            self.start_countdown(context, dwell, false);
        }
    }

    pub(super) fn start_countdown(&mut self, context: &Context, length: u32, by_switch: bool) {
        let (since, length) = (context.now, length.into());
        self.countdown =
            self.focused_id().map(|id| Countdown { id, by_switch, since, length, step: 0 });
    }

    pub fn stop_countdown(&mut self) {
        self.countdown = None;
    }

    /// How near the selection is, as a percentage, once the count has begun.
    pub fn countdown(&self) -> Option<u8> {
        let step = self.countdown.as_ref()?.step;
        (step > 0).then_some((step * 100 / STEPS) as u8)
    }

    pub fn countdown_deadline(&self, held: Held<'_>, quiet: Quiet) -> Option<Millis> {
        let countdown = self.countdown.as_ref().filter(|_| held.press.is_none())?;
        // A player who steps by ear must hear the label before the count starts.
        let start = if countdown.by_switch && countdown.step == 0 { quiet.all? } else { 0 };
        // Stillness means nothing while presses are still being ignored.
        let is_last = countdown.by_switch && countdown.step + 1 == STEPS;
        let earliest = if is_last { held.ready_for(0) } else { 0 };
        Some(earliest.max(countdown.since.max(start) + countdown.length / STEPS))
    }

    /// Returns the selection and what made it, if the count has run out.
    pub fn run_countdown(
        &mut self,
        context: &Context,
        held: Held<'_>,
        quiet: Quiet,
    ) -> Option<(Chooser, Requests)> {
        context.is_due(self.countdown_deadline(held, quiet)).then_some(())?;
        let countdown =
            self.countdown.take().filter(|it| self.focused_id().as_ref() == Some(&it.id))?;
        let step = countdown.step + 1;
        if step < STEPS {
            self.countdown = Some(Countdown { step, since: context.now, ..countdown });
            return None;
        }
        let chooser = if countdown.by_switch { Chooser::Switch } else { Chooser::Direct };
        Some((chooser, self.select(context, self.focus?)))
    }
}
