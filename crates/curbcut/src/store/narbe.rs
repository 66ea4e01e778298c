//! Keeps the profile in step with NARBE's hub, for a game that is placed in it.

use super::Store;
use crate::profile::narbe::{SCAN, VOICE};
use crate::profile::{Profile, Scheme};

pub(super) fn is_key(key: &str) -> bool {
    key == SCAN || key == VOICE
}

impl Store {
    /// Whether that hub has stored settings that should be followed. A voice alone is not enough
    /// for a player who has yet to say how they play.
    pub fn has_narbe_settings(&self, is_first_run: bool) -> bool {
        let has_scheme = self.records.record(SCAN).flag(&["autoScan"]).is_some();
        let has_voice = !self.records.record(VOICE).fields().is_empty();
        has_scheme || has_voice && self.has_profile() && !is_first_run
    }

    pub fn with_narbe_settings(&self, mut profile: Profile) -> Profile {
        // Whoever comes from there without Auto Scan has been using two switches.
        if !self.has_profile() {
            profile.scheme = Scheme::TwoSwitch;
        }
        profile.follow_narbe(&self.records.record(SCAN));
        profile.follow_narbe(&self.records.record(VOICE));
        profile
    }

    /// Writes what has changed into those of that hub's records that exist.
    pub(super) fn tell_narbe(&mut self, old: &Profile, new: &Profile) {
        for key in [SCAN, VOICE] {
            let mut record = self.records.record(key);
            let mut theirs = new.clone();
            theirs.follow_narbe(&record);
            // A record that agrees already may hold a speed that is too slow to be written again.
            let agrees = key == SCAN && theirs == *new;
            if !record.fields().is_empty() && !agrees {
                record.apply_changes(&old.to_narbe(key), &new.to_narbe(key));
                self.records.put(key, Some(record.to_string()));
            }
        }
    }
}
