//! Moves the highlight along the scan order, by a switch or by the clock.

use super::{Navigator, Scan};
use crate::context::Context;
use crate::facts::{Held, Quiet};
use crate::keymap::Keymap;
use crate::operation::{Op, Page};
use crate::outline::Index;
use crate::profile::{CHECK_IN, Moves, Selects, Switch, USUAL_LOCKOUT};
use crate::request::{Announcement, Request, Requests};
use crate::{Button, Cue, Millis, legend};

/// How often the scan goes through a group before it leaves.
const GROUP_PASSES: u32 = 2;
/// The scan waits no longer than this for a label to be spoken.
const LONGEST_LABEL: Millis = 10_000;

impl Navigator {
    /// When the scan next moves by itself, or offers Pause on a screen that has no list.
    pub fn scan_deadline(&self, context: &Context, held: Held<'_>, quiet: Quiet) -> Option<Millis> {
        let (profile, moves) = (&context.profile, context.rules().moves);
        let is_selecting = held.is_down
            && held.press.is_some_and(|press| press.acts && press.switch == Switch::Select);
        let is_driven = moves == Moves::WhileHeld && is_selecting;
        let is_halted = held.press.is_some() && !is_driven
            || held.pointer.is_some()
            || self.countdown.is_some()
            || matches!(self.scan, Scan::Resting);
        if !profile.scans() || !context.is_visible || is_halted {
            return None;
        }
        if !self.has_list() {
            // A framed game has a check-in of its own.
            let checks_in = !context.is_shell_open() && !context.screen.has_guest();
            return Some(quiet.all.filter(|_| checks_in)?.max(self.since) + CHECK_IN);
        }
        if moves != Moves::ByClock && !is_driven {
            return None;
        }
        let is_first = self.focused().is_some_and(|entry| entry.stop == Some(0));
        let wait = Millis::from(profile.scan + if is_first { profile.first_delay } else { 0 });
        let start = quiet.messages?.max(self.since);
        let latest = start + wait.max(LONGEST_LABEL);
        let label_ends = if profile.wait_for_speech { quiet.all } else { quiet.messages };
        let due = label_ends.map_or(latest, |ends| latest.min(ends.max(start) + wait));
        // However long presses are ignored, a stop must leave as much time to press as usual.
        Some(due.max(held.ready_for(wait.saturating_sub(USUAL_LOCKOUT.into()))))
    }

    /// Only a tick calls this, so that a late input still meets the highlight that the player saw.
    pub fn run_scan(&mut self, context: &Context, held: Held<'_>, quiet: Quiet) -> Requests {
        if !context.is_due(self.scan_deadline(context, held, quiet)) {
            return Requests::new();
        }
        if !self.has_list() {
            return Requests::of(Request::Open(Page::CheckIn));
        }
        let left = self.focus;
        let requests = self.step_on(context);
        if let Scan::Running { previous, .. } = &mut self.scan {
            // Any longer, and a fast scan would credit every press to the stop before.
            let grace = context.profile.late_press.min(context.profile.scan / 2);
            *previous = left.map(|left| (left, context.now + Millis::from(grace)));
        }
        requests
    }

    /// A switch has gone down. Returns the id that the player means by it.
    pub fn switch_down(&mut self, context: &Context) -> Option<String> {
        // A carer's click may have left the highlight on a button, which this press does not select.
        if context.top().driven.is_some() {
            self.set_focus(context, None);
        }
        self.restart_wait(context);
        let meant = match self.scan {
            Scan::Running { previous: Some((left, until)), .. } if context.now < until => {
                Some(left)
            }
            _ => self.focus,
        };
        meant.map(|index| self.outline.entries[index].item.id.clone())
    }

    /// Starts a scan that is resting. Returns whether it was.
    pub fn wake(&mut self, context: &Context) -> bool {
        let was_resting = matches!(self.scan, Scan::Resting);
        if was_resting {
            self.set_focus(context, self.first_stop(context));
        }
        was_resting
    }

