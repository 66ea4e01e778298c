//! The announcer: decides what is said and played, when, and by which route.

mod arrival;
mod caption;
mod health;
mod news;
mod reader;
mod sentences;
mod speech;
#[cfg(test)]
mod tests;
mod trouble;
mod voice;

use crate::context::Context;
use crate::earliest;
use crate::facts::{Arrival, Keys, Layout, Quiet, Turn};
use crate::operation::Op;
use crate::outline::Entry;
use crate::profile::{Profile, Route};
use crate::protocol::{Effect, Surroundings};
use crate::reply::Message;
use crate::request::{Announcement, Tip, Weight};
use crate::{Cue, Millis, Prosody, Sound};
use caption::Caption;
use health::Health;
use news::News;
use speech::Speech;

/// What is to become of the highlight's name at the end of this turn.
#[derive(Clone, Copy, Debug, Default)]
struct Label {
    /// Say it even if the highlight has not moved.
    is_wanted: bool,
    /// A message has just named the highlight, so this would say it twice.
    is_skipped: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Announcer {
    speech: Speech,
    news: News,
    turn: Turn,
    label: Label,
    has_sounded: bool,
    sounds: Vec<Effect>,

    /// When the player last acted.
    last_acted: Millis,
    /// What Repeat says.
    last_message: String,
    caption: Caption,
    tips_given: Vec<Tip>,
    /// Whether there has been any output yet.
    has_begun: bool,
    /// A press has been spent on unlocking speech, and no other will be.
    unlock_spent: bool,
    /// Words went unspoken for want of a list of voices, so when one comes the screen is said again.
    lacked_voices: bool,
    /// The language that the player has been told has no voice.
    voiceless_told: Option<String>,
    /// What `last_acted` was when the player was last told of a broken screen.
    broken_screen_told: Option<Millis>,
}

impl Announcer {
    pub fn announce(&mut self, context: &Context, announcement: Announcement) {
        match announcement {
            Announcement::PlayerActed => self.player_acted(context),
            Announcement::Sound(sound) => self.play(context, sound),
            Announcement::Message(weight, text, prosody) => {
                self.tell(context, weight, &text, prosody)
            }
            Announcement::Captioned { said, shown } => {
                self.turn.has_message |= !said.is_empty();
                self.say_and_show(context, Weight::Outcome, &said, &shown, Prosody::default());
            }
            Announcement::Shown(text) => self.caption.add_words(&context.words, &text),
            Announcement::Answer(text) => self.answer(context, &text),
            Announcement::Notice(key) => self.answer(context, context.words.get(key)),
            Announcement::Warning(key) => {
                self.tell(context, Weight::Lasting, context.words.get(key), Prosody::default())
            }
            Announcement::Remark(text) => {
                // A screen reader is told no labels, since it reads them from the page.
                let is_voiced = context.profile.is_voiced();
                let weight = if is_voiced { Weight::Label } else { Weight::Outcome };
                self.say_and_caption(context, weight, &text, Prosody::default());
            }
            Announcement::Line(text) => {
                self.tell(context, Weight::Outcome, &text, Prosody::default());
                self.last_message = text;
            }
            Announcement::Tip(tip, text) => self.give_tip(context, tip, &text),
            Announcement::Trial(question, profile) => {
                let prosody = Prosody::default();
                self.speech.say(context.now, &profile, Weight::Outcome, &question, prosody);
                self.count_as_said(question);
                self.turn.arrival = Some(Arrival::Told);
            }
            Announcement::VoiceSample => self.say_sample(context),
            Announcement::Chosen(id, label) => self.turn.chosen = Some((id, label)),
            Announcement::SkipConfirmation => self.turn.chosen = None,
            Announcement::Arrived(arrival) => self.turn.arrival = arrival,
            Announcement::SayLabel => self.label.is_wanted = true,
            Announcement::Stepped(cue) => {
                self.label.is_wanted = true;
                self.play(context, cue.into());
            }
            Announcement::SkipLabel => self.label.is_skipped = true,
            Announcement::DropAdvice => self.news.drop_advice(),
        }
    }

    fn player_acted(&mut self, context: &Context) {
        self.news.take_back(self.speech.voice.unheard_news());
        self.speech.interrupt(context.now);
        // A sample that the platform refused is no reason to go on asking for speech.
        if !context.profile.is_voiced() {
            self.speech.voice.forget_refusals();
        }
        self.caption.forget_sounds();
        self.last_acted = context.now;
    }

    /// A carer who has no use for speech may be choosing the voice, so it speaks beside a reader too.
    fn say_sample(&mut self, context: &Context) {
        let profile = &context.profile;
        if !profile.muted && profile.route() != Route::Off {
            let sample = context.words.get("voice.sample");
            self.speech.voice.queue(profile, Weight::Outcome, sample, Prosody::default());
        }
    }

