//! The moving form of a charge: hold, then let go.

use super::grip::Holding;
use super::{FRAME, GaugeWidget, Ticker, nudge_commands, set_in_motion};
use crate::context::Context;
use crate::operation::Listing;
use crate::profile::Switch;
use crate::request::{Adjustment, Announcement, Requests};
use crate::widgets::Facts;
use crate::{Button, Millis, Screen};

/// How long a charge takes to fill.
const FULL: Millis = 3000;

impl GaugeWidget {
    pub(super) fn add_charging_to(&self, context: &Context, screen: Screen) -> Screen {
        let mut commands =
            self.commands(context, if self.at > 0 { "gauge.fire" } else { "charge" });
        commands.splice(..0, nudge_commands(context, ["charge.less", "charge.more"]));
        set_in_motion(
            context,
            screen,
            commands,
            ["pause", "charge"].map(|it| context.words.get(it)),
        )
    }

    /// It grows with the time to the power of 3/4, so that even a tap does something.
    fn charge_after(&self, held: Millis) -> i32 {
        let share = held.min(FULL) as f32 / FULL as f32;
        (libm::sqrtf(share * libm::sqrtf(share)) * self.gauge.span() as f32) as i32
    }

    pub(super) fn press_to_charge(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let Some(press) = facts.held.press else { return };
        if press.switch == Switch::Step {
            requests.push(Adjustment::NoHold);
        } else if self.grip.claim(press, requests) {
            // The hold that pauses counts from the moment that the charge is full.
            requests.push(Adjustment::DelayHold(FULL));
            requests.player_acted();
        }
    }

    pub(super) fn release_charge(
        &mut self,
        context: &Context,
        held: Millis,
        requests: &mut Requests,
    ) {
        requests.player_acted();
        self.fire(context, self.charge_after(held), requests);
    }

    /// The button fires a power that was set by steps. Otherwise a press charges, and a click,
    /// which has no length, opens the list.
    pub(super) fn charge_or_fire(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        match self.grip.0 {
            Some((_, since)) if self.grip.was_held_by_pointer(context.now) => {
                self.fire(context, self.charge_after(context.now - since), requests)
            }
            _ if self.at > 0 => self.fire(context, self.at, requests),
            _ if facts.held.has(Button::A) => {
                self.grip.0 = Some((Holding::Button(Button::A), context.now));
                requests.push(Adjustment::DelayEnterHold(FULL));
            }
            _ => self.show_listing(Listing::Named, requests),
        }
    }

    /// Returns the position to show. A hold that ends in any way but a release is discarded.
    pub(super) fn update_charge(&mut self, facts: &Facts<'_>, requests: &mut Requests) -> i32 {
        let (context, now) = (facts.context, facts.context.now);
        let by_pointer: &[_] = if self.at == 0 { &[Holding::Pointer(Button::A)] } else { &[] };
        let ended = self.grip.follow(facts, by_pointer);
        if let Some((Holding::Button(_), since)) = ended
            && self.is_release
            && context.is_in_play()
        {
            self.release_charge(context, now - since, requests);
        }
        let Some((_, since)) = self.grip.0 else {
            // The fall back to nothing is not worth a tick.
            if self.moved_until.take().is_some() || ended.is_some() {
                self.ticker = Ticker::default();
            }
            return self.at;
        };
        let before = self.moved_until.replace(now).unwrap_or(since).max(since);
        let [from, to] = [before, now].map(|time| self.charge_after(time - since));
        self.pass_targets(now, from, to, requests);
        if to < self.gauge.span() {
            self.due = Some((now + FRAME).min(since + FULL));
        } else if from < to {
            requests.push(Announcement::Remark(context.phrase("charge.full")));
        }
        to
    }
}
