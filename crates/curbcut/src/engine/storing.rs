//! What is kept between visits. Other tabs and other versions may have written it too.

use super::Engine;
use crate::host::Effect;
use crate::profile::{Players, Profile, narbe};
use crate::shell::Page;
use crate::stored_texts::StoredTexts;
use crate::{Action, Record};

pub(super) const PROFILE: &str = "profile";
pub(super) const PLAYERS: &str = "players";
const LAST_GAME: &str = "last-game";

/// A copy of storage, and what this page last made of its records.
#[derive(Clone, Debug, Default)]
pub(super) struct Storage {
    pub texts: StoredTexts,
    /// Only changes from these are written.
    pub profile: Record,
    progress: Record,
    /// The game's first screen has yet to come, and it takes up an earlier visit.
    resuming: bool,
    failed: bool,
}

impl Storage {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.texts.get(key)
    }

    /// Empty if there is none, or it is damaged.
    pub fn record(&self, key: &str) -> Record {
        self.get(key).and_then(|text| text.parse().ok()).unwrap_or_default()
    }
}

impl Engine {
    /// Takes up all that earlier visits stored, and then the parameters of the address.
    ///
    /// `scheme`, `scan`, `speech` and `player` set up the profile, and any other parameter becomes
    /// an [`Action::Link`]. With no profile and no set-up, the first-run page opens, unless the
    /// settings of NARBE's hub are among what is stored, under their own keys.
    pub fn start(&mut self, stored: Vec<(String, String)>, link: &[(String, String)]) {
        self.storage.texts =
            StoredTexts::new(if self.context.about.stores { stored } else { Vec::new() });
        if let Some(players) = self.load(PLAYERS, &mut |_| Ok(())) {
            self.context.players = Players::from_record(players);
        }
        self.follow_player_link(link);
        self.load_profile();

        let about = self.context.about.clone();
        if about.hub.is_some() {
            self.note_last_game(about.id.clone());
        } else if let Some(game) = self.storage.get(&self.key_of(LAST_GAME)) {
            self.actions.push(Action::LastPlayed(game.into()));
        }
        let place =
            self.storage.get(&self.game_key("place")).and_then(|text| text.parse::<Record>().ok());
        if let Some(place) = place {
            let part = |name: &str| place.text(&[name]).unwrap_or_default().to_owned();
            self.remembered.push((part("screen"), part("focus")));
            self.storage.resuming = true;
        }

        let is_new = self.storage.get(&self.key_of(PROFILE)).is_none();
        if let Some(scheme) = about.default_scheme.filter(|_| is_new) {
            self.apply(Profile { scheme, ..Profile::default() });
        }
        let is_known = is_new && self.context.players.is_first() && self.follow_narbe();
        let sets_up = self.follow_link(link, is_new);
        if is_new && !is_known && !sets_up && about.default_scheme.is_none() {
            self.welcome();
        }
    }

    pub(super) fn note_last_game(&mut self, id: String) {
        self.put(&self.key_of(LAST_GAME), Some(id));
    }

    /// Gives `load` the game's stored progress, or its last good copy. `load` answers with what the
    /// game would now save, as `fresh` is before it has loaded anything.
    pub fn load_progress(
        &mut self,
        fresh: Record,
        load: &mut dyn FnMut(&Record) -> Result<Record, String>,
    ) {
        let mut own = fresh;
        self.load(&self.game_key("progress"), &mut |record| match load(record) {
            Ok(loaded) => {
                own = loaded;
                Ok(())
            }
            // A newer version's record is not damaged, even if this one can make nothing of it.
            Err(_) if record.version() > own.version() => Ok(()),
            Err(cause) => Err(cause),
        });
        self.storage.progress = own;
    }

    /// Stores whatever has changed in the game's progress, and where the player is.
    pub fn save_progress(&mut self, progress: Record) {
        self.context.about.saves = true;
        if progress != self.storage.progress {
            let old = std::mem::replace(&mut self.storage.progress, progress.clone());
            self.save(&self.game_key("progress"), &old, &progress);
        }
        self.save_place();
    }

    /// For a game that has gone back to having nothing to save. A newer version's record stays.
    pub(crate) fn erase_progress(&mut self) {
        let (key, old) = (self.game_key("progress"), std::mem::take(&mut self.storage.progress));
        if old != Record::default() && self.storage.record(&key).version() <= old.version() {
            self.put_twice(&key, None);
        }
        self.save_place();
    }

    pub(super) fn save_place(&mut self) {
        if self.context.about.saves {
            let mut place = Record::new(1);
            place.set(&["screen"], self.context.screen.id.as_str());
            place.set(&["focus"], self.focus_in_game().unwrap_or_default());
            if self.context.bookmark > 0 {
                place.set(&["field"], self.context.bookmark as u32);
            }
            self.put(&self.game_key("place"), Some(place.to_string()));
        }
    }

