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

    pub fn is_writable(&self) -> bool {
        self.is_writable
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.texts.get(key).map(String::as_str)
    }

    /// The record, or if that is missing or damaged its good copy.
    pub fn find(&self, key: &str) -> Option<Record> {
        let read = |key: &str| self.text(key)?.parse().ok();
        read(key).or_else(|| read(&good_copy(key)))
    }

    /// The text under this key, if it is no record.
    pub fn unreadable(&self, key: &str) -> Option<&str> {
        self.text(key).filter(|text| text.parse::<Record>().is_err())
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
    pub fn put_with_copy(&mut self, key: &str, text: String) {
        self.put(key, Some(text.clone()));
        self.put(&good_copy(key), Some(text));
    }

    /// Erases a record on purpose. Its copies go first, or it could be restored from them.
    pub fn erase(&mut self, key: &str) {
        for key in [&damaged_copy(key), &good_copy(key), key] {
            self.put(key, None);
        }
    }

    /// Keeps a copy of a text that cannot be used, and is about to be replaced.
    pub fn set_aside(&mut self, key: &str) {
        if let Some(text) = self.text(key).map(String::from) {
            self.put(&damaged_copy(key), Some(text));
        }
    }

    /// Makes the changes from `old` to `new` in what is stored, unless a newer version wrote that.
    pub fn merge(&mut self, key: &str, old: &Record, new: &Record) {
        let mut record = self.text(key).and_then(|text| text.parse().ok()).unwrap_or_else(|| {
            self.set_aside(key);
            self.record(key)
        });
        match record.version() {
            version if version > new.version() => return self.fail(),
            version if version == new.version() => record.apply_changes(old, new),
            0 => record.apply_changes(&Record::default(), new),
            _ => record = new.clone(),
        }
        self.put_with_copy(key, record.to_string());
    }

    pub fn fail(&mut self) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.requests.push(Announcement::Warning("save-failed"));
        }
    }

    /// Reads a record. One that is damaged is set aside, and then, as for one that is missing, its
    /// good copy is tried.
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
        let copy = good_copy(key);
        let cause = match self.text(key).map(&mut read) {
            Some(Ok(record)) => {
                self.renew_copy(key, &record);
                return Some(record);
            }
            Some(Err(cause)) => Some(cause),
            None => None,
        };
        let good = self.text(&copy).and_then(|good| read(good).ok());
        if let Some(cause) = cause {
            self.requests
                .push(Effect::Fault(format!("the stored \"{key}\" was set aside: {cause}")));
            self.set_aside(key);
        } else if good.is_none() {
            return None;
        }
        self.put(key, good.as_ref().map(Record::to_string));
        let warning = if good.is_some() { "restored" } else { "set-aside" };
        self.requests.push(Announcement::Warning(warning));
        good
    }

    /// The copy falls behind when a backup is loaded, or a write fails. One of another version
    /// stays, since only one of the two may be of use to the game that is running.
    fn renew_copy(&mut self, key: &str, record: &Record) {
        let copy = good_copy(key);
        let is_behind = self.text(&copy).is_some_and(|text| Some(text) != self.text(key));
        if is_behind && self.find(&copy).is_none_or(|it| it.version() == record.version()) {
            self.put(&copy, self.text(key).map(String::from));
        }
    }
}

pub(super) fn good_copy(key: &str) -> String {
    format!("{key}.good")
}

pub(super) fn damaged_copy(key: &str) -> String {
    format!("{key}.damaged")
}
