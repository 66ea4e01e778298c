//! What happens by itself, which is told only in a lull.

use crate::context::Context;
use crate::facts::{Layout, Quiet};
use crate::profile::Moves;
use crate::request::Weight;
use crate::{Millis, in_language};

/// How long the player and the voice must both have been still.
const LULL: Millis = 700;
/// Beyond this many pieces, the oldest is too stale to be worth its time.
const MOST_UNTOLD: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct News {
    /// The oldest first.
    untold: Vec<(Weight, String)>,
    last_told: Option<Millis>,
}

impl News {
    pub fn add(&mut self, weight: Weight, text: String) {
        if weight == Weight::Advice {
            self.drop_advice();
        }
        if !text.is_empty() && self.untold.iter().all(|(_, each)| *each != text) {
            if self.untold.len() >= MOST_UNTOLD {
                self.untold.remove(0);
            }
            self.untold.push((weight, text));
        }
    }

    /// Puts news that was cut short ahead of the rest.
    pub fn take_back(&mut self, unheard: Vec<(Weight, String)>) {
        self.untold.splice(..0, unheard);
    }

    /// The game is changing from this language to another, and its news stays in this one.
    pub fn mark_as(&mut self, language: &str) {
        self.untold.iter_mut().for_each(|(_, text)| *text = in_language(language, text));
    }

    pub fn drop_advice(&mut self) {
        self.untold.retain(|(weight, _)| *weight != Weight::Advice);
    }

    pub fn take(&mut self, now: Millis) -> Vec<(Weight, String)> {
        self.last_told = Some(now);
        std::mem::take(&mut self.untold)
    }

    /// When the next lull begins. `acted` is when the player last did anything.
    pub fn deadline(
        &self,
        context: &Context,
        layout: Layout<'_>,
        acted: Millis,
        quiet: impl FnOnce() -> Quiet,
    ) -> Option<Millis> {
        if self.untold.is_empty() || !context.is_in_play() {
            return None;
        }
        if !context.profile.scans() {
            return Some(quiet().all?.max(acted) + LULL);
        }
        // A scan has no lulls, but it waits for speech. So each stop takes news only once, or a
        // stream of it would hold the scan for good.
        let is_passing =
            context.rules().moves == Moves::ByClock && layout.focus.is_some() && !layout.is_resting;
        let has_had_news = self.last_told.is_some_and(|at| at >= layout.since.max(acted));
        (!(is_passing && has_had_news)).then_some(context.now)
    }
}
