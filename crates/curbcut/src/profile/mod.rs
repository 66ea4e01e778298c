//! The player's own settings, which serve every game. A game can neither read nor change them.

pub(crate) mod appearance;
mod bindings;
pub(crate) mod mechanics;
pub(crate) mod narbe;
pub(crate) mod palette;
mod players;
mod scheme;
pub(crate) mod settings;
mod store;

pub use bindings::Switch;
pub(crate) use bindings::{Bindings, Preset, Target};
pub(crate) use players::{PICTURES, Players};
pub use scheme::Scheme;
pub(crate) use scheme::{Moves, Rules, Selects};

/// How long presses are ignored after a release, unless the player has changed it.
pub(crate) const USUAL_LOCKOUT: u32 = 250;

/// How long a switch player goes unasked, on a screen with no list, before Pause is offered.
pub(crate) const CHECK_IN: crate::Millis = 15_000;

/// The scan for a player of whom nothing is known yet.
const SLOW_SCAN: u32 = 3000;

/// Who does the speaking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    /// The game's own voice.
    Voice,
    /// The player's screen reader, if they have one.
    Reader,
    /// Nobody.
    Off,
}

/// When the on-screen pad is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShowPad {
    /// Where the main pointer is a finger.
    Automatic,
    /// Everywhere.
    Always,
    /// Nowhere.
    Never,
}

/// One player's settings, with times in milliseconds. [`to_record`](Self::to_record) has them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// How the player chooses.
    pub scheme: Scheme,
    /// Whether that is only the default, since a link stored other settings before anyone said.
    pub(crate) scheme_unknown: bool,
    /// How long the scan stays on each stop.
    pub scan: u32,
    /// How much longer it stays on the first stop of a list.
    pub(crate) first_delay: u32,
    /// Whether the scan waits for each label to be spoken.
    pub(crate) wait_for_speech: bool,
    /// Whether a blank step comes before the top list wraps.
    pub(crate) blank_step: bool,
    /// After how many passes the scan rests; 0 for never.
    pub(crate) rest_after: u32,
    /// Whether every row and group offers Pause too.
    pub(crate) pause_every_cycle: bool,

    /// Whether a switch acts as it goes down, not as it comes up.
    pub(crate) act_on_press: bool,
    /// How long new presses are ignored after a release.
    pub(crate) lockout: u32,
    /// How long a press must last to count; 0 for any length.
    pub(crate) min_press: u32,
    /// How far into a stop a press still counts for the stop before; 0 for not at all.
    pub(crate) late_press: u32,
    /// How long a hold of the select switch takes to pause; 0 for never.
    pub(crate) pause_hold: u32,
    /// How long a hold of the step switch takes to scan backwards; 0 for never.
    pub(crate) reverse_hold: u32,

    /// The tag of the language that was chosen; `None` follows the device.
    pub(crate) language: Option<String>,
    /// Who speaks; `None` for the voice under a switch scheme, and the reader otherwise.
    pub(crate) speech: Option<Route>,
    /// The name of the chosen voice.
    pub(crate) voice: Option<String>,
    /// That name came from another hub, whose list does not say which voices are online.
    pub(crate) voice_is_inherited: bool,
    /// The voice's speed, as a percentage of normal.
    pub(crate) rate: u32,
    /// The voice's pitch, as a percentage of normal.
    pub(crate) pitch: u32,
    /// The voice's volume, as a percentage of full.
    pub(crate) volume: u32,
    /// Whether sound effects play.
    pub(crate) sound: bool,
    /// Their volume, as a percentage of full.
    pub(crate) effects_volume: u32,
    /// Whether they are the same in both ears.
    pub(crate) mono: bool,
    /// Whether a sound that means something is also shown in words.
    pub(crate) sound_captions: bool,
    /// Whether both the voice and the sound effects are silenced.
    pub(crate) muted: bool,
    /// Whether a game may vibrate the device.
    pub(crate) vibration: bool,

    /// Which keys and buttons do what.
    pub(crate) bindings: Bindings,
    /// How far a stick must move to count, as a percentage of its travel.
    pub(crate) dead_zone: u32,
    /// When the on-screen pad is shown.
    pub(crate) show_pad: ShowPad,
    /// How it is arranged; `None` leaves that to the game.
    pub(crate) touch_layout: Option<crate::TouchLayout>,
    /// Whether its left and right are swapped.
    pub(crate) mirror_pad: bool,
    /// How long a pointer must rest on something to select it; 0 for never.
    pub(crate) dwell: u32,
    /// How soon a second press of a key must come to make a double press; 0 for never.
    pub(crate) double_press: u32,
    /// How long after a tap has opened a screen a second one close by is ignored.
    pub(crate) double_tap: u32,
    /// How long a press on a scene takes to become a look; 0 for never.
    pub(crate) look_hold: u32,

    pub(crate) appearance: appearance::Appearance,
    pub(crate) mechanics: mechanics::Mechanics,
    /// Whether a carer has locked Settings.
    pub(crate) settings_locked: bool,
    /// The ids of the games and menu entries that a carer has hidden.
    pub(crate) hidden: Vec<String>,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            scheme: Scheme::Direct,
            scheme_unknown: false,
            scan: 2000,
            first_delay: 500,
            wait_for_speech: false,
            blank_step: true,
            rest_after: 0,
            pause_every_cycle: false,
            act_on_press: false,
            lockout: USUAL_LOCKOUT,
            min_press: 0,
            late_press: 0,
            pause_hold: 5000,
            reverse_hold: 3000,
            language: None,
            speech: None,
            voice: None,
            voice_is_inherited: false,
            rate: 100,
            pitch: 100,
            volume: 100,
            sound: true,
            effects_volume: 100,
            mono: false,
            sound_captions: false,
            muted: false,
            vibration: true,
            bindings: Bindings::default(),
            dead_zone: 50,
            show_pad: ShowPad::Automatic,
            touch_layout: None,
            mirror_pad: false,
            dwell: 0,
            double_press: 500,
            double_tap: 400,
            look_hold: 400,
            appearance: appearance::Appearance::default(),
            mechanics: mechanics::Mechanics::default(),
            settings_locked: false,
            hidden: Vec::new(),
        }
    }
}

