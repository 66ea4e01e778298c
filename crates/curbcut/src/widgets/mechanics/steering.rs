//! Runs steering: by an armed direction, two switches, a pad, or a list of lanes.

use super::forks::Calls;
use super::grip::{Grip, Holding, SIDEWAYS};
use super::{Ticker, direction_of, explain, nudge_commands, set_in_motion};
use crate::context::Context;
use crate::facts::Arrival;
use crate::mechanics::{Marker, Mechanic, Side, Steering};
use crate::operation::{MechanicOp, Op, Page};
use crate::profile::{CHECK_IN, Switch};
use crate::protocol::{Gesture, Input, Point};
use crate::request::{Adjustment, Announcement, Request, Requests};
use crate::widgets::{Event, Facts, Running};
use crate::{Action, Command, Cue, Icon, Item, Millis, Screen, Sound};
use std::sync::Arc;

/// For each speed, the length of a tick as a percentage of the game's own.
const STRETCHES: [u32; 4] = [250, 175, 133, 100];
/// A list asks for no reaction, and a long wait between its forks is dull.
const LIST_STRETCHES: [u32; 4] = [140, 125, 110, 100];
/// An armed press that is shorter than this only swaps. A slow hand takes 600 ms over a tap.
const TAPS: [Millis; 4] = [650, 650, 300, 150];
/// No turn needs longer, so until then a hold is not taken for the start of a pause.
const LONGEST_TURN: Millis = 2000;
/// So many presses in a row that change no lane stop the car. Two may be a slip and its correction.
const PRESSES_TO_STOP: u8 = 3;

pub(super) fn is_listed(context: &Context) -> bool {
    Mechanic::Steering.is_listed(&context.profile)
}

/// Whether one switch steers: holding it turns to the armed side, and letting go arms the other.
fn is_armed(context: &Context) -> bool {
    context.profile.is_timed() && !is_listed(context)
}

/// How long a switch is down before it turns the car.
fn wait_to_turn(context: &Context) -> Millis {
    let profile = &context.profile;
    let tap = if is_armed(context) { TAPS[profile.mechanics.driving_speed as usize] } else { 0 };
    // A press that only just counts must have room to end.
    tap.max(Millis::from(profile.min_press) + tap / 2)
}

#[derive(Clone, Debug)]
pub(in crate::widgets) struct SteeringWidget {
    pub(super) steering: Arc<Steering>,
    pub(super) grip: Grip,
    pub(super) calls: Calls,
    /// The game's own period between ticks.
    period: Option<u32>,
    armed: Side,
    /// The side that a tap turns to, and for how many more ticks that may last.
    tapped: Option<(Side, u32)>,
    /// How many presses in a row have changed no lane, at this fork.
    idle_presses: u8,
    /// When the game last said anything.
    last_told: Millis,
    ticker: Ticker,
    marker: Option<Marker>,
}

impl SteeringWidget {
    pub fn new(
        screen: &Screen,
        steering: Arc<Steering>,
        resumed: usize,
        requests: &mut Requests,
    ) -> Self {
        requests.push(Request::UseMechanic(Mechanic::Steering));
        Self {
            steering,
            grip: Grip::default(),
            calls: Calls::new(),
            period: screen.tick,
            armed: if resumed == 0 { Side::Left } else { Side::Right },
            tapped: None,
            idle_presses: 0,
            last_told: 0,
            ticker: Ticker::default(),
            marker: None,
        }
    }

    /// Takes up the same road, further on.
    pub fn with(mut self, screen: &Screen, steering: Arc<Steering>) -> Self {
        if self.steering.lane != steering.lane {
            (self.tapped, self.idle_presses) = (None, 0);
        }
        let fork_of = |steering: &Steering| steering.fork.as_ref().map(|(id, _)| id.clone());
        if fork_of(&self.steering) != fork_of(&steering) {
            self.calls.expect_fork();
            self.idle_presses = 0;
        }
        Self { steering, period: screen.tick, ..self }
    }

    pub(super) fn lane_in_words(&self, context: &Context) -> String {
        let (lane, lanes) = (self.steering.lane + 1, self.steering.lanes);
        context.words.fill("steer.lane", &[("lane", &lane), ("lanes", &lanes)])
    }

