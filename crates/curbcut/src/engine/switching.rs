//! What a clean press of a switch does, from going down to coming up.

use super::Engine;
use crate::devices::{Release, Source};
use crate::host::Effect;
use crate::profile::{Scheme, Switch};
use crate::screen::Event;
use crate::shell::{Op, Page};
use crate::{Button, Cue, Millis};

/// A pause hold is counted in tenths. The first is silent, so that an ordinary press is not alarming.
const FIRST_BEAT: u8 = 2;
const LAST_BEAT: u8 = 10;

/// The press that counts, while it lasts.
#[derive(Clone, Debug)]
pub(super) struct Press {
    pub switch: Switch,
    pub since: Millis,
    /// The id that was highlighted when it went down.
    pub target: Option<String>,
    /// Whether its step or selection is still to come.
    pub acts: bool,
    /// When holding it next does something.
    pub next_beat: Option<Millis>,
}

impl Engine {
    pub(super) fn switch_down(&mut self, source: Source, switch: Switch) {
        if !self.switches.press(self.now, source, switch) {
            return;
        }
        // A pointer whose release never came would hold the scan still for good.
        self.pointer = None;
        if self.time_press() {
            return;
        }
        // A carer's click may have left the highlight on a button, which this press does not select.
        if self.top().driven.is_some() {
            self.set_focus(None);
        }
        self.focus.since = self.now;
        let profile = &self.context.profile;
        let first_beat = match switch {
            Switch::Step if profile.reverse_hold == 0 => 0,
            // Or a press that is long enough to count could only ever go backwards.
            Switch::Step => profile.reverse_hold.max(2 * profile.min_press),
            // Holding is how inverse scanning moves, so there it cannot pause too.
            Switch::Select if profile.scheme == Scheme::Inverse => 0,
            Switch::Select => profile.pause_hold * u32::from(FIRST_BEAT) / u32::from(LAST_BEAT),
        };
        let meant = match self.focus.previous {
            Some((previous, until)) if self.now < until => Some(previous),
            _ => self.focus.entry,
        };
        let target = meant.map(|index| self.outline.entries[index].item.id.clone());

        // The player has not heard what is highlighted, or nothing is, so this press only wakes.
        let unlocks = self.unlock_speech()
            && switch == Switch::Select
            && !std::mem::replace(&mut self.unlock_spent, true);
        let wakes = self.focus.resting;
        if wakes {
            self.narrator.new_turn(self.now);
            self.set_focus(self.first_stop());
        }
        let next_beat = (first_beat > 0).then(|| self.now + Millis::from(first_beat));
        self.press =
            Some(Press { switch, since: self.now, target, acts: !unlocks && !wakes, next_beat });
        self.tell_field(Event::Pressed);
        self.run_press();
    }

    /// Whether the select switch is down now, and is yet to select.
    pub(super) fn is_selecting(&self) -> bool {
        self.switches.is_closed()
            && self.press.as_ref().is_some_and(|press| press.acts && press.switch == Switch::Select)
    }

    /// Makes a press that is still down do nothing more.
    pub(super) fn spend_press(&mut self) {
        if let Some(press) = &mut self.press {
            (press.acts, press.next_beat) = (false, None);
        }
        self.show_hold(None);
    }

    pub(super) fn end_press(&mut self) -> Option<Press> {
        self.focus.since = self.now;
        self.show_hold(None);
        self.press.take()
    }

    /// When a switch that acts on the way down has been down for long enough.
    fn acts_at(&self) -> Option<Millis> {
        let profile = &self.context.profile;
        let press = self.press.as_ref().filter(|press| {
            press.acts && profile.act_on_press && profile.scheme != Scheme::Inverse
        })?;
        Some(press.since + Millis::from(profile.min_press))
    }

    pub(super) fn press_deadline(&self) -> Option<Millis> {
        let press = self.press.as_ref().filter(|_| self.switches.is_closed())?;
        [self.acts_at(), press.next_beat].into_iter().flatten().min()
    }

