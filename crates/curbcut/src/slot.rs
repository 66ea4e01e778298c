//! One stored record, which other tabs and other versions may also have written.

use crate::Record;
use crate::host::Effect;

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub key: String,
    /// What storage holds, as far as is known.
    pub stored: Option<Record>,
    /// What this page has last made of it. Only changes from this are written.
    pub own: Record,
}

impl Slot {
    pub fn new(key: String, own: Record) -> Self {
        Self { key, stored: None, own }
    }

    /// The effect that stores this page's changes. A newer version's record is never touched.
    pub fn save(&mut self, new: Record) -> Option<Effect> {
        let old = std::mem::replace(&mut self.own, new);
        let stored = match self.stored.take() {
            Some(newer) if newer.version() > self.own.version() => {
                self.stored = Some(newer);
                return None;
            }
            Some(mut stored) if stored.version() == self.own.version() => {
                stored.apply_changes(&old, &self.own);
                stored
            }
            // One that was written by hand may have no version.
            Some(mut stored) if stored.version() == 0 => {
                stored.apply_changes(&Record::default(), &self.own);
                stored
            }
            _ => self.own.clone(),
        };
        Some(Effect::Save { key: self.key.clone(), text: self.stored.insert(stored).to_string() })
    }
}
