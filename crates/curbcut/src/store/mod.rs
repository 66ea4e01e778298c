//! The store: what is kept between visits, for each player.
//!
//! Its methods only queue their writes and warnings. [`Store::take_requests`] hands those over.

mod backup;
mod narbe;
mod players;
mod records;
mod shared_save;
#[cfg(test)]
mod tests;

use crate::context::Context;
use crate::facts::Place;
use crate::profile::{Players, Profile};
use crate::protocol::Effect;
use crate::request::{Change, Requests};
use crate::{About, Record};
use records::Records;

const PROFILE: &str = "profile";
const PLAYERS: &str = "players";
const LAST_GAME: &str = "last-game";

/// What another tab's write means for this one.
#[derive(Debug, PartialEq)]
pub(crate) enum Elsewhere {
    Profile,
    NarbeSettings,
    Players,
    /// The game's progress; `None` if it was erased or is damaged.
    Progress(Option<Record>),
    Other,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Store {
    records: Records,
    /// What the game's records are stored under.
    game: String,
    /// The game's id. It differs from `game` only if it is the one that games with no id share.
    shared_id: String,
    players: Players,
    /// The profile and the progress as this page last knew them. Only changes from these are
    /// written, so that another tab's changes survive.
    profile: Record,
    progress: Record,
    /// Where an earlier visit left off, until the game's first screen has taken that up.
    resumed: Option<Place>,
    /// Requests that come after the writes.
    requests: Requests,
}

impl Store {
    pub fn open(about: &About, stored: Vec<(String, String)>) -> Self {
        let mut records = if about.stores { Records::new(stored) } else { Records::default() };
        let players = records.load(PLAYERS).map(Players::from_record).unwrap_or_default();
        let (game, shared_id) = (about.save_id(), about.id.clone());
        Self { records, game, shared_id, players, ..Self::default() }
    }

    /// For a game with no id and no records yet. Call it once the player is known.
    pub fn copy_shared_save(&mut self) {
        let has = |name: &str| self.records.text(&self.key_of(name)).is_some();
        for (shared, own) in shared_save::copies(&self.shared_id, &self.game, has) {
            let text = self.records.text(&self.key_of(&shared)).map(String::from);
            self.records.put(&self.key_of(&own), text);
        }
    }

    pub fn take_requests(&mut self) -> Requests {
        let mut requests = self.records.take_requests();
        requests.append(std::mem::take(&mut self.requests));
        requests
    }

    pub fn change(&mut self, context: &Context, change: Change) {
        match change {
            Change::SaveProfile => self.save_profile(&context.profile),
            Change::KeepProfileUnsaved => self.profile = context.profile.to_record(),
            Change::NamePlayer { id, name } => self.name_player(&id, &name),
            Change::BecomePlayer(id) => {
                self.set_player(&id);
                self.restart();
            }
            Change::RemovePlayer => self.remove_player(),
            Change::LastGame(id) => self.records.put(&self.key_of(LAST_GAME), Some(id)),
            Change::SaveMaps { old, new } => self.records.merge(&self.maps_key(), &old, &new),
            Change::EraseMaps => self.records.put_with_copy(&self.maps_key(), None),
            Change::Export => self.export_backup(context),
            Change::OfferBackup(text) => self.offer_backup(context, &text),
            Change::Restore { backup, keeps_profile } => self.restore(&backup, keeps_profile),
            Change::Failed => self.records.fail(),
        }
    }

    /// Takes up what another tab has stored.
    pub fn follow(&mut self, key: &str, text: Option<String>) -> Elsewhere {
        self.records.set(key, text);
        if key == self.key_of(PROFILE) {
            Elsewhere::Profile
        } else if narbe::is_key(key) {
            Elsewhere::NarbeSettings
        } else if key == PLAYERS {
            self.follow_players();
            Elsewhere::Players
        } else if key == self.game_key("progress") {
            Elsewhere::Progress(self.records.find(key))
        } else {
            Elsewhere::Other
        }
    }

    pub fn has_profile(&self) -> bool {
        self.records.text(&self.key_of(PROFILE)).is_some()
    }

    pub fn load_profile(&mut self) -> Option<Profile> {
        self.records.load(&self.key_of(PROFILE)).as_ref().map(Profile::from_record)
    }

    fn save_profile(&mut self, profile: &Profile) {
        let old = std::mem::replace(&mut self.profile, profile.to_record());
        self.records.merge(&self.key_of(PROFILE), &old, &self.profile);
        self.tell_narbe(&Profile::from_record(&old), profile);
    }

    pub fn last_game(&self) -> Option<&str> {
        self.records.text(&self.key_of(LAST_GAME))
    }

    /// Gives `load` the game's stored progress, or its last good copy. `load` answers with what the
    /// game would now save, as `fresh` is before it has loaded anything.
    pub fn load_progress(
        &mut self,
        fresh: Record,
        load: &mut dyn FnMut(&Record) -> Result<Record, String>,
    ) {
        let (key, progress) = (self.game_key("progress"), &mut self.progress);
        *progress = fresh;
        self.records.load_if(&key, |record| match load(record) {
            Ok(loaded) => {
                *progress = loaded;
                Ok(())
            }
            // A newer version's record is not damaged, even if this one can make nothing of it.
            Err(_) if record.version() > progress.version() => Ok(()),
            Err(cause) => Err(cause),
        });
    }

    pub fn save_progress(&mut self, progress: Record) {
        if progress != self.progress {
            let old = std::mem::replace(&mut self.progress, progress);
            self.records.merge(&self.game_key("progress"), &old, &self.progress);
        }
    }

    /// For a game that has gone back to having nothing to save. A newer version's record stays.
    pub fn erase_progress(&mut self) {
        let (key, old) = (self.game_key("progress"), std::mem::take(&mut self.progress));
        if old != Record::default() && self.records.record(&key).version() <= old.version() {
            self.records.put_with_copy(&key, None);
        }
    }

    pub fn load_maps(&mut self) -> Record {
        self.records.load(&self.maps_key()).unwrap_or_default()
    }

    /// Where an earlier visit left off. It is kept for [`take_place`](Self::take_place).
    pub fn load_place(&mut self) -> Option<&Place> {
        let record = self.records.find(&self.game_key("place"))?;
        let text = |name: &str| record.text(&[name]).unwrap_or_default().to_owned();
        // The stored format calls a widget's position "field".
        let widget_position = record.number(&["field"]).unwrap_or(0);
        Some(self.resumed.insert(Place {
            screen: text("screen"),
            focus: text("focus"),
            widget_position,
        }))
    }

    /// Only the game's first screen resumes an earlier visit, so this answers once.
    pub fn take_place(&mut self) -> Option<Place> {
        self.resumed.take()
    }

    pub fn save_place(&mut self, place: Place) {
        let mut record = Record::new(1);
        record.set(&["screen"], place.screen);
        record.set(&["focus"], place.focus);
        if place.widget_position > 0 {
            record.set(&["field"], place.widget_position as u32);
        }
        self.records.put(&self.game_key("place"), Some(record.to_string()));
    }

    /// Has the host start again. Nothing more of this visit may be stored over what the next reads.
    fn restart(&mut self) {
        self.records.stop_writing();
        self.requests.push(Effect::Restart);
    }

    /// The key of one of the current player's records.
    fn key_of(&self, name: &str) -> String {
        self.players.prefix() + name
    }

    fn game_key(&self, kind: &str) -> String {
        self.key_of(&format!("{kind}.{}", self.game))
    }

    /// Among the progress, so that backups hold it.
    fn maps_key(&self) -> String {
        self.game_key("progress") + ".maps"
    }
}
