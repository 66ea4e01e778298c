//! The controls: turn raw keys, buttons, axes and pointers into clean gestures.

mod enter_hold;
mod finding;
mod gamepads;
mod holds;
mod opener;
mod pad;
mod pointer;
mod press;
mod reading;
mod source;
mod streak;
mod strokes;
mod switches;
#[cfg(test)]
mod tests;
mod tremor;

pub(crate) use reading::{Down, KeyDown};
pub(crate) use source::Source;

use crate::context::Context;
use crate::earliest;
use crate::facts::{self, Held, Keys};
use crate::keymap::Keymap;
use crate::profile::{Moves, Switch, Target};
use crate::protocol::{Input, Phase};
use crate::request::Adjustment;
use crate::{Button, Command, Device, Millis};
use enter_hold::EnterHold;
use gamepads::Gamepads;
use holds::Holds;
use opener::Opener;
use pad::Pad;
use pointer::Pointer;
use press::Press;
use streak::Streak;
use strokes::Strokes;
use switches::SwitchFilter;
use tremor::Tremor;

/// What a press has come to, once it is through the filter.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Gesture {
    Button(Button),
    /// The shortcut of the command with this id.
    Command(String),
    /// The control that opened this screen was pressed again, and would undo something here.
    StrayUndo,
    /// A switch acts, with the id that was highlighted as it went down.
    Switch(Switch, Option<String>),
    /// A switch was let go before the player's minimum press.
    TooShort,
    /// The step switch is being held.
    StepBack,
    /// The select switch is being held, and is this far towards pausing.
    Holding {
        beat: u8,
        percent: u8,
    },
    /// The select switch has been held for long enough to pause.
    LongHold,
}

