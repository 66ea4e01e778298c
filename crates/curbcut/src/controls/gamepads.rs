//! Turns readings of gamepads into controls going down and up.

use crate::protocol::GamepadState;

/// How far back a stick must fall to let go, as a share of the dead zone.
const HYSTERESIS: f32 = 0.7;
/// How far the other axis must overtake the held one before the stick turns.
const TURN_MARGIN: f32 = 1.25;
/// An axis that is this far out in a pad's first reading rests there, as a trigger does.
const RESTS_AT_END: f32 = 0.9;

#[derive(Clone, Debug)]
struct Gamepad {
    index: u32,
    rest: Vec<f32>,
    down: Vec<String>,
    /// An axis that is stuck, until it moves. It must not keep the stick from turning.
    stuck: Option<String>,
}

/// What changed between two readings.
pub(crate) struct Changes {
    pub is_new: bool,
    pub released: Vec<String>,
    pub pressed: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Gamepads {
    pads: Vec<Gamepad>,
}

impl Gamepads {
    pub fn read(&mut self, state: &GamepadState, dead_zone: f32) -> Changes {
        let known = self.pads.iter().position(|pad| pad.index == state.index);
        if known.is_none() {
            let rest_of = |&value: &f32| {
                if !state.standard && value.abs() > RESTS_AT_END { value } else { 0.0 }
            };
            let rest = state.axes.iter().map(rest_of).collect();
            self.pads.push(Gamepad { index: state.index, rest, down: Vec::new(), stuck: None });
        }
        let last = self.pads.len() - 1;
        let pad = &mut self.pads[known.unwrap_or(last)];

        let buttons = state.buttons.iter().enumerate().filter(|(_, down)| **down);
        let mut down: Vec<String> = buttons.map(|(number, _)| format!("Button{number}")).collect();
        down.extend(pad.tilted(state, dead_zone));
        let missing_from = |these: &[String], those: &[String]| {
            these.iter().filter(|control| !those.contains(control)).cloned().collect()
        };
        let changes = Changes {
            is_new: known.is_none(),
            released: missing_from(&pad.down, &down),
            pressed: missing_from(&down, &pad.down),
        };
        pad.stuck.take_if(|stuck| !down.contains(stuck));
        pad.down = down;
        changes
    }

    pub fn set_aside(&mut self, index: u32, control: &str) {
        let is_axis = control.starts_with("Axis");
        for pad in self.pads.iter_mut().filter(|pad| pad.index == index && is_axis) {
            pad.stuck = Some(control.into());
        }
    }

    pub fn remove(&mut self, index: u32) {
        self.pads.retain(|pad| pad.index != index);
    }
}

impl Gamepad {
    /// The axes that are pushed. The first two are a stick, which gives one direction at a time.
    fn tilted(&self, state: &GamepadState, dead_zone: f32) -> Vec<String> {
        let push = |axis: usize| {
            let tilt = state.axes.get(axis)? - self.rest.get(axis).unwrap_or(&0.0);
            let control = format!("Axis{axis}{}", if tilt > 0.0 { '+' } else { '-' });
            let (threshold, weight) = match self.down.contains(&control) {
                true => (dead_zone * HYSTERESIS, TURN_MARGIN),
                false => (dead_zone, 1.0),
            };
            (tilt.abs() > threshold).then_some((control, tilt.abs() * weight))
        };
        let is_free = |(control, _): &(String, f32)| self.stuck.as_ref() != Some(control);
        let stick = match (push(0), push(1)) {
            (Some(across), Some(along)) if is_free(&across) && is_free(&along) => {
                [Some(if along.1 > across.1 { along } else { across }), None]
            }
            (across, along) => [across, along],
        };
        stick
            .into_iter()
            .flatten()
            .chain((2..state.axes.len()).filter_map(push))
            .map(|(control, _)| control)
            .collect()
    }
}
