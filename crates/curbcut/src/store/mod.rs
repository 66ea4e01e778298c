//! The store: what is kept between visits, for each player.
//!
//! Its methods only queue their writes and warnings. [`Store::take_requests`] hands those over.

mod backup;
mod backup_file;
mod commit;
mod narbe;
mod players;
mod profiles;
mod records;
mod shared_save;
mod tab;
#[cfg(test)]
mod tests;

use crate::context::Context;
use crate::facts::Place;
use crate::profile::Players;
use crate::request::{Change, Requests};
use crate::{About, Millis, Record};
use commit::Commit;
use records::{Records, damaged_copy};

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
    is_profile_stale: bool,
    /// The game could not use the progress that another tab stored.
    is_progress_refused: bool,
    /// When the player had last acted here, as of another tab's last save of this game.
    overtaken_after: Option<Millis>,
    /// What the host has yet to answer.
    pending: Option<Commit>,
    /// Once the host has been told to start again: what the player is then to hear.
    news: Option<String>,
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
        let mut store = Self { records, game, shared_id, players, ..Self::default() };
        if let Some(id) = store.player_of_tab() {
            store.read_players(&id);
        }
        store
    }

    /// Call it once the player is known.
    pub fn begin_visit(&mut self) {
        if self.records.is_writable() {
            self.take_up_tab();
        }
        self.copy_shared_save();
    }

    /// For a game with no id and no records yet.
    fn copy_shared_save(&mut self) {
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
            Change::EditProfile(profile) => self.edit_profile(context.subject(), &profile),
            Change::Roster(change) => self.change_roster(context, change),
            Change::BecomePlayer(id) => {
                self.set_player(&id);
                self.restart(context, String::new());
            }
            Change::OnlySwitch(stroke) => self.set_only_switch(stroke),
            Change::RemovePlayer => self.remove_player(context),
            Change::Leave(news) => self.leave(news),
            Change::LastGame(id) => self.records.put(&self.key_of(LAST_GAME), Some(id)),
            Change::SaveMaps { old, new } => self.records.merge(&self.maps_key(), &old, &new),
            Change::ResetProgress => self.reset_progress(),
            Change::Export { date, files } => self.export_backup(context, date, files),
            Change::OfferBackup(text) => self.offer_backup(context, &text),
            Change::UseBackup { op, by_switch } => self.use_backup(context, op, by_switch),
            Change::Committed(is_stored) => self.finish_commit(context, is_stored),
            Change::Failed => self.report_failure(context),
        }
    }

    /// Takes up what another tab has stored. `acted` is when the player last did anything here.
    pub fn follow(
        &mut self,
        context: &Context,
        key: &str,
        text: Option<String>,
        acted: Millis,
    ) -> Elsewhere {
        // A host that may have missed some writes sends every key. NARBE's hub repeats itself on purpose.
        let is_known = self.records.text(key) == text.as_deref() && !narbe::is_key(key);
        if is_known || !self.records.is_writable() && !narbe::is_key(key) {
            return Elsewhere::Other;
        }
        self.records.set(key, text);
        if key == self.game_key("progress") || key == self.game_key("place") {
            self.overtaken_after = Some(acted);
        }
        if key == self.key_of(PROFILE) {
            self.is_profile_stale = true;
            Elsewhere::Profile
        } else if narbe::is_key(key) {
            Elsewhere::NarbeSettings
        } else if key == PLAYERS {
            self.follow_players(context);
            Elsewhere::Players
        } else if key == self.game_key("progress") {
            self.is_progress_refused = false;
            Elsewhere::Progress(self.records.text(key).and_then(|text| text.parse().ok()))
        } else {
            Elsewhere::Other
        }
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

    /// The game has loaded another tab's progress and would now save this, or it could not.
    pub fn follow_progress(&mut self, loaded: Result<Record, String>) {
        match loaded {
            Ok(progress) => self.progress = progress,
            Err(_) => self.is_progress_refused = true,
        }
    }

    pub fn save_progress(&mut self, progress: Record) {
        if progress == self.progress {
            return;
        }
        let (key, old) =
            (self.game_key("progress"), std::mem::replace(&mut self.progress, progress));
        // Changes that were merged into a damaged record would be lost with it.
        if std::mem::take(&mut self.is_progress_refused)
            && self.records.record(&key).version() <= self.progress.version()
        {
            self.records.set_aside(&key);
            self.records.put_with_copy(&key, self.progress.to_string());
        } else {
            self.records.merge(&key, &old, &self.progress);
        }
    }

    /// The game resets its own record, and the good copy with it. This erases all the rest.
    fn reset_progress(&mut self) {
        self.records.erase(&self.maps_key());
        self.records.put(&damaged_copy(&self.game_key("progress")), None);
        let progress = format!("progress.{}", self.game);
        self.erase_from_undo(&[format!("{progress}.maps"), progress]);
    }

    /// For a game that has gone back to having nothing to save. A newer version's record stays.
    pub fn erase_progress(&mut self) {
        let (key, old) = (self.game_key("progress"), std::mem::take(&mut self.progress));
        if old != Record::default() && self.records.record(&key).version() <= old.version() {
            self.records.erase(&key);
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

    /// Another tab's place is newer than this one's until the player acts here again.
    pub fn save_place(&mut self, place: Place, acted: Millis) {
        if self.overtaken_after == Some(acted) {
            return;
        }
        let mut record = Record::new(1);
        record.set(&["screen"], place.screen);
        record.set(&["focus"], place.focus);
        if place.widget_position > 0 {
            record.set(&["field"], place.widget_position as u32);
        }
        self.records.put(&self.game_key("place"), Some(record.to_string()));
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
