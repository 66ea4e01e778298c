//! Keeps the profile in step with NARBE's hub, for a game that is placed in it.

use super::Engine;
use super::storing::PROFILE;
use crate::Record;
use crate::profile::narbe::KEYS;
use crate::profile::{Profile, Scheme};

impl Engine {
    /// Takes up that hub's settings, if it has stored or sent any. Returns whether there is now
    /// no need to ask how the player plays.
    pub(super) fn follow_narbe(&mut self) -> bool {
        let records = KEYS.map(|key| self.storage.record(key));
        let has_scheme = records[0].flag(&["autoScan"]).is_some();
        let is_new = self.storage.get(&self.key_of(PROFILE)).is_none();
        let is_settled = has_scheme || !is_new && self.first_run.is_none();
        if !is_settled || records.iter().all(|record| record.fields().is_empty()) {
            return false;
        }
        self.undo_trial();
        let mut profile = self.profile_before_first_run().clone();
        // Whoever comes from there without Auto Scan has been using two switches.
        if is_new {
            profile.scheme = Scheme::TwoSwitch;
        }
        for record in &records {
            profile.follow_narbe(record);
        }
        self.end_first_run();
        self.apply(profile);
        self.save_profile();
        true
    }

    /// Writes what has changed since the stored profile `old` into those of its records that exist.
    pub(super) fn tell_narbe(&mut self, old: &Record) {
        let (old, new) = (Profile::from_record(old).to_narbe(), self.context.profile.to_narbe());
        for (index, key) in KEYS.iter().enumerate() {
            let mut record = self.storage.record(key);
            if !record.fields().is_empty() {
                record.apply_changes(&old[index], &new[index]);
                self.put(key, Some(record.to_string()));
            }
        }
    }
}
