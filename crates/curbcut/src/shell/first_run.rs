//! Finds out how a new player plays, from nothing but what they press.

use super::Shell;
use super::pages::{self, ONE_SWITCH, TWO_SWITCHES};
use crate::context::Context;
use crate::control_names::is_pointer;
use crate::facts::{Chooser, Stroke};
use crate::operation::Page;
use crate::profile::{Profile, Route, Scheme, Switch, Target};
use crate::request::{Announcement, Change, Navigation, Request, Requests};
use crate::words::time_to_say;
use crate::{Button, Millis};

/// After this many clicks on a widget that chose nothing, the click may be a switch.
const MOST_STRAY_CLICKS: u8 = 3;

#[derive(Clone, Debug)]
pub(super) struct FirstRun {
    /// The profile that the answer goes into.
    base: Profile,
    /// The one or two strokes that may be switches, the earlier first.
    candidates: Vec<Stroke>,
    /// The control of the candidate that was pressed last.
    latest: String,
    /// When the player will have heard what to do.
    told_at: Millis,
    /// Whether the settings in `base` come from a link, and not from a way of playing that failed.
    is_newcomer: bool,
    stray_clicks: u8,
}

/// A press that may be a new player's switch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate<'a> {
    pub control: &'a str,
    /// What it means if it is no switch.
    pub target: Option<&'a Target>,
    /// Whether anything is highlighted for it to confirm.
    pub has_highlight: bool,
}

impl Shell {
    /// Starts to watch the player's presses for a switch, or starts again.
    pub fn begin_first_run(&mut self, context: &Context) {
        self.first_run = Some(FirstRun {
            base: Profile { scheme_unknown: false, ..self.own_profile(context).clone() },
            candidates: self.only_switch.take().into_iter().collect(),
            latest: String::new(),
            told_at: 0,
            is_newcomer: self.own_profile(context).scheme_unknown,
            stray_clicks: 0,
        });
    }

    pub fn is_first_run(&self) -> bool {
        self.first_run.is_some()
    }

    /// The player's own, and not the one that the first-run page scans with.
    pub fn own_profile<'a>(&'a self, context: &'a Context) -> &'a Profile {
        self.first_run_profile().unwrap_or(&context.profile)
    }

    pub(super) fn first_run_profile(&self) -> Option<&Profile> {
        self.first_run.as_ref().map(|first_run| &first_run.base)
    }

    /// Has the answer, when it comes, stored with the language in force. Returns whether one is to come.
    pub(super) fn keep_language_for_first_run(&mut self, context: &Context) -> bool {
        let Some(first_run) = &mut self.first_run else { return false };
        first_run.base.language.clone_from(&context.profile.language);
        true
    }

    pub fn end_first_run(&mut self) -> Requests {
        if self.first_run.take().is_none() {
            return Requests::new();
        }
        self.mark_unheard();
        Requests::of(Request::CloseTo(0))
    }

    /// The player has done what only a direct player would, so the page need not be shown.
    pub fn plays_directly(&mut self) {
        if self.stack.is_empty() {
            self.first_run = None;
        }
    }

    pub fn is_candidate(&self, control: &str) -> bool {
        self.first_run.as_ref().is_some_and(|first_run| first_run.has(control))
            || self.only_switch.as_ref().is_some_and(|it| it.controls().any(|own| own == control))
    }

    /// Whether a press has no sure meaning, and so is to be taken as a new player's switch.
    pub fn wants_as_switch(&mut self, context: &Context, press: Candidate<'_>) -> bool {
        if self.has_carer() {
            return false;
        }
        let is_spare = matches!(press.target, None | Some(Target::Switch(_)));
        let is_one_switch = context.profile.scheme == Scheme::OneSwitch;
        if self.only_switch.is_some() && is_one_switch && self.trial.is_none() {
            return is_spare && !is_pointer(press.control) && !self.is_candidate(press.control);
        }
        let is_open = self.top() == Some(&Page::FirstRun);
        let Some(first_run) = &mut self.first_run else { return false };
        if self.trial.is_some() {
            // The answer on trial has no use for this switch, or has left out a second one.
            let is_second =
                is_one_switch && !first_run.candidates.is_empty() && !first_run.has(press.control);
            return press.target.is_none() || is_spare && is_second;
        }
        if !is_open && (!self.stack.is_empty() || first_run.is_for_widget(context, press)) {
            return false;
        }
        let is_as_usual = first_run.is_as_usual(press, is_open);
        if is_as_usual {
            self.plays_directly();
        }
        !is_as_usual
    }

    /// Takes a stroke as a switch, and scans the first-run page with it.
    pub fn learn_switch(&mut self, context: &Context, stroke: Stroke) -> Requests {
        if self.only_switch.is_some() {
            self.begin_first_run(context);
        }
        let is_open = self.top() == Some(&Page::FirstRun);
        let Some(first_run) = &mut self.first_run else { return Requests::new() };
        let is_new = !first_run.has(&stroke.control);
        if is_new {
            first_run.candidates.truncate(1);
            first_run.candidates.push(stroke);
        }
        let is_second = is_new && first_run.candidates.len() == 2;
        let notice = if is_second { "first-run.second" } else { "first-run.scanning" };
        first_run.told_at = context.now + time_to_say(context.words.get(notice));

        let mut requests = Requests::of(Announcement::PlayerActed);
        let controls = first_run.candidates.iter().flat_map(Stroke::controls);
        requests.apply(first_run.base.for_asking(controls));
        if !is_open {
            requests.push(Request::Open(Page::FirstRun));
        }
        requests.push(Announcement::Arrived(None));
        requests.push(Navigation::To(if is_second { TWO_SWITCHES } else { ONE_SWITCH }.into()));
        requests.notice(notice);
        requests
    }

