//! One clean press of a switch, from going down to coming up: when it acts, and what holding it does.

use super::Gesture;
use crate::Millis;
use crate::context::Context;
use crate::earliest;
use crate::facts;
use crate::profile::{Moves, Selects, Switch};
use crate::request::Adjustment;

/// A pause hold is counted in tenths. The first is silent, so that an ordinary press is not alarming.
const FIRST_BEAT: u8 = 2;
const LAST_BEAT: u8 = 10;

#[derive(Clone, Debug)]
pub(super) struct Press {
    switch: Switch,
    since: Millis,
    /// The id that was highlighted when it went down.
    target: Option<String>,
    /// Whether its step or selection is still to come.
    acts: bool,
    /// When holding it next does something.
    next_beat: Option<Millis>,
}

impl Press {
    pub fn new(context: &Context, switch: Switch, target: Option<String>, acts: bool) -> Self {
        let profile = &context.profile;
        let first_beat = match switch {
            Switch::Step if profile.reverse_hold == 0 => 0,
            // Or a press that is long enough to count could only ever go backwards.
            Switch::Step => profile.reverse_hold.max(2 * profile.min_press),
            // Where holding moves the highlight, it cannot pause too.
            Switch::Select if context.rules().moves == Moves::WhileHeld => 0,
            Switch::Select => profile.pause_hold * u32::from(FIRST_BEAT) / u32::from(LAST_BEAT),
        };
        let next_beat = (first_beat > 0).then(|| context.now + Millis::from(first_beat));
        Self { switch, since: context.now, target, acts, next_beat }
    }

    pub fn facts(&self) -> facts::Press {
        facts::Press { switch: self.switch, since: self.since, acts: self.acts }
    }

    pub fn spend(&mut self) {
        (self.acts, self.next_beat) = (false, None);
    }

    pub fn adjust(&mut self, adjustment: Adjustment) {
        match adjustment {
            Adjustment::Claim => {
                self.acts = false;
                self.next_beat.take_if(|_| self.switch == Switch::Step);
            }
            Adjustment::NoHold => self.next_beat = None,
            Adjustment::DelayHold(delay) => {
                self.since += delay;
                self.next_beat = self.next_beat.map(|beat| beat + delay);
            }
            Adjustment::NoHoldBefore(time) => {
                self.next_beat = self.next_beat.map(|beat| beat.max(time))
            }
            _ => {}
        }
    }

    /// When a switch that acts on the way down has been down for long enough.
    fn acts_at(&self, context: &Context) -> Option<Millis> {
        let profile = &context.profile;
        let acts_on_press = profile.act_on_press && context.rules().selects != Selects::OnRelease;
        (self.acts && acts_on_press).then(|| self.since + Millis::from(profile.min_press))
    }

    pub fn deadline(&self, context: &Context) -> Option<Millis> {
        earliest(&[self.acts_at(context), self.next_beat])
    }

    /// What holding it has come to, now that its deadline is due.
    pub fn hold(&mut self, context: &Context) -> Gesture {
        let Context { now, profile, .. } = context;
        if context.is_due(self.acts_at(context)) {
            self.acts = false;
            return Gesture::Switch(self.switch, self.target.clone());
        }
        if self.switch == Switch::Step {
            (self.acts, self.next_beat) = (false, Some(now + Millis::from(profile.scan)));
            return Gesture::StepBack;
        }
        let (hold, beats) = (Millis::from(profile.pause_hold).max(1), Millis::from(LAST_BEAT));
        let beat = (now - self.since).saturating_mul(beats) / hold;
        if beat >= beats {
            self.spend();
            return Gesture::LongHold;
        }
        self.next_beat = Some(self.since + (hold * (beat + 1)).div_ceil(beats));
        let beat = beat as u8;
        Gesture::Holding {
            beat: beat.saturating_sub(FIRST_BEAT),
            percent: (beat + 1) * (100 / LAST_BEAT),
        }
    }

    /// What its release at this time does.
    pub fn release(self, context: &Context, at: Millis) -> Option<Gesture> {
        self.acts.then(|| match at - self.since < context.profile.min_press.into() {
            true => Gesture::TooShort,
            false => Gesture::Switch(self.switch, self.target),
        })
    }
}
