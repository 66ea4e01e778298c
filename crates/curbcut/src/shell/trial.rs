//! A change of settings that undoes itself unless the player, under the new settings, keeps it.

use super::Shell;
use super::pages::{self, ONE_SWITCH};
use crate::context::Context;
use crate::facts::Stroke;
use crate::operation::Page;
use crate::profile::Profile;
use crate::request::{Announcement, Change, Navigation, Request, Requests};
use crate::words::time_to_say;
use crate::{Cue, Millis};

const SHORTEST_TRIAL: Millis = 30_000;
const PASSES: Millis = 3;
/// Allows for the labels of one pass being spoken to the end.
const SPEECH_IN_A_PASS: Millis = 2000;

/// Settings that are in force only while a page asks about them.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub subject: Subject,
    pub before: Profile,
    /// How many pages lie beneath its own. The game may open more on top.
    pub depth: usize,
    pub until: Millis,
}

#[derive(Clone, Debug)]
pub(super) enum Subject {
    /// Whether to keep the settings.
    Change,
    /// Whether to keep the language, which is no answer to the first-run page.
    Language,
    /// Whether this is the player's switch. The settings only let it answer.
    Switch(Stroke),
}

impl Trial {
    /// Lasts long enough for `prompt` to be said, and then for three passes under `profile`.
    pub fn new(
        context: &Context,
        depth: usize,
        profile: &Profile,
        prompt: &str,
        subject: Subject,
    ) -> Self {
        let pass = Millis::from(4 * profile.scan + profile.first_delay) + SPEECH_IN_A_PASS;
        let until = context.now + SHORTEST_TRIAL.max(time_to_say(prompt) + PASSES * pass);
        Self { subject, before: context.profile.clone(), depth, until }
    }
}

impl Shell {
    /// `change` describes it. If a switch asked for it and it could strand them, it goes on trial.
    pub fn change_profile(
        &mut self,
        context: &Context,
        profile: Profile,
        change: String,
        by_switch: bool,
    ) -> Requests {
        if self.trial.is_none() && by_switch && profile.could_strand(&context.profile) {
            return self.start_trial(context, profile, change);
        }
        let mut requests = Requests::new();
        requests.apply(profile);
        if !self.is_asking() {
            requests.push(Change::SaveProfile);
        }
        requests.push(Request::ReportChange(change));
        requests
    }

    pub(super) fn start_trial(
        &mut self,
        context: &Context,
        profile: Profile,
        change: String,
    ) -> Requests {
        let before = (context.profile.clone(), self.depth());
        self.start_trial_from(context, before, (profile, change), Subject::Change)
    }

    /// Undoing it will bring back the settings `before`, and leave `depth` pages open.
    pub(super) fn start_trial_from(
        &mut self,
        context: &Context,
        (before, depth): (Profile, usize),
        (profile, change): (Profile, String),
        subject: Subject,
    ) -> Requests {
        let (profile, prompt) = (profile.tidied(), pages::trial_prompt(context, &change));
        let trial = Trial::new(context, depth, &profile, &prompt, subject);
        self.trial = Some(Trial { before, ..trial });

        let mut requests = Requests::new();
        requests.apply(profile);
        requests.push(Request::Open(Page::Trial(change)));
        requests.push(Announcement::Trial(prompt, Box::new(context.profile.clone())));
        requests
    }

    pub fn is_on_trial(&self) -> bool {
        self.trial.is_some()
    }

    /// Whether the change on trial is a faster scan, which a missed press shows to be too fast.
    pub fn is_trying_speed(&self, context: &Context) -> bool {
        self.trial.as_ref().is_some_and(|trial| context.profile.scan < trial.before.scan)
    }

    /// Whether the change on trial makes a switch of a pointer, where none was one before.
    pub fn is_trying_a_pointer(&self, context: &Context) -> bool {
        let is_new = self.trial.as_ref().is_some_and(|trial| !trial.before.has_pointer_switch());
        is_new && context.profile.has_pointer_switch()
    }

    pub fn trial_deadline(&self) -> Option<Millis> {
        self.trial.as_ref().map(|trial| trial.until)
    }

    pub fn undo_trial(&mut self) -> Requests {
        let mut requests = Requests::new();
        let Some(Trial { subject, before, depth, .. }) = self.trial.take() else { return requests };
        let beneath = self.stack.iter().take(depth).next_back();
        let returns_to_scan = before.scans() && beneath.is_some_and(|it| it.page == Page::FirstRun);
        requests.apply(before);
        requests.push(Request::CloseTo(depth));
        if returns_to_scan {
            requests.push(Navigation::To(ONE_SWITCH.into()));
        }
        requests.play(Cue::Undo);
        requests.notice(match subject {
            Subject::Change | Subject::Language => "trial.undone",
            Subject::Switch(_) => "listen.cancelled",
        });
        requests
    }

    pub(super) fn keep_trial(&mut self, context: &Context) -> Requests {
        let is_language =
            matches!(self.trial.take(), Some(Trial { subject: Subject::Language, .. }));
        if is_language && self.keep_language_for_first_run(context) {
            let mut requests = Requests::of(Request::CloseTop);
            requests.push(Navigation::To(ONE_SWITCH.into()));
            requests.notice("first-run.scanning");
            return requests;
        }
        let mut requests = self.settle_on(&context.profile);
        requests.push(Change::SaveProfile);
        requests.push(Request::CloseTop);
        requests.push(Request::EndFirstRun);
        requests.notice("trial.kept");
        requests
    }
}
