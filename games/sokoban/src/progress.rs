//! What the player has done. It is kept as the JSON that is stored, so unknown fields survive.

use serde_json::{Map, Value};

const VERSION: u64 = 1;

#[derive(Clone, Debug)]
pub(crate) struct Progress {
    root: Value,
    /// Text from a newer version, which is stored again as it was.
    newer: Option<String>,
}

impl Default for Progress {
    fn default() -> Self {
        let mut progress = Self { root: Value::Null, newer: None };
        progress.put(&["version"], Some(VERSION.into()));
        progress
    }
}

impl Progress {
    pub fn parse(text: &str) -> Result<Self, String> {
        let root: Value = serde_json::from_str(text).map_err(|error| error.to_string())?;
        let version = root.get("version").and_then(Value::as_u64).ok_or("it has no version")?;
        Ok(Self { root, newer: (version > VERSION).then(|| text.into()) })
    }

    pub fn text(&self) -> Option<String> {
        self.newer.clone().or_else(|| serde_json::to_string(self.root.as_object()?).ok())
    }

    fn get(&self, path: &[&str]) -> Option<&Value> {
        path.iter().try_fold(&self.root, |value, key| value.get(key))
    }

    fn number(&self, path: &[&str]) -> Option<u32> {
        self.get(path)?.as_u64()?.try_into().ok()
    }

    fn put(&mut self, path: &[&str], value: Option<Value>) {
        fn put_in(parent: &mut Value, path: &[&str], value: Option<Value>) {
            if !parent.is_object() {
                *parent = Map::new().into();
            }
            let Value::Object(fields) = parent else { return };
            match (path, value) {
                ([key], Some(value)) => _ = fields.insert((*key).into(), value),
                ([key], None) => _ = fields.remove(*key),
                ([key, rest @ ..], value) => {
                    put_in(fields.entry(*key).or_insert(Value::Null), rest, value)
                }
                ([], _) => {}
            }
        }
        put_in(&mut self.root, path, value);
    }

    pub fn warns(&self) -> bool {
        self.get(&["warn"]).and_then(Value::as_bool).unwrap_or(true)
    }

    pub fn set_warns(&mut self, warns: bool) {
        self.put(&["warn"], Some(warns.into()));
    }

    /// The key of the collection that was played last.
    pub fn shelf(&self) -> Option<&str> {
        self.get(&["collection"])?.as_str()
    }

    /// The level of this collection that was played last.
    pub fn level(&self, shelf: &str) -> Option<u32> {
        self.number(&["collections", shelf, "level"])
    }

    pub fn set_place(&mut self, shelf: &str, level: u32) {
        self.put(&["collection"], Some(shelf.into()));
        self.put(&["collections", shelf, "level"], Some(level.into()));
    }

    pub fn best(&self, shelf: &str, level: u32) -> Option<u32> {
        self.number(&["collections", shelf, "best", &level.to_string()])
    }

    pub fn set_best(&mut self, shelf: &str, level: u32, moves: u32) {
        self.put(&["collections", shelf, "best", &level.to_string()], Some(moves.into()));
    }

    pub fn solved_count(&self, shelf: &str) -> usize {
        self.get(&["collections", shelf, "best"]).and_then(Value::as_object).map_or(0, Map::len)
    }

    /// The turns of a level that is under way; empty if it is not.
    pub fn history(&self, shelf: &str, level: u32) -> &str {
        self.get(&["collections", shelf, "rounds", &level.to_string()])
            .and_then(Value::as_str)
            .unwrap_or_default()
    }

    pub fn set_history(&mut self, shelf: &str, level: u32, history: String) {
        let history = (!history.is_empty()).then(|| history.into());
        self.put(&["collections", shelf, "rounds", &level.to_string()], history);
    }

    /// Options are not progress, so they stay.
    pub fn reset(&mut self) {
        self.put(&["collection"], None);
        self.put(&["collections"], None);
    }
}