    /// The first run is ending with this profile. If its one switch is all that has been pressed,
    /// the player may still have a second.
    pub(super) fn settle_on(&mut self, profile: &Profile) -> Requests {
        let Some(FirstRun { candidates, .. }) = &self.first_run else { return Requests::new() };
        let is_alone = candidates.len() == 1 && profile.scheme == Scheme::OneSwitch;
        self.only_switch = candidates.first().filter(|_| is_alone).cloned();
        Requests::of(Change::OnlySwitch(self.only_switch.clone()))
    }

    /// Takes up the switch that a newcomer settled on in an earlier game of this visit.
    pub fn follow_only_switch(&mut self, stroke: Option<Stroke>) {
        self.only_switch = stroke;
    }

    /// `change` is the chosen answer's label. The learned bindings are added to it.
    pub(super) fn answer_first_run(
        &mut self,
        context: &Context,
        (scheme, speech): (Scheme, Option<Route>),
        chooser: Chooser,
        mut change: String,
    ) -> Requests {
        let Some(first_run) = &self.first_run else { return Requests::new() };
        let mut profile = Profile { scheme, speech, ..first_run.base.clone() };
        // A link may have turned speech off for someone who sits beside others.
        if speech.is_none() && first_run.is_newcomer {
            profile.speech = first_run.base.speech;
        }
        let by_switch = chooser == Chooser::Switch;
        if by_switch {
            profile = profile.made_manageable();
        }
        let (select, step) = first_run.switches_for(scheme, by_switch);
        for (stroke, switch) in [(step, Switch::Step), (select, Switch::Select)] {
            // A carer's own click is not the player's switch.
            if let Some(stroke) = stroke.filter(|it| by_switch || !is_pointer(&it.control)) {
                let target = Target::Switch(switch);
                let role = pages::binding_phrase(context, "bound", &stroke.control, &target);
                context.words.append(&mut change, &role);
                profile.bindings.learn(&stroke.controls().collect::<Vec<_>>(), switch);
            }
        }

        // Selecting One switch with one switch is proof enough. But two taps may be stray ones, and
        // Space twice in haste is how a player with two switches steps.
        let may_be_a_slip = is_pointer(&first_run.latest)
            || first_run.latest == "Space" && context.now < first_run.told_at;
        let is_proved = by_switch && scheme == Scheme::OneSwitch && !may_be_a_slip;
        if chooser != Chooser::Direct && !is_proved {
            return self.start_trial(context, profile, change);
        }
        let mut requests = self.settle_on(&profile);
        requests.apply(profile);
        requests.push(Change::SaveProfile);
        requests.push(Request::EndFirstRun);
        requests
    }
}

impl FirstRun {
    fn has(&self, control: &str) -> bool {
        self.candidates.iter().flat_map(Stroke::controls).any(|each| each == control)
    }

    /// Whether the press tells nothing of the player: it would mean the same from a switch, or it
    /// is a click, which a widget has a use for anywhere.
    fn is_for_widget(&mut self, context: &Context, press: Candidate<'_>) -> bool {
        if context.screen.widget.is_none() {
            return false;
        }
        let (is_click, is_listless) = (is_pointer(press.control), context.screen.is_listless());
        let is_a = is_click || press.target == Some(&Target::Button(Button::A));
        self.stray_clicks += u8::from(is_click && !is_listless);
        let is_for_widget =
            is_listless && is_a || is_click && self.stray_clicks < MOST_STRAY_CLICKS;
        if !is_for_widget {
            self.stray_clicks = 0;
        }
        is_for_widget
    }

    /// Whether the press keeps its usual meaning. `is_open` is whether the page is showing.
    fn is_as_usual(&mut self, press: Candidate<'_>, is_open: bool) -> bool {
        let Candidate { control, target, has_highlight } = press;
        match target {
            Some(Target::Switch(_)) if self.has(control) => {
                self.latest = control.into();
                true
            }
            Some(Target::Button(Button::Toward(_))) => !is_open || !control.starts_with("Key"),
            Some(Target::Button(Button::A)) => {
                is_open && has_highlight && self.candidates.is_empty()
            }
            Some(Target::Command { .. } | Target::Button(_)) => {
                !is_open && !control.starts_with("Button")
            }
            _ => false,
        }
    }

    /// Which candidate is to select, and which to step.
    fn switches_for(&self, scheme: Scheme, by_switch: bool) -> (Option<&Stroke>, Option<&Stroke>) {
        let latest = self.candidates.iter().find(|it| it.controls().any(|it| it == self.latest));
        match (scheme, &self.candidates[..]) {
            (Scheme::Direct, _) | (_, []) => (None, None),
            (Scheme::TwoSwitch, [one]) if one.control == "Space" => (None, None),
            (Scheme::TwoSwitch, [one, other])
                if one.control == "Space" || other.control == "Enter" =>
            {
                (Some(other), Some(one))
            }
            (Scheme::TwoSwitch, [one, other]) => (Some(one), Some(other)),
            (_, [first, ..]) => (latest.filter(|_| by_switch).or(Some(first)), None),
        }
    }
}
