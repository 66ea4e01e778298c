//! What the player has done.

use curbcut::Record;

const VERSION: u32 = 1;

#[derive(Clone, Debug)]
pub(crate) struct Progress(pub Record);

impl Default for Progress {
    fn default() -> Self {
        Self(Record::new(VERSION))
    }
}

impl Progress {
    pub fn load(saved: &Record) -> Result<Self, String> {
        if saved.version() == 0 {
            return Err("it has no version".into());
        }
        // Whatever a newer version wrote, this one writes only its own.
        let mut record = saved.clone();
        record.set(&["version"], VERSION);
        Ok(Self(record))
    }

    pub fn warns(&self) -> bool {
        self.0.flag(&["warn"]).unwrap_or(true)
    }

    pub fn set_warns(&mut self, warns: bool) {
        self.0.set(&["warn"], warns);
    }

    /// The key of the collection that was played last.
    pub fn shelf(&self) -> Option<&str> {
        self.0.text(&["collection"])
    }

    pub fn set_shelf(&mut self, shelf: &str) {
        self.0.set(&["collection"], shelf);
    }

    /// The level of this collection that was played last.
    pub fn level(&self, shelf: &str) -> Option<u32> {
        self.0.number(&["collections", shelf, "level"])
    }

    pub fn set_place(&mut self, shelf: &str, level: u32) {
        self.set_shelf(shelf);
        self.0.set(&["collections", shelf, "level"], level);
    }

    pub fn best(&self, shelf: &str, level: u32) -> Option<u32> {
        self.0.number(&["collections", shelf, "best", &level.to_string()])
    }

    pub fn set_best(&mut self, shelf: &str, level: u32, moves: u32) {
        self.0.set(&["collections", shelf, "best", &level.to_string()], moves);
    }

    pub fn solved_count(&self, shelf: &str) -> usize {
        self.0.get(&["collections", shelf, "best"]).map_or(0, |best| best.fields().len())
    }

    /// The turns of a level that is under way; empty if it is not.
    pub fn history(&self, shelf: &str, level: u32) -> &str {
        self.0.text(&["collections", shelf, "rounds", &level.to_string()]).unwrap_or_default()
    }

    pub fn set_history(&mut self, shelf: &str, level: u32, history: String) {
        let path = ["collections", shelf, "rounds", &level.to_string()];
        if history.is_empty() { self.0.remove(&path) } else { self.0.set(&path, history) }
    }

    /// The level that was solved last, its turns, and the best that stood before them.
    pub fn win(&self, shelf: &str) -> Option<(u32, &str, Option<u32>)> {
        let win = self.0.get(&["collections", shelf, "win"])?;
        let earlier_best = win.number(&["earlier"]).filter(|&moves| moves > 0);
        Some((win.number(&["level"])?, win.text(&["turns"])?, earlier_best))
    }

    pub fn set_win(&mut self, shelf: &str, level: u32, turns: String, earlier_best: Option<u32>) {
        let path = |field| ["collections", shelf, "win", field];
        self.0.set(&path("level"), level);
        self.0.set(&path("turns"), turns);
        self.0.set(&path("earlier"), earlier_best.unwrap_or(0));
    }

    /// Options are not progress, so they stay.
    pub fn reset(&mut self) {
        self.0.remove(&["collection"]);
        self.0.remove(&["collections"]);
    }
}