    fn update(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        if facts.turn.has_message {
            self.last_told = facts.context.now;
        }
        self.grip.follow(facts, &SIDEWAYS);
        self.ticker.follow(self.steering.lane as i32, self.steering.lanes as i32 - 1, requests);
        self.update_calls(facts, requests);
        let armed = Marker::Armed { side: self.armed, turning: self.wheel(facts).is_some() };
        self.marker = is_armed(facts.context).then_some(armed);
    }

    fn arrive(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        (self.tapped, self.idle_presses) = (None, 0);
        self.recall_road(facts, requests);
        explain(facts.context, Mechanic::Steering, requests);
        if is_armed(facts.context) {
            self.say_side(facts.context, requests);
        }
        requests.push(Request::UpdateWidget);
    }

    fn has_room(&self, side: Side) -> bool {
        let Steering { lane, lanes, .. } = *self.steering;
        if side == Side::Left { lane > 0 } else { lane + 1 < lanes }
    }

    /// Turns until the lane changes, so that a tap or a bare click is enough.
    fn tap(&mut self, context: &Context, side: Side, requests: &mut Requests) {
        let has_room = self.has_room(side);
        let period = stretched(context, self.period).unwrap_or(1).max(1);
        self.tapped = Some((side, if has_room { LONGEST_TURN as u32 / period } else { 1 }));
        if !has_room {
            requests.play(Cue::Bump);
        }
    }

    fn switch_down(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        self.calls.end(requests);
        let Some(press) = facts.held.press else { return };
        requests.push(Adjustment::NoHoldBefore(context.now + wait_to_turn(context) + LONGEST_TURN));
        if !is_armed(context) && self.has_room(side_of(press.switch)) {
            self.idle_presses = 0;
        } else {
            self.idle_presses = self.idle_presses.saturating_add(1);
        }
        if is_armed(context) && press.switch == Switch::Step {
            requests.push(Adjustment::NoHold);
        } else if self.grip.claim(press, requests)
            && !is_armed(context)
            && context.profile.min_press == 0
        {
            self.tap(context, side_of(press.switch), requests);
        }
    }

    fn switch_up(&mut self, context: &Context, at: Millis, requests: &mut Requests) {
        let Some(since) = self.grip.release_switch() else { return };
        if at - since < context.profile.min_press.into() {
            self.idle_presses = 0;
            requests.play(Cue::Short);
        } else if self.idle_presses >= PRESSES_TO_STOP && !is_listed(context) {
            requests.push(Request::Open(Page::CheckIn));
        } else if is_armed(context) {
            self.armed = if self.armed == Side::Left { Side::Right } else { Side::Left };
            requests.push(Request::Rebuild);
            self.say_side(context, requests);
        } else if is_listed(context) {
            self.calls.release_early(requests);
        }
    }

    fn armed_label<'a>(&self, context: &'a Context) -> &'a str {
        context.words.get(if self.armed == Side::Left { "steer.left" } else { "steer.right" })
    }

    fn say_side(&self, context: &Context, requests: &mut Requests) {
        let (pan, pitch) = if self.armed == Side::Left { (-100, 2) } else { (100, 6) };
        requests.play(Sound::from(Cue::Hold(pitch)).pan(pan));
        requests.push(Announcement::Remark(self.armed_label(context).into()));
    }

    /// The side that the player is turning to now.
    fn wheel(&self, facts: &Facts<'_>) -> Option<Side> {
        let context = facts.context;
        let held = self.grip.0.filter(|(holding, _)| holding.is_held(facts));
        let held = held.and_then(|(holding, since)| {
            let Holding::Switch(switch) = holding else { return holding.sign().map(side_of_sign) };
            let turns = facts.held.is_down && context.now - since >= wait_to_turn(context);
            turns.then(|| if is_armed(context) { self.armed } else { side_of(switch) })
        });
        // The last direction to be pressed wins over one that is still held.
        self.tapped.map(|(side, _)| side).or(held)
    }

    fn tick(&mut self, facts: &Facts<'_>, requests: &mut Requests) {
        let (context, since) = (facts.context, facts.layout.since);
        // A race is never silent for long, so speech can put the check-in off only so far.
        let most_delay = match self.steering.is_in_danger {
            Some(true) => 0,
            None => CHECK_IN,
            Some(false) => 5 * CHECK_IN,
        };
        let spoken = facts.quiet.all.unwrap_or(context.now);
        let quiet =
            self.calls.last().max(self.last_told).max(spoken).clamp(since, since + most_delay);
        let is_idle = facts.held.press.is_none() && context.now >= quiet + CHECK_IN;
        if is_idle && context.profile.scans() {
            return requests.push(Request::Open(Page::CheckIn));
        }
        if let Some(side) = self.wheel(facts) {
            requests.push(Action::Steer(side));
        }
        let tapped = self.tapped.filter(|&(_, ticks)| ticks > 1);
        self.tapped = tapped.map(|(side, ticks)| (side, ticks - 1));
    }
}

