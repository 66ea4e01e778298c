//! Carries out the engine's writes on storage that may be full, denied or shared with other tabs.

use super::{TAB_KEY, Write};
use crate::Record;
use std::collections::BTreeMap;

/// In the tab's area: the writes that the device refused.
const UNSAVED: &str = "unsaved";
/// In the device's area: how to take back a commit that is under way, or that was cut short.
const UNFINISHED: &str = "unfinished";

/// Somewhere that holds texts by key, as a browser's `localStorage` does.
pub trait Area {
    /// Every key that has a text.
    fn keys(&self) -> Vec<String>;
    /// The text under this key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a text, or with `None` erases it. Returns whether that worked.
    fn set(&mut self, key: &str, text: Option<&str>) -> bool;
}

impl Area for BTreeMap<String, String> {
    fn keys(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        match text {
            Some(text) => self.insert(key.into(), text.into()),
            None => self.remove(key),
        };
        true
    }
}

/// A device's storage, as one tab sees it.
///
/// What the device refuses is kept with the tab, so that it lasts from one game to the next, and is
/// stored as soon as there is room.
#[derive(Clone, Debug, Default)]
pub struct Storage<D, T> {
    /// Outlasts the visit, and is shared by every tab.
    pub device: D,
    /// Lasts as long as the tab.
    pub tab: T,
}

impl<D: Area, T: Area> Storage<D, T> {
    /// All that a game is to [start](super::Driver::start) from.
    pub fn open(&mut self) -> Vec<(String, String)> {
        self.catch_up();
        let mut entries = self.entries();
        entries.extend(self.tab.get(TAB_KEY).map(|text| (TAB_KEY.into(), text)));
        entries
    }

    /// Each key that has a text, with that text.
    pub fn entries(&self) -> Vec<(String, String)> {
        let corrections = self.corrections();
        let mut keys = self.device.keys();
        let lacking = corrections.iter().flat_map(Corrections::keys);
        keys.extend(lacking.filter(|key| self.device.get(key).is_none()).map(String::from));
        keys.retain(|key| key != UNFINISHED);
        let entry = |key: String| self.corrected(&key, &corrections).map(|text| (key, text));
        keys.into_iter().filter_map(entry).collect()
    }

    /// What to tell the engine, as [`Input::Stored`](super::Input::Stored), when another tab has
    /// written this key.
    pub fn changes(&self, key: &str) -> Vec<Write> {
        // A commit's writes show only once it has ended.
        if key == UNFINISHED {
            return self.entries().into_iter().map(|(key, text)| (key, Some(text))).collect();
        }
        vec![(key.into(), self.corrected(key, &self.corrections()))]
    }

    /// For [`Effect::SaveForTab`](super::Effect::SaveForTab).
    pub fn save_for_tab(&mut self, text: &str) {
        self.tab.set(TAB_KEY, Some(text));
    }

    /// Stores a text, or with `None` erases it. Returns whether saving has just begun to fail, which
    /// is when to send [`Input::SaveFailed`](super::Input::SaveFailed).
    #[must_use]
    pub fn write(&mut self, key: &str, text: Option<&str>) -> bool {
        let mut unsaved = Corrections::read(&self.tab, UNSAVED);
        let was_failing = !unsaved.is_empty();
        // Nothing is lost with a good copy that cannot be stored.
        let is_done = self.set(key, text) || key.ends_with(".good");
        if is_done {
            unsaved.remove(key);
        } else {
            unsaved.add(key, self.device.get(key).as_deref(), text);
        }
        if was_failing || !is_done {
            unsaved.store(&mut self.tab, UNSAVED);
        }
        if was_failing && is_done {
            self.catch_up();
        }
        !is_done && !was_failing
    }

