//! Adds, names, changes and removes the players of a device.

use super::{PLAYERS, Store};
use crate::Record;
use crate::profile::Players;

impl Store {
    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn set_player(&mut self, id: &str) {
        self.change_players(|record| record.set(&["current"], id));
    }

    pub(super) fn name_player(&mut self, id: &str, name: &str) {
        self.change_players(|record| record.set(&["names", id], name));
    }

    /// Removes the current player, with all that is theirs.
    pub(super) fn remove_player(&mut self) {
        let id = self.players.current().to_owned();
        for key in self.records.keys_under(&self.players.prefix()) {
            self.records.put(&key, None);
        }
        self.change_players(|record| record.remove(&["names", &id]));
        self.restart();
    }

    /// Takes up another tab's names. This tab keeps its own player, unless they were removed.
    pub(super) fn follow_players(&mut self) {
        let current = self.players.current().to_owned();
        self.players = Players::from_record(self.records.record(PLAYERS));
        self.players.0.set(&["current"], current.as_str());
        if self.players.current() != current {
            self.restart();
        }
    }

    fn change_players(&mut self, change: impl Fn(&mut Record)) {
        change(&mut self.players.0);
        // The stored record may differ from ours: another tab may have another player.
        let old = self.records.record(PLAYERS);
        let mut new = Players::from_record(old.clone()).0;
        change(&mut new);
        self.records.merge(PLAYERS, &old, &new);
    }
}
