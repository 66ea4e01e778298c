//! A copy of a host's storage.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub(crate) struct StoredTexts(BTreeMap<String, String>);

impl StoredTexts {
    /// If a key comes twice, the first counts.
    pub fn new(stored: Vec<(String, String)>) -> Self {
        Self(stored.into_iter().rev().collect())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// `None` erases it.
    pub fn set(&mut self, key: &str, text: Option<String>) {
        match text {
            Some(text) => self.0.insert(key.into(), text),
            None => self.0.remove(key),
        };
    }

    /// In order of key.
    pub fn iter(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.iter()
    }
}
