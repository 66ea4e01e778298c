//! A copy of a host's storage.

use crate::named::Named;

/// An erased key keeps its place, so that erasing many costs no more than writing them.
#[derive(Clone, Debug, Default)]
pub(crate) struct StoredTexts(Named<Option<String>>);

impl StoredTexts {
    pub fn new(stored: Vec<(String, String)>) -> Self {
        let mut texts = Self::default();
        stored.into_iter().for_each(|(key, text)| _ = texts.0.make(&key).get_or_insert(text));
        texts
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key)?.as_deref()
    }

    /// `None` erases it.
    pub fn set(&mut self, key: &str, text: Option<String>) {
        *self.0.make(key) = text;
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &String)> {
        self.0.entries().iter().filter_map(|(key, text)| Some((key, text.as_ref()?)))
    }
}
