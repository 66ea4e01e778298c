//! Reads raw keys, gamepads and contacts: which control has gone down, and what it is bound to.

use super::{Controls, Source};
use crate::Millis;
use crate::context::Context;
use crate::control_names::{self, Names};
use crate::profile::Target;
use crate::protocol::{GamepadState, Key};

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

impl Controls {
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
}
