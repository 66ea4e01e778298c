//! A copy of the host's storage, with the rules that keep each record in it safe.
//!
//! Other tabs and other versions may write the same records, and a write may be cut short.

use crate::Record;
use crate::protocol::Effect;
use crate::request::{Announcement, Requests};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub(super) struct Records {
    texts: BTreeMap<String, String>,
    is_writable: bool,
    /// The player has been told that saving fails, and is not told again.
    has_failed: bool,
    requests: Requests,
}

impl Records {
    pub fn new(stored: Vec<(String, String)>) -> Self {
        Self { texts: stored.into_iter().collect(), is_writable: true, ..Self::default() }
    }

    /// The writes and the warnings since the last call.
    pub fn take_requests(&mut self) -> Requests {
        std::mem::take(&mut self.requests)
    }

    pub fn stop_writing(&mut self) {
        self.is_writable = false;
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.texts.get(key).map(String::as_str)
    }

    /// `None` if there is none, or it is damaged.
    pub fn find(&self, key: &str) -> Option<Record> {
        self.text(key)?.parse().ok()
    }

    pub fn record(&self, key: &str) -> Record {
        self.find(key).unwrap_or_default()
    }

    pub fn keys_under(&self, prefix: &str) -> Vec<String> {
        self.texts.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    /// Changes the copy alone, as when another tab has stored something.
    pub fn set(&mut self, key: &str, text: Option<String>) {
        match text {
            Some(text) => self.texts.insert(key.into(), text),
            None => self.texts.remove(key),
        };
    }

    /// `None` erases it.
    pub fn put(&mut self, key: &str, text: Option<String>) {
        if self.is_writable && self.text(key) != text.as_deref() {
            self.set(key, text.clone());
            self.requests.push(match text {
                Some(text) => Effect::Save { key: key.into(), text },
                None => Effect::Erase { key: key.into() },
            });
        }
    }

    /// Writes a good copy too, so that one of the two outlasts a write that is cut short.
    pub fn put_with_copy(&mut self, key: &str, text: Option<String>) {
        self.put(key, text.clone());
        self.put(&good_copy(key), text);
    }

    /// Makes the changes from `old` to `new` in what is stored, unless a newer version wrote that.
    pub fn merge(&mut self, key: &str, old: &Record, new: &Record) {
        let mut record = self.record(key);
        match record.version() {
            version if version > new.version() => return self.fail(),
            version if version == new.version() => record.apply_changes(old, new),
            0 => record.apply_changes(&Record::default(), new),
            _ => record = new.clone(),
        }
        self.put_with_copy(key, Some(record.to_string()));
    }

    pub fn fail(&mut self) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.requests.push(Announcement::Warning("save-failed"));
        }
    }

    /// Reads a record. One that is damaged is set aside, and its good copy is tried.
    pub fn load(&mut self, key: &str) -> Option<Record> {
        self.load_if(key, |_| Ok(()))
    }

    /// As [`load`](Self::load), where a record that `accept` refuses counts as damaged.
    pub fn load_if(
        &mut self,
        key: &str,
        mut accept: impl FnMut(&Record) -> Result<(), String>,
    ) -> Option<Record> {
        let mut read = |text: &str| {
            let record = text.parse::<Record>().map_err(|cause| cause.to_string())?;
            accept(&record).map(|()| record)
        };
        let text = self.text(key)?.to_owned();
        let cause = match read(&text) {
            Ok(record) => return Some(record),
            Err(cause) => cause,
        };
        let good = self.text(&good_copy(key)).and_then(|good| read(good).ok());
        self.requests.push(Effect::Fault(format!("the stored \"{key}\" was set aside: {cause}")));
        self.put(&format!("{key}.damaged"), Some(text));
        self.put(key, good.as_ref().map(Record::to_string));
        let warning = if good.is_some() { "restored" } else { "set-aside" };
        self.requests.push(Announcement::Warning(warning));
        good
    }
}

pub(super) fn good_copy(key: &str) -> String {
    format!("{key}.good")
}
