//! Adds, changes and removes the players of a device.

use super::backup::UNDO;
use super::backup_file::is_backed_up;
use super::commit::{Commit, Then};
use super::{LAST_GAME, PLAYERS, Store};
use crate::context::Context;
use crate::operation::{Page, Step};
use crate::profile::Players;
use crate::protocol::Write;
use crate::request::{Request, Requests, RosterChange};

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

    /// Once it is stored, the page that asked for it closes.
    pub(super) fn change_roster(&mut self, context: &Context, change: RosterChange) {
        let failure = match change {
            RosterChange::Add(_) => "player.not-added",
            RosterChange::Rename(_) => "player.not-renamed",
            RosterChange::Picture(_) | RosterChange::Word { .. } => "carers.not-changed",
        };
        let Some(mut players) = self.stored_players() else {
            return self.refuse_commit(context, failure);
        };
        let (subject, mut then) = (context.subject(), Requests::of(Request::CloseTop));
        match change {
            RosterChange::Add(name) => {
                let id = self.unused_player_id();
                players.add(&id, &name);
                then.push(Request::Open(Page::SetUp(id, Step::Way)));
                then.tell(context.words.fill("player.added", &[("name", &name)]));
            }
            RosterChange::Rename(name) => players.0.set(&["names", subject], name),
            RosterChange::Picture(name) => players.0.set(&["pictures", subject], name),
            RosterChange::Word { word, wanted } => {
                players.set_word(&word);
                match wanted {
                    Some(item) => then.push(Request::Admit(item)),
                    None => then.notice("carers.word-changed"),
                }
            }
        }
        let writes = vec![Self::write_of(&players)];
        self.commit(context, Commit { writes, then: Then::Run(then), failure }, &[]);
    }

    /// Removes the player whose page is open, with all that is theirs.
    pub(super) fn remove_player(&mut self, context: &Context) {
        let (id, failure) = (context.subject(), "player.not-removed");
        let Some(players) = self.stored_players().map(|players| players.without(id)) else {
            return self.refuse_commit(context, failure);
        };
        let mut writes = vec![Self::write_of(&players)];
        writes.extend(self.keys_of_player(id).into_iter().rev().map(|key| (key, None)));
        let news = context.about_subject("player.removed");
        let then = if id == self.players.current() {
            Then::Restart { player: players.current().into(), news }
        } else {
            let mut then = Requests::of(Request::CloseTop);
            then.tell(news);
            Then::Run(then)
        };
        self.commit(context, Commit { writes, then, failure }, &[]);
    }

    fn keys_of_player(&self, id: &str) -> Vec<String> {
        let prefix = Players::prefix_of(id);
        let mut keys = self.records.keys_under(&prefix);
        // The first player's prefix is empty, so their keys are known by their names.
        keys.retain(|key| {
            let name = key.trim_end_matches(".good").trim_end_matches(".damaged");
            !prefix.is_empty() || is_backed_up(name) || [LAST_GAME, UNDO].contains(&name)
        });
        keys
    }

    /// Takes up another tab's names. This tab keeps its own player, unless they were removed.
    pub(super) fn follow_players(&mut self, context: &Context) {
        let current = self.players.current().to_owned();
        let name = self.players.name(&current, &context.words);
        self.read_players(&current);
        if self.players.current() != current {
            self.restart(context, context.words.fill("player.removed", &[("name", &name)]));
        } else if !self.players.ids().contains(&context.subject()) {
            self.requests.push(Request::CloseTo(0));
        }
    }

    /// Takes up the stored names, with this player as the tab's own.
    pub(super) fn read_players(&mut self, current: &str) {
        self.players = Players::from_record(self.records.record(PLAYERS));
        self.players.0.set(&["current"], current);
    }

    /// A number that has neither a player nor, as after a list that was lost, anyone's records.
    pub(super) fn unused_player_id(&self) -> String {
        let is_unused = |id: &String| {
            !self.players.ids().contains(&id.as_str())
                && self.records.keys_under(&Players::prefix_of(id)).is_empty()
        };
        (2_u32..).map(|number| number.to_string()).find(is_unused).unwrap_or_default()
    }

    pub(super) fn write_of(players: &Players) -> Write {
        (PLAYERS.into(), Some(players.0.to_string()))
    }

    /// They may differ from ours, since another tab may have another player. `None` if a newer
    /// version wrote them.
    pub(super) fn stored_players(&self) -> Option<Players> {
        let record = self.records.record(PLAYERS);
        (record.version() <= self.players.0.version()).then(|| Players::from_record(record))
    }
}
