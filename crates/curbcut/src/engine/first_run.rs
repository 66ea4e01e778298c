//! Finds out how a new player plays, from nothing but what they press.

use super::Engine;
use crate::devices::Source;
use crate::profile::{Profile, Route, Scheme, Switch, Target};
use crate::screen::Kind;
use crate::shell::{ONE_SWITCH, Page, TWO_SWITCHES};
use crate::{Action, Button, Millis};

/// Slower than the default, since nothing is known of the player yet.
const SLOW_SCAN: u32 = 3000;
/// This many presses in a row of something that has no use bring the page back.
const INSISTENCE: u8 = 3;

#[derive(Clone, Debug)]
pub(super) struct FirstRun {
    /// The profile that the answer goes into.
    base: Profile,
    /// The one or two controls that may be switches, the earlier first.
    candidates: Vec<String>,
    /// The candidate that was pressed last.
    latest: String,
    /// Clicks on the game's world that chose nothing.
    stray_clicks: u8,
}

impl FirstRun {
    fn new(base: Profile) -> Self {
        Self { base, candidates: Vec::new(), latest: String::new(), stray_clicks: 0 }
    }
}

impl Engine {
    /// Opens the first-run page. A link into play goes straight there, and the page comes only if
    /// the first thing pressed might be a switch.
    pub(super) fn welcome(&mut self) {
        let base = self.context.profile.clone();
        self.first_run = Some(FirstRun::new(base));
        if !self.actions.iter().any(|action| matches!(action, Action::Link { .. })) {
            self.open(Page::FirstRun);
        }
    }

    /// A link that led to the title screen after all was no link into play.
    pub(super) fn welcome_on_title(&mut self) {
        if self.first_run.is_some()
            && self.stack.is_empty()
            && self.context.screen.kind == Kind::Title
        {
            self.open(Page::FirstRun);
        }
    }

    /// The player's own, and not the one that the first-run page scans with.
    pub(super) fn profile_before_first_run(&self) -> &Profile {
        self.first_run.as_ref().map_or(&self.context.profile, |first_run| &first_run.base)
    }

    pub(super) fn end_first_run(&mut self) {
        if self.first_run.take().is_some() {
            // Whatever the game said beneath the page, this player may not have heard it.
            self.stack.iter_mut().for_each(|layer| layer.beneath_is_new = true);
            self.close_to(0);
        }
    }

    /// The player has done what only a direct player would, so the page need not be shown.
    pub(super) fn plays_directly(&mut self) {
        if self.stack.is_empty() {
            self.first_run = None;
        }
    }

    /// Takes a press that has no sure meaning yet as a switch. Returns whether it selects nothing.
    pub(super) fn try_as_switch(
        &mut self,
        control: &str,
        source: &Source,
        target: Option<&Target>,
    ) -> bool {
        if self.insists(control, target.is_some()) {
            self.recall(control, source);
            return true;
        }
        // The answer on trial has no use for this switch, so it was the wrong answer.
        if self.first_run.is_some() && target.is_none() {
            self.undo_trial();
        }
        let is_open = self.top_page() == Some(&Page::FirstRun);
        let Some(first_run) = self.first_run.as_mut().filter(|_| is_open || self.stack.is_empty())
        else {
            return false;
        };
        // Where a press means the same from a switch, or a click has a use anywhere, it is no sign yet.
        let screen = &self.context.screen;
        if !is_open && screen.field.is_some() {
            let is_a = is_pointer(control) || target == Some(&Target::Button(Button::A));
            first_run.stray_clicks += u8::from(is_pointer(control) && !screen.is_listless());
            if screen.is_listless() && is_a
                || is_pointer(control) && first_run.stray_clicks < INSISTENCE
            {
                return false;
            }
            first_run.stray_clicks = 0;
        }
        let confirms = first_run.candidates.is_empty() && self.focus.entry.is_some();
        let is_as_usual = match target {
            Some(Target::Switch(_)) if first_run.candidates.iter().any(|each| each == control) => {
                first_run.latest = control.into();
                true
            }
            Some(Target::Button(Button::Toward(_))) => !is_open || !control.starts_with("Key"),
            Some(Target::Button(Button::A)) => is_open && confirms,
            Some(Target::Command { .. } | Target::Button(_)) => {
                !is_open && !control.starts_with("Button")
            }
            _ => false,
        };
        if is_as_usual {
            self.plays_directly();
            return false;
        }

        let is_new = !first_run.candidates.iter().any(|each| each == control);
        if is_new {
            first_run.candidates.truncate(1);
            first_run.candidates.push(control.into());
        }
        let is_second = is_new && first_run.candidates.len() == 2;
        self.scan_first_run(source);
        self.set_focus(self.outline.find(if is_second { TWO_SWITCHES } else { ONE_SWITCH }));
        self.notice(if is_second { "first-run.second" } else { "first-run.scanning" });
        true
    }