    /// Says a message of the game's.
    pub fn reply(&mut self, context: &Context, message: Message, prosody: Prosody) {
        let words = &context.words;
        let line = |speaker: &str, text: &str| {
            words.fill("line", &[("speaker", &speaker), ("text", &text)])
        };
        let (weight, text) = match &message {
            Message::Outcome(text) | Message::Captioned { said: text, .. } => {
                (Weight::Outcome, text)
            }
            Message::Warning(text) => (Weight::Lasting, text),
            Message::Line { speaker, text } => (Weight::Lasting, &line(speaker, text)),
            Message::Hint(text) => (Weight::Lasting, &line(words.get("hint"), text)),
        };
        // Words that come unasked, as on a tick, must not cost the highlight its name.
        self.label.is_wanted |= !text.is_empty() && self.speech.voice.owes_label();
        self.turn.has_message |= !text.is_empty();
        let shown = if let Message::Captioned { shown, .. } = &message { shown } else { text };
        self.say_and_show(context, weight, text, shown, prosody);
    }

    /// Keeps news or advice for the next lull.
    pub fn add_news(&mut self, weight: Weight, text: String) {
        self.news.add(weight, text);
    }

    pub fn repeat(&mut self, context: &Context) {
        match self.last_message.clone() {
            message if message.is_empty() => self.answer(context, &context.phrase("nothing-said")),
            message => self.answer(context, &message),
        }
    }

    /// Says how a setting has changed. `highlight` is the name of what is highlighted now.
    pub fn report_change(&mut self, context: &Context, change: String, highlight: Option<String>) {
        self.label.is_skipped = highlight.as_ref().is_some_and(|name| change.starts_with(name));
        // A screen reader says the name by itself, as the focus comes back to the setting.
        let is_read = self.turn.arrival.is_some() && context.profile.route() == Route::Reader;
        if is_read && highlight.as_ref() == Some(&change) {
            self.count_as_said(change);
        } else {
            self.answer(context, &change);
        }
    }

    pub fn report_broken_screen(&mut self, context: &Context) {
        // A game that ticks shows it again and again, and the scan would wait for speech for ever.
        if self.broken_screen_told.replace(self.last_acted) != Some(self.last_acted) {
            self.answer(context, context.words.get("broken-screen"));
        }
    }

    /// `old` has just given way to the profile in `context`.
    pub fn follow_profile(&mut self, context: &Context, old: &Profile) {
        if old.route() != context.profile.route() {
            self.player_acted(context);
        }
        if old.is_voiced() && !context.profile.is_voiced() {
            self.speech.voice.drop_where(context.now, |_| true);
            self.speech.voice.forget_refusals();
        }
        if old.voice != context.profile.voice {
            self.speech.health = Health::default();
        }
    }

    pub fn follow_language(&mut self, context: &Context) {
        let old = self.speech.voice.set_language(context.words.unmarked_language());
        if old != context.words.unmarked_language() {
            self.news.mark_as(&old);
            self.news.drop_advice();
        }
        self.last_message.clear();
        self.caption.clear_words();
        self.speech.health = Health::default();
    }

    /// `old` has just given way to the surroundings in `context`.
    pub fn follow_surroundings(&mut self, context: &Context, old: &Surroundings) {
        if let (Some(was), Some(is)) = (old.fullscreen, context.surroundings.fullscreen)
            && was != is
        {
            let words = &context.words;
            let state = words.get(if is { "on" } else { "off" });
            self.player_acted(context);
            self.answer(context, &words.pair(words.get("fullscreen"), state));
        }
    }

    pub fn quiet(&self) -> Quiet {
        self.speech.quiet()
    }

    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    pub fn last_acted(&self) -> Millis {
        self.last_acted
    }

    pub fn deadline(&self, context: &Context, layout: Layout<'_>) -> Option<Millis> {
        earliest(&[self.news_deadline(context, layout), self.speech.deadline()])
    }

    /// Says what the input and the game's reply have left unsaid: the selection, the news, and
    /// where the player now is.
    pub fn settle(&mut self, context: &Context, layout: Layout<'_>, keys: Keys<'_>) {
        self.confirm_selection(context, layout);
        self.report_lack_of_voice(context);
        if context.is_due(self.news_deadline(context, layout)) {
            for (weight, text) in self.news.take(context.now) {
                self.tell(context, weight, &text, Prosody::default());
            }
            self.label.is_wanted |= context.profile.scans();
        }
        if self.turn.has_message {
            self.last_message.clone_from(&self.turn.said);
        }
        if let Some(arrival) = self.turn.arrival {
            self.announce_arrival(context, layout, keys, arrival);
        }
    }

