//! The table of settings, from which storage, set-up links and the menus all work.

use super::mechanics::{Form, Speed};
use super::scheme::SCHEMES;
use super::{Preset, Profile, Route, Scheme, ShowPad, appearance};
use crate::{Catalogue, Icon, TouchLayout};

#[derive(Debug)]
pub(crate) enum Kind {
    Flag,
    /// One of several, stored by name.
    Named(&'static [&'static str]),
    /// Any number from the least to the greatest that is offered. 0, if offered, means off.
    Number(Unit, &'static [u32]),
}

#[derive(Debug)]
pub(crate) enum Unit {
    Millis,
    Percent,
    Passes,
}

/// One setting, whose value is handled as a number whatever its type in the [`Profile`].
#[derive(Debug)]
pub(crate) struct Setting {
    pub key: &'static str,
    pub icon: Icon,
    pub kind: Kind,
    get: fn(&Profile) -> u32,
    set: fn(&mut Profile, u32),
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

macro_rules! setting {
    ($key:literal, $icon:ident, $($field:ident).+) => {
        Setting {
            key: $key,
            icon: Icon::$icon,
            kind: Kind::Flag,
            get: |profile| profile.$($field).+.into(),
            set: |profile, value| profile.$($field).+ = value != 0,
        }
    };
    ($key:literal, $icon:ident, $field:ident, $unit:ident $offered:expr) => {
        Setting {
            key: $key,
            icon: Icon::$icon,
            kind: Kind::Number(Unit::$unit, &$offered),
            get: |profile| profile.$field,
            set: |profile, value| profile.$field = value,
        }
    };
    ($key:literal, $icon:ident, $($field:ident).+, { $($name:literal => $variant:expr),+ }) => {
        Setting {
            key: $key,
            icon: Icon::$icon,
            kind: Kind::Named(&[$($name),+]),
            get: |profile| {
                let current = profile.$($field).+;
                [$($variant),+].iter().position(|&each| each == current).unwrap_or(0) as u32
            },
            set: |profile, value| profile.$($field).+ = [$($variant),+][value as usize],
        }
    };
    ($key:literal, $icon:ident, $field:ident as Form) => {
        setting!($key, $icon, mechanics.$field, {
            "auto" => Form::Automatic, "list" => Form::List, "moving" => Form::Moving
        })
    };
    ($key:literal, $icon:ident, $field:ident as Speed) => {
        setting!($key, $icon, mechanics.$field, {
            "super-slow" => Speed::SuperSlow, "slow" => Speed::Slow,
            "medium" => Speed::Medium, "fast" => Speed::Fast
        })
    };
    ($key:literal, $icon:ident, $field:ident in $table:ident) => {
        Setting {
            key: $key,
            icon: Icon::$icon,
            kind: Kind::Named(&names(&appearance::$table)),
            get: |profile| profile.appearance.$field,
            set: |profile, value| profile.appearance.$field = value,
        }
    };
}

const fn names<T, const N: usize>(table: &[(&'static str, T); N]) -> [&'static str; N] {
    let (mut names, mut index) = ([""; N], 0);
    while index < N {
        names[index] = table[index].0;
        index += 1;
    }
    names
}

pub(crate) const SCHEME: &Setting = &Setting {
    key: "scheme",
    icon: Icon::Switch,
    kind: Kind::Named(Scheme::NAMES),
    get: |profile| profile.scheme as u32,
    set: |profile, value| profile.scheme = SCHEMES[value as usize].scheme,
};
pub(crate) const SCAN: &Setting = &setting!("scan", Clock, scan, Millis [
    300, 500, 750, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 8000, 10_000, 15_000, 20_000
]);
pub(crate) const SPEECH: &Setting = &setting!("speech", Speech, speech, {
    "auto" => None, "voice" => Some(Route::Voice), "reader" => Some(Route::Reader), "off" => Some(Route::Off)
});
pub(crate) const SOUND: &Setting = &setting!("sound", Sound, sound);
pub(crate) const MUTED: &Setting = &setting!("muted", Sound, muted);

pub(crate) const SCANNING: &[&Setting] = &[
    SCHEME,
    &setting!("first-delay", Hourglass, first_delay, Millis [0, 500, 1000, 2000, 3000]),
    &setting!("wait-for-speech", Speech, wait_for_speech),
    &setting!("blank-step", Blank, blank_step),
    &setting!("rest-after", Moon, rest_after, Passes [0, 1, 2, 3]),
    &setting!("pause-every-cycle", Pause, pause_every_cycle),
];
pub(crate) const PRESSES: &[&Setting] = &[
    &setting!("act-on-press", Switch, act_on_press),
    &setting!("lockout", Switches, lockout, Millis [0, 100, 250, 500, 1000, 2000]),
    &setting!("min-press", Hourglass, min_press, Millis [0, 50, 100, 250, 500, 1000, 1400]),
    &setting!("late-press", Clock, late_press, Millis [0, 100, 250, 500, 1000]),
    &setting!("pause-hold", Pause, pause_hold, Millis [0, 3000, 5000, 8000, 12_000, 20_000]),
    &setting!("reverse-hold", Undo, reverse_hold, Millis [0, 1000, 2000, 3000, 5000, 8000]),
];
pub(crate) const RATE: &Setting =
    &setting!("rate", Speed, rate, Percent [50, 75, 100, 125, 150, 200, 300]);
pub(crate) const PITCH: &Setting =
    &setting!("pitch", Music, pitch, Percent [50, 75, 100, 125, 150]);
pub(crate) const VOLUME: &Setting =
    &setting!("volume", Sound, volume, Percent [20, 40, 60, 80, 100]);
pub(crate) const VOICE: &[&Setting] = &[SPEECH, RATE, PITCH, VOLUME];
pub(crate) const SOUNDS: &[&Setting] = &[
    &setting!("effects-volume", Sound, effects_volume, Percent [20, 40, 60, 80, 100]),
    &setting!("mono", Ear, mono),
    &setting!("sound-captions", Captions, sound_captions),
];
pub(crate) const CONTROLS: &[&Setting] = &[
    &setting!("preset", Keyboard, bindings.preset, {
        "arrows" => Preset::Arrows, "wasd" => Preset::Wasd, "ijkl" => Preset::Ijkl
    }),
    &setting!("swap-ab", Swap, bindings.swap_ab),
    &setting!("dead-zone", Target, dead_zone, Percent [15, 30, 50, 70, 90]),
    &setting!("show-pad", Gamepad, show_pad, {
        "auto" => ShowPad::Automatic, "always" => ShowPad::Always, "never" => ShowPad::Never
    }),
    &setting!("touch-layout", Grid, touch_layout, {
        "auto" => None, "one-thumb" => Some(TouchLayout::OneThumb), "handheld" => Some(TouchLayout::Handheld)
    }),
    &setting!("mirror-pad", Swap, mirror_pad),
    &setting!("vibration", Vibration, vibration),
    &setting!("dwell", Pointer, dwell, Millis [0, 500, 1000, 1500, 2000, 3000, 5000]),
    &setting!("double-press", Keyboard, double_press, Millis [0, 300, 500, 750, 1000, 2000]),
    &setting!("double-tap", Hand, double_tap, Millis [0, 400, 750, 1000, 2000]),
    &setting!("look-hold", Eye, look_hold, Millis [0, 400, 750, 1000, 2000]),
];
pub(crate) const SIZE: &Setting = &setting!("size", Search, size in SIZES);
pub(crate) const FONT: &Setting = &setting!("font", Text, font in FONTS);
pub(crate) const HIGHLIGHT: &Setting = &setting!("highlight", Palette, highlight in HIGHLIGHTS);
pub(crate) const TEXT_COLOUR: &Setting = &setting!("text-colour", Palette, text in TEXTS);
pub(crate) const BACKGROUND: &Setting = &setting!("background", Palette, background in BACKGROUNDS);
pub(crate) const COLOURS: [&Setting; 3] = [HIGHLIGHT, TEXT_COLOUR, BACKGROUND];
pub(crate) const APPEARANCE: &[&Setting] = &[
    SIZE,
    FONT,
    HIGHLIGHT,
    &setting!("highlight-style", Fullscreen, style in STYLES),
    TEXT_COLOUR,
    BACKGROUND,
    &setting!("motion", Play, motion in MOTIONS),
];
pub(crate) const MECHANICS: &[&Setting] = &[
    &setting!("aiming", Target, aiming as Form),
    &setting!("aim-speed", Speed, aim_speed as Speed),
    &setting!("charging", Hourglass, charging as Form),
    &setting!("steering", Swap, steering as Form),
    DRIVING_SPEED,
];
pub(crate) const DRIVING_SPEED: &Setting =
    &setting!("driving-speed", Speed, driving_speed as Speed);
const LOCKED: &Setting = &setting!("settings-locked", Lock, settings_locked);

pub(crate) fn all() -> impl Iterator<Item = &'static Setting> {
    const SECTIONS: [&[&Setting]; 8] = [
        &[SCAN, SOUND, MUTED, LOCKED],
        SCANNING,
        PRESSES,
        VOICE,
        SOUNDS,
        CONTROLS,
        APPEARANCE,
        MECHANICS,
    ];
    SECTIONS.iter().flat_map(|section| section.iter().copied())
}

impl Setting {
    pub fn get(&self, profile: &Profile) -> u32 {
        (self.get)(profile)
    }

    pub fn set(&self, profile: &mut Profile, value: u32) {
        (self.set)(profile, self.nearest_allowed(value));
    }

    /// The values that its menu lists.
    pub fn offered(&self) -> Vec<u32> {
        match self.kind {
            Kind::Flag => vec![0, 1],
            Kind::Named(names) => (0..names.len() as u32).collect(),
            Kind::Number(_, offered) => offered.to_vec(),
        }
    }

    fn nearest_allowed(&self, value: u32) -> u32 {
        let offered = self.offered();
        let greatest = offered.last().copied().unwrap_or(0);
        let least = offered.iter().copied().find(|&each| each > 0 || value == 0).unwrap_or(0);
        value.max(least).min(greatest)
    }

    /// Reads a value as links and stored profiles spell it.
    pub fn parse(&self, text: &str) -> Option<u32> {
        let position =
            |names: &[&str]| names.iter().position(|name| name.eq_ignore_ascii_case(text));
        match self.kind {
            Kind::Flag => position(&["false", "true"]).map(|index| index as u32),
            Kind::Named(names) => position(names).map(|index| index as u32),
            Kind::Number(..) => {
                text.parse().ok().filter(|&value| self.nearest_allowed(value) == value)
            }
        }
    }

    /// The inverse of [`parse`](Self::parse).
    pub fn spell(&self, value: u32) -> String {
        match self.kind {
            Kind::Flag => (value != 0).to_string(),
            Kind::Named(names) => names[value as usize].into(),
            Kind::Number(..) => value.to_string(),
        }
    }

    pub fn label(&self, words: &Catalogue) -> String {
        words.get(&format!("setting.{}", self.key)).into()
    }

    /// One sentence on what it does, and whom it helps.
    pub fn description<'a>(&self, words: &'a Catalogue) -> &'a str {
        words.get(&format!("setting.{}.about", self.key))
    }

