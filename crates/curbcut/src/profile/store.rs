//! The profile as stored text.

use super::settings::{self, Kind};
use super::{Profile, Target};
use crate::devices::control;
use serde_json::{Map, Value};

const VERSION: u64 = 1;
const MAX_BYTES: usize = 32 * 1024 * 1024;

/// The stored profile as it was read, so that fields from other versions are written back.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stored {
    fields: Map<String, Value>,
}

impl Stored {
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() > MAX_BYTES {
            return Err("it is past the limit of 32 MB".into());
        }
        match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Ok(Value::Object(fields)) => Ok(Self { fields }),
            Ok(_) => Err("it is not a JSON object".into()),
            Err(error) => Err(error.to_string()),
        }
    }

    /// Whether a profile was found at all.
    pub fn exists(&self) -> bool {
        !self.fields.is_empty()
    }

    /// A bad value falls back to its default alone.
    pub fn profile(&self) -> Profile {
        let mut profile = Profile::default();
        for setting in settings::all() {
            let value = match self.fields.get(setting.key) {
                Some(Value::String(name)) => setting.parse(name),
                Some(Value::Bool(on)) => setting.parse(&on.to_string()),
                Some(Value::Number(number)) => {
                    number.as_u64().and_then(|n| setting.parse(&n.to_string()))
                }
                _ => None,
            };
            if let Some(value) = value {
                setting.set(&mut profile, value);
            }
        }
        profile.voice = self.fields.get("voice").and_then(Value::as_str).map(String::from);
        let bindings = self.fields.get("bindings").and_then(Value::as_array);
        let binding = |pair: &Value| {
            Some((
                control::parse(pair.get(0)?.as_str()?)?,
                Target::from_id(pair.get(1)?.as_str()?)?,
            ))
        };
        profile.bindings.own = bindings.into_iter().flatten().filter_map(binding).collect();
        profile.tidied()
    }

    /// The text to store; `None` if a newer version wrote the profile, and so must keep it.
    pub fn update(&mut self, profile: &Profile) -> Option<String> {
        if self
            .fields
            .get("version")
            .and_then(Value::as_u64)
            .is_some_and(|version| version > VERSION)
        {
            return None;
        }
        let mut put = |key: &str, value: Value| self.fields.insert(key.into(), value);
        put("version", VERSION.into());
        for setting in settings::all() {
            let value = setting.get(profile);
            let value = match setting.kind {
                Kind::Flag => Value::Bool(value != 0),
                Kind::Named(_) => setting.spell(value).into(),
                Kind::Number(..) => value.into(),
            };
            put(setting.key, value);
        }
        put("voice", profile.voice.clone().into());
        let pair = |(control, target): &(String, Target)| vec![control.clone(), target.id()];
        put("bindings", profile.bindings.own.iter().map(pair).collect());
        serde_json::to_string(&self.fields).ok()
    }
}
