//! Keys, and what a browser would do with those that the engine leaves: Tab, and typing.

use crate::host;
use crate::output::Shown;
use bevy::input::keyboard::{Key as Printed, KeyboardInput};
use bevy::prelude::*;
use curbcut::Millis;
use curbcut::host::{Input, Key};

#[derive(Default)]
pub struct Keyboard {
    /// The modifiers that are down, by position and by meaning. AltGr means neither Alt nor Ctrl.
    modifiers: Vec<(KeyCode, Printed)>,
    /// Whether the text field has the keys.
    is_typing: bool,
}

impl Keyboard {
    pub fn read(&mut self, world: &mut World, at: Millis, event: &KeyboardInput) {
        let printed = &event.logical_key;
        let is_meta = matches!(printed, Printed::Super | Printed::Meta);
        self.modifiers.retain(|(code, _)| *code != event.key_code);
        if !event.state.is_pressed() {
            // macOS sends no release for a key that is let go while Command is down.
            if is_meta {
                host::input(world, at, Input::KeysLost);
            }
            host::input(world, at, Input::KeyUp(code_of(event)));
            return;
        }
        if is_meta || matches!(printed, Printed::Control | Printed::Alt | Printed::Shift) {
            self.modifiers.push((event.key_code, printed.clone()));
        }

        let holds = |modifier: Printed| self.modifiers.iter().any(|(_, held)| *held == modifier);
        let key = Key {
            code: code_of(event),
            key: name_of(printed),
            ctrl: holds(Printed::Control),
            alt: holds(Printed::Alt),
            shift: holds(Printed::Shift),
            meta: holds(Printed::Super) || holds(Printed::Meta),
            repeat: event.repeat,
        };
        let is_chord = key.ctrl || key.alt || key.meta;
        if !is_chord && self.type_into_field(world, at, event) {
            return;
        }
        let tab = (key.code == "Tab" && !is_chord).then_some(key.shift);
        if !host::input(world, at, Input::KeyDown(key))
            && let Some(backwards) = tab
        {
            let next = world.resource::<Shown>().after_highlight(backwards);
            host::input(world, at, Input::Focus(next));
        }
    }

    /// Returns whether the key was the field's. A letter may be a switch, so never while scanning.
    fn type_into_field(&mut self, world: &mut World, at: Millis, event: &KeyboardInput) -> bool {
        let view = &world.resource::<Shown>().view;
        let field = view.panel.as_ref().and_then(|panel| panel.field.clone());
        let was_typing = std::mem::take(&mut self.is_typing);
        let Some(mut field) = field.filter(|_| !view.scanning) else { return false };
        match &event.logical_key {
            Printed::Character(printed)
                if !was_typing && !field.is_started_by(&code_of(event), printed) =>
            {
                return false;
            }
            Printed::Character(printed) => field.text += event.text.as_ref().unwrap_or(printed),
            Printed::Space if was_typing => field.text.push(' '),
            Printed::Backspace if was_typing => _ = field.text.pop(),
            Printed::Enter if was_typing => {
                host::input(world, at, Input::Activate(field.accept));
                return true;
            }
            Printed::Shift | Printed::AltGraph | Printed::CapsLock | Printed::Dead(_) => {
                self.is_typing = was_typing;
                return false;
            }
            _ => return false,
        }
        self.is_typing = true;
        host::input(world, at, Input::Typed(field.text));
        true
    }
}

/// Bevy names the positions as browsers do, but for one key. Switch software may send none.
fn code_of(event: &KeyboardInput) -> String {
    match (event.key_code, &event.logical_key) {
        (KeyCode::SuperLeft, _) => "MetaLeft".into(),
        (KeyCode::SuperRight, _) => "MetaRight".into(),
        (KeyCode::Unidentified(_), Printed::Character(text)) => {
            format!("Key{}", text.to_uppercase())
        }
        (KeyCode::Unidentified(_), printed) => format!("{printed:?}"),
        (code, _) => format!("{code:?}"),
    }
}

fn name_of(printed: &Printed) -> String {
    match printed {
        Printed::Character(text) => text.to_string(),
        Printed::Space => " ".into(),
        named => format!("{named:?}"),
    }
}
