//! A change of settings that undoes itself unless the player, under the new settings, keeps it.

use super::Shell;
use super::pages::{self, ONE_SWITCH};
use crate::context::Context;
use crate::operation::Page;
use crate::profile::Profile;
use crate::request::{Announcement, Change, Navigation, Request, Requests};
use crate::words::time_to_say;
use crate::{Cue, Millis};

const SHORTEST_TRIAL: Millis = 30_000;
const PASSES: Millis = 3;
/// Allows for the labels of one pass being spoken to the end.
const SPEECH_IN_A_PASS: Millis = 2000;

#[derive(Clone, Debug)]
pub(super) struct Trial {
    before: Profile,
    /// How many pages lie beneath its own. The game may open more on top.
    depth: usize,
    until: Millis,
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
        let (before, profile) = (context.profile.clone(), profile.tidied());
        let prompt = pages::trial_prompt(context, &change);
        let pass = Millis::from(4 * profile.scan + profile.first_delay) + SPEECH_IN_A_PASS;
        let until = context.now + SHORTEST_TRIAL.max(time_to_say(&prompt) + PASSES * pass);

        let mut requests = Requests::new();
        requests.apply(profile);
        requests.push(Request::Open(Page::Trial(change)));
        requests.push(Announcement::Trial(prompt, Box::new(before.clone())));
        self.trial = Some(Trial { before, depth: self.stack.len(), until });
        requests
    }

    pub fn is_on_trial(&self) -> bool {
        self.trial.is_some()
    }

    /// Whether the change on trial is a faster scan, which a missed press shows to be too fast.
    pub fn is_trying_speed(&self, context: &Context) -> bool {
        self.trial.as_ref().is_some_and(|trial| context.profile.scan < trial.before.scan)
    }

    pub fn trial_deadline(&self) -> Option<Millis> {
        self.trial.as_ref().map(|trial| trial.until)
    }

    pub fn undo_trial(&mut self) -> Requests {
        let mut requests = Requests::new();
        let Some(Trial { before, depth, .. }) = self.trial.take() else { return requests };
        requests.apply(before);
        requests.push(Request::CloseTo(depth));
        let beneath = self.stack.iter().take(depth).next_back();
        if beneath.is_some_and(|layer| layer.page == Page::FirstRun) {
            requests.push(Navigation::To(ONE_SWITCH.into()));
        }
        requests.play(Cue::Undo);
        requests.notice("trial.undone");
        requests
    }

    pub(super) fn keep_trial(&mut self) -> Requests {
        self.trial = None;
        let mut requests = Requests::of(Change::SaveProfile);
        requests.push(Request::CloseTop);
        requests.push(Request::EndFirstRun);
        requests.notice("trial.kept");
        requests
    }
}
