//! From raw keys, buttons and axes to clean presses.

pub(crate) mod control;
mod gamepads;
mod keymap;
mod pad;
mod rebind;
mod switches;

pub(crate) use gamepads::Gamepads;
pub(crate) use keymap::Keymap;
pub(crate) use pad::Pad;
pub(crate) use rebind::{Refusal, rebind};
pub(crate) use switches::{Release, SwitchFilter};

use crate::Device;

/// One physical thing that can be held down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// A key, by its code.
    Key(String),
    /// A gamepad's index, and one of its controls.
    Gamepad(u32, String),
    /// A finger on the on-screen pad.
    Finger(i32),
    /// A mouse button or a touch anywhere, by its control's name.
    Contact(String),
}

impl Source {
    pub fn device(&self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Gamepad(..) => Device::Gamepad,
            Self::Contact(control) if control != "Touch" => Device::Pointer,
            Self::Finger(_) | Self::Contact(_) => Device::Touch,
        }
    }
}
