//! Decides what is said, when, and by which route.

mod reader;
mod sentences;
mod voice;
mod voices;

pub(crate) use voices::Voices;

use crate::host::{Effect, Region};
use crate::profile::{Profile, Route};
use crate::{Millis, Prosody};
use reader::Reader;
use voice::Speaker;

/// What may cut a message short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    /// The highlight's name: any later words replace it.
    Label,
    /// What happened: only the player's next action replaces it.
    Outcome,
    /// What happened by itself. It weighs as an outcome, but is told again if it is cut short.
    News,
    /// News on its second try. To cut it short again is to dismiss it.
    Retold,
    /// News of what to do next, which goes stale.
    Advice,
    /// Where the player has arrived. It weighs as an outcome, and has a live region of its own.
    Arrival,
    /// A warning or a line of story: nothing replaces it.
    Lasting,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Narrator {
    pub speaker: Speaker,
    reader: Reader,
    /// When the player last acted.
    pub turn_began: Millis,
    /// The moment after news was last told.
    pub news_at: Millis,
    /// The news that waits for a lull, the oldest first.
    pub untold: Vec<(Weight, String)>,
}

impl Narrator {
    /// The route is settled now, so that words can outlast a change of profile.
    pub fn say(
        &mut self,
        now: Millis,
        profile: &Profile,
        weight: Weight,
        text: &str,
        prosody: Prosody,
    ) {
        if profile.is_voiced() {
            self.speaker.queue(profile, weight, text, prosody);
        } else if profile.route() == Route::Reader {
            self.tell_reader(now, weight, text);
        }
    }

    fn tell_reader(&mut self, now: Millis, weight: Weight, text: &str) {
        match weight {
            Weight::Label => self.reader.focus_moved(now, text),
            Weight::Arrival => self.reader.queue(now, Region::Mode, text),
            _ => self.reader.queue(now, Region::Messages, text),
        }
    }

    /// The player has acted, so the answer to their last action is stale.
    pub fn new_turn(&mut self, now: Millis) {
        self.speaker.hand_back_news(&mut self.untold);
        self.speaker.drop_all(now, &|weight| weight != Weight::Lasting);
        self.reader.interrupted(now);
        self.turn_began = now;
    }

    /// When the last message ended or will end; `None` while that is not yet known.
    pub fn quiet_at(&self, labels_too: bool) -> Option<Millis> {
        Some(self.speaker.quiet_at(labels_too)?.max(self.reader.quiet_at(labels_too)))
    }

    pub fn flush(
        &mut self,
        now: Millis,
        language: &str,
        voices: &Voices,
        chosen: Option<&str>,
        effects: &mut Vec<Effect>,
    ) {
        if voices.none_allowed(chosen) {
            for (weight, text) in self.speaker.take_queue() {
                self.tell_reader(now, weight, &text);
            }
        }
        self.speaker.flush(now, language, voices.current(chosen), effects);
        self.reader.flush(now, effects);
    }

    pub fn deadline(&self) -> Option<Millis> {
        [self.speaker.deadline(), self.reader.deadline()].into_iter().flatten().min()
    }
}

/// How long a text takes to say, at 15 characters a second.
pub(crate) fn estimate(text: &str) -> Millis {
    text.chars().count() as Millis * 1000 / 15
}
