//! The moving forms of an aim: swept, driven by a switch, or carried by a pad.

use super::grip::{Holding, SIDEWAYS};
use super::{FRAME, GaugeWidget, nudge_commands, set_in_motion};
use crate::context::Context;
use crate::mechanics::FINE;
use crate::operation::{Op, Page};
use crate::profile::{Profile, Switch};
use crate::request::{Adjustment, Navigation, Request, Requests};
use crate::widgets::Facts;
use crate::{Millis, Screen};

/// For each speed: degrees a second, and how many quarters of a scan step it lingers on a target.
const SPEEDS: [(i32, Millis); 4] = [(8, 4), (15, 2), (27, 0), (45, 0)];
/// A held direction is under the player's own hand, so it is never slower than this.
const PAD_SPEED: i32 = 30;
/// A press that lasts longer than this carries the marker on.
const NUDGE: Millis = 400;
const SWITCH_NUDGE: i32 = 2 * FINE as i32;
/// Where one sweep takes longer than this, two are too long to wait for Pause.
const LONG_SWEEP: i32 = 10_000;
/// A page that has stalled loses the rest, so that the marker does not leap.
const LONGEST_STEP: Millis = 250;

/// How the marker is travelling.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sweep {
    is_leftwards: bool,
    /// How much longer it stays on the target that it is on.
    lingers: Millis,
    /// How far it has gone since the last press.
    unanswered: i32,
    /// It lingers at an end of the arc, where a press means Pause.
    offers_pause: bool,
    /// Where a run of the step switch's taps began, and how many it has had.
    taps: Option<(i32, i32)>,
}

impl Sweep {
    /// Something else has moved the marker.
    pub fn interrupt(&mut self) {
        *self = Self { is_leftwards: self.is_leftwards, ..Self::default() };
    }
}

/// Whether the marker moves by itself, as it must for a player with one switch.
fn sweeps(context: &Context) -> bool {
    context.profile.is_timed()
}

/// Degrees a second, and how long the marker lingers on a target.
fn pace(context: &Context) -> (i32, Millis) {
    let (speed, quarters) = SPEEDS[context.profile.mechanics.aim_speed as usize];
    (speed, Millis::from(context.profile.scan) * quarters / 4)
}

impl GaugeWidget {
    pub(super) fn add_aiming_to(&self, context: &Context, screen: Screen) -> Screen {
        let mut commands = self.commands(context, "gauge.fire");
        let fire = match self.sweep.offers_pause {
            true => context.phrase("pause"),
            false => commands[0].item.label.clone(),
        };
        commands.splice(..0, nudge_commands(context, ["left", "right"]));
        let step = context.words.get(if sweeps(context) { "pause" } else { "move" });
        set_in_motion(context, screen, commands, [step, &fire])
    }

    pub(super) fn press_to_aim(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let Some(press) = facts.held.press else { return };
        if press.switch == Switch::Step {
            requests.push(Adjustment::NoHold);
            if !sweeps(facts.context) {
                self.grip.claim(press, requests);
            }
        } else if self.sweep.offers_pause {
            self.grip.claim(press, requests);
        }
        self.sweep.unanswered = 0;
        self.update_aim(facts, requests);
    }

    /// A tap nudges, and any press turns the marker round for the next. A run of taps swings ever
    /// wider, so that a player who cannot hold still reaches every angle.
    pub(super) fn release_aim(&mut self, context: &Context, requests: &mut Requests) {
        let (span, sweep) = (self.gauge.span(), &mut self.sweep);
        if std::mem::take(&mut sweep.offers_pause) {
            sweep.lingers = 0;
            requests.player_acted();
            return requests.push(Op::Open(Page::Pause));
        }
        let run = sweep.taps.take();
        if self.moved_until.take().is_none() {
            let (from, taps) = run.unwrap_or((self.at.clamp(0, span), 0));
            let swing = (taps / 2 + 1) * SWITCH_NUDGE;
            let to = (from + if sweep.is_leftwards { -swing } else { swing }).clamp(0, span);
            self.at = self.gauge.mark_near(to, SWITCH_NUDGE as u32 / 2 - 1).unwrap_or(to);
            sweep.taps = (swing <= from.max(span - from)).then_some((from, taps + 1));
        }
        // At either end there is only one way to go.
        sweep.is_leftwards = self.at == span || self.at > 0 && !sweep.is_leftwards;
        let next = if sweep.is_leftwards { "aim.next-left" } else { "aim.next-right" };
        requests.player_acted();
        requests.answer(self.readout(context));
        requests.notice(next);
    }