    pub(super) fn run_press(&mut self) {
        if let Some(release) = self.switches.settle(self.now, self.context.profile.lockout.into()) {
            self.switch_up(release);
        }
        if !self.is_due(self.press_deadline()) {
            return;
        }
        let acts_now = self.is_due(self.acts_at());
        let Some(press) = &mut self.press else { return };
        if acts_now {
            press.acts = false;
            let (switch, target) = (press.switch, press.target.clone());
            self.act(switch, target);
        } else if press.switch == Switch::Step {
            (press.acts, press.next_beat) =
                (false, Some(self.now + Millis::from(self.context.profile.scan)));
            self.step_back();
        } else {
            self.beat_towards_pause();
        }
    }

    fn switch_up(&mut self, release: Release) {
        self.tell_field(Event::Released(release.at));
        let Some(press) = self.end_press().filter(|press| press.acts) else { return };
        if release.at - press.since < self.context.profile.min_press.into() {
            return self.play(Cue::Short);
        }
        self.act(press.switch, press.target);
    }

    fn act(&mut self, switch: Switch, target: Option<String>) {
        self.turn.by_switch = true;
        let is_listless = self.outline.top.is_empty() && self.stack.is_empty();
        let scheme = self.context.profile.scheme;
        let target = if scheme == Scheme::Inverse { self.focused_id() } else { target };
        match (switch, target) {
            _ if scheme == Scheme::StepAndWait && !is_listless => {
                // A highlight that the player did not put there is taken up where it is.
                if self.stop_countdown() || self.focus.entry.is_none() {
                    self.step_on();
                }
                self.turn.relabel = true;
                self.start_countdown(self.context.profile.scan, true);
            }
            (Switch::Step, _) if is_listless => self.open(Page::CheckIn),
            (Switch::Step, _) => self.step_on(),
            (Switch::Select, Some(id)) => match self.outline.find(&id) {
                Some(entry) => self.select(entry),
                None => self.select_nothing(),
            },
            (Switch::Select, None) if is_listless && self.top().is_watched() => {
                self.open(Page::CheckIn)
            }
            (Switch::Select, None) if is_listless => self.press_button(Button::A),
            (Switch::Select, None) => {
                self.narrator.new_turn(self.now);
                let mut advice = self.how_to_start_scanning();
                if self.trial.is_some() {
                    self.context.words.append(&mut advice, self.context.words.get("trial.wait"));
                }
                self.refuse(&advice);
            }
        }
    }

    fn beat_towards_pause(&mut self) {
        let hold = Millis::from(self.context.profile.pause_hold).max(1);
        let Some(press) = &mut self.press else { return };
        let beats = Millis::from(LAST_BEAT);
        let beat = (self.now - press.since).saturating_mul(beats) / hold;
        if beat < beats {
            press.next_beat = Some(press.since + (hold * (beat + 1)).div_ceil(beats));
            self.play(Cue::Hold((beat as u8).saturating_sub(FIRST_BEAT)));
            return self.show_hold(Some((beat as u8 + 1) * (100 / LAST_BEAT)));
        }

        self.spend_press();
        self.narrator.new_turn(self.now);
        let in_group =
            self.focus.entry.is_some_and(|index| self.outline.entries[index].parent.is_some());
        if let Some(back) = self.top().way_out_of_mode().filter(|_| !in_group) {
            return self.choose(back.item.clone());
        }
        self.perform(match self.top_page() {
            _ if in_group => Op::Leave,
            None => Op::Open(Page::Pause),
            Some(Page::CheckIn) => Op::Replace(Page::Pause),
            Some(Page::Pause) => Op::Where,
            Some(_) => Op::Back,
        });
    }

    fn show_hold(&mut self, percent: Option<u8>) {
        if std::mem::replace(&mut self.told.hold, percent) != percent {
            self.emit(Effect::Hold(percent));
        }
    }
}
