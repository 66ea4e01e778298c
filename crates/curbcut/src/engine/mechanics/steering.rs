//! Runs a screen's steering: by armed direction, two switches, a pad, or a list of lanes.

use super::super::output::Arrival;
use super::super::scan::CHECK_IN;
use super::{Engine, Grip, Move, SIDEWAYS, way_of};
use crate::host::Input;
use crate::mechanics::{Marker, Mechanic, Side, Steering};
use crate::profile::{Profile, Scheme, Switch};
use crate::screen::{Behaviour, Event, check_length};
use crate::shell::{Context, Op, Page};
use crate::{Action, Command, Cue, Icon, Item, Millis, Screen, Sound};
use std::any::Any;
use std::sync::Arc;

/// For each speed, the length of a tick as a percentage of the game's own.
const STRETCHES: [u32; 4] = [250, 175, 133, 100];
/// A list asks for no reaction, and a long wait between its forks is dull.
const LIST_STRETCHES: [u32; 4] = [140, 125, 110, 100];
/// An armed press that is shorter than this only swaps. A slow hand takes 600 ms over a tap.
const TAPS: [Millis; 4] = [650, 650, 300, 150];
/// No turn needs longer, so until then a hold is not taken for the start of a pause.
const LONGEST_TURN: Millis = 2000;

fn is_armed(profile: &Profile) -> bool {
    profile.scans() && profile.scheme != Scheme::TwoSwitch && !Mechanic::Steering.is_listed(profile)
}

/// How long a switch is down before it turns the car.
fn wait_to_turn(profile: &Profile) -> Millis {
    let tap = if is_armed(profile) { TAPS[profile.mechanics.driving_speed as usize] } else { 0 };
    // A press that only just counts must have room to end.
    tap.max(Millis::from(profile.min_press) + tap / 2)
}

impl Behaviour for Steering {
    fn is_same(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn items(&self) -> &[Item] {
        &self.choices
    }

    fn check(&self) -> Result<(), String> {
        match &self.fork {
            _ if self.lane >= self.lanes || self.lanes > 100 => {
                Err("its steering needs 1 to 100 lanes, and the car in one of them".into())
            }
            Some((id, _)) if self.choices.is_empty() => {
                Err(format!("the fork \"{id}\" has no choices, so a list could never pass it"))
            }
            Some((_, call)) => check_length(call),
            None => Ok(()),
        }
    }

    fn dress(&self, context: &Context, mut screen: Screen) -> Screen {
        let (profile, words) = (&context.profile, &context.words);
        let is_listed = Mechanic::Steering.is_listed(profile);
        let stretches = if is_listed { LIST_STRETCHES } else { STRETCHES };
        let stretch = stretches[profile.mechanics.driving_speed as usize];
        screen.tick = screen.tick.map(|period| period.saturating_mul(stretch) / 100);
        (screen.in_motion, screen.no_panel) = (true, true);
        if is_listed {
            // As commands, they lie in a row under the road, which keeps its size.
            let lane = |item: &Item| Command { item: item.clone(), ..Command::default() };
            screen.commands.splice(..0, self.choices.iter().map(lane));
            screen.tick.take_if(|_| self.fork.is_some());
            return screen.tap_only(false);
        }
        screen.tick.take_if(|_| context.motion.call.is_some());
        let mut commands = Vec::from(context.nudge_commands(["left", "right"]));
        if !is_armed(profile) {
            return context.set_in_motion(
                screen,
                commands,
                [words.get("left"), words.get("right")],
            );
        }
        let sign = if context.motion.leftwards { -1 } else { 1 };
        let label = words.get(if sign < 0 { "steer.left" } else { "steer.right" });
        let armed = Item::new("curbcut:armed", label).icon(Icon::Arrow(way_of(sign)));
        let item = armed.does(Op::Mechanic(Move::Nudge(sign)));
        commands.push(Command { item, ..Command::default() });
        context.set_in_motion(screen, commands, [words.get("pause"), label])
    }

    fn handle(self: Arc<Self>, engine: &mut Engine, event: Event<'_>) {
        match event {
            Event::Shown => engine.take_up_steering(&self),
            Event::Arrived => engine.arrive_at_wheel(&self),
            Event::Coming(Input::Visible(true)) if !engine.visible && engine.stack.is_empty() => {
                engine.turn.arrival = Some(Arrival::Return)
            }
            Event::Perform(Op::Mechanic(Move::Nudge(sign))) => {
                engine.take_move();
                engine.end_call();
                engine.turn.sounded = true;
                if !engine.was_held_by_pointer() {
                    engine.tap_wheel(&self, sign);
                }
            }
            Event::Pressed if engine.top().driven.is_some() => engine.press_to_steer(&self),
            Event::Pressed => engine.press_during_call(),
            Event::Released(at) => engine.release_wheel(at),
            Event::Tick => engine.steer(),
            Event::Look => engine.follow_steering(&self),
            _ => {}
        }
    }

    fn whereabouts(&self, context: &Context) -> String {
        let mut text = self.lane_in_words(context);
        context.words.append(&mut text, self.fork.as_ref().map_or("", |(_, call)| call));
        text
    }
}

impl Engine {
    fn take_up_steering(&mut self, steering: &Steering) {
        let before = self.field_before::<Steering>().map(|it| (it.lane, it.fork.clone()));
        match &before {
            None => {
                self.start_mechanic(Mechanic::Steering);
                self.context.motion.leftwards = self.resumed_bookmark().is_none();
            }
            Some((lane, _)) if *lane != steering.lane => self.context.motion.turn = None,
            Some(_) => {}
        }
        let id_of = |fork: &Option<(String, String)>| fork.as_ref().map(|(id, _)| id.clone());
        let is_new = before.is_none_or(|(_, fork)| id_of(&fork) != id_of(&steering.fork));
        self.context.motion.owes_call |= is_new;
    }

