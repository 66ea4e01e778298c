//! Asks whether a control that keeps getting nowhere is the player's switch.

use super::Shell;
use super::pages;
use super::trial::{Subject, Trial};
use crate::context::Context;
use crate::facts::Stroke;
use crate::operation::Page;
use crate::profile::{Profile, Scheme, Switch, Target};
use crate::request::{Adjustment, Announcement, Request, Requests};

impl Shell {
    /// Opens the question, under settings by which `stroke` alone can answer it.
    pub fn ask_about_switch(&mut self, context: &Context, stroke: Stroke) -> Requests {
        let profile = context.profile.for_asking(stroke.controls());
        let page = Page::SwitchQuestion(stroke.control.clone());
        let prompt = pages::switch_question_text(context, &stroke.control);
        self.trial =
            Some(Trial::new(context, self.depth(), &profile, &prompt, Subject::Switch(stroke)));

        let mut requests = Requests::of(Announcement::PlayerActed);
        requests.apply(profile);
        requests.push(Request::Open(page));
        requests
    }

    /// The stroke that the question is about, while it is open.
    pub fn asked_about(&self) -> Option<&Stroke> {
        match &self.trial.as_ref()?.subject {
            Subject::Switch(stroke) => Some(stroke),
            Subject::Change | Subject::Language => None,
        }
    }

    /// The player has said no, or has used another control.
    pub fn dismiss_question(&mut self) -> Requests {
        let mut requests = Requests::of(Announcement::PlayerActed);
        requests.push(Adjustment::NotASwitch);
        requests.append(self.undo_trial());
        requests
    }

    /// The player has said yes, so the control goes on trial as their one switch.
    pub(super) fn accept_switch(&mut self, context: &Context) -> Requests {
        let Some(Trial { subject: Subject::Switch(stroke), before, depth, .. }) = self.trial.take()
        else {
            return Requests::new();
        };
        let own = self.first_run_profile().unwrap_or(&before);
        // Step and Wait is the only other scheme that one switch can work without holding it.
        let scheme = if own.scheme == Scheme::StepAndWait { own.scheme } else { Scheme::OneSwitch };
        let mut profile = Profile { scheme, ..own.clone() }.made_manageable();
        profile.bindings.learn(&stroke.controls().collect::<Vec<_>>(), Switch::Select);
        let select = Target::Switch(Switch::Select);
        let change = pages::binding_phrase(context, "bound", &stroke.control, &select);

        let mut requests = Requests::of(Request::CloseTo(depth));
        requests.append(self.start_trial_from(
            context,
            (before, depth),
            (profile, change),
            Subject::Change,
        ));
        requests
    }
}
