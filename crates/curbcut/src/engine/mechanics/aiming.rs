//! The moving forms of an aim: swept, driven by a switch, carried by a pad, or pointed.

use super::{Engine, FRAME, Grip, SIDEWAYS};
use crate::host::{Gesture, Point};
use crate::mechanics::{FINE, Gauge};
use crate::profile::{Profile, Scheme, Switch};
use crate::shell::{Context, Page};
use crate::{Cue, Millis, Screen};

/// For each speed: degrees a second, and how many quarters of a scan step it lingers on a target.
const SPEEDS: [(i32, Millis); 4] = [(8, 4), (15, 2), (27, 0), (45, 0)];
/// A held direction is under the player's own hand, so it is never slower than this.
const PAD_SPEED: i32 = 30;
/// A press that lasts longer than this carries the marker on.
const NUDGE: Millis = 400;
const SWITCH_NUDGE: i32 = 2 * FINE as i32;
/// A click this near a mark means the mark.
const SNAP: i32 = 3 * FINE as i32;
/// A page that has stalled loses the rest, so that the marker does not leap.
const LONGEST_STEP: Millis = 250;

fn sweeps(profile: &Profile) -> bool {
    profile.scans() && profile.scheme != Scheme::TwoSwitch
}

impl Gauge {
    pub(super) fn dress_for_aiming(&self, context: &Context, mut screen: Screen) -> Screen {
        screen.is_pointed_at = self.origin.is_some();
        let mut commands = self.commands(context, "gauge.fire");
        let fire = commands[0].item.label.clone();
        commands.splice(..0, context.nudge_commands(["left", "right"]));
        let step = context.words.get(if sweeps(&context.profile) { "pause" } else { "move" });
        context.set_in_motion(screen, commands, [step, &fire])
    }
}

impl Engine {
    pub(super) fn press_to_aim(&mut self, gauge: &Gauge) {
        let Some(press) = &mut self.press else { return };
        press.next_beat.take_if(|_| press.switch == Switch::Step);
        if press.switch == Switch::Step && !sweeps(&self.context.profile) {
            self.grip_switch();
        }
        self.context.motion.swept = 0;
        self.follow_aim(gauge);
    }

    /// A tap nudges, and any press turns the marker round for the next.
    pub(super) fn release_aim(&mut self, gauge: &Gauge, at: Millis) {
        let motion = &mut self.context.motion;
        let Some((_, since)) = motion.grip.take_if(|(grip, _)| matches!(grip, Grip::Switch(_)))
        else {
            return;
        };
        if at - since < self.context.profile.min_press.into() {
            return self.play(Cue::Short);
        }
        if motion.moved_until.take().is_none() {
            let nudge = if motion.leftwards { -SWITCH_NUDGE } else { SWITCH_NUDGE };
            motion.at = (motion.at + nudge).clamp(0, gauge.span());
        }
        // At either end there is only one way to go.
        motion.leftwards = motion.at == gauge.span() || motion.at > 0 && !motion.leftwards;
        let next = if motion.leftwards { "aim.next-left" } else { "aim.next-right" };
        self.narrator.new_turn(self.now);
        self.answer(&gauge.readout(&self.context));
        self.notice(next);
    }

    pub(super) fn follow_aim(&mut self, gauge: &Gauge) {
        let profile = &self.context.profile;
        let (speed, quarters) = SPEEDS[profile.mechanics.aim_speed as usize];
        let linger = Millis::from(profile.scan) * quarters / 4;
        let (is_sweep, delay) = (sweeps(profile), Millis::from(profile.first_delay));
        let wait = NUDGE.max(profile.min_press.into());

        if self.follow_grip(&SIDEWAYS).is_some() && self.context.motion.moved_until.take().is_some()
        {
            self.narrator.new_turn(self.now);
            self.answer(&gauge.readout(&self.context));
        }
        let motion = self.context.motion;
        let start = match motion.grip {
            // In a gap of the contact it stands still, since that may prove to be the release.
            Some((Grip::Switch(_), _)) if !self.switches.is_closed() => {
                self.context.motion.moved_until = motion.moved_until.map(|_| self.now);
                return;
            }
            Some((_, since)) => Some(since + wait),
            None if !is_sweep || !self.is_in_play() || self.press.is_some() => None,
            None if motion.moved_until.is_some() => motion.moved_until,
            // Like a scan, a sweep waits until the player has heard where they are.
            None => (self.narrator.quiet_at(false))
                .map(|quiet| quiet.max(self.focus.since) + delay.max(FRAME)),
        };
        let Some(start) = start.filter(|&start| start <= self.now) else {
            (self.field_due, self.context.motion.moved_until) = (start, None);
            return;
        };

        let passed = (self.now - motion.moved_until.unwrap_or(start)).min(LONGEST_STEP);
        (self.context.motion.moved_until, self.field_due) =
            (Some(self.now), Some(self.now + FRAME));
        self.focus.since = self.now;
        match motion.grip.map(|(grip, _)| grip.sign()) {
            Some(Some(sign)) => {
                let distance = i32::from(sign) * speed.max(PAD_SPEED) * passed as i32;
                let to = (motion.at + distance).clamp(0, gauge.span());
                self.announce_targets(gauge, motion.at, to);
                self.context.motion.at = to;
            }
            Some(None) => self.travel(gauge, passed, (speed, linger), i32::MAX),
            None => {
                // A sweep that sets off from a target meets it like any other.
                if motion.moved_until.is_none() && self.announce(gauge, &|at| at == motion.at) {
                    self.context.motion.lingers = linger;
                }
                self.sweep(gauge, passed, (speed, linger));
            }
        }
    }

