//! The queue for the game's own voice.

use super::health::Health;
use super::sentences;
use crate::context::Context;
use crate::facts::Quiet;
use crate::profile::Profile;
use crate::protocol::{Effect, Utterance};
use crate::request::Weight;
use crate::words::marks::{self, Run};
use crate::words::{tags, time_to_say};
use crate::{Millis, Prosody};

/// Allows for a synthesiser that is slow to start.
const GRACE: Millis = 1500;

#[derive(Clone, Debug)]
struct Sentence {
    text: String,
    language: String,
    weight: Weight,
    rate: u32,
    pitch: u32,
    volume: u32,
}

#[derive(Clone, Debug, Default)]
enum State {
    #[default]
    Idle,
    Speaking {
        sentence: Sentence,
        /// When to stop waiting for the synthesiser to report its end.
        give_up: Millis,
    },
    /// The platform allows no speech until the player presses something.
    Blocked,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Speaker {
    state: State,
    queue: Vec<Sentence>,
    /// The language of words that have no mark.
    language: String,
    /// The id of the latest utterance. A report about any other is late, and is ignored.
    id: u32,
    /// The name of the voice that was asked for the latest utterance.
    voice: Option<String>,
    /// How often the platform has refused to speak since it last spoke.
    refusals: u32,
    /// The host has yet to be told to stop.
    owes_hush: bool,
    /// The last utterance never reported its end, so the next gets less time to.
    is_unreliable: bool,
    message_ended: Millis,
    label_ended: Millis,
}

impl Speaker {
    pub fn queue(&mut self, profile: &Profile, weight: Weight, text: &str, prosody: Prosody) {
        if self.speaking().is_some_and(|sentence| sentence.weight == Weight::Label) {
            (self.state, self.owes_hush) = (State::Idle, true);
        }
        self.queue.retain(|sentence| sentence.weight != Weight::Label);
        for Run { language, text } in marks::runs(text) {
            let text = marks::spoken(&text);
            self.queue.extend(sentences::split(&text).into_iter().map(|text| Sentence {
                text: text.into(),
                language: language.clone().unwrap_or_else(|| self.language.clone()),
                weight,
                rate: prosody.rate.unwrap_or(profile.rate).clamp(10, 1000),
                pitch: prosody.pitch.unwrap_or(profile.pitch).min(200),
                volume: prosody.volume.unwrap_or(profile.volume).min(100),
            }));
        }
    }

    /// Sets the language of words that have no mark, and returns the one before.
    pub fn set_language(&mut self, language: &str) -> String {
        std::mem::replace(&mut self.language, language.into())
    }

    /// The sentence as it was given, with the mark of its language if it needs one.
    fn marked(&self, sentence: &Sentence) -> String {
        match sentence.language == self.language {
            true => sentence.text.clone(),
            false => marks::in_language(&sentence.language, &sentence.text),
        }
    }

    /// The sentences of news that have not been heard to their end.
    pub fn unheard_news(&self) -> Vec<(Weight, String)> {
        let cut_short = self.speaking().filter(|sentence| sentence.weight == Weight::News);
        let cut_short = cut_short.map(|sentence| (Weight::Retold, self.marked(sentence)));
        let is_news = |sentence: &&Sentence| {
            matches!(sentence.weight, Weight::News | Weight::Retold | Weight::Advice)
        };
        let waiting = self.queue.iter().filter(is_news).map(|it| (it.weight, self.marked(it)));
        cut_short.into_iter().chain(waiting).collect()
    }

    pub fn drop_where(&mut self, now: Millis, is_stale: impl Fn(Weight) -> bool) {
        self.queue.retain(|sentence| !is_stale(sentence.weight));
        if self.speaking().is_some_and(|sentence| is_stale(sentence.weight)) {
            self.owes_hush = true;
            self.finish(now);
        }
    }

    /// Stops the sentence that is being said, to say it again from its start.
    pub fn start_again(&mut self) {
        if let Some(sentence) = self.stop() {
            self.queue.insert(0, sentence);
            self.owes_hush = true;
        }
    }

    /// Gives up every sentence that waits, for another route to say.
    pub fn take_queue(&mut self) -> Vec<(Weight, String)> {
        self.forget_refusals();
        let queue = std::mem::take(&mut self.queue);
        queue.iter().map(|sentence| (sentence.weight, self.marked(sentence))).collect()
    }