    /// The sounds so far, which go to the host before it spends any time on drawing.
    pub fn take_sounds(&mut self, effects: &mut Vec<Effect>) {
        effects.append(&mut self.sounds);
    }

    /// Whether the highlight is to be named even if it has not moved.
    pub fn wants_label(&self) -> bool {
        self.label.is_wanted || self.turn.arrival.is_some()
    }

    /// Ends the turn: names the highlight last, and gives the host the caption and the next words.
    pub fn finish(&mut self, context: &Context, label: Option<&str>, effects: &mut Vec<Effect>) {
        if let Some(label) = label.filter(|_| !self.label.is_skipped) {
            self.say(context, Weight::Label, label);
        }
        effects.extend(self.caption.finish(&context.words).map(Effect::Caption));
        self.turn = Turn::default();
        (self.label, self.has_sounded, self.has_begun) = (Label::default(), false, true);
        self.speech.flush(context, effects);
    }

    fn play(&mut self, context: &Context, sound: Sound) {
        self.has_sounded = true;
        let profile = &context.profile;
        if profile.sound_captions {
            self.caption.add_sound(&context.words, &sound);
        }
        if profile.sound && !profile.muted {
            self.sounds.push(Effect::Play(sound.for_player(profile.effects_volume, profile.mono)));
        }
    }

    fn say(&mut self, context: &Context, weight: Weight, text: &str) {
        if !text.is_empty() {
            self.speech.say(context.now, &context.profile, weight, text, Prosody::default());
        }
    }

    fn say_and_caption(&mut self, context: &Context, weight: Weight, text: &str, prosody: Prosody) {
        self.say_and_show(context, weight, text, text, prosody);
    }

    fn say_and_show(
        &mut self,
        context: &Context,
        weight: Weight,
        said: &str,
        shown: &str,
        prosody: Prosody,
    ) {
        if !said.is_empty() {
            self.speech.say(context.now, &context.profile, weight, said, prosody);
            context.words.append(&mut self.turn.said, said);
            self.caption.add_words(&context.words, shown);
        }
    }

    /// Makes these all of the turn's words, without speaking them.
    fn count_as_said(&mut self, text: String) {
        self.caption.set_words(text.clone());
        self.turn.said = text;
    }

    fn tell(&mut self, context: &Context, weight: Weight, text: &str, prosody: Prosody) {
        self.turn.has_message |= !text.is_empty();
        self.say_and_caption(context, weight, text, prosody);
    }

    fn answer(&mut self, context: &Context, text: &str) {
        self.say_and_caption(context, Weight::Outcome, text, Prosody::default());
    }

    /// Returns whether this is the first time that it is asked for.
    fn is_new_tip(&mut self, tip: Tip) -> bool {
        let is_new = !self.tips_given.contains(&tip);
        self.tips_given.extend(is_new.then_some(tip));
        is_new
    }

    fn give_tip(&mut self, context: &Context, tip: Tip, text: &str) {
        if !self.is_new_tip(tip) {
            return;
        }
        match tip {
            Tip::StartScanning => self.answer(context, text),
            Tip::Mechanic(_) => {
                self.say_and_caption(context, Weight::Arrival, text, Prosody::default())
            }
            // The legend shows these already.
            Tip::Controls | Tip::NextLine | Tip::LeaveMapMode => {
                self.say(context, Weight::Outcome, text)
            }
        }
    }

    fn confirm_selection(&mut self, context: &Context, layout: Layout<'_>) {
        let Some((id, label)) = self.turn.chosen.take() else { return };
        if !self.has_sounded {
            self.play(context, Cue::Select.into());
        }
        if !self.turn.said.is_empty() || self.turn.arrival == Some(Arrival::New) {
            return;
        }
        let (words, index) = (&context.words, layout.outline.find(&id));
        self.label.is_skipped = index.is_some() && index == layout.focus;
        // Fullscreen has its old state until the host reports the new one.
        let has_news = |entry: &&Entry| {
            entry.item.op != Some(Op::Fullscreen)
                && (entry.item.label != label || !entry.detail(words).is_empty())
        };
        let text = match index.map(|index| &layout.outline.entries[index]).filter(has_news) {
            Some(entry) if entry.item.on.is_some() => {
                let mut text = entry.name(words);
                words.append(&mut text, &entry.item.description);
                text
            }
            Some(entry) => entry.name(words),
            None => words.fill("selected", &[("label", &label)]),
        };
        self.answer(context, &text);
    }

    fn news_deadline(&self, context: &Context, layout: Layout<'_>) -> Option<Millis> {
        self.news.deadline(context, layout, self.last_acted, || self.speech.quiet())
    }
}
