//! What a carer does, and the steps of the guided set-up.

use crate::profile::settings::Setting;
use crate::profile::{Scheme, Switch};

/// Something that only a carer does. Unless it says otherwise, it is done to the player whose page
/// is open.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CarerOp {
    /// Starts again as the player with this id.
    Become(String),
    Remove,
    Lock(bool),
    /// Hides the game or menu entry with this id, or shows it again.
    Hide(String),
    /// Chooses the picture with this name.
    Picture(&'static str),
    SetUp(SetUpOp),
}

/// An answer in the guided set-up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SetUpOp {
    Way(Scheme),
    /// Takes a touch anywhere as the switch that is being asked for.
    UseTouch,
    /// The player has picked one of the practice pictures.
    Pick,
    Set(&'static Setting, u32),
    /// Turns the game's voice on: the one with this name, or else the device's usual one.
    Voice(Option<String>),
    NoVoice,
    Finish {
        locks: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Way,
    /// Waits for the player to press this switch.
    Learn(Switch),
    /// A live scan, which tries the switch and the speed.
    Practice,
    Voice,
    Size,
    Lock,
}

impl Step {
    /// What comes next for a player of this scheme.
    pub fn next(self, scheme: Scheme) -> Self {
        match self {
            Self::Way if scheme == Scheme::Direct => Self::Voice,
            Self::Way if scheme.rules().has_two_switches() => Self::Learn(Switch::Step),
            Self::Way | Self::Learn(Switch::Step) => Self::Learn(Switch::Select),
            Self::Learn(Switch::Select) => Self::Practice,
            Self::Practice => Self::Voice,
            Self::Voice => Self::Size,
            Self::Size | Self::Lock => Self::Lock,
        }
    }
}
