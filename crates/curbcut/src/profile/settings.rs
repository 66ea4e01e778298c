//! The table of settings, from which storage, set-up links and the menus all work.

use super::mechanics::{Form, Speed};
use super::scheme::SCHEMES;
use super::{Preset, Profile, Route, Scheme, ShowPad, appearance};
use crate::{Catalogue, TouchLayout};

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
    ($key:literal, $($field:ident).+) => {
        Setting {
            key: $key,
            kind: Kind::Flag,
            get: |profile| profile.$($field).+.into(),
            set: |profile, value| profile.$($field).+ = value != 0,
        }
    };
    ($key:literal, $field:ident, $unit:ident $offered:expr) => {
        Setting {
            key: $key,
            kind: Kind::Number(Unit::$unit, &$offered),
            get: |profile| profile.$field,
            set: |profile, value| profile.$field = value,
        }
    };
    ($key:literal, $($field:ident).+, { $($name:literal => $variant:expr),+ }) => {
        Setting {
            key: $key,
            kind: Kind::Named(&[$($name),+]),
            get: |profile| {
                let current = profile.$($field).+;
                [$($variant),+].iter().position(|&each| each == current).unwrap_or(0) as u32
            },
            set: |profile, value| profile.$($field).+ = [$($variant),+][value as usize],
        }
    };
    ($key:literal, $field:ident as Form) => {
        setting!($key, mechanics.$field, {
            "auto" => Form::Automatic, "list" => Form::List, "moving" => Form::Moving
        })
    };
    ($key:literal, $field:ident as Speed) => {
        setting!($key, mechanics.$field, {
            "super-slow" => Speed::SuperSlow, "slow" => Speed::Slow,
            "medium" => Speed::Medium, "fast" => Speed::Fast
        })
    };
    ($key:literal, $field:ident in $table:ident) => {
        Setting {
            key: $key,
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
    kind: Kind::Named(Scheme::NAMES),
    get: |profile| profile.scheme as u32,
    set: |profile, value| profile.scheme = SCHEMES[value as usize].scheme,
};
pub(crate) const SCAN: &Setting = &setting!("scan", scan, Millis [
    300, 500, 750, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 8000, 10_000, 15_000, 20_000
]);
pub(crate) const SPEECH: &Setting = &setting!("speech", speech, {
    "auto" => None, "voice" => Some(Route::Voice), "reader" => Some(Route::Reader), "off" => Some(Route::Off)
});
pub(crate) const SOUND: &Setting = &setting!("sound", sound);
pub(crate) const MUTED: &Setting = &setting!("muted", muted);

pub(crate) const SCANNING: &[&Setting] = &[
    SCHEME,
    &setting!("first-delay", first_delay, Millis [0, 500, 1000, 2000, 3000]),
    &setting!("wait-for-speech", wait_for_speech),
    &setting!("blank-step", blank_step),
    &setting!("rest-after", rest_after, Passes [0, 1, 2, 3]),
    &setting!("pause-every-cycle", pause_every_cycle),
];
pub(crate) const PRESSES: &[&Setting] = &[
    &setting!("act-on-press", act_on_press),
    &setting!("lockout", lockout, Millis [0, 100, 250, 500, 1000, 2000]),
    &setting!("min-press", min_press, Millis [0, 50, 100, 250, 500, 1000, 1400]),
    &setting!("late-press", late_press, Millis [0, 100, 250, 500, 1000]),
    &setting!("pause-hold", pause_hold, Millis [0, 3000, 5000, 8000, 12_000, 20_000]),
    &setting!("reverse-hold", reverse_hold, Millis [0, 1000, 2000, 3000, 5000, 8000]),
];
pub(crate) const VOICE: &[&Setting] = &[
    SPEECH,
    &setting!("rate", rate, Percent [50, 75, 100, 125, 150, 200, 300]),
    &setting!("pitch", pitch, Percent [50, 75, 100, 125, 150]),
    &setting!("volume", volume, Percent [20, 40, 60, 80, 100]),
];
pub(crate) const CONTROLS: &[&Setting] = &[
    &setting!("preset", bindings.preset, {
        "arrows" => Preset::Arrows, "wasd" => Preset::Wasd, "ijkl" => Preset::Ijkl
    }),
    &setting!("swap-ab", bindings.swap_ab),
    &setting!("dead-zone", dead_zone, Percent [15, 30, 50, 70, 90]),
    &setting!("show-pad", show_pad, {
        "auto" => ShowPad::Automatic, "always" => ShowPad::Always, "never" => ShowPad::Never
    }),
    &setting!("touch-layout", touch_layout, {
        "auto" => None, "one-thumb" => Some(TouchLayout::OneThumb), "handheld" => Some(TouchLayout::Handheld)
    }),
    &setting!("mirror-pad", mirror_pad),
    &setting!("vibration", vibration),
    &setting!("dwell", dwell, Millis [0, 500, 1000, 1500, 2000, 3000, 5000]),
    &setting!("double-press", double_press, Millis [0, 300, 500, 750, 1000, 2000]),
    &setting!("double-tap", double_tap, Millis [0, 400, 750, 1000, 2000]),
    &setting!("look-hold", look_hold, Millis [0, 400, 750, 1000, 2000]),
];
pub(crate) const APPEARANCE: &[&Setting] = &[
    &setting!("size", size in SIZES),
    &setting!("highlight", highlight in HIGHLIGHTS),
    &setting!("highlight-style", style in STYLES),
    &setting!("text-colour", text in TEXTS),
    &setting!("background", background in BACKGROUNDS),
    &setting!("motion", motion in MOTIONS),
];
pub(crate) const MECHANICS: &[&Setting] = &[
    &setting!("aiming", aiming as Form),
    &setting!("aim-speed", aim_speed as Speed),
    &setting!("charging", charging as Form),
    &setting!("steering", steering as Form),
    &setting!("driving-speed", driving_speed as Speed),
];
const LOCKED: &Setting = &setting!("settings-locked", settings_locked);

pub(crate) fn all() -> impl Iterator<Item = &'static Setting> {
    const SECTIONS: [&[&Setting]; 7] =
        [&[SCAN, SOUND, MUTED, LOCKED], SCANNING, PRESSES, VOICE, CONTROLS, APPEARANCE, MECHANICS];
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

    /// Its name and new value, and what that means where the name does not tell.
    pub fn describe_change(&self, value: u32, words: &Catalogue) -> String {
        let meaning = words.find(&format!("setting.{}.{}.means", self.key, self.spell(value)));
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
            Kind::Number(Unit::Percent, _) => words.count("percent", &value.to_string()),
            Kind::Number(Unit::Passes, _) => words.count("passes", &value.to_string()),
        }
    }
}
