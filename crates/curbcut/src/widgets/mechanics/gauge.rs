//! What an aim and a charge share: a marker, its marks, and taking the shot.

use super::aiming::Sweep;
use super::grip::Grip;
use super::pointing::Drag;
use super::{Ticker, command, explain};
use crate::context::Context;
use crate::mechanics::{FINE, FULL_POWER, Gauge, Marker, Mechanic};
use crate::operation::{Listing, MechanicOp, Op};
use crate::protocol::{Input, Phase};
use crate::request::{Announcement, Navigation, Request, Requests};
use crate::widgets::{Event, Facts, Running};
use crate::{Action, Button, Command, Cue, Device, Direction, Icon, Millis, Rank, Screen};
use std::sync::Arc;

const FIRE: &str = "curbcut:fire";

#[derive(Clone, Debug)]
pub(in crate::widgets) struct GaugeWidget {
    pub(super) gauge: Arc<Gauge>,
    /// The position that the player has set, in thousandths along the range.
    pub(super) at: i32,
    /// The position that is drawn, which runs ahead of that while a charge is held.
    shown: i32,
    pub(super) listing: Listing,
    pub(super) grip: Grip,
    pub(super) drag: Option<Drag>,
    /// The current input is a real release, not a cancellation.
    pub(super) is_release: bool,
    /// While the marker moves: the time up to which it has been moved.
    pub(super) moved_until: Option<Millis>,
    pub(super) sweep: Sweep,
    /// When a target was last named.
    pub(super) last_target: Millis,
    pub(super) ticker: Ticker,
    pub(super) due: Option<Millis>,
}

impl GaugeWidget {
    /// `resumed` is its stored position from an earlier visit, if this screen takes one up.
    pub fn new(
        screen: &Screen,
        gauge: Arc<Gauge>,
        resumed: Option<usize>,
        requests: &mut Requests,
    ) -> Self {
        requests.push(Request::UseMechanic(gauge.mechanic));
        if resumed.is_none() {
            // Last shot's choice says nothing of this one's.
            requests.push(Navigation::Forget(screen.id.clone()));
        }
        let usual = if gauge.mechanic == Mechanic::Aim { gauge.span() / 2 } else { 0 };
        let start = gauge.start.map_or(usual, |start| gauge.position_of(start));
        let resumed = resumed.and_then(|stored| stored.checked_sub(1));
        let at = gauge.confine(resumed.map_or(start, |at| at.min(i32::MAX as usize / 2) as i32));
        Self {
            gauge,
            at,
            shown: at,
            listing: Listing::Usual,
            grip: Grip::default(),
            drag: None,
            is_release: false,
            moved_until: None,
            sweep: Sweep::default(),
            last_target: 0,
            ticker: Ticker::default(),
            due: None,
        }
    }

    /// Whether `next` asks the same question, so that the marker stays where it is.
    pub fn goes_on_in(&self, next: &Gauge) -> bool {
        self.gauge.continues(next)
    }

    pub fn with(self, gauge: Arc<Gauge>) -> Self {
        Self { gauge, ..self }
    }

    pub(super) fn is_aim(&self) -> bool {
        self.gauge.mechanic == Mechanic::Aim
    }

    pub(super) fn is_listed(&self, context: &Context) -> bool {
        self.listing != Listing::Usual || self.gauge.mechanic.is_listed(&context.profile)
    }

    /// The button that takes the shot, labelled by the phrase `fire`, and those for the marks.
    pub(super) fn commands(&self, context: &Context, fire: &str) -> Vec<Command> {
        let mut fire = command(context, fire, Icon::Target, MechanicOp::Fire, Rank::Frequent);
        fire.item.id = FIRE.into();
        if let Some(verb) = self.gauge.verb.as_ref().filter(|_| self.is_aim() || self.at > 0) {
            fire.item.label.clone_from(verb);
        }
        let list = MechanicOp::Show(Listing::Named);
        let list = command(context, "gauge.list", Icon::List, list, Rank::Occasional);
        let mut commands = vec![fire.button(Button::A), list];
        let ways = [("gauge.next", Direction::Up, 1), ("gauge.previous", Direction::Down, -1)];
        for (key, way, sign) in ways.into_iter().filter(|_| !self.gauge.marks.is_empty()) {
            let next = command(context, key, Icon::Flag, MechanicOp::NextMark(sign), Rank::Rare);
            commands.push(next.button(way));
        }
        commands
    }

