//! The controls: turn raw keys, buttons, axes and pointers into clean gestures.

mod gamepads;
mod opener;
mod pad;
mod pointer;
mod press;
mod source;
mod strays;
mod switches;
#[cfg(test)]
mod tests;
mod tremor;

pub(crate) use source::Source;

use crate::context::Context;
use crate::control_names::{self, Names};
use crate::earliest;
use crate::facts::{Held, Keys};
use crate::keymap::Keymap;
use crate::profile::{Switch, Target};
use crate::protocol::{GamepadState, Input, Key};
use crate::request::Adjustment;
use crate::{Button, Command, Device, Millis};
use gamepads::Gamepads;
use opener::Opener;
use pad::Pad;
use pointer::Pointer;
use press::Press;
use strays::Strays;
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
    /// The keys and contacts that went down as ours, whose releases are ours too.
    claimed: Vec<Source>,
    gamepads: Gamepads,
    pad: Pad,
    pointer: Pointer,
    tremor: Tremor,
    opener: Option<Opener>,
    filter: SwitchFilter,
    press: Option<Press>,
    /// How far the hold towards pausing has got, as a percentage.
    hold: Option<u8>,
    strays: Strays,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            keymap: Keymap::default(),
            translation: None,
            device: Device::Keyboard,
            claimed: Vec::new(),
            gamepads: Gamepads::default(),
            pad: Pad::default(),
            pointer: Pointer::default(),
            tremor: Tremor::default(),
            opener: None,
            filter: SwitchFilter::default(),
            press: None,
            hold: None,
            strays: Strays::default(),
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

    pub fn key_down(&mut self, context: &Context, key: Key) -> KeyDown {
        let names = Names::of_key(&key);
        // Tab, chords and the browser's own function keys go on as usual.
        let is_browsers = matches!(key.code.as_str(), "Tab" | "F5" | "F11" | "F12");
        let may_be_switch =
            !(key.ctrl || key.alt || is_browsers || control_names::is_modifier(&key.code));
        let source = Source::Key(key.code);
        // Some switch interfaces repeat a held key without saying so.
        let is_down = self.claimed.contains(&source);
        if is_down || key.meta {
            return KeyDown::Ignored(is_down);
        }
        // A repeat counts here, since the press may have begun on the page before.
        self.strays.key_down(context, source.control());
        let target = self.resolve(&names);
        if key.repeat {
            return KeyDown::Ignored(target.is_some());
        }
        KeyDown::New(Down { source, names, target, may_be_switch, is_click: false })
    }

    /// A mouse button or a touch, which can be a switch and nothing else.
    pub fn contact_down(&self, source: Source, is_click: bool) -> Down {
        let names = Names::plain(source.control());
        Down { target: self.resolve(&names), source, names, may_be_switch: true, is_click }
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
        (changes.is_new && has_started, if is_trusted { changes.pressed } else { Vec::new() })
    }

    pub fn gamepad_down(&self, context: &Context, state: &GamepadState, control: String) -> Down {
        // Without a mapping, an axis may be a pedal: only a binding makes it a direction.
        let is_bound = context.profile.bindings.own.iter().any(|(own, _)| *own == control);
        let is_usable = state.standard || is_bound || !control.starts_with("Axis");
        let (names, may_be_switch) = (Names::plain(&control), control.starts_with("Button"));
        let target = self.resolve(&names).filter(|_| is_usable);
        Down {
            source: Source::Gamepad(state.index, control),
            names,
            target,
            may_be_switch,
            is_click: false,
        }
    }

    pub fn remove_gamepad(&mut self, index: u32) {
        self.gamepads.remove(index);
    }

    fn resolve(&self, names: &Names) -> Option<Target> {
        self.translation.as_ref().unwrap_or(&self.keymap).resolve(names).cloned()
    }

    /// Notes that somebody took this key or contact.
    pub fn claim(&mut self, source: Source) {
        self.claimed.push(source);
    }

    /// Counts a press towards finding a switch that the profile does not know. Returns whether it
    /// has now come often enough, with no use, to be one. A press for which `counts` is false
    /// starts the count again.
    pub fn is_repeated_unused_press(&mut self, down: &Down, counts: bool) -> bool {
        // A key that a translation leaves to a framed game has a use there.
        let is_left = self.translation.is_some() && self.keymap.resolve(&down.names).is_some();
        let is_unused = down.target.is_none() && !is_left && counts;
        self.strays.is_repeated_unused_press(down.source.control(), is_unused)
    }

    /// A direct player's Enter, once it has been held for so long that it must be a switch.
    pub fn take_held_enter(&mut self, context: &Context) -> Option<Source> {
        self.strays.take_held_enter(context)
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
        self.pad.press(context.now, source, button).then_some(Gesture::Button(button))
    }

    /// Puts a switch that has gone down through the filter. Returns whether the press counts.
    pub fn filter_press(&mut self, context: &Context, source: Source, switch: Switch) -> bool {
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

    /// Takes a press as the control to bind to `target`, so that its release does nothing more.
    /// Returns false for a bounce of the switch that asked for the binding.
    pub fn take_for_binding(&mut self, context: &Context, down: &Down, target: &Target) -> bool {
        if let Some(&Target::Switch(switch)) = self.keymap.resolve(&down.names)
            && !self.filter.press(context.now, down.source.clone(), switch)
        {
            return false;
        }
        if let Target::Switch(switch) = *target {
            self.filter.absorb(down.source.clone(), switch);
        }
        true
    }

    /// Takes a press as a new player's switch, so that its bounce and its release do nothing.
    pub fn take_for_learning(&mut self, source: Source) {
        self.drop_press();
        self.filter.absorb(source, Switch::Select);
    }

    /// Returns whether it had gone down as ours.
    pub fn release(&mut self, context: &Context, source: &Source) -> bool {
        let was_ours = self.claimed.contains(source);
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
        self.claimed.contains(source)
    }

    fn let_go(&mut self, context: &Context, is_released: impl Fn(&Source) -> bool) {
        self.claimed.retain(|source| !is_released(source));
        self.strays.release(&is_released);
        self.pad.release(context.now, &is_released);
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
            Adjustment::DelayEnterHold(delay) => self.strays.delay_enter(delay),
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
        self.press.take()?.release(context, at)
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
            self.strays.deadline(context),
        ];
        earliest(&deadlines)
    }
}