    /// Returns whether that was the sentence under way.
    pub fn ended(&mut self, now: Millis, id: u32) -> bool {
        let is_current = id == self.id && self.speaking().is_some();
        self.is_unreliable &= id != self.id;
        if is_current {
            self.refusals = 0;
            self.finish(now);
        }
        is_current
    }

    /// Queues the sentence under way again, if it has this id. Returns the voice that it named, if any.
    pub fn take_back(&mut self, id: u32) -> Option<Option<String>> {
        let sentence = (id == self.id).then(|| self.stop())??;
        self.queue.insert(0, sentence);
        Some(self.voice.take())
    }

    /// Keeps the refused sentence, to say it once the player has pressed something.
    pub fn block(&mut self, id: u32) {
        if self.take_back(id).is_some() {
            self.state = State::Blocked;
            self.refusals = self.refusals.saturating_add(1);
        }
    }

    /// Returns whether it was blocked.
    pub fn unblock(&mut self) -> bool {
        let was_blocked = matches!(self.state, State::Blocked);
        if was_blocked {
            self.state = State::Idle;
        }
        was_blocked
    }

    pub fn refusals(&self) -> u32 {
        self.refusals
    }

    pub fn forget_refusals(&mut self) {
        self.unblock();
        self.refusals = 0;
    }

    /// Whether a highlight's name has yet to be heard to its end.
    pub fn owes_label(&self) -> bool {
        self.pending().any(|sentence| sentence.weight == Weight::Label)
    }

    pub fn quiet(&self) -> Quiet {
        let (mut messages, mut all) = (Some(self.message_ended), Some(self.label_ended));
        // Nothing waits for a voice that may well be refused again.
        for sentence in self.pending().filter(|_| self.refusals == 0) {
            all = None;
            messages.take_if(|_| sentence.weight != Weight::Label);
        }
        Quiet { messages, all: all.map(|at| at.max(self.message_ended)) }
    }

    pub fn deadline(&self) -> Option<Millis> {
        if let State::Speaking { give_up, .. } = self.state { Some(give_up) } else { None }
    }

    /// Starts the next sentence, if the voice is free.
    pub fn flush(&mut self, context: &Context, health: &Health, effects: &mut Vec<Effect>) {
        let now = context.now;
        if self.deadline().is_some_and(|give_up| give_up <= now) {
            (self.owes_hush, self.is_unreliable) = (true, true);
            self.finish(now);
        }
        if std::mem::take(&mut self.owes_hush) {
            effects.push(Effect::Hush);
        }
        if !matches!(self.state, State::Idle) || self.queue.is_empty() {
            return;
        }

        let sentence = self.queue.remove(0);
        let expected = time_to_say(&sentence.text) * 100 / Millis::from(sentence.rate);
        let patience =
            if self.is_unreliable { expected + GRACE / 3 } else { expected * 3 / 2 + GRACE };
        self.id = self.id.wrapping_add(1);
        let voice = health.voice(context, &sentence.language);
        self.voice = voice.as_ref().map(|voice| voice.name.clone());
        effects.push(Effect::Speak(Utterance {
            id: self.id,
            text: without_ordinal_dot(&sentence.text, &sentence.language).into(),
            language: voice
                .as_ref()
                .map_or(&sentence.language, |it| &it.language)
                .replace('_', "-"),
            voice: self.voice.clone(),
            rate: sentence.rate,
            pitch: sentence.pitch,
            volume: sentence.volume,
        }));
        self.state = State::Speaking { sentence, give_up: now + patience };
    }

    fn speaking(&self) -> Option<&Sentence> {
        if let State::Speaking { sentence, .. } = &self.state { Some(sentence) } else { None }
    }

    fn pending(&self) -> impl Iterator<Item = &Sentence> {
        self.speaking().into_iter().chain(&self.queue)
    }

    /// Takes the sentence that is being said.
    fn stop(&mut self) -> Option<Sentence> {
        let sentence = self.speaking()?.clone();
        self.state = State::Idle;
        Some(sentence)
    }

    fn finish(&mut self, now: Millis) {
        match self.stop() {
            Some(sentence) if sentence.weight == Weight::Label => self.label_ended = now,
            Some(_) => self.message_ended = now,
            None => {}
        }
    }
}

/// In German "Level 1." is also how "first" is written, and a voice may read it so.
fn without_ordinal_dot<'a>(text: &'a str, language: &str) -> &'a str {
    let bare = text.strip_suffix('.').filter(|rest| rest.ends_with(|it: char| it.is_ascii_digit()));
    bare.filter(|_| tags::are_alike(language, "de")).unwrap_or(text)
}
