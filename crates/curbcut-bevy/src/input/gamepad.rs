//! Gives Bevy's gamepads the numbers that browsers do, so that a profile's bindings suit both.

use bevy::input::gamepad::{GamepadConnection, GamepadEvent};
use bevy::prelude::*;
use curbcut::host::{GamepadState, Input};

/// The standard mapping, and then the buttons that it lacks.
const BUTTONS: [GamepadButton; 19] = {
    use GamepadButton::*;
    [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
        Mode,
        C,
        Z,
    ]
};
/// Each with its sign, since Bevy's y grows upwards.
const AXES: [(GamepadAxis, f32); 4] = [
    (GamepadAxis::LeftStickX, 1.0),
    (GamepadAxis::LeftStickY, -1.0),
    (GamepadAxis::RightStickX, 1.0),
    (GamepadAxis::RightStickY, -1.0),
];

#[derive(Default)]
pub struct Gamepads(Vec<(Entity, GamepadState)>);

impl Gamepads {
    /// `None` if nothing has changed.
    pub fn read(&mut self, event: &GamepadEvent) -> Option<Input> {
        match event {
            GamepadEvent::Connection(event)
                if event.connection == GamepadConnection::Disconnected =>
            {
                let place = self.0.iter().position(|(pad, _)| *pad == event.gamepad)?;
                Some(Input::GamepadGone(self.0.remove(place).1.index))
            }
            GamepadEvent::Connection(event) => self.change(event.gamepad, |_| {}),
            GamepadEvent::Button(event) => {
                let number = match event.button {
                    GamepadButton::Other(number) => BUTTONS.len() + usize::from(number),
                    button => BUTTONS.iter().position(|each| *each == button)?,
                };
                self.change(event.entity, |pad| {
                    pad.buttons.resize(pad.buttons.len().max(number + 1), false);
                    pad.buttons[number] = event.state.is_pressed();
                })
            }
            GamepadEvent::Axis(event) => {
                let number = AXES.iter().position(|(axis, _)| *axis == event.axis)?;
                self.change(event.entity, |pad| pad.axes[number] = event.value * AXES[number].1)
            }
        }
    }

    fn change(&mut self, entity: Entity, change: impl FnOnce(&mut GamepadState)) -> Option<Input> {
        let old = self.0.extract_if(.., |(pad, _)| *pad == entity).next().map(|(_, state)| state);
        let mut new = old.clone().unwrap_or_else(|| GamepadState {
            index: entity.index_u32(),
            standard: true,
            buttons: vec![false; BUTTONS.len()],
            axes: vec![0.0; AXES.len()],
        });
        change(&mut new);
        self.0.push((entity, new.clone()));
        (old.as_ref() != Some(&new)).then_some(Input::Gamepad(new))
    }
}
