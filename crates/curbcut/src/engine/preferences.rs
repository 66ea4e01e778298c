//! Changes to the profile: from storage, from a link and from Settings, on trial where they must be.

use super::Engine;
use super::output::Arrival;
use crate::host::Effect;
use crate::narrator::{self, Weight};
use crate::profile::settings::{SCAN, SCHEME, SOUND, SPEECH, Setting};
use crate::profile::{Profile, Route, Scheme};
use crate::shell::{ONE_SWITCH, Page};
use crate::{Action, Cue, Millis, Prosody, Screen};

const SHORTEST_TRIAL: Millis = 30_000;
const TRIAL_PASSES: Millis = 3;
/// Allows for the labels of one pass being spoken to the end.
const SPEECH_IN_A_PASS: Millis = 2000;

/// A change that undoes itself unless the player, under the new settings, keeps it.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    before: Profile,
    /// How many pages lie beneath its own. The game may open more on top.
    depth: usize,
    pub until: Millis,
}

impl Engine {
    /// Returns whether the link set anything up.
    pub(super) fn follow_link(&mut self, parameters: &[(String, String)], is_new: bool) -> bool {
        let mut profile = self.context.profile.clone();
        let mut complaints = String::new();
        let (mut sets_up, mut is_unanswered) = (false, false);
        for (name, value) in parameters.iter().filter(|(name, _)| name != "player") {
            let Some(setting) =
                [SCHEME, SCAN, SPEECH].into_iter().find(|setting| setting.key == name)
            else {
                self.turn.followed.push(name.clone());
                self.actions.push(Action::Link { name: name.clone(), value: value.clone() });
                continue;
            };
            self.emit(Effect::Link { name: name.clone(), value: None });
            if let Some(value) = setting.parse(value.trim()) {
                setting.set(&mut profile, value);
                sets_up = true;
            } else {
                // The rest of such a link would leave a newcomer with no switch, and no question.
                is_unanswered |= is_new && name == SCHEME.key;
                self.context.words.append(&mut complaints, &self.bad_link(name, value));
            }
        }

        let old = &self.context.profile;
        if !is_new && old.scans() && profile.scheme != old.scheme {
            let change = self.context.describe_change(SCHEME, SCHEME.get(&profile));
            self.start_trial(profile, change);
        } else if sets_up {
            self.apply(profile);
            if !is_unanswered {
                self.save_profile();
            }
        }
        self.tell(Weight::Lasting, &complaints, Prosody::default());
        sets_up && !is_unanswered
    }

    pub(super) fn bad_link(&self, name: &str, value: &str) -> String {
        let value: String = value.chars().take(40).collect();
        self.context.words.fill("bad-link", &[("name", name), ("value", &value)])
    }

    /// Keeps the address in step with the game's screen.
    pub(super) fn relink(&mut self, screen: &Screen) {
        // The parameters that led here give way to the screen's own.
        for name in std::mem::take(&mut self.turn.followed) {
            if screen.link.as_ref().is_some_and(|(own, _)| *own != name) {
                self.emit(Effect::Link { name, value: None });
            }
        }
        let (old, new) = (&self.context.screen.link, &screen.link);
        if old != new {
            let old =
                old.iter().filter(|(name, _)| new.as_ref().is_none_or(|(new, _)| new != name));
            let old = old.map(|(name, _)| Effect::Link { name: name.clone(), value: None });
            let new = new.iter().map(|(name, value)| Effect::Link {
                name: name.clone(),
                value: Some(value.clone()),
            });
            self.effects.extend(old.chain(new));
        }
    }

    pub(super) fn apply(&mut self, profile: Profile) {
        let old = std::mem::replace(&mut self.context.profile, profile.tidied());
        if old.route() != self.context.profile.route() {
            self.narrator.new_turn(self.now);
        }
        if old.is_voiced() && !self.context.profile.is_voiced() {
            self.narrator.speaker.drop_all(self.now, &|_| true);
            self.narrator.speaker.unblock();
        }
        self.rebuild();
        if self.focus.entry.is_none() {
            self.set_focus(self.opening_focus());
        }
    }

    pub(super) fn change_setting(&mut self, setting: &Setting, value: u32) {
        let mut profile = self.context.profile.clone();
        setting.set(&mut profile, value);
        // Whoever asks for speech or sound wants to hear it.
        profile.muted &= !(setting == SPEECH && profile.route() == Route::Voice
            || setting == SOUND && profile.sound);
        self.change_profile(profile, self.context.describe_change(setting, value));
    }