    /// Does what a switch does. `target` is the id that it went down on.
    pub fn act(
        &mut self,
        context: &Context,
        keymap: &Keymap,
        (switch, target): (Switch, Option<String>),
        is_on_trial: bool,
    ) -> Requests {
        let is_listless = !self.has_list() && !context.is_shell_open();
        let selects = context.rules().selects;
        if selects == Selects::ByStillness && !is_listless {
            return self.step_and_count_down(context);
        }
        let target = if selects == Selects::OnRelease { self.focused_id() } else { target };
        let check_in = || Requests::of(Request::Open(Page::CheckIn));
        match (switch, target) {
            (Switch::Step, _) if is_listless => check_in(),
            (Switch::Step, _) => self.step_on(context),
            (Switch::Select, Some(id)) => {
                self.select_id(context, &id).unwrap_or_else(|| Requests::of(Op::Blank))
            }
            (Switch::Select, None) if is_listless && context.top().is_watched() => check_in(),
            (Switch::Select, None) if is_listless => self.press_button(context, Button::A),
            (Switch::Select, None) => {
                let mut advice = legend::how_to_start_scanning(context, keymap);
                if is_on_trial {
                    context.words.append(&mut advice, context.words.get("trial.wait"));
                }
                let mut requests = Requests::of(Announcement::PlayerActed);
                requests.refuse(advice);
                requests
            }
        }
    }

    fn step_and_count_down(&mut self, context: &Context) -> Requests {
        // A highlight that the player did not put there is taken up where it is.
        let steps = self.countdown.take().is_some() || self.focus.is_none();
        let mut requests = if steps { self.step_on(context) } else { Requests::new() };
        requests.push(Announcement::SayLabel);
        self.start_countdown(context, context.profile.scan, true);
        requests
    }

    pub(super) fn passes(&self) -> u32 {
        if let Scan::Running { passes, .. } = self.scan { passes } else { 0 }
    }

    /// The highlight's list, and its place there; `None` if it is on nothing that the scan visits.
    fn place(&self) -> Option<(&[Index], usize)> {
        let index = self.focus?;
        Some((self.outline.list_of(index), self.outline.entries[index].stop?))
    }

    fn step_on(&mut self, context: &Context) -> Requests {
        let Some((list, stop)) = self.place() else {
            return self.step_to(context, self.first_stop(context), 0);
        };
        let (next, first) = (list.get(stop + 1).copied(), list[0]);
        if next.is_some() {
            return self.step_to(context, next, self.passes());
        }

        let passes = self.passes().saturating_add(1);
        let rests = context.rules().moves == Moves::ByClock
            && (1..=passes).contains(&context.profile.rest_after);
        match self.outline.entries[first].parent {
            Some(_) if passes >= GROUP_PASSES => self.leave_group(context),
            None if rests => {
                self.set_focus(context, None);
                self.scan = Scan::Resting;
                Requests::of(Announcement::Notice("resting"))
            }
            _ => self.step_to(context, Some(first), passes),
        }
    }

    pub fn step_back(&mut self, context: &Context) -> Requests {
        let is_visible = |index: &Index| !self.outline.entries[*index].is_blank();
        let previous = match self.place() {
            Some((list, stop)) => Some(list[(stop + list.len() - 1) % list.len()]),
            None => self.outline.top.iter().copied().rfind(is_visible),
        };
        self.step_to(context, previous, 0)
    }

    fn step_to(&mut self, context: &Context, entry: Option<Index>, passes: u32) -> Requests {
        self.set_focus(context, entry);
        self.scan = Scan::Running { passes, previous: None };
        let is_blank = self.focused().is_some_and(|entry| entry.is_blank());
        Requests::of(Announcement::Stepped(if is_blank { Cue::Blank } else { Cue::Tick }))
    }

    /// A long hold leaves the group that the highlight is in, or the widget's mode. Anywhere else
    /// it does `otherwise`.
    pub fn back_out(&self, context: &Context, otherwise: Op) -> Requests {
        let mut requests = Requests::of(Announcement::PlayerActed);
        let is_in_group = self.focused().is_some_and(|entry| entry.parent.is_some());
        match context.top().way_out_of_mode() {
            _ if is_in_group => requests.push(Op::Leave),
            Some(back) => requests.push(Request::Choose(Box::new(back.item.clone()))),
            None => requests.push(otherwise),
        }
        requests
    }

    pub(super) fn enter_group(&mut self, context: &Context) -> Requests {
        self.set_focus(context, self.focused().and_then(|group| group.children.first().copied()));
        Requests::of(Announcement::Sound(Cue::Select.into()))
    }

    pub(super) fn leave_group(&mut self, context: &Context) -> Requests {
        let group = self.focused().and_then(|entry| entry.parent);
        self.set_focus(context, group.or_else(|| self.first_stop(context)));
        Requests::of(Announcement::Sound(Cue::Back.into()))
    }

    /// A press on the blank step, or on something that has gone, starts the list again.
    pub(super) fn select_nothing(&mut self, context: &Context) -> Requests {
        self.set_focus(context, self.outline.top.first().copied());
        let mut requests = Requests::of(Announcement::PlayerActed);
        requests.play(Cue::Short);
        requests.notice("nothing-selected");
        requests
    }
}