impl Running for SteeringWidget {
    fn add_to(&self, context: &Context, mut screen: Screen) -> Screen {
        let words = &context.words;
        screen.tick = stretched(context, screen.tick);
        (screen.in_motion, screen.no_panel) = (true, true);
        if is_listed(context) {
            // As commands, they lie in a row under the road, which keeps its size.
            let lane = |item: &Item| Command { item: item.clone(), ..Command::default() };
            screen.commands.splice(..0, self.steering.choices.iter().map(lane));
            screen.tick.take_if(|_| self.steering.fork.is_some());
            return screen.tap_only(false);
        }
        screen.tick.take_if(|_| self.calls.is_holding());
        let mut commands = Vec::from(nudge_commands(context, ["left", "right"]));
        if !context.profile.scans() {
            screen.is_pointed_at = true;
            screen.gestures = vec![context.hint("control.either-side", "steer")];
        }
        if !is_armed(context) {
            return set_in_motion(
                context,
                screen,
                commands,
                [words.get("left"), words.get("right")],
            );
        }
        let (label, sign) =
            (self.armed_label(context), if self.armed == Side::Left { -1 } else { 1 });
        let armed = Item::new("curbcut:armed", label).icon(Icon::Arrow(direction_of(sign)));
        let item = armed.does(Op::Mechanic(MechanicOp::Nudge(sign)));
        commands.push(Command { item, ..Command::default() });
        set_in_motion(context, screen, commands, [words.get("pause"), label])
    }

    fn handle(&mut self, event: Event<'_>, facts: &Facts<'_>, requests: &mut Requests) {
        let context = facts.context;
        match event {
            Event::Arrived => self.arrive(facts, requests),
            Event::BeforeInput(Input::Visible(true))
                if !context.is_visible && !context.is_shell_open() =>
            {
                requests.push(Announcement::Arrived(Some(Arrival::Return)))
            }
            Event::Perform(Op::Mechanic(MechanicOp::Nudge(sign))) => {
                self.calls.end(requests);
                if !self.grip.was_held_by_pointer(context.now) {
                    self.tap(context, side_of_sign(sign), requests);
                }
            }
            Event::Input(Input::Point(Point { gesture: Gesture::Down, at, frame, .. }))
                if context.screen.is_pointed_at && context.is_in_play() =>
            {
                self.calls.end(requests);
                self.tap(
                    context,
                    if at.0 < frame.0 / 2.0 { Side::Left } else { Side::Right },
                    requests,
                );
            }
            Event::SwitchDown if context.top().driven.is_some() => {
                self.switch_down(facts, requests)
            }
            Event::SwitchDown => self.press_during_call(facts, requests),
            Event::SwitchUp(at) => self.switch_up(context, at, requests),
            Event::Tick if !is_listed(context) => self.tick(facts, requests),
            Event::Update => self.update(facts, requests),
            _ => {}
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.calls.deadline()
    }

    fn whereabouts(&self, context: &Context) -> String {
        let mut text = self.lane_in_words(context);
        context.words.append(&mut text, self.steering.fork.as_ref().map_or("", |(_, call)| call));
        text
    }

    fn position(&self) -> usize {
        (self.armed == Side::Right).into()
    }

    fn marker(&self) -> Option<Marker> {
        self.marker
    }
}

/// The game's period between ticks, at the player's own speed.
fn stretched(context: &Context, period: Option<u32>) -> Option<u32> {
    let stretches = if is_listed(context) { LIST_STRETCHES } else { STRETCHES };
    Some(period?.saturating_mul(stretches[context.profile.mechanics.driving_speed as usize]) / 100)
}

fn side_of(switch: Switch) -> Side {
    if switch == Switch::Step { Side::Left } else { Side::Right }
}

fn side_of_sign(sign: i8) -> Side {
    if sign < 0 { Side::Left } else { Side::Right }
}
