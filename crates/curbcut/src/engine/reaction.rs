//! Find my speed: times a few presses, and proposes a scan speed from them.

use super::Engine;
use crate::shell::{Page, Timing};
use crate::{Cue, Millis};

const ROUNDS: usize = 3;
/// The silence before each chime. They differ, so that the chime cannot be foreseen.
const WAITS: [Millis; 3] = [2100, 3400, 2600];
/// After this many presses, early ones included, or this long with none, the test gives up.
const MOST_PRESSES: usize = 8;
const PATIENCE: Millis = 20_000;
/// A player does best when their reaction takes this percentage of the scan's time.
const SHARE: Millis = 65;

impl Engine {
    fn timing(&mut self) -> Option<&mut Timing> {
        if let Page::Timing(timing) = &mut self.stack.last_mut()?.page {
            Some(timing)
        } else {
            None
        }
    }

    pub(super) fn wait_for_chime(&mut self, words: Millis) {
        let presses = self.timing().map_or(0, |timing| timing.presses);
        self.page_due = Some(self.now + words + WAITS[presses % WAITS.len()]);
    }

    pub(super) fn run_timing(&mut self) {
        // A slow voice must not hold up the word that is being timed.
        if self.narrator.quiet_at(true).is_none() {
            return self.wait_for_chime(0);
        }
        let now = self.now;
        let Some(timing) = self.timing() else { return };
        if timing.chimed.replace(now).is_some() {
            self.close_top();
            return self.notice("listen.cancelled");
        }
        self.page_due = Some(now + PATIENCE);
        self.rebuild();
        self.play(Cue::Score);
        self.notice("timing.now");
    }

    /// Returns whether the press was part of the test.
    pub(super) fn time_press(&mut self) -> bool {
        let now = self.now;
        let Some(timing) = self.timing() else { return false };
        let reaction = timing.chimed.take().map(|chimed| now - chimed);
        timing.reactions.extend(reaction);
        timing.presses += 1;
        let Timing { reactions, presses, .. } = timing.clone();

        self.narrator.new_turn(now);
        if reactions.len() == ROUNDS {
            let speed = reactions.iter().sum::<Millis>() * 100 / (ROUNDS as Millis * SHARE);
            self.close_top();
            self.open(Page::Proposal((speed.div_ceil(100) * 100).clamp(300, 20_000) as u32));
        } else if presses == MOST_PRESSES {
            self.close_top();
            self.notice("listen.cancelled");
        } else {
            self.rebuild();
            self.wait_for_chime(1000);
            self.notice(if reaction.is_some() { "timing.good" } else { "timing.early" });
        }
        true
    }
}
