//! Decides how long the display stays awake. A system may not count a gamepad as activity, and
//! never counts a scan that is being watched.

use crate::Millis;
use crate::context::Context;
use crate::protocol::{FromGuest, Input};

/// Long, since a switch may be unable to wake a display that has gone to sleep.
const LINGER: Millis = 10 * 60_000;
/// An axis that moves less than this is drifting.
const AXIS_TRAVEL: f32 = 0.5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Wake {
    last_used: Option<Millis>,
    /// Each gamepad's index, and its axes when they last moved far.
    axes: Vec<(u32, Vec<f32>)>,
}

impl Wake {
    pub fn hear(&mut self, now: Millis, input: &Input) {
        let is_use = match input {
            // A key that is stuck repeats for ever.
            Input::KeyDown(key) => !key.repeat,
            Input::Gamepad(pad) => {
                self.has_moved(pad.index, &pad.axes) || pad.buttons.contains(&true)
            }
            Input::KeyUp(_)
            | Input::Contact { .. }
            | Input::Pad { .. }
            | Input::PadClick(_)
            | Input::Pointer { .. }
            | Input::Activate(_)
            | Input::Hover(Some(_))
            | Input::Typed(_)
            | Input::Guest(FromGuest::Used) => true,
            Input::Visible(is_visible) => *is_visible && self.last_used.is_some(),
            _ => false,
        };
        if is_use {
            self.last_used = Some(now);
        }
    }

    fn has_moved(&mut self, pad: u32, axes: &[f32]) -> bool {
        let Some((_, before)) = self.axes.iter_mut().find(|(index, _)| *index == pad) else {
            self.axes.push((pad, axes.to_vec()));
            return false;
        };
        let has_moved = before.iter().zip(axes).any(|(old, new)| (old - new).abs() > AXIS_TRAVEL);
        if has_moved {
            *before = axes.to_vec();
        }
        has_moved
    }

    /// A switch player is playing from the start. Anyone else may only be passing the page.
    pub fn until(&mut self, context: &Context) -> Option<Millis> {
        if context.profile.scans() {
            self.last_used.get_or_insert(context.now);
        }
        let until = self.last_used? + LINGER;
        (context.is_visible && context.now < until).then_some(until)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Screen;
    use crate::profile::Scheme;
    use crate::protocol::{GamepadState, Key};

    fn at(now: Millis, scheme: Scheme) -> Context {
        Context { now, ..Context::of(scheme, Screen::new("s", "S")) }
    }

    fn pad(is_pressed: bool, axis: f32) -> Input {
        let (buttons, axes) = (vec![is_pressed], vec![axis]);
        Input::Gamepad(GamepadState { buttons, axes, ..GamepadState::default() })
    }

    #[test]
    fn a_watched_scan_keeps_it_awake_for_ten_minutes_and_an_untouched_page_does_not() {
        let mut wake = Wake::default();
        assert_eq!(wake.until(&at(0, Scheme::Direct)), None);
        assert_eq!(wake.until(&at(0, Scheme::OneSwitch)), Some(600_000));
        wake.hear(5000, &Input::Tick);
        assert_eq!(wake.until(&at(599_999, Scheme::OneSwitch)), Some(600_000));
        assert_eq!(wake.until(&at(600_000, Scheme::OneSwitch)), None);
    }

    #[test]
    fn a_press_or_a_push_counts_but_drift_and_a_stuck_key_do_not() {
        let mut wake = Wake::default();
        let stuck = Input::KeyDown(Key { repeat: true, ..Key::default() });
        for (now, input, last_used) in [
            (1, pad(false, -1.0), None),
            (2, pad(true, -1.0), Some(2)),
            (3, pad(false, -0.9), Some(2)),
            (4, stuck, Some(2)),
            (5, pad(false, 0.0), Some(5)),
            (6, Input::Visible(true), Some(6)),
        ] {
            wake.hear(now, &input);
            assert_eq!(wake.until(&at(now, Scheme::Direct)), last_used.map(|it| it + LINGER));
        }
        assert_eq!(wake.until(&Context { is_visible: false, ..at(7, Scheme::Direct) }), None);
    }
}
