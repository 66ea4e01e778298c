//! Words and sounds: the game's, and the engine's own.

use super::Engine;
use crate::host::Effect;
use crate::narrator::Weight;
use crate::reply::Part;
use crate::screen::Event;
use crate::shell::{Page, Purpose};
use crate::{Cue, Prosody, Reply, ScreenError, Sound};

impl Engine {
    /// Takes the game's answer to an action, or anything that it has to say unasked.
    pub fn reply(&mut self, reply: Reply) {
        let mut prosody = Prosody::default();
        for part in reply.into_parts() {
            let words = &self.context.words;
            let line = |speaker: &str, text: &str| {
                words.fill("line", &[("speaker", speaker), ("text", text)])
            };
            let (weight, text) = match part {
                Part::Outcome(text) => (Weight::Outcome, text),
                Part::Warning(text) => (Weight::Lasting, text),
                Part::Line { speaker, text } => (Weight::Lasting, line(&speaker, &text)),
                Part::Hint(text) => (Weight::Lasting, line(words.get("hint"), &text)),
                wordless => {
                    match wordless {
                        Part::Prosody(next) => prosody = next,
                        Part::News(text) => self.take_news(Weight::News, text),
                        Part::Advice(text) => self.take_news(Weight::Advice, text),
                        Part::GoTo(spot) => self.tell_field(Event::GoTo(spot)),
                        Part::Sound(sound) => self.play(sound),
                        Part::Vibrate(millis) if self.context.profile.vibration => {
                            self.emit(Effect::Vibrate(millis))
                        }
                        Part::Host(effect) => self.emit(effect),
                        Part::OpenSettings => self.choose(self.context.settings_item()),
                        Part::AskForText { id, prompt, text, most } => {
                            self.start_typing(Purpose::Game(id), prompt, text, most)
                        }
                        _ => {}
                    }
                    continue;
                }
            };
            // Words that come unasked, as on a tick, must not cost the highlight its name.
            self.turn.relabel |= !text.is_empty() && self.narrator.speaker.owes_label();
            self.tell(weight, &text, std::mem::take(&mut prosody));
        }
    }

    /// Tells the player and the developer that [`show`](Self::show) refused a screen.
    pub fn report_broken_screen(&mut self, error: &ScreenError) {
        self.emit(Effect::Fault(error.to_string()));
        // A game that ticks shows it again and again, and the scan waits for speech.
        let turn = Some(self.narrator.turn_began);
        if std::mem::replace(&mut self.told.broken_in_turn, turn) != turn {
            self.notice("broken-screen");
        }
    }

    /// Says and captions a message, which Repeat will then repeat.
    pub(super) fn tell(&mut self, weight: Weight, text: &str, prosody: Prosody) {
        self.turn.repeatable |= !text.is_empty();
        self.voice(weight, text, prosody);
    }

    fn voice(&mut self, weight: Weight, text: &str, prosody: Prosody) {
        if !text.is_empty() {
            self.narrator.say(self.now, &self.context.profile, weight, text, prosody);
            self.context.words.append(&mut self.turn.said, text);
        }
    }

    /// Says something that is not worth repeating, so that the game's last message still can be.
    pub(super) fn answer(&mut self, text: &str) {
        self.voice(Weight::Outcome, text, Prosody::default());
    }

    pub(super) fn phrase(&self, key: &str) -> String {
        self.context.words.get(key).into()
    }

    pub(super) fn notice(&mut self, key: &str) {
        self.answer(&self.phrase(key));
    }

    pub(super) fn warn(&mut self, key: &str) {
        self.tell(Weight::Lasting, &self.phrase(key), Prosody::default());
    }

    pub(super) fn refuse(&mut self, reason: &str) {
        self.play(Cue::Refuse);
        self.answer(reason);
    }

    pub(super) fn play(&mut self, sound: impl Into<Sound>) {
        self.turn.sounded = true;
        if self.context.profile.sound && !self.context.profile.muted {
            self.emit(Effect::Play(sound.into()));
        }
    }

    /// Lets speech that the platform refused try again. Returns whether there was any.
    pub(super) fn unlock_speech(&mut self) -> bool {
        let was_blocked = self.narrator.speaker.unblock();
        if was_blocked {
            (self.turn.relabel, self.turn.redraw) = (true, true);
        }
        was_blocked
    }

    pub(super) fn focused_name(&self) -> Option<String> {
        self.focus.entry.map(|index| self.outline.entries[index].name(&self.context.words))
    }

    pub(super) fn repeat_last_message(&mut self) {
        match self.last_message.clone() {
            message if message.is_empty() => self.notice("nothing-said"),
            message => self.answer(&message),
        }
    }

    /// In the shell, the page and the highlight; in play and from Actions, the game's own screen.
    pub(super) fn say_where(&mut self) {
        let from_actions = self.turn.chosen.is_some() && self.top_page() == Some(&Page::Actions);
        let screen = if from_actions { &self.context.screen } else { self.top() };
        let words = &self.context.words;
        let mut text = if screen.status.starts_with(&screen.title) {
            String::new()
        } else {
            screen.title.clone()
        };
        words.append(&mut text, &screen.status);
        let of_field = screen.field.as_ref().map(|field| field.0.whereabouts(&self.context));
        let of_field = of_field.unwrap_or_default();
        let is_told = !screen.whereabouts.is_empty() || !of_field.is_empty();
        words.append(&mut text, &of_field);
        words.append(&mut text, if is_told { &screen.whereabouts } else { &screen.text });
        if let Some(index) = self
            .focus
            .entry
            .filter(|&index| !from_actions && !self.outline.entries[index].is_blank())
        {
            let place = self.outline.position_of(index).map(|position| {
                let (place, size) =
                    ((position + 1).to_string(), self.outline.listed_tiles.to_string());
                words.fill("place", &[("place", &place), ("size", &size)])
            });
            words.append(
                &mut text,
                &words.pair(&self.outline.entries[index].name(words), &place.unwrap_or_default()),
            );
        }
        self.answer(&text);
    }
}