    /// Its name and new value, and what that means where the name does not tell.
    pub fn describe_change(&self, value: u32, words: &Catalogue) -> String {
        let meaning = words.find(&format!("setting.{}.{}.means", self.key, self.spell(value)));
        // A toggle has no list of values, where its sentence would be heard. Mute is to be quiet.
        let is_toggle = matches!(self.kind, Kind::Flag) && self != MUTED;
        let meaning = meaning.or(is_toggle.then(|| self.description(words)));
        let mut text = match self == SPEECH {
            true => String::new(),
            false => words.pair(&self.label(words), &self.value_label(value, words)),
        };
        words.append(&mut text, meaning.unwrap_or_default());
        text
    }

    pub fn value_label(&self, value: u32, words: &Catalogue) -> String {
        match self.kind {
            Kind::Flag | Kind::Number(..) if value == 0 => words.get("off").into(),
            Kind::Flag => words.get("on").into(),
            Kind::Named(names) => {
                let name = names[value as usize];
                let own = words.find(&format!("setting.{}.{name}", self.key));
                own.unwrap_or_else(|| words.get(&format!("value.{name}"))).into()
            }
            Kind::Number(Unit::Millis, _) => words.seconds(value.into()),
            Kind::Number(Unit::Percent, _) => words.count("percent", value),
            Kind::Number(Unit::Passes, _) => words.count("passes", value),
        }
    }
}
