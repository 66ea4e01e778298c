//! All that the engine stores, as one text. Unity's `PlayerPrefs` cannot list its keys, and one
//! file is the easiest thing to replace atomically.

use curbcut::Record;

const VERSION: u32 = 1;
const ENTRIES: &str = "entries";

pub(crate) struct Store(Record);

impl Default for Store {
    fn default() -> Self {
        Self(Record::new(VERSION))
    }
}

impl Store {
    pub fn parse(text: &str) -> Result<Self, String> {
        let record = text.parse::<Record>().map_err(|cause| cause.to_string())?;
        match record.version() {
            VERSION => Ok(Self(record)),
            0 => Err("it is not the text of a CURBCUT_EVENT_STORE".into()),
            _ => Err("a newer version of Curbcut wrote it".into()),
        }
    }

    pub fn entries(&self) -> Vec<(String, String)> {
        let fields = self.0.get(&[ENTRIES]).map_or(&[][..], Record::fields);
        fields.iter().filter_map(|(key, it)| Some((key.clone(), it.text(&[])?.into()))).collect()
    }

    pub fn set(&mut self, key: &str, text: String) {
        self.0.set(&[ENTRIES, key], text);
    }

    pub fn remove(&mut self, key: &str) {
        self.0.remove(&[ENTRIES, key]);
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }
}