    pub(super) fn update_aim(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let (context, now) = (facts.context, facts.context.now);
        if self.grip.follow(facts, &SIDEWAYS).is_some() && self.moved_until.take().is_some() {
            requests.player_acted();
            requests.answer(self.readout(context));
            return requests.push(Request::UpdateWidget);
        }
        // In a gap of the contact it stands still, since that may prove to be the release.
        let is_switch = matches!(self.grip.0, Some((Holding::Switch(_), _)));
        if is_switch && (!facts.held.is_down || self.sweep.offers_pause) {
            self.moved_until = self.moved_until.map(|_| now);
            return;
        }
        let start = self.moves_from(facts);
        let Some(start) = start.filter(|&start| start <= now) else {
            (self.due, self.moved_until) = (start, None);
            return;
        };

        let before = self.moved_until.replace(now);
        let passed = (now - before.unwrap_or(start)).min(LONGEST_STEP);
        self.due = Some(now + FRAME);
        requests.push(Navigation::RestartWait);
        let (speed, linger) = pace(context);
        match self.grip.0.map(|(holding, _)| holding.sign()) {
            Some(Some(sign)) => {
                let distance = i32::from(sign) * speed.max(PAD_SPEED) * passed as i32;
                self.pass_targets(now, self.at, self.at + distance, requests);
                self.at = self.gauge.confine(self.at + distance);
                self.sweep.interrupt();
            }
            Some(None) => self.travel(context, passed, i32::MAX, requests),
            None => {
                // A sweep that sets off from a target meets it like any other.
                let from = self.at;
                if before.is_none() && self.name_targets(now, |at| at == from, requests) {
                    self.sweep.lingers = linger;
                }
                self.sweep(context, passed, requests);
            }
        }
    }

    /// Whether the arc has an upper and a lower side, and not a left and a right.
    pub(super) fn faces_sideways(&self) -> bool {
        let middle = f32::midpoint(self.gauge.least, self.gauge.greatest);
        libm::remainderf(middle, 180.0).abs() > 30.0
    }

    /// The next mark up the screen, or for a negative `sign` down it.
    pub(super) fn mark_above(&self, sign: i8) -> Option<i32> {
        // Of two that are level, the one further clockwise counts as higher.
        let height = |position: i32| {
            let from_up = libm::remainderf(self.gauge.value_at(position), 360.0).abs();
            (((90.0 - from_up) * FINE) as i32 * i32::from(sign), position * i32::from(sign))
        };
        let marks = self.gauge.placed_marks().map(|(position, ..)| position);
        marks.filter(|&it| height(it) > height(self.at)).min_by_key(|&it| height(it))
    }

    /// From when the marker moves, if it is going to.
    fn moves_from(&self, facts: &Facts<'_>) -> Option<Millis> {
        let (context, profile) = (facts.context, &facts.context.profile);
        match self.grip.0 {
            Some((_, since)) => Some(since + NUDGE.max(profile.min_press.into())),
            None if !sweeps(context) || !context.is_in_play() || facts.held.press.is_some() => None,
            None if self.drag.is_some() => None,
            None if self.moved_until.is_some() => self.moved_until,
            // Like a scan, a sweep waits until the player has heard where they are.
            None => {
                let heard = facts.quiet.messages?.max(facts.layout.since);
                Some(heard + FRAME.max(profile.first_delay.into()))
            }
        }
    }

    /// Sweeps for `time`, and offers Pause after a round that nobody has answered.
    fn sweep(&mut self, context: &Context, time: Millis, requests: &mut Requests) {
        let profile = &context.profile;
        let limit = self.gauge.span() * if profile.pause_every_cycle { 1 } else { 2 };
        self.travel(context, time, limit, requests);
        // The marker halts for as long as a press may be on its way for the last target.
        let has_waited = context.now >= self.last_target + Millis::from(profile.scan);
        if self.sweep.unanswered >= limit && has_waited && !self.sweep.offers_pause {
            (self.sweep.unanswered, self.moved_until, self.due) = (0, None, None);
            requests.push(Request::Open(Page::CheckIn));
        }
    }

    /// Moves the marker for `time`, from stop to stop: it lingers on a target and bounces off an
    /// end, where a long sweep offers Pause. It halts once it has gone `limit` unanswered.
    fn travel(&mut self, context: &Context, mut time: Millis, limit: i32, requests: &mut Requests) {
        let ((speed, linger), span) = (pace(context), self.gauge.span());
        self.at = self.at.clamp(0, span);
        loop {
            let sweep = &mut self.sweep;
            let lingered = sweep.lingers.min(time);
            (sweep.lingers, time) = (sweep.lingers - lingered, time - lingered);
            if sweep.lingers == 0 && std::mem::take(&mut sweep.offers_pause) {
                requests.push(Request::Rebuild);
                requests.push(Navigation::Clear);
            }
            if time == 0 || sweep.unanswered >= limit {
                return;
            }
            let from = self.at;
            sweep.is_leftwards = from == span || from > 0 && sweep.is_leftwards;
            let (sign, end) = if sweep.is_leftwards { (-1, 0) } else { (1, span) };
            let targets = self.gauge.placed_marks().filter(|&(_, is_target, _)| is_target);
            let ahead = targets.map(|(position, ..)| (position - from) * sign);
            let target = ahead.filter(|&distance| distance > 0).min();
            let stop = target.unwrap_or((end - from) * sign).min(limit - sweep.unanswered);
            let distance = stop.min(speed * time as i32);
            time -= (distance as Millis).div_ceil(speed as Millis);
            self.at += distance * sign;
            sweep.unanswered = sweep.unanswered.saturating_add(distance);
            if target == Some(distance) {
                sweep.lingers = linger;
                self.pass_targets(context.now, from, self.at, requests);
            } else if self.at == end && sweeps(context) && span / speed > LONG_SWEEP {
                let Profile { scan, first_delay, .. } = context.profile;
                (sweep.lingers, sweep.offers_pause) = ((scan + first_delay).into(), true);
                requests.push(Request::Rebuild);
                requests.push(Navigation::To(context.pause_item().id));
            }
        }
    }
}
