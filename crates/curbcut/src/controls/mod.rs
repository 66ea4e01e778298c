//! The controls: turn raw keys, buttons, axes and pointers into clean gestures.

mod enter_hold;
mod finding;
mod gamepads;
mod holds;
mod opener;
mod pad;
mod pointer;
mod press;
mod source;
mod streak;
mod strokes;
mod switches;
#[cfg(test)]
mod tests;
mod tremor;

pub(crate) use source::Source;

use crate::context::Context;
use crate::control_names::{self, Names};
use crate::earliest;
use crate::facts::{self, Held, Keys};
use crate::keymap::Keymap;
use crate::profile::{Moves, Switch, Target};
use crate::protocol::{GamepadState, Input, Key, Phase};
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

/// A gamepad that turns up this early with a button down was held on the page before.
const START_UP: Millis = 500;

/// A control that has just gone down, before it is known who gets it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Down {
    pub source: Source,
    pub names: Names,
    /// What the keymap binds it to.
    pub target: Option<Target>,
    /// Whether it is of a kind that a switch interface sends.
    pub may_be_switch: bool,
    /// Whether it is a pointer's main button, on one of the game's buttons.
    pub is_click: bool,
    /// Where a pointer is, if the host knows.
    pub at: Option<(f32, f32)>,
    /// Whether it was down already, so that this is a repeat that the platform did not mark.
    pub is_repeat: bool,
}

impl Down {
    fn new(source: Source, names: Names, target: Option<Target>, may_be_switch: bool) -> Self {
        Self { source, names, target, may_be_switch, is_click: false, at: None, is_repeat: false }
    }

    /// The name that it would be bound under, as a switch. Shift makes no difference to a switch.
    pub fn control(&self) -> &str {
        let position = &self.names.position;
        position.strip_prefix("Shift+").unwrap_or(position)
    }
}

/// What a key going down comes to.
#[derive(Debug, PartialEq)]
pub(crate) enum KeyDown {
    New(Down),
    /// It is held, or is the system's. The flag says whether the host must keep it from the platform.
    Ignored(bool),
}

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

    pub fn key_down(&mut self, context: &Context, mut key: Key) -> KeyDown {
        key.ctrl = key.ctrl && !self.holds.has_stuck_modifier(context.now, "Control");
        key.alt = key.alt && !self.holds.has_stuck_modifier(context.now, "Alt");
        let names = Names::of_key(&key);
        // Tab, chords and the browser's own function keys go on as usual.
        let is_browsers = matches!(key.code.as_str(), "Tab" | "F5" | "F11" | "F12");
        let may_be_switch =
            !(key.ctrl || key.alt || is_browsers || control_names::is_modifier(&key.code));
        let source = Source::Key(key.code);
        // Some switch interfaces repeat a held key without saying so.
        let is_down = self.holds.is_claimed(&source);
        if is_down || key.meta {
            return KeyDown::Ignored(is_down);
        }
        // A repeat counts here, since the press may have begun on the page before.
        let is_repeat = !self.holds.press(context.now, &source);
        if !is_repeat {
            self.enter_hold.key_down(context, source.control());
        }
        let target = self.resolve(&names);
        if key.repeat {
            self.hold_unused(context, &source, target.as_ref());
            return KeyDown::Ignored(target.is_some());
        }
        KeyDown::New(Down { is_repeat, ..Down::new(source, names, target, may_be_switch) })
    }

    /// Watches a control that was down when it was first seen, since it may be stuck.
    fn hold_unused(&mut self, context: &Context, source: &Source, target: Option<&Target>) {
        if target.is_some() {
            self.holds.claim(context.now, source, target.cloned());
        }
    }

    /// A mouse button or a touch, which can be a switch and nothing else.
    pub fn contact_down(&self, source: Source, is_click: bool) -> Down {
        let names = Names::plain(source.control());
        let target = self.resolve(&names);
        Down { is_click, at: self.tremor.position(), ..Down::new(source, names, target, true) }
    }

    /// Returns whether the gamepad has just been plugged in, and the controls that went down on it.
    pub fn read_gamepad(&mut self, context: &Context, state: &GamepadState) -> (bool, Vec<String>) {
        let changes = self.gamepads.read(state, context.profile.dead_zone as f32 / 100.0);
        for control in changes.released {
            self.release(context, &Source::Gamepad(state.index, control));
        }
        let has_started = context.now >= START_UP;
        // A pad without a mapping may have a button that rests down.
        let is_trusted = !changes.is_new || has_started && state.standard;
        if is_trusted {
            return (changes.is_new && has_started, changes.pressed);
        }
        for control in changes.pressed.into_iter().filter(|_| state.standard) {
            let target = self.resolve(&Names::plain(&control));
            self.hold_unused(context, &Source::Gamepad(state.index, control), target.as_ref());
        }
        (has_started, Vec::new())
    }

    pub fn gamepad_down(&self, context: &Context, state: &GamepadState, control: String) -> Down {
        // Without a mapping, an axis may be a pedal: only a binding makes it a direction.
        let is_bound = context.profile.bindings.own.iter().any(|(own, _)| *own == control);
        let is_usable = state.standard || is_bound || !control.starts_with("Axis");
        let (names, may_be_switch) = (Names::plain(&control), control.starts_with("Button"));
        let target = self.resolve(&names).filter(|_| is_usable);
        Down::new(Source::Gamepad(state.index, control), names, target, may_be_switch)
    }

    pub fn remove_gamepad(&mut self, index: u32) {
        self.gamepads.remove(index);
    }

    fn resolve(&self, names: &Names) -> Option<Target> {
        self.translation.as_ref().unwrap_or(&self.keymap).resolve(names).cloned()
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
