//! The queue for the game's own voice.

use super::{Weight, estimate, sentences};
use crate::host::{Effect, Utterance};
use crate::profile::Profile;
use crate::{Millis, Prosody};

/// Allows for a synthesiser that is slow to start.
const GRACE: Millis = 1500;

#[derive(Clone, Debug)]
struct Sentence {
    text: String,
    weight: Weight,
    rate: u32,
    pitch: u32,
    volume: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Speaker {
    queue: Vec<Sentence>,
    /// What is being said, and when to stop waiting for its end.
    speaking: Option<(Sentence, Millis)>,
    /// The id of the latest utterance. A report about any other is late, and is ignored.
    id: u32,
    hush: bool,
    blocked: bool,
    /// The last utterance never reported its end, so the next gets no grace.
    unreliable: bool,
    message_ended: Millis,
    label_ended: Millis,
}

impl Speaker {
    pub(super) fn queue(
        &mut self,
        profile: &Profile,
        weight: Weight,
        text: &str,
        prosody: Prosody,
    ) {
        self.hush |=
            self.speaking.take_if(|(sentence, _)| sentence.weight == Weight::Label).is_some();
        self.queue.retain(|sentence| sentence.weight != Weight::Label);
        self.queue.extend(sentences::split(text).into_iter().map(|text| Sentence {
            text: text.into(),
            weight,
            rate: prosody.rate.unwrap_or(profile.rate).clamp(10, 1000),
            pitch: prosody.pitch.unwrap_or(profile.pitch).min(200),
            volume: prosody.volume.unwrap_or(profile.volume).min(100),
        }));
    }

    /// Puts the sentences of news that have not been heard to their end at the head of `untold`.
    pub(super) fn hand_back_news(&self, untold: &mut Vec<(Weight, String)>) {
        for sentence in self.queue.iter().rev() {
            if matches!(sentence.weight, Weight::News | Weight::Retold | Weight::Advice) {
                untold.insert(0, (sentence.weight, sentence.text.clone()));
            }
        }
        if let Some((Sentence { weight: Weight::News, text, .. }, _)) = &self.speaking {
            untold.insert(0, (Weight::Retold, text.clone()));
        }
    }

    pub fn drop_all(&mut self, now: Millis, is_stale: &dyn Fn(Weight) -> bool) {
        self.queue.retain(|sentence| !is_stale(sentence.weight));
        if self.speaking.as_ref().is_some_and(|(sentence, _)| is_stale(sentence.weight)) {
            self.hush = true;
            self.finish(now);
        }
    }

    /// Stops the sentence that is being said, to say it again from its start.
    pub fn start_again(&mut self) {
        if let Some((sentence, _)) = self.speaking.take() {
            self.queue.insert(0, sentence);
            self.hush = true;
        }
    }

    /// Gives up every sentence that waits, for another route to say.
    pub(super) fn take_queue(&mut self) -> Vec<(Weight, String)> {
        self.blocked = false;
        self.queue.drain(..).map(|sentence| (sentence.weight, sentence.text)).collect()
    }

    pub fn ended(&mut self, now: Millis, id: u32) {
        if id == self.id {
            self.unreliable = false;
            self.finish(now);
        }
    }

    /// Keeps the refused sentence, to say it once the player has pressed something.
    pub fn block(&mut self, id: u32) {
        if let Some((sentence, _)) = self.speaking.take_if(|_| id == self.id) {
            self.queue.insert(0, sentence);
            self.blocked = true;
        }
    }

    /// Whether a highlight's name has yet to be heard to its end.
    pub fn owes_label(&self) -> bool {
        let speaking = self.speaking.iter().map(|(sentence, _)| sentence);
        speaking.chain(&self.queue).any(|sentence| sentence.weight == Weight::Label)
    }

    pub fn is_blocked(&self) -> bool {
        self.blocked
    }

    /// Returns whether it was blocked.
    pub fn unblock(&mut self) -> bool {
        std::mem::take(&mut self.blocked)
    }

    fn finish(&mut self, now: Millis) {
        match self.speaking.take() {
            Some((sentence, _)) if sentence.weight == Weight::Label => self.label_ended = now,
            Some(_) => self.message_ended = now,
            None => {}
        }
    }

    pub(super) fn quiet_at(&self, labels_too: bool) -> Option<Millis> {
        let mut pending = self.speaking.iter().map(|(sentence, _)| sentence).chain(&self.queue);
        let busy =
            !self.blocked && pending.any(|sentence| labels_too || sentence.weight != Weight::Label);
        (!busy).then_some(self.message_ended.max(if labels_too { self.label_ended } else { 0 }))
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        self.speaking.as_ref().map(|(_, give_up)| *give_up)
    }

    pub(super) fn flush(
        &mut self,
        now: Millis,
        language: &str,
        voice: Option<&str>,
        effects: &mut Vec<Effect>,
    ) {
        if self.deadline().is_some_and(|give_up| give_up <= now) {
            (self.hush, self.unreliable) = (true, true);
            self.finish(now);
        }
        if std::mem::take(&mut self.hush) {
            effects.push(Effect::Hush);
        }
        if self.speaking.is_some() || self.blocked || self.queue.is_empty() {
            return;
        }

        let sentence = self.queue.remove(0);
        let expected = estimate(&sentence.text) * 100 / Millis::from(sentence.rate);
        let patience =
            if self.unreliable { expected + GRACE / 3 } else { expected * 3 / 2 + GRACE };
        self.id = self.id.wrapping_add(1);
        effects.push(Effect::Speak(Utterance {
            id: self.id,
            text: sentence.text.clone(),
            language: language.into(),
            voice: voice.map(String::from),
            rate: sentence.rate,
            pitch: sentence.pitch,
            volume: sentence.volume,
        }));
        self.speaking = Some((sentence, now + patience));
    }
}
