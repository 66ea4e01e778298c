//! Sends words by the player's route: the game's own voice, or a screen reader.

use super::health::Health;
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
    pub health: Health,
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
        // A player who plays on in silence is not to hear every old warning when speech unlocks.
        let stays_locked = self.voice.refusals() > 1;
        self.voice.drop_where(now, |weight| stays_locked || weight != Weight::Lasting);
        self.reader.interrupted(now);
    }

    pub fn quiet(&self) -> Quiet {
        let voice = self.voice.quiet();
        Quiet {
            messages: voice.messages.map(|at| at.max(self.reader.quiet_at(false))),
            all: voice.all.map(|at| at.max(self.reader.quiet_at(true))),
        }
    }

    /// Gives the screen reader what no voice can say.
    pub fn hand_to_reader(&mut self, now: Millis) {
        for (weight, text) in self.voice.take_queue() {
            self.tell_reader(now, weight, &text);
        }
    }

    pub fn flush(&mut self, context: &Context, effects: &mut Vec<Effect>) {
        if context.voices.none_allowed(&context.profile) {
            self.hand_to_reader(context.now);
        }
        self.voice.flush(context, &self.health, effects);
        self.reader.flush(context.now, effects);
    }

    pub fn deadline(&self) -> Option<Millis> {
        earliest(&[self.voice.deadline(), self.reader.deadline()])
    }
}