    /// Makes all of these writes or none, and returns which.
    #[must_use]
    pub fn commit(&mut self, writes: &[Write]) -> bool {
        self.catch_up();
        let mut way_back = Corrections::default();
        for (key, text) in writes.iter().filter(|(_, text)| text.is_some()) {
            way_back.add(key, text.as_deref(), self.device.get(key).as_deref());
        }
        // One write is whole or nothing by itself, so a player can be removed from a full device.
        let has_steps = way_back.keys().count() > 1;
        if self.device.get(UNFINISHED).is_some()
            || has_steps && !way_back.store(&mut self.device, UNFINISHED)
        {
            return false;
        }
        let mut texts = writes.iter().filter(|(_, text)| text.is_some());
        if !texts.all(|(key, text)| self.set(key, text.as_deref())) {
            self.catch_up();
            return false;
        }
        // Erasing needs no room, and so comes after the point of no return.
        self.device.set(UNFINISHED, None);
        let mut unsaved = Corrections::read(&self.tab, UNSAVED);
        for (key, text) in writes {
            unsaved.remove(key);
            if text.is_none() {
                self.device.set(key, None);
            }
        }
        unsaved.store(&mut self.tab, UNSAVED);
        true
    }

    /// A player may be unable to play at all without their settings, so those take the room of the
    /// progress's good copies if they have to.
    fn set(&mut self, key: &str, text: Option<&str>) -> bool {
        if self.device.set(key, text) {
            return true;
        }
        if !is_settings(key) {
            return false;
        }
        for copy in self.device.keys() {
            let record = copy.strip_suffix(".good").filter(|record| !is_settings(record));
            if record.is_some_and(|record| self.device.get(record) == self.device.get(&copy)) {
                self.device.set(&copy, None);
                if self.device.set(key, text) {
                    return true;
                }
            }
        }
        false
    }

    /// Stores what was refused earlier, and takes back a commit that did not end.
    fn catch_up(&mut self) {
        Corrections::read(&self.tab, UNSAVED).make(&mut self.device).store(&mut self.tab, UNSAVED);
        let way_back = Corrections::read(&self.device, UNFINISHED);
        if way_back.make(&mut self.device).is_empty() && self.device.get(UNFINISHED).is_some() {
            self.device.set(UNFINISHED, None);
        }
    }

    fn corrections(&self) -> [Corrections; 2] {
        [Corrections::read(&self.tab, UNSAVED), Corrections::read(&self.device, UNFINISHED)]
    }

    fn corrected(&self, key: &str, corrections: &[Corrections]) -> Option<String> {
        let stored = self.device.get(key);
        let wanted = corrections.iter().find_map(|it| it.wanted(key, stored.as_deref()));
        wanted.map_or(stored, |text| text.map(String::from))
    }
}

fn is_settings(key: &str) -> bool {
    key == "players" || key == "profile" || key.starts_with("player") && key.ends_with(".profile")
}

/// For each of some keys, the text that it should have, and the one that it has instead. A
/// correction lapses when anything else is stored there, since that is newer.
#[derive(Default)]
struct Corrections(Record);

impl Corrections {
    fn read(area: &impl Area, key: &str) -> Self {
        Self(
            area.get(key)
                .and_then(|text| Record::parse_container(&text, 0).ok())
                .unwrap_or_default(),
        )
    }

    fn store(&self, area: &mut impl Area, key: &str) -> bool {
        area.set(key, (!self.is_empty()).then(|| self.0.to_string()).as_deref())
    }

    fn is_empty(&self) -> bool {
        self.0.fields().is_empty()
    }

    fn keys(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.0.fields().iter().map(|(key, _)| key.as_str())
    }

    fn add(&mut self, key: &str, has: Option<&str>, wanted: Option<&str>) {
        let value = |text: Option<&str>| text.map_or(false.into(), Record::from);
        self.0.set(&[key, "has"], value(has));
        self.0.set(&[key, "wanted"], value(wanted));
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(&[key]);
    }

    /// `None` if this key, with this text, needs no correcting.
    fn wanted(&self, key: &str, has: Option<&str>) -> Option<Option<&str>> {
        let correction = self.0.get(&[key])?;
        (correction.text(&["has"]) == has).then(|| correction.text(&["wanted"]))
    }

    /// Returns those that could not be made. The last goes first, so that taking a commit back needs
    /// no more room than making it did.
    fn make(&self, device: &mut impl Area) -> Self {
        let mut left = Self::default();
        for key in self.keys().rev() {
            let has = device.get(key);
            if let Some(wanted) = self.wanted(key, has.as_deref())
                && !device.set(key, wanted)
            {
                left.add(key, has.as_deref(), wanted);
            }
        }
        left
    }
}
