//! How the player aims, charges and steers.

use super::Profile;
use super::settings::{self, Setting};
use crate::mechanics::Mechanic;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Form {
    /// Not chosen yet: the list for whoever scans or dwells.
    #[default]
    Automatic,
    List,
    Moving,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Speed {
    #[default]
    SuperSlow,
    Slow,
    Medium,
    Fast,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mechanics {
    pub aiming: Form,
    pub charging: Form,
    pub steering: Form,
    pub aim_speed: Speed,
    pub driving_speed: Speed,
    /// Tells a player who wants the slowest from one who has never been asked.
    pub has_chosen_driving_speed: bool,
}

impl Mechanic {
    /// Its form, and then any speed.
    pub(crate) fn settings(self) -> &'static [&'static Setting] {
        match self {
            Self::Aim => &settings::MECHANICS[..2],
            Self::Charge => &settings::MECHANICS[2..3],
            Self::Steering => &settings::MECHANICS[3..],
        }
    }

    pub(crate) fn form(self, profile: &Profile) -> Form {
        match self {
            Self::Aim => profile.mechanics.aiming,
            Self::Charge => profile.mechanics.charging,
            Self::Steering => profile.mechanics.steering,
        }
    }

    /// Whether this player steers in motion at a speed that nobody has chosen.
    pub(crate) fn lacks_driving_speed(profile: &Profile) -> bool {
        let Mechanics { driving_speed, has_chosen_driving_speed, .. } = profile.mechanics;
        driving_speed == Speed::SuperSlow
            && !has_chosen_driving_speed
            && !Self::Steering.is_listed(profile)
    }

    /// Whether this player picks from a list, and not in motion.
    pub(crate) fn is_listed(self, profile: &Profile) -> bool {
        match self.form(profile) {
            Form::Automatic => profile.scans() || profile.dwell > 0,
            form => form == Form::List,
        }
    }
}