#[derive(Clone, Debug)]
pub(crate) struct Controls {
    keymap: Keymap,
    /// Stands in for the keymap for the length of one input, if a widget asks for that.
    translation: Option<Keymap>,
    /// The kind that was used last.
    device: Device,
    holds: Holds,
    gamepads: Gamepads,
    pad: Pad,
    pointer: Pointer,
    tremor: Tremor,
    opener: Option<Opener>,
    filter: SwitchFilter,
    press: Option<Press>,
    /// How far the hold towards pausing has got, as a percentage.
    hold: Option<u8>,
    enter_hold: EnterHold,
    strokes: Strokes,
    streak: Streak,
    /// What named the last whole stroke of the streak; empty if there has been none.
    streak_control: String,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            keymap: Keymap::default(),
            translation: None,
            device: Device::Keyboard,
            holds: Holds::default(),
            gamepads: Gamepads::default(),
            pad: Pad::default(),
            pointer: Pointer::default(),
            tremor: Tremor::default(),
            opener: None,
            filter: SwitchFilter::default(),
            press: None,
            hold: None,
            enter_hold: EnterHold::default(),
            strokes: Strokes::default(),
            streak: Streak::default(),
            streak_control: String::new(),
        }
    }

    pub fn set_keymap(&mut self, keymap: Keymap) {
        (self.keymap, self.translation) = (keymap, None);
    }

    pub fn keys(&self) -> Keys<'_> {
        Keys { keymap: &self.keymap, device: self.device }
    }

    pub fn held(&self) -> Held<'_> {
        Held {
            press: self.press.as_ref().map(Press::facts),
            is_down: self.filter.is_down(),
            ignored_until: self.filter.ignored_until(),
            buttons: self.pad.held(),
            pointer: self.pointer.down_on(),
        }
    }

    /// How far the hold towards pausing has got, as a percentage.
    pub fn hold(&self) -> Option<u8> {
        self.hold
    }

    /// The buttons of the on-screen pad that a finger is on.
    pub fn touched(&self) -> Vec<Button> {
        self.pad.touched()
    }

    pub fn use_device(&mut self, device: Device) {
        self.device = device;
    }

    /// Notes that somebody took this control, so that its release is ours too.
    pub fn claim(&mut self, context: &Context, source: &Source) {
        self.holds.claim(context.now, source, None);
    }

    /// A direct player's Enter, once it has been held for so long that it must be a switch.
    pub fn take_held_enter(&mut self, context: &Context) -> Option<Source> {
        self.enter_hold.take_if_due(context)
    }

    /// Presses a button or a shortcut.
    pub fn press(&mut self, context: &Context, source: Source, target: Target) -> Option<Gesture> {
        if !Opener::press(&mut self.opener, context, &source, &target) {
            return Some(Gesture::StrayUndo);
        }
        let button = match target {
            Target::Switch(_) => return None,
            Target::Button(button) => button,
            Target::Command { id, .. } => {
                let command = context.top().commands.iter().find(|it| it.item.id == id);
                // A key for a move is that direction, so that it repeats as the direction does.
                match command.and_then(Command::direction) {
                    Some(direction) => direction.into(),
                    None => return Some(Gesture::Command(id)),
                }
            }
        };
        self.holds.claim(context.now, &source, Some(Target::Button(button)));
        self.pad.press(context.now, source, button).then_some(Gesture::Button(button))
    }

    /// Puts a switch that has gone down through the filter. Returns whether the press counts.
    pub fn filter_press(&mut self, context: &Context, source: Source, switch: Switch) -> bool {
        self.holds.claim(context.now, &source, Some(Target::Switch(switch)));
        let counts = self.filter.press(context.now, source, switch);
        // A pointer whose release never came would hold the scan still for good.
        if counts {
            self.pointer.cancel();
        }
        counts
    }

    /// Starts to time a press that counts. `target` is the id that it would select.
    pub fn begin_press(
        &mut self,
        context: &Context,
        switch: Switch,
        target: Option<String>,
        acts: bool,
    ) {
        self.press = Some(Press::new(context, switch, target, acts));
    }

    /// Whether this is only a bounce of the switch that has just asked for a key to be bound.
    pub fn is_bounce(&mut self, context: &Context, down: &Down) -> bool {
        let Some(&Target::Switch(switch)) = self.keymap.resolve(&down.names) else { return false };
        !self.filter_press(context, down.source.clone(), switch)
    }

    /// Returns whether it had gone down as ours.
    pub fn release(&mut self, context: &Context, source: &Source) -> bool {
        let was_ours = self.holds.is_claimed(source);
        self.strokes.release(context.now, source);
        self.let_go(context, |held| held == source);
        self.filter.release(context.now, source);
        was_ours
    }

    /// Drops whatever these sources hold, so that it selects nothing. Returns whether that ended
    /// the press of a switch.
    pub fn cancel(&mut self, context: &Context, is_lost: impl Fn(&Source) -> bool) -> bool {
        self.let_go(context, &is_lost);
        let has_ended = self.filter.cancel(&is_lost);
        if has_ended {
            self.drop_press();
        }
        has_ended
    }

    pub fn cancel_everything(&mut self, context: &Context) {
        self.cancel(context, |_| true);
        self.drop_press();
        self.pointer.cancel();
    }

    pub fn is_claimed(&self, source: &Source) -> bool {
        self.holds.is_claimed(source)
    }

    fn let_go(&mut self, context: &Context, is_released: impl Fn(&Source) -> bool) {
        self.holds.release(&is_released);
        self.enter_hold.release(&is_released);
        self.pad.release(context.now, &is_released);
    }

    /// Sets aside whatever is stuck, or has long been in the way of a press of `wanted`. Each does
    /// nothing more until it comes up. Returns them, each with whether that is news to the player.
    pub fn set_aside(&mut self, context: &Context, wanted: Option<&Target>) -> Vec<(Source, bool)> {
        let stuck = self.holds.set_aside(context, wanted);
        let set_aside = |source: Source| {
            self.pad.release(context.now, |held| *held == source);
            if self.filter.cancel(|held| *held == source) {
                self.drop_press();
            }
            match &source {
                Source::Gamepad(index, control) => self.gamepads.set_aside(*index, control),
                source if *source == Source::POINTER => self.pointer.cancel(),
                _ => {}
            }
            let is_news = self.holds.is_news(&source);
            (source, is_news)
        };
        stuck.into_iter().map(set_aside).collect()
    }

    /// Follows a pointer that is no switch. The scan stands still while one is down.
    fn hold_pointer(&mut self, context: &Context, phase: Phase) {
        self.holds.release(|source| *source == Source::POINTER);
        if phase == Phase::Down {
            self.holds.claim(context.now, &Source::POINTER, Some(Target::Button(Button::A)));
        }
    }

    fn drop_press(&mut self) {
        (self.press, self.hold) = (None, None);
    }

    /// Makes a switch that is down do nothing more.
    pub fn spend_press(&mut self) {
        self.press.iter_mut().for_each(Press::spend);
        self.hold = None;
    }

    /// Makes the buttons and the pointer that are down do nothing more.
    pub fn forget_held(&mut self) {
        self.pad.forget();
        self.pointer.cancel();
        self.hold = None;
    }

    /// Notes any input. Returns false for one that is to be dropped as a tremor.
    pub fn admit(&mut self, context: &Context, input: &Input) -> bool {
        if matches!(input, Input::Pointer { .. } | Input::Activate(_)) {
            self.opener = None;
        }
        self.tremor.admit(context, input)
    }

    /// The pointer has moved onto this id, or onto none. Returns whether it may dwell there.
    pub fn hover(&mut self, id: Option<&str>) -> bool {
        self.device = Device::Pointer;
        self.tremor.hover(id)
    }

    /// Returns the id that the pointer may now dwell on, if this move has ended its rest.
    pub fn move_pointer(&mut self, at: (f32, f32)) -> Option<String> {
        self.tremor.move_to(at)
    }

    /// Where the pointer was as the top screen opened, for a player who is using one.
    pub fn opened_at(&self) -> Option<(f32, f32)> {
        self.tremor.opened_at()
    }

    /// Whether the pointer is still there.
    pub fn has_pointer_stayed(&self) -> bool {
        self.tremor.has_stayed()
    }

    /// Another screen has opened, which the press that opened it must not act on again.
    pub fn arrive(&mut self, context: &Context) {
        self.tremor.arrive(matches!(self.device, Device::Pointer | Device::Touch));
        self.opener.iter_mut().for_each(|opener| opener.arrive(context.now));
    }

    pub fn adjust(&mut self, context: &Context, adjustment: Adjustment) {
        match adjustment {
            Adjustment::Spend => self.spend_press(),
            Adjustment::NoClick => self.pointer.cancel(),
            Adjustment::IgnoreDoubleTap => self.tremor.flip(),
            Adjustment::DelayEnterHold(delay) => self.enter_hold.delay(delay),
            Adjustment::NotASwitch => self.streak.refuse(),
            Adjustment::ReleaseSwitch => _ = self.release(context, &Source::ON_SCREEN_SWITCH),
            Adjustment::Translate(how) => self.translation = Some(self.keymap.translated(how)),
            _ => self.press.iter_mut().for_each(|press| press.adjust(adjustment)),
        }
    }

    pub fn end_translation(&mut self) {
        self.translation = None;
    }

    /// When the switch came up, once it has stayed up for long enough that this was no bounce.
    pub fn settle_release(&mut self, context: &Context) -> Option<Millis> {
        self.filter.settle(context.now, context.profile.lockout.into())
    }

    /// Ends the press that was released at this time.
    pub fn end_press(&mut self, context: &Context, at: Millis) -> Option<Gesture> {
        self.hold = None;
        let press = self.press.take()?;
        if is_all_it_takes(context, press.facts(), at) {
            self.streak.end(context.now);
        }
        press.release(context, at)
    }

    /// What a switch that is being held has come to by now.
    pub fn run_hold(&mut self, context: &Context) -> Option<Gesture> {
        let is_due = context.is_due(self.hold_deadline(context));
        let gesture = self.press.as_mut().filter(|_| is_due)?.hold(context);
        match gesture {
            Gesture::Holding { percent, .. } => self.hold = Some(percent),
            Gesture::LongHold => self.hold = None,
            _ => {}
        }
        Some(gesture)
    }

    /// A held direction, if it is time for it to repeat.
    pub fn run_repeat(&mut self, context: &Context) -> Option<Gesture> {
        context.is_due(self.repeat_deadline(context)).then_some(())?;
        self.pad.repeat(context.now).map(Gesture::Button)
    }

    /// When a switch that has come up will count as released.
    pub fn release_deadline(&self) -> Option<Millis> {
        self.filter.deadline()
    }

    fn hold_deadline(&self, context: &Context) -> Option<Millis> {
        self.press.as_ref().filter(|_| self.filter.is_down())?.deadline(context)
    }

    fn repeat_deadline(&self, context: &Context) -> Option<Millis> {
        self.pad.next_repeat(|device| context.top().repeats_on(device))
    }

    pub fn deadline(&self, context: &Context) -> Option<Millis> {
        let deadlines = [
            self.release_deadline(),
            self.hold_deadline(context),
            self.repeat_deadline(context),
            self.enter_hold.deadline(context),
            self.holds.deadline(context),
            self.strokes.deadline(),
        ];
        earliest(&deadlines)
    }
}

/// Whether a press that ended at this time is of the one kind that the scheme needs.
fn is_all_it_takes(context: &Context, press: facts::Press, ended: Millis) -> bool {
    let (profile, rules) = (&context.profile, context.rules());
    let shortest = if rules.moves == Moves::WhileHeld { profile.scan } else { profile.min_press };
    let is_one_switch = profile.scans() && !rules.has_two_switches();
    is_one_switch && press.switch == Switch::Select && ended >= press.since + Millis::from(shortest)
}
