//! The profile as a stored record.

use super::settings::{self, Kind};
use super::{Profile, Target};
use crate::Record;
use crate::control_names;
use crate::words::tags;

const VERSION: u32 = 1;
/// More than any set of devices has controls. Each is checked against all the others.
const MOST_BINDINGS: usize = 1000;

impl Profile {
    /// A bad value falls back to its default alone.
    pub(crate) fn from_record(record: &Record) -> Self {
        let mut profile = Self::default();
        for setting in settings::all() {
            let spelt = record.text(&[setting.key]).or(record.literal(&[setting.key]));
            if let Some(value) = spelt.and_then(|spelt| setting.parse(spelt)) {
                setting.set(&mut profile, value);
            }
        }
        profile.language = record.text(&["language"]).and_then(tags::tidied);
        profile.voice = record.text(&["voice"]).map(String::from);
        profile.voice_is_inherited = record.flag(&["voice-inherited"]) == Some(true);
        profile.scheme_unknown = record.flag(&["scheme-unknown"]) == Some(true);
        profile.mechanics.has_chosen_driving_speed =
            record.flag(&["driving-speed-chosen"]) == Some(true);
        let binding = |pair: &Record| {
            let [control, target] = pair.list(&[]) else { return None };
            Some((control_names::parse(control.text(&[])?)?, Target::from_id(target.text(&[])?)?))
        };
        let bindings = record.list(&["bindings"]).iter().filter_map(binding);
        profile.bindings.own = bindings.take(MOST_BINDINGS).collect();
        let hidden = record.list(&["hidden"]).iter().filter_map(|id| id.text(&[]));
        profile.hidden = hidden.map(String::from).collect();
        profile.tidied()
    }

    /// As it is stored.
    pub fn to_record(&self) -> Record {
        let mut record = Record::new(VERSION);
        for setting in settings::all() {
            let value = setting.get(self);
            let value: Record = match setting.kind {
                Kind::Flag => (value != 0).into(),
                Kind::Named(_) => setting.spell(value).into(),
                Kind::Number(..) => value.into(),
            };
            record.set(&[setting.key], value);
        }
        if self.scheme_unknown {
            record.set(&["scheme-unknown"], true);
        }
        if self.mechanics.has_chosen_driving_speed {
            record.set(&["driving-speed-chosen"], true);
        }
        if let Some(language) = &self.language {
            record.set(&["language"], language.as_str());
        }
        if let Some(voice) = &self.voice {
            record.set(&["voice"], voice.as_str());
        }
        if self.voice_is_inherited {
            record.set(&["voice-inherited"], true);
        }
        let pair = |(control, target): &(String, Target)| {
            vec![control.as_str().into(), target.id().into()].into()
        };
        record.set(&["bindings"], self.bindings.own.iter().map(pair).collect::<Vec<Record>>());
        record.set(
            &["hidden"],
            self.hidden.iter().map(|id| id.as_str().into()).collect::<Vec<Record>>(),
        );
        record
    }
}
