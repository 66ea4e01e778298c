//! The voice, the sounds and the settings that a guest borrows from the hub.

use super::Engine;
use crate::narrator::Weight;
use crate::profile::{Profile, narbe, settings};
use crate::{Cue, Prosody, Record};

const LONGEST_TEXT: usize = 10_000;
/// The sounds that such games expect to be built in.
const SOUNDS: [(&str, Cue); 12] = [
    ("select", Cue::Select),
    ("hover", Cue::Tick),
    ("score", Cue::Score),
    ("bank", Cue::Target),
    ("bust", Cue::Refuse),
    ("fahtzee", Cue::Win),
    ("win", Cue::Win),
    ("lose", Cue::Lose),
    ("tick", Cue::Tick),
    ("pop", Cue::Step),
    ("chime", Cue::Target),
    ("nudge", Cue::Bump),
];

impl Engine {
    pub(super) fn settings_for_guest(&self) -> Record {
        let (profile, voices) = (&self.context.profile, &self.context.voices);
        let [mut scan, mut voice] = [narbe::SCAN, narbe::VOICE].map(|key| profile.to_narbe(key));
        scan.set(&["scanInterval"], profile.scan);
        let chosen = profile.voice.as_deref();
        let (names, current) = (voices.allowed(chosen), voices.current(chosen));
        let index = names.iter().position(|name| Some(name.as_str()) == current);
        voice.set(&["voiceIndex"], index.unwrap_or(0) as u32);
        if let Some(name) = current {
            voice.set(&["voiceName"], name);
        }
        let names = names.iter().map(|name| name.as_str().into());

        let mut settings = Record::default();
        settings.set(&["scan"], scan);
        settings.set(&["voice"], voice);
        settings.set(&["voices"], names.collect::<Vec<Record>>());
        settings.set(&["lockout"], profile.lockout);
        settings.set(&["sound"], profile.sound && !profile.muted && self.stack.is_empty());
        settings.set(&["sounds"], Vec::from(SOUNDS.map(|(name, _)| Record::from(name))));
        settings
    }

    pub(super) fn speak_for_guest(&mut self, text: &str, prosody: Prosody) {
        let text: String = text.trim().chars().take(LONGEST_TEXT).collect();
        self.narrator.new_turn(self.now);
        self.tell(Weight::Outcome, &text, prosody);
    }

    pub(super) fn sound_for_guest(&mut self, name: &str) {
        if let Some((_, cue)) = SOUNDS.iter().find(|(each, _)| *each == name) {
            self.play(*cue);
        }
    }

    /// Goes the way of a change in Settings, trial and lock included.
    pub(super) fn change_for_guest(&mut self, wish: &Record) {
        let (old, voices) = (&self.context.profile, &self.context.voices);
        let mut new = old.clone();
        new.follow_narbe(wish);
        // Games hand back the whole record, in which the voice is named twice and may be a stand-in.
        let names = voices.allowed(old.voice.as_deref());
        let by_index = wish.number(&["voiceIndex"]).and_then(|at: usize| names.get(at));
        let current = voices.current(old.voice.as_deref());
        let is_other = |name: &&String| names.contains(name) && Some(name.as_str()) != current;
        let wished = [new.voice.as_ref(), by_index].into_iter().flatten().find(is_other);
        new.voice = wished.or(old.voice.as_ref()).cloned();
        new.muted &= new.speech == old.speech;
        if new == *old {
            return;
        }
        let (is_locked, by_switch) = (old.settings_locked, old.scans());
        let change = self.describe_wish(&new);
        self.narrator.new_turn(self.now);
        if is_locked {
            // The guest is about to say something of its own, which must not cut this short.
            return self.warn("lock.reason");
        }
        self.turn.by_switch = by_switch;
        self.change_profile(new, change);
    }

    fn describe_wish(&self, new: &Profile) -> String {
        let (context, words) = (&self.context, &self.context.words);
        let mut text = String::new();
        for setting in settings::all().filter(|it| it.get(new) != it.get(&context.profile)) {
            words.append(&mut text, &context.describe_change(setting, setting.get(new)));
        }
        if let Some(voice) = new.voice.as_ref().filter(|_| new.voice != context.profile.voice) {
            words.append(&mut text, &words.pair(words.get("voice"), voice));
        }
        text
    }
}
