//! What happens by itself, which is told only in a lull.

use super::Engine;
use crate::narrator::Weight;
use crate::profile::Scheme;
use crate::screen::Event;
use crate::{Millis, Prosody};

/// How long the player and the voice must both have been still.
const LULL: Millis = 700;
/// Beyond this many pieces, the oldest is too stale to be worth its time.
const MOST_UNTOLD: usize = 16;

impl Engine {
    pub(super) fn take_news(&mut self, weight: Weight, text: String) {
        if weight == Weight::Advice {
            self.drop_advice();
        }
        let untold = &mut self.narrator.untold;
        if !text.is_empty() && untold.iter().all(|(_, each)| *each != text) {
            if untold.len() >= MOST_UNTOLD {
                untold.remove(0);
            }
            untold.push((weight, text));
        }
        self.tell_field(Event::News);
    }

    pub(super) fn drop_advice(&mut self) {
        self.narrator.untold.retain(|(weight, _)| *weight != Weight::Advice);
    }

    pub(super) fn news_deadline(&self) -> Option<Millis> {
        if self.narrator.untold.is_empty() || !self.stack.is_empty() || !self.visible {
            return None;
        }
        // A scan has no lulls, but it waits for whatever is said.
        if self.context.profile.scans() {
            // So each stop takes news only once, or a stream of it would hold the scan for good.
            let is_passing = self.context.profile.scheme == Scheme::OneSwitch
                && self.focus.entry.is_some()
                && !self.focus.resting;
            let has_had = self.narrator.news_at > self.focus.since.max(self.narrator.turn_began);
            return (!(is_passing && has_had)).then_some(self.now);
        }
        Some(self.narrator.quiet_at(true)?.max(self.narrator.turn_began) + LULL)
    }

    pub(super) fn tell_news(&mut self) {
        if self.is_due(self.news_deadline()) {
            for (weight, text) in std::mem::take(&mut self.narrator.untold) {
                self.tell(weight, &text, Prosody::default());
            }
            self.narrator.news_at = self.now.saturating_add(1);
            self.turn.relabel |= self.context.profile.scans();
        }
    }
}
