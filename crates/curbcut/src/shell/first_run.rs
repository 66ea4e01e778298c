//! Finds out how a new player plays, from nothing but what they press.

use super::Shell;
use super::pages::{self, ONE_SWITCH, TWO_SWITCHES};
use crate::Button;
use crate::context::Context;
use crate::control_names::is_pointer;
use crate::facts::Chooser;
use crate::operation::Page;
use crate::profile::{Profile, Route, Scheme, Switch, Target};
use crate::request::{Announcement, Change, Navigation, Request, Requests};

/// Slower than the default, since nothing is known of the player yet.
const SLOW_SCAN: u32 = 3000;
/// After this many clicks on a widget that chose nothing, the click may be a switch.
const MOST_STRAY_CLICKS: u8 = 3;

#[derive(Clone, Debug)]
pub(super) struct FirstRun {
    /// The profile that the answer goes into.
    base: Profile,
    /// The one or two controls that may be switches, the earlier first.
    candidates: Vec<String>,
    /// The candidate that was pressed last.
    latest: String,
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
        let base = self.own_profile(context).clone();
        self.first_run =
            Some(FirstRun { base, candidates: Vec::new(), latest: String::new(), stray_clicks: 0 });
    }

    pub fn is_first_run(&self) -> bool {
        self.first_run.is_some()
    }

    /// The player's own, and not the one that the first-run page scans with.
    pub fn own_profile<'a>(&'a self, context: &'a Context) -> &'a Profile {
        self.first_run.as_ref().map_or(&context.profile, |first_run| &first_run.base)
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
    }

    /// Takes a press that has no sure meaning as a switch, and scans the first-run page with it.
    /// `None` leaves the press its usual meaning.
    pub fn learn_switch(&mut self, context: &Context, press: Candidate<'_>) -> Option<Requests> {
        let is_open = self.top() == Some(&Page::FirstRun);
        let first_run = self.first_run.as_mut().filter(|_| is_open || self.stack.is_empty())?;
        if !is_open && first_run.is_for_widget(context, press) {
            return None;
        }
        if first_run.is_as_usual(press, is_open) {
            self.plays_directly();
            return None;
        }

        let is_new = !first_run.has(press.control);
        if is_new {
            first_run.candidates.truncate(1);
            first_run.candidates.push(press.control.into());
        }
        let is_second = is_new && first_run.candidates.len() == 2;
        let mut requests = Requests::of(Announcement::PlayerActed);
        requests.apply(first_run.scanning_profile());
        if !is_open {
            requests.push(Request::Open(Page::FirstRun));
        }
        requests.push(Announcement::Arrived(None));
        requests.push(Navigation::To(if is_second { TWO_SWITCHES } else { ONE_SWITCH }.into()));
        requests.notice(if is_second { "first-run.second" } else { "first-run.scanning" });
        Some(requests)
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
        let by_switch = chooser == Chooser::Switch;
        // Older settings must not take away what the player has just been seen to manage with.
        if by_switch {
            (profile.muted, profile.min_press) = (false, 0);
            profile.scan = profile.scan.max(Profile::default().scan);
        }
        let (select, step) = first_run.switches_for(scheme, by_switch);
        for (control, switch) in [(step, Switch::Step), (select, Switch::Select)] {
            // A carer's own click is not the player's switch.
            if let Some(control) = control.filter(|control| by_switch || !is_pointer(control)) {
                let target = Target::Switch(switch);
                let role = pages::binding_phrase(context, "bound", control, &target);
                context.words.append(&mut change, &role);
                profile.bindings.own.retain(|(own, _)| own != control);
                profile.bindings.own.insert(0, (control.clone(), target));
            }
        }

        // Selecting One switch with one switch is proof enough, unless it may be two stray taps.
        let is_proved = by_switch && scheme == Scheme::OneSwitch && !is_pointer(&first_run.latest);
        if chooser != Chooser::Direct && !is_proved {
            return self.start_trial(context, profile, change);
        }
        let mut requests = Requests::new();
        requests.apply(profile);
        requests.push(Change::SaveProfile);
        requests.push(Request::EndFirstRun);
        requests
    }
}

impl FirstRun {
    fn has(&self, control: &str) -> bool {
        self.candidates.iter().any(|each| each == control)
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

    /// A slow, spoken scan that any candidate can select from.
    fn scanning_profile(&self) -> Profile {
        let mut profile = Profile {
            scheme: Scheme::OneSwitch,
            scan: SLOW_SCAN.max(self.base.scan),
            wait_for_speech: true,
            speech: Some(Route::Voice),
            pause_hold: 0,
            appearance: self.base.appearance,
            ..Profile::default()
        };
        let selects = |control: &String| (control.clone(), Target::Switch(Switch::Select));
        profile.bindings.own = self.candidates.iter().map(selects).collect();
        profile
    }

    /// Which candidate is to select, and which to step.
    fn switches_for(&self, scheme: Scheme, by_switch: bool) -> (Option<&String>, Option<&String>) {
        match (scheme, &self.candidates[..]) {
            (Scheme::Direct, _) | (_, []) => (None, None),
            (Scheme::TwoSwitch, [one]) if one == "Space" => (None, None),
            (Scheme::TwoSwitch, [one, other]) if one == "Space" || other == "Enter" => {
                (Some(other), Some(one))
            }
            (Scheme::TwoSwitch, [one, other]) => (Some(one), Some(other)),
            _ if by_switch && !self.latest.is_empty() => (Some(&self.latest), None),
            (_, [first, ..]) => (Some(first), None),
        }
    }
}