    /// With Settings locked the player could never speed the scan up again, so this is not stored.
    pub(super) fn slow_for_now(&mut self, scan: u32) {
        self.apply(Profile { scan, ..self.context.profile.clone() });
        self.storage.profile = self.context.profile.to_record();
        self.answer(&self.context.describe_change(SCAN, scan));
    }

    pub(super) fn change_profile(&mut self, profile: Profile, change: String) {
        if self.trial.is_none()
            && self.turn.by_switch
            && profile.could_strand(&self.context.profile)
        {
            return self.start_trial(profile, change);
        }
        self.apply(profile);
        if self.trial.is_none() && self.first_run.is_none() {
            self.save_profile();
        }
        let name = self.focused_name();
        self.turn.named = name.as_ref().is_some_and(|name| change.starts_with(name));
        // A screen reader says the name by itself, as the focus comes back to the setting.
        let is_read = self.turn.arrival.is_some() && self.context.profile.route() == Route::Reader;
        if is_read && name.as_ref() == Some(&change) {
            self.turn.said = change;
        } else {
            self.answer(&change);
        }
    }

    pub(super) fn start_trial(&mut self, profile: Profile, change: String) {
        let (before, depth) = (self.context.profile.clone(), self.stack.len());
        self.apply(profile);
        let prompt = self.context.trial_prompt(&change);
        self.open(Page::Trial(change));

        // By the old route, which the player is known to hear.
        self.turn.arrival = Some(Arrival::Told);
        self.narrator.say(self.now, &before, Weight::Outcome, &prompt, Prosody::default());
        self.turn.said = prompt.clone();

        let profile = &self.context.profile;
        let pass =
            4 * Millis::from(profile.scan) + Millis::from(profile.first_delay) + SPEECH_IN_A_PASS;
        let until =
            self.now + SHORTEST_TRIAL.max(narrator::estimate(&prompt) + TRIAL_PASSES * pass);
        self.trial = Some(Trial { before, depth, until });
    }

    /// Whether the change on trial is a faster scan, which a missed press shows to be too fast.
    pub(super) fn is_trying_speed(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| self.context.profile.scan < trial.before.scan)
    }

    pub(super) fn run_trial(&mut self) {
        if self.is_due(self.trial.as_ref().map(|trial| trial.until)) {
            self.undo_trial();
        }
    }

    pub(super) fn undo_trial(&mut self) {
        if let Some(trial) = self.trial.take() {
            self.apply(trial.before);
            self.close_to(trial.depth);
            if self.top_page() == Some(&Page::FirstRun) {
                self.set_focus(self.outline.find(ONE_SWITCH));
            }
            self.play(Cue::Undo);
            self.notice("trial.undone");
        }
    }

    pub(super) fn keep_trial(&mut self) {
        self.trial = None;
        self.save_profile();
        self.close_top();
        self.end_first_run();
        self.notice("trial.kept");
    }

    /// A switch goes between the two switch schemes, so that neither lies beyond No Switches.
    pub(super) fn next_scheme(&self) -> u32 {
        let scheme = match self.context.profile.scheme {
            Scheme::OneSwitch => Scheme::TwoSwitch,
            Scheme::TwoSwitch if !self.turn.by_switch => Scheme::Direct,
            _ => Scheme::OneSwitch,
        };
        SCHEME.get(&Profile { scheme, ..Profile::default() })
    }

    pub(super) fn list_voices(&mut self, all: &[crate::host::Voice]) {
        let context = &mut self.context;
        let chosen = context.profile.voice.as_deref();
        let new = narrator::Voices::new(all, context.words.language(), chosen);
        let old = std::mem::replace(&mut context.voices, new);
        // A sentence that names no voice may go to an online one.
        if old.current(chosen).is_none() && all.iter().any(|voice| !voice.local) {
            self.narrator.speaker.start_again();
        }
        let is_silenced = context.voices.none_allowed(chosen) && !old.none_allowed(chosen);
        if is_silenced && context.profile.is_voiced() {
            self.warn("voice.all-online");
        }
        self.rebuild();
    }

    pub(super) fn next_voice(&mut self) {
        let (context, chosen) = (&self.context, self.context.profile.voice.as_deref());
        match context
            .voices
            .after(chosen)
            .filter(|&next| Some(next) != context.voices.current(chosen))
        {
            Some(next) => {
                let label = context.voices.label(Some(next), &context.words);
                let change = context.words.pair(context.words.get("voice"), &label);
                self.change_profile(
                    Profile { voice: Some(next.into()), ..context.profile.clone() },
                    change,
                );
            }
            None => self.refuse(&self.phrase("voice.only")),
        }
    }
}