    fn follow_steering(&mut self, steering: &Steering) {
        self.offer_forms();
        self.follow_grip(&SIDEWAYS);
        self.tick_for(steering.lane as i32, steering.lanes as i32 - 1);
        self.call_new_fork(steering);
        self.follow_call();
        self.note_highlighted_lane();
        let leftwards = self.context.motion.leftwards;
        self.context.bookmark = (!leftwards).into();
        let side = if leftwards { Side::Left } else { Side::Right };
        let armed = Marker::Armed { side, turning: self.wheel().is_some() };
        self.marker = is_armed(&self.context.profile).then_some(armed);
    }

    fn arrive_at_wheel(&mut self, steering: &Steering) {
        self.context.motion.turn = None;
        self.recall_road(steering);
        self.explain(Mechanic::Steering);
        if is_armed(&self.context.profile) {
            self.say_side();
        }
        self.follow_call();
    }

    /// Turns until the lane changes, so that a tap or a bare click is enough.
    fn tap_wheel(&mut self, steering: &Steering, sign: i8) {
        let has_room =
            if sign < 0 { steering.lane > 0 } else { steering.lane + 1 < steering.lanes };
        let period = self.context.screen.tick.unwrap_or(1).max(1);
        self.context.motion.turn =
            Some((sign, if has_room { LONGEST_TURN as u32 / period } else { 1 }));
        if !has_room {
            self.play(Cue::Bump);
        }
    }

    fn press_to_steer(&mut self, steering: &Steering) {
        self.end_call();
        let is_armed = is_armed(&self.context.profile);
        let turned = self.now + wait_to_turn(&self.context.profile) + LONGEST_TURN;
        let Some(press) = &mut self.press else { return };
        press.next_beat = press.next_beat.map(|beat| beat.max(turned));
        if is_armed && press.switch == Switch::Step {
            press.next_beat = None;
        } else if let Some(switch) = self.grip_switch()
            && !is_armed
            && self.context.profile.min_press == 0
        {
            self.tap_wheel(steering, if switch == Switch::Step { -1 } else { 1 });
        }
    }

    /// Only a release gets here with its grip: a pause or a cancelled press has lost it.
    fn release_wheel(&mut self, at: Millis) {
        let is_switch = |(grip, _): &mut (Grip, Millis)| matches!(grip, Grip::Switch(_));
        let Some((_, since)) = self.context.motion.grip.take_if(is_switch) else { return };
        if at - since < self.context.profile.min_press.into() {
            self.play(Cue::Short);
        } else if is_armed(&self.context.profile) {
            self.context.motion.leftwards ^= true;
            self.rebuild();
            self.say_side();
        } else if Mechanic::Steering.is_listed(&self.context.profile) {
            self.release_during_call();
        }
    }

    fn say_side(&mut self) {
        let (key, pan, step) = match self.context.motion.leftwards {
            true => ("steer.left", -100, 2),
            false => ("steer.right", 100, 6),
        };
        self.play(Sound::from(Cue::Hold(step)).pan(pan));
        self.remark(&self.phrase(key));
    }

    /// The way that the player is turning now.
    fn wheel(&self) -> Option<i8> {
        let Context { motion, profile, .. } = &self.context;
        let held = motion.grip.filter(|&(grip, _)| self.holds(grip)).and_then(|(grip, since)| {
            let Grip::Switch(switch) = grip else { return grip.sign() };
            let is_left = if is_armed(profile) { motion.leftwards } else { switch == Switch::Step };
            let turns = self.switches.is_closed() && self.now - since >= wait_to_turn(profile);
            turns.then_some(if is_left { -1 } else { 1 })
        });
        // The last direction to be pressed wins over one that is still held.
        motion.turn.map(|(sign, _)| sign).or(held)
    }

    fn steer(&mut self) {
        if Mechanic::Steering.is_listed(&self.context.profile) {
            return;
        }
        // A race is never silent for long, so speech can put the check-in off only so far.
        let since = self.focus.since;
        let quiet = self.context.motion.called.clamp(since, since + CHECK_IN);
        let is_idle = self.press.is_none() && self.now >= quiet + CHECK_IN;
        if is_idle && self.context.profile.scans() {
            return self.open(Page::CheckIn);
        }
        if let Some(sign) = self.wheel() {
            self.actions.push(Action::Steer(if sign < 0 { Side::Left } else { Side::Right }));
        }
        let turn = &mut self.context.motion.turn;
        *turn = turn.filter(|&(_, ticks)| ticks > 1).map(|(sign, ticks)| (sign, ticks - 1));
    }
}