    /// Whether the screen that is being handed over is the first, and takes up an earlier visit.
    pub(super) fn is_resuming(&self) -> bool {
        self.storage.resuming
    }

    /// How far that visit had got in this screen's field.
    pub(super) fn resumed_bookmark(&self) -> Option<usize> {
        let place = self.storage.record(&self.game_key("place"));
        let screen = self.context.bare.as_ref().map(|bare| bare.id.as_str());
        place.number(&["field"]).filter(|_| self.is_resuming() && place.text(&["screen"]) == screen)
    }

    /// A game that was in motion comes back paused.
    pub(super) fn resume(&mut self) {
        if std::mem::take(&mut self.storage.resuming)
            && self.context.screen.in_motion
            && self.stack.is_empty()
        {
            self.open(Page::Pause);
        }
    }

    pub(super) fn load_profile(&mut self) {
        if let Some(record) = self.load(&self.key_of(PROFILE), &mut |_| Ok(())) {
            self.undo_trial();
            self.end_first_run();
            self.apply(Profile::from_record(&record));
        }
        self.storage.profile = self.context.profile.to_record();
    }

    pub(super) fn save_profile(&mut self) {
        let new = self.context.profile.to_record();
        let old = std::mem::replace(&mut self.storage.profile, new.clone());
        self.save(&self.key_of(PROFILE), &old, &new);
        self.tell_narbe(&old);
    }

    pub(super) fn stored_elsewhere(&mut self, key: &str, text: Option<String>) {
        self.storage.texts.set(key, text);
        if key == self.key_of(PROFILE) {
            self.load_profile();
        } else if self.context.surroundings.framed && (key == narbe::SCAN || key == narbe::VOICE) {
            self.follow_narbe();
        } else if key == PLAYERS {
            self.follow_players();
        } else if key == self.game_key("progress") {
            let record = self.storage.get(key).and_then(|text| text.parse().ok());
            self.actions.extend(record.map(Action::SavedElsewhere));
            self.yield_clock();
        }
    }

    pub(super) fn save_failed(&mut self) {
        if !std::mem::replace(&mut self.storage.failed, true) {
            self.warn("save-failed");
        }
    }

    /// The key of one of the current player's records.
    pub(super) fn key_of(&self, name: &str) -> String {
        self.context.players.prefix() + name
    }

    fn game_key(&self, kind: &str) -> String {
        self.key_of(&format!("{kind}.{}", self.context.about.id))
    }

    /// Among the progress, so that backups hold it.
    pub(super) fn map_key(&self) -> String {
        self.game_key("progress") + ".maps"
    }

    pub(super) fn forget_maps(&mut self) {
        // With no bare screen, the game's next one is taken up afresh even if it is the same.
        (self.context.explorer, self.context.bare, self.field_due) = (None, None, None);
        self.put_twice(&self.map_key(), None);
    }

    pub(super) fn put(&mut self, key: &str, text: Option<String>) {
        if self.context.about.stores && self.storage.get(key) != text.as_deref() {
            self.storage.texts.set(key, text.clone());
            self.emit(match text {
                Some(text) => Effect::Save { key: key.into(), text },
                None => Effect::Erase { key: key.into() },
            });
        }
    }

    /// Makes the changes from `old` to `new` in what is stored, unless a newer version wrote that.
    pub(super) fn save(&mut self, key: &str, old: &Record, new: &Record) {
        let mut record = self.storage.record(key);
        match record.version() {
            version if version > new.version() => return self.save_failed(),
            version if version == new.version() => record.apply_changes(old, new),
            0 => record.apply_changes(&Record::default(), new),
            _ => record = new.clone(),
        }
        self.put_twice(key, Some(record.to_string()));
    }

    /// So that one copy outlasts a write that is cut short.
    fn put_twice(&mut self, key: &str, text: Option<String>) {
        self.put(key, text.clone());
        self.put(&format!("{key}.good"), text);
    }

    /// A record that `accept` takes. One that is damaged is set aside, and its good copy tried.
    pub(super) fn load(
        &mut self,
        key: &str,
        accept: &mut dyn FnMut(&Record) -> Result<(), String>,
    ) -> Option<Record> {
        let mut read = |text: &str| {
            let record = text.parse::<Record>().map_err(|cause| cause.to_string())?;
            accept(&record).map(|()| record)
        };
        let text = self.storage.get(key)?.to_owned();
        let cause = match read(&text) {
            Ok(record) => return Some(record),
            Err(cause) => cause,
        };
        let good = self.storage.get(&format!("{key}.good")).and_then(|good| read(good).ok());
        self.emit(Effect::Fault(format!("the stored \"{key}\" was set aside: {cause}")));
        self.put(&format!("{key}.damaged"), Some(text));
        self.put(key, good.as_ref().map(Record::to_string));
        self.warn(if good.is_some() { "restored" } else { "set-aside" });
        good
    }
}
