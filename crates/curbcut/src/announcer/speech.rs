//! Sends words by the player's route: the game's own voice, or a screen reader.

use super::reader::Reader;
use super::voice::Speaker;
use crate::context::Context;
use crate::earliest;
use crate::facts::Quiet;
use crate::profile::{Profile, Route};
use crate::protocol::{Effect, Region};
use crate::request::Weight;
use crate::{Millis, Prosody};

#[derive(Clone, Debug, Default)]
pub(super) struct Speech {
    pub voice: Speaker,
    reader: Reader,
}

impl Speech {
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
            self.voice.queue(profile, weight, text, prosody);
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

    /// Drops all but what must be heard to its end.
    pub fn interrupt(&mut self, now: Millis) {
        self.voice.drop_where(now, |weight| weight != Weight::Lasting);
        self.reader.interrupted(now);
    }

    pub fn quiet(&self) -> Quiet {
        let voice = self.voice.quiet();
        Quiet {
            messages: voice.messages.map(|at| at.max(self.reader.quiet_at(false))),
            all: voice.all.map(|at| at.max(self.reader.quiet_at(true))),
        }
    }

    pub fn flush(&mut self, context: &Context, effects: &mut Vec<Effect>) {
        let (now, chosen) = (context.now, context.profile.voice.as_deref());
        if context.voices.none_allowed(chosen) {
            for (weight, text) in self.voice.take_queue() {
                self.tell_reader(now, weight, &text);
            }
        }
        self.voice.flush(context, effects);
        self.reader.flush(now, effects);
    }

    pub fn deadline(&self) -> Option<Millis> {
        earliest(&[self.voice.deadline(), self.reader.deadline()])
    }
}
