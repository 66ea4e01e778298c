//! The simulated keyboard, gamepad, on-screen pad and screen reader.

use super::Sim;
use crate::context::SWITCH_QUESTION;
use crate::host::{GamepadState, Input, Phase};
use crate::testing::{Effort, keys};
use crate::{Button, Device, Game, Millis};

/// How long a tap stays down, and how long the hand then rests: enough for the default filter.
const TAP: Millis = 80;
const REST: Millis = 270;
/// In pixels, on the on-screen pad.
const BUTTON_WIDTH: f32 = 44.0;
const BELOW_THE_GAME: f32 = 1000.0;

impl<G: Game> Sim<G> {
    /// Presses a key and leaves it down. Returns whether the engine claimed it.
    pub fn down(&mut self, key: &str) -> bool {
        self.note(format!("down {key}"), 0);
        self.input(Input::KeyDown(keys::key(key)))
    }

    /// Lets a key up.
    pub fn up(&mut self, key: &str) {
        self.note(format!("up {key}"), 0);
        self.input(Input::KeyUp(keys::key(key).code));
    }

    /// Presses a key for 80 ms, then rests for 270 ms. Returns whether the engine claimed it.
    pub fn tap(&mut self, key: &str) -> bool {
        let key_event = keys::key(key);
        self.press(
            format!("tap {key}"),
            Input::KeyDown(key_event.clone()),
            Input::KeyUp(key_event.code),
        )
    }

    /// Keeps a key down for this long, then rests. Returns whether the engine claimed it.
    pub fn hold_for(&mut self, key: &str, millis: Millis) -> bool {
        let claimed = self.down(key);
        self.wait(millis);
        self.up(key);
        self.wait(REST);
        claimed
    }

    /// Taps a button of a standard gamepad, which is connected first if it has to be.
    pub fn tap_gamepad(&mut self, button: usize) {
        let at_rest =
            GamepadState { index: 0, standard: true, buttons: vec![false; 17], axes: vec![0.0; 4] };
        if self.gamepad.replace(at_rest.clone()).is_none() {
            self.input(Input::Gamepad(at_rest.clone()));
        }
        let buttons = (0..at_rest.buttons.len()).map(|each| each == button).collect();
        let pressed = GamepadState { buttons, ..at_rest.clone() };
        self.press(format!("gamepad {button}"), Input::Gamepad(pressed), Input::Gamepad(at_rest));
    }

    /// Taps a button of the on-screen pad.
    pub fn touch(&mut self, button: impl Into<Button>) {
        let button = button.into();
        let [down, up] =
            [Phase::Down, Phase::Up].map(|phase| Input::Pad { pointer: 1, button, phase });
        let device = Device::Touch;
        let contact = |phase| Input::Contact { device, button: 0, on_a_button: true, phase };
        self.input(Input::Position((BUTTON_WIDTH * button.index() as f32, BELOW_THE_GAME)));
        let name = format!("touch {}", button.id());
        if self.input(contact(Phase::Down)) {
            self.press(name, Input::Tick, contact(Phase::Up));
        } else {
            self.press(name, down, up);
        }
    }

    /// Clicks a node as a screen reader does, then rests.
    pub fn click(&mut self, id: &str) {
        self.click_at_once(id);
        self.wait(REST);
    }

    /// Shows what a click does apart from what time does.
    pub(crate) fn click_at_once(&mut self, id: &str) {
        let missing = if self.node(id).is_some() { "" } else { " (not on the screen)" };
        self.note(format!("click {id}"), REST);
        self.transcript.remark(missing);
        self.input(Input::Activate(id.into()));
    }

    /// Clicks a node, after turning to its page.
    pub(in crate::testing) fn click_through_pages(&mut self, id: &str) -> Option<Effort> {
        let turns = self.engine().turns_to(id)?;
        (0..turns).for_each(|_| self.click("curbcut:next-page"));
        self.node(id)?;
        self.click(id);
        Some(Effort { presses: turns as u32 + 1, stops_passed: 0 })
    }

    /// Does `press`. If that only raises the question about a switch, says no and does it again.
    pub(in crate::testing) fn press_through<T>(
        &mut self,
        mut press: impl FnMut(&mut Self) -> T,
    ) -> T {
        let asked = self.switch_questions;
        let result = press(self);
        if self.switch_questions == asked || self.view.screen != SWITCH_QUESTION {
            return result;
        }
        self.click("cancel");
        press(self)
    }

    fn press(&mut self, name: String, down: Input, up: Input) -> bool {
        self.note(name, TAP + REST);
        let claimed = self.input(down);
        self.wait(TAP);
        self.input(up);
        self.wait(REST);
        claimed
    }
}
