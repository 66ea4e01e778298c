//! Moves the highlight along the scan order, by the step switch or by the clock.

use super::Engine;
use crate::outline::Index;
use crate::profile::{Scheme, Switch, USUAL_LOCKOUT};
use crate::shell::Page;
use crate::{Cue, Millis};

/// How often Auto Scan goes through a group before it leaves.
const GROUP_PASSES: u32 = 2;
/// The scan waits no longer than this for a label to be spoken.
const LONGEST_LABEL: Millis = 10_000;
/// How long a screen without a list waits before it offers Pause.
pub(super) const CHECK_IN: Millis = 15_000;

impl Engine {
    pub(super) fn scan_deadline(&self) -> Option<Millis> {
        let profile = &self.context.profile;
        let is_driven = profile.scheme == Scheme::Inverse && self.is_selecting();
        let is_held = self.press.is_some() && !is_driven
            || self.pointer.is_some()
            || self.countdown.is_some();
        if !profile.scans() || !self.visible || is_held || self.focus.resting {
            return None;
        }
        if self.outline.top.is_empty() {
            // A guest has a check-in of its own.
            let checks_in = self.stack.is_empty() && !self.context.screen.has_guest;
            let quiet = self.narrator.quiet_at(true).filter(|_| checks_in)?;
            return Some(quiet.max(self.focus.since) + CHECK_IN);
        }
        if profile.scheme != Scheme::OneSwitch && !is_driven {
            return None;
        }
        let is_first =
            self.focus.entry.is_some_and(|index| self.outline.entries[index].stop == Some(0));
        let wait = Millis::from(profile.scan + if is_first { profile.first_delay } else { 0 });
        let start = self.narrator.quiet_at(false)?.max(self.focus.since);
        let latest = start + wait.max(LONGEST_LABEL);
        let label_ends = self.narrator.quiet_at(profile.wait_for_speech);
        let due = label_ends.map_or(latest, |ends| latest.min(ends.max(start) + wait));
        // However long presses are ignored, a stop must leave as much time to press as it usually does.
        let chance = wait.saturating_sub(USUAL_LOCKOUT.into());
        Some(due.max(self.switches.ready_for(chance)))
    }

    pub(super) fn run_scan(&mut self) {
        if !self.is_due(self.scan_deadline()) {
            return;
        }
        if self.outline.top.is_empty() {
            return self.open(Page::CheckIn);
        }
        let left = self.focus.entry;
        self.step_on();
        // Any longer, and a fast scan would credit every press to the stop before.
        let profile = &self.context.profile;
        let until = self.now + Millis::from(profile.late_press.min(profile.scan / 2));
        self.focus.previous = left.filter(|_| !self.focus.resting).map(|left| (left, until));
    }

    /// The highlight's list, and its place there; `None` if it is on nothing that the scan visits.
    fn place(&self) -> Option<(&[Index], usize)> {
        let index = self.focus.entry?;
        Some((self.outline.list_of(index), self.outline.entries[index].stop?))
    }

    pub(super) fn step_on(&mut self) {
        let Some((list, stop)) = self.place() else {
            return self.step_to(self.first_stop(), 0);
        };
        let (next, first) = (list.get(stop + 1).copied(), list[0]);
        let passes = self.focus.passes;
        if next.is_some() {
            return self.step_to(next, passes);
        }

        let profile = &self.context.profile;
        let rests =
            profile.scheme == Scheme::OneSwitch && (1..=passes + 1).contains(&profile.rest_after);
        match self.outline.entries[first].parent {
            Some(_) if passes + 1 >= GROUP_PASSES => self.leave_group(),
            None if rests => {
                self.set_focus(None);
                self.focus.resting = true;
                self.notice("resting");
            }
            _ => self.step_to(Some(first), passes.saturating_add(1)),
        }
    }

    pub(super) fn step_back(&mut self) {
        let previous = match self.place() {
            Some((list, stop)) => Some(list[(stop + list.len() - 1) % list.len()]),
            None => self
                .outline
                .top
                .iter()
                .copied()
                .rfind(|&index| !self.outline.entries[index].is_blank()),
        };
        self.step_to(previous, 0);
    }

    fn step_to(&mut self, entry: Option<Index>, passes: u32) {
        // A list of one stop comes round to the same stop, which must still be heard.
        self.turn.relabel = true;
        self.set_focus(entry);
        self.focus.passes = passes;
        self.play(if entry.is_some_and(|index| self.outline.entries[index].is_blank()) {
            Cue::Blank
        } else {
            Cue::Tick
        });
    }

    pub(super) fn enter_group(&mut self) {
        let first = self.focus.entry.and_then(|group| self.outline.entries[group].children.first());
        self.set_focus(first.copied());
    }

    pub(super) fn leave_group(&mut self) {
        let group = self.focus.entry.and_then(|index| self.outline.entries[index].parent);
        self.set_focus(group.or_else(|| self.first_stop()));
        self.play(Cue::Back);
    }

    /// A press on the blank step, or on something that has gone, starts the list again.
    pub(super) fn select_nothing(&mut self) {
        self.narrator.new_turn(self.now);
        if self.is_trying_speed() {
            return self.undo_trial();
        }
        self.play(Cue::Short);
        self.notice("nothing-selected");
        self.set_focus(self.outline.top.first().copied());
    }

    /// Says, once, how to bring the highlight to a list that has come without a change of screen.
    pub(super) fn prompt_to_scan(&mut self) {
        let is_needed = self.focus.entry.is_none() && !self.outline.top.is_empty();
        if is_needed && !std::mem::replace(&mut self.told.way_in, true) {
            self.answer(&self.how_to_start_scanning());
        }
    }

    pub(super) fn how_to_start_scanning(&self) -> String {
        let context = &self.context;
        match context.profile.scheme {
            Scheme::StepAndWait => context.words.fill(
                "press-to-choose",
                &[("key", &context.switch_label(Switch::Select, &self.keymap))],
            ),
            Scheme::TwoSwitch => context.words.fill(
                "press-to-choose",
                &[("key", &context.switch_label(Switch::Step, &self.keymap))],
            ),
            _ => context.words.get("nothing-selected").into(),
        }
    }
}