impl Profile {
    /// Who speaks, with the default worked out.
    pub fn route(&self) -> Route {
        self.speech.unwrap_or(if self.scans() { Route::Voice } else { Route::Reader })
    }

    pub(crate) fn scans(&self) -> bool {
        self.scheme.rules().moves != Moves::Freely
    }

    /// Whether the scan speed decides how long the player has.
    pub(crate) fn is_timed(&self) -> bool {
        self.scans() && !self.scheme.rules().has_two_switches()
    }

    /// Whether a touch or a mouse button is one of the player's switches.
    pub(crate) fn has_pointer_switch(&self) -> bool {
        self.scans() && self.bindings.own.iter().any(|(it, _)| crate::control_names::is_pointer(it))
    }

    pub(crate) fn is_voiced(&self) -> bool {
        self.route() == Route::Voice && !self.muted
    }

    /// A slow, spoken scan in which any of these controls selects, for asking how the player plays.
    pub(crate) fn for_asking<'a>(&self, controls: impl Iterator<Item = &'a str>) -> Self {
        let mut profile = Self {
            scheme: Scheme::OneSwitch,
            scan: SLOW_SCAN.max(self.scan),
            wait_for_speech: true,
            language: self.language.clone(),
            speech: Some(Route::Voice),
            voice: self.voice.clone(),
            voice_is_inherited: self.voice_is_inherited,
            pause_hold: 0,
            effects_volume: self.effects_volume,
            mono: self.mono,
            sound_captions: self.sound_captions,
            appearance: self.appearance,
            settings_locked: self.settings_locked,
            hidden: self.hidden.clone(),
            ..Self::default()
        };
        profile.bindings.learn(&controls.collect::<Vec<_>>(), Switch::Select);
        profile
    }

    /// Undoes any older setting that would take away what the player has just been seen to manage
    /// with, under [`for_asking`](Self::for_asking).
    pub(crate) fn made_manageable(self) -> Self {
        Self { muted: false, min_press: 0, scan: self.scan.max(Self::default().scan), ..self }
    }

    /// Brings every value into its range.
    pub(crate) fn tidied(mut self) -> Self {
        for setting in settings::all() {
            let value = setting.get(&self);
            setting.set(&mut self, value);
        }
        self.scheme_unknown &= self.scheme == Scheme::Direct;
        if self.pause_hold > 0 {
            self.min_press = self.min_press.min((self.pause_hold - 1) / 2);
        }
        self
    }

    /// Whether changing to this from `old` could leave a switch player unable to act or to hear.
    pub(crate) fn could_strand(&self, old: &Self) -> bool {
        let switch_timing = |profile: &Self| {
            let Self {
                act_on_press, lockout, min_press, late_press, pause_hold, reverse_hold, ..
            } = *profile;
            (act_on_press, [lockout, min_press, late_press, pause_hold, reverse_hold])
        };
        let input = self.scheme != old.scheme
            || self.scan < old.scan
            || self.dwell > 0 && self.dwell != old.dwell
            || self.first_delay < old.first_delay
            || old.wait_for_speech && !self.wait_for_speech
            || switch_timing(self) != switch_timing(old)
            || !self.bindings.has_same_switches(&old.bindings);
        let hearing = self.muted && !old.muted
            || self.route() != old.route() && self.route() != Route::Voice
            || self.volume < old.volume
            || self.rate > old.rate;
        input || hearing
    }
}
