//! Keeps the profile in step with NARBE's hub, for a game that is placed in it.

use super::Engine;
use super::storing::PROFILE;
use crate::Record;
use crate::profile::narbe::{SCAN, VOICE};
use crate::profile::{Profile, Scheme};

impl Engine {
    /// Takes up that hub's settings, if it has stored or sent any. Returns whether there is now
    /// no need to ask how the player plays.
    pub(super) fn follow_narbe(&mut self) -> bool {
        let (scan, voice) = (self.storage.record(SCAN), self.storage.record(VOICE));
        let has_scheme = scan.flag(&["autoScan"]).is_some();
        let is_new = self.storage.get(&self.key_of(PROFILE)).is_none();
        let has_a_voice_to_follow =
            !is_new && self.first_run.is_none() && !voice.fields().is_empty();
        if !has_scheme && !has_a_voice_to_follow {
            return false;
        }
        self.undo_trial();
        let mut profile = self.profile_before_first_run().clone();
        // Whoever comes from there without Auto Scan has been using two switches.
        if is_new {
            profile.scheme = Scheme::TwoSwitch;
        }
        profile.follow_narbe(&scan);
        profile.follow_narbe(&voice);
        self.end_first_run();
        self.apply(profile);
        self.save_profile();
        true
    }

    /// Writes what has changed since the stored profile `old` into those of its records that exist.
    pub(super) fn tell_narbe(&mut self, old: &Record) {
        let old = Profile::from_record(old);
        for key in &[SCAN, VOICE] {
            let mut record = self.storage.record(key);
            if !record.fields().is_empty() {
                record.apply_changes(&old.to_narbe(key), &self.context.profile.to_narbe(key));
                self.put(key, Some(record.to_string()));
            }
        }
    }
}
