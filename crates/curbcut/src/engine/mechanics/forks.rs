//! Calls a steering's forks, and sees that no decision is asked of a player who has not heard one.

use super::super::output::Arrival;
use super::{Engine, Grip};
use crate::mechanics::{Mechanic, Steering};
use crate::narrator::Weight;
use crate::profile::{Scheme, Switch};
use crate::shell::{Context, Page};
use crate::{Cue, Millis, Prosody};

/// However short a call is, a press this soon after its start was decided on before it.
const SHORTEST_CALL: Millis = 1000;

/// A call that the game waits for: a list highlights no lane yet, and a moving car stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Call {
    /// The road has just come to the fork.
    First,
    /// The player has come back to it.
    Again,
}

impl Steering {
    pub(super) fn lane_in_words(&self, context: &Context) -> String {
        let (lane, lanes) = ((self.lane + 1).to_string(), self.lanes.to_string());
        context.words.fill("steer.lane", &[("lane", &lane), ("lanes", &lanes)])
    }
}

impl Engine {
    fn lists_lanes(&self) -> bool {
        Mechanic::Steering.is_listed(&self.context.profile)
    }

    fn call(&mut self, call: &str) {
        self.context.motion.called = self.now;
        self.tell(Weight::Outcome, call, Prosody::default());
    }

    pub(super) fn call_new_fork(&mut self, steering: &Steering) {
        let Some((_, call)) = steering.fork.as_ref().filter(|_| self.stack.is_empty()) else {
            return;
        };
        if !std::mem::take(&mut self.context.motion.owes_call) {
            return;
        }
        self.call(call);
        if self.lists_lanes() && self.turn.arrival.is_none() {
            // A press that began on the road still means what it did there.
            let press = self.press.take_if(|_| self.context.profile.scheme == Scheme::OneSwitch);
            self.arrive(Arrival::Told, None);
            self.prompt_to_scan();
            self.hold_lanes_back(Call::First);
            if let Some(press) = press {
                let since = press.since;
                self.press = Some(press);
                if let Some(switch) = self.grip_switch() {
                    self.context.motion.grip = Some((Grip::Switch(switch), since));
                }
            }
        }
    }

    /// Tells a player who comes back to the road what is ahead, and where the car is.
    pub(super) fn recall_road(&mut self, steering: &Steering) {
        let arrival = self.turn.arrival;
        if arrival == Some(Arrival::Told) {
            return;
        }
        self.end_call();
        if let Some((_, call)) = &steering.fork {
            let is_new = self.turn.said.contains(call);
            if !is_new {
                self.call(call);
            }
            let profile = &self.context.profile;
            if !self.lists_lanes() && (profile.scans() || profile.is_voiced()) {
                self.context.motion.call = Some(Call::Again);
                self.rebuild();
            } else if is_new || !self.context.motion.was_on_lane {
                // A second press would open Pause again, or pick a lane that has not been named.
                self.hold_lanes_back(Call::Again);
            }
        }
        if steering.fork.is_some() || arrival == Some(Arrival::Return) {
            self.answer(&steering.lane_in_words(&self.context));
        }
    }

    pub(super) fn note_highlighted_lane(&mut self) {
        if self.is_in_play() && self.turn.arrival.is_none() {
            self.context.motion.was_on_lane = self.context.motion.call.is_none()
                && self.focus.entry.is_some_and(|index| self.is_games_own(index));
        }
    }

    fn hold_lanes_back(&mut self, call: Call) {
        if self.context.profile.scans() {
            self.set_focus(None);
            self.context.motion.call = self.opening_focus().map(|_| call);
        }
    }

    /// Goes on once the call has been heard.
    pub(super) fn follow_call(&mut self) {
        self.field_due = None;
        if self.context.motion.call.is_none() || !self.is_in_play() || self.press.is_some() {
            return;
        }
        let least = self.context.motion.called + SHORTEST_CALL;
        self.field_due = self.narrator.quiet_at(!self.lists_lanes()).map(|quiet| quiet.max(least));
        if self.field_due.take_if(|due| *due <= self.now).is_some() {
            self.end_call();
        }
    }

    /// Laying the screen out again lets time run, or highlights the first lane.
    pub(super) fn end_call(&mut self) {
        if self.context.motion.call.take().is_some() {
            self.rebuild();
        }
    }

    pub(super) fn press_during_call(&mut self) {
        let selects = self.press.as_ref().is_some_and(|press| press.switch == Switch::Select);
        if !selects || self.context.profile.scheme != Scheme::OneSwitch {
            // This press moves the highlight, so the player has taken the list up.
            self.context.motion.call = None;
        } else if self.context.motion.call.is_some() && self.stack.is_empty() {
            self.grip_switch();
        }
    }

    /// An early press was meant for the road, or else is a second one on Continue.
    pub(super) fn release_during_call(&mut self) {
        match self.context.motion.call {
            Some(Call::First) => self.open(Page::CheckIn),
            _ => self.play(Cue::Short),
        }
    }
}
