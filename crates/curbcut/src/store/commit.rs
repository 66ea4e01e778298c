//! Changes that somebody asked for. None counts, or is announced, until the host has stored it all.

use super::Store;
use super::records::good_copy;
use crate::Cue;
use crate::context::Context;
use crate::protocol::{Effect, KeptFile, Write};
use crate::request::Requests;

#[derive(Clone, Debug)]
pub(super) struct Commit {
    pub writes: Vec<Write>,
    pub then: Then,
    /// The key of the phrase that says what was not done.
    pub failure: &'static str,
}

/// What follows once a commit is stored.
#[derive(Clone, Debug)]
pub(super) enum Then {
    Run(Requests),
    /// The game starts again for the player with this id, who is told this.
    Restart {
        player: String,
        news: String,
    },
}

impl Store {
    /// While one is under way another is dropped, since it can only be the same request twice.
    pub(super) fn commit(&mut self, context: &Context, commit: Commit, files: &[KeptFile]) {
        if !context.about.stores {
            self.refuse_commit(context, commit.failure);
        } else if self.pending.is_none() && self.records.is_writable() {
            self.requests
                .push(Effect::Commit { writes: commit.writes.clone(), files: files.into() });
            self.pending = Some(commit);
        }
    }

    pub(super) fn finish_commit(&mut self, context: &Context, is_stored: bool) {
        let Some(Commit { writes, then, failure }) = self.pending.take() else { return };
        if !is_stored {
            return self.refuse_commit(context, failure);
        }
        for (key, text) in writes {
            if key == super::PLAYERS {
                self.records.put(&good_copy(&key), text.clone());
            }
            self.records.set(&key, text);
        }
        match then {
            Then::Run(requests) => {
                let current = self.players.current().to_owned();
                self.read_players(&current);
                self.requests.append(requests);
            }
            Then::Restart { player, news } => {
                self.read_players(&player);
                self.restart(context, news);
            }
        }
    }

    pub(super) fn refuse_commit(&mut self, context: &Context, failure: &str) {
        let mut text = context.phrase(failure);
        context.words.append(&mut text, context.words.get("not-stored"));
        self.requests.play(Cue::Refuse);
        self.requests.tell(text);
    }
}
