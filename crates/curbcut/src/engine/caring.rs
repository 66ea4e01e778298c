//! What a carer does: changes player, and hides or locks things for one.

use super::Engine;
use super::storing::PLAYERS;
use crate::host::Effect;
use crate::narrator::Weight;
use crate::profile::Players;
use crate::shell::{Care, Purpose};
use crate::{Prosody, Record};

impl Engine {
    pub(super) fn care(&mut self, care: Care) {
        // None of this has a trial, and another player's profile could strand this one.
        if self.turn.by_switch {
            return self.refuse(&self.phrase("carers.only"));
        }
        let mut profile = self.context.profile.clone();
        match care {
            Care::Become(id) => return self.become_player(&id),
            Care::Ask(purpose) => return self.ask_for_name(purpose),
            Care::Remove => return self.remove_player(),
            Care::Lock => profile.settings_locked ^= true,
            Care::Hide(id) if profile.hidden.contains(&id) => {
                profile.hidden.retain(|each| *each != id)
            }
            Care::Hide(id) => profile.hidden.push(id),
        }
        self.apply(profile);
        self.save_profile();
    }

    fn ask_for_name(&mut self, purpose: Purpose) {
        let (players, words) = (&self.context.players, &self.context.words);
        let text = if purpose == Purpose::Rename {
            players.name(players.current(), words)
        } else {
            String::new()
        };
        let prompt = match purpose {
            Purpose::Unlock => words.fill("carers.unlock", &[("word", words.get("carers.word"))]),
            _ => words.get("player.name").into(),
        };
        self.start_typing(purpose, prompt, text, Purpose::LONGEST_NAME);
    }

    pub(super) fn name_player(&mut self, purpose: &Purpose, name: &str) {
        let (players, words) = (&self.context.players, &self.context.words);
        let id = if *purpose == Purpose::Rename {
            players.current().into()
        } else {
            players.unused_id()
        };
        if players.named(name, words).is_some_and(|other| other != id) {
            return self.refuse(&words.fill("player.taken", &[("name", name)]));
        }
        self.change_players(&|record| record.set(&["names", &id], name));
        self.close_top();
        if *purpose == Purpose::NewPlayer {
            self.become_player(&id);
        }
    }

    fn change_players(&mut self, change: &dyn Fn(&mut Record)) {
        change(&mut self.context.players.0);
        // Another tab may have made another player current.
        let old = self.storage.record(PLAYERS);
        let mut new = Players::from_record(old.clone()).0;
        change(&mut new);
        self.save(PLAYERS, &old, &new);
    }

    /// Takes up another tab's names. This tab keeps its own player, unless they were removed.
    pub(super) fn follow_players(&mut self) {
        let current = self.context.players.current().to_owned();
        self.context.players = Players::from_record(self.storage.record(PLAYERS));
        self.context.players.0.set(&["current"], current.as_str());
        if self.context.players.current() != current {
            self.leave_for_restart();
        }
        self.rebuild();
    }

    fn become_player(&mut self, id: &str) {
        self.change_players(&|record| record.set(&["current"], id));
        self.leave_for_restart();
    }

    fn remove_player(&mut self) {
        let (id, prefix) = (self.context.players.current().to_owned(), self.key_of(""));
        let theirs =
            self.storage.texts.iter().map(|(key, _)| key).filter(|key| key.starts_with(&prefix));
        for key in theirs.cloned().collect::<Vec<_>>() {
            self.put(&key, None);
        }
        self.change_players(&|record| record.remove(&["names", &id]));
        self.leave_for_restart();
    }

    /// Nothing more of this visit may be stored over what the next one will read.
    pub(super) fn leave_for_restart(&mut self) {
        self.context.about.stores = false;
        self.emit(Effect::Restart);
    }

    pub(super) fn follow_player_link(&mut self, link: &[(String, String)]) {
        let Some((name, value)) = link.iter().find(|(name, _)| name == "player") else { return };
        self.emit(Effect::Link { name: name.clone(), value: None });
        let words = &self.context.words;
        match self.context.players.named(value, words) {
            Some(id) => self.change_players(&|record| record.set(&["current"], id.as_str())),
            None => self.tell(Weight::Lasting, &self.bad_link(name, value), Prosody::default()),
        }
    }
}