    fn sweep(&mut self, gauge: &Gauge, passed: Millis, pace: (i32, Millis)) {
        let unanswered = gauge.span() * if self.context.profile.pause_every_cycle { 1 } else { 2 };
        self.travel(gauge, passed, pace, unanswered);
        // The marker halts for as long as a press may be on its way for the last target.
        let Context { motion, profile, .. } = &mut self.context;
        if motion.swept >= unanswered && self.now >= motion.called + Millis::from(profile.scan) {
            (motion.swept, motion.moved_until, self.field_due) = (0, None, None);
            self.open(Page::CheckIn);
        }
    }

    /// Moves the marker for `time`, from stop to stop: it lingers on a target and bounces off an end.
    fn travel(&mut self, gauge: &Gauge, mut time: Millis, pace: (i32, Millis), limit: i32) {
        let (speed, linger) = pace;
        loop {
            let motion = &mut self.context.motion;
            let lingered = motion.lingers.min(time);
            (motion.lingers, time) = (motion.lingers - lingered, time - lingered);
            if time == 0 || motion.swept >= limit {
                return;
            }
            let from = motion.at;
            motion.leftwards = from == gauge.span() || from > 0 && motion.leftwards;
            let (sign, end) = if motion.leftwards { (-1, 0) } else { (1, gauge.span()) };
            let targets = gauge.placed_marks().filter(|&(_, is_target, _)| is_target);
            let ahead = targets.map(|(position, ..)| (position - from) * sign);
            let target = ahead.filter(|&distance| distance > 0).min();
            let stop = target.unwrap_or((end - from) * sign).min(limit - motion.swept);
            let distance = stop.min(speed * time as i32);
            time -= (distance as Millis).div_ceil(speed as Millis);
            motion.at += distance * sign;
            motion.swept = motion.swept.saturating_add(distance);
            if target == Some(distance) {
                motion.lingers = linger;
                self.announce_targets(gauge, from, from + distance * sign);
            }
        }
    }

    /// Names the targets that lie past `from`, up to `to`.
    pub(super) fn announce_targets(&mut self, gauge: &Gauge, from: i32, to: i32) {
        self.announce(gauge, &|at| at != from && (from.min(to)..=from.max(to)).contains(&at));
    }

    /// Returns whether any target was at such a position.
    fn announce(&mut self, gauge: &Gauge, is_met: &dyn Fn(i32) -> bool) -> bool {
        let mut met_any = false;
        for (position, is_target, item) in gauge.placed_marks() {
            if is_target && is_met(position) {
                (met_any, self.context.motion.called) = (true, self.now);
                self.play(Cue::Target);
                self.remark(&item.label);
            }
        }
        met_any
    }

    /// A click or a tap points the marker and does no more, so that a slip costs nothing.
    pub(super) fn point_marker(&mut self, gauge: &Gauge, point: &Point) {
        let Some((x, y)) = gauge.origin.filter(|_| point.gesture == Gesture::Down) else { return };
        let (width, height) = point.frame;
        let (x, y) = match self.context.screen.board {
            Some(board) => {
                let placement = board.place(width, height, None, None);
                (placement.x + x * placement.tile, placement.y + y * placement.tile)
            }
            None => (x * width, y * height),
        };
        let angle = libm::atan2f(point.at.0 - x, y - point.at.1).to_degrees();
        // Of the angles that point that way, the one nearest to the middle of the arc.
        let middle = f32::midpoint(gauge.least, gauge.greatest);
        let position = gauge.position_of(middle + libm::remainderf(angle - middle, 360.0));
        let marks = gauge.placed_marks().map(|(mark, ..)| mark);
        let nearest = marks.min_by_key(|mark| mark.abs_diff(position));
        let snapped = nearest.filter(|mark| mark.abs_diff(position) <= SNAP as u32);
        if self.is_in_play() && angle.is_finite() {
            self.narrator.new_turn(self.now);
            self.set_focus(None);
            self.set_marker(gauge, snapped.unwrap_or(position));
        }
    }
}