    /// A position in plain numbers: so many degrees from straight ahead, or so many percent.
    pub(super) fn measure(&self, context: &Context, position: i32) -> String {
        match (self.is_aim(), whole(position - self.gauge.span() / 2)) {
            (false, _) => context.words.count("percent", whole(position)),
            (true, 0) => context.phrase("aim.ahead"),
            (true, off) => aside(context, off),
        }
    }

    /// Where the marker is: by the nearest mark, which tells more than a number does.
    pub(super) fn readout(&self, context: &Context) -> String {
        let (at, words) = (self.at, &context.words);
        let nearest = self.gauge.placed_marks().min_by_key(|(position, ..)| (position - at).abs());
        match nearest.map(|(position, _, item)| (whole(at - position), item)) {
            Some((0, item)) => words.pair(&item.label, &item.value),
            Some((off, item)) if self.is_aim() => {
                words.fill("aim.near", &[("aside", &aside(context, off)), ("mark", &item.label)])
            }
            _ => self.measure(context, at),
        }
    }

    /// Brings the marker up to date.
    fn update(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        self.due = None;
        if let Some((_, power)) = self.drag.and_then(Drag::shot) {
            (self.shown, self.moved_until) = (power, None);
            return self.ticker.follow(power, FULL_POWER, requests);
        }
        self.shown = if self.drag.is_some_and(Drag::is_leading) {
            self.moved_until = None;
            self.at
        } else if self.is_listed(facts.context) {
            (self.grip, self.moved_until) = (Grip::default(), None);
            self.at = super::lists::highlighted_position(facts.layout).unwrap_or(self.at);
            self.at
        } else if self.is_aim() {
            self.update_aim(facts, requests);
            self.at
        } else {
            self.update_charge(facts, requests)
        };
        self.ticker.follow(self.shown.max(0), self.gauge.span(), requests);
    }

    fn perform(&mut self, facts: &Facts<'_>, op: MechanicOp, requests: &mut Requests) {
        let (context, at) = (facts.context, self.at);
        match op {
            MechanicOp::Nudge(_) if self.grip.was_held_by_pointer(context.now) => {}
            MechanicOp::Nudge(sign) => {
                let step = if self.is_aim() { 1 } else { 5 };
                self.set_marker(context, at + i32::from(sign) * step * FINE as i32, requests);
            }
            MechanicOp::NextMark(sign) if self.is_aim() && self.faces_sideways() => {
                self.set_marker(context, self.mark_above(sign).unwrap_or(at), requests)
            }
            MechanicOp::NextMark(sign) => {
                // The nearest one that way, and past the last the first again.
                let ahead = |position: &i32| {
                    ((position - at) * i32::from(sign) - 1).rem_euclid(self.gauge.span() + 1)
                };
                let marks = self.gauge.placed_marks().map(|(position, ..)| position);
                self.set_marker(context, marks.min_by_key(ahead).unwrap_or(at), requests);
            }
            MechanicOp::Fire if !self.is_aim() => self.charge_or_fire(facts, requests),
            MechanicOp::Fire => self.fire(context, at, requests),
            MechanicOp::Pick(position) => self.fire(context, position, requests),
            MechanicOp::Show(listing) => self.show_listing(listing, requests),
        }
    }

    pub(super) fn move_marker(&mut self, position: i32) {
        (self.at, self.moved_until) = (self.gauge.confine(position), None);
        self.sweep.interrupt();
    }

    fn set_marker(&mut self, context: &Context, position: i32, requests: &mut Requests) {
        let before = self.at;
        self.move_marker(position);
        requests.play(if before == self.at { Cue::Bump } else { Cue::Tick });
        // A charge's button changes its name once a power is set.
        requests.push(Request::Rebuild);
        requests.answer(self.readout(context));
    }

    pub(super) fn fire(&mut self, context: &Context, position: i32, requests: &mut Requests) {
        let (id, value) = (self.gauge.id.clone(), self.gauge.value_at(position));
        self.move_marker(position);
        requests.push(Announcement::Chosen(FIRE.into(), self.readout(context)));
        (self.grip, self.drag, self.listing) = (Grip::default(), None, Listing::Usual);
        requests.push(Request::Rebuild);
        requests.push(Navigation::RestartWait);
        if self.is_aim() {
            requests.push(Action::Aimed { id, angle: value });
        } else {
            self.at = 0;
            requests.push(Action::Charged { id, power: value });
        }
    }

