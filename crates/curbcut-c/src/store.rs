//! All that the engine stores, as one text. Unity's `PlayerPrefs` cannot list its keys, and one
//! file is the easiest thing to replace atomically.
//!
//! Each entry is a line of JSON, so that damage to one spares the rest. The first line counts them.

use curbcut::Record;

const VERSION: u32 = 1;
const FORMAT: &str = "curbcut-store";
const GOOD: &str = ".good";
const DAMAGED: &str = ".damaged";

/// What was found when the text was read.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Condition {
    #[default]
    Whole,
    /// It was damaged, but one copy of every record was not.
    Restored,
    /// It was damaged, and records may be missing.
    Incomplete,
    /// A newer version wrote it, so it must not be replaced.
    Newer,
}

#[derive(Default)]
pub(crate) struct Store {
    entries: Vec<(String, String)>,
    pub condition: Condition,
}

impl Store {
    /// Takes bytes, since a cut may fall inside a character.
    pub fn parse(bytes: &[u8]) -> Self {
        let (mut store, mut heading, mut unread) = (Self::default(), None, Vec::new());
        for line in bytes.split(|&byte| byte == b'\n').filter(|it| !it.trim_ascii().is_empty()) {
            let record = str::from_utf8(line).ok().and_then(|line| line.parse().ok());
            let record: Record = record.unwrap_or_default();
            if let (Some(key), Some(text)) = (record.text(&["key"]), record.text(&["text"])) {
                store.set(key, text.into());
            } else if heading.is_none() && record.text(&["format"]) == Some(FORMAT) {
                heading = Some(record);
            } else {
                unread.push(String::from_utf8_lossy(line));
            }
        }
        let heading = heading.unwrap_or_default();
        if heading.version() > VERSION {
            store.condition = Condition::Newer;
        } else if !unread.is_empty() || heading.number(&["entries"]) != Some(store.entries.len()) {
            store.repair(unread.join("\n"), heading.number(&["records"]));
        }
        store
    }

    fn repair(&mut self, unread: String, records: Option<usize>) {
        for (key, text) in self.entries() {
            if let Some(key) = key.strip_suffix(GOOD).filter(|key| !self.has(key)) {
                self.set(key, text);
            }
        }
        let is_all_there = records.is_some_and(|records| self.records() >= records);
        self.condition = if is_all_there { Condition::Restored } else { Condition::Incomplete };
        let mut keys = (1..=u32::MAX).map(|number| format!("store.{number}{DAMAGED}"));
        if let Some(key) = keys.find(|key| !self.has(key)).filter(|_| !unread.is_empty()) {
            self.set(&key, unread);
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|(each, _)| each == key)
    }

    fn records(&self) -> usize {
        self.entries.iter().filter(|(key, _)| rank(key) < Rank::Copy).count()
    }

    pub fn entries(&self) -> Vec<(String, String)> {
        self.entries.clone()
    }

    pub fn set(&mut self, key: &str, text: String) {
        self.remove(key);
        let place =
            self.entries.partition_point(|(each, _)| (rank(each), &**each) < (rank(key), key));
        self.entries.insert(place, (key.into(), text));
    }

    pub fn remove(&mut self, key: &str) {
        self.entries.retain(|(each, _)| each != key);
    }

    /// `None` erases it. Returns the text that it had.
    pub fn replace(&mut self, key: &str, text: Option<String>) -> Option<String> {
        let old = self.entries.iter().find(|(each, _)| each == key).map(|(_, text)| text.clone());
        match text {
            Some(text) => self.set(key, text),
            None => self.remove(key),
        }
        old
    }

    pub fn text(&self) -> String {
        let mut heading = Record::new(VERSION);
        heading.set(&["format"], FORMAT);
        heading.set(&["entries"], self.entries.len() as u64);
        heading.set(&["records"], self.records() as u64);
        let lines = self.entries.iter().map(|(key, text)| {
            let mut entry = Record::default();
            entry.set(&["key"], key.as_str());
            entry.set(&["text"], text.as_str());
            entry
        });
        [heading].into_iter().chain(lines).map(|line| line.to_string() + "\n").collect()
    }
}

/// The order of the lines. A cut takes the last first, and without their settings a player may be
/// unable to play at all.
#[derive(PartialEq, PartialOrd)]
enum Rank {
    Settings,
    Record,
    Copy,
    SetAside,
}

fn rank(key: &str) -> Rank {
    match key {
        _ if key.ends_with(DAMAGED) => Rank::SetAside,
        _ if key.ends_with(GOOD) => Rank::Copy,
        _ if key == "players" || key.ends_with("profile") => Rank::Settings,
        _ => Rank::Record,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECORDS: [(&str, &str); 2] = [("profile", "{\"scan\":3000}"), ("progress.a", "Thé\n")];

    fn whole_text() -> String {
        let mut store = Store::default();
        for (key, text) in RECORDS.into_iter().rev() {
            store.set(key, text.into());
            store.set(&format!("{key}{GOOD}"), text.into());
        }
        store.text()
    }

    #[test]
    fn a_cut_at_any_byte_is_noticed_and_spares_the_lines_before_it() {
        let text = whole_text();
        let ends: Vec<_> = text.match_indices('\n').map(|(end, _)| end).collect();
        for cut in 1..text.len() - 1 {
            let store = Store::parse(&text.as_bytes()[..cut]);
            let expected = if cut < ends[2] { Condition::Incomplete } else { Condition::Restored };
            assert_eq!(store.condition, expected, "cut at {cut}");
            assert_eq!(store.has("profile"), cut >= ends[1], "cut at {cut}");
            let next = Store::parse(store.text().as_bytes());
            assert_eq!((next.condition, next.entries), (Condition::Whole, store.entries));
        }
    }

    #[test]
    fn a_damaged_line_gives_way_to_its_copy_and_is_kept_through_later_damage() {
        let first = Store::parse(whole_text().replacen("3000", "3\"00", 1).as_bytes());
        assert_eq!(first.condition, Condition::Restored);
        assert_eq!(first.entries[0], (RECORDS[0].0.into(), RECORDS[0].1.into()));
        let second = Store::parse((first.text() + "litter").as_bytes());
        let [.., (_, older), (_, newer)] = &second.entries[..] else { panic!() };
        assert!(older.contains("3\"00"));
        assert_eq!(newer, "litter");
    }

    #[test]
    fn an_editors_line_endings_are_no_damage() {
        let edited = format!("\u{feff}{}", whole_text().replace('\n', "\r\n"));
        let store = Store::parse(edited.as_bytes());
        assert_eq!((store.condition, store.text()), (Condition::Whole, whole_text()));
    }
}
