//! Paces the live regions, and guesses when a screen reader, which never says, has finished.

use crate::Millis;
use crate::protocol::{Effect, Region};
use crate::words::{marks, time_to_say};

/// Orca drops updates that come closer together than this, and whatever a focus change interrupts.
const GAP: Millis = 250;

#[derive(Clone, Debug)]
pub(super) struct Reader {
    waiting: Vec<(Region, String)>,
    next_post: Millis,
    message_ends: Millis,
    label_ends: Millis,
}

impl Default for Reader {
    fn default() -> Self {
        // Safari misses a message in a region's first moments.
        Self { waiting: Vec::new(), next_post: GAP, message_ends: 0, label_ends: 0 }
    }
}

impl Reader {
    pub fn queue(&mut self, now: Millis, region: Region, text: &str) {
        self.message_ends = self.message_ends.max(now) + time_to_say(text);
        match self.waiting.iter_mut().find(|(waiting, _)| *waiting == region) {
            Some((_, merged)) => {
                // A line break is a pause in every language.
                let gap = if marks::spoken(merged).ends_with(['.', '!', '?']) { ' ' } else { '\n' };
                merged.push(gap);
                *merged += text;
            }
            None => self.waiting.push((region, text.into())),
        }
    }

    /// The reader speaks the label by itself, as the focus arrives.
    pub fn focus_moved(&mut self, now: Millis, label: &str) {
        self.label_ends = self.message_ends.max(now) + time_to_say(label);
        // A message that is already overdue goes now, or a held arrow key would starve it.
        if self.waiting.is_empty() || self.next_post < now {
            self.next_post = now + GAP;
        }
    }

    pub fn interrupted(&mut self, now: Millis) {
        self.message_ends = self.message_ends.min(now);
        self.label_ends = self.label_ends.min(now);
    }

    pub fn quiet_at(&self, labels_too: bool) -> Millis {
        self.message_ends.max(if labels_too { self.label_ends } else { 0 })
    }

    pub fn deadline(&self) -> Option<Millis> {
        (!self.waiting.is_empty()).then_some(self.next_post)
    }

    pub fn flush(&mut self, now: Millis, effects: &mut Vec<Effect>) {
        if self.deadline().is_some_and(|due| due <= now) {
            let (region, text) = self.waiting.remove(0);
            effects.push(Effect::Announce(region, text));
            self.next_post = now + GAP;
        }
    }
}