    /// Names the targets that lie past `from`, up to `to`.
    pub(super) fn pass_targets(
        &mut self,
        now: Millis,
        from: i32,
        to: i32,
        requests: &mut Requests,
    ) {
        let is_passed = |at| at != from && (from.min(to)..=from.max(to)).contains(&at);
        self.name_targets(now, is_passed, requests);
    }

    /// Returns whether any target was at such a position.
    pub(super) fn name_targets(
        &mut self,
        now: Millis,
        is_met: impl Fn(i32) -> bool,
        requests: &mut Requests,
    ) -> bool {
        let mut has_met_any = false;
        for (position, is_target, item) in self.gauge.placed_marks() {
            if is_target && is_met(position) {
                (has_met_any, self.last_target) = (true, now);
                requests.play(Cue::Target);
                requests.push(Announcement::Remark(item.label.clone()));
            }
        }
        has_met_any
    }
}

impl Running for GaugeWidget {
    fn add_to(&self, context: &Context, mut screen: Screen) -> Screen {
        screen.gestures = self.gestures(context);
        screen.is_pointed_at = !screen.gestures.is_empty();
        match (self.is_listed(context), self.is_aim()) {
            (true, _) => self.add_list_to(context, screen),
            (false, true) => self.add_aiming_to(context, screen),
            (false, false) => self.add_charging_to(context, screen),
        }
    }

    fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        let moves = !self.is_listed(context);
        match event {
            Event::Arrived => {
                explain(context, self.gauge.mechanic, requests);
                let points = matches!(facts.keys.device, Device::Pointer | Device::Touch);
                if points
                    && !context.profile.scans()
                    && let Some(line) = self.how_to_point(context)
                {
                    requests.push(Announcement::Shown(line));
                }
            }
            Event::Covered => {
                self.drag = None;
                self.sweep.interrupt();
            }
            Event::Cancelled => self.drag = None,
            Event::Perform(Op::Mechanic(op)) => self.perform(facts, op, requests),
            Event::Input(Input::Point(point)) if context.screen.is_pointed_at => {
                self.point(context, &point, requests)
            }
            Event::BeforeInput(input) => {
                self.is_release = matches!(
                    input,
                    Input::KeyUp(_)
                        | Input::Gamepad(_)
                        | Input::Pad { phase: Phase::Up, .. }
                        | Input::Pointer { phase: Phase::Up, .. }
                );
                self.update(facts, requests);
            }
            Event::SwitchDown if moves && !context.is_shell_open() => match self.is_aim() {
                true => self.press_to_aim(facts, requests),
                false => self.press_to_charge(facts, requests),
            },
            Event::SwitchUp(at) if moves => match self.grip.release_switch() {
                None => {}
                Some(since) if at - since < context.profile.min_press.into() => {
                    requests.play(Cue::Short)
                }
                Some(_) if self.is_aim() => self.release_aim(context, requests),
                Some(since) => self.release_charge(context, at - since, requests),
            },
            Event::Update => self.update(facts, requests),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.due
    }

    fn whereabouts(&self, context: &Context) -> String {
        if self.is_listed(context) { String::new() } else { self.readout(context) }
    }

    /// One more than the marker's position, since 0 stands for none.
    fn position(&self) -> usize {
        Gauge::stored(self.at) + 1
    }

    fn marker(&self) -> Option<Marker> {
        let value = |position| self.gauge.value_at(position);
        Some(match self.drag.and_then(Drag::shot) {
            _ if !self.is_aim() => Marker::Power(value(self.shown)),
            Some((at, power)) => Marker::Pull { angle: value(at), power: power as f32 / FINE },
            None => Marker::Angle(value(self.shown)),
        })
    }
}

/// Rounds thousandths to the nearest whole.
fn whole(thousandths: i32) -> i32 {
    (thousandths + thousandths.signum() * 500) / FINE as i32
}

fn aside(context: &Context, degrees: i32) -> String {
    let key = if degrees < 0 { "aim.left" } else { "aim.right" };
    context.words.count(key, degrees.abs())
}