    /// Starts a slow, spoken scan that any candidate can select from.
    fn scan_first_run(&mut self, source: &Source) {
        let Some(first_run) = &self.first_run else { return };
        let mut profile = Profile {
            scheme: Scheme::OneSwitch,
            scan: SLOW_SCAN.max(first_run.base.scan),
            wait_for_speech: true,
            speech: Some(Route::Voice),
            pause_hold: 0,
            ..Profile::default()
        };
        profile.appearance = first_run.base.appearance;
        let selects = |control: &String| (control.clone(), Target::Switch(Switch::Select));
        profile.bindings.own = first_run.candidates.iter().map(selects).collect();

        self.unlock_speech();
        self.narrator.new_turn(self.now);
        self.end_press();
        self.switches.absorb(source.clone(), Switch::Select);
        self.apply(profile);
        if self.top_page() != Some(&Page::FirstRun) {
            self.open(Page::FirstRun);
        }
        self.turn.arrival = None;
    }

    /// A click or a touch on one of the page's own buttons may still be a switch gone astray.
    pub(super) fn is_candidate(&self, control: &str) -> bool {
        self.first_run
            .as_ref()
            .is_some_and(|first_run| first_run.candidates.iter().any(|each| each == control))
    }

    pub(super) fn answer_first_run(&mut self, scheme: Scheme, speech: Option<Route>) {
        let Some(FirstRun { base, candidates, latest, .. }) = self.first_run.clone() else {
            return;
        };
        let mut profile = Profile { scheme, speech, ..base };
        let by_switch = self.turn.by_switch;
        // Older settings must not take away what the player has just been seen to manage with.
        if by_switch {
            (profile.muted, profile.min_press) = (false, 0);
            profile.scan = profile.scan.max(Profile::default().scan);
        }
        let (select, step) = match (scheme, &candidates[..]) {
            (Scheme::Direct, _) | (_, []) => (None, None),
            (Scheme::TwoSwitch, [one]) if one == "Space" => (None, None),
            (Scheme::TwoSwitch, [one, other]) if one == "Space" || other == "Enter" => {
                (Some(other), Some(one))
            }
            (Scheme::TwoSwitch, [one, other]) => (Some(one), Some(other)),
            (_, [first, ..]) => {
                (Some(if by_switch && !latest.is_empty() { &latest } else { first }), None)
            }
        };
        // A carer's own click is not the player's switch.
        let is_learned = |control: &&String| by_switch || !is_pointer(control);
        let mut change = self.focused_name().unwrap_or_default();
        for (control, switch) in [(step, Switch::Step), (select, Switch::Select)] {
            if let Some(control) = control.filter(is_learned) {
                profile.bindings.own.retain(|(own, _)| own != control);
                let target = Target::Switch(switch);
                let role = self.context.binding_phrase("bound", control, &target);
                self.context.words.append(&mut change, &role);
                profile.bindings.own.insert(0, (control.clone(), target));
            }
        }

        // Selecting One switch with one switch is proof enough, unless it may be two stray taps.
        let is_proved = by_switch && scheme == Scheme::OneSwitch && !is_pointer(&latest);
        if (by_switch || self.turn.by_candidate) && !is_proved {
            return self.start_trial(profile, change);
        }
        self.apply(profile);
        self.save_profile();
        self.end_first_run();
    }

    /// When a direct player's Enter has been down for long enough to bring the page back.
    pub(super) fn recall_deadline(&self) -> Option<Millis> {
        let hold = Some(self.context.profile.pause_hold)
            .filter(|&hold| hold > 0)
            .unwrap_or(Profile::default().pause_hold);
        self.enter_down
            .as_ref()
            .filter(|_| !self.context.profile.scans())
            .map(|(_, since)| since + Millis::from(hold))
    }

    pub(super) fn run_recall(&mut self) {
        if self.is_due(self.recall_deadline())
            && let Some((code, _)) = self.enter_down.take()
        {
            self.recall(&code.clone(), &Source::Key(code));
        }
    }

    /// A link or a carer may have set up switches without knowing which the player has. Returns
    /// whether this press, of something that has no use, has come often enough to be one.
    fn insists(&mut self, control: &str, has_a_use: bool) -> bool {
        let times = self
            .unused_presses
            .take()
            .filter(|(last, _)| last == control)
            .map_or(1, |(_, times)| times + 1);
        let counts = !has_a_use
            && self.context.profile.scans()
            && self.first_run.is_none()
            && !is_pointer(control);
        self.unused_presses = (counts && times < INSISTENCE).then(|| (control.into(), times));
        counts && times == INSISTENCE
    }

    fn recall(&mut self, control: &str, source: &Source) {
        self.undo_trial();
        self.close_to(0);
        let base = self
            .first_run
            .take()
            .map_or_else(|| self.context.profile.clone(), |first_run| first_run.base);
        self.first_run = Some(FirstRun::new(base));
        self.try_as_switch(control, source, None);
    }
}

fn is_pointer(control: &str) -> bool {
    control.starts_with("Mouse") || control == "Touch"
}
