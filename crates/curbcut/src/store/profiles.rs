//! Loads and saves the players' settings. This is the one place that keeps a locked player's from
//! changing: whatever they change is kept with the tab, and lasts for the visit.

use super::{PROFILE, Store};
use crate::Record;
use crate::profile::{Players, Profile};

/// In the tab's record: a locked player's settings as they are `wanted`, and as they were `stored`.
const VISIT: &str = "visit";

impl Store {
    pub fn has_profile(&self) -> bool {
        self.records.text(&self.key_of(PROFILE)).is_some()
    }

    /// Whether a carer or another tab has changed the profile since it was loaded.
    pub fn is_profile_stale(&self) -> bool {
        self.is_profile_stale
    }

    pub fn load_profile(&mut self) -> Option<Profile> {
        self.is_profile_stale = false;
        let stored = Profile::from_record(&self.records.load(&self.key_of(PROFILE))?);
        let tab = self.own_tab();
        let visit = tab.get(&[VISIT, "wanted"]).zip(tab.get(&[VISIT, "stored"]));
        let Some((wanted, earlier)) = visit.filter(|_| stored.settings_locked) else {
            return Some(stored);
        };
        // What a carer has changed since comes first.
        let mut record = wanted.clone();
        record.apply_changes(earlier, &stored.to_record());
        Some(Profile {
            settings_locked: true,
            hidden: stored.hidden,
            ..Profile::from_record(&record)
        })
    }

    pub(super) fn save_profile(&mut self, profile: &Profile) {
        let old = std::mem::replace(&mut self.profile, profile.to_record());
        let stored = self.stored_profile(self.players.current());
        if stored.settings_locked {
            return self.save_tab(|tab| {
                tab.set(&[VISIT, "stored"], stored.to_record());
                tab.set(&[VISIT, "wanted"], profile.to_record());
            });
        }
        self.records.merge(&self.key_of(PROFILE), &old, &self.profile);
        self.tell_narbe(&Profile::from_record(&old), profile);
    }

    /// For a carer, whom the lock does not stop.
    pub(super) fn edit_profile(&mut self, id: &str, profile: &Profile) {
        let old = self.stored_profile(id);
        self.records.merge(&profile_key(id), &old.to_record(), &profile.to_record());
        if id == self.players.current() {
            self.is_profile_stale = true;
            self.tell_narbe(&old, profile);
            // Hiding a game must not cost a player the switch that was found for them.
            if old.hidden == profile.hidden {
                self.forget_visit();
            }
        }
    }

    /// Drops what the player has found or changed for themselves in this tab.
    pub(super) fn forget_visit(&mut self) {
        self.save_tab(|tab| *tab = Record::new(1));
    }

    /// Each player's stored settings, by their id.
    pub fn profiles(&self) -> Vec<(String, Profile)> {
        self.players.ids().into_iter().map(|id| (id.into(), self.stored_profile(id))).collect()
    }

    /// The language that the player with this id has chosen, or else the tab's own player.
    pub fn language_of(&self, id: Option<&str>) -> Option<String> {
        self.stored_profile(id.unwrap_or(self.players.current())).language
    }

    pub fn is_anyone_locked(&self) -> bool {
        self.players.ids().into_iter().any(|id| self.stored_profile(id).settings_locked)
    }

    fn stored_profile(&self, id: &str) -> Profile {
        match self.records.find(&profile_key(id)) {
            Some(record) => Profile::from_record(&record),
            None => Profile { scheme_unknown: true, ..Profile::default() },
        }
    }
}

fn profile_key(id: &str) -> String {
    Players::prefix_of(id) + PROFILE
}
