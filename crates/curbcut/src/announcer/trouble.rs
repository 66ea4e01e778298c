//! Keeps the voice going when the platform locks it, a voice fails, or the voices change.

use super::Announcer;
use super::health::{Failure, Health};
use crate::context::Context;
use crate::facts::Arrival;
use crate::profile::Switch;
use crate::request::Weight;
use crate::voices::Voices;
use crate::{Cue, Prosody};

impl Announcer {
    pub fn speech_ended(&mut self, context: &Context, id: u32) {
        if self.speech.voice.ended(context.now, id)
            && let Some(name) = self.speech.health.succeed()
        {
            self.warn(context, &context.words.fill("voice.failed", &[("name", &name)]));
        }
    }

    /// Has another voice say the sentence, or else the screen reader.
    pub fn speech_failed(&mut self, context: &Context, id: u32) {
        let Some(voice) = self.speech.voice.take_back(id) else { return };
        match voice.map(|name| self.speech.health.fail(context, name)) {
            Some(Failure::TryAnother) => return,
            Some(Failure::NoneLeft { is_news: true }) => {
                self.warn(context, context.words.get("voice.all-failed"))
            }
            Some(Failure::NoneLeft { is_news: false }) => {}
            None => self.lacked_voices = true,
        }
        self.speech.hand_to_reader(context.now);
    }

    pub fn speech_blocked(&mut self, id: u32) {
        self.speech.voice.block(id);
    }

    /// The platform has begun to speak, so it will go on doing so.
    pub fn speech_unlocked(&mut self) {
        self.unlock();
        self.speech.voice.forget_refusals();
    }

    /// Lets speech that the platform refused try again, now that the player has pressed something.
    /// Returns whether there was any.
    pub fn unlock(&mut self) -> bool {
        let was_blocked = self.speech.voice.unblock();
        self.label.is_wanted |= was_blocked;
        was_blocked
    }

    /// As [`unlock`](Self::unlock), and returns whether that uses the press up: the player has not
    /// heard the highlight. Only one press is ever spent so, in case the platform stays locked.
    pub fn unlock_with(&mut self, switch: Switch) -> bool {
        self.unlock()
            && switch == Switch::Select
            && !std::mem::replace(&mut self.unlock_spent, true)
    }

    /// The key of the phrase that says how to unlock speech, while it is locked.
    pub fn prompt(&self) -> Option<&'static str> {
        match self.speech.voice.refusals() {
            0 => None,
            1 => Some("speech-blocked"),
            // What the player pressed does not count, as a gamepad's button does not on an iPad.
            _ => Some("speech-still-blocked"),
        }
    }

    /// `old` has just given way to the voices in `context`.
    pub fn follow_voices(&mut self, context: &Context, old: &Voices) {
        let (voices, profile) = (&context.voices, &context.profile);
        if old.all() != voices.all() {
            self.speech.health = Health::default();
        }
        // A sentence that names no voice may go to an online one.
        if old.current(profile).is_none() && voices.is_any_online() {
            self.speech.voice.start_again();
        }
        if !profile.is_voiced() {
            return;
        }
        if voices.none_allowed(profile) && !old.none_allowed(profile) {
            self.warn(context, context.words.get("voice.all-online"));
        } else if voices.current(profile).is_some() && std::mem::take(&mut self.lacked_voices) {
            self.turn.arrival = Some(Arrival::New);
        }
    }

    /// Says so once, in English, since the player's own language may be spoken as silence.
    pub(super) fn report_lack_of_voice(&mut self, context: &Context) {
        let Context { voices, profile, words, language, .. } = context;
        let is_told = self.voiceless_told.as_ref() == Some(language);
        if is_told || !profile.is_voiced() || !voices.lacks_language(profile) {
            return;
        }
        self.voiceless_told = Some(language.clone());
        self.label.is_wanted |= self.speech.voice.owes_label();
        self.play(context, Cue::Warn.into());
        let (said, shown) = (words.original(), words.get("languages.voiceless"));
        let said = said.among(words.unmarked_language());
        self.say_and_show(
            context,
            Weight::Lasting,
            said.get("languages.voiceless"),
            shown,
            Prosody::default(),
        );
    }

    /// Words that come unasked must not cost the highlight its name.
    fn warn(&mut self, context: &Context, text: &str) {
        self.label.is_wanted |= self.speech.voice.owes_label();
        self.tell(context, Weight::Lasting, text, Prosody::default());
    }
}
