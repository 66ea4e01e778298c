//! Notices a switch player whose profile does not know their switch.

use super::Source;
use crate::context::Context;
use crate::profile::Profile;
use crate::{Millis, control_names};

/// This many presses in a row of a control that has no use make it a switch.
const INSISTENCE: u8 = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Strays {
    /// A direct player's Enter key that is down, and since when.
    enter: Option<(Source, Millis)>,
    /// A control that has no use, and how often it has been pressed in a row.
    unused: Option<(String, u8)>,
}

impl Strays {
    pub fn key_down(&mut self, context: &Context, code: &str) {
        if code.ends_with("Enter") && self.enter.is_none() && !context.profile.scans() {
            self.enter = Some((Source::Key(code.into()), context.now));
        }
    }

    pub fn release(&mut self, is_released: impl Fn(&Source) -> bool) {
        self.enter.take_if(|(source, _)| is_released(source));
    }

    pub fn delay_enter(&mut self, delay: Millis) {
        if let Some((_, since)) = &mut self.enter {
            *since += delay;
        }
    }

    /// When Enter will have been held for so long that it must be a switch.
    pub fn deadline(&self, context: &Context) -> Option<Millis> {
        let (_, since) = self.enter.as_ref().filter(|_| !context.profile.scans())?;
        let hold = match context.profile.pause_hold {
            0 => Profile::default().pause_hold,
            hold => hold,
        };
        Some(since + Millis::from(hold))
    }

    pub fn take_held_enter(&mut self, context: &Context) -> Option<Source> {
        let is_due = context.is_due(self.deadline(context));
        self.enter.take_if(|_| is_due).map(|(source, _)| source)
    }

    /// Counts a press. Returns whether a control that `is_unused` has now come often enough.
    pub fn is_repeated_unused_press(&mut self, control: &str, is_unused: bool) -> bool {
        let before = self.unused.take().filter(|(last, _)| last == control);
        let times = before.map_or(1, |(_, times)| times + 1);
        let counts = is_unused && !control_names::is_pointer(control);
        self.unused = (counts && times < INSISTENCE).then(|| (control.into(), times));
        counts && times == INSISTENCE
    }
}
