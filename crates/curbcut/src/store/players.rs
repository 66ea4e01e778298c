//! Adds, names, changes and removes the players of a device.

use super::commit::{Commit, Then};
use super::{PLAYERS, Store};
use crate::context::Context;
use crate::profile::Players;
use crate::protocol::Write;

impl Store {
    pub fn players(&self) -> &Players {
        &self.players
    }

    /// Makes them this tab's player, and the one that a new tab starts with.
    pub fn set_player(&mut self, id: &str) {
        self.players.0.set(&["current"], id);
        let old = self.records.record(PLAYERS);
        let mut new = Players::from_record(old.clone()).0;
        new.set(&["current"], id);
        self.records.merge(PLAYERS, &old, &new);
    }

    pub(super) fn add_player(&mut self, context: &Context, name: &str) {
        let (id, failure) = (self.unused_player_id(), "player.not-added");
        let Some(players) = self.players_with(&id, name, true) else {
            return self.refuse_commit(context, failure);
        };
        let news = context.words.fill("player.added", &[("name", name)]);
        let (writes, then) = (vec![Self::write_of(&players)], Then::Restart { player: id, news });
        self.commit(context, Commit { writes, then, failure }, &[]);
    }

    pub(super) fn rename_player(&mut self, context: &Context, name: &str) {
        let failure = "player.not-renamed";
        let Some(players) = self.players_with(self.players.current(), name, false) else {
            return self.refuse_commit(context, failure);
        };
        let writes = vec![Self::write_of(&players)];
        self.commit(context, Commit { writes, then: Then::ClosePage, failure }, &[]);
    }

    /// Removes the current player, with all that is theirs.
    pub(super) fn remove_player(&mut self, context: &Context) {
        let failure = "player.not-removed";
        // Every key starts with the first player's prefix, which is empty.
        let Some(mut players) = self.stored_players().filter(|_| !self.players.is_first()) else {
            return self.refuse_commit(context, failure);
        };
        players.0.remove(&["names", self.players.current()]);
        let mut writes = vec![Self::write_of(&players)];
        let keys = self.records.keys_under(&self.players.prefix());
        writes.extend(keys.into_iter().rev().map(|key| (key, None)));
        let then = Then::Restart { player: players.current().into(), news: self.removal(context) };
        self.commit(context, Commit { writes, then, failure }, &[]);
    }

    /// Takes up another tab's names. This tab keeps its own player, unless they were removed.
    pub(super) fn follow_players(&mut self, context: &Context) {
        let (current, news) = (self.players.current().to_owned(), self.removal(context));
        self.read_players(&current);
        if self.players.current() != current {
            self.restart(context, news);
        }
    }

    /// Takes up the stored names, with this player as the tab's own.
    pub(super) fn read_players(&mut self, current: &str) {
        self.players = Players::from_record(self.records.record(PLAYERS));
        self.players.0.set(&["current"], current);
    }

    pub(super) fn current_name(&self, context: &Context) -> String {
        self.players.name(self.players.current(), &context.words)
    }

    /// A number that has neither a player nor, as after a list that was lost, anyone's records.
    pub(super) fn unused_player_id(&self) -> String {
        let is_unused = |id: &String| {
            !self.players.ids().contains(&id.as_str())
                && self.records.keys_under(&Players::prefix_of(id)).is_empty()
        };
        (2_u32..).map(|number| number.to_string()).find(is_unused).unwrap_or_default()
    }

    /// The stored players, with this one so named. `None` if a newer version wrote them.
    pub(super) fn players_with(&self, id: &str, name: &str, is_new: bool) -> Option<Players> {
        let mut players = self.stored_players()?;
        players.0.set(&["names", id], name);
        if is_new {
            players.0.set(&["current"], id);
        }
        Some(players)
    }

    pub(super) fn write_of(players: &Players) -> Write {
        (PLAYERS.into(), Some(players.0.to_string()))
    }

    /// They may differ from ours, since another tab may have another player.
    fn stored_players(&self) -> Option<Players> {
        let record = self.records.record(PLAYERS);
        (record.version() <= self.players.0.version()).then(|| Players::from_record(record))
    }

    fn removal(&self, context: &Context) -> String {
        context.words.fill("player.removed", &[("name", &self.current_name(context))])
    }
}
