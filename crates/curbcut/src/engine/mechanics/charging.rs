//! The moving form of a charge: hold, then let go.

use super::{Engine, FRAME, Grip, Listing};
use crate::mechanics::Gauge;
use crate::profile::Switch;
use crate::shell::Context;
use crate::{Button, Cue, Millis, Screen};

/// How long a charge takes to fill.
const FULL: Millis = 3000;

impl Gauge {
    pub(super) fn dress_for_charging(&self, context: &Context, screen: Screen) -> Screen {
        let is_set = context.motion.at > 0;
        let mut commands = self.commands(context, if is_set { "gauge.fire" } else { "charge" });
        commands.splice(..0, context.nudge_commands(["charge.less", "charge.more"]));
        let words = &context.words;
        context.set_in_motion(screen, commands, [words.get("pause"), words.get("charge")])
    }

    /// It grows with the time to the power of 3/4, so that even a tap does something.
    fn charge_after(&self, held: Millis) -> i32 {
        let share = held.min(FULL) as f32 / FULL as f32;
        (libm::sqrtf(share * libm::sqrtf(share)) * self.span() as f32) as i32
    }
}

impl Engine {
    pub(super) fn press_to_charge(&mut self) {
        let Some(press) = &mut self.press else { return };
        if press.switch == Switch::Step {
            press.next_beat = None;
        } else if press.acts {
            // The pause hold counts from the moment that the charge is full.
            press.since += FULL;
            press.next_beat = press.next_beat.map(|beat| beat + FULL);
            self.grip_switch();
            self.narrator.new_turn(self.now);
        }
    }

    pub(super) fn release_charge(&mut self, gauge: &Gauge, at: Millis) {
        let is_switch = |(grip, _): &mut (Grip, Millis)| matches!(grip, Grip::Switch(_));
        let Some((_, since)) = self.context.motion.grip.take_if(is_switch) else { return };
        if at - since < self.context.profile.min_press.into() {
            return self.play(Cue::Short);
        }
        self.narrator.new_turn(self.now);
        self.fire(gauge, gauge.charge_after(at - since));
    }

    /// The button fires a power that was set by steps. Otherwise a press charges, and a click,
    /// which has no length, opens the list.
    pub(super) fn charge_or_fire(&mut self, gauge: &Gauge) {
        let motion = self.context.motion;
        match motion.grip {
            Some((_, since)) if self.was_held_by_pointer() => {
                self.fire(gauge, gauge.charge_after(self.now - since))
            }
            _ if motion.at > 0 => self.fire(gauge, motion.at),
            _ if self.pad.is_held(Button::A) => {
                self.context.motion.grip = Some((Grip::Button(Button::A), self.now));
                if let Some((_, since)) = &mut self.enter_down {
                    *since += FULL;
                }
            }
            _ => self.show_listing(gauge, Listing::Named),
        }
    }

    /// Returns the position to show. A hold that ends in any way but a release is discarded.
    pub(super) fn follow_charge(&mut self, gauge: &Gauge) -> i32 {
        let may_begin = self.context.motion.at == 0;
        let ended = self.follow_grip(if may_begin { &[Grip::Pointer(Button::A)] } else { &[] });
        if let Some((Grip::Button(_), since)) = ended
            && self.context.motion.is_release
            && self.is_in_play()
        {
            self.narrator.new_turn(self.now);
            self.fire(gauge, gauge.charge_after(self.now - since));
        }
        let Some((_, since)) = self.context.motion.grip else {
            // The fall back to nothing is no news.
            if self.context.motion.moved_until.take().is_some() || ended.is_some() {
                self.context.motion.step = None;
            }
            return self.context.motion.at;
        };
        let before = self.context.motion.moved_until.replace(self.now).unwrap_or(since).max(since);
        let [from, to] = [before, self.now].map(|time| gauge.charge_after(time - since));
        self.announce_targets(gauge, from, to);
        if to < gauge.span() {
            self.field_due = Some((self.now + FRAME).min(since + FULL));
        } else if from < to {
            self.remark(&self.phrase("charge.full"));
        }
        to
    }
}
