//! Notices a direct player's Enter being held for so long that it must be a switch.

use super::Source;
use crate::Millis;
use crate::context::Context;
use crate::profile::Profile;

/// The Enter key that is down, and since when.
#[derive(Clone, Debug, Default)]
pub(super) struct EnterHold(Option<(Source, Millis)>);

impl EnterHold {
    pub fn key_down(&mut self, context: &Context, code: &str) {
        if code.ends_with("Enter") && self.0.is_none() && !context.profile.scans() {
            self.0 = Some((Source::Key(code.into()), context.now));
        }
    }

    pub fn release(&mut self, is_released: impl Fn(&Source) -> bool) {
        self.0.take_if(|(source, _)| is_released(source));
    }

    pub fn delay(&mut self, delay: Millis) {
        if let Some((_, since)) = &mut self.0 {
            *since += delay;
        }
    }

    pub fn deadline(&self, context: &Context) -> Option<Millis> {
        let (_, since) = self.0.as_ref().filter(|_| !context.profile.scans())?;
        let hold = match context.profile.pause_hold {
            0 => Profile::default().pause_hold,
            hold => hold,
        };
        Some(since + Millis::from(hold))
    }

    pub fn take_if_due(&mut self, context: &Context) -> Option<Source> {
        let is_due = context.is_due(self.deadline(context));
        self.0.take_if(|_| is_due).map(|(source, _)| source)
    }
}
