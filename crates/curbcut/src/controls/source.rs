//! The physical things that can be held down.

use crate::Device;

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
    /// A pointer on a button that stands for a switch.
    pub const ON_SCREEN_SWITCH: Self = Self::Finger(-1);
    /// A pointer that is neither a switch nor on the pad.
    pub const POINTER: Self = Self::Finger(-2);

    pub fn contact(device: Device, button: u8) -> Self {
        Self::Contact(if device == Device::Touch {
            "Touch".into()
        } else {
            format!("Mouse{button}")
        })
    }

    pub fn device(&self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Gamepad(..) => Device::Gamepad,
            Self::Contact(control) if control != "Touch" => Device::Pointer,
            Self::Finger(_) | Self::Contact(_) => Device::Touch,
        }
    }

    /// The name that it would be bound under.
    pub fn control(&self) -> &str {
        match self {
            Self::Key(name) | Self::Gamepad(_, name) | Self::Contact(name) => name,
            Self::Finger(_) => "",
        }
    }
}
